// The stocks to keep so that no `lose` rule comes true. They are worked out backwards through the
// seasons ahead: for each, a linear program finds the least stocks with which it can begin.
#pragma once

#include "kits/idle/bots/mix.h"
#include "kits/idle/bots/plan.h"

typedef struct {
    // By resource.
    double *floor, *floor_later; // now, and after the horizon
    double *ceiling;
    // Where a resource can be made only from itself, in the end: what must never be spent on
    // anything else, and the process for which it is kept.
    double *seed;
    int *sower;
    bool any;

    idle_mix *mix;
    idle_rates rates;
    double *level, *at_season_end;
    int64_t valid_until; // the tick up to which `at_season_end` holds; 0 once anything is bought
} idle_reserves;

typedef struct {
    const idle_state *state;
    const idle_plan *plan;
    const idle_rates *rates, *average; // of this season, and of all
    double pace;                       // on average
    double horizon;                    // seconds until the next decision
    double absence;                    // seconds for which the player may be away
    bool is_reckless;
} idle_situation;

idle_reserves idle_reserves_new(idle_mix *mix);
void idle_set_reserves(idle_reserves *reserves, const idle_situation *now);
