// What needs the player's attention this morning, each with a button that sees to it.
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/screens/parts.h"

#define THREAT_WARNING 0.6
enum { MAX_TIPS = 5 };

typedef struct {
    const estate_screen *s;
    int count;
} adviser;

// `action` is the phrase of its button, or 0 for none.
static pl_widget *tip(adviser *a, const char *picture, const char *text, int action,
                      const char *command) {
    if (a->count++ >= MAX_TIPS) return NULL;
    const estate_screen *s = a->s;
    pl_ui_advice(s->ui,
                 &(pl_advice_card){.style = "tip small",
                                   .picture = picture,
                                   .text = text,
                                   .action = {.text = action ? PL_SAY(s->words, action) : NULL,
                                              .style = "small",
                                              .command = command}});
    pl_widget *card = s->ui->open->last;
    card->key = pl_format(s->arena, "tip-%d", a->count);
    return card;
}

static void advise_on_money(adviser *a) {
    const estate_screen *s = a->s;
    const estate_state *state = s->state;
    double upkeep = (double)estate_upkeep_due(state);
    if (state->gold < 0)
        tip(a, "builtin:warning",
            PL_SAY(s->words, SAY_TODO_DEBT,
                   {"n", .number = s->settings->debt_days - state->days_in_debt}),
            SAY_NAV_BUILDINGS, "@go estate");
    else if (upkeep > (double)state->gold)
        tip(a, "builtin:warning",
            PL_SAY(s->words, SAY_TODO_UPKEEP, {"amount", estate_money(s->words, upkeep)}), 0, NULL);
}

static bool offers_role(const estate_holding *holding, estate_role role) {
    for (int i = 0; i < holding->building->offers.count; i++)
        if (holding->building->offers.items[i].role == (int)role) return true;
    return false;
}

static void advise_on_dirt(adviser *a, int index) {
    const estate_screen *s = a->s;
    const estate_holding *holding = &s->state->holdings[index];
    if (holding->steward || !estate_wants_cleaning(s->state, holding)) return;
    estate_order cleaning = estate_cleaning_order(s->state, index);
    int64_t price = estate_cleaning_price(s->settings, holding->building, holding->dirt);
    pl_widget *card = tip(a, s->icons[ESTATE_ICON_DIRT],
                          PL_SAY(s->words, SAY_TODO_DIRTY, {"name", holding->building->name},
                                 {"price", estate_money(s->words, (double)price)}),
                          cleaning.amount ? SAY_DO_CLEAN_SOME : SAY_DO_CLEAN,
                          estate_order_line(s->state, &cleaning, s->arena));
    if (card) card->last->disabled = estate_refusal(s->state, &cleaning, &s->words);
}

static void advise_on_upkeep(adviser *a, int index) {
    const estate_screen *s = a->s;
    const estate_holding *holding = &s->state->holdings[index];
    const estate_building *building = holding->building;
    int change = 0;
    const char *restaffing = holding->steward ? NULL : estate_restaffing(s, index, &change);
    if (restaffing && (change > 0 || change < -1))
        tip(a, s->icons[ESTATE_ICON_WORKER],
            PL_SAY(s->words, change > 0 ? SAY_TODO_HIRE : SAY_TODO_DISMISS,
                   {"name", building->name}, {"n", .number = change > 0 ? change : -change}),
            change > 0 ? SAY_DO_HIRE : SAY_DO_DISMISS, restaffing);
    advise_on_dirt(a, index);
    if (estate_is_past(holding->threat, building->max_threat, THREAT_WARNING))
        tip(a, s->icons[ESTATE_ICON_THREAT],
            PL_SAY(s->words,
                   offers_role(holding, ESTATE_GUARD) ? SAY_TODO_THREAT : SAY_TODO_THREAT_UNGUARDED,
                   {"name", building->name}),
            SAY_DO_VISIT, pl_format(s->arena, "@visit %d", index + 1));
}

static void advise_on_growth(adviser *a, int index) {
    const estate_screen *s = a->s;
    const estate_holding *holding = &s->state->holdings[index];
    const char *name = holding->building->name;
    if (holding->works.count > 0 || !offers_role(holding, ESTATE_SERVE)) return;
    if (holding->places == 0 && index != s->state->home) {
        tip(a, s->icons[ESTATE_ICON_WORKS], PL_SAY(s->words, SAY_TODO_EMPTY, {"name", name}),
            SAY_DO_BUILD, pl_format(s->arena, "@visit %d", index + 1));
    } else if (holding->places > 0 && !holding->adverts) {
        estate_holding trial = *holding;
        estate_choose_adverts(s->state, &trial, ~(estate_set)0, ESTATE_OUTLOOK_DAYS);
        if (trial.adverts)
            tip(a, s->icons[ESTATE_ICON_ADVERT], PL_SAY(s->words, SAY_TODO_ADVERT, {"name", name}),
                SAY_DO_ADVERTISE, pl_format(s->arena, "@visit %d adverts", index + 1));
    }
}

void estate_show_advice(const estate_screen *s) {
    const estate_state *state = s->state;
    if (state->status != PL_PLAYING) return;
    adviser a = {s};
    int count = s->content->buildings.count;
    bool in_trade = false;
    PL_BEGIN(s->ui, PL_PANEL, .key = "advice", .style = "card todo",
             .text = PL_SAY(s->words, SAY_TODO_TITLE));
    advise_on_money(&a);
    for (int i = 0; i < count && a.count <= MAX_TIPS; i++)
        if (state->holdings[i].owned) advise_on_upkeep(&a, i);
    for (int i = 0; i < count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (!holding->owned) continue;
        in_trade |= holding->places > 0 || (offers_role(holding, ESTATE_SERVE) &&
                                            (i != state->home || holding->works.count > 0));
        if (a.count <= MAX_TIPS) advise_on_growth(&a, i);
    }
    if (!in_trade && state->home >= 0 && offers_role(&state->holdings[state->home], ESTATE_SERVE))
        tip(&a, s->icons[ESTATE_ICON_WORKS], PL_SAY(s->words, SAY_TODO_AT_HOME), SAY_DO_BUILD,
            pl_format(s->arena, "@visit %d", state->home + 1));
    if (!in_trade)
        tip(&a, "builtin:light-bulb", PL_SAY(s->words, SAY_TODO_BUY), SAY_DO_GO,
            state->section >= 0 ? "out" : "@go city");
    if (a.count == 0) PL_UI_SAY(s->ui, "small muted", SAY_TODO_NOTHING);
    if (a.count > MAX_TIPS) PL_UI_SAY(s->ui, "small muted", SAY_TODO_MORE);
    pl_ui_end(s->ui);
}
