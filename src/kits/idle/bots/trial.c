#include "kits/idle/bots/trial.h"

const char *const idle_verdict_names[] = {"won", "fair", "too-easy", "too-hard", "lost", "stuck"};

idle_request idle_request_from(const pl_playtest_options *options) {
    int named = pl_text_index(PL_NAMES("steady", "expert", "casual"), options->bot);
    idle_bot bot = named < 0 ? IDLE_STEADY : (idle_bot)named;
    return (idle_request){.bot = bot,
                          .pace = options->pace > 0    ? options->pace
                                  : bot == IDLE_EXPERT ? IDLE_BRISK_PACE
                                                       : 1,
                          .seed = options->seed,
                          .effort = 1,
                          .retries = 2,
                          .wants_moves = options->wants_replay,
                          .workers = &options->workers};
}

static idle_verdict verdict_on_spare(double spare) {
    return spare < IDLE_LEAST_SPARE ? IDLE_TOO_HARD
           : spare > IDLE_MAX_SPARE ? IDLE_TOO_EASY
                                    : IDLE_FAIR;
}

static void play(pl_arena *arena, idle_trial *trial, const idle_solution *solution) {
    const idle_game *game = trial->game;
    trial->result = idle_meet_deadline(arena, solution, game);
    trial->play = idle_play_out(arena, game, &solution->request, &trial->result);
    trial->pace = solution->request.pace;
    trial->spare = NAN;
    const idle_state *end = trial->play.state;
    if (end->status != PL_WON) {
        bool is_lost = end->status == PL_LOST && end->lost_by >= 0;
        bool is_late = end->status == PL_LOST && trial->result.outcome.end == IDLE_RUN_WON;
        trial->verdict = is_lost ? IDLE_LOST : is_late ? IDLE_TOO_HARD : IDLE_STUCK;
    } else if (!game->deadline.json) {
        trial->verdict = IDLE_WON;
    } else {
        double deadline = (double)idle_deadline_ticks(end);
        trial->spare = (deadline - (double)end->ticks) / deadline;
        trial->verdict = verdict_on_spare(trial->spare);
    }
}

static bool rules_out_a_win(const idle_bound *bound) {
    return bound->is_late || bound->seconds >= IDLE_BOUND_HORIZON;
}

// Whether a plan that won in coarse play did much worse under the exact rules.
static bool was_misled(const idle_trial *trial) {
    const idle_outcome *promise = &trial->solution.best.outcome;
    const idle_state *end = trial->play.state;
    if (!idle_is_clean_win(promise) || end->bought_ticks > 0) return false;
    int64_t ticks = promise->is_exact ? trial->solution.best.promised : promise->ticks;
    if (end->status == PL_WON) return ticks > 0 && (double)end->ticks > 1.15 * (double)ticks;
    if (promise->is_exact) return false;
    return end->status != PL_LOST || end->lost_by >= 0 || end->ticks > promise->ticks;
}

// Makes a shorter search with another request, and takes its play if that wins sooner.
static void search_again(pl_arena *arena, idle_trial *trial, idle_request request) {
    request.effort *= IDLE_SECOND_TRY;
    request.retries = 0;
    idle_trial again = *trial;
    again.solution = idle_solve(arena, trial->game, &request);
    again.solution.request = trial->solution.request;
    const idle_outcome *found = &again.solution.best.outcome;
    int64_t to_beat = trial->play.state->status == PL_WON ? trial->play.state->ticks : INT64_MAX;
    if (!idle_is_clean_win(found) || found->ticks >= to_beat) return;
    play(arena, &again, &again.solution);
    if (again.play.state->status == PL_WON && again.play.state->ticks < to_beat) *trial = again;
}

static void search_carefully(pl_arena *arena, idle_trial *trial) {
    idle_request request = trial->solution.request;
    pl_progress(request.workers, "Searching again, skipping less");
    request.is_careful = true;
    search_again(arena, trial, request);
}

// The last resort at the pace that was asked for.
static void search_from_outlines(pl_arena *arena, idle_trial *trial) {
    idle_request request = trial->solution.request;
    pl_progress(request.workers, "Searching again, from other openings");
    request.outlines = true;
    // Coarse play is left out where it has misled, and where the game is cheap to play exactly.
    request.is_careful = was_misled(trial) || trial->solution.best.outcome.is_exact;
    request.hint = was_misled(trial) ? &trial->solution.best.plan : NULL;
    search_again(arena, trial, request);
}

