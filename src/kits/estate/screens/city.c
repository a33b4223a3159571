// The city's streets, and the list of what the player owns.
#include "kits/estate/rules/trade.h"
#include "kits/estate/screens/parts.h"

#include <string.h>

enum { MAX_FOR_SALE = 6 };
enum { LOT_PIXELS = 164, WIDEST = 1280, MARGINS = 24 };

static int danger_phrase(const estate_settings *settings, const estate_district *district) {
    bool is_worst = true;
    for (int i = 0; i < settings->districts.count; i++)
        is_worst &= district->threat >= settings->districts.items[i].threat;
    if (district->threat == 0) return SAY_CITY_SAFE;
    return is_worst ? SAY_CITY_ROUGH : SAY_CITY_QUIET;
}

static bool has_threat(const estate_screen *s) {
    for (int i = 0; i < s->content->buildings.count; i++)
        if (estate_can_be_threatened(s->settings, &s->content->buildings.items[i])) return true;
    return false;
}

static const char *district_note(const estate_screen *s, int index) {
    const estate_district *district = &s->settings->districts.items[index];
    pl_texts parts = {0};
    if (has_threat(s))
        *PL_PUSH(s->arena, parts) = PL_SAY(s->words, danger_phrase(s->settings, district));
    const estate_headline *headline = estate_headline_of(s->state, s->state->day);
    if (headline && headline->clients != 1 &&
        (headline->district < 0 || headline->district == index))
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_CITY_TODAY,
                   {"share", estate_signed_share(s->words, headline->clients - 1)});
    const char *facts = estate_join(s->arena, parts);
    const char *desc = district->desc;
    if (pl_text_empty(desc) || !facts) return pl_text_empty(desc) ? facts : desc;
    bool is_sentence = strchr(".!?", desc[strlen(desc) - 1]) || pl_text_ends(desc, "…");
    return pl_format(s->arena, "%s%s%s", desc, is_sentence ? " " : " · ", facts);
}

static void show_lot(const estate_screen *s, int index) {
    const estate_state *state = s->state;
    const estate_holding *holding = &state->holdings[index];
    const estate_building *building = holding->building;
    const char *style = holding->owned                          ? "lot owned"
                        : building->price > (double)state->gold ? "lot dear"
                                                                : "lot";
    const char *detail = index == state->home ? PL_SAY(s->words, SAY_BADGE_YOUR_HOME)
                         : holding->owned     ? PL_SAY(s->words, SAY_BADGE_YOURS)
                                              : estate_money(s->words, building->price);
    PL_ADD(s->ui, PL_BUTTON, .key = pl_format(s->arena, "lot %d", index + 1), .style = style,
           .picture = building->picture, .text = building->name, .detail = detail,
           .command = pl_format(s->arena, "@visit %d", index + 1));
}

// A backdrop cannot repeat as the town's streets do, so each row of lots gets one of its own.
static int lots_in_a_row(const estate_screen *s, const estate_district *district, int count) {
    int width = s->ui->screen.width;
    if (estate_has_town_street(district) || width == 0) return count;
    int fitting = PL_MAX(1, PL_MIN(width - MARGINS, WIDEST) / LOT_PIXELS);
    int rows = (count + fitting - 1) / fitting;
    return (count + rows - 1) / rows;
}

static void show_district(const estate_screen *s, int index) {
    const estate_district *district = &s->settings->districts.items[index];
    pl_ints lots = {0};
    for (int i = 0; i < s->content->buildings.count; i++)
        if (s->content->buildings.items[i].district == index) *PL_PUSH(s->arena, lots) = i;
    if (lots.count == 0) return;
    pl_pager pager =
        pl_ui_page(s->ui, pl_format(s->arena, "district-%d", index), lots.count, ESTATE_PAGE_SIZE);
    pl_ui_panel(s->ui, estate_has_town_street(district) ? "district" : "district captioned");
    PL_ADD(s->ui, PL_LABEL, .style = "signpost", .level = 2, .text = district->name,
           .detail = district_note(s, index));
    int row = lots_in_a_row(s, district, pager.end - pager.first);
    for (int first = pager.first; first < pager.end; first += row) {
        estate_begin_street(s, "street", district);
        for (int i = first; i < PL_MIN(first + row, pager.end); i++) show_lot(s, lots.items[i]);
        pl_ui_end(s->ui);
    }
    pl_ui_pager(s->ui, pager);
    pl_ui_end(s->ui);
}

void estate_show_city(const estate_screen *s) {
    for (int i = 0; i < s->settings->districts.count; i++) show_district(s, i);
}

