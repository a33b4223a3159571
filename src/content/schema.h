// Schema tables. A field is described once; reading, checking, did-you-mean, JSON Schema, `add`,
// the guide and the reference pages all come from its row.
//
//   typedef struct { const pl_json *json; const char *id; double ratio; pl_amounts cost; } shed;
//   static const pl_table shed_table = PL_TABLE(shed, "shed", "A place to keep things.",
//       {"id", PL_ID, offsetof(shed, id), .target = "shed", .required = true, .help = "…"},
//       {"ratio", PL_NUMBER, offsetof(shed, ratio), .min = PL_INCLUSIVE(1), .default_json = "1.15",
//       …},
//       {"cost", PL_MAP, offsetof(shed, cost), .target = "resource",
//        .item = &(const pl_field){.type = PL_NUMBER, .min = PL_INCLUSIVE(0)}, …});
#pragma once

#include "content/json.h"

#include <stddef.h>

// Beside each type: what it is stored as, and what it holds when absent without a fallback.
typedef enum {
    PL_BOOL,   // bool; false
    PL_INT,    // int; 0
    PL_NUMBER, // double; 0. Values stop at ±1e300.
    PL_TEXT,   // const char *; ""
    PL_COLOUR, // const char *; "". CSS: #rgb, #rrggbb(aa), rgb(), hsl() or a name.
    PL_ID,     // const char *; "". Declares the next thing of the kind `target`.
    PL_REF,    // int: the place of a `target` in the order declared; -1. With several targets
               // ("action|craft") they count on from one kind to the next.
    PL_ENUM,   // int: the place in `names`; -1
    PL_OBJECT, // the struct of `table`, in place; its `json` is NULL and its fallbacks are set
    PL_LIST,   // PL_LIST_OF(what `item` stores)
    PL_MAP,    // PL_LIST_OF(struct { pl_key key; what `item` stores; }), in written order. Keys
               // refer to `target`, or are among `names`, or with neither are free.
    PL_EITHER, // the first of `choices` that fits the JSON type. Their offsets add to this one's.
    PL_ANY,    // const pl_json *; NULL. The kit reads it.
} pl_type;

typedef struct {
    _Alignas(8) const pl_json *json; // the member
    const char *name;
    int index; // in `target` or `names`; else -1
} pl_key;

typedef struct {
    pl_key key;
    double value;
} pl_amount;
typedef PL_LIST_OF(pl_amount) pl_amounts;

typedef struct {
    pl_key key;
    int value;
} pl_tally;
typedef PL_LIST_OF(pl_tally) pl_tallies;

typedef struct {
    bool set, exclusive;
    double value;
} pl_bound;
#define PL_INCLUSIVE(number)                                                                       \
    { true, false, number }
#define PL_EXCLUSIVE(number)                                                                       \
    { true, true, number }
#define PL_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// The control that the studio gives a row, in place of the plain one for its type.
typedef enum {
    PL_EDITOR_PLAIN,
    PL_EDITOR_PICTURE,  // text: a built-in picture or a file of the game
    PL_EDITOR_BACKDROP, // text: a picture of the row's `gallery`, or a file of the game
    PL_EDITOR_COLOUR,   // text: a colour that the kit checks itself
    PL_EDITOR_FLOOR,    // a list of rows of letters, which is painted
    PL_EDITOR_MAP,      // a position, which is dragged among those of the other things
    PL_EDITOR_ROOM,     // an object whose parts are dragged over its background
    PL_EDITOR_LANGUAGE, // a language's tag, which stands over the two tables below
    PL_EDITOR_WORDS,    // a table of the kit's nouns
    PL_EDITOR_PHRASES,  // a table of the kit's phrases
} pl_editor;

// What a thing does to those that a row names, for the studio's diagram. It holds for the rows
// inside that row too, unless they say otherwise. On an id, PL_NEEDS means that each thing needs
// the one before it.
// PL_UNLOCKS on an id means that a thing is out of reach unless another names it.
typedef enum { PL_USES, PL_MAKES, PL_COSTS, PL_NEEDS, PL_UNLOCKS, PL_IMPROVES } pl_relation;

typedef struct pl_table pl_table;
typedef struct pl_field pl_field;
typedef struct pl_loader pl_loader;

