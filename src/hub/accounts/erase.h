// Deleting an account. All that it holds goes back to the game, row by row in the ledger, and what
// others have in its lots goes back to them, so the audit still balances.
#pragma once

#include "hub/db/db.h"

void hub_erase_account(db_link *db, int64_t account); // inside the caller's transaction
// A first request to some game that was under way during a deletion can leave a player behind.
void hub_erase_leftovers(db_link *db);
