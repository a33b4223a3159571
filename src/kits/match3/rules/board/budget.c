// How many moves a board gets.
#include "base/maths.h"
#include "kits/match3/rules/board/rules.h"

#include <math.h>

enum { MIN_BUDGET = 8, RUIN_LAYERS = 52, MIN_MOVES = 5, MAX_MOVES = 120 };
static const double BUDGET_SHARE = 0.82;

static const struct {
    const char *key;
    double factor, layers_exponent, height_exponent;
} terms[M3_BOARD_KINDS] = {
    [M3_CLASSIC] = {"moves", 1, 0.12, 0.3},
    [M3_GRAND] = {"grand_moves", 1.08, 0.12, 0.85},
    [M3_RUINS] = {"ruins_moves", 1.14, 0.12, 1.1},
    [M3_OMEGA] = {"omega_moves", 1, 0.5, 0},
};

int m3_persistence_moves(const m3_content *content, int failures) {
    const m3_persistence *persistence = &content->settings.persistence;
    return persistence->extra_moves_per_failure *
           PL_MIN(failures, persistence->failures_that_count);
}

static double base_of(const m3_stop *stop, m3_board_kind kind, int kinds) {
    if (stop->board_moves[kind]) return stop->board_moves[kind];
    if (kind >= M3_RUINS && m3_stop_has_goal(stop, M3_GOAL_GILD)) {
        return kind == M3_OMEGA ? 26 : kinds == M3_MAX_KINDS ? 47.5 : 25;
    }
    if (!stop->budget) return stop->moves;
    return kind == M3_CLASSIC ? stop->budget : stop->budget / BUDGET_SHARE;
}

m3_moves_setting m3_stop_setting(const m3_stop *stop, m3_board_kind kind) {
    if (kind == M3_CLASSIC && stop->budget) {
        return (m3_moves_setting){"budget", stop->budget, 1, M3_MAX_SETTING};
    }
    if (kind <= M3_GRAND && !stop->budget && !stop->board_moves[kind]) {
        return (m3_moves_setting){"moves", stop->moves, MIN_MOVES, MAX_MOVES};
    }
    double base = floor(base_of(stop, kind, stop->amulets.items[0].count) + 0.5);
    return (m3_moves_setting){terms[kind].key, (int)PL_MIN(base, M3_MAX_SETTING), 1,
                              M3_MAX_SETTING};
}

static double power(double base, double exponent) {
    return base == 1 || exponent == 0 ? 1 : pl_pow(base, exponent);
}

static double growth_of(const m3_board *board, const m3_plan *plan) {
    int drawn = 0;
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        drawn += plan->stone[square / plan->columns][square % plan->columns] != M3_GAP;
    }
    return (double)(m3_squares(board) - m3_count_stones(board, M3_GAP)) / drawn;
}

// More stone takes more moves, and so does a longer way down for pieces. Amulets and points come
// faster on a larger floor.
static double work_of(const m3_board *board, const m3_stop *stop, m3_board_kind kind) {
    if (m3_stop_has_goal(stop, M3_GOAL_GILD)) {
        double usual = kind >= M3_RUINS ? RUIN_LAYERS : stop->plan.layers;
        return power(m3_layers_left(board) / usual, terms[kind].layers_exponent);
    }
    if (m3_stop_has_goal(stop, M3_GOAL_DROP))
        return power((double)board->rows / stop->plan.rows, 0.5);
    return m3_stop_has_goal(stop, M3_GOAL_BREAK) ? 1 : power(growth_of(board, &stop->plan), -0.6);
}

// Extra rows bring longer cascades.
static double height_of(const m3_board *board, const m3_stop *stop, m3_board_kind kind) {
    bool is_shape = board->floor == M3_SHARED_SHAPE;
    const m3_plan *plan = is_shape ? &board->content->shapes.items[board->shape].plan : &stop->plan;
    if (kind <= M3_GRAND && m3_is_laid_as_drawn(stop, plan)) return 1;
    return power(PL_MIN(1, (double)board->columns / board->rows), terms[kind].height_exponent);
}

int m3_budget_with(const m3_board *board, int stop, const m3_setup *setup, int moves) {
    const m3_content *content = board->content;
    const m3_stop *place = &content->stops.items[stop];
    m3_board_kind kind = setup->kind;
    double base = moves ? moves : base_of(place, kind, board->kinds.count);
    double ease = content->settings.difficulty[setup->difficulty].moves_percent / 100;
    double extra = (double)setup->extra_moves + m3_persistence_moves(content, setup->failures);
    for (int i = 0; i < setup->hardship_count; i++) {
        const m3_hardship *hardship = &setup->hardships[i];
        if (hardship->effect == M3_FEWER_MOVES) extra -= hardship->amount;
        if (hardship->effect == M3_FEWER_MOVES_PERCENT) ease *= 1 - hardship->amount / 100.0;
    }
    if (!setup->badges_arrived && !place->budget) {
        ease *= 1 + content->settings.staging.extra_moves_before_badges_percent / 100;
    }
    double shape =
        board->floor == M3_SHARED_SHAPE ? content->shapes.items[board->shape].move_multiplier : 1;
    double budget = place->budget && kind == M3_CLASSIC
                        ? base * ease * shape
                        : BUDGET_SHARE * base * terms[kind].factor * ease * shape *
                              work_of(board, place, kind) * height_of(board, place, kind);
    return (int)PL_CLAMP(floor(budget + 0.5) + extra, place->budget ? 1 : MIN_BUDGET, M3_MAX_MOVES);
}

int m3_small_budget(const m3_plan *plan, int moves) {
    if (plan->layers == 0) return MIN_BUDGET;
    return PL_MAX(MIN_BUDGET, (int)floor(BUDGET_SHARE * moves + 0.5));
}
