// Floor plans: the letters of covers, and the rules that a floor must keep.
#include "kits/match3/content/loading.h"

#include <string.h>

enum { LEAST_FLOOR = 9, LEAST_CLEAR = 16 };

static const int SIDES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static bool add_letter(m3_loading *load, int cover, int thick) {
    const m3_cover *its = &load->content->covers.items[cover];
    const char *letter = its->letters.items[thick];
    pl_place place = pl_at(pl_json_item(pl_json_get(its->json, "letters"), thick));
    if (pl_text_width(letter) != 1 || strchr(".0123456789 \t\r\n\f\v", *letter)) {
        pl_error(load->problems, "bad-letter", place,
                 "a cover's letter is one character, and not a dot, a digit or a space");
        pl_fix(load->problems, "write one letter, such as \"%s\"", thick ? "S" : "s");
        return false;
    }
    int taken = pl_index_get(&load->cover_letters, letter);
    if (taken >= 0) {
        pl_error(load->problems, "letter-taken", place,
                 "\"%s\" already stands for the cover \"%s\"", letter,
                 m3_clip(load, load->content->covers.items[taken / 2].id));
        pl_fix(load->problems, "choose a letter that no cover uses");
        return false;
    }
    pl_index_set(load->arena, &load->cover_letters, letter, 2 * cover + thick);
    return true;
}

void m3_gather_letters(m3_loading *load) {
    load->knows_matching = true;
    load->knows_letters = pl_load_is_complete(load->loader, "cover");
    for (int i = 0; i < load->content->covers.count; i++) {
        const pl_json *cover = load->content->covers.items[i].json;
        // What a floor allows depends on whether its covers match.
        load->knows_matching &=
            !m3_is_written(cover, "matches") || m3_sound_member(load, cover, "matches");
        if (m3_sound_member(load, cover, "letters")) {
            load->knows_letters &= add_letter(load, i, 0);
            load->knows_letters &= add_letter(load, i, 1);
        } else {
            load->knows_letters = false;
        }
    }
}

// One square of a row, where the row was written without escapes; otherwise the whole row.
static pl_place at_square(const m3_plan *plan, const pl_json *rows, int row, int column) {
    const pl_json *line = pl_json_item(rows, row);
    pl_place place = pl_at(line);
    if ((int)line->count == plan->columns &&
        (int)(place.span.end - place.span.start) == plan->columns + 2) {
        place.span.start += (uint32_t)column + 1;
        place.span.end = place.span.start + 1;
    }
    return place;
}

static bool read_row(const m3_loading *load, m3_plan *plan, const pl_json *rows, int row) {
    const char *text = plan->written.items[row];
    if (pl_text_width(text) != plan->columns) {
        pl_error(load->problems, "plan-size", pl_at(pl_json_item(rows, row)),
                 "row %d of the floor plan has %d squares, and needs %d", row + 1,
                 pl_text_width(text), plan->columns);
        pl_fix(load->problems,
               "give every row the same length, from 5 to 12, with . where there is no floor");
        return false;
    }
    for (int column = 0; column < plan->columns; column++) {
        char letter[5] = {0};
        uint32_t codepoint = 0;
        int length = PL_MAX(1, pl_utf8_decode(text, strlen(text), &codepoint));
        memcpy(letter, text, (size_t)length);
        text += length;
        int covered = pl_index_get(&load->cover_letters, letter);
        plan->cover[row][column] = (int16_t)(covered < 0 ? -1 : covered / 2);
        if (covered >= 0 || strchr(".012", *letter)) {
            int layers = covered >= 0 ? 1 + covered % 2 : *letter == '.' ? M3_GAP : *letter - '0';
            plan->stone[row][column] = (int8_t)layers;
            plan->layers += PL_MAX(layers, 0);
            continue;
        }
        if (!load->knows_letters) return false;
        pl_error(load->problems, "plan-character", at_square(plan, rows, row, column),
                 "\"%s\" is not a kind of square, and no cover has that letter", letter);
        pl_fix(load->problems,
               "write . (gap), 0 (gilded), 1 (bare), 2 (thick) or a cover's letter");
        return false;
    }
    return true;
}

