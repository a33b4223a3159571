#include "hub/sharing/cache.h"

#include "base/hash.h"
#include "engine/page.h"
#include "host/host.h"
#include "hub/sharing/counts.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_GAMES = 512, MAX_ON_DISK = 64 };

struct hub_cache {
    pthread_mutex_t mutex;
    hub_game *games[MAX_GAMES]; // the cache is one of the holders of each
    int count;
    uint64_t uses;
    http_footprint used, allowed;
    int on_disk; // each of these holds two files open
};

struct hub_cache *hub_cache_new(const hub_limits *limits) {
    struct hub_cache *cache = pl_heap_alloc(sizeof *cache);
    pthread_mutex_init(&cache->mutex, NULL);
    cache->allowed = (http_footprint){.memory = (size_t)limits->of[HUB_CACHE_MIB] << 20,
                                      .disk = (size_t)limits->of[HUB_TEMP_MIB] << 20};
    return cache;
}

static void let_go(hub_game *game) {
    if (--game->holders > 0) return;
    http_document_free(game->document);
    pl_arena_free(&game->arena);
    pthread_mutex_destroy(&game->building);
    pl_heap_free(game);
}

static void evict(struct hub_cache *cache, int place) {
    hub_game *game = cache->games[place];
    cache->games[place] = cache->games[--cache->count];
    cache->used.memory -= game->footprint.memory;
    cache->used.disk -= game->footprint.disk;
    cache->on_disk -= game->footprint.disk > 0;
    let_go(game);
}

// Of those that take some of what is short, if memory or disk is.
static void evict_least_used(struct hub_cache *cache, bool lacks_memory, bool lacks_disk) {
    int oldest = -1;
    for (int i = 0; i < cache->count; i++) {
        const hub_game *game = cache->games[i];
        if ((lacks_memory && !game->footprint.memory) || (lacks_disk && !game->footprint.disk))
            continue;
        if (oldest < 0 || game->last_use < cache->games[oldest]->last_use) oldest = i;
    }
    evict(cache, oldest);
}

void hub_cache_free(struct hub_cache *cache) {
    while (cache->count) evict(cache, 0);
    pthread_mutex_destroy(&cache->mutex);
    pl_heap_free(cache);
}

size_t hub_cache_size(struct hub_cache *cache) {
    pthread_mutex_lock(&cache->mutex);
    size_t size = cache->used.memory;
    pthread_mutex_unlock(&cache->mutex);
    return size;
}

static int place_of(const struct hub_cache *cache, const char *id, hub_form form) {
    uint64_t hash = pl_hash_text(id);
    for (int i = 0; i < cache->count; i++) {
        const hub_game *game = cache->games[i];
        if (game->hash == hash && game->form == form && !strcmp(game->id, id)) return i;
    }
    return -1;
}

static hub_game *hold(struct hub_cache *cache, hub_game *game) {
    game->holders++;
    game->last_use = ++cache->uses;
    return game;
}

enum { VERSION, BOARD, SIZE };

static hub_game *new_game(const char *id, hub_form form, db_row row) {
    hub_game *game = pl_heap_alloc(sizeof *game);
    pl_heap_keep(game);
    memcpy(game->id, id, HUB_ID_LENGTH);
    game->form = form;
    game->version = row[VERSION].integer;
    game->board = row[BOARD].integer;
    game->source_size = (size_t)row[SIZE].integer;
    game->hash = pl_hash_text(id);
    game->holders = 1;
    pthread_mutex_init(&game->building, NULL);
    return game;
}

// Takes in what a look-up that began at `asked` found, unless a later one knows better.
static hub_game *hold_found(struct hub_cache *cache, const char *id, hub_form form, db_row row,
                            int64_t asked) {
    int place = place_of(cache, id, form);
    hub_game *game = place >= 0 ? cache->games[place] : NULL;
    if (game && row && game->confirmed > asked) return hold(cache, game);
    if (game && (!row || game->version != row[VERSION].integer)) {
        evict(cache, place);
        game = NULL;
    }
    if (!row) return NULL;
    if (!game) {
        game = new_game(id, form, row);
        if (cache->count == MAX_GAMES) evict_least_used(cache, false, false);
        cache->games[cache->count++] = game;
    }
    game->confirmed = asked;
    return hold(cache, game);
}

static void unlock(void *mutex) {
    pthread_mutex_unlock(mutex);
}

