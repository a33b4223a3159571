// Eggs and creatures drawn as SVG from their settings, so that a game needs no picture files.
#pragma once

#include "kits/hatchery/content/content.h"

typedef enum {
    HATCH_FACE_NONE, // an egg in the shop
    HATCH_FACE_CONTENT,
    HATCH_FACE_JOY,
    HATCH_FACE_GLUM,
    HATCH_FACE_SAD,
    HATCH_FACE_ASLEEP,
    HATCH_FACE_CROSS,
    HATCH_FACE_ILL,
} hatch_face;

typedef struct {
    hatch_face face;
    int dirt;     // 0 to 2
    int cracks;   // of an egg, 0 to 3
    int number;   // of a creature: tells it from others of its kind; 0 for the plain one
    double grown; // of an egg, 0 to 1
} hatch_pose;

// The choices of each part. Each list ends with NULL.
extern const char *const hatch_shape_names[];
extern const char *const hatch_shell_names[];
extern const char *const hatch_body_names[];
extern const char *const hatch_ear_names[];
extern const char *const hatch_tail_names[];
extern const char *const hatch_wing_names[];
extern const char *const hatch_mouth_names[];
extern const char *const hatch_coat_names[];

// What the author left out is chosen by the id.
void hatch_complete_shell(hatch_egg *egg);
void hatch_complete_look(hatch_species *species);

// A square picture for a widget or a sprite: the author's, if there is one.
const char *hatch_egg_picture(pl_arena *arena, const hatch_egg *egg, const hatch_pose *pose);
const char *hatch_creature_picture(pl_arena *arena, const hatch_species *species,
                                   const hatch_pose *pose);
// The top or the bottom of a broken shell, where it lies in the whole egg's picture.
const char *hatch_shell_picture(pl_arena *arena, const hatch_egg *egg, bool top);
