// The cards of a building's businesses, upgrades and adverts.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/view.h"

static void show_heading(const estate_page *page, const char *picture, const char *name,
                         const char *desc) {
    PL_ADD(page->ui, PL_LABEL, .style = "thing", .level = 3, .picture = picture, .text = name,
           .detail = pl_text_empty(desc) ? NULL : desc);
}

static void show_needs(const estate_page *page, const estate_quote *quote) {
    estate_chip(page, "", "builtin:door", estate_slots_text(page, quote->slots));
    if (quote->days > 0)
        estate_chip(page, "", "builtin:hourglass-not-done", estate_days(page, quote->days));
}

static void show_purpose(const estate_page *page, const estate_building *building,
                         const estate_business *offer) {
    const estate_settings *settings = page->settings;
    double income = offer->income * estate_multiplier(building);
    switch ((estate_role)offer->role) {
    case ESTATE_SERVE:
        estate_chip(page, "good", "builtin:coin",
                    ESTATE_TEXT(page, "%s a client",
                                pl_words_amount(page->arena, income, PL_ROUND_NEAREST)));
        break;
    case ESTATE_CLEAN:
        estate_chip(
            page, "good", "builtin:broom",
            ESTATE_TEXT(page, "−%s dirt a worker", estate_number(page, settings->cleaner_removes)));
        break;
    case ESTATE_GUARD:
        estate_chip(
            page, "good", "builtin:shield",
            ESTATE_TEXT(page, "−%s threat a worker", estate_number(page, settings->guard_removes)));
        break;
    case ESTATE_LODGE: estate_chip(page, "good", "builtin:bed", "Beds keep workers fresh"); break;
    }
}

static void show_staff(const estate_page *page, int index, int offer) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[index];
    const estate_business *business = &holding->building->offers.items[offer];
    const estate_branch *branch = &holding->branches[offer];
    pl_ui_panel(ui, "row staff");
    PL_ADD(ui, PL_LABEL, .key = ESTATE_TEXT(page, "staff %s", business->class),
           .style = branch->staff || !branch->open ? "grow" : "grow warn",
           .text = ESTATE_TEXT(page, "%d of %s", branch->staff,
                               pl_words_count(page->arena, estate_most_staff(business, branch),
                                              "worker", "workers")),
           .detail =
               ESTATE_TEXT(page, "%s gold a day each",
                           estate_number(page, (double)estate_wage(holding->building, business))));
    for (int step = -1; step <= 1; step += 2) {
        pl_widget *button = estate_order_button(
            page, (estate_order){ESTATE_HIRE, index, offer, branch->staff + step}, "icon repeats",
            step < 0 ? "−" : "+");
        button->key = ESTATE_TEXT(page, "%s %s", step < 0 ? "dismiss" : "hire", business->class);
        button->label =
            ESTATE_TEXT(page, "%s a worker at %s", step < 0 ? "Dismiss" : "Hire", business->name);
        if (holding->steward && branch->open) button->disabled = "The steward does the hiring.";
    }
    pl_ui_end(ui);
    if (!branch->open || branch->staff == 0) return;
    double effectiveness = estate_effectiveness_now(page->settings, branch);
    PL_ADD(ui, PL_METER, .style = branch->penalty > 0 ? "small warn" : "small",
           .text = "Effectiveness", .value = PL_MIN(effectiveness, 160), .max = 160,
           .value_text = estate_number(page, effectiveness),
           .tooltip = ESTATE_TEXT(
               page, "100 is par. Skill %s, upgrades %s, works %s, energy %s. Beds keep energy up.",
               estate_number(page, branch->skill), estate_signed(page, branch->bonus),
               estate_signed(page, -branch->penalty),
               pl_words_percent(page->arena, branch->energy)));
}

