// Runs and legal swaps, all found by shifts and masks.
#pragma once

#include "kits/match3/bots/fast/state.h"

INLINE squares unmatchable_of(context c) {
    return kindless_of(c.now) | c.now->planes[c.layout->blocked];
}

#if WORDS >= 4 && !defined(HAS_BMI2)
// The columns of one strip, moved left by one, with the first of the next strip after them.
INLINE strip followed_by(strip its, strip next) {
#if HEIGHT == 16
    return __builtin_shufflevector(its, next, 1, 2, 3, 4, 5, 6, 7, 8);
#else
    return __builtin_shufflevector(its, next, 1, 2, 3, 4);
#endif
}

// As below, a strip at a time from the right, so that all it needs stays in registers.
INLINE void find_runs(context c, squares threes[2]) {
    strip next[4] = {0}, next_differ = {0};
    const strip *planes = (const strip *)c.now->planes, *lines = (const strip *)c.layout->lines;
    const strip *blocked = planes + c.layout->blocked * STRIPS;
    HIDE(planes);
    HIDE(lines);
    HIDE(blocked);
    UNROLLED
    for (int at = STRIPS - 1; at >= 0; at--) {
        strip its[] = {planes[at], planes[STRIPS + at], planes[2 * STRIPS + at], blocked[at]};
        its[3] |= its[KIND_1] & its[KIND_2];
        strip across = its[3] | followed_by(its[3], next[3]), down = its[3] | its[3] >> 1;
        UNROLLED
        for (int i = KIND_0; i <= KIND_2; i++) {
            across |= its[i] ^ followed_by(its[i], next[i]);
            down |= its[i] ^ its[i] >> 1;
        }
        STRIP_OF(threes[ACROSS], at) = lines[at] & ~(across | followed_by(across, next_differ));
        STRIP_OF(threes[DOWN], at) = lines[STRIPS + at] & ~(down | down >> 1);
        memcpy(next, its, sizeof next);
        next_differ = across;
    }
}
#else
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

#endif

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
