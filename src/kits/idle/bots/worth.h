// What each resource is worth to the steps after the present one. Commands and buildings that the
// present step can spare go to what is worth most.
#pragma once

#include "kits/idle/bots/reserves.h"

typedef struct {
    idle_model *model;
    // By resource.
    double *value;  // of one more, in about the seconds that it saves
    double *wanted; // the stock beyond which more is of no use
    double *kept;   // what later steps need of a resource that can never be made again
    double *rate;   // scratch: how fast it is wanted

    double *totals; // by step and resource: the prices of the steps before it
    int capacity, last;
    int64_t *copies; // scratch, by item
} idle_worth;

idle_worth idle_worth_new(idle_model *model);
// Adds up the prices of the plan's steps from `first` on, up to the next reset.
void idle_add_up_plan(idle_worth *worth, const idle_state *state, const idle_plan *plan, int first);
// `need` is what the present target asks for, by resource, and `seconds` how long that will take.
// The plan's `step` `is_ahead` if the target is only something on the way to it.
void idle_set_worth(idle_worth *worth, const idle_situation *now, int step, bool is_ahead,
                    const double *need, const double *cargo, double seconds);
