// The toy kit's bot, and what is made of its runs.
#pragma once

#include "engine/tools.h"
#include "kits/toy/rules/state.h"

// Fills the jars in turn, past the last turn if need be, and gives the turns that it took. It
// writes its commands to `script`, which may be NULL.
int toy_play(const toy_content *content, uint64_t seed, pl_buf *script);
// The turns of each of `*runs` runs, whose seeds count on from the options'.
double *toy_play_all(const toy_content *content, const pl_playtest_options *options,
                     pl_arena *arena, int *runs);

void toy_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report);
void toy_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void toy_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
