// A game as the studio's forms see it: its things in their groups, and the references between them.
// All of it follows from the schema tables, and holds for a game with errors too.
#pragma once

#include "authoring/forms/node.h"

// Something with an id.
typedef struct {
    const pl_node *node;
    const pl_field *declarer; // the row of its id, or the map that its key is in
    const char *kind, *id;
    const pl_node *scope; // the thing within which its id is known; NULL: the whole game
} pl_thing;

typedef struct {
    const pl_node *node; // the value, or the member of a map whose key is the id
    const char *kinds;   // "action|craft"
    const char *id;
    bool is_key;
    bool is_checked; // the loader resolves it; otherwise the kit may know further ids
    int part;        // of a text that holds two ids: 1 or 2. Else 0.
    pl_relation relation;
} pl_mention;
typedef PL_LIST_OF(pl_mention) pl_mentions;

// The things of one folder or one list, or the settings.
typedef struct {
    const char *name; // for `add`; NULL for the settings
    const char *noun, *label, *help;
    const pl_file_kind *kind;
    const pl_node *list; // NULL for a folder
    pl_nodes forms;
} pl_group;

typedef struct {
    const char *path;
    const pl_problem *reason;
} pl_closed_file;

typedef struct {
    pl_arena *arena;
    const pl_game *game;
    pl_nodes roots; // of the files that are there
    PL_LIST_OF(pl_group) groups;
    PL_LIST_OF(pl_thing) things;
    pl_mentions mentions;
    // Files whose text is broken, so that a form could not change them safely.
    PL_LIST_OF(pl_closed_file) closed;
    const pl_node *words; // the row of the nouns, whose form is that of all the wording
    pl_nodes phrases;     // where phrases may be written
    pl_index places;      // of the things
} pl_outline;

pl_outline *pl_outline_of(pl_arena *arena, const pl_game *game); // empty if no kit is known
const pl_problem *pl_outline_closure(const pl_outline *outline, const char *path); // NULL: open
const pl_group *pl_outline_group(const pl_outline *outline, const char *name);
const pl_thing *pl_outline_thing_at(const pl_outline *outline, const pl_node *node);
// The thing that an id means when it is written at `from`, or NULL.
const pl_thing *pl_outline_find(const pl_outline *outline, const char *kinds, const char *id,
                                const pl_node *from);
// Also of what the kit brings itself, such as a currency.
bool pl_outline_declares(const pl_outline *outline, const char *kinds, const char *id);
pl_mentions pl_outline_mentions_of(const pl_outline *outline, const pl_thing *thing);
pl_mentions pl_mentions_in(pl_arena *arena, const pl_node *node);
// The deepest node that holds a problem's place, or NULL.
const pl_node *pl_outline_locate(const pl_outline *outline, const pl_problem *problem);

typedef struct {
    const char *value, *label;
} pl_form_choice;
typedef PL_LIST_OF(pl_form_choice) pl_form_choices;
// What may be written at `from` for a reference or a choice, or as a key of a map.
pl_form_choices pl_outline_choices(const pl_outline *outline, const pl_field *field,
                                   const pl_node *from);

// Whether the node has a form of its own, and is only a link in its parent's.
bool pl_node_has_form(const pl_node *node);
const pl_node *pl_node_form(const pl_node *node); // the nearest that has; itself too
// The same, but for the language and the phrases, which are shown in the form of the words.
const pl_node *pl_outline_form(const pl_outline *outline, const pl_node *node);
bool pl_node_is_wording(const pl_node *node); // the language, the nouns or the phrases, or in them
bool pl_node_is_group(const pl_node *node);   // a list whose items have forms