static void show_open_business(const estate_page *page, int index, int offer) {
    const estate_holding *holding = &page->state->holdings[index];
    const estate_business *business = &holding->building->offers.items[offer];
    estate_work expansion = {ESTATE_EXPANSION, offer};
    bool expanding = estate_find_work(holding, expansion) >= 0;
    if (expanding) estate_show_progress(page, index, expansion);
    estate_show_upgrades(page, index, offer);
    pl_ui_panel(page->ui, "row actions");
    if (business->expands && !expanding) estate_work_button(page, index, expansion, "Expand");
    estate_preview_button(page,
                          (estate_order){ESTATE_DEMOLISH, index, .work = {ESTATE_OPENING, offer}},
                          "quiet small danger", "Demolish");
    pl_ui_end(page->ui);
}

static void show_business(const estate_page *page, int index, int offer, bool open, bool begun) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[index];
    const estate_business *business = &holding->building->offers.items[offer];
    estate_work opening = {ESTATE_OPENING, offer};
    estate_quote quote = estate_quote_for(page->content, holding->building, opening);
    PL_BEGIN(ui, PL_PANEL, .key = ESTATE_TEXT(page, "business %s", business->class),
             .style = begun ? "card offer built" : "card offer");
    show_heading(page, business->picture, business->name, business->desc);
    pl_ui_panel(ui, "row chips");
    show_purpose(page, holding->building, business);
    int capacity = open ? holding->branches[offer].capacity : business->capacity;
    if (capacity > 0 || business->role == ESTATE_SERVE)
        estate_chip(page, "", NULL,
                    business->role == ESTATE_LODGE
                        ? pl_words_count(page->arena, capacity, "bed", "beds")
                        : pl_words_count(page->arena, capacity, "place", "places"));
    if (!begun) show_needs(page, &quote);
    pl_ui_end(ui);
    if (!holding->owned && begun) {
        pl_ui_text(ui, "small good", "It comes with the building.");
    } else if (begun) {
        if (business->role != ESTATE_LODGE) show_staff(page, index, offer);
        if (open)
            show_open_business(page, index, offer);
        else
            estate_show_progress(page, index, opening);
    } else {
        estate_work_button(page, index, opening, "Build");
    }
    pl_ui_end(ui);
}

// Those that are there come first.
void estate_show_businesses(const estate_page *page, int building) {
    const estate_holding *holding = &page->state->holdings[building];
    for (int pass = 0, shown = 0; pass < 2; pass++) {
        bool headed = pass == 0 || shown == 0;
        for (int i = 0; i < holding->building->offers.count; i++) {
            const estate_business *offer = &holding->building->offers.items[i];
            bool open = holding->owned && holding->branches[i].open;
            bool begun =
                holding->owned
                    ? open || estate_find_work(holding, (estate_work){ESTATE_OPENING, i}) >= 0
                    : offer->prebuilt;
            if (pass == 0 ? !begun : begun || !offer->allowed) continue;
            if (!headed)
                PL_ADD(page->ui, PL_LABEL, .style = "divider muted", .level = 3,
                       .text = "Can be built");
            headed = true;
            shown++;
            show_business(page, building, i, open, begun);
        }
    }
}

// A business's upgrades are rows in its card; the building's have cards of their own.
void estate_show_upgrades(const estate_page *page, int building, int offer) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[building];
    for (int i = 0; i < estate_upgrades_of(holding->building, offer).count; i++) {
        estate_work work = {ESTATE_UPGRADE, offer, i};
        estate_quote quote = estate_quote_for(page->content, holding->building, work);
        bool built = holding->owned && estate_is_built(holding, work);
        const char *effects = estate_effects_text(page, quote.upgrade);
        pl_ui_panel(ui, ESTATE_TEXT(page, "%s%s", offer < 0 ? "card offer" : "row fitting",
                                    built ? " built" : ""));
        if (offer < 0) {
            show_heading(page, quote.picture, quote.name, quote.desc);
            pl_ui_panel(ui, "row chips");
            estate_chip(page, "good", NULL, effects);
            if (!built) show_needs(page, &quote);
            pl_ui_end(ui);
        } else {
            PL_ADD(ui, PL_LABEL, .style = "thing small grow", .picture = quote.picture,
                   .text = quote.name, .detail = effects);
        }
        if (built)
            estate_preview_button(page, (estate_order){ESTATE_DEMOLISH, building, .work = work},
                                  "quiet small good", "✓ Built")
                ->label = ESTATE_TEXT(page, "%s is built. Remove it", quote.name);
        else if (holding->owned && estate_find_work(holding, work) >= 0)
            estate_show_progress(page, building, work);
        else
            estate_work_button(page, building, work, "Build");
        pl_ui_end(ui);
    }
}

