// A board in a save. Stone and kinds are rows of characters; the few amulets that are more than
// plain are listed apart.
#include "kits/match3/rules/board/rules.h"

#include <string.h>

static const char *const special_names[] = {"",     "row-band", "column-band", "ring",
                                            "star", "sun",      NULL};
static const char *const floor_names[] = {"plan", "shape", "ruin", "ruins", NULL};

#define PL_OWNER m3_board
#define COUNT_ROW(key, member) PL_SAVED_INT(key, member, 0, M3_MAX_COUNT)
// A lone goal of a puzzle's kind is told in full by "goal", "goalKind" and "goalAmount".
static const pl_saved board_rows[] = {
    PL_SAVED_BITS("random", random.state),
    PL_SAVED_ENUM("floor", floor, floor_names),
    PL_SAVED_INT("channel", channel, 0, M3_MAX_COLUMNS - 2),
    PL_SAVED_ENUM("goal", goals[0].type, m3_goal_names),
    PL_SAVED_INT("goalKind", goals[0].subject, 0, INT16_MAX),
    PL_SAVED_INT("goalAmount", goals[0].amount, 0, INT32_MAX),
    PL_SAVED_NUMBER("badgeChance", badge_chance, 0, 1),
    PL_SAVED_NUMBER("curseFactor", curse_factor, 0, M3_MAX_COUNT),
    PL_SAVED_INT("budget", budget, 1, M3_MAX_MOVES),
    PL_SAVED_INT("movesLeft", moves_left, 0, M3_MAX_MOVES),
    PL_SAVED_INT("startLayers", start_layers, 0, 2 * M3_MAX_SQUARES),
    COUNT_ROW("movesMade", moves_made),
    COUNT_ROW("boonsUsed", boons_used),
    PL_SAVED_BOOL("boonsLocked", boons_locked),
    PL_SAVED_BOOL("stuck", stuck),
    COUNT_ROW("score", total.score),
    COUNT_ROW("layers", total.layers),
    COUNT_ROW("removed", total.removed),
    PL_SAVED_ARRAY("removedOfKind", total.removed_of_kind, PL_EACH_INT(0, M3_MAX_COUNT)),
    COUNT_ROW("specials", total.specials),
    PL_SAVED_MAP("made", total.made, PL_EACH_INT(0, M3_MAX_COUNT), .names = special_names,
                 .old_order = special_names, .sparse = true),
    PL_SAVED_INT("depth", total.depth, 0, M3_MAX_DEPTH),
    COUNT_ROW("thickCracked", total.thick_cracked),
    COUNT_ROW("coverHits", total.cover_hits),
    COUNT_ROW("dropped", total.dropped),
    COUNT_ROW("lapis", total.lapis),
    PL_SAVED_BOOL("twoFired", total.two_fired),
    PL_SAVED_BOOL("combined", total.combined),
    {0}};
#undef PL_OWNER

static void write_rows(pl_writer *out, const char *key, const m3_board *board, bool stone) {
    pl_begin_array(out, key);
    for (int row = 0; row < board->rows; row++) {
        char line[M3_MAX_COLUMNS + 1] = {0};
        for (int column = 0; column < board->columns; column++) {
            int square = m3_square(board, row, column);
            int digit = stone ? board->stone[square] : board->amulets[square].kind;
            line[column] = board->stone[square] == M3_GAP ? '.' : digit < 0 ? '*' : '0' + digit;
        }
        pl_write_text(out, NULL, line);
    }
    pl_end_array(out);
}

