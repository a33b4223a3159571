// One frame: the scenery and music, the screen, and the card over it.
#include "kits/match3/screens/board_view.h"
#include "kits/match3/screens/cards.h"
#include "kits/match3/screens/feedback.h"
#include "kits/match3/screens/sound.h"

m3_screen m3_screen_of(pl_arena *arena, pl_session *session) {
    const m3_journey *journey = session->state;
    return (m3_screen){.arena = arena,
                       .words = pl_words_of(session->game, arena),
                       .journey = journey,
                       .content = journey->content,
                       .session = session,
                       .view = session->view.kit};
}

static void play_music(const m3_screen *screen, const m3_stop *stop, bool muffled) {
    bool has_own =
        pl_recording_find(&screen->ui->game->info.recordings, PL_RECORDING_MUSIC, stop->id);
    pl_music music = m3_stop_music(screen->arena, stop, muffled);
    pl_music_play(screen->ui, has_own ? stop->id : "default",
                  pl_copy(screen->arena, &music, sizeof music));
}

static m3_screen_name current_screen(const m3_screen *screen) {
    const m3_view *view = screen->view;

    bool nowhere = screen->journey->level.place == M3_NOWHERE;
    return view->shown == M3_BOARD_SCREEN && nowhere ? M3_MAP_SCREEN : view->shown;
}

static void set_the_scene(const m3_screen *screen, m3_screen_name shown) {
    const m3_level *level = &screen->journey->level;
    const m3_chamber *chamber = level->place == M3_AT_CHAMBER && shown == M3_BOARD_SCREEN
                                    ? &screen->content->chambers.items[level->index]
                                    : NULL;
    bool tomb = chamber && chamber->setting == M3_TOMB;
    bool lamplit = shown == M3_BOARD_SCREEN && m3_is_lamplit(screen);
    const char *scenery = chamber && chamber->scenery
                              ? chamber->scenery
                              : m3_scenery(screen->arena, screen->content, level->stop);
    play_music(screen, &screen->content->stops.items[level->stop], tomb);
    screen->ui->root->style =
        pl_format(screen->arena, "at-%s%s", (const char *[]){"title", "map", "board"}[shown],
                  tomb || lamplit ? " in-the-dark" : "");
    if (!scenery) {
        M3_ADD(screen, PL_PANEL, .key = "scenery", .style = "scenery pl-backdrop");
        return;
    }
    bool stands_low = pl_text_starts(scenery, "backdrop:") ||
                      scenery == m3_theme(screen->content)->backdrop.picture;
    M3_ADD(screen, PL_PICTURE, .key = pl_format(screen->arena, "scenery-%s", scenery),
           .style = stands_low ? "scenery low" : "scenery", .picture = scenery);
}

// A story event waits until a level's own result has been read.
static bool story_is_due(const m3_screen *screen, m3_screen_name shown) {
    if (screen->journey->story.waiting < 0 || screen->view->story_put_off) return false;
    return shown == M3_MAP_SCREEN ||
           (shown == M3_BOARD_SCREEN && screen->view->action.type == M3_NO_ACTION &&
            screen->journey->level.progress <= M3_PLAYING);
}

void m3_build_screen(const void *state, pl_ui *ui) {
    static void (*const screens[])(const m3_screen *) = {m3_title_screen, m3_map_screen,
                                                         m3_board_screen};
    static void (*const cards[M3_CARDS])(const m3_screen *) = {
        [M3_MENU_CARD] = m3_menu_card,       [M3_STOP_CARD] = m3_stop_card,
        [M3_CHAMBER_CARD] = m3_chamber_card, [M3_PLACE_CARD] = m3_place_card,
        [M3_STALL_CARD] = m3_stall_card,     [M3_TREASURY_CARD] = m3_treasury_card,
        [M3_MUSEUM_CARD] = m3_museum_card,   [M3_LOOKS_CARD] = m3_looks_card,
        [M3_HELP_CARD] = m3_help_card,       [M3_DIFFICULTY_CARD] = m3_difficulty_card,
        [M3_PACE_CARD] = m3_pace_card,       [M3_ACHIEVEMENTS_CARD] = m3_achievements_card,
        [M3_SAVES_CARD] = m3_saves_card,     [M3_JOURNEY_CARD] = m3_journey_card,
    };
    m3_screen *screen = PL_NEW(ui->arena, m3_screen, 1);
    (void)state;
    *screen = m3_screen_of(ui->arena, ui->session);
    screen->ui = ui;
    m3_follow_trail(screen);
    m3_screen_name shown = current_screen(screen);
    set_the_scene(screen, shown);
    screens[shown](screen);
    if (screen->view->card != M3_NO_CARD) {
        cards[screen->view->card](screen);
    } else if (story_is_due(screen, shown)) {
        m3_story_card(screen);
    } else if (shown == M3_BOARD_SCREEN && screen->view->action.type == M3_NO_ACTION) {
        m3_level_card(screen);
    }
}
