// What conditions can read of an estate, and what its story can do to it.
#pragma once

#include "kits/estate/rules/state.h"

extern const pl_story_rules estate_story_rules;

// After each order, answer and day.
static inline void estate_review_story(estate_state *state) {
    if (state->content->story.size > 0) pl_story_review(&state->story, state, NULL, NULL);
}

void estate_count_lasting_effects(estate_state *state);
void estate_move_meters(estate_holding *holding, const estate_effect *effect);
