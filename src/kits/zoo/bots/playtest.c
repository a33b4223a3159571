// Playtests: several games by the bot, each in a world of its own, and what they show.
#include "engine/words.h"
#include "kits/zoo/bots/bot.h"

#include <string.h>

enum { USUAL_RUNS = 4, MAX_RUNS = 1000, CHARTED_RUNS = 6 };

typedef struct {
    const pl_game *game;
    zoo_bot_options bot;
    zoo_outcome *outcomes;
} batch;

static void play_one(void *context, int index, int worker) {
    (void)worker;
    batch *runs = context;
    zoo_bot_options bot = runs->bot;
    bot.seed += (uint64_t)index;
    zoo_bot_play(runs->game, &bot, NULL, &runs->outcomes[index]);
}

zoo_runs zoo_play_runs(const pl_game *game, const pl_playtest_options *options, zoo_bot_options bot,
                       pl_arena *arena) {
    int count = options->runs > 0 ? PL_MIN(options->runs, MAX_RUNS) : USUAL_RUNS;
    batch all = {.game = game, .bot = bot, .outcomes = PL_NEW(arena, zoo_outcome, count)};
    pl_parallel_into(&options->workers, count, play_one, &all, all.outcomes, sizeof *all.outcomes);
    zoo_runs runs = {.outcomes = all.outcomes, .count = count};
    for (int i = 0; i < count; i++) runs.wins += all.outcomes[i].won;
    return runs;
}

double zoo_median_time(const zoo_runs *runs, size_t offset, bool wins_only) {
    double times[MAX_RUNS];
    int count = 0;
    for (int i = 0; i < runs->count; i++) {
        memcpy(&times[count], (const char *)&runs->outcomes[i] + offset, sizeof(double));
        count += times[count] > 0 && (runs->outcomes[i].won || !wins_only);
    }
    return round(pl_percentile(times, count, 0.5) * 10) / 10;
}

static const char *time_text(pl_report *report, double seconds) {
    return seconds > 0 ? pl_words_duration(report->arena, seconds) : "never";
}

static void write_time(pl_report *report, const char *key, double seconds) {
    pl_write_number(&report->fields, key, seconds > 0 ? seconds : NAN);
}

static void report_milestones(pl_report *report, const zoo_runs *runs) {
    static const struct {
        const char *key, *label;
        size_t offset;
    } times[] = {{"firstCaptureSeconds", "First capture", offsetof(zoo_outcome, first_capture)},
                 {"firstProfitSeconds", "First takings", offsetof(zoo_outcome, first_profit)},
                 {"winSeconds", "Goal met", offsetof(zoo_outcome, seconds)}};
    for (int i = 0; i < PL_COUNT(times); i++) {
        double seconds = zoo_median_time(runs, times[i].offset, i == 2);
        write_time(report, times[i].key, seconds);
        pl_report_fact(report, times[i].label, "%s", time_text(report, seconds));
    }
    double escapes = 0, lawsuits = 0;
    for (int i = 0; i < runs->count; i++) {
        escapes += runs->outcomes[i].records.escapes;
        lawsuits += runs->outcomes[i].records.lawsuits;
    }
    pl_write_number(&report->fields, "escapes", escapes / runs->count);
    pl_write_number(&report->fields, "lawsuits", lawsuits / runs->count);
    pl_report_fact(report, "Escapes", "%.1f a game", escapes / runs->count);
    pl_report_fact(report, "Lawsuits", "%.1f a game", lawsuits / runs->count);
}

static void report_goos(pl_report *report, const zoo_content *content, const zoo_runs *runs) {
    pl_report_table(
        report, "Goos",
        PL_NAMES("goo", "colour", "on show after", "fights", "caught", "snapped", "a fight takes"));
    pl_begin_array(&report->fields, "colours");
    for (int kind = 0; kind < content->goos.count; kind++) {
        const zoo_goo_kind *goo = &content->goos.items[kind];
        double shown = zoo_median_time(
            runs, offsetof(zoo_outcome, shown) + sizeof(double) * (size_t)kind, false);
        int fights = 0, snaps = 0, caught = 0;
        double seconds = 0;
        for (int i = 0; i < runs->count; i++) {
            fights += runs->outcomes[i].fights[kind];
            snaps += runs->outcomes[i].snaps[kind];
            caught += runs->outcomes[i].caught[kind];
            seconds += runs->outcomes[i].fight_seconds[kind];
        }
        pl_begin_object(&report->fields, NULL);
        pl_write_text(&report->fields, "id", goo->id);
        pl_write_text(&report->fields, "colour", zoo_colour_code(goo->colour));
        write_time(report, "seconds", shown);
        pl_write_int(&report->fields, "fights", fights);
        pl_write_int(&report->fields, "caught", caught);
        pl_write_int(&report->fields, "snaps", snaps);
        pl_end_object(&report->fields);
        if (shown > 0) pl_report_timing(report, "goo", goo->id, shown);
        if (shown == 0 && !fights) continue;
        pl_report_cell(report, "%s", goo->id);
        pl_report_cell(report, "%s", zoo_colour_code(goo->colour));
        pl_report_cell(report, "%s", time_text(report, shown));
        const int counts[] = {fights, caught, snaps};
        for (int i = 0; i < PL_COUNT(counts); i++)
            pl_report_cell(report, "%s", fights ? pl_words_whole(report->arena, counts[i]) : "");
        pl_report_cell(report, "%s",
                       fights ? pl_format(report->arena, "%.1f s", seconds / fights) : "");
    }
    pl_end_array(&report->fields);
}

