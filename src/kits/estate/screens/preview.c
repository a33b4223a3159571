// Before a purchase or a sale: what it costs, and what it changes.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/parts.h"

#include <math.h>

typedef struct {
    const estate_screen *s;
    const estate_order *order;
    const estate_holding *holding;
    estate_sketch before, after;
    int64_t price;
    int hires_later; // workers that the forecast counts on, and that the purchase does not hire
    const char *refusal;
    pl_buf commands;
} preview;

static void add_row(const estate_screen *s, const char *picture, const char *name,
                    const char *value, const char *style) {
    PL_BEGIN(s->ui, PL_ROW);
    PL_ADD(s->ui, PL_LABEL, .picture = picture, .text = name);
    PL_ADD(s->ui, PL_LABEL, .style = style, .text = value);
    pl_ui_end(s->ui);
}

static void add_change(const estate_screen *s, const char *picture, const char *name, double from,
                       double to) {
    if (round(from) == round(to)) return;
    add_row(s, picture, name,
            PL_SAY(s->words, SAY_PREVIEW_CHANGE, {"from", estate_number(s->words, from)},
                   {"to", estate_number(s->words, to)}),
            estate_tone(to - from));
}

static void add_command(preview *p, estate_order order) {
    pl_buf_format(&p->commands, "%s\n", estate_order_line(p->s->state, &order, p->s->arena));
}

static void list_supplies(preview *p, const estate_quote *quote) {
    const estate_screen *s = p->s;
    add_row(s, s->icons[ESTATE_ICON_WORKS], PL_SAY(s->words, SAY_PREVIEW_BUILDERS),
            estate_money(s->words, (double)quote->gold), NULL);
    for (int i = 0; i < quote->materials.count; i++) {
        const pl_amount *material = &quote->materials.items[i];
        estate_order supply = estate_supply_order(s->state, p->order->building, material);
        const estate_material *goods = &s->content->materials.items[material->key.index];
        const char *name =
            PL_SAY(s->words, SAY_AMOUNT_NAMED,
                   estate_count(s->words, (double)estate_units(p->holding->building, material)),
                   {"name", goods->name});
        const char *source = PL_SAY(
            s->words, supply.amount ? SAY_PREVIEW_SUPPLY : SAY_PREVIEW_IN_STOCK,
            estate_count(s->words, (double)supply.amount),
            {"price", estate_money(s->words, (double)estate_order_price(s->state, &supply))});
        add_row(s, goods->picture, name, source, NULL);
        if (supply.amount > 0) add_command(p, supply);
    }
    const char *time =
        quote->days ? estate_days(s, quote->days) : PL_SAY(s->words, SAY_PREVIEW_AT_ONCE);
    if (quote->days && quote->penalty && p->holding->places > 0)
        time = PL_SAY(s->words, SAY_PREVIEW_PENALTY, {"time", time},
                      {"n", estate_signed(s->words, -quote->penalty)});
    add_row(s, "builtin:hourglass-not-done", PL_SAY(s->words, SAY_BADGE_WORKS), time, NULL);
}

// Workers for what the purchase brings, so that it does not stand idle.
static void list_hires(preview *p, const estate_outlook *before, const estate_outlook *outlook) {
    const estate_screen *s = p->s;
    const estate_building *building = p->holding->building;
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        bool is_new = p->order->kind == ESTATE_BUY
                          ? offer->prebuilt
                          : p->order->work.kind == ESTATE_OPENING && p->order->work.offer == i;
        if (!is_new && !p->holding->steward)
            p->hires_later += PL_MAX(0, outlook->staff[i] - before->staff[i]);
        if (!is_new || outlook->staff[i] == 0) continue;
        add_command(p, (estate_order){ESTATE_HIRE, p->order->building, i, outlook->staff[i]});
        add_row(
            s, s->icons[ESTATE_ICON_WORKER],
            PL_SAY(s->words, SAY_PREVIEW_HIRE, {"n", .number = outlook->staff[i]},
                   {"name", offer->name}),
            PL_SAY(s->words, SAY_AMOUNT_DAILY,
                   {"amount", estate_money(s->words, outlook->staff[i] *
                                                         (double)estate_wage(building, offer))}),
            NULL);
    }
}

