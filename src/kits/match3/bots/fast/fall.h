// Falls, and the badges and pieces that come with them. Only the part of a board that loses an
// amulet is touched, so a fall costs the same on a board of any size.
#pragma once

#if WORDS == 1 || defined(HAS_BMI2)
#include "kits/match3/bots/fast/word_fall.h"
#else
#include "kits/match3/bots/fast/column_fall.h"
#endif

// Badges go on in the order of arrival: by column, and the lowest first.
INLINE int nth_arrival(const squares *arrivals, int place) {
    int square = first_of(nth_of(*arrivals, place)), top = square & -HEIGHT;
    uint64_t column = WORD_OF(*arrivals, top >> 6) >> (top & 63) & LEFT_COLUMN;
    return top + first_in(nth_in(column, count_in(column >> (square - top)) - 1));
}

static void pin_badge(context c, const squares *arrivals, int place) {
    const m3_badge_odds *odds =
        &c.match->tables.odds[any(badged_of(c.now) & c.now->planes[POWER_0])];
    uint64_t bits = pl_random_bits(&c.now->its.random);
    int passed = 0;
    for (int i = 0; i < odds->count; i++) passed += bits >= odds->bounds[i];
    if (odds->badges[passed] >= 0) put_badge(c, nth_arrival(arrivals, place), odds->badges[passed]);
}

INLINE void pin_badges(context c, const squares *arrivals) {
    if (c.layout->max_good_badges == 0) return;
    const uint64_t *all_without = c.match->tables.all_without;
    int count = count_of(*arrivals);
    for (int next = 0; next < count; next++) {
        if (count_of(badged_of(c.now) & ~c.now->planes[POWER_0]) >= c.layout->max_good_badges)
            break;
        uint64_t luck = m3_draw_badge_luck(&c.now->its.random);
        if (!RARELY(luck >= all_without[count - next])) break;
        for (int passed = 1; luck < all_without[passed]; passed++) next++;
        pin_badge(c, arrivals, next);
    }
}

// As m3_bring_piece.
static bool bring_piece(context c, const squares *arrivals) {
    squares places = *arrivals & c.layout->entries & ~badged_of(c.now);
    set_bits(&c.now->planes[KIND_0], pick_at_random(places, 1, &c.now->its.random), 7);
    return any(places);
}
