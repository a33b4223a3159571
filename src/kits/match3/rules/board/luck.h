// How a fall turns random bits into amulets. The general rules and the fast engine both follow it,
// which is what lets a test compare them move for move.
#pragma once

#include "base/random.h"
#include "kits/match3/content/content.h"

// Each half of a random word is a fraction, whose first four digits in base `kinds` are amulets.
enum { M3_KINDS_PER_HALF = 4, M3_KINDS_PER_WORD = 2 * M3_KINDS_PER_HALF };

// A base of kinds⁴ takes all four at once.
static inline unsigned m3_take_digit(uint32_t *fraction, unsigned base) {
    uint64_t scaled = (uint64_t)*fraction * base;
    *fraction = (uint32_t)scaled;
    return (unsigned)(scaled >> 32);
}

// One draw tells how many new amulets go by before one wears a badge: the first n all go without
// if the draw is below the chance of that, in units of 2⁻³².
#define M3_CERTAIN ((uint64_t)1 << 32)

static inline uint64_t m3_draw_badge_luck(pl_random *random) {
    return pl_random_bits(random) >> 32;
}

static inline uint64_t m3_chance_of_no_badge(double badge_chance) {
    double chance = PL_CLAMP(badge_chance, 0, 1);
    return PL_MIN((uint64_t)((1 - chance) * (double)M3_CERTAIN), M3_CERTAIN - 1);
}

static inline uint64_t m3_both(uint64_t chance, uint64_t other) {
    return chance * other >> 32;
}

// By weight; a `curse_factor` of 0 leaves the cursed ones out. -1 if nothing can be drawn.
int m3_badge_for(const m3_content *content, double curse_factor, uint64_t random_bits);
