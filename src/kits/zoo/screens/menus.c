// The dialogs: title, pause and ending, and the tabs that hold the other pages.
#include "engine/words/phrases.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

#define CLOSE "@set menu"

// On a phone, tabs with more than this stand in two even rows.
enum { LETTERS_IN_A_ROW = 32 };

static void controls(const zoo_screen *screen) {
    static const struct {
        const char *letters;
        int key, action; // `key` names one that has no letter
    } keys[] = {{"W A S D", 0, SAY_CONTROLS_WALK},
                {NULL, SAY_CONTROLS_MOUSE, SAY_CONTROLS_LOOK},
                {NULL, SAY_CONTROLS_SHIFT, SAY_CONTROLS_BRACE},
                {NULL, SAY_CONTROLS_CLICK, SAY_CONTROLS_USE},
                {"F", 0, SAY_CONTROLS_POD},
                {"Q E", 0, SAY_CONTROLS_CYCLE},
                {"1–9", 0, SAY_CONTROLS_TOOLS},
                {NULL, SAY_CONTROLS_SPACE, SAY_TOUCH_JUMP}};
    if (screen->ui->screen.touch) {
        PL_UI_SAY(screen->ui, "muted centre", SAY_CONTROLS_TOUCH);
        return;
    }
    pl_ui_panel(screen->ui, "keys");
    for (int i = 0; i < PL_COUNT(keys); i++) {
        PL_ADD(screen->ui, PL_LABEL, .text = PL_SAY(screen->words, keys[i].action),
               .detail = keys[i].letters ? keys[i].letters : PL_SAY(screen->words, keys[i].key));
    }
    pl_ui_end(screen->ui);
}

static void parade(const zoo_screen *screen, zoo_set kinds) {
    pl_ui_panel(screen->ui, "parade row centre");
    for (int i = 0, shown = 0; i < screen->content->goos.count && shown < ZOO_MAX_ON_PARADE; i++) {
        const zoo_goo_kind *kind = &screen->content->goos.items[i];
        if (!kind->wild && !ZOO_HAS(kinds, i)) continue;
        PL_ADD(screen->ui, PL_PICTURE, .picture = kind->icon, .label = kind->name,
               .vars = pl_format(screen->arena, "--nth:%d", shown++));
    }
    pl_ui_end(screen->ui);
}

static void result_button(const zoo_screen *screen) {
    if (screen->zoo->status != PL_WON) return;
    PL_ADD(screen->ui, PL_BUTTON, .key = "result", .text = PL_SAY(screen->words, PL_SAY_SEE_WIN),
           .command = "@result");
}

static void title(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    PL_BEGIN(ui, PL_DIALOG, .key = "title", .style = "title", .text = ui->game->info.title);
    parade(screen, screen->zoo->known);
    if (!pl_text_empty(screen->content->common.tagline))
        pl_ui_text(ui, "centre", "%s", screen->content->common.tagline);
    if (screen->zoo->status == PL_PLAYING) {
        PL_BEGIN(ui, PL_PANEL, .style = "card", .text = PL_SAY(screen->words, SAY_GOAL_TITLE),
                 .level = 3);
        zoo_goal_meters(screen);
        pl_ui_end(ui);
    }
    result_button(screen);
    controls(screen);
    PL_ADD(ui, PL_BUTTON, .key = "begin", .style = "primary", .command = "@begin",
           .text = PL_SAY(screen->words, screen->zoo->tick ? SAY_MENU_GO_ON : SAY_MENU_START));
    pl_ui_end(ui);
}

static void ending(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    const zoo_records *records = &zoo->final_records;
    bool won = zoo->status == PL_WON;
    bool sued = screen->content->max_lawsuits && records->lawsuits >= screen->content->max_lawsuits;
    int loss = sued ? SAY_RESULT_SUED : SAY_RESULT_LATE;
    const pl_ending_card card = {.won = won,
                                 .title = PL_SAY(screen->words, won ? SAY_RESULT_WON : loss),
                                 .story = &zoo->story,
                                 .play_on = won ? "@begin" : NULL,
                                 .has_no_score = zoo->sandboxed};
    pl_ui_begin_ending(screen->ui, &card);
    parade(screen, zoo->known);
    PL_UI_SAY(screen->ui, "centre", won ? SAY_RESULT_WON_FIGURES : SAY_RESULT_LOST_FIGURES,
              {"time", pl_say_duration(screen->words, zoo->ended * ZOO_DT)},
              {"caught", .number = records->captured}, {"bred", .number = records->bred},
              {"sued", .number = records->lawsuits});
    pl_ui_end_ending(screen->ui, &card);
}

