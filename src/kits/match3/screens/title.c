// The title screen and the menu.
#include "engine/parts.h"
#include "engine/words/phrases.h"
#include "kits/match3/screens/cards.h"

static const char *relic_count(const m3_screen *screen, int phrase) {
    return M3_SAY_PLAIN(screen, phrase,
                        {"n", .number = m3_measure(screen->journey, M3_IF_RELICS_FOUND)},
                        {"total", .number = screen->content->relics.count});
}

static void title_words(const m3_screen *screen) {
    const m3_content *content = screen->content;
    const char *tagline = content->game.common.tagline;
    if (pl_text_empty(tagline) || pl_written_pattern(content->catalogue, "title.sub"))
        tagline = M3_SAY(screen, m3_variant(screen->words, SAY_TITLE_SUB, !m3_turns_gold(content),
                                            SAY_TITLE_SUB_OWN));
    M3_ADD(screen, PL_PICTURE, .style = "mark", .picture = m3_icon(content, "ui", "title-mark"));
    pl_ui_panel(screen->ui, "titles");
    M3_ADD(screen, PL_LABEL, .key = "game-title", .text = content->title, .level = 1);
    m3_paragraph(screen, "tagline", tagline);
    pl_ui_end(screen->ui);
    pl_ui_panel(screen->ui, "parade");
    const m3_amulet_list *amulets = &content->stops.items[0].amulets.items[0];
    for (int i = 0; i < amulets->count; i++) {
        M3_ADD(screen, PL_PICTURE, .vars = pl_format(screen->arena, "--place:%d", i),
               .picture = m3_amulet_picture(screen->arena, content, NULL, amulets->amulets[i]));
    }
    pl_ui_end(screen->ui);
}

static void way_in(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_content *content = screen->content;
    int stars = m3_measure(journey, M3_IF_STARS);
    bool nowhere = journey->level.place == M3_NOWHERE;
    bool is_new = nowhere && stars == 0;
    M3_ADD(screen, PL_LABEL,
           .text = M3_SAY(screen, is_new ? SAY_TITLE_HEADING_NEW : SAY_TITLE_HEADING_BACK),
           .level = 2);
    if (stars > 0) {
        pl_ui_panel(screen->ui, "row centre");
        M3_ADD(screen, PL_LABEL, .picture = m3_icon(content, "ui", "star-on"),
               .text = M3_SAY(screen, SAY_TITLE_STARS_TITLE, {"stars", .number = stars}));
        if (content->relics.count > 0) {
            M3_ADD(screen, PL_LABEL, .picture = m3_icon(content, "ui", "relic"),
                   .text = relic_count(screen, SAY_TITLE_RELICS_TITLE));
        }
        pl_ui_end(screen->ui);
    }
    const char *place = nowhere ? content->stops.items[m3_next_stop(journey)].name
                                : m3_place_title(screen->journey);
    m3_button(screen, "play", "primary big",
              M3_SAY(screen, is_new ? SAY_TITLE_BEGIN : SAY_TITLE_CONTINUE),
              nowhere ? m3_sized(screen, "travel") : "@screen board")
        ->detail = is_new ? M3_SAY_PLAIN(screen, SAY_TITLE_BEGIN_SUB, {"first", place})
                          : M3_SAY_PLAIN(screen, SAY_TITLE_CONTINUE_SUB, {"stop", place});
}

static void link(const m3_screen *screen, m3_card card, const char *icon, const char *text) {
    m3_button(screen, pl_format(screen->arena, "open-%s", m3_card_names[card]), "quiet", text,
              m3_open_command(screen, card, 0))
        ->picture = m3_icon(screen->content, "menu", icon);
}

// Silences music and effects together, or brings both back.
static void mute_button(const m3_screen *screen) {
    bool silent = pl_view_is(&screen->session->view, "sound", "off") &&
                  pl_view_is(&screen->session->view, "music", "off");
    M3_ADD(screen, PL_BUTTON, .key = "mute", .style = silent ? "quiet mute silent" : "quiet mute",
           .picture = m3_icon(screen->content, "ui", "speaker"),
           .text = M3_SAY(screen, silent ? SAY_AUDIO_UNMUTE : SAY_AUDIO_MUTE),
           .command = silent ? "@pref sound\n@pref music" : "@pref sound off\n@pref music off");
}

void m3_title_screen(const m3_screen *screen) {
    M3_BEGIN(screen, PL_PANEL, .key = "title", .style = "title");
    title_words(screen);
    mute_button(screen);
    pl_ui_panel(screen->ui, "plate");
    way_in(screen);
    pl_ui_panel(screen->ui, "links");
    link(screen, M3_HELP_CARD, "help", M3_SAY(screen, SAY_TITLE_HOW_TO_PLAY));
    link(screen, M3_DIFFICULTY_CARD, "diff",
         M3_SAY(screen, SAY_TITLE_DIFFICULTY_NOW,
                {"difficulty",
                 screen->content->settings.difficulty[screen->journey->difficulty].label}));
    m3_button(screen, "open-settings", "quiet", M3_SAY(screen, SAY_SETTINGS_TITLE), "!menu")
        ->picture = m3_icon(screen->content, "menu", "audio");
    link(screen, M3_SAVES_CARD, "saves", M3_SAY(screen, SAY_TITLE_SAVES));
    if (m3_measure(screen->journey, M3_IF_STARS) > 0) {
        link(screen, M3_JOURNEY_CARD, "journey", M3_SAY(screen, SAY_TITLE_NEW_JOURNEY));
    }
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
    const char *quote = pl_written_pattern(screen->content->catalogue, "title.quote");
    const char *source = pl_written_pattern(screen->content->catalogue, "title.quote_by");
    if (!pl_text_empty(quote))
        M3_ADD(screen, PL_LABEL, .style = "quote", .text = quote,
               .detail = m3_plain(screen->arena, source));
    pl_ui_end(screen->ui);
}

