// The double-entry ledger: each row takes an amount of one good from one holder and gives it to
// another, in the transaction that makes the change.
//
//   "game"      the rules, which make goods and use them up
//   "house"     takes fees, and pays specials and prizes
//   "player N"  in that account's state
//   "post N"    that account's, and delivered at its next request. So a transaction never has to
//               open or lock a second player.
//   "lot N", "heat N"   escrow
#pragma once

#include "hub/db/db.h"

typedef struct {
    db_link *db;
    const char *game;
    int64_t now;
} hub_ledger;

const char *hub_holder(pl_arena *arena, const char *kind, int64_t id);

// A negative amount goes the other way, and 0 is no row.
void hub_book(const hub_ledger *ledger, const char *reason, const char *giver, const char *taker,
              const char *good, int64_t amount);
// Books it to the account's post. `news` is a sentence for the player, or NULL.
void hub_send(const hub_ledger *ledger, const char *reason, const char *giver, int64_t account,
              const char *good, int64_t amount, const char *news);
// `result` is JSON for the kit's `placed`, or NULL.
void hub_tell(const hub_ledger *ledger, int64_t account, const char *news, const char *result);
