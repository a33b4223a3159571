#include "hub/sharing/rulesets.h"

#include <string.h>

enum { MAX_KEPT_SOURCES = 200 };

// Only text under these keys is wording: a price in a resource called "title" is a rule.
static const char *const wording[] = {"$schema", "about", "desc",  "description",
                                      "icon",    "img",   "name",  "picture",
                                      "tagline", "text",  "title", NULL};
static const char *const looks[] = {"author", "credits", "id",    "language", "stats",
                                    "text",   "theme",   "words", NULL};

static bool is_rule(const pl_json *member, bool is_setting) {
    if (is_setting && pl_text_index(looks, member->key) >= 0) return false;
    return member->type != PL_JSON_STRING || pl_text_index(wording, member->key) < 0;
}

static void write_rules(pl_writer *out, const char *key, const pl_json *value, bool are_settings) {
    if (pl_json_is(value, PL_JSON_OBJECT)) {
        pl_begin_object(out, key);
        for (int i = 0; i < value->count; i++) {
            const pl_json *member = &value->items[i];
            if (is_rule(member, are_settings)) write_rules(out, member->key, member, false);
        }
        pl_end_object(out);
    } else if (pl_json_is(value, PL_JSON_ARRAY)) {
        pl_begin_array(out, key);
        for (int i = 0; i < value->count; i++) write_rules(out, NULL, &value->items[i], false);
        pl_end_array(out);
    } else {
        pl_write_json(out, key, value);
    }
}

const char *hub_rules_digest(pl_arena *arena, const pl_game *game) {
    pl_writer out = {.buf = {.arena = arena}};
    pl_begin_object(&out, NULL);
    pl_write_text(&out, "kit", game->kit->name);
    for (int i = 0; i < game->files.list.count; i++) {
        const pl_file *file = &game->files.list.items[i];
        bool is_single = game->files.single;
        const char *stem = is_single ? "game" : pl_path_stem(arena, file->path);
        if (!is_single && (!pl_path_is_data(file->path) || pl_text_is(stem, "text"))) continue;
        pl_arena scratch = {0};
        const pl_json *json = pl_file_read(&scratch, file, &(pl_problems){.arena = &scratch});
        bool are_settings = is_single || (pl_text_is(stem, "game") && !strchr(file->path, '/'));
        if (json) write_rules(&out, is_single ? stem : file->path, json, are_settings);
        pl_arena_free(&scratch);
    }
    pl_end_object(&out);
    return hub_digest(arena, pl_buf_bytes(&out.buf));
}

const char *hub_stored_rules(db_link *db, const char *id) {
    db_row known =
        DB_ONE(db,
               "SELECT r.rules, g.size FROM games g LEFT JOIN rulesets r ON r.game = g.id"
               " AND r.replaced_at IS NULL WHERE g.id = $1",
               DB_TEXT(id));
    if (!known || known[0].bytes.data) return known ? known[0].bytes.data : NULL;
    pl_budget_require((size_t)known[1].integer * 3);
    db_row source = DB_ONE(db, "SELECT name, bytes FROM sources WHERE game = $1", DB_TEXT(id));
    const pl_game *game =
        source ? hub_open_stored(db->arena, source[0].bytes.data, source[1].bytes) : NULL;
    const char *rules = game && game->content ? hub_rules_digest(db->arena, game) : NULL;
    DB_DO(db, "UPDATE rulesets SET rules = $2 WHERE game = $1 AND replaced_at IS NULL", DB_TEXT(id),
          DB_TEXT(rules));
    return rules;
}

// Rules that come back get their old leaderboard back.
int64_t hub_begin_ruleset(db_link *db, const char *id, int64_t version, const char *rules) {
    DB_DO(db,
          "UPDATE rulesets SET replaced_at = $2, (size, name, bytes) ="
          " (SELECT length(bytes), name, bytes FROM sources WHERE game = $1)"
          " WHERE game = $1 AND replaced_at IS NULL",
          DB_TEXT(id), DB_INT(hub_now()));
    db_row same = DB_ONE(db, "SELECT board FROM rulesets WHERE game = $1 AND rules = $2 LIMIT 1",
                         DB_TEXT(id), DB_TEXT(rules));
    int64_t board = same ? same[0].integer : version;
    DB_DO(db, "INSERT INTO rulesets (game, version, board, rules, size) VALUES ($1, $2, $3, $4, 0)",
          DB_TEXT(id), DB_INT(version), DB_INT(board), DB_TEXT(rules));
    return board;
}

void hub_trim_rulesets(db_link *db, const char *id, int64_t room) {
#define TRIM(which)                                                                                \
    "UPDATE rulesets SET size = 0, name = NULL, bytes = NULL WHERE (game, version) IN"             \
    " (SELECT game, version FROM (SELECT game, version, SUM(size) OVER newer AS total,"            \
    " COUNT(*) OVER newer AS place FROM rulesets WHERE replaced_at IS NOT NULL AND size > 0" which \
    " WINDOW newer AS (ORDER BY replaced_at DESC, version DESC, game)) AS kept WHERE total > $1"
    if (id)
        DB_DO(db, TRIM(" AND game = $2") " OR place > $3)", DB_INT(room), DB_TEXT(id),
              DB_INT(MAX_KEPT_SOURCES));
    else
        DB_DO(db, TRIM("") ")", DB_INT(room));
}

int64_t hub_board_of(hub_call *call, int64_t version) {
    const hub_game *game = call->game;
    if (version >= game->version) return version == game->version ? game->board : 0;
    db_row row = DB_ONE(call->db,
                        "SELECT board FROM rulesets WHERE game = $1 AND version <= $2"
                        " ORDER BY version DESC LIMIT 1",
                        DB_TEXT(game->id), DB_INT(version));
    return row ? row[0].integer : 0;
}

const pl_game *hub_open_board(hub_call *call, int64_t board) {
    if (board == call->game->board) return call->game->game;
    db_value id = DB_TEXT(call->game->id);
    db_row kept = DB_ONE(call->db,
                         "SELECT version, size FROM rulesets WHERE game = $1 AND board = $2"
                         " AND size > 0 ORDER BY version DESC LIMIT 1",
                         id, DB_INT(board));
    if (!kept) return NULL;
    pl_budget_require((size_t)kept[1].integer * 3);
    db_row source = DB_ONE(
        call->db, "SELECT name, bytes FROM rulesets WHERE game = $1 AND version = $2 AND size > 0",
        id, DB_INT(kept[0].integer));
    const pl_game *game =
        source ? hub_open_stored(call->arena, source[0].bytes.data, source[1].bytes) : NULL;
    return game && game->content ? game : NULL;
}

// A board from before the hub kept rulesets goes by its version alone.
bool hub_query_board(hub_call *call, int64_t *board) {
    int64_t version = call->game->version;
    if (!hub_query_int(call, "version", call->game->version, &version)) return false;
    *board = hub_board_of(call, version);
    if (!*board) *board = version;
    return true;
}
