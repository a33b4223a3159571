// The kit's sounds: effects and music made of tones, or the game's recordings in their place.
#pragma once

#include "engine/events.h"
#include "kits/match3/content/content.h"

// `name` is one of m3_sound_names. With a `key`, its notes move to that key and scale; they climb
// the scale by `rise` notes.
pl_sound m3_effect_sound(pl_arena *arena, const m3_content *content, const char *name,
                         const m3_music *key, int rise);
// The same piece whenever it is asked for the same stop.
pl_music m3_stop_music(pl_arena *arena, const m3_stop *stop, bool muffled);
// The pitch of a note counted along the scale from the key, which is 0.
float m3_note_hertz(const m3_music *music, int note);
