// Setting a level up: its amulets, floor, goals, badge odds and hardships.
#include "kits/match3/rules/board/rules.h"

#include <string.h>

static const double OWN_PLAN_CHANCE = 0.4, SMALL_BOARD_BADGE_CHANCE = 0.02;

static void begin(m3_board *board, const m3_content *content, uint64_t seed) {
    memset(board, 0, offsetof(m3_board, stone));
    board->content = content;
    board->random = pl_random_from(seed, 0);
    board->shape = -1;
    board->goal_count = 1;
}

static void draw_kinds(m3_board *board, const m3_amulet_lists *lists, int most) {
    board->kinds = lists->items[pl_random_below(&board->random, lists->count)];
    board->kinds.count = PL_MIN(board->kinds.count, most);
}

// Omega leaves the sixth amulet out, or one before it if the sixth is to be collected.
static void drop_sixth_kind(m3_amulet_list *kinds, const m3_stop *stop) {
    for (int kind = M3_MAX_KINDS - 1; kinds->count == M3_MAX_KINDS && kind >= 0; kind--) {
        bool is_wanted = false;
        for (int i = 0; i < stop->goals.count; i++) {
            is_wanted |= stop->goals.items[i].amulet == kinds->amulets[kind];
        }
        if (!is_wanted) kinds->amulets[kind] = kinds->amulets[--kinds->count];
    }
}

static m3_board_goal goal_from(const m3_board *board, const m3_goal *goal) {
    m3_board_goal its = {.type = goal->type};
    if (goal->type == M3_GOAL_SCORE) its.amount = goal->points;
    if (goal->type == M3_GOAL_BREAK) its.subject = goal->cover;
    if (goal->type == M3_GOAL_COLLECT || goal->type == M3_GOAL_DROP) its.amount = goal->count;
    for (int kind = 0; goal->type == M3_GOAL_COLLECT && kind < board->kinds.count; kind++) {
        if (board->kinds.amulets[kind] == goal->amulet) its.subject = kind;
    }
    return its;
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
    if (setup->kind <= M3_GRAND && m3_is_laid_as_drawn(stop, plan)) {
        int side = m3_usual_size(setup->kind).columns;
        size = (m3_size){(plan->columns * side + M3_PLAN_SIZE / 2) / M3_PLAN_SIZE,
                         (plan->rows * side + M3_PLAN_SIZE / 2) / M3_PLAN_SIZE};
    }
    m3_lay_plan(board, plan, size);
}

int m3_stop_budget(const m3_content *content, int stop, const m3_setup *setup) {
    const m3_stop *place = &content->stops.items[stop];
    m3_board board;
    begin(&board, content, 0);
    board.kinds = place->amulets.items[0];
    lay_stop(&board, place, setup, false);
    return m3_budget_with(&board, stop, setup, 0);
}

static bool allows_curses(const m3_setup *setup) {
    return setup->difficulty > 0 && setup->curses_arrived;
}

void m3_start_stop(m3_board *board, const m3_content *content, int stop, const m3_setup *setup,
                   uint64_t seed) {
    const m3_stop *place = &content->stops.items[stop];
    begin(board, content, seed);
    if (setup->first_amulets) {
        draw_kinds(board, &(m3_amulet_lists){place->amulets.items, 1}, M3_MAX_KINDS);
    } else {
        draw_kinds(board, &place->amulets, M3_MAX_KINDS);
    }
    if (setup->kind == M3_OMEGA) drop_sixth_kind(&board->kinds, place);
    board->goal_count = PL_MAX(place->goals.count, 1);
    for (int i = 0; i < place->goals.count; i++) {
        board->goals[i] = goal_from(board, &place->goals.items[i]);
    }
    lay_stop(board, place, setup, true);
    board->budget = board->moves_left = m3_budget_with(board, stop, setup, 0);
    if (setup->badges_arrived) {
        double percent = content->settings.difficulty[setup->difficulty].badge_chance_percent;
        board->badge_chance = PL_MIN(1, (percent + setup->extra_badge_percent) / 100);
    }
    board->curse_factor = allows_curses(setup);
    m3_deal_pieces(board);
    m3_deal(board);
    m3_lay_goal_covers(board, &place->plan);
    for (int i = 0; i < setup->hardship_count; i++) m3_apply_hardship(board, &setup->hardships[i]);
    board->start_layers = m3_layers_left(board);
    for (int i = 0; i < board->goal_count; i++) {
        if (board->goals[i].type != M3_GOAL_BREAK) continue;
        board->goals[i].amount = m3_goal_progress(board, i).left;
    }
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
    board->goals[0] = goal_from(board, &puzzle->goal);
    lay_small_board(board, &puzzle->plan, puzzle->moves);
}

void m3_start_chamber(m3_board *board, const m3_content *content, int chamber, int wins,
                      const m3_setup *setup, uint64_t seed) {
    const m3_chamber *place = &content->chambers.items[chamber];
    begin(board, content, seed);
    draw_kinds(board, &place->amulets, place->amulet_types);
    lay_small_board(board, &place->plan, place->moves);
    if (wins == 0) return;
    if (place->return_budget) board->budget = board->moves_left = place->return_budget;
    const m3_returning *returning = &content->settings.returning;
    board->badge_chance = returning->badge_chance_percent / 100;
    if (place->setting == M3_TOMB && allows_curses(setup)) {
        board->curse_factor = PL_MIN(returning->most, returning->curse_multiplier +
                                                          returning->each_return * (wins - 1));
    }
}
