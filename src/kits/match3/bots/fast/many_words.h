// A set of squares in a vector of words, which the compiler fits to the registers that there are.
#pragma once

typedef uint64_t squares __attribute__((vector_size(8 * WORDS), aligned(16), may_alias));

// The widest register that there is, and the operations on it that the compiler would not find.
#if defined(HAS_BMI2) && WORDS >= 4
enum { PART_WORDS = 4 };
#else
enum { PART_WORDS = 2 };
#endif
typedef uint64_t part __attribute__((vector_size(8 * PART_WORDS)));

INLINE part part_of(squares set, int first) {
    part its;
    UNROLLED
    for (int i = 0; i < PART_WORDS; i++) its[i] = set[first + i];
    return its;
}

INLINE bool any_in(part its) {
#if defined(HAS_BMI2) && WORDS >= 4
    return !_mm256_testz_si256((__m256i)its, (__m256i)its);
#else
    return any_bit(its);
#endif
}

INLINE unsigned words_in(part its) {
#if defined(HAS_BMI2) && WORDS >= 4
    return (unsigned)_mm256_movemask_pd((__m256d)(its == 0)) ^ 15;
#elif defined(__x86_64__)
    return (unsigned)_mm_movemask_pd((__m128d)(its == 0)) ^ 3;
#elif defined(__wasm_simd128__)
    return wasm_i64x2_bitmask((v128_t)(its == 0)) ^ 3U;
#else
    return (its[0] != 0) | (unsigned)(its[1] != 0) << 1;
#endif
}

INLINE bool any(squares set) {
    part all = {0};
    UNROLLED
    for (int i = 0; i < WORDS; i += PART_WORDS) all |= part_of(set, i);
    return any_in(all);
}

// A bit for each word that is not empty.
INLINE unsigned words_of(squares set) {
    unsigned words = 0;
    UNROLLED
    for (int i = 0; i < WORDS; i += PART_WORDS) words |= words_in(part_of(set, i)) << i;
    return words;
}

INLINE int count_of(squares set) {
    int count = 0;
    UNROLLED
    for (int i = 0; i < WORDS; i++) count += count_in(set[i]);
    return count;
}

// The set is not empty.
INLINE int first_of(squares set) {
    int i = first_in(words_of(set));
    return 64 * i + first_in(WORD_OF(set, i));
}

// All ones in so many bytes.
INLINE squares first_bytes(int count) {
    static const uint64_t ramp[2 * 16] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                          UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                          UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                          UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    squares set;
    const char *start = (const char *)&ramp[16] - count;
    HIDE(start);
    memcpy(&set, start, sizeof set);
    return set;
}

// All ones in the words that come before the square's own.
INLINE squares words_before(int square) {
    return first_bytes(8 * (square >> 6));
}

// Both are included.
INLINE squares columns_between(int first, int last) {
    return first_bytes((last + 1) * (HEIGHT / 8)) ^ first_bytes(first * (HEIGHT / 8));
}

INLINE squares square_at(int square) {
    return (words_before(square + 64) ^ words_before(square)) & ONE << (square & 63);
}

INLINE squares squares_before(int square) {
    return words_before(square) | (words_before(square + 64) & ((ONE << (square & 63)) - 1));
}

// The first square of a set, if it has one.
INLINE squares lowest_bit(squares set) {
    int i = first_in(words_of(set) | 1U << (WORDS - 1));
    return set & -set & words_before(64 * i + 64);
}

#if HEIGHT == 16
typedef uint16_t column_bits;
#else
typedef uint32_t column_bits;
#endif
typedef column_bits columns __attribute__((vector_size(sizeof(squares))));

// The columns that 128 bits hold.
typedef column_bits strip __attribute__((vector_size(16), may_alias));
enum { STRIPS = WORDS / 2 };
#define STRIP_OF(set, i) (((strip *)&(set))[i])

INLINE squares moved_left(squares set) {
    columns moved = {0};
    UNROLLED
    for (int i = 1; i < COLUMNS; i++) moved[i - 1] = ((columns)set)[i];
    return (squares)moved;
}

INLINE squares moved_right(squares set) {
    columns moved = {0};
    UNROLLED
    for (int i = 1; i < COLUMNS; i++) moved[i] = ((columns)set)[i - 1];
    return (squares)moved;
}

// Down or to the right, and up or to the left. A square on the edge may land in the next column.
INLINE squares moved_on(squares set, bool is_down) {
    return is_down ? set << 1 : moved_right(set);
}

INLINE squares moved_back(squares set, bool is_down) {
    return is_down ? set >> 1 : moved_left(set);
}
