#include "kits/idle/bots/bots.h"

#include "kits/idle/content/reach.h"

// Budgets are counted in the player's units of work, so a result is the same on every machine.
#define STEADY_WORK 1.9e9
#define EXPERT_WORK 9e9

static idle_result keep(pl_arena *arena, const idle_economy *economy, const idle_result *found) {
    idle_result kept = {idle_plan_new(arena, economy), .outcome = found->outcome, .exists = true};
    idle_plan_copy(arena, economy, &kept.plan, &found->plan);
    idle_moves_splice(arena, &kept.moves, 0, &found->moves);
    return kept;
}

static idle_manner manner_of(const idle_request *request, bool minds_deadline) {
    return (idle_manner){request->pace, request->bot == IDLE_CASUAL, minds_deadline};
}

idle_way idle_find_way(pl_arena *arena, const idle_game *game, const idle_request *request) {
    idle_way way = {*request, idle_economy_of(arena, game)};
    pl_arena scratch = {0};
    bool is_hopeless = !idle_reach_of(&scratch, game).works[game->goal.upgrade];
    idle_search *search = idle_search_new(&scratch, way.economy, manner_of(request, false), request->seed);
    double work = STEADY_WORK * request->effort;
    if (request->hint) idle_search_adopt(search, request->hint);
    idle_search_improvise(search, is_hopeless ? 1 : work * 0.1);
    if (!is_hopeless) idle_search_improve(search, work * 0.9, 0.003);
    way.best = way.steadys = keep(arena, way.economy, &search->best);
    if (request->bot == IDLE_EXPERT && !is_hopeless) {
        idle_search_improve(search, EXPERT_WORK * request->effort, 0.003);
        way.best = keep(arena, way.economy, &search->best);
    }
    pl_arena_free(&scratch);
    return way;
}

static idle_result buy_time(pl_arena *arena, const idle_way *way, const idle_game *game,
                            const idle_result *start, double spare, double work) {
    pl_arena scratch = {0};
    idle_economy economy = *way->economy;
    economy.game = game;
    idle_search *search = idle_search_new(&scratch, &economy, manner_of(&way->request, true), way->request.seed + 1);
    search->spare_wanted = spare;
    idle_search_adopt(search, &start->plan);
    idle_search_improve(search, work * way->request.effort, 0.003);
    idle_result result = keep(arena, &economy, &search->best);
    pl_arena_free(&scratch);
    return result;
}

// Whether the moves of a win leave that share of the deadline.
static bool is_in_time(const idle_game *game, const idle_result *result, double spare) {
    int64_t deadline = game->deadline.ticks;
    for (int s = 0; s < result->plan.count; s++) {
        const idle_step *step = &result->plan.steps[s];
        if (step->tick >= deadline) return false;
        if (step->item >= 0) deadline += idle_added_ticks(game, &game->items.items[step->item]);
        deadline = PL_MIN(deadline, IDLE_MOST_TICKS);
    }
    return idle_is_clean_win(&result->outcome) && (double)result->outcome.ticks <= (1 - spare) * (double)deadline;
}

static idle_result in_time(pl_arena *arena, const idle_way *way, const idle_game *game,
                           const idle_result *start, double spare, double work) {
    if (is_in_time(game, start, spare)) return *start;
    idle_result bought = buy_time(arena, way, game, start, spare + (spare > 0 ? 0.005 : 0), work);
    return is_in_time(game, &bought, 0) ? bought : *start;
}

idle_result idle_meet_deadline(pl_arena *arena, const idle_way *way, const idle_game *game) {
    if (!way->economy->sells_time || !idle_is_clean_win(&way->best.outcome)) return way->best;
    if (way->request.bot != IDLE_EXPERT) {
        return in_time(arena, way, game, &way->best, IDLE_LEAST_SPARE, 0.5 * STEADY_WORK);
    }
    idle_result steadys = in_time(arena, way, game, &way->steadys, IDLE_LEAST_SPARE, 0.5 * STEADY_WORK);
    idle_result own = in_time(arena, way, game, &way->best, 0, 0.5 * EXPERT_WORK);
    bool is_faster = is_in_time(game, &own, 0) && own.outcome.ticks <= steadys.outcome.ticks;
    return is_faster || !is_in_time(game, &steadys, 0) ? own : steadys;
}
