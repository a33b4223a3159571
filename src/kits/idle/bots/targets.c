#include "kits/idle/bots/targets.h"

#include "base/maths.h"

const pl_condition *idle_condition_of(const idle_game *game, idle_target target) {
    if (target.type == IDLE_UNLOCK) return &game->items.items[target.subject].unlock.whole;
    if (target.type == IDLE_ACHIEVE) return game->story.achievements.items[target.subject].when;
    return target.type == IDLE_MEET ? target.condition : NULL;
}

bool idle_is_reached(const idle_state *state, idle_target target) {
    switch (target.type) {
    case IDLE_UNLOCK: return state->holdings[target.subject].visible;
    case IDLE_ACHIEVE: return state->story.achieved[target.subject] > 0;
    case IDLE_MEET: return pl_condition_holds(target.condition, state);
    case IDLE_HOLD: return idle_meets(state->stocks[target.subject].amount, target.amount);
    default: return false;
    }
}

bool idle_move_for(const idle_state *state, idle_target target, idle_move *move) {
    *move = (idle_move){.type = IDLE_MOVE_USE, .subject = target.subject, .count = 1};
    switch (target.type) {
    case IDLE_BUY: return idle_obstacle_to(state, target.subject) == IDLE_READY;
    case IDLE_SELL: move->type = IDLE_MOVE_SELL; return idle_sellable(state, target.subject) > 0;
    case IDLE_RESET: move->type = IDLE_MOVE_PRESTIGE; return idle_prestige_offer(state) >= 1;
    case IDLE_CHOOSE: {
        const pl_story *story = &state->game->story;
        const pl_choice *choice = story->choices.items[target.subject];
        move->type = IDLE_MOVE_CHOOSE;
        move->subject = (int)(choice - story->events.items[choice->event].choices.items);
        return state->story.waiting == choice->event &&
               pl_story_can_choose(&state->story, state, move->subject);
    }
    default: return false;
    }
}

double idle_seconds_to_season(const idle_state *state, int season) {
    const idle_calendar *calendar = &state->game->calendar;
    int now = state->date.season;
    if (season < 0 || season == now) return 0;
    if (season < now && !calendar->loop) return INFINITY;
    const idle_season *seasons = calendar->seasons.items;
    int64_t between = (season ? seasons[season - 1].ends : 0) - seasons[now].ends;
    if (season < now) between += seasons[calendar->seasons.count - 1].ends;
    return idle_seconds(state->date.ends - state->ticks + between);
}

int idle_selling_season(const idle_state *state, int item) {
    const idle_item *thing = &state->game->items.items[item];
    if (!thing->has_in_season) return state->date.season;
    int soonest = IDLE_NO_SEASON;
    double least = INFINITY;
    for (int i = 0; i < thing->in_season.count; i++) {
        double seconds = idle_seconds_to_season(state, thing->in_season.items[i]);
        if (seconds >= least) continue;
        least = seconds;
        soonest = thing->in_season.items[i];
    }
    return soonest;
}

double idle_price_in(const idle_state *state, int item, int part, int season) {
    if (season == state->date.season) return idle_price(state, item, part);
    idle_state then = *state;
    then.date.season = season;
    return idle_price(&then, item, part);
}

double idle_earnings_for(const idle_state *state, double points) {
    const idle_prestige *prestige = &state->game->prestige;
    double all =
        prestige->per * pl_pow(fmax(ceil(points), state->legacy.points + 1), 1 / prestige->power);
    return fmin(all * (1 + 1e-8), IDLE_MOST) - state->legacy.earned_before;
}

static void add_need(idle_needs *needs, idle_need_type type, int subject, double amount) {
    if (needs->count < IDLE_MAX_NEEDS)
        needs->items[needs->count++] = (idle_need){type, subject, amount};
}

static double seconds_to_term(const idle_state *state, const pl_term *term) {
    const idle_calendar *calendar = &state->game->calendar;
    double now = idle_seconds(state->ticks);
    if (term->counter == IDLE_IF_SEASON) return idle_seconds_to_season(state, term->subject);
    if (term->counter == IDLE_IF_SECONDS) return term->value - now;
    if (!calendar->loop || calendar->seasons.count == 0) return INFINITY;
    return idle_seconds(calendar->seasons.items[calendar->seasons.count - 1].ends) *
               (term->value - 1) -
           now;
}

static void add_term(const idle_state *state, const pl_counters *counters, const pl_term *term,
                     idle_needs *needs) {
    bool is_stock = term->counter == IDLE_IF_RESOURCES || term->counter == IDLE_IF_BELOW;
    if (!is_stock && pl_term_holds(counters, term, state)) return;
    int s = term->subject;
    switch (term->counter) {
    case IDLE_IF_RESOURCES: add_need(needs, IDLE_NEEDS_STOCK, s, term->value); break;
    case IDLE_IF_BELOW: add_need(needs, IDLE_NEEDS_LESS, s, term->value); break;
    case IDLE_IF_EARNED: add_need(needs, IDLE_NEEDS_EARNED, s, term->value); break;
    case IDLE_IF_DONE: add_need(needs, IDLE_NEEDS_USES, s, ceil(term->value)); break;
    case IDLE_IF_BUILDINGS:
    case IDLE_IF_UPGRADES: add_need(needs, IDLE_NEEDS_COPIES, s, ceil(term->value)); break;
    case IDLE_IF_RESETS: add_need(needs, IDLE_NEEDS_RESETS, -1, term->value); break;
    case PL_COUNTER_ACHIEVEMENT: add_need(needs, IDLE_NEEDS_ACHIEVEMENT, s, 1); break;
    case PL_COUNTER_CHOICE: add_need(needs, IDLE_NEEDS_CHOICE, s, 1); break;
    default: add_need(needs, IDLE_NEEDS_TIME, -1, fmax(0.1, seconds_to_term(state, term)));
    }
}

