// Anyone can tell the operator about a game or a name.
#include "hub/handlers.h"
#include "hub/sharing/cache.h"

#include <string.h>

enum { LONGEST_NAME = 32, LONGEST_REASON = 500 };

// A member that may be left out. The operator reads it in a terminal, so it is made one plain line.
static const char *read_line(hub_call *call, const pl_json *body, const char *key, int longest) {
    const pl_json *member = pl_json_get(body, key);
    if (!member || pl_json_is(member, PL_JSON_NULL)) return "";
    char *text = pl_text_copy(call->arena, hub_member_text(call, body, key));
    if (!text) return NULL;
    for (char *at = strpbrk(text, "\t\r\n"); at; at = strpbrk(at, "\t\r\n")) *at = ' ';
    if (http_is_text(text) && pl_text_width(text) <= longest)
        return pl_text_trim(call->arena, text);
    hub_refuse(call, 422, "bad-field", "\"%s\" must be plain text of at most %d characters.", key,
               longest);
    hub_detail_text(call, "field", key);
    hub_detail_int(call, "max", longest);
    return NULL;
}

static bool is_about_something(hub_call *call, const char *game, const char *name) {
    if (!*game && !*name)
        return hub_refuse(call, 422, "bad-field", "Say which \"game\" or which \"name\" is meant.");
    if (*game)
        return DB_ONE(call->db, "SELECT 1 FROM games WHERE id = $1", DB_TEXT(game)) ||
               hub_refuse_missing_game(call);
    return DB_ONE(call->db, "SELECT 1 FROM accounts WHERE folded_name = $1",
                  DB_TEXT(pl_text_lower(call->arena, name))) ||
           hub_refuse(
               call, 404, "no-such-name",
               "No player has that name. For a name on a leaderboard, send its \"game\" too.");
}

// The same report again only adds to its count.
void hub_post_report(hub_call *call) {
    db_link *db = call->db;
    const pl_json *body = hub_body_object(call);
    const char *game = body ? read_line(call, body, "game", HUB_ID_LENGTH) : NULL;
    const char *name = game ? read_line(call, body, "name", LONGEST_NAME) : NULL;
    const char *reason = name ? read_line(call, body, "reason", LONGEST_REASON) : NULL;
    if (!reason || !hub_count_attempt(call, HUB_REPORTS, NULL) ||
        !is_about_something(call, game, name))
        return;
    db_begin(db);
    DB_DO(db,
          "INSERT INTO reports (game, name, reason, count, created_at) VALUES ($1, $2, $3, 1, $4)"
          " ON CONFLICT (game, name, reason) DO UPDATE SET count = reports.count + 1",
          DB_TEXT(game), DB_TEXT(name), DB_TEXT(reason), DB_INT(hub_now()));
    db_row waiting = db_one(db, "SELECT COUNT(*) FROM reports", NULL, 0);
    if (waiting && waiting[0].integer > hub_limit_of(call, HUB_TOTAL_REPORTS)) {
        hub_refuse_quota(call, 507, "hub-full", HUB_TOTAL_REPORTS, "Try again in a few days.");
        return;
    }
    db_commit(db);
    hub_begin_reply(call);
    hub_reply(call);
}
