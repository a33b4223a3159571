// Random play and random damage that work on any kit, for property tests and fuzz targets.
#pragma once

#include "base/random.h"
#include "support/testing.h"

const pl_game *test_starter(const pl_kit *kit);
// The files of tests/fixtures/KIT/pinned/, which tests/cli/pinned.test.mjs describes.
pl_bytes test_pinned_file(const pl_kit *kit, const char *name);
const pl_game *test_pinned_game(const pl_kit *kit);
// Draws the screen as a page would, and gives the commands of all that can be pressed on it.
pl_texts test_draw(pl_session *session, pl_arena *arena);
// Presses one of them, or lets a little time pass.
void monkey_press(pl_session *session, pl_random *random);
// One of the kit's verbs with arguments that are plausible, extreme or absurd.
const char *monkey_command(const pl_session *session, pl_arena *arena, pl_random *random);
// The JSON with one value replaced or emptied, or as it is if it cannot be read.
pl_bytes monkey_damage(pl_arena *arena, pl_bytes json, pl_random *random);
