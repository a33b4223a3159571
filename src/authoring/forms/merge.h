// Works a chat's partial answer into a game: some files, a list, a thing or a few settings.
#pragma once

#include "authoring/forms/editing.h"

// What to do with things and settings that the game has, where the answer repeats what holds them
// but leaves them out.
typedef enum {
    PL_OMITTED_AS_MEANT, // gone from a file of things that is given whole; kept otherwise
    PL_OMITTED_KEPT,
    PL_OMITTED_REMOVED,
} pl_omissions;

typedef struct {
    const char *failure; // why nothing can be made of it
    pl_texts recognised; // "the file game.jsonc", "the building “Hive”"
    pl_texts omitted;    // the names of what it leaves out
    bool removes_omitted;
    pl_texts passed_over; // blocks that fit nothing, each with the reason
} pl_merge;

// Whether `other`, loaded from an answer, is meant to replace `game`, rather than a part of it.
bool pl_is_whole_game(const pl_game *game, const pl_game *other);
// A chat cannot send pictures or recordings back, so a whole game from it leaves the draft's in
// place. False if there are none to keep, and nothing was done.
bool pl_merge_keeping_media(pl_editing *e, const pl_game *other);
// `name` is that of the file which the answer came in, or NULL.
pl_merge pl_merge_answer(pl_editing *e, const char *name, const char *answer,
                         pl_omissions omissions);
