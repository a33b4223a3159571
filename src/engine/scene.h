// The 3D stage: a world of voxels and a draw list of simple shapes, seen in the first person. Y is
// up; a yaw of 0 faces -Z and one of 90 degrees faces +X. web/player/scene.ts draws it.
#pragma once

#include "engine/scene_voxels.h"

typedef enum {
    PL_SOLID_BOX,
    PL_SOLID_BALL,
    PL_SOLID_TUBE,    // upright
    PL_SOLID_CONE,    // point upwards
    PL_SOLID_BLOB,    // a translucent jelly, which may have a face
    PL_SOLID_GLASS,   // a see-through box with bright edges
    PL_SOLID_STAIN,   // a soft disc that lies flat
    PL_SOLID_GLOW,    // a soft light that faces the camera
    PL_SOLID_PICTURE, // `picture`, standing upright and turned to the camera
} pl_solid_shape;

typedef enum {
    PL_MARKS_NONE,
    PL_MARKS_SPOTS,
    PL_MARKS_STRIPES,
    PL_MARKS_STARS,
    PL_MARKS_SWIRL,
    PL_MARKS_BELLY
} pl_marks;

typedef struct {
    float x, y, z;
} pl_point;

typedef struct {
    float eyes;  // how far open; 0: no face
    float smile; // -1 to 1
    float frown; // -1 worried, 1 angry
    float mouth; // how far open
} pl_face;

typedef struct {
    uint32_t key; // one that was in the last frame glides to its new place; 0 never does
    pl_solid_shape shape;
    pl_point at, size;               // its centre, and its whole extent
    float yaw, pitch, roll;          // degrees
    const char *colour, *colour_too; // CSS colours; the second is for the marks on a blob or a ball
    const char *picture;             // an asset name
    float fade, glow, wobble;        // 0 to 1
    pl_marks marks;
    pl_face face;
    bool held; // placed relative to the camera, and drawn over the world
} pl_solid;

// A crackling line from a held point into the world.
typedef struct {
    const char *colour; // NULL: there is none
    pl_point from, to;
    float sag, crackle; // without any crackle it is a plain cord
} pl_bolt;

// A key or a mouse button, and what it sends.
typedef struct {
    const char *codes; // KeyboardEvent.code values, or Mouse0, Mouse2, WheelUp, WheelDown; spaced
    const char *down, *up;
    const char *touch; // the text of a button for fingers, or NULL
    const char *style; // that button's class
    bool latches;      // the button stays down until tapped again
} pl_binding;

typedef struct {
    const char *move;           // sent with FORWARD and RIGHT added, each from -1 to 1
    const char *look;           // sent with YAW and PITCH added
    const char *release;        // sent when the player takes the mouse back
    const pl_binding *bindings; // ends with one that has no codes
    double sensitivity;
    bool inverted;
    bool suspended; // a menu has the keys and the mouse
    int resets;     // rises when the game forgets what is held, so that the page tells it again
} pl_controls;

typedef enum { PL_SCENE_SETTINGS, PL_SCENE_SOLIDS, PL_SCENE_CHUNK, PL_SCENE_TILES } pl_scene_part;

typedef struct pl_scene {
    pl_arena *arena;
    const pl_voxels *voxels;
    pl_point eye;
    float yaw, pitch; // where the game looks. The page turns at once, and tells the game after.
    float tilt, roll, shake; // added to that, in degrees
    float seconds;           // the game's clock, which moves water, clouds and jelly
    const char *sky, *horizon;
    const char *panorama;   // an asset name: a picture that stands around the horizon. May be NULL.
    float panorama_horizon; // its ground line, as a share of its height from the bottom
    bool is_sunless;        // has no sun and no clouds
    float fog;              // the distance at which all is horizon
    bool sharp;             // keeps the full resolution, even if frames are slow
    pl_bolt bolt;
    pl_controls controls;
    PL_LIST_OF(pl_solid) solids;
    // A part as the page reads it; `index` picks a chunk. It is reached through this pointer so
    // that the pages of other kits do not carry it.
    pl_bytes (*read)(struct pl_scene *scene, pl_scene_part part, int index);
    pl_texts colours, pictures;
} pl_scene;

pl_scene *pl_scene_new(pl_arena *arena, const pl_voxels *voxels);
void pl_scene_add(pl_scene *scene, const pl_solid *solid); // copies the struct, not its texts
#define PL_SOLID(scene, ...) pl_scene_add(scene, &(pl_solid){.shape = __VA_ARGS__})

// A figure made of several solids, each placed relative to it and keyed after it.
typedef struct {
    pl_scene *scene;
    uint32_t key; // below PL_FIGURE_KEYS; 0: never glides
    pl_point at;
    float yaw, scale;
    float pitch;      // degrees, nose up. It suits parts that have no yaw of their own.
    pl_point origin;  // where the next parts stand within the figure
    float part_scale; // and how large they are there; 0 stands for 1
    bool held;
    uint32_t parts;
} pl_figure;

enum { PL_PARTS_A_FIGURE = 128, PL_FIGURE_KEYS = 1 << 25 };

// The figure faces -Z in its own terms.
void pl_figure_add(pl_figure *figure, const pl_solid *part);
#define PL_PART(figure, ...) pl_figure_add(figure, &(pl_solid){.shape = __VA_ARGS__})

// The solids as a small flat picture ("svg:…"), seen from +Z.
const char *pl_scene_outline(const pl_scene *scene);

// A solid as the page reads it. Colours are places in the settings' `colours`. A picture's
// `marks` is its place in their `pictures`.
typedef struct {
    uint32_t key, shape, held, colour, colour_too, marks;
    pl_point at, size;
    float yaw, pitch, roll, fade, glow, wobble;
    pl_face face;
} pl_packed_solid;
