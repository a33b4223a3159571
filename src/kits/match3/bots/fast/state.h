// A board as planes of bits.
#pragma once

#include "kits/match3/bots/fast/bits.h"

enum { ACROSS, DOWN };

// A plane holds one bit of every amulet, and falls with them.
enum {
    KIND_0, // its kind; all three are set for a sun and for a piece
    KIND_1,
    KIND_2,
    POWER_0, // its m3_special, GOOD_BADGE or CURSED_BADGE
    POWER_1,
    POWER_2,
    AMULET_PLANES,
    EMPTY = AMULET_PLANES, // stands for a trait that none of the board's covers has
    COVERED,               // the further planes of covers follow: see m3_cover_planes
    MAX_PLANES = COVERED + M3_MAX_COVER_PLANES,
};
enum { GOOD_BADGE = M3_SPECIALS, CURSED_BADGE };

// All of a state but its sets.
typedef struct {
    pl_random random;
    int moves_left;
    int depth, cover_hits;         // of the latest move
    int done[M3_MAX_GOALS];        // by goal: the amulets, points or pieces so far
    uint8_t badges[M3_BIT_BADGES]; // in the order of their squares, which no fall changes
} counters;

typedef struct {
    counters its;
    squares stone, thick; // one layer or more; two
    squares planes[MAX_PLANES];
} state;

// What no move changes.
typedef struct {
    squares floor;
    squares lines[2];       // by direction, the squares that begin three of floor
    squares floor_tops;     // as many squares at the top of each column as it has floor
    squares solid_threes;   // those of lines[DOWN] with no gap between them and the floor above
    squares entries, exits; // of pieces
#ifdef LANES
    // For falls in lanes.
    squares floor_slides[3]; // how the floor is packed against the bottom
    squares fillable;        // a run of squares in each column, whose holes can be filled at once
    uint64_t top_rows;       // a byte for each column: the row where that run begins
#elif !defined(HAS_BMI2)
    // For falls by columns.
    squares inner_gaps;      // those with floor above and below
    squares floor_slides[5]; // how the floor is packed to close them
    int slides;              // how many of those are needed
#endif
    m3_cover_planes covers;
    unsigned per_row;     // 2¹⁶ / the board's rows, rounded up, to divide by them
    int planes;           // how many are in use
    int blocked, brittle; // the planes of covers that stop runs, and that a match beside them hits
    int max_good_badges;  // 0 if no badge can fall
    bool has_gap_in_a_column; // between two of its floor squares
    bool has_pieces;
    bool counts_steps; // some goal is of amulets, points or pieces
} layout;

typedef struct {
    squares swaps[2]; // the legal ones, by direction and first square
    state now;
} bit_position;

_Static_assert(sizeof(bit_position) <= M3_BIT_POSITION_BYTES, "m3_position has room for it");
_Static_assert(sizeof(layout) <= M3_BIT_LAYOUT_BYTES, "m3_match has room for it");

typedef struct {
    int first; // its upper or left square
    bool is_down;
} bit_swap;

// What every part of a move is given.
typedef struct {
    const m3_match *match;
    const layout *layout;
    state *now;
    uint64_t *types_hit; // the types of cover that were hit, or NULL if that is not wanted
} context;

// What a step has found and decided.
typedef struct {
    squares threes[2]; // by direction, the squares that begin three alike
    squares swapped;   // empty beyond depth 1
    squares marked;
    squares chosen; // for new specials, which the planes already show
    squares spent;  // suns that were swapped, and so do not fire
    squares to_gild, to_ungild, to_cover, to_hit;
} step;

INLINE squares kindless_of(const state *now) {
    return now->planes[KIND_1] & now->planes[KIND_2];
}

INLINE squares suns_of(const state *now) {
    return kindless_of(now) & now->planes[POWER_0];
}

INLINE squares pieces_of(const state *now) {
    return kindless_of(now) & ~now->planes[POWER_0];
}

INLINE squares powers_of(const state *now) {
    return now->planes[POWER_0] | now->planes[POWER_1] | now->planes[POWER_2];
}

INLINE squares badged_of(const state *now) {
    return now->planes[POWER_1] & now->planes[POWER_2];
}

INLINE squares specials_of(const state *now) {
    return powers_of(now) & ~badged_of(now);
}

INLINE squares plain_of(context c) {
    return c.layout->floor & ~(powers_of(c.now) | kindless_of(c.now) | c.now->planes[COVERED]);
}

// The squares where three planes spell a number.
INLINE squares spelling(const squares *planes, int number) {
    return (planes[0] ^ all_if(!(number & 1))) & (planes[1] ^ all_if(!(number & 2))) &
           (planes[2] ^ all_if(!(number & 4)));
}

INLINE squares of_kind(context c, int kind) {
    return c.layout->floor & spelling(&c.now->planes[KIND_0], kind);
}

INLINE int number_at(const squares *planes, int square) {
    return holds(&planes[0], square) | holds(&planes[1], square) << 1 |
           holds(&planes[2], square) << 2;
}

INLINE void set_bits(squares *planes, squares where, int number) {
    UNROLLED
    for (int i = 0; i < 3; i++) planes[i] |= where & all_if(number >> i & 1);
}

INLINE int layers_of(const state *now) {
    return count_of(now->stone) + count_of(now->thick);
}

INLINE void copy_state(const layout *fixed, state *to, const state *from) {
    to->its = from->its;
    to->stone = from->stone;
    to->thick = from->thick;
    UNROLLED
    for (int i = 0; i <= COVERED; i++) to->planes[i] = from->planes[i];
    // The loop is short, and would cost far more as a call of memcpy.
    for (int i = COVERED + 1; i < fixed->planes; i++) {
        to->planes[i] = from->planes[i] | from->planes[EMPTY];
    }
}

INLINE void put_special(state *now, squares square, m3_special special) {
    set_bits(&now->planes[POWER_0], square, (int)special);
    set_bits(&now->planes[KIND_0], square, special == M3_SUN ? 7 : 0);
}

// The list of badges is shifted as one number, as a loop over it would be hard to predict.
typedef unsigned __int128 badge_list;
_Static_assert(sizeof(badge_list) == M3_BIT_BADGES, "a byte for each badge");

INLINE void insert_badge(state *now, int rank, int badge) {
    badge_list list, place = (badge_list)1 << 8 * rank;
    memcpy(&list, now->its.badges, sizeof list);
    list = (list & (place - 1)) | (list & -place) << 8;
    memcpy(now->its.badges, &list, sizeof list);
    now->its.badges[rank] = (uint8_t)badge;
}

INLINE int remove_badge(state *now, int rank) {
    badge_list list, place = (badge_list)1 << 8 * rank;
    int badge = now->its.badges[rank];
    memcpy(&list, now->its.badges, sizeof list);
    list = (list & (place - 1)) | (list >> 8 & -place);
    memcpy(now->its.badges, &list, sizeof list);
    return badge;
}

INLINE void put_badge(context c, int square, int badge) {
    bool is_cursed = c.match->board->content->badges.items[badge].cursed;
    insert_badge(c.now, rank_in(badged_of(c.now), square), badge);
    set_bits(&c.now->planes[POWER_0], square_at(square), GOOD_BADGE + is_cursed);
}
