// Shapely floors: a rectangle with mirrored cuts, and stone and covers laid in patterns.
#include "kits/match3/bots/generate/draft.h"

#include <stdlib.h>

enum { MIN_UNLIKE_SQUARES = 6, MIN_FLOOR_PERCENT = 66, PATTERNS = 9, MAX_SPREADING = 4 };

typedef enum { MIRRORED, MIRRORED_TWICE, TURNED } symmetry;

static bool has_floor(const m3_plan *plan, int row, int column) {
    return row >= 0 && row < plan->rows && column >= 0 && column < plan->columns &&
           plan->stone[row][column] != M3_GAP;
}

static void cut(m3_plan *plan, symmetry kind, int row, int column) {
    int far_row = plan->rows - 1 - row, far_column = plan->columns - 1 - column;
    plan->stone[row][column] = M3_GAP;
    if (kind != TURNED) plan->stone[row][far_column] = M3_GAP;
    if (kind != MIRRORED) plan->stone[far_row][far_column] = M3_GAP;
    if (kind == MIRRORED_TWICE) plan->stone[far_row][column] = M3_GAP;
}

static void cut_block(m3_plan *plan, symmetry kind, int top, int left, int rows, int columns) {
    for (int i = 0; i < rows * columns; i++) cut(plan, kind, top + i / columns, left + i % columns);
}

// A staircase, or a square bite.
static void cut_corner(m3_plan *plan, symmetry kind, bool is_bottom, pl_random *random) {
    int size = pl_random_below(random, PL_MIN(plan->rows, plan->columns) / 2);
    bool is_square = size <= 2 && pl_random_chance(random, 0.25);
    for (int in = 0; in < size; in++) {
        cut_block(plan, kind, is_bottom ? plan->rows - 1 - in : in, 0, 1,
                  is_square ? size : size - in);
    }
}

static void cut_feature(m3_plan *plan, symmetry kind, pl_random *random) {
    int middle_row = (plan->rows - 1) / 2, middle_column = (plan->columns - 1) / 2;
    int middle_rows = 2 - plan->rows % 2, middle_columns = 2 - plan->columns % 2;
    int depth = pl_random_between(random, 1, 2), row = pl_random_between(random, 2, plan->rows - 3);
    switch (pl_random_below(random, 6)) {
    case 0: cut_block(plan, kind, middle_row, 0, middle_rows, plan->columns > 7 ? depth : 1); break;
    case 1: cut(plan, kind, 0, PL_MIN(2, middle_column)); break;
    case 2: cut_block(plan, kind, 0, middle_column, depth, middle_columns); break;
    case 3: cut_block(plan, kind, plan->rows - depth, middle_column, depth, middle_columns); break;
    case 4: cut_block(plan, kind, middle_row, middle_column, middle_rows, middle_columns); break;
    default: cut(plan, kind, row, PL_MIN(2, middle_column));
    }
}

