// The playtest: can the game be won, how soon, and only by playing well?
#include "kits/estate/bots/series.h"

#include "kits/estate/words/words.h"

#include <math.h>

enum { USUAL_RUNS = 200, PLAYERS = 16, CASUAL_RUNS = 24, IDLE_RUNS = 3, SHORTEST_GAME = 10 };
#define DULL_DAYS 10
#define DULL_SHARE 0.25 // of the game
#define LEAST_DEADLINE_SHARE 0.5

typedef struct {
    const pl_playtest_options *options;
    pl_report *report;
    const estate_content *content;
    estate_series main, casual, idle;
    const pl_game *game;
} playtest;

static const char *gold_text(const playtest *t, double gold) {
    return estate_report_money(t->report->arena, t->game, gold);
}

static const char *why_it_loses(const playtest *t) {
    const estate_series *main = &t->main;
    if (2 * main->bankrupt > main->runs - main->wins) return "it goes bankrupt";
    int64_t best = INT64_MIN;
    for (int i = 0; i < main->runs; i++) best = PL_MAX(best, main->campaigns[i].final_worth);
    const estate_settings *settings = &t->content->settings;
    if ((double)best <= settings->start_gold && main->bot == ESTATE_PLANNER)
        return pl_format(t->report->arena, "its start of %s opens nothing that makes a profit",
                         gold_text(t, settings->start_gold));
    return pl_format(t->report->arena, "after %d days it is worth %s at best", main->max_days,
                     gold_text(t, (double)best));
}

static double win_rate(const estate_series *series) {
    return (double)series->wins / series->runs;
}

// A game that random buying wins is not too hard, however the planner fares in it.
static const estate_series *judged_series(const playtest *t) {
    bool is_outplayed = t->main.bot == ESTATE_PLANNER &&
                        win_rate(&t->main) < ESTATE_LEAST_WIN_RATE &&
                        win_rate(&t->casual) > win_rate(&t->main);
    return is_outplayed ? &t->casual : &t->main;
}

static void judge(const playtest *t) {
    pl_report *report = t->report;
    const estate_series *main = judged_series(t);
    int median = estate_days_at(main, 0.5);
    int deadline = t->content->settings.deadline;
    const char *rate = pl_words_percent(report->arena, (double)main->wins / main->runs);
    const char *bot = estate_bots[main->bot].name;
    report->rating = PL_TOO_EASY;
    if (main->wins == 0) {
        report->rating = PL_UNWINNABLE;
        report->headline =
            pl_format(report->arena, "The %s bot never wins: %s.", bot, why_it_loses(t));
    } else if (t->idle.wins > 0) {
        report->headline = "A player who only ends the day wins.";
    } else if (main->wins < ESTATE_LEAST_WIN_RATE * main->runs) {
        report->rating = PL_TOO_HARD;
        report->headline =
            pl_format(report->arena, "The %s bot wins only %s of its games.", bot, rate);
    } else if (median < SHORTEST_GAME || median < LEAST_DEADLINE_SHARE * deadline) {
        report->headline =
            pl_format(report->arena, "The %s bot needs only %d %s.", bot, median,
                      deadline ? pl_format(report->arena, "of the %d days", deadline) : "days");
    } else {
        report->rating = PL_FAIR;
        report->fair = true;
        report->headline = pl_format(
            report->arena, "The %s bot wins %s of its games, in about %d days.", bot, rate, median);
    }
    report->verdict = pl_rating_name(report->rating);
}

// Where a setting is written, or else where it would be.
static pl_place setting_place(const playtest *t, const char *key) {
    const pl_json *json = t->content->settings.json;
    return json ? pl_at_field(json, key) : pl_at(t->content->buildings.items[0].json);
}

// Whether most lost games never got going, which no other goal would mend.
static bool mostly_fails_early(const playtest *t) {
    const estate_series *series = judged_series(t);
    int failed = 0;
    for (int i = 0; i < series->runs; i++) failed += estate_never_grew(series, i);
    return 2 * failed > series->runs - series->wins;
}

static void advise_on_goal(const playtest *t, double goal) {
    pl_report *report = t->report;
    if (report->fair) return;
    bool is_easy = report->rating == PL_TOO_EASY;
    const char *code = is_easy ? "goal-too-early" : "goal-too-far";
    if (goal > 0) {
        pl_report_advise(
            report, 1, code, setting_place(t, "goal"),
            "The goal is %s. A goal of %s would take about %d days: `playloom tune` sets it.",
            is_easy ? "met too early" : "too far off", gold_text(t, goal),
            estate_fair_days(&t->content->settings));
    } else if (is_easy) {
        pl_report_advise(report, 1, code, setting_place(t, "goal"),
                         "The goal is met too early. Raise it.");
    } else if (mostly_fails_early(t)) {
        pl_report_advise(
            report, 1, "too-poor", setting_place(t, "start_gold"),
            "In most games that it loses, the bot never gets richer than it began. Raise "
            "\"start_gold\" or \"income\", or lower the first prices.");
    } else {
        pl_report_advise(report, 1, "too-poor", setting_place(t, "start_gold"),
                         "The bot grows too slowly for this goal. Raise \"start_gold\" or "
                         "\"income\", lower the first prices, or allow more days.");
    }
}

