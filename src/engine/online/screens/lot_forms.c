// The dialogs in which a player offers a lot or bids on one, and the requests that they make.
#include "engine/online/screens/screens.h"

#include <inttypes.h>
#include <math.h>

enum { MAX_PRICE = 1000000000, SALES_SHOWN = 5, MAX_DURATIONS = 8 };

static const char *const form_keys[] = {
    "online-offer",  "online-lot",     "online-quantity", "online-price",
    "online-amount", "online-buy-now", "online-duration", NULL};

// A view value cannot be empty, so this stands for a field that the player has emptied.
static const char emptied[] = "empty";

// -1 for what is no whole number of 0 or more.
static int64_t typed(const pl_view_state *view, const char *key, int64_t untouched) {
    const char *text = pl_view_get(view, key, NULL);
    int64_t number = untouched;
    return text && (!pl_parse_int(text, &number) || number < 0) ? -1 : number;
}

static void number_field(pl_ui *ui, const char *key, int phrase, double untouched, int64_t low,
                         int64_t high) {
    double value = pl_view_is(ui->view, key, emptied) ? NAN : untouched;
    pl_parse_number(pl_view_get(ui->view, key, ""), &value);
    PL_ADD(ui, PL_FIELD, key, .text = PL_SAY(ui->words, phrase), .mode = PL_FIELD_NUMBER,
           .value = value, .min = (double)low, .max = (double)high,
           .command = pl_format(ui->arena, "@online type %s", key));
}

static void history_view(pl_ui *ui, pl_online_client *client, const pl_good *good) {
    pl_arena *arena = ui->arena;
    const char *path = pl_format(arena, "auctions/prices?limit=%d&item=%s", SALES_SHOWN,
                                 pl_url_escape(arena, good->id));
    const pl_json *history = pl_online_doc(client, PL_DOC_PRICES, path, false);
    const pl_json *sales = pl_json_get(history, "sales");
    if (!pl_json_count(sales)) {
        pl_ui_label(ui, "small muted",
                    PL_SAY(ui->words, history ? ONLINE_PRICES_NONE : ONLINE_ASKING));
        return;
    }
    PL_BEGIN(ui, PL_GRID, "online-history", "small", .label = PL_SAY(ui->words, ONLINE_PRICES));
    pl_online_row(ui, true, NULL,
                  PL_NAMES(PL_SAY(ui->words, ONLINE_PRICES_WHEN),
                           PL_SAY(ui->words, ONLINE_OFFER_QUANTITY),
                           PL_SAY(ui->words, ONLINE_PRICES_EACH)));
    for (int i = 0; i < pl_json_count(sales); i++) {
        const pl_json *sale = pl_json_item(sales, i);
        int64_t quantity = PL_MAX(pl_int_in(sale, "quantity"), 1);
        pl_online_row(
            ui, false, NULL,
            PL_NAMES(pl_online_ago(ui, client, pl_json_get(sale, "at")),
                     pl_say_whole(ui->words, quantity),
                     pl_say_amount(ui->words, (double)pl_int_in(sale, "price") / (double)quantity,
                                   PL_ROUND_NEAREST)));
    }
    pl_ui_end(ui);
}

typedef struct {
    int good;
    int64_t quantity, price, buy_now;
    const char *durations[MAX_DURATIONS + 1];
    int duration, seconds;
    const char *fault;
} offer;

static void choose_duration(pl_words words, const pl_online_client *client, offer *terms) {
    const pl_market *market = &client->rules->market;
    const int usual[] = {market->shortest_seconds, 600, 3600, 8 * 3600, 86400, 3 * 86400,
                         market->longest_seconds};
    const char *chosen = pl_view_get(&client->session->view, "online-duration", NULL);
    int count = 0, last = 0;
    for (int i = 0; i < PL_COUNT(usual); i++) {
        if (usual[i] <= last || usual[i] > market->longest_seconds) continue;
        last = usual[i];
        terms->durations[count] = pl_say_duration(words, last);
        if (count == 0 || (chosen ? pl_text_is(chosen, terms->durations[count]) : last <= 86400)) {
            terms->duration = count;
            terms->seconds = last;
        }
        count++;
    }
}

