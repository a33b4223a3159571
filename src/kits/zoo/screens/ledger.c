// The ledger, and the goal and achievements.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

static void meter(const zoo_screen *screen, const char *text, double value, double wanted) {
    PL_ADD(screen->ui, PL_METER, .text = text, .value = PL_CLAMP(value, 0, wanted), .max = wanted,
           .style = value >= wanted ? "met" : NULL,
           .value_text =
               PL_SAY(screen->words, SAY_COUNT_PROGRESS, {"n", .number = PL_MIN(value, wanted)},
                      {"total", .number = wanted}));
}

void zoo_goal_meters(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    const pl_condition *goal = &screen->content->goal.base;
    // What is no plain number gets one meter for all of it.
    pl_condition rest = *goal;
    rest.terms = (pl_terms){0};
    for (int i = 0; i < goal->terms.count; i++) {
        const pl_term *term = &goal->terms.items[i];
        if (term->counter < 0) {
            *PL_PUSH(screen->arena, rest.terms) = *term;
            continue;
        }
        const char *name =
            term->counter == ZOO_KEPT ? screen->content->goos.items[term->subject].name : "";
        meter(screen, PL_SAY(screen->words, SAY_COUNT_CAPTURED + term->counter, {"name", name}),
              goal->counters->measure(zoo, term->counter, term->subject), term->value);
    }
    if (rest.terms.count || rest.any.count || rest.negated) {
        meter(screen, pl_capitalised(screen->arena, pl_condition_say(screen->words, &rest, zoo)),
              pl_condition_holds(&rest, zoo), 1);
    }
    if (screen->content->max_lawsuits) {
        PL_UI_SAY(screen->ui, "small warn", SAY_GOAL_LAWSUITS,
                  {"n", .number = zoo->records.lawsuits},
                  {"max", .number = screen->content->max_lawsuits});
    }
}

static void unlocks(const zoo_screen *screen, int achievement) {
    const zoo_content *content = screen->content;
    const pl_achievement *it = &content->story.achievements.items[achievement];
    pl_texts names = {0};
    if (it->hidden || zoo_is_unlocked(screen->zoo, achievement)) return;
    for (int i = 0; i < content->blocks.count; i++) {
        if (content->blocks.items[i].unlocked_by == achievement)
            *PL_PUSH(screen->arena, names) = content->blocks.items[i].name;
    }
    for (int i = 0; i < content->gear.count; i++) {
        if (content->gear.items[i].unlocked_by == achievement)
            *PL_PUSH(screen->arena, names) = content->gear.items[i].name;
    }
    if (!names.count) return;
    PL_UI_SAY(screen->ui, "small good", SAY_GOAL_UNLOCKS, {"name", it->name},
              {"things", pl_say_list(screen->words, names.items, names.count)});
}

void zoo_goals(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_PANEL, .style = "card", .level = 3,
             .text = PL_SAY(screen->words,
                            screen->zoo->status == PL_WON ? SAY_GOAL_MET : SAY_GOAL_TITLE));
    zoo_goal_meters(screen);
    pl_ui_end(ui);
    for (int i = 0; i < screen->content->story.achievements.count; i++) unlocks(screen, i);
    if (screen->content->story.achievements.count)
        pl_ui_achievements(ui, &screen->zoo->story, screen->zoo);
}

void zoo_thing_card(const zoo_screen *screen, const zoo_thing *thing) {
    if (pl_text_empty(thing->desc) && !thing->picture) return;
    PL_ADD(screen->ui, PL_LABEL, .style = "thing", .picture = thing->icon, .text = thing->name,
           .detail = thing->desc);
}

static void line(const zoo_screen *screen, int phrase, int64_t amount) {
    PL_BEGIN(screen->ui, PL_ROW);
    PL_UI_SAY(screen->ui, NULL, phrase);
    pl_ui_label(screen->ui, amount < 0 ? "sum bad" : "sum", pl_say_whole(screen->words, amount));
    pl_ui_end(screen->ui);
}

