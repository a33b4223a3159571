// All three keepers play 90 days; the verdict is on the one that was asked for.
#include "engine/words.h"
#include "kits/hatchery/bots/bots.h"

#include <math.h>

enum { DAILY, DEVOTED, WEEKLY, BOTS, USUAL_RUNS = 10 };

const pl_bot hatch_bots[] = {
    [DAILY] = {"daily", "Visits morning and evening, and plays the minigames fairly well."},
    [DEVOTED] = {"devoted", "Visits six times a day, sleeps nine hours, and plays well."},
    [WEEKLY] = {"weekly", "Visits once a week."},
    {0},
};
static const hatch_habit habits[BOTS] = {
    [DAILY] = {2, 0.8, 1}, [DEVOTED] = {6, 0.95, 2}, [WEEKLY] = {1.0 / 7, 0.6, 1}};
static const int shown_order[BOTS] = {DEVOTED, DAILY, WEEKLY};

typedef struct {
    const pl_game *game;
    uint64_t seed;
    int runs;
    hatch_career *careers; // bot by bot
} batch;

// Means over the runs, but for `wins` and `stuck`.
typedef struct {
    int wins, stuck, winning_run;
    double share, hatched, kinds, deaths, earned, spent, won_day, branches, contests_won;
    double coins[HATCH_DAYS_PLAYED + 1], kinds_by_day[HATCH_DAYS_PLAYED + 1];
} summary;

static uint64_t seed_of(const batch *all, int run) {
    pl_random random = pl_random_from(all->seed, (uint64_t)run);
    return pl_random_bits(&random) >> 12;
}

static void play_one(void *context, int index, int worker) {
    (void)worker;
    const batch *all = context;
    hatch_live_career(all->game, habits[index / all->runs], seed_of(all, index % all->runs),
                      HATCH_DAYS_PLAYED, &all->careers[index], NULL);
}

static void summarise(const hatch_career *careers, int runs, summary *sum) {
    for (int run = runs - 1; run >= 0; run--) {
        const hatch_career *one = &careers[run];
        sum->share += one->share / runs;
        sum->hatched += (double)one->totals.hatched / runs;
        sum->kinds += (double)one->totals.kinds / runs;
        sum->deaths += (double)one->totals.deaths / runs;
        sum->earned += (double)one->totals.earned / runs;
        sum->spent += (double)one->totals.spent / runs;
        sum->contests_won += (double)one->totals.wins / runs;
        sum->branches += (double)one->branches / runs;
        sum->stuck += one->was_stuck;
        for (int day = 0; day <= HATCH_DAYS_PLAYED; day++) {
            sum->coins[day] += one->coins[day] / runs;
            sum->kinds_by_day[day] += one->kinds[day] / runs;
        }
        if (one->won_day < 0) continue;
        sum->wins++;
        sum->winning_run = run;
        sum->won_day += one->won_day;
    }
    if (sum->wins) sum->won_day /= sum->wins;
}

