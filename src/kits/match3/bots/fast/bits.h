// Sets of squares as bits. A column is HEIGHT bits with its top row lowest, so bits rise in the
// order of the general rules' squares: a shift by 1 is a row, and a shift by HEIGHT a column.
//
// The headers of this folder are one program, which the .c files beside them compile once for each
// HEIGHT and set of instructions (HAS_BMI2, HAS_LANES).
#pragma once

#include "kits/match3/bots/engine.h"
#include "kits/match3/rules/board/luck.h"

#include <string.h>

// With sanitizers, so much inlining would take minutes to compile.
#if __has_feature(address_sanitizer)
#define INLINE static __attribute__((noinline, unused))
#define UNROLLED
#else
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("unroll")
#endif
#define RARELY(condition) __builtin_expect(!!(condition), 0)

#if HEIGHT == 8
typedef uint64_t squares;

INLINE int count_of(squares set) {
    return __builtin_popcountll(set);
}

INLINE int first_of(squares set) {
    return __builtin_ctzll(set);
}
#else
typedef unsigned __int128 squares;

INLINE int count_of(squares set) {
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

INLINE int first_of(squares set) {
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}
#endif

enum { SQUARE_COUNT = M3_BIT_COLUMNS * HEIGHT };

#define ONE ((squares)1)
#define EVERYWHERE (~(squares)0)
#define LEFT_COLUMN ((ONE << HEIGHT) - 1)
#define TOP_ROW (EVERYWHERE / LEFT_COLUMN)
#define BOTTOM_ROW (TOP_ROW << (HEIGHT - 1))

INLINE squares lowest_bit(squares set) {
    return set & -set;
}

INLINE squares all_if(bool condition) {
    return -(squares)condition;
}

INLINE squares moved_down(squares set) {
    return (set << 1) & ~TOP_ROW;
}

INLINE squares moved_up(squares set) {
    return (set >> 1) & ~BOTTOM_ROW;
}

// For callers that mask the far edge off anyway: a rotation is one instruction, with no copy.
INLINE squares ahead(squares set, int stride) {
#if HEIGHT == 8 && defined(HAS_BMI2)
    return __builtin_rotateright64(set, (uint64_t)stride);
#else
    return set >> stride;
#endif
}

INLINE squares beside(squares set) {
    return moved_down(set) | moved_up(set) | set << HEIGHT | set >> HEIGHT;
}

// How many of the set come before a square.
INLINE int rank_in(squares set, squares square) {
    return count_of(set & (square - 1));
}

INLINE squares row_of(int square) {
    return TOP_ROW << (square & (HEIGHT - 1));
}

INLINE squares column_of(int square) {
    return LEFT_COLUMN << (square & -HEIGHT);
}

INLINE squares block_around(int square, int reach) {
    squares block = ONE << square;
    for (int i = 0; i < PL_MIN(reach, HEIGHT); i++) {
        block |= moved_down(block) | moved_up(block);
        block |= block << HEIGHT | block >> HEIGHT;
    }
    return block;
}

INLINE squares diagonals_of(int square) {
    squares set = ONE << square, lower = set, higher = set;
    int shift = HEIGHT;
    for (int i = 1; i < M3_BIT_COLUMNS; i++, shift += HEIGHT) {
        lower = moved_down(lower);
        higher = moved_up(higher);
        set |= (lower | higher) << shift | (lower | higher) >> shift;
    }
    return set;
}

// As m3_take_at_random does it.
INLINE squares pick_at_random(squares from, int most, pl_random *random) {
    squares picked = 0;
    for (int left = count_of(from); most > 0 && left > 0; most--, left--) {
        squares rest = from & ~picked;
        for (int skip = pl_random_below(random, left); skip > 0; skip--) rest &= rest - 1;
        picked |= lowest_bit(rest);
    }
    return picked;
}
