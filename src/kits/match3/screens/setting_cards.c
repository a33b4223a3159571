// Difficulty, pace, this device's settings, saves, and starting over.
#include "kits/match3/screens/page.h"

#include <math.h>

static void option(const m3_page *page, const char *key, const char *text, const char *detail,
                   const char *command, bool selected) {
    ADD(PL_BUTTON, .key = key, .style = "option", .text = text, .detail = PLAIN(detail),
        .command = command, .selected = selected);
}

static void begin_options(const m3_page *page, const char *heading) {
    m3_heading(page, heading);
    BEGIN(PL_PANEL, .style = "options", .label = PLAIN(heading));
}

static void preference_switch(const m3_page *page, const char *name, const char *text) {
    ADD(PL_FIELD, .key = name, .mode = PL_FIELD_SWITCH, .text = text,
        .command = FORMAT("@pref %s", name),
        .selected = !pl_view_is(page->preferences, name, "off"));
}

static const char *difficulty_text(const m3_page *page) {
    const m3_difficulty *its = &page->content->settings.difficulty[page->journey->difficulty];
    const char *text = SAY(FORMAT("difficulty.%s", pl_text_lower(page->arena, its->name)));
    if (!*text) text = SAY("difficulty_screen.share", "n", NUMBER(llround(its->moves_percent)));
    return FORMAT("%s%s", text,
                  its->hint_after_seconds > 0 ? "" : SAY("difficulty_screen.no_hints"));
}

static const char *budget_preview(const m3_page *page) {
    const m3_journey *journey = page->journey;
    int stop = journey->level.stop;
    m3_setup setup = m3_setup_for(journey, stop, m3_size_for_window(page));
    return SAY("difficulty_screen.moves", "stop", page->content->stops.items[stop].name, "n",
               NUMBER(m3_stop_budget(page->content, stop, &setup)), "shape",
               SAY(journey->kind >= M3_RUINS ? "shapes.ruins" : "shapes.own"));
}

void m3_difficulty_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    m3_begin_card(page, "difficulty-card", SAY("difficulty_screen.title"), "@close");
    m3_paragraph(page, "muted centre", SAY("difficulty_screen.lede"));
    begin_options(page, SAY("difficulty_screen.slider"));
    for (int i = 0; i < M3_DIFFICULTIES; i++) {
        option(page, FORMAT("difficulty-%d", i), m3_difficulty_label(page->words, i), NULL,
               FORMAT("difficulty %s", page->content->settings.difficulty[i].name),
               i == journey->difficulty);
    }
    END();
    m3_paragraph(page, "small centre", difficulty_text(page));
    begin_options(page, SAY("difficulty_screen.board"));
    for (int kind = 0; kind < M3_BOARD_KINDS; kind++) {
        option(page, FORMAT("board-%s", m3_board_kind_names[kind]),
               m3_board_label(page->words, kind, "name"),
               m3_board_label(page->words, kind, "label"),
               FORMAT("board %s", m3_board_kind_names[kind]), kind == (int)journey->kind);
    }
    END();
    m3_paragraph(page, "small centre", m3_board_label(page->words, journey->kind, "desc"));
    preference_switch(page, "fill", SAY("difficulty_screen.fill"));
    ADD(PL_LABEL, .key = "budget", .style = "name centre", .text = budget_preview(page),
        .live = true);
    const m3_level *level = &journey->level;
    bool changed = level->place == M3_AT_STOP && m3_can_move(journey) &&
                   (level->difficulty != journey->difficulty || level->kind != journey->kind);
    pl_ui_panel(page->ui, "actions");
    if (changed)
        m3_button(page, "restart", NULL, SAY("difficulty_screen.restart"), m3_sized(page, "retry"));
    m3_button(page, "done", "primary",
              SAY(changed ? "difficulty_screen.later" : "difficulty_screen.done"), "@close");
    END();
    END();
}

