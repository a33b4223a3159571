// Listing, bidding and withdrawing.
#include "engine/words/online_phrases.h"
#include "hub/handlers.h"
#include "hub/online/lots.h"
#include "hub/online/player.h"

#include <inttypes.h>

enum { MAX_QUANTITY = 1000000, MAX_PRICE = 1000000000 };

static void reply_lot(hub_call *call, const hub_lot *lot) {
    hub_write_lot(hub_begin_reply(call), lot);
    hub_reply(call);
}

static int read_tradable(hub_player *player, const pl_json *body) {
    hub_call *call = player->call;
    const char *id = hub_member_text(call, body, "item");
    if (!id) return -1;
    int good = pl_good_named(player->rules, id);
    if (good >= 0 && player->rules->goods.items[good].tradable) return good;
    if (good < 0)
        hub_refuse(call, 422, "no-such-item", "This game has no item \"%s\".",
                   pl_text_clip(call->arena, id, 40));
    else
        hub_refuse(call, 422, "not-tradable", "%s cannot be traded.",
                   player->rules->goods.items[good].name);
    hub_detail_text(call, "item", pl_text_clip(call->arena, id, 100));
    return -1;
}

static bool read_terms(hub_player *player, const pl_json *body, hub_lot *lot) {
    hub_call *call = player->call;
    const pl_market *market = &player->rules->market;
    const pl_json *buy_now = pl_json_get(body, "buyNow");
    int64_t seconds = 0;
    if (!hub_member_int(call, body, "quantity", 1, MAX_QUANTITY, &lot->quantity) ||
        !hub_member_int(call, body, "price", 1, MAX_PRICE, &lot->start_price) ||
        !hub_member_int(call, body, "seconds", market->shortest_seconds, market->longest_seconds,
                        &seconds))
        return false;
    lot->ends_at = player->ledger.now + seconds * 1000;
    return !buy_now || pl_json_is(buy_now, PL_JSON_NULL) ||
           hub_member_int(call, body, "buyNow", lot->start_price, MAX_PRICE, &lot->buy_now);
}

static bool has_room_for_a_lot(hub_player *player) {
    hub_call *call = player->call;
    db_row open = DB_ONE(
        call->db, "SELECT COUNT(*) FROM lots WHERE game = $1 AND seller = $2 AND status = 'open'",
        DB_TEXT(call->game->id), DB_INT(call->account));
    int max = player->rules->market.most_lots;
    if (open && open[0].integer < max) return true;
    hub_refuse(call, 409, "too-many-lots", "You can have %d lots open at a time.", max);
    return hub_detail_int(call, "limit", max);
}

static void list(hub_player *player) {
    hub_call *call = player->call;
    const pl_online_rules *rules = player->rules;
    const pl_json *body = hub_body_object(call);
    int good = body ? read_tradable(player, body) : -1;
    hub_lot lot = {.seller = call->account, .status = "open"};
    if (good < 0 || !read_terms(player, body, &lot) || !has_room_for_a_lot(player) ||
        !hub_take(player, good, lot.quantity))
        return;
    lot.good = rules->goods.items[good].id;
    db_row row = DB_ONE(call->db,
                        "INSERT INTO lots (game, seller, good, quantity, coin, start_price,"
                        " buy_now, bid, bidder, status, ends_at)"
                        " VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0, 'open', $8) RETURNING id",
                        DB_TEXT(call->game->id), DB_INT(lot.seller), DB_TEXT(lot.good),
                        DB_INT(lot.quantity), DB_TEXT(rules->goods.items[rules->coin].id),
                        DB_INT(lot.start_price), DB_INT(lot.buy_now), DB_INT(lot.ends_at));
    if (!row) return;
    lot.id = row[0].integer;
    hub_book_taken(player, "listing", hub_holder(call->arena, "lot", lot.id), good, lot.quantity);
    reply_lot(call, &lot);
}

