// Fits the goal to the bot's play: its sum to a length of game, or its deadline to its pace.
#include "engine/words.h"
#include "kits/zoo/bots/bot.h"

#define USUAL_MINUTES 10.0
#define USUAL_SLACK 2.0
#define TOLERANCE 0.2
enum { RUNS = 6 };

static bool is_deadline(const pl_tune_options *options) {
    return pl_text_is(options->target, "deadline");
}

// The value asked for, or 0 for the default.
static double wanted_value(const pl_tune_options *options, pl_tuning *tuning) {
    double value = 0, most = is_deadline(options) ? 20 : ZOO_BOT_MINUTES - 30;
    if (!options->value || (pl_parse_number(options->value, &value) && value >= 1 && value <= most))
        return value;
    tuning->mistake =
        pl_format(tuning->arena, "%s takes a number from 1 to %g", options->target, most);
    return 0;
}

// Plays the game with another goal.
static zoo_runs play(const pl_game *game, zoo_condition goal, const pl_tune_options *options,
                     double seconds, pl_arena *arena) {
    zoo_content *content = pl_copy(arena, game->content, sizeof *content);
    pl_game changed = *game;
    content->goal = goal;
    changed.content = content;
    pl_playtest_options playtest = options->playtest;
    if (!playtest.runs) playtest.runs = RUNS;
    zoo_bot_options bot = zoo_bot_named(playtest.bot, playtest.seed);
    bot.plays_on = seconds > 0;
    if (bot.plays_on) bot.seconds = seconds;
    return zoo_play_runs(&changed, &playtest, bot, arena);
}

// The median time of the wins; 0, with the failure set, unless most games are won.
static double winning_time(const zoo_runs *runs, const char *without, pl_tuning *tuning) {
    double *times = PL_NEW(tuning->arena, double, runs->count);
    const char *obstacle = NULL;
    for (int i = 0, count = 0; i < runs->count; i++) {
        if (runs->outcomes[i].won) times[count++] = runs->outcomes[i].seconds;
        if (!obstacle) obstacle = runs->outcomes[i].obstacle;
    }
    if (4 * runs->wins >= 3 * runs->count) return zoo_median(times, runs->wins);
    tuning->failure = pl_format(tuning->arena, "%s the bot wins only %d of %d games: %s.", without,
                                runs->wins, runs->count, obstacle);
    return 0;
}

static double two_figures(double value) {
    double step = 1;
    while (value / step >= 100) step *= 10;
    return round(value / step) * step;
}

static void tune_deadline(const pl_game *game, const pl_tune_options *options, double slack,
                          pl_tuning *tuning) {
    const zoo_condition *goal = &((const zoo_content *)game->content)->goal;
    zoo_condition open = *goal;
    open.seconds = 0;
    zoo_runs runs = play(game, open, options, 0, tuning->arena);
    double seconds = winning_time(&runs, "Even without a deadline,", tuning);
    if (tuning->failure) return;
    double deadline = PL_MIN(ceil(seconds * slack / 30) * 30, 86400);
    pl_tuning_change(
        tuning, &(pl_change){goal->json, "seconds", 0, goal->seconds, deadline, "goal: seconds"});
    pl_tuning_note(tuning, "The bot needs about %s, and the deadline gives %g times that.",
                   pl_words_duration(tuning->arena, seconds), slack);
}

static void tune_sum(const pl_game *game, const pl_tune_options *options, double minutes,
                     pl_tuning *tuning) {
    const zoo_condition *goal = &((const zoo_content *)game->content)->goal;
    zoo_condition rest = *goal;
    rest.counts[ZOO_EARNED] = 1;
    rest.seconds = 0;
    zoo_runs runs = play(game, rest, options, 0, tuning->arena);
    double least = winning_time(&runs, "Whatever \"earned\" is,", tuning), seconds = minutes * 60;
    if (tuning->failure) return;
    if (minutes == 0)
        seconds = PL_MAX(goal->seconds ? goal->seconds / USUAL_SLACK : USUAL_MINUTES * 60, least);
    if (least > seconds * (1 + TOLERANCE / 2) || (goal->seconds && seconds > goal->seconds)) {
        tuning->failure = pl_format(
            tuning->arena, "No sum gives a game of %s: the rest of the goal takes the bot %s%s.",
            pl_words_duration(tuning->arena, seconds), pl_words_duration(tuning->arena, least),
            goal->seconds ? ", and there is a deadline (see --target deadline)" : "");
        return;
    }
    runs = play(game, rest, options, seconds, tuning->arena);
    double *sums = PL_NEW(tuning->arena, double, runs.count);
    for (int i = 0; i < runs.count; i++) sums[i] = (double)runs.outcomes[i].earned_in_all;
    double sum = PL_CLAMP(two_figures(zoo_median(sums, runs.count)), 1, 1e9);
    if (minutes > 0 || goal->counts[ZOO_EARNED] || least < seconds) {
        pl_tuning_change(tuning, &(pl_change){goal->json, "earned", 0, goal->counts[ZOO_EARNED],
                                              sum, "goal: earned"});
    }
    pl_tuning_note(tuning, "The bot earns about %s coins in %s.",
                   pl_words_whole(tuning->arena, (int64_t)sum),
                   pl_words_duration(tuning->arena, seconds));
}

void zoo_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    double value = wanted_value(options, tuning);
    if (tuning->mistake) return;
    if (is_deadline(options)) {
        tune_deadline(game, options, value > 0 ? value : USUAL_SLACK, tuning);
    } else {
        tune_sum(game, options, value, tuning);
    }
}

void zoo_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning) {
    zoo_runs runs =
        play(tuned, ((const zoo_content *)tuned->content)->goal, options, 0, tuning->arena);
    double seconds = winning_time(&runs, "In fresh worlds", tuning);
    double wanted = is_deadline(options) ? 0 : wanted_value(options, tuning) * 60;
    if (tuning->failure) return;
    const char *took = pl_words_duration(tuning->arena, seconds);
    pl_tuning_note(tuning, "In fresh worlds it won %d of %d games, in about %s.", runs.wins,
                   runs.count, took);
    if (wanted > 0 && fabs(seconds - wanted) > wanted * TOLERANCE) {
        tuning->failure = pl_format(tuning->arena, "In fresh worlds the game takes %s, not %s.",
                                    took, pl_words_duration(tuning->arena, wanted));
    }
}
