// Setting a level up: its amulets, floor, budget, badge odds and hardships.
#include "base/maths.h"
#include "kits/match3/rules/board/rules.h"

#include <math.h>
#include <string.h>

enum { LEAST_BUDGET = 8, RUIN_LAYERS = 52, MAX_OMEGA_KINDS = 5 };
static const double BUDGET_SHARE = 0.82, OWN_PLAN_CHANCE = 0.4, SMALL_BOARD_BADGE_CHANCE = 0.02;

static const struct {
    double factor, layers_exponent, height_exponent;
} budget_terms[M3_BOARD_KINDS] = {
    [M3_CLASSIC] = {1, 0.12, 0.3},
    [M3_GRAND] = {1.08, 0.12, 0.85},
    [M3_RUINS] = {1.14, 0.12, 1.1},
    [M3_OMEGA] = {1, 0.5, 0},
};

static void begin(m3_board *board, const m3_content *content, uint64_t seed) {
    memset(board, 0, offsetof(m3_board, stone));
    board->content = content;
    board->random = pl_random_from(seed, 0);
    board->shape = -1;
}

static void draw_kinds(m3_board *board, const m3_amulet_lists *lists, int most) {
    board->kinds = lists->items[pl_random_below(&board->random, lists->count)];
    board->kinds.count = PL_MIN(board->kinds.count, most);
}

int m3_persistence_moves(const m3_content *content, int failures) {
    const m3_persistence *persistence = &content->settings.persistence;
    return persistence->extra_moves_per_failure *
           PL_MIN(failures, persistence->failures_that_count);
}

static double power(double base, double exponent) {
    return base == 1 || exponent == 0 ? 1 : pl_pow(base, exponent);
}

int m3_budget_with(const m3_board *board, int stop, const m3_setup *setup, int moves) {
    const m3_content *content = board->content;
    double base = moves, usual_layers = content->stops.items[stop].plan.layers;
    if (setup->kind == M3_RUINS) base = board->kinds.count == M3_MAX_KINDS ? 47.5 : 25;
    if (setup->kind == M3_OMEGA) base = 26;
    if (setup->kind == M3_RUINS || setup->kind == M3_OMEGA) usual_layers = RUIN_LAYERS;

    double ease = content->settings.difficulty[setup->difficulty].moves_percent / 100;
    double extra = (double)setup->extra_moves + m3_persistence_moves(content, setup->failures);
    for (int i = 0; i < setup->hardship_count; i++) {
        const m3_hardship *hardship = &setup->hardships[i];
        if (hardship->effect == M3_FEWER_MOVES) extra -= hardship->amount;
        if (hardship->effect == M3_FEWER_MOVES_PERCENT) ease *= 1 - hardship->amount / 100.0;
    }
    if (!setup->badges_arrived) {
        ease *= 1 + content->settings.staging.extra_moves_before_badges_percent / 100;
    }
    double shape =
        board->floor == M3_SHARED_SHAPE ? content->shapes.items[board->shape].move_multiplier : 1;
    double squareness = PL_MIN(1, (double)board->columns / board->rows);
    double budget =
        BUDGET_SHARE * base * budget_terms[setup->kind].factor * ease * shape *
        power(m3_layers_left(board) / usual_layers, budget_terms[setup->kind].layers_exponent) *
        power(squareness, budget_terms[setup->kind].height_exponent);
    return (int)PL_CLAMP(floor(budget + 0.5) + extra, LEAST_BUDGET, M3_MAX_MOVES);
}

int m3_small_budget(const m3_plan *plan, int moves) {
    if (plan->layers == 0) return LEAST_BUDGET;
    return PL_MAX(LEAST_BUDGET, (int)floor(BUDGET_SHARE * moves + 0.5));
}

