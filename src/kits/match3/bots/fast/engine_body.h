// The fast engine as an engine. Its includer defines HEIGHT, ENGINE and ENGINE_NAME.
#pragma once

#include "kits/match3/bots/fast/trials.h"
#ifdef HAS_LANES
#include "kits/match3/bots/fast/lane_trials.h"
#endif
#include "kits/match3/bots/fast/convert.h"

typedef bit_position __attribute__((may_alias)) stored_position;

INLINE bit_position *bits_of(const m3_position *position) {
    return (stored_position *)position->bits;
}

INLINE context context_of(const m3_match *match, bit_position *position, bool is_rich) {
    return (context){match, &position->layout, &position->now, &position->lists, is_rich};
}

static void refresh(const m3_match *match, m3_position *position) {
    const state *now = &bits_of(position)->now;
    const m3_board *board = match->board;
    position->moves_left = now->moves_left;
    position->won = board->goals[0].type == M3_GOAL_GILD ? !now->stone
                                                         : now->progress >= board->goals[0].amount;
}

static void refresh_swaps(const m3_match *match, bit_position *bits) {
    find_swaps(context_of(match, bits, true), &bits->down_swaps, &bits->across_swaps);
}

static void load(m3_match *match, m3_position *position) {
    m3_prepare_tables(&match->tables, match->board->kinds.count, match->board->badge_chance);
    read_board(match, bits_of(position));
    refresh_swaps(match, bits_of(position));
    refresh(match, position);
    position->stuck = match->board->stuck;
}

static void store(const m3_match *match, const m3_position *position) {
    write_board(bits_of(position), match->board);
}

INLINE m3_swap swap_at(const m3_board *board, int first, int stride) {
    return (m3_swap){square_of_bit(board, first), square_of_bit(board, first + stride)};
}

static int list_swaps(const m3_match *match, const m3_position *position, m3_swap *swaps) {
    squares down, across;
    find_swaps(context_of(match, bits_of(position), true), &down, &across);
    int count = 0;
    for (; down; down &= down - 1) swaps[count++] = swap_at(match->board, first_of(down), 1);
    for (; across; across &= across - 1) {
        swaps[count++] = swap_at(match->board, first_of(across), HEIGHT);
    }
    return count;
}

INLINE m3_swap greedy_on(const m3_match *match, const bit_position *bits, pl_random *mind,
                         int64_t *tried, bool is_rich) {
    int values[2 * SQUARE_COUNT + 8];
    swap_list swaps;
    list_legal(bits, &swaps);
    uint64_t turn = pl_random_bits(mind);
#ifdef HAS_LANES
    try_side_by_side(match, bits, &swaps, turn, values, is_rich);
    int best = pick_best_in_lanes(values, swaps.count, mind);
#else
    for (int i = 0; i < swaps.count; i++)
        values[i] = try_swap(match, bits, &swaps, i, turn, is_rich);
    int best = m3_pick_best(values, swaps.count, mind);
#endif
    *tried += swaps.count;
    return swap_at(match->board, swaps.firsts[best], stride_of_swap(&swaps, best));
}

static m3_swap greedy(const m3_match *match, const m3_position *position, pl_random *mind,
                      int64_t *tried) {
    const bit_position *bits = bits_of(position);
    return bits->layout.is_rich ? greedy_on(match, bits, mind, tried, true)
                                : greedy_on(match, bits, mind, tried, false);
}

static void make_move(const m3_match *match, bit_position *bits, m3_swap swap) {
    int first = bit_of_square(match->board, PL_MIN(swap.from, swap.to));
    int stride = swap.from - swap.to == 1 || swap.to - swap.from == 1 ? 1 : HEIGHT;
    state now = bits->now; // a copy can stay in registers
    if (bits->layout.is_rich) {
        cascade((context){match, &bits->layout, &now, &bits->lists, true}, first, stride);
    } else {
        cascade((context){match, &bits->layout, &now, NULL, false}, first, stride);
    }
    now.moves_left--;
    bits->now = now;
}

static bool may_spread(const bit_position *bits) {
    uint64_t present = 0, waiting = bits->layout.spreading & ~bits->now.types_hit;
    for (int i = 0; waiting && i < count_of(bits->now.planes[COVERED]); i++) {
        present |= (uint64_t)1 << bits->lists.covers[i].type;
    }
    return present & waiting;
}

// Spreading and shuffles happen once a turn at most, so the general rules see to them.
static void finish_generally(m3_match *match, m3_position *position) {
    const state *now = &bits_of(position)->now;
    m3_move move;
    store(match, position);
    m3_move_begin(&move, match->board, NULL);
    move.tally.depth = now->depth;
    for (uint64_t rest = now->types_hit; rest; rest &= rest - 1) {
        move.covers_hit.items[move.covers_hit.count++] = (int16_t)__builtin_ctzll(rest);
    }
    m3_finish_swap(&move);
    load(match, position);
}

static void play(m3_match *match, m3_position *position, m3_swap swap) {
    bit_position *bits = bits_of(position);
    make_move(match, bits, swap);
    refresh(match, position);
    if (position->won) return;
    refresh_swaps(match, bits);
    if (!(bits->down_swaps | bits->across_swaps) || bits->now.depth == M3_MAX_DEPTH ||
        may_spread(bits)) {
        finish_generally(match, position);
    }
}

static void imagine(const m3_match *match, const m3_position *position, m3_swap swap,
                    pl_random refills, m3_position *after) {
    const bit_position *from = bits_of(position);
    bit_position *bits = bits_of(after);
    bits->now = from->now;
    bits->now.random = refills;
    bits->layout = from->layout;
    copy_lists(&bits->lists, from);
    make_move(match, bits, swap);
    refresh(match, after);
    after->stuck = false;
}

static void survey(const m3_match *match, const m3_position *position, m3_survey *found) {
    (void)match;
    const state *now = &bits_of(position)->now;
    squares floor = bits_of(position)->layout.floor;
    squares above = moved_down(floor), below = moved_up(floor);
    squares left = floor << HEIGHT, right = floor >> HEIGHT;
    squares edges = ~(above & below & left & right);
    squares corners = ~((above & below & (left | right)) | (left & right & (above | below)));
    *found = (m3_survey){
        .layers = layers_of(now),
        .edge_layers = count_of(now->stone & edges) + count_of(now->thick & edges),
        .corner_layers = count_of(now->stone & corners) + count_of(now->thick & corners),
        .specials[M3_SUN] = count_of(suns_of(now)),
        .covers = count_of(now->planes[COVERED]),
        .progress = now->progress,
    };
    state rest = *now;
    for (squares suns = suns_of(now); suns; suns &= suns - 1) take_special(&rest, lowest_bit(suns));
    int *counts = found->specials;
    counts[M3_STAR] = count_of(rest.types[0] & rest.types[1]);
    counts[M3_RING] = count_of(rest.types[1]) - counts[M3_STAR];
    counts[M3_COLUMN_BAND] = count_of(rest.types[0]) - counts[M3_STAR];
    counts[M3_ROW_BAND] = count_of(rest.planes[SPECIAL]) - count_of(rest.types[0] | rest.types[1]);
}

const m3_engine ENGINE = {ENGINE_NAME, load, store, list_swaps, greedy, play, imagine, survey};
