// Every quantity below is an upper bound that only rises. Time goes in steps. For each, the bounds
// at its end are raised until they cover a whole step spent at the rates that they themselves
// allow. By induction over the ticks and commands of the step, no play can then exceed them.
#include "kits/idle/bots/bound.h"

#include "base/maths.h"

#include <string.h>

// After PATIENCE rounds of one step, inputs stop limiting it, so that a ring of crafts settles.
enum { PATIENCE = 12, MAX_ROUNDS = 60, MAX_WORK = 60000000 };
#define SLACK (1 + 1e-6) // covers rounding, and the tolerance of prices

typedef struct {
    double earned; // in all runs
    double flowed; // the part of that which is neither a gift nor cargo, by the rates alone
    double budget; // all that there has been to spend
    double held;   // at any one time
    double boost;  // on what buildings make of it
    double inflow; // in any one second
} resource_bound;

typedef struct {
    double count;         // copies or levels owned at once, or uses
    double finished;      // uses that have given their yield, or copy-seconds worked
    double journeys;      // that its vehicles have had time for
    double boost, factor; // `factor` is the least on its price
    double best_yield;    // the highest factor on what it has given
    double automation;
    double since; // the start of the step in which it could first be used, or INFINITY
} item_bound;

typedef struct {
    resource_bound *resources;
    item_bound *items;
    double *achieved, *chosen; // 0 or 1; how often
    double points, resets, added_seconds;
} bounds;

typedef struct {
    const idle_game *game;
    int pace;
    double from, to;   // the step
    bool *is_unlocked; // by item
    bool *in_step;     // by season
    bounds before, after;
    bool is_raised, ignores_inputs;
    bool prices_vary; // an effect raises a price, or a reset takes a discount away
} relaxation;

static bounds bounds_new(pl_arena *arena, const idle_game *game) {
    return (bounds){.resources = PL_NEW(arena, resource_bound, game->resources.count),
                    .items = PL_NEW(arena, item_bound, game->items.count),
                    .achieved = PL_NEW(arena, double, game->story.achievements.count + 1),
                    .chosen = PL_NEW(arena, double, game->story.choices.count + 1)};
}

static void copy_bounds(const idle_game *game, bounds *to, const bounds *from) {
    memcpy(to->resources, from->resources, sizeof(resource_bound) * (size_t)game->resources.count);
    memcpy(to->items, from->items, sizeof(item_bound) * (size_t)game->items.count);
    memcpy(to->achieved, from->achieved, sizeof(double) * (size_t)game->story.achievements.count);
    memcpy(to->chosen, from->chosen, sizeof(double) * (size_t)game->story.choices.count);
    to->points = from->points;
    to->resets = from->resets;
    to->added_seconds = from->added_seconds;
}

// A bound that must rise is raised a little further, so that slowly converging sums end.
static void raise_to(relaxation *x, double *bound, double value) {
    value = fmin(value, IDLE_MOST);
    if (!(value > *bound)) return;
    *bound = value == floor(value) ? value : fmin(value * SLACK, IDLE_MOST);
    x->is_raised = true;
}

static double commands_so_far(const relaxation *x) {
    return x->pace * x->to;
}

static bool can_hold(void *context, const pl_term *term) {
    const relaxation *x = context;
    const bounds *b = &x->after;
    switch (term->counter) {
    case IDLE_IF_RESOURCES: return idle_meets(b->resources[term->subject].held, term->value);
    case IDLE_IF_EARNED: return idle_meets(b->resources[term->subject].earned, term->value);
    case IDLE_IF_BUILDINGS:
    case IDLE_IF_UPGRADES:
    case IDLE_IF_DONE: return b->items[term->subject].count >= term->value;
    case IDLE_IF_SEASON: return x->in_step[term->subject];
    case IDLE_IF_YEAR: return (double)idle_date_at(x->game, idle_ticks(x->to)).year >= term->value;
    case IDLE_IF_SECONDS: return x->to >= term->value - 0.1;
    case IDLE_IF_RESETS: return b->resets >= term->value;
    case PL_COUNTER_ACHIEVEMENT: return b->achieved[term->subject] > 0;
    case PL_COUNTER_CHOICE:
        for (int c = 0; c < x->game->story.choices.count; c++) {
            if (x->game->story.choices.items[c]->first == term->subject && b->chosen[c] > 0)
                return true;
        }
        return false;
    default: return true;
    }
}