static void report_bots(pl_report *report, const summary *sums, int runs) {
    pl_report_table(
        report, "Means over 90 days",
        PL_NAMES("bot", "potential", "hatched", "kinds", "deaths", "income", "spending", "goal"));
    pl_begin_array(&report->fields, "bots");
    for (int i = 0; i < BOTS; i++) {
        const summary *sum = &sums[shown_order[i]];
        const char *name = hatch_bots[shown_order[i]].name;
        pl_report_cell(report, "%s", name);
        pl_report_cell(report, "%s", pl_words_percent(report->arena, sum->share));
        pl_report_cell(report, "%.1f", sum->hatched);
        pl_report_cell(report, "%.1f", sum->kinds);
        pl_report_cell(report, "%.1f", sum->deaths);
        pl_report_cell(report, "%s",
                       pl_words_amount(report->arena, round(sum->earned), PL_ROUND_NEAREST));
        pl_report_cell(report, "%s",
                       pl_words_amount(report->arena, round(sum->spent), PL_ROUND_NEAREST));
        pl_report_cell(report, "%s",
                       sum->wins ? pl_format(report->arena, "day %.0f (%d of %d)",
                                             ceil(sum->won_day), sum->wins, runs)
                                 : "never");
        pl_writer *out = &report->fields;
        pl_begin_object(out, NULL);
        pl_write_text(out, "bot", name);
        pl_write_int(out, "runs", runs);
        pl_write_int(out, "wins", sum->wins);
        pl_write_rounded(out, "goalDay", sum->wins ? sum->won_day : NAN);
        pl_write_rounded(out, "potentialShare", sum->share);
        pl_write_rounded(out, "hatched", sum->hatched);
        pl_write_rounded(out, "kinds", sum->kinds);
        pl_write_rounded(out, "deaths", sum->deaths);
        pl_write_rounded(out, "income", sum->earned);
        pl_write_rounded(out, "spending", sum->spent);
        pl_write_rounded(out, "competitionsWon", sum->contests_won);
        pl_write_rounded(out, "branches", sum->branches);
        pl_end_object(out);
    }
    pl_end_array(&report->fields);
}

static void report_charts(pl_report *report, const summary *sums) {
    for (int chart = 0; chart < 2; chart++) {
        pl_series *series = PL_NEW(report->arena, pl_series, BOTS);
        for (int i = 0; i < BOTS; i++) {
            const summary *sum = &sums[shown_order[i]];
            series[i] = (pl_series){hatch_bots[shown_order[i]].name, NULL,
                                    chart ? sum->coins : sum->kinds_by_day, HATCH_DAYS_PLAYED + 1};
        }
        pl_report_chart(report,
                        &(pl_chart){PL_CHART_LINES, chart ? "Coins earned" : "Kinds discovered",
                                    "day", chart ? "coins" : "kinds", series, BOTS});
    }
}

// Gives the code of the first, or NULL if there is none.
static const char *report_hazards(const pl_game *game, pl_report *report, const summary *sums) {
    pl_arena *arena = report->arena;
    const char *night = hatch_find_fatal_night(game, arena);
    const pl_json *settings = ((const hatch_content *)game->content)->settings.json;
    pl_place loop_place;
    const char *loop = hatch_find_money_loop(game, arena, &loop_place);
    const struct {
        const char *code;
        pl_place place;
        const char *text;
    } hazards[] = {
        {"fatal-night", pl_at_field(settings, "need_scale"), night},
        {"dead-end", pl_at(settings), hatch_find_dead_end(game, arena)},
        {"money-loop", loop_place, loop},
        {"starves", pl_at_field(settings, "egg_needs"),
         night || sums[DEVOTED].deaths < 1
             ? NULL
             : "Even a devoted keeper loses eggs or creatures, for want of food. Make "
               "food cheaper, or have eggs and creatures produce more."},
    };
    const char *first = NULL;
    pl_begin_array(&report->fields, "warnings");
    for (int i = 0; i < PL_COUNT(hazards); i++) {
        if (!hazards[i].text) continue;
        if (!first) first = hazards[i].code;
        pl_report_advise(report, 0.95, hazards[i].code, hazards[i].place, "%s", hazards[i].text);
        pl_begin_object(&report->fields, NULL);
        pl_write_text(&report->fields, "code", hazards[i].code);
        pl_write_text(&report->fields, "message", hazards[i].text);
        pl_end_object(&report->fields);
    }
    pl_end_array(&report->fields);
    return first;
}

static void report_endurance(const pl_game *game, pl_report *report) {
    for (int egg = 1; egg >= 0; egg--) {
        double hours = hatch_hours_unattended(game, egg);
        pl_report_fact(report, egg ? "An egg left alone" : "A creature left alone", "%s",
                       isinf(hours)
                           ? "does not die"
                           : pl_format(report->arena, "lives %s after full care",
                                       pl_words_duration(report->arena, hours * HATCH_HOUR)));
        pl_write_rounded(&report->fields, egg ? "eggLastsHours" : "creatureLastsHours", hours);
    }
}

