// Storing, replacing and removing games. Each is checked in full first, and is one transaction.
#include "content/picture.h"
#include "engine/session.h"
#include "engine/words.h"
#include "host/host.h"
#include "hub/handlers.h"
#include "hub/online/settle.h"
#include "hub/operator.h"
#include "hub/sharing/quotas.h"
#include "hub/sharing/rulesets.h"

#include <sodium.h>
#include <string.h>

enum { TOKEN_LENGTH = 40, MAX_PICTURE_BYTES = 256 << 10, LONGEST_NAME = 100, UNGUESSABLE_KEY = 20 };

typedef struct {
    const pl_game *game;
    const char *name, *title, *tagline, *author, *credits, *rules;
    const char *emoji, *picture_type;
    pl_bytes picture;
    int64_t size;
} upload;

static const char *upload_name(const hub_call *call) {
    const char *given = http_query(call->http, "name");
    if (given) given = pl_path_name(given);
    if (!pl_text_empty(given) && strlen(given) <= LONGEST_NAME) return given;
    return pl_text_starts(call->http->body.data, "PK") ? "game.zip" : "game.json";
}

static void find_picture(pl_arena *arena, upload *new) {
    const char *name = new->game->info.picture;
    if (pl_text_empty(name)) return;
    if (pl_text_starts(name, "emoji:")) {
        new->emoji = pl_text_clip(arena, strchr(name, ':') + 1, 16);
        return;
    }
    const pl_file *file = pl_files_find(&new->game->files, name);
    const char *path = file ? file->path : NULL;
    if (pl_text_starts(name, "builtin:"))
        path = pl_format(arena, "pictures/%s.svg", strchr(name, ':') + 1);
    if (pl_text_starts(name, "kit:"))
        path = pl_format(arena, "kits/%s/pictures/%s.svg", new->game->kit->name, name + 4);
    if (!path) return;
    pl_bytes bytes = file ? file->bytes : pl_host_assets()->get(pl_host_assets(), path);
    const char *type = pl_media_type(path);
    if (!bytes.data || bytes.size > MAX_PICTURE_BYTES || !type || !pl_text_starts(type, "image/"))
        return;
    new->picture = bytes;
    new->picture_type = type;
}

// What `check --json` prints, and the two members that every refusal has.
static void refuse_problems(hub_call *call, const pl_game *game) {
    pl_writer out = {.buf = {.arena = call->arena}};
    pl_problems_write(&game->problems, game->kit ? game->kit->name : NULL, &out);
    const char *errors = pl_words_count(call->arena, game->problems.errors, "error", "errors");
    hub_extend_reply(call, pl_buf_bytes(&out.buf));
    pl_write_text(&call->out, "error", pl_format(call->arena, "The game has %s.", errors));
    pl_write_text(&call->out, "code", "broken-game");
    hub_reply_with(call, 422);
}

// A game that outgrows the budget of a request does so now, for its author, and not for its
// players.
static void try_out(const pl_game *game) {
    pl_session_free(pl_session_new(game, &(pl_start){.seed = 1}));
    pl_arena scratch = {0};
    hub_write_page(game, &(hub_game){.version = 1, .board = 1}, NULL, &(pl_buf){.arena = &scratch},
                   NULL);
    pl_arena_free(&scratch);
}

static bool check_upload(hub_call *call, upload *new) {
    if (!hub_count_attempt(call, HUB_UPLOADS, NULL) ||
        !hub_has_room_for(call, call->http->body.size))
        return false;
    pl_load_options options = pl_host_load_options();
    *new = (upload){.name = upload_name(call)};
    new->game = pl_host_open_bytes(call->arena, new->name, call->http->body, &options);
    if (!new->game->content) {
        refuse_problems(call, new->game);
        return false;
    }
    const pl_game_info *info = &new->game->info;
    new->title = pl_text_clip(call->arena, info->title, 120);
    new->tagline = pl_text_clip(call->arena, info->tagline ? info->tagline : "", 240);
    new->author = pl_text_clip(call->arena, info->author ? info->author : "", 120);
    pl_buf credits = {.arena = call->arena};
    for (int i = 0; i < info->credits.count; i++)
        pl_buf_format(&credits, "%s%s", i ? "\n" : "", info->credits.items[i]);
    new->credits = pl_text_clip(call->arena, pl_buf_string(&credits), 1000);
    find_picture(call->arena, new);
    new->size = (int64_t)(call->http->body.size + new->picture.size);
    new->rules = hub_rules_digest(call->arena, new->game);
    try_out(new->game);
    pl_budget_require(call->http->body.size * 2); // the database's library makes copies
    return true;
}

