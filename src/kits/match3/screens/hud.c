// The board screen: the stage, and the counters, notes, boons and buttons around it.
#include "kits/match3/screens/board_view.h"
#include "kits/match3/screens/goals.h"

enum { STORY_MOVES = 3 };

enum { FEW_MOVES = 3, FIRST_HINT_SECONDS = 2 };

static void place(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    const m3_stop *stop = &screen->content->stops.items[level->stop];
    const char *line = M3_SAY(screen, SAY_HUD_RIVER_LABEL, {"n", .number = level->stop + 1},
                              {"total", .number = screen->content->stops.count});
    if (level->place == M3_AT_EVENT)
        line = M3_SAY(screen, SAY_EVENT_ON_THE_WAY, {"stop", stop->name});
    if (level->place == M3_AT_CHAMBER) {
        const m3_chamber *chamber = &screen->content->chambers.items[level->index];
        line = M3_SAY(screen, m3_chamber_phrase(chamber, SAY_CHAMBER_SUB, SAY_OASIS_SUB),
                      {"stop", stop->name});
    }
    M3_ADD(screen, PL_BUTTON, .key = "place", .style = "place",
           .text = m3_place_title(screen->journey), .detail = m3_plain(screen->arena, line),
           .tooltip = M3_SAY_PLAIN(screen, SAY_DOCK_AMULETS_TITLE),
           .command = m3_open_command(screen, M3_PLACE_CARD, 0));
}

static void star_pace(const m3_screen *screen, int moves) {
    int stars = m3_stars_for(screen->journey, moves);
    int spare = moves;
    while (spare > 0 && m3_stars_for(screen->journey, spare - 1) == stars) spare--;
    m3_stars(screen, "pace", stars);
    screen->ui->open->last->tooltip =
        M3_SAY_PLAIN(screen, SAY_HUD_STAR_PACE, {"stars", .number = stars}, {"n", .number = spare});
}

