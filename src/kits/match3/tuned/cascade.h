// A swap and its steps.
#pragma once

#include "kits/match3/tuned/fall.h"
#include "kits/match3/tuned/fire.h"
#include "kits/match3/tuned/runs.h"

INLINE void take_layer(state *now, squares from) {
    now->stone &= ~from | now->thick;
    now->thick &= ~from;
}

INLINE void resolve_covers(context c, step *s) {
    squares covered = covered_of(c);
    if (!covered) return;
    squares hit = (s->marked | s->to_hit) & covered;
    s->marked &= ~covered;
    hit |= c.now->planes[BRITTLE] & beside(s->marked);
    if (hit) wear_covers(c, hit, s->chosen);
}

INLINE void resolve_badges(context c, const step *s, squares had_stone) {
    state *now = c.now;
    take_layer(now, s->to_gild);
    squares ungilded = s->to_ungild & ~(had_stone & (s->marked | s->to_gild));
    now->thick |= ungilded & now->stone;
    now->stone |= ungilded;
    for (squares gone = s->marked & now->planes[BADGED]; gone; gone &= gone - 1) {
        take_badge(c, lowest_bit(gone));
    }
    for (squares rest = s->to_cover & ~s->marked; rest; rest &= rest - 1) {
        put_cover(c, lowest_bit(rest), 0, c.match->board->content->covers.items[0].layers);
    }
}

INLINE void count_progress(context c, const step *s, squares had_stone, squares had_thick) {
    const m3_board *board = c.match->board;
    squares removed = s->marked & ~s->chosen;
    if (board->goal == M3_GOAL_COLLECT) {
        c.now->progress += count_of(of_kind(c.now, removed, board->goal_kind));
    } else if (board->goal == M3_GOAL_SCORE) {
        int made = count_of(s->chosen);
        int layers = count_of(had_stone & (s->marked | s->to_gild)) +
                     count_of(had_thick & s->marked & s->to_gild);
        c.now->progress += 10 * c.now->depth * (count_of(removed) + made) + 40 * made + 5 * layers;
    }
}

// Parts 3 and 4 of a step, and its fall.
INLINE void finish_step(context c, step *s) {
    state *now = c.now;
    squares had_stone = now->stone, had_thick = now->thick;
    now->depth++;
    fire(c, s);
    if (c.is_rich) resolve_covers(c, s);
    take_layer(now, s->marked);
    if (c.is_rich && s->marked & now->planes[BADGED]) resolve_badges(c, s, had_stone);
    if (c.is_rich) count_progress(c, s, had_stone, had_thick);
    now->planes[SPECIAL] |= s->chosen;
    now->planes[TYPE_0] |= s->types[0];
    now->planes[TYPE_1] |= s->types[1];
    for (int i = KIND_0; i <= KIND_2; i++) now->planes[i] |= s->suns;
    fall(c, s->marked & ~s->chosen);
}

INLINE void exchange(context c, int first, int stride) {
    squares one = ONE << first, other = one << stride;
    for (int i = 0; i < PLAIN_PLANES; i++) {
        squares differ = (c.now->planes[i] ^ c.now->planes[i] >> stride) & one;
        c.now->planes[i] ^= differ | differ << stride;
    }
    if (!c.is_rich || !RARELY(c.now->planes[BADGED] & (one | other))) return;
    int was_first = c.now->planes[BADGED] & one ? take_badge(c, one) : -1;
    int was_second = c.now->planes[BADGED] & other ? take_badge(c, other) : -1;
    if (was_first >= 0) put_badge(c, other, was_first);
    if (was_second >= 0) put_badge(c, one, was_second);
}

// False unless the swap was of a sun, or of two specials.
INLINE bool mark_swapped_specials(context c, step *s, squares swapped) {
    squares suns = suns_of(c.now) & swapped, floor = c.layout->floor;
    if (!RARELY(!!suns | !(swapped & ~c.now->planes[SPECIAL]))) return false;
    s->marked = swapped;
    s->spent = suns;
    if (suns == swapped) {
        s->marked = floor;
    } else if (suns) {
        s->marked |= of_kind(c.now, floor, bits_at(c.now, KIND_0, 3, first_of(swapped & ~suns)));
    }
    return true;
}

// Swaps a square with the one `stride` bits on, and plays that to its end.
INLINE void cascade(context c, int first, int stride) {
    squares swapped = (ONE | ONE << stride) << first;
    c.now->depth = c.now->cover_hits = 0;
    c.now->types_hit = 0;
    exchange(c, first, stride);
    step s = {0};
    runs found = find_runs(c);
    if (!mark_swapped_specials(c, &s, swapped)) mark_runs(c, &s, &found, swapped);
    for (;;) {
        finish_step(c, &s);
        found = find_runs(c);
        if (!(found.threes[ACROSS] | found.threes[DOWN]) || c.now->depth == M3_MOST_DEPTH) return;
        s = (step){0};
        mark_runs(c, &s, &found, 0);
    }
}
