// The cards of places: a stop, a chamber, the present place, and starting it again.
#include "kits/match3/screens/pieces.h"

static void vista(const m3_page *page, const char *scenery, bool dim) {
    ADD(PL_PICTURE, .style = dim ? "vista dim" : "vista", .picture = scenery);
}

static void warn_of_open_trial(const m3_page *page) {
    if (page->journey->level.trial_state != M3_TRIAL_OPEN) return;
    m3_paragraph(page, "warn small", SAY("stop.leave_trial"));
}

static void chamber_row(const m3_page *page, int chamber) {
    const m3_chamber *its = &page->content->chambers.items[chamber];
    bool open = m3_chamber_is_open(page->journey, chamber);
    m3_reward reward = m3_chamber_reward(page->journey, chamber);
    const char *key = page->journey->chamber_wins[chamber] > 0
                          ? m3_chamber_key(its, "stop.chamber_done", "oasis.card_done")
                          : m3_chamber_key(its, "stop.chamber_new", "oasis.card_new");
    if (!open) key = m3_chamber_key(its, "stop.chamber_locked", "oasis.locked");
    const char *text = SAY(key, "reward", m3_reward_text(page->words, &reward));
    m3_heading(page, SAY(m3_chamber_key(its, "stop.chamber", "oasis.heading")));
    BEGIN(PL_BUTTON, .key = "stop-chamber", .style = "entry",
          .picture =
              m3_icon(page->content, "ui", m3_chamber_key(its, "chamber-door", "oasis-view")),
          .command = m3_open_command(page, M3_CHAMBER_CARD, chamber),
          .disabled = open ? NULL : PLAIN(text));
    m3_entry_words(page, its->name, text);
    END();
}

static void omen_switches(const m3_page *page, int stop) {
    const m3_journey *journey = page->journey;
    m3_heading(page, SAY("stop.omens"));
    if (journey->stops[stop].stars == 0) {
        m3_paragraph(page, "muted", SAY("stop.omens_first_win"));
        return;
    }
    m3_paragraph(page, "muted small", SAY("stop.omens_lede"));
    int chosen = 0;
    for (int i = 0; i < page->content->omens.count; i++) {
        const m3_omen *omen = &page->content->omens.items[i];
        bool on = journey->omen_stop == stop && journey->omens_chosen[i];
        chosen += on;
        ADD(PL_FIELD, .key = FORMAT("omen-%s", omen->id), .style = "omen", .mode = PL_FIELD_SWITCH,
            .text = omen->name, .selected = on,
            .detail = PLAIN(m3_with_amount(page->arena, omen->text, omen->amount)),
            .command = FORMAT("omen %s %s", page->content->stops.items[stop].id, omen->id));
    }
    ADD(PL_LABEL, .key = "omen-total", .style = "name centre", .live = true,
        .text = SAY(chosen ? "stop.total" : "stop.total_none", "n", NUMBER(chosen), "x",
                    m3_factor_text(page->words, chosen)));
}

void m3_stop_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    int stop = PL_MIN(page->view->subject, journey->open - 1);
    const m3_stop *its = &page->content->stops.items[stop];
    m3_begin_card(page, "stop-card", its->name, "@close");
    vista(page, m3_scenery(page->arena, page->content, stop), false);
    m3_stars(page, "over", journey->stops[stop].stars);
    m3_paragraph(page, "subtitle", its->subtitle);
    m3_paragraph(page, "small", its->history);
    m3_seal_list(page, stop);
    if (its->chamber >= 0 && m3_has_arrived(journey, M3_PART_CHAMBERS))
        chamber_row(page, its->chamber);
    if (m3_is_on(journey, M3_PART_OMENS)) omen_switches(page, stop);
    if (journey->curse >= 0 &&
        page->content->curses.items[journey->curse].strength[journey->difficulty]) {
        m3_paragraph(page, "bad",
                     SAY("stop.cursed_row", "text",
                         m3_curse_text(page->words, journey->curse, journey->difficulty)));
    }
    warn_of_open_trial(page);
    bool here =
        journey->level.place == M3_AT_STOP && journey->level.index == stop && m3_can_move(journey);
    pl_ui_panel(page->ui, "actions");
    if (here) m3_button(page, "resume", "primary", SAY("stop.resume"), "@screen board");
    m3_button(page, "set-out", here ? NULL : "primary",
              SAY(here ? "restart.restart" : "stop.set_out"),
              m3_sized(page, FORMAT("start %s", its->id)));
    END();
    END();
}

