// Parts 1 and 2 of a step: marks the runs, and chooses the specials that they make.
#include "kits/match3/rules/board/rules.h"

typedef struct {
    int16_t first, stride, length;
    bool spent;
} run;

enum { ACROSS, DOWN, NO_RUN = -1 };

typedef struct {
    int count;
    run items[2 * M3_MAX_SQUARES / 3];
    int16_t through[2][M3_MAX_SQUARES]; // by direction and square; set where M3_MARKED
    bool cross;
} run_list;

static void add_run(m3_step *step, run_list *runs, int direction, run found) {
    for (int i = 0, square = found.first; i < found.length; i++, square += found.stride) {
        if (step->flags[square] & M3_MARKED) {
            runs->cross = true;
        } else {
            runs->through[!direction][square] = NO_RUN;
        }
        step->flags[square] |= M3_MARKED;
        runs->through[direction][square] = (int16_t)runs->count;
    }
    runs->items[runs->count++] = found;
}

static void find_runs(m3_step *step, run_list *runs, const int8_t *kinds, int direction) {
    const m3_board *board = step->board;
    int lines = direction == ACROSS ? board->rows : board->columns;
    int places = direction == ACROSS ? board->columns : board->rows;
    int stride = direction == ACROSS ? board->rows : 1;
    for (int line = 0; line < lines; line++) {
        int start = direction == ACROSS ? line : line * board->rows;
        for (int place = 0; place + 2 < places; place++) {
            int first = start + place * stride;
            int8_t kind = kinds[first];
            if ((kind ^ kinds[first + stride]) | (kind ^ kinds[first + 2 * stride])) continue;
            if (kind == M3_NO_KIND) continue;
            int length = 3;
            while (place + length < places && kinds[first + length * stride] == kind) length++;
            add_run(step, runs, direction, (run){(int16_t)first, (int16_t)stride, (int16_t)length});
            place += length - 1;
        }
    }
}

static bool choose(m3_step *step, int square, m3_special special) {
    const m3_amulet *amulet = &step->board->amulets[square];
    if (amulet->special || amulet->badge >= 0 || step->flags[square] & M3_CHOSEN) return false;
    step->flags[square] |= M3_CHOSEN;
    step->becomes[square] = (int16_t)special;
    return true;
}

static bool choose_along(m3_step *step, const run *line, m3_special special) {
    for (int i = 0; i < line->length; i++) {
        if (choose(step, line->first + i * line->stride, special)) return true;
    }
    return false;
}

static void settle_crossing(m3_step *step, run_list *runs, int square) {
    if (!(step->flags[square] & M3_MARKED)) return;
    if (runs->through[ACROSS][square] == NO_RUN || runs->through[DOWN][square] == NO_RUN) return;
    run *across = &runs->items[runs->through[ACROSS][square]];
    run *down = &runs->items[runs->through[DOWN][square]];
    if (across->spent || down->spent) return;
    across->spent = down->spent = true;
    int longest = PL_MAX(across->length, down->length);
    m3_special special = longest >= 5 ? M3_SUN : longest == 4 ? M3_STAR : M3_RING;
    if (!choose(step, square, special) && !choose_along(step, across, special)) {
        choose_along(step, down, special);
    }
}

static bool holds(const run *line, int square) {
    int offset = square - line->first;
    return offset >= 0 && offset % line->stride == 0 && offset / line->stride < line->length;
}

static void settle_single(m3_step *step, const run *line, const m3_swap *swap) {
    if (line->spent || line->length < 4) return;
    m3_special band = line->stride == 1 ? M3_COLUMN_BAND : M3_ROW_BAND;
    m3_special special = line->length >= 5 ? M3_SUN : band;
    if (swap && holds(line, swap->to) && choose(step, swap->to, special)) return;
    if (swap && holds(line, swap->from) && choose(step, swap->from, special)) return;
    if (choose(step, line->first + (line->length - 1) / 2 * line->stride, special)) return;
    choose_along(step, line, special);
}

bool m3_mark_runs(m3_step *step, const m3_swap *swap) {
    const m3_board *board = step->board;
    int8_t kinds[M3_MAX_SQUARES];
    for (int square = 0, squares = m3_squares(board); square < squares; square++) {
        kinds[square] = (int8_t)m3_run_kind(board, square);
    }
    run_list runs;
    runs.count = 0;
    runs.cross = false;
    find_runs(step, &runs, kinds, ACROSS);
    find_runs(step, &runs, kinds, DOWN);
    for (int row = 0; runs.cross && row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            settle_crossing(step, &runs, m3_square(board, row, column));
        }
    }
    for (int i = 0; i < runs.count; i++) settle_single(step, &runs.items[i], swap);
    return runs.count > 0;
}
