// The audit adds the ledger up for each holder, and counts what that holder really has: a player
// by opening their saved state with the game's own rules.
#include "host/host.h"
#include "hub/online/lots.h"
#include "hub/online/player.h"

#include <inttypes.h>

typedef struct {
    const char *game, *holder, *good;
    int64_t booked, found;
} balance;

typedef struct {
    db_link *db;
    pl_arena *arena;
    hub_audit_report report;
    PL_LIST_OF(balance) balances;
    pl_index balance_places, total_places;
} audit;

static balance *balance_of(audit *a, const char *game, const char *holder, const char *good) {
    const char *key = pl_format(a->arena, "%s\n%s\n%s", game, holder, good);
    int place = pl_index_get(&a->balance_places, key);
    if (place >= 0) return &a->balances.items[place];
    pl_index_set(a->arena, &a->balance_places, key, a->balances.count);
    balance *added = PL_PUSH(a->arena, a->balances);
    *added = (balance){pl_text_copy(a->arena, game), holder, pl_text_copy(a->arena, good)};
    return added;
}

static void count(audit *a, const char *game, const char *kind, int64_t id, const char *good,
                  int64_t amount) {
    if (amount) balance_of(a, game, hub_holder(a->arena, kind, id), good)->found += amount;
}

static void count_members(audit *a, const char *game, const char *kind, int64_t id,
                          const pl_json *amounts) {
    for (int i = 0; i < pl_json_count(amounts); i++) {
        const pl_json *member = pl_json_item(amounts, i);
        count(a, game, kind, id, member->key, pl_json_int(member, 0));
    }
}

static void add_up_ledger(audit *a) {
    db_rows rows = db_all(a->db,
                          "SELECT game, holder, good, CAST(SUM(amount) AS BIGINT) FROM"
                          " (SELECT game, taker AS holder, good, amount FROM ledger UNION ALL"
                          " SELECT game, giver, good, -amount FROM ledger) AS sides"
                          " GROUP BY game, good, holder HAVING SUM(amount) <> 0"
                          " ORDER BY game, good, holder",
                          NULL, 0);
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        balance_of(a, row[0].bytes.data, row[1].bytes.data, row[2].bytes.data)->booked =
            row[3].integer;
    }
}

static void count_escrow_and_post(audit *a) {
    db_rows rows = db_all(
        a->db, "SELECT " HUB_LOT_COLUMNS ", game FROM lots l WHERE status = 'open'", NULL, 0);
    for (int i = 0; i < rows.count; i++) {
        hub_lot lot = hub_read_lot(rows.items[i]);
        const char *game = rows.items[i][HUB_LOT_COLUMN_COUNT].bytes.data;
        count(a, game, "lot", lot.id, lot.good, lot.quantity);
        count(a, game, "lot", lot.id, lot.coin, lot.bid);
    }
    rows = db_all(a->db,
                  "SELECT h.game, h.id, e.fee FROM heats h JOIN entries e ON e.heat = h.id"
                  " WHERE h.status = 'open'",
                  NULL, 0);
    for (int i = 0; i < rows.count; i++)
        count_members(a, rows.items[i][0].bytes.data, "heat", rows.items[i][1].integer,
                      pl_json_parse(a->arena, rows.items[i][2].bytes));
    rows = db_all(a->db,
                  "SELECT game, account, good, CAST(SUM(amount) AS BIGINT) FROM deliveries"
                  " GROUP BY game, account, good",
                  NULL, 0);
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        count(a, row[0].bytes.data, "post", row[1].integer, row[2].bytes.data, row[3].integer);
    }
}

static void count_state(audit *a, const char *id, const pl_game *game, int64_t account,
                        pl_bytes save) {
    const pl_online_rules *rules = hub_rules_of(game);
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    const char *damage = pl_session_load(session, a->db->arena, save);
    if (damage)
        *PL_PUSH(a->arena, a->report.faults) =
            pl_format(a->arena, "%s: the state of player %" PRId64 " cannot be opened: %s", id,
                      account, damage);
    for (int i = 0; !damage && i < rules->goods.count; i++)
        count(a, id, "player", account, rules->goods.items[i].id,
              game->kit->online->held(session->state, i));
    pl_session_free(session);
}

