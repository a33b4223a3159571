// What conditions can read of a hatchery, and what its story can do to it.
#pragma once

#include "kits/hatchery/rules/state.h"

extern const pl_story_rules hatch_story_rules;

void hatch_review_story(hatch_state *state);
int64_t hatch_story_lasts(const hatch_state *state); // until time alone can change it
