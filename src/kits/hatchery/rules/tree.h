// The tree, its nests and the storage. A function named for what "blocks" something gives NULL, or
// why it cannot be done now.
#pragma once

#include "kits/hatchery/rules/state.h"

int hatch_extra_branches(const hatch_state *state);
int hatch_free_nest(const hatch_state *state); // -1 if there is none
int hatch_egg_count(const hatch_state *state); // in nests and storage
double hatch_branch_factor(const hatch_state *state);
const char *hatch_blocks_growing(const hatch_state *state, pl_words words, bool at_once);
const char *hatch_blocks_nesting(const hatch_state *state, pl_words words, bool is_new);
const char *hatch_blocks_adopting(const hatch_state *state, pl_words words);
const char *hatch_blocks_fertilizing(const hatch_state *state, pl_words words, int good);
int hatch_best_fertilizer(const hatch_state *state); // -1 if none is held
int64_t hatch_tree_lasts(const hatch_state *state);  // until its next change
void hatch_age_tree(hatch_state *state, int64_t seconds);