static const char *shortfall_of(const hatch_goal *goal, const summary *sum, pl_arena *arena) {
    if (sum->hatched < goal->hatched) {
        return pl_format(arena, "hatches %.0f of the %d creatures", floor(sum->hatched),
                         goal->hatched);
    }
    if (sum->contests_won < goal->wins) {
        return pl_format(arena, "wins %.0f of the %d competitions", floor(sum->contests_won),
                         goal->wins);
    }
    return pl_format(arena, "discovers %.0f of the %d kinds", floor(sum->kinds), goal->kinds);
}

static void judge(const pl_game *game, pl_report *report, const summary *sum, int runs,
                  const char *hazard) {
    const hatch_content *content = game->content;
    bool reached = sum->wins * 2 >= runs;
    report->fair = reached && !hazard;
    report->verdict = !sum->wins ? "unwinnable"
                      : !reached ? "too-hard"
                      : hazard   ? "unfair"
                                 : "fair";
    report->rating = !sum->wins ? PL_UNWINNABLE : !reached ? PL_TOO_HARD : PL_FAIR;
    if (!reached) {
        pl_report_advise(report, 1, "goal-not-reached", pl_at_field(content->settings.json, "goal"),
                         "The %s keeper %s that the goal asks for. Ask for fewer.", report->bot,
                         shortfall_of(&content->settings.goal, sum, report->arena));
    }
    report->headline =
        reached ? pl_format(
                      report->arena,
                      "The %s keeper reaches the goal on day %.0f, and %s of its eggs' potential%s",
                      report->bot, ceil(sum->won_day), pl_words_percent(report->arena, sum->share),
                      hazard ? ", but see what to change." : ".")
                : pl_format(report->arena, "In 90 days the %s keeper %s that the goal asks for.",
                            report->bot, shortfall_of(&content->settings.goal, sum, report->arena));
    pl_report_level(report, &(pl_level){"game", "game", .runs = runs, .wins = sum->wins,
                                        .verdict = report->verdict});
    pl_write_rounded(&report->fields, "potentialShare", sum->share);
    pl_write_rounded(&report->fields, "deaths", sum->deaths);
    pl_write_rounded(&report->fields, "income", sum->earned);
    pl_write_rounded(&report->fields, "spending", sum->spent);
    pl_write_int(&report->fields, "days", HATCH_DAYS_PLAYED);
}

void hatch_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    if (options->only && !pl_text_is(options->only, "game")) {
        report->mistake = "a hatchery has no levels to choose from: leave out --only";
        return;
    }
    int bot = 0;
    while (bot < BOTS - 1 && !pl_text_is(hatch_bots[bot].name, options->bot)) bot++;
    report->bot = hatch_bots[bot].name;
    batch all = {game, options->seed, options->runs ? options->runs : USUAL_RUNS};
    all.careers = PL_NEW(report->arena, hatch_career, BOTS * all.runs);

    pl_progress(&options->workers, "Three keepers play 90 days");
    pl_parallel_into(&options->workers, BOTS * all.runs, play_one, &all, all.careers,
                     sizeof *all.careers);

    summary *sums = PL_NEW(report->arena, summary, BOTS);
    for (int i = 0; i < BOTS; i++) summarise(&all.careers[i * all.runs], all.runs, &sums[i]);
    report_bots(report, sums, all.runs);
    report_endurance(game, report);
    judge(game, report, &sums[bot], all.runs, report_hazards(game, report, sums));
    if (hatch_advise(game->content, &all.careers[bot * all.runs], all.runs, report) &&
        report->rating == PL_FAIR)
        report->rating = PL_TOO_EASY;
    report_charts(report, sums);
    if (options->wants_replay && sums[bot].wins) {
        hatch_career again = {0};
        report->replay = hatch_live_career(game, habits[bot], seed_of(&all, sums[bot].winning_run),
                                           HATCH_DAYS_PLAYED, &again, report->arena);
    }
}
