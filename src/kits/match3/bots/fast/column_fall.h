// A fall on a large board without PEXT and PDEP: a register of columns at a time.
//
// A square that has n to go slides by 1, 2, 4 and so on as the bits of n say, and those bits are
// parities of the empty squares below it. To fall through gaps, amulets are packed as if there were
// none, and then spread over the floor.
#pragma once

#include "kits/match3/bots/fast/refills.h"

enum { MAX_SLIDES = 5 };

INLINE strip slid(strip plane, strip sliding, int distance) {
    strip moving = plane & sliding;
    return distance == 1 ? plane + moving : (plane ^ moving) | moving << distance;
}

// Gives the squares of `set` that slide next, and moves them. Leaves every second of `empty_below`.
INLINE strip next_slide(strip *set, strip *empty_below, int distance) {
    strip odd = *empty_below;
    UNROLLED
    for (int span = 1; span < HEIGHT; span *= 2) odd ^= odd >> span;
    strip sliding = odd & *set;
    *set = slid(*set, sliding, distance);
    *empty_below &= ~odd;
    return sliding;
}

INLINE void measure_floor(layout *fixed) {
    for (int at = 0; at < STRIPS; at++) {
        strip floor = STRIP_OF(fixed->floor, at), down_to_last = floor;
        for (int span = 1; span < HEIGHT; span *= 2) down_to_last |= down_to_last >> span;
        strip gaps = STRIP_OF(fixed->inner_gaps, at) = down_to_last & -floor & ~floor;
        gaps >>= 1;
        for (int i = 0; any_bit((two_words)gaps); i++) {
            STRIP_OF(fixed->floor_slides[i], at) = next_slide(&floor, &gaps, 1 << i);
            fixed->slides = PL_MAX(fixed->slides, i + 1);
        }
    }
}

INLINE strip slid_back(strip plane, strip sliding, int distance) {
    return plane ^ ((plane ^ plane >> distance) & sliding);
}

// `planes` points to that strip of the first plane. Gives the holes.
INLINE strip drop_strip(const layout *fixed, int at, strip *planes, int count, strip removed) {
    const strip *floor_slides = &STRIP_OF(fixed->floor_slides, at);
    strip floor = STRIP_OF(fixed->floor, at), kept = floor & ~removed, filled = kept;
    strip empty_below = (removed | STRIP_OF(fixed->inner_gaps, at)) >> 1;
    strip its[AMULET_PLANES], sliding[MAX_SLIDES];
    UNROLLED
    for (int i = 0; i < 2; i++) sliding[i] = next_slide(&filled, &empty_below, 1 << i);
    UNROLLED
    for (int p = 0; p < AMULET_PLANES; p++) {
        its[p] = slid(slid(planes[p * STRIPS] & kept, sliding[0], 1), sliding[1], 2);
    }
    int slides = 2;
    UNROLLED
    for (; slides < __builtin_ctz(HEIGHT); slides++) {
        if (!any_bit((two_words)empty_below)) break;
        sliding[slides] = next_slide(&filled, &empty_below, 1 << slides);
        UNROLLED
        for (int p = 0; p < AMULET_PLANES; p++) its[p] = slid(its[p], sliding[slides], 1 << slides);
    }
    UNROLLED
    for (int i = __builtin_ctz(HEIGHT) - 1; i >= 0; i--) {
        if (i >= fixed->slides) continue;
        filled = slid_back(filled, floor_slides[i * STRIPS], 1 << i);
        UNROLLED
        for (int p = 0; p < AMULET_PLANES; p++)
            its[p] = slid_back(its[p], floor_slides[i * STRIPS], 1 << i);
    }
    UNROLLED
    for (int p = 0; p < AMULET_PLANES; p++) planes[p * STRIPS] = its[p] & floor;
#pragma nounroll
    for (int p = COVERED; p < count; p++) {
        strip plane = slid(slid(planes[p * STRIPS] & kept, sliding[0], 1), sliding[1], 2);
        for (int i = 2; i < slides; i++) plane = slid(plane, sliding[i], 1 << i);
        for (int i = fixed->slides - 1; i >= 0; i--)
            plane = slid_back(plane, floor_slides[i * STRIPS], 1 << i);
        planes[p * STRIPS] = plane & floor;
    }
    return floor & ~filled;
}

// There are refills enough, and each column's holes are together, from `firsts` on.
INLINE void fill_strip(const m3_bit_tables *tables, strip *planes, strip holes, strip firsts,
                       uint32_t kinds) {
    two_words counts = (two_words)byte_counts_of((sixteen_bytes)holes), earlier = counts << 8;
    UNROLLED
    for (int span = 8; span < 64; span *= 2) {
        earlier += earlier << span;
        HIDE(earlier);
    }
    sixteen_bytes turns =
        -(sixteen_bytes)earlier -
        (sixteen_bytes)(two_words){0, count_in(((two_words)holes)[0]) * 0x0101010101010101U};
    UNROLLED
    for (int i = 0; i < 3; i++) {
        two_words rotations = (two_words){0} + tables->rotations[kinds >> 8 * i & 0xff];
        planes[i * STRIPS] |=
            holes & firsts * (strip)looked_up((sixteen_bytes)rotations, turns & 7);
    }
}

// Notes the squares that got new amulets in `arrivals`.
INLINE void fall(context c, squares removed, squares *arrivals) {
    *arrivals = NOWHERE;
    unsigned words = words_of(removed);
    if (RARELY(!words)) return;
    const m3_bit_tables *tables = &c.match->tables;
    int count = c.layout->planes & (int)all_if(any(c.now->planes[COVERED]));
    pl_random *random = &c.now->its.random;
    refills next = draw_refills(tables, random);
    for (unsigned rest = (words | words >> 1) & 0x5555; rest; rest &= rest - 1) {
        int at = first_in(rest) / 2;
        strip *planes = &STRIP_OF(c.now->planes, at);
        HIDE(planes);
        strip holes = STRIP_OF(*arrivals, at) =
            drop_strip(c.layout, at, planes, count, STRIP_OF(removed, at));
        strip firsts = holes & -holes;
        int needed = count_in(WORD_OF(removed, 2 * at)) + count_in(WORD_OF(removed, 2 * at + 1));
        if (RARELY((needed > next.count) | any_bit((two_words)(holes & (holes + firsts))))) {
            for (int i = 0; i < 2; i++) {
                next = fill_many(tables, (word *)planes + i, WORDS, WORD_OF(*arrivals, 2 * at + i),
                                 next, random);
            }
        } else {
            fill_strip(tables, planes, holes, firsts, next.kinds);
            next.kinds >>= needed;
            next.count -= needed;
        }
    }
}
