// Between a general board and its planes.
#pragma once

#include "kits/match3/tuned/state.h"

INLINE int bit_of_square(const m3_board *board, int square) {
    return m3_column(board, square) * HEIGHT + m3_row(board, square);
}

INLINE int16_t square_of_bit(const m3_board *board, int bit) {
    return (int16_t)m3_square(board, bit % HEIGHT, bit / HEIGHT);
}

static void read_marks(context c, const m3_amulet *amulet, squares square) {
    if (amulet->badge >= 0) put_badge(c, square, amulet->badge);
    if (amulet->cover >= 0) put_cover(c, square, amulet->cover, amulet->layers);
    if (!amulet->special) return;
    c.now->planes[SPECIAL] |= square;
    for (int i = 0; i < 2; i++) {
        c.now->planes[TYPE_0 + i] |= square & all_if((amulet->special - 1) >> i & 1);
    }
}

static void read_board(const m3_match *match, bit_position *position) {
    const m3_board *board = match->board;
    const m3_content *content = board->content;
    state *now = &position->now;
    layout *fixed = &position->layout;
    *now = (state){.random = board->random, .moves_left = board->moves_left};
    *fixed = (layout){.has_badges = board->badge_chance > 0 && content->badges.count > 0};
    position->lists.cursed = 0;
    squares floor = 0, stone = 0, thick = 0, kinds[3] = {0};
    for (int column = 0, square = 0; column < board->columns; column++) {
        for (int row = 0; row < board->rows; row++, square++) {
            const m3_amulet *amulet = &board->amulets[square];
            squares bit = ONE << (column * HEIGHT + row);
            floor |= bit & all_if(board->stone[square] >= 0);
            stone |= bit & all_if(board->stone[square] >= 1);
            thick |= bit & all_if(board->stone[square] >= 2);
            for (int i = 0; i < 3; i++) kinds[i] |= bit & all_if((uint8_t)amulet->kind >> i & 1);
            if (!RARELY(amulet->special || amulet->badge >= 0 || amulet->cover >= 0)) continue;
            read_marks((context){match, fixed, now, &position->lists, true}, amulet, bit);
        }
        fixed->floor_tops |= ((ONE << count_of(floor >> column * HEIGHT)) - 1) << column * HEIGHT;
    }
    fixed->floor = floor;
    now->stone = stone;
    now->thick = thick;
    for (int i = 0; i < 3; i++) now->planes[KIND_0 + i] = kinds[i] & floor;
    for (int i = 0; i < content->covers.count; i++) {
        fixed->spreading |= (uint64_t)content->covers.items[i].spreads << i;
    }
    fixed->is_rich = fixed->has_badges || now->planes[BADGED] || now->planes[COVERED] ||
                     board->goal != M3_GOAL_GILD;
    if (board->goal == M3_GOAL_SCORE) now->progress = board->total.score;
    if (board->goal == M3_GOAL_COLLECT)
        now->progress = board->total.removed_of_kind[board->goal_kind];
}

// Of the board's totals, only the one that its goal counts is kept up.
static void write_board(const bit_position *position, m3_board *board) {
    const state *now = &position->now;
    const uint8_t *badge = position->lists.badges;
    const cover *covers = position->lists.covers;
    for (squares rest = position->layout.floor; rest; rest &= rest - 1) {
        int bit = first_of(rest), square = square_of_bit(board, bit);
        m3_amulet *amulet = &board->amulets[square];
        board->stone[square] = (int8_t)((now->stone >> bit & 1) + (now->thick >> bit & 1));
        *amulet = (m3_amulet){(int8_t)bits_at(now, KIND_0, 3, bit), .cover = -1, .badge = -1,
                              .serial = amulet->serial};
        if (bits_at(now, SPECIAL, 1, bit)) amulet->special = 1 + bits_at(now, TYPE_0, 2, bit);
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
    if (board->goal == M3_GOAL_SCORE) board->total.score = now->progress;
    if (board->goal == M3_GOAL_COLLECT)
        board->total.removed_of_kind[board->goal_kind] = now->progress;
}
