#include "base/arena.h"

#include <limits.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Under ASan, what lies between allocations is poisoned, so that overruns inside a block are
// caught.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define GAP 16
#endif
#endif
#ifndef GAP
#define GAP 0
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
#endif

enum { ALIGNMENT = 16, FIRST_BLOCK = 8 << 10, LARGEST_BLOCK = 1 << 20, FIRST_CAPACITY = 4 };

struct pl_arena_block {
    pl_arena_block *older;
    size_t size;
    alignas(ALIGNMENT) char bytes[];
};

// A large allocation gets a block of its own behind the newest, zeroed by the system: pages that
// are never touched then cost nothing.
static void *alloc_alone(pl_arena *arena, size_t size) {
    pl_arena_block *block = pl_heap_alloc(sizeof *block + size);
    block->size = size;
    arena->reserved += size;
    if (arena->block) {
        block->older = arena->block->older;
        arena->block->older = block;
    } else {
        arena->block = block;
        arena->used = size;
    }
    return block->bytes;
}

static void add_block(pl_arena *arena, size_t least) {
    size_t size = PL_MAX(PL_CLAMP(arena->reserved, FIRST_BLOCK, LARGEST_BLOCK), least);
    pl_arena_block *block = pl_heap_resize(NULL, sizeof *block + size);
    block->older = arena->block;
    block->size = size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    *arena = (pl_arena){.block = block, .reserved = arena->reserved + size};
}

void *pl_alloc(pl_arena *arena, size_t size, size_t count) {
    pl_budget_step();
    size_t bytes;
    if (__builtin_mul_overflow(size, count, &bytes) || bytes > SIZE_MAX / 2) pl_out_of_memory();
    if (bytes > LARGEST_BLOCK / 4) return alloc_alone(arena, bytes);
    size_t room = (bytes + GAP + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->block || arena->block->size - arena->used < room) add_block(arena, room);
    char *memory = arena->block->bytes + arena->used;
    arena->used += room;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    return memset(memory, 0, bytes);
}

void *pl_copy(pl_arena *arena, const void *data, size_t size) {
    void *copy = pl_alloc(arena, size, 1);
    return size ? memcpy(copy, data, size) : copy;
}

void *pl_grow(pl_arena *arena, void *items, int count, int *capacity, size_t size) {
    // An emptied list starts afresh, as its arena may have been reset.
    if (count > 0 && count < *capacity) {
        memset((char *)items + (size_t)count * size, 0, size);
        return items;
    }
    if (count > INT_MAX / 2) pl_out_of_memory();
    *capacity = PL_MAX(count * 2, FIRST_CAPACITY);
    void *grown = pl_alloc(arena, size, (size_t)*capacity);
    return count ? memcpy(grown, items, (size_t)count * size) : grown;
}

static void free_blocks(pl_arena_block *block) {
    while (block) {
        pl_arena_block *older = block->older;
        pl_heap_free(block);
        block = older;
    }
}

void pl_arena_reset(pl_arena *arena) {
    pl_arena_block *block = arena->block;
    if (!block) return;
    free_blocks(block->older);
    block->older = NULL;
    ASAN_POISON_MEMORY_REGION(block->bytes, block->size);
    *arena = (pl_arena){.block = block, .reserved = block->size};
}

void pl_arena_free(pl_arena *arena) {
    free_blocks(arena->block);
    *arena = (pl_arena){0};
}

void pl_arena_keep(pl_arena *arena) {
    for (pl_arena_block *block = arena->block; block; block = block->older) pl_heap_keep(block);
}
