// The recordings in a game's sounds/ and music/, each played in place of the effect or tune that
// has its name. A kit keeps them in `pl_game_info.recordings`, and the page then carries them.
#pragma once

#include "content/loader.h"

typedef enum { PL_RECORDING_SOUND, PL_RECORDING_MUSIC } pl_recording_kind;

typedef struct {
    pl_recording_kind kind;
    const char *name, *path;
} pl_recording;
typedef PL_LIST_OF(pl_recording) pl_recordings;

// Finds the recordings that have one of the kit's names, and warns of every other file there. The
// lists are NULL-terminated, or NULL for none.
pl_recordings pl_load_recordings(pl_loader *loader, const char *const *sounds,
                                 const char *const *tunes);
// The asset name for `pl_sound.recording`, or NULL if the game has none of that name.
const char *pl_recording_find(const pl_recordings *recordings, pl_recording_kind kind,
                              const char *name);
