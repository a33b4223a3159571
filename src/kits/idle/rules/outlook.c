#include "kits/idle/rules/outlook.h"

#include "base/maths.h"
#include "engine/words.h"
#include "kits/idle/rules/works.h"

static void add_part(pl_arena *arena, idle_rate *rate, idle_cause cause, int item, double amount) {
    if (amount == 0) return;
    double a_second = PL_CLAMP(amount * IDLE_TICKS_PER_SECOND, -IDLE_MOST, IDLE_MOST);
    *PL_PUSH(arena, rate->parts) = (idle_rate_part){cause, item, a_second};
    rate->net += a_second;
}

static void look_at_worker(const idle_state *state, pl_arena *arena, const idle_works *works,
                           const idle_worker *worker, idle_outlook *outlook) {
    idle_activity *activity = &outlook->activities[worker->item];
    activity->pace = worker->pace;
    activity->starving = worker->starving;
    for (const idle_link *link = worker->consumes; link < worker->produces; link++) {
        double share = works->lanes[link->resource].share;
        bool is_upkeep = link >= worker->upkeep;
        if (share < 1 && share == worker->pace) activity->short_of = link->resource;
        add_part(arena, &outlook->rates[link->resource], is_upkeep ? IDLE_UPKEEP : IDLE_CONSUMES,
                 worker->item, -link->rate * (is_upkeep ? share : worker->pace));
    }
    if (worker->starving && worker->patience) {
        activity->leaves_in =
            idle_seconds(worker->patience - state->holdings[worker->item].starved);
    }
}

idle_outlook idle_look(const idle_state *state, pl_arena *arena) {
    const idle_game *game = state->game;
    idle_outlook outlook = {PL_NEW(arena, idle_rate, game->resources.count),
                            PL_NEW(arena, idle_activity, game->items.count)};
    idle_works *works = idle_works_new(arena, game);
    idle_works_refresh(works, state);
    idle_works_share(works, state);
    for (int i = 0; i < game->items.count; i++) {
        bool resting = idle_season_factor(&game->items.items[i], state->date.season) == 0;
        outlook.activities[i] = (idle_activity){1, -1, resting, .leaves_in = -1};
    }
    for (int w = 0; w < works->worker_count; w++) {
        look_at_worker(state, arena, works, &works->workers[w], &outlook);
    }
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        const idle_item *item = &game->items.items[i];
        double copies = (double)state->holdings[i].on / IDLE_TICKS_PER_SECOND;
        double effort = idle_times(copies, idle_season_factor(item, state->date.season));
        effort = idle_times(effort, state->holdings[i].boost) * outlook.activities[i].pace;
        IDLE_EACH(made, item->produces) {
            add_part(arena, &outlook.rates[made->key.index], IDLE_PRODUCES, i,
                     idle_times(made->value, effort));
        }
    }
    for (int r = 0; r < game->resources.count; r++) {
        const idle_lane *lane = &works->lanes[r];
        idle_rate *rate = &outlook.rates[r];
        double before_loss = fmax(0, state->stocks[r].amount - lane->used + lane->made);
        double decayed = before_loss * lane->kept, after = fmax(0, decayed - lane->drain);
        add_part(arena, rate, IDLE_DECAY, -1, decayed - before_loss);
        add_part(arena, rate, IDLE_DRAIN, -1, -fmin(decayed, lane->drain));
        if (state->stocks[r].amount >= state->stocks[r].cap && after > state->stocks[r].cap) {
            rate->wasted = fmax(0, rate->net);
        }
    }
    for (int w = 0; w < works->worker_count; w++) {
        const idle_worker *worker = &works->workers[w];
        for (const idle_link *link = worker->produces; link < worker->end; link++) {
            bool spills = outlook.rates[link->resource].wasted > 0 && worker->pace > 0;
            outlook.activities[worker->item].wasting |= spills;
        }
    }
    return outlook;
}

double idle_price_of_many(const idle_state *state, int index, int part, int64_t copies) {
    double first = idle_price(state, index, part),
           ratio = state->game->items.items[index].cost_ratio;
    if (copies <= 1 || first == 0) return first;
    if (ratio < 1 + 1e-12) return idle_times(first, (double)copies);
    return idle_times(first, (pl_pow_int(ratio, copies) - 1) / (ratio - 1));
}

int64_t idle_affordable(const idle_state *state, pl_arena *arena, int item, int64_t most) {
    if (idle_obstacle_to(state, item) != IDLE_READY) return 0;
    if (most <= 1) return most;
    idle_state *trial = idle_start(arena, state->game);
    idle_copy(trial, state);
    return idle_use(trial, item, most);
}

int idle_cap_in_the_way(const idle_state *state, int item, int64_t copies) {
    pl_amounts cost = state->game->items.items[item].cost;
    for (int part = 0; part < cost.count; part++) {
        int r = cost.items[part].key.index;
        if (!idle_meets(state->stocks[r].cap, idle_price_of_many(state, item, part, copies)))
            return r;
    }
    return -1;
}

// Decay takes more as the stock grows, so the stock only nears a ceiling.
static double seconds_to_gather(const idle_state *state, const idle_rate *rate, int r,
                                double price) {
    double amount = state->stocks[r].amount;
    if (rate->net <= 0) return INFINITY;
    double kept = idle_kept(&state->game->resources.items[r], state->date.season, 1);
    if (kept == 1) return (price - amount) / rate->net;
    double decay = -pl_log(kept), left = 1 - (price - amount) * decay / rate->net;
    return left > 0 ? -pl_log(left) / decay : INFINITY;
}

