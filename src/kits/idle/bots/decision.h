// What schedule.c and assign.c share.
#pragma once

#include "kits/idle/bots/schedule.h"

// The linear program of one decision.
typedef struct {
    idle_schedule *schedule;
    const idle_situation *now;
    const idle_step *settings;
    idle_mix *mix;
    const idle_model *model;
    int first_stock_row;
    int primer;       // a stock that alone is worked for, or -1
    int put_off;      // a stock that is not worked for, or -1
    double wait;      // seconds that must pass in any case
    double about;     // a guess at the seconds to go
    double review_in; // seconds until something that was put off must be begun
    bool is_blocked;  // part of the target cannot be had in this season
} idle_decision;

// An automated action or craft counts as one copy.
int64_t idle_copies_on(const idle_state *state, const idle_process *process);
void idle_set_gains(idle_decision *d);
void idle_assign(idle_decision *d, double seconds); // for about that long
