// State tables. A kit describes each saved member once, and saving, restoring, the hash, a hub's
// view without secrets and the tests' late-game states all follow from its row.
//
//   #define PL_OWNER goo
//   static const pl_saved goo_rows[] = {
//       PL_SAVED_THING("kind", kind, "goo"),
//       PL_SAVED_ENUM("doing", doing, doing_names),
//       PL_SAVED_NUMBER("fed", fed, 0, 1),
//       PL_SAVED_BITS("luck", luck, .secret = true),
//       {0}};
//   #undef PL_OWNER
//
// A save is restored into a state that the kit's `start` has made. What the save lacks stays as it
// is there, so a new thing starts fresh. Numbers are kept in range, and a value of the wrong type
// or an unknown name is damage. What names a thing that is gone from the game is kept aside.
#pragma once

#include "content/things.h"
#include "content/writer.h"

typedef struct pl_restore pl_restore;
typedef struct pl_saved pl_saved;

typedef enum {
    PL_SAVED_IS_BOOL,
    PL_SAVED_IS_INT,    // of any size; unsigned unless `min` is below 0
    PL_SAVED_IS_NUMBER, // a double or a float
    PL_SAVED_IS_BITS,   // a uint64_t, as hexadecimal text
    PL_SAVED_IS_TEXT,   // a char array, or a `const char *` that may be NULL
    PL_SAVED_IS_KEY,    // a place in `names` or among `target`, saved by name; -1 is null
    PL_SAVED_IS_OBJECT, // a struct of `rows`
    PL_SAVED_IS_LIST,   // `item`s in order
    PL_SAVED_IS_MAP,    // an `item` for each of `names` or `target`, as an object
    PL_SAVED_IS_SET,    // the same, where the item is a bool: the list of those that are true
    PL_SAVED_IS_MASK,   // the same, as a bit for each
    PL_SAVED_IS_ORDER,  // the same, where the item is a rank from 1, or 0: the list by rank
    PL_SAVED_IS_CUSTOM, // `write` and `read`
} pl_saved_type;

typedef enum {
    PL_FOR_SAVE,
    PL_FOR_HASH, // without what is `unhashed`
    PL_FOR_VIEW, // without what is `secret`
} pl_save_purpose;

typedef struct {
    pl_writer *out;
    const pl_things *things;
    const void *state; // the whole of it
    pl_save_purpose purpose;
} pl_saving;

struct pl_saved {
    const char *key;
    pl_saved_type type;
    size_t offset, size;
    double min, max;

    const char *const *names;
    const char *target; // see content/things.h
    const char *within; // the kinds that the state numbers together, if more than `target`
    const pl_saved *rows;

    // Of a list, map, set or order. The item's offset is inside one element.
    const pl_saved *item;
    size_t stride;
    bool by_pointer; // the member points to elements that `start` has allocated
    bool grows;      // the member is a PL_LIST_OF
    bool counted;    // an int at `count_offset` says how many elements are in use
    size_t count_offset;
    int capacity; // of a list that grows or is pointed to; an array's size says its own

    bool required; // a save without it is damaged
    bool optional; // a key that may be -1. Otherwise what holds a lost thing is kept aside whole.
    bool sparse;   // left out when zero, empty or -1; and of a map, so are its entries
    bool secret;   // an online player may not know it
    bool unhashed; // only shown, and so no part of the game: an unread report, say
    // Whether the row applies. On restoring, it may look at the members of earlier rows.
    bool (*when)(const void *owner);

    // How earlier versions had it: under another key, and by these names' places in place of names.
    const char *old_key;
    const char *const *old_order;

    // These get the member, or the whole owner if the row names none. `value` may be NULL.
    void (*write)(const void *member, const char *key, const pl_saving *saving);
    void (*read)(void *member, const pl_json *value, pl_restore *restore);
};

typedef struct {
    int version; // from 1
    const pl_saved *rows;
    // Reshapes a state of an earlier version, where `old_key` and `old_order` are not enough.
    void (*migrate)(pl_json *state, pl_restore *restore);
    // After restoring: works out what follows from the rest, and sets right what an edit of the
    // game or a forger has made inconsistent.
    void (*mend)(void *state, pl_restore *restore);
} pl_state_table;

// The members of the struct at `owner`, inside an open object.
void pl_saved_write(const pl_saved *rows, const void *owner, const pl_saving *saving);
// False if it names a thing that is gone and not optional.
bool pl_saved_read(const pl_saved *rows, void *owner, const pl_json *object, pl_restore *restore);

// For `migrate`. They take NULL. `pl_json_put` replaces or adds a member, and gives it.
pl_json *pl_json_put(pl_arena *arena, pl_json *object, const char *key, const pl_json *value);
const pl_json *pl_json_take(pl_arena *arena, pl_json *object, const char *key); // removes it