idle_trial idle_try(pl_arena *arena, const idle_game *game, const idle_request *request,
                    bool may_hurry) {
    idle_trial trial = {.game = game, .bound = idle_bound_of(game, request->pace)};
    idle_request first = *request;
    if (may_hurry) first.retries = 1;
    if (trial.bound.seconds >= IDLE_BOUND_HORIZON) {
        first.effort *= 0.05;
        first.retries = 0;
    }
    trial.solution = idle_solve(arena, game, &first);
    play(arena, &trial, &trial.solution);
    if (was_misled(&trial)) search_carefully(arena, &trial);
    if (trial.play.state->status != PL_WON && first.retries > 0 && !rules_out_a_win(&trial.bound))
        search_from_outlines(arena, &trial);
    const idle_outcome *best = &trial.solution.best.outcome;
    trial.needed = idle_is_clean_win(best) ? best->ticks : -1;
    const idle_state *end = trial.play.state;
    // The time of coarse play gives way to the true one.
    if (!best->is_exact && end->status == PL_WON && end->bought_ticks == 0)
        trial.needed = end->ticks;
    if (trial.verdict >= IDLE_LOST) trial.needed = -1;
    if (end->status == PL_WON || !may_hurry || request->pace >= IDLE_BRISK_PACE) return trial;

    idle_trial hurried = trial;
    hurried.bound = idle_bound_of(game, IDLE_BRISK_PACE);
    if (rules_out_a_win(&hurried.bound)) return trial;
    pl_progress(request->workers, "Trying three commands a second");
    idle_request brisk = *request;
    brisk.pace = IDLE_BRISK_PACE;
    brisk.effort *= IDLE_SECOND_TRY;
    brisk.retries = 0;
    idle_solution solution = idle_solve(arena, game, &brisk);
    if (!idle_is_clean_win(&solution.best.outcome)) return trial;
    play(arena, &hurried, &solution);
    if (hurried.play.state->status != PL_WON) return trial;
    hurried.verdict = IDLE_TOO_HARD;
    return hurried;
}

// The "seconds" with which a win by these steps would leave that share, counting bought time.
static double seconds_for(const idle_game *game, const idle_result *result, int64_t ticks,
                          double spare) {
    double fixed = 0, scaled = 1, least = 0;
    for (int s = 0; s < result->plan.count; s++) {
        const idle_step *step = &result->plan.steps[s];
        double added = step->target.type == IDLE_BUY
                           ? game->items.items[step->target.subject].effect.add_time
                           : 0;
        if (added == 0) continue;
        least = fmax(least, (1.1 * idle_seconds(step->tick + 1) - fixed) / scaled);
        if (game->deadline.show.json)
            scaled += added / game->deadline.show.total;
        else
            fixed += added;
    }
    return fmax(least, (idle_seconds(ticks) / (1 - spare) - fixed) / scaled);
}

// Where no time is sold, the deadline changes nothing in the play.
static bool is_fair_with(const idle_trial *trial, double seconds) {
    idle_game game = *trial->game;
    game.deadline.seconds = seconds;
    game.deadline.ticks = PL_MAX(1, idle_ticks(seconds));
    if (!idle_sells_time(&game))
        return verdict_on_spare(1 - (double)trial->needed / (double)game.deadline.ticks) ==
               IDLE_FAIR;
    pl_arena scratch = {0};
    idle_trial again = {.game = &game};
    play(&scratch, &again, &trial->solution);
    pl_arena_free(&scratch);
    return again.verdict == IDLE_FAIR;
}

double idle_fair_seconds(const idle_trial *trial, double spare) {
    if (!trial->game->deadline.json || trial->needed < 0) return 0;
    // A game that sells time should keep a use for it, so a play that buys some is tried first.
    const idle_result *plays[] = {&trial->result, &trial->solution.best};
    bool bought_time = idle_sells_time(trial->game) && trial->result.outcome.end == IDLE_RUN_WON &&
                       trial->result.outcome.ticks != trial->needed &&
                       trial->pace == trial->solution.request.pace;
    for (int p = bought_time ? 0 : 1; p < PL_COUNT(plays); p++) {
        double exact = seconds_for(trial->game, plays[p],
                                   p ? trial->needed : plays[p]->outcome.ticks, spare),
               tried = 0;
        for (int digits = 2; digits <= (p == 0 ? 2 : 4) && exact > 0; digits++) {
            double seconds = pl_round_to_digits(exact, digits);
            bool is_near = digits > 2 || p == 0 || fabs(seconds / exact - 1) < 0.03;
            if (seconds != tried && is_near && is_fair_with(trial, seconds)) return seconds;
            tried = seconds;
        }
    }
    return 0;
}
