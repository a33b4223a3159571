// Falls and refills: with PEXT and PDEP where there are such, and else a row at a time.
#pragma once

#include "kits/match3/bots/fast/state.h"

#ifdef HAS_BMI2
#if HEIGHT == 8
// Takes the bits at `from`, in order, to the places `to`.
INLINE squares carry(squares set, squares from, squares to) {
    return _pdep_u64(_pext_u64(set, from), to);
}

INLINE squares scatter(uint64_t bits, squares to) {
    return _pdep_u64(bits, to);
}
#else
// No column crosses the middle, so each half moves by itself.
INLINE squares carry(squares set, squares from, squares to) {
    uint64_t low = _pdep_u64(_pext_u64((uint64_t)set, (uint64_t)from), (uint64_t)to);
    uint64_t high =
        _pdep_u64(_pext_u64((uint64_t)(set >> 64), (uint64_t)(from >> 64)), (uint64_t)(to >> 64));
    return (squares)high << 64 | low;
}

INLINE squares scatter(uint64_t bits, squares to) {
    uint64_t high = _pdep_u64(bits >> __builtin_popcountll((uint64_t)to), (uint64_t)(to >> 64));
    return (squares)high << 64 | _pdep_u64(bits, (uint64_t)to);
}
#endif

// As many squares at the top of each column as the set has in that column.
INLINE squares pushed_to_top(squares set) {
    const __m128i ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m128i tops = _mm_setr_epi8(0, 1, 3, 7, 15, 31, 63, 127, -1, -1, -1, -1, -1, -1, -1, -1);
    const __m128i nibble = _mm_set1_epi8(15);
    __m128i bytes = _mm_setzero_si128();
    memcpy(&bytes, &set, sizeof set);
    __m128i counts = _mm_add_epi8(_mm_shuffle_epi8(ones, bytes & nibble),
                                  _mm_shuffle_epi8(ones, _mm_srli_epi16(bytes, 4) & nibble));
    if (HEIGHT == 16) {
        counts = _mm_add_epi8(counts, _mm_slli_epi16(counts, 8) | _mm_srli_epi16(counts, 8));
        counts = _mm_subs_epu8(counts, _mm_set1_epi16(8 << 8));
    }
    bytes = _mm_shuffle_epi8(tops, counts);
    memcpy(&set, &bytes, sizeof set);
    return set;
}

// Drops the first few planes past the removed squares, and gives the holes that this leaves.
INLINE squares drop(context c, squares removed, int planes) {
    squares floor = c.layout->floor, kept = floor & ~removed;
    squares holes = carry(pushed_to_top(removed), c.layout->floor_tops, floor);
    UNROLLED
    for (int i = 0; i < planes; i++) {
        c.now->planes[i] = carry(c.now->planes[i], kept, floor & ~holes);
    }
    return holes;
}

// Each hole, of eight at most, takes the next bit of each field.
INLINE void deposit(state *now, uint32_t fields, squares holes) {
    for (int i = 0; i < 3; i++)
        now->planes[KIND_0 + i] |= scatter(fields >> i * M3_KINDS_PER_WORD, holes);
}

INLINE uint32_t draw_kinds(context c) {
    const m3_bit_tables *tables = &c.match->tables;
    uint64_t word = pl_random_bits(&c.now->random);
    uint32_t low = (uint32_t)word, high = (uint32_t)(word >> 32);
    return tables->digits[m3_take_digit(&low, tables->base)] |
           tables->digits[m3_take_digit(&high, tables->base)] << M3_KINDS_PER_HALF;
}

INLINE void fill(context c, squares holes) {
    for (int count = count_of(holes); RARELY(count > M3_KINDS_PER_WORD);
         count -= M3_KINDS_PER_WORD) {
        squares later = holes;
        for (int i = 0; i < M3_KINDS_PER_WORD; i++) later &= later - 1;
        deposit(c.now, draw_kinds(c), holes & ~later);
        holes = later;
    }
    deposit(c.now, draw_kinds(c), holes);
}
#else
// To the next floor square down. Added to a bit that lands in a gap, the gaps carry it through.
INLINE squares sunk(squares set, squares floor) {
    return ((set << 1) + ~floor) & floor;
}

