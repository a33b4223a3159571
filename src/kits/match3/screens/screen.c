// One frame: the scenery and music, the screen, and the card over it.
#include "kits/match3/screens/page.h"
#include "kits/match3/screens/sound/sound.h"

static m3_screen current_screen(const m3_page *page) {
    const m3_view *view = page->view;

    bool nowhere = page->journey->level.place == M3_NOWHERE;
    return view->screen == M3_BOARD_SCREEN && nowhere ? M3_MAP_SCREEN : view->screen;
}

static void set_the_scene(const m3_page *page, m3_screen screen) {
    const m3_level *level = &page->journey->level;
    const m3_chamber *chamber = level->place == M3_AT_CHAMBER && screen == M3_BOARD_SCREEN
                                    ? &page->content->chambers.items[level->index]
                                    : NULL;
    bool tomb = chamber && chamber->setting == M3_TOMB;
    bool lamplit = screen == M3_BOARD_SCREEN && m3_is_lamplit(page);
    const char *scenery = chamber && chamber->scenery
                              ? chamber->scenery
                              : m3_scenery(page->arena, page->content, level->stop);
    pl_music music = m3_stop_music(page->arena, &page->content->stops.items[level->stop], tomb);
    page->ui->music = pl_copy(page->arena, &music, sizeof music);
    page->ui->root->style = FORMAT("at-%s%s", (const char *[]){"title", "map", "board"}[screen],
                                   tomb || lamplit ? " in-the-dark" : "");
    ADD(PL_PICTURE, .key = FORMAT("scenery-%s", scenery), .style = "scenery", .picture = scenery);
}

void m3_build_screen(const void *state, pl_ui *ui) {
    static void (*const screens[])(const m3_page *) = {m3_title_screen, m3_map_screen,
                                                       m3_board_screen};
    static void (*const cards[M3_CARDS])(const m3_page *) = {
        [M3_MENU_CARD] = m3_menu_card,
        [M3_STOP_CARD] = m3_stop_card,
        [M3_CHAMBER_CARD] = m3_chamber_card,
        [M3_PLACE_CARD] = m3_place_card,
        [M3_RESTART_CARD] = m3_restart_card,
        [M3_STALL_CARD] = m3_stall_card,
        [M3_TREASURY_CARD] = m3_treasury_card,
        [M3_MUSEUM_CARD] = m3_museum_card,
        [M3_LOOKS_CARD] = m3_looks_card,
        [M3_HELP_CARD] = m3_help_card,
        [M3_DIFFICULTY_CARD] = m3_difficulty_card,
        [M3_PACE_CARD] = m3_pace_card,
        [M3_SETTINGS_CARD] = m3_settings_card,
        [M3_SAVES_CARD] = m3_saves_card,
        [M3_JOURNEY_CARD] = m3_journey_card,
    };
    m3_page *page = PL_NEW(ui->arena, m3_page, 1);
    *page = m3_page_of(ui->arena, state, ui->view->kit);
    page->ui = ui;
    page->preferences = ui->view;
    m3_screen screen = current_screen(page);
    set_the_scene(page, screen);
    screens[screen](page);
    if (page->view->card != M3_NO_CARD) {
        cards[page->view->card](page);
    } else if (screen == M3_BOARD_SCREEN && page->view->action.type == M3_NO_ACTION) {
        m3_level_card(page);
    }
}