static void suggest_goal(const playtest *t) {
    pl_report *report = t->report;
    const estate_settings *settings = &t->content->settings;
    double goal = 0;
    bool is_easy = report->rating == PL_TOO_EASY;
    if (!report->fair && t->main.bot == ESTATE_PLANNER && (is_easy || !mostly_fails_early(t)))
        goal = estate_goal_for_days(*judged_series(t), estate_fair_days(settings),
                                    &t->options->workers);
    // The search aims at a length. Where that moves the goal the wrong way, the goal is not the
    // cause.
    if (is_easy ? goal <= settings->goal.net_worth : goal >= settings->goal.net_worth) goal = 0;
    pl_write_number(&report->fields, "suggestedGoal", goal > 0 ? goal : NAN);
    advise_on_goal(t, goal);
    if (goal == 0) return;
    report->suggestion.object = estate_goal_place(settings, &report->suggestion.key);
    report->suggestion.value = goal;
    report->suggestion.label = pl_format(report->arena, "Set the goal to %s", gold_text(t, goal));
}

static const char *outcome_text(pl_arena *arena, const estate_series *series) {
    const char *rate = pl_words_percent(arena, (double)series->wins / series->runs);
    if (series->wins == 0) return "never wins";
    return pl_format(arena, "wins %s, in about %d days", rate, series->days[series->wins / 2]);
}

static void state_facts(const playtest *t) {
    pl_report *report = t->report;
    const estate_settings *settings = &t->content->settings;
    const estate_series *main = &t->main;
    pl_report_fact(report, "Start", "%s", gold_text(t, settings->start_gold));
    if (settings->goal.net_worth > 0)
        pl_report_fact(
            report, "Goal", "a net worth of %s%s", gold_text(t, settings->goal.net_worth),
            settings->deadline ? pl_format(report->arena, " by day %d", settings->deadline) : "");
    int middle = main->wins / 2;
    pl_writer *out = &report->fields;
    pl_write_number(out, "startGold", settings->start_gold);
    pl_write_number(out, "goal", settings->goal.net_worth);
    pl_write_number(out, "winRate", (double)main->wins / main->runs);
    pl_write_number(out, "daysToWin", main->wins ? (double)main->days[middle] : NAN);
    pl_write_number(out, "fewestDays", main->wins ? (double)main->days[0] : NAN);
    pl_write_number(out, "mostDays", main->wins ? (double)main->days[main->wins - 1] : NAN);
    pl_write_number(out, "bankruptRate", (double)main->bankrupt / main->runs);
    pl_write_number(out, "casualWinRate", (double)t->casual.wins / t->casual.runs);
    pl_write_bool(out, "idleWins", t->idle.wins > 0);
    if (main->wins > 0)
        pl_report_fact(report, "Days to win", "%d (from %d to %d)", main->days[middle],
                       main->days[0], main->days[main->wins - 1]);
    if (main->bankrupt > 0)
        pl_report_fact(report, "Bankrupt", "%d of %d games", main->bankrupt, main->runs);
    if (judged_series(t) != main)
        pl_report_fact(report, "The planner", "%s", outcome_text(report->arena, main));
    pl_report_fact(report, "Buying at random", "%s", outcome_text(report->arena, &t->casual));
    pl_report_fact(report, "Only ending the day", "%s", outcome_text(report->arena, &t->idle));
}

// The campaign that took a middling time to win, or else the first.
static int typical_run(const estate_series *series) {
    for (int i = 0; i < series->runs && series->wins > 0; i++)
        if (series->campaigns[i].status == PL_WON &&
            series->campaigns[i].days == series->days[series->wins / 2])
            return i;
    return 0;
}

// The cheapest building that costs more than that, or else the dearest.
static const estate_building *building_near(const estate_content *content, double gold) {
    const estate_building *above = NULL;
    const estate_building *dearest = content->buildings.items;
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        if (building->price > dearest->price) dearest = building;
        if (building->price > gold && (!above || building->price < above->price)) above = building;
    }
    return above ? above : dearest;
}

