// Versions of games, loaded and with their pages built, shared by all threads. The database says
// which version is current, so what one process stores the others serve at once.
#pragma once

#include "engine/game.h"
#include "hub/call.h"

enum { HUB_ID_LENGTH = 20 };

struct hub_game {
    char id[HUB_ID_LENGTH + 1];
    int64_t version;
    pl_bytes source; // these two are set by hub_load_game
    const pl_game *game;
    http_document *_Atomic page; // NULL until hub_build_page

    pthread_mutex_t building;
    pl_arena arena;
    // The cache's own, under its lock:
    uint64_t hash, last_use;
    int64_t confirmed; // when the latest look-up that found it current began
    size_t size;
    int holders;
};

struct hub_cache *hub_cache_new(size_t most_bytes);
void hub_cache_free(struct hub_cache *cache);
size_t hub_cache_size(struct hub_cache *cache);

// The version that was current at some moment since `since` (http_nanoseconds), held for the
// caller; NULL if there is no such game.
hub_game *hub_hold_game(hub_state *hub, db_link *db, const char *id, int64_t since);
void hub_release_game(hub_state *hub, hub_game *game); // takes NULL
// Sets `source` and `game`, whose content is NULL if this program finds errors in it.
bool hub_load_game(hub_state *hub, db_link *db, hub_game *game);
const char *hub_build_page(hub_state *hub, pl_arena *arena, hub_game *game); // NULL, or why not

// For handlers: these set `call->game` to the game in the path, or refuse.
bool hub_find_game(hub_call *call);
bool hub_open_game(hub_call *call); // loaded and without errors
// Sets it to the version last seen, loaded, for a handler that will check it. False, without
// refusing, if there is none or this is a second try.
bool hub_recall_game(hub_call *call);
bool hub_refuse_missing_game(hub_call *call);
// Inside a transaction: keeps `game` the current version until it ends, or has it tried again.
// Whatever changes a game takes the lock named by its id alone.
void hub_pin_game(db_link *db, const hub_game *game);