// The counters wait for the animation, so that they do not give the cascade away.
static void counters(const m3_screen *screen) {
    const m3_view *view = screen->view;
    const m3_board *board = m3_is_playing_out(view) ? &view->before.board : &screen->journey->board;
    int moves = board->moves_left - (view->action.type == M3_SWAPPED);
    M3_BEGIN(screen, PL_PANEL, .key = "counters", .style = "counters glass");
    M3_ADD(screen, PL_LABEL, .key = "moves", .style = moves <= FEW_MOVES ? "moves few" : "moves",
           .text = pl_say_whole(screen->words, moves),
           .detail = M3_SAY_PLAIN(screen, SAY_HUD_MOVES),
           .tooltip = M3_SAY_PLAIN(screen, SAY_HUD_MOVES_TITLE));
    m3_goal_meters(screen);
    pl_ui_panel(screen->ui, "tally");
    if (screen->journey->level.place == M3_AT_STOP) star_pace(screen, moves);
    M3_ADD(screen, PL_LABEL, .key = "score", .style = "score",
           .text = pl_say_whole(screen->words, board->total.score),
           .detail = M3_SAY_PLAIN(screen, SAY_HUD_SCORE),
           .tooltip = M3_SAY_PLAIN(screen, SAY_HUD_SCORE_TITLE));
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static void trial_note(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    const m3_trial *trial = &screen->content->trials.items[level->trial.trial];
    int target = m3_trial_target(screen->journey, trial);
    int have = trial->goal == M3_TRIAL_MOVES_TO_SPARE ? screen->journey->board.moves_left
                                                      : level->trial_progress;
    bool counts = trial->goal != M3_TRIAL_NO_BOONS && trial->goal != M3_TRIAL_COMBINE_SPECIALS;
    const char *state = counts
                            ? pl_format(screen->arena, "%s/%s", pl_say_whole(screen->words, have),
                                        pl_say_whole(screen->words, target))
                            : NULL;
    if (level->trial_state == M3_TRIAL_MET) state = M3_SAY_PLAIN(screen, SAY_TRIAL_DONE);
    if (level->trial_state == M3_TRIAL_FAILED) state = M3_SAY_PLAIN(screen, SAY_TRIAL_FAILED);
    const char *picture = m3_picture_or(screen->content, trial->picture, "codex", "trials");
    if (trial->goal == M3_TRIAL_CLEAR_AMULETS) {
        picture = m3_amulet_picture(screen->arena, screen->content, NULL,
                                    screen->journey->board.kinds.amulets[level->trial.kind]);
    }
    const char *meter = pl_text_empty(trial->progress_label) ? M3_SAY(screen, SAY_TRIAL_PROGRESS)
                                                             : trial->progress_label;
    const char *text = m3_offer_text(screen->words, screen->journey, &level->trial);
    M3_ADD(screen, PL_METER, .key = "trial",
           .style = pl_format(screen->arena, "note trial glass %s",
                              m3_trial_state_names[level->trial_state]),
           .picture = picture, .text = text, .label = m3_plain(screen->arena, text),
           .value_text = state, .value = level->trial_state == M3_TRIAL_MET ? target : have,
           .max = target,
           .tooltip =
               state ? m3_plain(screen->arena, m3_labelled(screen->words, meter, state)) : NULL);
}

static void note(const m3_screen *screen, const char *key, const char *picture, const char *text) {
    M3_ADD(screen, PL_LABEL, .key = key, .style = "note glass", .picture = picture, .text = text,
           .tooltip = m3_plain(screen->arena, text));
}

static void notes(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_level *level = &journey->level;
    M3_BEGIN(screen, PL_PANEL, .key = "notes", .style = "notes");
    if (level->trial_state != M3_NO_TRIAL) trial_note(screen);
    if (level->curse >= 0) {
        note(screen, "curse",
             m3_picture_or(screen->content, screen->content->curses.items[level->curse].picture,
                           "ui", "curse"),
             M3_SAY(screen, SAY_STOP_CURSED_ROW,
                    {"text", m3_curse_text(screen->words, screen->journey, level->curse,
                                           level->difficulty)}));
    }
    if (level->omens > 0) {
        pl_texts names = {0};
        for (int i = 0; i < screen->content->omens.count; i++) {
            if (journey->omens_braved[i])
                *PL_PUSH(screen->arena, names) = screen->content->omens.items[i].name;
        }
        note(screen, "omens", m3_icon(screen->content, "ui", "omen"),
             M3_SAY(screen, SAY_STOP_OMEN_ROW,
                    {"names", pl_say_series(screen->words, names.items, names.count)},
                    {"x", m3_factor_text(screen->words, screen->journey, level->omens)}));
    }
    if (journey->second_winds > 0) {
        note(screen, "winds", m3_icon(screen->content, "ui", "second-wind"),
             M3_SAY(screen, level->place == M3_AT_STOP ? SAY_HUD_WINDS : SAY_HUD_WINDS_IDLE,
                    {"n", .number = journey->second_winds}));
    }
    if (level->place == M3_AT_EVENT && level->progress == M3_PLAYING) {
        m3_button(screen, "pass-by", "note glass", M3_SAY(screen, SAY_EVENT_SKIP),
                  m3_sized(screen, "travel"))
            ->confirm = m3_confirm_leaving(screen);
    }
    pl_ui_end(screen->ui);
}

static void story(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    const m3_stop *stop = &screen->content->stops.items[level->stop];
    M3_BEGIN(screen, PL_PANEL, .key = "story", .style = "story glass");
    if (level->place == M3_AT_STOP) m3_seal_list(screen, level->stop);
    m3_paragraph(screen, "subtitle", level->place == M3_AT_STOP ? stop->subtitle : NULL);
    m3_paragraph(screen, NULL, m3_place_story(screen->journey));
    pl_ui_end(screen->ui);
}

static const char *why_not_use(const m3_screen *screen, const m3_boon *boon) {
    const m3_board *board = &screen->journey->board;
    bool needs_stone = boon->effect == M3_BOON_GILD_STONES ||
                       boon->effect == M3_BOON_THIN_THICK_STONES ||
                       boon->effect == M3_BOON_CORD_ROW;
    if (board->boons_locked) return M3_SAY_PLAIN(screen, SAY_STOP_SILENT);
    return needs_stone && m3_can_move(screen->journey) && m3_layers_left(board) == 0
               ? M3_SAY_PLAIN(screen, SAY_AIM_NO_STONE)
               : NULL;
}

static pl_confirm confirm_boon(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    if (level->trial_state != M3_TRIAL_OPEN ||
        screen->content->trials.items[level->trial.trial].goal != M3_TRIAL_NO_BOONS)
        return (pl_confirm){0};
    return (pl_confirm){
        .question = M3_SAY_PLAIN(screen, SAY_TRIAL_BOON_FAILS),
        .loss =
            m3_plain(screen->arena, m3_offer_text(screen->words, screen->journey, &level->trial)),
        .yes = M3_SAY_PLAIN(screen, SAY_TRIAL_USE_BOON)};
}

static void boon_button(const m3_screen *screen, int index, int held, int place) {
    const m3_boon *boon = &screen->content->boons.items[index];
    bool is_aimed = screen->view->is_aiming && screen->view->boon == index;
    const char *effect = m3_with_amount(screen->words, boon->description, boon->amount);
    M3_BEGIN(screen, PL_BUTTON, .key = pl_format(screen->arena, "boon-%s", boon->id),
             .style = "boon", .once = true, .picture = m3_boon_picture(screen->content, index),
             .text = boon->short_name,
             .tooltip = m3_plain(screen->arena, m3_labelled(screen->words, boon->name, effect)),
             .command = pl_format(screen->arena, "%s %s", m3_boon_is_aimed(boon) ? "@aim" : "boon",
                                  boon->id),
             .shortcut = place <= 9 ? pl_format(screen->arena, "%d", place) : NULL,
             .selected = is_aimed, .confirm = is_aimed ? (pl_confirm){0} : confirm_boon(screen),
             .disabled = why_not_use(screen, boon));
    if (held > 1) m3_paragraph(screen, "count", pl_say_whole(screen->words, held));
    pl_ui_end(screen->ui);
}

// A newcomer's first moves each come with a line of the rules.
static const char *lesson(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_board *board = &journey->board;
    if (board->total.dropped == 0 && m3_drop_help(screen)) return m3_drop_help(screen);
    if (journey->trying_out || m3_measure(journey, M3_IF_STOPS_WON) > 0) return NULL;
    switch (board->moves_made) {
    case 0: return M3_SAY(screen, SAY_CODEX_BASICS_SWAP);
    case 1:
        return m3_find_goal(board, M3_GOAL_GILD) ? M3_SAY(screen, SAY_CODEX_BASICS_GILDS)
                                                 : m3_goals_text(screen, false);
    case 2: return m3_aim_text(screen->words, screen->content);
    case 3: return M3_SAY(screen, SAY_CODEX_BASICS_BIGGER);
    default: return NULL;
    }
}

// A narrow screen has no room for a stop's story beside the board, so it begins under it.
static bool has_story_to_tell(const m3_journey *journey) {
    return journey->level.place == M3_AT_STOP && journey->board.moves_made < STORY_MOVES &&
           !pl_text_empty(m3_place_story(journey));
}

static void hand(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;

    int *held = PL_NEW(screen->arena, int, screen->content->boons.count);
    for (int i = 0; i < journey->hand.count; i++) held[journey->hand.items[i]]++;
    M3_BEGIN(screen, PL_PANEL, .key = "hand", .style = journey->hand.count ? "hand" : "hand empty",
             .label = M3_SAY_PLAIN(screen, SAY_SIDE_BOONS_HELP));
    for (int i = 0, place = 0; i < screen->content->boons.count; i++) {
        if (held[i] > 0) boon_button(screen, i, held[i], ++place);
    }
    if (journey->hand.count == 0 && lesson(screen)) {
        m3_paragraph(screen, "lesson glass", lesson(screen));
    } else if (journey->hand.count == 0 && has_story_to_tell(journey)) {
        M3_ADD(screen, PL_BUTTON, .key = "story", .style = "story glass",
               .text = m3_plain(screen->arena, m3_place_story(journey)),
               .command = m3_open_command(screen, M3_PLACE_CARD, 0));
    } else if (journey->hand.count == 0 && m3_is_on(journey, M3_PART_TRIALS)) {
        m3_paragraph(screen, "glass", M3_SAY(screen, SAY_SIDE_NO_BOONS));
    }
    pl_ui_end(screen->ui);
}

typedef struct {
    const char *name; // of its icon
    int text, tooltip;
    m3_card card; // that it opens, unless it has a command
    const char *command, *shortcut, *style;
} dock_item;

static pl_widget *dock_button(const m3_screen *screen, dock_item item) {
    return M3_ADD(screen, PL_BUTTON, .key = pl_format(screen->arena, "dock-%s", item.name),
                  .style = item.style, .picture = m3_icon(screen->content, "dock", item.name),
                  .text = M3_SAY(screen, item.text),
                  .tooltip = screen->ui->screen.touch ? NULL : M3_SAY_PLAIN(screen, item.tooltip),
                  .command = item.command ? item.command : m3_open_command(screen, item.card, 0),
                  .shortcut = item.shortcut);
}

static void dock(const m3_screen *screen) {
    M3_BEGIN(screen, PL_PANEL, .key = "dock", .style = "dock glass",
             .label = M3_SAY_PLAIN(screen, SAY_DOCK_CONTROLS));
    dock_button(screen, (dock_item){"map", SAY_DOCK_MAP, SAY_DOCK_MAP_TITLE,
                                    .command = "@screen map", .shortcut = "m"});
    dock_button(screen, (dock_item){"hint", SAY_DOCK_HINT, SAY_DOCK_HINT_TITLE, .command = "@hint",
                                    .shortcut = "h"});
    pl_widget *restart =
        dock_button(screen, (dock_item){"restart", SAY_DOCK_RESTART, SAY_DOCK_RESTART_TITLE,
                                        .command = m3_sized(screen, "retry"), .shortcut = "r"});
    restart->confirm = m3_confirm_restart(screen);
    restart->once = true;
    if (m3_is_on(screen->journey, M3_PART_STALL))
        dock_button(screen, (dock_item){"stall", SAY_DOCK_STALL, SAY_DOCK_STALL_TITLE,
                                        M3_STALL_CARD, .shortcut = "s"});
    if (screen->content->treasury.count > 0)
        dock_button(screen, (dock_item){"treasury", SAY_DOCK_TREASURY, SAY_DOCK_TREASURY_TITLE,
                                        M3_TREASURY_CARD, .shortcut = "t"});
    dock_button(screen, (dock_item){"amulets", SAY_DOCK_AMULETS, SAY_DOCK_AMULETS_TITLE,
                                    M3_PLACE_CARD, .style = "roomy"});
    if (m3_has_looks(screen->content))
        dock_button(screen, (dock_item){"customise", SAY_DOCK_CUSTOMISE, SAY_DOCK_CUSTOMISE_TITLE,
                                        M3_LOOKS_CARD, .style = "roomy"});
    dock_button(screen, (dock_item){"help", SAY_DOCK_HELP, SAY_DOCK_HELP_TITLE, M3_HELP_CARD,
                                    .shortcut = "?", .style = "roomy"});
    dock_button(screen, (dock_item){"menu", SAY_DOCK_MENU, SAY_DOCK_MENU_TITLE, M3_MENU_CARD,
                                    .shortcut = screen->view->is_aiming ? NULL : "Escape"});
    pl_ui_end(screen->ui);
}

static void aiming_bar(const m3_screen *screen) {
    const m3_view *view = screen->view;
    bool confirms = view->has_aim && screen->ui->screen.touch;
    M3_BEGIN(screen, PL_PANEL, .key = "aiming", .style = "aiming glass");
    M3_ADD(screen, PL_LABEL, .picture = m3_boon_picture(screen->content, view->boon),
           .text = M3_SAY(screen, confirms ? SAY_AIM_AGAIN : SAY_POPUP_CHOOSE_A_SQUARE));
    m3_button(screen, "aim-cancel", NULL, M3_SAY(screen, SAY_AIM_CANCEL), "@aim")->shortcut =
        "Escape";
    pl_ui_end(screen->ui);
}

static void offer_hint(const m3_screen *screen) {
    const m3_view *view = screen->view;
    const m3_level *level = &screen->journey->level;
    double seconds = screen->content->settings.difficulty[level->difficulty].hint_after_seconds;
    if (seconds <= 0 || level->progress != M3_PLAYING || view->has_hint || view->is_aiming) return;
    if (view->action.type != M3_NO_ACTION || view->card != M3_NO_CARD) return;
    if (screen->journey->story.waiting >= 0 && !view->story_put_off) return;
    if (lesson(screen) && screen->journey->board.moves_made == 0 &&
        m3_measure(screen->journey, M3_IF_STOPS_WON) == 0)
        seconds = PL_MIN(seconds, FIRST_HINT_SECONDS);
    pl_ui_after(screen->ui, pl_format(screen->arena, "hint-%u-%d", view->serial, view->selection),
                seconds, "@hint idle");
}

void m3_board_screen(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_view *view = screen->view;
    if (!m3_has_board(journey)) return;
    M3_BEGIN(screen, PL_PANEL, .key = "play-screen", .style = "play");
    pl_ui_panel(screen->ui, "side left");
    place(screen);
    counters(screen);
    notes(screen);
    story(screen);
    pl_ui_end(screen->ui);
    M3_ADD(screen, PL_STAGE, .key = "board", .style = view->is_aiming ? "board aimed" : "board",
           .label = M3_SAY_PLAIN(screen, SAY_HUD_BOARD_LABEL), .stage = m3_board_stage(screen));
    pl_ui_panel(screen->ui, "side right");
    m3_purse(screen, "purse", m3_is_playing_out(view) ? view->before.gold : journey->gold,
             m3_is_playing_out(view) ? view->before.lapis : journey->lapis);
    hand(screen);
    if (view->is_aiming) aiming_bar(screen);
    dock(screen);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
    offer_hint(screen);
}
