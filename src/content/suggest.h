// Did you mean: the nearest of some names to a word that is none of them.
#pragma once

#include "base/index.h"
#include "base/text.h"

// `pl_nearest nearest = {.word = word};`, offer each name, then read `.best` (NULL: none is near).
typedef struct {
    const char *word;
    const char *best;
    int distance;
} pl_nearest;

void pl_nearest_offer(pl_nearest *nearest, const char *name);
const char *pl_nearest_of(const char *word, const char *const *names); // NULL-terminated
// `"a", "b" or "c"`, cut short when there are many. A count of -1 means NULL-terminated.
const char *pl_choices_text(pl_arena *arena, const char *const *names, int count);

// For many names: finds one that is a single slip from a word, without comparing them all.
// A zeroed one is empty.
typedef struct {
    pl_index places;
    int count; // of the names that are in it
} pl_slip_index;

// Offers what it finds. `names` may hold NULLs, and may have grown since the last call.
void pl_nearest_offer_slips(pl_nearest *nearest, pl_arena *arena, pl_slip_index *index,
                            pl_texts names);