static bool is_floor(const m3_plan *plan, int row, int column) {
    return row >= 0 && row < plan->rows && column >= 0 && column < plan->columns &&
           plan->stone[row][column] != M3_GAP;
}

static bool is_clear(const m3_plan *plan, int row, int column) {
    return is_floor(plan, row, column) && plan->cover[row][column] < 0;
}

static bool can_match(const m3_loading *load, const m3_plan *plan, int row, int column) {
    if (!is_floor(plan, row, column)) return false;
    return plan->cover[row][column] < 0 ||
           load->content->covers.items[plan->cover[row][column]].matches;
}

static bool is_in_line(const m3_plan *plan, int row, int column) {
    for (int i = -2; i <= 0; i++) {
        if ((is_floor(plan, row, column + i) && is_floor(plan, row, column + i + 1) &&
             is_floor(plan, row, column + i + 2)) ||
            (is_floor(plan, row + i, column) && is_floor(plan, row + i + 1, column) &&
             is_floor(plan, row + i + 2, column))) {
            return true;
        }
    }
    return false;
}

// Whether an amulet can be swapped into the line of three that starts here.
static bool can_be_completed(const m3_loading *load, const m3_plan *plan, int row, int column,
                             int down) {
    int across = !down;
    bool reachable = false;
    for (int i = 0; i < 3; i++) {
        int r = row + i * down, c = column + i * across;
        if (!can_match(load, plan, r, c)) return false;
        reachable |=
            is_clear(plan, r, c) &&
            (is_clear(plan, r + across, c + down) || is_clear(plan, r - across, c - down) ||
             (i != 1 && is_clear(plan, r + (i - 1) * down, c + (i - 1) * across)));
    }
    return reachable;
}

// Whether the patch of unmatchable covers at this square touches other floor. Visits all of it.
static bool patch_is_reachable(const m3_loading *load, const m3_plan *plan, int row, int column,
                               bool seen[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE]) {
    if (can_match(load, plan, row, column)) return true;
    if (!is_floor(plan, row, column) || seen[row][column]) return false;
    seen[row][column] = true;
    bool reachable = false;
    for (int i = 0; i < 4; i++) {
        reachable |= patch_is_reachable(load, plan, row + SIDES[i][0], column + SIDES[i][1], seen);
    }
    return reachable;
}

// Whether the island of floor at this square has a square without a cover. Visits all of it.
static bool island_is_open(const m3_plan *plan, int row, int column,
                           bool seen[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE]) {
    if (!is_floor(plan, row, column) || seen[row][column]) return false;
    seen[row][column] = true;
    bool is_open = is_clear(plan, row, column);
    for (int i = 0; i < 4; i++)
        is_open |= island_is_open(plan, row + SIDES[i][0], column + SIDES[i][1], seen);
    return is_open;
}

static void check_islands(const m3_loading *load, const m3_plan *plan, const pl_json *rows) {
    bool seen[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE] = {0};
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        if (!is_floor(plan, row, column) || seen[row][column] ||
            island_is_open(plan, row, column, seen))
            continue;
        pl_warning(load->problems, "plan-covered-island", at_square(plan, rows, row, column),
                   "every square of the island at row %d, column %d is covered, so no swap can be "
                   "made there",
                   row + 1, column + 1);
        pl_fix(load->problems, "uncover some of its squares, or join it to the rest of the floor");
    }
}

