// What `greedy` does on a turn, for boards of one word: tries the legal swaps side by side. An
// involved step is not the same work in every lane, so its lane takes that step by itself.
#pragma once

#include "kits/match3/bots/fast/goals.h"
#include "kits/match3/bots/fast/lane_step.h"
#include "kits/match3/bots/fast/step.h"
#if LANES == 8
#include "kits/match3/bots/fast/lane_fall.h"
#elif LANES == 2
#include "kits/match3/bots/fast/pair_fall.h"
#endif

enum {
    BATCH = 32,
    GROUPS = BATCH / LANES,
    MAX_STRAGGLERS = LANES == 2 ? 0 : 2, // so few are quicker by themselves
    FALLS_PER_REGISTER = 2,              // by PEXT, in the time of one in lanes
};

// A set of trials is a word, with LANES bits for each group.
typedef struct {
    context from;
    bool has_covers; // some trial has; until then the planes after COVERED are left alone
    int depth;
    uint32_t has_counters; // the others are still those of `from`
    group groups[GROUPS];
    uint8_t origins[BATCH]; // of the trial in each lane: its place among the swaps and in `trials`
    state trials[BATCH];
} batch;

// The first square of each legal swap, as a set. Empty sets follow the last.
typedef struct {
    int count, upright;
    squares firsts[2 * SQUARE_COUNT + 16];
} swap_sets;

INLINE void split_up(squares set, squares *firsts) {
    do {
        UNROLLED
        for (int i = 0; i < 8; i++, set &= set - 1) *firsts++ = lowest_bit(set);
    } while (set);
}

INLINE void split_swaps(const squares legal[2], swap_sets *swaps) {
    swaps->upright = count_of(legal[DOWN]);
    swaps->count = swaps->upright + count_of(legal[ACROSS]);
    split_up(legal[DOWN], swaps->firsts);
    split_up(legal[ACROSS], swaps->firsts + swaps->upright);
    memset(&swaps->firsts[swaps->count], 0, sizeof(lanes));
}

INLINE group *group_at(batch *b, unsigned index) {
    group *g = &b->groups[index];
    HIDE(g);
    return g;
}

INLINE unsigned origin_of(const batch *b, unsigned trial) {
    return LANES == 2 ? b->origins[trial] : trial;
}

// One trial's word of a field of its group.
#define OF_TRIAL(field) WORD_OF(b->groups[trial / LANES].field, trial % LANES)

INLINE void begin_group(batch *b, int index, const swap_sets *swaps, int first, uint64_t turn) {
    const state *now = b->from.now;
    group *g = group_at(b, index);
    lanes one;
    memcpy(&one, &swaps->firsts[first], sizeof one);
    lanes is_down = if_less(LANE_NUMBERS, in_all((uint64_t)(swaps->upright - first)));
    lanes other = (one << 1 & is_down) | (one << HEIGHT & ~is_down), swapped = one | other;
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++) {
        lanes plane = in_all(now->planes[i]), its = plane & swapped;
        lanes differ = LANES == 8 ? if_none(plane & one) ^ if_none(plane & other)
                                  : if_equal(its, one) | if_equal(its, other);
        g->planes[i] = plane ^ (swapped & differ);
    }
    g->planes[EMPTY] = g->cover_hits = g->arrivals = in_all(0);
    g->planes[COVERED] = in_all(now->planes[COVERED]);
#pragma nounroll
    for (int i = COVERED + 1; i < b->from.layout->planes; i++)
        g->planes[i] = in_all(now->planes[i]);
    g->stone = in_all(now->stone);
    g->thick = in_all(now->thick);
    g->swapped = swapped;
    // A badge's place in their list changes only if another lies between its two squares.
    lanes passed = (other + other - one) & badged_of(now);
    g->odd = swapped & (suns_of(now) | if_none(swapped & ~powers_of(now)) |
                        (badged_of(now) & ~if_none(passed & (passed - 1))));
    g->random = m3_refills_for(turn, first).state + LANE_NUMBERS * M3_TRIAL_SPACING;
    if (b->from.layout->counts_steps) memset(g->done, 0, sizeof g->done);
    find_runs_in(b->from.layout, g);
}

