// Budgets: running work that may not take more than a given memory and time. Work that outgrows its
// budget is abandoned where it stands, and all the memory that it took is freed. So the code in
// between never checks an allocation. WebAssembly has no setjmp, so it has no budgets.
//
// Code that may run within a budget (loading, rules, pages) keeps to three rules:
//   - It takes memory from arenas or from pl_heap_alloc, never from malloc.
//   - While it holds anything else, such as a library's handle or a lock, it registers a cleanup.
//   - It fills no static table on first use, as that memory could be freed again.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Memory with a lifetime of its own. Never NULL. It is charged to the running budget, if any.
void *pl_heap_alloc(size_t size) __attribute__((returns_nonnull));                // zeroed
void *pl_heap_resize(void *memory, size_t size) __attribute__((returns_nonnull)); // as realloc
void pl_heap_free(void *memory);                                                  // takes NULL
// Takes it out of the running budget, so that it outlives abandoned work.
void pl_heap_keep(void *memory);

// For a failed allocation, and nothing else: abandons the work, or without a budget ends the
// program.
_Noreturn void pl_out_of_memory(void);

typedef struct pl_cleanup {
    void (*run)(void *resource);
    void *resource;
    struct pl_cleanup *outer;
} pl_cleanup;

// `run` is called if the work is abandoned between these two, and only then. They nest.
void pl_cleanup_push(pl_cleanup *cleanup);
void pl_cleanup_pop(pl_cleanup *cleanup);

#ifdef __wasm__

static inline void pl_budget_step(void) {
}

#else

typedef enum { PL_WITHIN_BUDGET, PL_OVER_MEMORY, PL_OVER_TIME } pl_budget_result;

typedef struct {
    size_t max_bytes;
    // Asked after every `steps_between_checks` steps, with `clock`. Optional.
    bool (*is_out_of_time)(void *clock);
    void *clock;
    int64_t steps_between_checks;
} pl_budget;

// Runs `work` on this thread. Budgets do not nest. The work may allocate only from arenas that were
// empty when it began; if it is abandoned, those are gone and must not be freed or used again.
pl_budget_result pl_within(const pl_budget *budget, void (*work)(void *context), void *context);
// Abandons the work now if that many more bytes would not fit, as before a library takes them.
void pl_budget_require(size_t bytes);
// From here on the limits do not hold, as the work has done something that must not be done twice.
void pl_budget_lift(void);

extern _Thread_local int64_t pl_steps_to_check;
void pl_budget_check(void);

// A point at which work that is out of time can be abandoned. Each allocation, look-up and
// comparison of texts is one, so only a long loop without any of those needs to call it.
static inline void pl_budget_step(void) {
    if (--pl_steps_to_check <= 0) pl_budget_check();
}

#endif