// What the query asks for, as far as the operator allows; without a wish, `current`.
static bool is_listed(const hub_call *call, bool current) {
    const char *wish = http_query(call->http, "listed");
    if (!wish) return current;
    return (pl_text_is(wish, "true") || pl_text_is(wish, "1")) &&
           (current || call->hub->options.listing);
}

static void store_source(hub_call *call, const char *id, const upload *new) {
    DB_DO(call->db,
          "INSERT INTO sources VALUES ($1, $2, $3, $4) ON CONFLICT (game) DO UPDATE"
          " SET name = excluded.name, picture = excluded.picture, bytes = excluded.bytes",
          DB_TEXT(id), DB_TEXT(new->name), DB_BLOB(new->picture), DB_BLOB(call->http->body));
}

static void begin_stored_reply(hub_call *call, const char *id, int64_t version, bool listed) {
    pl_writer *out = hub_begin_reply(call);
    hub_write_link(call, id);
    pl_write_int(out, "version", version);
    pl_write_bool(out, "listed", listed);
}

// An upload with an Idempotency-Key. Its edit token is made from the key and a salt, so it can be
// given again, although the hub stores neither the token nor the key.
typedef struct {
    const char *key, *key_hash, *fingerprint;
} repeatable;

static const char *token_from(hub_call *call, const repeatable *request, const char *salt) {
    return hub_digest(call->arena,
                      pl_bytes_of(pl_format(call->arena, "%s %s", salt, request->key)));
}

static bool read_repeatable(hub_call *call, repeatable *request) {
    if (!hub_read_key(call, &request->key)) return false;
    if (!request->key) return true;
    // Others may think of a short key too, so it holds for one address only.
    const char *scope = strlen(request->key) < UNGUESSABLE_KEY ? hub_client(call) : "";
    request->key_hash =
        hub_digest(call->arena, pl_bytes_of(pl_format(call->arena, "%s\n%s", scope, request->key)));
    request->fingerprint = hub_digest(call->arena, call->http->body);
    return true;
}

static void reply_created(hub_call *call, const char *id, int64_t version, bool listed,
                          const char *token) {
    begin_stored_reply(call, id, version, listed);
    pl_write_text(&call->out, "editToken", token);
    hub_reply(call);
    http_add_header(call->http, "Location", pl_format(call->arena, "/g/%s", id));
}

static bool answer_again(hub_call *call, const repeatable *request) {
    if (!request->key) return false;
    db_row row = DB_ONE(call->db,
                        "SELECT u.fingerprint, u.salt, g.id, g.version, g.listed FROM uploads u"
                        " JOIN games g ON g.id = u.game WHERE u.key_hash = $1",
                        DB_TEXT(request->key_hash));
    if (!row) return false;
    if (pl_text_is(row[0].bytes.data, request->fingerprint))
        reply_created(call, row[2].bytes.data, row[3].integer, row[4].integer,
                      token_from(call, request, row[1].bytes.data));
    else
        hub_refuse(call, 422, "key-reused", "That Idempotency-Key was used for another game.");
    return true;
}

void hub_post_game(hub_call *call) {
    db_link *db = call->db;
    repeatable request = {0};
    upload new;
    if (!read_repeatable(call, &request) || answer_again(call, &request) ||
        !check_upload(call, &new))
        return;
    const char *id = hub_random_text(call->arena, HUB_ID_LENGTH);
    const char *token = hub_random_text(call->arena, TOKEN_LENGTH);
    bool listed = is_listed(call, false);
    db_begin(db);
    if (request.key) {
        db_lock(db, NULL, request.key_hash);
        if (answer_again(call, &request)) return;
        const char *salt = token;
        token = token_from(call, &request, salt);
        DB_DO(db, "INSERT INTO uploads VALUES ($1, $2, $3, $4, $5)", DB_TEXT(request.key_hash),
              DB_TEXT(request.fingerprint), DB_TEXT(id), DB_TEXT(salt), DB_INT(hub_now()));
    }
    DB_DO(db,
          "INSERT INTO games (id, version, edit_hash, kit, title, tagline, picture_type, emoji,"
          " listed, created_at, size, address, author, credits, arrival)"
          " VALUES ($1, 1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13,"
          " (SELECT COALESCE(MAX(arrival), 0) + 1 FROM games))",
          DB_TEXT(id), DB_TEXT(hub_digest(call->arena, pl_bytes_of(token))),
          DB_TEXT(new.game->kit->name), DB_TEXT(new.title), DB_TEXT(new.tagline),
          DB_TEXT(new.picture_type), DB_TEXT(new.emoji), DB_INT(listed), DB_INT(hub_now()),
          DB_INT(new.size), DB_TEXT(hub_client(call)), DB_TEXT(new.author), DB_TEXT(new.credits));
    hub_begin_ruleset(db, id, 1, new.rules);
    store_source(call, id, &new);
    if (hub_is_within_quotas(call, id, new.size, 0) && db_commit(db))
        reply_created(call, id, 1, listed, token);
}

