// Arenas own memory: the caller picks a lifetime, and frees all of it at once.
#pragma once

#include "base/budget.h"

typedef struct pl_arena_block pl_arena_block;

// A zeroed arena is ready to use. One thread at a time.
typedef struct {
    pl_arena_block *block;
    size_t used;     // of the newest block
    size_t reserved; // over all blocks
} pl_arena;

// Zeroed and aligned for any type. Never NULL: see pl_out_of_memory.
void *pl_alloc(pl_arena *arena, size_t size, size_t count) __attribute__((returns_nonnull));
void *pl_copy(pl_arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
void pl_arena_reset(pl_arena *arena); // forgets everything, keeps the newest block
void pl_arena_free(pl_arena *arena);
void pl_arena_keep(pl_arena *arena); // pl_heap_keep, for all that it holds

#define PL_NEW(arena, type, count) ((type *)pl_alloc(arena, sizeof(type), (size_t)(count)))
#define PL_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PL_MIN(a, b) ((a) < (b) ? (a) : (b))
#define PL_MAX(a, b) ((a) > (b) ? (a) : (b))
#define PL_CLAMP(x, low, high) PL_MIN(PL_MAX(x, low), high)

#define PL_LIST_OF(type)                                                                           \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        int count;                                                                                 \
        int capacity; /* PL_PUSH's own; 0 in a list that was made at its exact size */             \
    }

// Appends a zeroed item to a PL_LIST_OF, and gives its address, which the next push may move.
#define PL_PUSH(arena, list)                                                                       \
    ((list).items = pl_grow(arena, (list).items, (list).count, &(list).capacity,                   \
                            sizeof(__typeof__(*(list).items))),                                    \
     &(list).items[(list).count++])
void *pl_grow(pl_arena *arena, void *items, int count, int *capacity, size_t size)
    __attribute__((returns_nonnull));

typedef PL_LIST_OF(int) pl_ints;
typedef PL_LIST_OF(double) pl_numbers;
typedef PL_LIST_OF(const char *) pl_texts;
