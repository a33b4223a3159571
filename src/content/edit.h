// Changes stretches of authors' files, and keeps all else: comments, layout, line ends, encoding.
#pragma once

#include "content/json.h"

typedef struct {
    pl_span span; // what is replaced; empty to insert
    const char *text;
    const char *what; // names the change in a diff. Optional.
} pl_edit;
typedef PL_LIST_OF(pl_edit) pl_edits;

typedef struct {
    const char *path; // in the table that the game was loaded from
    pl_bytes bytes;   // the whole new file, in its own encoding
    const char *diff; // unified
} pl_rewrite;
typedef PL_LIST_OF(pl_rewrite) pl_rewrites;

// Adds `text`, a member or an item, at the start or the end of a container, laid out like the rest.
void pl_edit_insert(pl_arena *arena, pl_edits *edits, const pl_json *container, const char *text,
                    bool first);
// Puts `text` in a value's place, with its further lines indented like the value's first.
void pl_edit_replace(pl_arena *arena, pl_edits *edits, const pl_json *value, const char *text);
// Takes out a member or an item and one comma. The comments around it stay.
void pl_edit_remove(pl_arena *arena, pl_edits *edits, const pl_json *container,
                    const pl_json *item);
// Swaps an item of a list with the next. Comments above and beside each go with it.
void pl_edit_swap(pl_arena *arena, pl_edits *edits, const pl_json *list, int first);
// An edit of a file that came as a string in another becomes an edit of that one.
pl_rewrites pl_edits_apply(pl_arena *arena, pl_edits edits);
