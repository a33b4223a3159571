// The steps of loading an idle game that go beyond its schema tables.
#pragma once

#include "kits/idle/content/content.h"

// The search for a ring of crafts takes time as the square of their number.
enum { IDLE_MAX_TRADES = 500 };

extern const pl_table idle_game_table, idle_resource_table, idle_effect_table;
extern const pl_table *const idle_item_tables[IDLE_KINDS];
extern const char *const idle_kind_keys[]; // "actions", …

// Reports fields that stand where they cannot work, and takes them out of the tree, so that the
// tables do not report them again.
void idle_remove_misplaced(pl_loader *loader, pl_json *root);
// The errors that need the whole game. References may still be -1.
void idle_check_rules(pl_loader *loader, const idle_game *game);
// These take a game without errors.
void idle_warn_of_no_effect(pl_loader *loader, const idle_game *game);
void idle_warn_of_unreachable(pl_loader *loader, const idle_game *game);
void idle_warn_of_loops(pl_loader *loader, const idle_game *game);
