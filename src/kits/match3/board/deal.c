// The deal, and shuffles: both leave a board with no run and some legal swap.
#include "kits/match3/board/rules.h"

// As a bit, the kind that would make three with the two squares `stride` apart before `square`.
static unsigned third_of_three(const m3_board *board, int square, int stride) {
    int near = board->amulets[square - stride].kind, far = board->amulets[square - 2 * stride].kind;
    return (unsigned)(near == far) << (near + 1) >> 1;
}

static int8_t draw_kind(m3_board *board, int row, int column) {
    int square = m3_square(board, row, column);
    unsigned left = column >= 2 ? third_of_three(board, square, board->rows) : 0;
    unsigned above = row >= 2 ? third_of_three(board, square, 1) : 0;
    unsigned both = left | above, lower = both & -both, higher = both ^ lower;
    int kind = pl_random_below(&board->random, board->kinds.count - !!lower - !!higher);
    kind += lower - 1 < 1U << kind;
    kind += higher - 1 < 1U << kind;
    return (int8_t)kind;
}

// Gives new kinds to every amulet, or to the uncovered ones. Suns stay suns.
static void deal_kinds(m3_board *board, bool covered_too) {
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            int square = m3_square(board, row, column);
            m3_amulet *amulet = &board->amulets[square];
            if (board->stone[square] == M3_GAP || amulet->special == M3_SUN) continue;
            if (!covered_too && amulet->cover >= 0) continue;
            amulet->kind = draw_kind(board, row, column);
            if (!amulet->serial) amulet->serial = ++board->last_serial;
        }
    }
}

void m3_deal(m3_board *board) {
    for (int tries = 0; tries < M3_MOST_TRIES; tries++) {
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
        if (board->stone[square] == M3_GAP || board->amulets[square].cover >= 0) continue;
        loose.items[loose.count++] = (int16_t)square;
    }
    for (int tries = 0; tries < M3_MOST_TRIES; tries++) {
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
    for (int tries = 0; !playable && tries < M3_MOST_TRIES; tries++) {
        deal_kinds(board, false);
        playable = is_playable(board);
    }
    board->stuck = !playable;
    m3_end_phase(trace, M3_PHASE_SHUFFLE, board);
}

void m3_unstick(m3_board *board, int depth, m3_trace *trace) {
    if (m3_is_won(board)) return;
    board->stuck = false;
    if (depth >= M3_MOST_DEPTH || !m3_has_swap(board)) m3_shuffle(board, trace);
}
