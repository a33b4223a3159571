// The board screen: the stage, and the counters, notes, boons and buttons around it.
#include "kits/match3/screens/page.h"

enum { FEW_MOVES = 3, FIRST_HINT_SECONDS = 2 };

// Counters wait for the animation, so that they do not give the cascade away.
static bool is_playing_out(const m3_view *view) {
    return view->action.type == M3_SWAPPED || view->action.type == M3_USED_BOON;
}

static void place(const m3_page *page) {
    const m3_level *level = &page->journey->level;
    const m3_stop *stop = &page->content->stops.items[level->stop];
    const char *line = SAY("hud.river_label", "n", NUMBER(level->stop + 1), "total",
                           NUMBER(page->content->stops.count));
    if (level->place == M3_AT_EVENT) line = SAY("event.on_the_way", "stop", stop->name);
    if (level->place == M3_AT_CHAMBER) {
        const m3_chamber *chamber = &page->content->chambers.items[level->index];
        line = SAY(m3_chamber_key(chamber, "chamber.sub", "oasis.sub"), "stop", stop->name);
    }
    ADD(PL_BUTTON, .key = "place", .style = "place", .text = m3_place_title(page->words),
        .detail = PLAIN(line), .tooltip = SAY_PLAIN("dock.amulets_title"),
        .command = m3_open_command(page, M3_PLACE_CARD, 0));
}

static void goal_meter(const m3_page *page) {
    const m3_board *board = &page->journey->board;
    const m3_level *level = &page->journey->level;
    m3_goal_state progress = m3_goal_progress(board, 0);
    int wanted = progress.total, have = wanted - progress.left;
    const char *picture = NULL;
    if (board->goals[0].type == M3_GOAL_COLLECT) {
        picture = m3_amulet_picture(page->arena, page->content, NULL,
                                    board->kinds.amulets[board->goals[0].subject]);
    }
    const char *text =
        level->place == M3_AT_EVENT
            ? m3_goal_text(page->words, &page->content->events.items[level->index].goal, "event.")
            : SAY("hud.gilded_label");
    ADD(PL_METER, .key = "goal", .style = "goal", .text = text, .label = PLAIN(text),
        .picture = picture, .value = have, .max = wanted,
        .value_text = SAY_PLAIN("hud.left", "n", NUMBER(PL_MAX(0, wanted - have))));
}

static void star_pace(const m3_page *page, int moves) {
    int stars = m3_stars_for(page->journey, moves);
    int spare = moves;
    while (spare > 0 && m3_stars_for(page->journey, spare - 1) == stars) spare--;
    m3_stars(page, "pace", stars);
    page->ui->open->last->tooltip =
        SAY_PLAIN("hud.star_pace", "stars", NUMBER(stars), "n", NUMBER(spare));
}

static void counters(const m3_page *page) {
    const m3_view *view = page->view;
    const m3_board *board = is_playing_out(view) ? &view->before : &page->journey->board;
    int moves = board->moves_left - (view->action.type == M3_SWAPPED);
    BEGIN(PL_PANEL, .key = "counters", .style = "counters glass");
    ADD(PL_LABEL, .key = "moves", .style = moves <= FEW_MOVES ? "moves few" : "moves",
        .text = NUMBER(moves), .detail = SAY_PLAIN("hud.moves"),
        .tooltip = SAY_PLAIN("hud.moves_title"));
    goal_meter(page);
    pl_ui_panel(page->ui, "tally");
    if (page->journey->level.place == M3_AT_STOP) star_pace(page, moves);
    ADD(PL_LABEL, .key = "score", .style = "score", .text = NUMBER(board->total.score),
        .detail = SAY_PLAIN("hud.score"), .tooltip = SAY_PLAIN("hud.score_title"));
    END();
    END();
}

static void trial_note(const m3_page *page) {
    const m3_level *level = &page->journey->level;
    const m3_trial *trial = &page->content->trials.items[level->trial.trial];
    int target = m3_trial_target(page->journey, trial);
    int have = trial->goal == M3_TRIAL_MOVES_TO_SPARE ? page->journey->board.moves_left
                                                      : level->trial_progress;
    bool counts = trial->goal != M3_TRIAL_NO_BOONS && trial->goal != M3_TRIAL_COMBINE_SPECIALS;
    const char *state = counts ? FORMAT("%d/%d", have, target) : NULL;
    if (level->trial_state == M3_TRIAL_MET) state = SAY_PLAIN("trial.done");
    if (level->trial_state == M3_TRIAL_FAILED) state = SAY_PLAIN("trial.failed");
    const char *picture = m3_icon(page->content, "codex", "trials");
    if (trial->goal == M3_TRIAL_CLEAR_AMULETS) {
        picture = m3_amulet_picture(page->arena, page->content, NULL,
                                    page->journey->board.kinds.amulets[level->trial.kind]);
    }
    const char *text = m3_offer_text(page->words, &level->trial);
    ADD(PL_METER, .key = "trial",
        .style = FORMAT("note trial glass %s", m3_trial_state_names[level->trial_state]),
        .picture = picture, .text = text, .label = PLAIN(text), .value_text = state,
        .value = level->trial_state == M3_TRIAL_MET ? target : have, .max = target,
        .tooltip = state ? FORMAT("%s: %s", PLAIN(trial->progress_label), state) : NULL);
}

