// Difficulty, pace, saves, and starting over.
#include "engine/words/phrases.h"
#include "kits/match3/screens/cards.h"
#include "kits/match3/screens/feedback.h"

#include <math.h>

static void option(const m3_screen *screen, const char *key, const char *text, const char *detail,
                   const char *command, bool selected) {
    M3_ADD(screen, PL_BUTTON, .key = key, .style = "option", .text = text,
           .detail = m3_plain(screen->arena, detail), .command = command, .selected = selected);
}

static void begin_options(const m3_screen *screen, const char *heading) {
    m3_heading(screen, heading);
    M3_BEGIN(screen, PL_PANEL, .style = "options", .label = m3_plain(screen->arena, heading));
}

static const char *difficulty_text(const m3_screen *screen) {
    const m3_difficulty *its = &screen->content->settings.difficulty[screen->journey->difficulty];
    const char *text = its->desc ? its->desc
                                 : M3_SAY(screen, SAY_DIFFICULTY_SCREEN_SHARE,
                                          {"n", .number = round(its->moves_percent)});
    return pl_format(screen->arena, "%s%s", text,
                     its->hint_after_seconds > 0 ? ""
                                                 : M3_SAY(screen, SAY_DIFFICULTY_SCREEN_NO_HINTS));
}

static const char *budget_preview(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    int stop = journey->level.stop;
    m3_setup setup = m3_setup_for(journey, stop, m3_size_for_window(screen));
    return M3_SAY(
        screen, SAY_DIFFICULTY_SCREEN_MOVES, {"stop", screen->content->stops.items[stop].name},
        {"n", .number = m3_stop_budget(screen->content, stop, &setup)},
        {"shape", M3_SAY(screen, journey->kind >= M3_RUINS ? SAY_SHAPES_RUINS : SAY_SHAPES_OWN)});
}

// The classic and grand boards follow each floor's own width.
static const char *size_label(const m3_screen *screen, m3_board_kind kind) {
    for (int i = 0; kind <= M3_GRAND && i < screen->content->stops.count; i++) {
        if (screen->content->stops.items[i].plan.columns != M3_PLAN_SIZE)
            return M3_SAY(screen, SAY_BOARDS_RELATIVE, {"n", .number = kind + 1});
    }
    return M3_SAY(screen, m3_board_kind_phrases[kind].size);
}

void m3_difficulty_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    m3_begin_card(screen, "difficulty-card", M3_SAY(screen, SAY_DIFFICULTY_SCREEN_TITLE), "@close");
    m3_paragraph(screen, "muted centre", M3_SAY(screen, SAY_DIFFICULTY_SCREEN_LEDE));
    begin_options(screen, M3_SAY(screen, SAY_DIFFICULTY_SCREEN_SLIDER));
    for (int i = 0; i < M3_DIFFICULTIES; i++) {
        option(
            screen, pl_format(screen->arena, "difficulty-%d", i),
            screen->content->settings.difficulty[i].label, NULL,
            pl_format(screen->arena, "difficulty %s", screen->content->settings.difficulty[i].name),
            i == journey->difficulty);
    }
    pl_ui_end(screen->ui);
    m3_paragraph(screen, "small centre", difficulty_text(screen));
    begin_options(screen, M3_SAY(screen, SAY_DIFFICULTY_SCREEN_BOARD));
    for (int kind = 0; kind < M3_BOARD_KINDS; kind++) {
        option(screen, pl_format(screen->arena, "board-%s", m3_board_kind_names[kind]),
               M3_SAY(screen, m3_board_kind_phrases[kind].name), size_label(screen, kind),
               pl_format(screen->arena, "board %s", m3_board_kind_names[kind]),
               kind == (int)journey->kind);
    }
    pl_ui_end(screen->ui);
    m3_paragraph(screen, "small centre", M3_SAY(screen, m3_board_kind_phrases[journey->kind].desc));
    M3_ADD(screen, PL_FIELD, .key = "fill", .mode = PL_FIELD_SWITCH,
           .text = M3_SAY(screen, SAY_DIFFICULTY_SCREEN_FILL), .command = "@pref fill",
           .selected = !pl_view_is(&screen->session->view, "fill", "off"));
    M3_ADD(screen, PL_LABEL, .key = "budget", .style = "name centre",
           .text = budget_preview(screen), .live = true);
    const m3_level *level = &journey->level;
    bool changed = level->place == M3_AT_STOP && m3_can_move(journey) &&
                   (level->difficulty != journey->difficulty || level->kind != journey->kind);
    pl_ui_panel(screen->ui, "actions");
    if (changed)
        m3_button(screen, "restart", NULL, M3_SAY(screen, SAY_DIFFICULTY_SCREEN_RESTART),
                  m3_sized(screen, "retry"))
            ->confirm = m3_confirm_restart(screen);
    m3_button(screen, "done", "primary",
              M3_SAY(screen, changed ? SAY_DIFFICULTY_SCREEN_LATER : SAY_DIFFICULTY_SCREEN_DONE),
              "@close");
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static void roadmap(const m3_screen *screen) {
    bool all = true;
    for (int part = 0; part < M3_PARTS; part++) all &= m3_has_arrived(screen->journey, part);
    m3_heading(screen, M3_SAY(screen, all ? SAY_ROADMAP_HEAD_ALL : SAY_ROADMAP_HEAD));
    for (int part = 0; part < M3_PARTS; part++) {
        if (!m3_content_has(screen->content, part)) continue;
        int from = screen->content->settings.staging.arrives[part];
        bool arrived = m3_has_arrived(screen->journey, part);
        bool late = from == M3_AFTER_THE_JOURNEY || from > screen->content->stops.count;
        M3_BEGIN(screen, PL_PANEL, .style = "entry compact",
                 .picture = m3_part_picture(screen->content, part));
        m3_entry_words(screen, M3_SAY(screen, m3_parts_phrases[part].title),
                       M3_SAY(screen, m3_parts_phrases[part].what));
        m3_paragraph(screen, arrived ? "good small" : "muted small",
                     M3_SAY(screen,
                            arrived ? SAY_ROADMAP_OPEN
                            : late  ? SAY_ROADMAP_AFTER_JOURNEY
                                    : SAY_ROADMAP_FROM_STOP,
                            {"n", .number = from}));
        pl_ui_end(screen->ui);
    }
}

