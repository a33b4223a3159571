// What the verbs leave for the screens to show. It begins the kit's view state, so it is there only
// while somebody watches, and is no part of the game.
#pragma once

#include "kits/match3/rules/journey/journey.h"

// In the order of m3_cues.
typedef enum {
    M3_CUE_BAD,
    M3_CUE_BLESSING,
    M3_CUE_BOMB,
    M3_CUE_COINS,
    M3_CUE_CRACK,
    M3_CUE_CREATE,
    M3_CUE_GEMS,
    M3_CUE_GILD,
    M3_CUE_LAND,
    M3_CUE_LINE,
    M3_CUE_LOSE,
    M3_CUE_MATCH,
    M3_CUE_MOVES,
    M3_CUE_PAGE,
    M3_CUE_REFUND,
    M3_CUE_ROLLUP,
    M3_CUE_SAND,
    M3_CUE_SELECT,
    M3_CUE_SHUFFLE,
    M3_CUE_SPLASH,
    M3_CUE_STONE,
    M3_CUE_SUN,
    M3_CUE_SWAP,
    M3_CUE_UI,
    M3_CUE_UNROLL,
    M3_CUE_WIN,
    M3_CUES
} m3_cue;

typedef enum {
    M3_NO_ACTION,
    M3_DEALT,
    M3_SWAPPED,
    M3_SPRANG_BACK,
    M3_USED_BOON,
    M3_SHUFFLED
} m3_action_type;

// A board is a pure function of what is done to it, so a screen animates an action by doing it
// again, with a trace, on a copy of the board as it was.
typedef struct {
    m3_action_type type;
    m3_swap swap;
    int boon, square;
} m3_action;

typedef struct {
    m3_board board;
    int gold, lapis;
} m3_snapshot;

// The screens empty `action`, `news` and `has_cue` as they take them.
typedef struct {
    uint32_t actions; // the journey's count, as of the latest command that was watched
    bool has_gap;     // commands that nobody watched came before that one
    m3_action action;
    m3_snapshot before; // that action
    m3_bulletin news;
    bool has_cue;
    m3_cue cue;
} m3_trail;
