// What the parts of the schema loader share.
#pragma once

#include "content/loader.h"
#include "content/suggest.h"

// Where a value stands in its file: for naming it in a message, and marking what holds an error.
typedef struct pl_location {
    const struct pl_location *parent;
    pl_json *json;         // NULL when absent
    const char *key;       // NULL for an item of a list, or a file's root
    const pl_table *table; // set when it is an object of that table
    const char *what;      // a name given by the kit, in place of all else
    bool placeholder;      // an item that could not be read still takes its place among the ids
} pl_location;

// The things of one kind, in the order declared.
typedef struct {
    const char *name, *unique_among;
    pl_texts ids;
    PL_LIST_OF(const pl_json *) written;
    pl_index places;
    pl_slip_index slips; // filled at the first wrong reference
    bool incomplete;
    int lost_to; // one past the warning on a misspelt key that would have declared some, or 0
} pl_kind_of_thing;

typedef struct {
    int *stored;
    const char *target, *id;
    const pl_location *location;
    bool is_key;
} pl_reference;

typedef struct {
    const char *text; // NULL for a sound picture
    bool is_drawn;
} pl_picture_fault;

struct pl_things {
    PL_LIST_OF(pl_kind_of_thing *) kinds;
};
pl_kind_of_thing *pl_things_kind(const pl_things *things, const char *target); // its first; or NULL
const char *pl_next_target(const char *target); // past its first kind; NULL after the last

struct pl_loader_state {
    PL_LIST_OF(pl_reference) references;
    pl_index fallback_places;
    PL_LIST_OF(pl_json *) fallbacks;
    pl_index picture_faults; // by path: a place in `faults`
    PL_LIST_OF(pl_picture_fault) faults;
    int things;
    bool over_limit; // loading has stopped, so the content is cut short
    size_t memory_at_start;
    int64_t names_compared; // for suggestions, which stop at a budget
    const pl_source *noted_source;
    unsigned noted; // the notes already given for that file
};

typedef enum { NOTE_QUOTED_VALUE = 1, NOTE_LETTER_CASE = 2 } pl_file_note;

// locations.c
const pl_location *pl_location_keep(pl_loader *loader,
                                    const pl_location *location); // its parents are kept already
const char *pl_location_text(const pl_loader *loader,
                             const pl_location *location); // "cost" of building "mill"
void pl_location_mark_invalid(const pl_location *location);
bool pl_load_is_first_note(pl_loader *loader, const pl_json *value, pl_file_note note);

// values.c
void pl_load_at(pl_loader *loader, const pl_field *field, const pl_location *location,
                void *stored);
void pl_load_absent(pl_loader *loader, const pl_field *field, const pl_location *location,
                    void *stored);

// scalars.c: false after an error.
bool pl_load_scalar(pl_loader *loader, const pl_field *field, const pl_location *location,
                    void *stored);
bool pl_field_takes(const pl_field *field, const pl_json *value, bool leniently);
// The place of `name` in the field's names, in any letter case; or -1, with an error at `place`.
int pl_load_name(pl_loader *loader, const pl_field *field, const pl_location *location,
                 const char *name, pl_place place);

// objects.c
void pl_load_members(pl_loader *loader, const pl_table *table, const pl_location *location,
                     void *stored);

// references.c
// Whether loading goes on, with that many more bytes for `value`. It stops, with an error, past
// the memory that a game may take, or when there are too many errors to be worth counting.
bool pl_load_has_room(pl_loader *loader, const pl_json *value, size_t count, size_t size);
bool pl_load_count_thing(pl_loader *loader, const pl_json *thing); // false past the limit
bool pl_load_id(pl_loader *loader, const pl_field *field, const pl_location *location);
void pl_load_refer(pl_loader *loader, pl_reference reference);
// Things that this field would have declared may be missing.
void pl_load_mark_incomplete(pl_loader *loader, const pl_field *field);
// The latest problem is a warning on a key that was likely meant as this field.
void pl_load_mark_misspelt(pl_loader *loader, const pl_field *field);
bool pl_load_may_compare(pl_loader *loader, int names);
