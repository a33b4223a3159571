// The general rules as an engine: any board, at the speed of plain loops.
#include "kits/match3/bots/engine.h"

static const m3_tally no_move;

static void refresh(m3_position *position) {
    position->moves_left = position->board.moves_left;
    position->won = m3_is_won(&position->board);
    position->stuck = position->board.stuck;
}

static void load(m3_match *match, m3_position *position) {
    m3_board_copy(&position->board, match->board);
    refresh(position);
}

static void store(const m3_match *match, const m3_position *position) {
    m3_board_copy(match->board, &position->board);
}

static int list_swaps(const m3_match *match, const m3_position *position, m3_swap *swaps) {
    (void)match;
    return m3_list_swaps(&position->board, swaps);
}

static void try_swap(const m3_board *board, m3_swap swap, pl_random refills, m3_board *copy,
                     m3_move *move) {
    m3_board_copy(copy, board);
    copy->random = refills;
    m3_move_begin(move, copy, NULL);
    m3_cascade_swap(move, swap);
}

static int distance_of_amulets(const m3_board *board, const m3_board_goal *goal) {
    int distance = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        const m3_amulet *amulet = &board->amulets[square];
        if (goal->type == M3_GOAL_BREAK && amulet->cover == goal->subject)
            distance += amulet->layers;
        if (goal->type != M3_GOAL_DROP || !amulet->is_piece) continue;
        distance += M3_EXIT_DISTANCE;
        for (int below = square + 1; below % board->rows; below++) {
            distance += board->stone[below] != M3_GAP;
        }
    }
    return distance;
}

// `more` is a move that the board's totals do not have yet.
static int distance_to(const m3_board *board, int goal, const m3_tally *more) {
    const m3_board_goal *its = &board->goals[goal];
    switch (its->type) {
    case M3_GOAL_GILD: return m3_layers_left(board);
    case M3_GOAL_COLLECT:
        return its->amount - board->total.removed_of_kind[its->subject] -
               more->removed_of_kind[its->subject];
    case M3_GOAL_SCORE: return its->amount - board->total.score - more->score;
    default: return distance_of_amulets(board, its);
    }
}

static m3_swap greedy(const m3_match *match, const m3_position *position, pl_random *mind,
                      int64_t *tried) {
    const m3_board *board = &position->board;
    m3_swap swaps[M3_MAX_SWAPS];
    int values[M3_MAX_SWAPS], before[M3_MAX_GOALS], count = m3_list_swaps(board, swaps);
    for (int goal = 0; goal < board->goal_count; goal++)
        before[goal] = distance_to(board, goal, &no_move);
    uint64_t turn = pl_random_bits(mind);
    for (int i = 0; i < count; i++) {
        m3_board copy;
        m3_move move;
        try_swap(board, swaps[i], m3_refills_for(turn, i), &copy, &move);
        values[i] = match->values_covers ? M3_COVER_HIT_WORTH * move.tally.cover_hits : 0;
        for (int goal = 0; goal < board->goal_count; goal++) {
            values[i] += m3_worth_of(board->goals[goal].type, before[goal]) *
                         (before[goal] - distance_to(&copy, goal, &move.tally));
        }
    }
    *tried += count;
    return swaps[m3_pick_best(values, count, mind)];
}

static void play(m3_match *match, m3_position *position, m3_swap swap) {
    (void)match;
    m3_move move;
    m3_move_begin(&move, &position->board, NULL);
    move.brings_piece = m3_is_piece_due(&position->board);
    m3_cascade_swap(&move, swap);
    position->board.moves_left--;
    m3_finish_swap(&move);
    refresh(position);
}

static void imagine(const m3_match *match, const m3_position *position, m3_swap swap,
                    pl_random refills, m3_position *after) {
    (void)match;
    m3_move move;
    try_swap(&position->board, swap, refills, &after->board, &move);
    after->board.moves_left--;
    m3_tally_add(&after->board.total, &move.tally);
    refresh(after);
}

static void survey(const m3_match *match, const m3_position *position, m3_survey *found) {
    (void)match;
    const m3_board *board = &position->board;
    *found = (m3_survey){0};
    for (int square = 0; square < m3_squares(board); square++) {
        const m3_amulet *amulet = &board->amulets[square];
        found->specials[amulet->special] += amulet->special != M3_NO_SPECIAL;
        found->covers += amulet->cover >= 0;
        if (board->stone[square] <= 0) continue;
        int beside[4], count = m3_squares_beside(board, square, beside);
        found->edge_layers += count <= 3 ? board->stone[square] : 0;
        found->corner_layers += count <= 2 ? board->stone[square] : 0;
    }
    for (int i = 0; i < board->goal_count; i++)
        found->distances[i] = distance_to(board, i, &no_move);
}

const m3_engine m3_general_engine = {"general",  M3_MAX_COLUMNS, M3_MAX_ROWS, load,    store,
                                     list_swaps, greedy,         play,        imagine, survey};