INLINE context gather(batch *b, unsigned trial) {
    state *now = &b->trials[origin_of(b, trial)];
    HIDE(now);
    const state *const sources[] = {b->from.now, now};
    now->its = sources[b->has_counters >> origin_of(b, trial) & 1]->its;
    b->has_counters |= 1U << origin_of(b, trial);
    now->stone = OF_TRIAL(stone);
    now->thick = OF_TRIAL(thick);
    UNROLLED
    for (int i = 0; i <= COVERED; i++) now->planes[i] = OF_TRIAL(planes[i]);
#pragma nounroll
    for (int i = COVERED + 1; i < b->from.layout->planes; i++) now->planes[i] = OF_TRIAL(planes[i]);
    return (context){b->from.match, b->from.layout, now};
}

INLINE void scatter(batch *b, unsigned trial) {
    state *now = &b->trials[origin_of(b, trial)];
    HIDE(now);
    OF_TRIAL(cover_hits) += (uint64_t)now->its.cover_hits;
    now->its.cover_hits = 0;
    OF_TRIAL(stone) = now->stone;
    OF_TRIAL(thick) = now->thick;
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++) OF_TRIAL(planes[i]) = now->planes[i];
    OF_TRIAL(planes[COVERED]) = now->planes[COVERED];
#pragma nounroll
    for (int i = COVERED + 1; i < b->from.layout->planes; i++) OF_TRIAL(planes[i]) = now->planes[i];
    b->has_covers |= now->planes[COVERED] != 0;
}

// The last few trials would leave most lanes idle, so each goes on to its end by itself.
INLINE void finish_apart(batch *b, unsigned trial) {
    context c = gather(b, trial);
    c.now->its.random.state = OF_TRIAL(random);
    c.now->its.depth = b->depth - 1;
    squares threes[2] = {OF_TRIAL(threes[ACROSS]), OF_TRIAL(threes[DOWN])},
            arrivals = OF_TRIAL(arrivals);
    do {
        pin_badges(c, &arrivals);
        fall(c, take_step(c, threes, NOWHERE), &arrivals);
    } while (finds_step(c, threes));
    scatter(b, trial);
}

INLINE void step_apart(batch *b, unsigned trial) {
    context c = gather(b, trial);
    state *now = c.now;
    now->its.random.state = OF_TRIAL(random);
    now->its.depth = b->depth - 1;
    squares threes[2] = {OF_TRIAL(threes[ACROSS]), OF_TRIAL(threes[DOWN])};
    if (b->depth > 1 && OF_TRIAL(arrivals)) pin_badges(c, &OF_TRIAL(arrivals));
    OF_TRIAL(removed) = take_involved_step(c, threes, OF_TRIAL(swapped));
    OF_TRIAL(random) = now->its.random.state;
    scatter(b, trial);
}

#ifdef HAS_BMI2
// What a fall by PEXT can have worked out in lanes.
INLINE void prepare_falls(context from, group *g) {
    lanes base = in_all(from.match->tables.base), bits = mixed(g->random + RANDOM_STEP);
    g->digits[0] = product(bits, base) >> 32;
    g->digits[1] = product(bits >> 32, base) >> 32;
    g->random += RANDOM_STEP & ~if_none(g->removed);
    g->tops = pushed_to_top_in(g->removed);
}

INLINE void fall_apart(context from, group *g, unsigned lane, int count) {
    const m3_bit_tables *tables = &from.match->tables;
    plane_words planes = {&WORD_OF(g->planes[0], lane), LANES, count};
    uint64_t holes = drop_from(from, planes, 0, WORD_OF(g->removed, lane), WORD_OF(g->tops, lane));
    refills next = refills_of(tables, WORD_OF(g->digits[0], lane), WORD_OF(g->digits[1], lane));
    WORD_OF(g->arrivals, lane) = holes;
    fill(tables, planes, holes, &next, (pl_random *)&WORD_OF(g->random, lane));
}

#endif

