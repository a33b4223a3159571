// What the parts of a body are drawn with. A body faces -Z, and its feet are at height 0.
#pragma once

#include "kits/zoo/screens/drawing.h"

#define ZOO_IVORY "#fff6dc"
#define ZOO_INK "#241435"

typedef struct {
    pl_figure *figure;
    const char *tint, *accent;
    const zoo_look *look;
    const zoo_pose *pose;
    // Set as the torso is drawn, for what grows on it.
    pl_point middle, size;
    float lean; // degrees, nose up
    pl_point head;
    float head_size;
} zoo_rig;

static inline bool zoo_wears(const zoo_rig *rig, zoo_part part) {
    return ZOO_HAS(rig->look->parts, part);
}

// A rounded limb, and a cone with its point at `to`.
void zoo_draw_limb(const zoo_rig *rig, pl_point from, pl_point to, float width, const char *colour);
void zoo_draw_spike(const zoo_rig *rig, pl_point from, pl_point to, float width,
                    const char *colour);

// The foot that is on its way forward is off the ground.
pl_point zoo_ankle_at(float x, float z, float step, float stride);

void zoo_draw_robot(zoo_rig *rig);
void zoo_draw_vehicle(zoo_rig *rig);
void zoo_draw_head(const zoo_rig *rig);
void zoo_draw_headgear(const zoo_rig *rig);
void zoo_draw_back(const zoo_rig *rig);
void zoo_draw_wings(const zoo_rig *rig);
