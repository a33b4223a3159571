// A fall, a word at a time: by PEXT and PDEP where there are such, and else a few rows at a time.
#pragma once

#include "kits/match3/bots/fast/refills.h"

#ifdef HAS_BMI2
// Takes the bits at `from`, in order, to the places `to`.
INLINE uint64_t carry(uint64_t bits, uint64_t from, uint64_t to) {
    return _pdep_u64(_pext_u64(bits, from), to);
}

// As many squares at the top of each column as the word has in that column.
INLINE uint64_t pushed_to_top(uint64_t bits) {
    if (HEIGHT == 32) {
        return ((ONE << count_in((uint32_t)bits)) - 1) | ((ONE << count_in(bits >> 32)) - 1) << 32;
    }
    const __m128i ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m128i tops = _mm_setr_epi8(0, 1, 3, 7, 15, 31, 63, 127, -1, -1, -1, -1, -1, -1, -1, -1);
    const __m128i nibble = _mm_set1_epi8(15);
    __m128i bytes = _mm_cvtsi64_si128((long long)bits);
    __m128i counts = _mm_add_epi8(_mm_shuffle_epi8(ones, bytes & nibble),
                                  _mm_shuffle_epi8(ones, _mm_srli_epi16(bytes, 4) & nibble));
    if (HEIGHT == 16) {
        counts = _mm_add_epi8(counts, _mm_slli_epi16(counts, 8) | _mm_srli_epi16(counts, 8));
        counts = _mm_min_epu8(_mm_subs_epu8(counts, _mm_set1_epi16(8 << 8)), nibble);
    }
    return (uint64_t)_mm_cvtsi128_si64(_mm_shuffle_epi8(tops, counts));
}

// Drops one word of each plane past the removed squares, and gives the holes that this leaves.
// `tops` is `removed`, pushed to the top.
INLINE uint64_t drop_from(context c, plane_words planes, int at, uint64_t removed, uint64_t tops) {
    uint64_t floor = WORD_OF(c.layout->floor, at), kept = floor & ~removed;
    uint64_t holes = carry(tops, WORD_OF(c.layout->floor_tops, at), floor);
#pragma nounroll
    for (int i = COVERED; i < planes.count; i++) {
        PLANE_WORD(i) = carry(PLANE_WORD(i), kept, floor & ~holes);
    }
    UNROLLED
    for (int i = AMULET_PLANES - 1; i >= 0; i--) {
        PLANE_WORD(i) = carry(PLANE_WORD(i), kept, floor & ~holes);
    }
    return holes;
}

INLINE uint64_t drop(context c, plane_words planes, int at, uint64_t removed) {
    return drop_from(c, planes, at, removed, pushed_to_top(removed));
}
#else
// The whole of each column that has a square of the word, which has one at most.
INLINE uint64_t columns_of(uint64_t bits) {
    uint64_t bottoms = ((bits + ~BOTTOM_ROW) | bits) & BOTTOM_ROW;
    return bottoms | (bottoms - (bottoms >> (HEIGHT - 1)));
}

// One round of a fall: squares that stay, go to the next floor square down, or go three rows.
typedef struct {
    uint64_t still, near, far, floor;
    bool is_solid; // no amulet falls through a gap
} slide;

// Added to a bit that lands in a gap, the gaps carry it through.
INLINE two_words slid(two_words bits, slide by) {
    two_words near = (bits & by.near) * 2;
    return (bits & by.still) + (by.is_solid ? near : (near + ~by.floor) & by.floor) +
           (bits & by.far) * 8;
}

// Each round closes the highest removed square of every column, or three if they are together.
INLINE uint64_t drop_by_rounds(context c, plane_words planes, int at, uint64_t removed,
                               bool is_solid) {
    uint64_t floor = WORD_OF(c.layout->floor, at);
    // The very first word tells which squares are still filled.
    two_words pairs[] = {{floor, PLANE_WORD(COVERED)},
                         {PLANE_WORD(0), PLANE_WORD(1)},
                         {PLANE_WORD(2), PLANE_WORD(3)},
                         {PLANE_WORD(4), PLANE_WORD(5)}};
    do {
        uint64_t stops = removed | BOTTOM_ROW, through = stops ^ (stops - TOP_ROW);
        uint64_t closed = removed & through, moving = through & columns_of(closed) & ~closed;
        uint64_t threes =
            closed & removed >> 1 & removed >> 2 & WORD_OF(c.layout->solid_threes, at);
        uint64_t far = moving & columns_of(threes);
        closed |= threes * 6;
        slide by = {~(moving | closed), moving & ~far, far, floor, is_solid};
#pragma nounroll
        for (int i = COVERED + 1; i < planes.count; i += 2) {
            two_words both = slid((two_words){PLANE_WORD(i), PLANE_WORD(i + 1)}, by);
            PLANE_WORD(i) = both[0];
            PLANE_WORD(i + 1) = both[1];
        }
        UNROLLED
        for (int i = 0; i < PL_COUNT(pairs); i++) pairs[i] = slid(pairs[i], by);
        removed &= ~closed;
    } while (removed);
    PLANE_WORD(COVERED) = pairs[0][1];
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++) PLANE_WORD(i) = pairs[1 + i / 2][i % 2];
    return floor & ~pairs[0][0];
}

INLINE uint64_t drop(context c, plane_words planes, int at, uint64_t removed) {
    return c.layout->has_gap_in_a_column ? drop_by_rounds(c, planes, at, removed, false)
                                         : drop_by_rounds(c, planes, at, removed, true);
}
#endif

// Notes the squares that got new amulets in `arrivals`.
INLINE void fall(context c, squares removed, squares *arrivals) {
    *arrivals = NOWHERE;
    if (RARELY(!any(removed))) return;
    int planes = c.layout->planes & (int)all_if(any(c.now->planes[COVERED]));
    pl_random *random = &c.now->its.random;
    refills next = draw_refills(&c.match->tables, random);
    unsigned words = WORDS == 1 ? 1 : words_of(removed);
    do {
        int at = first_in(words);
        plane_words its = {&WORD_OF(c.now->planes[0], at), WORDS, planes};
        uint64_t holes = WORD_OF(*arrivals, at) = drop(c, its, at, WORD_OF(removed, at));
        fill(&c.match->tables, its, holes, &next, random);
    } while (words &= words - 1);
}
