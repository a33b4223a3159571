// The city's three streets, and the list of what the player owns.
#include "kits/estate/rules/trade.h"
#include "kits/estate/screens/view.h"

static const char *district_note(const estate_page *page, int district) {
    const double *growth = page->settings->threat_growth;
    bool worst = growth[district] >= PL_MAX(growth[0], PL_MAX(growth[1], growth[2]));
    const char *note = growth[district] == 0 ? "Always safe"
                       : worst               ? "Trouble comes quickly here"
                                             : "Mostly quiet";
    const estate_story *story = estate_story_of(page->state, page->state->day);
    if (!story || story->clients == 1 || (story->district >= 0 && story->district != district))
        return note;
    return ESTATE_TEXT(page, "%s · %s%% clients today", note,
                       estate_signed(page, 100 * story->clients - 100));
}

static void show_lot(const estate_page *page, int index) {
    const estate_state *state = page->state;
    const estate_holding *holding = &state->holdings[index];
    const estate_building *building = holding->building;
    const char *style = holding->owned                          ? "lot owned"
                        : building->price > (double)state->gold ? "lot dear"
                                                                : "lot";
    const char *detail = index == state->home ? "Your home"
                         : holding->owned
                             ? "Yours"
                             : ESTATE_TEXT(page, "%s gold", estate_number(page, building->price));
    PL_ADD(page->ui, PL_BUTTON, .key = ESTATE_TEXT(page, "lot %d", index + 1), .style = style,
           .picture = building->picture, .text = building->name, .detail = detail,
           .command = ESTATE_TEXT(page, "@visit %d", index + 1));
}

static void show_district(const estate_page *page, int district) {
    const estate_content *content = page->content;
    int count = 0;
    for (int i = 0; i < content->buildings.count; i++)
        count += content->buildings.items[i].district == district;
    if (count == 0) return;
    estate_begin_street(page, "district", district);
    PL_ADD(page->ui, PL_LABEL, .style = "signpost", .level = 2,
           .text = estate_district_names[district], .detail = district_note(page, district));
    pl_ui_panel(page->ui, "street");
    for (int i = 0, shown = 0; i < content->buildings.count; i++)
        if (content->buildings.items[i].district == district && shown++ < estate_page_size(page))
            show_lot(page, i);
    estate_more_button(page, count - estate_page_size(page));
    pl_ui_end(page->ui);
    pl_ui_end(page->ui);
}

void estate_show_city(const estate_page *page) {
    for (int district = 0; district < ESTATE_DISTRICTS; district++) show_district(page, district);
}

static void show_deed(const estate_page *page, int index) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[index];
    const estate_building *building = holding->building;
    double profit = (double)estate_profit(&holding->yesterday);
    PL_BEGIN(ui, PL_BUTTON, .key = ESTATE_TEXT(page, "deed %d", index + 1), .style = "card deed",
             .picture = building->picture, .text = building->name,
             .command = ESTATE_TEXT(page, "@visit %d", index + 1));
    pl_ui_panel(ui, "row chips");
    estate_chip(page, estate_tone(profit), "builtin:coin",
                ESTATE_TEXT(page, "%s yesterday", estate_signed(page, profit)));
    if (holding->places > 0)
        estate_chip(
            page, "", "builtin:bellhop-bell",
            ESTATE_TEXT(page, "%d of %d served", holding->visits.served, holding->visits.came));
    if (index == page->state->home) estate_chip(page, "", "builtin:bed", "Home");
    if (holding->works.count > 0) estate_chip(page, "", "builtin:hammer", "Works");
    if (holding->steward) estate_chip(page, "", "builtin:old-key", "Steward");
    if (estate_is_past(holding->dirt, building->max_dirt, page->settings->dirt_limit))
        estate_chip(page, "bad", "builtin:broom", "Filthy");
    if (estate_is_past(holding->threat, building->max_threat, page->settings->threat_limit))
        estate_chip(page, "bad", "builtin:shield", "Unsafe");
    estate_slots free = {building->in_slots - holding->used.in,
                         building->ex_slots - holding->used.ex};
    if (free.in + free.ex > 0)
        estate_chip(page, "", "builtin:door",
                    pl_words_count(page->arena, free.in + free.ex, "free slot", "free slots"));
    pl_ui_end(ui);
    pl_ui_end(ui);
}

void estate_show_list(const estate_page *page) {
    PL_BEGIN(page->ui, PL_PANEL, .style = "cards deeds", .text = "Your buildings");
    int count = 0;
    for (int i = 0; i < page->content->buildings.count; i++)
        if (page->state->holdings[i].owned && count++ < estate_page_size(page)) show_deed(page, i);
    if (count == 0) pl_ui_text(page->ui, "muted", "You own nothing yet.");
    estate_more_button(page, count - estate_page_size(page));
    pl_ui_end(page->ui);
    estate_show_advice(page);
}