void m3_pace_card(const m3_screen *screen) {
    bool all = screen->journey->pace == M3_EVERYTHING_NOW;
    m3_begin_card(screen, "pace-card", M3_SAY(screen, SAY_PACE_TITLE), "@close");
    m3_paragraph(screen, "muted centre", M3_SAY(screen, SAY_PACE_LEDE));
    pl_ui_panel(screen->ui, "options");
    option(screen, "pace-one", M3_SAY(screen, SAY_PACE_ONE), M3_SAY(screen, SAY_PACE_ONE_SUB),
           "pace one", !all);
    option(screen, "pace-all", M3_SAY(screen, SAY_PACE_ALL), M3_SAY(screen, SAY_PACE_ALL_SUB),
           "pace all", all);
    pl_ui_end(screen->ui);
    m3_paragraph(screen, "muted small centre", M3_SAY(screen, SAY_PACE_NOTE));
    roadmap(screen);
    pl_ui_panel(screen->ui, "actions");
    m3_button(screen, "done", "primary", M3_SAY(screen, SAY_PACE_DONE), "@close");
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static const char *export_command(const m3_screen *screen) {
    const m3_edition *edition = &screen->content->edition;
    if (!*edition->export_prefix) return "!export";
    if (!*edition->save_file_name)
        return pl_format(screen->arena, "!export %s",
                         pl_command_quote(screen->arena, edition->export_prefix));
    return pl_format(screen->arena, "!export %s %s",
                     pl_command_quote(screen->arena, edition->export_prefix),
                     pl_command_quote(screen->arena, pl_format(screen->arena, "%s.json",
                                                               edition->save_file_name)));
}

void m3_saves_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    m3_begin_card(screen, "saves-card", M3_SAY(screen, SAY_SAVES_TITLE), "@close");
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_SAVES_LEDE));
    m3_entry(screen, "boxed", m3_icon(screen->content, "menu", "saves"), NULL,
             M3_SAY(screen,
                    m3_variant(screen->words, SAY_SAVES_SUMMARY, screen->content->relics.count == 0,
                               SAY_SAVES_SUMMARY_PLAIN),
                    {"stars", .number = m3_measure(journey, M3_IF_STARS)},
                    {"relics", .number = m3_measure(journey, M3_IF_RELICS_FOUND)},
                    {"gold", .number = journey->gold}, {"lapis", .number = journey->lapis}));
    m3_button(screen, "export", "primary", M3_SAY(screen, SAY_SAVES_EXPORT),
              export_command(screen));
    m3_button(screen, "import", NULL, M3_SAY(screen, SAY_SAVES_RESTORE), "!import");
    m3_button(screen, "reset", "quiet danger", M3_SAY(screen, SAY_SAVES_RESET), "!restart");
    pl_ui_end(screen->ui);
}

