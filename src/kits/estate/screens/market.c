// The market's stalls.
#include "kits/estate/rules/market.h"
#include "kits/estate/screens/parts.h"

static void show_stall(const estate_screen *s, int material, int building) {
    pl_ui *ui = s->ui;
    const estate_state *state = s->state;
    const estate_material *goods = &s->content->materials.items[material];
    int64_t price = estate_buying_price(state, material, building >= 0);
    int64_t held = (building >= 0 ? state->holdings[building].store : state->stock)[material];
    double swing = 100 * ((double)price / PL_MAX(1, (double)estate_gold(goods->price)) - 1);
    pl_ui_panel(ui, "card stall");
    PL_ADD(ui, PL_LABEL, .style = "thing", .level = 3, .picture = goods->picture,
           .text = goods->name,
           .detail = PL_SAY(s->words, SAY_MARKET_STOCK, estate_count(s->words, (double)held)));
    if (!pl_text_empty(goods->desc)) pl_ui_label(ui, "small muted", goods->desc);
    pl_ui_panel(ui, "row chips");
    estate_chip(s, "", s->icons[ESTATE_ICON_GOLD],
                PL_SAY(s->words, SAY_MARKET_EACH, estate_count(s->words, (double)price)));
    estate_chip(s, estate_tone(-swing), NULL,
                swing > -0.5 && swing < 0.5
                    ? PL_SAY(s->words, SAY_MARKET_USUAL)
                    : PL_SAY(s->words, SAY_MARKET_SWING,
                             {"share", estate_signed_share(s->words, swing / 100)}));
    pl_ui_end(ui);
    pl_ui_panel(ui, "row");
    for (int amount = 1; amount <= 100; amount *= 10) {
        pl_widget *button =
            estate_order_button(s, (estate_order){ESTATE_TRADE, building, material, amount}, "grow",
                                PL_SAY(s->words, SAY_MARKET_BUY, {"n", .number = amount}));
        button->detail = estate_number(s->words, (double)price * amount);
    }
    pl_ui_end(ui);
    int64_t lot = PL_CLAMP(held, 1, held > 100 ? 100 : 10);
    const char *proceeds =
        estate_money(s->words, (double)(lot * estate_selling_price(s->content, material)));
    pl_widget *sell = estate_order_button(
        s, (estate_order){ESTATE_TRADE, building, material, -lot}, "quiet small",
        PL_SAY(s->words, SAY_MARKET_SELL, estate_count(s->words, (double)lot),
               {"price", proceeds}));
    sell->confirm = (pl_confirm){
        .question =
            PL_SAY(s->words, SAY_MARKET_SELL_QUESTION,
                   {"goods", PL_SAY(s->words, SAY_AMOUNT_NAMED, estate_count(s->words, (double)lot),
                                    {"name", goods->name})}),
        .loss = PL_SAY(s->words, SAY_MARKET_SELL_LOSS, {"amount", proceeds},
                       {"price", estate_money(s->words, (double)(lot * price))}),
        .yes = PL_SAY(s->words, SAY_DO_SELL)};
    pl_ui_end(ui);
}

// Gives the building whose inventory is chosen, or -1 for the hero's stock.
static int show_destinations(const estate_screen *s) {
    int count = s->content->buildings.count;
    pl_tab *tabs = PL_NEW(s->arena, pl_tab, count + 1);
    tabs[0] = (pl_tab){.id = "0", .text = PL_SAY(s->words, SAY_MARKET_OWN_STOCK)};
    for (int i = 0; i < count; i++) {
        const estate_holding *holding = &s->state->holdings[i];
        tabs[i + 1] = (pl_tab){.id = pl_format(s->arena, "%d", i + 1),
                               .text = holding->building->name,
                               .picture = s->icons[ESTATE_ICON_MATERIAL],
                               .hidden = !holding->owned || !holding->store};
    }
    return pl_ui_tabs(s->ui, "deliver", NULL, tabs, count + 1) - 1;
}

static const char *introduction(const estate_screen *s) {
    const char *text =
        PL_SAY(s->words, s->settings->market_swing > 0 ? SAY_MARKET_ABOUT : SAY_MARKET_STEADY);
    for (int i = 0; i < s->content->buildings.count && s->settings->wholesale < 1; i++)
        if (s->content->buildings.items[i].inventory)
            return pl_format(s->arena, "%s %s", text, PL_SAY(s->words, SAY_MARKET_WHOLESALE));
    return text;
}

void estate_show_market(const estate_screen *s) {
    estate_begin_street(s, "bazaar", estate_market_district(s->settings));
    for (int i = 0; i < ESTATE_STALLS; i++)
        PL_ADD(s->ui, PL_PICTURE,
               .style = s->settings->art == ESTATE_TOWN_ART ? "booth tinted" : "booth",
               .picture = s->content->stalls[i]);
    pl_ui_end(s->ui);
    PL_ADD(s->ui, PL_LABEL, .level = 2, .text = PL_SAY(s->words, SAY_MARKET_TITLE),
           .detail = introduction(s));
    int building = show_destinations(s);
    pl_pager pager = pl_ui_page(s->ui, "market", s->content->materials.count, ESTATE_PAGE_SIZE);
    pl_ui_panel(s->ui, "cards");
    for (int i = pager.first; i < pager.end; i++) show_stall(s, i, building);
    pl_ui_end(s->ui);
    pl_ui_pager(s->ui, pager);
}
