// Sets of squares as bits, in WORDS words of 64. A column is HEIGHT bits with its top row lowest,
// so bits rise in the order of the general rules' squares, and no column is split between words.
#pragma once

// With sanitizers, so much inlining would take minutes to compile.
#if __has_feature(address_sanitizer)
#define INLINE static __attribute__((noinline, unused))
#define UNROLLED
#else
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("unroll")
#endif
// Hides from the compiler how a value came about. For WebAssembly it would else turn each mask into
// a slow select, and add each member's offset to an address by itself.
#ifdef __wasm_simd128__
#define HIDE(value) __asm__("" : "+r"(value))
#else
#define HIDE(value) ((void)0)
#endif
#define RARELY(condition) __builtin_expect(!!(condition), 0)

enum { SQUARE_COUNT = 64 * WORDS, COLUMNS = SQUARE_COUNT / HEIGHT, COLUMNS_PER_WORD = 64 / HEIGHT };

// Whether a set takes one register. Work on any other is better done a part at a time.
#if WORDS == 1 || (defined(HAS_BMI2) && WORDS <= 4)
#define SETS_ARE_CHEAP true
#else
#define SETS_ARE_CHEAP false
#endif

typedef uint64_t __attribute__((may_alias)) word;

// These are words. An operator applies a word to every word of a set.
#define ONE ((uint64_t)1)
#define LEFT_COLUMN ((ONE << HEIGHT) - 1)
#define TOP_ROW (UINT64_MAX / LEFT_COLUMN)
#define BOTTOM_ROW (TOP_ROW << (HEIGHT - 1))

INLINE uint64_t all_if(bool condition) {
    return -(uint64_t)condition;
}

INLINE int count_in(uint64_t bits) {
    return __builtin_popcountll(bits);
}

INLINE int first_in(uint64_t bits) {
    return __builtin_ctzll(bits);
}

// One word of a set that is in memory, to read or write.
#define WORD_OF(set, i) (((word *)&(set))[i])

#include "kits/match3/bots/fast/simd128.h"
#if WORDS == 1
#include "kits/match3/bots/fast/one_word.h"
#else
#include "kits/match3/bots/fast/many_words.h"
#endif

#define NOWHERE ((squares){0})

INLINE squares moved_down(squares set) {
    return (set << 1) & ~TOP_ROW;
}

INLINE squares moved_up(squares set) {
    return (set >> 1) & ~BOTTOM_ROW;
}

INLINE squares beside(squares set) {
    return moved_down(set) | moved_up(set) | moved_right(set) | moved_left(set);
}

INLINE bool holds(const squares *set, int square) {
    return WORD_OF(*set, WORDS > 1 ? square >> 6 : 0) >> (square & 63) & 1;
}

INLINE void flip(squares *set, int square) {
    WORD_OF(*set, square >> 6) ^= ONE << (square & 63);
}

// How many of the set come before a square.
INLINE int rank_in(squares set, int square) {
    return count_of(set & squares_before(square));
}

// The rows and the columns within so many of a square.
INLINE squares rectangle_around(int square, int down, int across) {
    int row = square & (HEIGHT - 1), column = (int)((unsigned)square / HEIGHT);
    uint64_t rows = ((ONE << 1) << PL_MIN(row + down, HEIGHT - 1)) - (ONE << PL_MAX(row - down, 0));
    return columns_between(PL_MAX(column - across, 0), PL_MIN(column + across, COLUMNS - 1)) &
           rows * TOP_ROW;
}

INLINE squares column_of(int square) {
    return rectangle_around(square, HEIGHT, 0);
}

static squares diagonals_of(int square) {
    squares set = NOWHERE;
    uint64_t row = ONE << square % HEIGHT;
    for (int column = 0; column < COLUMNS; column++) {
        int distance = __builtin_abs(column - square / HEIGHT);
        WORD_OF(set, column / COLUMNS_PER_WORD) |=
            ((row << distance | row >> distance) & LEFT_COLUMN)
            << column % COLUMNS_PER_WORD * HEIGHT;
    }
    return set;
}

// The member of a word that has so many before it.
INLINE uint64_t nth_in(uint64_t bits, int place) {
#ifdef HAS_BMI2
    return _pdep_u64(ONE << place, bits);
#else
    for (; place > 0; place--) bits &= bits - 1;
    return bits & -bits;
#endif
}

INLINE squares nth_of(squares set, int place) {
    int i = 0;
    for (; WORDS > 1 && place >= count_in(WORD_OF(set, i)); i++) place -= count_in(WORD_OF(set, i));
    return square_at(64 * i + first_in(nth_in(WORD_OF(set, i), place)));
}

// As m3_take_at_random does it.
INLINE squares pick_at_random(squares from, int most, pl_random *random) {
    squares picked = NOWHERE;
    for (int left = count_of(from); most > 0 && left > 0; most--, left--) {
        picked |= nth_of(from & ~picked, pl_random_below(random, left));
    }
    return picked;
}

// Writes the numbers of the squares, in rising order, and gives how many there are.
INLINE int list_squares(squares set, uint16_t *list) {
    int count = 0;
    for (unsigned words = words_of(set); words; words &= words - 1) {
        int i = first_in(words);
        for (uint64_t rest = WORD_OF(set, i); rest; rest &= rest - 1) {
            list[count++] = (uint16_t)(64 * i + first_in(rest));
        }
    }
    return count;
}