// Whether the game has anything that this account could count.
static bool has_account(const zoo_content *content, zoo_account account) {
    switch (account) {
    case ZOO_SNACKS: return zoo_cheapest_block(content, ZOO_STALL, 0, NULL) >= 0;
    case ZOO_REWARDS: return content->story.achievements.count || content->story.choices.count;
    case ZOO_GEAR: return content->gear.count > 0;
    case ZOO_FOOD: return content->foods.count > 0;
    default: return true;
    }
}

static void gate_office(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    int fair = zoo_fair_ticket(zoo), open = zoo_count_portals(zoo, ZOO_ENTRANCE);
    PL_BEGIN(ui, PL_PANEL, .style = "card", .text = PL_SAY(screen->words, SAY_LEDGER_GATE),
             .level = 3);
    PL_ADD(ui, PL_FIELD, .key = "entrances", .mode = PL_FIELD_SWITCH,
           .text = PL_SAY(screen->words, SAY_LEDGER_ENTRANCES), .selected = open > 0,
           .command = "switch");
    PL_ADD(ui, PL_FIELD, .key = "ticket", .mode = PL_FIELD_SLIDER,
           .text = PL_SAY(screen->words, SAY_LEDGER_TICKET), .value = zoo_ticket(zoo),
           .max = PL_MAX(2.0 * fair + 1, zoo->ticket), .step = 1, .command = "ticket");
    PL_ADD(ui, PL_BUTTON, .key = "fair",
           .text = PL_SAY(screen->words, SAY_LEDGER_FAIR, {"n", .number = fair}),
           .selected = zoo->ticket < 0, .command = "ticket fair");
    PL_UI_SAY(ui, "muted small", SAY_LEDGER_FORECAST,
              {"n", pl_say_decimal(screen->words, zoo_visitors_a_minute(zoo), 1)});
    if (zoo->visitors.count >= screen->content->crowd.max_visitors)
        PL_UI_SAY(ui, "warn small", SAY_LEDGER_CROWDED, {"n", .number = zoo->visitors.count});
    pl_ui_end(ui);
}

static void takings_chart(const zoo_screen *screen) {
    int count = screen->zoo->takings.count - 1;
    if (count < 2) return;
    double *minutes = PL_NEW(screen->arena, double, count);
    for (int i = 0; i < count; i++)
        minutes[i] = screen->zoo->takings.items[i + 1] - screen->zoo->takings.items[i];
    const pl_series series = {PL_SAY(screen->words, SAY_HUD_COINS), NULL, minutes, count};
    const pl_chart chart = {.title = PL_SAY(screen->words, SAY_LEDGER_CHART),
                            .series = pl_copy(screen->arena, &series, sizeof series),
                            .series_count = 1,
                            .catalogue = screen->words.catalogue};
    PL_ADD(screen->ui, PL_CHART, .chart = pl_copy(screen->arena, &chart, sizeof chart));
}

void zoo_ledger(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui_panel(screen->ui, "columns");
    PL_BEGIN(screen->ui, PL_GRID, .key = "accounts",
             .label = PL_SAY(screen->words, SAY_LEDGER_ACCOUNTS));
    for (int i = 0; i < ZOO_ACCOUNTS; i++) {
        if (zoo->accounts[i] || has_account(screen->content, i))
            line(screen, SAY_LEDGER_TICKETS + i, zoo->accounts[i]);
    }
    line(screen, SAY_LEDGER_ARRIVALS, zoo->records.arrivals);
    line(screen, SAY_COUNT_ESCAPES, zoo->records.escapes);
    pl_ui_end(screen->ui);
    pl_ui_panel(screen->ui, "");
    gate_office(screen);
    takings_chart(screen);
    for (int i = 0; i < screen->content->visitors.count; i++)
        zoo_thing_card(screen, (const zoo_thing *)&screen->content->visitors.items[i]);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
