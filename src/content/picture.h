// A small scanner for pictures: their format and size, and whether an SVG is well formed.
#pragma once

#include "base/text.h"

typedef struct {
    const char *id;
    pl_bytes markup; // the whole element
} pl_svg_element;

typedef enum {
    PL_PICTURE_SOUND,
    PL_PICTURE_INCOMPLETE, // a browser may draw a part of it
    PL_PICTURE_UNDRAWABLE,
    PL_PICTURE_MALFORMED, // an SVG whose tags do not pair up into one <svg> element
} pl_picture_damage;

typedef struct {
    pl_picture_damage damage;
    const char *mime;     // NULL: not a picture that we know
    const char *fault;    // what is wrong with it, or NULL
    int fault_line;       // in an SVG
    double width, height; // as it is shown, or 0. An SVG without them has its viewBox's.
    bool has_view_box;
    double view_box[4];
    PL_LIST_OF(pl_svg_element) ids; // an SVG's elements that have an id
} pl_picture_info;

pl_picture_info pl_picture_scan(pl_arena *arena, const char *path, pl_bytes bytes);
const char *pl_media_type(const char *path); // of a picture or recording, by extension, or NULL
