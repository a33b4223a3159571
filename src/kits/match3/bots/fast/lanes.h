// Several boards of one word side by side in a register: four with AVX2, and eight with AVX-512.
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

// Of the low halves.
INLINE lanes product(lanes one, lanes other) {
    return (lanes)_mm512_mul_epu32((__m512i)one, (__m512i)other);
}
#else
#define LANE_NUMBERS ((lanes){0, 1, 2, 3})

INLINE unsigned where_any(lanes set) {
    return (unsigned)_mm256_movemask_pd((__m256d)(set == 0)) ^ 15;
}

INLINE lanes counts_of(lanes set) {
    const __m256i ones =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const uint64_t nibbles = 0x0f0f0f0f0f0f0f0fU;
    __m256i bytes = _mm256_shuffle_epi8(ones, (__m256i)(set & nibbles)) +
                    _mm256_shuffle_epi8(ones, (__m256i)(set >> 4 & nibbles));
    return (lanes)_mm256_sad_epu8(bytes, _mm256_setzero_si256());
}

INLINE lanes product(lanes one, lanes other) {
    return (lanes)_mm256_mul_epu32((__m256i)one, (__m256i)other);
}
#endif

// All ones in the lanes that are empty.
INLINE lanes if_none(lanes set) {
    return (lanes)(set == 0);
}

// Both are small.
INLINE lanes if_less(lanes one, lanes other) {
    typedef int64_t numbers __attribute__((vector_size(sizeof(lanes))));
    return (lanes)((numbers)one < (numbers)other);
}

// As pl_random_bits, from a state that has already stepped.
INLINE lanes mixed(lanes x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}
#define RANDOM_STEP 0x9e3779b97f4a7c15U
