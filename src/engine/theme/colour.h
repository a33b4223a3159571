// Colours as numbers. A theme reaches CSS only through these, so no author's text does.
#pragma once

#include "base/text.h"

typedef uint32_t pl_rgb; // 0xRRGGBB
enum { PL_BLACK = 0x000000, PL_WHITE = 0xffffff };

// Reads any CSS colour, and names with spaces such as "hot pink". Transparency is dropped.
bool pl_rgb_parse(pl_arena *arena, const char *text, pl_rgb *colour);
const char *pl_rgb_text(pl_arena *arena, pl_rgb colour); // "#c08040"

pl_rgb pl_rgb_mix(pl_rgb from, pl_rgb to, double share);
pl_rgb pl_rgb_vivid(pl_rgb colour);         // a strong colour of its hue; blue for a grey
double pl_rgb_contrast(pl_rgb a, pl_rgb b); // WCAG's ratio, from 1 to 21
bool pl_rgb_is_dark(pl_rgb colour);         // white reads better on it than black
