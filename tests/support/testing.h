// What every C test includes: cmocka, and short ways to load and play a game. All that these return
// lives until the program ends. Tests run in the project's root.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/session.h"

#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }
#define T(name) cmocka_unit_test(name)

pl_arena *test_arena(void);
// A path under ../shared/. The test is skipped if it is absent.
const char *test_shared(const char *path);

// In all JSON given to these, ' stands for " to keep tests readable.
const char *test_json(const char *text);
// A game from one JSON file, or a folder in one ({'kit': …, 'files': …}), with its problems.
pl_game *test_load(const char *json);
// A game on disk. The pairs of a path and its text replace or add files; NULL text removes one.
pl_game *test_open_with(const char *path, const char *const *pairs);
#define TEST_OPEN_WITH(path, ...) test_open_with(path, (const char *const[]){__VA_ARGS__, NULL})
pl_game *test_open(const char *path);

// Fails, printing the problems, if there is an error or a warning.
void assert_clean(const pl_game *game);
// Fails unless a problem with that code and a fix is there; with `only`, no other but notes.
const pl_problem *assert_problem(const pl_game *game, const char *code);
const pl_problem *assert_only_problem(const pl_game *game, const char *code);
void assert_contains(const char *text, const char *part);
void assert_near(double value, double wanted, double tolerance);

pl_session *test_start(const pl_game *game, uint64_t seed); // fails if the game has errors
pl_session *test_start_sandbox(const pl_game *game, uint64_t seed);
void test_play(pl_session *session, const char *script); // fails on a refusal
// Fails unless the command is refused and changes nothing. Gives the reason.
const char *assert_refused(pl_session *session, const char *line);
// A value of the `state` that `run` prints, by dotted path.
const pl_json *test_state(const pl_session *session, const char *path);
double test_number(const pl_session *session, const char *path); // fails if it is no number
// Saves, loads into a new session of `game`, and gives that.
pl_session *test_reload(const pl_session *session, const pl_game *game);