static void explain_covers(const m3_page *page, const m3_plan *plan) {
    bool *seen = PL_NEW(page->arena, bool, page->content->covers.count);
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int cover = plan->cover[square / plan->columns][square % plan->columns];
        if (cover < 0 || seen[cover]) continue;
        seen[cover] = true;
        const m3_cover *its = &page->content->covers.items[cover];
        m3_cover_entry(page, cover,
                       pl_text_empty(its->chamber_note) ? its->popup : its->chamber_note);
    }
}

static bool has_cursed_badges(const m3_page *page) {
    return page->journey->difficulty > 0 && m3_is_on(page->journey, M3_PART_CURSES);
}

void m3_chamber_card(const m3_page *page) {
    const m3_content *content = page->content;
    int chamber = page->view->subject;
    if (chamber >= content->chambers.count) return;
    const m3_chamber *its = &content->chambers.items[chamber];
    int wins = page->journey->chamber_wins[chamber];
    bool tomb = its->setting == M3_TOMB;
    m3_reward reward = m3_chamber_reward(page->journey, chamber);
    m3_begin_card(page, "chamber-card", its->name, "@close");
    vista(page, its->scenery ? its->scenery : m3_scenery(page->arena, content, its->at), tomb);
    m3_paragraph(page, "subtitle",
                 SAY(m3_chamber_key(its, "chamber.kicker", "oasis.kicker"), "stop",
                     content->stops.items[its->at].name));
    m3_paragraph(page, NULL, its->text);
    explain_covers(page, &its->plan);
    if (wins > 0) {
        m3_paragraph(page, "muted",
                     SAY(m3_chamber_key(its, "chamber.again", "oasis.again"), "n", NUMBER(wins)));
    }
    if (wins > 0 && tomb && has_cursed_badges(page))
        m3_paragraph(page, "bad", SAY("chamber.stirs"));
    m3_terms(page, SAY("event.gild"), m3_small_budget(&its->plan, its->moves), &reward);
    warn_of_open_trial(page);
    pl_ui_panel(page->ui, "actions");
    m3_button(page, "enter", "primary", SAY(m3_chamber_key(its, "chamber.enter", "oasis.enter")),
              FORMAT("start chamber:%s", its->id));
    m3_button(page, "leave", NULL, SAY("chamber.leave"), "@close");
    END();
    END();
}

static const char *floor_name(const m3_page *page) {
    const m3_board *board = &page->journey->board;
    if (board->floor == M3_SHARED_SHAPE) return page->content->shapes.items[board->shape].name;
    if (board->floor == M3_OWN_PLAN) return SAY("shapes.own");
    if (board->floor == M3_TWO_RUINS) return SAY("shapes.two_banks");
    return SAY(page->journey->level.kind == M3_OMEGA ? "shapes.great_ruin" : "shapes.ruins");
}

void m3_place_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_level *level = &journey->level;
    if (!m3_has_board(journey)) return;
    m3_begin_card(page, "place-card", m3_place_title(page->words), "@close");
    if (level->place == M3_AT_STOP) {
        m3_paragraph(page, "subtitle", page->content->stops.items[level->stop].subtitle);
    }
    m3_paragraph(page, NULL, m3_place_story(page->words));
    if (level->place == M3_AT_STOP) {
        m3_paragraph(page, "muted small",
                     FORMAT("%s · %s · %s", m3_difficulty_label(page->words, level->difficulty),
                            m3_board_label(page->words, level->kind, "name"), floor_name(page)));
        m3_seal_list(page, level->stop);
    }
    m3_heading(page, SAY("place.amulets_heading"));
    for (int i = 0; i < journey->board.kinds.count; i++) {
        m3_amulet_entry(page, journey->board.kinds.amulets[i]);
    }
    pl_ui_panel(page->ui, "actions");
    m3_button(page, "back", "primary", SAY("place.back"), "@close");
    END();
    END();
}

void m3_restart_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    bool trial = journey->level.trial_state == M3_TRIAL_OPEN;
    m3_begin_card(page, "restart-card", SAY("restart.title"), "@close");
    m3_paragraph(page, NULL, SAY("restart.played", "n", NUMBER(journey->board.moves_made)));
    m3_paragraph(page, NULL,
                 FORMAT("%s%s", SAY("restart.text"), trial ? SAY("restart.trial") : ""));
    pl_ui_panel(page->ui, "actions");
    m3_button(page, "keep", "primary", SAY("restart.keep"), "@close");
    m3_button(page, "restart", NULL, SAY("restart.restart"), m3_sized(page, "retry"));
    if (journey->level.place == M3_AT_EVENT)
        m3_button(page, "travel", NULL, SAY("event.skip"), m3_sized(page, "travel"));
    END();
    END();
}
