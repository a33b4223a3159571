// The toy kit's page: what kit.c hands to the engine.
#pragma once

#include "kits/toy/rules/state.h"

extern const pl_cue toy_cues[];
void toy_draw(const void *state, pl_ui *ui);
void toy_assets(const void *content, pl_arena *arena, pl_texts *names);
const char *toy_say_score(pl_words words, double turns);