static int64_t usual_price(const pl_good *good, int64_t quantity) {
    return (int64_t)PL_CLAMP((double)good->value * (double)quantity, 1.0, (double)MAX_PRICE);
}

// False if the dialog is not open.
static bool read_offer(pl_arena *arena, const pl_online_client *client, offer *terms) {
    const pl_view_state *view = &client->session->view;
    *terms = (offer){pl_view_get_int(view, "online-offer", -1), typed(view, "online-quantity", 1)};
    if (terms->good < 0 || terms->good >= client->rules->goods.count) return false;
    const pl_good *good = &client->rules->goods.items[terms->good];
    terms->price = typed(view, "online-price", usual_price(good, terms->quantity));
    terms->buy_now =
        pl_view_is(view, "online-buy-now", emptied) ? 0 : typed(view, "online-buy-now", 0);
    pl_words words = pl_words_of(client->session->game, arena);
    choose_duration(words, client, terms);
    int64_t held = pl_online_held(client, terms->good);
    if (terms->quantity < 1 || terms->quantity > held) {
        terms->fault = PL_SAY(words, ONLINE_OFFER_BAD_QUANTITY, {"n", .number = (double)held});
    } else if (terms->price < 1 || terms->price > MAX_PRICE) {
        terms->fault = PL_SAY(words, ONLINE_OFFER_BAD_PRICE, {"n", .number = MAX_PRICE});
    } else if (terms->buy_now && (terms->buy_now < terms->price || terms->buy_now > MAX_PRICE)) {
        terms->fault = PL_SAY(words, ONLINE_OFFER_BAD_BUY_NOW);
    }
    return true;
}

static void offer_view(pl_ui *ui, pl_online_client *client, const offer *terms) {
    const pl_good *good = &client->rules->goods.items[terms->good];
    PL_BEGIN(ui, PL_DIALOG, "online-offer", "online-dialog", .picture = good->picture,
             .text = PL_SAY(ui->words, ONLINE_OFFER_TITLE, {"name", good->name}),
             .command = "@online close");
    pl_ui_panel(ui, "online-form");
    number_field(ui, "online-quantity", ONLINE_OFFER_QUANTITY, 1, 1,
                 pl_online_held(client, terms->good));
    PL_ADD(ui, PL_FIELD, "online-duration", .text = PL_SAY(ui->words, ONLINE_OFFER_DURATION),
           .mode = PL_FIELD_CHOICE, .options = terms->durations,
           .value_text = terms->durations[terms->duration], .command = "@set online-duration");
    number_field(ui, "online-price", ONLINE_OFFER_PRICE, (double)usual_price(good, terms->quantity),
                 1, MAX_PRICE);
    number_field(ui, "online-buy-now", ONLINE_OFFER_BUY_NOW, NAN, 0, MAX_PRICE);
    pl_ui_end(ui);
    int64_t price = terms->fault ? 0 : terms->price;
    const char *proceeds =
        pl_online_coins(ui->arena, client, price - pl_house_fee(&client->rules->market, price));
    pl_ui_label(ui, terms->fault ? "small bad" : "small muted",
                terms->fault ? terms->fault
                             : PL_SAY(ui->words, ONLINE_OFFER_PROCEEDS, {"money", proceeds}));
    PL_ADD(ui, PL_BUTTON, "online-list", "primary", .text = PL_SAY(ui->words, ONLINE_OFFER_LIST),
           .disabled = terms->fault ? terms->fault : pl_online_busy(ui, client),
           .command = "@online list");
    history_view(ui, client, good);
    pl_ui_end(ui);
}

