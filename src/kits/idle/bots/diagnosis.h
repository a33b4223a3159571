// Why a bot did not win. Only a proof lets it say that a game cannot be won.
#pragma once

#include "kits/idle/bots/trial.h"

typedef struct {
    int item, resource; // the resource may be -1

    const char *why, *fix; // in lower case, without a full stop
    pl_place place;
} idle_diagnosis;

// For a trial whose plan never reached the goal.
idle_diagnosis idle_diagnose(pl_arena *arena, const idle_trial *trial);
// Whether it is proven that no play at the trial's pace wins.
bool idle_is_proven_unwinnable(pl_arena *arena, const idle_trial *trial);
// The failure in a sentence or two.
const char *idle_failure_text(pl_arena *arena, const idle_trial *trial);
const char *idle_time_text(pl_arena *arena, int64_t ticks);
