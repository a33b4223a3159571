// Plays every level, and judges each and the whole against their bands.
#include "kits/match3/bots/study.h"

#include "engine/words.h"

#include <math.h>

enum { USUAL_RUNS = 3000, MAX_EXTRA_RUNS = 1000, LEAST_STOPS_FOR_A_MEAN = 3, MAX_WARNINGS = 20 };

// The mean of the stops on the second difficulty: 65-75%, give or take the steps of whole moves.
static const m3_band MEAN_BAND = {0.625, 0.775};

enum { RATINGS = PL_UNWINNABLE + 1 };

typedef struct {
    m3_study study;
    pl_report *report;
    int counts[RATINGS];
    int stops;
    double stop_rates; // their sum
    int warnings;
} playtest;

static const char *percent(const playtest *p, double share) {
    return pl_format(p->report->arena, "%.0f%%", 100 * share);
}

// A level is outside its band only if chance cannot explain the difference.
static pl_rating judge(const m3_results *results, m3_band band) {
    double rate = m3_win_rate(results), runs = (double)results->runs;
    if (rate < band.low - 2 * sqrt(band.low * (1 - band.low) / runs)) {
        return results->wins == 0 ? PL_UNWINNABLE : PL_TOO_HARD;
    }
    return rate > band.high + 2 * sqrt(band.high * (1 - band.high) / runs) ? PL_TOO_EASY : PL_FAIR;
}

static double mean(int64_t sum, int64_t count) {
    return count ? round(100.0 * (double)sum / (double)count) / 100 : 0;
}

static const char *level_fields(const playtest *p, const m3_course *course,
                                const m3_results *results) {
    m3_band band = m3_band_of(course);
    pl_writer out = {.buf = {.arena = p->report->arena}};
    pl_begin_object(&out, NULL);
    pl_write_int(&out, "moves", course->setting.value);
    pl_write_text(&out, "setting", course->setting.key);
    pl_write_int(&out, "budget", m3_course_budget(p->study.content, course));
    pl_write_number(&out, "bandLow", band.low);
    pl_write_number(&out, "bandHigh", band.high);
    pl_write_number(&out, "movesToSpare", mean(results->moves_spare, results->wins));
    pl_write_number(&out, "swapsPerTurn", mean(results->swaps_seen, results->turns));
    pl_write_int(&out, "stuck", results->stuck);
    pl_end_object(&out);
    return pl_buf_string(&out.buf);
}

static void warn(playtest *p, const m3_course *course, const m3_results *results, pl_rating found) {
    if (p->warnings >= MAX_WARNINGS) return;
    if (results->stuck * 100 >= results->runs) {
        p->warnings++;
        pl_report_warning(p->report, "%s: in %s of games no shuffle could find a swap.", course->id,
                          percent(p, (double)results->stuck / (double)results->runs));
    }
    if (found == PL_FAIR || p->study.bot != M3_GREEDY) return;
    m3_band band = m3_band_of(course);
    p->warnings++;
    pl_report_warning(p->report, "%s is won %s of the time, against a band of %.0f-%s.", course->id,
                      percent(p, m3_win_rate(results)), 100 * band.low, percent(p, band.high));
}

static pl_rating report_course(playtest *p, const m3_course *course, const m3_results *results) {
    pl_rating found = judge(results, m3_band_of(course));
    p->counts[found]++;
    if (course->kind == M3_STOP_COURSE) {
        p->stops++;
        p->stop_rates += m3_win_rate(results);
    }
    pl_report_level(p->report,
                    &(pl_level){course->id, m3_course_kind_names[course->kind], course->name,
                                (int)results->runs, (int)results->wins, pl_rating_name(found),
                                level_fields(p, course, results)});
    warn(p, course, results, found);
    return found;
}

static const char *faults_in_words(const playtest *p) {
    static const char *const words[RATINGS] = {"", "too easy", "too hard", "never won"};
    pl_arena *arena = p->report->arena;
    const char *parts[RATINGS];
    int count = 0;
    for (int found = PL_UNWINNABLE; found > PL_FAIR; found--) {
        if (!p->counts[found]) continue;
        parts[count++] = pl_format(arena, "%d %s %s", p->counts[found],
                                   p->counts[found] == 1 ? "is" : "are", words[found]);
    }
    return pl_words_list(arena, parts, count);
}

