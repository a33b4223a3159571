// ASan finds what abandoned work leaks, and what is used after it was freed.
#include "support/testing.h"

typedef struct {
    int blocks, cleanups;
    pl_arena kept;
} progress;

static void count_cleanup(void *done) {
    ((progress *)done)->cleanups++;
}

static void take_for_ever(void *context) {
    progress *done = context;
    pl_cleanup outer = {count_cleanup, done}, ended = outer;
    pl_cleanup_push(&outer);
    pl_cleanup_push(&ended);
    pl_cleanup_pop(&ended);
    *PL_NEW(&done->kept, int, 1) = 7;
    pl_arena_keep(&done->kept);
    pl_arena arena = {0};
    for (;; done->blocks++) pl_alloc(&arena, 1, 1 << 20);
}

TEST(work_that_outgrows_its_memory_is_abandoned_and_cleaned_up) {
    progress done = {0};
    pl_budget budget = {.max_bytes = 10 << 20};
    assert_int_equal(pl_within(&budget, take_for_ever, &done), PL_OVER_MEMORY);
    assert_int_equal(done.blocks, 9);
    assert_int_equal(done.cleanups, 1);
    pl_arena_free(&done.kept);
}

static void take_and_give_back(void *result) {
    for (int i = 0; i < 100; i++) pl_heap_free(pl_heap_resize(pl_heap_alloc(600), 900));
    *(char **)result = pl_heap_alloc(900);
}

TEST(memory_that_was_freed_is_not_charged_and_results_stay) {
    char *result = NULL;
    pl_budget budget = {.max_bytes = 1000};
    assert_int_equal(pl_within(&budget, take_and_give_back, (void *)&result), PL_WITHIN_BUDGET);
    assert_int_equal(result[899], 0);
    pl_heap_free(result);
}

static void search_for_ever(void *context) {
    while (!pl_text_is(context, "found")) continue;
}

static bool is_third_check(void *checks) {
    return ++*(int *)checks == 3;
}

TEST(a_search_that_allocates_nothing_runs_out_of_time) {
    int checks = 0;
    pl_budget budget = {1000, is_third_check, &checks, .steps_between_checks = 100};
    assert_int_equal(pl_within(&budget, search_for_ever, "lost"), PL_OVER_TIME);
    for (int i = 0; i < 1000; i++) assert_true(pl_text_is("a", "a"));
    assert_int_equal(checks, 3);
}

RUN_TESTS(T(work_that_outgrows_its_memory_is_abandoned_and_cleaned_up),
          T(memory_that_was_freed_is_not_charged_and_results_stay),
          T(a_search_that_allocates_nothing_runs_out_of_time))