static void list_property(preview *p) {
    const estate_screen *s = p->s;
    const estate_holding *bought = &p->after.holding;
    const estate_building *building = bought->building;
    const char *slots = estate_slots_text(s, (estate_slots){building->in_slots - bought->used.in,
                                                            building->ex_slots - bought->used.ex});
    if (slots)
        add_row(s, s->icons[ESTATE_ICON_SLOT], PL_SAY(s->words, SAY_PREVIEW_FREE_SLOTS), slots,
                NULL);
    double least = INFINITY;
    for (int i = 0; i < building->offers.count && bought->places == 0; i++) {
        estate_work opening = {ESTATE_OPENING, i};
        if (building->offers.items[i].role == ESTATE_SERVE &&
            !estate_work_obstacle(s->content, bought, opening, NULL))
            least = PL_MIN(
                least, (double)estate_price_with_supplies(s->state, p->order->building, opening));
    }
    if (least < INFINITY)
        add_row(s, s->icons[ESTATE_ICON_WORKS], PL_SAY(s->words, SAY_PREVIEW_FIRST_BUSINESS),
                PL_SAY(s->words, SAY_PREVIEW_FROM, {"price", estate_money(s->words, least)}),
                least > (double)(s->state->gold - p->price) ? "bad" : NULL);
    add_row(s, s->icons[ESTATE_ICON_MARKET], PL_SAY(s->words, SAY_PREVIEW_RESALE),
            estate_money(s->words, (double)estate_share_of(bought->paid, s->settings->resale)),
            NULL);
}

// Gives the change in daily profit.
static double list_changes(preview *p) {
    const estate_screen *s = p->s;
    const estate_state *state = s->state;
    const estate_holding *after = &p->after.holding;
    estate_order_kind kind = p->order->kind;
    estate_outlook from = {0};
    estate_outlook to = {0};
    if (kind != ESTATE_BUY)
        estate_look_ahead(state, &p->before.holding, ESTATE_OUTLOOK_DAYS, &from);
    if (kind != ESTATE_SELL) estate_look_ahead(state, after, ESTATE_OUTLOOK_DAYS, &to);
    if (kind == ESTATE_BUY || kind == ESTATE_BEGIN) list_hires(p, &from, &to);
    add_change(s, s->icons[ESTATE_ICON_SLOT], PL_SAY(s->words, SAY_PREVIEW_PLACES),
               p->before.holding.places, after->places);
    add_change(s, s->icons[ESTATE_ICON_BED], PL_SAY(s->words, SAY_PREVIEW_BEDS),
               p->before.holding.beds, after->beds);
    bool lives_here = p->order->building == state->home || kind == ESTATE_GO_HOME;
    double rest = kind == ESTATE_GO_HOME && state->home >= 0 ? state->holdings[state->home].rest
                                                             : p->before.holding.rest;
    if (after->beds > 0 || lives_here)
        add_change(s, s->icons[ESTATE_ICON_NIGHT], PL_SAY(s->words, SAY_PREVIEW_REST), 100 * rest,
                   100 * after->rest);
    add_change(s, s->icons[ESTATE_ICON_CLIENT], PL_SAY(s->words, SAY_PREVIEW_CLIENTS), from.served,
               to.served);
    add_change(s, s->icons[ESTATE_ICON_REPORT], PL_SAY(s->words, SAY_PREVIEW_PROFIT), from.profit,
               to.profit);
    double coaching = lives_here ? estate_coaching_gain(state, after->rest) : 0;
    if (fabs(coaching) >= 0.5)
        add_row(
            s, "builtin:light-bulb", PL_SAY(s->words, SAY_PREVIEW_COACHING),
            PL_SAY(s->words, SAY_AMOUNT_DAILY, {"amount", estate_signed_money(s->words, coaching)}),
            estate_tone(coaching));
    return to.profit - from.profit + coaching;
}

