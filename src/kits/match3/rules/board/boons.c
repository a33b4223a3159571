// What each boon does to a still board.
#include "kits/match3/rules/board/rules.h"

#include <stdlib.h>

bool m3_boon_is_aimed(const m3_boon *boon) {
    return boon->effect == M3_BOON_CORD_ROW || boon->effect == M3_BOON_SHATTER_ONE ||
           boon->effect == M3_BOON_SHATTER_SQUARE || boon->effect == M3_BOON_MAKE_BANDED ||
           boon->effect == M3_BOON_MAKE_SUN;
}

bool m3_boon_reaches(const m3_board *board, const m3_boon *boon, int square, int other) {
    if (!m3_boon_is_aimed(boon) || board->stone[other] == M3_GAP) return false;
    int down = abs(m3_row(board, square) - m3_row(board, other));
    int across = abs(m3_column(board, square) - m3_column(board, other));
    if (boon->effect == M3_BOON_CORD_ROW) return down == 0;
    return PL_MAX(down, across) <= (boon->effect == M3_BOON_SHATTER_SQUARE ? boon->amount / 2 : 0);
}

static m3_boon_result shatter(m3_board *board, const m3_boon *boon, int aim, m3_trace *trace) {
    m3_move move;
    m3_step step;
    m3_move_begin(&move, board, trace);
    m3_step_begin(&step, &move);
    int count = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        if (!m3_boon_reaches(board, boon, aim, square)) continue;
        step.flags[square] = M3_MARKED;
        count += !board->amulets[square].is_piece;
    }
    m3_cascade(&step);
    m3_tally_add(&board->total, &move.tally);
    return (m3_boon_result){move.tally, count};
}

static int thin_stones(m3_board *board, const m3_boon *boon, int aim, m3_trace *trace) {
    m3_square_list stones = {0};
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] < (boon->effect == M3_BOON_THIN_THICK_STONES ? 2 : 1)) continue;
        if (m3_boon_is_aimed(boon) && !m3_boon_reaches(board, boon, aim, square)) continue;
        stones.items[stones.count++] = (int16_t)square;
    }
    bool some = boon->effect == M3_BOON_GILD_STONES;
    int count = some ? PL_MIN(boon->amount, stones.count) : stones.count;
    for (int i = 0; i < count; i++) {
        int square = some ? m3_take_at_random(&stones, &board->random) : stones.items[i];
        m3_note(trace, M3_GILDED, square, M3_NO_AMULET, --board->stone[square]);
    }
    return count;
}

// A sun that becomes a band needs a kind: one that makes no run, if there is such a kind.
static void give_a_kind(m3_board *board, int square) {
    int first = pl_random_below(&board->random, board->kinds.count);
    for (int i = 0; i < board->kinds.count; i++) {
        board->amulets[square].kind = (int8_t)((first + i) % board->kinds.count);
        if (!m3_is_in_run(board, square)) return;
    }
}

static int transform(m3_board *board, int square, m3_special special, m3_trace *trace) {
    m3_amulet *amulet = &board->amulets[square];
    if (amulet->is_piece) return 0;
    m3_put_cover(board, square, -1);
    amulet->badge = -1;
    amulet->special = (uint8_t)special;
    if (special == M3_SUN) {
        amulet->kind = M3_NO_KIND;
    } else if (amulet->kind == M3_NO_KIND) {
        give_a_kind(board, square);
    }
    m3_note(trace, M3_MADE, square, *amulet, 0);
    return 1;
}

static int make_rings(m3_board *board, int most, m3_trace *trace) {
    m3_square_list plain = {0};
    for (int square = 0; square < m3_squares(board); square++) {
        if (m3_is_plain(&board->amulets[square])) plain.items[plain.count++] = (int16_t)square;
    }
    int count = PL_MIN(most, plain.count);
    for (int i = 0; i < count; i++) {
        transform(board, m3_take_at_random(&plain, &board->random), M3_RING, trace);
    }
    return count;
}

static int change_at_once(m3_board *board, const m3_boon *boon, int square, m3_trace *trace) {
    switch (boon->effect) {
    case M3_BOON_EXTRA_MOVES:
    case M3_BOON_SHUFFLE: m3_add_moves(board, boon->amount); return boon->amount;
    case M3_BOON_MAKE_BANDED: {
        m3_special band = pl_random_chance(&board->random, 0.5) ? M3_ROW_BAND : M3_COLUMN_BAND;
        return transform(board, square, band, trace);
    }
    case M3_BOON_MAKE_SUN: return transform(board, square, M3_SUN, trace);
    case M3_BOON_MAKE_RINGED: return make_rings(board, boon->amount, trace);
    default: return thin_stones(board, boon, square, trace);
    }
}

m3_boon_result m3_use_boon(m3_board *board, const m3_boon *boon, int square, m3_trace *trace) {
    m3_boon_result result = {0};
    board->boons_used = PL_MIN(board->boons_used + 1, M3_MAX_COUNT);
    if (boon->effect == M3_BOON_SHATTER_ONE || boon->effect == M3_BOON_SHATTER_SQUARE) {
        result = shatter(board, boon, square, trace);
    } else {
        result.changed = change_at_once(board, boon, square, trace);
        m3_end_phase(trace, M3_PHASE_BOON, board);
    }
    if (boon->effect == M3_BOON_SHUFFLE) {
        m3_shuffle(board, trace);
    } else {
        m3_unstick(board, result.tally.depth, trace);
    }
    return result;
}
