// Real players' counts (engine/milestones.h) beside the bot's, and where the two part most.
#pragma once

#include "engine/game.h"
#include "engine/report.h"

typedef struct {
    int count, total;
    double low, high; // the 95 % Wilson interval
} pl_share;

typedef struct {
    const char *kind, *id, *name;
    pl_share people;  // of a level's tries, those won; of those who began, who reached a milestone
    pl_share bot;     // the same of its runs; for most milestones there are none
    bool bot_reached; // a milestone, in the bot's recorded game
    double bot_seconds; // when it did; -1 if that is not known
    bool parts_most;
} pl_compared;
typedef PL_LIST_OF(pl_compared) pl_compared_list;

typedef struct {
    int players;
    bool has_replay;
    pl_compared_list levels;
    pl_compared_list milestones; // in the order in which the bot reached them, then the rest
    const char *headline;
} pl_comparison;

// `counts` is the hub's object of events. `replay` is the bot's script, or NULL, and `levels` what
// pl_write_bots_levels wrote.
pl_comparison pl_compare_players(pl_arena *arena, const pl_game *game, const pl_json *counts,
                                 const char *replay, const pl_json *levels);
void pl_write_bots_levels(const pl_report *report, const char *key, pl_writer *out);
void pl_comparison_print(const pl_comparison *found, pl_buf *out);
void pl_comparison_write(const pl_comparison *found, pl_writer *out);
