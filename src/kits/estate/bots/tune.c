// Tuning: the goal for a wanted length or win rate, or the deadline for the goal.
#include "kits/estate/bots/series.h"

#include "base/maths.h"
#include "engine/words.h"

#include <math.h>

#define GOAL_STEP 1.004     // the ratio between goals that the search tells apart
#define DEADLINE_SHARE 0.75 // of the deadline, that a fair game takes the planner
#define SECONDS_A_DAY 86400
#define USUAL_WIN_RATE 0.85
enum { PLAYERS = 16, SEARCH_RUNS = 32, RATE_RUNS = 160, USUAL_DAYS = 90, MAX_TUNED_DAYS = 2000 };

const pl_target estate_targets[] = {
    {"length", "length[=90d]",
     "The goal that the bot reaches in that many days. By default, three quarters of the deadline, "
     "or 90.",
     .unit = "d"},
    {"days", "days[=N]", "The same as length.", .same_as = "length", .unit = "d"},
    {"win-rate", "win-rate[=SHARE]",
     "The goal that the bot reaches by the deadline in that share of its games. By default 0.85."},
    {"deadline", "deadline[=25%]",
     "The deadline that leaves the bot that share of its time to spare."},
    {0}};

int estate_fair_days(const estate_settings *settings) {
    if (settings->deadline == 0) return USUAL_DAYS;
    return PL_CLAMP((int)(DEADLINE_SHARE * settings->deadline), 1, MAX_TUNED_DAYS);
}

const pl_json *estate_goal_place(const estate_settings *settings, const char **key) {
    *key = settings->goal.json ? "net_worth" : "goal";
    return settings->goal.json ? settings->goal.json : settings->json;
}

typedef struct {
    estate_series series;
    const pl_workers *workers;
    int deadline;
} search;

// To three significant digits, and always above the starting gold.
static double goal_at(const estate_content *content, int64_t step) {
    double goal = (content->settings.start_gold + 10) * pl_pow_int(GOAL_STEP, step);
    double unit = 1;
    while (goal / unit >= 1000) unit *= 10;
    return PL_MIN(ceil(goal / unit) * unit, 1e14);
}

// The mean of the middle half of the campaigns' days, or with a deadline the share lost.
static double measure(void *context, int64_t step) {
    const search *s = context;
    pl_arena arena = {0};
    estate_series series = s->series;
    estate_content content =
        estate_with_goal(series.content, goal_at(series.content, step), s->deadline);
    series.content = &content;
    estate_play_series(&arena, &series, s->workers);
    double days = (estate_days_at(&series, 0.4) + estate_days_at(&series, 0.6)) / 2.0;
    double result = s->deadline ? 1 - (double)series.wins / series.runs : days;
    pl_arena_free(&arena);
    return result;
}

// 0 if even the least goal measures more than is wanted.
static double search_goal(search *s, double wanted, double leeway) {
    if (measure(s, 0) > wanted + leeway) return 0;
    int64_t high = 256;
    while (high < 8192 && measure(s, high) <= wanted) high *= 2;
    return goal_at(s->series.content, pl_search(0, high, wanted, measure, s));
}

static double leeway_in_days(int days) {
    return PL_MAX(2, 0.05 * days);
}

double estate_goal_for_days(estate_series series, int days, const pl_workers *workers) {
    series.runs = SEARCH_RUNS;
    series.max_days = days + days / 4 + 5;
    return search_goal(&(search){series, workers}, days, leeway_in_days(days));
}

// The number asked for, or the default. Sets `mistake` if there is none.
static double read_target(const estate_settings *settings, const pl_tune_options *options,
                          pl_tuning *tuning) {
    bool by_rate = pl_text_is(options->target, "win-rate");
    double value = by_rate ? USUAL_WIN_RATE : estate_fair_days(settings);
    bool readable = !options->value || !by_rate || pl_parse_number(options->value, &value);
    if (options->seconds >= 0) value = options->seconds / SECONDS_A_DAY;
    if (pl_text_is(options->target, "deadline"))
        return options->spare >= 0 ? 1 - options->spare : DEADLINE_SHARE;
    if (by_rate) {
        if (!readable || value <= 0 || value >= 1)
            tuning->mistake = "the win rate is a share between 0 and 1, such as 0.85";
        else if (settings->deadline == 0)
            tuning->failure = "without a \"deadline\" in game.jsonc, no goal is missed";
    } else if (value < 1 || value > MAX_TUNED_DAYS || value != floor(value)) {
        tuning->mistake =
            pl_format(tuning->arena, "the days are a whole number from 1 to %d", MAX_TUNED_DAYS);
    } else if (settings->deadline > 0 && value > settings->deadline) {
        tuning->failure =
            pl_format(tuning->arena, "the deadline ends the game on day %d", settings->deadline);
    }
    return value;
}

