// New levels for any kit that can make them: has it do so, and gives the files to write.
#pragma once

#include "engine/tools.h"

enum { PL_MAX_GENERATED = 200 };

typedef struct {
    pl_generation generation;
    const char *mistake;  // the request makes no sense: exit status 2
    pl_rewrites rewrites; // empty on failure
} pl_generate_result;

// `options->workers` may be left zero for one thread.
pl_generate_result *pl_generate(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                                const pl_generate_options *options);
void pl_generate_print(const pl_generate_result *result, pl_buf *out);
// Into an open object.
void pl_generate_write(const pl_generate_result *result, const pl_game *game, pl_writer *out);
