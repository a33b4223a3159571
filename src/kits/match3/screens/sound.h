// The kit's sounds: effects and music made of tones.
#pragma once

#include "engine/events.h"
#include "kits/match3/rules/trail.h"

// With a `key`, the cue's notes move to that key and scale. They climb the scale by `rise` notes.
pl_sound m3_tuned_sound(pl_arena *arena, m3_cue cue, const m3_music *key, int rise);
// The same piece whenever it is asked for the same stop.
pl_music m3_stop_music(pl_arena *arena, const m3_stop *stop, bool muffled);
// The pitch of a note counted along the scale from the key, which is 0.
float m3_note_hertz(const m3_music *music, int note);
