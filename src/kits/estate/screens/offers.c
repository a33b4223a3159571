// The cards of a building's businesses, upgrades and adverts.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/parts.h"

static void show_heading(const estate_screen *s, const char *picture, const char *name,
                         const char *desc) {
    PL_ADD(s->ui, PL_LABEL, .style = "thing", .level = 3, .picture = picture, .text = name,
           .detail = pl_text_empty(desc) ? NULL : desc);
}

static void show_needs(const estate_screen *s, const estate_quote *quote) {
    estate_chip(s, "", s->icons[ESTATE_ICON_SLOT], estate_slots_text(s, quote->slots));
    if (quote->days > 0)
        estate_chip(s, "", "builtin:hourglass-not-done", estate_days(s, quote->days));
}

static void show_purpose(const estate_screen *s, const estate_building *building,
                         const estate_business *offer) {
    const estate_settings *settings = s->settings;
    double income = offer->income * estate_multiplier(building);
    switch ((estate_role)offer->role) {
    case ESTATE_SERVE:
        estate_chip(s, "good", s->icons[ESTATE_ICON_GOLD],
                    PL_SAY(s->words, SAY_EFFECT_INCOME,
                           {"n", pl_say_amount(s->words, income * s->state->income_factor,
                                               PL_ROUND_NEAREST)}));
        break;
    case ESTATE_CLEAN:
        estate_chip(
            s, "good", s->icons[ESTATE_ICON_DIRT],
            PL_SAY(s->words, SAY_EFFECT_CLEANS, estate_count(s->words, settings->cleaner_removes)));
        break;
    case ESTATE_GUARD:
        estate_chip(
            s, "good", s->icons[ESTATE_ICON_THREAT],
            PL_SAY(s->words, SAY_EFFECT_GUARDS, estate_count(s->words, settings->guard_removes)));
        break;
    case ESTATE_LODGE:
        estate_chip(s, "good", s->icons[ESTATE_ICON_BED], PL_SAY(s->words, SAY_EFFECT_LODGES));
        break;
    }
}

static void show_staff(const estate_screen *s, int index, int offer) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[index];
    const estate_business *business = &holding->building->offers.items[offer];
    const estate_branch *branch = &holding->branches[offer];
    pl_ui_panel(ui, "row staff");
    PL_ADD(ui, PL_LABEL, .key = pl_format(s->arena, "staff %s", business->class),
           .style = branch->staff || !branch->open ? "grow" : "grow warn",
           .text = PL_SAY(s->words, SAY_OFFER_STAFF, {"n", .number = branch->staff},
                          {"total", .number = estate_max_staff(business, branch)}),
           .detail = PL_SAY(s->words, SAY_OFFER_WAGE,
                            {"amount", estate_money(s->words, (double)estate_wage(holding->building,
                                                                                  business))}));
    for (int step = -1; step <= 1; step += 2) {
        pl_widget *button =
            estate_order_button(s, (estate_order){ESTATE_HIRE, index, offer, branch->staff + step},
                                "icon repeats", step < 0 ? "−" : "+");
        button->key = pl_format(s->arena, "%s %s", step < 0 ? "dismiss" : "hire", business->class);
        button->label = PL_SAY(s->words, step < 0 ? SAY_OFFER_DISMISS : SAY_OFFER_HIRE,
                               {"name", business->name});
        if (holding->steward && branch->open)
            button->disabled = PL_SAY(s->words, SAY_REFUSE_STEWARD_HIRES);
    }
    pl_ui_end(ui);
    if (!branch->open || branch->staff == 0) return;
    double effectiveness = estate_effectiveness_now(s->settings, branch);
    PL_ADD(ui, PL_METER, .style = branch->penalty > 0 ? "small warn" : "small",
           .text = PL_SAY(s->words, SAY_OFFER_EFFECTIVENESS), .value = PL_MIN(effectiveness, 160),
           .max = 160, .value_text = estate_number(s->words, effectiveness),
           .tooltip = PL_SAY(s->words, SAY_OFFER_EFFECTIVENESS_TIP,
                             {"skill", estate_number(s->words, branch->skill)},
                             {"bonus", estate_signed(s->words, branch->bonus)},
                             {"penalty", estate_signed(s->words, -branch->penalty)},
                             {"energy", pl_say_percent(s->words, branch->energy)}));
}

