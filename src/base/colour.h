// CSS colours as numbers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} pl_rgba;

// Reads a name, #rgb(a), #rrggbb(aa), rgb(), hsl(), hwb(), lab(), lch(), oklab() or oklch(), in any
// letter case, as sRGB. False, with `*colour` unchanged, if the text is none of these.
bool pl_colour_parse(const char *text, pl_rgba *colour);