// Requests that wait in a queue together share one look-up.
hub_game *hub_hold_game(hub_state *hub, db_link *db, const char *id, hub_form form, int64_t since) {
    if (strlen(id) != HUB_ID_LENGTH) return NULL;
    struct hub_cache *cache = hub->cache;
    pthread_mutex_lock(&cache->mutex);
    int place = place_of(cache, id, form);
    bool is_fresh = place >= 0 && cache->games[place]->confirmed >= since;
    hub_game *game = is_fresh ? hold(cache, cache->games[place]) : NULL;
    pthread_mutex_unlock(&cache->mutex);
    if (game) return game;

    int64_t asked = http_nanoseconds();
    db_row row = DB_ONE(db, "SELECT version, board, size FROM games WHERE id = $1", DB_TEXT(id));
    if (db->fault) return NULL;
    pl_cleanup cleanup = {unlock, &cache->mutex};
    pthread_mutex_lock(&cache->mutex);
    pl_cleanup_push(&cleanup);
    game = hold_found(cache, id, form, row, asked);
    pl_cleanup_pop(&cleanup);
    pthread_mutex_unlock(&cache->mutex);
    return game;
}

hub_game *hub_hold_again(hub_state *hub, hub_game *game) {
    pthread_mutex_lock(&hub->cache->mutex);
    hold(hub->cache, game);
    pthread_mutex_unlock(&hub->cache->mutex);
    return game;
}

void hub_release_game(hub_state *hub, hub_game *game) {
    if (!game) return;
    pthread_mutex_lock(&hub->cache->mutex);
    let_go(game);
    pthread_mutex_unlock(&hub->cache->mutex);
}

// One that is larger than the whole cache does not stay, and drives no other out.
static void note_growth(struct hub_cache *cache, hub_game *game) {
    http_footprint size = http_document_footprint(game->document);
    size.memory += game->arena.reserved;
    pthread_mutex_lock(&cache->mutex);
    int place = place_of(cache, game->id, game->form);
    if (place >= 0 && cache->games[place] == game) {
        cache->used.memory += size.memory;
        cache->used.disk += size.disk;
        cache->on_disk += size.disk > 0;
        game->footprint = size;
        game->last_use = ++cache->uses;
        if (size.memory > cache->allowed.memory || size.disk > cache->allowed.disk)
            evict(cache, place);
    }
    while (cache->used.memory > cache->allowed.memory) evict_least_used(cache, true, false);
    while (cache->used.disk > cache->allowed.disk || cache->on_disk > MAX_ON_DISK)
        evict_least_used(cache, false, true);
    pthread_mutex_unlock(&cache->mutex);
}

static void note_newer_version(db_link *db) {
    db_fail(db, DB_UNAVAILABLE, "the game changed during the request");
}

pl_game *hub_open_stored(pl_arena *arena, const char *name, pl_bytes bytes) {
    pl_load_options options = pl_host_load_options();
    options.quick = true;
    return pl_host_open_bytes(arena, name, bytes, &options);
}

const char *hub_write_page(const pl_game *game, const hub_game *stored, const char *public_url,
                           pl_buf *html, const char **policy) {
    pl_arena *arena = html->arena;
    const char *id = stored->id, *site = pl_format(arena, "/g/%s/", id);
    pl_page_options options = {.api = pl_format(arena, "/api/games/%s", id),
                               .version = pl_format(arena, "%" PRId64, stored->version),
                               .board = game->info.stats ? stored->board : 0,
                               .save_prefix = id,
                               .site = site,
                               .site_url =
                                   public_url ? pl_format(arena, "%s%s", public_url, site) : NULL};
    const char *fault = pl_page_build(game, pl_host_assets(), &options, html);
    if (fault || !policy) return fault;
    *policy = pl_page_policy(arena, game->kit, pl_host_assets(), &options);
    // A page with accounts is kept out of other sites' frames; any other may be embedded.
    if (game->kit->online) *policy = pl_format(arena, "%s; frame-ancestors 'self'", *policy);
    return NULL;
}

static const char outdated[] = "this version of Playloom finds errors in the game";

static const char *make_page(const hub_state *hub, pl_arena *arena, hub_game *game,
                             const char *name, pl_bytes source) {
    const pl_game *loaded = hub_open_stored(arena, name, source);
    if (!loaded->content) return outdated;
    pl_buf html = {.arena = arena};
    const char *policy = NULL,
               *fault = hub_write_page(loaded, game, hub->options.public_url, &html, &policy);
    if (!fault)
        game->document = http_document_new("text/html; charset=utf-8", policy, pl_buf_bytes(&html));
    return fault;
}

