// A board in a save. Stone and kinds are rows of characters; the few amulets that are more than
// plain are listed apart.
#include "kits/match3/rules/board/rules.h"

#include <string.h>

static const char *const special_names[] = {"",     "row-band", "column-band", "ring",
                                            "star", "sun",      NULL};
static const char *const floor_names[] = {"plan", "shape", "ruin", "ruins", NULL};

typedef struct {
    const char *key;
    size_t offset;
    int most;
} counter;

static const counter counters[] = {
    {"channel", offsetof(m3_board, channel), M3_MAX_COLUMNS - 2},
    {"goalKind", offsetof(m3_board, goals[0].subject), INT16_MAX},
    {"goalAmount", offsetof(m3_board, goals[0].amount), INT32_MAX},
    {"budget", offsetof(m3_board, budget), M3_MAX_MOVES},
    {"movesLeft", offsetof(m3_board, moves_left), M3_MAX_MOVES},
    {"startLayers", offsetof(m3_board, start_layers), 2 * M3_MAX_SQUARES},
    {"movesMade", offsetof(m3_board, moves_made), M3_MAX_COUNT},
    {"boonsUsed", offsetof(m3_board, boons_used), M3_MAX_COUNT},
    {"score", offsetof(m3_board, total.score), M3_MAX_COUNT},
    {"layers", offsetof(m3_board, total.layers), M3_MAX_COUNT},
    {"removed", offsetof(m3_board, total.removed), M3_MAX_COUNT},
    {"specials", offsetof(m3_board, total.specials), M3_MAX_COUNT},
    {"depth", offsetof(m3_board, total.depth), M3_MAX_DEPTH},
    {"thickCracked", offsetof(m3_board, total.thick_cracked), M3_MAX_COUNT},
    {"coverHits", offsetof(m3_board, total.cover_hits), M3_MAX_COUNT},
    {"lapis", offsetof(m3_board, total.lapis), M3_MAX_COUNT},
};

static const counter flags[] = {
    {"boonsLocked", offsetof(m3_board, boons_locked)},
    {"stuck", offsetof(m3_board, stuck)},
    {"twoFired", offsetof(m3_board, total.two_fired)},
    {"combined", offsetof(m3_board, total.combined)},
};

static void write_counts(pl_writer *out, const char *key, const int *counts, int length) {
    pl_begin_array(out, key);
    for (int i = 0; i < length; i++) pl_write_int(out, NULL, counts[i]);
    pl_end_array(out);
}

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