static bool is_in_block(const m3_plan *plan, int row, int column) {
    for (int down = -1; down <= 1; down += 2) {
        for (int across = -1; across <= 1; across += 2) {
            if (has_floor(plan, row + down, column) && has_floor(plan, row, column + across) &&
                has_floor(plan, row + down, column + across)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_line(const m3_plan *plan, int row, int column, int down) {
    int length = 1;
    for (int way = -1; way <= 1; way += 2) {
        for (int i = way; has_floor(plan, row + i * down, column + i * !down); i += way) length++;
    }
    return length >= 3;
}

// It fills its rectangle well, and has no spur or pocket that few runs could reach.
static bool is_shapely(const m3_plan *plan) {
    int floor = 0;
    unsigned rows = 0, columns = 0;
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        if (!has_floor(plan, row, column)) continue;
        bool is_lined = is_in_line(plan, row, column, 0) || is_in_line(plan, row, column, 1);
        if (!is_lined || !is_in_block(plan, row, column)) return false;
        floor++;
        rows |= 1U << row;
        columns |= 1U << column;
    }
    return 100 * floor >= MIN_FLOOR_PERCENT * plan->rows * plan->columns &&
           rows + 1 == 1U << plan->rows && columns + 1 == 1U << plan->columns;
}

// Nine columns are as many as a finger can manage on a phone.
void m3_draw_outline(m3_draft *draft) {
    m3_plan *plan = &draft->plan;
    pl_random *random = &draft->random;
    int growth =
        (draft->progress > 0.2) + (draft->progress > 0.6) + (draft->amulets.count == M3_MAX_KINDS);
    do {
        plan->columns = pl_random_between(random, 6 + (growth > 0), 8 + (growth > 0));
        plan->rows = pl_random_between(random, 6 + PL_MIN(growth, 2), 8 + growth);
        if (m3_draft_has_goal(draft, M3_GOAL_DROP))
            plan->rows = pl_random_between(random, 6, 7 + (growth > 1));
        for (int square = 0; square < plan->rows * plan->columns; square++) {
            plan->stone[square / plan->columns][square % plan->columns] = 0;
        }
        double draw = pl_random_unit(random);
        symmetry kind = draw < 0.55 ? MIRRORED : draw < 0.88 ? MIRRORED_TWICE : TURNED;
        cut_corner(plan, kind, false, random);
        if (kind == MIRRORED) cut_corner(plan, kind, true, random);
        for (int features = pl_random_below(random, 3); features > 0; features--)
            cut_feature(plan, kind, random);
    } while (!is_shapely(plan));
}

bool m3_outlines_are_alike(const m3_plan *one, const m3_plan *other) {
    if (one->rows != other->rows || one->columns != other->columns) return false;
    int unlike = 0;
    for (int square = 0; square < one->rows * one->columns; square++) {
        int row = square / one->columns, column = square % one->columns;
        unlike += has_floor(one, row, column) != has_floor(other, row, column);
    }
    return unlike < MIN_UNLIKE_SQUARES;
}

// How soon a pattern reaches a square as it grows. Mirror images are reached together.
static int rank_in_pattern(const m3_plan *plan, int pattern, int row, int column) {
    int x = abs(2 * column + 1 - plan->columns), y = abs(2 * row + 1 - plan->rows);
    const int ranks[PATTERNS] = {
        x * x + y * y,                           // a disc
        x + y,                                   // a diamond
        PL_MAX(x, y),                            // a box
        abs(x + y - plan->columns + 2),          // a ring
        PL_MIN(x, y),                            // a cross
        abs(x - y),                              // diagonals
        abs(x - 3),                              // two pillars
        (x / 2 + y / 2) % 2 * 32 + PL_MAX(x, y), // a chequer
        abs(2 * row + x - plan->rows - 2),       // a chevron
    };
    return ranks[pattern] * 64 + x + y;
}

typedef bool patch[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE];

// Grows a pattern over the uncovered squares with at least `stone` layers, until it has `count`.
static void grow(const m3_plan *plan, int pattern, int stone, int count, patch grown) {
    int squares = plan->rows * plan->columns;
    for (int square = 0; square < squares; square++) {
        int row = square / plan->columns, column = square % plan->columns, sooner = 0;
        int rank = rank_in_pattern(plan, pattern, row, column);
        for (int other = 0; other < squares; other++) {
            int r = other / plan->columns, c = other % plan->columns;
            sooner += plan->stone[r][c] >= stone && plan->cover[r][c] < 0 &&
                      rank_in_pattern(plan, pattern, r, c) < rank;
        }
        grown[row][column] =
            plan->stone[row][column] >= stone && plan->cover[row][column] < 0 && sooner < count;
    }
}

static void add_stone(m3_plan *plan, int pattern, int layers, int count) {
    patch grown;
    grow(plan, pattern, layers - 1, count, grown);
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        if (grown[row][column]) plan->stone[row][column] = (int8_t)layers;
    }
}

static void add_covers(m3_plan *plan, int pattern, int cover, int count) {
    patch grown;
    grow(plan, pattern, 0, count, grown);
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        if (!grown[row][column]) continue;
        plan->cover[row][column] = (int16_t)cover;
        plan->stone[row][column] =
            PL_MAX(plan->stone[row][column], 1); // a cover's letter means stone
    }
}

void m3_decorate(m3_draft *draft, const m3_content *content) {
    m3_plan *plan = &draft->plan;
    pl_random *random = &draft->random;
    int floor = 0, weight = draft->weight;
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        if (has_floor(plan, row, column)) plan->stone[row][column] = 0;
        plan->cover[row][column] = -1;
        floor += has_floor(plan, row, column);
    }
    if (m3_draft_has_goal(draft, M3_GOAL_GILD)) {
        add_stone(plan, pl_random_below(random, 3), 1, floor * (30 + 11 * weight) / 100);
        add_stone(plan, pl_random_below(random, PATTERNS), 2, floor * (5 * weight - 8) / 100);
    }
    for (int i = 0; i < draft->cover_count; i++) {
        const m3_cover *cover = &content->covers.items[draft->covers[i]];
        bool is_goal = i == 0 && m3_draft_has_goal(draft, M3_GOAL_BREAK);
        int count =
            floor * (is_goal ? 10 + 3 * weight : 5 + weight) / 100 / PL_MIN(cover->layers, 2);
        if (cover->spreads) count = PL_MIN(count, MAX_SPREADING + is_goal * weight);
        add_covers(plan, pl_random_below(random, PATTERNS), draft->covers[i], PL_MAX(count, 2));
    }
}
