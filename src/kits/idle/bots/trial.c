#include "kits/idle/bots/trial.h"

const char *const idle_verdict_names[] = {"won", "fair", "too-easy", "too-hard", "lost", "stuck"};

idle_request idle_request_from(const pl_playtest_options *options) {
    int named = pl_text_index(PL_NAMES("steady", "expert", "casual"), options->bot);
    idle_bot bot = named < 0 ? IDLE_STEADY : (idle_bot)named;
    int pace = options->pace > 0 ? options->pace : bot == IDLE_EXPERT ? IDLE_BRISK_PACE : 1;
    return (idle_request){bot, pace, options->seed, 1, 2, &options->workers};
}

static void play(pl_arena *arena, idle_trial *trial, const idle_way *way) {
    const idle_game *game = trial->game;
    trial->result = idle_meet_deadline(arena, way, game);
    trial->story = idle_tell(arena, game, &trial->result.moves, trial->result.outcome.ticks);
    trial->pace = way->request.pace;
    trial->spare = NAN;
    const idle_state *end = trial->story.state;
    if (end->status != PL_WON) {
        bool is_lost = end->status == PL_LOST && end->lost_by >= 0;
        bool is_late = end->status == PL_LOST && trial->result.outcome.end == IDLE_RUN_WON;
        trial->verdict = is_lost ? IDLE_LOST : is_late ? IDLE_TOO_HARD : IDLE_STUCK;
    } else if (!game->deadline.json) {
        trial->verdict = IDLE_WON;
    } else {
        trial->spare = (double)idle_ticks_left(end) / (double)idle_deadline_ticks(end);
        trial->verdict = trial->spare < IDLE_LEAST_SPARE ? IDLE_TOO_HARD
                         : trial->spare > IDLE_MAX_SPARE ? IDLE_TOO_EASY
                                                         : IDLE_FAIR;
    }
}

idle_trial idle_try(pl_arena *arena, const idle_game *game, const idle_request *request,
                    bool may_hurry) {
    idle_request first = *request;
    if (may_hurry) first.retries = 1;
    idle_trial trial = {game, idle_find_way(arena, game, &first)};
    trial.needed = idle_is_clean_win(&trial.way.best.outcome) ? trial.way.best.outcome.ticks : -1;
    play(arena, &trial, &trial.way);
    if (trial.story.state->status == PL_WON || !may_hurry || request->pace >= IDLE_BRISK_PACE)
        return trial;
    idle_request brisk = *request;
    brisk.pace = IDLE_BRISK_PACE;
    brisk.retries = 0;
    idle_way way = idle_find_way(arena, game, &brisk);
    idle_trial hurried = trial;
    play(arena, &hurried, &way);
    if (hurried.story.state->status != PL_WON) return trial;
    hurried.verdict = IDLE_TOO_HARD;
    return hurried;
}

double idle_tidy(double number, int digits) {
    if (!(number > 0) || number >= IDLE_MOST) return number;
    double top = 1, up = 1, down = 1;
    for (int i = 0; i < digits; i++) top *= 10;
    while (number / down >= top) down *= 10;
    while (number * up < top / 10) up *= 10;
    return floor(number * up / down + 0.5) * down / up;
}

// The "seconds" with which a win by these steps would leave that share, counting bought time.
static double seconds_for(const idle_game *game, const idle_result *result, double spare) {
    double fixed = 0, scaled = 1, least = 0;
    for (int s = 0; s < result->plan.count; s++) {
        const idle_step *step = &result->plan.steps[s];
        double added = step->item < 0 ? 0 : game->items.items[step->item].effect.add_time;
        if (added == 0) continue;
        least = fmax(least, (1.1 * idle_seconds(step->tick + 1) - fixed) / scaled);
        if (game->deadline.show.json)
            scaled += added / game->deadline.show.total;
        else
            fixed += added;
    }
    double whole = idle_seconds(result->outcome.ticks) / (1 - spare);
    return fmax(least, (whole - fixed) / scaled);
}

static bool is_fair_with(const idle_trial *trial, double seconds) {
    pl_arena scratch = {0};
    idle_game game = *trial->game;
    game.deadline.seconds = seconds;
    game.deadline.ticks = PL_MAX(1, idle_ticks(seconds));
    idle_trial again = {&game};
    play(&scratch, &again, &trial->way);
    pl_arena_free(&scratch);
    return again.verdict == IDLE_FAIR;
}

double idle_fair_seconds(const idle_trial *trial, double spare) {
    if (!trial->game->deadline.json || trial->needed < 0) return 0;
    // A game that sells time should keep a use for it, so a play that buys some is tried first.
    const idle_result *plays[] = {&trial->result, &trial->way.best};
    bool bought_time = trial->way.economy->sells_time &&
                       trial->result.outcome.end == IDLE_RUN_WON &&
                       trial->result.outcome.ticks != trial->way.best.outcome.ticks &&
                       trial->pace == trial->way.request.pace;
    for (int p = bought_time ? 0 : 1; p < PL_COUNT(plays); p++) {
        double exact = seconds_for(trial->game, plays[p], spare), tried = 0;
        for (int digits = 2; digits <= (p == 0 ? 2 : 4) && exact > 0; digits++) {
            double seconds = idle_tidy(exact, digits);
            if (seconds != tried && (digits > 2 || p == 0 || fabs(seconds / exact - 1) < 0.03) &&
                is_fair_with(trial, seconds)) {
                return seconds;
            }
            tried = seconds;
        }
    }
    return 0;
}
