// Leaderboards. A client sends its script, and the score is what the hub's replay of it earns.
#include "hub/handlers.h"
#include "hub/sharing/replay.h"
#include "hub/sharing/rulesets.h"

#include <math.h>

enum { MAX_EARLIER_BOARDS = 100 };

static bool matches_claim(hub_call *call, const pl_json *body, const pl_score *score) {
    const pl_json *claim = pl_json_get(body, "score");
    if (!claim || pl_json_number(claim, NAN) == score->value) return true;
    hub_refuse(call, 422, "not-earned", "The replay earns %s %s, not the score claimed.",
               pl_number_text(call->arena, score->value), score->unit);
    return hub_detail_text(call, "cause", "claim");
}

static db_value standing_of(const pl_score *score) {
    return DB_REAL(score->lower_is_better ? score->value : -score->value);
}

// One name with one score is one row, whatever the script went on to do. Gives the row's id, or 0
// after refusing.
static int64_t store_score(hub_call *call, int64_t board, const char *name, const char *script,
                           const pl_score *score, const char *text) {
    db_link *db = call->db;
    db_value game = DB_TEXT(call->game->id);
    db_begin(db);
    hub_pin_game(db, call->game);
    db_lock(db, NULL, pl_format(call->arena, "%s scores", call->game->id));
    db_row row = DB_ONE(db,
                        "SELECT id FROM scores WHERE game = $1 AND version = $2 AND standing = $3"
                        " AND name = $4 ORDER BY id LIMIT 1",
                        game, DB_INT(board), standing_of(score), DB_TEXT(name));
    if (row) return db_commit(db) ? row[0].integer : 0;
    db_row count = DB_ONE(db, "SELECT COUNT(*) FROM scores WHERE game = $1", game);
    if (count && count[0].integer >= hub_limit_of(call, HUB_GAME_SCORES))
        return hub_refuse_quota(call, 409, "board-full", HUB_GAME_SCORES,
                                "This game's leaderboard is full.");
    const char *result = pl_format(call->arena, "%a %s", score->value, script);
    row = DB_ONE(db,
                 "INSERT INTO scores (game, version, name, script_hash, score, standing, unit,"
                 " lower_is_better, created_at, text)"
                 " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id",
                 game, DB_INT(board), DB_TEXT(name),
                 DB_TEXT(hub_digest(call->arena, pl_bytes_of(result))), DB_REAL(score->value),
                 standing_of(score), DB_TEXT(score->unit ? score->unit : ""),
                 DB_INT(score->lower_is_better), DB_INT(hub_now()), DB_TEXT(text));
    return db_commit(db) && row ? row[0].integer : 0;
}

void hub_post_score(hub_call *call) {
    if (!hub_open_game(call)) return;
    const pl_json *body = hub_body_object(call);
    const char *name = body ? hub_member_name(call, body, 1, 32) : NULL;
    const char *script = name ? hub_member_text(call, body, "script") : NULL;
    int64_t version = pl_json_int(pl_json_get(body, "version"), call->game->version), board = 0;
    pl_score score = {0};
    if (!script || !hub_count_attempt(call, HUB_SCORES, NULL) ||
        !hub_replay(call, script, version, &score, &board) || !matches_claim(call, body, &score))
        return;
    const char *text = pl_say_score(call->game->game, call->arena, score.value);
    int64_t id = store_score(call, board, name, script, &score, text);
    if (!id) return;
    db_row ahead = DB_ONE(call->db,
                          "SELECT COUNT(*) FROM scores WHERE game = $1 AND version = $2"
                          " AND (standing, id) < ($3, $4)",
                          DB_TEXT(call->game->id), DB_INT(board), standing_of(&score), DB_INT(id));
    pl_writer *out = hub_begin_reply(call);
    pl_write_text(out, "name", name);
    pl_write_number(out, "score", score.value);
    pl_write_text(out, "unit", score.unit);
    pl_write_text(out, "text", text);
    pl_write_int(out, "rank", ahead ? ahead[0].integer + 1 : 0);
    pl_write_int(out, "board", board);
    hub_reply(call);
}

static void write_boards(hub_call *call, int64_t shown) {
    db_rows boards = DB_ALL(call->db,
                            "SELECT version, COUNT(*) FROM scores WHERE game = $1"
                            " GROUP BY version ORDER BY version DESC",
                            DB_TEXT(call->game->id));
    pl_writer *out = &call->out;
    int64_t count = 0;
    pl_begin_array(out, "earlier");
    for (int i = 0; i < boards.count; i++) {
        db_row row = boards.items[i];
        if (row[0].integer == shown) count = row[1].integer;
        if (row[0].integer == call->game->board || i >= MAX_EARLIER_BOARDS) continue;
        pl_begin_object(out, NULL);
        pl_write_int(out, "version", row[0].integer);
        pl_write_int(out, "count", row[1].integer);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_write_int(out, "count", count);
}

void hub_get_scores(hub_call *call) {
    hub_paging page;
    int64_t board = 0;
    if (!hub_find_game(call, HUB_LOADED) || !hub_read_paging(call, &page) ||
        !hub_query_board(call, &board))
        return;
    db_rows rows =
        DB_ALL(call->db,
               "SELECT name, score, unit, lower_is_better, created_at, text FROM scores"
               " WHERE game = $1 AND version = $2 ORDER BY standing, id"
               " LIMIT $3 OFFSET $4",
               DB_TEXT(call->game->id), DB_INT(board), DB_INT(page.size + 1), DB_INT(page.offset));
    pl_writer *out = hub_begin_reply(call);
    pl_write_int(out, "version", call->game->version);
    pl_write_int(out, "board", board);
    write_boards(call, board);
    hub_end_paging(call, &page, &rows);
    pl_begin_array(out, "scores");
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        pl_begin_object(out, NULL);
        pl_write_int(out, "rank", page.offset + i + 1);
        pl_write_text(out, "name", row[0].bytes.data);
        pl_write_number(out, "score", row[1].real);
        pl_write_text(out, "unit", row[2].bytes.data);
        pl_write_text(out, "text", row[5].bytes.data);
        pl_write_bool(out, "lowerIsBetter", row[3].integer);
        pl_write_int(out, "at", row[4].integer);
        pl_end_object(out);
    }
    pl_end_array(out);
    hub_reply(call);
}