static void pay_button(pl_ui *ui, const pl_online_client *client, const pl_json *lot,
                       pl_widget button, int phrase, int64_t amount) {
    bool is_leading = pl_text_is(pl_text_in(lot, "bidder"), client->name);
    int64_t due = amount - (is_leading ? pl_int_in(lot, "bid") : 0);
    int64_t lacking = due - pl_online_held(client, client->rules->coin);
    button.disabled = pl_online_busy(ui, client);
    int64_t least = pl_int_in(lot, "leastBid");
    if (amount < least) {
        button.disabled = PL_SAY(ui->words, ONLINE_BID_LEAST, {"n", .number = (double)least});
    } else if (lacking > 0) {
        button.disabled = PL_SAY(ui->words, ONLINE_BID_LACKING,
                                 {"money", pl_online_coins(ui->arena, client, lacking)});
    }
    button.text = amount > 0 ? PL_SAY(ui->words, phrase,
                                      {"money", pl_online_coins(ui->arena, client, amount)})
                             : PL_SAY(ui->words, ONLINE_LOT_BID);
    button.command =
        pl_format(ui->arena, "@online bid %" PRId64 " %" PRId64, pl_int_in(lot, "id"), amount);
    pl_ui_add(ui, &button);
}

// The amount is the one shown when the dialog opened, so another's bid never raises it unseen.
static void bid_form(pl_ui *ui, pl_online_client *client, const pl_json *lot) {
    pl_arena *arena = ui->arena;
    int64_t least = pl_int_in(lot, "leastBid"), buy_now = pl_int_in(lot, "buyNow");
    if (!pl_view_get(ui->view, "online-amount", NULL))
        pl_view_set(ui->view, "online-amount", pl_format(arena, "%" PRId64, least));
    int64_t amount = typed(ui->view, "online-amount", least);
    bool has_bid = pl_int_in(lot, "bid") > 0;
    const char *top = pl_online_coins(arena, client, pl_int_in(lot, has_bid ? "bid" : "price"));
    PL_ADD(ui, PL_LABEL, "online-top-bid", .live = true,
           .text = PL_SAY(ui->words, has_bid ? ONLINE_BID_LEADER : ONLINE_BID_START,
                          {"name", pl_online_player(ui, lot, "bidder")}, {"money", top}));
    double left = PL_MAX(pl_online_seconds_until(client, pl_json_get(lot, "endsAt")), 0.0);
    const char *held = pl_online_coins(arena, client, pl_online_held(client, client->rules->coin));
    pl_ui_label(ui, "small muted",
                PL_SAY(ui->words, ONLINE_BID_FACTS, {"name", pl_online_player(ui, lot, "seller")},
                       {"time", pl_say_duration(ui->words, left)}, {"money", held}));
    number_field(ui, "online-amount", ONLINE_BID_AMOUNT, (double)least, least,
                 buy_now ? buy_now : MAX_PRICE);
    pl_ui_panel(ui, "row");
    pay_button(ui, client, lot,
               (pl_widget){.type = PL_BUTTON, .key = "online-bid", .style = "primary grow"},
               ONLINE_BID_BID, buy_now ? PL_MIN(amount, buy_now) : amount);
    if (buy_now) {
        pay_button(ui, client, lot,
                   (pl_widget){.type = PL_BUTTON, .key = "online-buy", .style = "grow"},
                   ONLINE_BID_BUY, buy_now);
    }
    pl_ui_end(ui);
}

static void bid_view(pl_ui *ui, pl_online_client *client, const char *id) {
    const pl_json *lot =
        pl_online_doc(client, PL_DOC_LOT,
                      pl_format(ui->arena, "auctions/%s", pl_url_escape(ui->arena, id)), false);
    int place = pl_good_named(client->rules, pl_text_in(lot, "item"));
    if (place < 0) return;
    const pl_good *good = &client->rules->goods.items[place];
    PL_BEGIN(ui, PL_DIALOG, "online-bidding", "online-dialog", .picture = good->picture,
             .text = pl_parcel_words(ui->arena, client->rules,
                                     (pl_parcel){place, pl_int_in(lot, "quantity")}),
             .command = "@online close");
    if (pl_text_is(pl_text_in(lot, "status"), "open"))
        bid_form(ui, client, lot);
    else
        pl_ui_label(ui, "warn", PL_SAY(ui->words, ONLINE_HUB_LOT_CLOSED));
    history_view(ui, client, good);
    pl_ui_end(ui);
}

