// Runs, the specials that they make, and legal swaps, all found by shifts and masks.
#pragma once

#include "kits/match3/tuned/state.h"

// Each is the set of squares that begin such a line, by direction.
enum { ACROSS, DOWN };
typedef struct {
    squares pairs[2], threes[2];
} runs;

INLINE int stride_of(int direction) {
    return direction == ACROSS ? HEIGHT : 1;
}

INLINE squares matchable_of(context c) {
    return c.layout->floor & ~suns_of(c.now) & ~(c.is_rich ? c.now->planes[BLOCKED] : 0);
}

INLINE runs find_runs(context c) {
    const squares *kind = c.now->planes;
    squares matchable = matchable_of(c);
    runs found;
    for (int direction = ACROSS; direction <= DOWN; direction++) {
        int stride = stride_of(direction);
        squares differ = (kind[0] ^ kind[0] >> stride) | (kind[1] ^ kind[1] >> stride) |
                         (kind[2] ^ kind[2] >> stride);
        squares pairs = matchable & (direction == DOWN ? moved_up(matchable) : matchable >> stride);
        found.pairs[direction] = pairs & ~differ;
        found.threes[direction] = found.pairs[direction] & found.pairs[direction] >> stride;
    }
    return found;
}

INLINE squares squares_in_runs(const runs *found, int direction) {
    squares threes = found->threes[direction];
    return threes | threes << stride_of(direction) | threes << 2 * stride_of(direction);
}

INLINE squares run_through(const runs *found, int direction, squares square) {
    int stride = stride_of(direction);
    squares pairs = found->pairs[direction], run = square, before;
    do {
        for (int i = 0; i < 3; i++) {
            before = run;
            run |= (run & pairs) << stride | (run >> stride & pairs);
        }
    } while (RARELY(run != before));
    return run;
}

INLINE void choose(step *s, squares square, m3_special special) {
    s->chosen |= square;
    s->suns |= square & all_if(special == M3_SUN);
    s->types[0] |= square & all_if((special - 1) & 1);
    s->types[1] |= square & all_if((special - 1) & 2);
}

INLINE squares first_to_be_read(squares set) {
    if (!RARELY(set & (set - 1))) return set;
    squares row = TOP_ROW;
    while (!(set & row)) row <<= 1;
    return lowest_bit(set & row);
}

INLINE squares first_of_three(squares best, squares next, squares last) {
    return lowest_bit(best ? best : next ? next : last);
}

// Takes the runs that it spends out of `fours`.
INLINE void settle_crossings(step *s, const runs *found, squares crossings, squares free,
                             squares fours[2]) {
    while (crossings) {
        squares square = first_to_be_read(crossings);
        squares across = run_through(found, ACROSS, square),
                down = run_through(found, DOWN, square);
        int longest = PL_MAX(count_of(across), count_of(down));
        squares open = free & ~s->chosen;
        choose(s, first_of_three(square & open, across & open, down & open),
               longest >= 5   ? M3_SUN
               : longest == 4 ? M3_STAR
                              : M3_RING);
        crossings &= ~(across | down);
        fours[ACROSS] &= ~across;
        fours[DOWN] &= ~down;
    }
}

INLINE void settle_singles(step *s, const runs *found, const squares fours[2], squares free,
                           squares swapped) {
    for (squares across = fours[ACROSS], down = fours[DOWN]; across | down;) {
        bool is_across = across;
        int stride = is_across ? HEIGHT : 1;
        squares starts = is_across ? across : down, first = lowest_bit(starts);
        squares run = first | first << stride, middle = first << stride;
        run |= run << 2 * stride;
        m3_special special = is_across ? M3_ROW_BAND : M3_COLUMN_BAND;
        if (RARELY(starts & middle)) {
            run = is_across ? run_through(found, ACROSS, first) : run_through(found, DOWN, first);
            middle = first << (count_of(run) - 1) / 2 * stride;
            special = M3_SUN;
        }
        squares open = run & free & ~s->chosen;
        choose(s, first_of_three(open & swapped, open & middle, open), special);
        across &= ~(run & all_if(is_across));
        down &= ~(run & all_if(!is_across));
    }
}

// Parts 1 and 2 of a step. `swapped` is empty beyond depth 1.
INLINE void mark_runs(context c, step *s, const runs *found, squares swapped) {
    squares across = squares_in_runs(found, ACROSS), down = squares_in_runs(found, DOWN);
    squares fours[2] = {found->threes[ACROSS] & found->threes[ACROSS] >> HEIGHT,
                        found->threes[DOWN] & found->threes[DOWN] >> 1};
    s->marked = across | down;
    if (!RARELY(fours[ACROSS] | fours[DOWN] | (across & down))) return;
    settle_crossings(s, found, across & down, ~powers_of(c), fours);
    settle_singles(s, found, fours, ~powers_of(c), swapped);
}

// The board has no run.
INLINE void find_swaps(context c, squares *down_swaps, squares *across_swaps) {
    squares matchable = matchable_of(c), loose = c.layout->floor & ~covered_of(c);
    squares suns = suns_of(c.now), specials = c.now->planes[SPECIAL];
    squares down = suns | suns >> 1 | (specials & specials >> 1);
    squares across = suns | suns >> HEIGHT | (specials & specials >> HEIGHT);
    for (int kind = 0; kind < M3_MOST_KINDS; kind++) {
        // Each of these is the squares that have such an amulet there.
        squares here = of_kind(c.now, matchable, kind);
        squares above = moved_down(here), below = moved_up(here);
        squares left = here << HEIGHT, right = here >> HEIGHT;
        squares two_above = moved_down(above & here), two_below = moved_up(below & here);
        squares two_left = left & left << HEIGHT, two_right = right & right >> HEIGHT;
        squares in_row = two_left | two_right | (left & right);
        squares in_column = two_above | two_below | (above & below);
        down |= (above & (in_row | two_below)) >> 1 | (below & (in_row | two_above));
        across |= (left & (in_column | two_right)) >> HEIGHT | (right & (in_column | two_left));
    }
    *down_swaps = down & loose & moved_up(loose);
    *across_swaps = across & loose & loose >> HEIGHT;
}
