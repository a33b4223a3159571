// The auction house's lists: browsing, what the player could sell, and their own lots and bids.
#include "engine/online/client.h"
#include "engine/words.h"

#include <inttypes.h>

enum { LOTS_ON_A_PAGE = 12 };
static const char all_types[] = "All kinds";

static const char *standing(pl_ui *ui, const pl_online_client *client, const pl_json *lot,
                            const char **style) {
    const char *status = pl_text_in(lot, "status"), *bidder = pl_text_in(lot, "bidder");
    bool is_leading = pl_text_is(bidder, client->name), has_bid = pl_int_in(lot, "myBid") > 0;
    *style = is_leading ? "good" : has_bid ? "bad" : "muted";
    if (pl_text_is(status, "sold"))
        return is_leading ? "You won it" : pl_format(ui->arena, "Sold to %s", bidder);
    if (pl_text_is(status, "unsold")) return "Ended without a bid";
    if (pl_text_is(status, "withdrawn")) return "Withdrawn";
    if (!pl_text_is(status, "open")) return "Called off";
    double left = pl_online_seconds_until(client, pl_json_get(lot, "endsAt"));
    const char *time =
        left > 1 ? pl_format(ui->arena, "%s left", pl_words_duration(ui->arena, left)) : "Ending";
    if (is_leading) return pl_format(ui->arena, "You lead · %s", time);
    return has_bid ? pl_format(ui->arena, "Outbid · %s", time) : time;
}

static void lot_button(pl_ui *ui, const pl_online_client *client, const pl_json *lot,
                       const char *what) {
    int64_t id = pl_int_in(lot, "id");
    if (!pl_text_is(pl_text_in(lot, "status"), "open")) return;
    if (!pl_text_is(pl_text_in(lot, "seller"), client->name)) {
        const char *text = pl_int_in(lot, "buyNow") ? "Bid or buy" : "Bid";
        PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-open-%" PRId64, id), .text = text,
               .label = pl_format(ui->arena, "%s: %s", text, what),
               .command = pl_format(ui->arena, "@online open %" PRId64, id));
        return;
    }
    PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-withdraw-%" PRId64, id), .text = "Withdraw",
           .label = pl_format(ui->arena, "Withdraw %s", what),
           .disabled = pl_int_in(lot, "bid") ? "A lot with a bid cannot be withdrawn."
                                             : pl_online_busy(client),
           .command = pl_format(ui->arena, "@online withdraw %" PRId64, id));
}

static void lot_card(pl_ui *ui, const pl_online_client *client, const pl_json *lot) {
    pl_arena *arena = ui->arena;
    int good = pl_good_named(client->rules, pl_text_in(lot, "item"));
    if (good < 0) return;
    const char *seller = pl_text_in(lot, "seller"), *style = NULL;
    const char *what =
        pl_parcel_words(arena, client->rules, (pl_parcel){good, pl_int_in(lot, "quantity")});
    bool is_open = pl_text_is(pl_text_in(lot, "status"), "open");
    int64_t bid = pl_int_in(lot, "bid"), buy_now = pl_int_in(lot, "buyNow");
    PL_BEGIN(ui, PL_PANEL, pl_format(arena, "online-lot-%" PRId64, pl_int_in(lot, "id")),
             is_open ? "card online-lot" : "card online-lot online-closed");
    PL_ADD(ui, PL_LABEL, .style = "online-what", .text = what,
           .picture = client->rules->goods.items[good].picture,
           .detail =
               pl_text_is(seller, client->name) ? "Your lot" : pl_format(arena, "From %s", seller));
    const char *note = bid ? "Top bid" : "No bids yet";
    if (buy_now) note = pl_format(arena, "Buy now: %s", pl_words_whole(arena, buy_now));
    PL_ADD(ui, PL_LABEL, .style = "online-price", .detail = is_open ? note : NULL,
           .text = pl_online_coins(arena, client, bid ? bid : pl_int_in(lot, "price")));
    const char *text = standing(ui, client, lot, &style);
    pl_ui_text(ui, pl_format(arena, "small %s", style), "%s", text);
    lot_button(ui, client, lot, what);
    pl_ui_end(ui);
}

