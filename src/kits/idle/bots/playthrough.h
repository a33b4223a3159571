// A bot's commands, played under the rules as a player meets them. All that a report says of a play
// comes from this.
#pragma once

#include "kits/idle/bots/moves.h"

enum { IDLE_MAX_SAMPLES = 240 };

typedef struct {
    int64_t tick;
    int item;
} idle_purchase;

typedef struct {
    int64_t tick;
    double points; // that it brought
    double earned; // in the run that it ended, of the resource that counts
    int purchases; // made before it, in all runs
} idle_reset;

typedef struct {
    pl_arena *arena;
    idle_state *state;           // at the end
    int64_t *shown, *first_used; // ticks by item, or -1
    int64_t *first_held;         // ticks by resource, or -1
    PL_LIST_OF(idle_purchase) purchases;
    PL_LIST_OF(idle_reset) resets;
    int64_t commands, sales;
    int unlocks;
    // Evenly spaced samples: their times, then by resource and by item a row of values.
    int sample_count;
    int64_t sample_every;
    double *times, *stocks, *counts;
} idle_playthrough;

idle_playthrough idle_playthrough_begin(pl_arena *arena, const idle_game *game);
void idle_playthrough_wait(idle_playthrough *play, int64_t ticks);
bool idle_playthrough_move(idle_playthrough *play,
                           const idle_move *move); // once, whatever its `repeats`
void idle_playthrough_end(idle_playthrough *play);
// Plays the moves until the game is over or `ticks` have passed.
idle_playthrough idle_replay(pl_arena *arena, const idle_game *game, const idle_moves *moves,
                             int64_t ticks);

// The longest time in which nothing was bought.
typedef struct {
    int64_t from, ticks;
    int item; // whose purchase ended it; -1 if a reset or the end did
} idle_lull;
idle_lull idle_longest_lull(const idle_playthrough *play);