static void event(const zoo_screen *screen) {
    PL_BEGIN(screen->ui, PL_DIALOG, .key = "news", .command = CLOSE,
             .picture = screen->content->pictures.coin,
             .text = PL_SAY(screen->words, SAY_EFFECT_COINS,
                            {"n", .number = (double)screen->zoo->money}));
    pl_ui_story_event(screen->ui, &screen->zoo->story, screen->zoo);
    pl_ui_end(screen->ui);
}

static void option(pl_ui *ui, const char *key, const char *text, bool on) {
    PL_ADD(ui, PL_FIELD, .key = key, .mode = PL_FIELD_SWITCH, .text = text, .selected = on,
           .command = pl_format(ui->arena, "@pref %s", key));
}

static void pause_page(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    PL_ADD(ui, PL_BUTTON, .key = "resume", .style = "primary",
           .text = PL_SAY(screen->words, SAY_MENU_BACK), .command = CLOSE);
    result_button(screen);
    controls(screen);
    PL_ADD(ui, PL_FIELD, .key = "sensitivity", .mode = PL_FIELD_SLIDER,
           .text = PL_SAY(screen->words, SAY_MENU_LOOK_SPEED), .min = 1, .max = 30, .step = 1,
           .value = pl_view_get_int(ui->view, "sensitivity", 10), .command = "@pref sensitivity");
    option(ui, "invert", PL_SAY(screen->words, SAY_MENU_INVERT),
           pl_view_is(ui->view, "invert", "on"));
    option(ui, "guide", PL_SAY(screen->words, SAY_MENU_GUIDE),
           !pl_view_is(ui->view, "guide", "off"));
    option(ui, "sharp", PL_SAY(screen->words, SAY_MENU_SHARP), pl_view_is(ui->view, "sharp", "on"));
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_BUTTON, .key = "settings", .style = "grow",
           .text = PL_SAY(screen->words, SAY_MENU_SETTINGS), .command = "!menu");
    pl_ui_score_buttons(ui, false, NULL);
    pl_ui_end(ui);
}

static void paged_menu(const zoo_screen *screen, const char *menu) {
    static const struct {
        const char *key;
        int name;
        const char *shortcut;
        void (*draw)(const zoo_screen *screen);
    } pages[] = {
        {"shop", SAY_MENU_SHOP, "B", zoo_shop},     {"book", SAY_MENU_GOOS, "G", zoo_book_page},
        {"map", SAY_MENU_MAP, "M", zoo_map},        {"ledger", SAY_MENU_LEDGER, "L", zoo_ledger},
        {"goals", SAY_MENU_GOALS, NULL, zoo_goals}, {"pause", SAY_MENU_PAUSE, "P", pause_page}};
    pl_ui *ui = screen->ui;
    int open = 0;
    while (open < PL_COUNT(pages) - 1 && !pl_text_is(pages[open].key, menu)) open++;
    PL_BEGIN(ui, PL_DIALOG, .key = "menu", .style = "menu", .command = CLOSE,
             .picture = screen->content->pictures.coin,
             .text = PL_SAY(screen->words, SAY_EFFECT_COINS,
                            {"n", .number = (double)screen->zoo->money}));
    int letters = 0;
    for (int i = 0; i < PL_COUNT(pages); i++)
        letters += pl_text_width(PL_SAY(screen->words, pages[i].name));
    PL_BEGIN(ui, PL_TABS, .style = letters > LETTERS_IN_A_ROW ? "long" : NULL,
             .label = PL_SAY(screen->words, SAY_MENU_PAGES));
    for (int i = 0; i < PL_COUNT(pages); i++) {
        PL_ADD(ui, PL_BUTTON, .key = pl_format(screen->arena, "tab-%s", pages[i].key),
               .text = PL_SAY(screen->words, pages[i].name), .selected = i == open,
               .shortcut = pages[i].shortcut,
               .command = pl_format(screen->arena, CLOSE " %s", i == open ? "" : pages[i].key));
    }
    pl_ui_end(ui);
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(screen->arena, "page-%s", pages[open].key),
             .style = "page");
    pages[open].draw(screen);
    pl_ui_end(ui);
    pl_ui_end(ui);
}

void zoo_menus(const zoo_screen *screen) {
    const char *menu = zoo_open_menu(screen->ui->session);
    if (pl_text_is(menu, "title")) {
        title(screen);
    } else if (pl_text_is(menu, "ending")) {
        ending(screen);
    } else if (pl_text_is(menu, "event")) {
        event(screen);
    } else {
        paged_menu(screen, menu);
    }
}