struct pl_field {
    const char *key;
    pl_type type;
    size_t offset;
    const char *help; // whole sentences, for an author
    const char *default_json;
    const char *example; // as JSON: shown in fixes and written by `add`. "$ID" is the new id.
    bool required;
    bool may_be_null;  // though it is required
    const char *alias; // another spelling of the key, which is as good, and wins if both are there
    pl_bound min, max; // of a number, or of how many items a list or map has

    const char *target;       // a kind of thing, in the singular
    const char *unique_among; // PL_ID: kinds that give the same word here share no id
    const char *const *names;
    const pl_table *table;
    const pl_field *item;
    const pl_field *const *choices; // NULL-terminated
    size_t size;                    // what a PL_EITHER stores, when it is an `item`

    bool one_or_many; // PL_LIST: a bare item counts as a list of one
    bool no_repeats;  // PL_LIST of text, names or references
    bool joins_lines; // PL_TEXT: a list of strings is trimmed and joined with spaces
    bool may_repeat;  // PL_ID: a second use is only a warning, and references mean the first
    bool shares_id;   // PL_ID: a second use is fine, and references mean the first
    bool boxed;       // PL_OBJECT: stored as a pointer to its struct, which is NULL when absent
    bool true_only;   // PL_BOOL
    bool any_case;    // PL_ENUM and the keys of a PL_MAP: another letter case gets no note

    bool is_obscure; // left out of the guide, as few games need it; the reference has it

    // For the studio alone.
    const char *label;              // in place of one made from the key
    const char *const *item_labels; // for a PL_LIST whose places each have a meaning
    pl_editor editor;
    pl_relation relation;
    // The kind of thing that a PL_TEXT names, when the kit looks it up itself. "a/b" is two ids
    // with a slash between them.
    const char *refers_to;
    // The kind of thing that a PL_TEXT is the id of. On a PL_MAP, its keys are such ids, and are
    // known only within the thing that holds the map.
    const char *declares;
    // Where the game keeps this row's picture, which is then written without folder or ending. A
    // file there that is named after the thing's id follows that id.
    const char *folder;
    const char *gallery; // how the paths of its pictures begin: the kit's, or after "/" all kits'
    const char *const *suggestions; // for a PL_TEXT

    // A further check of a value that was read without error; references are not resolved yet.
    void (*check)(pl_loader *loader, const pl_json *value, void *stored);
};

// The struct's first member is `const pl_json *json`, which is set to the object that was read.
struct pl_table {
    const char *name; // "building"
    const char *help;
    size_t size;
    const pl_field *fields; // ends with a row that has no key
    bool closed;            // an unknown key is an error, not a warning
    bool not_empty;
};

#define PL_FIELDS(...) ((const pl_field[]){__VA_ARGS__, {0}})
#define PL_TABLE(type, table_name, table_help, ...)                                                \
    { table_name, table_help, sizeof(type), PL_FIELDS(__VA_ARGS__), false, false }

// A kind of file in a game. A kit's list of them ends with one that has no name.
typedef struct {
    const char *name; // for `add` and `schema`: "stop"
    // A file, or a folder of one file a thing if it ends in "/"; "" in a kit of single files.
    const char *path;
    const pl_field *root; // a PL_OBJECT, a PL_LIST of them, or a PL_MAP
    const char *help;
    bool required;
    bool is_obscure; // as in pl_field
} pl_file_kind;

// By its name, or that of its file, folder or items.
bool pl_file_kind_is(const pl_file_kind *kind, const char *name);
const pl_field *pl_table_field(const pl_table *table, const char *key);
size_t pl_field_size(const pl_field *field);

// A row in words, for messages and manuals.
const char *pl_field_type_text(pl_arena *arena, const pl_field *field);  // "a whole number"
const char *pl_field_range_text(pl_arena *arena, const pl_field *field); // "from 1 to 9", or ""
// The default as JSON; NULL if there is none, or it only stands for "not set".
const char *pl_field_default(const pl_field *field);
bool pl_field_admits(const pl_field *field, double number); // within its bounds
// A value as JSON: the row's example, its default, or one made up. `id` stands for "$ID".
const char *pl_field_sample(pl_arena *arena, const pl_field *field, const char *id);
const char *pl_target_text(pl_arena *arena, const char *target); // "action or craft"
const char *pl_words_article(pl_arena *arena, const char *noun); // "an action"
