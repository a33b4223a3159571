// A move from end to end: the swap, its steps and falls, and what follows them.
#include "kits/match3/rules/board/rules.h"

void m3_move_begin(m3_move *move, m3_board *board, m3_trace *trace) {
    move->board = board;
    move->trace = trace;
    move->has_pieces = m3_find_goal(board, M3_GOAL_DROP);
    move->brings_piece = false;
    move->tally = (m3_tally){0};
    move->covers_hit.count = 0;
}

void m3_cascade(m3_step *first) {
    m3_step *step = first;
    m3_move *move = step->move;
    do {
        m3_fire(step);
        m3_resolve(step);
        m3_fall(move);
        m3_step_begin(step, move);
    } while (move->tally.depth < M3_MAX_DEPTH &&
             (m3_mark_runs(step, NULL) || (move->has_pieces && m3_has_piece_at_exit(move->board))));
}

// Two suns take the whole board, and count as one firing.
static void mark_for_sun(m3_step *step, int sun, int other) {
    const m3_board *board = step->board;
    int kind = (int)board->amulets[other].kind;
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] == M3_GAP) continue;
        if (kind == M3_NO_KIND || board->amulets[square].kind == kind) {
            step->flags[square] = M3_MARKED;
        }
    }
    step->flags[sun] = M3_MARKED | M3_SPENT;
    if (kind == M3_NO_KIND) step->flags[other] |= M3_SPENT;
    step->fired = 1;
    m3_note(step->move->trace, M3_FIRED, sun, board->amulets[sun], kind);
}

void m3_cascade_swap(m3_move *move, m3_swap swap) {
    m3_board *board = move->board;
    m3_amulet moved = board->amulets[swap.from], other = board->amulets[swap.to];
    board->amulets[swap.to] = moved;
    board->amulets[swap.from] = other;
    m3_end_phase(move->trace, M3_PHASE_SWAP, board);

    m3_step step;
    m3_step_begin(&step, move);
    move->tally.combined = moved.special && other.special;
    if (moved.special == M3_SUN) {
        mark_for_sun(&step, swap.to, swap.from);
    } else if (other.special == M3_SUN) {
        mark_for_sun(&step, swap.from, swap.to);
    } else if (move->tally.combined) {
        step.flags[swap.from] = step.flags[swap.to] = M3_MARKED;
    } else {
        m3_mark_runs(&step, &swap);
    }
    m3_cascade(&step);
}

static bool was_hit(const m3_move *move, int cover) {
    for (int i = 0; i < move->covers_hit.count; i++) {
        if (move->covers_hit.items[i] == cover) return true;
    }
    return false;
}

static bool spread(m3_move *move, int cover) {
    m3_board *board = move->board;
    m3_square_list near;
    near.count = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        if (!m3_is_plain(&board->amulets[square])) continue;
        int beside[4], count = m3_squares_beside(board, square, beside);
        while (count > 0 && board->amulets[beside[count - 1]].cover != cover) count--;
        if (count > 0) near.items[near.count++] = (int16_t)square;
    }
    if (near.count == 0) return false;
    int square = m3_take_at_random(&near, &board->random);
    m3_put_cover(board, square, cover);
    m3_note(move->trace, M3_COVERED, square, board->amulets[square], 0);
    return true;
}

// The first type of cover after `last` that is on the board, or -1.
static int next_cover(const m3_board *board, int last) {
    int next = -1;
    for (int square = 0; square < m3_squares(board); square++) {
        int cover = board->amulets[square].cover;
        if (cover > last && (next < 0 || cover < next)) next = cover;
    }
    return next;
}

static void spread_covers(m3_move *move) {
    const m3_board *board = move->board;
    bool any = false;
    for (int cover = next_cover(board, -1); cover >= 0; cover = next_cover(board, cover)) {
        if (!board->content->covers.items[cover].spreads || was_hit(move, cover)) continue;
        any |= spread(move, cover);
    }
    if (any) m3_end_phase(move->trace, M3_PHASE_SPREAD, board);
}

void m3_finish_swap(m3_move *move) {
    m3_board *board = move->board;
    board->moves_made = PL_MIN(board->moves_made + 1, M3_MAX_COUNT);
    m3_tally_add(&board->total, &move->tally);
    if (m3_is_won(board)) return;
    spread_covers(move);
    m3_unstick(board, move->tally.depth, move->trace);
}

m3_tally m3_play_swap(m3_board *board, m3_swap swap, m3_trace *trace) {
    m3_move move;
    m3_move_begin(&move, board, trace);
    move.brings_piece = m3_is_piece_due(board);
    board->moves_left--;
    m3_cascade_swap(&move, swap);
    m3_finish_swap(&move);
    return move.tally;
}
