// How a fall turns random bits into amulets. The general rules and the tuned path both follow it,
// which is what lets a test compare them move for move.
#pragma once

#include "base/random.h"
#include "kits/match3/content/content.h"

// One random word is a fraction, and its first digits in base `kinds` are the new amulets.
enum { M3_KINDS_PER_WORD = 12, M3_FRACTION_BITS = 53 };

static inline uint64_t m3_draw_fraction(pl_random *random) {
    return pl_random_bits(random) >> (64 - M3_FRACTION_BITS);
}

// A base of kinds⁴ takes four digits at once.
static inline unsigned m3_take_digit(uint64_t *fraction, unsigned base) {
    uint64_t scaled = *fraction * base;
    *fraction = scaled & (((uint64_t)1 << M3_FRACTION_BITS) - 1);
    return (unsigned)(scaled >> M3_FRACTION_BITS);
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
int m3_draw_badge(const m3_content *content, double curse_factor, pl_random *random);