static void note(const m3_page *page, const char *key, const char *icon, const char *text) {
    ADD(PL_LABEL, .key = key, .style = "note glass", .picture = m3_icon(page->content, "ui", icon),
        .text = text, .tooltip = PLAIN(text));
}

static void notes(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_level *level = &journey->level;
    BEGIN(PL_PANEL, .key = "notes", .style = "notes");
    if (level->trial_state != M3_NO_TRIAL) trial_note(page);
    if (level->curse >= 0) {
        note(page, "curse", "curse",
             SAY("stop.cursed_row", "text",
                 m3_curse_text(page->words, level->curse, level->difficulty)));
    }
    if (level->omens > 0) {
        pl_buf names = {.arena = page->arena};
        for (int i = 0; i < page->content->omens.count; i++) {
            if (!journey->omens_braved[i]) continue;
            pl_buf_format(&names, "%s%s", names.size ? ", " : "",
                          page->content->omens.items[i].name);
        }
        note(page, "omens", "omen",
             SAY("stop.omen_row", "names", pl_buf_string(&names), "x",
                 m3_factor_text(page->words, level->omens)));
    }
    if (journey->second_winds > 0 && level->place == M3_AT_STOP) {
        note(page, "winds", "second-wind", SAY("hud.winds", "n", NUMBER(journey->second_winds)));
    }
    END();
}

static void story(const m3_page *page) {
    const m3_level *level = &page->journey->level;
    const m3_stop *stop = &page->content->stops.items[level->stop];
    BEGIN(PL_PANEL, .key = "story", .style = "story glass");
    if (level->place == M3_AT_STOP) m3_seal_list(page, level->stop);
    m3_paragraph(page, "subtitle", level->place == M3_AT_STOP ? stop->subtitle : NULL);
    m3_paragraph(page, NULL, m3_place_story(page->words));
    END();
}

static void boon_button(const m3_page *page, int index, int held, int place) {
    const m3_boon *boon = &page->content->boons.items[index];
    BEGIN(PL_BUTTON, .key = FORMAT("boon-%s", boon->id), .style = "boon",
          .picture = m3_boon_picture(boon), .text = boon->short_name,
          .tooltip = PLAIN(FORMAT("%s: %s", boon->name,
                                  m3_with_amount(page->arena, boon->description, boon->amount))),
          .command = FORMAT(m3_boon_is_aimed(boon) ? "@aim %s" : "boon %s", boon->id),
          .shortcut = place <= 9 ? NUMBER(place) : NULL,
          .selected = page->view->is_aiming && page->view->boon == index,
          .disabled = page->journey->board.boons_locked ? SAY_PLAIN("stop.silent") : NULL);
    if (held > 1) m3_paragraph(page, "count", NUMBER(held));
    END();
}

// A newcomer's first moves each come with a line of the rules.
static const char *lesson(const m3_page *page) {
    static const char *const keys[] = {"codex.basics.swap", "codex.basics.gilds",
                                       "codex.basics.lede", "codex.basics.bigger"};
    int moves = page->journey->board.moves_made;
    bool is_new = !page->journey->trying_out && m3_measure(page->journey, M3_IF_STOPS_WON) == 0;
    return is_new && moves < PL_COUNT(keys) ? SAY(keys[moves]) : NULL;
}

static void hand(const m3_page *page) {
    const m3_journey *journey = page->journey;

    int *held = PL_NEW(page->arena, int, page->content->boons.count);
    for (int i = 0; i < journey->hand.count; i++) held[journey->hand.boons[i]]++;
    BEGIN(PL_PANEL, .key = "hand", .style = journey->hand.count ? "hand" : "hand empty",
          .label = SAY_PLAIN("side.boons_help"));
    for (int i = 0, place = 0; i < page->content->boons.count; i++) {
        if (held[i] > 0) boon_button(page, i, held[i], ++place);
    }
    if (journey->hand.count == 0 && lesson(page)) {
        m3_paragraph(page, "lesson glass", lesson(page));
    } else if (journey->hand.count == 0 && m3_is_on(journey, M3_PART_TRIALS)) {
        m3_paragraph(page, "glass", SAY("side.no_boons"));
    }
    END();
}

