// What the fast engine works out once, and keeps from game to game.
#pragma once

#include <stdint.h>

enum {
    M3_BIT_COLUMNS = 8,
    M3_NARROW_ROWS = 8, // a board in 64 bits
    M3_WIDE_ROWS = 16,  // a board in 128
    M3_BIT_SQUARES = M3_BIT_COLUMNS * M3_WIDE_ROWS,
    M3_BIT_BADGE_TYPES = 256,
    M3_BIT_COVER_TYPES = 64,
    M3_BIT_BADGES = 16, // on the board at once; settings allow 10 good ones and one cursed
    M3_BIT_POSITION_BYTES = 768,
};

typedef struct {
    int kinds;
    unsigned base; // kinds⁴
    // Four digits in base `kinds`, as three bytes that each hold one bit of them all.
    uint32_t digits[6 * 6 * 6 * 6];

    double badge_chance;
    uint64_t all_without[M3_BIT_SQUARES + 1]; // the chance that so many amulets bring no badge
} m3_bit_tables;

void m3_prepare_tables(m3_bit_tables *tables, int kinds, double badge_chance);
