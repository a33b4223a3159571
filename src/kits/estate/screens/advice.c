// What needs the player's attention this morning, each with a button that sees to it.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/screens/view.h"

#define THREAT_WARNING 0.6
enum { MAX_TIPS = 5 };

typedef struct {
    const estate_page *page;
    int count;
} adviser;

static void tip(adviser *a, const char *picture, const char *text, const char *action,
                const char *command) {
    if (a->count++ >= MAX_TIPS) return;
    pl_ui *ui = a->page->ui;
    pl_ui_panel(ui, "tip");
    PL_ADD(ui, PL_PICTURE, .picture = picture);
    pl_ui_text(ui, "small grow", "%s", text);
    if (action) PL_ADD(ui, PL_BUTTON, .style = "small", .text = action, .command = command);
    pl_ui_end(ui);
}

static void advise_on_money(adviser *a) {
    const estate_page *page = a->page;
    const estate_state *state = page->state;
    double upkeep = (double)estate_upkeep_due(state);
    if (state->gold < 0)
        tip(a, "builtin:warning",
            ESTATE_TEXT(page, "You are in debt. Clear it within %s, or the game is lost.",
                        estate_days(page, page->settings->debt_days - state->days_in_debt)),
            "Buildings", "@go estate");
    else if (upkeep > (double)state->gold)
        tip(a, "builtin:warning",
            ESTATE_TEXT(
                page, "Adverts cost %s gold today, which is more than you have. Unpaid ones stop.",
                estate_number(page, upkeep)),
            NULL, NULL);
}

static void advise_on_upkeep(adviser *a, int index) {
    const estate_page *page = a->page;
    const estate_holding *holding = &page->state->holdings[index];
    const estate_building *building = holding->building;
    int change = 0;
    const char *restaffing = holding->steward ? NULL : estate_restaffing(page, index, &change);
    if (restaffing && (change > 0 || change < -1))
        tip(a, "builtin:busts-in-silhouette",
            ESTATE_TEXT(
                page, change > 0 ? "%s has work for %s more." : "%s has %s too many.",
                building->name,
                pl_words_count(page->arena, change > 0 ? change : -change, "worker", "workers")),
            change > 0 ? "Hire" : "Dismiss", restaffing);
    bool dirty = !holding->steward && estate_wants_cleaning(page->state, holding);
    estate_order cleaning = dirty ? estate_cleaning_order(page->state, index) : (estate_order){0};
    if (dirty)
        tip(a, "builtin:broom",
            ESTATE_TEXT(page, "%s is dirty. Cleaning costs %s gold.", building->name,
                        estate_number(page, (double)estate_cleaning_price(page->settings, building,
                                                                          holding->dirt))),
            cleaning.amount ? "Clean some" : "Clean",
            estate_order_line(page->state, &cleaning, page->arena));
    if (estate_is_past(holding->threat, building->max_threat, THREAT_WARNING))
        tip(a, "builtin:shield",
            ESTATE_TEXT(page, "Trouble is brewing at %s. Guards or a better reputation would help.",
                        building->name),
            "Visit", ESTATE_TEXT(page, "@visit %d", index + 1));
}

static bool could_serve(const estate_holding *holding) {
    for (int i = 0; i < holding->building->offers.count; i++)
        if (holding->building->offers.items[i].role == ESTATE_SERVE) return true;
    return false;
}

static void advise_on_growth(adviser *a, int index) {
    const estate_page *page = a->page;
    const estate_holding *holding = &page->state->holdings[index];
    const char *name = holding->building->name;
    if (holding->works.count > 0 || !could_serve(holding)) return;
    if (holding->places == 0 && index != page->state->home) {
        tip(a, "builtin:hammer", ESTATE_TEXT(page, "%s has no place to serve clients yet.", name),
            "Build", ESTATE_TEXT(page, "@visit %d", index + 1));
    } else if (holding->places > 0 && !holding->adverts) {
        estate_holding trial = *holding;
        estate_choose_adverts(page->state, &trial, ~(estate_set)0, ESTATE_OUTLOOK_DAYS);
        if (trial.adverts)
            tip(a, "builtin:megaphone", ESTATE_TEXT(page, "An advert would pay at %s.", name),
                "Advertise", ESTATE_TEXT(page, "@visit %d adverts", index + 1));
    }
}

void estate_show_advice(const estate_page *page) {
    const estate_state *state = page->state;
    if (state->status != PL_PLAYING) return;
    adviser a = {page};
    int count = page->content->buildings.count;
    bool in_trade = false;
    PL_BEGIN(page->ui, PL_PANEL, .key = "advice", .style = "card advice", .text = "To do");
    advise_on_money(&a);
    for (int i = 0; i < count && a.count <= MAX_TIPS; i++)
        if (state->holdings[i].owned) advise_on_upkeep(&a, i);
    for (int i = 0; i < count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!holding->owned) continue;
        in_trade |= holding->places > 0 ||
                    (could_serve(holding) && (i != state->home || holding->works.count > 0));
        if (a.count <= MAX_TIPS) advise_on_growth(&a, i);
    }
    if (!in_trade && state->home >= 0 && could_serve(&state->holdings[state->home]))
        tip(&a, "builtin:hammer", "You could open a business at home.", "Build",
            ESTATE_TEXT(page, "@visit %d", state->home + 1));
    if (!in_trade)
        tip(&a, "builtin:light-bulb",
            "Buy a building in the city, and keep enough gold to open a business in it.", "Go",
            state->section >= 0 ? "out" : "@go city");
    if (a.count == 0)
        pl_ui_text(page->ui, "small muted", "All is in order. Expand, or end the day.");
    if (a.count > MAX_TIPS)
        pl_ui_text(page->ui, "small muted", "There is more. A steward can run a building for you.");
    pl_ui_end(page->ui);
}
