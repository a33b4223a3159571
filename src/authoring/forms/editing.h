// The changes that forms make. Each touches only its own bytes of the author's files.
#pragma once

#include "authoring/forms/outline.h"
#include "engine/tools.h"

// A change is made in steps, and the game is loaded again after each.
typedef struct {
    pl_arena *arena;
    const pl_kit_tools *tools;
    pl_load_options options;
    const pl_game *game;
    const pl_outline *outline; // of `game`
    pl_edits edits;            // of the step under way
    pl_files files;            // the given ones, as that step leaves them
    const char *focus;         // the address that the author should see next. Optional.
} pl_editing;

// `tools` are those of the game's kit. Without one, only its files can be changed.
pl_editing pl_editing_begin(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                            const pl_load_options *options);
void pl_editing_step(pl_editing *e); // nodes from before it are stale

// One change, by name (see the table in operations.c). NULL, or why nothing was done.
const char *pl_editing_do(pl_editing *e, const char *operation, const char *address,
                          const pl_bytes *args, int count);

// editing.c. Those that take an address finish their steps; the others need pl_editing_step.
void pl_editing_replace(pl_editing *e, const pl_json *value, const char *json);
void pl_editing_replace_key(pl_editing *e, const pl_json *member, const char *key);
// Writes a value, and first whatever must hold it.
void pl_editing_write(pl_editing *e, const char *address, const char *json);
// Makes sure that a list, map or object is written, with its brackets, and gives it.
const pl_node *pl_editing_container(pl_editing *e, const char *address);
void pl_editing_add_file(pl_editing *e, const char *path, pl_bytes bytes); // or replaces it
void pl_editing_move_file(pl_editing *e, const char *from, const char *to);
void pl_editing_remove_file(pl_editing *e, const char *path);

// values.c
const char *pl_value_as_json(pl_arena *arena, const pl_field *field, const char *typed);
// What a new field or item begins as. It names only things that the game has.
const char *pl_starting_value(const pl_editing *e, const pl_field *field, const pl_node *holder);
const char *pl_fresh_id(const pl_editing *e, const char *name, const char *noun);
// A value's own text, moved to the left margin, to be inserted elsewhere.
const char *pl_unindented_source(pl_arena *arena, const pl_json *value);

// things.c
const char *pl_thing_add(pl_editing *e, const char *group, const char *name);
// Puts an object's text at the end of a group, and focuses it.
void pl_thing_append(pl_editing *e, const pl_group *group, const char *id, const char *json);
const char *pl_thing_copy(pl_editing *e, const pl_node *node);
const char *pl_thing_rename(pl_editing *e, const pl_node *node, const char *id);
const char *pl_thing_remove(pl_editing *e, const pl_node *node);
const char *pl_thing_move(pl_editing *e, const pl_node *node, int by); // by 1 or -1
