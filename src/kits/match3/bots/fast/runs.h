// Runs, the specials that they make, and legal swaps, all found by shifts and masks.
#pragma once

#include "kits/match3/bots/fast/state.h"

INLINE squares unmatchable_of(context c) {
    return kindless_of(c.now) | c.now->planes[c.layout->blocked];
}

// Part 1 of a step, as far as finding where runs begin.
INLINE void find_runs(context c, squares threes[2]) {
    const squares *kind = c.now->planes;
    squares out = unmatchable_of(c);
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        squares differ = (kind[0] ^ moved_back(kind[0], way)) |
                         (kind[1] ^ moved_back(kind[1], way)) |
                         (kind[2] ^ moved_back(kind[2], way)) | out | moved_back(out, way);
        threes[way] = c.layout->lines[way] & ~(differ | moved_back(differ, way));
    }
}

INLINE squares fours_of(const squares threes[2], int way) {
    return threes[way] & moved_back(threes[way], way);
}

// The squares that have the next one of their run after them.
INLINE squares pairs_of(const squares threes[2], int way) {
    return threes[way] | moved_on(threes[way], way);
}

INLINE squares in_runs(const squares threes[2], int way) {
    return threes[way] | moved_on(pairs_of(threes, way), way);
}

INLINE squares in_any_run(const squares threes[2]) {
    return in_runs(threes, ACROSS) | in_runs(threes, DOWN);
}

// Not empty if part 2 has a special to choose.
INLINE squares makers_of(const squares threes[2]) {
    return fours_of(threes, ACROSS) | fours_of(threes, DOWN) |
           (in_runs(threes, ACROSS) & in_runs(threes, DOWN));
}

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

// Part 2 of a step.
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

// The squares that have one of the set so many rows down and columns to the right. Those that have
// no such row get stray bits.
INLINE squares seen_at(squares set, int down, int across) {
#if WORDS == 1
    int shift = down + HEIGHT * across;
    return shift > 0 ? set >> shift : set << -shift;
#else
    for (; across > 0; across--) set = moved_left(set);
    for (; across < 0; across++) set = moved_right(set);
    return down > 0 ? set >> down : set << -down;
#endif
}

// The matchable squares that have one of their own kind there. `down` is not negative.
INLINE squares alike_at(context c, squares matchable, int down, int across) {
    const squares *kind = c.now->planes;
    squares differ = (kind[0] ^ seen_at(kind[0], down, across)) |
                     (kind[1] ^ seen_at(kind[1], down, across)) |
                     (kind[2] ^ seen_at(kind[2], down, across));
    return matchable & seen_at(matchable, down, across) & ~differ & (LEFT_COLUMN >> down) * TOP_ROW;
}

// The board has no run. An amulet moves into one if two of its kind are in line with where it
// lands; the nearer of them is then two squares on from it, or touches its corner.
INLINE void find_swaps(context c, squares swaps[2]) {
    squares matchable = c.layout->floor & ~unmatchable_of(c);
    // Each of these is the squares that have their own kind there.
    squares east = alike_at(c, matchable, 0, 1), south = alike_at(c, matchable, 1, 0);
    squares far_east = alike_at(c, matchable, 0, 2), far_south = alike_at(c, matchable, 2, 0);
    squares south_east = alike_at(c, matchable, 1, 1), south_west = alike_at(c, matchable, 1, -1);
    squares north_west = seen_at(south_east, -1, -1), north_east = seen_at(south_west, -1, 1);
    squares far_west = seen_at(far_east, 0, -2), far_north = seen_at(far_south, -2, 0);

    squares goes_south = (south_east & (south_west | seen_at(east, 1, 1))) |
                         (south_west & seen_at(east, 1, -2)) | (far_south & seen_at(south, 2, 0));
    squares goes_north = (north_east & (north_west | seen_at(east, -1, 1))) |
                         (north_west & seen_at(east, -1, -2)) | (far_north & seen_at(south, -3, 0));
    squares goes_east = (south_east & (north_east | seen_at(south, 1, 1))) |
                        (north_east & seen_at(south, -2, 1)) | (far_east & seen_at(east, 0, 2));
    squares goes_west = (south_west & (north_west | seen_at(south, 1, -1))) |
                        (north_west & seen_at(south, -2, -1)) | (far_west & seen_at(east, 0, -3));
    swaps[DOWN] = goes_south | goes_north >> 1;
    swaps[ACROSS] = goes_east | moved_left(goes_west);

    squares suns = suns_of(c.now), specials = specials_of(c.now), amulets = ~pieces_of(c.now);
    squares loose = c.layout->floor & ~c.now->planes[COVERED];
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        swaps[way] |= (suns & moved_back(amulets, way)) | (moved_back(suns, way) & amulets) |
                      (specials & moved_back(specials, way));
        swaps[way] &= loose & (way == DOWN ? moved_up(loose) : moved_left(loose));
    }
}
