// Small questions about a board, and small changes to it.
#include "kits/match3/rules/board/rules.h"

#include <string.h>

void m3_board_copy(m3_board *to, const m3_board *from) {
    size_t squares = (size_t)m3_squares(from);
    memcpy(to, from, offsetof(m3_board, stone) + squares);
    memcpy(to->amulets, from->amulets, squares * sizeof(m3_amulet));
}

int m3_squares_beside(const m3_board *board, int square, int beside[4]) {
    int row = m3_row(board, square), column = m3_column(board, square), count = 0;
    if (m3_is_floor(board, row, column - 1)) beside[count++] = square - board->rows;
    if (m3_is_floor(board, row - 1, column)) beside[count++] = square - 1;
    if (m3_is_floor(board, row + 1, column)) beside[count++] = square + 1;
    if (m3_is_floor(board, row, column + 1)) beside[count++] = square + board->rows;
    return count;
}

int m3_take_at_random(m3_square_list *list, pl_random *random) {
    int place = pl_random_below(random, list->count--);
    int square = list->items[place];
    memmove(&list->items[place], &list->items[place + 1],
            (size_t)(list->count - place) * sizeof list->items[0]);
    return square;
}

void m3_put_cover(m3_board *board, int square, int cover) {
    board->amulets[square].cover = (int16_t)cover;
    board->amulets[square].layers =
        cover < 0 ? 0 : (uint8_t)board->content->covers.items[cover].layers;
}

// Totals stop short of overflow, however long a board is played.
static void add(int *total, int amount) {
    *total = PL_MIN(*total + amount, M3_MAX_COUNT);
}

void m3_tally_add(m3_tally *total, const m3_tally *tally) {
    add(&total->score, tally->score);
    add(&total->layers, tally->layers);
    add(&total->removed, tally->removed);
    add(&total->specials, tally->specials);
    add(&total->thick_cracked, tally->thick_cracked);
    add(&total->cover_hits, tally->cover_hits);
    add(&total->dropped, tally->dropped);
    add(&total->lapis, tally->lapis);
    for (int i = 0; i < M3_MAX_KINDS; i++) {
        add(&total->removed_of_kind[i], tally->removed_of_kind[i]);
    }
    for (int i = 0; i < M3_SPECIALS; i++) add(&total->made[i], tally->made[i]);
    total->depth = PL_MAX(total->depth, tally->depth);
    total->two_fired |= tally->two_fired;
    total->combined |= tally->combined;
}

void m3_add_moves(m3_board *board, int moves) {
    board->moves_left = PL_MIN(board->moves_left + moves, M3_MAX_MOVES);
}

int m3_layers_left(const m3_board *board) {
    int layers = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        layers += PL_MAX(board->stone[square], 0);
    }
    return layers;
}

int m3_count_stones(const m3_board *board, int layers) {
    int count = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        count += board->stone[square] == layers;
    }
    return count;
}

static int count_covers(const m3_board *board, int cover) {
    int count = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        count += board->amulets[square].cover == cover;
    }
    return count;
}

static int left_of(const m3_board *board, const m3_board_goal *goal) {
    switch (goal->type) {
    case M3_GOAL_COLLECT: return goal->amount - board->total.removed_of_kind[goal->subject];
    case M3_GOAL_SCORE: return goal->amount - board->total.score;
    case M3_GOAL_BREAK: return count_covers(board, goal->subject);
    case M3_GOAL_DROP: return goal->amount - board->total.dropped;
    default: return m3_layers_left(board);
    }
}

m3_goal_state m3_goal_progress(const m3_board *board, int goal) {
    const m3_board_goal *its = &board->goals[goal];
    int left = left_of(board, its);
    int total = its->type == M3_GOAL_GILD ? board->start_layers : its->amount;
    return (m3_goal_state){PL_MAX(left, 0), PL_MAX(total, left)};
}

const m3_board_goal *m3_find_goal(const m3_board *board, m3_goal_type type) {
    for (int i = 0; i < board->goal_count; i++) {
        if (board->goals[i].type == type) return &board->goals[i];
    }
    return NULL;
}

bool m3_is_won(const m3_board *board) {
    for (int i = 0; i < board->goal_count; i++) {
        if (left_of(board, &board->goals[i]) > 0) return false;
    }
    return true;
}

bool m3_is_lost(const m3_board *board) {
    return (board->stuck || board->moves_left <= 0) && !m3_is_won(board);
}

void m3_note(m3_trace *trace, m3_effect_type type, int square, m3_amulet amulet, int amount) {
    if (trace) *PL_PUSH(trace->arena, trace->pending) = (m3_effect){type, square, amulet, amount};
}

m3_phase *m3_end_phase(m3_trace *trace, m3_phase_type type, const m3_board *board) {
    if (!trace) return NULL;
    size_t squares = (size_t)m3_squares(board);
    m3_phase *phase = PL_PUSH(trace->arena, trace->phases);
    *phase = (m3_phase){
        .type = type,
        .effects = trace->pending,
        .stone = pl_copy(trace->arena, board->stone, squares),
        .amulets = pl_copy(trace->arena, board->amulets, squares * sizeof(m3_amulet)),
        .moves_left = board->moves_left,
    };
    trace->pending = (m3_effects){0};
    return phase;
}
