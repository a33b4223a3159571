// A set of squares in one word. many_words.h has the same functions, and says what they give.
#pragma once

typedef uint64_t __attribute__((may_alias)) squares;

INLINE bool any(squares set) {
    return set;
}

INLINE unsigned words_of(squares set) {
    return set != 0;
}

INLINE int count_of(squares set) {
    return count_in(set);
}

INLINE int first_of(squares set) {
    return first_in(set);
}

INLINE squares square_at(int square) {
    return ONE << square;
}

INLINE squares squares_before(int square) {
    return (ONE << square) - 1;
}

INLINE squares columns_between(int first, int last) {
    return UINT64_MAX << first * HEIGHT & UINT64_MAX >> (COLUMNS - 1 - last) * HEIGHT;
}

INLINE squares lowest_bit(squares set) {
    return set & -set;
}

INLINE squares moved_left(squares set) {
    return set >> HEIGHT;
}

INLINE squares moved_right(squares set) {
    return set << HEIGHT;
}

INLINE squares moved_on(squares set, bool is_down) {
    return set << (HEIGHT - (HEIGHT - 1) * is_down);
}

INLINE squares moved_back(squares set, bool is_down) {
    return set >> (HEIGHT - (HEIGHT - 1) * is_down);
}