// Most counters only rise, so a `not` can be mended only through a stock or the season.
static void add_denial(const idle_state *state, const pl_condition *denied, idle_needs *needs) {
    bool holds = pl_condition_holds(denied, state);
    for (int i = 0; i < denied->terms.count && (holds || denied->terms.count == 1); i++) {
        const pl_term *term = &denied->terms.items[i];
        if (term->counter == IDLE_IF_RESOURCES || term->counter == IDLE_IF_BELOW) {
            add_need(needs, term->counter == IDLE_IF_BELOW ? IDLE_NEEDS_STOCK : IDLE_NEEDS_LESS,
                     term->subject, term->value);
            return;
        }
        if (term->counter == IDLE_IF_SEASON && holds && state->date.ends < INT64_MAX) {
            add_need(needs, IDLE_NEEDS_TIME, -1,
                     fmax(0.1, idle_seconds(state->date.ends - state->ticks)));
            return;
        }
    }
    if (holds && denied->negated)
        idle_add_needs(state, denied->negated, needs);
    else if (holds)
        add_need(needs, IDLE_NEEDS_TIME, -1, INFINITY);
}

void idle_add_needs(const idle_state *state, const pl_condition *condition, idle_needs *needs) {
    if (!condition) return;
    for (int i = 0; i < condition->terms.count; i++)
        add_term(state, condition->counters, &condition->terms.items[i], needs);
    if (condition->negated) add_denial(state, condition->negated, needs);
}

// The season in which an item's price could be paid soonest.
static int best_season(const idle_state *state, const idle_rates *average, int index) {
    const idle_item *item = &state->game->items.items[index];
    int best = idle_selling_season(state, index);
    double least = INFINITY;
    for (int s = 0; item->seasonal_cost.count && s < state->game->calendar.seasons.count; s++) {
        if (!idle_in_season(item, s)) continue;
        double seconds = idle_seconds_to_season(state, s);
        for (int part = 0; part < item->cost.count; part++) {
            int r = item->cost.items[part].key.index;
            double price = idle_price_in(state, index, part, s);
            seconds =
                fmax(seconds, idle_seconds_to_gather(average, r, state->stocks[r].amount, price));
            if (!idle_meets(state->stocks[r].cap, price)) seconds += 1e15;
        }
        if (seconds >= least) continue;
        least = seconds;
        best = s;
    }
    return best;
}

static void add_price(const idle_state *state, const idle_rates *average, int index, int season,
                      idle_needs *needs) {
    const idle_item *item = &state->game->items.items[index];
    if (season < 0 || !idle_in_season(item, season) ||
        idle_seconds_to_season(state, season) == INFINITY) {
        season = best_season(state, average, index);
    }
    double wait = idle_seconds_to_season(state, season);
    if (wait > 0) add_need(needs, IDLE_NEEDS_TIME, -1, wait);
    for (int part = 0; part < item->cost.count; part++) {
        add_need(needs, IDLE_NEEDS_STOCK, item->cost.items[part].key.index,
                 idle_price_in(state, index, part, season));
    }
}

void idle_list_needs(const idle_state *state, const idle_rates *average, idle_target target,
                     int season, idle_needs *needs) {
    const idle_game *game = state->game;
    needs->count = 0;
    for (const pl_condition *condition = idle_condition_of(game, target); condition;) {
        idle_add_needs(state, condition, needs);
        const pl_condition *branch = NULL;
        for (int i = 0; i < condition->any.count && !branch; i++) {
            if (pl_condition_holds(condition->any.items[i], state))
                branch = condition->any.items[i];
        }
        condition = branch;
    }
    if (target.type == IDLE_BUY) {
        add_price(state, average, target.subject, season, needs);
        return;
    }
    if (target.type == IDLE_HOLD) add_need(needs, IDLE_NEEDS_STOCK, target.subject, target.amount);
    if (target.type == IDLE_RESET)
        add_need(needs, IDLE_NEEDS_EARNED, game->prestige.from,
                 idle_earnings_for(state, target.amount));
    if (target.type == IDLE_CHOOSE) {
        const pl_choice *choice = game->story.choices.items[target.subject];
        const pl_story_event *event = &game->story.events.items[choice->event];
        IDLE_EACH(part, choice->cost.amounts)
            add_need(needs, IDLE_NEEDS_STOCK, part->key.index, part->value);
        if (state->story.waiting != choice->event) {
            idle_add_needs(state, event->when, needs);
            add_need(needs, IDLE_NEEDS_TIME, -1, fmax(1, 3 * event->every));
        }
    }
    double wait = idle_seconds_to_season(state, season);
    if (wait > 0 && wait < INFINITY) add_need(needs, IDLE_NEEDS_TIME, -1, wait);
}
