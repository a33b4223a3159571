// What a hub's operator looks at and removes. It works on the database, so the hub may be running
// or not.
#pragma once

#include "hub/db/db.h"

// Each of these runs inside the caller's transaction, closes the reports about what it removes, and
// gives how many things that was.
int hub_remove_game(db_link *db, const char *id);
int hub_remove_games_from(db_link *db, const char *address);
int hub_remove_scores(db_link *db, const char *name, const char *game); // of all games, if NULL
int hub_remove_account(db_link *db, const char *name);
int hub_remove_report(db_link *db, int64_t id);

typedef struct {
    int64_t id, count, at;
    const char *game, *title, *name; // NULL if the report is not about one
    const char *reason;
} hub_report;
typedef PL_LIST_OF(hub_report) hub_reports;
hub_reports hub_list_reports(db_link *db); // oldest first

typedef struct {
    const char *id, *title, *address;
    int64_t bytes; // an estimate for the rows of scores and the ledger; the rest is counted
    int64_t source_bytes, earlier_bytes, scores, players, movements;
} hub_game_usage;

typedef struct {
    const char *address;
    int64_t games, bytes;
} hub_address_usage;

typedef struct {
    int64_t database_bytes, source_bytes, earlier_bytes;
    int64_t games, scores, accounts, movements, reports;
    PL_LIST_OF(hub_game_usage) largest_games;
    PL_LIST_OF(hub_address_usage) largest_addresses;
} hub_usage;
hub_usage hub_measure_usage(db_link *db, int top);
