// Ending lots and heats, inside the caller's transaction. Each locks its row and looks again, so it
// happens once however many processes try. `game` is NULL if it has been removed.
#pragma once

#include "engine/game.h"
#include "hub/online/ledger.h"

void hub_settle_lot(const hub_ledger *ledger, const pl_game *game, int64_t id);
void hub_settle_heat(const hub_ledger *ledger, const pl_game *game, int64_t id);
// Calls off the lots and heats that the game's new version has no place for.
void hub_return_escrow(db_link *db, const char *id, const pl_game *game);
