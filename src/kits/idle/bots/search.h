// Looks for the plan that wins soonest: improvises a few, then keeps changing the best a little.
#pragma once

#include "base/random.h"
#include "kits/idle/bots/player.h"

// A plan as it was played, with the commands that did it.
typedef struct {
    idle_plan plan;
    idle_moves moves;
    idle_outcome outcome;
    bool exists;
} idle_result;

typedef struct {
    pl_arena *arena;
    const idle_economy *economy;
    idle_player *player;
    pl_random random;
    idle_result best, current;
    idle_position marks[IDLE_MAX_MARKS]; // of `current`
    int mark_count;
    idle_plan trial;
    double spare_wanted; // the share of the deadline that it tries to leave
    int64_t tries;
} idle_search;

idle_search *idle_search_new(pl_arena *arena, const idle_economy *economy, idle_manner manner,
                             uint64_t seed);
// Each goes on for about that much work.
// With `must_finish`, its first run is played to the end even if that takes more.
void idle_search_improvise(idle_search *search, int64_t work, bool must_finish);
// `heat` is the share by which a worse plan may at first be longer, and still be taken.
void idle_search_improve(idle_search *search, int64_t work, double heat);
// Plays another search's plan from the start, and goes on from that.
void idle_search_adopt(idle_search *search, const idle_plan *plan);

idle_result idle_result_copy(pl_arena *arena, const idle_economy *economy,
                             const idle_result *result);
bool idle_is_clean_win(const idle_outcome *outcome);
// Less is better.
double idle_score(const idle_search *search, const idle_outcome *outcome);
bool idle_is_better(const idle_search *search, const idle_outcome *a, const idle_outcome *b);

// Where a changed plan may play out differently.
typedef struct {
    int first_step, last_step;
    int64_t first_tick;
    bool is_investment; // it may fall behind first, and catch up later
} idle_difference;

// mutate.c
idle_difference idle_mutate(idle_search *search); // changes `search->trial`
idle_temper idle_random_temper(pl_random *random);
void idle_shake_cautions(idle_search *search);