static void report_income(pl_report *report, const zoo_runs *runs, uint64_t seed) {
    int count = PL_MIN(runs->count, CHARTED_RUNS);
    pl_series *series = PL_NEW(report->arena, pl_series, count);
    for (int i = 0; i < count; i++) {
        const zoo_outcome *outcome = &runs->outcomes[i];
        double *x = PL_NEW(report->arena, double, outcome->minutes + 1),
               *y = PL_NEW(report->arena, double, outcome->minutes + 1);
        for (int minute = 1; minute <= outcome->minutes; minute++) {
            x[minute] = minute * 60.0;
            y[minute] = outcome->earned[minute] - outcome->earned[minute - 1];
        }
        series[i] = (pl_series){pl_format(report->arena, "seed %llu", (unsigned long long)seed + i),
                                x, y, outcome->minutes + 1};
    }
    pl_begin_array(&report->fields, "incomePerMinute");
    for (int i = 1; i < series[0].count; i++)
        pl_write_number(&report->fields, NULL, series[0].y[i]);
    pl_end_array(&report->fields);
    pl_report_fact(report, "Income", "%s a minute at the end of the first game",
                   pl_words_whole(report->arena, (int64_t)series[0].y[series[0].count - 1]));
    pl_report_chart(report, &(pl_chart){.title = "Income over time",
                                        .y_label = "coins a minute",
                                        .series = series,
                                        .series_count = count,
                                        .x_is_seconds = true});
}

// The first winning game is played again for its script, so that no other has to keep one.
static const char *first_win(const pl_game *game, zoo_bot_options bot, const zoo_runs *runs,
                             pl_arena *arena) {
    for (const zoo_outcome *outcome = runs->outcomes; !outcome->won; outcome++) bot.seed++;
    pl_buf script = {.arena = arena};
    zoo_bot_play(game, &bot, &script, PL_NEW(arena, zoo_outcome, 1));
    return pl_buf_string(&script);
}

static void judge(pl_report *report, const zoo_runs *runs, double seconds) {
    bool only_slow = false;
    for (int i = 0; i < runs->count; i++) only_slow |= runs->outcomes[i].ran_out_of_time;
    if (4 * runs->wins >= 3 * runs->count) {
        report->fair = seconds >= ZOO_TOO_EASY_SECONDS;
        report->verdict = report->fair ? "winnable" : "too-easy";
        report->rating = report->fair ? PL_FAIR : PL_TOO_EASY;
    } else {
        report->verdict = runs->wins ? "unreliable" : "not-won";
        report->rating = runs->wins || only_slow ? PL_TOO_HARD : PL_UNWINNABLE;
    }
}

void zoo_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    if (options->only && !pl_text_is(options->only, "game")) {
        report->mistake = "a zoo has one level, \"game\"";
        return;
    }
    if (options->runs > MAX_RUNS) {
        report->mistake = pl_format(report->arena, "a zoo plays at most %d runs", MAX_RUNS);
        return;
    }
    zoo_bot_options bot = zoo_bot_named(options->bot, options->seed);
    pl_progress(&options->workers, "playing worlds");
    zoo_runs runs = zoo_play_runs(game, options, bot, report->arena);
    const char *obstacle = NULL;
    for (int i = runs.count - 1; i >= 0; i--) {
        if (!runs.outcomes[i].won) obstacle = runs.outcomes[i].obstacle;
    }
    if (options->wants_replay && runs.wins)
        report->replay = first_win(game, bot, &runs, report->arena);
    double seconds = zoo_median_time(&runs, offsetof(zoo_outcome, seconds), true);
    judge(report, &runs, seconds);
    const char *took = time_text(report, seconds);
    report->headline =
        !obstacle   ? pl_format(report->arena, "The bot won every game, in about %s.", took)
        : runs.wins ? pl_format(report->arena,
                                "The bot won %d of %d games, in about %s. Where it did not, %s.",
                                runs.wins, runs.count, took, obstacle)
                    : pl_format(report->arena, "The bot never won: %s.", obstacle);
    if (report->rating == PL_TOO_EASY)
        report->headline =
            pl_format(report->arena, "%s That is over before the zoo has begun.", report->headline);
    pl_report_level(report, &(pl_level){.id = "game",
                                        .kind = "zoo",
                                        .runs = runs.count,
                                        .wins = runs.wins,
                                        .verdict = report->verdict});
    report_milestones(report, &runs);
    report_income(report, &runs, options->seed);
    report_goos(report, game->content, &runs);
    zoo_advise_author(report, game->content, &runs);
}
