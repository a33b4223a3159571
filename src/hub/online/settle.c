#include "hub/online/settle.h"

#include "engine/words/online_phrases.h"
#include "hub/online/lots.h"
#include "hub/online/player.h"

static bool has_place_for(const pl_online_rules *rules, const hub_lot *lot) {
    int good = rules ? pl_good_named(rules, lot->good) : -1;
    return good >= 0 && rules->goods.items[good].tradable &&
           pl_text_is(lot->coin, rules->goods.items[rules->coin].id);
}

void hub_settle_lot(const hub_ledger *ledger, const pl_game *game, int64_t id) {
    const pl_online_rules *rules = hub_rules_of(game);
    db_row row = DB_ONE(ledger->db, hub_lock_lot_sql, DB_INT(id), DB_TEXT(ledger->game));
    hub_lot lot = row ? hub_read_lot(row) : (hub_lot){0};
    if (!hub_lot_is_open(&lot)) return;
    if (!has_place_for(rules, &lot))
        hub_return_lot(ledger, rules, &lot, "returned");
    else if (lot.ends_at <= ledger->now && lot.bidder)
        hub_sell_lot(ledger, rules, &lot);
    else if (lot.ends_at <= ledger->now)
        hub_return_lot(ledger, rules, &lot, "unsold");
}

enum { ACCOUNT, OWNER, CANDIDATE, ENTRANT, FEE };

static void release_fees(const hub_ledger *ledger, const pl_online_rules *rules, int64_t heat,
                         db_rows entries, bool refund) {
    pl_arena *arena = ledger->db->arena;
    const char *escrow = hub_holder(arena, "heat", heat);
    for (int i = 0; i < entries.count; i++) {
        int64_t account = entries.items[i][ACCOUNT].integer;
        const pl_json *fee = pl_json_parse(arena, entries.items[i][FEE].bytes);
        for (int p = 0; p < pl_json_count(fee); p++) {
            const pl_json *part = pl_json_item(fee, p);
            if (refund)
                hub_send(ledger, "returned", escrow, account, part->key, pl_json_int(part, 0),
                         NULL);
            else
                hub_book(ledger, "fee", escrow, "house", part->key, pl_json_int(part, 0));
        }
        if (refund)
            hub_tell(ledger, account, PL_SAY(pl_online_words(arena, rules), ONLINE_TOLD_HEAT_OFF),
                     NULL);
    }
}

// A point for taking part, and one for each entrant beaten. The news does not give the place away,
// as the player may want to watch.
static void reward(const hub_ledger *ledger, const pl_online_rules *rules, const pl_heat *heat,
                   int place, db_row entry) {
    pl_arena *arena = ledger->db->arena;
    const pl_contest *contest = &rules->contests.items[heat->contest];
    const pl_placing *placing = &heat->placings.items[place - 1];
    int64_t account = entry[ACCOUNT].integer;
    for (int i = 0; i < placing->prize.count; i++) {
        pl_parcel part = placing->prize.items[i];
        hub_send(ledger, "prize", "house", account, rules->goods.items[part.good].id, part.count,
                 NULL);
    }
    pl_writer result = {.buf = {.arena = arena}};
    pl_begin_object(&result, NULL);
    pl_write_text(&result, "event", contest->id);
    pl_write_text(&result, "entrant", entry[CANDIDATE].bytes.data);
    pl_write_int(&result, "place", place);
    pl_end_object(&result);
    hub_tell(ledger, account,
             PL_SAY(pl_online_words(arena, rules), ONLINE_TOLD_RESULT, {"event", contest->name},
                    {"name", placing->name}),
             result.buf.data);
    DB_DO(ledger->db,
          "INSERT INTO rankings VALUES ($1, $2, $3, 1, $4, $5) ON CONFLICT (game, contest, account)"
          " DO UPDATE SET heats = rankings.heats + 1, wins = rankings.wins + $4,"
          " points = rankings.points + $5",
          DB_TEXT(ledger->game), DB_TEXT(contest->id), DB_INT(account), DB_INT(place == 1),
          DB_INT(heat->placings.count - place + 1));
}

