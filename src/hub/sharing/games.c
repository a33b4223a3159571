// Storing, replacing and removing games. Each is checked in full first, and is one transaction.
#include "content/picture.h"
#include "engine/words.h"
#include "host/host.h"
#include "hub/handlers.h"
#include "hub/online/settle.h"
#include "hub/sharing/cache.h"

#include <sodium.h>
#include <string.h>

enum { TOKEN_LENGTH = 40, MAX_PICTURE_BYTES = 256 << 10, LONGEST_NAME = 100 };

typedef struct {
    const pl_game *game;
    const char *name, *title, *tagline;
    const char *emoji, *picture_type;
    pl_bytes picture;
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

static bool check_upload(hub_call *call, upload *new) {
    if (!hub_attempt(call, HUB_UPLOADS, NULL)) return false;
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
    find_picture(call->arena, new);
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

void hub_post_game(hub_call *call) {
    upload new;
    if (!check_upload(call, &new)) return;
    const char *id = hub_random_text(call->arena, HUB_ID_LENGTH);
    const char *token = hub_random_text(call->arena, TOKEN_LENGTH);
    bool listed = is_listed(call, false);
    db_begin(call->db);
    DB_DO(call->db,
          "INSERT INTO games (id, version, edit_hash, kit, title, tagline, picture_type, emoji,"
          " listed, created_at) VALUES ($1, 1, $2, $3, $4, $5, $6, $7, $8,"
          " COALESCE((SELECT MAX(created_at) + 1 FROM games WHERE listed = 1 AND created_at >= "
          "$9), $9))",
          DB_TEXT(id), DB_TEXT(hub_digest(call->arena, pl_bytes_of(token))),
          DB_TEXT(new.game->kit->name), DB_TEXT(new.title), DB_TEXT(new.tagline),
          DB_TEXT(new.picture_type), DB_TEXT(new.emoji), DB_INT(listed), DB_INT(hub_now()));
    store_source(call, id, &new);
    db_commit(call->db);
    begin_stored_reply(call, id, 1, listed);
    pl_write_text(&call->out, "editToken", token);
    hub_reply(call);
    http_add_header(call->http, "Location", pl_format(call->arena, "/g/%s", id));
}

static bool has_token(const hub_call *call, const char *hash) {
    const char *given = hub_digest(call->arena, pl_bytes_of(http_bearer(call->http)));
    return strlen(hash) == strlen(given) && sodium_memcmp(given, hash, strlen(given)) == 0;
}

enum { VERSION, LISTED, KIT, EDIT_HASH };

static db_row find_own_game(hub_call *call, const char *admin_token) {
    db_row row = DB_ONE(call->db, "SELECT version, listed, kit, edit_hash FROM games WHERE id = $1",
                        DB_TEXT(call->words[0]));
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

// The same bytes again are no new version, so they keep the leaderboard.
void hub_put_game(hub_call *call) {
    const char *id = call->words[0];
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
    if (!is_same) {
        DB_DO(db,
              "UPDATE games SET version = $2, kit = $3, title = $4, tagline = $5,"
              " picture_type = $6, emoji = $7 WHERE id = $1",
              DB_TEXT(id), DB_INT(version), DB_TEXT(new.game->kit->name), DB_TEXT(new.title),
              DB_TEXT(new.tagline), DB_TEXT(new.picture_type), DB_TEXT(new.emoji));
        store_source(call, id, &new);
        hub_return_escrow(db, id, new.game);
    }
    db_commit(db);
    begin_stored_reply(call, id, version, listed);
    hub_reply(call);
}

// What players held stays, as the ledger speaks of it.
void hub_delete_game(hub_call *call) {
    static const char *const removals[] = {"DELETE FROM games WHERE id = $1",
                                           "DELETE FROM sources WHERE game = $1",
                                           "DELETE FROM scores WHERE game = $1"};
    const char *id = call->words[0];
    if (!find_own_game(call, call->hub->options.admin_token)) return;
    db_begin(call->db);
    db_lock(call->db, NULL, id);
    for (int i = 0; i < PL_COUNT(removals); i++) DB_DO(call->db, removals[i], DB_TEXT(id));
    hub_return_escrow(call->db, id, NULL);
    db_commit(call->db);
    hub_reply_nothing(call);
}