static void show_payback(preview *p, double gain) {
    const estate_screen *s = p->s;
    double days = ESTATE_OUTLOOK_DAYS;
    double advertised = estate_choose_adverts(s->state, &p->after.holding, ~(estate_set)0, days);
    if (p->order->kind != ESTATE_BUY)
        advertised -= estate_choose_adverts(s->state, &p->before.holding, ~(estate_set)0, days);
    pl_ui_panel(s->ui, "small verdict");
    if (gain >= 0.5) {
        PL_UI_SAY(s->ui, NULL, SAY_PREVIEW_PAYBACK,
                  estate_count(s->words, ceil((double)p->price / gain)));
        if (p->hires_later > 0)
            PL_UI_SAY(s->ui, NULL, SAY_PREVIEW_HIRE_LATER, {"n", .number = p->hires_later});
    } else {
        PL_UI_SAY(s->ui, NULL,
                  p->order->kind == ESTATE_BUY ? SAY_PREVIEW_NO_TRADE : SAY_PREVIEW_NO_GAIN);
    }
    if (advertised > 1.3 * PL_MAX(gain, 1))
        PL_UI_SAY(s->ui, NULL, SAY_PREVIEW_WITH_ADVERTS,
                  {"amount", estate_money(s->words, advertised)});
    pl_ui_end(s->ui);
}

// The businesses, upgrades and workers that go with a building, or with one business in it.
static pl_texts also_lost(const preview *p) {
    const estate_screen *s = p->s;
    const estate_holding *holding = &p->before.holding;
    const estate_building *building = holding->building;
    bool sells = p->order->kind == ESTATE_SELL;
    pl_texts names = {0};
    int workers = 0;
    for (int offer = -1; offer < building->offers.count; offer++) {
        if (!sells && (p->order->work.kind != ESTATE_OPENING || offer != p->order->work.offer))
            continue;
        if (offer >= 0) workers += holding->branches[offer].staff;
        if (offer >= 0 && sells && holding->branches[offer].open)
            *PL_PUSH(s->arena, names) = building->offers.items[offer].name;
        pl_ints upgrades = estate_upgrades_of(building, offer);
        for (int i = 0; i < upgrades.count; i++)
            if (estate_is_built(holding, (estate_work){ESTATE_UPGRADE, offer, i}))
                *PL_PUSH(s->arena, names) = s->content->upgrades.items[upgrades.items[i]].name;
    }
    if (workers > 0)
        *PL_PUSH(s->arena, names) = PL_SAY(s->words, SAY_AMOUNT_WORKERS, {"n", .number = workers});
    return names;
}

static void show_loss(const preview *p) {
    const estate_screen *s = p->s;
    const estate_building *building = p->holding->building;
    bool sells = p->order->kind == ESTATE_SELL;
    pl_texts names = also_lost(p);
    if (!sells && p->price < 0 && names.count == 0) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = "loss", .style = "small verdict");
    if (p->price == 0) PL_UI_SAY(s->ui, "bad", SAY_PREVIEW_NO_REFUND);
    if (sells && p->holding->gift)
        PL_UI_SAY(s->ui, NULL, SAY_PREVIEW_GIFT, {"name", building->name});
    if (names.count > 0)
        PL_UI_SAY(s->ui, NULL, SAY_PREVIEW_ALSO_LOST,
                  {"list", pl_say_list(s->words, names.items, names.count)});
    if (sells)
        PL_UI_SAY(s->ui, NULL, SAY_PREVIEW_BUY_BACK,
                  {"price", estate_money(s->words, building->price)});
    pl_ui_end(s->ui);
}

static bool discards(const estate_order *order) {
    return order->kind == ESTATE_SELL || order->kind == ESTATE_CANCEL ||
           order->kind == ESTATE_DEMOLISH;
}

static const char *action_of(const preview *p) {
    const estate_screen *s = p->s;
    if (discards(p->order))
        return PL_SAY(s->words, p->price < 0 ? SAY_DO_TAKE : SAY_DO_GIVE_UP,
                      {"amount", estate_money(s->words, (double)-p->price)});
    if (p->price == 0) return PL_SAY(s->words, SAY_DO_CONFIRM);
    int building = p->order->work.kind == ESTATE_EXPANSION ? SAY_DO_EXPAND_FOR : SAY_DO_BUILD_FOR;
    return PL_SAY(s->words, p->order->kind == ESTATE_BUY ? SAY_DO_BUY_FOR : building,
                  {"price", estate_money(s->words, (double)p->price)});
}

