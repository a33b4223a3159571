// Did you mean: the nearest of some names to a word that is none of them.
#pragma once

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