// The highest seasonal factor of an item within the step; with `on_offer`, only while it is
// offered. It is below 0 if it never is.
static double season_factor(const relaxation *x, const idle_item *item, bool on_offer) {
    double most = x->game->calendar.seasons.count ? -1 : 1;
    for (int s = 0; s < x->game->calendar.seasons.count; s++) {
        if (x->in_step[s] && (!on_offer || idle_in_season(item, s)))
            most = fmax(most, idle_season_factor(item, s));
    }
    return most;
}

static double least_price(const relaxation *x, int index, int part, int64_t owned) {
    const idle_item *item = &x->game->items.items[index];
    return idle_least(idle_lowest_price(x->game, item, part, owned) * x->after.items[index].factor);
}

// The most copies whose prices fit the budgets one after another, and each fit the stocks.
static double affordable_copies(const relaxation *x, int index) {
    const idle_item *item = &x->game->items.items[index];
    double copies = commands_so_far(x), ratio = item->cost_ratio;

    for (int part = 0; part < item->cost.count; part++) {
        const resource_bound *resource = &x->after.resources[item->cost.items[part].key.index];
        double price = least_price(x, index, part, item->start);
        if (price <= 0) continue;
        if (resource->held * SLACK < price) return item->start;
        double shares = resource->budget * SLACK / price;
        if (ratio <= 1 + 1e-9 || resource->budget >= IDLE_MOST) {
            copies = fmin(copies, resource->budget >= IDLE_MOST ? INFINITY : floor(shares));
            continue;
        }
        copies =
            fmin(copies,
                 floor(pl_log(1 + fmin(shares * (ratio - 1), IDLE_MOST)) / pl_log(ratio) + 1e-6));
        copies = fmin(
            copies,
            floor(pl_log(fmin(resource->held * SLACK / price, IDLE_MOST)) / pl_log(ratio) + 1e-6) +
                1);
    }
    return fmin(item->start + copies, item->limit ? PL_MAX(item->limit, item->start) : INFINITY);
}

// How often the budgets could pay for these amounts, or for a craft's price.
static double uses_paid_for(const relaxation *x, int index, pl_amounts amounts, bool is_price) {
    double uses = INFINITY;
    for (int part = 0; part < amounts.count; part++) {
        const resource_bound *resource = &x->after.resources[amounts.items[part].key.index];
        double each =
            is_price ? least_price(x, index, part, 0) : idle_least(amounts.items[part].value);
        if (each <= 0) continue;
        if (resource->held * SLACK < each) return 0;
        if (!x->ignores_inputs) uses = fmin(uses, floor(resource->budget * SLACK / each));
    }
    return uses;
}

