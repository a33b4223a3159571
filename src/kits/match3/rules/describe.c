// The state as `run` prints it.
#include "kits/match3/rules/journey/journey.h"

static const char *place_id(const m3_journey *journey) {
    const m3_content *content = journey->content;
    int index = journey->level.index;
    switch (journey->level.place) {
    case M3_AT_STOP: return content->stops.items[index].id;
    case M3_AT_EVENT: return content->events.items[index].id;
    case M3_AT_CHAMBER: return content->chambers.items[index].id;
    default: return NULL;
    }
}

static char stone_mark(const m3_board *board, int square) {
    return ".012"[board->stone[square] + 1];
}

static char amulet_mark(const m3_board *board, int square) {
    const m3_amulet *amulet = &board->amulets[square];
    if (amulet->special == M3_SUN) return '*';
    if (amulet->is_piece) return '!';
    return ".abcdef"[amulet->kind + 1];
}

static void write_rows(pl_writer *out, const char *key, const m3_board *board,
                       char (*mark)(const m3_board *, int)) {
    pl_begin_array(out, key);
    for (int row = 0; row < board->rows; row++) {
        char line[M3_MAX_COLUMNS + 1] = {0};
        for (int column = 0; column < board->columns; column++) {
            line[column] = mark(board, m3_square(board, row, column));
        }
        pl_write_text(out, NULL, line);
    }
    pl_end_array(out);
}

static void write_square(pl_writer *out, const m3_board *board, int square, bool named) {
    pl_write_int(out, named ? "row" : NULL, m3_row(board, square));
    pl_write_int(out, named ? "column" : NULL, m3_column(board, square));
}