static const char *placings_json(const pl_online_rules *rules, const pl_heat *heat) {
    pl_writer out = {.buf = {.arena = heat->arena}};
    pl_begin_array(&out, NULL);
    for (int i = 0; i < heat->placings.count; i++) {
        const pl_placing *placing = &heat->placings.items[i];
        bool is_rival = placing->entry < 0;
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "name", placing->name);
        pl_write_text(&out, "player", is_rival ? NULL : heat->entries.items[placing->entry].owner);
        pl_write_text(&out, "picture", placing->picture);
        pl_write_text(&out, "result", placing->result);
        pl_begin_object(&out, "prize");
        for (int p = 0; !is_rival && p < placing->prize.count; p++)
            pl_write_int(&out, rules->goods.items[placing->prize.items[p].good].id,
                         placing->prize.items[p].count);
        pl_end_object(&out);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    return out.buf.data;
}

static void run_heat(const hub_ledger *ledger, const pl_game *game, int64_t id, int contest,
                     db_rows entries) {
    pl_arena *arena = ledger->db->arena;
    const pl_online_rules *rules = hub_rules_of(game);
    pl_entry *field = PL_NEW(arena, pl_entry, entries.count);
    for (int i = 0; i < entries.count; i++)
        field[i] = (pl_entry){entries.items[i][OWNER].bytes.data,
                              pl_json_parse(arena, entries.items[i][ENTRANT].bytes)};
    pl_heat heat = {arena,
                    contest,
                    hub_secret_seed(),
                    {field, entries.count},
                    .replay = {.buf = {.arena = arena}}};
    pl_begin_object(&heat.replay, NULL);
    game->kit->online->run_heat(game->content, &heat);
    pl_end_object(&heat.replay);
    // In the order of the accounts, so that two heats never wait for each other's rankings.
    for (int entry = 0; entry < entries.count; entry++)
        for (int i = 0; i < heat.placings.count; i++)
            if (heat.placings.items[i].entry == entry)
                reward(ledger, rules, &heat, i + 1, entries.items[entry]);
    DB_DO(ledger->db, "UPDATE heats SET status = 'run', placings = $2, replay = $3 WHERE id = $1",
          DB_INT(id), DB_TEXT(placings_json(rules, &heat)), DB_TEXT(heat.replay.buf.data));
}

void hub_settle_heat(const hub_ledger *ledger, const pl_game *game, int64_t id) {
    db_link *db = ledger->db;
    const pl_online_rules *rules = hub_rules_of(game);
    db_row row = DB_ONE(
        db, "SELECT contest, starts_at FROM heats WHERE id = $1 AND status = 'open' FOR UPDATE",
        DB_INT(id));
    if (!row) return;
    int contest = rules ? pl_contest_named(rules, row[0].bytes.data) : -1;
    if (contest >= 0 && row[1].integer > ledger->now) return;
    db_rows entries =
        DB_ALL(db,
               "SELECT e.account, a.name, e.candidate, e.entrant, e.fee FROM entries e"
               " JOIN accounts a ON a.id = e.account WHERE e.heat = $1 ORDER BY a.id",
               DB_INT(id));
    if (db->fault) return;
    release_fees(ledger, rules, id, entries, contest < 0);
    if (contest >= 0)
        run_heat(ledger, game, id, contest, entries);
    else
        DB_DO(db, "UPDATE heats SET status = 'off' WHERE id = $1", DB_INT(id));
}

void hub_return_escrow(db_link *db, const char *id, const pl_game *game) {
    hub_ledger ledger = {db, id, hub_now()};
    const pl_online_rules *rules = hub_rules_of(game);
    db_rows lots =
        DB_ALL(db, "SELECT " HUB_LOT_COLUMNS " FROM lots l WHERE game = $1 AND status = 'open'",
               DB_TEXT(id));
    for (int i = 0; i < lots.count; i++) {
        hub_lot lot = hub_read_lot(lots.items[i]);
        if (!has_place_for(rules, &lot)) hub_settle_lot(&ledger, game, lot.id);
    }
    db_rows heats =
        DB_ALL(db, "SELECT id FROM heats WHERE game = $1 AND status = 'open'", DB_TEXT(id));
    for (int i = 0; i < heats.count; i++) hub_settle_heat(&ledger, game, heats.items[i][0].integer);
}
