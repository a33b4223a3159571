// What the fast engine works out once, for a game or for many.
#pragma once

#include "kits/match3/rules/board/board.h"

enum {
    M3_BIT_BADGE_TYPES = 256,
    M3_BIT_COVER_TYPES = 64,
    M3_BIT_BADGES = 16,      // on the board at once; settings allow 10 good ones and one cursed
    M3_MAX_COVER_TRAITS = 9, // three that the rules ask about, and six bits that tell types apart
    M3_MAX_COVER_PLANES = M3_MAX_COVER_TRAITS + 4,
    M3_BIT_POSITION_BYTES = 3328,
    M3_BIT_LAYOUT_BYTES = 1920,
};

// m3_draw_badge as a table: a random word draws the badge after the last bound that it reaches.
typedef struct {
    int count;
    int16_t badges[M3_BIT_BADGE_TYPES];
    uint64_t bounds[M3_BIT_BADGE_TYPES];
} m3_badge_odds;

typedef struct {
    int kinds;
    unsigned base; // kinds⁴
    // Four digits in base `kinds`, as three bytes that each hold one bit of them all.
    uint32_t by_bit[6 * 6 * 6 * 6];
    uint64_t rotations[256]; // of each byte: turned left by 0 to 7

    double badge_chance;
    uint64_t all_without[M3_MAX_SQUARES + 1]; // the chance that so many amulets bring no badge

    const m3_content *content;
    double curse_factor;
    m3_badge_odds odds[2]; // with cursed badges, and without
} m3_bit_tables;

void m3_prepare_tables(m3_bit_tables *tables, const m3_board *board);

// The planes that a board needs for its covers. A trait is a set of types, and has one plane; so a
// board whose covers are all alike has just one. The bits of a cover's layers, less one, follow.
typedef struct {
    uint64_t types[M3_MAX_COVER_TRAITS]; // the first is all that can be on the board
    uint64_t spreading;
    int traits, layer_bits;
    int blocked, brittle; // among the traits, or -1 if no cover is so
} m3_cover_planes;

void m3_plan_cover_planes(m3_cover_planes *planes, const m3_content *content, uint64_t on_board,
                          bool has_badges);
