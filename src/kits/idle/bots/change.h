// One random change to a plan, while it is being made.
#pragma once

#include "base/maths.h"
#include "kits/idle/bots/search.h"

typedef struct {
    idle_search *search;
    const idle_economy *economy;
    idle_plan *plan;
    pl_random *random;
    int first_step;
    int64_t first_tick;
    int last;     // the goal's step
    int64_t span; // the ticks in which a change can matter
    int culprit;  // a resource that ran short and lost or stopped the run, or -1
    int last_step;
} change;

static inline int below(const change *c, int count) {
    return pl_random_below(c->random, count);
}

static inline bool chance(const change *c, double share) {
    return pl_random_chance(c->random, share);
}

// From `low` to `high`, evenly on a scale of ratios.
static inline double spread(pl_random *random, double low, double high) {
    return low * pl_pow(high / low, pl_random_unit(random));
}

static inline void touch(change *c, int step) {
    c->first_step = PL_MIN(c->first_step, PL_MAX(0, step));
    c->last_step = PL_MAX(c->last_step, step);
    c->last = c->plan->count - 1;
}

static inline int step_at(const change *c, int64_t tick) {
    int step = 0;
    while (step < c->last && c->plan->steps[step].tick < tick) step++;
    return step;
}

static inline int any_step(const change *c) {
    int end = step_at(c, c->span);
    return chance(c, 0.7) ? below(c, end + 1)
                          : step_at(c, (int64_t)(pl_random_unit(c->random) * (double)c->span));
}

static inline int distance(const change *c) {
    return (int)spread(c->random, 1, 2 + 0.4 * c->last);
}

// A resource that the step costs, or that goes into one.
int idle_draw_resource(const change *c, int step);
// An amount of a resource that is neither trifling nor far out of reach at that time.
double idle_draw_amount(const change *c, int r, int64_t tick);
// These are false if they found nothing to change.
bool idle_add_habit(change *c);
bool idle_alter_habit(change *c);
bool idle_alter_caution(change *c);