static void dock_button(const m3_page *page, const char *name, const char *style,
                        const char *command, const char *shortcut) {
    ADD(PL_BUTTON, .key = FORMAT("dock-%s", name), .style = style,
        .picture = m3_icon(page->content, "dock", name), .text = SAY(FORMAT("dock.%s", name)),
        .tooltip = page->ui->screen.touch ? NULL : SAY_PLAIN(FORMAT("dock.%s_title", name)),
        .command = command, .shortcut = shortcut);
}

static void dock(const m3_page *page) {
    const m3_journey *journey = page->journey;
    bool untouched = journey->board.moves_made == 0 && journey->board.boons_used == 0 &&
                     journey->level.trial_state != M3_TRIAL_OPEN &&
                     journey->level.place != M3_AT_EVENT;
    BEGIN(PL_PANEL, .key = "dock", .style = "dock glass", .label = SAY_PLAIN("dock.controls"));
    dock_button(page, "map", NULL, "@screen map", "m");
    dock_button(page, "hint", NULL, "@hint", "h");
    dock_button(page, "restart", NULL,
                untouched ? m3_sized(page, "retry") : m3_open_command(page, M3_RESTART_CARD, 0),
                "r");
    if (m3_is_on(journey, M3_PART_STALL)) {
        dock_button(page, "stall", NULL, m3_open_command(page, M3_STALL_CARD, 0), "s");
    }
    if (page->content->treasury.count > 0) {
        dock_button(page, "treasury", NULL, m3_open_command(page, M3_TREASURY_CARD, 0), "t");
    }
    dock_button(page, "amulets", "roomy", m3_open_command(page, M3_PLACE_CARD, 0), NULL);
    if (m3_has_looks(page->content)) {
        dock_button(page, "customise", "roomy", m3_open_command(page, M3_LOOKS_CARD, 0), NULL);
    }
    dock_button(page, "help", "roomy", m3_open_command(page, M3_HELP_CARD, 0), "?");
    dock_button(page, "menu", NULL, m3_open_command(page, M3_MENU_CARD, 0),
                page->view->is_aiming ? NULL : "Escape");
    END();
}

static void aiming_bar(const m3_page *page) {
    const m3_view *view = page->view;
    bool confirms = view->has_aim && page->ui->screen.touch;
    BEGIN(PL_PANEL, .key = "aiming", .style = "aiming glass");
    ADD(PL_LABEL, .picture = m3_boon_picture(&page->content->boons.items[view->boon]),
        .text = SAY(confirms ? "aim.again" : "popup.choose_a_square"));
    m3_button(page, "aim-cancel", NULL, SAY("aim.cancel"), "@aim")->shortcut = "Escape";
    END();
}

static void offer_hint(const m3_page *page) {
    const m3_view *view = page->view;
    const m3_level *level = &page->journey->level;
    double seconds = page->content->settings.difficulty[level->difficulty].hint_after_seconds;
    if (seconds <= 0 || level->progress != M3_PLAYING || view->has_hint || view->is_aiming) return;
    if (view->action.type != M3_NO_ACTION || view->card != M3_NO_CARD) return;
    if (lesson(page) && page->journey->board.moves_made == 0)
        seconds = PL_MIN(seconds, FIRST_HINT_SECONDS);
    pl_ui_after(page->ui, FORMAT("hint-%u-%d", view->serial, view->selection), seconds,
                "@hint idle");
}

void m3_board_screen(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_view *view = page->view;
    if (!m3_has_board(journey)) return;
    BEGIN(PL_PANEL, .key = "play-screen", .style = "play");
    pl_ui_panel(page->ui, "side left");
    place(page);
    counters(page);
    notes(page);
    story(page);
    END();
    ADD(PL_STAGE, .key = "board", .style = view->is_aiming ? "board aimed" : "board",
        .label = SAY_PLAIN("hud.board_label"), .stage = m3_board_stage(page));
    pl_ui_panel(page->ui, "side right");
    m3_purse(page, "purse", is_playing_out(view) ? view->gold_shown : journey->gold,
             is_playing_out(view) ? view->lapis_shown : journey->lapis);
    hand(page);
    if (view->is_aiming) aiming_bar(page);
    dock(page);
    END();
    END();
    offer_hint(page);
}
