// The SVG half of the picture scanner: tags and attributes, enough to see that they pair up.
#pragma once

#include "content/picture.h"
#include "content/source.h"

void pl_svg_scan(pl_arena *arena, const pl_source *source, pl_picture_info *info);
