// A variant is one of a kit's drawings in other colours, with another picture set into it. Its name
// serves wherever an asset's does: the page carries the parts, and puts them together.
#pragma once

#include "engine/theme/colour.h"

typedef struct {
    pl_rgb from, to; // the SVG writes `from` in lower case, as "#c08040"
} pl_recolouring;

// `drawing` is a "kit:" picture. `inset`, any picture or NULL, fills its one <image> element.
const char *pl_variant(pl_arena *arena, const char *drawing, const pl_recolouring *colours,
                       int count, const char *inset);
// The drawing of a variant. Any other name is given back.
const char *pl_variant_drawing(pl_arena *arena, const char *name);
const char *pl_variant_inset(const char *name); // NULL if there is none
