// Sizes of boards, and their floors: a plan, scaled or cropped, or a ruin.
#include "base/hash.h"
#include "kits/match3/rules/board/rules.h"

#include <string.h>

enum {
    MAX_EXTRA_ROWS = 7,
    LEAST_OMEGA_SIDE = 8,
    TWO_RUINS_FROM_COLUMNS = 20,
    CHANNEL_WIDTH = 2,
    RUIN_TRIES = 80,
};

m3_size m3_usual_size(m3_board_kind kind) {
    static const m3_size sizes[M3_BOARD_KINDS] = {{8, 8}, {10, 10}, {12, 12}, {20, 14}};
    return sizes[kind];
}

bool m3_size_is_allowed(m3_board_kind kind, m3_size size) {
    if (kind == M3_OMEGA) {
        return size.columns >= LEAST_OMEGA_SIDE && size.columns <= M3_MAX_COLUMNS &&
               size.rows >= LEAST_OMEGA_SIDE && size.rows <= M3_MAX_ROWS;
    }
    int side = m3_usual_size(kind).columns;
    return size.columns == side && size.rows >= side && size.rows <= side + MAX_EXTRA_ROWS;
}

static int whole_between(double number, int low, int high) {
    return number >= high ? high : number >= low ? (int)number : low;
}

m3_size m3_size_for_area(m3_board_kind kind, double width, double height, double window_width,
                         bool fill) {
    if (kind == M3_OMEGA) {
        // On a small screen its squares shrink, so that it is still the largest board.
        int least = m3_usual_size(M3_RUINS).columns + 1;
        double square = PL_CLAMP(PL_MIN(width, height) / least, 1, window_width <= 860 ? 38 : 44);
        return (m3_size){whole_between(width / square, least, M3_MAX_COLUMNS),
                         whole_between(height / square, least, M3_MAX_ROWS)};
    }
    m3_size size = m3_usual_size(kind);
    if (fill && width > 0) {
        size.rows =
            whole_between(height * size.columns / width, size.rows, size.rows + MAX_EXTRA_ROWS);
    }
    return size;
}

static bool row_has_floor(const m3_plan *plan, int row) {
    for (int column = 0; column < plan->columns; column++) {
        if (plan->stone[row][column] != M3_GAP) return true;
    }
    return false;
}

static void lay_rows(m3_board *board, const m3_plan *plan, m3_size size, const int *plan_rows) {
    board->columns = size.columns;
    board->rows = size.rows;
    for (int column = 0, square = 0; column < size.columns; column++) {
        int from = plan->columns * column / size.columns;
        for (int row = 0; row < size.rows; row++, square++) {
            int cover = plan->cover[plan_rows[row]][from];
            board->stone[square] = plan->stone[plan_rows[row]][from];
            board->amulets[square] = M3_NO_AMULET;
            if (cover >= 0) m3_put_cover(board, square, cover);
        }
    }
}

void m3_lay_plan(m3_board *board, const m3_plan *plan, m3_size size) {
    size = (m3_size){PL_MAX(size.columns, plan->columns), PL_MAX(size.rows, plan->rows)};
    int floored[M3_MAX_PLAN_SIZE] = {0}, floored_count = 0;
    for (int row = 0; row < plan->rows; row++) {
        if (row_has_floor(plan, row)) floored[floored_count++] = row;
    }
    int repeats[M3_MAX_PLAN_SIZE] = {0}, extra = size.rows - plan->rows;
    for (int j = 0; j < extra; j++) repeats[floored[(2 * j + 1) * floored_count / (2 * extra)]]++;
    int plan_rows[M3_MAX_ROWS] = {0}, count = 0;
    for (int row = 0; row < plan->rows; row++) {
        for (int copy = 0; copy <= repeats[row]; copy++) plan_rows[count++] = row;
    }
    lay_rows(board, plan, size, plan_rows);
}

