// The steps of an online player's request, which takes them alone (act.c) or in a batch (batch.c).
// Locks are taken in one order: games and their players, then lots, then what the action needs.
#pragma once

#include "hub/call.h"

typedef struct {
    hub_call *call;
    const char *key; // the Idempotency-Key, or NULL
    int64_t lot_id;  // 0 for none
    db_rows player, deliveries, lot;
} hub_pending;

// Reads the key, the account and the lot's number. False after refusing.
bool hub_read_pending(hub_pending *pending);
// These need the call's game. Their statements travel with the next db_wait.
void hub_lock_player(const hub_pending *pending);
void hub_lock_lot(hub_pending *pending);
// The account and the game's version came from memory, so `player` gets no row unless both hold.
void hub_fetch_player(hub_pending *pending);
// Runs the action and stores the player. The answer holds only once that has been committed.
void hub_perform(const hub_pending *pending);
