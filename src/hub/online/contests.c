// Entering competitions, and looking at their heats and rankings.
#include "hub/handlers.h"
#include "hub/online/player.h"

static int find_contest(hub_call *call, const pl_online_rules *rules) {
    int contest = pl_contest_named(rules, call->params[1]);
    if (contest < 0) hub_refuse(call, 404, "no-such-event", "This game has no such competition.");
    return contest;
}

typedef struct {
    int64_t id, starts_at; // `id` is 0 while nobody has entered
    int entries;
    bool has_caller;
} gathering;

static gathering lock_gathering(hub_player *player, const pl_contest *contest) {
    hub_call *call = player->call;
    db_lock(call->db, NULL, pl_format(call->arena, "%s event %s", call->game->id, contest->id));
    db_row row = DB_ONE(call->db,
                        "SELECT id, starts_at FROM heats WHERE game = $1 AND status = 'open'"
                        " AND contest = $2 AND starts_at > $3 ORDER BY id DESC LIMIT 1 FOR UPDATE",
                        DB_TEXT(call->game->id), DB_TEXT(contest->id), DB_INT(player->ledger.now));
    gathering fresh = {.starts_at = player->ledger.now + contest->gather_seconds * INT64_C(1000)};
    if (!row) return fresh;
    db_rows entries =
        DB_ALL(call->db, "SELECT account FROM entries WHERE heat = $1", DB_INT(row[0].integer));
    gathering heat = {row[0].integer, row[1].integer, entries.count};
    for (int i = 0; i < entries.count; i++)
        heat.has_caller |= entries.items[i][0].integer == call->account;
    return heat.entries < contest->field ? heat : fresh;
}

static void store_gathering(hub_player *player, const pl_contest *contest, gathering *heat) {
    hub_call *call = player->call;
    if (++heat->entries >= contest->field) heat->starts_at = player->ledger.now;
    if (heat->id) {
        DB_DO(call->db, "UPDATE heats SET starts_at = $2 WHERE id = $1", DB_INT(heat->id),
              DB_INT(heat->starts_at));
        return;
    }
    db_row row = DB_ONE(call->db,
                        "INSERT INTO heats (game, contest, status, starts_at)"
                        " VALUES ($1, $2, 'open', $3) RETURNING id",
                        DB_TEXT(call->game->id), DB_TEXT(contest->id), DB_INT(heat->starts_at));
    heat->id = row ? row[0].integer : 0;
}

// Gives what was taken, as JSON.
static const char *take_fee(hub_player *player, const pl_contest *contest, int64_t heat) {
    pl_arena *arena = player->call->arena;
    pl_writer paid = {.buf = {.arena = arena}};
    pl_begin_object(&paid, NULL);
    for (int i = 0; i < contest->fee.count; i++) {
        pl_parcel part = contest->fee.items[i];
        if (part.count <= 0 || !hub_take(player, part.good, part.count)) continue;
        hub_book_taken(player, "entry", hub_holder(arena, "heat", heat), part.good, part.count);
        pl_write_int(&paid, player->rules->goods.items[part.good].id, part.count);
    }
    pl_end_object(&paid);
    return paid.buf.data;
}

static void enter(hub_player *player) {
    hub_call *call = player->call;
    int place = find_contest(call, player->rules);
    const pl_json *body = place >= 0 ? hub_body_object(call) : NULL;
    const char *candidate = body ? hub_member_text(call, body, "entrant") : NULL;
    if (!candidate) return;
    const pl_contest *contest = &player->rules->contests.items[place];
    for (int i = 0; i < contest->fee.count; i++)
        if (!hub_can_pay(player, contest->fee.items[i].good, contest->fee.items[i].count)) return;
    gathering heat = lock_gathering(player, contest);
    if (heat.has_caller) {
        hub_refuse(call, 409, "already-entered", "You are in the next heat already.");
        return;
    }
    pl_writer entrant = {.buf = {.arena = call->arena}};
    pl_begin_object(&entrant, NULL);
    const char *refusal =
        player->kit->enter(player->session->state, place, candidate, &player->turn, &entrant);
    if (refusal) {
        hub_refuse(call, 409, "refused", "%s", refusal);
        return;
    }
    pl_end_object(&entrant);
    store_gathering(player, contest, &heat);
    const char *fee = take_fee(player, contest, heat.id);
    DB_DO(call->db, "INSERT INTO entries VALUES ($1, $2, $3, $4, $5)", DB_INT(heat.id),
          DB_INT(call->account), DB_TEXT(candidate), DB_TEXT(entrant.buf.data), DB_TEXT(fee));
    pl_writer *out = hub_begin_reply(call);
    pl_write_int(out, "heat", heat.id);
    pl_write_int(out, "startsAt", heat.starts_at);
    hub_reply(call);
}

