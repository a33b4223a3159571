// Between a general board and its planes.
#pragma once

#include "kits/match3/bots/fast/covers.h"

INLINE int bit_of_square(context c, int square) {
    int column = (int)((unsigned)square * c.layout->per_row >> 16);
    return square + column * (HEIGHT - c.match->board->rows);
}

INLINE int16_t square_of_bit(const m3_board *board, int bit) {
    return (int16_t)m3_square(board, bit & (HEIGHT - 1), (int)((unsigned)bit / HEIGHT));
}

// The lowest bits of eight bytes, as one byte.
INLINE uint64_t gathered(uint64_t bytes) {
    return (bytes & 0x0101010101010101U) * 0x0102040810204080U >> 56;
}

// Reads the floor, the stone and the kinds. Adds the amulets that are more than that to `marked`.
INLINE void read_column(context c, layout *fixed, int column, squares *marked) {
    enum { HAS_STONE = 3, IS_THICK, IS_FLOOR, IS_MARKED };
    const m3_board *board = c.match->board;
    int at = column / COLUMNS_PER_WORD, shift = column % COLUMNS_PER_WORD * HEIGHT;
    for (int top = 0; top < board->rows; top += 8) {
        int first = m3_square(board, top, column), bit = shift + top;
        uint64_t bytes = 0; // one for each square: its kind, then the flags
        for (int i = PL_MIN(board->rows - top, 8) - 1; i >= 0; i--) {
            static const uint8_t flags[] = {0, 1 << IS_FLOOR, 5 << HAS_STONE, 7 << HAS_STONE};
            const m3_amulet *amulet = &board->amulets[first + i];
            bool is_marked = (amulet->special != 0) | ((amulet->badge & amulet->cover) >= 0);
            bytes = bytes << 8 | flags[board->stone[first + i] + 1] | (amulet->kind & 7) |
                    (unsigned)is_marked << IS_MARKED;
        }
        uint64_t floor = gathered(bytes >> IS_FLOOR);
        WORD_OF(fixed->floor, at) |= floor << bit;
        WORD_OF(c.now->stone, at) |= gathered(bytes >> HAS_STONE) << bit;
        WORD_OF(c.now->thick, at) |= gathered(bytes >> IS_THICK) << bit;
        WORD_OF(*marked, at) |= gathered(bytes >> IS_MARKED) << bit;
        for (int i = 0; i < 3; i++) {
            WORD_OF(c.now->planes[KIND_0 + i], at) |= (gathered(bytes >> i) & floor) << bit;
        }
    }
    uint64_t floor = WORD_OF(fixed->floor, at) >> shift,
             solid = floor & ~(floor + (floor & -floor));
    WORD_OF(fixed->floor_tops, at) |= ((ONE << count_in(floor)) - 1) << shift;
    WORD_OF(fixed->solid_threes, at) |= (solid & solid >> 2) << shift;
    fixed->has_gap_in_a_column |= solid != floor;
    if (floor) WORD_OF(fixed->exits, at) |= ONE << (63 - __builtin_clzll(floor) + shift);
}

static void read_marks(context c, layout *fixed, const squares *marked) {
    const m3_board *board = c.match->board;
    uint16_t bits[SQUARE_COUNT];
    int count = list_squares(*marked, bits);
    uint64_t types = 0;
    bool has_badges = fixed->max_good_badges > 0;
    for (int i = 0; i < count; i++) {
        const m3_amulet *amulet = &board->amulets[square_of_bit(board, bits[i])];
        if (amulet->cover >= 0) types |= ONE << amulet->cover;
        has_badges |= amulet->badge >= 0;
    }
    m3_plan_cover_planes(&fixed->covers, board->content, types, has_badges);
    fixed->planes = COVERED + fixed->covers.traits + fixed->covers.layer_bits;
    fixed->blocked = COVERED + fixed->covers.blocked;
    fixed->brittle = COVERED + fixed->covers.brittle;
    for (int i = 0; i < count; i++) {
        const m3_amulet *amulet = &board->amulets[square_of_bit(board, bits[i])];
        if (amulet->badge >= 0) put_badge(c, bits[i], amulet->badge);
        if (amulet->special) put_special(c.now, square_at(bits[i]), (m3_special)amulet->special);
        if (amulet->cover < 0) continue;
        describe_covers(c, square_at(bits[i]), amulet->cover, amulet->layers);
        c.now->planes[COVERED] |= square_at(bits[i]);
    }
}

