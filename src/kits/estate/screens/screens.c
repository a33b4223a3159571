// The frame around every screen, and the input that moves between them.
#include "kits/estate/screens/parts.h"

#include "engine/session.h"
#include "engine/words/phrases.h"
#include "kits/estate/rules/verbs.h"

enum { WEEK = 7 };

void estate_assets(const void *any, pl_arena *arena, pl_texts *names) {
    static const char *const icons[] = {"hourglass-not-done", "light-bulb", "warning"};
    estate_content_assets(any, arena, names);
    for (int i = 0; i < PL_COUNT(icons); i++)
        *PL_PUSH(arena, *names) = pl_format(arena, "builtin:%s", icons[i]);
}

static const char *const place_names[] = {"home", "city", "estate", "market", "building", NULL};

static void preview(pl_session *session, estate_view *view, const pl_command *command) {
    pl_command order = {.verb = command->args[0], .count = command->count - 1};
    for (int i = 0; i < order.count; i++) order.args[i] = command->args[i + 1];
    pl_arena scratch = {0};
    if (!estate_read_order(
            session->state, &order,
            &(pl_turn){.arena = &scratch, .words = pl_words_of(session->game, &scratch)},
            &view->previewed) &&
        view->previewed.building >= 0)
        view->paper = ESTATE_PREVIEW_PAPER;
    pl_arena_free(&scratch);
}

void estate_take_input(pl_session *session, const pl_command *command) {
    const estate_state *state = session->state;
    estate_view *view = session->view.kit;
    estate_take_outcome(session);
    const char *word = command->count > 0 ? command->args[0] : "";
    int place = pl_text_index(place_names, word);
    int paper = pl_text_index(PL_NAMES("none", "report", "gazette", "help"), word);
    int64_t number = 0;
    if (pl_text_is(command->verb, "go") && place >= 0 && place != ESTATE_AT_BUILDING) {
        view->place = (estate_place)place;
        view->paper = ESTATE_NO_PAPER;
    } else if (pl_text_is(command->verb, "visit") && pl_parse_int(word, &number) && number >= 1 &&
               number <= state->content->buildings.count) {
        view->place = ESTATE_AT_BUILDING;
        view->building = (int)number - 1;
        view->paper = ESTATE_NO_PAPER;
        pl_view_set(&session->view, "tab", command->count > 1 ? command->args[1] : NULL);
    } else if (pl_text_is(command->verb, "read") && paper >= 0) {
        view->paper = (estate_paper)paper;
        if (paper == ESTATE_REPORT_PAPER) view->report_read = state->day;
    } else if (pl_text_is(command->verb, "preview") && command->count > 1) {
        preview(session, view, command);
    } else if (pl_text_is(command->verb, "ending")) {
        view->ending_seen = pl_text_is(word, "seen");
        view->paper = ESTATE_NO_PAPER;
    }
}

static bool has_sections(const estate_state *state) {
    return state->home >= 0 && state->holdings[state->home].building->entry >= 0;
}

static estate_place place_of(const estate_screen *s) {
    bool out = s->view->place == ESTATE_AT_HOME && has_sections(s->state) && s->state->section < 0;
    return out ? ESTATE_IN_CITY : s->view->place;
}

static void show_status(const estate_screen *s) {
    pl_ui *ui = s->ui;
    const estate_state *state = s->state;
    const estate_settings *settings = s->settings;
    double worth = (double)estate_net_worth(state);
    double goal = settings->goal.net_worth;
    pl_ui_panel(ui, "status");
    PL_ADD(ui, PL_LABEL, .style = "title", .level = 1, .text = ui->game->info.title);
    bool timed = settings->deadline > 0 && state->day <= settings->deadline && !state->won_on;
    PL_ADD(ui, PL_LABEL, .key = "day", .style = "figure", .picture = s->icons[ESTATE_ICON_DAY],
           .text = PL_SAY(s->words, timed ? SAY_STATUS_DAY_OF : SAY_AMOUNT_DAY,
                          {"n", .number = state->day}, {"total", .number = settings->deadline}));
    PL_ADD(ui, PL_LABEL, .key = "gold",
           .style = state->gold < 0 ? "figure gold in-debt" : "figure gold",
           .picture = s->icons[ESTATE_ICON_GOLD],
           .text = estate_number(s->words, (double)state->gold),
           .tooltip = PL_SAY(s->words, SAY_STATUS_GOLD));
    PL_ADD(ui, PL_METER, .key = "goal", .style = "goal", .text = PL_SAY(s->words, SAY_STATUS_WORTH),
           .value = PL_CLAMP(worth, 0, PL_MAX(goal, 1)), .max = PL_MAX(goal, 1),
           .value_text = goal > 0 ? pl_format(s->arena, "%s / %s", estate_number(s->words, worth),
                                              estate_number(s->words, goal))
                                  : estate_number(s->words, worth),
           .tooltip = PL_SAY(s->words, SAY_GOAL_TIP, {"goal", estate_goal_text(s)}));
    PL_ADD(ui, PL_BUTTON, .key = "help", .style = "icon quiet help", .text = "?",
           .label = PL_SAY(s->words, SAY_HELP_TITLE), .command = "@read help", .shortcut = "?");
    PL_ADD(ui, PL_BUTTON, .key = "menu", .style = "icon quiet menu", .text = "☰",
           .label = PL_SAY(s->words, PL_SAY_MENU), .command = "!menu");
    pl_ui_end(ui);
}

