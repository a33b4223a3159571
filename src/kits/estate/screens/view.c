// The frame around every screen, and the input that moves between them.
#include "kits/estate/screens/view.h"

#include "engine/session.h"
#include "kits/estate/rules/verbs.h"

enum { WEEK = 7, MAX_DOUBLINGS = 10 };

const char *const estate_interface_pictures[] = {"builtin:coin",
                                                 "builtin:house-with-garden",
                                                 "builtin:cityscape",
                                                 "builtin:old-key",
                                                 "builtin:balance-scale",
                                                 "builtin:ledger",
                                                 "builtin:newspaper",
                                                 "builtin:crescent-moon",
                                                 "builtin:sun",
                                                 "builtin:trophy",
                                                 "builtin:hammer",
                                                 "builtin:star",
                                                 "builtin:red-heart",
                                                 "builtin:broom",
                                                 "builtin:shield",
                                                 "builtin:megaphone",
                                                 "builtin:bed",
                                                 "builtin:door",

                                                 "builtin:package",
                                                 "builtin:hourglass-not-done",
                                                 "builtin:bellhop-bell",
                                                 "builtin:light-bulb",
                                                 "builtin:warning",
                                                 "builtin:busts-in-silhouette",
                                                 "builtin:cloud-with-rain",
                                                 "kit:street-flee-bottom",
                                                 "kit:street-midtown",
                                                 "kit:street-richford",
                                                 "kit:room-bedroom",
                                                 "kit:prop-desk",
                                                 "kit:prop-front-door",
                                                 "kit:front-stall",
                                                 NULL};

static const char *const screen_names[] = {"home", "city", "estate", "market", "building", NULL};

static void preview(pl_session *session, estate_view *view, const pl_command *command) {
    pl_command order = {.verb = command->args[0], .count = command->count - 1};
    for (int i = 0; i < order.count; i++) order.args[i] = command->args[i + 1];
    pl_arena scratch = {0};
    if (!estate_read_order(session->state, &order, &(pl_turn){.arena = &scratch},
                           &view->previewed) &&
        view->previewed.building >= 0)
        view->paper = ESTATE_PREVIEW_PAPER;
    pl_arena_free(&scratch);
}

void estate_take_input(pl_session *session, const pl_command *command) {
    const estate_state *state = session->state;
    estate_view *view = session->view.kit;
    const char *word = command->count > 0 ? command->args[0] : "";
    int screen = pl_text_index(screen_names, word);
    int paper = pl_text_index(PL_NAMES("none", "report", "gazette", "help"), word);
    int64_t number = 0;
    if (pl_text_is(command->verb, "go") && screen >= 0 && screen != ESTATE_AT_BUILDING) {
        view->screen = (estate_screen)screen;
        view->paper = ESTATE_NO_PAPER;
    } else if (pl_text_is(command->verb, "visit") && pl_parse_int(word, &number) && number >= 1 &&
               number <= state->content->buildings.count) {
        view->screen = ESTATE_AT_BUILDING;
        view->building = (int)number - 1;
        view->paper = ESTATE_NO_PAPER;
        pl_view_set(&session->view, "tab", command->count > 1 ? command->args[1] : NULL);
    } else if (pl_text_is(command->verb, "read") && paper >= 0) {
        view->paper = (estate_paper)paper;
        if (paper == ESTATE_REPORT_PAPER) view->report_read = state->day;
    } else if (pl_text_is(command->verb, "preview") && command->count > 1) {
        preview(session, view, command);
    } else if (pl_text_is(command->verb, "more")) {
        view->shown_more = PL_MIN(view->shown_more + 1, MAX_DOUBLINGS);
    } else if (pl_text_is(command->verb, "dismiss")) {
        view->ending_seen = true;
    }
}

static bool has_sections(const estate_state *state) {
    return state->home >= 0 && state->holdings[state->home].building->entry >= 0;
}

static estate_screen screen_of(const estate_page *page) {
    bool out = page->view->screen == ESTATE_AT_HOME && has_sections(page->state) &&
               page->state->section < 0;
    return out ? ESTATE_IN_CITY : page->view->screen;
}

static void show_status(const estate_page *page) {
    pl_ui *ui = page->ui;
    const estate_state *state = page->state;
    const estate_settings *settings = page->settings;
    double worth = (double)estate_net_worth(state);
    double goal = settings->goal.net_worth;
    pl_ui_panel(ui, "status");
    PL_ADD(ui, PL_LABEL, .style = "title", .level = 1, .text = ui->game->info.title);
    bool timed = settings->deadline > 0 && state->day <= settings->deadline && !state->won_on;
    PL_ADD(ui, PL_LABEL, .key = "day", .style = "figure", .picture = "builtin:sun",
           .text = timed ? ESTATE_TEXT(page, "Day %d of %d", state->day, settings->deadline)
                         : ESTATE_TEXT(page, "Day %d", state->day));
    PL_ADD(ui, PL_LABEL, .key = "gold",
           .style = state->gold < 0 ? "figure gold in-debt" : "figure gold",
           .picture = "builtin:coin", .text = estate_number(page, (double)state->gold),
           .tooltip = "Your gold");
    PL_ADD(ui, PL_METER, .key = "goal", .style = "goal", .text = "Net worth",
           .value = PL_CLAMP(worth, 0, PL_MAX(goal, 1)), .max = PL_MAX(goal, 1),
           .value_text = goal > 0 ? ESTATE_TEXT(page, "%s / %s", estate_number(page, worth),
                                                estate_number(page, goal))
                                  : estate_number(page, worth),
           .tooltip = ESTATE_TEXT(
               page,
               "To win, %s. Net worth is your gold, and what all that you own would sell for.",
               estate_goal_text(page)));
    PL_ADD(ui, PL_BUTTON, .key = "help", .style = "icon quiet help", .text = "?",
           .label = "How to play", .command = "@read help", .shortcut = "?");
    PL_ADD(ui, PL_BUTTON, .key = "menu", .style = "icon quiet menu", .text = "☰", .label = "Menu",
           .command = "!menu");
    pl_ui_end(ui);
}