static void tune_deadline(estate_series series, double share, const pl_workers *workers,
                          pl_tuning *tuning) {
    const estate_settings *settings = &series.content->settings;
    estate_content endless = estate_with_goal(series.content, settings->goal.net_worth, 0);
    series.content = &endless;
    estate_play_series(tuning->arena, &series, workers);
    if (2 * series.wins <= series.runs) {
        tuning->failure = pl_format(
            tuning->arena, "the bot does not reach the goal in %d days: tune the goal instead",
            ESTATE_DAYS_TRIED);
        return;
    }
    double deadline = ceil(estate_days_at(&series, 0.5) / share);
    pl_tuning_change(tuning, &(pl_change){.object = settings->json,
                                          .key = "deadline",
                                          .from = settings->deadline,
                                          .to = deadline,
                                          .what = "deadline",
                                          .file = estate_file_kinds[ESTATE_GAME_FILE].path});
}

static void tune_goal(estate_series series, const pl_tune_options *options, double wanted,
                      pl_tuning *tuning) {
    const estate_settings *settings = &series.content->settings;
    const pl_workers *workers = &options->playtest.workers;
    double goal =
        pl_text_is(options->target, "length")
            ? estate_goal_for_days(series, (int)wanted, workers)
            : search_goal(&(search){series, workers, settings->deadline}, 1 - wanted, 0.05);
    if (goal == 0) {
        bool asks_more = settings->goal.buildings > 0 || settings->goal.own.count > 0;
        tuning->failure =
            asks_more
                ? "the buildings that the goal names take longer than that, whatever its net worth"
                : "the bot is no richer by then than at the start: raise \"start_gold\" or "
                  "\"income\", or allow more days";
        return;
    }
    pl_change change = {.from = settings->goal.net_worth,
                        .to = goal,
                        .what = "goal",
                        .file = estate_file_kinds[ESTATE_GAME_FILE].path};
    change.object = estate_goal_place(settings, &change.key);
    pl_tuning_change(tuning, &change);
}

static estate_series series_for(const pl_game *game, const estate_library *library,
                                const pl_playtest_options *options) {
    return (estate_series){game->content, library, estate_bot_named(options->bot), options->seed,
                           options->runs > 0 ? options->runs : RATE_RUNS};
}

void estate_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    const estate_content *content = game->content;
    double wanted = read_target(&content->settings, options, tuning);
    if (tuning->mistake || tuning->failure) return;
    const pl_workers *workers = &options->playtest.workers;
    estate_library library = estate_make_library(tuning->arena, content, PLAYERS, workers);
    estate_series series = series_for(game, &library, &options->playtest);
    pl_progress(workers, "searching");
    if (pl_text_is(options->target, "deadline"))
        tune_deadline(series, wanted, workers, tuning);
    else
        tune_goal(series, options, wanted, tuning);
}

void estate_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning) {
    const estate_content *content = tuned->content;
    double wanted = read_target(&content->settings, options, tuning);
    const pl_workers *workers = &options->playtest.workers;
    estate_library library = estate_make_library(tuning->arena, content, PLAYERS, workers);
    estate_series series = series_for(tuned, &library, &options->playtest);
    pl_progress(workers, "confirming on fresh seeds");
    if (pl_text_is(options->target, "length") && !content->settings.deadline)
        series.max_days = 2 * (int)wanted + 10;
    estate_play_series(tuning->arena, &series, workers);
    double rate = (double)series.wins / series.runs;
    int days = estate_days_at(&series, 0.5);
    const char *reached = pl_format(
        tuning->arena, "the %s bot wins %s of %d fresh games%s", options->playtest.bot,
        pl_words_percent(tuning->arena, rate), series.runs,
        series.wins ? pl_format(tuning->arena, ", in about %d days", series.days[series.wins / 2])
                    : "");
    pl_tuning_note(tuning, "With a goal of %s, %s.",
                   estate_report_money(tuning->arena, tuned, content->settings.goal.net_worth),
                   reached);
    bool met = pl_text_is(options->target, "win-rate") ? fabs(rate - wanted) <= 0.12
               : pl_text_is(options->target, "length")
                   ? fabs(days - wanted) <= 2 * leeway_in_days((int)wanted)
                   : rate >= (wanted > DEADLINE_SHARE ? 0.4 : 0.7);
    if (!met)
        tuning->failure = pl_format(tuning->arena, "no value comes near the target: %s", reached);
    else if (rate < ESTATE_LEAST_WIN_RATE)
        pl_tuning_note(tuning,
                       "Warning: a game that is won under %s of the time counts as too hard. "
                       "`playloom playtest` says what to change.",
                       pl_words_percent(tuning->arena, ESTATE_LEAST_WIN_RATE));
}
