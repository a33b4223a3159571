#pragma once

#include "kits/idle/bots/player.h"

// What a run knows beside its position.
typedef struct {
    idle_outcome outcome;
    bool over;
    int errand; // something to buy before the plan's step, or -1
    int remedies;
    const idle_limits *limits;
    // The aim whose progress is being watched, and the nearest that it has come.
    int watched;
    double nearest;
    int64_t patient_until;
    int unlocks, season;
    int64_t year;
} idle_run;

// After each look: if the aim has stopped coming nearer, sets an errand or leaves the step out.
void idle_watch_progress(idle_player *player, idle_run *r);
void idle_skip_step(idle_player *player, idle_run *r); // gives up if that is the goal
void idle_give_up(idle_player *player, idle_run *r);
