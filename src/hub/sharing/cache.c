#include "hub/sharing/cache.h"

#include "base/hash.h"
#include "engine/page.h"
#include "host/host.h"
#include "hub/http/document.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_GAMES = 256 };

struct hub_cache {
    pthread_mutex_t mutex;
    hub_game *games[MAX_GAMES]; // the cache is one of the holders of each
    int count;
    uint64_t uses;
    size_t size, most_bytes;
};

struct hub_cache *hub_cache_new(size_t most_bytes) {
    struct hub_cache *cache = calloc(1, sizeof *cache);
    if (!cache) pl_out_of_memory();
    pthread_mutex_init(&cache->mutex, NULL);
    cache->most_bytes = most_bytes;
    return cache;
}

static void let_go(hub_game *game) {
    if (--game->holders > 0) return;
    http_document_free(game->page);
    pl_arena_free(&game->arena);
    pthread_mutex_destroy(&game->building);
    free(game);
}

static void evict(struct hub_cache *cache, int place) {
    hub_game *game = cache->games[place];
    cache->games[place] = cache->games[--cache->count];
    cache->size -= game->size;
    let_go(game);
}

static void evict_least_used(struct hub_cache *cache) {
    int oldest = 0;
    for (int i = 1; i < cache->count; i++)
        if (cache->games[i]->last_use < cache->games[oldest]->last_use) oldest = i;
    evict(cache, oldest);
}

void hub_cache_free(struct hub_cache *cache) {
    while (cache->count) evict(cache, 0);
    pthread_mutex_destroy(&cache->mutex);
    free(cache);
}

size_t hub_cache_size(struct hub_cache *cache) {
    pthread_mutex_lock(&cache->mutex);
    size_t size = cache->size;
    pthread_mutex_unlock(&cache->mutex);
    return size;
}

static int place_of(const struct hub_cache *cache, const char *id) {
    uint64_t hash = pl_hash_text(id);
    for (int i = 0; i < cache->count; i++)
        if (cache->games[i]->hash == hash && pl_text_is(cache->games[i]->id, id)) return i;
    return -1;
}

static hub_game *hold(struct hub_cache *cache, hub_game *game) {
    game->holders++;
    game->last_use = ++cache->uses;
    return game;
}

static hub_game *add(struct hub_cache *cache, const char *id, int64_t version) {
    hub_game *game = calloc(1, sizeof *game);
    if (!game) pl_out_of_memory();
    memcpy(game->id, id, HUB_ID_LENGTH);
    game->version = version;
    game->hash = pl_hash_text(id);
    game->holders = 1;
    pthread_mutex_init(&game->building, NULL);
    if (cache->count == MAX_GAMES) evict_least_used(cache);
    return cache->games[cache->count++] = game;
}

// Takes in what a look-up that began at `asked` found, unless a later one knows better.
static hub_game *hold_found(struct hub_cache *cache, const char *id, db_row row, int64_t asked) {
    int place = place_of(cache, id);
    hub_game *game = place >= 0 ? cache->games[place] : NULL;
    if (game && row && game->confirmed > asked) return hold(cache, game);
    if (game && (!row || game->version != row[0].integer)) {
        evict(cache, place);
        game = NULL;
    }
    if (!row) return NULL;
    if (!game) game = add(cache, id, row[0].integer);
    game->confirmed = asked;
    return hold(cache, game);
}

// Requests that wait in a queue together share one look-up.
hub_game *hub_hold_game(hub_state *hub, db_link *db, const char *id, int64_t since) {
    if (strlen(id) != HUB_ID_LENGTH) return NULL;
    struct hub_cache *cache = hub->cache;
    pthread_mutex_lock(&cache->mutex);
    int place = place_of(cache, id);
    bool is_fresh = place >= 0 && cache->games[place]->confirmed >= since;
    hub_game *game = is_fresh ? hold(cache, cache->games[place]) : NULL;
    pthread_mutex_unlock(&cache->mutex);
    if (game) return game;

    int64_t asked = http_nanoseconds();
    db_row row = DB_ONE(db, "SELECT version FROM games WHERE id = $1", DB_TEXT(id));
    if (db->fault) return NULL;
    pthread_mutex_lock(&cache->mutex);
    game = hold_found(cache, id, row, asked);
    pthread_mutex_unlock(&cache->mutex);
    return game;
}

void hub_release_game(hub_state *hub, hub_game *game) {
    if (!game) return;
    pthread_mutex_lock(&hub->cache->mutex);
    let_go(game);
    pthread_mutex_unlock(&hub->cache->mutex);
}