const hub_action hub_enter_action = {enter};

#define HEAT_COLUMNS "id, contest, status, starts_at, placings"
enum { ID, CONTEST, STATUS, STARTS_AT, PLACINGS, REPLAY };

static void write_heat(hub_call *call, db_row row) {
    pl_writer *out = &call->out;
    pl_write_int(out, "id", row[ID].integer);
    pl_write_text(out, "event", row[CONTEST].bytes.data);
    pl_write_text(out, "status", row[STATUS].bytes.data);
    pl_write_int(out, "startsAt", row[STARTS_AT].integer);
    if (row[PLACINGS].bytes.data) {
        pl_write_raw(out, "placings", row[PLACINGS].bytes.data);
        return;
    }
    db_rows names = DB_ALL(call->db,
                           "SELECT a.name FROM entries e JOIN accounts a ON a.id = e.account"
                           " WHERE e.heat = $1 ORDER BY a.id",
                           DB_INT(row[ID].integer));
    pl_begin_array(out, "players");
    for (int i = 0; i < names.count; i++) pl_write_text(out, NULL, names.items[i][0].bytes.data);
    pl_end_array(out);
}

static void write_heats(hub_call *call, const char *key, db_rows rows) {
    pl_begin_array(&call->out, key);
    for (int i = 0; i < rows.count; i++) {
        pl_begin_object(&call->out, NULL);
        write_heat(call, rows.items[i]);
        pl_end_object(&call->out);
    }
    pl_end_array(&call->out);
}

void hub_get_contests(hub_call *call) {
    const pl_online_rules *rules = hub_open_online_game(call);
    hub_paging page;
    if (!rules || !hub_read_paging(call, &page)) return;
    static const char sql[] = "SELECT " HEAT_COLUMNS " FROM heats WHERE game = $1 AND status = $2"
                              " ORDER BY id DESC LIMIT $3 OFFSET $4";
    db_value game = DB_TEXT(call->game->id);
    db_begin_snapshot(call->db);
    db_rows open = DB_ALL(call->db, sql, game, DB_TEXT("open"), DB_INT(100), DB_INT(0));
    db_rows run =
        DB_ALL(call->db, sql, game, DB_TEXT("run"), DB_INT(page.size + 1), DB_INT(page.offset));
    pl_writer *out = hub_begin_reply(call);
    pl_write_int(out, "now", hub_now());
    pl_begin_array(out, "events");
    for (int i = 0; i < rules->contests.count; i++)
        pl_write_text(out, NULL, rules->contests.items[i].id);
    pl_end_array(out);
    hub_end_paging(call, &page, &run);
    write_heats(call, "gathering", open);
    write_heats(call, "results", run);
    hub_reply(call);
}

void hub_get_heat(hub_call *call) {
    int64_t id = 0;
    if (!hub_open_online_game(call) || !hub_path_number(call, "heat", &id)) return;
    db_row row =
        DB_ONE(call->db, "SELECT " HEAT_COLUMNS ", replay FROM heats WHERE game = $1 AND id = $2",
               DB_TEXT(call->game->id), DB_INT(id));
    if (!row) {
        hub_refuse(call, 404, "no-such-heat", "There is no such heat.");
        return;
    }
    pl_writer *out = hub_begin_reply(call);
    write_heat(call, row);
    if (row[REPLAY].bytes.data) pl_write_raw(out, "replay", row[REPLAY].bytes.data);
    hub_reply(call);
}

void hub_get_rankings(hub_call *call) {
    const pl_online_rules *rules = hub_open_online_game(call);
    hub_paging page;
    if (!rules || find_contest(call, rules) < 0 || !hub_read_paging(call, &page)) return;
    db_rows rows = DB_ALL(call->db,
                          "SELECT a.name, r.heats, r.wins, r.points FROM rankings r"
                          " JOIN accounts a ON a.id = r.account WHERE r.game = $1"
                          " AND r.contest = $2 ORDER BY r.points DESC, r.wins DESC, a.id"
                          " LIMIT $3 OFFSET $4",
                          DB_TEXT(call->game->id), DB_TEXT(call->params[1]), DB_INT(page.size + 1),
                          DB_INT(page.offset));
    pl_writer *out = hub_begin_reply(call);
    hub_end_paging(call, &page, &rows);
    pl_begin_array(out, "rankings");
    for (int i = 0; i < rows.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_int(out, "rank", page.offset + i + 1);
        pl_write_text(out, "name", rows.items[i][0].bytes.data);
        pl_write_int(out, "heats", rows.items[i][1].integer);
        pl_write_int(out, "wins", rows.items[i][2].integer);
        pl_write_int(out, "points", rows.items[i][3].integer);
        pl_end_object(out);
    }
    pl_end_array(out);
    hub_reply(call);
}
