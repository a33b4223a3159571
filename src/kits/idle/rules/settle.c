// Caps, conditions and unlocks. A condition is looked at again only once the one part that kept it
// false, or any part that kept it true, may have changed.
#include "kits/idle/rules/works.h"

#include <float.h>

static void watch_stock(idle_lane *lane, double need, bool is_met) {
    if (is_met) lane->wake_low = fmax(lane->wake_low, idle_least(need));
    if (!is_met) lane->wake_high = fmin(lane->wake_high, idle_least(need));
}

// The other counters change only with a command, a leaver or a season, which all bring a review.
static void watch(void *context, const pl_term *term, bool holds) {
    idle_works *works = context;
    if (term->counter == IDLE_IF_RESOURCES)
        watch_stock(&works->lanes[term->subject], term->value, holds);
    if (term->counter == IDLE_IF_BELOW)
        watch_stock(&works->lanes[term->subject], term->value, !holds);
    if (holds) return;
    if (term->counter == IDLE_IF_EARNED) {
        double *wake = &works->lanes[term->subject].wake_earned;
        *wake = fmin(*wake, idle_least(term->value));
    } else if (term->counter == IDLE_IF_DONE) {
        works->wake_done[term->subject] = fmin(works->wake_done[term->subject], term->value);
    } else if (term->counter == IDLE_IF_SECONDS) {
        works->wake_tick = PL_MIN(works->wake_tick, idle_ticks(term->value));
    }
}

static bool holds_or_watch(idle_state *state, const idle_condition *condition) {
    return pl_condition_explain(&condition->whole, state, watch, state->works);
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
    works->wake_tick = INT64_MAX;
    if (game->story.size > 0) {
        pl_story_review(&state->story, state, watch, works);
        works->wake_tick = PL_MIN(works->wake_tick, pl_story_next_due(&state->story));
    }
    if (game->prestige.json && !state->legacy.visible)
        state->legacy.visible = holds_or_watch(state, &game->prestige.unlock);
    for (int i = 0; i < game->items.count; i++) {
        idle_holding *holding = &state->holdings[i];
        if (holding->visible || !holds_or_watch(state, &game->items.items[i].unlock)) continue;
        holding->visible = true;
        state->unlocks++;
    }
    works->danger = -1;
    for (int i = game->lose.count - 1; i >= 0; i--) {
        bool is_safe = state->status == PL_WON && game->goal.play_on;
        works->holding[i] = !is_safe && holds_or_watch(state, &game->lose.items[i].when);
        if (works->holding[i]) works->danger = i;
    }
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
    if (!thorough) return;
    int achieved = state->story.achieved_count;
    review_conditions(state);
    // A reward may have changed stocks and caps.
    if (state->story.achieved_count != achieved) idle_settle(state, true, tally);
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
