// Part 2 of a step: the specials that runs make. Where a set is costly, each run is
// followed square by square.
#pragma once

#include "kits/match3/bots/fast/runs.h"

typedef struct {
    int first, length, stride;
} run;

INLINE run run_through(const squares *pairs, int way, int square) {
    if (way == DOWN) {
        uint64_t ends = ~WORD_OF(*pairs, square >> 6);
        int before = __builtin_clzll((ends << 1 | 1) << (63 - (square & 63)));
        return (run){square - before, before + 1 + first_in(ends >> (square & 63)), 1};
    }
    int first = square, last = square;
    while (first >= HEIGHT && holds(pairs, first - HEIGHT)) first -= HEIGHT;
    while (holds(pairs, last)) last += HEIGHT;
    return (run){first, (last - first) / HEIGHT + 1, HEIGHT};
}

INLINE bool has_power(const state *now, int square) {
    return number_at(&now->planes[POWER_0], square);
}

// The first square of a run that has no special or badge, and is in `among` unless that is NULL; or
// -1.
INLINE int first_free(const state *now, run its, const squares *among) {
    for (int i = 0, square = its.first; i < its.length; i++, square += its.stride) {
        if ((!among || holds(among, square)) && !has_power(now, square)) return square;
    }
    return -1;
}

// It is marked and does not fire, so nothing in this step can tell that it appears early.
INLINE void make_special(state *now, step *s, int square, m3_special special) {
    if (square < 0) return;
    uint64_t bit = ONE << (square & 63);
    WORD_OF(s->chosen, square >> 6) |= bit;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        WORD_OF(now->planes[POWER_0 + i], square >> 6) |= bit & all_if(special >> i & 1);
        WORD_OF(now->planes[KIND_0 + i], square >> 6) |= bit & all_if(special == M3_SUN);
    }
}

INLINE void sort_by_row(uint16_t *list, int count) {
    for (int i = 1; i < count; i++) {
        uint16_t square = list[i];
        int at = i;
        for (; at > 0 && list[at - 1] % HEIGHT > square % HEIGHT; at--) list[at] = list[at - 1];
        list[at] = square;
    }
}

// Takes the runs that it spends out of `firsts`.
INLINE void settle_crossings(state *now, step *s, const squares pairs[2], squares firsts[2]) {
    uint16_t crossings[SQUARE_COUNT];
    int count = list_squares(in_runs(s->threes, ACROSS) & in_runs(s->threes, DOWN), crossings);
    sort_by_row(crossings, count);
    for (int i = 0; i < count; i++) {
        int square = crossings[i];
        run across = run_through(&pairs[ACROSS], ACROSS, square),
            down = run_through(&pairs[DOWN], DOWN, square);
        if (!holds(&firsts[ACROSS], across.first) || !holds(&firsts[DOWN], down.first)) continue;
        flip(&firsts[ACROSS], across.first);
        flip(&firsts[DOWN], down.first);
        if (RARELY(has_power(now, square))) square = first_free(now, across, NULL);
        if (RARELY(square < 0)) square = first_free(now, down, NULL);
        int longest = PL_MAX(across.length, down.length);
        make_special(now, s, square, (m3_special)(M3_RING + PL_MIN(longest - 3, M3_SUN - M3_RING)));
    }
}

INLINE void make_specials(context c, step *s) {
    squares pairs[2], firsts[2]; // by direction; the second has the first square of each run
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        pairs[way] = pairs_of(s->threes, way);
        firsts[way] = s->threes[way] & ~moved_on(s->threes[way], way);
    }
    settle_crossings(c.now, s, pairs, firsts);
    bool is_first_step = any(s->swapped);
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        uint16_t fours[SQUARE_COUNT];
        for (int i = 0, count = list_squares(firsts[way] & fours_of(s->threes, way), fours);
             i < count; i++) {
            run its = run_through(&pairs[way], way, fours[i]);
            int square = is_first_step ? first_free(c.now, its, &s->swapped) : -1;
            if (square < 0) square = its.first + (its.length - 1) / 2 * its.stride;
            if (RARELY(has_power(c.now, square))) square = first_free(c.now, its, NULL);
            make_special(c.now, s, square,
                         its.length > 4 ? M3_SUN : (m3_special)(M3_ROW_BAND + way));
        }
    }
}
