// Tries a turn's swaps side by side. Swaps, runs and falls are the same work in every lane. A step
// that involves a special, a badge or a cover is not, so its lane takes that step by itself.
#pragma once

#include "kits/match3/bots/fast/lanes.h"
#include "kits/match3/bots/fast/trials.h"

enum { GROUPS = 4, BATCH = GROUPS * LANES };

// Eight trials: their states, and what their steps have found.
typedef struct {
    lanes planes[ALL_PLANES], types[2], stone, thick, random;
    lanes cover_hits, cursed;
    lanes swapped, threes[2], drawn, removed, holes;
} group;

// A set of a batch's trials has a byte for each group.
typedef struct {
    const m3_match *match;
    const bit_position *from;
    lane_floor floor;
    int planes; // how many are in use: a constant, as `is_rich` is
    group *groups;
    lists *lists;
} batch;

INLINE bool is_rich_batch(const batch *b) {
    return b->planes > PLAIN_PLANES;
}

INLINE void begin_group(const batch *b, group *g, const swap_list *swaps, int first,
                        uint64_t turn) {
    const state *now = &b->from->now;
    lanes places = (lanes){0, 1, 2, 3, 4, 5, 6, 7} + (uint64_t)first;
    lanes firsts =
        (lanes)_mm512_cvtepu8_epi64(_mm_loadl_epi64((const void *)&swaps->firsts[first]));
    lanes one = (lanes)(places < (uint64_t)swaps->count) & in_all(1)
                                                               << (firsts & (SQUARE_COUNT - 1));
    lanes stride = 1 + ((lanes)(places >= (uint64_t)swaps->upright) & (HEIGHT - 1));
    for (int i = 0; i < b->planes; i++) {
        lanes plane = in_all(now->planes[i]), differ = (plane ^ plane >> stride) & one;
        g->planes[i] = i <= KIND_2 ? plane ^ differ ^ differ << stride : plane;
    }
    g->swapped = one | one << stride;
    g->random = turn + places * M3_TRIAL_SPACING;
    for (int i = 0; i < 2; i++) g->types[i] = in_all(now->types[i]);
    g->stone = in_all(now->stone);
    g->thick = in_all(now->thick);
    g->cover_hits = in_all(0);
    if (is_rich_batch(b)) g->cursed = in_all((uint64_t)b->from->lists.cursed);
}

// Finds the runs, and takes the step in the lanes where it is a simple one. Gives the others.
INLINE __mmask8 step_group(const batch *b, group *g) {
    const lanes *kind = g->planes;
    g->drawn = draw_in_lanes(g->random + RANDOM_STEP, b->floor.kinds);
    bool has_covers = b->planes == ALL_PLANES;
    lanes blocked = has_covers ? g->planes[BLOCKED] : in_all(0), in_run[2], fours = {0};
    for (int direction = ACROSS; direction <= DOWN; direction++) {
        int stride = stride_of(direction);
        lanes differ = (kind[0] ^ kind[0] >> stride) | (kind[1] ^ kind[1] >> stride) |
                       (kind[2] ^ kind[2] >> stride) | blocked | blocked >> stride;
        lanes threes = b->from->layout.lines[direction] &
                       ~(differ | differ >> stride | (kind[0] & kind[1] & kind[2]));
        g->threes[direction] = threes;
        in_run[direction] = threes | threes << stride | threes << 2 * stride;
        fours |= threes & threes >> stride;
    }
    lanes marked = g->removed = in_run[ACROSS] | in_run[DOWN];
    lanes powers = g->planes[SPECIAL] | (is_rich_batch(b) ? g->planes[BADGED] : in_all(0));
    lanes involved = fours | (in_run[ACROSS] & in_run[DOWN]) | (powers & (marked | g->swapped));
    if (has_covers) {
        lanes near = (marked << 1 & ~TOP_ROW) | (marked >> 1 & ~BOTTOM_ROW) | marked << HEIGHT |
                     marked >> HEIGHT;
        involved |= (g->planes[COVERED] & marked) | (g->planes[BRITTLE] & near);
    }
    __mmask8 apart = where_any(involved);
    lanes worn = either(apart, in_all(0), marked);
    g->stone &= ~worn | g->thick;
    g->thick &= ~worn;
    return apart;
}

