// What the hatchery's tests share.
#pragma once

#include "engine/ui.h"
#include "kits/hatchery/bots/bots.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/contest.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/training.h"
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/wording.h"
#include "support/testing.h"

#define STARTER "games/hatchery/starter"
#define EXAMPLE "games/hatchery/wobblewood"

// The starter with these members in game.jsonc instead of its own. With ' for ".
pl_game *starter_with(const char *settings);
pl_session *start_with(const char *settings); // in the sandbox
const hatch_state *state_of(const pl_session *session);
// Looks after the egg in nest 1 perfectly, for that many hours or until it has hatched.
void dote(pl_session *session, int hours);
// A session of the starter with one well-raised creature, c1.
pl_session *start_with_creature(const char *settings);
// A plausible command, which may be refused.
const char *random_command(const hatch_state *state, pl_random *random, pl_arena *arena);
const char *text_at(const pl_session *session, const char *path);
// The session's screen. Each makes the session watched.
const pl_widget *widget_at(pl_session *session, const char *key); // NULL if there is none
bool shows(pl_session *session, const char *text);
void press(pl_session *session, const char *key);
pl_session *watching(pl_session *session);
