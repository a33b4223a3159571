// The kit's own art, which authors name like any built-in picture.
#pragma once

#include "kits/estate/content/content.h"

typedef struct {
    const char *name;
    float width, height;
    const char *modern; // what takes its place in modern art; NULL if it suits both
    float view_depth; // of a room that can be seen out of: the share of it that the view is behind
} estate_drawing;

const estate_drawing *estate_find_drawing(const char *name); // NULL if there is none
// The asset that shows `picture` in that style of art. Only the kit's own drawings change.
const char *estate_in_style(pl_arena *arena, estate_art art, const char *picture);