// A word of one lane, to be read or written by itself.
#define OF_LANE(field) (((uint64_t __attribute__((may_alias)) *)&g->field)[lane])

// A trial's lists are copied when it first needs them.
INLINE lists *lists_of(const batch *b, int trial, uint32_t *has_lists) {
    if (is_rich_batch(b) && !(*has_lists >> trial & 1)) copy_lists(&b->lists[trial], b->from);
    *has_lists |= 1U << trial;
    return &b->lists[trial];
}

// False if the step brought covers to a batch that has no planes for them.
INLINE bool step_apart(const batch *b, int trial, lists *marks) {
    group *g = &b->groups[trial / LANES];
    int lane = trial % LANES;
    state now = {.types = {OF_LANE(types[0]), OF_LANE(types[1])},
                 .stone = OF_LANE(stone),
                 .thick = OF_LANE(thick),
                 .random = {OF_LANE(random)}};
    for (int i = 0; i < b->planes; i++) now.planes[i] = OF_LANE(planes[i]);
    step s = {{OF_LANE(threes[ACROSS]), OF_LANE(threes[DOWN])}, OF_LANE(swapped)};
    context c = {b->match, &b->from->layout, &now, marks, is_rich_batch(b)};
    OF_LANE(removed) = take_step(c, &s);
    for (int i = 0; i < b->planes; i++) OF_LANE(planes[i]) = now.planes[i];
    for (int i = 0; i < 2; i++) OF_LANE(types[i]) = now.types[i];
    OF_LANE(stone) = now.stone;
    OF_LANE(thick) = now.thick;
    if (!is_rich_batch(b)) return true;
    OF_LANE(random) = now.random.state;
    OF_LANE(drawn) = draw_kinds(c);
    OF_LANE(cover_hits) += (uint64_t)now.cover_hits;
    OF_LANE(cursed) = (uint64_t)marks->cursed;
    return b->planes == ALL_PLANES || !now.planes[COVERED];
}

// Makes the draw for badges where it is sure to bring none. Gives the lanes where it may.
INLINE __mmask8 pass_badges(const batch *b, group *g) {
    int most = b->match->board->content->settings.badges.most_good_badges_at_once;
    lanes has_room = (lanes)(counts_of(g->planes[BADGED]) - g->cursed < (uint64_t)most);
    __mmask8 draws = where_any(has_room & g->removed);
    lanes luck = mixed(g->random + RANDOM_STEP) >> 32;
    lanes bound = counts_of(g->removed) * (M3_CERTAIN + 1 - b->match->tables.all_without[1]);
    __mmask8 may = draws & where_any((lanes)(luck + bound >= M3_CERTAIN));
    g->random = either(draws & ~may, g->random + RANDOM_STEP, g->random);
    return may;
}

INLINE void pin_apart(const batch *b, int trial, lists *marks) {
    group *g = &b->groups[trial / LANES];
    int lane = trial % LANES;
    state now = {.planes[BADGED] = OF_LANE(planes[BADGED]), .random = {OF_LANE(random)}};
    pin_badges((context){b->match, &b->from->layout, &now, marks, true}, OF_LANE(holes));
    OF_LANE(planes[BADGED]) = now.planes[BADGED];
    OF_LANE(random) = now.random.state;
    OF_LANE(cursed) = (uint64_t)marks->cursed;
}

