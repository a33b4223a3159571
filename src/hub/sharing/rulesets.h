// Which versions of a game play alike. Versions with the same rules share a leaderboard, so mending
// a title or a picture loses no score. When the rules change, the replaced source is kept for a
// while, so that a run which began on it can still be replayed.
#pragma once

#include "hub/sharing/cache.h"

// A digest of the game's data without its layout, comments, wording and looks.
const char *hub_rules_digest(pl_arena *arena, const pl_game *game);

// These three run in the transaction that stores a version, before its source replaces the old one.
// The digest of a stored game, which is worked out if an earlier Playloom stored it.
const char *hub_stored_rules(db_link *db, const char *id);
// Ends the current ruleset and begins another at `version`. Gives its board.
int64_t hub_begin_ruleset(db_link *db, const char *id, int64_t version, const char *rules);
// Drops the oldest replaced sources until the rest fit: those of one game, or with NULL of all.
void hub_trim_rulesets(db_link *db, const char *id, int64_t room);

// The board of a version of the call's game; 0 if the hub no longer knows.
int64_t hub_board_of(hub_call *call, int64_t version);
// A loaded game with that board's rules; NULL if none is kept.
const pl_game *hub_open_board(hub_call *call, int64_t board);
// The board of the query's `version`, or else the current one. False after refusing.
bool hub_query_board(hub_call *call, int64_t *board);
