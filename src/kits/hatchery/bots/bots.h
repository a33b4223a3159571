// Bots: keepers who visit on a timetable and play by the same commands as anyone else.
#pragma once

#include "engine/session.h"
#include "engine/tools.h"
#include "kits/hatchery/rules/state.h"

enum { HATCH_DAYS_PLAYED = 90, HATCH_NIGHT_HOURS = 9 };

typedef struct {
    double visits_a_day;
    double skill; // at the minigames, 0 to 1
    int games;    // with each egg on a visit
} hatch_habit;

typedef struct {
    pl_session *session;
    const hatch_state *state;
    hatch_habit habit;
    pl_random random;
    int64_t milliseconds; // real ones, since the start
} hatch_keeper;

// Applies one command. True if it was accepted.
bool hatch_order(hatch_keeper *keeper, const char *format, ...) PL_PRINTF(2);
// Plays the minigame that is going on to its end.
void hatch_play_minigame(hatch_keeper *keeper);
void hatch_visit(hatch_keeper *keeper);

typedef struct {
    hatch_totals totals;
    double share;   // of the potential of all eggs that hatched or died
    double won_day; // in real days; below 0 if never
    int branches;   // at the end
    bool was_stuck; // it left a visit with nothing alive and no way to get an egg
    double coins[HATCH_DAYS_PLAYED + 1], kinds[HATCH_DAYS_PLAYED + 1]; // by day
    int64_t coins_left;                                                // unspent at the end
    uint8_t had_egg[PL_MAX_THINGS / 8 + 1]; // a bit for each kind that ever lay in a nest
} hatch_career;

// With an `arena`, it stops at the goal and gives the script that reached it, or NULL.
const char *hatch_live_career(const pl_game *game, hatch_habit habit, uint64_t seed, int days,
                              hatch_career *career, pl_arena *arena);

// Each gives NULL, or a warning for the author.
const char *hatch_find_fatal_night(const pl_game *game, pl_arena *arena);
const char *hatch_find_dead_end(const pl_game *game, pl_arena *arena);
const char *hatch_find_money_loop(const pl_game *game, pl_arena *arena,
                                  pl_place *place); // `place` may be NULL
// Real hours for which an egg, or a creature, that has had full care outlives being left alone.
double hatch_hours_unattended(const pl_game *game, bool egg);

// What to change, from the careers of the keeper that the verdict is on. True if the goal is met
// too early.
bool hatch_advise(const hatch_content *content, const hatch_career *careers, int runs,
                  pl_report *report);

void hatch_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report);
void hatch_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void hatch_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning);
void hatch_tune_length(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void hatch_confirm_length(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning);
extern const pl_bot hatch_bots[];
