// Whole journeys as a new player meets them: staged, with each loss tried again.
#include "kits/match3/bots/study.h"

enum { SHAPES = 2 };
static const m3_size sizes[SHAPES] = {{8, 8}, {8, 13}};

typedef struct {
    double first_try, tries, given_up;
} figures;

static bool has_arrived(const m3_content *content, m3_part part, int stop) {
    const m3_staging *staging = &content->settings.staging;
    if (staging->learning_pace == M3_EVERYTHING_NOW) return true;
    return staging->arrives[part] != M3_AFTER_THE_JOURNEY && stop + 1 >= staging->arrives[part];
}

static figures travel(m3_study *study, int stop, m3_size size, int runs) {
    m3_course course = study->courses.items[stop];
    course.setup.size = size;
    course.setup.badges_arrived = has_arrived(study->content, M3_PART_BADGES, stop);
    course.setup.curses_arrived = has_arrived(study->content, M3_PART_CURSES, stop);
    m3_results results;
    m3_measure_course(study, &course, M3_WITH_RETRIES, runs, &results);
    return (figures){m3_win_rate(&results), (double)results.tries / runs,
                     (double)results.given_up / runs};
}

static void write_figures(pl_writer *out, figures of) {
    pl_write_number(out, "firstTryRate", of.first_try);
    pl_write_number(out, "meanTries", of.tries);
    pl_write_number(out, "givenUpRate", of.given_up);
}

// `stops` has room for one more, which becomes their mean.
static void play_journey(m3_study *study, m3_size size, int runs, figures *stops, pl_writer *out) {
    int count = study->content->stops.count;
    figures *mean = &stops[count];
    pl_begin_object(out, NULL);
    pl_write_int(out, "columns", size.columns);
    pl_write_int(out, "rows", size.rows);
    pl_write_int(out, "runs", runs);
    pl_begin_array(out, "stops");
    for (int i = 0; i < count; i++) {
        stops[i] = travel(study, i, size, runs);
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
    pl_begin_array(&report->fields, "journeys");
    for (int shape = 0; shape < SHAPES; shape++) {
        played[shape] = PL_NEW(report->arena, figures, count + 1);
        play_journey(study, sizes[shape], runs, played[shape], &report->fields);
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
