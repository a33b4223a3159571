// A hash table from text to a number. A zeroed index is empty. Keys are not copied.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef struct pl_index_slot pl_index_slot;
typedef struct {
    pl_index_slot *slots;
    int count, capacity;
} pl_index;

int pl_index_get(const pl_index *index, const char *key); // -1 when absent
// The same, also for a key that was set in its other Unicode form.
int pl_index_get_any_form(const pl_index *index, const char *key);
void pl_index_set(pl_arena *arena, pl_index *index, const char *key, int value);
