// Where a cursor stands in JSON that is being typed, and so is seldom whole.
#pragma once

#include "base/index.h"
#include "content/json.h"

typedef struct {
    bool is_object;
    const char *key; // of the member whose value is being written; NULL where a key comes next
    pl_index keys;   // the object's other keys
} pl_cursor_level;

typedef struct {
    pl_cursor_level levels[PL_MAX_NESTING]; // from the root inwards
    int depth;                              // 0 outside the JSON, in a comment or within a string
} pl_cursor;

pl_cursor *pl_cursor_between(pl_arena *arena, const char *before, const char *after);
