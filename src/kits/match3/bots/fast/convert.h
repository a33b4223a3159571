// Between a general board and its planes.
#pragma once

#include "kits/match3/bots/fast/state.h"

INLINE int bit_of_square(const m3_board *board, int square) {
    return m3_column(board, square) * HEIGHT + m3_row(board, square);
}

INLINE int16_t square_of_bit(const m3_board *board, int bit) {
    return (int16_t)m3_square(board, bit % HEIGHT, bit / HEIGHT);
}

static void read_marks(context c, const m3_amulet *amulet, squares square) {
    if (amulet->badge >= 0) put_badge(c, square, amulet->badge);
    if (amulet->cover >= 0) put_cover(c, square, amulet->cover, amulet->layers);
    if (amulet->special) put_special(c.now, square, (m3_special)amulet->special);
}

// The lowest bits of eight bytes, as one byte.
INLINE squares gathered(uint64_t bytes) {
    return (bytes & 0x0101010101010101U) * 0x0102040810204080U >> 56;
}

INLINE void read_column(context c, layout *fixed, int column) {
    enum { HAS_STONE = 3, IS_THICK, IS_FLOOR };
    const m3_board *board = c.match->board;
    for (int top = 0; top < board->rows; top += 8) {
        int first = m3_square(board, top, column), bit = column * HEIGHT + top;
        uint64_t bytes = 0; // one for each square: its kind, then the three flags
        for (int i = PL_MIN(board->rows - top, 8) - 1; i >= 0; i--) {
            static const uint8_t flags[] = {0, 1 << IS_FLOOR, 5 << HAS_STONE, 7 << HAS_STONE};
            const m3_amulet *amulet = &board->amulets[first + i];
            bytes = bytes << 8 | flags[board->stone[first + i] + 1] | (amulet->kind & 7);
            if (RARELY(amulet->special || (amulet->badge & amulet->cover) >= 0)) {
                read_marks(c, amulet, ONE << (bit + i));
            }
        }
        squares floor = gathered(bytes >> IS_FLOOR);
        fixed->floor |= floor << bit;
        c.now->stone |= gathered(bytes >> HAS_STONE) << bit;
        c.now->thick |= gathered(bytes >> IS_THICK) << bit;
        for (int i = 0; i < 3; i++)
            c.now->planes[KIND_0 + i] |= (gathered(bytes >> i) & floor) << bit;
    }
    fixed->floor_tops |= ((ONE << count_of(fixed->floor >> column * HEIGHT)) - 1)
                         << column * HEIGHT;
}

static void read_board(const m3_match *match, bit_position *position) {
    const m3_board *board = match->board;
    const m3_content *content = board->content;
    state *now = &position->now;
    layout *fixed = &position->layout;
    *now = (state){.random = board->random, .moves_left = board->moves_left};
    *fixed = (layout){.has_badges = board->badge_chance > 0 && content->badges.count > 0};
    position->lists.cursed = 0;
    context c = {match, fixed, now, &position->lists, true};
    for (int column = 0; column < board->columns; column++) read_column(c, fixed, column);
    squares floor = fixed->floor, tops = floor & ~moved_down(floor);
    fixed->is_solid = !(tops & ((tops | BOTTOM_ROW) - TOP_ROW));
    fixed->lines[ACROSS] = floor & floor >> HEIGHT & floor >> 2 * HEIGHT;
    fixed->lines[DOWN] = floor & moved_up(floor & moved_up(floor));
    for (int i = 0; i < content->covers.count; i++) {
        fixed->spreading |= (uint64_t)content->covers.items[i].spreads << i;
    }
    fixed->is_rich = fixed->has_badges || now->planes[BADGED] || now->planes[COVERED] ||
                     board->goals[0].type != M3_GOAL_GILD;
    if (board->goals[0].type == M3_GOAL_SCORE) now->progress = board->total.score;
    if (board->goals[0].type == M3_GOAL_COLLECT)
        now->progress = board->total.removed_of_kind[board->goals[0].subject];
}

// Of the board's totals, only the one that its goal counts is kept up.
static void write_board(const bit_position *position, m3_board *board) {
    const state *now = &position->now;
    const uint8_t *badge = position->lists.badges;
    state specials = *now;
    const cover *covers = position->lists.covers;
    for (squares rest = position->layout.floor; rest; rest &= rest - 1) {
        int bit = first_of(rest), square = square_of_bit(board, bit);
        m3_amulet *amulet = &board->amulets[square];
        board->stone[square] = (int8_t)((now->stone >> bit & 1) + (now->thick >> bit & 1));
        *amulet = (m3_amulet){(int8_t)bits_at(now, KIND_0, 3, bit), .cover = -1, .badge = -1,
                              .serial = amulet->serial};
        if (bits_at(now, SPECIAL, 1, bit)) amulet->special = take_special(&specials, ONE << bit);
        if (suns_of(now) >> bit & 1) {
            amulet->kind = M3_NO_KIND;
            amulet->special = M3_SUN;
        }
        if (bits_at(now, BADGED, 1, bit)) amulet->badge = *badge++;
        if (!bits_at(now, COVERED, 1, bit)) continue;
        amulet->cover = covers->type;
        amulet->layers = covers++->layers;
    }
    board->random = now->random;
    board->moves_left = now->moves_left;
    if (board->goals[0].type == M3_GOAL_SCORE) board->total.score = now->progress;
    if (board->goals[0].type == M3_GOAL_COLLECT)
        board->total.removed_of_kind[board->goals[0].subject] = now->progress;
}