// A lone goal of a puzzle's kind is told in full by "goal", "goalKind" and "goalAmount".
static void write_goals(pl_writer *out, const m3_board *board) {
    if (board->goal_count == 1 && board->goals[0].type <= M3_GOAL_SCORE) return;
    pl_write_int(out, "dropped", board->total.dropped);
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
    const char *base = (const char *)board;
    pl_begin_object(out, key);
    pl_write_u64(out, "random", board->random.state);
    pl_begin_array(out, "amulets");
    for (int i = 0; i < board->kinds.count; i++) {
        pl_write_text(out, NULL, content->amulets.items[board->kinds.amulets[i]].id);
    }
    pl_end_array(out);
    pl_write_text(out, "floor", floor_names[board->floor]);
    if (board->floor == M3_SHARED_SHAPE) {
        pl_write_text(out, "shape", content->shapes.items[board->shape].id);
    }
    pl_write_text(out, "goal", m3_goal_names[board->goals[0].type]);
    pl_write_number(out, "badgeChance", board->badge_chance);
    pl_write_number(out, "curseFactor", board->curse_factor);
    for (int i = 0; i < PL_COUNT(counters); i++) {
        pl_write_int(out, counters[i].key, *(const int *)(base + counters[i].offset));
    }
    for (int i = 0; i < PL_COUNT(flags); i++) {
        pl_write_bool(out, flags[i].key, *(const bool *)(base + flags[i].offset));
    }
    write_counts(out, "removedOfKind", board->total.removed_of_kind, M3_MAX_KINDS);
    write_counts(out, "made", board->total.made, M3_SPECIALS);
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

static void read_counts(pl_restore *restore, const pl_json *list, int *counts, int length) {
    for (int i = 0; i < length; i++) {
        counts[i] = (int)pl_restore_int(restore, pl_json_item(list, i), NULL, 0, M3_MAX_COUNT, 0);
    }
}

static bool read_kinds(m3_board *board, const pl_json *ids, pl_restore *restore) {
    board->kinds.count = pl_json_count(ids);
    if (board->kinds.count < M3_LEAST_KINDS || board->kinds.count > M3_MAX_KINDS) {
        return refuse(restore, "amulets");
    }
    for (int i = 0; i < board->kinds.count; i++) {
        const char *id = pl_restore_text(restore, pl_json_item(ids, i), NULL, "");
        board->kinds.amulets[i] = M3_FIND(board->content->amulets, id);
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
    amulet->badge = (int16_t)M3_FIND(content->badges, badge);
    amulet->cover = (int16_t)M3_FIND(content->covers, pl_restore_text(restore, mark, "cover", ""));
    int most = amulet->cover < 0 ? 0 : content->covers.items[amulet->cover].layers;
    int layers = (int)pl_restore_int(restore, mark, "layers", 1, M3_MAX_COVER_LAYERS, 1);
    amulet->layers = (uint8_t)PL_MIN(layers, most);
    return true;
}

static void read_numbers(m3_board *board, const pl_json *saved, pl_restore *restore) {
    char *base = (char *)board;
    board->random.state = pl_restore_u64(restore, saved, "random", 0);
    board->badge_chance = pl_restore_number(restore, saved, "badgeChance", 0, 1, 0);
    board->curse_factor = pl_restore_number(restore, saved, "curseFactor", 0, M3_MAX_COUNT, 0);
    for (int i = 0; i < PL_COUNT(counters); i++) {
        *(int *)(base + counters[i].offset) =
            (int)pl_restore_int(restore, saved, counters[i].key, 0, counters[i].most, 0);
    }
    for (int i = 0; i < PL_COUNT(flags); i++) {
        *(bool *)(base + flags[i].offset) = pl_restore_bool(restore, saved, flags[i].key, false);
    }
    read_counts(restore, pl_restore_array(restore, saved, "removedOfKind"),
                board->total.removed_of_kind, M3_MAX_KINDS);
    read_counts(restore, pl_restore_array(restore, saved, "made"), board->total.made, M3_SPECIALS);
    board->budget = PL_MAX(board->budget, 1);
    board->goals[0].subject = PL_MIN(board->goals[0].subject, board->kinds.count - 1);
    board->channel = PL_MIN(board->channel, board->columns - 2);
}

// False too if the game has lost a cover that was to be broken.
static bool read_goals(m3_board *board, const pl_json *saved, pl_restore *restore) {
    const pl_json *goals = pl_json_get(saved, "goals");
    int count = pl_json_count(goals);
    board->goal_count = PL_CLAMP(count, 1, M3_MAX_GOALS);
    board->total.dropped = (int)pl_restore_int(restore, saved, "dropped", 0, M3_MAX_COUNT, 0);
    if (count > M3_MAX_GOALS || (count == 0 && board->goals[0].type > M3_GOAL_SCORE)) {
        return refuse(restore, "goals");
    }
    for (int i = 0; i < count; i++) {
        const pl_json *goal = pl_json_item(goals, i);
        int type = pl_text_index(m3_goal_names, pl_restore_text(restore, goal, "type", ""));
        if (type < 0) return refuse(restore, "goals");
        const char *cover = pl_restore_text(restore, goal, "cover", "");
        int subject = type == M3_GOAL_BREAK ? M3_FIND(board->content->covers, cover)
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
    int floor = pl_text_index(floor_names, pl_restore_text(restore, saved, "floor", "plan"));
    int goal = pl_text_index(m3_goal_names, pl_restore_text(restore, saved, "goal", "gild"));
    if (floor < 0 || goal < 0) return refuse(restore, floor < 0 ? "floor" : "goal");
    board->goals[0].type = (m3_goal_type)goal;
    board->shape = M3_FIND(content->shapes, pl_restore_text(restore, saved, "shape", ""));
    board->floor = floor == M3_SHARED_SHAPE && board->shape < 0 ? M3_OWN_PLAN : floor;
    read_numbers(board, saved, restore);
    if (!read_goals(board, saved, restore)) return false;
    // An edit to a cover may have taken the last swap away.
    if (!board->stuck) m3_unstick(board, 0, NULL);
    return true;
}