static void roadmap(const m3_page *page) {
    bool all = true;
    for (int part = 0; part < M3_PARTS; part++) all &= m3_has_arrived(page->journey, part);
    m3_heading(page, SAY(all ? "roadmap.head_all" : "roadmap.head"));
    for (int part = 0; part < M3_PARTS; part++) {
        if (!m3_content_has(page->content, part)) continue;
        int from = page->content->settings.staging.arrives[part];
        bool arrived = m3_has_arrived(page->journey, part);
        bool late = from == M3_AFTER_THE_JOURNEY || from > page->content->stops.count;
        BEGIN(PL_PANEL, .style = "entry compact", .picture = m3_part_picture(page->content, part));
        m3_entry_words(page, SAY(FORMAT("stages.%s.title", m3_part_names[part])),
                       SAY(FORMAT("stages.%s.what", m3_part_names[part])));
        m3_paragraph(page, arrived ? "good small" : "muted small",
                     SAY(arrived ? "roadmap.open"
                         : late  ? "roadmap.after_journey"
                                 : "roadmap.from_stop",
                         "n", NUMBER(from)));
        END();
    }
}

void m3_pace_card(const m3_page *page) {
    bool all = page->journey->pace == M3_EVERYTHING_NOW;
    m3_begin_card(page, "pace-card", SAY("pace.title"), "@close");
    m3_paragraph(page, "muted centre", SAY("pace.lede"));
    pl_ui_panel(page->ui, "options");
    option(page, "pace-one", SAY("pace.one"), SAY("pace.one_sub"), "pace one", !all);
    option(page, "pace-all", SAY("pace.all"), SAY("pace.all_sub"), "pace all", all);
    END();
    m3_paragraph(page, "muted small centre", SAY("pace.note"));
    roadmap(page);
    pl_ui_panel(page->ui, "actions");
    m3_button(page, "done", "primary", SAY("pace.done"), "@close");
    END();
    END();
}

static void volume_slider(const m3_page *page, const char *name, const char *text) {
    ADD(PL_FIELD, .key = name, .mode = PL_FIELD_SLIDER, .text = text, .max = 100, .step = 5,
        .value = pl_view_get_int(page->preferences, name, 70), .command = FORMAT("@pref %s", name));
}

static void sound_settings(const m3_page *page) {
    m3_heading(page, SAY("settings.sound"));
    preference_switch(page, "music", SAY("audio.music"));
    volume_slider(page, "music-volume", SAY("audio.music_volume"));
    preference_switch(page, "sound", SAY("audio.effects"));
    volume_slider(page, "volume", SAY("audio.effects_volume"));
    preference_switch(page, "harmonise", SAY("audio.harmonise"));
    // A switch adds "on" or "off" to its command, which the last line takes and nothing reads.
    bool steady = pl_view_get_int(page->preferences, "sound-buffer", 0) > 0;
    int buffer = steady ? 0 : (int)page->content->settings.sound.steady_buffer_ms;
    ADD(PL_FIELD, .key = "steady", .mode = PL_FIELD_SWITCH, .text = SAY("audio.steady"),
        .selected = steady, .command = FORMAT("@pref sound-buffer %d\n@set steady", buffer));
}

void m3_settings_card(const m3_page *page) {
    static const char *const colours[][3] = {{"phone", "", ""},
                                             {"game", "light", "normal"},
                                             {"dark", "dark", "normal"},
                                             {"hcl", "light", "high"},
                                             {"hcd", "dark", "high"}};
    static const char *const motions[][2] = {{"phone", ""}, {"less", "reduced"}, {"full", "full"}};
    const pl_view_state *now = page->preferences;
    m3_begin_card(page, "settings-card", SAY("settings.title"), "@close");
    m3_paragraph(page, "muted centre", SAY("settings.lede"));
    sound_settings(page);
    begin_options(page, SAY("settings.colours"));
    for (int i = 0; i < PL_COUNT(colours); i++) {
        const char *const *its = colours[i];
        option(page, FORMAT("colours-%s", its[0]), SAY(FORMAT("settings.colours_name.%s", its[0])),
               NULL, FORMAT("@pref theme %s\n@pref contrast %s", its[1], its[2]),
               pl_text_is(pl_view_get(now, "theme", ""), its[1]) &&
                   pl_text_is(pl_view_get(now, "contrast", ""), its[2]));
    }
    END();
    begin_options(page, SAY("settings.motion"));
    for (int i = 0; i < PL_COUNT(motions); i++) {
        const char *const *its = motions[i];
        option(page, FORMAT("motion-%s", its[0]), SAY(FORMAT("settings.motion_name.%s", its[0])),
               NULL, FORMAT("@pref motion %s", its[1]),
               pl_text_is(pl_view_get(now, "motion", ""), its[1]));
    }
    END();
    m3_button(page, "notices", "quiet small", SAY("settings.notices"), "!notices");
    END();
}

