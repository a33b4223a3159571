// What the drawings of eggs and creatures share. Each is 100 units square.
#pragma once

#include "kits/hatchery/content/art/art.h"

#define HATCH_INK "#43303a"

// Begins a picture in which the classes "b" and "a" fill with these colours, and "l" outlines.
pl_buf hatch_begin_drawing(pl_arena *arena, const char *base, const char *accent);
const char *hatch_end_drawing(pl_buf *svg);
// Eyes and cheeks around (50, y), and a mouth unless `muzzle` (SVG, around 0,0) stands for it.
void hatch_draw_face(pl_buf *svg, hatch_face face, int y, const char *muzzle);
void hatch_draw_dirt(pl_buf *svg, int dirt);

// For parts that an author left out: the same id always gets the same choice.
void hatch_choose_part(int *part, const char *id, const char *const *names, int count);
void hatch_choose_colours(const char **base, const char **accent, const char *id);
