// The charts of the HTML report.
#include "kits/match3/bots/study.h"

enum { MAX_CHARTED_LEVELS = 60 };

void m3_chart_skill(m3_study *study, int runs, pl_report *report) {
    static const m3_bot order[M3_BOTS] = {M3_RANDOM, M3_GREEDY, M3_PLANNER};
    int count = PL_MIN(study->courses.count, MAX_CHARTED_LEVELS);
    pl_series *series = PL_NEW(report->arena, pl_series, M3_BOTS);
    const char **names = PL_NEW(report->arena, const char *, count);
    m3_study other = *study;
    m3_measurements list = {0};
    for (int bot = 0; bot < M3_BOTS; bot++) {
        other.bot = order[bot];
        for (int i = 0; i < count; i++) {
            const m3_course *course = &study->courses.items[i];
            m3_ask(&other, &list, course, M3_AS_SET, m3_runs_for(&other, course, runs));
            names[i] = course->id;
        }
    }
    pl_progress(study->workers, "the other bots");
    m3_measure_all(study, list);
    for (int bot = 0; bot < M3_BOTS; bot++) {
        double *rates = PL_NEW(report->arena, double, count);
        for (int i = 0; i < count; i++)
            rates[i] = m3_win_rate(&list.items[bot * count + i].results);
        series[bot] = (pl_series){m3_bots[order[bot]].name, NULL, rates, count};
    }
    pl_report_chart(report, &(pl_chart){PL_CHART_BARS, "How much skill matters", .y_label = "won",
                                        .series = series, .series_count = M3_BOTS,
                                        .categories = names, .y_is_share = true});
}

static void chart_moves(const m3_study *study, const m3_course *course, const m3_results *results,
                        pl_report *report) {
    pl_arena *arena = report->arena;
    int now =
        course->has_fixed_budget ? m3_course_budget(study->content, course) : course->setting.value;
    now = PL_MIN(now, M3_MAX_SETTING);
    int first = course->has_fixed_budget ? 1 : course->setting.min;
    int last = course->has_fixed_budget ? PL_MIN(3 * now, M3_MAX_SETTING) : course->setting.max;
    // The flat ends of the curve say nothing.
    while (first < now - 2 && m3_win_rate_at(results, first + 1) < 0.005) first++;
    while (last > now + 2 && m3_win_rate_at(results, last - 1) > 0.99) last--;
    int count = last - first + 1;
    double *moves = PL_NEW(arena, double, count), *rates = PL_NEW(arena, double, count);
    for (int i = 0; i < count; i++) {
        moves[i] = first + i;
        rates[i] = m3_win_rate_at(results, first + i);
    }
    pl_series series = {m3_bots[study->bot].name, moves, rates, count};
    pl_chart_mark mark = {pl_format(arena, "now %d", now), now};
    m3_band band = m3_band_of(course);
    pl_report_chart(report,
                    &(pl_chart){
                        PL_CHART_LINES,
                        pl_format(arena, "%s: wins against moves", course->name),
                        course->has_fixed_budget ? "moves on the board"
                                                 : pl_format(arena, "\"%s\"", course->setting.key),
                        "won",
                        .series = pl_copy(arena, &series, sizeof series),
                        .series_count = 1,
                        .y_is_share = true,
                        .band_low = band.low,
                        .band_high = band.high,
                        .marks = pl_copy(arena, &mark, sizeof mark),
                        .mark_count = 1,
                    });
}

static void chart_heat(const m3_study *study, const m3_course *course, const m3_results *played,
                       pl_report *report) {
    m3_board floor;
    m3_usual_floor(&floor, study->content, course);
    if (!m3_find_goal(&floor, M3_GOAL_GILD) || played->mapped_losses == 0) return;
    double *shares = PL_NEW(report->arena, double, m3_squares(&floor));
    for (int square = 0; square < m3_squares(&floor); square++) {
        double share = (double)played->left_on[square] / (double)played->mapped_losses;
        shares[m3_row(&floor, square) * floor.columns + m3_column(&floor, square)] =
            floor.stone[square] == M3_GAP ? -1 : share;
    }
    pl_series series = {"left ungilded", NULL, shares, m3_squares(&floor)};
    const char *title =
        pl_format(report->arena, "%s: left ungilded, in %% of losses", course->name);
    pl_report_chart(report,
                    &(pl_chart){PL_CHART_HEAT, title,
                                .series = pl_copy(report->arena, &series, sizeof series),
                                .series_count = 1, .columns = floor.columns, .y_is_share = true});
}

void m3_chart_courses(m3_study *study, int runs, m3_measurements played, pl_report *report) {
    m3_measurements curves = {0};
    for (int i = 0; i < played.count; i++) {
        const m3_course *course = &played.items[i].course;
        m3_ask(study, &curves, course, M3_EVERY_BUDGET, m3_runs_for(study, course, runs));
    }
    pl_progress(study->workers, "other budgets");
    m3_measure_all(study, curves);
    for (int i = 0; i < played.count; i++) {
        chart_moves(study, &played.items[i].course, &curves.items[i].results, report);
        chart_heat(study, &played.items[i].course, &played.items[i].results, report);
    }
}
