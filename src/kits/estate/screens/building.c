// One building: its front, meters and plan, beside what can be done in it.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/screens/parts.h"

static void show_front(const estate_screen *s, int index, const estate_holding *holding) {
    pl_ui *ui = s->ui;
    const estate_building *building = holding->building;
    const estate_district *district = estate_district_of(s->settings, building);
    estate_begin_street(s, "portrait", district);
    PL_ADD(ui, PL_PICTURE, .style = "front", .picture = building->picture);
    pl_ui_end(ui);
    PL_ADD(ui, PL_LABEL, .key = "building-name", .level = 2, .text = building->name,
           .detail = pl_text_empty(building->desc) ? NULL : building->desc);
    pl_ui_panel(ui, "row chips");
    estate_chip(s, "", s->icons[ESTATE_ICON_CITY], district->name);
    if (building->tier > 0)
        estate_chip(s, "", s->icons[ESTATE_ICON_FAME],
                    PL_SAY(s->words, SAY_BADGE_TIER, {"n", .number = building->tier},
                           {"factor", .number = estate_multiplier(building)}));
    if (holding->beds > 0 || building->bedroom >= 0)
        estate_chip(s, "", s->icons[ESTATE_ICON_BED],
                    PL_SAY(s->words, SAY_BADGE_REST, {"n", .number = holding->beds},
                           {"share", pl_say_percent(s->words, estate_rest(s->settings, holding))}));
    if (building->inventory)
        estate_chip(s, "", s->icons[ESTATE_ICON_MATERIAL], PL_SAY(s->words, SAY_BADGE_INVENTORY));
    if (index == s->state->home)
        estate_chip(s, "good", s->icons[ESTATE_ICON_HOME], PL_SAY(s->words, SAY_BADGE_YOUR_HOME));
    pl_ui_end(ui);
}

typedef struct {
    const char *key, *picture, *about;
    int name; // a phrase
    int value, max;
    double limit; // the share from which it is bad, or 0
} meter;

static void show_meter(const estate_screen *s, meter m) {
    if (m.max == 0) return;
    bool is_bad = m.limit > 0 && estate_is_past(m.value, m.max, m.limit);
    PL_ADD(s->ui, PL_METER, .key = m.key, .style = is_bad ? "bad" : m.key,
           .text = PL_SAY(s->words, m.name), .picture = m.picture, .value = m.value, .max = m.max,
           .value_text = pl_say_percent(s->words, estate_ratio(m.value, m.max)),
           .tooltip = PL_SAY(s->words, SAY_METER_TIP, {"n", .number = m.value},
                             {"total", .number = m.max}, {"about", m.about}));
}

static const char *say_limits(const estate_screen *s, int phrase, double low, double high) {
    return PL_SAY(s->words, phrase, {"low", pl_say_percent(s->words, low)},
                  {"high", pl_say_percent(s->words, high)});
}

static void show_meters(const estate_screen *s, const estate_holding *holding) {
    const estate_building *building = holding->building;
    const estate_settings *settings = s->settings;
    pl_ui_panel(s->ui, "meters small");
    show_meter(
        s, (meter){.key = "fame",
                   .picture = s->icons[ESTATE_ICON_FAME],
                   .name = SAY_METER_FAME,
                   .value = holding->fame,
                   .max = building->max_fame,
                   .about = PL_SAY(s->words, building->adverts.count ? SAY_METER_FAME_TIP
                                                                     : SAY_METER_FAME_ALONE_TIP)});
    show_meter(s, (meter){.key = "reputation",
                          .picture = s->icons[ESTATE_ICON_REPUTATION],
                          .name = SAY_METER_REPUTATION,
                          .value = holding->rep,
                          .max = building->max_rep,
                          .about = PL_SAY(s->words, SAY_METER_REPUTATION_TIP)});
    if (holding->owned)
        show_meter(s, (meter){.key = "dirt",
                              .picture = s->icons[ESTATE_ICON_DIRT],
                              .name = SAY_METER_DIRT,
                              .value = holding->dirt,
                              .max = building->max_dirt,
                              .limit = settings->dirt_limit,
                              .about = say_limits(s, SAY_METER_DIRT_TIP, settings->dirt_comfort,
                                                  settings->dirt_limit)});
    if (holding->owned && (holding->threat > 0 || estate_can_be_threatened(settings, building)))
        show_meter(s, (meter){.key = "threat",
                              .picture = s->icons[ESTATE_ICON_THREAT],
                              .name = SAY_METER_THREAT,
                              .value = holding->threat,
                              .max = building->max_threat,
                              .limit = settings->threat_limit,
                              .about = say_limits(s, SAY_METER_THREAT_TIP, settings->threat_limit,
                                                  settings->fine_limit)});
    pl_ui_end(s->ui);
}