// The rows, for the struct that PL_OWNER names. Further designators of pl_saved may follow.
// clang-format off
#define PL_MEMBER(member) (((PL_OWNER *)0)->member)
#define PL_IS_POINTER(member) \
    __builtin_types_compatible_p(__typeof__(PL_MEMBER(member)), __typeof__(&PL_MEMBER(member)[0]))
#define PL_SAVED(key, type, member, ...) \
    {key, type, offsetof(PL_OWNER, member), sizeof(PL_MEMBER(member)), __VA_ARGS__}
#define PL_SAVED_ELEMENTS(key, type, member, ...) \
    PL_SAVED(key, type, member, .stride = sizeof(PL_MEMBER(member)[0]), \
             .by_pointer = PL_IS_POINTER(member), __VA_ARGS__)

#define PL_SAVED_BOOL(key, member, ...) PL_SAVED(key, PL_SAVED_IS_BOOL, member, __VA_ARGS__)
#define PL_SAVED_INT(key, member, low, high, ...) \
    PL_SAVED(key, PL_SAVED_IS_INT, member, (double)(low), (double)(high), __VA_ARGS__)
#define PL_SAVED_NUMBER(key, member, low, high, ...) \
    PL_SAVED(key, PL_SAVED_IS_NUMBER, member, low, high, __VA_ARGS__)
#define PL_SAVED_BITS(key, member, ...) PL_SAVED(key, PL_SAVED_IS_BITS, member, __VA_ARGS__)
#define PL_SAVED_TEXT(key, member, ...) PL_SAVED_ELEMENTS(key, PL_SAVED_IS_TEXT, member, __VA_ARGS__)
#define PL_SAVED_ENUM(key, member, its_names, ...) \
    PL_SAVED(key, PL_SAVED_IS_KEY, member, .names = (its_names), __VA_ARGS__)
#define PL_SAVED_THING(key, member, kind, ...) \
    PL_SAVED(key, PL_SAVED_IS_KEY, member, .target = (kind), __VA_ARGS__)
#define PL_SAVED_OBJECT(key, member, its_rows, ...) \
    PL_SAVED(key, PL_SAVED_IS_OBJECT, member, .rows = (its_rows), __VA_ARGS__)
// Every element of an array. One whose `when` is false is null.
#define PL_SAVED_ARRAY(key, member, each, ...) \
    PL_SAVED_ELEMENTS(key, PL_SAVED_IS_LIST, member, .item = (each), __VA_ARGS__)
// The first `count` of them.
#define PL_SAVED_LIST(key, member, count, each, ...) \
    PL_SAVED_ARRAY(key, member, each, .counted = true, .count_offset = offsetof(PL_OWNER, count), \
                   __VA_ARGS__)
#define PL_SAVED_GROWING(key, member, max_count, each, ...) \
    PL_SAVED(key, PL_SAVED_IS_LIST, member, .stride = sizeof(PL_MEMBER(member).items[0]), \
             .grows = true, .capacity = (max_count), .item = (each), __VA_ARGS__)
// These take `.target` or `.names`.
#define PL_SAVED_MAP(key, member, each, ...) \
    PL_SAVED_ELEMENTS(key, PL_SAVED_IS_MAP, member, .item = (each), __VA_ARGS__)
#define PL_SAVED_SET(key, member, each, ...) \
    PL_SAVED_ELEMENTS(key, PL_SAVED_IS_SET, member, .item = (each), __VA_ARGS__)
#define PL_SAVED_ORDER(key, member, each, ...) \
    PL_SAVED_ELEMENTS(key, PL_SAVED_IS_ORDER, member, .item = (each), __VA_ARGS__)
#define PL_SAVED_MASK(key, member, ...) PL_SAVED(key, PL_SAVED_IS_MASK, member, __VA_ARGS__)
#define PL_SAVED_CUSTOM(key, writer, reader, ...) \
    {key, PL_SAVED_IS_CUSTOM, .write = (writer), .read = (reader), __VA_ARGS__}

// An item that is the whole element. For one member of it, point to a row with a NULL key.
#define PL_EACH(...) (&(const pl_saved){.type = __VA_ARGS__})
#define PL_EACH_BOOL PL_EACH(PL_SAVED_IS_BOOL)
#define PL_EACH_INT(low, high) PL_EACH(PL_SAVED_IS_INT, .min = (double)(low), .max = (double)(high))
#define PL_EACH_NUMBER(low, high) PL_EACH(PL_SAVED_IS_NUMBER, .min = (low), .max = (high))
#define PL_EACH_THING(kind) PL_EACH(PL_SAVED_IS_KEY, .target = (kind))
#define PL_EACH_OBJECT(its_rows) PL_EACH(PL_SAVED_IS_OBJECT, .rows = (its_rows))
// clang-format on