// The uses of an action or craft. Gives the most that can bring their yield in one second.
static double bound_uses(relaxation *x, int index) {
    const idle_item *item = &x->game->items.items[index];
    const item_bound *before = &x->before.items[index];
    item_bound *after = &x->after.items[index];
    double paid = item->uses.count ? 0 : uses_paid_for(x, index, item->cost, true);
    for (int i = 0; i < item->uses.count; i++)
        paid += uses_paid_for(x, index, item->uses.items[i], false);
    double fleet = item->vehicle >= 0 ? x->after.items[item->vehicle].count : INFINITY;
    double factor = season_factor(x, item, true), seconds = x->to - x->from;
    if (paid == 0 || fleet == 0) return 0;
    after->since = fmin(after->since, x->from);
    double rate = x->pace + ceil(after->automation), more = factor > 0 ? rate * seconds : 0;
    double count = fmin(before->count + more, paid);
    if (item->cooldown_ticks >= IDLE_TICKS_PER_SECOND) {
        count = fmin(count,
                     1 + x->after.resets +
                         floor((x->to - after->since) / idle_seconds(item->cooldown_ticks) + 1e-9));
    }
    double finished = count;
    double takes = idle_seconds(PL_MAX(1, idle_ticks(item->takes)));
    if (item->takes > 0 && fleet < INFINITY) {
        // Each trip that has arrived has kept a vehicle for that long.
        after->journeys = before->journeys + fleet * seconds / takes;
        finished = fmin(count, floor(after->journeys + 1e-9));
        count = fmin(count, finished + fleet * (1 + x->after.resets));
    }
    if (item->takes > 0 && x->to < after->since + takes) finished = 0;
    raise_to(x, &after->count, count);
    raise_to(x, &after->finished, finished);
    raise_to(x, &after->best_yield,
             item->takes > 0 ? 1 : idle_times(fmax(factor, 0), after->boost));
    return rate;
}

// Work is counted in seconds of one copy at a seasonal factor of 1.
static double bound_work(relaxation *x, int index) {
    const idle_item *item = &x->game->items.items[index];
    item_bound *after = &x->after.items[index];
    double rate = after->count * season_factor(x, item, false),
           work = x->before.items[index].finished + rate * (x->to - x->from);
    IDLE_EACH(input, item->consumes) {
        double budget = x->after.resources[input->key.index].budget;
        if (input->value > 0 && (budget == 0 || !x->ignores_inputs))
            work = fmin(work, budget * SLACK / input->value);
    }
    IDLE_EACH(input, item->upkeep) {
        if (input->value > 0 && x->after.resources[input->key.index].budget == 0) work = 0;
    }
    raise_to(x, &after->finished, work);
    if (after->count > 0) raise_to(x, &after->best_yield, after->boost);
    return rate;
}

// Sums over all that has an effect. They are worked out afresh in each round.
typedef struct {
    double *room, *cap_boost, *boost, *gifts, *refunds; // by resource
    double *item_boost, *factor, *automation;           // by item
    // By resource: all that inputs allow to have been made, the part of it from trips, what the
    // rates allow in this step without commands and with them, and the most in a second.
    double *made, *trips, *new_alone, *new_by_hand, *inflow;
    double added_seconds;
} sums;

static void multiply(double *factors, pl_amounts map, double times, bool is_least) {
    IDLE_EACH(factor, map) {
        double by = is_least ? fmin(factor->value, 1) : fmax(factor->value, 1);
        double *product = &factors[factor->key.index];
        if (by != 1)
            *product =
                idle_times(*product, fmin(pl_pow_int(by, (int64_t)fmin(times, 1e15)), IDLE_MOST));
    }
}

// An effect that is had `times` at once, and has been got `ever` times.
static void add_effect(const relaxation *x, sums *sum, const idle_effect *effect, double times,
                       double ever) {
    if (!effect || times == 0) return;
    multiply(sum->item_boost, effect->production, times, false);
    multiply(sum->item_boost, effect->clicks, times, false);
    multiply(sum->factor, effect->costs, times, true);
    multiply(sum->cap_boost, effect->caps, times, false);
    multiply(sum->boost, effect->resources, times, false);
    IDLE_EACH(gift, effect->gives) sum->gifts[gift->key.index] += idle_times(gift->value, ever);
    IDLE_EACH(rate, effect->automates)
        sum->automation[rate->key.index] += idle_times(rate->value, times);
    sum->added_seconds += idle_seconds(idle_effect_ticks(x->game, effect)) * times;
}

