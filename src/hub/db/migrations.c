// The tables, as numbered steps. A step that has been released is never edited: add the next one.
// Times are milliseconds since 1970.
#include "hub/db/db.h"

static const char *const sharing[] = {
    "CREATE TABLE games (id TEXT PRIMARY KEY, version BIGINT NOT NULL, edit_hash TEXT NOT NULL,"
    " kit TEXT NOT NULL, title TEXT NOT NULL, tagline TEXT NOT NULL, picture_type TEXT,"
    " emoji TEXT,"
    " listed BIGINT NOT NULL, created_at BIGINT NOT NULL)",
    "CREATE INDEX games_listed ON games (created_at, id) WHERE listed = 1",
    "CREATE TABLE sources (game TEXT PRIMARY KEY, name TEXT NOT NULL, picture BYTEA,"
    " bytes BYTEA NOT NULL)",
    // `standing` is the score, negated where more is better, so that less always ranks first.
    "CREATE TABLE scores (id BIGSERIAL PRIMARY KEY, game TEXT NOT NULL, version BIGINT NOT NULL,"
    " name TEXT NOT NULL, script_hash TEXT NOT NULL, score DOUBLE PRECISION NOT NULL,"
    " standing DOUBLE PRECISION NOT NULL, unit TEXT NOT NULL, lower_is_better BIGINT NOT NULL,"
    " created_at BIGINT NOT NULL, UNIQUE (game, version, name, script_hash))",
    "CREATE INDEX scores_ranked ON scores (game, version, standing, id)",
    "CREATE TABLE attempts (subject TEXT PRIMARY KEY, ends_at BIGINT NOT NULL,"
    " count BIGINT NOT NULL)",
    NULL};

static const char *const online_play[] = {
    "CREATE TABLE accounts (id BIGSERIAL PRIMARY KEY, name TEXT NOT NULL,"
    " folded_name TEXT NOT NULL UNIQUE, password_hash TEXT NOT NULL, created_at BIGINT NOT NULL)",
    "CREATE TABLE tokens (hash TEXT PRIMARY KEY, account BIGINT NOT NULL,"
    " expires_at BIGINT NOT NULL)",
    "CREATE INDEX tokens_expiring ON tokens (expires_at)",
    // `clock` is how far the state has been played; `holdings`, the goods in it as last booked.
    "CREATE TABLE players (game TEXT NOT NULL, account BIGINT NOT NULL, version BIGINT NOT NULL,"
    " clock BIGINT NOT NULL, holdings TEXT NOT NULL, news TEXT NOT NULL, state TEXT NOT NULL,"
    " PRIMARY KEY (game, account))",
    "CREATE TABLE receipts (game TEXT NOT NULL, account BIGINT NOT NULL,"
    " request_key TEXT NOT NULL,"
    " fingerprint TEXT NOT NULL, status BIGINT NOT NULL, answer TEXT NOT NULL,"
    " created_at BIGINT NOT NULL, PRIMARY KEY (game, account, request_key))",
    "CREATE TABLE ledger (id BIGSERIAL PRIMARY KEY, game TEXT NOT NULL, reason TEXT NOT NULL,"
    " giver TEXT NOT NULL, taker TEXT NOT NULL, good TEXT NOT NULL,"
    " amount BIGINT NOT NULL CHECK (amount > 0), created_at BIGINT NOT NULL)",
    // What is a player's but not yet in their state. A contest's `result` comes this way too.
    "CREATE TABLE deliveries (id BIGSERIAL PRIMARY KEY, game TEXT NOT NULL,"
    " account BIGINT NOT NULL, good TEXT NOT NULL, amount BIGINT NOT NULL CHECK (amount >= 0),"
    " news TEXT, result TEXT)",
    "CREATE INDEX deliveries_waiting ON deliveries (game, account)",
    // `bidder` and `buy_now` are 0 for none. `ends_at` of a closed lot is when it closed.
    "CREATE TABLE lots (id BIGSERIAL PRIMARY KEY, game TEXT NOT NULL, seller BIGINT NOT NULL,"
    " good TEXT NOT NULL, quantity BIGINT NOT NULL CHECK (quantity > 0), coin TEXT NOT NULL,"
    " start_price BIGINT NOT NULL CHECK (start_price > 0), buy_now BIGINT NOT NULL,"
    " bid BIGINT NOT NULL CHECK (bid >= 0), bidder BIGINT NOT NULL, status TEXT NOT NULL,"
    " ends_at BIGINT NOT NULL)",
    "CREATE INDEX lots_due ON lots (ends_at) WHERE status = 'open'",
    "CREATE INDEX lots_open ON lots (game, ends_at) WHERE status = 'open'",
    "CREATE INDEX lots_by_seller ON lots (game, seller, status)",
    "CREATE INDEX lots_sold ON lots (game, good, ends_at) WHERE status = 'sold'",
    "CREATE TABLE bids (game TEXT NOT NULL, account BIGINT NOT NULL, lot BIGINT NOT NULL,"
    " amount BIGINT NOT NULL, PRIMARY KEY (game, account, lot))",
    "CREATE TABLE bonuses (game TEXT NOT NULL, special TEXT NOT NULL, account BIGINT NOT NULL,"
    " day BIGINT NOT NULL, count BIGINT NOT NULL, PRIMARY KEY (game, special, account, day))",
    "CREATE TABLE heats (id BIGSERIAL PRIMARY KEY, game TEXT NOT NULL, contest TEXT NOT NULL,"
    " status TEXT NOT NULL, starts_at BIGINT NOT NULL, placings TEXT, replay TEXT)",
    "CREATE INDEX heats_due ON heats (starts_at) WHERE status = 'open'",
    "CREATE INDEX heats_by_game ON heats (game, status, id)",
    "CREATE TABLE entries (heat BIGINT NOT NULL, account BIGINT NOT NULL, candidate TEXT NOT NULL,"
    " entrant TEXT NOT NULL, fee TEXT NOT NULL, PRIMARY KEY (heat, account))",
    "CREATE TABLE rankings (game TEXT NOT NULL, contest TEXT NOT NULL, account BIGINT NOT NULL,"
    " heats BIGINT NOT NULL, wins BIGINT NOT NULL, points BIGINT NOT NULL,"
    " PRIMARY KEY (game, contest, account))",
    NULL};

