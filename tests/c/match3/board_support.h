// Boards drawn as text, in a game that has one of everything.
//
// Rows end with "/", and spaces part the squares. A square is "." (a gap), "_" (a hole), "*" (a
// sun), "@" (a piece), a kind from "a" to "d", or "~": a chequer of two more kinds, which makes no
// run. After that may come a special ("-" and "|" bands, "o" ring, "x" star), "!" for a badge, or a
// cover: S sand, I ice (2 layers; "i" with one left), N net (matches, broken on it), V vine
// (spreads).
#pragma once

#include "support/testing.h"

#include "kits/match3/rules/board/rules.h"

enum { SAND, ICE, NET, VINE };

// Its badges and boons are named after their effects, with hyphens, and have default amounts.
// `files` adds members to its "files". It has one stop unless they bring their own.
pl_game *full_game(const char *files);
const m3_content *full_content(void);
// A file of a stop, as a member of "files". `more` adds members.
const char *stop_file(const char *id, int moves, const char *plan, const char *more);
const char *plan_of(const char *rows); // from rows parted by "/", with gaps below them

// Bare stone under every square, 10 moves, and no new badges. Each "!" is a badge of `power`.
m3_board *draw_board_with(const char *picture, m3_badge_power power);
m3_board *draw_board(const char *picture);
void lay_stone(m3_board *board, const char *picture); // "012./…"

const char *picture_of(const m3_board *board, const m3_amulet *amulets);
const char *stone_of(const m3_board *board, const int8_t *stone);

typedef struct {
    m3_board *board;
    m3_tally tally;
    m3_trace trace;
} played;

played play_swap(m3_board *board, int row, int column, int other_row, int other_column);
const m3_phase *nth_phase(const played *move, m3_phase_type type, int place); // NULL if none
int count_effects(const m3_phase *phase, m3_effect_type type);
int count_covers(const m3_board *board, int cover);

// The board just after the first step, before anything falls.
#define assert_step(move, wanted)                                                                  \
    assert_string_equal(picture_of((move).board, nth_phase(&(move), M3_PHASE_STEP, 0)->amulets),   \
                        wanted)
#define assert_stone(move, wanted)                                                                 \
    assert_string_equal(stone_of((move).board, nth_phase(&(move), M3_PHASE_STEP, 0)->stone), wanted)
