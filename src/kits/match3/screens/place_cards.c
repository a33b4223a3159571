// The cards of places: a stop, a chamber, and the one in play.
#include "kits/match3/screens/cards.h"
#include "kits/match3/screens/goals.h"

static void vista(const m3_screen *screen, const char *scenery, bool dim) {
    const char *style = pl_format(screen->arena, "vista%s%s", dim ? " dim" : "",
                                  !scenery                               ? " pl-backdrop"
                                  : pl_text_starts(scenery, "backdrop:") ? " low"
                                                                         : "");
    M3_ADD(screen, scenery ? PL_PICTURE : PL_PANEL, .style = style, .picture = scenery);
}

static void goal_list(const m3_screen *screen, int stop) {
    const m3_stop *its = &screen->content->stops.items[stop];
    if (its->goals.count == 0) return;
    m3_heading(screen, M3_SAY(screen, SAY_GOAL_HEADING));
    for (int i = 0; i < its->goals.count; i++) m3_goal_entry(screen, &its->goals.items[i], NULL);
}

static void chamber_row(const m3_screen *screen, int chamber) {
    const m3_chamber *its = &screen->content->chambers.items[chamber];
    bool open = m3_chamber_is_open(screen->journey, chamber);
    m3_reward reward = m3_chamber_reward(screen->journey, chamber, screen->journey->difficulty);
    int key = screen->journey->chamber_wins[chamber] > 0
                  ? m3_chamber_phrase(its, SAY_STOP_CHAMBER_DONE, SAY_OASIS_CARD_DONE)
                  : m3_chamber_phrase(its, SAY_STOP_CHAMBER_NEW, SAY_OASIS_CARD_NEW);
    if (!open) key = m3_chamber_phrase(its, SAY_STOP_CHAMBER_LOCKED, SAY_OASIS_LOCKED);
    const char *text =
        M3_SAY(screen, key, {"reward", m3_reward_text(screen->words, screen->journey, &reward)});
    m3_heading(screen, M3_SAY(screen, m3_chamber_phrase(its, SAY_STOP_CHAMBER, SAY_OASIS_HEADING)));
    M3_BEGIN(screen, PL_BUTTON, .key = "stop-chamber", .style = "entry",
             .picture = m3_chamber_picture(screen->content, its),
             .command = m3_open_command(screen, M3_CHAMBER_CARD, chamber),
             .disabled = open ? NULL : m3_plain(screen->arena, text));
    m3_entry_words(screen, its->name, text);
    pl_ui_end(screen->ui);
}

static void omen_switches(const m3_screen *screen, int stop) {
    const m3_journey *journey = screen->journey;
    m3_heading(screen, M3_SAY(screen, SAY_STOP_OMENS));
    if (journey->stops[stop].stars == 0) {
        m3_paragraph(screen, "muted", M3_SAY(screen, SAY_STOP_OMENS_FIRST_WIN));
        return;
    }
    m3_paragraph(screen, "muted small", M3_SAY(screen, SAY_STOP_OMENS_LEDE));
    int chosen = 0;
    for (int i = 0; i < screen->content->omens.count; i++) {
        const m3_omen *omen = &screen->content->omens.items[i];
        bool on = journey->omen_stop == stop && journey->omens_chosen[i];
        chosen += on;
        M3_ADD(screen, PL_FIELD, .key = pl_format(screen->arena, "omen-%s", omen->id),
               .style = "omen", .mode = PL_FIELD_SWITCH, .text = omen->name,
               .picture = omen->picture, .selected = on,
               .detail =
                   m3_plain(screen->arena, m3_with_amount(screen->words, omen->text, omen->amount)),
               .command = pl_format(screen->arena, "omen %s %s",
                                    screen->content->stops.items[stop].id, omen->id));
    }
    M3_ADD(screen, PL_LABEL, .key = "omen-total", .style = "name centre", .live = true,
           .text = M3_SAY(screen, chosen ? SAY_STOP_TOTAL : SAY_STOP_TOTAL_NONE,
                          {"n", .number = chosen},
                          {"x", m3_factor_text(screen->words, screen->journey, chosen)}));
}

void m3_stop_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    int stop = PL_MIN(screen->view->subject, journey->open - 1);
    const m3_stop *its = &screen->content->stops.items[stop];
    m3_begin_card(screen, "stop-card", its->name, "@close");
    vista(screen, m3_scenery(screen->arena, screen->content, stop), false);
    m3_stars(screen, "over", journey->stops[stop].stars);
    m3_paragraph(screen, "subtitle", its->subtitle);
    m3_entry(screen, "small", its->picture, NULL, its->history);
    goal_list(screen, stop);
    m3_seal_list(screen, stop);
    if (its->chamber >= 0 && m3_has_arrived(journey, M3_PART_CHAMBERS))
        chamber_row(screen, its->chamber);
    if (m3_is_on(journey, M3_PART_OMENS)) omen_switches(screen, stop);
    int curse = journey->curse < 0 && m3_can_move(journey) ? journey->level.curse : journey->curse;
    if (curse >= 0 && screen->content->curses.items[curse].strength[journey->difficulty]) {
        m3_paragraph(screen, "bad",
                     M3_SAY(screen, SAY_STOP_CURSED_ROW,
                            {"text", m3_curse_text(screen->words, screen->journey, curse,
                                                   journey->difficulty)}));
    }
    bool here =
        journey->level.place == M3_AT_STOP && journey->level.index == stop && m3_can_move(journey);
    pl_ui_panel(screen->ui, "actions");
    if (here)
        m3_button(screen, "resume", "primary", M3_SAY(screen, SAY_STOP_RESUME), "@screen board");
    m3_button(screen, "set-out", here ? NULL : "primary",
              M3_SAY(screen, here ? SAY_RESTART_RESTART : SAY_STOP_SET_OUT),
              m3_sized(screen, pl_format(screen->arena, "start %s", its->id)))
        ->confirm = here ? m3_confirm_restart(screen) : m3_confirm_leaving(screen);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static void explain_covers(const m3_screen *screen, const m3_plan *plan) {
    bool *seen = PL_NEW(screen->arena, bool, screen->content->covers.count);
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int cover = plan->cover[square / plan->columns][square % plan->columns];
        if (cover < 0 || seen[cover]) continue;
        seen[cover] = true;
        const m3_cover *its = &screen->content->covers.items[cover];
        m3_cover_entry(screen, cover,
                       pl_text_empty(its->chamber_note) ? its->popup : its->chamber_note);
    }
}

