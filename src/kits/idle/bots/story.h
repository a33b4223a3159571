// A bot's commands, played once more under the rules as a player meets them. All that a report
// says comes from this.
#pragma once

#include "kits/idle/bots/plan.h"

enum { IDLE_MAX_SAMPLES = 240 };

typedef struct {
    idle_state *state;           // at the end
    int64_t *shown, *first_used; // ticks by item, or -1
    int64_t *first_held;         // ticks by resource, or -1
    // The longest time in which nothing was bought, and what ended it, or -1.
    int64_t wait_from, wait_ticks;
    int wait_for;
    int64_t commands;
    // For charts: times, then by resource and by item a row of values.
    int sample_count;
    double *times, *stocks, *counts;
} idle_story;

// Plays until the game is over or `ticks` have passed.
idle_story idle_tell(pl_arena *arena, const idle_game *game, const idle_moves *moves,
                     int64_t ticks);
const char *idle_script_of(pl_arena *arena, const idle_game *game, const idle_moves *moves);