static void add_link(const estate_page *page, const char *key, const char *text,
                     const char *picture, const char *command, bool selected) {
    static const char *const keys[] = {"home",   "city",    "estate", "market",
                                       "report", "gazette", NULL};
    const char *shortcut = PL_NAMES("h", "c", "b", "m", "r", "g")[pl_text_index(keys, key)];
    bool unread =
        pl_text_is(key, "report") && page->state->day > PL_MAX(1, page->view->report_read);
    PL_ADD(page->ui, PL_BUTTON, .key = ESTATE_TEXT(page, "nav-%s", key),
           .style = unread ? "unread" : NULL, .text = text, .picture = picture, .command = command,
           .selected = selected, .shortcut = shortcut);
}

static void show_day_buttons(const estate_page *page) {
    pl_ui *ui = page->ui;
    pl_ui_panel(ui, "nightfall");
    if (page->state->status == PL_PLAYING) {
        PL_ADD(ui, PL_BUTTON, .key = "end-week", .style = "week", .text = "7 days",
               .label = "End seven days", .command = ESTATE_TEXT(page, "day %d", WEEK),
               .shortcut = "w");
        PL_ADD(ui, PL_BUTTON, .key = "end-day", .style = "night",
               .picture = "builtin:crescent-moon", .text = "End the day", .command = "day",
               .shortcut = "e");
    } else {
        if (page->state->status == PL_WON)
            PL_ADD(ui, PL_BUTTON, .text = "Play on", .command = "continue");
        PL_ADD(ui, PL_BUTTON, .style = "night", .text = "New game", .command = "!again");
    }
    pl_ui_end(ui);
}

static void show_navigation(const estate_page *page, estate_screen screen) {
    const estate_state *state = page->state;
    bool indoors = state->section >= 0;
    bool playing = state->status == PL_PLAYING;
    bool at_own = screen == ESTATE_AT_BUILDING && state->holdings[page->view->building].owned;
    pl_ui_panel(page->ui, "dock");
    pl_ui_panel(page->ui, "places");
    add_link(page, "home", "Home", "builtin:house-with-garden",
             indoors || !has_sections(state) ? "@go home" : "home", screen == ESTATE_AT_HOME);
    add_link(page, "city", "City", "builtin:cityscape", indoors && playing ? "out" : "@go city",
             screen == ESTATE_IN_CITY || (screen == ESTATE_AT_BUILDING && !at_own));
    add_link(page, "estate", "Buildings", "builtin:old-key", "@go estate",
             screen == ESTATE_AT_LIST || at_own);
    if (page->content->materials.count > 0)
        add_link(page, "market", "Market", "builtin:balance-scale", "@go market",
                 screen == ESTATE_AT_MARKET);
    add_link(page, "report", "Report", "builtin:ledger", "@read report", false);
    add_link(page, "gazette", "Gazette", "builtin:newspaper", "@read gazette", false);
    pl_ui_end(page->ui);
    show_day_buttons(page);
    pl_ui_end(page->ui);
}

void estate_show(const void *any, pl_ui *ui) {
    const estate_state *state = any;
    const estate_view *view = ui->view->kit;
    const estate_page page = {ui,  ui->arena, state, state->content, &state->content->settings,
                              view};
    estate_screen screen = screen_of(&page);
    show_status(&page);
    show_navigation(&page, screen);
    int building = screen == ESTATE_AT_BUILDING ? view->building : 0;
    PL_BEGIN(ui, PL_PANEL,
             .key = ESTATE_TEXT(&page, "screen-%s-%d", screen_names[screen], building),
             .style = ESTATE_TEXT(&page, "screen screen-%s", screen_names[screen]));
    switch (screen) {
    case ESTATE_AT_HOME: estate_show_home(&page); break;
    case ESTATE_IN_CITY: estate_show_city(&page); break;
    case ESTATE_AT_LIST: estate_show_list(&page); break;
    case ESTATE_AT_MARKET: estate_show_market(&page); break;
    case ESTATE_AT_BUILDING: estate_show_building(&page, building); break;
    }
    pl_ui_end(ui);
    switch (view->paper) {
    case ESTATE_REPORT_PAPER: estate_show_report(&page); break;
    case ESTATE_GAZETTE_PAPER: estate_show_gazette(&page); break;
    case ESTATE_HELP_PAPER: estate_show_help(&page); break;
    case ESTATE_PREVIEW_PAPER: estate_show_preview(&page, &view->previewed); break;
    case ESTATE_NO_PAPER:
        if (state->status != PL_PLAYING && !view->ending_seen) estate_show_ending(&page);
        break;
    }
}
