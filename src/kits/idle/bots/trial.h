// One playtest: a bot's play, its verdict, and a deadline that would be fair.
#pragma once

#include "kits/idle/bots/bots.h"
#include "kits/idle/bots/bound.h"

typedef enum {
    IDLE_WON,
    IDLE_FAIR,
    IDLE_TOO_EASY,
    IDLE_TOO_HARD,
    IDLE_LOST,
    IDLE_STUCK
} idle_verdict;
extern const char *const idle_verdict_names[];

typedef struct {
    const idle_game *game;
    idle_solution solution; // at the pace that was asked for
    idle_result result;
    idle_playthrough play;
    idle_verdict verdict;
    int pace;     // of `result`
    double spare; // NAN without a deadline or a win
    // The ticks that a win at the asked pace takes, deadline aside; -1 if none was found.
    int64_t needed;
    idle_bound bound; // at `pace`
} idle_trial;

idle_request idle_request_from(const pl_playtest_options *options);
// `may_hurry` lets a bot that fails try again at a brisk pace.
idle_trial idle_try(pl_arena *arena, const idle_game *game, const idle_request *request,
                    bool may_hurry);
// A "seconds" with which the same bot's play leaves about that share; 0 if none does.
double idle_fair_seconds(const idle_trial *trial, double spare);

// playtest.c
void idle_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report);
// tables.c
void idle_report_runs(const idle_trial *trial, pl_report *report);
void idle_report_timeline(const idle_trial *trial, pl_report *report);
void idle_report_charts(const idle_trial *trial, pl_report *report);
// advice.c
void idle_advise(const idle_trial *trial, pl_report *report);
// tune.c
void idle_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void idle_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