// The last trial of each group that has one of the trials.
INLINE uint32_t groups_of(uint32_t trials) {
    const uint32_t firsts = UINT32_MAX / ((1U << LANES) - 1), lasts = firsts << (LANES - 1);
    return (((trials & ~lasts) + ~lasts) | trials) & lasts;
}

INLINE unsigned first_group(uint32_t groups) {
    return (unsigned)__builtin_ctz(groups) / LANES;
}

INLINE void fall_all(batch *b, uint32_t trials) {
    int planes = b->has_covers ? b->from.layout->planes : 0;
#if LANES != 4
    if (LANES == 2 || count_in(trials) > FALLS_PER_REGISTER * count_in(groups_of(trials))) {
        for (unsigned rest = groups_of(trials); rest; rest &= rest - 1) {
            fall_in_lanes(b->from, group_at(b, first_group(rest)), planes);
        }
        return;
    }
#endif
#ifdef HAS_BMI2
    for (unsigned rest = groups_of(trials); rest; rest &= rest - 1)
        prepare_falls(b->from, &b->groups[first_group(rest)]);
    for (context from = b->from; trials; trials &= trials - 1) {
        unsigned trial = (unsigned)first_in(trials);
        fall_apart(from, &b->groups[trial / LANES], trial % LANES, planes);
    }
#endif
}

INLINE void trade(word *one, word *other, size_t first, size_t end) {
    UNROLLED
    for (size_t i = first / sizeof(word); i < end / sizeof(word); i += LANES) {
        uint64_t held = one[i];
        one[i] = other[i];
        other[i] = held;
    }
}

// Where two pairs each have one trial left, those two join and the finished ones make the other
// pair.
INLINE uint32_t pair_up(batch *b, uint32_t stepping) {
    const uint32_t evens = UINT32_MAX / 3;
    uint32_t lone = stepping & ~((stepping & evens) << 1 | (stepping >> 1 & evens));
    for (; lone & (lone - 1); lone &= lone - 1) {
        unsigned idle = (unsigned)first_in(lone) ^ 1, trial = (unsigned)first_in(lone &= lone - 1);
        word *one = (word *)group_at(b, idle / LANES) + idle % LANES;
        word *other = (word *)group_at(b, trial / LANES) + trial % LANES;
        HIDE(one);
        HIDE(other);
        trade(one, other, 0, offsetof(group, planes[EMPTY]));
        trade(one, other, offsetof(group, planes[COVERED]), offsetof(group, planes[COVERED + 1]));
        trade(one, other, offsetof(group, stone), offsetof(group, done));
#pragma nounroll
        for (int i = COVERED + 1; i < b->from.layout->planes; i++)
            trade(one + i * LANES, other + i * LANES, 0, sizeof(lanes));
        if (b->from.layout->counts_steps)
            trade(one, other, offsetof(group, done), offsetof(group, swapped));
        uint8_t origin = b->origins[idle];
        b->origins[idle] = b->origins[trial];
        b->origins[trial] = origin;
        stepping ^= 1U << idle | 1U << trial;
    }
    return stepping;
}

// `stepping` is at first all the trials, whose runs are found.
INLINE void play_batch(batch *b, uint32_t stepping) {
    for (b->depth = 1; stepping && b->depth <= M3_MAX_DEPTH; b->depth++) {
        if (count_in(stepping) <= MAX_STRAGGLERS && b->depth > 1) break;
        if (LANES == 2) stepping = pair_up(b, stepping);
        unsigned groups = groups_of(stepping);
        uint32_t apart = 0;
        for (unsigned rest = groups; rest; rest &= rest - 1) {
            unsigned i = first_group(rest);
            apart |= step_group(b->from, group_at(b, i), b->depth, b->has_covers) << i * LANES;
        }
        for (; apart; apart &= apart - 1) step_apart(b, (unsigned)first_in(apart));
        fall_all(b, stepping);
        for (stepping = 0; groups; groups &= groups - 1) {
            group *g = group_at(b, first_group(groups));
            g->swapped = g->odd = in_all(0);
            stepping |= find_runs_in(b->from.layout, g) << first_group(groups) * LANES;
        }
    }
    for (; MAX_STRAGGLERS > 0 && stepping && b->depth <= M3_MAX_DEPTH; stepping &= stepping - 1)
        finish_apart(b, (unsigned)first_in(stepping));
}

