// The bots, and one game played by one of them.
#pragma once

#include "engine/tools.h"
#include "kits/match3/bots/engine.h"

typedef enum { M3_GREEDY, M3_RANDOM, M3_PLANNER, M3_BOTS } m3_bot;
extern const pl_bot m3_bots[];

typedef struct {
    m3_bot bot;
    pl_random mind; // apart from the board's, so that no bot foresees a refill
    int64_t turns, swaps_seen;
} m3_player;

// The position has a legal swap. No bot looks at the moves that are left.
m3_swap m3_choose_swap(m3_player *player, const m3_match *match, const m3_position *position);
m3_swap m3_plan_swap(m3_player *player, const m3_match *match, const m3_position *position);

// Plays until the goal, the last move or a stuck board. Gives the least budget with which the same
// game would have been won, or 0 if it was lost.
int m3_play_out(m3_player *player, m3_match *match, m3_position *position);
