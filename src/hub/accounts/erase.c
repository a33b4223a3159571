#include "hub/accounts/erase.h"

#include "hub/online/lots.h"
#include "hub/online/player.h"

enum { LARGEST_TO_LOAD = 4 << 20 };

// Books amounts that were stored as a JSON object back to the game.
static void give_back(const hub_ledger *ledger, const char *holder, pl_bytes amounts) {
    const pl_json *object = pl_json_parse(ledger->db->arena, amounts);
    for (int i = 0; i < pl_json_count(object); i++) {
        const pl_json *amount = pl_json_item(object, i);
        hub_book(ledger, "left", holder, "game", amount->key, pl_json_int(amount, 0));
    }
}

// For the words of the news to its bidders. Few deletions need it, so it is not cached.
static const pl_online_rules *load_rules(const hub_ledger *ledger) {
    db_row size = DB_ONE(ledger->db, "SELECT size FROM games WHERE id = $1", DB_TEXT(ledger->game));
    if (!size || size[0].integer > LARGEST_TO_LOAD) return NULL;
    db_row source = DB_ONE(ledger->db, "SELECT name, bytes FROM sources WHERE game = $1",
                           DB_TEXT(ledger->game));
    return source ? hub_rules_of(
                        hub_open_stored(ledger->db->arena, source[0].bytes.data, source[1].bytes))
                  : NULL;
}

// Its own lots are called off. A lot on which it has the top bid goes on without one.
static void leave_auctions(const hub_ledger *ledger, int64_t account) {
    db_link *db = ledger->db;
    db_rows lots = DB_ALL(db,
                          "SELECT " HUB_LOT_COLUMNS " FROM lots l WHERE game = $1"
                          " AND status = 'open' AND (seller = $2 OR bidder = $2) FOR UPDATE",
                          DB_TEXT(ledger->game), DB_INT(account));
    const pl_online_rules *rules = NULL;
    for (int i = 0; i < lots.count; i++) {
        hub_lot lot = hub_read_lot(lots.items[i]);
        if (lot.seller == account) {
            if (lot.bidder && !rules) rules = load_rules(ledger);
            hub_return_lot(ledger, rules, &lot, "withdrawn");
            continue;
        }
        hub_book(ledger, "left", hub_holder(db->arena, "lot", lot.id), "game", lot.coin, lot.bid);
        DB_DO(db, "UPDATE lots SET bid = 0, bidder = 0 WHERE id = $1", DB_INT(lot.id));
    }
}

static const char *member(pl_arena *arena, const char *key, const char *name) {
    return pl_format(arena, "\"%s\":%s", key, name ? pl_json_quote(arena, name) : "null");
}

// The heats that it ran in stay, for the others in them, without its name.
static void leave_heats(const hub_ledger *ledger, int64_t account, const char *name) {
    enum { HEAT, STATUS, FEE };
    db_link *db = ledger->db;
    pl_arena *arena = db->arena;
    db_rows entries = DB_ALL(db,
                             "SELECT h.id, h.status, e.fee FROM heats h JOIN entries e"
                             " ON e.heat = h.id WHERE h.game = $1 AND e.account = $2",
                             DB_TEXT(ledger->game), DB_INT(account));
    for (int i = 0; i < entries.count; i++) {
        db_row entry = entries.items[i];
        db_value heat = DB_INT(entry[HEAT].integer);
        DB_DO(db, "DELETE FROM entries WHERE heat = $1 AND account = $2", heat, DB_INT(account));
        if (pl_text_is(entry[STATUS].bytes.data, "open")) {
            give_back(ledger, hub_holder(arena, "heat", heat.integer), entry[FEE].bytes);
            DB_DO(db,
                  "UPDATE heats SET status = 'off' WHERE id = $1"
                  " AND NOT EXISTS (SELECT 1 FROM entries WHERE heat = $1)",
                  heat);
        } else {
            DB_DO(db,
                  "UPDATE heats SET placings = replace(placings, $2, $3),"
                  " replay = replace(replay, $4, $5) WHERE id = $1",
                  heat, DB_TEXT(member(arena, "player", name)),
                  DB_TEXT(member(arena, "player", NULL)), DB_TEXT(member(arena, "owner", name)),
                  DB_TEXT(member(arena, "owner", "")));
        }
    }
}

static void leave_game(db_link *db, const char *game, int64_t account, const char *name) {
    static const char *const removals[] = {
        "DELETE FROM players WHERE game = $1 AND account = $2",
        "DELETE FROM deliveries WHERE game = $1 AND account = $2",
        "DELETE FROM receipts WHERE game = $1 AND account = $2",
        "DELETE FROM bids WHERE game = $1 AND account = $2",
        "DELETE FROM bonuses WHERE game = $1 AND account = $2",
        "DELETE FROM rankings WHERE game = $1 AND account = $2",
    };
    db_lock(db, NULL, game);
    hub_ledger ledger = {db, game, hub_now()};
    leave_auctions(&ledger, account);
    leave_heats(&ledger, account, name);
    db_rows post =
        DB_ALL(db, "SELECT good, amount FROM deliveries WHERE game = $1 AND account = $2",
               DB_TEXT(game), DB_INT(account));
    for (int i = 0; i < post.count; i++)
        hub_book(&ledger, "left", hub_holder(db->arena, "post", account), "game",
                 post.items[i][0].bytes.data, post.items[i][1].integer);
    db_row player = DB_ONE(db, "SELECT holdings FROM players WHERE game = $1 AND account = $2",
                           DB_TEXT(game), DB_INT(account));
    if (player) give_back(&ledger, hub_holder(db->arena, "player", account), player[0].bytes);
    for (int i = 0; i < PL_COUNT(removals); i++)
        DB_DO(db, removals[i], DB_TEXT(game), DB_INT(account));
}

void hub_erase_account(db_link *db, int64_t account) {
    db_row row = DB_ONE(db, "SELECT name FROM accounts WHERE id = $1 FOR UPDATE", DB_INT(account));
    if (!row) return;
    // In one order, so that two deletions never wait for each other's games.
    db_rows games =
        DB_ALL(db, "SELECT game FROM players WHERE account = $1 ORDER BY game", DB_INT(account));
    for (int i = 0; i < games.count; i++)
        leave_game(db, games.items[i][0].bytes.data, account, row[0].bytes.data);
    DB_DO(db, "DELETE FROM tokens WHERE account = $1", DB_INT(account));
    // No name begins with a space, so nobody can sign in as this one.
    DB_DO(db,
          "UPDATE accounts SET name = '', folded_name = $2, password_hash = '',"
          " recovery_hash = NULL WHERE id = $1",
          DB_INT(account), DB_TEXT(hub_holder(db->arena, " deleted", account)));
}

void hub_erase_leftovers(db_link *db) {
    db_rows accounts = db_all(
        db, "SELECT a.id FROM accounts a JOIN players p ON p.account = a.id WHERE a.name = ''",
        NULL, 0);
    for (int i = 0; i < accounts.count; i++) {
        db_begin(db);
        hub_erase_account(db, accounts.items[i][0].integer);
        db_commit(db);
    }
}