static const char *make_form(const hub_state *hub, db_link *db, hub_game *game) {
    pl_budget_require(game->source_size * 3); // the database's library has copies too
    db_row row = DB_ONE(db,
                        "SELECT s.name, s.bytes FROM sources s JOIN games g ON g.id = s.game"
                        " WHERE g.id = $1 AND g.version = $2",
                        DB_TEXT(game->id), DB_INT(game->version));
    if (!row) {
        note_newer_version(db);
        return "it has changed";
    }
    pl_bytes source = row[1].bytes;
    if (game->form == HUB_PAGE) return make_page(hub, db->arena, game, row[0].bytes.data, source);
    if (game->form == HUB_LOADED) {
        const char *name = pl_text_copy(&game->arena, row[0].bytes.data);
        source.data = pl_text_slice(&game->arena, source.data, source.size);
        const pl_game *loaded = hub_open_stored(&game->arena, name, source);
        bool is_counted = loaded->content && loaded->info.stats;
        game->counts = is_counted ? hub_count_table_new(&game->arena, loaded) : NULL;
        pl_arena_keep(&game->arena);
        game->game = loaded;
    } else if (pl_text_starts(source.data, "PK")) {
        game->document =
            http_download_new("application/zip", "attachment; filename=game.zip", source);
    } else {
        game->document =
            http_download_new("application/json", "attachment; filename=game.json", source);
    }
    return NULL;
}

static void give_up_building(void *context) {
    hub_game *game = context;
    game->arena = (pl_arena){0};
    game->is_large = true;
    pthread_mutex_unlock(&game->building);
}

const char *hub_load_game(hub_state *hub, db_link *db, hub_game *game, bool has_large_budget) {
    if (game->game || game->document) return NULL;
    // A thread of a small lane does not wait here while a large game is built.
    if (game->is_large && !has_large_budget) pl_budget_require(SIZE_MAX);
    const char *fault = NULL;
    pthread_mutex_lock(&game->building);
    if (!game->game && !game->document) {
        pl_cleanup cleanup = {give_up_building, game};
        pl_cleanup_push(&cleanup);
        fault = make_form(hub, db, game);
        pl_cleanup_pop(&cleanup);
        if (!fault) note_growth(hub->cache, game);
    }
    pthread_mutex_unlock(&game->building);
    return fault;
}

bool hub_refuse_missing_game(hub_call *call) {
    return hub_refuse(call, 404, "no-such-game",
                      "There is no game at this link. It may have been removed.");
}

bool hub_find_game(hub_call *call, hub_form form) {
    hub_game *earlier = call->game;
    // Asked again, it is because the version has changed or the request has waited in a lane.
    int64_t since = earlier ? http_nanoseconds() : call->http->arrived;
    call->game = hub_hold_game(call->hub, call->db, call->params[0], form, since);
    hub_release_game(call->hub, earlier);
    return call->game || hub_refuse_missing_game(call);
}

bool hub_make_form(hub_call *call) {
    hub_game *game = call->game;
    const char *fault = hub_load_game(call->hub, call->db, game, call->http->lane == HUB_LARGE);
    if (fault == outdated || (!fault && game->form == HUB_LOADED && !game->game->content))
        return hub_refuse(call, 409, "game-outdated",
                          "This version of Playloom finds errors in the game. Its author can fetch "
                          "the source, mend it and publish it again.");
    return !fault || hub_refuse(call, 500, "no-page", "The page cannot be built: %s.", fault);
}

bool hub_recall_game(hub_call *call) {
    if (call->game) return false;
    call->game = hub_hold_game(call->hub, call->db, call->params[0], HUB_LOADED, 0);
    return call->game && call->game->game;
}

bool hub_open_game(hub_call *call) {
    return hub_find_game(call, HUB_LOADED) && hub_make_form(call);
}

void hub_pin_game(db_link *db, const hub_game *game) {
    db_lock(db, game->id, NULL);
    db_row row = DB_ONE(db, "SELECT version FROM games WHERE id = $1", DB_TEXT(game->id));
    if (!row || row[0].integer != game->version) note_newer_version(db);
}
