// The kit's own art, which authors name like any built-in picture.
#pragma once

#include "kits/estate/content/content.h"

typedef struct {
    const char *name;
    float width, height;
    const char *modern; // what takes its place in every art but the town's; NULL if it suits all
    float view_depth;  // of a room that can be seen out of: the share of it that the view is behind
    bool has_one_form; // the arts that take the theme's colours have no version of their own
} estate_drawing;

const estate_drawing *estate_find_drawing(const char *name); // NULL if there is none
// The drawing that stands for `picture` in that art. Only the kit's own drawings change.
const char *estate_in_style(pl_arena *arena, estate_art art, const char *picture);

// The art that suits the theme, or else the first district.
estate_art estate_usual_art(pl_arena *arena, const estate_settings *settings);
// The asset that shows a result of estate_in_style in the game's art and a district's colours.
// `sign` is the picture on a front, and NULL for anything else.
const char *estate_painted(pl_arena *arena, const estate_settings *settings, int district,
                           const char *picture, const char *sign);
