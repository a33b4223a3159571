// A fall on two boards at once, in a register of 128 bits. A byte is a column.
#pragma once

#include "kits/match3/bots/fast/lane_step.h"
#include "kits/match3/bots/fast/refills.h"

// Each bit becomes the parity of itself and those below it in its column.
INLINE lanes parities_of(lanes set) {
    set ^= set >> 1 & 0x7f * TOP_ROW;
    set ^= set >> 2 & 0x3f * TOP_ROW;
    return set ^ (set >> 4 & 0x0f * TOP_ROW);
}

// How to pack a set against the bottom of each column: a square that has n to go slides by 1, 2 and
// 4 as the bits of n say, and those bits are parities of the empty squares below it.
typedef struct {
    lanes sliding[3];
} packing;

INLINE lanes slide_by(lanes plane, const packing *how, int power) {
    lanes moving = plane & how->sliding[power];
    return power == 0 ? plane + moving : (plane ^ moving) | moving << (1 << power);
}

INLINE lanes pack(lanes plane, const packing *how, int slides) {
    UNROLLED
    for (int i = 0; i < slides; i++) plane = slide_by(plane, how, i);
    return plane;
}

INLINE packing packing_of(lanes set, lanes empty, int slides) {
    lanes empty_below = empty >> 1 & ~BOTTOM_ROW;
    packing how = {0};
    UNROLLED
    for (int i = 0; i < slides; i++) {
        lanes odd = parities_of(empty_below);
        how.sliding[i] = odd & set;
        set = slide_by(set, &how, i);
        empty_below &= ~odd;
    }
    return how;
}

// Gives the holes. Two slides do where no column loses over three. To fall through gaps, amulets
// are packed as if there were none, and then spread over the floor.
INLINE lanes drop_pair(const layout *fixed, bool has_gaps, lanes *planes, int count, lanes removed,
                       int slides) {
    lanes kept = fixed->floor & ~removed;
    packing how = packing_of(kept, has_gaps ? ~kept : removed, slides);
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++)
        planes[i] = spread(fixed, has_gaps, pack(planes[i] & kept, &how, slides));
#pragma nounroll
    for (int i = COVERED; i < count; i++)
        planes[i] = spread(fixed, has_gaps, pack(planes[i] & kept, &how, slides));
    return fixed->floor & ~spread(fixed, has_gaps, pack(kept, &how, slides));
}

INLINE void measure_floor(layout *fixed) {
    lanes floor = in_all(fixed->floor);
    lane_bytes columns = (lane_bytes)floor, tops = columns & -columns;
    packing how = packing_of(floor, ~floor, 3);
    for (int i = 0; i < 3; i++) fixed->floor_slides[i] = how.sliding[i][0];
    fixed->fillable = (floor & ~(lanes)(columns + tops))[0];
    fixed->top_rows = column_counts_of((lanes)(tops - 1))[0];
}

// A column's holes are together, so one rotation of the eight refills puts its own in their places.
INLINE void fill_pair(const m3_bit_tables *tables, lanes *planes, lanes *random, lanes holes,
                      lane_bytes turns) {
    uint32_t kinds[] = {draw_refills(tables, &(pl_random){WORD_OF(*random, 0)}).kinds,
                        draw_refills(tables, &(pl_random){WORD_OF(*random, 1)}).kinds};
    *random += RANDOM_STEP & ~if_none(holes);
    turns = (turns & 7) | (lane_bytes)(lanes){0, 8 * TOP_ROW};
    UNROLLED
    for (int i = 0; i < 3; i++) {
        lanes rotations = {tables->rotations[kinds[0] >> 8 * i & 0xff],
                           tables->rotations[kinds[1] >> 8 * i & 0xff]};
        planes[i] |= holes & (lanes)looked_up((lane_bytes)rotations, turns);
    }
}

static __attribute__((noinline)) void fill_each(const m3_bit_tables *tables, lanes *planes,
                                                lanes *random, const lanes *holes) {
    for (int lane = 0; lane < LANES; lane++) {
        if (!WORD_OF(*holes, lane)) continue;
        pl_random *its = (pl_random *)&WORD_OF(*random, lane);
        fill_many(tables, &WORD_OF(*planes, lane), LANES, WORD_OF(*holes, lane),
                  draw_refills(tables, its), its);
    }
}

// As fall does, on the amulets' planes and those of covers up to `count`.
INLINE void fall_in_lanes(context from, group *g, int count) {
    const layout *fixed = from.layout;
    lanes removed = g->removed, counts = column_counts_of(removed), holes;
    if (fixed->has_gap_in_a_column) {
        holes = drop_pair(fixed, true, g->planes, count, removed, 3);
    } else if (RARELY(any_bit(counts & 0xfc * TOP_ROW))) {
        holes = drop_pair(fixed, false, g->planes, count, removed, 3);
    } else {
        holes = drop_pair(fixed, false, g->planes, count, removed, 2);
    }
    g->arrivals = holes;
    lanes sums = counts; // of each column and those before it
    UNROLLED
    for (int span = HEIGHT; span < 64; span *= 2) sums = hidden(sums + (sums << span));
    lanes too_many = (sums + (127 - M3_KINDS_PER_WORD) * TOP_ROW) & BOTTOM_ROW;
    if (RARELY(any_bit(too_many | (holes & ~fixed->fillable)))) {
        fill_each(&from.match->tables, g->planes, &g->random, &g->arrivals);
    } else {
        fill_pair(&from.match->tables, g->planes, &g->random, holes,
                  (lane_bytes)in_all(fixed->top_rows) - (lane_bytes)(sums - counts));
    }
}