static void show_open_business(const estate_screen *s, int index, int offer) {
    const estate_holding *holding = &s->state->holdings[index];
    const estate_business *business = &holding->building->offers.items[offer];
    estate_work expansion = {ESTATE_EXPANSION, offer};
    bool expanding = estate_find_work(holding, expansion) >= 0;
    if (expanding) estate_show_progress(s, index, expansion);
    estate_show_upgrades(s, index, offer);
    pl_ui_panel(s->ui, "row actions");
    if (business->expands && !expanding)
        estate_work_button(s, index, expansion, PL_SAY(s->words, SAY_DO_EXPAND));
    estate_preview_button(s,
                          (estate_order){ESTATE_DEMOLISH, index, .work = {ESTATE_OPENING, offer}},
                          "quiet small danger", PL_SAY(s->words, SAY_DO_DEMOLISH));
    pl_ui_end(s->ui);
}

static void show_business(const estate_screen *s, int index, int offer, bool open, bool begun) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[index];
    const estate_business *business = &holding->building->offers.items[offer];
    estate_work opening = {ESTATE_OPENING, offer};
    estate_quote quote = estate_quote_for(s->content, holding->building, opening);
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(s->arena, "business %s", business->class),
             .style = begun ? "card offer built" : "card offer");
    show_heading(s, business->picture, business->name, business->desc);
    pl_ui_panel(ui, "row chips");
    show_purpose(s, holding->building, business);
    int capacity = open ? holding->branches[offer].capacity : business->capacity;
    if (capacity > 0 || business->role == ESTATE_SERVE)
        estate_chip(s, "", NULL,
                    PL_SAY(s->words,
                           business->role == ESTATE_LODGE ? SAY_AMOUNT_BEDS : SAY_AMOUNT_PLACES,
                           {"n", .number = capacity}));
    if (!begun) show_needs(s, &quote);
    pl_ui_end(ui);
    if (!holding->owned && begun) {
        PL_UI_SAY(ui, "small good", SAY_OFFER_INCLUDED);
    } else if (begun) {
        if (business->role != ESTATE_LODGE) show_staff(s, index, offer);
        if (open)
            show_open_business(s, index, offer);
        else
            estate_show_progress(s, index, opening);
    } else {
        estate_work_button(s, index, opening, PL_SAY(s->words, SAY_DO_BUILD));
    }
    pl_ui_end(ui);
}

// Those that are there come first.
void estate_show_businesses(const estate_screen *s, int building) {
    const estate_holding *holding = &s->state->holdings[building];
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
                PL_ADD(s->ui, PL_LABEL, .style = "divider muted", .level = 3,
                       .text = PL_SAY(s->words, SAY_OFFER_HEADING));
            headed = true;
            shown++;
            show_business(s, building, i, open, begun);
        }
    }
}

// A business's upgrades are rows in its card; the building's have cards of their own.
void estate_show_upgrades(const estate_screen *s, int building, int offer) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[building];
    for (int i = 0; i < estate_upgrades_of(holding->building, offer).count; i++) {
        estate_work work = {ESTATE_UPGRADE, offer, i};
        estate_quote quote = estate_quote_for(s->content, holding->building, work);
        bool built = holding->owned && estate_is_built(holding, work);
        const char *effects = estate_effects_text(s, quote.upgrade);
        pl_ui_panel(ui, pl_format(s->arena, "%s%s", offer < 0 ? "card offer" : "row fitting",
                                  built ? " built" : ""));
        if (offer < 0) {
            show_heading(s, quote.picture, quote.name, quote.desc);
            pl_ui_panel(ui, "row chips");
            estate_chip(s, "good", NULL, effects);
            if (!built) show_needs(s, &quote);
            pl_ui_end(ui);
        } else {
            PL_ADD(ui, PL_LABEL, .style = "thing small grow", .picture = quote.picture,
                   .text = quote.name, .detail = effects);
        }
        if (built)
            estate_preview_button(s, (estate_order){ESTATE_DEMOLISH, building, .work = work},
                                  "quiet small good", PL_SAY(s->words, SAY_OFFER_BUILT))
                ->label = PL_SAY(s->words, SAY_OFFER_REMOVE, {"name", quote.name});
        else if (holding->owned && estate_find_work(holding, work) >= 0)
            estate_show_progress(s, building, work);
        else
            estate_work_button(s, building, work, PL_SAY(s->words, SAY_DO_BUILD));
        pl_ui_end(ui);
    }
}