static void note_growth(struct hub_cache *cache, hub_game *game) {
    size_t size = game->arena.reserved + http_document_size(game->page);
    pthread_mutex_lock(&cache->mutex);
    int place = place_of(cache, game->id);
    if (place >= 0 && cache->games[place] == game) {
        cache->size += size - game->size;
        game->size = size;
        game->last_use = ++cache->uses;
    }
    while (cache->size > cache->most_bytes && cache->count > 1) evict_least_used(cache);
    pthread_mutex_unlock(&cache->mutex);
}

static void note_newer_version(db_link *db) {
    db_fail(db, DB_UNAVAILABLE, "the game changed during the request");
}

static void read_game(db_link *db, hub_game *game) {
    pl_arena *own = db->arena;
    pl_arena scratch = {0};
    db->arena = &scratch;
    db_row row = DB_ONE(db,
                        "SELECT s.name, s.bytes FROM sources s JOIN games g ON g.id = s.game"
                        " WHERE g.id = $1 AND g.version = $2",
                        DB_TEXT(game->id), DB_INT(game->version));
    db->arena = own;
    if (!row) {
        pl_arena_free(&scratch);
        note_newer_version(db);
        return;
    }
    game->arena = scratch;
    game->source = row[1].bytes;
    pl_load_options options = pl_host_load_options();
    options.quick = true;
    game->game = pl_host_open_bytes(&game->arena, row[0].bytes.data, game->source, &options);
}

bool hub_load_game(hub_state *hub, db_link *db, hub_game *game) {
    pthread_mutex_lock(&game->building);
    if (!game->game) {
        read_game(db, game);
        note_growth(hub->cache, game);
    }
    bool is_loaded = game->game != NULL;
    pthread_mutex_unlock(&game->building);
    return is_loaded;
}

static const char *make_page(pl_arena *arena, hub_game *game) {
    pl_arena scratch = {0};
    pl_buf html = {.arena = &scratch};
    pl_page_options options = {.api = pl_format(&scratch, "/api/games/%s", game->id),
                               .version = pl_format(&scratch, "%" PRId64, game->version),
                               .save_prefix = game->id};
    const char *fault = pl_page_build(game->game, pl_host_assets(), &options, &html);
    if (fault) {
        fault = pl_text_copy(arena, fault);
    } else {
        const char *policy = pl_page_policy(&scratch, game->game->kit, pl_host_assets(), &options);
        // A page with accounts is kept out of other sites' frames; any other may be embedded.
        if (game->game->kit->online)
            policy = pl_format(&scratch, "%s; frame-ancestors 'self'", policy);
        game->page = http_document_new("text/html; charset=utf-8", policy, pl_buf_bytes(&html));
    }
    pl_arena_free(&scratch);
    return fault;
}

const char *hub_build_page(hub_state *hub, pl_arena *arena, hub_game *game) {
    pthread_mutex_lock(&game->building);
    const char *fault = game->page ? NULL : make_page(arena, game);
    note_growth(hub->cache, game);
    pthread_mutex_unlock(&game->building);
    return fault;
}

bool hub_refuse_missing_game(hub_call *call) {
    return hub_refuse(call, 404, "no-such-game",
                      "There is no game at this link. It may have been removed.");
}

bool hub_find_game(hub_call *call) {
    hub_game *earlier = call->game;
    // Asked again, it is because the version has changed or the request has waited in a lane.
    int64_t since = earlier ? http_nanoseconds() : call->http->arrived;
    call->game = hub_hold_game(call->hub, call->db, call->words[0], since);
    hub_release_game(call->hub, earlier);
    return call->game || hub_refuse_missing_game(call);
}

bool hub_recall_game(hub_call *call) {
    if (call->game) return false;
    call->game = hub_hold_game(call->hub, call->db, call->words[0], 0);
    return call->game && hub_load_game(call->hub, call->db, call->game);
}

bool hub_open_game(hub_call *call) {
    if (!hub_find_game(call) || !hub_load_game(call->hub, call->db, call->game)) return false;
    return call->game->game->content ||
           hub_refuse(call, 409, "game-outdated",
                      "This version of Playloom finds errors in the game. Its author can fetch "
                      "the source, mend it and publish it again.");
}

void hub_pin_game(db_link *db, const hub_game *game) {
    db_lock(db, game->id, NULL);
    db_row row = DB_ONE(db, "SELECT version FROM games WHERE id = $1", DB_TEXT(game->id));
    if (!row || row[0].integer != game->version) note_newer_version(db);
}