static int looks_owned(const m3_screen *screen, m3_look_kind kind) {
    int owned = 0;
    for (int i = 0; i < screen->content->looks[kind].count; i++) {
        owned += m3_owns_look(screen->journey, kind, i);
    }
    return PL_MAX(owned, 1);
}

static void what_is_kept(const m3_screen *screen) {
    const m3_content *content = screen->content;
    bool has_relics = content->relics.count > 0, has_seals = m3_content_has(content, M3_PART_SEALS);
    m3_heading(screen, M3_SAY(screen, SAY_JOURNEY_KEEP));
    if (has_relics || has_seals)
        m3_paragraph(
            screen, "item",
            M3_SAY(screen,
                   m3_variant(screen->words, SAY_JOURNEY_RELICS, !has_relics || !has_seals,
                              has_relics ? SAY_JOURNEY_RELICS_ONLY : SAY_JOURNEY_SEALS_ONLY)));
    if (content->first_relic > 0) m3_paragraph(screen, "item", M3_SAY(screen, PL_SAY_ACHIEVEMENTS));
    if (m3_has_looks(content)) {
        m3_paragraph(screen, "item",
                     M3_SAY(screen, SAY_JOURNEY_LOOKS,
                            {"sets", .number = looks_owned(screen, M3_AMULET_SETS)},
                            {"floors", .number = looks_owned(screen, M3_FLOOR_SETS)},
                            {"frames", .number = looks_owned(screen, M3_FRAMES)},
                            {"sparkles", .number = looks_owned(screen, M3_SPARKLES)}));
    }
    m3_paragraph(screen, "item", M3_SAY(screen, SAY_JOURNEY_SETTINGS));
}

static void what_is_left(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    bool has_upgrades = screen->content->treasury.count > 0,
         has_boons = screen->content->boons.count > 0;
    int upgrades = 0;
    for (int i = 0; i < screen->content->treasury.count; i++)
        upgrades += journey->upgrade_levels[i];
    m3_heading(screen, M3_SAY(screen, SAY_JOURNEY_LEAVE));
    m3_paragraph(screen, "item",
                 M3_SAY(screen, SAY_JOURNEY_STOPS,
                        {"n", .number = m3_measure(journey, M3_IF_STOPS_GILDED)},
                        {"stars", .number = m3_measure(journey, M3_IF_STARS)}));
    m3_paragraph(screen, "item",
                 M3_SAY(screen, SAY_JOURNEY_MONEY, {"gold", .number = journey->gold},
                        {"lapis", .number = journey->lapis}));
    if (!has_upgrades && !has_boons) return;
    int phrase = m3_variant(screen->words, SAY_JOURNEY_UPGRADES, !has_upgrades || !has_boons,
                            has_boons ? SAY_JOURNEY_BOONS_ONLY : SAY_JOURNEY_UPGRADES_ONLY);
    const char *held =
        M3_SAY(screen, phrase,
               {"n", .number = phrase == SAY_JOURNEY_BOONS_ONLY ? journey->hand.count : upgrades},
               {"boons", .number = journey->hand.count});
    const char *winds = M3_SAY(screen, SAY_JOURNEY_WIND, {"n", .number = journey->second_winds});
    m3_paragraph(screen, "item",
                 pl_format(screen->arena, "%s%s", held, journey->second_winds > 0 ? winds : ""));
}

void m3_journey_card(const m3_screen *screen) {
    m3_begin_card(screen, "journey-card", M3_SAY(screen, SAY_JOURNEY_TITLE), "@close");
    m3_paragraph(screen, NULL,
                 M3_SAY(screen, SAY_JOURNEY_LEDE, {"first", screen->content->stops.items[0].name}));
    what_is_kept(screen);
    what_is_left(screen);
    m3_paragraph(screen, "warn small", M3_SAY(screen, SAY_JOURNEY_WAY_BACK));
    m3_button(screen, "export", "quiet", M3_SAY(screen, SAY_JOURNEY_SAVE_FIRST),
              export_command(screen));
    pl_ui_panel(screen->ui, "actions");
    m3_button(screen, "cancel", "primary", M3_SAY(screen, SAY_JOURNEY_CANCEL), "@close");
    m3_button(screen, "begin", "danger", M3_SAY(screen, SAY_JOURNEY_BEGIN), "journey");
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
