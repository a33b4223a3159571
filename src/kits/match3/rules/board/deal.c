// The deal, and shuffles: both leave a board with no run and some legal swap.
#include "kits/match3/rules/board/rules.h"

// The kind that would make three with two amulets, or M3_NO_KIND.
static int third_of(int near, int far) {
    return near == far ? near : M3_NO_KIND;
}

// Gives new kinds to every amulet, or to the uncovered ones; suns and pieces stay. A kind depends
// only on those above it and to its left, so going by columns gives the same odds as reading order.
static void deal_kinds(m3_board *board, bool covered_too) {
    pl_random random = board->random;
    uint32_t serial = board->last_serial;
    ptrdiff_t rows = board->rows;
    int kinds = board->kinds.count;
    for (int column = 0; column < board->columns; column++) {
        m3_amulet *amulet = &board->amulets[column * rows];
        const int8_t *stone = &board->stone[column * rows];
        int above = M3_NO_KIND, not_down = M3_NO_KIND;
        for (int row = 0; row < rows; row++, amulet++) {
            int kind = (int)amulet->kind;
            if (stone[row] != M3_GAP && amulet->special != M3_SUN && !amulet->is_piece &&
                (covered_too || amulet->cover < 0)) {
                int not_across =
                    column < 2 ? M3_NO_KIND : third_of(amulet[-rows].kind, amulet[-2 * rows].kind);
                do kind = pl_random_below(&random, kinds);
                while (kind == not_across || kind == not_down);
                amulet->kind = (int8_t)kind;
                if (!amulet->serial) amulet->serial = ++serial;
            }
            not_down = third_of(kind, above);
            above = kind;
        }
    }
    board->random = random;
    board->last_serial = serial;
}

void m3_deal(m3_board *board) {
    for (int tries = 0; tries < M3_MAX_TRIES; tries++) {
        deal_kinds(board, true);
        if (m3_has_swap(board)) return;
    }
    m3_shuffle(board, NULL);
}

static bool is_playable(const m3_board *board) {
    return !m3_has_run(board) && m3_has_swap(board);
}

static bool permute(m3_board *board) {
    m3_square_list loose = {0};
    for (int square = 0; square < m3_squares(board); square++) {
        const m3_amulet *amulet = &board->amulets[square];
        if (board->stone[square] == M3_GAP || amulet->cover >= 0 || amulet->is_piece) continue;
        loose.items[loose.count++] = (int16_t)square;
    }
    for (int tries = 0; tries < M3_MAX_TRIES; tries++) {
        for (int i = loose.count - 1; i > 0; i--) {
            m3_amulet *one = &board->amulets[loose.items[i]];
            m3_amulet *other = &board->amulets[loose.items[pl_random_below(&board->random, i + 1)]];
            m3_amulet held = *one;
            *one = *other;
            *other = held;
        }
        if (is_playable(board)) return true;
    }
    return false;
}

void m3_shuffle(m3_board *board, m3_trace *trace) {
    bool playable = permute(board);
    for (int tries = 0; !playable && tries < M3_MAX_TRIES; tries++) {
        deal_kinds(board, false);
        playable = is_playable(board);
    }
    board->stuck = !playable;
    m3_end_phase(trace, M3_PHASE_SHUFFLE, board);
}

void m3_unstick(m3_board *board, int depth, m3_trace *trace) {
    if (m3_is_won(board)) return;
    board->stuck = false;
    if (depth >= M3_MAX_DEPTH || !m3_has_swap(board)) m3_shuffle(board, trace);
}
