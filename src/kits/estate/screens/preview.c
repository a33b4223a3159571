// Before a purchase or a sale: what it costs, and what it changes.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/view.h"

#include <math.h>

typedef struct {
    const estate_page *page;
    const estate_order *order;
    const estate_holding *holding;
    estate_sketch before, after;
    int64_t price;
    const char *refusal;
    pl_buf commands;
} preview;

static void add_row(const estate_page *page, const char *picture, const char *name,
                    const char *value, const char *style) {
    PL_BEGIN(page->ui, PL_ROW);
    PL_ADD(page->ui, PL_LABEL, .picture = picture, .text = name);
    PL_ADD(page->ui, PL_LABEL, .style = style, .text = value);
    pl_ui_end(page->ui);
}

static void add_change(const estate_page *page, const char *picture, const char *name, double from,
                       double to) {
    if (round(from) == round(to)) return;
    add_row(page, picture, name,
            ESTATE_TEXT(page, "%s → %s", estate_number(page, from), estate_number(page, to)),
            estate_tone(to - from));
}

static void add_command(preview *p, estate_order order) {
    pl_buf_format(&p->commands, "%s\n", estate_order_line(p->page->state, &order, p->page->arena));
}

static void list_supplies(preview *p, const estate_quote *quote) {
    const estate_page *page = p->page;
    add_row(page, "builtin:hammer", "Builders",
            ESTATE_TEXT(page, "%s gold", estate_number(page, (double)quote->gold)), NULL);
    for (int i = 0; i < quote->materials.count; i++) {
        const pl_amount *material = &quote->materials.items[i];
        estate_order supply = estate_supply_order(page->state, p->order->building, material);
        const char *name =
            ESTATE_TEXT(page, "%s %s",
                        estate_number(page, (double)estate_units(p->holding->building, material)),
                        material->key.name);
        const char *source =
            supply.amount == 0
                ? "in stock"
                : ESTATE_TEXT(
                      page, "buy %s for %s gold", estate_number(page, (double)supply.amount),
                      estate_number(page, (double)estate_order_price(page->state, &supply)));
        add_row(page, page->content->materials.items[material->key.index].picture, name, source,
                NULL);
        if (supply.amount > 0) add_command(p, supply);
    }
    const char *time = quote->days ? estate_days(page, quote->days) : "ready at once";
    if (quote->days && quote->penalty && p->holding->places > 0)
        time = ESTATE_TEXT(page, "%s, at %s effectiveness", time,
                           estate_signed(page, -quote->penalty));
    add_row(page, "builtin:hourglass-not-done", "Works", time, NULL);
}

// Workers for what the purchase brings, so that it does not stand idle.
static void list_hires(preview *p, const estate_outlook *outlook) {
    const estate_page *page = p->page;
    const estate_building *building = p->holding->building;
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        bool is_new = p->order->kind == ESTATE_BUY
                          ? offer->prebuilt
                          : p->order->work.kind == ESTATE_OPENING && p->order->work.offer == i;
        if (!is_new || outlook->staff[i] == 0) continue;
        add_command(p, (estate_order){ESTATE_HIRE, p->order->building, i, outlook->staff[i]});
        add_row(page, "builtin:busts-in-silhouette",
                ESTATE_TEXT(page, "Hire %d for %s", outlook->staff[i], offer->name),
                ESTATE_TEXT(
                    page, "%s gold a day",
                    estate_number(page, outlook->staff[i] * (double)estate_wage(building, offer))),
                NULL);
    }
}

static void list_property(preview *p) {
    const estate_page *page = p->page;
    const estate_holding *bought = &p->after.holding;
    const estate_building *building = bought->building;
    const char *slots =
        estate_slots_text(page, (estate_slots){building->in_slots - bought->used.in,
                                               building->ex_slots - bought->used.ex});
    if (slots) add_row(page, "builtin:door", "Free slots", slots, NULL);
    double least = INFINITY;
    for (int i = 0; i < building->offers.count && bought->places == 0; i++) {
        estate_work opening = {ESTATE_OPENING, i};
        if (building->offers.items[i].role == ESTATE_SERVE &&
            !estate_work_obstacle(page->content, bought, opening, NULL))
            least = PL_MIN(least, (double)estate_price_with_supplies(page->state,
                                                                     p->order->building, opening));
    }
    if (least < INFINITY)
        add_row(page, "builtin:hammer", "A first business",
                ESTATE_TEXT(page, "from %s gold", estate_number(page, least)),
                least > (double)(page->state->gold - p->price) ? "bad" : NULL);
    add_row(page, "builtin:balance-scale", "It would sell for",
            ESTATE_TEXT(
                page, "%s gold",
                estate_number(page, (double)estate_share_of(bought->paid, page->settings->resale))),
            NULL);
}

// Gives the change in daily profit.
static double list_changes(preview *p) {
    const estate_page *page = p->page;
    const estate_state *state = page->state;
    const estate_holding *after = &p->after.holding;
    estate_order_kind kind = p->order->kind;
    estate_outlook from = {0};
    estate_outlook to = {0};
    if (kind != ESTATE_BUY)
        estate_look_ahead(state, &p->before.holding, ESTATE_OUTLOOK_DAYS, &from);
    if (kind != ESTATE_SELL) estate_look_ahead(state, after, ESTATE_OUTLOOK_DAYS, &to);
    if (kind == ESTATE_BUY || kind == ESTATE_BEGIN) list_hires(p, &to);
    add_change(page, "builtin:door", "Places to serve", p->before.holding.places, after->places);
    add_change(page, "builtin:bed", "Beds", p->before.holding.beds, after->beds);
    bool lives_here = p->order->building == state->home || kind == ESTATE_GO_HOME;
    double rest = kind == ESTATE_GO_HOME && state->home >= 0 ? state->holdings[state->home].rest
                                                             : p->before.holding.rest;
    if (after->beds > 0 || lives_here)
        add_change(page, "builtin:crescent-moon", "Rest each night, %", 100 * rest,
                   100 * after->rest);
    add_change(page, "builtin:bellhop-bell", "Clients a day", from.served, to.served);
    add_change(page, "builtin:ledger", "Expected profit a day", from.profit, to.profit);
    double coaching = lives_here ? estate_coaching_gain(state, after->rest) : 0;
    if (fabs(coaching) >= 0.5)
        add_row(page, "builtin:light-bulb", "From coaching your crews",
                ESTATE_TEXT(page, "%s gold a day", estate_signed(page, coaching)),
                estate_tone(coaching));
    return to.profit - from.profit + coaching;
}