// A state from a version that is no longer stored counts as what it held when it was last saved.
static void count_players(audit *a, const char *id) {
    pl_arena game_arena = {0}, player_arena = {0};
    a->db->arena = &game_arena;
    db_row source = DB_ONE(a->db,
                           "SELECT g.version, s.name, s.bytes FROM games g JOIN sources s"
                           " ON s.game = g.id WHERE g.id = $1",
                           DB_TEXT(id));
    pl_load_options options = pl_host_load_options();
    options.quick = true;
    const pl_game *game =
        source ? pl_host_open_bytes(&game_arena, source[1].bytes.data, source[2].bytes, &options)
               : NULL;
    db_rows accounts = DB_ALL(a->db, "SELECT account FROM players WHERE game = $1", DB_TEXT(id));
    a->db->arena = &player_arena;
    for (int i = 0; i < accounts.count; i++) {
        pl_arena_reset(&player_arena);
        int64_t account = accounts.items[i][0].integer;
        db_row row = DB_ONE(
            a->db, "SELECT version, holdings, state FROM players WHERE game = $1 AND account = $2",
            DB_TEXT(id), DB_INT(account));
        if (!row) break;
        if (source && hub_rules_of(game) && row[0].integer == source[0].integer)
            count_state(a, id, game, account, row[2].bytes);
        else
            count_members(a, id, "player", account, pl_json_parse(&player_arena, row[1].bytes));
    }
    a->report.players += accounts.count;
    a->db->arena = a->arena;
    pl_arena_free(&game_arena);
    pl_arena_free(&player_arena);
}

static hub_total *total_of(audit *a, const balance *of) {
    const char *key = pl_format(a->arena, "%s\n%s", of->game, of->good);
    if (pl_index_get(&a->total_places, key) < 0) {
        pl_index_set(a->arena, &a->total_places, key, a->report.totals.count);
        *PL_PUSH(a->arena, a->report.totals) = (hub_total){of->game, of->good};
    }
    return &a->report.totals.items[pl_index_get(&a->total_places, key)];
}

static void judge(audit *a, const balance *b) {
    hub_total *total = total_of(a, b);
    if (pl_text_is(b->holder, "game")) {
        total->made -= b->booked;
        return;
    }
    if (pl_text_is(b->holder, "house")) {
        total->with_house += b->booked;
        return;
    }
    if (pl_text_starts(b->holder, "player"))
        total->with_players += b->found;
    else if (pl_text_starts(b->holder, "post"))
        total->in_the_post += b->found;
    else
        total->in_escrow += b->found;
    if (b->found != b->booked)
        *PL_PUSH(a->arena, a->report.faults) =
            pl_format(a->arena, "%s: %s has %" PRId64 " of \"%s\", and the ledger says %" PRId64,
                      b->game, b->holder, b->found, b->good, b->booked);
}

hub_audit_report hub_audit(db_link *db) {
    audit a = {db, db->arena};
    db_begin_snapshot(db);
    db_row sizes =
        db_one(db, "SELECT (SELECT COUNT(*) FROM ledger), (SELECT COUNT(*) FROM lots)", NULL, 0);
    a.report.movements = sizes ? sizes[0].integer : 0;
    a.report.lots = sizes ? sizes[1].integer : 0;
    add_up_ledger(&a);
    count_escrow_and_post(&a);
    db_rows games = db_all(db, "SELECT DISTINCT game FROM players", NULL, 0);
    for (int i = 0; i < games.count; i++) count_players(&a, games.items[i][0].bytes.data);
    db_rollback(db);
    for (int i = 0; i < a.balances.count; i++) judge(&a, &a.balances.items[i]);
    return a.report;
}