static void add_link(const estate_screen *s, const char *key, const char *text, const char *picture,
                     const char *command, bool selected) {
    static const char *const keys[] = {"home",   "city",    "estate", "market",
                                       "report", "gazette", NULL};
    const char *shortcut = PL_NAMES("h", "c", "b", "m", "r", "g")[pl_text_index(keys, key)];
    bool unread = (pl_text_is(key, "report") && s->state->day > PL_MAX(1, s->view->report_read)) ||
                  (pl_text_is(key, "home") && !selected && s->state->story.waiting >= 0);
    PL_ADD(s->ui, PL_BUTTON, .key = pl_format(s->arena, "nav-%s", key),
           .style = unread ? "unread" : NULL, .text = text, .picture = picture, .command = command,
           .selected = selected, .shortcut = shortcut);
}

// Once the game is over, nothing here can discard it: a stray tap only opens the result.
static void show_day_buttons(const estate_screen *s) {
    pl_ui *ui = s->ui;
    const estate_state *state = s->state;
    pl_confirm confirm = {0};
    if (state->gold < 0 && state->days_in_debt + 1 >= s->settings->debt_days)
        confirm = (pl_confirm){.question = PL_SAY(s->words, SAY_DAY_LAST_QUESTION),
                               .loss = PL_SAY(s->words, SAY_DAY_LAST_LOSS),
                               .yes = PL_SAY(s->words, SAY_DAY_END)};
    pl_ui_panel(ui, "nightfall");
    if (state->status == PL_PLAYING) {
        PL_ADD(ui, PL_BUTTON, .key = "end-week", .style = "week", .text = estate_days(s, WEEK),
               .tooltip = PL_SAY(s->words, SAY_DAY_END_WEEK),
               .command = pl_format(s->arena, "skip %d", WEEK), .shortcut = "w", .confirm = confirm,
               .once = true);
        PL_ADD(ui, PL_BUTTON, .key = "end-day", .style = "night",
               .picture = s->icons[ESTATE_ICON_NIGHT], .text = PL_SAY(s->words, SAY_DAY_END),
               .command = "day", .shortcut = "e", .confirm = confirm);
    } else {
        PL_ADD(ui, PL_BUTTON, .key = "show-ending", .style = "night", .command = "@ending open",
               .text =
                   PL_SAY(s->words, state->status == PL_WON ? PL_SAY_SEE_WIN : PL_SAY_SEE_LOSS));
    }
    pl_ui_end(ui);
}

static void show_navigation(const estate_screen *s, estate_place place) {
    const estate_state *state = s->state;
    bool indoors = state->section >= 0;
    bool playing = state->status == PL_PLAYING;
    bool at_own = place == ESTATE_AT_BUILDING && state->holdings[s->view->building].owned;
    pl_ui_panel(s->ui, "dock");
    pl_ui_panel(s->ui, "places");
    add_link(s, "home", PL_SAY(s->words, SAY_NAV_HOME), s->icons[ESTATE_ICON_HOME],
             indoors || !playing || !has_sections(state) ? "@go home" : "home",
             place == ESTATE_AT_HOME);
    add_link(s, "city", PL_SAY(s->words, SAY_NAV_CITY), s->icons[ESTATE_ICON_CITY],
             indoors && playing ? "out" : "@go city",
             place == ESTATE_IN_CITY || (place == ESTATE_AT_BUILDING && !at_own));
    add_link(s, "estate", PL_SAY(s->words, SAY_NAV_BUILDINGS), s->icons[ESTATE_ICON_BUILDING],
             "@go estate", place == ESTATE_AT_LIST || at_own);
    if (s->content->materials.count > 0)
        add_link(s, "market", PL_SAY(s->words, SAY_NAV_MARKET), s->icons[ESTATE_ICON_MARKET],
                 "@go market", place == ESTATE_AT_MARKET);
    add_link(s, "report", PL_SAY(s->words, SAY_NAV_REPORT), s->icons[ESTATE_ICON_REPORT],
             "@read report", false);
    add_link(s, "gazette", PL_SAY(s->words, SAY_NAV_GAZETTE), s->icons[ESTATE_ICON_GAZETTE],
             "@read gazette", false);
    pl_ui_end(s->ui);
    show_day_buttons(s);
    pl_ui_end(s->ui);
}

void estate_show(const void *any, pl_ui *ui) {
    const estate_state *state = any;
    const estate_view *view = ui->view->kit;
    const estate_screen *s = &(estate_screen){.ui = ui,
                                              .arena = ui->arena,
                                              .words = ui->words,
                                              .state = state,
                                              .content = state->content,
                                              .settings = &state->content->settings,
                                              .icons = state->content->icons,
                                              .view = view};
    estate_take_outcome(ui->session);
    pl_ui_story_news(ui, &state->story);
    estate_place place = place_of(s);
    show_status(s);
    show_navigation(s, place);
    int building = place == ESTATE_AT_BUILDING ? view->building : 0;
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(s->arena, "screen-%s-%d", place_names[place], building),
             .style = pl_format(s->arena, "screen screen-%s", place_names[place]));
    switch (place) {
    case ESTATE_AT_HOME: estate_show_home(s); break;
    case ESTATE_IN_CITY: estate_show_city(s); break;
    case ESTATE_AT_LIST: estate_show_list(s); break;
    case ESTATE_AT_MARKET: estate_show_market(s); break;
    case ESTATE_AT_BUILDING: estate_show_building(s, building); break;
    }
    pl_ui_end(ui);
    switch (view->paper) {
    case ESTATE_REPORT_PAPER: estate_show_report(s); break;
    case ESTATE_GAZETTE_PAPER: estate_show_gazette(s); break;
    case ESTATE_HELP_PAPER: estate_show_help(s); break;
    case ESTATE_PREVIEW_PAPER: estate_show_preview(s, &view->previewed); break;
    case ESTATE_NO_PAPER:
        if (state->status != PL_PLAYING && !view->ending_seen) estate_show_ending(s);
        break;
    }
    pl_ui_achievements_dialog(ui, &state->story, state);
}
