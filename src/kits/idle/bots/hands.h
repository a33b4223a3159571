// Turns a schedule's rates into single commands.
#pragma once

#include "kits/idle/bots/moves.h"
#include "kits/idle/bots/schedule.h"

typedef struct {
    idle_schedule *schedule;
    const idle_rates *rates;
    double *credit;            // by process: uses that are due
    double *floor;             // by resource: the reserve in this second
    uint32_t *asked, question; // by resource: the latest search for a supplier that came to it
    int spare_click;           // a process for commands that nothing else wants, or -1
} idle_hands;

idle_hands idle_hands_new(idle_schedule *schedule, const idle_rates *rates);
void idle_hands_take_schedule(idle_hands *hands, bool is_new_target);
// `share` is how much of the reserves' horizon has passed.
void idle_hands_begin_second(idle_hands *hands, double share);
// False if there is nothing to do in this second.
bool idle_next_move(idle_hands *hands, const idle_state *state, idle_move *move);
