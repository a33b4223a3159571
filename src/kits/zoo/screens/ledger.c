// The ledger, and the goal and achievements.
#include "kits/zoo/screens/screens.h"

static void meter(const zoo_screen *screen, const char *text, int64_t value, int64_t wanted) {
    PL_ADD(screen->ui, PL_METER, .text = text, .value = (double)PL_CLAMP(value, 0, wanted),
           .max = (double)wanted, .style = value >= wanted ? "met" : NULL,
           .value_text = pl_format(screen->arena, "%s / %s",
                                   pl_words_whole(screen->arena, PL_MIN(value, wanted)),
                                   pl_words_whole(screen->arena, wanted)));
}

void zoo_condition_meters(const zoo_screen *screen, const zoo_condition *condition) {
    static const char *const names[ZOO_COUNTS] = {
        "Goos caught",     "Goos in pens", "Kinds on show", "Colours on show",  "Goos bred",
        "Paying visitors", "Coins earned", "Coins in hand", "Visitors rescued", "Amenities"};
    for (int i = 0; i < ZOO_COUNTS; i++) {
        if (condition->counts[i])
            meter(screen, names[i], zoo_count_of(screen->zoo, i), condition->counts[i]);
    }
    for (int i = 0; i < condition->kept.count; i++) {
        int kind = condition->kept.items[i];
        meter(screen,
              pl_format(screen->arena, "%s in a pen", screen->content->goos.items[kind].name),
              ZOO_HAS(screen->zoo->census.kinds_penned, kind), 1);
    }
    if (condition->lawsuits) {
        pl_ui_text(screen->ui, "small warn", "Lawsuits: %d. You lose at %d.",
                   screen->zoo->records.lawsuits, condition->lawsuits);
    }
}

void zoo_goals(const zoo_screen *screen) {
    const zoo_content *content = screen->content;
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_PANEL, .style = "card", .level = 3,
             .text = screen->zoo->status == PL_WON ? "The goal is met" : "Your goal");
    zoo_condition_meters(screen, &content->goal);
    pl_ui_end(ui);
    pl_ui_panel(ui, "cards");
    for (int i = 0; i < content->achievements.count; i++) {
        const zoo_achievement *achievement = &content->achievements.items[i];
        bool earned = ZOO_HAS(screen->zoo->achieved, i);
        const char *prizes[ZOO_MAX_BLOCKS + ZOO_MAX_KINDS + 1];
        int count = 0;
        if (achievement->reward)
            prizes[count++] = pl_words_count(screen->arena, achievement->reward, "coin", "coins");
        for (int k = 0; k < content->blocks.count; k++) {
            if (content->blocks.items[k].unlocked_by == i)
                prizes[count++] = content->blocks.items[k].name;
        }
        for (int k = 0; k < content->gear.count; k++) {
            if (content->gear.items[k].unlocked_by == i)
                prizes[count++] = content->gear.items[k].name;
        }
        pl_ui_panel(ui, "card");
        PL_ADD(ui, PL_LABEL, .level = 3, .picture = earned ? "builtin:trophy" : "builtin:locked",
               .text = achievement->name, .detail = achievement->text);
        if (!earned) zoo_condition_meters(screen, &achievement->when);
        if (count)
            pl_ui_text(ui, "small good", "Gives %s", pl_words_list(screen->arena, prizes, count));
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
}

static void line(const zoo_screen *screen, const char *label, int64_t amount) {
    PL_BEGIN(screen->ui, PL_ROW);
    pl_ui_text(screen->ui, NULL, "%s", label);
    pl_ui_text(screen->ui, amount < 0 ? "sum bad" : "sum", "%s",
               pl_words_whole(screen->arena, amount));
    pl_ui_end(screen->ui);
}

static void gate_office(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    int fair = zoo_fair_ticket(zoo), open = zoo_count_portals(zoo, ZOO_ENTRANCE);
    PL_BEGIN(ui, PL_PANEL, .style = "card", .text = "At the gate", .level = 3);
    PL_ADD(ui, PL_FIELD, .key = "entrances", .mode = PL_FIELD_SWITCH, .text = "Entrances are on",
           .selected = open > 0, .command = "switch");
    PL_ADD(ui, PL_FIELD, .key = "ticket", .mode = PL_FIELD_SLIDER, .text = "Ticket",
           .value = zoo_ticket(zoo), .max = PL_MAX(2.0 * fair + 1, zoo->ticket), .step = 1,
           .command = "ticket");
    PL_ADD(ui, PL_BUTTON, .key = "fair",
           .text = pl_format(screen->arena, "Follow the fair price (%d)", fair),
           .selected = zoo->ticket < 0, .command = "ticket fair");
    pl_ui_text(ui, "muted small",
               "%.1f visitors a minute would come. More kinds on show and more amenities bring "
               "more, and bear a dearer ticket.",
               zoo_visitors_a_minute(zoo));
    pl_ui_end(ui);
}

static void takings_chart(const zoo_screen *screen) {
    int count = screen->zoo->takings.count - 1;
    if (count < 2) return;
    double *minutes = PL_NEW(screen->arena, double, count);
    for (int i = 0; i < count; i++)
        minutes[i] = screen->zoo->takings.items[i + 1] - screen->zoo->takings.items[i];
    const pl_series series = {"Coins", NULL, minutes, count};
    const pl_chart chart = {.title = "Takings each minute",
                            .series = pl_copy(screen->arena, &series, sizeof series),
                            .series_count = 1};
    PL_ADD(screen->ui, PL_CHART, .chart = pl_copy(screen->arena, &chart, sizeof chart));
}

void zoo_ledger(const zoo_screen *screen) {
    static const char *const names[ZOO_ACCOUNTS] = {
        "Tickets",  "Viewings", "Snacks", "Rewards",  "Goos sold",
        "Building", "Gear",     "Food",   "Lawsuits", "Doctor's fees"};
    const zoo_state *zoo = screen->zoo;
    pl_ui_panel(screen->ui, "columns");
    PL_BEGIN(screen->ui, PL_GRID, .key = "accounts", .label = "Accounts");
    for (int i = 0; i < ZOO_ACCOUNTS; i++) line(screen, names[i], zoo->accounts[i]);
    line(screen, "Visitors so far", zoo->records.arrivals);
    line(screen, "Escapes", zoo->records.escapes);
    pl_ui_end(screen->ui);
    pl_ui_panel(screen->ui, "");
    gate_office(screen);
    takings_chart(screen);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