static void bound_story(relaxation *x, sums *sum) {
    const pl_story *story = &x->game->story;
    for (int i = 0; i < story->achievements.count; i++) {
        if (x->after.achieved[i] == 0 &&
            pl_condition_can_hold(story->achievements.items[i].when, can_hold, x))
            raise_to(x, &x->after.achieved[i], 1);
        add_effect(x, sum, story->achievements.items[i].effect, x->after.achieved[i], 1);
    }
    for (int c = 0; c < story->choices.count; c++) {
        const pl_choice *choice = story->choices.items[c];
        const pl_story_event *event = &story->events.items[choice->event];
        // An event may wait, so its cost can be met later than its condition. Luck may bring one
        // that recurs as often as it can be answered.
        if (x->after.chosen[c] > 0 || pl_condition_can_hold(event->when, can_hold, x)) {
            raise_to(x, &x->after.chosen[c], event->every > 0 ? commands_so_far(x) : 1);
        }
        add_effect(x, sum, choice->effect, x->after.chosen[c], x->after.chosen[c]);
    }
}

static void bound_prestige(relaxation *x) {
    const idle_prestige *prestige = &x->game->prestige;
    if (!prestige->json) return;
    double earned = x->after.resources[prestige->from].earned * SLACK;
    raise_to(
        x, &x->after.points,
        floor(fmin(pl_pow(fmin(earned / prestige->per, IDLE_MOST), prestige->power), IDLE_MOST) *
              SLACK));
    raise_to(x, &x->after.resets, x->after.points);
}

static void bound_purchases(relaxation *x, sums *sum) {
    const idle_game *game = x->game;
    for (int i = 0; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        item_bound *after = &x->after.items[i];
        if (!x->is_unlocked[i])
            x->is_unlocked[i] =
                item->start > 0 || pl_condition_can_hold(&item->unlock.whole, can_hold, x);
        if (item->kind < IDLE_BUILDING) continue;
        if (x->is_unlocked[i] && season_factor(x, item, true) >= 0)
            raise_to(x, &after->count, affordable_copies(x, i));
        IDLE_EACH(bonus, item->cap_bonus)
            sum->room[bonus->key.index] += idle_times(bonus->value, after->count);
        if (item->kind == IDLE_UPGRADE)
            add_effect(x, sum, &item->effect, after->count, after->count * (1 + x->after.resets));
    }
}

// A sale returns no more than was paid, unless the copy was a gift or its price has risen since.
static void bound_refunds(const relaxation *x, double *refunds) {
    const idle_game *game = x->game;
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        const idle_item *item = &game->items.items[i];
        for (int part = 0;
             item->sell_share > 0 && x->after.items[i].count > 0 && part < item->cost.count;
             part++) {
            double *refund = &refunds[item->cost.items[part].key.index];
            double gift = idle_times(idle_price_part(item, part, item->start, -1),
                                     item->start * (1 + x->after.resets));
            *refund += x->prices_vary || item->seasonal_cost.count || item->sell_share > 1
                           ? IDLE_MOST
                           : fmax(gift, 1e-30);
        }
    }
}

static void bound_yields(relaxation *x, sums *sum) {
    const idle_game *game = x->game;
    double seconds = x->to - x->from;
    for (int i = 0; i < game->first[IDLE_UPGRADE]; i++) {
        const idle_item *item = &game->items.items[i];
        item_bound *after = &x->after.items[i];
        bool is_building = item->kind == IDLE_BUILDING;
        if (!is_building && !x->is_unlocked[i]) continue;
        double rate = is_building ? bound_work(x, i) : bound_uses(x, i);
        double now = is_building ? after->boost
                     : item->takes > 0
                         ? 1
                         : idle_times(fmax(0, season_factor(x, item, true)), after->boost);
        IDLE_EACH(gift, is_building ? item->produces : item->gives) {
            int r = gift->key.index;
            double each = idle_times(gift->value, is_building ? x->after.resources[r].boost : 1);
            double all = idle_times(idle_times(each, after->best_yield), after->finished);
            each = idle_times(each, now);
            sum->made[r] += all;
            sum->inflow[r] += idle_times(each, rate);
            if (item->takes > 0) {
                sum->trips[r] += all;
            } else if (is_building) {
                sum->new_alone[r] += idle_times(each, rate * seconds);
            } else if (rate > 0) {
                sum->new_alone[r] += idle_times(each, (rate - x->pace) * seconds);
                sum->new_by_hand[r] =
                    fmax(sum->new_by_hand[r], idle_times(each, x->pace * seconds));
            }
        }
    }
}

