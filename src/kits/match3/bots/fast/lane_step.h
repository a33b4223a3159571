// A step in every lane at once. It takes runs of three and four, lone bands and rings, covers and
// goals. A lane whose step has anything else is involved, and is left as it was.
#pragma once

#include "kits/match3/bots/fast/lanes.h"

// A register's worth of trials: their states, and what their steps have found.
typedef struct {
    lanes planes[MAX_PLANES], stone, thick, random;
    lanes threes[2], arrivals, cover_hits;
    lanes done[M3_MAX_GOALS]; // in the steps taken here
    // The rest do not outlast a step.
    lanes swapped, odd; // empty beyond depth 1
    lanes removed;
    lanes tops, digits[2]; // for a fall by PEXT
} group;

INLINE int stride_of(int way) {
    return way == DOWN ? 1 : HEIGHT;
}

INLINE lanes up_and_down(lanes set) {
    return (set << 1 & ~TOP_ROW) | (set >> 1 & ~BOTTOM_ROW);
}

INLINE lanes to_either_side(lanes set) {
    return set << HEIGHT | set >> HEIGHT;
}

INLINE lanes pieces_in(const group *g) {
    return g->planes[KIND_1] & g->planes[KIND_2] & ~g->planes[POWER_0];
}

INLINE lanes leaving_in(const layout *fixed, const group *g) {
    return fixed->has_pieces ? pieces_in(g) & fixed->exits : in_all(0);
}

// As find_runs. Gives a bit for each lane that has a step to take.
INLINE unsigned find_runs_in(const layout *fixed, group *g) {
    const lanes *kind = g->planes;
    lanes out = (kind[1] & kind[2]) | g->planes[fixed->blocked];
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        int stride = stride_of(way);
        lanes differ = (kind[0] ^ kind[0] >> stride) | (kind[1] ^ kind[1] >> stride) |
                       (kind[2] ^ kind[2] >> stride) | out | out >> stride;
        g->threes[way] = fixed->lines[way] & ~(differ | differ >> stride);
    }
    return where_any(g->threes[ACROSS] | g->threes[DOWN] | leaving_in(fixed, g));
}

// The last fall's badges matter only if a step follows it. Makes the draw for them where it is sure
// to bring none. Gives the other lanes, which alone keep their arrivals.
INLINE lanes pass_badges(context from, group *g, lanes has_step) {
    lanes good = g->planes[POWER_1] & g->planes[POWER_2] & ~g->planes[POWER_0];
    lanes draws = if_less(counts_of(good), in_all((uint64_t)from.layout->max_good_badges)) &
                  has_step & ~if_none(g->arrivals);
    uint64_t chance = PL_MIN(M3_CERTAIN + 1 - from.match->tables.all_without[1], UINT32_MAX);
    lanes luck =
        (mixed(g->random + RANDOM_STEP) >> 32) + product(counts_of(g->arrivals), in_all(chance));
    lanes may = draws & if_less(in_all(M3_CERTAIN - 2), luck);
    g->random += draws & ~may & RANDOM_STEP;
    g->arrivals &= may;
    return may;
}

// The squares where runs of four make bands. Adds what rules that out to `involved`.
INLINE lanes choose_bands(const group *g, int way, lanes powers, lanes *involved) {
    int stride = stride_of(way);
    lanes fours = g->threes[way] & g->threes[way] >> stride, run = fours | fours << stride;
    run |= run << 2 * stride;
    *involved |= (fours & fours >> stride) | (run & powers);
    lanes swapped = run & g->swapped, before = swapped | swapped >> stride;
    return swapped | (fours & ~(before | before >> 2 * stride)) << stride;
}

// What the bands and rings among `firing` mark.
INLINE lanes blast_in(const group *g, lanes firing) {
    lanes low = firing & g->planes[POWER_0], high = firing & g->planes[POWER_1];
    lanes rows = low & ~high, rings = low & high;
    rows |= rows << 32 | rows >> 32;
    rows |= rows << 16 | rows >> 16;
    rings |= up_and_down(rings);
    rings |= rows;
    return rings | to_either_side(rings) | (lanes)((lane_bytes)(high & ~low) != 0);
}

// As resolve_covers. Gives the squares that stay marked.
INLINE lanes wear_covers_in(const layout *fixed, group *g, lanes marked, lanes shed) {
    lanes *planes = g->planes, open = marked & ~planes[COVERED];
    lanes near = planes[fixed->brittle] & (up_and_down(open) | to_either_side(open));
    lanes borrow = (marked | near) & planes[COVERED];
    g->cover_hits += counts_of(borrow);
#pragma nounroll
    for (int i = COVERED + fixed->covers.traits; i < fixed->planes; i++) {
        planes[i] ^= borrow;
        borrow &= planes[i];
    }
#pragma nounroll
    for (int i = COVERED; i < fixed->planes; i++) planes[i] &= ~(borrow | shed);
    return open;
}

INLINE void count_progress_in(context from, group *g, int depth, lanes marked, lanes chosen,
                              lanes leaving) {
    const m3_board *board = from.match->board;
    for (int i = 0; i < board->goal_count; i++) {
        m3_board_goal goal = board->goals[i];
        if (goal.type == M3_GOAL_COLLECT) {
            g->done[i] +=
                counts_of(marked & ~chosen & (g->planes[KIND_0] ^ all_if(!(goal.subject & 1))) &
                          (g->planes[KIND_1] ^ all_if(!(goal.subject & 2))) &
                          (g->planes[KIND_2] ^ all_if(!(goal.subject & 4))));
        } else if (goal.type == M3_GOAL_SCORE) {
            g->done[i] += product(counts_of(marked | chosen), in_all(10 * (uint64_t)depth)) +
                          40 * counts_of(chosen) + 5 * counts_of(marked & g->stone);
        } else if (goal.type == M3_GOAL_DROP) {
            g->done[i] += counts_of(leaving);
        }
    }
}

// Takes a step whose runs are found, up to its fall. Gives a bit for each involved lane.
INLINE unsigned step_group(context from, group *g, int depth, bool has_covers) {
    const layout *fixed = from.layout;
    lanes *planes = g->planes, in_run[2], bands[2], involved = g->odd,
          leaving = leaving_in(fixed, g);
    lanes powers = planes[POWER_0] | planes[POWER_1] | planes[POWER_2];
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        lanes threes = g->threes[way];
        in_run[way] = threes | threes << stride_of(way) | threes << 2 * stride_of(way);
        bands[way] = choose_bands(g, way, powers, &involved);
    }
    lanes marked = in_run[ACROSS] | in_run[DOWN], live = powers & ~planes[COVERED];
    if (depth > 1 && fixed->max_good_badges)
        involved |= pass_badges(from, g, ~if_none(marked | leaving));
    lanes blast = blast_in(g, marked & live) & fixed->floor;
    involved |=
        (in_run[ACROSS] & in_run[DOWN]) | (marked & planes[POWER_2]) | (blast & live & ~marked);

    lanes here = if_none(involved), chosen = (bands[ACROSS] | bands[DOWN]) & here;
    marked = (marked | blast) & here;
    if (fixed->has_pieces) marked &= ~pieces_in(g);
    planes[POWER_0] |= bands[ACROSS] & here;
    planes[POWER_1] |= bands[DOWN] & here;
    if (has_covers) marked = wear_covers_in(fixed, g, marked, chosen);
    if (fixed->counts_steps) count_progress_in(from, g, depth, marked, chosen, leaving & here);
    g->stone &= ~marked | g->thick;
    g->thick &= ~marked;
    g->removed = (marked & ~chosen) | leaving;
    return where_any(involved);
}
