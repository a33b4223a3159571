// Small estate games for tests.
#pragma once

#include "support/testing.h"

#include "base/random.h"
#include "engine/ui.h"

#define EXAMPLE "games/estate/lantern-quay"
#define STARTER "games/estate/starter"
#define PLAIN "tests/fixtures/estate/plain" // four data files, with no settings and no pictures

// Each is further members for that thing, or NULL. The game has 10,000 gold and steady prices, and
// a client pays 10. Building 1 is a Shop, with 10 indoor and 4 outdoor slots, that allows the
// businesses Bar and Crew and the upgrade Sign, and the advert Poster. The Bar allows the upgrade
// Tap. All of these are free and instant unless members say otherwise.
typedef struct {
    const char *settings, *shop, *bar, *crew, *sign, *tap, *poster;
    const char *crew_class, *location, *allowed; // in place of the usual ones
    const char *more_buildings;
    const char *more_files; // members of "files"
} town;

pl_game *town_game(const town *parts);
#define TOWN(...) town_game(&(town){__VA_ARGS__})
pl_session *town_start(const pl_game *game, const char *script);
#define PLAY_TOWN(script, ...) town_start(TOWN(__VA_ARGS__), script)

double shop_number(const pl_session *session, const char *path);  // of the first building owned
double line_of(const pl_session *session, const char *line);      // in the report
const char *list_of(const pl_session *session, const char *path); // its texts, joined by spaces

// Four data files of random size and scale, without settings.
pl_game *random_town(uint64_t seed);
// Any order for the game in play, which may well be refused.
const char *random_order(const pl_session *session, pl_random *random, pl_arena *arena);
