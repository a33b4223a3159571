// Whole journeys as a new player meets them: staged, with each loss tried again.
#include "kits/match3/bots/study.h"

enum { SHAPES = 2 };
static const m3_size sizes[SHAPES] = {{8, 8}, {8, 13}};

typedef struct {
    double first_try, tries, given_up;
} figures;

static void ask_journey(const m3_study *study, m3_size size, int runs, m3_measurements *list) {
    for (int stop = 0; stop < study->content->stops.count; stop++) {
        m3_setup *setup =
            &m3_ask(study, list, &study->courses.items[stop], M3_WITH_RETRIES, runs)->course.setup;
        setup->size = size;
        setup->badges_arrived = m3_has_arrived_by(study->content, M3_PART_BADGES, stop);
        setup->curses_arrived = m3_has_arrived_by(study->content, M3_PART_CURSES, stop);
    }
}

static figures figures_of(const m3_results *results) {
    double runs = (double)results->runs;
    return (figures){m3_win_rate(results), (double)results->tries / runs,
                     (double)results->given_up / runs};
}

static void write_figures(pl_writer *out, figures of) {
    pl_write_number(out, "firstTryRate", of.first_try);
    pl_write_number(out, "meanTries", of.tries);
    pl_write_number(out, "givenUpRate", of.given_up);
}

// `stops` has room for one more, which becomes their mean.
static void write_journey(const m3_study *study, const m3_measurement *played, figures *stops,
                          pl_writer *out) {
    m3_size size = played->course.setup.size;
    int count = study->content->stops.count;
    figures *mean = &stops[count];
    pl_begin_object(out, NULL);
    pl_write_int(out, "columns", size.columns);
    pl_write_int(out, "rows", size.rows);
    pl_write_int(out, "runs", played->runs);
    pl_begin_array(out, "stops");
    for (int i = 0; i < count; i++) {
        stops[i] = figures_of(&played[i].results);
        mean->first_try += stops[i].first_try / count;
        mean->tries += stops[i].tries / count;
        mean->given_up += stops[i].given_up / count;
        pl_begin_object(out, NULL);
        pl_write_text(out, "id", study->content->stops.items[i].id);
        write_figures(out, stops[i]);
        pl_end_object(out);
    }
    pl_end_array(out);
    write_figures(out, *mean);
    pl_end_object(out);
}

void m3_report_journeys(m3_study *study, int runs, pl_report *report) {
    int count = study->content->stops.count;
    figures *played[SHAPES];
    runs = m3_runs_for(study, &study->courses.items[0], runs);
    pl_progress(study->workers, "whole journeys");
    m3_measurements list = {0};
    for (int shape = 0; shape < SHAPES; shape++) ask_journey(study, sizes[shape], runs, &list);
    m3_measure_all(study, list);
    pl_begin_array(&report->fields, "journeys");
    for (int shape = 0; shape < SHAPES; shape++) {
        played[shape] = PL_NEW(report->arena, figures, count + 1);
        write_journey(study, list.items + (ptrdiff_t)shape * count, played[shape], &report->fields);
    }
    pl_end_array(&report->fields);
    pl_report_table(report, "A first journey, with its parts arriving and losses tried again",
                    PL_NAMES("stop", "first try, 8×8", "tries", "first try, 8×13", "tries"));
    for (int i = 0; i <= count; i++) {
        pl_report_cell(report, "%s", i < count ? study->content->stops.items[i].name : "All stops");
        for (int shape = 0; shape < SHAPES; shape++) {
            pl_report_cell(report, "%.0f%%", 100 * played[shape][i].first_try);
            pl_report_cell(report, "%.2f", played[shape][i].tries);
        }
    }
}
