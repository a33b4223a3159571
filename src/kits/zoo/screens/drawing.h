// The parts of the 3D scene.
#pragma once

#include "kits/zoo/screens/screens.h"

void zoo_draw_scene(zoo_screen *screen);
bool zoo_in_sight(const zoo_screen *screen, zoo_vec at, double range);
pl_figure zoo_figure(const zoo_screen *screen, int id, zoo_vec at, double yaw);
void zoo_draw_creatures(const zoo_screen *screen);
void zoo_draw_props(const zoo_screen *screen);
void zoo_draw_effects(const zoo_screen *screen);
void zoo_draw_held(const zoo_screen *screen);

// How a body holds itself at one moment.
typedef struct {
    float step;   // -1 to 1: which legs are ahead
    float sway;   // -1 to 1: a slow swing, for tails and breath
    float flap;   // -1 to 1: a quick beat, for wings and fins
    float crouch; // 0 to 1
    float glow;
    pl_face face;
    bool is_far; // its small parts are left out
} zoo_pose;

// Any body but the usual ones, about one block tall, with its feet at the figure's place.
void zoo_draw_body(pl_figure *figure, const zoo_thing *thing, const zoo_look *look,
                   const zoo_pose *pose);
bool zoo_faces_front(const zoo_look *look); // is told best from the front, not from the side
void zoo_draw_crest(pl_figure *figure, const char *tint, const zoo_look *look, float top);
