#include "hub/operator.h"

#include "hub/accounts/erase.h"
#include "hub/online/settle.h"

// What players held stays, as the ledger speaks of it.
int hub_remove_game(db_link *db, const char *id) {
    static const char *const removals[] = {
        "DELETE FROM sources WHERE game = $1", "DELETE FROM rulesets WHERE game = $1",
        "DELETE FROM scores WHERE game = $1",  "DELETE FROM counts WHERE game = $1",
        "DELETE FROM uploads WHERE game = $1", "DELETE FROM reports WHERE game = $1",
    };
    db_lock(db, NULL, id);
    if (!DB_ONE(db, "DELETE FROM games WHERE id = $1 RETURNING 1", DB_TEXT(id))) return 0;
    for (int i = 0; i < PL_COUNT(removals); i++) DB_DO(db, removals[i], DB_TEXT(id));
    hub_return_escrow(db, id, NULL);
    return 1;
}

int hub_remove_games_from(db_link *db, const char *address) {
    db_rows games =
        DB_ALL(db, "SELECT id FROM games WHERE address = $1 ORDER BY id", DB_TEXT(address));
    for (int i = 0; i < games.count; i++) hub_remove_game(db, games.items[i][0].bytes.data);
    return games.count;
}

// Reports of a name stay while an account has it.
int hub_remove_scores(db_link *db, const char *name, const char *game) {
    db_rows removed =
        DB_ALL(db, "DELETE FROM scores WHERE name = $1 AND ($2 IS NULL OR game = $2) RETURNING 1",
               DB_TEXT(name), DB_TEXT(game));
    DB_DO(db,
          "DELETE FROM reports WHERE name = $1 AND ($2 IS NULL OR game = $2)"
          " AND NOT EXISTS (SELECT 1 FROM accounts WHERE folded_name = $3)",
          DB_TEXT(name), DB_TEXT(game), DB_TEXT(pl_text_lower(db->arena, name)));
    return removed.count;
}

// Reports of a name stay while a leaderboard has it.
int hub_remove_account(db_link *db, const char *name) {
    db_row account =
        DB_ONE(db, "SELECT id, name FROM accounts WHERE folded_name = $1 AND name <> ''",
               DB_TEXT(pl_text_lower(db->arena, name)));
    if (!account) return 0;
    hub_erase_account(db, account[0].integer);
    DB_DO(db,
          "DELETE FROM reports WHERE name IN ($1, $2) AND NOT EXISTS"
          " (SELECT 1 FROM scores s WHERE s.game = reports.game AND s.name = reports.name)",
          DB_TEXT(name), DB_TEXT(account[1].bytes.data));
    return 1;
}

int hub_remove_report(db_link *db, int64_t id) {
    return DB_ALL(db, "DELETE FROM reports WHERE id = $1 RETURNING 1", DB_INT(id)).count;
}

hub_reports hub_list_reports(db_link *db) {
    db_rows rows = db_all(db,
                          "SELECT r.id, r.count, r.created_at, NULLIF(r.game, ''), g.title,"
                          " NULLIF(r.name, ''), r.reason FROM reports r"
                          " LEFT JOIN games g ON g.id = r.game ORDER BY r.id",
                          NULL, 0);
    hub_reports reports = {0};
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        *PL_PUSH(db->arena, reports) = (hub_report){.id = row[0].integer,
                                                    .count = row[1].integer,
                                                    .at = row[2].integer,
                                                    .game = row[3].bytes.data,
                                                    .title = row[4].bytes.data,
                                                    .name = row[5].bytes.data,
                                                    .reason = row[6].bytes.data};
    }
    return reports;
}

// A row of scores, counts or the ledger takes about this much, with its indexes.
#define ROW_BYTES "150"

static void list_largest_games(db_link *db, int top, hub_usage *usage) {
    db_rows rows = DB_ALL(
        db,
        "SELECT id, title, address, size + earlier + states + (scores + movements + counts) "
        "* " ROW_BYTES " AS bytes, size, earlier, scores, players, movements FROM"
        " (SELECT g.id, g.title, g.address, g.size, COALESCE(r.size, 0) AS earlier,"
        " COALESCE(s.count, 0) AS scores, COALESCE(p.count, 0) AS players,"
        " COALESCE(p.size, 0) AS states, COALESCE(l.count, 0) AS movements,"
        " COALESCE(c.count, 0) AS counts FROM games g"
        " LEFT JOIN (SELECT game, CAST(SUM(size) AS BIGINT) AS size FROM rulesets GROUP BY game) r"
        " ON r.game = g.id"
        " LEFT JOIN (SELECT game, COUNT(*) AS count FROM scores GROUP BY game) s ON s.game = g.id"
        " LEFT JOIN (SELECT game, COUNT(*) AS count, SUM(length(state)) AS size FROM players"
        " GROUP BY game) p ON p.game = g.id"
        " LEFT JOIN (SELECT game, COUNT(*) AS count FROM ledger GROUP BY game) l ON l.game = g.id"
        " LEFT JOIN (SELECT game, COUNT(*) AS count FROM counts GROUP BY game) c ON c.game = g.id"
        ") AS used ORDER BY bytes DESC, id LIMIT $1",
        DB_INT(top));
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        *PL_PUSH(db->arena, usage->largest_games) =
            (hub_game_usage){.id = row[0].bytes.data,
                             .title = row[1].bytes.data,
                             .address = row[2].bytes.data,
                             .bytes = row[3].integer,
                             .source_bytes = row[4].integer,
                             .earlier_bytes = row[5].integer,
                             .scores = row[6].integer,
                             .players = row[7].integer,
                             .movements = row[8].integer};
    }
}

static void list_largest_addresses(db_link *db, int top, hub_usage *usage) {
    db_rows rows = DB_ALL(db,
                          "SELECT address, COUNT(*), CAST(SUM(size) AS BIGINT) AS bytes FROM games"
                          " WHERE address IS NOT NULL GROUP BY address"
                          " ORDER BY bytes DESC, address LIMIT $1",
                          DB_INT(top));
    for (int i = 0; i < rows.count; i++) {
        db_row row = rows.items[i];
        *PL_PUSH(db->arena, usage->largest_addresses) = (hub_address_usage){
            .address = row[0].bytes.data, .games = row[1].integer, .bytes = row[2].integer};
    }
}

static int64_t number(db_link *db, const char *sql) {
    db_row row = db_one(db, sql, NULL, 0);
    return row ? row[0].integer : 0;
}

hub_usage hub_measure_usage(db_link *db, int top) {
    hub_usage usage = {0};
    db_begin_snapshot(db);
    usage.database_bytes = db_used_bytes(db);
    usage.source_bytes = number(db, "SELECT CAST(SUM(size) AS BIGINT) FROM games");
    usage.earlier_bytes = number(db, "SELECT CAST(SUM(size) AS BIGINT) FROM rulesets");
    usage.games = number(db, "SELECT COUNT(*) FROM games");
    usage.scores = number(db, "SELECT COUNT(*) FROM scores");
    usage.accounts = number(db, "SELECT COUNT(*) FROM accounts WHERE name <> ''");
    usage.movements = number(db, "SELECT COUNT(*) FROM ledger");
    usage.reports = number(db, "SELECT COUNT(*) FROM reports");
    list_largest_games(db, top, &usage);
    list_largest_addresses(db, top, &usage);
    db_rollback(db);
    return usage;
}
