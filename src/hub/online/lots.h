// A lot as the database holds it, and the ways in which one ends.
#pragma once

#include "content/writer.h"
#include "engine/online.h"
#include "hub/online/ledger.h"

typedef struct {
    int64_t id, seller, quantity, start_price, ends_at;
    int64_t buy_now, bid, bidder; // 0 for none
    const char *good, *coin;
    const char *status; // "open", "sold", "unsold", "withdrawn" or "returned"
} hub_lot;

#define HUB_LOT_COLUMNS                                                                            \
    "l.id, l.seller, l.quantity, l.start_price, l.ends_at, l.buy_now, l.bid, l.bidder, l.good,"    \
    " l.coin, l.status"
enum { HUB_LOT_COLUMN_COUNT = 11 };

hub_lot hub_read_lot(db_row row);
// Takes a lot's id and its game's, and keeps others from it until the transaction ends.
extern const char hub_lock_lot_sql[];
bool hub_lot_is_open(const hub_lot *lot);
int64_t hub_least_bid(const hub_lot *lot);
void hub_write_lot(pl_writer *out, const hub_lot *lot); // its members
// "3 × Apple". `rules` may be NULL, or lack the good.
const char *hub_lot_text(pl_arena *arena, const pl_online_rules *rules, const hub_lot *lot);

// Both take an open lot that is locked, empty its escrow, and close it.
void hub_sell_lot(const hub_ledger *ledger, const pl_online_rules *rules, hub_lot *lot);
void hub_return_lot(const hub_ledger *ledger, const pl_online_rules *rules, hub_lot *lot,
                    const char *status);
