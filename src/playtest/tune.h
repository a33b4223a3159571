// Tuning for any kit: has it search, rewrites only those numbers, and confirms on a fresh seed.
#pragma once

#include "content/edit.h"
#include "engine/tools.h"

typedef struct {
    pl_tuning tuning;
    pl_rewrites rewrites; // empty on failure
} pl_tune_result;

pl_tune_result *pl_tune(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                        const pl_tune_options *options);
// The files that the changes touch, with comments and layout kept.
pl_rewrites pl_apply_changes(pl_arena *arena, const pl_game *game, const pl_change *changes,
                             int count);
void pl_tune_print(const pl_tune_result *result, pl_buf *out, bool colour);
void pl_tune_write(const pl_tune_result *result, const pl_game *game, pl_writer *out);
