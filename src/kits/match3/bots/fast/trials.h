// What `greedy` does on a turn: tries each legal swap once.
//
// Whether a cascade goes on, and whether its next step is a simple one, cannot be predicted. So the
// trials advance together, a step at a time, and each step only sorts its trial into the set for
// the next round. That needs no branch, and lets the processor overlap one trial with the next.
#pragma once

#include "kits/match3/bots/fast/goals.h"
#include "kits/match3/bots/fast/step.h"

enum { BATCH = WORDS <= 4 ? 64 : 32 };

typedef struct {
    int count, upright; // the upright ones come first
    uint16_t firsts[2 * SQUARE_COUNT];
} swap_list;

typedef struct {
    squares threes[2], swapped, arrivals;
    state now;
} trial;

// Sets of a batch's trials, by their next step.
typedef struct {
    uint64_t simple, involved;
} agenda;

INLINE context context_at(context c, state *now) {
    return (context){c.match, c.layout, now};
}

INLINE trial *trial_at(trial *trials, int place) {
    trial *t = &trials[place];
    HIDE(t);
    return t;
}

INLINE void begin_trials(context from, trial *trials, const swap_list *swaps, int first, int count,
                         uint64_t turn, agenda *next) {
    for (int i = 0; i < count; i++) {
        trial *t = trial_at(trials, i);
        int place = first + i;
        copy_state(from.layout, &t->now, from.now);
        t->now.its.random = m3_refills_for(turn, place);
        t->swapped = exchange(&t->now, from.now, swaps->firsts[place], place < swaps->upright);
        t->arrivals = NOWHERE;
        find_runs(context_at(from, &t->now), t->threes);
        bool is_involved = any(involved_of(&t->now, t->threes) | odd_swapped(&t->now, t->swapped));
        next->involved |= (uint64_t)is_involved << i;
        next->simple |= (uint64_t)!is_involved << i;
    }
}

INLINE void finish_step(context c, trial *t, int place, squares removed, agenda *next) {
    fall(c, removed, &t->arrivals);
    next->simple |= (uint64_t)finds_step(c, t->threes) << place;
}

// Most falls end their trial, and then their badges do not matter. Only the others get theirs.
INLINE void sort_trials(context from, trial *trials, agenda *next) {
    for (uint64_t rest = next->simple; rest; rest &= rest - 1) {
        trial *t = trial_at(trials, first_in(rest));
        pin_badges(context_at(from, &t->now), &t->arrivals);
        t->swapped = NOWHERE;
        next->involved |= rest & -rest & all_if(any(involved_of(&t->now, t->threes)));
    }
    next->simple &= ~next->involved;
}

INLINE void play_trials(context from, trial *trials, agenda now) {
    while (now.simple | now.involved) {
        agenda next = {0};
        for (uint64_t rest = now.involved; rest; rest &= rest - 1) {
            trial *t = trial_at(trials, first_in(rest));
            context c = context_at(from, &t->now);
            finish_step(c, t, first_in(rest), take_involved_step(c, t->threes, t->swapped), &next);
        }
        for (uint64_t rest = now.simple; rest; rest &= rest - 1) {
            trial *t = trial_at(trials, first_in(rest));
            context c = context_at(from, &t->now);
            finish_step(c, t, first_in(rest), take_simple_step(c, in_any_run(t->threes)), &next);
        }
        sort_trials(from, trials, &next);
        now = next;
    }
}

INLINE void value_trials(context from, trial *trials, int count, int *values) {
    int hit_worth = from.match->values_covers ? M3_COVER_HIT_WORTH : 0;
    bool only_gilds = m3_only_gilds(from.match->board);
    for (int i = 0; i < count; i++) {
        values[i] = hit_worth * trials[i].now.its.cover_hits -
                    (only_gilds ? M3_LAYER_WORTH * layers_of(&trials[i].now) : 0);
    }
    if (!only_gilds) value_goals(from, &trials->now, sizeof *trials, count, values);
}

// The state's depth and cover hits are 0.
INLINE bit_swap choose_greedily(context from, const squares legal[2], pl_random *mind) {
    int values[2 * SQUARE_COUNT];
    swap_list swaps;
    trial trials[BATCH];
    swaps.upright = list_squares(legal[DOWN], swaps.firsts);
    swaps.count = swaps.upright + list_squares(legal[ACROSS], swaps.firsts + swaps.upright);
    uint64_t turn = pl_random_bits(mind);
    for (int first = 0; first < swaps.count; first += BATCH) {
        int count = PL_MIN(BATCH, swaps.count - first);
        agenda next = {0};
        begin_trials(from, trials, &swaps, first, count, turn, &next);
        play_trials(from, trials, next);
        value_trials(from, trials, count, &values[first]);
    }
    int best = m3_pick_best(values, swaps.count, mind);
    return (bit_swap){swaps.firsts[best], best < swaps.upright};
}