static void conclude(const playtest *p) {
    pl_report *report = p->report;
    int total = p->study.courses.count;
    const char *levels = pl_words_count(report->arena, total, "level", "levels");
    double rate = p->stops ? p->stop_rates / p->stops : 0;
    bool has_mean = p->stops >= LEAST_STOPS_FOR_A_MEAN && p->study.setup.difficulty == 1;
    pl_rating found = PL_FAIR;
    if (p->counts[PL_FAIR] < total) {
        found = p->counts[PL_UNWINNABLE]                           ? PL_UNWINNABLE
                : p->counts[PL_TOO_HARD] >= p->counts[PL_TOO_EASY] ? PL_TOO_HARD
                                                                   : PL_TOO_EASY;
        report->headline = pl_format(report->arena, "Of %s, %s.", levels, faults_in_words(p));
    } else if (has_mean && (rate < MEAN_BAND.low || rate > MEAN_BAND.high)) {
        found = rate < MEAN_BAND.low ? PL_TOO_HARD : PL_TOO_EASY;
        pl_report_advise(report, 0.4, "mean-out-of-band", pl_at(p->study.courses.items[0].json),
                         "The stops average %s, not 65-75%%: give most of them %s moves. `playloom "
                         "tune` does it.",
                         percent(p, rate), found == PL_TOO_HARD ? "more" : "fewer");
        report->headline = pl_format(
            report->arena, "Each level is in its band, but the stops average %s, not 65-75%%.",
            percent(p, rate));
    } else {
        report->headline = total == 1
                               ? "The level is in its band."
                               : pl_format(report->arena, "All %s are in their bands.", levels);
    }
    report->verdict = pl_rating_name(found);
    report->rating = found;
    report->fair = found == PL_FAIR;
    if (p->stops) {
        pl_write_number(&report->fields, "meanStopWinRate", rate);
        if (p->stops > 1) pl_report_fact(report, "Stops won", "%s on average", percent(p, rate));
    }
    if (p->study.bot != M3_GREEDY) {
        pl_report_text(report, "The bands are meant for greedy; %s shows how much skill matters.",
                       m3_bots[p->study.bot].name);
    } else if (!report->fair) {
        pl_report_text(report, "`playloom tune` finds each level's moves.");
    }
}

static void describe_setup(const playtest *p) {
    const m3_setup *setup = &p->study.setup;
    const char *difficulty = p->study.content->settings.difficulty[setup->difficulty].name;
    pl_writer *out = &p->report->fields;
    pl_report_fact(p->report, "Set-up", "%s, %s board of %d×%d, every part arrived", difficulty,
                   m3_board_kind_names[setup->kind], setup->size.columns, setup->size.rows);
    int early = 0;
    for (int i = 0; i < p->study.courses.count; i++)
        early += !p->study.courses.items[i].setup.badges_arrived;
    if (early && p->study.content->badges.count) {
        pl_report_fact(p->report, "Without badges",
                       "%s with an exact budget, met before badges arrive",
                       pl_words_count(p->report->arena, early, "stop", "stops"));
    }
    pl_write_text(out, "difficulty", difficulty);
    pl_write_text(out, "board", m3_board_kind_names[setup->kind]);
    pl_write_int(out, "columns", setup->size.columns);
    pl_write_int(out, "rows", setup->size.rows);
}

void m3_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    playtest p = {.report = report};
    m3_study *study = &p.study;
    report->mistake = m3_study_begin(study, report->arena, game->content, options);
    if (report->mistake) return;
    describe_setup(&p);
    m3_measurements played = {0};
    for (int i = 0; i < study->courses.count; i++) {
        const m3_course *course = &study->courses.items[i];
        m3_ask(study, &played, course, options->wants_charts ? M3_WITH_HEAT : M3_AS_SET,
               options->runs ? options->runs : m3_runs_for(study, course, USUAL_RUNS));
    }
    pl_progress(study->workers, options->only ? options->only : "every level");
    m3_measure_all(study, played);
    pl_rating *ratings = PL_NEW(report->arena, pl_rating, played.count);
    for (int i = 0; i < played.count; i++) {
        ratings[i] = report_course(&p, &played.items[i].course, &played.items[i].results);
    }
    conclude(&p);
    if (study->bot == M3_GREEDY) m3_advise(study, played, ratings, report);
    int extra_runs = options->runs ? PL_MIN(options->runs, MAX_EXTRA_RUNS) : MAX_EXTRA_RUNS;
    if (!options->only && study->setup.kind == M3_CLASSIC) {
        m3_report_journeys(study, extra_runs, report);
    }
    if (options->wants_charts) {
        m3_chart_courses(study, extra_runs, played, report);
        m3_chart_skill(study, extra_runs, report);
    }
    if (options->wants_replay) report->replay = m3_find_replay(study, game);
}