// The most that decay lets a stock reach, when no more than `inflow` comes in any one second.
static double decay_limit(const relaxation *x, const idle_resource *resource, double inflow) {
    double kept = x->game->calendar.seasons.count ? 0 : idle_kept(resource, -1, 1);
    for (int s = 0; s < x->game->calendar.seasons.count; s++)
        kept = fmax(kept, idle_kept(resource, s, 1));
    return kept < 1 - 1e-9 ? (resource->start + inflow * (1 + 1 / (1 - kept))) * SLACK : INFINITY;
}

static void bound_resources(relaxation *x, const sums *sum) {
    const idle_game *game = x->game;
    for (int r = 0; r < game->resources.count; r++) {
        // For a moment before it is cut to its own cap, a holder counts in full.
        const resource_bound *holder = &x->after.resources[r];
        double lump =
            holder->inflow + sum->gifts[r] + x->after.points + game->resources.items[r].start;
        double whole = idle_whole_units(
            sum->refunds[r] > 0 ? holder->budget : fmin(holder->budget, holder->held + lump));
        IDLE_EACH(bonus, game->resources.items[r].cap_bonus)
            sum->room[bonus->key.index] += idle_times(bonus->value, whole);
    }
    for (int r = 0; r < game->resources.count; r++) {
        const idle_resource *resource = &game->resources.items[r];
        resource_bound *after = &x->after.resources[r];
        double gifts = sum->gifts[r] +
                       (game->prestige.json && game->prestige.resource == r ? x->after.points : 0);
        raise_to(x, &after->boost, sum->boost[r]);
        raise_to(x, &after->flowed,
                 x->before.resources[r].flowed + sum->new_alone[r] + sum->new_by_hand[r]);
        raise_to(x, &after->earned, gifts + fmin(sum->made[r], after->flowed + sum->trips[r]));
        raise_to(x, &after->budget,
                 after->earned + idle_times(resource->start, 1 + x->after.resets) +
                     sum->refunds[r]);
        raise_to(x, &after->inflow, sum->inflow[r]);
        double most = resource->has_cap
                          ? idle_times(resource->cap + sum->room[r], sum->cap_boost[r])
                          : INFINITY;
        if (gifts + sum->refunds[r] == 0)
            most = fmin(most, decay_limit(x, resource, after->inflow));
        raise_to(x, &after->held, fmin(after->budget, most));
    }
}

static double *filled(pl_arena *arena, int count, double value) {
    double *values = PL_NEW(arena, double, count);
    for (int i = 0; value != 0 && i < count; i++) values[i] = value;
    return values;
}

static void raise_bounds(relaxation *x, pl_arena *scratch) {
    const idle_game *game = x->game;
    int resources = game->resources.count, items = game->items.count;
    pl_arena_reset(scratch);
    sums sum = {.room = filled(scratch, resources, 0),
                .cap_boost = filled(scratch, resources, 1),
                .boost = filled(scratch, resources, 1),
                .gifts = filled(scratch, resources, 0),
                .refunds = filled(scratch, resources, 0),
                .item_boost = filled(scratch, items, 1),
                .factor = filled(scratch, items, 1),
                .automation = filled(scratch, items, 0),
                .made = filled(scratch, resources, 0),
                .trips = filled(scratch, resources, 0),
                .new_alone = filled(scratch, resources, 0),
                .new_by_hand = filled(scratch, resources, 0),
                .inflow = filled(scratch, resources, 0)};
    bound_prestige(x);
    bound_purchases(x, &sum);
    bound_story(x, &sum);
    bound_refunds(x, sum.refunds);
    raise_to(x, &x->after.added_seconds, sum.added_seconds);
    double bonus = 1 + idle_times(game->prestige.bonus, x->after.points);
    for (int i = 0; i < items; i++) {
        item_bound *after = &x->after.items[i];
        raise_to(x, &after->boost,
                 idle_times(sum.item_boost[i], i >= game->first[IDLE_BUILDING] ? bonus : 1));
        raise_to(x, &after->automation, sum.automation[i]);
        x->is_raised |= sum.factor[i] < after->factor;
        after->factor = fmin(after->factor, sum.factor[i]);
    }
    bound_yields(x, &sum);
    bound_resources(x, &sum);
}

