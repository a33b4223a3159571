// What is on screen but not in the game: the tool in hand, and what has just happened.
#pragma once

#include "kits/zoo/rules/cues.h"

typedef enum {
    ZOO_TOOL_GUN,
    ZOO_TOOL_PODS,
    ZOO_TOOL_HAND,
    ZOO_TOOL_DIG,
    ZOO_TOOL_PEN, // this and all that follow place a block
    ZOO_TOOL_VISIT,
    ZOO_TOOL_ENTRANCE,
    ZOO_TOOL_EXIT,
    ZOO_TOOL_BLOCK,
    ZOO_TOOLS
} zoo_tool;

typedef enum { ZOO_NO_PUFF, ZOO_SPARKS, ZOO_CRUMBS, ZOO_RISING, ZOO_CONFETTI } zoo_puff_kind;

typedef struct {
    zoo_puff_kind kind;
    zoo_vec at;
    const char *colour;
    int tick;
} zoo_puff;

enum { ZOO_MAX_PUFFS = 24 };

typedef struct {
    bool begun;
    bool ending_seen, ending_wanted; // a win is shown once, and again when it is asked for
    zoo_tool tool;
    int blocks[ZOO_TOOLS]; // the one chosen for each tool, from 1
    int pen_size;          // a place in zoo_pen_sizes
    bool loose_gates;      // gates are placed block by block
    int carried;           // the id of the goo to release
    int suitor;            // the id of the first goo of a pair
    zoo_puff puffs[ZOO_MAX_PUFFS];
    int puff_count;
    int heard[ZOO_CUES]; // the tick after the one at which each cue last came
} zoo_view;
