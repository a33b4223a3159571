#include "hub/sharing/quotas.h"

#include "hub/sharing/rulesets.h"

static int64_t bytes_of(const hub_call *call, hub_limit limit) {
    return (int64_t)hub_limit_of(call, limit) << 20;
}

bool hub_has_room_for(hub_call *call, size_t size) {
    if ((int64_t)size > bytes_of(call, HUB_GAME_MIB))
        return hub_refuse_quota(call, 413, "game-quota", HUB_GAME_MIB,
                                "Make the game's pictures and sounds smaller.");
    if (!db_has_room(call->db, size)) db_fail(call->db, DB_FULL, "the disk is nearly full");
    return !call->db->fault;
}

static bool is_within_address_quota(hub_call *call, const char *id, bool is_new) {
    db_row used = DB_ONE(call->db,
                         "SELECT COUNT(*), CAST(SUM(size) AS BIGINT) FROM games"
                         " WHERE address = (SELECT address FROM games WHERE id = $1)",
                         DB_TEXT(id));
    if (!used) return false;
    bool has_too_many = is_new && used[0].integer > hub_limit_of(call, HUB_ADDRESS_GAMES);
    if (!has_too_many && used[1].integer <= bytes_of(call, HUB_ADDRESS_MIB)) return true;
    hub_refuse_quota(call, 429, "address-quota", has_too_many ? HUB_ADDRESS_GAMES : HUB_ADDRESS_MIB,
                     "Stop sharing a game that is no longer needed, or update it instead.");
    http_add_header(call->http, "Retry-After", "86400");
    return false;
}

// An update that takes no more room always passes, and replaced versions make way for new games.
bool hub_is_within_quotas(hub_call *call, const char *id, int64_t size, int64_t old_size) {
    db_link *db = call->db;
    db_lock(db, NULL, "quotas");
    if (old_size) hub_trim_rulesets(db, id, bytes_of(call, HUB_GAME_MIB) - size);
    bool grows = size > old_size;
    if (grows && !is_within_address_quota(call, id, !old_size)) return false;
    db_row used = db_one(db,
                         "SELECT (SELECT CAST(SUM(size) AS BIGINT) FROM games),"
                         " (SELECT CAST(SUM(size) AS BIGINT) FROM rulesets"
                         " WHERE replaced_at IS NOT NULL)",
                         NULL, 0);
    if (!used) return false;
    int64_t room = bytes_of(call, HUB_TOTAL_MIB) - used[0].integer;
    if (grows && room < 0)
        return hub_refuse_quota(
            call, 507, "hub-full", HUB_TOTAL_MIB,
            "The hub is full: tell its operator, or download the game instead.");
    if (used[1].integer > room) hub_trim_rulesets(db, NULL, room);
    return true;
}
