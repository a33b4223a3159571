// Looking after eggs and creatures. A function named for what "blocks" something gives NULL, or why
// it cannot be done now.
#pragma once

#include "kits/hatchery/rules/state.h"

const char *hatch_blocks_anything(const hatch_state *state, pl_words words); // the sitter
const char *hatch_blocks_giving(const hatch_state *state, pl_words words, const hatch_pet *pet,
                                int good);
int hatch_best_food(const hatch_state *state, const hatch_pet *pet); // -1 if none is held
int hatch_tickles_left(const hatch_state *state, const hatch_pet *pet);
void hatch_disturb(const hatch_state *state, hatch_pet *pet, pl_turn *turn);
// What an item does to it.
void hatch_apply_item(const hatch_state *state, hatch_pet *pet, const hatch_item *item);
