// A figure as a flat picture, for menus.
#include "base/maths.h"
#include "engine/scene.h"

#include <math.h>
#include <stdlib.h>

#define UNITS_A_BLOCK 100.0

// A solid's middle, and half of its extent along each of its own axes. Y runs down the picture.
typedef struct {
    const pl_solid *solid;
    double x, y, axes[3][3];
} projection;

static void turn(double *a, double *b, double degrees) {
    double sine = pl_sin(degrees * PL_PI / 180), cosine = pl_cos(degrees * PL_PI / 180), first = *a;
    *a = first * cosine - *b * sine;
    *b = first * sine + *b * cosine;
}

static projection project(const pl_solid *solid) {
    projection flat = {
        .solid = solid, .x = solid->at.x * UNITS_A_BLOCK, .y = -solid->at.y * UNITS_A_BLOCK};
    const double sizes[3] = {solid->size.x, solid->size.y, solid->size.z};
    for (int i = 0; i < 3; i++) {
        double *axis = flat.axes[i];
        axis[i] = sizes[i] / 2 * UNITS_A_BLOCK;
        turn(&axis[0], &axis[1], solid->roll);
        turn(&axis[1], &axis[2], solid->pitch);
        turn(&axis[0], &axis[2], solid->yaw);
        axis[1] = -axis[1];
    }
    return flat;
}

// The sum over the three axes of one of their coordinates times another.
static double spread(const projection *flat, int a, int b) {
    return flat->axes[0][a] * flat->axes[0][b] + flat->axes[1][a] * flat->axes[1][b] +
           flat->axes[2][a] * flat->axes[2][b];
}

static void add_ellipse(pl_buf *svg, const projection *flat) {
    double across = spread(flat, 0, 0), down = spread(flat, 1, 1), skew = spread(flat, 0, 1);
    double mean = (across + down) / 2, gap = sqrt((across - mean) * (across - mean) + skew * skew);
    pl_buf_format(svg, "<ellipse rx='%.0f' ry='%.0f' transform='translate(%.0f %.0f)rotate(%.0f)'",
                  sqrt(mean + gap), sqrt(PL_MAX(mean - gap, 1)), flat->x, flat->y,
                  pl_atan2(skew, across - mean) * 90 / PL_PI);
}

static void add_cone(pl_buf *svg, const projection *flat) {
    const double *up = flat->axes[1];
    double length = PL_MAX(sqrt(up[0] * up[0] + up[1] * up[1]), 0.1), side_x = -up[1] / length,
           side_y = up[0] / length, radius = 0;
    for (int i = 0; i < 3; i += 2) {
        double part = flat->axes[i][0] * side_x + flat->axes[i][1] * side_y;
        radius += part * part;
    }
    radius = sqrt(radius);
    pl_buf_format(svg, "<path d='M%.0f %.0fl%.0f %.0f %.0f %.0fz'", flat->x + up[0],
                  flat->y + up[1], side_x * radius - 2 * up[0], side_y * radius - 2 * up[1],
                  -2 * side_x * radius, -2 * side_y * radius);
}

// The three faces that are turned to the viewer.
static void add_box(pl_buf *svg, const projection *flat) {
    pl_buf_text(svg, "<path d='");
    for (int i = 0; i < 3; i++) {
        const double *out = flat->axes[i], *u = flat->axes[(i + 1) % 3],
                     *v = flat->axes[(i + 2) % 3];
        double near = out[2] < 0 ? -1 : 1;
        pl_buf_format(svg, "M%.0f %.0fl%.0f %.0f %.0f %.0f %.0f %.0fz",
                      flat->x + near * out[0] - u[0] - v[0], flat->y + near * out[1] - u[1] - v[1],
                      2 * u[0], 2 * u[1], 2 * v[0], 2 * v[1], -2 * u[0], -2 * u[1]);
    }
    pl_buf_text(svg, "'");
}

static int by_depth(const void *a, const void *b) {
    const pl_solid *first = ((const projection *)a)->solid,
                   *second = ((const projection *)b)->solid;
    if (first->at.z != second->at.z) return first->at.z > second->at.z ? 1 : -1;
    return (first > second) - (first < second);
}

const char *pl_scene_outline(const pl_scene *scene) {
    int count = scene->solids.count;
    projection *flats = PL_NEW(scene->arena, projection, count);
    double low[2] = {HUGE_VAL, HUGE_VAL}, high[2] = {-HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < count; i++) {
        flats[i] = project(&scene->solids.items[i]);
        for (int k = 0; k < 2; k++) {
            double middle = k ? flats[i].y : flats[i].x, reach = sqrt(spread(&flats[i], k, k)) + 3;
            low[k] = PL_MIN(low[k], middle - reach);
            high[k] = PL_MAX(high[k], middle + reach);
        }
    }
    qsort(flats, (size_t)count, sizeof *flats, by_depth);
    double side = PL_MAX(high[0] - low[0], high[1] - low[1]);
    pl_buf svg = {.arena = scene->arena};
    pl_buf_format(
        &svg,
        "svg:<svg xmlns='http://www.w3.org/2000/svg' viewBox='%.0f %.0f %.0f %.0f' stroke='#0002'>",
        (low[0] + high[0] - side) / 2, (low[1] + high[1] - side) / 2, side, side);
    for (int i = 0; i < count; i++) {
        switch (flats[i].solid->shape) {
        case PL_SOLID_CONE: add_cone(&svg, &flats[i]); break;
        case PL_SOLID_BOX: add_box(&svg, &flats[i]); break;
        default: add_ellipse(&svg, &flats[i]);
        }
        pl_buf_format(&svg, " fill='%s'/>", flats[i].solid->colour);
    }
    pl_buf_text(&svg, "</svg>");
    return pl_buf_string(&svg);
}
