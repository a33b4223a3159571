// The 2D stage: a draw list of keyed sprites and hit areas, in units of the kit's choosing, scaled
// to fit. A sprite whose key was there before eases to its new place, size, turn and opacity.
#pragma once

#include "engine/confirm.h"
#include "engine/events.h"

typedef enum { PL_IMAGE, PL_RECT, PL_ELLIPSE, PL_PATH, PL_WORDS } pl_shape;
typedef enum { PL_EASE_SMOOTH, PL_EASE_LINEAR, PL_EASE_FALL, PL_EASE_SPRING, PL_EASE_NONE } pl_ease;
// Idle motion that the page adds by itself, unless the player prefers reduced motion.
typedef enum { PL_STILL, PL_BOB, PL_WOBBLE, PL_PULSE, PL_SPIN, PL_SHAKE, PL_TWINKLE } pl_motion;

// Drawn in the order added.
typedef struct {
    uint32_t key; // 0: never eased
    pl_shape shape;
    float x, y, width, height; // x and y are its centre
    float turn;                // degrees, clockwise
    float fade;                // 0 solid, 1 invisible
    bool mirrored, pixelated;
    bool cover;                // an image is cropped to fill, instead of fitted
    const char *picture;       // an asset name, or "emoji:🍎"
    const char *text;          // words, `height` tall; or SVG path data around (x, y)
    const char *fill, *stroke; // CSS colours
    const char *fill_to;       // a gradient: downwards in a rectangle, outwards in an ellipse
    float line, radius;        // the stroke's width; a rectangle's corners
    const char *filter;        // CSS filter functions
    const char *tint;          // a wash over an image's opaque pixels
    float tint_strength;
    pl_motion motion;
    pl_ease ease;
    float ease_seconds; // outside a step; 0: 0.2
} pl_sprite;

// A real button over the stage: reached by Tab and the arrow keys, and named for screen readers.
typedef struct {
    const char *key;           // the page's data-key
    float x, y, width, height; // x and y are its centre
    const char *label, *tooltip;
    const char *command;
    const char *swipe; // sent with "up", "down", "left" or "right" added, on a drag or Shift+arrow
    const char *disabled;
    bool selected;
    pl_confirm confirm; // these two as in pl_widget
    bool once;
} pl_hit;

typedef struct {
    float x, y, spread;
    int count;
    const char *colour, *colour_too;
    const char *text; // floats up from the spot
} pl_burst;

typedef struct {
    float seconds;
    PL_LIST_OF(pl_sprite) sprites;
    PL_LIST_OF(pl_burst) bursts;
    PL_LIST_OF(pl_sound) sounds;
} pl_step;

// Filled by the functions below, which copy structs but not their texts.
typedef struct pl_stage {
    pl_arena *arena;
    float width, height;
    pl_step backdrop, resting;
    PL_LIST_OF(pl_step) steps;
    PL_LIST_OF(pl_hit) hits;
    uint32_t serial;
    const char *done, *pointer, *keys;
} pl_stage;

pl_stage *pl_stage_new(pl_arena *arena, float width, float height);
void pl_stage_sprite(pl_stage *stage, const pl_sprite *sprite);
void pl_stage_hit(pl_stage *stage, const pl_hit *hit);
#define PL_DRAW(stage, ...) pl_stage_sprite(stage, &(pl_sprite){.shape = __VA_ARGS__})

// Raw input, for games of skill: `pointer` is sent with "down|move|up X Y" added, and `keys` with
// "down|up KEY". Either may be NULL.
void pl_stage_listen(pl_stage *stage, const char *pointer, const char *keys);

// An animation is steps before the resting picture. pl_stage_step closes what was drawn since the
// last one as a picture to ease into over `seconds`; bursts and sounds fire as their step begins.
// What is drawn after the last step is the resting picture, and only it has hit areas. The page
// plays the steps once for each new `serial`, then sends `done` (may be NULL).
void pl_stage_step(pl_stage *stage, float seconds);
void pl_stage_burst(pl_stage *stage, const pl_burst *burst);
void pl_stage_sound(pl_stage *stage, const pl_sound *sound);
void pl_stage_animation(pl_stage *stage, uint32_t serial, const char *done);
// What is drawn before this call stands behind every step, so it is sent once.
void pl_stage_backdrop(pl_stage *stage);

const pl_hit *pl_stage_find(const pl_stage *stage, const char *key); // NULL if there is none
