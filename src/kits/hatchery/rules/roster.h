// Finding the pet that a command names.
#pragma once

#include "kits/hatchery/rules/state.h"

// A nest's number, or a creature's id or name. For `creature`, a number is a place in the yard.
const char *hatch_find_pet(hatch_state *state, const char *word, pl_turn *turn, hatch_pet **pet);
const char *hatch_find_creature(hatch_state *state, const char *word, pl_turn *turn,
                                hatch_pet **creature);
const char *hatch_pet_word(const hatch_state *state, pl_arena *arena, const hatch_pet *pet);