static void show_deed(const estate_screen *s, int index) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[index];
    const estate_building *building = holding->building;
    double profit = (double)estate_profit(&holding->yesterday);
    PL_BEGIN(ui, PL_BUTTON, .key = pl_format(s->arena, "deed %d", index + 1), .style = "card deed",
             .picture = building->picture, .text = building->name,
             .command = pl_format(s->arena, "@visit %d", index + 1));
    pl_ui_panel(ui, "row chips");
    estate_chip(s, estate_tone(profit), s->icons[ESTATE_ICON_GOLD],
                PL_SAY(s->words, SAY_BADGE_YESTERDAY, {"n", estate_signed(s->words, profit)}));
    if (holding->places > 0)
        estate_chip(s, "", s->icons[ESTATE_ICON_CLIENT],
                    PL_SAY(s->words, SAY_BADGE_SERVED, {"n", .number = holding->visits.served},
                           {"total", .number = holding->visits.came}));
    if (index == s->state->home)
        estate_chip(s, "", s->icons[ESTATE_ICON_BED], PL_SAY(s->words, SAY_NAV_HOME));
    if (holding->works.count > 0)
        estate_chip(s, "", s->icons[ESTATE_ICON_WORKS], PL_SAY(s->words, SAY_BADGE_WORKS));
    if (holding->steward)
        estate_chip(s, "", s->icons[ESTATE_ICON_STEWARD], PL_SAY(s->words, SAY_BADGE_STEWARD));
    if (estate_is_past(holding->dirt, building->max_dirt, s->settings->dirt_limit))
        estate_chip(s, "bad", s->icons[ESTATE_ICON_DIRT], PL_SAY(s->words, SAY_BADGE_FILTHY));
    if (estate_is_past(holding->threat, building->max_threat, s->settings->threat_limit))
        estate_chip(s, "bad", s->icons[ESTATE_ICON_THREAT], PL_SAY(s->words, SAY_BADGE_UNSAFE));
    estate_slots free = {building->in_slots - holding->used.in,
                         building->ex_slots - holding->used.ex};
    if (free.in + free.ex > 0)
        estate_chip(s, "", s->icons[ESTATE_ICON_SLOT],
                    PL_SAY(s->words, SAY_BADGE_FREE_SLOTS,
                           estate_count(s->words, (double)(free.in + free.ex))));
    pl_ui_end(ui);
    pl_ui_end(ui);
}

// The cheapest that is not owned and comes after `last` in the order of prices, or NULL.
static const estate_building *next_for_sale(const estate_screen *s, const estate_building *last) {
    const estate_building *next = NULL;
    for (int i = 0; i < s->content->buildings.count; i++) {
        const estate_building *it = &s->content->buildings.items[i];
        bool is_later = !last || it->price > last->price || (it->price == last->price && it > last);
        if (!s->state->holdings[i].owned && is_later && (!next || it->price < next->price))
            next = it;
    }
    return next;
}

static void show_for_sale(const estate_screen *s) {
    const estate_building *building = next_for_sale(s, NULL);
    if (!building) return;
    PL_BEGIN(s->ui, PL_PANEL, .style = "cards deeds", .text = PL_SAY(s->words, SAY_OWNED_FOR_SALE));
    for (int i = 0; building && i < MAX_FOR_SALE; i++) {
        int number = (int)(building - s->content->buildings.items) + 1;
        PL_BEGIN(s->ui, PL_BUTTON, .key = pl_format(s->arena, "for-sale %d", number),
                 .style = "card deed", .picture = building->picture, .text = building->name,
                 .command = pl_format(s->arena, "@visit %d", number));
        pl_ui_panel(s->ui, "row chips");
        estate_chip(s, building->price > (double)s->state->gold ? "muted" : "good",
                    s->icons[ESTATE_ICON_GOLD], estate_number(s->words, building->price));
        estate_chip(s, "", s->icons[ESTATE_ICON_CITY],
                    estate_district_of(s->settings, building)->name);
        pl_ui_end(s->ui);
        pl_ui_end(s->ui);
        building = next_for_sale(s, building);
    }
    pl_ui_end(s->ui);
}

void estate_show_list(const estate_screen *s) {
    pl_ints owned = {0};
    for (int i = 0; i < s->content->buildings.count; i++)
        if (s->state->holdings[i].owned) *PL_PUSH(s->arena, owned) = i;
    pl_pager pager = pl_ui_page(s->ui, "owned", owned.count, ESTATE_PAGE_SIZE);
    pl_ui_panel(s->ui, NULL);
    PL_BEGIN(s->ui, PL_PANEL, .style = "cards deeds", .text = PL_SAY(s->words, SAY_OWNED_TITLE));
    for (int i = pager.first; i < pager.end && i < owned.count; i++) show_deed(s, owned.items[i]);
    if (owned.count == 0) PL_UI_SAY(s->ui, "muted", SAY_OWNED_NOTHING);
    pl_ui_end(s->ui);
    pl_ui_pager(s->ui, pager);
    if (!estate_is_narrow(s)) show_for_sale(s);
    pl_ui_end(s->ui);
    estate_show_advice(s);
}