static bool find_open_lot(hub_player *player, hub_lot *lot) {
    hub_call *call = player->call;
    if (!player->lot) return hub_refuse(call, 404, "no-such-lot", "There is no such lot.");
    *lot = hub_read_lot(player->lot);
    if (hub_lot_is_open(lot) && lot->ends_at > player->ledger.now) return true;
    bool has_ended = hub_lot_is_open(lot) || pl_text_is(lot->status, "unsold");
    hub_refuse(call, 409, "lot-closed", "Too late: that lot has %s.",
               has_ended ? "ended" : pl_format(call->arena, "been %s", lot->status));
    return hub_detail_text(call, "status", has_ended ? "ended" : lot->status);
}

static bool is_fair_bid(hub_call *call, const hub_lot *lot, int64_t amount) {
    if (lot->seller == call->account)
        return hub_refuse(call, 403, "own-lot", "You cannot bid on your own lot.");
    if (amount >= hub_least_bid(lot)) return true;
    hub_refuse(call, 409, "bid-too-low", "The least bid is now %" PRId64 ".", hub_least_bid(lot));
    return hub_detail_int(call, "leastBid", hub_least_bid(lot));
}

// Whoever raises their own bid pays only the difference.
static void bid(hub_player *player) {
    hub_call *call = player->call;
    const pl_online_rules *rules = player->rules;
    const pl_json *body = hub_body_object(call);
    int64_t amount = 0;
    hub_lot lot = {0};
    if (!body || !hub_member_int(call, body, "amount", 1, MAX_PRICE, &amount) ||
        !find_open_lot(player, &lot) || !is_fair_bid(call, &lot, amount))
        return;
    bool buys = lot.buy_now && amount >= lot.buy_now;
    if (buys) amount = lot.buy_now;
    int64_t due = amount - (lot.bidder == call->account ? lot.bid : 0);
    if (!hub_take(player, rules->coin, due)) return;

    const char *escrow = hub_holder(call->arena, "lot", lot.id);
    hub_book_taken(player, "bid", escrow, rules->coin, due);
    if (lot.bidder && lot.bidder != call->account)
        hub_send(&player->ledger, "outbid", escrow, lot.bidder, lot.coin, lot.bid,
                 PL_SAY(pl_online_words(call->arena, rules), ONLINE_TOLD_OUTBID,
                        {"what", hub_lot_text(call->arena, rules, &lot)},
                        {"money",
                         pl_parcel_words(call->arena, rules, (pl_parcel){rules->coin, lot.bid})}));
    lot.bid = amount;
    lot.bidder = call->account;
    lot.ends_at =
        PL_MAX(lot.ends_at, player->ledger.now + rules->market.closing_seconds * INT64_C(1000));
    DB_DO(call->db, "UPDATE lots SET bid = $2, bidder = $3, ends_at = $4 WHERE id = $1",
          DB_INT(lot.id), DB_INT(lot.bid), DB_INT(lot.bidder), DB_INT(lot.ends_at));
    DB_DO(call->db,
          "INSERT INTO bids VALUES ($1, $2, $3, $4) ON CONFLICT (game, account, lot)"
          " DO UPDATE SET amount = $4",
          DB_TEXT(call->game->id), DB_INT(call->account), DB_INT(lot.id), DB_INT(amount));
    if (buys) hub_sell_lot(&player->ledger, rules, &lot);
    reply_lot(call, &lot);
}

static void withdraw(hub_player *player) {
    hub_call *call = player->call;
    hub_lot lot = {0};
    if (!find_open_lot(player, &lot)) return;
    if (lot.seller != call->account) {
        hub_refuse(call, 403, "not-yours", "That is another player's lot.");
    } else if (lot.bidder) {
        hub_refuse(call, 409, "has-bid", "A lot with a bid cannot be withdrawn.");
    } else {
        hub_return_lot(&player->ledger, player->rules, &lot, "withdrawn");
        reply_lot(call, &lot);
    }
}

const hub_action hub_list_action = {list};
const hub_action hub_bid_action = {bid, .has_lot = true};
const hub_action hub_withdraw_action = {withdraw, .has_lot = true};