void m3_lay_small_plan(m3_board *board, const m3_plan *plan) {
    static const int plan_rows[M3_MAX_PLAN_SIZE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    int first = 0, last = plan->rows - 1;
    while (first < last && !row_has_floor(plan, first)) first++;
    while (last > first && !row_has_floor(plan, last)) last--;
    lay_rows(board, plan, (m3_size){plan->columns, last - first + 1}, plan_rows + first);
}

// Stretching a floor would change the odds of an exact budget, and of every goal but gilding.
bool m3_is_laid_as_drawn(const m3_stop *stop, const m3_plan *plan) {
    return stop->budget || stop->goals.count || plan->columns != M3_PLAN_SIZE ||
           plan->rows != M3_PLAN_SIZE;
}

// A band of the board's columns.
typedef struct {
    int8_t *stone;
    int columns, rows;
    pl_random *random;
} ruin;

static bool has_floor(const ruin *r, int row, int column) {
    return row >= 0 && row < r->rows && column >= 0 && column < r->columns &&
           r->stone[column * r->rows + row] != M3_GAP;
}

static void cut(const ruin *r, int row, int column) {
    if (has_floor(r, row, column)) r->stone[column * r->rows + row] = M3_GAP;
}

static void cut_corner(const ruin *r, bool bottom, bool right) {
    int length = pl_random_between(r->random, 1, 5);
    for (int row = 0; row < 7 && length > 0; row++) {
        if (row >= 3 && !pl_random_chance(r->random, 0.2 * (7 - row))) return;
        for (int column = 0; column < length; column++) {
            cut(r, bottom ? r->rows - 1 - row : row, right ? r->columns - 1 - column : column);
        }
        double draw = pl_random_unit(r->random);
        length -= draw < 0.175 ? 0 : draw < 0.675 ? 1 : 2;
    }
}

static void cut_notch(const ruin *r) {
    int side = pl_random_below(r->random, 4);
    bool across = side < 2, far = side % 2;
    int length = pl_random_between(r->random, 2, 4), depth = pl_random_between(r->random, 1, 3);
    int start = pl_random_between(r->random, 2, (across ? r->columns : r->rows) - 4);
    for (int along = start; along < start + length; along++) {
        for (int in = 0; in < depth; in++) {
            if (across) {
                cut(r, far ? r->rows - 1 - in : in, along);
            } else {
                cut(r, along, far ? r->columns - 1 - in : in);
            }
        }
    }
}

static void cut_hole(const ruin *r) {
    int row = pl_random_between(r->random, 3, PL_MAX(3, r->rows - 5));
    int column = pl_random_between(r->random, 3, PL_MAX(3, r->columns - 5));
    for (int i = 0; i < 4; i++) cut(r, row + i / 2, column + i % 2);
}

static bool is_in_line(const ruin *r, int row, int column) {
    for (int first = -2; first <= 0; first++) {
        bool across = true, down = true;
        for (int i = first; i < first + 3; i++) {
            across &= has_floor(r, row, column + i);
            down &= has_floor(r, row + i, column);
        }
        if (across || down) return true;
    }
    return false;
}

static bool is_acceptable(const ruin *r) {
    int area = r->columns * r->rows, floor = 0;
    for (int square = 0; square < area; square++) floor += r->stone[square] != M3_GAP;
    if (floor * 100 < area * 62 || floor * 100 > area * 82) return false;
    for (int square = 0; square < area; square++) {
        if (r->stone[square] == M3_GAP) continue;
        if (!is_in_line(r, square % r->rows, square / r->rows)) return false;
    }
    return true;
}

static bool build_ruin(const ruin *r) {
    for (int tries = 0; tries < RUIN_TRIES; tries++) {
        for (int column = 0; column < r->columns; column++) {
            for (int row = 0; row < r->rows; row++) {
                bool thick = (row + column) % 7 == 0 && row >= 3 && row <= r->rows - 4;
                r->stone[column * r->rows + row] = thick ? 2 : 1;
            }
        }
        for (int corner = 0; corner < 4; corner++) cut_corner(r, corner / 2, corner % 2);
        cut_notch(r);
        if (pl_random_chance(r->random, 0.8)) cut_notch(r);
        if (pl_random_chance(r->random, 0.4)) cut_notch(r);
        if (pl_random_chance(r->random, 0.5)) cut_hole(r);
        if (is_acceptable(r)) return true;
    }
    return false;
}

bool m3_lay_ruin(m3_board *board, const char *stop_id, int variant, m3_board_kind kind,
                 m3_size size) {
    int stream = (size.columns * (M3_MAX_ROWS + 1) + size.rows) * M3_RUIN_VARIANTS + variant;
    pl_random random = pl_random_from(pl_hash_text(stop_id), (uint64_t)stream);
    board->columns = size.columns;
    board->rows = size.rows;
    for (int square = 0; square < m3_squares(board); square++) {
        board->amulets[square] = M3_NO_AMULET;
    }
    if (kind != M3_OMEGA || size.columns < TWO_RUINS_FROM_COLUMNS || variant == 0) {
        if (!build_ruin(&(ruin){board->stone, size.columns, size.rows, &random})) return false;
        board->floor = M3_ONE_RUIN;
        return true;
    }
    int left = (size.columns - CHANNEL_WIDTH) / 2, right = left + CHANNEL_WIDTH;
    int8_t *far_bank = &board->stone[m3_square(board, 0, right)];
    memset(board->stone, M3_GAP, (size_t)m3_squares(board));
    if (!build_ruin(&(ruin){board->stone, left, size.rows, &random}) ||
        !build_ruin(&(ruin){far_bank, size.columns - right, size.rows, &random})) {
        return false;
    }
    board->floor = M3_TWO_RUINS;
    board->channel = left;
    return true;
}
