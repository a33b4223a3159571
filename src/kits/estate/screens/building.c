// One building: its front, meters and plan, beside what can be done in it.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/screens/view.h"

static void show_front(const estate_page *page, int index, const estate_holding *holding) {
    pl_ui *ui = page->ui;
    const estate_building *building = holding->building;
    estate_begin_street(page, "portrait", building->district);
    PL_ADD(ui, PL_PICTURE, .picture = building->picture);
    pl_ui_end(ui);
    PL_ADD(ui, PL_LABEL, .key = "building-name", .level = 2, .text = building->name,
           .detail = pl_text_empty(building->desc) ? NULL : building->desc);
    pl_ui_panel(ui, "row chips");
    estate_chip(page, "", "builtin:cityscape", estate_district_names[building->district]);
    if (building->tier > 0)
        estate_chip(page, "", "builtin:star",
                    ESTATE_TEXT(page, "Tier %d: costs and takings ×%d", building->tier,
                                estate_multiplier(building)));
    if (holding->beds > 0 || building->bedroom >= 0)
        estate_chip(
            page, "", "builtin:bed",
            ESTATE_TEXT(page, "%s, %s rest",
                        pl_words_count(page->arena, holding->beds, "bed", "beds"),
                        pl_words_percent(page->arena, estate_rest(page->settings, holding))));
    if (building->inventory) estate_chip(page, "", "builtin:package", "Inventory");
    if (index == page->state->home)
        estate_chip(page, "good", "builtin:house-with-garden", "Your home");
    pl_ui_end(ui);
}

static void show_meter(const estate_page *page, const char *name, const char *picture, int value,
                       int most, const char *style, const char *tooltip) {
    if (most == 0) return;
    PL_ADD(page->ui, PL_METER, .key = name, .style = style, .text = name, .picture = picture,
           .value = value, .max = most,
           .value_text = pl_words_percent(page->arena, estate_ratio(value, most)),
           .tooltip = ESTATE_TEXT(page, "%s of %s. %s", estate_number(page, value),
                                  estate_number(page, most), tooltip));
}

static void show_meters(const estate_page *page, const estate_holding *holding) {
    const estate_building *building = holding->building;
    const estate_settings *settings = page->settings;
    pl_ui_panel(page->ui, "meters small");
    show_meter(page, "Fame", "builtin:star", holding->fame, building->max_fame, "fame",
               "Fame brings clients. Adverts raise it.");
    show_meter(page, "Repute", "builtin:red-heart", holding->rep, building->max_rep, "repute",
               "With a good reputation, clients pay more and trouble stays away.");
    if (page->state->holdings[building - page->content->buildings.items].owned) {
        show_meter(page, "Dirt", "builtin:broom", holding->dirt, building->max_dirt,
                   estate_is_past(holding->dirt, building->max_dirt, settings->dirt_limit) ? "bad"
                                                                                           : "dirt",
                   ESTATE_TEXT(page, "People rest badly above %s, and clients leave from %s.",
                               pl_words_percent(page->arena, settings->dirt_comfort),
                               pl_words_percent(page->arena, settings->dirt_limit)));
        if (settings->threat_growth[building->district] > 0 && building->max_fame > 0)
            show_meter(page, "Threat", "builtin:shield", holding->threat, building->max_threat,
                       estate_is_past(holding->threat, building->max_threat, settings->threat_limit)
                           ? "bad"
                           : "threat",
                       ESTATE_TEXT(page,
                                   "It grows while fame is above reputation. Clients leave from "
                                   "%s, and at %s there is a fine.",
                                   pl_words_percent(page->arena, settings->threat_limit),
                                   pl_words_percent(page->arena, settings->fine_limit)));
    }
    pl_ui_end(page->ui);
}

static void show_deeds(const estate_page *page, int index) {
    const estate_holding *holding = &page->state->holdings[index];
    const estate_building *building = holding->building;
    pl_ui_panel(page->ui, "row");
    if (!holding->owned) {
        estate_preview_button(
            page, (estate_order){ESTATE_BUY, index}, "primary grow",
            ESTATE_TEXT(page, "Buy for %s gold", estate_number(page, building->price)));
    } else {
        estate_order cleaning = estate_cleaning_order(page->state, index);
        const char *price = estate_number(page, (double)estate_order_price(page->state, &cleaning));
        if (building->max_dirt > 0)
            estate_order_button(page, cleaning, "small grow",
                                holding->dirt ? ESTATE_TEXT(page, "Clean%s for %s",
                                                            cleaning.amount ? " some" : "", price)
                                              : "Clean");
        if (index != page->state->home && (building->bedroom >= 0 || building->rooms > 0))
            estate_preview_button(page, (estate_order){ESTATE_GO_HOME, index}, "small grow",
                                  "Move in");
        estate_preview_button(page, (estate_order){ESTATE_SELL, index}, "small danger", "Sell");
    }
    pl_ui_end(page->ui);
}

