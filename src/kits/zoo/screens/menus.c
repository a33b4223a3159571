// The dialogs: title, pause and ending, and the tabs that hold the other pages.
#include "kits/zoo/screens/screens.h"

#define CLOSE "@set menu"

static void controls(const zoo_screen *screen) {
    static const char *const keys[][2] = {{"W A S D", "Walk"},
                                          {"Mouse", "Look (or the arrows)"},
                                          {"Shift", "Brace"},
                                          {"Click", "Fire or use (or Enter)"},
                                          {"F", "Throw, open, fetch a pod"},
                                          {"Q E", "Tune, or choose"},
                                          {"1–9", "Tools"},
                                          {"Space", "Jump"}};
    if (screen->ui->screen.touch) {
        pl_ui_text(screen->ui, "muted centre",
                   "Walk with your left thumb, and drag anywhere else to look.");
        return;
    }
    pl_ui_panel(screen->ui, "keys");
    for (int i = 0; i < PL_COUNT(keys); i++) {
        PL_ADD(screen->ui, PL_LABEL, .text = keys[i][1], .detail = keys[i][0]);
    }
    pl_ui_end(screen->ui);
}

static void parade(const zoo_screen *screen, zoo_set kinds) {
    pl_ui_panel(screen->ui, "parade row centre");
    for (int i = 0; i < PL_MIN(screen->content->goos.count, 16); i++) {
        const zoo_goo_kind *kind = &screen->content->goos.items[i];
        if (!kind->wild && !ZOO_HAS(kinds, i)) continue;
        PL_ADD(screen->ui, PL_PICTURE, .picture = zoo_goo_picture(screen->arena, kind),
               .label = kind->name, .vars = pl_format(screen->arena, "--nth:%d", i));
    }
    pl_ui_end(screen->ui);
}

static void title(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_DIALOG, .key = "title", .style = "title", .text = ui->game->info.title);
    parade(screen, screen->zoo->known);
    if (!pl_text_empty(screen->content->common.tagline))
        pl_ui_text(ui, "centre", "%s", screen->content->common.tagline);
    PL_BEGIN(ui, PL_PANEL, .style = "card", .text = "Your goal", .level = 3);
    zoo_condition_meters(screen, &screen->content->goal);
    pl_ui_end(ui);
    controls(screen);
    PL_ADD(ui, PL_BUTTON, .key = "begin", .style = "primary", .command = "@begin",
           .text = screen->zoo->tick ? "Go on" : "Start wrangling");
    pl_ui_end(ui);
}

static void ending(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui *ui = screen->ui;
    bool won = zoo->status == PL_WON;
    int most_suits = screen->content->goal.lawsuits;
    PL_BEGIN(ui, PL_DIALOG, .key = "ending", .style = "title",
             .text = won                                                 ? "What a zoo!"
                     : most_suits && zoo->records.lawsuits >= most_suits ? "Sued out of business"
                                                                         : "Time is up");
    parade(screen, zoo->known);
    pl_ui_text(ui, "centre", "%s %s, with %s caught, %d bred and %s.",
               won ? "You met the goal in" : "You kept the zoo for",
               pl_words_duration(screen->arena, zoo->ended * ZOO_DT),
               pl_words_count(screen->arena, zoo->records.captured, "goo", "goos"),
               zoo->records.bred,
               pl_words_count(screen->arena, zoo->records.lawsuits, "lawsuit", "lawsuits"));
    if (won)
        PL_ADD(ui, PL_BUTTON, .key = "begin", .style = "primary", .text = "Keep the zoo open",
               .command = "@begin");
    if (won && ui->screen.on_hub)
        PL_ADD(ui, PL_BUTTON, .key = "score", .text = "Post your time", .command = "!score");
    PL_ADD(ui, PL_BUTTON, .key = "again", .style = won ? "" : "primary", .text = "A new world",
           .command = won ? "!restart" : "!again");
    pl_ui_end(ui);
}

static void option(pl_ui *ui, const char *key, const char *text, bool on) {
    PL_ADD(ui, PL_FIELD, .key = key, .mode = PL_FIELD_SWITCH, .text = text, .selected = on,
           .command = pl_format(ui->arena, "@pref %s", key));
}

static void pause_page(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    PL_ADD(ui, PL_BUTTON, .key = "resume", .style = "primary", .text = "Back to the zoo",
           .command = CLOSE);
    controls(screen);
    PL_ADD(ui, PL_FIELD, .key = "sensitivity", .mode = PL_FIELD_SLIDER, .text = "Look speed",
           .min = 1, .max = 30, .step = 1, .value = pl_view_get_int(ui->view, "sensitivity", 10),
           .command = "@pref sensitivity");
    option(ui, "invert", "Invert up and down", pl_view_is(ui->view, "invert", "on"));
    option(ui, "guide", "Show what to do next", !pl_view_is(ui->view, "guide", "off"));
    option(ui, "sharp", "Keep the picture sharp, even if it is slow",
           pl_view_is(ui->view, "sharp", "on"));
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_BUTTON, .key = "settings", .style = "grow", .text = "Sound, saves and more",
           .command = "!menu");
    if (ui->screen.on_hub)
        PL_ADD(ui, PL_BUTTON, .key = "scores", .text = "Best times", .command = "!scores");
    pl_ui_end(ui);
}

void zoo_menus(const zoo_screen *screen) {
    static const struct {
        const char *key, *name, *shortcut;
        void (*draw)(const zoo_screen *screen);
    } pages[] = {{"shop", "Shop", "B", zoo_shop},     {"book", "Goos", "G", zoo_book_page},
                 {"map", "Map", "M", zoo_map},        {"ledger", "Ledger", "L", zoo_ledger},
                 {"goals", "Goals", NULL, zoo_goals}, {"pause", "Pause", "P", pause_page}};
    pl_ui *ui = screen->ui;
    const char *menu = zoo_open_menu(ui->session);
    if (pl_text_is(menu, "title") || pl_text_is(menu, "ending")) {
        (pl_text_is(menu, "title") ? title : ending)(screen);
        return;
    }
    int open = 0;
    while (open < PL_COUNT(pages) - 1 && !pl_text_is(pages[open].key, menu)) open++;
    PL_BEGIN(ui, PL_DIALOG, .key = "menu", .style = "menu", .command = CLOSE,
             .picture = "builtin:coin",
             .text = pl_words_count(screen->arena, screen->zoo->money, "coin", "coins"));
    PL_BEGIN(ui, PL_TABS, .label = "Pages");
    for (int i = 0; i < PL_COUNT(pages); i++) {
        PL_ADD(ui, PL_BUTTON, .key = pl_format(screen->arena, "tab-%s", pages[i].key),
               .text = pages[i].name, .selected = i == open, .shortcut = pages[i].shortcut,
               .command = pl_format(screen->arena, CLOSE " %s", i == open ? "" : pages[i].key));
    }
    pl_ui_end(ui);
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(screen->arena, "page-%s", pages[open].key),
             .style = "page");
    pages[open].draw(screen);
    pl_ui_end(ui);
    pl_ui_end(ui);
}