static const char *const open_to_strangers[] = {
    // `arrival` orders the games of one millisecond. `size` is that of the source and its picture,
    // and `address` is whose quota it counts against, until that is forgotten.
    "ALTER TABLE games ADD COLUMN arrival BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN size BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN address TEXT",
    // `board` is the current leaderboard, by the first version that had these rules. It is what
    // `scores.version` holds.
    "ALTER TABLE games ADD COLUMN board BIGINT NOT NULL DEFAULT 1",
    "ALTER TABLE games ADD COLUMN author TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD COLUMN credits TEXT NOT NULL DEFAULT ''",
    "UPDATE games SET board = version, size = COALESCE((SELECT length(bytes)"
    " + COALESCE(length(picture), 0) FROM sources WHERE game = games.id), 0)",
    "DROP INDEX games_listed",
    "CREATE INDEX games_listed ON games (created_at, arrival, id) WHERE listed = 1",
    "CREATE INDEX games_by_arrival ON games (arrival)",
    "CREATE INDEX games_by_address ON games (address, size)",
    // A run of versions with the same rules, from `version` on. `rules` is their digest, or NULL if
    // it has not been worked out. A replaced one keeps its source for a while, to replay scores.
    "CREATE TABLE rulesets (game TEXT NOT NULL, version BIGINT NOT NULL, board BIGINT NOT NULL,"
    " rules TEXT, replaced_at BIGINT, size BIGINT NOT NULL, name TEXT, bytes BYTEA,"
    " PRIMARY KEY (game, version))",
    "CREATE INDEX rulesets_replaced ON rulesets (replaced_at, size) WHERE replaced_at IS NOT NULL",
    "INSERT INTO rulesets (game, version, board, size) SELECT id, version, version, 0 FROM games",
    "ALTER TABLE scores ADD COLUMN text TEXT",
    // What lets a repeated upload be answered again. The edit token follows from the key and
    // `salt`.
    "CREATE TABLE uploads (key_hash TEXT PRIMARY KEY, fingerprint TEXT NOT NULL,"
    " game TEXT NOT NULL, salt TEXT NOT NULL, created_at BIGINT NOT NULL)",
    // A deleted account keeps its row, with `password_hash` empty and no name, as the ledger speaks
    // of its number.
    "ALTER TABLE accounts ADD COLUMN recovery_hash TEXT",
    "CREATE INDEX players_by_account ON players (account)",
    "CREATE INDEX tokens_by_account ON tokens (account)",
    // `game` or `name` is empty if the report is not about one.
    "CREATE TABLE reports (id BIGSERIAL PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL,"
    " reason TEXT NOT NULL, count BIGINT NOT NULL, created_at BIGINT NOT NULL,"
    " UNIQUE (game, name, reason))",
    "CREATE TABLE counts (game TEXT NOT NULL, board BIGINT NOT NULL, event TEXT NOT NULL,"
    " count BIGINT NOT NULL, PRIMARY KEY (game, board, event))",
    // /healthz writes here, to show that writing works.
    "CREATE TABLE health (checked_at BIGINT NOT NULL)", "INSERT INTO health VALUES (0)", NULL};

static const char *const *const steps[] = {sharing, online_play, open_to_strangers};

static int64_t current_version(db_link *db) {
    db_row row = db_one(db, "SELECT MAX(version) FROM migrations", NULL, 0);
    return row ? row[0].integer : 0;
}

static const char *const too_new = "it was written by a newer version of Playloom";

const char *db_migrate(db_link *db) {
    db_begin(db);
    db_lock(db, NULL, "migrations");
    db_execute(db, "CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)", NULL, 0,
               NULL);
    int64_t version = current_version(db);
    for (int64_t step = PL_MAX(version, 0); step < PL_COUNT(steps); step++) {
        for (const char *const *sql = steps[step]; *sql; sql++) db_execute(db, *sql, NULL, 0, NULL);
        DB_DO(db, "INSERT INTO migrations VALUES ($1)", DB_INT(step + 1));
    }
    if (!db_commit(db)) return db->message;
    return version > PL_COUNT(steps) ? too_new : NULL;
}

const char *db_check_version(db_link *db) {
    int64_t version = current_version(db);
    if (db->fault) return db->message;
    if (version < PL_COUNT(steps)) return "its tables are old; start `playloom serve` on it once";
    return version > PL_COUNT(steps) ? too_new : NULL;
}
