// A swap and its steps.
#pragma once

#include "kits/match3/bots/fast/fall.h"
#include "kits/match3/bots/fast/fire.h"
#include "kits/match3/bots/fast/runs.h"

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
    if (board->goals[0].type == M3_GOAL_COLLECT) {
        c.now->progress += count_of(of_kind(c.now, removed, board->goals[0].subject));
    } else if (board->goals[0].type == M3_GOAL_SCORE) {
        int made = count_of(s->chosen);
        int layers = count_of(had_stone & (s->marked | s->to_gild)) +
                     count_of(had_thick & s->marked & s->to_gild);
        c.now->progress += 10 * c.now->depth * (count_of(removed) + made) + 40 * made + 5 * layers;
    }
}

// Part 4 of a step. Gives the squares whose amulets are removed.
INLINE squares resolve(context c, step *s) {
    state *now = c.now;
    squares had_stone = now->stone, had_thick = now->thick;
    now->depth++;
    if (c.is_rich) resolve_covers(c, s);
    take_layer(now, s->marked);
    if (c.is_rich && RARELY(s->marked & now->planes[BADGED])) resolve_badges(c, s, had_stone);
    if (c.is_rich) count_progress(c, s, had_stone, had_thick);
    return s->marked & ~s->chosen;
}

INLINE void exchange_kinds(state *now, squares one, int stride) {
    squares both = ONE | ONE << stride;
    for (int i = KIND_0; i <= KIND_2; i++) {
        now->planes[i] ^= ((now->planes[i] ^ now->planes[i] >> stride) & one) * both;
    }
}

// Specials and badges have places in lists, which a swap may change.
INLINE void exchange_powers(context c, squares one, squares other) {
    state *now = c.now;
    m3_special first = now->planes[SPECIAL] & one ? take_special(now, one) : M3_NO_SPECIAL;
    m3_special second = now->planes[SPECIAL] & other ? take_special(now, other) : M3_NO_SPECIAL;
    if (first) put_special(now, other, first);
    if (second) put_special(now, one, second);
    if (!c.is_rich) return;
    int first_badge = now->planes[BADGED] & one ? take_badge(c, one) : -1;
    int second_badge = now->planes[BADGED] & other ? take_badge(c, other) : -1;
    if (first_badge >= 0) put_badge(c, other, first_badge);
    if (second_badge >= 0) put_badge(c, one, second_badge);
}

// False unless the swap was of a sun, or of two specials.
INLINE bool mark_swapped_specials(context c, step *s) {
    squares suns = suns_of(c.now) & s->swapped, other = s->swapped & ~suns, floor = c.layout->floor;
    if (!suns && s->swapped & ~c.now->planes[SPECIAL]) return false;
    s->marked = other ? s->swapped : floor;
    if (suns && other)
        s->marked |= of_kind(c.now, floor, bits_at(c.now, KIND_0, 3, first_of(other)));
    for (; suns; suns &= suns - 1) take_special(c.now, lowest_bit(suns)); // they do not fire too
    return true;
}

// A step whose runs are found, up to its fall. At depth 1, the kinds are already swapped.
INLINE squares take_step(context c, step *s) {
    bool makes_specials = mark_runs(c, s);
    if (RARELY(powers_of(c) & s->swapped)) {
        exchange_powers(c, lowest_bit(s->swapped), s->swapped & (s->swapped - 1));
        makes_specials &= !mark_swapped_specials(c, s);
    }
    if (RARELY(makes_specials)) make_specials(c, s);
    if (RARELY(will_fire(c, s))) fire(c, s);
    return resolve(c, s);
}

// Swaps a square with the one `stride` bits on, and plays that to its end.
INLINE void cascade(context c, int first, int stride) {
    step s = {.swapped = (ONE | ONE << stride) << first};
    c.now->depth = c.now->cover_hits = 0;
    c.now->types_hit = 0;
    exchange_kinds(c.now, ONE << first, stride);
    find_runs(c, &s);
    do {
        fall(c, take_step(c, &s));
        s.swapped = 0;
    } while (find_runs(c, &s) && c.now->depth < M3_MAX_DEPTH);
}
