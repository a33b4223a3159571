#include "kits/idle/bots/bots.h"

#include "base/random.h"
#include "kits/idle/content/reach.h"

// Budgets are counted in work, not by the clock, so a result is the same on every machine.
#define STEADY_WORK 2.1e9
#define EXPERT_WORK 7e9
#define PRESTIGE_FACTOR 1.3 // such a game is played several times over

idle_search_options idle_search_options_for(const idle_game *game, const idle_request *request) {
    return (idle_search_options){
        .manner = {.pace = request->pace, .is_casual = request->bot == IDLE_CASUAL},
        .seed = request->seed,
        .work = STEADY_WORK * request->effort * (game->prestige.json ? PRESTIGE_FACTOR : 1),
        .searches = 4,
        .hint = request->hint,
        .is_careful = request->is_careful,
        .outlines = request->outlines,
        .workers = request->workers};
}

idle_solution idle_solve(pl_arena *arena, const idle_game *game, const idle_request *request) {
    idle_solution solution = {.request = *request};
    idle_search_options options = idle_search_options_for(game, request);
    bool is_hopeless = !idle_reach_of(arena, game).works[game->goal.upgrade];
    if (is_hopeless) options.work = options.searches = 1;
    solution.best = idle_search(arena, game, &options);
    for (int retry = 0;
         retry < request->retries && !is_hopeless && !idle_is_clean_win(&solution.best.outcome);
         retry++) {
        idle_search_options anew = options;
        anew.seed = pl_mix(options.seed + 1 + (uint64_t)retry);
        anew.work *= IDLE_SECOND_TRY;
        anew.hint = &solution.best.plan;
        idle_result again = idle_search(arena, game, &anew);
        if (again.outcome.end == IDLE_RUN_WON || solution.best.outcome.end != IDLE_RUN_WON)
            solution.best = again;
    }
    solution.steadys = solution.best;
    if (request->bot != IDLE_EXPERT || is_hopeless) return solution;
    options.seed++;
    options.work *= EXPERT_WORK / STEADY_WORK;
    options.searches = 8;
    options.hint = &solution.steadys.plan;
    idle_result own = idle_search(arena, game, &options);
    bool is_faster = !idle_is_clean_win(&solution.best.outcome) ||
                     own.outcome.ticks < solution.best.outcome.ticks;
    if (idle_is_clean_win(&own.outcome) && is_faster) solution.best = own;
    return solution;
}

static void note_time(void *sells_time, const idle_effect *effect, const char *owner, int item) {
    (void)owner;
    (void)item;
    *(bool *)sells_time |= effect->add_time > 0;
}

bool idle_sells_time(const idle_game *game) {
    bool sells_time = false;
    if (game->deadline.json) idle_each_effect(game, note_time, &sells_time);
    return sells_time;
}

// Whether a win's moves leave that share of the deadline.
static bool is_in_time(const idle_game *game, const idle_result *result, double spare) {
    if (!idle_is_clean_win(&result->outcome)) return false;
    int64_t deadline = result->outcome.deadline;
    if (result->outcome.is_exact) {
        pl_arena scratch = {0};
        const idle_state *end =
            idle_replay(&scratch, game, &result->moves, result->outcome.ticks).state;
        deadline = end->status == PL_WON ? idle_deadline_ticks(end) : -1;
        pl_arena_free(&scratch);
    }
    return (double)result->outcome.ticks <= (1 - spare) * (double)deadline;
}

static idle_result buy_time(pl_arena *arena, const idle_solution *solution, const idle_game *game,
                            const idle_result *start, double spare, double effort) {
    if (start->outcome.is_exact && is_in_time(game, start, spare)) return *start;
    idle_search_options options = idle_search_options_for(game, &solution->request);
    options.manner.minds_deadline = options.trusts_hint = true;
    options.work *= effort;
    options.searches = 4;
    options.spare_wanted = spare > 0 ? spare + 0.005 : 0;
    options.hint = &start->plan;
    idle_result bought = idle_search(arena, game, &options);
    return is_in_time(game, &bought, 0) ? bought : *start;
}

idle_result idle_meet_deadline(pl_arena *arena, const idle_solution *solution,
                               const idle_game *game) {
    if (!idle_sells_time(game) || !idle_is_clean_win(&solution->best.outcome))
        return solution->best;
    idle_result steadys =
        buy_time(arena, solution, game, &solution->steadys, IDLE_LEAST_SPARE, IDLE_SECOND_TRY);
    if (solution->request.bot != IDLE_EXPERT) return steadys;
    idle_result own = buy_time(arena, solution, game, &solution->best, 0, 2);
    bool is_faster = is_in_time(game, &own, 0) && own.outcome.ticks <= steadys.outcome.ticks;
    return is_faster || !is_in_time(game, &steadys, 0) ? own : steadys;
}

idle_playthrough idle_play_out(pl_arena *arena, const idle_game *game, const idle_request *request,
                               idle_result *result) {
    const idle_outcome coarse = result->outcome;
    if (coarse.is_exact) return idle_replay(arena, game, &result->moves, coarse.ticks);
    pl_progress(request->workers, "Playing the best plan tick by tick");
    // A plan that fails is played only as far as is needed to show how.
    int64_t last_tick = PL_MIN(coarse.ticks, IDLE_DAY_TICKS);
    if (coarse.rehearsal.overdue > 0) last_tick = 2 * coarse.rehearsal.first_tick + IDLE_DAY_TICKS;
    if (coarse.end == IDLE_RUN_WON) last_tick = 3 * coarse.ticks + IDLE_DAY_TICKS;
    idle_playthrough play = idle_playthrough_begin(arena, game);
    idle_player *player = idle_player_new(idle_model_new(arena, game),
                                          idle_search_options_for(game, request).manner, NULL);
    idle_outcome exact = idle_perform(player, &result->plan, &play,
                                      PL_MIN(last_tick, IDLE_LONGEST_GAME), request->wants_moves);
    idle_playthrough_end(&play);
    result->moves = idle_record_of(player)->moves;
    if (exact.end == IDLE_RUN_WON || ((coarse.end == IDLE_RUN_WON || coarse.end == IDLE_RUN_LOST) &&
                                      play.state->status != PL_LOST)) {
        result->outcome = exact;
        result->outcome.is_exact = request->wants_moves;
    }
    return play;
}