static void try_it_out(preview *p) {
    const estate_screen *s = p->s;
    const estate_order *order = p->order;
    estate_sketch_from(s->content, p->holding, &p->before);
    estate_sketch_from(s->content, p->holding, &p->after);
    p->refusal = estate_refusal(s->state, order, &s->words);
    p->price = estate_order_price(s->state, order);
    if (order->kind == ESTATE_BEGIN) {
        p->price = estate_price_with_supplies(s->state, order->building, order->work);
        p->refusal = estate_work_obstacle(s->content, p->holding, order->work, &s->words);
        if (!p->refusal) estate_sketch_work(s->content, &p->after, order->work);
        if (!p->refusal && p->price > 0 && p->price > s->state->gold)
            p->refusal = PL_SAY(s->words, SAY_REFUSE_SHORT,
                                estate_count(s->words, (double)(p->price - s->state->gold)));
    } else if (!p->refusal && (order->kind == ESTATE_DEMOLISH || order->kind == ESTATE_CANCEL)) {
        if (order->work.kind == ESTATE_EXPANSION)
            p->after.branches[order->work.offer].capacity--;
        else
            estate_tear_down(&p->after.holding, order->work);
        estate_refresh(s->content, &p->after.holding);
    }
}

void estate_show_preview(const estate_screen *s, const estate_order *order) {
    static const int titles[] = {
        [ESTATE_BUY] = SAY_PREVIEW_BUY,           [ESTATE_SELL] = SAY_PREVIEW_SELL,
        [ESTATE_BEGIN] = SAY_PREVIEW_BUILD,       [ESTATE_CANCEL] = SAY_PREVIEW_CANCEL,
        [ESTATE_DEMOLISH] = SAY_PREVIEW_DEMOLISH, [ESTATE_GO_HOME] = SAY_PREVIEW_MOVE};
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[order->building];
    if (!titles[order->kind] || (!holding->owned && order->kind != ESTATE_BUY)) return;
    preview *p = PL_NEW(s->arena, preview, 1);
    *p = (preview){s, order, holding, .commands = {.arena = s->arena}};
    try_it_out(p);
    bool builds = order->kind == ESTATE_BEGIN;
    estate_quote quote = {holding->building->name, holding->building->picture,
                          holding->building->desc};
    if (builds || order->kind == ESTATE_CANCEL || order->kind == ESTATE_DEMOLISH)
        quote = estate_quote_for(s->content, holding->building, order->work);
    int title =
        builds && order->work.kind == ESTATE_EXPANSION ? SAY_PREVIEW_EXPAND : titles[order->kind];
    PL_BEGIN(ui, PL_DIALOG, .key = "preview", .style = "preview", .picture = quote.picture,
             .text = PL_SAY(s->words, title, {"name", quote.name}), .command = "@read none");
    if (!pl_text_empty(quote.desc)) pl_ui_label(ui, "small muted", quote.desc);
    if (builds) estate_show_plan(s, holding, &order->work);
    PL_BEGIN(ui, PL_GRID, .style = "sums");
    if (builds) list_supplies(p, &quote);
    if (order->kind == ESTATE_BUY) list_property(p);
    add_command(p, *order);
    double gain = list_changes(p);
    add_change(s, s->icons[ESTATE_ICON_GOLD], PL_SAY(s->words, SAY_STATUS_GOLD),
               (double)s->state->gold, (double)(s->state->gold - p->price));
    pl_ui_end(ui);
    if (builds || order->kind == ESTATE_BUY) show_payback(p, gain);
    if (p->refusal) pl_ui_label(ui, "bad", p->refusal);
    if (discards(order) && !p->refusal) show_loss(p);
    PL_ADD(ui, PL_BUTTON, .key = "confirm", .style = "primary", .text = action_of(p),
           .command = pl_buf_string(&p->commands), .disabled = p->refusal);
    pl_ui_end(ui);
}