// The one of the board's totals that a goal counts, or NULL.
static int *total_for(m3_board *board, int goal) {
    switch (board->goals[goal].type) {
    case M3_GOAL_COLLECT: return &board->total.removed_of_kind[board->goals[goal].subject];
    case M3_GOAL_SCORE: return &board->total.score;
    case M3_GOAL_DROP: return &board->total.dropped;
    default: return NULL;
    }
}

static void read_goals(context c, layout *fixed) {
    m3_board *board = c.match->board;
    for (int i = 0; i < board->goal_count; i++) {
        const int *total = total_for(board, i);
        c.now->its.done[i] = total ? *total : 0;
        fixed->counts_steps |= total != NULL;
    }
    fixed->has_pieces = m3_find_goal(board, M3_GOAL_DROP);
    if (!fixed->has_pieces) return;
    m3_square_list entries;
    m3_list_entries(board, &entries);
    for (int i = 0; i < entries.count; i++) {
        fixed->entries |= square_at(bit_of_square(c, entries.items[i]));
    }
}

static void read_board(const m3_match *match, layout *fixed, state *now) {
    const m3_board *board = match->board;
    const m3_content *content = board->content;
    *now = (state){.its = {.random = board->random, .moves_left = board->moves_left}};
    *fixed = (layout){.per_row = UINT16_MAX / (unsigned)board->rows + 1};
    if (board->badge_chance > 0 && content->badges.count > 0) {
        fixed->max_good_badges = content->settings.badges.most_good_badges_at_once;
    }
    context c = {match, fixed, now};
    squares marked = NOWHERE;
    for (int column = 0; column < board->columns; column++) read_column(c, fixed, column, &marked);
    squares floor = fixed->floor;
    fixed->lines[ACROSS] = floor & moved_left(floor & moved_left(floor));
    fixed->lines[DOWN] = floor & moved_up(floor & moved_up(floor));
    read_marks(c, fixed, &marked);
    read_goals(c, fixed);
}

// Of the board's totals, only those that its goals count are kept up.
static void write_board(context c, m3_board *board) {
    const state *now = c.now;
    const uint8_t *badge = now->its.badges;
    uint16_t bits[SQUARE_COUNT];
    for (int i = 0, count = list_squares(c.layout->floor, bits); i < count; i++) {
        int bit = bits[i], square = square_of_bit(board, bit);
        int kind = number_at(&now->planes[KIND_0], bit),
            power = number_at(&now->planes[POWER_0], bit);
        board->stone[square] = (int8_t)(holds(&now->stone, bit) + holds(&now->thick, bit));
        board->amulets[square] = (m3_amulet){
            .kind = (int8_t)(kind < M3_MAX_KINDS ? kind : M3_NO_KIND),
            .special = (uint8_t)(power < GOOD_BADGE ? power : M3_NO_SPECIAL),
            .is_piece = kind >= M3_MAX_KINDS && power != M3_SUN,
            .cover = -1,
            .badge = (int16_t)(power < GOOD_BADGE ? -1 : *badge++),
            .serial = board->amulets[square].serial,
        };
    }
    for (uint64_t rest = c.layout->covers.types[0]; rest; rest &= rest - 1) {
        for (int i = 0, count = list_squares(covered_by(c, first_in(rest)), bits); i < count; i++) {
            m3_amulet *amulet = &board->amulets[square_of_bit(board, bits[i])];
            amulet->cover = (int16_t)first_in(rest);
            amulet->layers = (uint8_t)cover_layers_in(c, square_at(bits[i]));
        }
    }
    board->random = now->its.random;
    board->moves_left = now->its.moves_left;
    for (int i = 0; i < board->goal_count; i++) {
        if (total_for(board, i)) *total_for(board, i) = now->its.done[i];
    }
}