static const char *export_command(const m3_page *page) {
    const m3_edition *edition = &page->content->edition;
    if (!edition->json) return "!export";
    return FORMAT("!export %s %s", pl_command_quote(page->arena, edition->export_prefix),
                  pl_command_quote(page->arena, FORMAT("%s.json", edition->save_file_name)));
}

void m3_saves_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    m3_begin_card(page, "saves-card", SAY("saves.title"), "@close");
    m3_paragraph(page, NULL, SAY("saves.lede"));
    m3_entry(page, "boxed", m3_icon(page->content, "menu", "saves"), NULL,
             SAY("saves.summary", "stars", NUMBER(m3_measure(journey, M3_IF_STARS)), "relics",
                 NUMBER(m3_measure(journey, M3_IF_RELICS_FOUND)), "gold", NUMBER(journey->gold),
                 "lapis", NUMBER(journey->lapis)));
    m3_button(page, "export", "primary", SAY("saves.export"), export_command(page));
    m3_button(page, "import", NULL, SAY("saves.restore"), "!import");
    m3_button(page, "reset", "quiet danger", SAY("saves.reset"), "!restart");
    END();
}

static const char *looks_owned(const m3_page *page, m3_look_kind kind) {
    int owned = 0;
    for (int i = 0; i < page->content->looks[kind].count; i++) {
        owned += m3_owns_look(page->journey, kind, i);
    }
    return NUMBER(PL_MAX(owned, 1));
}

void m3_journey_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    int upgrades = 0;
    for (int i = 0; i < page->content->treasury.count; i++) upgrades += journey->upgrade_levels[i];
    m3_begin_card(page, "journey-card", SAY("journey.title"), "@close");
    m3_paragraph(page, NULL, SAY("journey.lede", "first", page->content->stops.items[0].name));
    m3_heading(page, SAY("journey.keep"));
    m3_paragraph(page, "item", SAY("journey.relics"));
    m3_paragraph(page, "item",
                 SAY("journey.looks", "sets", looks_owned(page, M3_AMULET_SETS), "floors",
                     looks_owned(page, M3_FLOOR_SETS), "frames", looks_owned(page, M3_FRAMES),
                     "sparkles", looks_owned(page, M3_SPARKLES)));
    m3_paragraph(page, "item", SAY("journey.settings"));
    m3_heading(page, SAY("journey.leave"));
    m3_paragraph(page, "item",
                 SAY("journey.stops", "n", NUMBER(m3_measure(journey, M3_IF_STOPS_GILDED)), "stars",
                     NUMBER(m3_measure(journey, M3_IF_STARS))));
    m3_paragraph(
        page, "item",
        SAY("journey.money", "gold", NUMBER(journey->gold), "lapis", NUMBER(journey->lapis)));
    const char *winds = SAY("journey.wind", "n", NUMBER(journey->second_winds));
    m3_paragraph(
        page, "item",
        FORMAT("%s%s",
               SAY("journey.upgrades", "n", NUMBER(upgrades), "boons", NUMBER(journey->hand.count)),
               journey->second_winds > 0 ? winds : ""));
    m3_paragraph(page, "warn small", SAY("journey.way_back"));
    m3_button(page, "export", "quiet", SAY("journey.save_first"), export_command(page));
    pl_ui_panel(page->ui, "actions");
    m3_button(page, "cancel", "primary", SAY("journey.cancel"), "@close");
    m3_button(page, "begin", "danger", SAY("journey.begin"), "journey");
    END();
    END();
}
