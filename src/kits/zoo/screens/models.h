// The models of made things, which do not move. A model faces -Z, and stands at height 0.
#pragma once

#include "kits/zoo/screens/drawing.h"

#define ZOO_METAL "#3b4160"
#define ZOO_PALE "#eef1fa"
#define ZOO_PLASMA "#6ff3ff"
#define ZOO_ROPE "#d9ae6a"

// A model is a list of these that ends with an empty one. The colours "1" and "2" stand for the
// two that it is drawn in.
typedef struct {
    pl_solid_shape shape;
    pl_point at, size;
    const char *colour;
    float glow, fade, pitch, roll;
} zoo_piece;

typedef struct {
    const zoo_piece *always, *open, *shut; // the last two may be NULL
} zoo_pod_model;

extern const zoo_piece *const zoo_fixture_models[ZOO_ROLES];
extern const zoo_piece *const zoo_base_models[]; // by zoo_base_look
extern const zoo_piece *const zoo_gun_models[];  // by zoo_gun_look; NULL for one that moves
extern const zoo_pod_model zoo_pod_models[];     // by zoo_pod_look

void zoo_draw_model(pl_figure *figure, const zoo_piece *model, const char *first,
                    const char *second);
const char *zoo_trim_colour(const zoo_screen *screen); // of the base and the gun
// A pod with the goo in it, if `kind` is not NULL, shrunk to that size.
void zoo_draw_pod(const zoo_content *content, pl_figure *figure, bool is_open,
                  const zoo_goo_kind *kind, float size, pl_face face);
