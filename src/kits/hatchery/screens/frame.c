// What is around every tab, and the choice of what to show.
#include "kits/hatchery/screens/screens.h"

static void online_tab(const hatch_screen *screen) {
    pl_online_view(screen->ui);
}

typedef struct {
    const char *id, *name, *picture; // without a picture, the skin's
    void (*build)(const hatch_screen *screen);
    bool has_scene;
} tab;

static const tab tabs[] = {
    {"tree", "{Tree}", NULL, hatch_tree_tab, true},
    {"yard", "{Yard}", "builtin:house-with-garden", hatch_yard_tab, true},
    {"shop", "Shop", "builtin:shopping-bags", hatch_shop_tab},
    {"contests", "Contests", "builtin:trophy", hatch_contest_tab},
    {"album", "Album", "builtin:open-book", hatch_album_tab},
    {"online", "Online", "builtin:globe-with-meridians", online_tab},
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
        const hatch_good *currency = &screen->content->goods.items[good];
        const char *amount =
            pl_words_amount(screen->arena, (double)state->held[good], PL_ROUND_DOWN);
        PL_ADD(ui, PL_LABEL, .key = currency->id, .style = "tag", .picture = currency->picture,
               .text = amount, .label = HATCH_TEXT(screen, "%s %s", amount, currency->name));
    }
    pl_ui_end(ui);
    if (hatch_offers_quick_time(screen)) {
        PL_ADD(ui, PL_BUTTON, .key = "pace", .style = "icon quiet", .picture = "kit:icons/quick",
               .label = "Quick time", .selected = state->quick,
               .tooltip = state->quick ? "Quick time is on" : "Quick time is off",
               .disabled = state->quick ? NULL : hatch_blocks_quick_time(state),
               .command = state->quick ? "pace real" : "pace quick");
    }
    PL_ADD(ui, PL_BUTTON, .key = "settings", .style = "icon quiet", .picture = "builtin:gear",
           .label = "Settings", .command = "@set sheet settings");
    pl_ui_end(ui);
}

static void add_tabs(const hatch_screen *screen, const tab *open) {
    PL_BEGIN(screen->ui, PL_TABS, .key = "tabs", .style = "main-tabs", .label = "Places");
    for (const tab *one = tabs; one < tabs + PL_COUNT(tabs); one++) {
        if (!is_offered(screen, one)) continue;
        bool calls =
            one->has_scene && one != open && hatch_wants_care(screen, one->build == hatch_tree_tab);
        PL_ADD(screen->ui, PL_BUTTON, .key = HATCH_TEXT(screen, "tab-%s", one->id),
               .text = HATCH_TEXT(screen, "%s", one->name), .selected = one == open,
               .style = calls ? "calls" : NULL,
               .tooltip = calls ? "Someone here would like some care" : NULL,
               .picture = one->picture ? one->picture : screen->voice.skin->art[HATCH_ART_ICON],
               .command = HATCH_TEXT(screen, "@set page\n@set tab %s", one->id));
    }
    pl_ui_end(screen->ui);
}

static void add_home(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const tab *open = tabs;
    for (const tab *one = tabs; one < tabs + PL_COUNT(tabs); one++) {
        if (pl_view_is(ui->view, "tab", one->id) && is_offered(screen, one)) open = one;
    }
    ui->music = hatch_music(ui->arena);
    add_header(screen);
    add_tabs(screen, open);
    PL_BEGIN(ui, PL_PANEL, .key = HATCH_TEXT(screen, "%s-tab", open->id),
             .style = open->has_scene ? "place with-scene" : "place");
    open->build(screen);
    hatch_banner(screen);
    pl_ui_end(ui);
    if (hatch_news_dialog(screen)) {
        pl_view_set(ui->view, "sheet", NULL);
    } else {
        hatch_sheet(screen);
    }
    if (screen->view->reaction.showing) {
        pl_ui_after(ui, HATCH_TEXT(screen, "reaction-%d", screen->view->reaction.serial), 1.3,
                    "@calm");
    }
}

void hatch_build_view(const void *opaque, pl_ui *ui) {
    const hatch_state *state = opaque;
    const hatch_content *content = state->content;
    hatch_view *view = ui->view->kit;
    int skin = pl_index_get(&content->skin_ids, pl_view_get(ui->view, "skin", ""));
    if (skin < 0) skin = content->settings.skin;
    view->skin = skin + 1;
    hatch_screen screen = {ui,      ui->arena, state,
                           content, view,      {ui->arena, &content->skins.items[skin]}};
    ui->root->style = screen.voice.skin->like == HATCH_LIKE_LABORATORY ? "laboratory" : "tree";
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
