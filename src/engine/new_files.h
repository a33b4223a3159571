// Files that a tool adds to a game.
#pragma once

#include "engine/game.h"

typedef struct {
    const char *path, *text;
} pl_new_file;
typedef PL_LIST_OF(pl_new_file) pl_new_files;

// The path of the file at `place` among `count` new ones in a folder such as "content/stops/". They
// sort in that order, after all that the folder has.
const char *pl_appended_path(pl_arena *arena, const pl_game *game, const char *folder,
                             const char *id, int place, int count);
// Adds to `edits` or to `created`: a game that came in one JSON file keeps its files there.
void pl_add_file(pl_arena *arena, const pl_game *game, pl_new_file file, pl_edits *edits,
                 pl_rewrites *created);
pl_rewrites pl_add_files(pl_arena *arena, const pl_game *game, pl_new_files files);
