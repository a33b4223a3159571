// Random changes to a plan. None is known to be good: the search plays each to find out.
#pragma once

#include "kits/idle/bots/player.h"
#include "kits/idle/bots/variation.h"

// Where a changed plan may play out differently.
typedef struct {
    int first_step, last_step;
    int64_t first_tick;
    bool is_investment; // it may fall behind first, and catch up later
    bool is_open;       // the rest is chosen anew, so the plan's own ticks say nothing
} idle_difference;

typedef struct {
    idle_model *model;
    pl_random *random;
    idle_plan *plan;
    const idle_outcome *outcome;        // of the plan before the change
    const idle_checkpoint *checkpoints; // of that plan
    int checkpoint_count;
    idle_difference difference;
} idle_mutation;

idle_difference idle_mutate(idle_mutation *mutation);
