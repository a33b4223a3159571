// Lays out the stops that have no place on the map, along a path that winds upwards.
#include "kits/match3/content/loading.h"

#include "base/maths.h"

#include <math.h>

// In the units of a map that is M3_MAP_WIDTH wide. A step leaves room for a finger and a name.
static const double STEP = 66, LONGEST_STEP = 130, MARGIN = 56, SWAY = 104, RADIANS_A_STOP = 0.95;

static double unit_of(const m3_content *content) {
    return content->map_sheet.width / M3_MAP_WIDTH;
}

static void grow_to_hold(m3_content *content, double y) {
    m3_box *extent = &content->map_extent;
    double top = fmin(extent->top, round(y - MARGIN * unit_of(content)));
    double bottom = fmax(extent->top + extent->height, round(y + MARGIN * unit_of(content)));
    extent->top = top;
    extent->height = bottom - top;
}

static m3_label_side roomier_side(const m3_content *content, double x) {
    bool is_right = x > content->map_sheet.left + content->map_sheet.width / 2;
    return is_right ? M3_LABEL_LEFT : M3_LABEL_RIGHT;
}

// Its name stands on the side that has more room.
static void put(m3_content *content, int stop, double y) {
    double sway = -SWAY * unit_of(content) * pl_cos(stop * RADIANS_A_STOP);
    m3_box *extent = &content->map_extent;
    content->stops.items[stop].map_position =
        (m3_map_position){.x = round(extent->left + extent->width / 2 + sway),
                          .y = round(y),
                          .label = sway > 0 ? M3_LABEL_LEFT : M3_LABEL_RIGHT};
    grow_to_hold(content, y);
}

// A short journey is spread over the sheet, and a long one grows past its top.
static void lay_out_all(m3_content *content) {
    const m3_box *sheet = &content->map_sheet;
    double unit = unit_of(content), gaps = PL_MAX(content->stops.count - 1, 0);
    double room = sheet->height - 2 * MARGIN * unit;
    double step = PL_CLAMP(room / fmax(gaps, 1), STEP * unit, LONGEST_STEP * unit);
    double first = sheet->top + sheet->height - MARGIN * unit - fmax(0, room - gaps * step) / 2;
    for (int i = 0; i < content->stops.count; i++) put(content, i, first - i * step);
}

static void lay_out_between(m3_content *content, int before, int after) {
    const m3_map_position *from = &content->stops.items[before].map_position;
    const m3_map_position *to = &content->stops.items[after].map_position;
    for (int i = before + 1; i < after; i++) {
        double share = (double)(i - before) / (after - before),
               x = from->x + share * (to->x - from->x);
        content->stops.items[i].map_position = (m3_map_position){
            .x = x, .y = from->y + share * (to->y - from->y), .label = roomier_side(content, x)};
    }
}

// Stops before the first that has a place lie below all that have one, and those after the last
// lie above them.
static void lay_out_route(m3_content *content) {
    int first = -1, last = -1;
    double top = INFINITY, bottom = -INFINITY, step = STEP * unit_of(content);
    content->map_extent = content->map_sheet;
    for (int i = 0; i < content->stops.count; i++) {
        const m3_map_position *position = &content->stops.items[i].map_position;
        if (!m3_anchors_route(position)) continue;
        if (last >= 0) lay_out_between(content, last, i);
        if (first < 0) first = i;
        last = i;
        top = fmin(top, position->y);
        bottom = fmax(bottom, position->y);
    }
    if (first < 0) {
        lay_out_all(content);
        return;
    }
    for (int i = 0; i < first; i++) put(content, i, bottom + (first - i) * step);
    for (int i = last + 1; i < content->stops.count; i++) put(content, i, top - (i - last) * step);
}

// A stop that is placed alone is first laid out with the rest, so that they stay where they were.
void m3_lay_out_map(const m3_loading *load) {
    m3_content *content = load->content;
    m3_map_position *written = PL_NEW(load->arena, m3_map_position, content->stops.count);
    for (int i = 0; i < content->stops.count; i++)
        written[i] = content->stops.items[i].map_position;
    lay_out_route(content);
    for (int i = 0; i < content->stops.count; i++) {
        m3_map_position *at = &written[i];
        if (!at->alone) continue;
        if (!pl_json_get(at->json, "label")) at->label = roomier_side(content, at->x);
        const m3_box *extent = &content->map_extent;
        if (at->y < extent->top || at->y > extent->top + extent->height)
            grow_to_hold(content, at->y);
        content->stops.items[i].map_position = *at;
    }
}
