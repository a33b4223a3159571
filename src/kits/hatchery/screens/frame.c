// What is around every tab, and the choice of what to show.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

static void online_tab(const hatch_screen *screen) {
    pl_online_view(screen->ui);
}

typedef struct {
    const char *id;
    int name;
    const char *picture; // NULL: the skin's
    void (*build)(const hatch_screen *screen);
    bool has_scene;
} tab;

static const tab tabs[] = {
    {"tree", SAY_TAB_TREE, NULL, hatch_tree_tab, true},
    {"yard", SAY_TAB_YARD, NULL, hatch_yard_tab, true},
    {"shop", SAY_TAB_SHOP, "builtin:shopping-bags", hatch_shop_tab},
    {"contests", SAY_TAB_CONTESTS, "builtin:trophy", hatch_contest_tab},
    {"album", SAY_TAB_ALBUM, "builtin:open-book", hatch_album_tab},
    {"online", SAY_TAB_ONLINE, "builtin:globe-with-meridians", online_tab},
};

static bool is_offered(const hatch_screen *screen, const tab *one) {
    if (one->build == hatch_contest_tab) return screen->content->competitions.count > 0;
    return one->build != online_tab || pl_online_presence(screen->ui->session) != PL_NO_HUB;
}

static void add_header(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    pl_ui_panel(ui, "top-bar");
    PL_ADD(ui, PL_LABEL, .style = "game-title", .level = 1, .text = ui->game->info.title);
    PL_BEGIN(ui, PL_PANEL, .key = "purse", .style = "purse");
    for (int good = 0; good < HATCH_CURRENCIES; good++) {
        if (good == HATCH_GEMS && !screen->content->has_gems && !state->held[good]) continue;
        const hatch_good *currency = &screen->content->goods.items[good];
        const char *amount =
            pl_say_amount(screen->ui->words, (double)state->held[good], PL_ROUND_DOWN);
        PL_ADD(ui, PL_LABEL, .key = currency->id, .style = "tag", .picture = currency->picture,
               .text = amount,
               .label = hatch_amount_text(screen->content, screen->ui->words, good,
                                          (double)state->held[good]));
    }
    pl_ui_end(ui);
    if (state->story.waiting >= 0) {
        const pl_story_event *event = &screen->content->story.events.items[state->story.waiting];
        PL_ADD(ui, PL_BUTTON, .key = "event", .style = "icon quiet calls",
               .picture = event->picture, .label = event->title, .command = "@set sheet event");
    }
    if (hatch_offers_quick_time(screen)) {
        PL_ADD(ui, PL_BUTTON, .key = "pace", .style = "icon quiet", .picture = "kit:icons/quick",
               .label = HATCH_SAY(screen, SAY_QUICK_NAME), .selected = state->quick,
               .tooltip = HATCH_SAY(screen, state->quick ? SAY_QUICK_ON : SAY_QUICK_OFF),
               .disabled = state->quick ? NULL : hatch_blocks_quick_time(state, screen->ui->words),
               .command = state->quick ? "pace real" : "pace quick");
    }
    PL_ADD(ui, PL_BUTTON, .key = "settings", .style = "icon quiet", .picture = "builtin:gear",
           .label = HATCH_SAY(screen, SAY_OPTIONS_TITLE), .command = "@set sheet settings");
    pl_ui_end(ui);
}

static void add_tabs(const hatch_screen *screen, const tab *open) {
    PL_BEGIN(screen->ui, PL_TABS, .key = "tabs", .style = "main-tabs",
             .label = HATCH_SAY(screen, SAY_TAB_ALL));
    for (const tab *one = tabs; one < tabs + PL_COUNT(tabs); one++) {
        if (!is_offered(screen, one)) continue;
        bool calls =
            one->has_scene && one != open && hatch_wants_care(screen, one->build == hatch_tree_tab);
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "tab-%s", one->id),
               .text = HATCH_SAY(screen, one->name), .selected = one == open,
               .style = calls ? "calls" : NULL,
               .tooltip = calls ? HATCH_SAY(screen, SAY_TAB_CALLS) : NULL,
               .picture =
                   one->picture
                       ? one->picture
                       : screen->skin->art[one->build == hatch_tree_tab ? HATCH_ART_ICON
                                                                        : HATCH_ART_YARD_ICON],
               .command = pl_format(screen->arena, HATCH_FIRST_PAGE "@set tab %s", one->id));
    }
    pl_ui_end(screen->ui);
}

static void add_home(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const tab *open = tabs;
    for (const tab *one = tabs; one < tabs + PL_COUNT(tabs); one++) {
        if (pl_view_is(ui->view, "tab", one->id) && is_offered(screen, one)) open = one;
    }
    pl_music_play(ui, "home", hatch_music(ui->arena));
    add_header(screen);
    add_tabs(screen, open);
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(screen->arena, "%s-tab", open->id),
             .style = open->has_scene ? "place with-scene" : "place");
    open->build(screen);
    hatch_banner(screen);
    pl_ui_end(ui);
    if (hatch_news_dialog(screen)) {
        pl_view_set(ui->view, "sheet", NULL);
    } else {
        hatch_sheet(screen);
        pl_ui_achievements_dialog(ui, &screen->state->story, screen->state);
    }
    if (screen->view->reaction.showing) {
        pl_ui_after(ui, pl_format(screen->arena, "reaction-%d", screen->view->reaction.serial), 1.3,
                    "@calm");
    }
}

void hatch_build_view(const void *opaque, pl_ui *ui) {
    const hatch_state *state = opaque;
    const hatch_content *content = state->content;
    hatch_view *view = ui->view->kit;
    const hatch_skin *skin = hatch_skin_in(content, ui->view);
    ui->words.catalogue = skin->catalogue;
    hatch_screen screen = {.ui = ui,
                           .arena = ui->arena,
                           .state = state,
                           .content = content,
                           .view = view,
                           .skin = skin};
    ui->root->style = hatch_holder_names[skin->like];
    pl_ui_story_news(ui, &state->story);
    if (state->play.activity || (view->trained && state->last_activity >= 0)) {
        hatch_minigame_screen(&screen);
    } else if (view->show) {
        hatch_contest_screen(&screen);
    } else {
        add_home(&screen);
    }
}

void hatch_input(pl_session *session, const pl_command *command) {
    if (pl_online_input(session, command)) return;
    const hatch_state *state = session->state;
    hatch_view *view = session->view.kit;
    const char *verb = command->verb;
    if (pl_text_is(verb, "calm")) {
        view->reaction.showing = false;
    } else if (pl_text_is(verb, "greet") && command->count) {
        hatch_greet(session, command->args[0]);
    } else if (pl_text_is(verb, "returned")) {
        view->away_seconds = 0;
        view->summarised = state->time + 1;
    } else if (pl_text_is(verb, "finish") && view->show) {
        view->show = HATCH_SHOW_RESULTS;
    } else if (pl_text_is(verb, "again") && view->show) {
        view->show = HATCH_SHOW_RACING;
        view->show_serial++;
    } else if (pl_text_is(verb, "leave")) {
        view->show = HATCH_SHOW_NOTHING;
        view->trained = false;
    } else {
        hatch_minigame_input(session, command);
    }
}
