// What happened, for the page to show or sound once. Every function takes NULL and does nothing.
#pragma once

#include "base/text.h"

typedef enum {
    PL_SINE,
    PL_TRIANGLE,
    PL_SQUARE,
    PL_SAW,
    PL_NOISE,
    PL_PLUCK,
    PL_BELL,
    PL_FLUTE
} pl_wave;

// One synthesised note. Kits describe their sounds with these; the page only plays them.
typedef struct {
    pl_wave wave;
    float start, seconds;
    float hertz, to_hertz; // to_hertz: glides there, unless 0. For noise, the filter's centre.
    float gain;            // 0 to 1
} pl_tone;

typedef struct {
    const char *recording; // an asset name, played instead of the tones
    const pl_tone *tones;
    int count;
} pl_sound;
#define PL_SOUND(...)                                                                              \
    { NULL, (const pl_tone[]){__VA_ARGS__}, PL_COUNT(((const pl_tone[]){__VA_ARGS__})) }

// A loop, which goes on playing for as long as frames give the same key.
typedef struct {
    const char *key;
    pl_sound sound;
    float seconds;
    bool muffled;
} pl_music;

typedef enum {
    PL_EVENT_SOUND,
    PL_EVENT_TOAST,
    PL_EVENT_ANNOUNCE,
    PL_EVENT_FLOAT,
    PL_EVENT_FLASH
} pl_event_type;

typedef struct {
    pl_event_type type;
    const char *key, *style, *picture, *text;
    pl_sound sound;
} pl_event;

enum { PL_MAX_EVENTS = 256 }; // between two frames; later ones are dropped

// `pl_events events = {.arena = arena};`
typedef struct pl_events {
    pl_arena *arena;
    PL_LIST_OF(pl_event) list;
} pl_events;

pl_sound pl_sound_copy(pl_arena *arena, const pl_sound *sound);

// Each copies what it is given.
void pl_event_sound(pl_events *events, const pl_sound *sound);
void pl_event_toast(pl_events *events, const char *style, const char *picture, const char *text);
void pl_event_announce(pl_events *events, const char *text); // to screen readers only
// Text that floats up from the widget with that key.
void pl_event_float(pl_events *events, const char *key, const char *text);
// Gives the widget with that key a class for the length of its CSS animation.
void pl_event_flash(pl_events *events, const char *key, const char *style);
