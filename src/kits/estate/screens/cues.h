// What a command shows and sounds like. Each does nothing when nobody is watching.
#pragma once

#include "kits/estate/rules/orders.h"

void estate_cue_order(const estate_state *state, const estate_order *order, int64_t gold_change,
                      pl_turn *turn);
void estate_cue_walk(const estate_state *state, estate_use use, pl_turn *turn);
// After ending the days from `first_day` on.
void estate_cue_morning(const estate_state *state, int first_day, int64_t gold_change,
                        pl_turn *turn);