// The whole of each column that has a square of the set, which has one at most.
INLINE squares columns_of(squares set) {
    squares bottoms = ((set + ~BOTTOM_ROW) | set) & BOTTOM_ROW;
    return bottoms | (bottoms - (bottoms >> (HEIGHT - 1)));
}

// Each round closes the highest removed square of every column; or, on a floor where no amulet
// falls through a gap, three at once if they are together.
INLINE squares drop_by_rounds(context c, squares removed, int planes, bool is_solid) {
    squares floor = c.layout->floor, filled = floor;
    do {
        squares stops = removed | BOTTOM_ROW, through = stops ^ (stops - TOP_ROW);
        squares closed = removed & through, moving = through & columns_of(closed) & ~closed;
        squares threes =
            is_solid ? closed & removed >> 1 & removed >> 2 & c.layout->lines[DOWN] : 0;
        squares far = moving & columns_of(threes), near = moving & ~far;
        closed |= threes * 6;
        squares still = ~(moving | closed);
        UNROLLED
        for (int i = 0; i <= planes; i++) {
            squares *set = i < planes ? &c.now->planes[i] : &filled;
            *set = (*set & still) |
                   (is_solid ? (*set & near) * 2 + (*set & far) * 8 : sunk(*set & near, floor));
        }
        removed &= ~closed;
    } while (removed);
    return floor & ~filled;
}

INLINE squares drop(context c, squares removed, int planes) {
    return c.layout->is_solid ? drop_by_rounds(c, removed, planes, true)
                              : drop_by_rounds(c, removed, planes, false);
}

INLINE squares sort_holes(squares holes, uint32_t fraction, unsigned kinds, squares *by_kind) {
    UNROLLED
    for (int i = 0; i < M3_KINDS_PER_HALF; i++, holes &= holes - 1) {
        by_kind[m3_take_digit(&fraction, kinds)] |= lowest_bit(holes);
    }
    return holes;
}

INLINE void fill(context c, squares holes) {
    unsigned kinds = (unsigned)c.match->tables.kinds;
    squares by_kind[M3_MAX_KINDS] = {0};
    do {
        uint64_t word = pl_random_bits(&c.now->random);
        holes = sort_holes(holes, (uint32_t)word, kinds, by_kind);
        if (holes) holes = sort_holes(holes, (uint32_t)(word >> 32), kinds, by_kind);
    } while (RARELY(holes));
    c.now->planes[KIND_0] |= by_kind[1] | by_kind[3] | by_kind[5];
    c.now->planes[KIND_1] |= by_kind[2] | by_kind[3];
    c.now->planes[KIND_2] |= by_kind[4] | by_kind[5];
}
#endif

// Badges go on in the order of arrival: by column, and the lowest first.
static squares nth_arrival(squares holes, int place) {
    squares column = holes & column_of(first_of(holes));
    while (place >= count_of(column)) {
        place -= count_of(column);
        holes &= ~column;
        column = holes & column_of(first_of(holes));
    }
    for (int above = count_of(column) - 1 - place; above > 0; above--) column &= column - 1;
    return lowest_bit(column);
}

INLINE void pin_badges(context c, squares holes) {
    const m3_board *board = c.match->board;
    const uint64_t *all_without = c.match->tables.all_without;
    int most = board->content->settings.badges.most_good_badges_at_once, count = count_of(holes);
    for (int next = 0; next < count; next++) {
        if (count_of(c.now->planes[BADGED]) - c.lists->cursed >= most) return;
        uint64_t luck = m3_draw_badge_luck(&c.now->random);
        if (!RARELY(luck >= all_without[count - next])) return;
        for (int passed = 1; luck < all_without[passed]; passed++) next++;
        double curse_factor = c.lists->cursed ? 0 : board->curse_factor;
        int badge = m3_draw_badge(board->content, curse_factor, &c.now->random);
        if (badge >= 0) put_badge(c, nth_arrival(holes, next), badge);
    }
}

INLINE void fall(context c, squares removed) {
    if (c.is_rich && RARELY(!removed)) return;
    squares holes = !c.is_rich      ? drop(c, removed, PLAIN_PLANES)
                    : covered_of(c) ? drop(c, removed, ALL_PLANES)
                                    : drop(c, removed, UNCOVERED_PLANES);
    fill(c, holes);
    if (c.is_rich && c.layout->has_badges) pin_badges(c, holes);
}