static bool check_squares(const m3_loading *load, const m3_plan *plan, const pl_json *rows) {
    bool seen[M3_MAX_PLAN_SIZE][M3_MAX_PLAN_SIZE] = {0}, sound = true;
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        if (!is_floor(plan, row, column)) continue;
        if (!is_in_line(plan, row, column)) {
            pl_error(load->problems, "plan-lone-square", at_square(plan, rows, row, column),
                     "the square in row %d, column %d lies in no line of three, so it can never "
                     "be matched",
                     row + 1, column + 1);
            pl_fix(load->problems, "make it a gap (.), or add floor beside it");
            return false;
        }
        if (!seen[row][column] && !patch_is_reachable(load, plan, row, column, seen)) {
            pl_error(load->problems, "plan-sealed-covers", at_square(plan, rows, row, column),
                     "the covers at row %d, column %d touch no open square, so no match can reach "
                     "them",
                     row + 1, column + 1);
            pl_fix(load->problems, "join them to the rest of the floor, or take the covers off");
            sound = false;
        }
    }
    return sound;
}

static void check_floor(const m3_loading *load, const m3_plan *plan, const pl_json *rows,
                        bool needs_stone) {
    int floor = 0, clear = 0;
    bool has_move = false;
    for (int square = 0; square < plan->rows * plan->columns; square++) {
        int row = square / plan->columns, column = square % plan->columns;
        floor += is_floor(plan, row, column);
        clear += is_clear(plan, row, column);
        has_move |= can_be_completed(load, plan, row, column, 0) ||
                    can_be_completed(load, plan, row, column, 1);
    }
    if (floor < LEAST_FLOOR) {
        pl_error(load->problems, "plan-too-small", pl_at_key(rows),
                 "the floor has %d squares, and needs 9 or more", floor);
        pl_fix(load->problems, "turn some gaps (.) into stone (1)");
        return;
    }
    bool sound = check_squares(load, plan, rows);
    if (sound && clear >= LEAST_CLEAR) check_islands(load, plan, rows);
    if (needs_stone && plan->layers == 0) {
        pl_error(load->problems, "plan-no-stone", pl_at_key(rows),
                 "the floor has no stone to gild, so it would be won before it began");
        pl_fix(load->problems, "turn some squares into bare (1) or thick (2) stone");
    }
    if (clear < floor && clear < LEAST_CLEAR) {
        pl_error(load->problems, "plan-too-covered", pl_at_key(rows),
                 "only %d squares start without a cover, and a floor with covers needs 16", clear);
        pl_fix(load->problems, "uncover %d more, or add floor", LEAST_CLEAR - clear);
    } else if (sound && !has_move) {
        pl_error(load->problems, "plan-no-move", pl_at_key(rows),
                 "no swap can ever make a run on this floor");
        pl_fix(load->problems, "give a line of three squares an uncovered square beside it");
    }
}

// The length that most rows have, so that a slip is reported in the row that has it.
static int usual_width(const m3_plan *plan) {
    int votes[M3_MAX_PLAN_SIZE + 1] = {0}, best = M3_PLAN_SIZE;
    for (int row = 0; row < plan->rows; row++) {
        int width = pl_text_width(plan->written.items[row]);
        votes[PL_CLAMP(width, M3_MIN_PLAN_SIZE, M3_MAX_PLAN_SIZE)]++;
    }
    for (int width = M3_MIN_PLAN_SIZE; width <= M3_MAX_PLAN_SIZE; width++) {
        if (votes[width] > votes[best]) best = width;
    }
    return best;
}

int m3_count_plan_covers(const m3_plan *plan, int cover) {
    int count = 0;
    for (int row = 0; row < plan->rows; row++) {
        for (int column = 0; column < plan->columns; column++) {
            count += plan->cover[row][column] == cover;
        }
    }
    return count;
}

void m3_settle_plan(const m3_loading *load, m3_plan *plan, const pl_json *owner, bool needs_stone) {
    const pl_json *rows = m3_sound_member(load, owner, "floor_plan");
    if (!rows) return;
    plan->rows = PL_MIN(plan->written.count, M3_MAX_PLAN_SIZE);
    plan->columns = usual_width(plan);
    // The same slip often runs through every row, so the first stands for them all.
    for (int row = 0; row < plan->rows; row++) {
        if (read_row(load, plan, rows, row)) continue;
        plan->rows = 0;
        return;
    }
    if (load->knows_matching) check_floor(load, plan, rows, needs_stone);
}