static void add_figure(const estate_page *page, const char *style, const char *text,
                       const char *detail) {
    PL_ADD(page->ui, PL_LABEL, .style = ESTATE_TEXT(page, "figure %s", style), .text = text,
           .detail = detail);
}

static void show_trade(const estate_page *page, int index) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[index];
    estate_outlook today;
    estate_look_at_today(page->state, holding, &today);
    double profit = (double)estate_profit(&holding->yesterday);
    PL_BEGIN(ui, PL_PANEL, .key = "trade", .style = "card trade");
    pl_ui_panel(ui, "figures");
    add_figure(page, estate_tone(profit), estate_signed(page, profit), "profit yesterday");
    add_figure(page, "",
               ESTATE_TEXT(page, "%d of %d", holding->visits.served, holding->visits.came),
               "clients served");
    add_figure(page, "", estate_number(page, today.clients), "expected today");
    pl_ui_end(ui);
    pl_ui_panel(ui, "spread small");
    int change;
    const char *restaffing = estate_restaffing(page, index, &change);
    PL_ADD(ui, PL_BUTTON, .key = "restaff", .style = "small",
           .picture = "builtin:busts-in-silhouette", .text = "Hire as advised",
           .command = restaffing,
           .disabled = holding->steward ? "The steward does the hiring."
                       : restaffing     ? NULL
                                        : "The staff is right for today.");
    PL_ADD(ui, PL_FIELD, .key = "steward", .mode = PL_FIELD_SWITCH, .selected = holding->steward,
           .command = ESTATE_TEXT(page, "steward %d", index + 1),
           .text = ESTATE_TEXT(
               page, "Steward, %s a day",
               estate_number(page, (double)estate_steward_wage(page->settings, holding->building))),
           .tooltip = "A steward hires the right staff each morning, and orders cleaning.");
    pl_ui_end(ui);
    pl_ui_end(ui);
}

static void show_tabs(const estate_page *page, int index) {
    static const char *const keys[] = {"businesses", "upgrades", "adverts", NULL};
    const estate_building *building = page->state->holdings[index].building;
    int counts[] = {building->offers.count, building->upgrades.count, building->adverts.count};
    int tab = PL_MAX(0, pl_text_index(keys, pl_view_get(page->ui->view, "tab", "")));
    for (int i = 0; i < PL_COUNT(counts) && counts[tab] == 0; i++) tab = i;
    if (counts[tab] == 0) {
        pl_ui_text(page->ui, "card muted", "Nothing can be built here.");
        return;
    }
    PL_BEGIN(page->ui, PL_TABS, .key = "building-tabs");
    for (int i = 0; i < PL_COUNT(counts); i++)
        if (counts[i] > 0)
            PL_ADD(page->ui, PL_BUTTON, .key = ESTATE_TEXT(page, "tab-%s", keys[i]),
                   .selected = i == tab, .text = PL_NAMES("Businesses", "Upgrades", "Adverts")[i],
                   .command = ESTATE_TEXT(page, "@set tab %s", keys[i]));
    pl_ui_end(page->ui);
    PL_BEGIN(page->ui, PL_PANEL, .key = keys[tab], .style = "cards offers");
    if (tab == 0) estate_show_businesses(page, index);
    if (tab == 1) estate_show_upgrades(page, index, -1);
    if (tab == 2) estate_show_adverts(page, index);
    pl_ui_end(page->ui);
}

void estate_show_building(const estate_page *page, int building) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[building];
    bool in_trade = holding->owned && holding->places > 0;
    estate_sketch as_sold;
    if (!holding->owned) {
        estate_sketch_from(page->content, holding, &as_sold);
        holding = &as_sold.holding;
    }
    pl_ui_panel(ui, "card about");
    show_front(page, building, holding);
    show_meters(page, holding);
    show_deeds(page, building);
    estate_show_plan(page, holding, NULL);
    pl_ui_end(ui);
    pl_ui_panel(ui, "business");
    if (in_trade) show_trade(page, building);
    show_tabs(page, building);
    pl_ui_end(ui);
}
