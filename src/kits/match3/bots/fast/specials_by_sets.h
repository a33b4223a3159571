// Part 2 of a step: the specials that runs make. Each run is a set.
#pragma once

#include "kits/match3/bots/fast/runs.h"

INLINE squares run_through(const step *s, int way, squares square) {
    squares pairs = pairs_of(s->threes, way), run = square, before;
    do {
        for (int i = 0; i < 3; i++) {
            before = run;
            run |= moved_on(run & pairs, way) | (moved_back(run, way) & pairs);
        }
    } while (RARELY(any(run ^ before)));
    return run;
}

// It is marked and does not fire, so nothing in this step can tell that it appears early.
INLINE void make_special(context c, step *s, squares square, m3_special special) {
    s->chosen |= square;
    put_special(c.now, square, special);
}

INLINE squares first_to_be_read(squares set) {
    if (!RARELY(any(set ^ lowest_bit(set)))) return set;
    uint64_t row = TOP_ROW;
    while (!any(set & row)) row <<= 1;
    return lowest_bit(set & row);
}

INLINE squares first_of_three(squares best, squares next, squares last) {
    next |= last & all_if(!any(next));
    return lowest_bit(best | (next & all_if(!any(best))));
}

// Takes the runs that it spends out of `fours`.
INLINE void settle_crossings(context c, step *s, squares fours[2]) {
    squares crossings = in_runs(s->threes, ACROSS) & in_runs(s->threes, DOWN);
    while (any(crossings)) {
        squares square = first_to_be_read(crossings), free = ~powers_of(c.now);
        squares across = run_through(s, ACROSS, square), down = run_through(s, DOWN, square);
        int longest = PL_MAX(count_of(across), count_of(down));
        make_special(c, s, first_of_three(square & free, across & free, down & free),
                     (m3_special)(M3_RING + PL_MIN(longest - 3, M3_SUN - M3_RING)));
        crossings &= ~(across | down);
        fours[ACROSS] &= ~across;
        fours[DOWN] &= ~down;
    }
}

INLINE void make_specials(context c, step *s) {
    squares fours[2] = {fours_of(s->threes, ACROSS), fours_of(s->threes, DOWN)};
    settle_crossings(c, s, fours);
    for (squares across = fours[ACROSS], down = fours[DOWN]; any(across | down);) {
        bool is_down = !any(across);
        squares starts = across | (down & all_if(is_down)), first = lowest_bit(starts);
        squares middle = moved_on(first, is_down), run = first | middle;
        run |= moved_on(moved_on(run, is_down), is_down);
        m3_special special = (m3_special)(M3_ROW_BAND + is_down);
        if (RARELY(any(starts & middle))) {
            run = is_down ? run_through(s, DOWN, first) : run_through(s, ACROSS, first);
            middle = nth_of(run, (count_of(run) - 1) / 2);
            special = M3_SUN;
        }
        squares free = run & ~powers_of(c.now);
        make_special(c, s, first_of_three(free & s->swapped, free & middle, free), special);
        across &= ~run;
        down &= ~(run & all_if(is_down));
    }
}