static void show_range(const estate_page *page, const char *picture, const char *what,
                       pl_ints range) {
    if (range.items[0] == 0 && range.items[1] == 0) return;
    const char *low = estate_signed(page, range.items[0]);
    estate_chip(
        page, estate_tone((double)range.items[0] + range.items[1]), picture,
        range.items[0] == range.items[1]
            ? ESTATE_TEXT(page, "%s %s", low, what)
            : ESTATE_TEXT(page, "%s to %s %s", low, estate_signed(page, range.items[1]), what));
}

static void show_advert_outlook(const estate_page *page, int index, int place) {
    estate_sketch sketch;
    estate_sketch_from(page->content, &page->state->holdings[index], &sketch);
    if (sketch.holding.places == 0) return;
    estate_outlook with;
    estate_outlook without;
    sketch.holding.adverts |= ESTATE_BIT(place);
    estate_look_ahead(page->state, &sketch.holding, ESTATE_OUTLOOK_DAYS, &with);
    sketch.holding.adverts &= ~ESTATE_BIT(place);
    estate_look_ahead(page->state, &sketch.holding, ESTATE_OUTLOOK_DAYS, &without);
    double gain = with.profit - without.profit;
    pl_ui_text(page->ui, ESTATE_TEXT(page, "small %s", estate_tone(gain)),
               "Kept up for %d days, about %s gold a day.", ESTATE_OUTLOOK_DAYS,
               estate_signed(page, gain));
}

void estate_show_adverts(const estate_page *page, int building) {
    pl_ui *ui = page->ui;
    const estate_holding *holding = &page->state->holdings[building];
    for (int i = 0; i < holding->building->adverts.count; i++) {
        const estate_advert *advert = estate_advert_at(page->content, holding->building, i);
        bool running = holding->owned && estate_has(holding->adverts, i);
        PL_BEGIN(ui, PL_PANEL, .style = running ? "card offer built" : "card offer");
        show_heading(page, advert->picture, advert->name, advert->desc);
        pl_ui_panel(ui, "row chips");
        if (advert->client > 0)
            estate_chip(page, "good", "builtin:bellhop-bell",
                        pl_words_count(page->arena, advert->client, "sure client", "sure clients"));
        show_range(page, "builtin:star", "fame", advert->fame);
        show_range(page, "builtin:red-heart", "repute", advert->reputation);
        if (advert->upkeep > 0)
            estate_chip(page, "", "builtin:coin",
                        ESTATE_TEXT(page, "%s a day", estate_number(page, advert->upkeep)));
        if (advert->unique) estate_chip(page, "", "builtin:hourglass-not-done", "One day only");
        pl_ui_end(ui);
        show_advert_outlook(page, building, i);
        pl_widget *button = estate_order_button(
            page, (estate_order){ESTATE_ADVERTISE, building, i, !running},
            running ? "actions" : "priced", running ? "Running: stop it" : "Start");
        button->key = ESTATE_TEXT(page, "advert %s", advert->name);
        double price =
            holding->owned ? (double)estate_advert_price(advert, holding, i) : advert->price;
        if (!running && price > 0)
            button->detail = ESTATE_TEXT(page, "%s gold", estate_number(page, price));
        pl_ui_end(ui);
    }
}
