// Leaderboards. A client sends its script, and the score is what the hub's replay of it earns.
#include "engine/session.h"
#include "hub/handlers.h"
#include "hub/sharing/cache.h"

#include <math.h>

enum { WORK_IN_A_MILLISECOND = 100000 };

static bool replay(hub_call *call, const pl_json *body, const char *script, pl_score *score) {
    int milliseconds = call->hub->options.limits.of[HUB_REPLAY_WORK];
    bool over_budget = false;
    const char *fault =
        pl_verify_score(call->game->game, call->arena, pl_bytes_of(script),
                        (int64_t)milliseconds * WORK_IN_A_MILLISECOND, score, &over_budget);
    if (over_budget)
        return hub_refuse(call, 422, "replay-too-long",
                          "The script takes more work to replay than the hub's limit of %d ms.",
                          milliseconds);
    if (fault) return hub_refuse(call, 422, "not-earned", "%s", fault);
    if (!isfinite(score->value)) return hub_refuse(call, 422, "not-earned", "That is no score.");
    const pl_json *claim = pl_json_get(body, "score");
    if (claim && pl_json_number(claim, NAN) != score->value)
        return hub_refuse(call, 422, "not-earned", "The replay earns %s %s, not the score claimed.",
                          pl_number_text(call->arena, score->value), score->unit);
    return true;
}

// The same name with the same script is one entry, so a retry adds nothing.
void hub_post_score(hub_call *call) {
    if (!hub_open_game(call)) return;
    const pl_json *body = hub_body_object(call);
    const char *name = body ? hub_member_name(call, body, 1, 32) : NULL;
    const char *script = name ? hub_member_text(call, body, "script") : NULL;
    pl_score score = {0};
    if (!script || !hub_attempt(call, HUB_SCORES, NULL) || !replay(call, body, script, &score))
        return;

    db_link *db = call->db;
    db_value game = DB_TEXT(call->game->id), version = DB_INT(call->game->version);
    db_value standing = DB_REAL(score.lower_is_better ? score.value : -score.value);
    db_begin(db);
    hub_pin_game(db, call->game);
    db_row entry = DB_ONE(
        db,
        "INSERT INTO scores (game, version, name, script_hash, score, standing, unit,"
        " lower_is_better, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"
        " ON CONFLICT (game, version, name, script_hash) DO UPDATE SET name = $3 RETURNING id",
        game, version, DB_TEXT(name), DB_TEXT(hub_digest(call->arena, pl_bytes_of(script))),
        DB_REAL(score.value), standing, DB_TEXT(score.unit ? score.unit : ""),
        DB_INT(score.lower_is_better), DB_INT(hub_now()));
    if (!db_commit(db) || !entry) return;
    db_row ahead = DB_ONE(db,
                          "SELECT COUNT(*) FROM scores WHERE game = $1 AND version = $2"
                          " AND (standing, id) < ($3, $4)",
                          game, version, standing, DB_INT(entry[0].integer));
    pl_writer *out = hub_begin_reply(call);
    pl_write_text(out, "name", name);
    pl_write_number(out, "score", score.value);
    pl_write_text(out, "unit", score.unit);
    pl_write_int(out, "rank", ahead ? ahead[0].integer + 1 : 0);
    hub_reply(call);
}

void hub_get_scores(hub_call *call) {
    hub_page page;
    if (!hub_find_game(call) || !hub_read_page(call, &page)) return;
    db_rows rows = DB_ALL(call->db,
                          "SELECT name, score, unit, lower_is_better, created_at FROM scores"
                          " WHERE game = $1 AND version = $2 ORDER BY standing, id"
                          " LIMIT $3 OFFSET $4",
                          DB_TEXT(call->game->id), DB_INT(call->game->version),
                          DB_INT(page.size + 1), DB_INT(page.offset));
    pl_writer *out = hub_begin_reply(call);
    pl_write_int(out, "version", call->game->version);
    hub_end_page(call, &page, &rows);
    pl_begin_array(out, "scores");
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        pl_begin_object(out, NULL);
        pl_write_int(out, "rank", page.offset + i + 1);
        pl_write_text(out, "name", row[0].bytes.data);
        pl_write_number(out, "score", row[1].real);
        pl_write_text(out, "unit", row[2].bytes.data);
        pl_write_bool(out, "lowerIsBetter", row[3].integer);
        pl_write_int(out, "at", row[4].integer);
        pl_end_object(out);
    }
    pl_end_array(out);
    hub_reply(call);
}
