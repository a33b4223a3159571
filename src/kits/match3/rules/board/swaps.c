// Which swaps are legal.
#include "kits/match3/rules/board/rules.h"

// How many of the next two squares in one direction count as `kind`, without a break.
static int reach(const m3_board *board, int row, int column, int down, int across, int kind) {
    for (int count = 0; count < 2; count++) {
        row += down;
        column += across;
        if (row < 0 || row >= board->rows || column < 0 || column >= board->columns) return count;
        if (m3_run_kind(board, m3_square(board, row, column)) != kind) return count;
    }
    return 2;
}

// Whether `kind`, moved onto a square by one step `down` or `across`, lies in a run there.
static bool arrives_in_run(const m3_board *board, int row, int column, int down, int across,
                           int kind) {
    if (kind == M3_NO_KIND) return false;
    return reach(board, row, column, down, across, kind) == 2 ||
           reach(board, row, column, across, down, kind) +
                   reach(board, row, column, -across, -down, kind) >=
               2;
}

static bool is_in_run(const m3_board *board, int row, int column) {
    int kind = m3_run_kind(board, m3_square(board, row, column));
    if (kind == M3_NO_KIND) return false;
    return reach(board, row, column, 0, -1, kind) + reach(board, row, column, 0, 1, kind) >= 2 ||
           reach(board, row, column, -1, 0, kind) + reach(board, row, column, 1, 0, kind) >= 2;
}

bool m3_is_in_run(const m3_board *board, int square) {
    return is_in_run(board, m3_row(board, square), m3_column(board, square));
}

bool m3_has_run(const m3_board *board) {
    for (int column = 0; column < board->columns; column++) {
        for (int row = 0; row < board->rows; row++) {
            if (is_in_run(board, row, column)) return true;
        }
    }
    return false;
}

// The swap of a square with the one below it, or with the one to its right.
static m3_swap_verdict judge(const m3_board *board, int row, int column, bool across) {
    int down = !across, other_row = row + down, other_column = column + across;
    if (!m3_is_floor(board, row, column) || !m3_is_floor(board, other_row, other_column)) {
        return M3_SWAP_APART;
    }
    const m3_amulet *one = &board->amulets[m3_square(board, row, column)];
    const m3_amulet *other = &board->amulets[m3_square(board, other_row, other_column)];
    if (one->cover >= 0 || other->cover >= 0) return M3_SWAP_COVERED;
    if (one->special == M3_SUN || other->special == M3_SUN || (one->special && other->special)) {
        return one->is_piece || other->is_piece ? M3_SWAP_NO_RUN : M3_SWAP_LEGAL;
    }
    bool in_run = one->kind == other->kind
                      ? is_in_run(board, row, column) || is_in_run(board, other_row, other_column)
                      : arrives_in_run(board, other_row, other_column, down, across, one->kind) ||
                            arrives_in_run(board, row, column, -down, -across, other->kind);
    return in_run ? M3_SWAP_LEGAL : M3_SWAP_NO_RUN;
}

m3_swap_verdict m3_judge_swap(const m3_board *board, m3_swap swap) {
    int first = PL_MIN(swap.from, swap.to), last = PL_MAX(swap.from, swap.to);
    if (first < 0 || last >= m3_squares(board)) return M3_SWAP_APART;
    if (last - first != 1 && last - first != board->rows) return M3_SWAP_APART;
    return judge(board, m3_row(board, first), m3_column(board, first), last - first == board->rows);
}

// The upright swaps come first, then the level ones, each by its first square.
static int list_swaps(const m3_board *board, m3_swap *swaps, int most) {
    int count = 0;
    for (int across = 0; across < 2; across++) {
        for (int column = 0; column < board->columns; column++) {
            for (int row = 0; row < board->rows; row++) {
                if (judge(board, row, column, across) != M3_SWAP_LEGAL) continue;
                int square = m3_square(board, row, column);
                swaps[count++] =
                    (m3_swap){(int16_t)square, (int16_t)(square + (across ? board->rows : 1))};
                if (count == most) return count;
            }
        }
    }
    return count;
}

int m3_list_swaps(const m3_board *board, m3_swap swaps[M3_MAX_SWAPS]) {
    return list_swaps(board, swaps, M3_MAX_SWAPS);
}

// Three alike among four squares in a line: nearly every board has that, and it is quick to see.
static bool has_swap_within_a_line(const m3_board *board, int down, int across) {
    ptrdiff_t next = down + across * board->rows;
    for (int column = 0; column + 3 * across < board->columns; column++) {
        const m3_amulet *first = &board->amulets[m3_square(board, 0, column)];
        for (int row = 0; row + 3 * down < board->rows; row++, first++) {
            const m3_amulet *second = first + next, *third = second + next, *last = third + next;
            int8_t kind = first->kind;
            if (!((kind == last->kind) & ((kind == second->kind) | (kind == third->kind))))
                continue;
            bool loose = (first->cover & second->cover & third->cover & last->cover) < 0;
            if (loose && (kind | second->kind | third->kind) >= 0) return true;
        }
    }
    return false;
}

bool m3_has_swap(const m3_board *board) {
    m3_swap swap;
    return has_swap_within_a_line(board, 1, 0) || has_swap_within_a_line(board, 0, 1) ||
           list_swaps(board, &swap, 1) > 0;
}
