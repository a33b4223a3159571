// Goal regression: works back from a target, through unlocks, storage and makers, to the first
// thing that can be done for it now. Where there are several ways, it takes the one that looks
// quickest.
#pragma once

#include "kits/idle/bots/targets.h"

// Each obstacle that nothing removes adds about this to a route's seconds.
#define IDLE_IMPOSSIBLE 1e15

typedef struct {
    double seconds;
    idle_target first; // never IDLE_ENABLE or IDLE_STORE; IDLE_NO_TARGET if all is in hand
    bool can_wait;     // it begins with storage, and better storage may come with the other parts
    bool is_urgent;    // part of it can be had only before the calendar moves on for good
                       // What makes it impossible: an item, and the resource that it lacks or -1.
    int item, resource;
    double amount;
} idle_route;

typedef struct idle_router idle_router;

idle_router *idle_router_new(idle_model *model);
// `rates` are the state's average ones. `taste` seeds a liking for each item, or is 0.
idle_route idle_route_to(idle_router *router, const idle_state *state, const idle_rates *rates,
                         idle_target target, uint32_t taste);
// With a factor above 0, a stock that later seasons cannot make is first laid in, that many times
// over.
void idle_set_hoarding(idle_router *router, double factor);
double idle_liking(uint32_t taste, int item); // about 1

static inline bool idle_is_possible(const idle_route *route) {
    return route->seconds < IDLE_IMPOSSIBLE;
}