static void advise_on_pace(const playtest *t) {
    const estate_campaign *game = &t->main.campaigns[typical_run(&t->main)];
    double share = estate_ratio(game->dull_days, game->days);
    if (game->status != PL_WON || t->main.bot != ESTATE_PLANNER || game->dull_days < DULL_DAYS ||
        share < DULL_SHARE)
        return;
    int last = game->dull_from + game->dull_days - 1;
    const estate_building *next = building_near(t->content, (double)game->dull_gold);
    pl_place place = pl_at_field(next->json, "price");
    if (last == game->days) {
        pl_report_advise(t->report, 0.4 + share / 2, "money-piles-up", place,
                         "From day %d to the win on day %d, nothing is worth buying, and money "
                         "piles up to %s. Add "
                         "a building that pays at about half that price, or lower the goal.",
                         game->dull_from, last, gold_text(t, (double)game->dull_gold));
    } else {
        pl_report_advise(t->report, 0.4 + share / 2, "dull-stretch", place,
                         "From day %d to day %d, the bot only saves, up to %s. Add a building "
                         "or an upgrade at about half that price.",
                         game->dull_from, last, gold_text(t, (double)game->dull_gold));
    }
}

static void record_replay(const playtest *t, const estate_series *series) {
    int best = 0;
    while (series->campaigns[best].status != PL_WON ||
           series->campaigns[best].days != series->days[0])
        best++;
    pl_buf script = {.arena = t->report->arena};
    estate_campaign campaign = estate_series_campaign(series, best);
    campaign.script = &script;
    estate_play_campaign(t->report->arena, t->content, &campaign);
    t->report->replay = pl_buf_string(&script);
}

static pl_series worth_curve(const playtest *t, const estate_series *series, int max_days) {
    estate_campaign campaign = estate_series_campaign(series, typical_run(series));
    campaign.max_days = PL_MIN(campaign.max_days, max_days);
    campaign.worth = PL_NEW(t->report->arena, double, campaign.max_days + 1);
    estate_play_campaign(t->report->arena, t->content, &campaign);
    return (pl_series){estate_bots[series->bot].name, NULL, campaign.worth, campaign.days + 1};
}

static void draw_charts(const playtest *t) {
    pl_arena *arena = t->report->arena;
    const estate_series *main = &t->main;
    int days = PL_MIN(main->max_days, 2 * estate_days_at(main, 0.5));
    pl_series *curves = PL_NEW(arena, pl_series, 3);
    curves[0] = worth_curve(t, main, days);
    curves[1] = worth_curve(t, &t->casual, days);
    curves[2] = worth_curve(t, &t->idle, days);
    pl_report_chart(t->report,
                    &(pl_chart){PL_CHART_LINES, "Net worth in a typical game", "day",
                                t->game->info.catalogue->nouns[ESTATE_NOUN_GOLD].many, curves, 3});
    if (main->wins == 0) return;
    double *x = PL_NEW(arena, double, main->wins);
    double *y = PL_NEW(arena, double, main->wins);
    int count = 0;
    for (int i = 0; i < main->wins; i++) {
        if (count == 0 || x[count - 1] != main->days[i]) x[count++] = main->days[i];
        y[count - 1] = (i + 1.0) / main->runs;
    }
    pl_series *won = PL_NEW(arena, pl_series, 1);
    *won = (pl_series){"won", x, y, count};
    pl_report_chart(t->report, &(pl_chart){PL_CHART_LINES, "Games won by each day", "day", "won",
                                           won, 1, .y_is_share = true});
}

void estate_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    if (options->only && !pl_text_is(options->only, "game")) {
        report->mistake = "an estate game has one level, \"game\": leave --only out";
        return;
    }
    const estate_content *content = game->content;
    const pl_workers *workers = &options->workers;
    int runs = options->runs > 0 ? options->runs : USUAL_RUNS;
    estate_library library =
        estate_make_library(report->arena, content, PL_MIN(PLAYERS, runs), workers);
    playtest t = {options,
                  report,
                  content,
                  {content, &library, estate_bot_named(options->bot), options->seed, runs},
                  {content, NULL, ESTATE_CASUAL, options->seed, CASUAL_RUNS},
                  {content, NULL, ESTATE_IDLER, options->seed, IDLE_RUNS},
                  game};
    pl_progress(workers, "playing campaigns");
    estate_play_series(report->arena, &t.main, workers);
    estate_play_series(report->arena, &t.casual, workers);
    estate_play_series(report->arena, &t.idle, workers);
    judge(&t);
    const estate_series *judged = judged_series(&t);
    pl_report_level(
        report, &(pl_level){"game", "campaign", NULL, judged->runs, judged->wins, report->verdict});
    state_facts(&t);
    suggest_goal(&t);
    advise_on_pace(&t);
    if (options->wants_charts) draw_charts(&t);
    pl_progress(workers, "weighing each purchase");
    if (t.main.bot == ESTATE_PLANNER) estate_report_purchases(&t.main, workers, report);
    if (options->wants_replay && judged->wins > 0) record_replay(&t, judged);
}
