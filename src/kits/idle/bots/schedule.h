// Shares out commands, buildings and vehicles until the next decision: first to keep the reserves,
// then to meet the target soonest, and with what is left to make what is worth most later.
#pragma once

#include "kits/idle/bots/worth.h"

typedef struct {
    idle_mix *mix;
    idle_reserves reserves;
    idle_worth worth;

    // What the target asks for.
    idle_needs needs;
    double *need;  // by resource: to hold, reserves included
    double *cargo; // by resource: on trips
    double *late;  // by resource: the part of that which it is quicker not to wait for

    double seconds;         // until the target is met; INFINITY if it cannot be in this season
    double interval;        // until the next decision
    double switch_interval; // until a switch must be thrown again
    // By process.
    double *rate;  // uses a second, or copies at work
    double *quota; // uses that the target needs
    double *gain;  // the worth of a use
    int64_t *on;   // copies to have switched on
    bool *is_banned;
    bool *is_fed;   // scratch, by resource
    pl_ints active; // the processes with a rate for the hands, or a switch to throw
} idle_schedule;

idle_schedule idle_schedule_new(idle_model *model);
// The part of a resource's seed that is not on its way.
static inline double idle_seed_for(const idle_schedule *schedule, int r) {
    return PL_MAX(0, schedule->reserves.seed[r] - schedule->cargo[r]);
}
// The reserves must be set. `step` is the plan's present one, and `settings` says how to go about
// it.
void idle_make_schedule(idle_schedule *schedule, const idle_situation *now, double pace, int step,
                        const idle_step *settings);
