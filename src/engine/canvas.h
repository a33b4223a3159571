// What a kit tells the studio's direct editors (pl_editor). Pictures are asset names.
#pragma once

#include "content/json.h"

// What a square of a floor can be painted with.
typedef struct {
    const char *letter, *name;
    const char *ground, *picture; // the second lies over the first; either may be NULL
} pl_brush;

// Something that can be dragged.
typedef struct {
    const pl_json *owner;    // the object that it stands for
    const pl_json *position; // {"x", "y"} or [x, y]; NULL where the kit has laid it out
    const char *name, *picture;
    double x, y;          // its top left corner, or without a size its middle
    double width, height; // 0 for a point
} pl_marker;

// A picture behind the markers, as wide as the canvas.
typedef struct {
    const char *picture;
    double top, height;
    bool is_mirrored; // top to bottom
} pl_background;
typedef PL_LIST_OF(pl_background) pl_backgrounds;

typedef struct {
    pl_arena *arena;
    PL_LIST_OF(pl_brush) brushes;

    pl_backgrounds backgrounds; // in drawing order
    double left, top, width, height;
    PL_LIST_OF(pl_marker) markers; // in drawing order
    bool is_route;                 // a line joins the markers in order
    const char *new_position;      // as JSON, what a marker without one is given before it is moved
    bool takes_shares; // a coordinate with a decimal point is a share of the width or height
} pl_canvas;

// How the bot fares on one floor.
typedef struct {
    const char *level; // the name of the level that was played
    int runs, wins;
    double band_low, band_high; // the win rates that are fair
    int columns;
    pl_numbers heat; // row by row: the share of losses that left the square unfinished
} pl_floor_trial;

// Where the preview opens to show a part of the game.
typedef struct {
    const char *at;    // as in pl_start
    const char *input; // lines that the page then sends. Optional.
} pl_opening;