void pl_lot_forms_view(pl_ui *ui, pl_online_client *client) {
    const char *lot = pl_view_get(ui->view, "online-lot", NULL);
    offer *terms = PL_NEW(ui->arena, offer, 1);
    if (read_offer(ui->arena, client, terms))
        offer_view(ui, client, terms);
    else if (lot)
        bid_view(ui, client, lot);
}

static void close_dialogs(pl_online_client *client) {
    for (const char *const *key = form_keys; *key; key++)
        pl_view_set(&client->session->view, *key, NULL);
    *client->docs[PL_DOC_LOT].loaded = 0;
}

static void listed(pl_online_client *client, const pl_json *lot) {
    (void)lot;
    close_dialogs(client);
    pl_view_set(&client->session->view, "online-market", "my-lots");
    pl_online_toast(client, "good", ONLINE_OFFER_LISTED);
}

// A purchase is told with the hub's news.
static void bid_taken(pl_online_client *client, const pl_json *lot) {
    close_dialogs(client);
    if (pl_text_is(pl_text_in(lot, "status"), "open"))
        pl_online_toast(client, "good", ONLINE_BID_TAKEN);
}

static void withdrawn(pl_online_client *client, const pl_json *lot) {
    (void)lot;
    pl_online_toast(client, "good", ONLINE_LOT_IS_BACK);
}

static void send_offer(pl_online_client *client) {
    offer terms;
    if (!read_offer(&client->scratch, client, &terms) || terms.fault) return;
    pl_writer body = {.buf = {.arena = &client->scratch}};
    pl_begin_object(&body, NULL);
    pl_write_text(&body, "item", client->rules->goods.items[terms.good].id);
    pl_write_int(&body, "quantity", terms.quantity);
    pl_write_int(&body, "price", terms.price);
    if (terms.buy_now) pl_write_int(&body, "buyNow", terms.buy_now);
    pl_write_int(&body, "seconds", terms.seconds);
    pl_end_object(&body);
    pl_online_send(client, (pl_online_request){"POST", "auctions", body.buf.data, listed});
}

bool pl_lot_forms_input(pl_online_client *client, const pl_command *command) {
    pl_arena *arena = &client->scratch;
    const char *verb = command->args[0];
    const char *word = pl_url_escape(arena, command->count > 1 ? command->args[1] : "");
    int64_t amount = 0;
    if (pl_text_is(verb, "close") || pl_text_is(verb, "offer") || pl_text_is(verb, "open")) {
        close_dialogs(client);
        pl_view_set(&client->session->view,
                    pl_text_is(verb, "open") ? "online-lot" : "online-offer", word);
    } else if (pl_text_is(verb, "type") && command->count == 3) {
        pl_view_set(&client->session->view, word, *command->args[2] ? command->args[2] : emptied);
    } else if (pl_text_is(verb, "list")) {
        send_offer(client);
    } else if (pl_text_is(verb, "withdraw")) {
        pl_online_send(client, (pl_online_request){"DELETE", pl_format(arena, "auctions/%s", word),
                                                   NULL, withdrawn});
    } else if (pl_text_is(verb, "bid") && command->count == 3 &&
               pl_parse_int(command->args[2], &amount)) {
        pl_online_send(client,
                       (pl_online_request){"POST", pl_format(arena, "auctions/%s/bids", word),
                                           pl_format(arena, "{\"amount\":%" PRId64 "}", amount),
                                           bid_taken});
    } else {
        return false;
    }
    return true;
}