static void write_marked_amulets(pl_writer *out, const m3_board *board) {
    static const char *const specials[] = {NULL, "row_band", "column_band", "ring", "star", "sun"};
    const m3_content *content = board->content;
    pl_begin_array(out, "marked");
    for (int square = 0; square < m3_squares(board); square++) {
        const m3_amulet *amulet = &board->amulets[square];
        if (board->stone[square] == M3_GAP) continue;
        if (!amulet->special && amulet->badge < 0 && amulet->layers == 0) continue;
        pl_begin_object(out, NULL);
        write_square(out, board, square, true);
        if (amulet->special) pl_write_text(out, "special", specials[amulet->special]);
        if (amulet->badge >= 0)
            pl_write_text(out, "badge", content->badges.items[amulet->badge].id);
        if (amulet->layers > 0) {
            pl_write_text(out, "cover", content->covers.items[amulet->cover].id);
            pl_write_int(out, "layers", amulet->layers);
        }
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_goals(pl_writer *out, const m3_board *board) {
    const m3_content *content = board->content;
    pl_begin_array(out, "goals");
    for (int i = 0; i < board->goal_count; i++) {
        const m3_board_goal *goal = &board->goals[i];
        m3_goal_state progress = m3_goal_progress(board, i);
        pl_begin_object(out, NULL);
        pl_write_text(out, "type", m3_goal_names[goal->type]);
        if (goal->type == M3_GOAL_COLLECT)
            pl_write_text(out, "amulet",
                          content->amulets.items[board->kinds.amulets[goal->subject]].id);
        if (goal->type == M3_GOAL_BREAK)
            pl_write_text(out, "cover", content->covers.items[goal->subject].id);
        pl_write_int(out, "left", progress.left);
        pl_write_int(out, "total", progress.total);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_board(pl_writer *out, const m3_journey *journey) {
    const m3_board *board = &journey->board;
    pl_begin_object(out, "board");
    pl_write_int(out, "columns", board->columns);
    pl_write_int(out, "rows", board->rows);
    pl_begin_array(out, "kinds");
    for (int i = 0; i < board->kinds.count; i++) {
        pl_write_text(out, NULL, journey->content->amulets.items[board->kinds.amulets[i]].id);
    }
    pl_end_array(out);
    write_rows(out, "amulets", board, amulet_mark);
    write_rows(out, "stone", board, stone_mark);
    write_marked_amulets(out, board);
    pl_write_int(out, "budget", board->budget);
    pl_write_int(out, "layersLeft", m3_layers_left(board));
    write_goals(out, board);
    m3_swap swaps[M3_MAX_SWAPS];
    int count = m3_can_move(journey) ? m3_list_swaps(board, swaps) : 0;
    pl_begin_array(out, "swaps");
    for (int i = 0; i < count; i++) {
        pl_begin_array(out, NULL);
        write_square(out, board, swaps[i].from, false);
        write_square(out, board, swaps[i].to, false);
        pl_end_array(out);
    }
    pl_end_array(out);
    pl_end_object(out);
}

static void write_choices(pl_writer *out, const m3_journey *journey) {
    const m3_content *content = journey->content;
    const m3_level *level = &journey->level;
    pl_begin_array(out, "choices");
    for (int i = 0; i < level->offer_count; i++) {
        pl_write_text(out, NULL, content->trials.items[level->offers[i].trial].id);
    }
    if (level->place == M3_AT_EVENT && level->progress == M3_CHOOSING) {
        const m3_event *event = &content->events.items[level->index];
        if (event->kind == M3_EVENT_PUZZLE) pl_write_text(out, NULL, event->title);
        for (int i = 0; i < event->choices.count; i++) {
            pl_write_text(out, NULL, event->choices.items[i].label);
        }
    }
    pl_end_array(out);
}

static void write_level(pl_writer *out, const m3_journey *journey) {
    const m3_level *level = &journey->level;
    bool has_board = m3_has_board(journey);
    pl_write_text(out, "place", place_id(journey));
    pl_write_text(out, "placeKind", m3_place_names[level->place]);
    pl_write_text(out, "progress", level->place ? m3_progress_names[level->progress] : NULL);
    pl_write_int(out, "movesLeft", has_board ? journey->board.moves_left : 0);
    pl_write_int(out, "score",
                 has_board ? (int64_t)journey->board.total.score + level->outcome.bonus : 0);
    if (has_board) {
        write_board(out, journey);
    } else {
        pl_write_null(out, "board");
    }
    write_choices(out, journey);
    if (level->trial_state == M3_NO_TRIAL) {
        pl_write_null(out, "trial");
        return;
    }
    const m3_trial *trial = &journey->content->trials.items[level->trial.trial];
    pl_begin_object(out, "trial");
    pl_write_text(out, "id", trial->id);
    pl_write_text(out, "state", m3_trial_state_names[level->trial_state]);
    pl_write_int(out, "progress", level->trial_progress);
    pl_write_int(out, "target", m3_trial_target(journey, trial));
    pl_end_object(out);
}

static void write_holdings(pl_writer *out, const m3_journey *journey) {
    const m3_content *content = journey->content;
    pl_write_int(out, "gold", journey->gold);
    pl_write_int(out, "lapis", journey->lapis);
    pl_begin_array(out, "boons");
    for (int i = 0; i < journey->hand.count; i++) {
        pl_write_text(out, NULL, content->boons.items[journey->hand.items[i]].id);
    }
    pl_end_array(out);
    pl_write_int(out, "secondWinds", journey->second_winds);
    pl_write_text(out, "curse",
                  journey->curse < 0 ? NULL : content->curses.items[journey->curse].id);
    pl_begin_array(out, "relics");
    for (int i = 0; i < content->relics.count; i++) {
        if (m3_has_relic(journey, i)) pl_write_text(out, NULL, content->relics.items[i].id);
    }
    pl_end_array(out);
}

// `event` is the one that `choose` would answer: a story event, or else one on the way.
static void write_story(pl_writer *out, const m3_journey *journey) {
    const m3_level *level = &journey->level;
    bool is_on_the_way = level->place == M3_AT_EVENT && level->progress == M3_CHOOSING;
    pl_story_describe_achievements(&journey->story, out);
    int waiting = journey->story.waiting;
    const char *event = is_on_the_way ? place_id(journey) : NULL;
    pl_write_text(out, "event",
                  waiting >= 0 ? journey->content->story.events.items[waiting].id : event);
    pl_write_text(out, "ending", journey->story.ending);
}

void m3_describe(const void *state, pl_writer *out) {
    const m3_journey *journey = state;
    const m3_content *content = journey->content;
    write_level(out, journey);
    write_holdings(out, journey);
    write_story(out, journey);
    pl_write_int(out, "stars", m3_measure(journey, M3_IF_STARS));
    pl_write_int(out, "seals", m3_measure(journey, M3_IF_SEALS_STAMPED));
    pl_write_int(out, "journey", journey->counters[M3_IF_JOURNEYS]);
    pl_write_text(out, "difficulty", content->settings.difficulty[journey->difficulty].name);
    pl_write_text(out, "boardKind", m3_board_kind_names[journey->kind]);
    pl_begin_object(out, "openStops");
    for (int i = 0; i < journey->open; i++) {
        pl_write_int(out, content->stops.items[i].id, journey->stops[i].stars);
    }
    pl_end_object(out);
}
