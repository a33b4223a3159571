// A place in a game's files, with the row that describes it. Its value may be absent.
#pragma once

#include "engine/game.h"

typedef struct pl_node pl_node;
struct pl_node {
    const pl_node *parent; // NULL for the root of a file
    const pl_file_kind *kind;
    const char *path; // of its file
    const char *key;  // NULL for a root or an item of a list
    int index;        // of an item
    const pl_field *row;
    const pl_field *field; // the row, or for a PL_EITHER the choice that fits
    const pl_json *json;   // what is written, or else the default, or else NULL
    bool is_written;
    bool is_unknown; // a member that its table lacks
};
typedef PL_LIST_OF(const pl_node *) pl_nodes;

// The kind that a file of the game is of, or NULL.
const pl_file_kind *pl_kind_of_file(pl_arena *arena, const pl_kit *kit, const char *path);
// The file need not exist. `json` is NULL then.
const pl_node *pl_node_root(pl_arena *arena, const pl_file_kind *kind, const char *path,
                            const pl_json *json);
// Every row of an object and its unknown members, the items of a list, or the members of a map.
pl_nodes pl_node_children(pl_arena *arena, const pl_node *node);
// By key, or in a list by the number of its place. NULL if the node cannot hold such a child.
const pl_node *pl_node_child(pl_arena *arena, const pl_node *node, const char *step);
const pl_node *pl_node_item(pl_arena *arena, const pl_node *list, int index);
int pl_node_count(const pl_node *node);      // of a list's items or a map's members
bool pl_node_is_bare(const pl_node *list);   // one item, written without brackets
bool pl_node_is_misfit(const pl_node *node); // its value is of a type that the row does not take
bool pl_node_holds(const pl_node *outer, const pl_node *inner);
const char *pl_node_text(const pl_node *node); // "" unless it is text. Takes NULL.
const char *pl_node_source(pl_arena *arena, const pl_node *node); // as written

// An address names a node from one load of a game to the next. It is a JSON pointer whose first
// step is the file's path.
const char *pl_node_address(pl_arena *arena, const pl_node *node);
const char *pl_address_within(pl_arena *arena, const char *address, const char *step);
const pl_node *pl_node_at(pl_arena *arena, const pl_game *game, const char *address); // or NULL

bool pl_field_is_container(const pl_field *field);
const pl_field *pl_table_id_row(const pl_table *table);   // or NULL
const pl_field *pl_table_name_row(const pl_table *table); // what players call it, or NULL

// In an author's words: "costRatio" is "Cost ratio".
const char *pl_label_of(pl_arena *arena, const char *key);
const char *pl_node_label(pl_arena *arena, const pl_node *node);
const char *pl_node_item_label(const pl_node *node); // NULL unless its place has a meaning
// An object's name, or else its id, or else its label.
const char *pl_node_title(pl_arena *arena, const pl_node *node);
