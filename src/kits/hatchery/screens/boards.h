// The minigames as the player sees and touches them.
#pragma once

#include "kits/hatchery/screens/screens.h"

enum { HATCH_BOARD_WIDTH = 360, HATCH_BOARD_HEIGHT = 400 };

typedef struct {
    const hatch_screen *screen;
    pl_stage *stage;
    const hatch_play *play;
    const char *egg;       // its picture, with a face for how the game is going
    const char *colour;    // of the stat
    hatch_verdict verdict; // of an input a moment ago, or HATCH_NOTHING
} hatch_board;

void hatch_draw_board(const hatch_board *board);
// The cell of a game of cells that a point is on, or -1.
int hatch_cell_at(const hatch_play *play, float x, float y);
// Where circling is measured from.
enum { HATCH_SWIRL_X = 160, HATCH_SWIRL_Y = 210 };