void m3_chamber_card(const m3_screen *screen) {
    const m3_content *content = screen->content;
    int chamber = screen->view->subject;
    if (chamber >= content->chambers.count) return;
    const m3_chamber *its = &content->chambers.items[chamber];
    int wins = screen->journey->chamber_wins[chamber];
    bool tomb = its->setting == M3_TOMB;
    m3_reward reward = m3_chamber_reward(screen->journey, chamber, screen->journey->difficulty);
    m3_begin_card(screen, "chamber-card", its->name, "@close");
    vista(screen, its->scenery ? its->scenery : m3_scenery(screen->arena, content, its->at), tomb);
    m3_paragraph(screen, "subtitle",
                 M3_SAY(screen, m3_chamber_phrase(its, SAY_CHAMBER_KICKER, SAY_OASIS_KICKER),
                        {"stop", content->stops.items[its->at].name}));
    m3_entry(screen, NULL, its->picture, NULL, its->text);
    explain_covers(screen, &its->plan);
    if (wins > 0) {
        m3_paragraph(screen, "muted",
                     M3_SAY(screen, m3_chamber_phrase(its, SAY_CHAMBER_AGAIN, SAY_OASIS_AGAIN),
                            {"n", .number = wins}));
    }
    if (wins > 0 && m3_content_has(content, M3_PART_CURSES) &&
        m3_chamber_stirs(screen->journey, chamber, screen->journey->difficulty))
        m3_paragraph(screen, "bad", M3_SAY(screen, SAY_CHAMBER_STIRS));
    m3_terms(screen, M3_SAY(screen, SAY_EVENT_GILD),
             wins > 0 && its->return_budget ? its->return_budget
                                            : m3_small_budget(&its->plan, its->moves),
             &reward);
    pl_ui_panel(screen->ui, "actions");
    const m3_level *level = &screen->journey->level;
    bool here =
        level->place == M3_AT_CHAMBER && level->index == chamber && m3_can_move(screen->journey);
    if (here)
        m3_button(screen, "resume", "primary", M3_SAY(screen, SAY_STOP_RESUME), "@screen board");
    m3_button(screen, "enter", here ? NULL : "primary",
              M3_SAY(screen, here ? SAY_RESTART_RESTART
                                  : m3_chamber_phrase(its, SAY_CHAMBER_ENTER, SAY_OASIS_ENTER)),
              pl_format(screen->arena, "start chamber:%s", its->id))
        ->confirm = here ? m3_confirm_restart(screen) : m3_confirm_leaving(screen);
    m3_button(screen, "leave", NULL, M3_SAY(screen, SAY_CHAMBER_LEAVE), "@close");
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static const char *floor_name(const m3_screen *screen) {
    const m3_board *board = &screen->journey->board;
    if (board->floor == M3_SHARED_SHAPE) return screen->content->shapes.items[board->shape].name;
    if (board->floor == M3_OWN_PLAN) return M3_SAY(screen, SAY_SHAPES_OWN);
    if (board->floor == M3_TWO_RUINS) return M3_SAY(screen, SAY_SHAPES_TWO_BANKS);
    return M3_SAY(screen, screen->journey->level.kind == M3_OMEGA ? SAY_SHAPES_GREAT_RUIN
                                                                  : SAY_SHAPES_RUINS);
}

void m3_place_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_level *level = &journey->level;
    if (!m3_has_board(journey)) return;
    m3_begin_card(screen, "place-card", m3_place_title(screen->journey), "@close");
    if (level->place == M3_AT_STOP) {
        m3_paragraph(screen, "subtitle", screen->content->stops.items[level->stop].subtitle);
    }
    m3_paragraph(screen, NULL, m3_place_story(screen->journey));
    if (!m3_only_gilds(&journey->board)) m3_goals_left(screen);
    m3_paragraph(screen, "small", m3_drop_help(screen));
    if (journey->board.floor == M3_SHARED_SHAPE) {
        const m3_shape *shape = &screen->content->shapes.items[journey->board.shape];
        if (shape->picture || *shape->desc)
            m3_entry(screen, "compact", shape->picture, shape->name, shape->desc);
    }
    if (level->place == M3_AT_STOP) {
        m3_paragraph(screen, "muted small",
                     pl_format(screen->arena, "%s · %s · %s",
                               screen->content->settings.difficulty[level->difficulty].label,
                               M3_SAY(screen, m3_board_kind_phrases[level->kind].name),
                               floor_name(screen)));
        m3_seal_list(screen, level->stop);
    }
    m3_heading(screen, M3_SAY(screen, SAY_PLACE_AMULETS_HEADING));
    for (int i = 0; i < journey->board.kinds.count; i++) {
        m3_amulet_entry(screen, journey->board.kinds.amulets[i]);
    }
    pl_ui_panel(screen->ui, "actions");
    m3_button(screen, "back", "primary", M3_SAY(screen, SAY_PLACE_BACK), "@close");
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
