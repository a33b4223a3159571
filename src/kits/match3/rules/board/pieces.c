// The pieces of a drop goal: they come in at the top, and leave at the bottom.
#include "kits/match3/rules/board/rules.h"

static int height_of(const m3_board *board, int column) {
    int height = 0;
    for (int row = 0; row < board->rows; row++) height += m3_is_floor(board, row, column);
    return height;
}

// Whether runs can pass under a piece from either side, once it is on the last square but one.
static bool has_open_exit(const m3_board *board, int column) {
    int row = board->rows - 1;
    while (!m3_is_floor(board, row, column)) row--;
    return m3_is_floor(board, row, column - 1) && m3_is_floor(board, row, column + 1);
}

// A piece in a short column would be dropped by luck, and one in a corner hardly ever.
void m3_list_entries(const m3_board *board, m3_square_list *entries) {
    int heights[M3_MAX_COLUMNS], tallest = 0;
    for (int column = 0; column < board->columns; column++) {
        heights[column] = height_of(board, column);
        tallest = PL_MAX(tallest, heights[column]);
    }
    entries->count = 0;
    for (int is_choosy = 1; is_choosy >= 0 && entries->count < M3_PIECES_AT_ONCE; is_choosy--) {
        entries->count = 0;
        for (int column = 0; column < board->columns; column++) {
            if (heights[column] < 2 || 3 * heights[column] < 2 * tallest) continue;
            if (is_choosy && !has_open_exit(board, column)) continue;
            int square = m3_square(board, 0, column);
            while (board->stone[square] == M3_GAP) square++;
            entries->items[entries->count++] = (int16_t)square;
        }
    }
}

bool m3_is_exit(const m3_board *board, int square) {
    for (int below = square + 1; below % board->rows; below++) {
        if (board->stone[below] != M3_GAP) return false;
    }
    return board->stone[square] != M3_GAP;
}

bool m3_is_piece_due(const m3_board *board) {
    const m3_board_goal *goal = m3_find_goal(board, M3_GOAL_DROP);
    if (!goal) return false;
    int pieces = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        pieces += board->amulets[square].is_piece;
    }
    return pieces < PL_MIN(M3_PIECES_AT_ONCE, goal->amount - board->total.dropped);
}

static m3_amulet *make_piece(m3_board *board, m3_square_list *places) {
    m3_amulet *amulet = &board->amulets[m3_take_at_random(places, &board->random)];
    amulet->kind = M3_NO_KIND;
    amulet->is_piece = true;
    return amulet;
}

void m3_deal_pieces(m3_board *board) {
    if (!m3_is_piece_due(board)) return;
    m3_square_list entries, places = {0};
    m3_list_entries(board, &entries);
    for (int i = 0; i < entries.count; i++) {
        if (board->amulets[entries.items[i]].cover >= 0) continue;
        places.items[places.count++] = entries.items[i];
    }
    while (places.count > 0 && m3_is_piece_due(board)) {
        make_piece(board, &places)->serial = ++board->last_serial;
    }
}

bool m3_bring_piece(m3_board *board, const m3_square_list *arrivals) {
    m3_square_list entries, places = {0};
    m3_list_entries(board, &entries);
    for (int i = 0; i < entries.count; i++) {
        int16_t square = entries.items[i];
        for (int j = 0; j < arrivals->count && board->amulets[square].badge < 0; j++) {
            if (arrivals->items[j] == square) places.items[places.count++] = square;
        }
    }
    return places.count > 0 && make_piece(board, &places);
}

bool m3_has_piece_at_exit(const m3_board *board) {
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->amulets[square].is_piece && m3_is_exit(board, square)) return true;
    }
    return false;
}

// A blast passes over a piece, and leaves the stone under it.
void m3_drop_pieces(m3_step *step) {
    m3_board *board = step->board;
    for (int square = 0; square < m3_squares(board); square++) {
        if (!board->amulets[square].is_piece) continue;
        step->flags[square] &= (uint8_t)~M3_MARKED;
        if (!m3_is_exit(board, square)) continue;
        m3_note(step->move->trace, M3_DROPPED, square, board->amulets[square], 0);
        board->amulets[square] = M3_NO_AMULET;
        step->move->tally.dropped++;
    }
}