static void show_deeds(const estate_screen *s, int index) {
    const estate_holding *holding = &s->state->holdings[index];
    const estate_building *building = holding->building;
    pl_ui_panel(s->ui, "row");
    if (!holding->owned) {
        estate_preview_button(
            s, (estate_order){ESTATE_BUY, index}, "primary grow",
            PL_SAY(s->words, SAY_DO_BUY_FOR, {"price", estate_money(s->words, building->price)}));
    } else {
        estate_order cleaning = estate_cleaning_order(s->state, index);
        int phrase = cleaning.amount ? SAY_DO_CLEAN_SOME_FOR : SAY_DO_CLEAN_FOR;
        if (building->max_dirt > 0)
            estate_order_button(
                s, cleaning, "small grow",
                PL_SAY(s->words, holding->dirt ? phrase : SAY_DO_CLEAN,
                       estate_count(s->words, (double)estate_order_price(s->state, &cleaning))));
        if (index != s->state->home && (building->bedroom >= 0 || building->rooms > 0))
            estate_preview_button(s, (estate_order){ESTATE_GO_HOME, index}, "small grow",
                                  PL_SAY(s->words, SAY_DO_MOVE_IN));
        estate_preview_button(s, (estate_order){ESTATE_SELL, index}, "small danger",
                              PL_SAY(s->words, SAY_DO_SELL));
    }
    pl_ui_end(s->ui);
}

static void add_figure(const estate_screen *s, const char *style, const char *text,
                       const char *detail) {
    PL_ADD(s->ui, PL_LABEL, .style = pl_format(s->arena, "figure %s", style), .text = text,
           .detail = detail);
}

static void show_trade(const estate_screen *s, int index) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[index];
    estate_outlook today;
    estate_look_at_today(s->state, holding, &today);
    double profit = (double)estate_profit(&holding->yesterday);
    PL_BEGIN(ui, PL_PANEL, .key = "trade", .style = "card trade");
    pl_ui_panel(ui, "figures");
    add_figure(s, estate_tone(profit), estate_signed(s->words, profit),
               PL_SAY(s->words, SAY_TRADE_PROFIT));
    add_figure(s, "",
               PL_SAY(s->words, SAY_AMOUNT_OF, {"n", .number = holding->visits.served},
                      {"total", .number = holding->visits.came}),
               PL_SAY(s->words, SAY_TRADE_SERVED));
    add_figure(s, "", estate_number(s->words, today.clients), PL_SAY(s->words, SAY_TRADE_EXPECTED));
    pl_ui_end(ui);
    pl_ui_panel(ui, "spread small");
    int change;
    const char *restaffing = estate_restaffing(s, index, &change);
    PL_ADD(ui, PL_BUTTON, .key = "restaff", .style = "small",
           .picture = s->icons[ESTATE_ICON_WORKER], .text = PL_SAY(s->words, SAY_DO_RESTAFF),
           .command = restaffing,
           .disabled = holding->steward ? PL_SAY(s->words, SAY_REFUSE_STEWARD_HIRES)
                       : restaffing     ? NULL
                                        : PL_SAY(s->words, SAY_REFUSE_STAFF_IS_RIGHT));
    PL_ADD(ui, PL_FIELD, .key = "steward", .mode = PL_FIELD_SWITCH, .selected = holding->steward,
           .command = pl_format(s->arena, "steward %d", index + 1),
           .text = PL_SAY(
               s->words, SAY_TRADE_STEWARD,
               estate_count(s->words, (double)estate_steward_wage(s->settings, holding->building))),
           .tooltip = PL_SAY(s->words, SAY_TRADE_STEWARD_TIP));
    pl_ui_end(ui);
    pl_ui_end(ui);
}

static void show_tabs(const estate_screen *s, int index) {
    const estate_building *building = s->state->holdings[index].building;
    const pl_tab tabs[] = {{.id = "businesses",
                            .text = PL_SAY(s->words, SAY_TAB_BUSINESSES),
                            .hidden = building->offers.count == 0},
                           {.id = "upgrades",
                            .text = PL_SAY(s->words, SAY_TAB_UPGRADES),
                            .hidden = building->upgrades.count == 0},
                           {.id = "adverts",
                            .text = PL_SAY(s->words, SAY_TAB_ADVERTS),
                            .hidden = building->adverts.count == 0}};
    int tab = pl_ui_tabs(s->ui, "tab", NULL, tabs, PL_COUNT(tabs));
    if (tab < 0) {
        PL_UI_SAY(s->ui, "card muted", SAY_OFFER_NOTHING);
        return;
    }
    PL_BEGIN(s->ui, PL_PANEL, .key = tabs[tab].id, .style = "cards offers");
    if (tab == 0) estate_show_businesses(s, index);
    if (tab == 1) estate_show_upgrades(s, index, -1);
    if (tab == 2) estate_show_adverts(s, index);
    pl_ui_end(s->ui);
}

void estate_show_building(const estate_screen *s, int building) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[building];
    bool in_trade = holding->owned && holding->places > 0;
    estate_sketch as_sold;
    if (!holding->owned) {
        estate_sketch_from(s->content, holding, &as_sold);
        holding = &as_sold.holding;
    }
    pl_ui_panel(ui, "card about");
    show_front(s, building, holding);
    show_meters(s, holding);
    show_deeds(s, building);
    // In one column, what can be built comes before the figures and the plan.
    bool is_narrow = estate_is_narrow(s);
    if (!is_narrow) estate_show_plan(s, holding, NULL);
    pl_ui_end(ui);
    pl_ui_panel(ui, "business");
    if (in_trade && !is_narrow) show_trade(s, building);
    show_tabs(s, building);
    if (in_trade && is_narrow) show_trade(s, building);
    if (is_narrow) estate_show_plan(s, holding, NULL);
    pl_ui_end(ui);
}
