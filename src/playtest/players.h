// Real players' counts (engine/milestones.h) beside the bot's, and where the two part most.
#pragma once

#include "engine/game.h"

// A share, with the range that the true one lies in 19 times out of 20 (Wilson's interval).
typedef struct {
    int64_t count, total;
    double low, high;
} pl_share;
pl_share pl_share_of(int64_t count, int64_t total);

typedef struct {
    const char *kind, *name;
    pl_share people; // tries won of a level; of those who began, the ones who reached a milestone
    pl_share bot;    // a milestone has the bot's one recorded game, if there is one
    double bot_seconds; // when it reached a milestone; -1 if that is not known
    bool parts_most;
} pl_compared;
typedef PL_LIST_OF(pl_compared) pl_compared_list;

typedef struct {
    int64_t starts;
    pl_compared_list levels;
    pl_compared_list milestones; // in the order in which the bot reached them, then the rest
    const char *headline;
} pl_comparison;

// `counts` is the hub's object of events. `replay` is the bot's script, or NULL, and `levels` its
// list of {kind, id, runs, wins}.
pl_comparison pl_compare_players(pl_arena *arena, const pl_game *game, const pl_json *counts,
                                 const char *replay, const pl_json *levels);
