// Training an egg with a minigame.
#pragma once

#include "kits/hatchery/rules/state.h"

const char *hatch_blocks_training(const hatch_state *state, pl_words words, const hatch_pet *egg,
                                  const hatch_activity *activity);
hatch_pet *hatch_trainee(const hatch_state *state); // NULL if it is no longer in a nest
void hatch_end_training(hatch_state *state, pl_turn *turn);
