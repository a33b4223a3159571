// Cues: the things that happen in a game and are worth a sound or a line of text. A kit lists its
// own in a table, and its rules or screens play them by their place in it. An author's recording in
// sounds/ or music/ stands in for the one of its name.
#pragma once

#include "engine/events.h"
#include "engine/words.h"

typedef struct pl_session pl_session;
typedef struct pl_ui pl_ui;

// A kit's table of cues ends with one that has no name.
typedef struct {
    const char *name;      // kebab-case
    const pl_sound *sound; // NULL: silent, unless the author has a recording
    int phrase;            // shown as a toast; 0 for none
    const char *style;     // of the toast: "good", "bad" or "warn"
    double pause;          // seconds in which it is not played again
} pl_cue;
#define PL_TONES(...) (&(const pl_sound)PL_SOUND(__VA_ARGS__))

// The sounds that kits share.
extern const pl_sound pl_sound_won, pl_sound_lost, pl_sound_bought, pl_sound_improved,
    pl_sound_unlocked, pl_sound_warning, pl_sound_refused, pl_sound_tap, pl_sound_coins;

// What varies from one playing of a cue to the next. All of it is optional.
typedef struct {
    const char *picture;
    const pl_slot *slots;
    const pl_sound *sound; // in place of the row's, as for a note that rises
    float gain;            // scales the tones, as for what is far away; 0 stands for 1
} pl_cue_details;

// `session` may be NULL, as a turn's `watcher` is when nobody watches. So may `details`. False if
// the cue was not played.
bool pl_cue_play(pl_session *session, int cue, const pl_cue_details *details);
#define PL_CUE(session, cue, ...) pl_cue_play(session, cue, &(pl_cue_details){__VA_ARGS__})
// A sound outside the kit's table: "achievement" or "event".
void pl_sound_play(pl_session *session, const char *name, const pl_sound *sound);
// Sets this frame's music: the author's recording of that name, one of the kit's `tunes`, or else
// `music`, which may be NULL.
void pl_music_play(pl_ui *ui, const char *name, const pl_music *music);
