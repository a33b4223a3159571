// Random changes to a plan. None is known to be good: the search plays each to find out.
#pragma once

#include "base/random.h"
#include "kits/idle/bots/player.h"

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
    const idle_outcome *outcome; // of the plan before the change
    idle_difference difference;
} idle_mutation;

idle_difference idle_mutate(idle_mutation *mutation);
// Gives a new plan resets: near those of `like`, if it has any, or else any up to that many points.
void idle_plan_resets(idle_plan *plan, idle_model *model, pl_random *random, const idle_plan *like,
                      double points);
// With a `share` of 1 all settings are drawn anew; with less, about that share of them is changed.
void idle_vary_settings(idle_plan *plan, const idle_model *model, pl_random *random, double share);