static bool has_token(const hub_call *call, const char *hash) {
    const char *given = hub_digest(call->arena, pl_bytes_of(http_bearer(call->http)));
    return strlen(hash) == strlen(given) && sodium_memcmp(given, hash, strlen(given)) == 0;
}

enum { VERSION, LISTED, KIT, EDIT_HASH, BOARD, SIZE };

static db_row find_own_game(hub_call *call, const char *admin_token) {
    db_row row = DB_ONE(
        call->db, "SELECT version, listed, kit, edit_hash, board, size FROM games WHERE id = $1",
        DB_TEXT(call->params[0]));
    if (!row) {
        hub_refuse_missing_game(call);
        return NULL;
    }
    if (has_token(call, row[EDIT_HASH].bytes.data) ||
        (admin_token && has_token(call, hub_digest(call->arena, pl_bytes_of(admin_token)))))
        return row;
    hub_refuse(call, 403, "wrong-token", "That is not this game's edit token.");
    return NULL;
}

bool hub_is_author(hub_call *call) {
    return find_own_game(call, NULL) != NULL;
}

// Gives the new version's board.
static int64_t store_version(hub_call *call, db_row old, const upload *new) {
    db_link *db = call->db;
    const char *id = call->params[0];
    int64_t version = old[VERSION].integer + 1, board = old[BOARD].integer;
    pl_budget_require((size_t)old[SIZE].integer * 2);
    if (!pl_text_is(hub_stored_rules(db, id), new->rules))
        board = hub_begin_ruleset(db, id, version, new->rules);
    DB_DO(db,
          "UPDATE games SET version = $2, kit = $3, title = $4, tagline = $5, picture_type = $6,"
          " emoji = $7, board = $8, size = $9, address = COALESCE(address, $10),"
          " author = $11, credits = $12 WHERE id = $1",
          DB_TEXT(id), DB_INT(version), DB_TEXT(new->game->kit->name), DB_TEXT(new->title),
          DB_TEXT(new->tagline), DB_TEXT(new->picture_type), DB_TEXT(new->emoji), DB_INT(board),
          DB_INT(new->size), DB_TEXT(hub_client(call)), DB_TEXT(new->author),
          DB_TEXT(new->credits));
    store_source(call, id, new);
    hub_return_escrow(db, id, new->game);
    return board;
}

// The same bytes again are no new version.
void hub_put_game(hub_call *call) {
    const char *id = call->params[0];
    upload new;
    if (!find_own_game(call, NULL) || !check_upload(call, &new)) return;
    db_link *db = call->db;
    db_begin(db);
    db_lock(db, NULL, id);
    db_row old = find_own_game(call, NULL);
    if (!old) return;
    if (!pl_text_is(old[KIT].bytes.data, new.game->kit->name) &&
        DB_ONE(db, "SELECT 1 FROM players WHERE game = $1 LIMIT 1", DB_TEXT(id))) {
        hub_refuse(call, 409, "kit-changed",
                   "This link has online players of the kit \"%s\". Publish a new link instead.",
                   old[KIT].bytes.data);
        return;
    }
    bool is_same = DB_ONE(db, "SELECT 1 FROM sources WHERE game = $1 AND bytes = $2", DB_TEXT(id),
                          DB_BLOB(call->http->body));
    int64_t version = old[VERSION].integer + !is_same;
    bool listed = is_listed(call, old[LISTED].integer);
    DB_DO(db, "UPDATE games SET listed = $2 WHERE id = $1", DB_TEXT(id), DB_INT(listed));
    int64_t board = is_same ? old[BOARD].integer : store_version(call, old, &new);
    bool leaves_scores = board != old[BOARD].integer &&
                         DB_ONE(db, "SELECT 1 FROM scores WHERE game = $1 AND version = $2 LIMIT 1",
                                DB_TEXT(id), DB_INT(old[BOARD].integer));
    if (!is_same && !hub_is_within_quotas(call, id, new.size, old[SIZE].integer)) return;
    db_commit(db);
    begin_stored_reply(call, id, version, listed);
    pl_write_bool(&call->out, "newBoard", leaves_scores);
    hub_reply(call);
}

void hub_delete_game(hub_call *call) {
    if (!find_own_game(call, call->hub->options.admin_token)) return;
    db_begin(call->db);
    hub_remove_game(call->db, call->params[0]);
    db_commit(call->db);
    hub_reply_nothing(call);
}
