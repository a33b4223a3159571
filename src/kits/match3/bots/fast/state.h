// A board as planes of bits.
#pragma once

#include "kits/match3/bots/fast/bits.h"

enum { ACROSS, DOWN };

// What falls with an amulet. A plain board, which has no badges or covers and is played for its
// stone, uses only the first few.
enum {
    KIND_0, // the bits of its kind; all three are set for a sun
    KIND_1,
    KIND_2,
    SPECIAL,
    PLAIN_PLANES,
    BADGED = PLAIN_PLANES,
    UNCOVERED_PLANES,
    COVERED = UNCOVERED_PLANES,
    BLOCKED, // under a cover that takes no part in runs
    BRITTLE, // under a cover that a match beside it hits
    ALL_PLANES,
};

typedef struct {
    squares planes[ALL_PLANES];
    // The two bits of each special's m3_special less one, in the order of their squares. No fall
    // changes that order. They mean nothing for a sun.
    squares types[2];
    squares stone, thick; // one layer or more; two
    pl_random random;
    int moves_left;
    int progress;          // towards a goal that is not stone
    int depth, cover_hits; // of the latest move
    uint64_t types_hit;
} state;

typedef struct {
    uint8_t type, layers;
} cover;

// Which badges and covers they are, likewise in the order of their squares.
typedef struct {
    uint8_t badges[M3_BIT_BADGES];
    int cursed; // among them
    cover covers[SQUARE_COUNT];
} lists;

// What no move changes.
typedef struct {
    squares floor;
    squares lines[2];   // by direction, the squares that begin three of floor
    squares floor_tops; // as many squares at the top of each column as it has floor
    bool is_solid;      // no column has a gap between two floor squares
    bool is_rich;       // not plain
    bool has_badges;    // may get new ones
    uint64_t spreading; // types of cover
} layout;

typedef struct {
    state now;
    layout layout;
    squares down_swaps, across_swaps; // the legal ones, by their first square
    lists lists;
} bit_position;

_Static_assert(sizeof(bit_position) <= M3_BIT_POSITION_BYTES, "m3_position has room for it");

// What every part of a move is given. `is_rich` is a constant wherever speed matters, so that the
// compiler drops all that plain boards lack.
typedef struct {
    const m3_match *match;
    const layout *layout;
    state *now;
    lists *lists;
    bool is_rich;
} context;

// What a step has found and decided.
typedef struct {
    squares threes[2]; // by direction, the squares that begin three alike
    squares swapped;   // empty beyond depth 1
    squares marked;
    squares chosen; // for new specials, which the planes already show
    squares to_gild, to_ungild, to_cover, to_hit;
} step;

INLINE squares suns_of(const state *now) {
    return now->planes[KIND_0] & now->planes[KIND_1] & now->planes[KIND_2];
}

INLINE squares of_kind(const state *now, squares floor, int kind) {
    return floor & (now->planes[KIND_0] ^ all_if(!(kind & 1))) &
           (now->planes[KIND_1] ^ all_if(!(kind & 2))) &
           (now->planes[KIND_2] ^ all_if(!(kind & 4)));
}

INLINE int bits_at(const state *now, int first_plane, int count, int square) {
    int number = 0;
    for (int i = 0; i < count; i++)
        number |= (int)(now->planes[first_plane + i] >> square & 1) << i;
    return number;
}

INLINE squares powers_of(context c) {
    return c.now->planes[SPECIAL] | (c.is_rich ? c.now->planes[BADGED] : 0);
}

INLINE squares covered_of(context c) {
    return c.is_rich ? c.now->planes[COVERED] : 0;
}

INLINE int layers_of(const state *now) {
    return count_of(now->stone) + count_of(now->thick);
}

INLINE void copy_lists(lists *to, const bit_position *from) {
    memcpy(to, &from->lists, offsetof(lists, covers));
    if (from->now.planes[COVERED]) memcpy(to->covers, from->lists.covers, sizeof to->covers);
}

INLINE void put_special(state *now, squares square, m3_special special) {
    squares later = EVERYWHERE << rank_in(now->planes[SPECIAL], square);
    for (int i = 0; i < 2; i++) {
        now->types[i] += (now->types[i] & later) + (-later & all_if((special - 1) >> i & 1));
    }
    now->planes[SPECIAL] |= square;
    for (int i = KIND_0; i <= KIND_2; i++) now->planes[i] |= square & all_if(special == M3_SUN);
}

// Gives what it was, unless it was a sun.
INLINE m3_special take_special(state *now, squares square) {
    int rank = rank_in(now->planes[SPECIAL], square), special = M3_ROW_BAND;
    squares later = EVERYWHERE << rank;
    for (int i = 0; i < 2; i++) {
        special += (int)(now->types[i] >> rank & 1) << i;
        now->types[i] = (now->types[i] & ~later) | (now->types[i] >> 1 & later);
    }
    now->planes[SPECIAL] &= ~square;
    return (m3_special)special;
}

static void put_badge(context c, squares square, int badge) {
    squares *badged = &c.now->planes[BADGED];
    uint8_t *badges = c.lists->badges;
    int rank = rank_in(*badged, square);
    for (int i = count_of(*badged); i > rank; i--) badges[i] = badges[i - 1];
    badges[rank] = (uint8_t)badge;
    c.lists->cursed += c.match->board->content->badges.items[badge].cursed;
    *badged |= square;
}

static int take_badge(context c, squares square) {
    squares *badged = &c.now->planes[BADGED];
    uint8_t *badges = c.lists->badges;
    int rank = rank_in(*badged, square), badge = badges[rank];
    *badged &= ~square;
    for (int i = rank; i < count_of(*badged); i++) badges[i] = badges[i + 1];
    c.lists->cursed -= c.match->board->content->badges.items[badge].cursed;
    return badge;
}

static void put_cover(context c, squares square, int type, int layers) {
    const m3_cover *its = &c.match->board->content->covers.items[type];
    squares *planes = c.now->planes;
    cover *place = &c.lists->covers[rank_in(planes[COVERED], square)];
    memmove(place + 1, place, (size_t)count_of(planes[COVERED] & ~(square - 1)) * sizeof *place);
    *place = (cover){(uint8_t)type, (uint8_t)layers};
    planes[COVERED] |= square;
    planes[BLOCKED] |= square & all_if(!its->matches);
    planes[BRITTLE] |= square & all_if(its->broken_by == M3_BROKEN_BESIDE);
}

// Takes a layer from each of `hit`, and all from each of `shed`.
static void wear_covers(context c, squares hit, squares shed) {
    squares *planes = c.now->planes, freed = 0;
    cover *from = c.lists->covers, *to = from;
    for (squares rest = planes[COVERED]; rest; rest &= rest - 1) {
        squares square = lowest_bit(rest);
        bool is_hit = hit & square;
        cover worn = {from->type, (uint8_t)(from->layers - is_hit)};
        bool is_gone = !worn.layers | !!(shed & square);
        c.now->types_hit |= (uint64_t)is_hit << worn.type;
        freed |= square & all_if(is_gone);
        *to = worn;
        to += !is_gone;
        from++;
    }
    c.now->cover_hits += count_of(hit);
    for (int plane = COVERED; plane < ALL_PLANES; plane++) planes[plane] &= ~freed;
}
