// What has been made from the current version of a game, shared by all threads. The database says
// which version is current, so what one process stores the others serve at once.
#pragma once

#include "engine/game.h"
#include "hub/call.h"
#include "hub/http/document.h"

enum { HUB_ID_LENGTH = 20 };

// Each form is cached by itself, so that a page needs no loaded game to stay.
typedef enum { HUB_LOADED, HUB_PAGE, HUB_SOURCE } hub_form;

struct hub_game {
    char id[HUB_ID_LENGTH + 1];
    hub_form form;
    int64_t version, board;
    size_t source_size;
    // hub_load_game sets one of these. `game` has no content if this program finds errors in it.
    const pl_game *_Atomic game;
    http_document *_Atomic document;
    struct hub_count_table *counts; // set with `game`, if its author has turned on `stats`

    pthread_mutex_t building;
    pl_arena arena;
    _Atomic bool is_large; // building it outgrew a small budget
    // The cache's own, under its lock:
    uint64_t hash, last_use;
    int64_t confirmed; // when the latest look-up that found it current began
    http_footprint footprint;
    int holders;
};

struct hub_cache *hub_cache_new(const hub_limits *limits);
void hub_cache_free(struct hub_cache *cache);
size_t hub_cache_size(struct hub_cache *cache);

// The version that was current at some moment since `since` (http_nanoseconds), held for the
// caller; NULL if there is no such game.
hub_game *hub_hold_game(hub_state *hub, db_link *db, const char *id, hub_form form, int64_t since);
hub_game *hub_hold_again(hub_state *hub, hub_game *game); // one that the caller holds
void hub_release_game(hub_state *hub, hub_game *game);    // takes NULL
// Makes its form, unless that is there: NULL, or why it cannot be made.
const char *hub_load_game(hub_state *hub, db_link *db, hub_game *game, bool has_large_budget);
// A source as the hub has stored it, loaded without the checks that only advise.
pl_game *hub_open_stored(pl_arena *arena, const char *name, pl_bytes bytes);
// A game's page, as the hub serves it: NULL, or why there is none. `policy` may be NULL.
const char *hub_write_page(const pl_game *game, const hub_game *stored, const char *public_url,
                           pl_buf *html, const char **policy);

// For handlers: these set `call->game` to the game in the path, or refuse.
bool hub_find_game(hub_call *call, hub_form form);
bool hub_make_form(hub_call *call); // of the game that was found
bool hub_open_game(hub_call *call); // loaded and without errors
// Sets it to the version last seen, loaded, for a handler that will check it. False, without
// refusing, if there is none or this is a second try.
bool hub_recall_game(hub_call *call);
bool hub_refuse_missing_game(hub_call *call);
// Inside a transaction: keeps `game` the current version until it ends, or has it tried again.
// Whatever changes a game takes the exclusive lock that its id names.
void hub_pin_game(db_link *db, const hub_game *game);
