// Scenarios on the starter's flat clearing. The base is at 128 20 128, and the player begins two
// blocks north of it, facing north.
#pragma once

#include "kits/zoo/rules/state.h"
#include "support/testing.h"

#define STARTER "games/zoo/starter"
#define EXAMPLE "games/zoo/goo-gardens"

// A sandbox with plenty of money and no wild goos to stray in.
pl_session *quiet_zoo(void);
pl_session *quiet_zoo_of(const pl_game *game, uint64_t seed);
zoo_state *zoo_of(const pl_session *session);
void play(pl_session *session, const char *format, ...) PL_PRINTF(2); // fails on a refusal
int spawn(pl_session *session, const char *kind, int x, int z);       // gives its id
zoo_goo *goo(const pl_session *session, int id);
const char *block_at(const pl_session *session, int x, int y, int z); // its id, or "air"
// A ring of blocks, that far from the middle and that high.
void ring(pl_session *session, const char *block, int x, int z, int reach, int height);
// A blue pen around 128 118 with a blue goo in it, and a visit block at 128 122.
int exhibit(pl_session *session);
void gates(pl_session *session); // an entrance at 124 125 and an exit at 132 125
void aim_at(pl_session *session, int id);

typedef enum { FOLLOWS, FOLLOWS_SLOWLY, ONLY_DRAGS } habit;
// Throws a pod and fights the goo until it is caught or free. Gives the seconds that it took.
double wrangle(pl_session *session, int id, habit how);
