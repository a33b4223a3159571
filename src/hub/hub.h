// The hub: share links, leaderboards, accounts and online play (docs/hub.md). It names no kit.
#pragma once

#include "hub/db/db.h"
#include "hub/limits.h"

typedef struct {
    const char *database;    // a SQLite file, or what libpq takes
    const char *public_url;  // begins share links; NULL: the Host of each request does
    const char *admin_token; // removes any game; NULL: nothing does
    bool listing;            // authors may put their games in the gallery
    bool behind_proxy;       // X-Forwarded-For and X-Forwarded-Proto are believed
    hub_limits limits;
} hub_options;

typedef struct hub_state hub_state;

// Opens the database and brings it up to date. NULL, with `*failure` set, if that fails.
hub_state *hub_open(pl_arena *arena, const hub_options *options, const char **failure);
// Serves a listening socket on threads of its own, until hub_close. False sets errno.
bool hub_serve(hub_state *hub, int socket);
void hub_close(hub_state *hub);

typedef struct {
    const char *game, *good;
    int64_t made; // by the game's own rules, less what they used up
    int64_t with_players, in_the_post, in_escrow, with_house;
} hub_total;

typedef struct {
    int64_t movements, players, lots;
    PL_LIST_OF(hub_total) totals;
    pl_texts faults;
} hub_audit_report;

// Compares the ledger with where each coin and item really is, at one moment, while the hub may be
// running. Nothing of the report counts if `db` has a fault afterwards.
hub_audit_report hub_audit(db_link *db);