typedef int32_t lane_values __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

INLINE void value_batch(batch *b, int count, int *values) {
    const m3_board *board = b->from.match->board;
    bool counts_hits = b->from.match->values_covers, only_gilds = m3_only_gilds(board);
    for (int i = 0; i < count; i += LANES) {
        const group *g = group_at(b, (unsigned)i / LANES);
        lanes layers = only_gilds ? counts_of(g->stone) + counts_of(g->thick) : in_all(0);
        lanes value = product(g->cover_hits, in_all(counts_hits ? M3_COVER_HIT_WORTH : 0)) -
                      product(layers, in_all(M3_LAYER_WORTH));
        if (LANES == 2) {
            values[b->origins[i]] = (int)value[0];
            values[b->origins[i + 1]] = (int)value[1];
        } else {
            *(lane_values *)&values[i] = __builtin_convertvector(value, lane_values);
        }
    }
    if (only_gilds) return;
    for (unsigned trial = 0; trial < (unsigned)count + (LANES == 2 && count % 2); trial++) {
        counters *its = &gather(b, trial).now->its;
        for (int i = 0; b->from.layout->counts_steps && i < board->goal_count; i++) {
            its->done[i] += (int)OF_TRIAL(done[i]);
        }
    }
    value_goals(b->from, b->trials, sizeof b->trials[0], count, values);
}

// As m3_pick_best, without a loop for the usual number of swaps.
INLINE int pick_best_in_lanes(int *values, int count, pl_random *mind) {
    if (RARELY(count > BATCH)) return m3_pick_best(values, count, mind);
    // They are read in the parts in which they were written, as a wider load would have to wait.
    enum { PART = LANES == 8 ? 8 : 4 };
    typedef int32_t part __attribute__((vector_size(4 * PART), aligned(4), may_alias));
    part places, bits, parts[BATCH / PART], best = (part){0} + INT32_MIN, least = best, found = {0};
    UNROLLED
    for (int i = 0; i < PART; i++) {
        places[i] = i;
        bits[i] = 1 << i;
    }
    UNROLLED
    for (int i = 0; i < BATCH / PART; i++) {
        part listed = places + i * PART < count;
        parts[i] = (((part *)values)[i] & listed) | (least & ~listed);
        best = __builtin_elementwise_max(best, parts[i]);
    }
    best = (part){0} + __builtin_reduce_max(best);
    UNROLLED
    for (int i = 0; i < BATCH / PART; i++) found |= (parts[i] == best) & bits << i * PART;
    uint32_t ties = (uint32_t)__builtin_reduce_xor(found);
    return first_in(nth_in(ties, pl_random_below(mind, count_in(ties))));
}

// The state's depth and cover hits are 0.
INLINE bit_swap choose_greedily(context from, const squares legal[2], pl_random *mind) {
    int values[2 * SQUARE_COUNT + BATCH];
    swap_sets swaps;
    batch b;
    split_swaps(legal, &swaps);
    uint64_t turn = pl_random_bits(mind);
    b.from = from;
    for (int first = 0; first < swaps.count; first += BATCH) {
        int count = PL_MIN(BATCH, swaps.count - first), groups = (count + LANES - 1) / LANES;
        UNROLLED
        for (int i = 0; i < BATCH; i++) b.origins[i] = (uint8_t)i;
        b.has_counters = 0;
        b.has_covers = from.now->planes[COVERED];
        for (int i = 0; i < groups; i++) begin_group(&b, i, &swaps, first + i * LANES, turn);
        play_batch(&b, (uint32_t)((ONE << count) - 1));
        value_batch(&b, count, &values[first]);
    }
    int best = pick_best_in_lanes(values, swaps.count, mind);
    return (bit_swap){first_of(swaps.firsts[best]), best < swaps.upright};
}
