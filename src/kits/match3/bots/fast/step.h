// A swap, and the two sorts of step: a simple one, which only removes threes, and an involved one.
#pragma once

#include "kits/match3/bots/fast/fall.h"
#include "kits/match3/bots/fast/fire.h"
#if SETS_ARE_CHEAP
#include "kits/match3/bots/fast/specials_by_sets.h"
#else
#include "kits/match3/bots/fast/specials_by_squares.h"
#endif

INLINE void take_layer(state *now, squares from) {
    now->stone &= ~from | now->thick;
    now->thick &= ~from;
}

INLINE void resolve_covers(context c, step *s) {
    squares covered = c.now->planes[COVERED];
    if (!any(covered)) return;
    squares hit = s->marked | s->to_hit;
    s->marked &= ~covered;
    hit |= c.now->planes[c.layout->brittle] & beside(s->marked);
    wear_covers(c, hit & covered, s->chosen);
}

INLINE void resolve_badges(context c, const step *s, squares had_stone) {
    state *now = c.now;
    take_layer(now, s->to_gild);
    squares ungilded = s->to_ungild & ~(had_stone & (s->marked | s->to_gild));
    now->thick |= ungilded & now->stone;
    now->stone |= ungilded;
    squares staying = badged_of(now) & ~s->marked;
    for (squares gone = badged_of(now) & s->marked; any(gone); gone ^= lowest_bit(gone)) {
        remove_badge(now, rank_in(staying, first_of(gone)));
    }
    if (!RARELY(any(s->to_cover))) return;
    now->planes[COVERED] |= s->to_cover;
    for (int i = COVERED; i < c.layout->planes; i++) now->planes[i] &= ~(s->to_cover & s->marked);
}

INLINE squares leaving_of(context c) {
    return c.layout->has_pieces ? pieces_of(c.now) & c.layout->exits : NOWHERE;
}

// Before the step takes its layers.
static void count_progress(context c, const squares *marked, const squares *chosen, int layers) {
    const m3_board *board = c.match->board;
    counters *its = &c.now->its;
    for (int i = 0; i < board->goal_count; i++) {
        int more = 0;
        if (board->goals[i].type == M3_GOAL_COLLECT) {
            more = count_of(of_kind(c, board->goals[i].subject) & *marked & ~*chosen);
        } else if (board->goals[i].type == M3_GOAL_SCORE) {
            more =
                10 * its->depth * count_of(*marked | *chosen) + 40 * count_of(*chosen) + 5 * layers;
        } else if (board->goals[i].type == M3_GOAL_DROP) {
            more = count_of(leaving_of(c));
        }
        its->done[i] = PL_MIN(its->done[i] + more, M3_MAX_COUNT);
    }
}

// Part 4 of a step. Gives the squares whose amulets are removed.
INLINE squares resolve(context c, step *s, bool may_have_badges) {
    state *now = c.now;
    squares had_stone = now->stone, leaving = NOWHERE;
    now->its.depth++;
    if (may_have_badges) s->marked &= ~pieces_of(now);
    resolve_covers(c, s);
    if (c.layout->counts_steps) {
        squares marked = s->marked, chosen = s->chosen;
        count_progress(c, &marked, &chosen,
                       count_of(had_stone & (marked | s->to_gild)) +
                           count_of(now->thick & marked & s->to_gild));
        leaving = leaving_of(c);
    }
    take_layer(now, s->marked);
    if (may_have_badges && any(s->marked & badged_of(now))) resolve_badges(c, s, had_stone);
    return (s->marked & ~s->chosen) | leaving;
}

// Swaps two amulets of `from` into `to`, and gives their squares. Covered ones never move.
INLINE squares exchange(state *to, const state *from, int first, bool is_down) {
    squares one = square_at(first), both = one | moved_on(one, is_down);
    UNROLLED
    for (int i = 0; i < AMULET_PLANES; i++) {
#if WORDS == 1
        squares plane = from->planes[i];
        to->planes[i] = plane ^ ((plane ^ moved_back(plane, is_down)) & one) * (both >> first);
#elif SETS_ARE_CHEAP
        squares plane = from->planes[i], differ = (plane ^ moved_back(plane, is_down)) & one;
        to->planes[i] = plane ^ differ ^ moved_on(differ, is_down);
#else
        int second = first + (is_down ? 1 : HEIGHT);
        to->planes[i] =
            from->planes[i] ^
            (both & all_if(holds(&from->planes[i], first) != holds(&from->planes[i], second)));
#endif
    }
    return both;
}

