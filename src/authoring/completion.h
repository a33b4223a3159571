// What may be written at a place in a game's file, from the schema tables: for an editor.
#pragma once

#include "engine/game.h"

typedef struct {
    const char *json; // a key or a value, as it is written
    const char *detail, *help;
    const char *value; // of a key: what to begin its value with. NULL for a value.
    bool required;
} pl_completion;

typedef struct {
    PL_LIST_OF(pl_completion) list;
    bool takes_picture; // a built-in picture's name fits too
} pl_completions;

// `before` and `after` are the file's text around the word being written. The game may have errors.
pl_completions pl_complete(pl_arena *arena, const pl_game *game, const char *path,
                           const char *before, const char *after);
