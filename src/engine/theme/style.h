// A theme and its fonts as a page carries them.
#pragma once

#include "engine/assets.h"
#include "engine/game.h"

// What the <html> tag gains, with a space before it; or "".
const char *pl_theme_attribute(pl_arena *arena, const pl_theme *theme);
// The theme's variables, as a style sheet to follow the kit's.
void pl_theme_css(const pl_theme *theme, pl_buf *out);

// Adds an @font-face for each alphabet that the game's text uses, and gives the asset paths of the
// fonts' notices. `game` is NULL for a page of problems.
pl_texts pl_fonts_css(const pl_game *game, const pl_assets *assets, pl_buf *out);
// A built-in backdrop's SVG as the theme shows it.
pl_bytes pl_backdrop_svg(pl_arena *arena, const pl_theme *theme, pl_bytes svg);
