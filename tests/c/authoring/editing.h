// Short ways to change a game as the studio's forms do.
#pragma once

#include "authoring/forms/editing.h"
#include "support/testing.h"

// These skip the test if the build lacks the game's kit.
pl_editing test_editing(const pl_game *game);
pl_editing test_editing_starter(const char *kit);
// Fails if it is refused. The arguments end with NULL.
void test_edit(pl_editing *e, const char *operation, const char *address, const char *const *args);
#define TEST_EDIT(e, operation, address, ...)                                                      \
    test_edit(e, operation, address, (const char *const[]){__VA_ARGS__, NULL})
const char *test_file_text(const pl_game *game, const char *path); // NULL: its only file
const pl_json *test_form(const pl_editing *e, const char *address);
void assert_no_errors(const pl_game *game, const char *after);
void assert_same_files(const pl_game *game, const pl_game *wanted, const char *after);
