// Coarse play: ways to get over a long wait without running its ticks. They are only nearly right,
// so what is found with them is played again exactly.
#pragma once

#include "kits/idle/bots/schedule.h"

// What goes on in a skip. Each includes those before it.
typedef enum { IDLE_SKIP_BUILDINGS, IDLE_SKIP_HANDS, IDLE_SKIP_TRIPS } idle_skip_scope;

// Lets a schedule's rates run for some ticks, within one season. Unless trips go on, none may be
// due.
void idle_skip_by_rates(idle_state *state, const idle_schedule *schedule, const idle_rates *rates,
                        int64_t ticks, idle_skip_scope scope);

// A wait of many years is got over by playing one, and repeating what it changed.
typedef struct {
    int64_t tick; // of the snapshot; -1 for none
    int64_t overdue;
    idle_stock *stocks;
    int64_t *counts;
} idle_lap;

idle_lap idle_lap_new(const idle_model *model);
// To be called once in every `period` ticks. It skips up to `most` ticks, while `needs` stay unmet.
void idle_skip_laps(idle_state *state, idle_lap *lap, const idle_needs *needs,
                    const idle_period *average, const double *peaks, int64_t period, int64_t most);