// With `at_random` false, the stop's own plan or its first ruin.
static void lay_stop(m3_board *board, const m3_stop *stop, const m3_setup *setup, bool at_random) {
    m3_size size = setup->size.columns ? setup->size : m3_usual_size(setup->kind);
    const m3_plan *plan = &stop->plan;
    if (setup->kind == M3_RUINS || setup->kind == M3_OMEGA) {
        int variant = at_random ? pl_random_below(&board->random, M3_RUIN_VARIANTS) : 0;
        if (m3_lay_ruin(board, stop->id, variant, setup->kind, size)) return;
    } else if (at_random && stop->shapes.count &&
               !pl_random_chance(&board->random, OWN_PLAN_CHANCE)) {
        board->floor = M3_SHARED_SHAPE;
        board->shape = stop->shapes.items[pl_random_below(&board->random, stop->shapes.count)];
        plan = &board->content->shapes.items[board->shape].plan;
    }
    m3_lay_plan(board, plan, size);
}

int m3_stop_budget(const m3_content *content, int stop, const m3_setup *setup) {
    const m3_stop *place = &content->stops.items[stop];
    m3_board board;
    begin(&board, content, 0);
    board.kinds = place->amulets.items[0];
    lay_stop(&board, place, setup, false);
    return m3_budget_with(&board, stop, setup, place->moves);
}

static bool allows_curses(const m3_setup *setup) {
    return setup->difficulty > 0 && setup->curses_arrived;
}

void m3_start_stop(m3_board *board, const m3_content *content, int stop, const m3_setup *setup,
                   uint64_t seed) {
    const m3_stop *place = &content->stops.items[stop];
    begin(board, content, seed);
    int most_kinds = setup->kind == M3_OMEGA ? MAX_OMEGA_KINDS : M3_MAX_KINDS;
    if (setup->first_amulets) {
        draw_kinds(board, &(m3_amulet_lists){place->amulets.items, 1}, most_kinds);
    } else {
        draw_kinds(board, &place->amulets, most_kinds);
    }
    lay_stop(board, place, setup, true);
    board->budget = board->moves_left = m3_budget_with(board, stop, setup, place->moves);
    if (setup->badges_arrived) {
        double percent = content->settings.difficulty[setup->difficulty].badge_chance_percent;
        board->badge_chance = PL_MIN(1, (percent + setup->extra_badge_percent) / 100);
    }
    board->curse_factor = allows_curses(setup);
    m3_deal(board);
    for (int i = 0; i < setup->hardship_count; i++) m3_apply_hardship(board, &setup->hardships[i]);
    board->start_layers = m3_layers_left(board);
}

static void lay_small_board(m3_board *board, const m3_plan *plan, int moves) {
    m3_lay_small_plan(board, plan);
    board->budget = board->moves_left = m3_small_budget(plan, moves);
    board->badge_chance = SMALL_BOARD_BADGE_CHANCE;
    board->start_layers = plan->layers;
    m3_deal(board);
}

void m3_start_puzzle(m3_board *board, const m3_content *content, int event, int next_stop,
                     uint64_t seed) {
    const m3_event *puzzle = &content->events.items[event];
    begin(board, content, seed);
    draw_kinds(board,
               puzzle->amulets.count ? &puzzle->amulets : &content->stops.items[next_stop].amulets,
               puzzle->amulet_types);
    board->goal = puzzle->goal.type;
    if (board->goal == M3_GOAL_SCORE) board->goal_amount = puzzle->goal.points;
    if (board->goal == M3_GOAL_COLLECT) {
        board->goal_amount = puzzle->goal.count;
        for (int kind = 0; kind < board->kinds.count; kind++) {
            if (board->kinds.amulets[kind] == puzzle->goal.amulet) board->goal_kind = kind;
        }
    }
    lay_small_board(board, &puzzle->plan, puzzle->moves);
}

void m3_start_chamber(m3_board *board, const m3_content *content, int chamber, int wins,
                      const m3_setup *setup, uint64_t seed) {
    const m3_chamber *place = &content->chambers.items[chamber];
    begin(board, content, seed);
    draw_kinds(board, &place->amulets, place->amulet_types);
    lay_small_board(board, &place->plan, place->moves);
    if (wins == 0) return;
    const m3_returning *returning = &content->settings.returning;
    board->badge_chance = returning->badge_chance_percent / 100;
    if (place->setting == M3_TOMB && allows_curses(setup)) {
        board->curse_factor = PL_MIN(returning->most, returning->curse_multiplier +
                                                          returning->each_return * (wins - 1));
    }
}
