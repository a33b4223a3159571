// The three bots: how hard each searches, and how it meets a deadline.
#pragma once

#include "kits/idle/bots/search.h"

typedef enum { IDLE_STEADY, IDLE_EXPERT, IDLE_CASUAL } idle_bot;
enum { IDLE_BRISK_PACE = 3 };
#define IDLE_LEAST_SPARE 0.15
#define IDLE_MAX_SPARE 0.35
#define IDLE_SECOND_TRY 0.5 // the share of the budget for each search after the first

typedef struct {
    idle_bot bot;
    int pace;
    uint64_t seed;
    double effort; // 1 for the bot's whole budget
    int retries;   // further searches if the first does not win
    bool wants_moves;
    bool outlines;   // see idle_search_options
    bool is_careful; // see idle_search_options
    const pl_workers *workers;
    const idle_plan *hint; // a plan for a like game to start from, or NULL
} idle_request;

idle_search_options idle_search_options_for(const idle_game *game, const idle_request *request);

// The best that a bot found with the deadline out of mind. As it is the same for any deadline, a
// new one can be tried without searching all over again.
typedef struct {
    idle_request request;
    idle_result best;
    idle_result steadys; // what `steady` would have found, if the bot is `expert`
} idle_solution;

idle_solution idle_solve(pl_arena *arena, const idle_game *game, const idle_request *request);
bool idle_sells_time(const idle_game *game);
// What the bot does in `game`, which differs from the solution's in its deadline at most.
idle_result idle_meet_deadline(pl_arena *arena, const idle_solution *solution,
                               const idle_game *game);
// Plays a result under the exact rules. One that had no moves yet gets them, if they are wanted.
idle_playthrough idle_play_out(pl_arena *arena, const idle_game *game, const idle_request *request,
                               idle_result *result);
