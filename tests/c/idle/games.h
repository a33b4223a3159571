// Short ways to write a small idle game in a test.
#pragma once

#include "kits/idle/rules/outlook.h"
#include "support/testing.h"

// A game with these members. Unless they say otherwise, it has the resource `a`, the action `tap`
// that gives 1, and the goal `end`, which costs nothing.
pl_game *idle_test_game(const char *members);
pl_session *idle_test_play(const char *members, const char *script);
