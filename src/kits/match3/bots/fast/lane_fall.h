// A fall on eight boards at once, with AVX-512. A byte is a column.
#pragma once

#include "kits/match3/bots/fast/lanes.h"

enum { SLIDES = 3 };

INLINE lanes column_counts_of(lanes set) {
    return (lanes)_mm512_popcnt_epi8((__m512i)set);
}

// Each bit becomes the parity of its byte's bits that one byte of `matrix` selects.
INLINE lanes transformed(lanes bytes, lanes matrix) {
    return (lanes)_mm512_gf2p8affine_epi64_epi8((__m512i)bytes, (__m512i)matrix, 0);
}

// How to pack a set against the bottom of each column: a square that has n to go slides by 1, 2 and
// 4 as the bits of n say, and those bits are parities of the empty squares below it.
typedef struct {
    lanes sliding[SLIDES];
    lanes packed;
} packing;

INLINE packing packing_of(lanes set) {
    const lanes this_and_below = in_all(0xfffefcf8f0e0c080U);
    lanes empty_below = ~set >> 1 & ~BOTTOM_ROW;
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

INLINE lanes pack(lanes plane, const packing *how) {
    for (int i = 0; i < SLIDES; i++) {
        plane = (plane & ~how->sliding[i]) | (plane & how->sliding[i]) << (1 << i);
    }
    return plane;
}

// Leaves stray bits outside the set.
INLINE lanes unpack(lanes plane, const packing *how) {
    for (int i = SLIDES - 1; i >= 0; i--) {
        plane = (plane & ~how->sliding[i]) | (plane >> (1 << i) & how->sliding[i]);
    }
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

// As fall does, on the amulets' planes and those of covers up to `count`. Gives the arrivals.
INLINE lanes fall_in_lanes(context from, const packing *onto_floor, lanes *planes, int count,
                           lanes *random, lanes removed) {
    lanes floor = in_all(from.layout->floor), kinds = in_all((uint64_t)from.match->tables.kinds);
    lanes needed = counts_of(removed), streams[3],
          drawn = draw_in_lanes(*random + RANDOM_STEP, kinds);
    for (int i = 0; i < 3; i++) streams[i] = drawn >> 8 * i & 0xff;
    for (uint64_t draws = 1; where_any((lanes)(needed > draws * M3_KINDS_PER_WORD)); draws++) {
        drawn = draw_in_lanes(*random + RANDOM_STEP * (draws + 1), kinds);
        for (int i = 0; i < 3; i++) streams[i] |= (drawn >> 8 * i & 0xff) << 8 * draws;
    }
    *random += (needed + M3_KINDS_PER_WORD - 1) / M3_KINDS_PER_WORD * RANDOM_STEP;

    // While all is packed, a column's holes are together, and take the stream's next few bits.
    lanes kept = floor & ~removed;
    packing how = packing_of(kept);
    lanes holes = onto_floor->packed & ~how.packed;
    lane_bytes earlier = (lane_bytes)(column_counts_of(removed) * (TOP_ROW << HEIGHT));
    lane_bytes offsets = earlier - (lane_bytes)column_counts_of(~floor);
    bool has_gaps = from.layout->floor != UINT64_MAX;
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++) {
        lanes plane = pack(planes[i] & kept, &how);
        if (i <= KIND_2) {
            plane |=
                holes & (lanes)_mm512_multishift_epi64_epi8((__m512i)offsets, (__m512i)streams[i]);
        }
        planes[i] = has_gaps ? unpack(plane, onto_floor) & floor : plane;
    }
#pragma nounroll
    for (int i = COVERED; i < count; i++) {
        lanes plane = pack(planes[i] & kept, &how);
        planes[i] = has_gaps ? unpack(plane, onto_floor) & floor : plane;
    }
    return has_gaps ? unpack(holes, onto_floor) & floor : holes;
}
