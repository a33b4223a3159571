// Part 4 of a step: what was marked and claimed happens to the board.
#include "kits/match3/rules/board/rules.h"

#include <string.h>

void m3_step_begin(m3_step *step, m3_move *move) {
    step->move = move;
    step->board = move->board;
    step->fired = 0;
    step->waiting.count = 0;
    memset(step->flags, 0, (size_t)m3_squares(move->board));
}

static void remember_hit(m3_move *move, int16_t cover) {
    m3_square_list *hit = &move->covers_hit;
    for (int i = 0; i < hit->count; i++) {
        if (hit->items[i] == cover) return;
    }
    if (hit->count < M3_MAX_SQUARES) hit->items[hit->count++] = cover;
}

static bool is_beside_a_mark(const m3_step *step, int square) {
    int beside[4];
    for (int i = m3_squares_beside(step->board, square, beside) - 1; i >= 0; i--) {
        if (step->flags[beside[i]] & M3_MARKED) return true;
    }
    return false;
}

static void hit_covers(m3_step *step) {
    m3_board *board = step->board;
    m3_square_list covered;
    covered.count = 0;
    for (int square = 0, squares = m3_squares(board); square < squares; square++) {
        if (board->amulets[square].cover < 0) continue;
        covered.items[covered.count++] = (int16_t)square;
        if (!(step->flags[square] & M3_MARKED)) continue;
        step->flags[square] = (step->flags[square] & ~M3_MARKED) | M3_TO_HIT;
    }
    for (int i = 0; i < covered.count; i++) {
        int square = covered.items[i];
        m3_amulet *amulet = &board->amulets[square];
        const m3_cover *cover = &board->content->covers.items[amulet->cover];
        if (!(step->flags[square] & M3_TO_HIT) &&
            !(cover->broken_by == M3_BROKEN_BESIDE && is_beside_a_mark(step, square))) {
            continue;
        }
        m3_note(step->move->trace, M3_COVER_HIT, square, *amulet, amulet->layers - 1);
        if (cover->spreads) remember_hit(step->move, amulet->cover);
        step->move->tally.cover_hits++;
        if (--amulet->layers == 0) amulet->cover = -1;
    }
}

static void take_layer(m3_step *step, int square) {
    m3_board *board = step->board;
    if (board->stone[square] <= 0) return;
    board->stone[square]--;
    step->flags[square] |= M3_LOST_LAYER;
    step->move->tally.layers++;
    m3_note(step->move->trace, M3_GILDED, square, M3_NO_AMULET, board->stone[square]);
}

static void clear_square(m3_step *step, int square) {
    m3_tally *tally = &step->move->tally;
    m3_amulet *amulet = &step->board->amulets[square];
    if (!(step->flags[square] & M3_CHOSEN)) {
        m3_note(step->move->trace, M3_REMOVED, square, *amulet, 0);
        tally->removed++;
        if (amulet->kind != M3_NO_KIND) tally->removed_of_kind[amulet->kind]++;
        *amulet = M3_NO_AMULET;
    }
    tally->thick_cracked += step->board->stone[square] == 2;
    take_layer(step, square);
}

static void make_special(m3_step *step, int square) {
    m3_amulet *amulet = &step->board->amulets[square];
    amulet->special = (uint8_t)step->becomes[square];
    if (amulet->special == M3_SUN) amulet->kind = M3_NO_KIND;
    m3_put_cover(step->board, square, -1);
    step->move->tally.specials++;
    step->move->tally.made[amulet->special]++;
    m3_note(step->move->trace, M3_MADE, square, *amulet, 0);
}

// Once the covers are hit, no square's fate depends on another's.
static void resolve_square(m3_step *step, int square) {
    m3_board *board = step->board;
    m3_trace *trace = step->move->trace;
    uint8_t flags = step->flags[square];
    if (flags & M3_MARKED) clear_square(step, square);
    if (flags & M3_TO_GILD) take_layer(step, square);
    if (flags & M3_TO_UNGILD && !(step->flags[square] & M3_LOST_LAYER)) {
        m3_note(trace, M3_UNGILDED, square, M3_NO_AMULET, ++board->stone[square]);
    }
    if (flags & M3_CHOSEN) make_special(step, square);
    if (flags & M3_TO_COVER && m3_is_plain(&board->amulets[square])) {
        m3_put_cover(board, square, step->becomes[square]);
        m3_note(trace, M3_COVERED, square, board->amulets[square], 0);
    }
}

void m3_resolve(m3_step *step) {
    m3_tally *tally = &step->move->tally;
    int removed = tally->removed, made = tally->specials, layers = tally->layers;
    if (step->move->has_pieces) m3_drop_pieces(step);
    if (step->board->content->covers.count) hit_covers(step);
    for (int square = 0, squares = m3_squares(step->board); square < squares; square++) {
        if (step->flags[square]) resolve_square(step, square);
    }
    removed = tally->removed - removed;
    made = tally->specials - made;
    layers = tally->layers - layers;
    int score = 10 * ++tally->depth * (removed + made) + 40 * made + 5 * layers;
    tally->score += score;
    m3_phase *phase = m3_end_phase(step->move->trace, M3_PHASE_STEP, step->board);
    if (!phase) return;
    phase->depth = tally->depth;
    phase->score = score;
}
