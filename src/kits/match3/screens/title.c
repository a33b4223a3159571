// The title screen and the menu.
#include "kits/match3/screens/page.h"

static const char *relic_count(const m3_page *page, const char *key) {
    return SAY_PLAIN(key, "n", NUMBER(m3_measure(page->journey, M3_IF_RELICS_FOUND)), "total",
                     NUMBER(page->content->relics.count));
}

static void title_words(const m3_page *page) {
    const m3_content *content = page->content;
    const char *tagline =
        pl_text_empty(content->game.common.tagline) || m3_written_text(content, "title.sub")
            ? SAY("title.sub")
            : content->game.common.tagline;
    ADD(PL_PICTURE, .style = "mark", .picture = m3_icon(content, "ui", "title-mark"));
    ADD(PL_LABEL, .text = content->title, .level = 1);
    m3_paragraph(page, "tagline", tagline);
    pl_ui_panel(page->ui, "parade");
    const m3_amulet_list *amulets = &content->stops.items[0].amulets.items[0];
    for (int i = 0; i < amulets->count; i++) {
        ADD(PL_PICTURE, .vars = FORMAT("--place:%d", i),
            .picture = m3_amulet_picture(page->arena, content, NULL, amulets->amulets[i]));
    }
    END();
}

static void way_in(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_content *content = page->content;
    int stars = m3_measure(journey, M3_IF_STARS);
    bool nowhere = journey->level.place == M3_NOWHERE;
    bool is_new = nowhere && stars == 0;
    ADD(PL_LABEL, .text = SAY(is_new ? "title.heading_new" : "title.heading_back"), .level = 2);
    if (stars > 0) {
        pl_ui_panel(page->ui, "row centre");
        ADD(PL_LABEL, .picture = m3_icon(content, "ui", "star-on"),
            .text = SAY("title.stars_title", "stars", NUMBER(stars)));
        if (content->relics.count > 0) {
            ADD(PL_LABEL, .picture = m3_icon(content, "ui", "relic"),
                .text = relic_count(page, "title.relics_title"));
        }
        END();
    }
    const char *place =
        nowhere ? content->stops.items[m3_next_stop(journey)].name : m3_place_title(page->words);
    m3_button(page, "play", "primary big", SAY(is_new ? "title.begin" : "title.continue"),
              nowhere ? m3_sized(page, "travel") : "@screen board")
        ->detail = is_new ? SAY_PLAIN("title.begin_sub", "first", place)
                          : SAY_PLAIN("title.continue_sub", "stop", place);
}

static void link(const m3_page *page, m3_card card, const char *icon, const char *text) {
    m3_button(page, FORMAT("open-%s", m3_card_names[card]), "quiet", text,
              m3_open_command(page, card, 0))
        ->picture = m3_icon(page->content, "menu", icon);
}

// Silences music and effects together, or brings both back.
static void mute_button(const m3_page *page) {
    bool silent = pl_view_is(page->preferences, "sound", "off") &&
                  pl_view_is(page->preferences, "music", "off");
    ADD(PL_BUTTON, .key = "mute", .style = silent ? "quiet mute silent" : "quiet mute",
        .picture = m3_icon(page->content, "ui", "speaker"),
        .text = SAY(silent ? "audio.unmute" : "audio.mute"),
        .command = silent ? "@pref sound\n@pref music" : "@pref sound off\n@pref music off");
}

void m3_title_screen(const m3_page *page) {
    BEGIN(PL_PANEL, .key = "title", .style = "title");
    title_words(page);
    mute_button(page);
    pl_ui_panel(page->ui, "plate");
    way_in(page);
    pl_ui_panel(page->ui, "links");
    link(page, M3_HELP_CARD, "help", SAY("title.how_to_play"));
    link(page, M3_DIFFICULTY_CARD, "diff",
         SAY("title.difficulty_now", "difficulty",
             m3_difficulty_label(page->words, page->journey->difficulty)));
    link(page, M3_SETTINGS_CARD, "audio", SAY("settings.title"));
    link(page, M3_SAVES_CARD, "saves", SAY("title.saves"));
    if (m3_measure(page->journey, M3_IF_STARS) > 0) {
        link(page, M3_JOURNEY_CARD, "journey", SAY("title.new_journey"));
    }
    END();
    END();
    const char *quote = SAY("title.quote");
    if (*quote)
        ADD(PL_LABEL, .style = "quote", .text = quote, .detail = SAY_PLAIN("title.quote_by"));
    END();
}

static void tile(const m3_page *page, m3_card card, const char *icon, const char *name,
                 const char *detail) {
    ADD(PL_BUTTON, .key = FORMAT("menu-%s", name), .style = "tile",
        .picture = m3_icon(page->content, "menu", icon), .text = SAY(FORMAT("menu.tiles.%s", name)),
        .detail = detail ? detail : SAY_PLAIN(FORMAT("menu.%s_sub", name)),
        .command = card ? m3_open_command(page, card, 0) : "@screen map");
}

void m3_menu_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_content *content = page->content;
    m3_begin_card(page, "menu-card", SAY("menu.title"), "@close");
    m3_button(page, "menu-back", "primary", SAY("menu.back"), "@close");
    pl_ui_panel(page->ui, "tiles");
    tile(page, M3_NO_CARD, "map", "map", NULL);
    if (m3_is_on(journey, M3_PART_STALL)) tile(page, M3_STALL_CARD, "stall", "stall", NULL);
    if (content->treasury.count > 0) tile(page, M3_TREASURY_CARD, "treasury", "treasury", NULL);
    if (content->relics.count > 0) {
        tile(page, M3_MUSEUM_CARD, "museum", "museum", relic_count(page, "menu.museum_sub"));
    }
    if (m3_has_looks(content)) tile(page, M3_LOOKS_CARD, "customise", "customise", NULL);
    tile(page, M3_DIFFICULTY_CARD, "diff", "difficulty",
         PLAIN(m3_difficulty_label(page->words, journey->difficulty)));
    tile(page, M3_PACE_CARD, "pace", "pace",
         journey->pace == M3_EVERYTHING_NOW ? SAY_PLAIN("menu.pace_sub_all") : NULL);
    tile(page, M3_SETTINGS_CARD, "audio", "settings", NULL);
    tile(page, M3_HELP_CARD, "help", "help", NULL);
    END();
    pl_ui_panel(page->ui, "row centre");
    mute_button(page);
    m3_button(page, "menu-title", "quiet", SAY("menu.title_screen"), "@screen title");
    m3_button(page, "menu-saves", "quiet", SAY("menu.saves"),
              m3_open_command(page, M3_SAVES_CARD, 0));
    m3_button(page, "menu-journey", "quiet", SAY("menu.new_journey"),
              m3_open_command(page, M3_JOURNEY_CARD, 0));
    if (page->ui->screen.on_hub) {
        m3_button(page, "menu-scores", "quiet", SAY("settings.scores"), "!scores");
        m3_button(page, "menu-score", "quiet", SAY("settings.post_score"), "!score");
    }
    END();
    END();
}
