// A fall on eight boards at once, with AVX-512. A byte is a column.
#pragma once

#include "kits/match3/bots/fast/lane_step.h"

enum { SLIDES = 3 };

INLINE lanes column_counts_of(lanes set) {
    return (lanes)_mm512_popcnt_epi8((__m512i)set);
}

// Each bit becomes the parity of its byte's bits that one byte of `matrix` selects.
INLINE lanes transformed(lanes bytes, lanes matrix) {
    return (lanes)_mm512_gf2p8affine_epi64_epi8((__m512i)bytes, (__m512i)matrix, 0);
}

// The compiler does not find this one instruction.
INLINE lanes chosen_by(lanes mask, lanes where_set, lanes elsewhere) {
    return (lanes)_mm512_ternarylogic_epi64((__m512i)mask, (__m512i)where_set, (__m512i)elsewhere,
                                            0xca);
}

// How to pack a set against the bottom of each column: a square that has n to go slides by 1, 2 and
// 4 as the bits of n say, and those bits are parities of the empty squares below it.
typedef struct {
    lanes sliding[SLIDES];
    lanes packed;
} packing;

INLINE packing packing_of(lanes set, lanes empty) {
    const lanes this_and_below = in_all(0xfffefcf8f0e0c080U);
    lanes empty_below = empty >> 1 & ~BOTTOM_ROW;
    packing how;
    for (int i = 0; i < SLIDES; i++) {
        lanes odd = transformed(empty_below, this_and_below);
        how.sliding[i] = odd & set;
        set = (set & ~odd) | how.sliding[i] << (1 << i);
        empty_below &= ~odd;
    }
    how.packed = set;
    return how;
}

// Leaves stray bits outside the packed set.
INLINE lanes pack(lanes plane, const packing *how) {
    UNROLLED
    for (int i = 0; i < SLIDES; i++)
        plane = chosen_by(how->sliding[i] << (1 << i), plane << (1 << i), plane);
    return plane;
}

// As draw_refills, from a state that has already stepped.
INLINE lanes draw_in_lanes(lanes random, lanes kinds) {
    lanes low = mixed(random), high = low >> 32, digits = {0}; // a byte each, the first highest
    UNROLLED
    for (int place = 0; place < M3_KINDS_PER_HALF; place++) {
        low = product(low, kinds);
        high = product(high, kinds);
        digits |= (low << (24 - 8 * place) & (uint64_t)0xff << (56 - 8 * place)) |
                  (high >> (8 + 8 * place) & (uint64_t)0xff << (24 - 8 * place));
    }
    return transformed(in_all(0x8040201008040201U), digits);
}

INLINE void measure_floor(layout *fixed) {
    lanes floor = in_all(fixed->floor);
    lane_bytes columns = (lane_bytes)floor, above = (columns & -columns) - 1;
    packing how = packing_of(floor, ~floor);
    for (int i = 0; i < SLIDES; i++) fixed->floor_slides[i] = how.sliding[i][0];
    fixed->fillable = fixed->has_gap_in_a_column ? how.packed[0] : fixed->floor;
    fixed->top_rows = column_counts_of(fixed->has_gap_in_a_column ? ~floor : (lanes)above)[0];
}

// As fall does, on the amulets' planes and those of covers up to `count`.
INLINE void fall_in_lanes(context from, group *g, int count) {
    lanes *planes = g->planes, *random = &g->random, removed = g->removed;
    lanes floor = in_all(from.layout->floor), kinds = in_all((uint64_t)from.match->tables.kinds);
    lanes needed = counts_of(removed), streams[3],
          drawn = draw_in_lanes(*random + RANDOM_STEP, kinds);
    for (int i = 0; i < 3; i++) streams[i] = drawn >> 8 * i & 0xff;
    for (uint64_t draws = 1; where_any((lanes)(needed > draws * M3_KINDS_PER_WORD)); draws++) {
        drawn = draw_in_lanes(*random + RANDOM_STEP * (draws + 1), kinds);
        for (int i = 0; i < 3; i++) streams[i] |= (drawn >> 8 * i & 0xff) << 8 * draws;
    }
    *random += (needed + M3_KINDS_PER_WORD - 1) / M3_KINDS_PER_WORD * RANDOM_STEP;

    // Amulets fall through gaps by being packed as if there were none. Until they are spread again,
    // a column's holes are together, and take the stream's next few bits.
    const layout *fixed = from.layout;
    bool has_gaps = fixed->has_gap_in_a_column;
    lanes kept = floor & ~removed;
    packing how = packing_of(kept, has_gaps ? ~kept : removed);
    lanes holes = fixed->fillable & ~how.packed;
    lane_bytes earlier = (lane_bytes)(column_counts_of(removed) * (TOP_ROW << HEIGHT));
    lane_bytes offsets = earlier - (lane_bytes)in_all(fixed->top_rows);
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++) {
        lanes plane = pack(planes[i], &how) & how.packed;
        if (i <= KIND_2) {
            plane |=
                holes & (lanes)_mm512_multishift_epi64_epi8((__m512i)offsets, (__m512i)streams[i]);
        }
        planes[i] = spread(fixed, has_gaps, plane);
    }
#pragma nounroll
    for (int i = COVERED; i < count; i++)
        planes[i] = spread(fixed, has_gaps, pack(planes[i], &how) & how.packed);
    g->arrivals = spread(fixed, has_gaps, holes);
}