// Not empty if the swap was of a badge, a sun or two specials.
INLINE squares odd_swapped(const state *now, squares swapped) {
    squares plain = swapped & ~powers_of(now);
    return swapped & (badged_of(now) | suns_of(now) | all_if(!any(plain)));
}

// The planes are swapped already, but a badge may have passed others in their list.
INLINE void reorder_badges(state *now, squares swapped) {
    squares moved = badged_of(now) & swapped, others = badged_of(now) & ~swapped;
    int first = rank_in(others, first_of(swapped));
    int last = rank_in(others, first_of(swapped ^ lowest_bit(swapped)));
    if (count_of(moved) == 2) {
        uint8_t held = now->its.badges[first];
        now->its.badges[first] = now->its.badges[last + 1];
        now->its.badges[last + 1] = held;
    } else if (first != last) {
        bool went_back = any(moved & lowest_bit(swapped));
        insert_badge(now, went_back ? first : last, remove_badge(now, went_back ? last : first));
    }
}

// False unless the swap was of a sun, or of two specials.
INLINE bool mark_swapped_specials(context c, step *s) {
    squares suns = suns_of(c.now) & s->swapped, other = s->swapped & ~suns;
    if (!any(suns) && any(s->swapped & ~specials_of(c.now))) return false;
    s->marked = any(other) ? s->swapped : c.layout->floor;
    if (any(suns) && any(other)) {
        s->marked |= of_kind(c, number_at(&c.now->planes[KIND_0], first_of(other)));
    }
    s->spent = suns;
    return true;
}

// These two take a step whose runs are found, up to its fall, and give the squares to be emptied.
INLINE squares take_simple_step(context c, squares in_threes) {
    step s = {.marked = in_threes};
    return resolve(c, &s, false);
}

INLINE squares take_involved_step(context c, const squares threes[2], squares swapped) {
    step s = {{threes[0], threes[1]}, swapped, in_any_run(threes)};
    bool has_runs = true;
    if (RARELY(any(odd_swapped(c.now, swapped)))) {
        if (any(badged_of(c.now) & swapped)) reorder_badges(c.now, swapped);
        has_runs = !mark_swapped_specials(c, &s);
    }
    if (has_runs) make_specials(c, &s);
    fire(c, &s);
    return resolve(c, &s, true);
}

// Not empty if a step with these runs is an involved one.
INLINE squares involved_of(const state *now, const squares threes[2]) {
    return makers_of(threes) | (powers_of(now) & in_any_run(threes));
}

INLINE squares take_step(context c, const squares threes[2], squares swapped) {
    return any(involved_of(c.now, threes) | odd_swapped(c.now, swapped))
               ? take_involved_step(c, threes, swapped)
               : take_simple_step(c, in_any_run(threes));
}

// Finds the runs after a fall. False if the cascade is over.
INLINE bool finds_step(context c, squares threes[2]) {
    find_runs(c, threes);
    squares cause = threes[ACROSS] | threes[DOWN] | leaving_of(c);
    return any(cause & all_if(c.now->its.depth < M3_MAX_DEPTH));
}

// Plays a swap to its end.
INLINE void cascade(context c, bit_swap swap, bool brings_piece) {
    squares swapped = exchange(c.now, c.now, swap.first, swap.is_down), threes[2], arrivals;
    find_runs(c, threes);
    do {
        fall(c, take_step(c, threes, swapped), &arrivals);
        pin_badges(c, &arrivals);
        if (RARELY(brings_piece)) brings_piece = !bring_piece(c, &arrivals);
        swapped = NOWHERE;
    } while (finds_step(c, threes));
}
