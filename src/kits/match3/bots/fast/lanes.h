// Several boards of one word side by side in a register: eight with AVX-512, four with AVX2, and
// else two.
#pragma once

#include "kits/match3/bots/fast/state.h"

typedef uint64_t lanes __attribute__((vector_size(8 * LANES), may_alias));
typedef uint8_t lane_bytes __attribute__((vector_size(sizeof(lanes))));

INLINE lanes in_all(uint64_t bits) {
    return (lanes){0} + bits;
}

#if LANES == 8
#define LANE_NUMBERS ((lanes){0, 1, 2, 3, 4, 5, 6, 7})

// A bit for each lane that is not empty.
INLINE unsigned where_any(lanes set) {
    return _mm512_test_epi64_mask((__m512i)set, (__m512i)set);
}

INLINE lanes counts_of(lanes set) {
    return (lanes)_mm512_popcnt_epi64((__m512i)set);
}

// As pushed_to_top.
INLINE lanes pushed_to_top_in(lanes set) {
    return (lanes)_mm512_shuffle_epi8(
        _mm512_broadcast_i32x4(_mm_set_epi64x(-1, 0x7f3f1f0f07030100)),
        _mm512_popcnt_epi8((__m512i)set));
}

// Of the low halves.
INLINE lanes product(lanes one, lanes other) {
    return (lanes)_mm512_mul_epu32((__m512i)one, (__m512i)other);
}
#elif LANES == 4
#define LANE_NUMBERS ((lanes){0, 1, 2, 3})

INLINE unsigned where_any(lanes set) {
    return (unsigned)_mm256_movemask_pd((__m256d)(set == 0)) ^ 15;
}

INLINE __m256i column_counts_of(lanes set) {
    const __m256i ones =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const uint64_t nibbles = 0x0f0f0f0f0f0f0f0fU;
    return _mm256_shuffle_epi8(ones, (__m256i)(set & nibbles)) +
           _mm256_shuffle_epi8(ones, (__m256i)(set >> 4 & nibbles));
}

INLINE lanes counts_of(lanes set) {
    return (lanes)_mm256_sad_epu8(column_counts_of(set), _mm256_setzero_si256());
}

INLINE lanes pushed_to_top_in(lanes set) {
    const __m256i tops = _mm256_broadcastsi128_si256(_mm_set_epi64x(-1, 0x7f3f1f0f07030100));
    return (lanes)_mm256_shuffle_epi8(tops, column_counts_of(set));
}

INLINE lanes product(lanes one, lanes other) {
    return (lanes)_mm256_mul_epu32((__m256i)one, (__m256i)other);
}
#else
#define LANE_NUMBERS ((lanes){0, 1})

INLINE unsigned where_any(lanes set) {
#if defined(__x86_64__)
    return (unsigned)_mm_movemask_pd((__m128d)(set == 0)) ^ 3;
#elif defined(__wasm_simd128__)
    return wasm_i64x2_bitmask((v128_t)(set == 0)) ^ 3U;
#else
    return (set[0] != 0) | (unsigned)(set[1] != 0) << 1;
#endif
}

INLINE lanes column_counts_of(lanes set) {
    return (lanes)byte_counts_of((sixteen_bytes)set);
}

INLINE lanes counts_of(lanes set) {
    return (lanes){(unsigned)count_in(set[0]), (unsigned)count_in(set[1])};
}

INLINE lanes product(lanes one, lanes other) {
    return (lanes){(one[0] & UINT32_MAX) * (uint32_t)other[0],
                   (one[1] & UINT32_MAX) * (uint32_t)other[1]};
}
#endif

INLINE lanes hidden(lanes set) {
    HIDE(set);
    return set;
}

// These give all ones in the lanes where they hold.
INLINE lanes if_equal(lanes one, lanes other) {
    return hidden((lanes)(one == other));
}

INLINE lanes if_none(lanes set) {
    return if_equal(set, in_all(0));
}

// Both are small.
INLINE lanes if_less(lanes one, lanes other) {
    typedef int64_t numbers __attribute__((vector_size(sizeof(lanes))));
    return hidden((lanes)((numbers)one < (numbers)other));
}

// Puts a plane that is packed against the bottom back on a floor with gaps.
INLINE lanes spread(const layout *fixed, bool has_gaps, lanes plane) {
    if (!has_gaps) return plane;
    UNROLLED
    for (int i = 2; i >= 0; i--) plane ^= (plane ^ plane >> (1 << i)) & fixed->floor_slides[i];
    return plane & fixed->floor;
}

// As pl_random_bits, from a state that has already stepped.
INLINE lanes mixed(lanes x) {
    if (LANES == 2) return (lanes){pl_mix(x[0]), pl_mix(x[1])};
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}
#define RANDOM_STEP 0x9e3779b97f4a7c15U
