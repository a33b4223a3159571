// The icons of a site (engine/site.h): the game's picture on its theme's colour.
#pragma once

#include "engine/assets.h"
#include "engine/game.h"

const char *pl_site_background(pl_arena *arena, const pl_game *game); // "#rrggbb"
pl_bytes pl_site_svg_icon(pl_arena *arena, const pl_game *game, const pl_assets *assets);

// An icon made of pixels, which is all that iOS and link previews take.
typedef struct {
    const char *name, *type;
    int width, height;
    bool is_maskable; // it is opaque, and has a margin that a phone may cut off
    pl_bytes bytes;
} pl_bitmap_icon;
typedef PL_LIST_OF(pl_bitmap_icon) pl_bitmap_icons;

// The smallest first. A packaged picture has two PNGs, and an author's PNG or JPEG is its own icon.
// Any other picture has none, as the program cannot draw an SVG.
pl_bitmap_icons pl_site_bitmap_icons(pl_arena *arena, const pl_game *game, const pl_assets *assets);