static void mark_seasons(relaxation *x) {
    int seasons = x->game->calendar.seasons.count;
    int64_t tick = idle_ticks(x->from), last = idle_ticks(x->to);
    for (int s = 0; s < seasons; s++) x->in_step[s] = false;
    for (int seen = 0; seen <= seasons && seasons > 0 && tick <= last; seen++) {
        idle_date date = idle_date_at(x->game, tick);
        x->in_step[date.season] = true;
        tick = date.ends;
    }
}

static void note_costs(void *context, const idle_effect *effect, const char *owner, int item) {
    relaxation *x = context;
    (void)owner;
    (void)item;
    IDLE_EACH(factor, effect->costs) x->prices_vary |= factor->value > 1 || x->game->prestige.json;
}

static void note_shortfall(const relaxation *x, idle_bound *bound) {
    int goal = x->game->goal.upgrade;
    pl_amounts cost = x->game->items.items[goal].cost;
    bound->resource = -1;
    for (int part = 0; part < cost.count && bound->resource < 0; part++) {
        double held = x->after.resources[cost.items[part].key.index].held;
        if (held * SLACK >= least_price(x, goal, part, 0)) continue;
        bound->resource = cost.items[part].key.index;
        bound->most_held = held;
    }
}

idle_bound idle_bound_of(const idle_game *game, int pace) {
    pl_arena arena = {0}, scratch = {0};
    relaxation x = {.game = game,
                    .pace = pace,
                    .in_step = PL_NEW(&arena, bool, game->calendar.seasons.count),
                    .is_unlocked = PL_NEW(&arena, bool, game->items.count),
                    .before = bounds_new(&arena, game),
                    .after = bounds_new(&arena, game)};
    idle_each_effect(game, note_costs, &x);
    for (int i = 0; i < game->items.count; i++) {
        x.after.items[i] =
            (item_bound){.count = game->items.items[i].start, .factor = 1, .since = INFINITY};
    }
    idle_bound bound = {.resource = -1};
    // Where the work runs out or a step does not settle, the time reached so far is still a bound.
    for (int64_t work = 0; bound.seconds < IDLE_BOUND_HORIZON;) {
        copy_bounds(game, &x.before, &x.after);
        x.from = bound.seconds;
        x.to = fmin(x.from + fmax(1, floor(x.from / 250)), IDLE_BOUND_HORIZON);
        mark_seasons(&x);
        x.is_raised = true;
        for (int round = 0;
             x.is_raised && round < MAX_ROUNDS + game->items.count && work < MAX_WORK; round++) {
            x.is_raised = false;
            x.ignores_inputs = round >= PATIENCE + 2 * game->resources.count;
            raise_bounds(&x, &scratch);
            work +=
                game->size + game->story.size + game->items.count * game->calendar.seasons.count;
        }
        if (x.is_raised || x.after.items[game->goal.upgrade].count > 0) break;
        bound.seconds = x.to;
        bound.is_late |= game->deadline.json &&
                         x.to >= idle_seconds(game->deadline.ticks) + x.after.added_seconds;
        note_shortfall(&x, &bound);
    }
    pl_arena_free(&scratch);
    pl_arena_free(&arena);
    return bound;
}
