// The auction house's lists: browsing, what the player could sell, and their own lots and bids.
#include "engine/online/screens/screens.h"

#include "engine/words/phrases.h"

#include <inttypes.h>

enum { LOTS_ON_A_PAGE = 12 };

static const char *standing(pl_ui *ui, const pl_online_client *client, const pl_json *lot,
                            const char **style) {
    const char *status = pl_text_in(lot, "status"), *bidder = pl_text_in(lot, "bidder");
    bool is_leading = pl_text_is(bidder, client->name), has_bid = pl_int_in(lot, "myBid") > 0;
    *style = is_leading ? "good" : has_bid ? "bad" : "muted";
    if (pl_text_is(status, "sold"))
        return is_leading ? PL_SAY(ui->words, ONLINE_LOT_WON)
                          : PL_SAY(ui->words, ONLINE_LOT_SOLD,
                                   {"name", pl_online_player(ui, lot, "bidder")});
    if (pl_text_is(status, "unsold")) return PL_SAY(ui->words, ONLINE_LOT_UNSOLD);
    if (pl_text_is(status, "withdrawn")) return PL_SAY(ui->words, ONLINE_LOT_WITHDRAWN);
    if (!pl_text_is(status, "open")) return PL_SAY(ui->words, ONLINE_LOT_OFF);
    double left = pl_online_seconds_until(client, pl_json_get(lot, "endsAt"));
    const char *time =
        left > 1 ? PL_SAY(ui->words, ONLINE_LOT_LEFT, {"time", pl_say_duration(ui->words, left)})
                 : PL_SAY(ui->words, ONLINE_LOT_ENDING);
    if (is_leading) return PL_SAY(ui->words, ONLINE_LOT_LEADING, {"left", time});
    return has_bid ? PL_SAY(ui->words, ONLINE_LOT_OUTBID, {"left", time}) : time;
}

static void lot_button(pl_ui *ui, const pl_online_client *client, const pl_json *lot,
                       const char *what) {
    int64_t id = pl_int_in(lot, "id");
    if (!pl_text_is(pl_text_in(lot, "status"), "open")) return;
    if (!pl_text_is(pl_text_in(lot, "seller"), client->name)) {
        const char *text = pl_int_in(lot, "buyNow") ? PL_SAY(ui->words, ONLINE_LOT_BID_OR_BUY)
                                                    : PL_SAY(ui->words, ONLINE_LOT_BID);
        PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-open-%" PRId64, id), .text = text,
               .label = PL_SAY(ui->words, ONLINE_LOT_BUTTON, {"action", text}, {"what", what}),
               .command = pl_format(ui->arena, "@online open %" PRId64, id));
        return;
    }
    PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-withdraw-%" PRId64, id),
           .text = PL_SAY(ui->words, ONLINE_LOT_WITHDRAW),
           .label = PL_SAY(ui->words, ONLINE_LOT_WITHDRAW_WHAT, {"what", what}),
           .disabled = pl_int_in(lot, "bid") ? PL_SAY(ui->words, ONLINE_HUB_HAS_BID)
                                             : pl_online_busy(ui, client),
           .command = pl_format(ui->arena, "@online withdraw %" PRId64, id));
}

static void lot_card(pl_ui *ui, const pl_online_client *client, const pl_json *lot) {
    pl_arena *arena = ui->arena;
    int good = pl_good_named(client->rules, pl_text_in(lot, "item"));
    if (good < 0) return;
    const char *seller = pl_online_player(ui, lot, "seller"), *style = NULL;
    const char *what =
        pl_parcel_words(arena, client->rules, (pl_parcel){good, pl_int_in(lot, "quantity")});
    bool is_open = pl_text_is(pl_text_in(lot, "status"), "open");
    int64_t bid = pl_int_in(lot, "bid"), buy_now = pl_int_in(lot, "buyNow");
    PL_BEGIN(ui, PL_PANEL, pl_format(arena, "online-lot-%" PRId64, pl_int_in(lot, "id")),
             is_open ? "card online-lot" : "card online-lot online-closed");
    PL_ADD(ui, PL_LABEL, .style = "online-what", .text = what,
           .picture = client->rules->goods.items[good].picture,
           .detail = pl_text_is(seller, client->name)
                         ? PL_SAY(ui->words, ONLINE_LOT_OWN)
                         : PL_SAY(ui->words, ONLINE_LOT_FROM, {"name", seller}));
    const char *note =
        bid ? PL_SAY(ui->words, ONLINE_LOT_TOP_BID) : PL_SAY(ui->words, ONLINE_LOT_NO_BIDS);
    if (buy_now) note = PL_SAY(ui->words, ONLINE_LOT_BUY_NOW, {"n", .number = (double)buy_now});
    PL_ADD(ui, PL_LABEL, .style = "online-price", .detail = is_open ? note : NULL,
           .text = pl_online_coins(arena, client, bid ? bid : pl_int_in(lot, "price")));
    const char *text = standing(ui, client, lot, &style);
    pl_ui_label(ui, pl_format(arena, "small %s", style), text);
    lot_button(ui, client, lot, what);
    pl_ui_end(ui);
}

