// Caps, conditions and unlocks. A condition is looked at again only once the one part that kept it
// false, or any part that kept it true, may have changed.
#include "kits/idle/rules/works.h"

#include <float.h>

bool idle_holds_apart_from_stocks(const idle_state *state, const idle_condition *condition) {
    IDLE_EACH(need, condition->buildings) {
        if ((double)state->holdings[need->key.index].count < need->value) return false;
    }
    IDLE_EACH(need, condition->done) {
        if ((double)state->holdings[need->key.index].count < need->value) return false;
    }
    for (int i = 0; i < condition->upgrades.count; i++) {
        if (state->holdings[condition->upgrades.items[i]].count == 0) return false;
    }
    return (condition->season < 0 || condition->season == state->date.season) &&
           state->date.year >= condition->year;
}

static void wake_above(idle_works *works, const pl_amount *need) {
    idle_lane *lane = &works->lanes[need->key.index];
    lane->wake_high = fmin(lane->wake_high, idle_least(need->value));
}

static void wake_below(idle_works *works, const pl_amount *need) {
    idle_lane *lane = &works->lanes[need->key.index];
    lane->wake_low = fmax(lane->wake_low, idle_least(need->value));
}

// With `works`, a stock that keeps the condition false is watched.
static bool stocks_hold(const idle_state *state, const idle_condition *condition,
                        idle_works *works) {
    IDLE_EACH(need, condition->earned) {
        if (idle_meets(state->stocks[need->key.index].earned, need->value)) continue;
        if (works) {
            idle_lane *lane = &works->lanes[need->key.index];
            lane->wake_earned = fmin(lane->wake_earned, idle_least(need->value));
        }
        return false;
    }
    IDLE_EACH(need, condition->resources) {
        if (idle_meets(state->stocks[need->key.index].amount, need->value)) continue;
        if (works) wake_above(works, need);
        return false;
    }
    IDLE_EACH(need, condition->below) {
        if (!idle_meets(state->stocks[need->key.index].amount, need->value)) continue;
        if (works) wake_below(works, need);
        return false;
    }
    return true;
}

static bool holds_or_watch(idle_state *state, const idle_condition *condition) {
    IDLE_EACH(need, condition->done) {
        if ((double)state->holdings[need->key.index].count >= need->value) continue;
        double *wake = &state->works->wake_done[need->key.index];
        *wake = fmin(*wake, need->value);
        return false;
    }
    return idle_holds_apart_from_stocks(state, condition) &&
           stocks_hold(state, condition, state->works);
}

static void review_conditions(idle_state *state) {
    const idle_game *game = state->game;
    idle_works *works = state->works;
    for (int r = 0; r < game->resources.count; r++) {
        idle_stock *stock = &state->stocks[r];
        stock->visible |= stock->amount > 0 || game->resources.items[r].starts_visible;
        works->lanes[r].wake_low = 0;
        works->lanes[r].wake_high = stock->visible ? INFINITY : DBL_MIN;
        works->lanes[r].wake_earned = INFINITY;
    }
    for (int i = 0; i < game->first[IDLE_BUILDING]; i++) works->wake_done[i] = INFINITY;
    for (int i = 0; i < game->items.count; i++) {
        idle_holding *holding = &state->holdings[i];
        if (holding->visible || !holds_or_watch(state, &game->items.items[i].unlock)) continue;
        holding->visible = true;
        state->unlocks++;
    }
    works->danger = -1;
    for (int i = game->lose.count - 1; i >= 0; i--) {
        const idle_condition *when = &game->lose.items[i].when;
        works->holding[i] = holds_or_watch(state, when);
        if (!works->holding[i]) continue;
        works->danger = i;
        IDLE_EACH(need, when->resources) wake_below(works, need);
        IDLE_EACH(need, when->below) wake_above(works, need);
    }
}

void idle_count_holdings(idle_state *state) {
    const idle_game *game = state->game;
    for (int r = 0; r < game->resources.count; r++) {
        state->stocks[r].room = game->resources.items[r].cap;
        state->stocks[r].cap_boost = 1;
    }
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        state->holdings[i].boost = 1;
        IDLE_EACH(bonus, game->items.items[i].cap_bonus) {
            state->stocks[bonus->key.index].room +=
                idle_times(bonus->value, (double)state->holdings[i].count);
        }
    }
    state->bought_ticks = 0;
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++) {
        const idle_item *upgrade = &game->items.items[i];
        if (state->holdings[i].count == 0) continue;
        IDLE_EACH(factor, upgrade->effect.production) {
            double *boost = &state->holdings[factor->key.index].boost;
            *boost = idle_times(*boost, factor->value);
        }
        IDLE_EACH(factor, upgrade->effect.caps) {
            double *boost = &state->stocks[factor->key.index].cap_boost;
            *boost = idle_times(*boost, factor->value);
        }
        state->bought_ticks =
            PL_MIN(state->bought_ticks + idle_added_ticks(game, upgrade), IDLE_MAX_TICKS);
    }
    state->works->stale = true;
}

void idle_set_caps(idle_state *state) {
    const idle_game *game = state->game;
    idle_works *works = state->works;
    for (int r = 0; r < game->resources.count; r++) state->stocks[r].cap = state->stocks[r].room;
    for (int i = 0; i < works->holders.count; i++) {
        int r = works->holders.items[i];
        works->lanes[r].whole = idle_whole_units(state->stocks[r].amount);
        IDLE_EACH(bonus, game->resources.items[r].cap_bonus) {
            state->stocks[bonus->key.index].cap += idle_times(bonus->value, works->lanes[r].whole);
        }
    }
    for (int r = 0; r < game->resources.count; r++) {
        idle_stock *stock = &state->stocks[r];
        stock->cap =
            game->resources.items[r].has_cap ? idle_times(stock->cap, stock->cap_boost) : INFINITY;
    }
}

void idle_settle(idle_state *state, bool thorough, idle_tally *tally) {
    idle_set_caps(state);
    for (int r = 0; r < state->game->resources.count; r++) {
        idle_stock *stock = &state->stocks[r];
        const idle_lane *lane = &state->works->lanes[r];
        double amount = PL_MIN(stock->amount, PL_MIN(stock->cap, IDLE_MOST));
        if (tally) tally[r].spilled += stock->amount - amount;
        stock->amount = amount;
        thorough |= amount < lane->wake_low || amount >= lane->wake_high ||
                    stock->earned >= lane->wake_earned;
    }
    if (thorough) review_conditions(state);
}

// A holder that was itself cut to its cap gave more room than it now seems to. What fills that room
// is cut at the next tick or command, as it would have been without the save.
void idle_settle_restored(idle_state *state) {
    idle_set_caps(state);
    for (int i = 0; i < state->works->holders.count; i++) {
        int holder = state->works->holders.items[i];
        IDLE_EACH(bonus, state->game->resources.items[holder].cap_bonus) {
            idle_stock *stock = &state->stocks[bonus->key.index];
            if (stock->amount <= stock->cap) continue;
            stock->cap = stock->amount;
            state->works->lanes[holder].whole = -1;
        }
    }
    for (int r = 0; r < state->game->resources.count; r++) {
        state->stocks[r].amount = fmin(state->stocks[r].amount, state->stocks[r].cap);
    }
    review_conditions(state);
}
