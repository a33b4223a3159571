// The fast rules behind the interface of an engine.
#pragma once

#include "kits/match3/bots/fast/convert.h"
#ifdef LANES
#include "kits/match3/bots/fast/lane_trials.h"
#else
#include "kits/match3/bots/fast/trials.h"
#endif

typedef bit_position __attribute__((may_alias)) stored_position;
typedef layout __attribute__((may_alias)) stored_layout;

INLINE bit_position *bits_of(const m3_position *position) {
    return (stored_position *)position->bits;
}

INLINE context context_of(const m3_match *match, const m3_position *position) {
    return (context){match, (const stored_layout *)match->layout, &bits_of(position)->now};
}

static void refresh(const m3_match *match, m3_position *position) {
    position->moves_left = bits_of(position)->now.its.moves_left;
    position->won = is_won(context_of(match, position));
}

static void find_legal(const m3_match *match, const m3_position *position, squares legal[2]) {
    find_swaps(context_of(match, position), legal);
}

static void load(m3_match *match, m3_position *position) {
    m3_prepare_tables(&match->tables, match->board);
    read_board(match, (stored_layout *)match->layout, &bits_of(position)->now);
#if !defined(HAS_BMI2) || LANES == 8
    measure_floor((stored_layout *)match->layout);
#endif
    find_legal(match, position, bits_of(position)->swaps);
    refresh(match, position);
    position->stuck = match->board->stuck;
}

static void store(const m3_match *match, const m3_position *position) {
    write_board(context_of(match, position), match->board);
}

INLINE m3_swap swap_at(const m3_board *board, bit_swap swap) {
    int16_t square = square_of_bit(board, swap.first);
    return (m3_swap){square, (int16_t)(square + (swap.is_down ? 1 : board->rows))};
}

static int list_swaps(const m3_match *match, const m3_position *position, m3_swap *swaps) {
    squares legal[2];
    find_legal(match, position, legal);
    int count = 0;
    for (int way = DOWN; way >= ACROSS; way--) {
        uint16_t firsts[SQUARE_COUNT];
        for (int i = 0, length = list_squares(legal[way], firsts); i < length; i++) {
            swaps[count++] = swap_at(match->board, (bit_swap){firsts[i], way});
        }
    }
    return count;
}

static m3_swap greedy(const m3_match *match, const m3_position *position, pl_random *mind,
                      int64_t *tried) {
    const squares *legal = bits_of(position)->swaps;
    *tried += count_of(legal[ACROSS]) + count_of(legal[DOWN]);
    return swap_at(match->board, choose_greedily(context_of(match, position), legal, mind));
}

// Gives its depth.
static int make_move(context c, m3_swap swap, bool brings_piece) {
    int first = PL_MIN(swap.from, swap.to);
    cascade(c, (bit_swap){bit_of_square(c, first), PL_MAX(swap.from, swap.to) == first + 1},
            brings_piece);
    int depth = c.now->its.depth;
    c.now->its.moves_left--;
    c.now->its.depth = c.now->its.cover_hits = 0;
    return depth;
}

static void play(m3_match *match, m3_position *position, m3_swap swap) {
    uint64_t types_hit = 0;
    context c = context_of(match, position);
    c.types_hit = &types_hit;
    int depth = make_move(c, swap, is_piece_due(c));
    refresh(match, position);
    if (position->won) return;
    if (c.layout->covers.spreading) spread_covers(c);
    squares *legal = bits_of(position)->swaps;
    find_legal(match, position, legal);
    if (any(legal[ACROSS] | legal[DOWN]) && depth < M3_MAX_DEPTH) return;
    // Shuffles are rare, so the general rules see to them.
    store(match, position);
    m3_shuffle(match->board, NULL);
    load(match, position);
}

static void imagine(const m3_match *match, const m3_position *position, m3_swap swap,
                    pl_random refills, m3_position *after) {
    context c = context_of(match, after);
    copy_state(c.layout, c.now, &bits_of(position)->now);
    c.now->its.random = refills;
    make_move(c, swap, false);
    refresh(match, after);
    after->stuck = false;
}

static void survey(const m3_match *match, const m3_position *position, m3_survey *found) {
    context c = context_of(match, position);
    const state *now = c.now;
    squares floor = c.layout->floor, above = moved_down(floor), below = moved_up(floor);
    squares left = moved_right(floor), right = moved_left(floor);
    squares edges = ~(above & below & left & right);
    squares corners = ~((above & below & (left | right)) | (left & right & (above | below)));
    *found = (m3_survey){
        .edge_layers = count_of(now->stone & edges) + count_of(now->thick & edges),
        .corner_layers = count_of(now->stone & corners) + count_of(now->thick & corners),
        .covers = count_of(now->planes[COVERED]),
    };
    UNROLLED
    for (int special = M3_ROW_BAND; special < M3_SPECIALS; special++) {
        found->specials[special] = count_of(spelling(&now->planes[POWER_0], special));
    }
    for (int i = 0; i < match->board->goal_count; i++) found->distances[i] = distance_to(c, i);
}

const m3_engine ENGINE = {ENGINE_NAME, COLUMNS, HEIGHT, load,    store,
                          list_swaps,  greedy,  play,   imagine, survey};
