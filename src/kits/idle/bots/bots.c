#include "kits/idle/bots/bots.h"

#include "kits/idle/bots/contest.h"
#include "kits/idle/content/reach.h"

// Budgets are counted in the player's units of work, so a result is the same on every machine.
#define STEADY_WORK 1.9e9
#define EXPERT_WORK 7e9

static idle_manner manner_of(const idle_request *request, bool minds_deadline) {
    return (idle_manner){request->pace, request->bot == IDLE_CASUAL, minds_deadline};
}

idle_way idle_find_way(pl_arena *arena, const idle_game *game, const idle_request *request) {
    idle_way way = {*request, idle_economy_of(arena, game)};
    bool is_hopeless = !idle_reach_of(arena, game).works[game->goal.upgrade];
    idle_contest contest = {manner_of(request, false),     request->seed,
                            STEADY_WORK * request->effort, 3,
                            .hint = request->hint,         .workers = request->workers};
    if (is_hopeless) contest.work = contest.entrants = 1;
    way.best = idle_hold_contest(arena, way.economy, &contest);
    for (int retry = 0;
         retry < request->retries && !is_hopeless && !idle_is_clean_win(&way.best.outcome);
         retry++) {
        contest.seed = pl_mix(contest.seed + 1);
        idle_plan nearest = way.best.plan;
        contest.hint = &nearest;
        idle_result again = idle_hold_contest(arena, way.economy, &contest);
        if (idle_is_clean_win(&again.outcome) || again.outcome.end == IDLE_RUN_WON)
            way.best = again;
    }
    way.steadys = way.best;
    if (request->bot != IDLE_EXPERT || is_hopeless) return way;
    contest.seed++;
    contest.work = EXPERT_WORK * request->effort;
    contest.entrants = 8;
    contest.hint = &way.steadys.plan;
    idle_result own = idle_hold_contest(arena, way.economy, &contest);
    bool is_faster =
        !idle_is_clean_win(&way.best.outcome) || own.outcome.ticks < way.best.outcome.ticks;
    if (idle_is_clean_win(&own.outcome) && is_faster) way.best = own;
    return way;
}

static idle_result buy_time(pl_arena *arena, const idle_way *way, const idle_game *game,
                            const idle_result *start, double spare, double work) {
    idle_economy economy = *way->economy;
    economy.game = game;
    const idle_request *request = &way->request;
    idle_contest contest = {manner_of(request, true),
                            request->seed,
                            work * request->effort,
                            2,
                            spare,
                            &start->plan,
                            true,
                            request->workers};
    return idle_hold_contest(arena, &economy, &contest);
}

// Whether the moves of a win leave that share of the deadline.
static bool is_in_time(const idle_game *game, const idle_result *result, double spare) {
    int64_t deadline = game->deadline.ticks;
    for (int s = 0; s < result->plan.count; s++) {
        const idle_step *step = &result->plan.steps[s];
        if (step->tick >= deadline) return false;
        if (step->item >= 0) deadline += idle_added_ticks(game, &game->items.items[step->item]);
        deadline = PL_MIN(deadline, IDLE_MAX_TICKS);
    }
    return idle_is_clean_win(&result->outcome) &&
           (double)result->outcome.ticks <= (1 - spare) * (double)deadline;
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
    idle_result steadys =
        in_time(arena, way, game, &way->steadys, IDLE_LEAST_SPARE, 0.5 * STEADY_WORK);
    idle_result own = in_time(arena, way, game, &way->best, 0, 0.5 * EXPERT_WORK);
    bool is_faster = is_in_time(game, &own, 0) && own.outcome.ticks <= steadys.outcome.ticks;
    return is_faster || !is_in_time(game, &steadys, 0) ? own : steadys;
}