// Gives the trials that the batch could not finish.
INLINE uint32_t play_batch(const batch *b, int groups) {
    uint32_t has_lists = 0, unfinished = 0, going = (1U << groups) - 1;
    for (int depth = 0; going && depth < M3_MAX_DEPTH; depth++) {
        uint32_t apart = 0, pinning = 0, stepping = going;
        for (uint32_t rest = going; rest; rest &= rest - 1) {
            int i = first_of(rest);
            __mmask8 its = step_group(b, &b->groups[i]);
            apart |= (uint32_t)its << i * LANES;
            stepping ^= (uint32_t) !(its | where_any(b->groups[i].removed)) << i;
        }
        for (; apart; apart &= apart - 1) {
            int trial = first_of(apart);
            unfinished |= (uint32_t)!step_apart(b, trial, lists_of(b, trial, &has_lists)) << trial;
        }
        for (uint32_t rest = going = stepping; rest; rest &= rest - 1) {
            group *g = &b->groups[first_of(rest)];
            lanes holes =
                fall_in_lanes(g->planes, b->planes, &g->random, g->drawn, g->removed, &b->floor);
            g->swapped = in_all(0);
            if (!is_rich_batch(b) || !b->from->layout.has_badges) continue;
            g->holes = holes;
            pinning |= (uint32_t)pass_badges(b, g) << first_of(rest) * LANES;
        }
        for (; pinning; pinning &= pinning - 1) {
            pin_apart(b, first_of(pinning), lists_of(b, first_of(pinning), &has_lists));
        }
    }
    return unfinished;
}

static int try_alone(const m3_match *match, const bit_position *from, const swap_list *swaps,
                     int place, uint64_t turn) {
    return try_swap(match, from, swaps, place, turn, true);
}

INLINE void try_batches(const m3_match *match, const bit_position *from, const swap_list *swaps,
                        uint64_t turn, int *values, int planes) {
    group groups[GROUPS];
    lists marks[BATCH];
    lanes floor = in_all(from->layout.floor);
    const batch b = {match,
                     from,
                     {floor, in_all((uint64_t)match->tables.kinds), packing_of(floor),
                      from->layout.floor != EVERYWHERE},
                     planes,
                     groups,
                     marks};
    for (int first = 0; first < swaps->count; first += BATCH) {
        int count = PL_MIN(GROUPS, (swaps->count - first + LANES - 1) / LANES);
        for (int i = 0; i < count; i++) begin_group(&b, &groups[i], swaps, first + i * LANES, turn);
        uint32_t unfinished = play_batch(&b, count);
        for (int i = 0; i < count; i++) {
            const group *g = &groups[i];
            lanes value = g->cover_hits * (match->values_covers ? M3_COVER_HIT_WORTH : 0) -
                          (counts_of(g->stone) + counts_of(g->thick)) * M3_LAYER_WORTH;
            _mm256_storeu_si256((void *)&values[first + i * LANES],
                                _mm512_cvtepi64_epi32((__m512i)value));
        }
        for (; RARELY(unfinished); unfinished &= unfinished - 1) {
            int place = first + first_of(unfinished);
            values[place] = try_alone(match, from, swaps, place, turn);
        }
    }
}

INLINE void try_side_by_side(const m3_match *match, const bit_position *from,
                             const swap_list *swaps, uint64_t turn, int *values, bool is_rich) {
    if (!is_rich) {
        try_batches(match, from, swaps, turn, values, PLAIN_PLANES);
    } else if (match->board->goals[0].type != M3_GOAL_GILD) {
        for (int i = 0; i < swaps->count; i++) values[i] = try_alone(match, from, swaps, i, turn);
    } else if (from->now.planes[COVERED]) {
        try_batches(match, from, swaps, turn, values, ALL_PLANES);
    } else {
        try_batches(match, from, swaps, turn, values, UNCOVERED_PLANES);
    }
}

// As m3_pick_best, without a loop for the usual number of swaps.
INLINE int pick_best_in_lanes(const int *values, int count, pl_random *mind) {
    if (RARELY(count > BATCH)) return m3_pick_best(values, count, mind);
    uint32_t listed = (uint32_t)((ONE << count) - 1);
    __m512i least = _mm512_set1_epi32(INT32_MIN);
    __m512i low = _mm512_mask_loadu_epi32(least, (__mmask16)listed, values);
    __m512i high = _mm512_mask_loadu_epi32(least, (__mmask16)(listed >> 16), values + 16);
    __m512i best = _mm512_set1_epi32(_mm512_reduce_max_epi32(_mm512_max_epi32(low, high)));
    squares ties = _mm512_cmpeq_epi32_mask(low, best) | (squares)_mm512_cmpeq_epi32_mask(high, best)
                                                            << 16;
    return first_of(scatter(ONE << pl_random_below(mind, count_of(ties)), ties));
}