static void lots_view(pl_ui *ui, pl_online_client *client, pl_doc_kind kind, const char *query,
                      const char *if_empty) {
    const char *path = pl_format(ui->arena, "auctions?limit=%d&page=%d&%s", LOTS_ON_A_PAGE,
                                 pl_view_get_int(ui->view, "online-page", 1), query);
    const pl_json *list = pl_online_doc(client, kind, path, true);
    const pl_json *lots = pl_json_get(list, "lots");
    if (!pl_json_count(lots)) pl_online_empty(ui, list, if_empty);
    PL_BEGIN(ui, PL_PANEL, "online-lots", "cards", "--column:19rem");
    for (int i = 0; i < pl_json_count(lots); i++) lot_card(ui, client, pl_json_item(lots, i));
    pl_ui_end(ui);
    pl_online_pager(ui, list);
}

static const char *const *tradable_types(pl_arena *arena, const pl_online_rules *rules) {
    const char **types = PL_NEW(arena, const char *, rules->goods.count + 2);
    int count = 0;
    types[count++] = all_types;
    for (int i = 0; i < rules->goods.count; i++) {
        const pl_good *good = &rules->goods.items[i];
        if (good->tradable && !pl_text_empty(good->type) && pl_text_index(types, good->type) < 0)
            types[count++] = good->type;
    }
    return types;
}

static void browse_view(pl_ui *ui, pl_online_client *client) {
    const char *search = pl_view_get(ui->view, "online-search", "");
    const char *type = pl_view_get(ui->view, "online-type", all_types);
    PL_BEGIN(ui, PL_PANEL, "online-filters", "online-filters");
    PL_ADD(ui, PL_FIELD, "online-search", .text = "Search", .value_text = search,
           .command = "@set online-page\n@set online-search");
    PL_ADD(ui, PL_FIELD, "online-type", .text = "Kind", .mode = PL_FIELD_CHOICE, .value_text = type,
           .options = tradable_types(ui->arena, client->rules),
           .command = "@set online-page\n@set online-type");
    pl_ui_end(ui);
    if (pl_text_is(type, all_types)) type = "";
    lots_view(ui, client, PL_DOC_LOTS,
              pl_format(ui->arena, "search=%s&type=%s", pl_url_escape(ui->arena, search),
                        pl_url_escape(ui->arena, type)),
              *search || *type ? "No lot fits that search."
                               : "Nothing is for sale just now. Be the first to sell something.");
}

static void sell_view(pl_ui *ui, pl_online_client *client) {
    const pl_online_rules *rules = client->rules;
    pl_widget *list = PL_BEGIN(ui, PL_PANEL, "online-goods", "cards", "--column:10rem");
    for (int i = 0; i < rules->goods.count; i++) {
        const pl_good *good = &rules->goods.items[i];
        int64_t held = good->tradable ? pl_online_held(client, i) : 0;
        if (held <= 0) continue;
        PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-offer-%s", good->id), "online-good",
               .text = good->name, .picture = good->picture,
               .detail = pl_format(ui->arena, "You have %s", pl_words_whole(ui->arena, held)),
               .command = pl_format(ui->arena, "@online offer %d", i));
    }
    pl_ui_end(ui);
    if (!list->first)
        pl_ui_text(ui, "card muted online-empty", "You have nothing that can be traded yet.");
}

static void terms_view(pl_ui *ui, const pl_online_rules *rules) {
    PL_BEGIN(ui, PL_PANEL, "online-terms", "card online-terms", .text = "House rules", .level = 3);
    pl_ui_text(ui, "small muted",
               "The house keeps %s of each sale. It holds your bid, and gives it back if you are "
               "outbid.%s",
               pl_words_percent(ui->arena, rules->market.fee),
               rules->market.closing_seconds ? " A late bid keeps the lot open a little longer."
                                             : "");
    for (int i = 0; i < rules->specials.count; i++)
        PL_ADD(ui, PL_LABEL, .style = "online-special", .picture = "emoji:🎁",
               .text = rules->specials.items[i].name, .detail = rules->specials.items[i].help);
    pl_ui_end(ui);
}

void pl_auctions_view(pl_ui *ui, pl_online_client *client) {
    const char *tab = pl_online_tabs(
        ui, "online-market", "Auction house",
        PL_NAMES("browse", "Browse", "sell", "Sell", "my-lots", "My lots", "my-bids", "My bids"));
    if (pl_text_is(tab, "sell"))
        sell_view(ui, client);
    else if (pl_text_is(tab, "my-lots"))
        lots_view(ui, client, PL_DOC_MY_LOTS, "mine=lots", "You have not offered anything yet.");
    else if (pl_text_is(tab, "my-bids"))
        lots_view(ui, client, PL_DOC_MY_BIDS, "mine=bids", "You have not bid on anything yet.");
    else
        browse_view(ui, client);
    terms_view(ui, client->rules);
}
