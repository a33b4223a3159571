// Runs, the specials that they make, and legal swaps, all found by shifts and masks.
#pragma once

#include "kits/match3/bots/fast/state.h"

INLINE int stride_of(int direction) {
    return direction == ACROSS ? HEIGHT : 1;
}

INLINE squares matchable_of(context c) {
    return c.layout->floor & ~suns_of(c.now) & ~(c.is_rich ? c.now->planes[BLOCKED] : 0);
}

// Part 1 of a step, as far as telling whether there is a run.
INLINE bool find_runs(context c, step *s) {
    const squares *kind = c.now->planes;
    squares blocked = c.is_rich ? c.now->planes[BLOCKED] : 0;
    for (int direction = ACROSS; direction <= DOWN; direction++) {
        int stride = stride_of(direction);
        squares differ = (kind[0] ^ ahead(kind[0], stride)) | (kind[1] ^ ahead(kind[1], stride)) |
                         (kind[2] ^ ahead(kind[2], stride)) | blocked | ahead(blocked, stride);
        s->threes[direction] =
            c.layout->lines[direction] & ~(differ | ahead(differ, stride) | suns_of(c.now));
    }
    return s->threes[ACROSS] | s->threes[DOWN];
}

INLINE squares fours_of(const step *s, int direction) {
    return s->threes[direction] & s->threes[direction] >> stride_of(direction);
}

// The squares that have the next one of their run after them.
INLINE squares pairs_of(const step *s, int direction) {
    return s->threes[direction] | s->threes[direction] << stride_of(direction);
}

INLINE squares in_runs(const step *s, int direction) {
    return s->threes[direction] | pairs_of(s, direction) << stride_of(direction);
}

// The rest of part 1. True if part 2 has a special to choose.
INLINE bool mark_runs(context c, step *s) {
    s->marked = in_runs(s, ACROSS) | in_runs(s, DOWN);
    s->chosen = 0;
    if (c.is_rich) s->to_gild = s->to_ungild = s->to_cover = s->to_hit = 0;
    return fours_of(s, ACROSS) | fours_of(s, DOWN) | (in_runs(s, ACROSS) & in_runs(s, DOWN));
}

INLINE squares run_through(const step *s, int direction, squares square) {
    int stride = stride_of(direction);
    squares pairs = pairs_of(s, direction), run = square, before;
    do {
        for (int i = 0; i < 3; i++) {
            before = run;
            run |= (run & pairs) << stride | (run >> stride & pairs);
        }
    } while (RARELY(run != before));
    return run;
}

// It is marked and does not fire, so nothing in this step can tell that it appears early.
INLINE void make_special(context c, step *s, squares square, m3_special special) {
    if (RARELY(!square)) return;
    s->chosen |= square;
    put_special(c.now, square, special);
}

INLINE squares first_to_be_read(squares set) {
    if (!RARELY(set & (set - 1))) return set;
    squares row = TOP_ROW;
    while (!(set & row)) row <<= 1;
    return lowest_bit(set & row);
}

INLINE squares first_of_three(squares best, squares next, squares last) {
    next |= last & all_if(!next);
    return lowest_bit(best | (next & all_if(!best)));
}

// Takes the runs that it spends out of `fours`.
INLINE void settle_crossings(context c, step *s, squares fours[2]) {
    for (squares crossings = in_runs(s, ACROSS) & in_runs(s, DOWN); crossings;) {
        squares square = first_to_be_read(crossings), free = ~powers_of(c);
        squares across = run_through(s, ACROSS, square), down = run_through(s, DOWN, square);
        int longest = PL_MAX(count_of(across), count_of(down));
        make_special(c, s, first_of_three(square & free, across & free, down & free),
                     (m3_special)(M3_RING + PL_MIN(longest - 3, M3_SUN - M3_RING)));
        crossings &= ~(across | down);
        fours[ACROSS] &= ~across;
        fours[DOWN] &= ~down;
    }
}

// Part 2 of a step.
INLINE void make_specials(context c, step *s) {
    squares fours[2] = {fours_of(s, ACROSS), fours_of(s, DOWN)};
    settle_crossings(c, s, fours);
    for (squares across = fours[ACROSS], down = fours[DOWN]; across | down;) {
        squares if_down = all_if(!across);
        int stride = HEIGHT - (int)(if_down & (HEIGHT - 1));
        squares starts = across | (down & if_down), first = lowest_bit(starts);
        squares middle = first << stride, run = first | middle;
        run |= run << 2 * stride;
        m3_special special = (m3_special)(M3_ROW_BAND + !across);
        if (RARELY(starts & middle)) {
            run = across ? run_through(s, ACROSS, first) : run_through(s, DOWN, first);
            middle = first << (count_of(run) - 1) / 2 * stride;
            special = M3_SUN;
        }
        squares free = run & ~powers_of(c);
        make_special(c, s, first_of_three(free & s->swapped, free & middle, free), special);
        across &= ~run;
        down &= ~(run & if_down);
    }
}

// The board has no run.
INLINE void find_swaps(context c, squares *down_swaps, squares *across_swaps) {
    squares matchable = matchable_of(c), loose = c.layout->floor & ~covered_of(c);
    squares suns = suns_of(c.now), specials = c.now->planes[SPECIAL];
    squares down = suns | suns >> 1 | (specials & specials >> 1);
    squares across = suns | suns >> HEIGHT | (specials & specials >> HEIGHT);
    for (int kind = 0; kind < M3_MAX_KINDS; kind++) {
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