static void show_range(const estate_screen *s, const char *picture, int phrase, pl_ints range) {
    if (range.items[0] == 0 && range.items[1] == 0) return;
    const char *amount = estate_signed(s->words, range.items[0]);
    if (range.items[0] != range.items[1])
        amount = PL_SAY(s->words, SAY_AMOUNT_RANGE, {"low", amount},
                        {"high", estate_signed(s->words, range.items[1])});
    estate_chip(s, estate_tone((double)range.items[0] + range.items[1]), picture,
                PL_SAY(s->words, phrase, {"n", amount}));
}

static void show_advert_outlook(const estate_screen *s, int index, int place) {
    estate_sketch sketch;
    estate_sketch_from(s->content, &s->state->holdings[index], &sketch);
    if (sketch.holding.places == 0) return;
    estate_outlook with;
    estate_outlook without;
    sketch.holding.adverts |= ESTATE_BIT(place);
    estate_look_ahead(s->state, &sketch.holding, ESTATE_OUTLOOK_DAYS, &with);
    sketch.holding.adverts &= ~ESTATE_BIT(place);
    estate_look_ahead(s->state, &sketch.holding, ESTATE_OUTLOOK_DAYS, &without);
    double gain = with.profit - without.profit;
    pl_ui_label(s->ui, pl_format(s->arena, "small %s", estate_tone(gain)),
                PL_SAY(s->words, SAY_OFFER_ADVERT_OUTLOOK, {"n", .number = ESTATE_OUTLOOK_DAYS},
                       {"amount", estate_signed_money(s->words, gain)}));
}

void estate_show_adverts(const estate_screen *s, int building) {
    pl_ui *ui = s->ui;
    const estate_holding *holding = &s->state->holdings[building];
    for (int i = 0; i < holding->building->adverts.count; i++) {
        const estate_advert *advert = estate_advert_at(s->content, holding->building, i);
        bool running = holding->owned && estate_has(holding->adverts, i);
        PL_BEGIN(ui, PL_PANEL, .style = running ? "card offer built" : "card offer");
        show_heading(s, advert->picture, advert->name, advert->desc);
        pl_ui_panel(ui, "row chips");
        if (advert->client > 0)
            estate_chip(s, "good", s->icons[ESTATE_ICON_CLIENT],
                        PL_SAY(s->words, SAY_EFFECT_SURE_CLIENTS, {"n", .number = advert->client}));
        show_range(s, s->icons[ESTATE_ICON_FAME], SAY_EFFECT_FAME, advert->fame);
        show_range(s, s->icons[ESTATE_ICON_REPUTATION], SAY_EFFECT_REPUTATION, advert->reputation);
        if (advert->upkeep > 0)
            estate_chip(s, "", s->icons[ESTATE_ICON_GOLD],
                        PL_SAY(s->words, SAY_AMOUNT_DAILY,
                               {"amount", estate_number(s->words, advert->upkeep)}));
        if (advert->unique)
            estate_chip(s, "", "builtin:hourglass-not-done", PL_SAY(s->words, SAY_EFFECT_ONE_DAY));
        pl_ui_end(ui);
        show_advert_outlook(s, building, i);
        pl_widget *button = estate_order_button(
            s, (estate_order){ESTATE_ADVERTISE, building, i, !running},
            running ? "actions" : "priced",
            running ? PL_SAY(s->words, SAY_DO_STOP) : PL_SAY(s->words, SAY_DO_START));
        button->key = pl_format(s->arena, "advert %s", advert->name);
        double price =
            holding->owned ? (double)estate_advert_price(advert, holding, i) : advert->price;
        if (running && price > 0)
            button->confirm = (pl_confirm){
                .question = PL_SAY(s->words, SAY_OFFER_STOP_QUESTION, {"name", advert->name}),
                .loss = PL_SAY(s->words, SAY_OFFER_STOP_LOSS,
                               {"price", estate_money(s->words, price)})};
        if (!running && price > 0) button->detail = estate_money(s->words, price);
        pl_ui_end(ui);
    }
}
