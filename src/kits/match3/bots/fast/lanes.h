// Eight boards in one AVX-512 register, and a fall on all of them at once. A byte is a column.
#pragma once

#include "kits/match3/bots/fast/state.h"

enum { LANES = 8, SLIDES = 3 };
typedef uint64_t lanes __attribute__((vector_size(LANES * sizeof(uint64_t))));
typedef uint8_t lane_bytes __attribute__((vector_size(sizeof(lanes))));

INLINE lanes in_all(uint64_t word) {
    return (lanes){0} + word;
}

// A bit for each lane.
INLINE __mmask8 where_any(lanes set) {
    return _mm512_test_epi64_mask((__m512i)set, (__m512i)set);
}

INLINE lanes either(__mmask8 where, lanes there, lanes elsewhere) {
    return (lanes)_mm512_mask_blend_epi64(where, (__m512i)elsewhere, (__m512i)there);
}

INLINE lanes counts_of(lanes set) {
    return (lanes)_mm512_popcnt_epi64((__m512i)set);
}

INLINE lanes column_counts_of(lanes set) {
    return (lanes)_mm512_popcnt_epi8((__m512i)set);
}

// Of the low halves.
INLINE lanes product(lanes one, lanes other) {
    return (lanes)_mm512_mul_epu32((__m512i)one, (__m512i)other);
}

// As pl_random_bits, from a state that has already stepped.
INLINE lanes mixed(lanes x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}
#define RANDOM_STEP 0x9e3779b97f4a7c15U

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

// As draw_kinds, from a state that has already stepped.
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

typedef struct {
    lanes floor, kinds;
    packing onto_floor;
    bool has_gaps;
} lane_floor;

// As drop and fill do, on the first few planes. `drawn` is the next draw, made early because it
// is slow to come. Gives the holes that were filled.
INLINE lanes fall_in_lanes(lanes *planes, int count, lanes *random, lanes drawn, lanes removed,
                           const lane_floor *fixed) {
    lanes needed = counts_of(removed), streams[3];
    for (int i = 0; i < 3; i++) streams[i] = drawn >> 8 * i & 0xff;
    for (uint64_t word = 1; where_any((lanes)(needed > word * M3_KINDS_PER_WORD)); word++) {
        drawn = draw_in_lanes(*random + RANDOM_STEP * (word + 1), fixed->kinds);
        for (int i = 0; i < 3; i++) streams[i] |= (drawn >> 8 * i & 0xff) << 8 * word;
    }
    *random += (needed + M3_KINDS_PER_WORD - 1) / M3_KINDS_PER_WORD * RANDOM_STEP;

    // While all is packed, a column's holes are together, and take the stream's next few bits.
    lanes kept = fixed->floor & ~removed;
    packing how = packing_of(kept);
    lanes holes = fixed->onto_floor.packed & ~how.packed;
    lane_bytes earlier = (lane_bytes)(column_counts_of(removed) * (TOP_ROW << HEIGHT));
    lane_bytes offsets = earlier - (lane_bytes)column_counts_of(~fixed->floor);
    UNROLLED
    for (int i = 0; i < count; i++) {
        lanes plane = pack(planes[i] & kept, &how);
        if (i <= KIND_2) {
            plane |=
                holes & (lanes)_mm512_multishift_epi64_epi8((__m512i)offsets, (__m512i)streams[i]);
        }
        planes[i] = fixed->has_gaps ? unpack(plane, &fixed->onto_floor) & fixed->floor : plane;
    }
    return unpack(holes, &fixed->onto_floor) & fixed->floor;
}
