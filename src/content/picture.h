// A small scanner for pictures: their format and size, and whether an SVG is well formed.
#pragma once

#include "base/text.h"

typedef struct {
    const char *id;
    pl_bytes markup; // the whole element
} pl_svg_element;

typedef struct {
    const char *mime;     // NULL: not a picture that we know
    const char *fault;    // why it cannot be used, or NULL
    int fault_line;       // in an SVG
    double width, height; // 0 when unknown. An SVG's width and height, or else its viewBox's.
    bool has_view_box;
    double view_box[4];
    PL_LIST_OF(pl_svg_element) ids; // an SVG's elements that have an id
} pl_picture_info;

pl_picture_info pl_picture_scan(pl_arena *arena, const char *path, pl_bytes bytes);
const char *pl_media_type(const char *path); // of a picture or recording, by extension, or NULL
