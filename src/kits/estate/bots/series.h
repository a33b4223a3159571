// Many campaigns, played over the workers.
#pragma once

#include "engine/tools.h"
#include "kits/estate/bots/campaign.h"

#define ESTATE_LEAST_WIN_RATE 0.7  // of a fair game
enum { ESTATE_DAYS_TRIED = 1000 }; // of a game without a deadline

typedef struct {
    estate_playbook *books;
    int count;
} estate_library;

estate_library estate_make_library(pl_arena *arena, const estate_content *content, int most,
                                   const pl_workers *workers);

typedef struct {
    const estate_content *content;
    const estate_library *library; // the planner's
    estate_bot_kind bot;
    uint64_t seed;
    int runs;
    int max_days; // 0: to the deadline, or ESTATE_DAYS_TRIED

    estate_campaign *campaigns;
    int wins, bankrupt;
    int *days;         // sorted; a campaign that was not won counts one more than the most days
    int *times_bought; // for each purchase
    double *paybacks;
} estate_series;

void estate_play_series(pl_arena *arena, estate_series *series, const pl_workers *workers);
estate_campaign estate_series_campaign(const estate_series *series, int run); // before it is played
int estate_days_at(const estate_series *series, double share); // 0.5 gives the median
estate_bot_kind estate_bot_named(const char *name);

// "1,500 credits", in the game's currency.
const char *estate_report_money(pl_arena *arena, const pl_game *game, double gold);
// Whether it ended no richer than it began.
bool estate_never_grew(const estate_series *series, int run);

// A copy with another goal and deadline, which shares all else.
estate_content estate_with_goal(const estate_content *content, double net_worth, int deadline);

extern const pl_bot estate_bots[];
extern const pl_target estate_targets[];
void estate_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report);
// The table of purchases, with what never pays and what the game cannot do without.
void estate_report_purchases(const estate_series *series, const pl_workers *workers,
                             pl_report *report);
void estate_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void estate_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning);
// The net worth that the series' bot reaches in about that many days.
double estate_goal_for_days(estate_series series, int days, const pl_workers *workers);
int estate_fair_days(const estate_settings *settings);
// The object and key under which the goal's net worth stands, or would. NULL without a game.jsonc.
const pl_json *estate_goal_place(const estate_settings *settings, const char **key);
