// The SVG half of the picture scanner: its size, its ids, and whether a browser would draw it.
#pragma once

#include "content/picture.h"
#include "content/source.h"

void pl_svg_scan(pl_arena *arena, const pl_source *source, pl_picture_info *info);
