// How two versions of a game differ, in an author's words.
#pragma once

#include "authoring/forms/outline.h"

typedef enum { PL_ADDED, PL_REMOVED, PL_CHANGED } pl_difference_type;

typedef struct {
    pl_difference_type type;
    const char *subject;        // "Hive"
    const char *part;           // "Cost › nectar", or for a whole thing its kind
    const char *before, *after; // NULL: not set
} pl_difference;
typedef PL_LIST_OF(pl_difference) pl_differences;

// Comments and layout make no difference.
pl_differences pl_differences_between(const pl_outline *before, const pl_outline *after);
void pl_differences_write(pl_differences differences, const char *key, pl_writer *out);
bool pl_json_equals(const pl_json *a, const pl_json *b);
// What tells a thing from the others of its list or folder: its id, or else its name.
const char *pl_identity_of(const pl_table *table, const pl_json *thing);
