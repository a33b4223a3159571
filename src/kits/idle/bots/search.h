// Looks for the plan that wins soonest. Several searches each build plans greedily, and improve the
// best by simulated annealing; after each round the weaker half is dropped.
#pragma once

#include "engine/tools.h"
#include "kits/idle/bots/player.h"

// A plan as it was played. Its moves are there only if the play was exact.
typedef struct {
    idle_plan plan;
    idle_moves moves;
    idle_outcome outcome;
    int64_t promised; // the ticks of the leading win before it was polished, or 0
    bool exists;
} idle_result;

typedef struct {
    idle_manner manner;
    uint64_t seed;
    double work; // in all: see idle_model
    int searches;
    double spare_wanted;     // the share of the deadline that it tries to leave
    const idle_plan *hint;   // a plan for a like game to start from, or NULL
    bool trusts_hint;        // no other plan is built
    const idle_state *start; // NULL for a new game
    bool any_win_will_do;
    bool is_careful; // no plan is judged by coarse play
    bool outlines;   // plans are built on outlines: see openings.h
    const pl_workers *workers;
} idle_search_options;

idle_result idle_search(pl_arena *arena, const idle_game *game, const idle_search_options *options);
bool idle_is_clean_win(const idle_outcome *outcome); // a win that broke no `lose` rule or deadline
