// Many games of each level, over threads: what playtest and tune both rest on.
#pragma once

#include "kits/match3/bots/bots.h"

enum {
    M3_MAX_TRIES_AT_A_STOP = 13,
};

typedef enum {
    M3_STOP_COURSE,
    M3_PUZZLE_COURSE,
    M3_CHAMBER_COURSE,
    M3_RETURN_COURSE
} m3_course_kind;
extern const char *const m3_course_kind_names[];

// One level, as the bots are to play it.
typedef struct {
    m3_course_kind kind;
    int index; // of the stop, event or chamber
    int wins;  // before a return
    const char *id, *name;
    const pl_json *json;
    m3_setup setup;
    m3_moves_setting setting;
    bool has_fixed_budget; // which the setting does not change
    int goal_amount;       // in place of a puzzle's own; 0 to keep that
} m3_course;

typedef struct {
    pl_arena *arena;
    const m3_content *content;
    const pl_workers *workers;
    m3_bot bot;
    m3_path path;
    uint64_t seed;
    m3_setup setup;
    PL_LIST_OF(m3_course) courses;
    struct m3_bench *benches;            // one for each worker
    PL_LIST_OF(struct m3_results) parts; // one for each job
} m3_study;

// NULL, or what is wrong with the options.
const char *m3_study_begin(m3_study *study, pl_arena *arena, const m3_content *content,
                           const pl_playtest_options *options);
m3_course m3_stop_course(const m3_study *study, int stop);
// A return to a chamber, after so many wins.
enum { M3_FIRST_RETURN = 1, M3_LATE_RETURN = 4 };
m3_course m3_return_course(const m3_study *study, int chamber, int wins);
m3_course m3_chamber_course(const m3_study *study, int chamber);
bool m3_has_arrived_by(const m3_content *content, m3_part part, int stop); // on a first journey
void m3_start_course(m3_board *board, const m3_content *content, const m3_course *course,
                     uint64_t seed);
int m3_course_budget(const m3_content *content, const m3_course *course);
// Fewer for a slower bot or board, so that each takes about as long.
int m3_runs_for(const m3_study *study, const m3_course *course, int for_greedy);

typedef enum {
    M3_AS_SET,
    M3_WITH_HEAT,    // and where stone was left
    M3_WITH_RETRIES, // a loss is tried again, with its persistence moves
    // Each game goes on past its budget, which tells whether every other budget would have won it.
    M3_EVERY_BUDGET,
} m3_manner;

// Only whole numbers, so that the sum is the same in any order.
typedef struct m3_results {
    int64_t runs, wins, stuck;
    int64_t turns, swaps_seen, moves_spare;
    int64_t tries, given_up;
    // By goal, where there are several: the losses that left it unmet, and the sum over the wins of
    // the amulets or points beyond it.
    int64_t unmet[M3_MAX_GOALS], beyond[M3_MAX_GOALS];
    // Games first won at each value of the setting; for a fixed budget, at each budget.
    int64_t won_at[M3_MAX_SETTING + 1];
    // Of the losses on the level's usual floor: how many there were, and left stone on each square.
    int64_t mapped_losses, left_on[M3_MAX_SQUARES];
} m3_results;

typedef struct {
    m3_course course;
    m3_manner manner;
    m3_bot bot;
    int runs;
    m3_results results;
} m3_measurement;
typedef PL_LIST_OF(m3_measurement) m3_measurements;

// Adds one by the study's bot. Ask for all that are wanted before measuring: the threads are then
// busy to the end.
m3_measurement *m3_ask(const m3_study *study, m3_measurements *list, const m3_course *course,
                       m3_manner manner, int runs);
void m3_measure_all(m3_study *study, m3_measurements list);
void m3_measure_course(m3_study *study, const m3_course *course, m3_manner manner, int runs,
                       m3_results *results);
double m3_win_rate(const m3_results *results);
double m3_win_rate_at(const m3_results *results, int moves); // after M3_EVERY_BUDGET
// After M3_EVERY_BUDGET. Of values that do equally well, the nearest to the course's own.
int m3_nearest_setting(const m3_course *course, const m3_results *results, double wanted);
void m3_usual_floor(m3_board *board, const m3_content *content, const m3_course *course);

// What a well-tuned level gives `greedy`.
typedef struct {
    double low, high;
} m3_band;
m3_band m3_band_of(const m3_course *course);

void m3_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report);
// `played` is every course of the study, and `ratings` what they were found to be.
void m3_advise(m3_study *study, m3_measurements played, const pl_rating *ratings,
               pl_report *report);
void m3_report_journeys(m3_study *study, int runs, pl_report *report);
void m3_chart_skill(m3_study *study, int runs, pl_report *report);
void m3_chart_courses(m3_study *study, int runs, m3_measurements played, pl_report *report);
// A script that wins the whole journey, or NULL.
const char *m3_find_replay(const m3_study *study, const pl_game *game);

extern const pl_target m3_targets[];
void m3_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void m3_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);

void m3_generate(const pl_game *game, const pl_generate_options *options,
                 pl_generation *generation);

const char *m3_add_value(const pl_game *game, pl_arena *arena, const char *kind, const char *key,
                         const char *id);
void m3_add_files(const pl_game *game, pl_arena *arena, const char *kind, const char *id,
                  pl_new_files *files);

void m3_canvas(const pl_game *game, pl_editor editor, const pl_json *owner, pl_canvas *canvas);
bool m3_try_floor(const pl_game *game, pl_arena *arena, const pl_json *owner,
                  const pl_playtest_options *options, pl_floor_trial *trial);
pl_opening m3_opening(const pl_game *game, pl_arena *arena, const pl_json *owner);