static void show_payback(preview *p, double gain) {
    const estate_page *page = p->page;
    double days = ESTATE_OUTLOOK_DAYS;
    double advertised = estate_choose_adverts(page->state, &p->after.holding, ~(estate_set)0, days);
    if (p->order->kind != ESTATE_BUY)
        advertised -= estate_choose_adverts(page->state, &p->before.holding, ~(estate_set)0, days);
    pl_buf text = {.arena = page->arena};
    if (gain >= 0.5)
        pl_buf_format(&text, "It earns its price back in about %s. ",
                      estate_days(page, estate_gold(ceil((double)p->price / gain))));
    else if (p->order->kind == ESTATE_BUY)
        pl_buf_text(&text, "It earns nothing until a business in it has clients. ");
    else
        pl_buf_text(&text, "As things stand, it adds no profit. ");
    if (advertised > 1.3 * PL_MAX(gain, 1))
        pl_buf_format(&text, "With the right adverts it could add %s gold a day.",
                      estate_number(page, advertised));
    pl_ui_text(page->ui, "small verdict", "%s", pl_buf_string(&text));
}

static void try_it_out(preview *p) {
    const estate_page *page = p->page;
    const estate_order *order = p->order;
    estate_sketch_from(page->content, p->holding, &p->before);
    estate_sketch_from(page->content, p->holding, &p->after);
    p->refusal = estate_refusal(page->state, order, page->arena);
    p->price = estate_order_price(page->state, order);
    if (order->kind == ESTATE_BEGIN) {
        p->price = estate_price_with_supplies(page->state, order->building, order->work);
        p->refusal = estate_work_obstacle(page->content, p->holding, order->work, page->arena);
        if (!p->refusal) estate_sketch_work(page->content, &p->after, order->work);
        if (!p->refusal && p->price > 0 && p->price > page->state->gold)
            p->refusal = ESTATE_TEXT(page, "You need %s more gold.",
                                     estate_number(page, (double)(p->price - page->state->gold)));
    } else if (!p->refusal && (order->kind == ESTATE_DEMOLISH || order->kind == ESTATE_CANCEL)) {
        if (order->work.kind == ESTATE_EXPANSION)
            p->after.branches[order->work.offer].capacity--;
        else
            estate_tear_down(&p->after.holding, order->work);
        estate_refresh(page->content, &p->after.holding);
    }
}

void estate_show_preview(const estate_page *page, const estate_order *order) {
    static const char *const verbs[] = {
        [ESTATE_BUY] = "Buy",           [ESTATE_SELL] = "Sell",
        [ESTATE_BEGIN] = "Build",       [ESTATE_CANCEL] = "Stop work on",
        [ESTATE_DEMOLISH] = "Demolish", [ESTATE_GO_HOME] = "Move into"};
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[order->building];
    if (!verbs[order->kind] || (!holding->owned && order->kind != ESTATE_BUY)) return;
    preview *p = PL_NEW(page->arena, preview, 1);
    *p = (preview){page, order, holding, .commands = {.arena = page->arena}};
    try_it_out(p);
    bool builds = order->kind == ESTATE_BEGIN;
    estate_quote quote = {holding->building->name, holding->building->picture,
                          holding->building->desc};
    if (builds || order->kind == ESTATE_CANCEL || order->kind == ESTATE_DEMOLISH)
        quote = estate_quote_for(page->content, holding->building, order->work);
    const char *verb =
        builds && order->work.kind == ESTATE_EXPANSION ? "Expand" : verbs[order->kind];
    PL_BEGIN(ui, PL_DIALOG, .key = "preview", .style = "preview", .picture = quote.picture,
             .text = ESTATE_TEXT(page, "%s %s", verb, quote.name), .command = "@read none");
    if (!pl_text_empty(quote.desc)) pl_ui_text(ui, "small muted", "%s", quote.desc);
    if (builds) estate_show_plan(page, holding, &order->work);
    PL_BEGIN(ui, PL_GRID, .style = "sums");
    if (builds) list_supplies(p, &quote);
    if (order->kind == ESTATE_BUY) list_property(p);
    add_command(p, *order);
    double gain = list_changes(p);
    add_change(page, "builtin:coin", "Your gold", (double)page->state->gold,
               (double)(page->state->gold - p->price));
    pl_ui_end(ui);
    if (builds || order->kind == ESTATE_BUY) show_payback(p, gain);
    if (p->refusal) pl_ui_text(ui, "bad", "%s", p->refusal);
    const char *action =
        p->price == 0 ? "Confirm"
        : p->price < 0
            ? ESTATE_TEXT(page, "Take %s gold", estate_number(page, (double)-p->price))
            : ESTATE_TEXT(page, "%s for %s gold", verb, estate_number(page, (double)p->price));
    PL_ADD(ui, PL_BUTTON, .key = "confirm", .style = "primary", .text = action,
           .command = pl_buf_string(&p->commands), .disabled = p->refusal);
    pl_ui_end(ui);
}
