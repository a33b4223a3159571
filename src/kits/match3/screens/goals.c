#include "kits/match3/screens/goals.h"

#include "kits/match3/screens/widgets.h"

bool m3_only_gilds(const m3_board *board) {
    return board->goal_count == 1 && board->goals[0].type == M3_GOAL_GILD;
}

static const char *swatch(const m3_screen *screen, const char *colour) {
    return pl_format(
        screen->arena,
        "svg:<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20 20\"><rect x=\"2\" y=\"2\" "
        "width=\"16\" height=\"16\" rx=\"3\" fill=\"%s\" stroke=\"#0008\"/></svg>",
        colour);
}

static const char *picture_of(const m3_screen *screen, const m3_goal *goal) {
    const m3_content *content = screen->content;
    int set = screen->journey->worn[M3_AMULET_SETS];
    switch (goal->type) {
    case M3_GOAL_COLLECT:
        return m3_amulet_picture(screen->arena, content,
                                 set < 0 ? NULL : &content->looks[M3_AMULET_SETS].items[set],
                                 goal->amulet);
    case M3_GOAL_SCORE: return m3_icon(content, "ui", "score");
    case M3_GOAL_BREAK:
        return m3_picture_or(content, content->covers.items[goal->cover].picture, "codex",
                             "floors");
    case M3_GOAL_DROP: return m3_piece_picture(goal);
    default: return swatch(screen, content->game.floor.gilded);
    }
}

static void goal_meter(const m3_screen *screen, int index) {
    const m3_board *board = &screen->journey->board;
    m3_goal goal = m3_goal_in_play(screen->journey, index);
    m3_goal_state progress = m3_goal_progress(board, index);
    bool is_floor = goal.type == M3_GOAL_GILD && screen->journey->level.place != M3_AT_EVENT;
    bool is_alone = board->goal_count == 1;
    const char *text = is_floor ? M3_SAY(screen, SAY_HUD_GILDED_LABEL)
                                : m3_goal_text(screen->words, screen->journey, &goal);
    const char *left = is_alone || progress.left == 0
                           ? m3_goal_left_text(screen->words, screen->journey, index)
                           : pl_say_whole(screen->words, progress.left);
    M3_ADD(screen, PL_METER, .key = index ? pl_format(screen->arena, "goal-%d", index + 1) : "goal",
           .style = progress.left ? "goal" : "goal met", .text = text,
           .label = m3_plain(screen->arena, text), .tooltip = m3_plain(screen->arena, text),
           .picture = m3_only_gilds(board) ? NULL : picture_of(screen, &goal),
           .value = progress.total - progress.left, .max = progress.total,
           .value_text = m3_plain(screen->arena, left));
}

void m3_goal_meters(const m3_screen *screen) {
    int count = screen->journey->board.goal_count;
    M3_BEGIN(screen, PL_PANEL, .key = "goals", .style = count > 1 ? "goals several" : "goals");
    for (int i = 0; i < count; i++) goal_meter(screen, i);
    pl_ui_end(screen->ui);
}

void m3_goal_entry(const m3_screen *screen, const m3_goal *goal, const char *detail) {
    m3_entry(screen, "compact", picture_of(screen, goal),
             m3_goal_text(screen->words, screen->journey, goal), detail);
}

void m3_goals_left(const m3_screen *screen) {
    for (int i = 0; i < screen->journey->board.goal_count; i++) {
        m3_goal goal = m3_goal_in_play(screen->journey, i);
        m3_goal_entry(screen, &goal, m3_goal_left_text(screen->words, screen->journey, i));
    }
}

const char *m3_goals_text(const m3_screen *screen, bool with_progress) {
    const char *parts[M3_MAX_GOALS];
    int count = screen->journey->board.goal_count;
    for (int i = 0; i < count; i++) {
        m3_goal goal = m3_goal_in_play(screen->journey, i);
        parts[i] = m3_goal_text(screen->words, screen->journey, &goal);
        if (with_progress)
            parts[i] = m3_labelled(screen->words, parts[i],
                                   m3_goal_left_text(screen->words, screen->journey, i));
    }
    pl_buf all = {.arena = screen->arena};
    for (int i = 0; i < count; i++) pl_buf_format(&all, "%s%s", i ? " · " : "", parts[i]);
    return m3_plain(screen->arena, pl_buf_string(&all));
}

const char *m3_drop_help(const m3_screen *screen) {
    const m3_board *board = &screen->journey->board;
    const m3_board_goal *drop = m3_find_goal(board, M3_GOAL_DROP);
    if (!drop) return NULL;
    m3_goal goal = m3_goal_in_play(screen->journey, (int)(drop - board->goals));
    return M3_SAY(screen, SAY_GOAL_DROP_HELP, {"pieces", m3_pieces_name(screen->words, &goal)});
}
