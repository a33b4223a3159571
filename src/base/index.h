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
void pl_index_set(pl_arena *arena, pl_index *index, const char *key, int value);