static void tile(const m3_screen *screen, const char *name, const char *icon, int text,
                 const char *detail, const char *command) {
    M3_ADD(screen, PL_BUTTON, .key = pl_format(screen->arena, "menu-%s", name), .style = "tile",
           .picture = m3_icon(screen->content, "menu", icon), .text = M3_SAY(screen, text),
           .detail = m3_plain(screen->arena, detail), .command = command);
}

static bool has_staged_parts(const m3_content *content) {
    for (int part = 0; part < M3_PARTS; part++) {
        if (m3_content_has(content, part)) return true;
    }
    return false;
}

static void tiles(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_content *content = screen->content;
    pl_ui_panel(screen->ui, "tiles");
    tile(screen, "map", "map", SAY_MENU_TILES_MAP, M3_SAY(screen, SAY_MENU_MAP_SUB), "@screen map");
    if (m3_is_on(journey, M3_PART_STALL))
        tile(screen, "stall", "stall", SAY_MENU_TILES_STALL, M3_SAY(screen, SAY_MENU_STALL_SUB),
             m3_open_command(screen, M3_STALL_CARD, 0));
    if (content->treasury.count > 0)
        tile(screen, "treasury", "treasury", SAY_MENU_TILES_TREASURY,
             M3_SAY(screen, SAY_MENU_TREASURY_SUB), m3_open_command(screen, M3_TREASURY_CARD, 0));
    if (content->relics.count > 0)
        tile(screen, "museum", "museum", SAY_MENU_TILES_MUSEUM,
             relic_count(screen, SAY_MENU_MUSEUM_SUB), m3_open_command(screen, M3_MUSEUM_CARD, 0));
    if (content->first_relic > 0) {
        tile(screen, "achievements", "achievements", PL_SAY_ACHIEVEMENTS,
             M3_SAY(screen, PL_SAY_ACHIEVEMENT_COUNT,
                    {"n", .number = journey->story.achieved_count},
                    {"total", .number = content->story.achievements.count}),
             m3_open_command(screen, M3_ACHIEVEMENTS_CARD, 0));
    }
    if (m3_has_looks(content))
        tile(screen, "customise", "customise", SAY_MENU_TILES_CUSTOMISE,
             M3_SAY(screen, SAY_MENU_CUSTOMISE_SUB), m3_open_command(screen, M3_LOOKS_CARD, 0));
    tile(screen, "difficulty", "diff", SAY_MENU_TILES_DIFFICULTY,
         content->settings.difficulty[journey->difficulty].label,
         m3_open_command(screen, M3_DIFFICULTY_CARD, 0));
    if (has_staged_parts(content))
        tile(screen, "pace", "pace", SAY_MENU_TILES_PACE,
             M3_SAY(screen,
                    journey->pace == M3_EVERYTHING_NOW ? SAY_MENU_PACE_SUB_ALL : SAY_MENU_PACE_SUB),
             m3_open_command(screen, M3_PACE_CARD, 0));
    tile(screen, "settings", "audio", SAY_MENU_TILES_SETTINGS,
         M3_SAY(screen, SAY_MENU_SETTINGS_SUB), "!menu");
    tile(screen, "help", "help", SAY_MENU_TILES_HELP, M3_SAY(screen, SAY_MENU_HELP_SUB),
         m3_open_command(screen, M3_HELP_CARD, 0));
    pl_ui_end(screen->ui);
}

// The page's standard menu has all other settings.
static void sound_switches(const m3_screen *screen) {
    m3_heading(screen, M3_SAY(screen, SAY_SETTINGS_SOUND));
    M3_ADD(screen, PL_FIELD, .key = "harmonise", .style = "small", .mode = PL_FIELD_SWITCH,
           .text = M3_SAY(screen, SAY_AUDIO_HARMONISE), .command = "@pref harmonise",
           .selected = !pl_view_is(&screen->session->view, "harmonise", "off"));
    M3_ADD(screen, PL_FIELD, .key = "steady", .style = "small", .mode = PL_FIELD_SWITCH,
           .text = M3_SAY(screen, SAY_AUDIO_STEADY), .command = "@steady",
           .selected = pl_view_get_int(&screen->session->view, "sound-buffer", 0) > 0);
}

void m3_menu_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    m3_begin_card(screen, "menu-card", M3_SAY(screen, SAY_MENU_TITLE), "@close");
    m3_button(screen, "menu-back", "primary", M3_SAY(screen, SAY_MENU_BACK), "@close");
    tiles(screen);
    pl_ui_panel(screen->ui, "row centre");
    mute_button(screen);
    m3_button(screen, "menu-title", "quiet", M3_SAY(screen, SAY_MENU_TITLE_SCREEN),
              "@screen title");
    m3_button(screen, "menu-saves", "quiet", M3_SAY(screen, SAY_MENU_SAVES),
              m3_open_command(screen, M3_SAVES_CARD, 0));
    m3_button(screen, "menu-journey", "quiet", M3_SAY(screen, SAY_MENU_NEW_JOURNEY),
              m3_open_command(screen, M3_JOURNEY_CARD, 0));
    pl_ui_score_buttons(screen->ui, m3_measure(journey, M3_IF_STARS) > 0 && !journey->trying_out,
                        NULL);
    pl_ui_end(screen->ui);
    sound_switches(screen);
    pl_ui_end(screen->ui);
}