static void write_marks(pl_writer *out, const m3_board *board) {
    const m3_content *content = board->content;
    pl_begin_array(out, "marks");
    for (int square = 0; square < m3_squares(board); square++) {
        const m3_amulet *amulet = &board->amulets[square];
        if (!amulet->serial || m3_is_plain(amulet)) continue;
        pl_begin_object(out, NULL);
        pl_write_int(out, "row", m3_row(board, square));
        pl_write_int(out, "column", m3_column(board, square));
        if (amulet->is_piece) pl_write_bool(out, "piece", true);
        if (amulet->special) pl_write_text(out, "special", special_names[amulet->special]);
        if (amulet->badge >= 0)
            pl_write_text(out, "badge", content->badges.items[amulet->badge].id);
        if (amulet->cover >= 0) {
            pl_write_text(out, "cover", content->covers.items[amulet->cover].id);
            pl_write_int(out, "layers", amulet->layers);
        }
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_goals(pl_writer *out, const m3_board *board) {
    if (board->goal_count == 1 && board->goals[0].type <= M3_GOAL_SCORE) return;
    pl_begin_array(out, "goals");
    for (int i = 0; i < board->goal_count; i++) {
        const m3_board_goal *goal = &board->goals[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "type", m3_goal_names[goal->type]);
        if (goal->type == M3_GOAL_COLLECT) pl_write_int(out, "kind", goal->subject);
        if (goal->type == M3_GOAL_BREAK) {
            pl_write_text(out, "cover", board->content->covers.items[goal->subject].id);
        }
        pl_write_int(out, "amount", goal->amount);
        pl_end_object(out);
    }
    pl_end_array(out);
}

void m3_board_save(const m3_board *board, const char *key, pl_writer *out) {
    const m3_content *content = board->content;
    pl_begin_object(out, key);
    pl_saved_write(board_rows, board, &(pl_saving){.out = out, .things = content->things});
    pl_begin_array(out, "amulets");
    for (int i = 0; i < board->kinds.count; i++) {
        pl_write_text(out, NULL, content->amulets.items[board->kinds.amulets[i]].id);
    }
    pl_end_array(out);
    if (board->floor == M3_SHARED_SHAPE) {
        pl_write_text(out, "shape", content->shapes.items[board->shape].id);
    }
    write_rows(out, "stone", board, true);
    write_rows(out, "kinds", board, false);
    write_marks(out, board);
    write_goals(out, board);
    pl_end_object(out);
}

static bool refuse(pl_restore *restore, const char *part) {
    pl_restore_fail(restore, "the board's %s cannot be read", part);
    return false;
}

static bool read_kinds(m3_board *board, const pl_json *ids, pl_restore *restore) {
    board->kinds.count = pl_json_count(ids);
    if (board->kinds.count < M3_LEAST_KINDS || board->kinds.count > M3_MAX_KINDS) {
        return refuse(restore, "amulets");
    }
    for (int i = 0; i < board->kinds.count; i++) {
        const char *id = pl_restore_text(restore, pl_json_item(ids, i), NULL, "");
        board->kinds.amulets[i] = m3_find_amulet(board->content, id);
        if (board->kinds.amulets[i] < 0) return false;
    }
    return true;
}

static bool read_square(m3_board *board, int square, char stone, char kind) {
    m3_amulet *amulet = &board->amulets[square];
    *amulet = M3_NO_AMULET;
    board->stone[square] = (int8_t)(stone == '.' ? M3_GAP : stone - '0');
    if (stone == '.') return true;
    amulet->serial = ++board->last_serial;
    if (kind == '*') {
        amulet->special = M3_SUN;
    } else if (kind >= '0' && kind < '0' + board->kinds.count) {
        amulet->kind = (int8_t)(kind - '0');
    } else {
        return false;
    }
    return stone >= '0' && stone <= '2';
}

static bool read_rows(m3_board *board, const pl_json *stone, const pl_json *kinds) {
    size_t columns = strlen(pl_json_text(pl_json_item(stone, 0), ""));
    board->rows = pl_json_count(stone);
    if (board->rows < 2 || board->rows > M3_MAX_ROWS) return false;
    if (columns < M3_MIN_PLAN_SIZE || columns > M3_MAX_COLUMNS) return false;
    board->columns = (int)columns;
    for (int row = 0; row < board->rows; row++) {
        const char *layers = pl_json_text(pl_json_item(stone, row), "");
        const char *digits = pl_json_text(pl_json_item(kinds, row), "");
        if (strlen(layers) != columns || strlen(digits) != columns) return false;
        for (int column = 0; column < board->columns; column++) {
            int square = m3_square(board, row, column);
            if (!read_square(board, square, layers[column], digits[column])) return false;
        }
    }
    return board->last_serial > 0;
}

static bool read_mark(m3_board *board, const pl_json *mark, pl_restore *restore) {
    const m3_content *content = board->content;
    int row = (int)pl_restore_int(restore, mark, "row", -1, M3_MAX_ROWS, -1);
    int column = (int)pl_restore_int(restore, mark, "column", -1, M3_MAX_COLUMNS, -1);
    int special = pl_text_index(special_names, pl_restore_text(restore, mark, "special", ""));
    if (!m3_is_floor(board, row, column) || special < 0) return false;
    m3_amulet *amulet = &board->amulets[m3_square(board, row, column)];
    if (pl_restore_bool(restore, mark, "piece", false)) {
        *amulet = (m3_amulet){M3_NO_KIND, .is_piece = true, .cover = -1, .badge = -1,
                              .serial = amulet->serial};
        return true;
    }
    if (amulet->is_piece) return false;
    if ((special == M3_SUN) != (amulet->kind == M3_NO_KIND)) return false;
    amulet->special = (uint8_t)special;
    const char *badge = special ? "" : pl_restore_text(restore, mark, "badge", "");
    amulet->badge = (int16_t)pl_thing_find(content->things, "badge", badge);
    amulet->cover = (int16_t)pl_thing_find(content->things, "cover",
                                           pl_restore_text(restore, mark, "cover", ""));
    int most = amulet->cover < 0 ? 0 : content->covers.items[amulet->cover].layers;
    int layers = (int)pl_restore_int(restore, mark, "layers", 1, M3_MAX_COVER_LAYERS, 1);
    amulet->layers = (uint8_t)PL_MIN(layers, most);
    return true;
}

// False too if the game has lost a cover that was to be broken.
static bool read_goals(m3_board *board, const pl_json *saved, pl_restore *restore) {
    const pl_json *goals = pl_json_get(saved, "goals");
    int count = pl_json_count(goals);
    board->goal_count = PL_CLAMP(count, 1, M3_MAX_GOALS);
    if (count > M3_MAX_GOALS || (count == 0 && board->goals[0].type > M3_GOAL_SCORE)) {
        return refuse(restore, "goals");
    }
    for (int i = 0; i < count; i++) {
        const pl_json *goal = pl_json_item(goals, i);
        int type = pl_text_index(m3_goal_names, pl_restore_text(restore, goal, "type", ""));
        if (type < 0) return refuse(restore, "goals");
        const char *cover = pl_restore_text(restore, goal, "cover", "");
        int subject = type == M3_GOAL_BREAK ? pl_thing_find(board->content->things, "cover", cover)
                                            : (int)pl_restore_int(restore, goal, "kind", 0,
                                                                  board->kinds.count - 1, 0);
        if (subject < 0) return false;
        board->goals[i] =
            (m3_board_goal){(m3_goal_type)type, subject,
                            (int)pl_restore_int(restore, goal, "amount", 0, INT32_MAX, 0)};
    }
    return true;
}

bool m3_board_restore(m3_board *board, const m3_content *content, const pl_json *saved,
                      pl_restore *restore) {
    memset(board, 0, sizeof *board);
    board->content = content;
    if (!read_kinds(board, pl_restore_array(restore, saved, "amulets"), restore)) return false;
    if (!read_rows(board, pl_restore_array(restore, saved, "stone"),
                   pl_restore_array(restore, saved, "kinds"))) {
        return refuse(restore, "squares");
    }
    const pl_json *marks = pl_restore_array(restore, saved, "marks");
    for (int i = 0; i < pl_json_count(marks); i++) {
        if (!read_mark(board, pl_json_item(marks, i), restore)) return refuse(restore, "marks");
    }
    pl_saved_read(board_rows, board, saved, restore);
    board->shape =
        pl_thing_find(content->things, "floor shape", pl_restore_text(restore, saved, "shape", ""));
    if (board->floor == M3_SHARED_SHAPE && board->shape < 0) board->floor = M3_OWN_PLAN;
    board->budget = PL_MAX(board->budget, 1);
    board->goals[0].subject = PL_MIN(board->goals[0].subject, board->kinds.count - 1);
    board->channel = PL_MIN(board->channel, board->columns - 2);
    if (restore->damage) return false;
    if (!read_goals(board, saved, restore)) return false;
    // An edit to a cover may have taken the last swap away.
    if (!board->stuck) m3_unstick(board, 0, NULL);
    return true;
}
