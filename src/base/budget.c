#include "base/budget.h"

#include <stdlib.h>

#ifdef __wasm__

void pl_out_of_memory(void) {
    __builtin_trap();
}

void *pl_heap_alloc(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) pl_out_of_memory();
    return memory;
}

void *pl_heap_resize(void *memory, size_t size) {
    memory = realloc(memory, size);
    if (!memory) pl_out_of_memory();
    return memory;
}

void pl_heap_free(void *memory) {
    free(memory);
}

void pl_heap_keep(void *memory) {
    (void)memory;
}

void pl_cleanup_push(pl_cleanup *cleanup) {
    (void)cleanup;
}

void pl_cleanup_pop(pl_cleanup *cleanup) {
    (void)cleanup;
}

#else

#include <setjmp.h>
#include <stdalign.h>
#include <stdio.h>

// Stands before each allocation. Those that are charged to a budget form a ring.
typedef struct header {
    alignas(16) struct header *previous;
    struct header *next; // NULL if it is not charged
    size_t size;
} header;

static _Thread_local struct {
    bool is_running;
    pl_budget budget;
    size_t bytes;
    header ring;
    pl_cleanup *cleanups;
    jmp_buf escape;
} current;

_Thread_local int64_t pl_steps_to_check;

static _Noreturn void abandon(pl_budget_result result) {
    pl_budget_lift();
    while (current.cleanups) {
        pl_cleanup *cleanup = current.cleanups;
        current.cleanups = cleanup->outer;
        cleanup->run(cleanup->resource);
    }
    while (current.ring.next != &current.ring) pl_heap_free(current.ring.next + 1);
    longjmp(current.escape, (int)result);
}

void pl_out_of_memory(void) {
    if (current.is_running) abandon(PL_OVER_MEMORY);
    fputs("playloom: out of memory\n", stderr);
    _Exit(2);
}

void pl_budget_require(size_t bytes) {
    if (current.is_running && bytes > current.budget.max_bytes - current.bytes) pl_out_of_memory();
}

void pl_budget_lift(void) {
    current.budget = (pl_budget){.max_bytes = SIZE_MAX};
}

void pl_budget_check(void) {
    const pl_budget *budget = &current.budget;
    pl_steps_to_check = budget->is_out_of_time ? budget->steps_between_checks : INT64_MAX;
    if (budget->is_out_of_time && budget->is_out_of_time(budget->clock)) abandon(PL_OVER_TIME);
}

static void *charge(header *block, size_t size) {
    *block = (header){.size = size};
    if (current.is_running) {
        block->previous = &current.ring;
        block->next = current.ring.next;
        block->next->previous = block;
        current.ring.next = block;
        current.bytes += size;
    }
    return block + 1;
}

static header *header_of(void *memory) {
    return (header *)memory - 1;
}

void pl_heap_keep(void *memory) {
    header *block = header_of(memory);
    if (!block->next) return;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    block->next = NULL;
    current.bytes -= block->size;
}

void *pl_heap_alloc(size_t size) {
    pl_budget_step();
    pl_budget_require(size);
    header *block = size <= SIZE_MAX / 2 ? calloc(1, sizeof *block + size) : NULL;
    if (!block) pl_out_of_memory();
    return charge(block, size);
}

void *pl_heap_resize(void *memory, size_t size) {
    header *old = memory ? header_of(memory) : NULL;
    size_t charged = old && old->next ? old->size : 0;
    pl_budget_step();
    if (size > charged) pl_budget_require(size - charged);
    if (old) pl_heap_keep(memory);
    header *block = size <= SIZE_MAX / 2 ? realloc(old, sizeof *block + size) : NULL;
    if (block) return charge(block, size);
    if (charged) charge(old, charged);
    pl_out_of_memory();
}

void pl_heap_free(void *memory) {
    if (!memory) return;
    pl_heap_keep(memory);
    free(header_of(memory));
}

void pl_cleanup_push(pl_cleanup *cleanup) {
    cleanup->outer = current.cleanups;
    current.cleanups = cleanup;
}

void pl_cleanup_pop(pl_cleanup *cleanup) {
    current.cleanups = cleanup->outer;
}

static pl_budget_result finish(pl_budget_result result) {
    while (current.ring.next != &current.ring) pl_heap_keep(current.ring.next + 1);
    pl_budget_lift();
    current.is_running = false;
    return result;
}

pl_budget_result pl_within(const pl_budget *budget, void (*work)(void *context), void *context) {
    current.is_running = true;
    current.budget = *budget;
    current.ring = (header){.previous = &current.ring, .next = &current.ring};
    current.cleanups = NULL;
    pl_steps_to_check = budget->steps_between_checks;
    switch (setjmp(current.escape)) {
    case PL_OVER_MEMORY: return finish(PL_OVER_MEMORY);
    case PL_OVER_TIME: return finish(PL_OVER_TIME);
    default: work(context); return finish(PL_WITHIN_BUDGET);
    }
}

#endif
