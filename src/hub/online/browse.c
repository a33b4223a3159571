// Looking at the auction house, which needs no account but for one's own lots and bids.
#include "hub/handlers.h"
#include "hub/online/lots.h"
#include "hub/online/player.h"

#include <string.h>

#define SELECT_LOTS(own_bid)                                                                       \
    "SELECT " HUB_LOT_COLUMNS ", NULLIF(s.name, ''), NULLIF(b.name, ''), " own_bid " FROM lots l"  \
    " JOIN accounts s ON s.id = l.seller LEFT JOIN accounts b ON b.id = l.bidder"
#define OPEN_FIRST " ORDER BY l.status <> 'open', l.id DESC LIMIT $3 OFFSET $4"
enum { SELLER = HUB_LOT_COLUMN_COUNT, BIDDER, OWN_BID };

static void write_row(pl_writer *out, db_row row) {
    hub_lot lot = hub_read_lot(row);
    hub_write_lot(out, &lot);
    pl_write_text(out, "seller", row[SELLER].bytes.data);
    pl_write_text(out, "bidder", row[BIDDER].bytes.data);
    if (row[OWN_BID].integer) pl_write_int(out, "myBid", row[OWN_BID].integer);
}

// The ids of the goods that the query means, each between line ends; NULL for all goods.
static const char *wanted_goods(hub_call *call, const pl_online_rules *rules) {
    const char *search = http_query(call->http, "search"), *type = http_query(call->http, "type");
    if (pl_text_empty(search) && pl_text_empty(type)) return NULL;
    search = pl_text_trim(call->arena, search ? search : "");
    pl_buf ids = {.arena = call->arena};
    for (int i = 0; i < rules->goods.count; i++) {
        const pl_good *good = &rules->goods.items[i];
        if (!pl_text_empty(type) && !pl_text_is(type, good->type)) continue;
        if (strcasestr(good->name, search) || strcasestr(good->id, search) ||
            pl_text_is_any_case(good->type, search))
            pl_buf_format(&ids, "\n%s\n", good->id);
    }
    return pl_buf_string(&ids);
}

static db_rows find_lots(hub_call *call, const pl_online_rules *rules, const char *mine,
                         const hub_paging *page) {
    db_value game = DB_TEXT(call->game->id), account = DB_INT(call->account);
    db_value limit = DB_INT(page->size + 1), offset = DB_INT(page->offset);
    if (pl_text_is(mine, "lots"))
        return DB_ALL(call->db, SELECT_LOTS("0") " WHERE l.game = $1 AND l.seller = $2" OPEN_FIRST,
                      game, account, limit, offset);
    if (pl_text_is(mine, "bids"))
        return DB_ALL(call->db,
                      SELECT_LOTS("m.amount") " JOIN bids m ON m.lot = l.id"
                                              " WHERE m.game = $1 AND m.account = $2" OPEN_FIRST,
                      game, account, limit, offset);
    return DB_ALL(call->db,
                  SELECT_LOTS("0") " WHERE l.game = $1 AND l.status = 'open' AND l.ends_at > $2"
                                   " AND ($5 IS NULL OR replace($5, $6 || l.good || $6, '') <> $5)"
                                   " ORDER BY l.ends_at, l.id LIMIT $3 OFFSET $4",
                  game, DB_INT(hub_now()), limit, offset, DB_TEXT(wanted_goods(call, rules)),
                  DB_TEXT("\n"));
}

void hub_get_lots(hub_call *call) {
    const pl_online_rules *rules = hub_open_online_game(call);
    const char *mine = http_query(call->http, "mine");
    hub_paging page;
    if (!rules || !hub_read_paging(call, &page) || (mine && !hub_identify(call))) return;
    if (mine && !pl_text_is(mine, "lots") && !pl_text_is(mine, "bids")) {
        hub_refuse(call, 400, "bad-query", "\"mine\" must be \"lots\" or \"bids\".");
        return;
    }
    db_rows rows = find_lots(call, rules, mine, &page);
    pl_writer *out = hub_begin_reply(call);
    pl_write_int(out, "now", hub_now());
    hub_end_paging(call, &page, &rows);
    pl_begin_array(out, "lots");
    for (int i = 0; i < rows.count; i++) {
        pl_begin_object(out, NULL);
        write_row(out, rows.items[i]);
        pl_end_object(out);
    }
    pl_end_array(out);
    hub_reply(call);
}

void hub_get_lot(hub_call *call) {
    int64_t id = 0;
    if (!hub_open_online_game(call) || !hub_path_number(call, "lot", &id)) return;
    db_row row = DB_ONE(call->db, SELECT_LOTS("0") " WHERE l.game = $1 AND l.id = $2",
                        DB_TEXT(call->game->id), DB_INT(id));
    if (!row) {
        hub_refuse(call, 404, "no-such-lot", "There is no such lot.");
        return;
    }
    write_row(hub_begin_reply(call), row);
    hub_reply(call);
}

void hub_get_prices(hub_call *call) {
    const pl_online_rules *rules = hub_open_online_game(call);
    const char *item = http_query(call->http, "item");
    hub_paging page;
    if (!rules || !hub_read_paging(call, &page)) return;
    if (pl_good_named(rules, item) < 0) {
        hub_refuse(call, 404, "no-such-item",
                   "Ask with ?item= and the id of one of the game's items.");
        return;
    }
    db_rows rows =
        DB_ALL(call->db,
               "SELECT quantity, bid, ends_at FROM lots WHERE game = $1 AND good = $2"
               " AND status = 'sold' ORDER BY ends_at DESC, id DESC LIMIT $3 OFFSET $4",
               DB_TEXT(call->game->id), DB_TEXT(item), DB_INT(page.size + 1), DB_INT(page.offset));
    pl_writer *out = hub_begin_reply(call);
    pl_write_text(out, "item", item);
    hub_end_paging(call, &page, &rows);
    pl_begin_array(out, "sales");
    for (int i = 0; i < rows.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_int(out, "quantity", rows.items[i][0].integer);
        pl_write_int(out, "price", rows.items[i][1].integer);
        pl_write_int(out, "at", rows.items[i][2].integer);
        pl_end_object(out);
    }
    pl_end_array(out);
    hub_reply(call);
}