double idle_seconds_until(const idle_state *state, const idle_outlook *outlook, int item,
                          int64_t copies) {
    if (idle_cap_in_the_way(state, item, copies) >= 0) return INFINITY;
    pl_amounts cost = state->game->items.items[item].cost;
    double longest = 0;
    for (int part = 0; part < cost.count; part++) {
        int r = cost.items[part].key.index;
        double price = idle_price_of_many(state, item, part, copies);
        if (idle_meets(state->stocks[r].amount, price)) continue;
        longest = fmax(longest, seconds_to_gather(state, &outlook->rates[r], r, price));
    }
    return longest;
}

static const char *amount_of(const idle_state *state, pl_arena *arena, int r, double amount) {
    return pl_format(arena, "%s %s", pl_words_amount(arena, amount, PL_ROUND_UP),
                     state->game->resources.items[r].name);
}

static const char *too_dear(const idle_state *state, pl_arena *arena, int index) {
    const idle_game *game = state->game;
    const idle_item *item = &game->items.items[index];
    int full = idle_cap_in_the_way(state, index, 1);
    if (full >= 0) {
        return pl_format(arena, "%s costs more %s than you can store.", item->name,
                         game->resources.items[full].name);
    }
    pl_texts missing = {0};
    for (int part = 0; part < item->cost.count; part++) {
        int r = item->cost.items[part].key.index;
        double price = idle_price(state, index, part), stock = state->stocks[r].amount;
        if (idle_meets(stock, price)) continue;
        *PL_PUSH(arena, missing) = amount_of(state, arena, r, idle_least(price) - stock);
    }
    return pl_format(arena, "%s needs another %s.", item->name,
                     pl_words_list(arena, missing.items, missing.count));
}

static const char *no_tool(const idle_state *state, pl_arena *arena, const idle_item *action) {
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "%s needs ", action->name);
    for (int i = 0; i < action->uses.count; i++) {
        pl_texts parts = {0};
        IDLE_EACH(wear, action->uses.items[i]) {
            *PL_PUSH(arena, parts) = amount_of(state, arena, wear->key.index, wear->value);
        }
        pl_buf_format(&out, "%s%s", i ? ", or " : "",
                      pl_words_list(arena, parts.items, parts.count));
    }
    pl_buf_char(&out, '.');
    return pl_buf_string(&out);
}

static const char *out_of_season(const idle_game *game, pl_arena *arena, const idle_item *item) {
    pl_texts names = {0};
    for (int i = 0; i < item->in_season.count; i++) {
        *PL_PUSH(arena, names) = game->calendar.seasons.items[item->in_season.items[i]].name;
    }
    if (names.count == 0) return pl_format(arena, "%s is never in season.", item->name);
    return pl_format(arena, "%s is only for %s.", item->name,
                     pl_words_list(arena, names.items, names.count));
}

const char *idle_refusal(const idle_state *state, pl_arena *arena, int index) {
    const idle_game *game = state->game;
    const idle_item *item = &game->items.items[index];
    switch (idle_obstacle_to(state, index)) {
    case IDLE_READY: return NULL;
    case IDLE_ENDED: return "The game is over.";
    case IDLE_LOCKED: return pl_format(arena, "%s is not unlocked yet.", item->name);
    case IDLE_BOUGHT: return pl_format(arena, "%s is already bought.", item->name);
    case IDLE_OUT_OF_SEASON: return out_of_season(game, arena, item);
    case IDLE_RESTING:
        return pl_format(arena, "%s gives nothing in %s.", item->name,
                         game->calendar.seasons.items[state->date.season].name);
    case IDLE_NO_TOOL: return no_tool(state, arena, item);
    case IDLE_TOO_DEAR: return too_dear(state, arena, index);
    case IDLE_NO_VEHICLE:
        return pl_format(arena,
                         state->holdings[item->vehicle].count ? "Every %s is away."
                                                              : "You have no %s yet.",
                         game->items.items[item->vehicle].name);
    case IDLE_TOO_MANY: break;
    }
    return item->takes > 0 ? "Too many trips are under way." : "The game cannot count any more.";
}

double idle_seconds_to_lose(const idle_state *state, int rule) {
    if (state->losing[rule] < 0) return -1;
    int64_t grace = state->game->lose.items[rule].grace_ticks;
    return idle_seconds(PL_MAX(0, grace - state->losing[rule]));
}

const char *idle_deadline_text(const idle_state *state, pl_arena *arena) {
    const idle_deadline *deadline = &state->game->deadline;
    if (!deadline->json) return "";
    double seconds = idle_seconds(idle_ticks_left(state));
    if (!deadline->show.json) return pl_words_clock(arena, ceil(seconds));
    double share = seconds / idle_seconds(deadline->ticks);
    double units = idle_times(share, deadline->show.total);
    double step = deadline->show.total >= 20 ? 1 : 0.1;
    const char *left =
        pl_words_amount(arena, fmax(0, ceil(units / step - 1e-9)) * step, PL_ROUND_NEAREST);
    const char *total = pl_words_amount(arena, deadline->show.total, PL_ROUND_NEAREST);
    if (pl_text_empty(deadline->show.label)) {
        const char *unit = deadline->show.unit;
        return pl_format(arena, "%s%s%s left", left, *unit ? " " : "", unit);
    }
    return PL_FILL(arena, deadline->show.label, "left", left, "total", total);
}

const char *idle_loss_message(const idle_state *state) {
    const idle_game *game = state->game;
    if (state->lost_by >= 0) return game->lose.items[state->lost_by].message;
    return pl_text_empty(game->deadline.lose_message) ? "Time ran out."
                                                      : game->deadline.lose_message;
}
