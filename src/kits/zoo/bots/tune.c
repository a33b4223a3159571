// Fits the goal to the bot's play: its sum to a length of game, or its deadline to its pace.
#include "engine/words.h"
#include "kits/zoo/bots/bot.h"

#define USUAL_MINUTES 10.0
#define USUAL_SLACK 2.0
#define TOLERANCE 0.2
enum { RUNS = 6, MAX_SLACK = 20, MAX_MINUTES = ZOO_BOT_MINUTES - 30 };

static bool is_deadline(const pl_tune_options *options) {
    return pl_text_is(options->target, "deadline");
}

// Plays the game with another goal.
static zoo_runs play(const pl_game *game, const pl_condition *goal, int deadline,
                     const pl_tune_options *options, double seconds, pl_arena *arena) {
    zoo_content *content = pl_copy(arena, game->content, sizeof *content);
    pl_game changed = *game;
    content->goal.base = *goal;
    content->deadline = deadline;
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
        if (!obstacle && !runs->outcomes[i].won) obstacle = runs->outcomes[i].obstacle;
    }
    if (4 * runs->wins >= 3 * runs->count) return pl_percentile(times, runs->wins, 0.5);
    tuning->failure = pl_format(tuning->arena, "%s the bot wins only %d of %d games: %s.", without,
                                runs->wins, runs->count, obstacle);
    return 0;
}

static void tune_deadline(const pl_game *game, const pl_tune_options *options, double slack,
                          pl_tuning *tuning) {
    const zoo_content *content = game->content;
    const pl_condition *goal = &content->goal.base;
    pl_progress(&options->playtest.workers, "playing without a deadline");
    zoo_runs runs = play(game, goal, 0, options, 0, tuning->arena);
    double seconds = winning_time(&runs, "Even without a deadline,", tuning);
    if (tuning->failure) return;
    double deadline = PL_MIN(ceil(seconds * slack / 30) * 30, 86400);
    pl_tuning_change(tuning, &(pl_change){.object = goal->json,
                                          .key = "seconds",
                                          .from = content->deadline,
                                          .to = deadline,
                                          .what = "goal: seconds"});
    pl_tuning_note(tuning, "The bot needs about %s, and the deadline gives %.3g times that.",
                   pl_words_duration(tuning->arena, seconds), slack);
}

static void tune_sum(const pl_game *game, const pl_tune_options *options, double minutes,
                     pl_tuning *tuning) {
    const zoo_content *content = game->content;
    const pl_condition *goal = &content->goal.base,
                       rest = zoo_asking(tuning->arena, goal, ZOO_EARNED, 1);
    pl_progress(&options->playtest.workers, "playing for the rest of the goal");
    zoo_runs runs = play(game, &rest, 0, options, 0, tuning->arena);
    double least = winning_time(&runs, "Whatever \"earned\" is,", tuning), seconds = minutes * 60;
    if (tuning->failure) return;
    if (minutes == 0)
        seconds =
            PL_MAX(content->deadline ? content->deadline / USUAL_SLACK : USUAL_MINUTES * 60, least);
    if (least > seconds * (1 + TOLERANCE / 2) ||
        (content->deadline && seconds > content->deadline)) {
        tuning->failure = pl_format(
            tuning->arena, "No sum gives a game of %s: the rest of the goal takes the bot %s%s.",
            pl_words_duration(tuning->arena, seconds), pl_words_duration(tuning->arena, least),
            content->deadline ? ", and there is a deadline (see --target deadline)" : "");
        return;
    }
    pl_progress(&options->playtest.workers, "playing for the whole length");
    runs = play(game, &rest, 0, options, seconds, tuning->arena);
    double *sums = PL_NEW(tuning->arena, double, runs.count);
    for (int i = 0; i < runs.count; i++) sums[i] = (double)runs.outcomes[i].earned_in_all;
    double sum =
        PL_CLAMP(round(pl_round_to_digits(pl_percentile(sums, runs.count, 0.5), 2)), 1, 1e9);
    if (minutes > 0 || content->goal.counts[ZOO_EARNED] || least < seconds) {
        pl_tuning_change(tuning, &(pl_change){.object = goal->json,
                                              .key = "earned",
                                              .from = content->goal.counts[ZOO_EARNED],
                                              .to = sum,
                                              .what = "goal: earned"});
    }
    pl_tuning_note(tuning, "The bot earns about %s coins in %s.",
                   pl_words_whole(tuning->arena, (int64_t)sum),
                   pl_words_duration(tuning->arena, seconds));
}

void zoo_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    double slack = options->spare < 0 ? USUAL_SLACK : 1 / (1 - options->spare),
           minutes = PL_MAX(options->seconds, 0) / 60;
    if (slack > MAX_SLACK * 1.001) {
        tuning->mistake = pl_format(tuning->arena,
                                    "a deadline is at most %d times what the bot needs", MAX_SLACK);
    } else if (options->seconds >= 0 && (minutes < 1 || minutes > MAX_MINUTES)) {
        tuning->mistake =
            pl_format(tuning->arena, "a length is from 1 to %d minutes, as in --target length=10m",
                      MAX_MINUTES);
    } else if (is_deadline(options)) {
        tune_deadline(game, options, slack, tuning);
    } else {
        tune_sum(game, options, minutes, tuning);
    }
}

void zoo_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning) {
    const zoo_content *content = tuned->content;
    pl_progress(&options->playtest.workers, "confirming in fresh worlds");
    zoo_runs runs = play(tuned, &content->goal.base, content->deadline, options, 0, tuning->arena);
    double seconds = winning_time(&runs, "In fresh worlds", tuning);
    double wanted = options->seconds;
    if (tuning->failure) return;
    const char *took = pl_words_duration(tuning->arena, seconds);
    pl_tuning_note(tuning, "In fresh worlds it won %d of %d games, in about %s.", runs.wins,
                   runs.count, took);
    if (wanted > 0 && fabs(seconds - wanted) > wanted * TOLERANCE) {
        tuning->failure = pl_format(tuning->arena, "In fresh worlds the game takes %s, not %s.",
                                    took, pl_words_duration(tuning->arena, wanted));
    }
}