static void lots_view(pl_ui *ui, pl_online_client *client, pl_doc_kind kind, const char *query,
                      int if_empty) {
    const char *path = pl_format(ui->arena, "auctions?limit=%d&page=%d&%s", LOTS_ON_A_PAGE,
                                 pl_online_page_number(ui), query);
    const pl_json *list = pl_online_doc(client, kind, path, true);
    const pl_json *lots = pl_json_get(list, "lots");
    if (!pl_json_count(lots)) pl_online_empty(ui, list, if_empty);
    PL_BEGIN(ui, PL_PANEL, "online-lots", "cards", "--column:19rem");
    for (int i = 0; i < pl_json_count(lots); i++) lot_card(ui, client, pl_json_item(lots, i));
    pl_ui_end(ui);
    pl_online_pager(ui, list, pl_json_count(lots), LOTS_ON_A_PAGE);
}

// The choices of kind. `*type` becomes the id of the chosen one.
static const char *const *type_names(const pl_ui *ui, const pl_online_rules *rules,
                                     const char *chosen, const char **type) {
    const char **names = PL_NEW(ui->arena, const char *, rules->goods.count + 2);
    int count = 0;
    names[count++] = PL_SAY(ui->words, ONLINE_ALL_KINDS);
    for (int i = 0; i < rules->goods.count; i++) {
        const pl_good *good = &rules->goods.items[i];
        const char *name = good->type_name ? good->type_name : good->type;
        if (!good->tradable || pl_text_empty(name) || pl_text_index(names, name) >= 0) continue;
        names[count++] = name;
        if (pl_text_is(name, chosen)) *type = good->type;
    }
    return names;
}

static void browse_view(pl_ui *ui, pl_online_client *client) {
    const char *search = pl_view_get(ui->view, "online-search", "");
    const char *chosen = pl_view_get(ui->view, "online-type", ""), *type = "";
    const char *const *names = type_names(ui, client->rules, chosen, &type);
    PL_BEGIN(ui, PL_PANEL, "online-filters", "online-filters");
    PL_ADD(ui, PL_FIELD, "online-search", .text = PL_SAY(ui->words, ONLINE_SEARCH),
           .value_text = search, .command = "@set page-online\n@set online-search");
    PL_ADD(ui, PL_FIELD, "online-type", .text = PL_SAY(ui->words, ONLINE_KIND),
           .mode = PL_FIELD_CHOICE, .value_text = *type ? chosen : names[0], .options = names,
           .command = "@set page-online\n@set online-type");
    pl_ui_end(ui);
    lots_view(ui, client, PL_DOC_LOTS,
              pl_format(ui->arena, "search=%s&type=%s", pl_url_escape(ui->arena, search),
                        pl_url_escape(ui->arena, type)),
              *search || *type ? ONLINE_NO_MATCH : ONLINE_NO_LOTS);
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
               .detail = PL_SAY(ui->words, PL_SAY_OWNED, {"n", .number = (double)held}),
               .command = pl_format(ui->arena, "@online offer %d", i));
    }
    pl_ui_end(ui);
    if (!list->first)
        pl_ui_label(ui, "card muted online-empty", PL_SAY(ui->words, ONLINE_NOTHING_TO_SELL));
}

static void terms_view(pl_ui *ui, const pl_online_rules *rules) {
    PL_BEGIN(ui, PL_PANEL, "online-terms", "card online-terms",
             .text = PL_SAY(ui->words, ONLINE_RULES), .level = 3);
    pl_ui_label(ui, "small muted",
                PL_SAY(ui->words, ONLINE_RULES_FEE,
                       {"share", pl_say_percent(ui->words, rules->market.fee)}));
    if (rules->market.closing_seconds)
        pl_ui_label(ui, "small muted", PL_SAY(ui->words, ONLINE_RULES_CLOSING));
    for (int i = 0; i < rules->specials.count; i++)
        PL_ADD(ui, PL_LABEL, .style = "online-special",
               .picture =
                   rules->specials.items[i].picture ? rules->specials.items[i].picture : "emoji:🎁",
               .text = rules->specials.items[i].name, .detail = rules->specials.items[i].help);
    pl_ui_end(ui);
}

void pl_lots_view(pl_ui *ui, pl_online_client *client) {
    static const pl_online_tab tabs[] = {{"browse", ONLINE_BROWSE},
                                         {"sell", ONLINE_SELL},
                                         {"my-lots", ONLINE_MY_LOTS},
                                         {"my-bids", ONLINE_MY_BIDS},
                                         {0}};
    const char *tab = pl_online_tabs(ui, "online-market", ONLINE_AUCTION_HOUSE, tabs);
    if (pl_text_is(tab, "sell"))
        sell_view(ui, client);
    else if (pl_text_is(tab, "my-lots"))
        lots_view(ui, client, PL_DOC_MY_LOTS, "mine=lots", ONLINE_NO_OWN_LOTS);
    else if (pl_text_is(tab, "my-bids"))
        lots_view(ui, client, PL_DOC_MY_BIDS, "mine=bids", ONLINE_NO_OWN_BIDS);
    else
        browse_view(ui, client);
    terms_view(ui, client->rules);
}
