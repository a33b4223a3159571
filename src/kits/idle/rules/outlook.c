#include "kits/idle/rules/outlook.h"

#include "base/maths.h"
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
        if (share < 1 && (share == worker->pace || activity->short_of < 0))
            activity->short_of = link->resource;
        add_part(arena, &outlook->rates[link->resource], is_upkeep ? IDLE_UPKEEP : IDLE_CONSUMES,
                 worker->item, -link->rate * (is_upkeep ? share : worker->pace));
    }
    if (worker->starving && worker->patience) {
        activity->leaves_in =
            idle_seconds(worker->patience - state->holdings[worker->item].starved);
    }
}

// An estimate: it is counted at its full rate if its stocks would last a second.
static void look_at_automation(const idle_state *state, pl_arena *arena, int index,
                               idle_outlook *outlook) {
    const idle_item *item = &state->game->items.items[index];
    const idle_holding *holding = &state->holdings[index];
    idle_obstacle obstacle = idle_obstacle_to(state, index);
    if (holding->paused ||
        (obstacle != IDLE_READY && obstacle != IDLE_COOLING && obstacle != IDLE_NO_VEHICLE))
        return;
    double rate = holding->automation;
    if (item->cooldown > 0) rate = fmin(rate, 1 / item->cooldown);
    if (item->vehicle >= 0 && item->takes > 0)
        rate = fmin(rate, (double)state->holdings[item->vehicle].count / item->takes);
    const pl_amounts *wear = idle_wear(state, index);
    pl_amounts inputs = wear ? *wear : item->cost;
    double *each = PL_NEW(arena, double, inputs.count);
    for (int i = 0; i < inputs.count; i++) {
        each[i] = wear ? inputs.items[i].value : idle_price(state, index, i);
        if (each[i] > 0)
            rate = fmin(
                rate, idle_whole_units(state->stocks[inputs.items[i].key.index].amount / each[i]));
    }
    rate /= IDLE_TICKS_PER_SECOND;
    for (int i = 0; i < inputs.count; i++)
        add_part(arena, &outlook->rates[inputs.items[i].key.index], IDLE_AUTOMATION, index,
                 -each[i] * rate);
    double factor = idle_times(idle_season_factor(item, state->date.season), holding->boost);
    IDLE_EACH(gift, item->gives)
        add_part(arena, &outlook->rates[gift->key.index], IDLE_AUTOMATION, index,
                 idle_times(gift->value, factor * rate));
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
            add_part(
                arena, &outlook.rates[made->key.index], IDLE_PRODUCES, i,
                idle_times(idle_times(made->value, effort), state->stocks[made->key.index].boost));
        }
    }
    for (int a = 0; a < state->works->automated_count; a++)
        look_at_automation(state, arena, state->works->automated[a], &outlook);
    for (int r = 0; r < game->resources.count; r++) {
        const idle_lane *lane = &works->lanes[r];
        idle_rate *rate = &outlook.rates[r];
        double before_loss = fmax(0, state->stocks[r].amount - lane->used + lane->made);
        double decayed = before_loss * lane->kept, after = fmax(0, decayed - lane->drain);
        add_part(arena, rate, IDLE_DECAY, -1, decayed - before_loss);
        add_part(arena, rate, IDLE_DRAIN, -1, -fmin(decayed, lane->drain));
        if (state->stocks[r].amount >= state->stocks[r].cap &&
            (after > state->stocks[r].cap || state->works->automated_count)) {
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

double idle_seconds_to_lose(const idle_state *state, int rule) {
    if (state->losing[rule] < 0) return -1;
    int64_t grace = state->game->lose.items[rule].grace_ticks;
    return idle_seconds(PL_MAX(0, grace - state->losing[rule]));
}
