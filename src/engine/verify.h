// Checking the score of a run by replaying its script. A run may span updates of its game: a hub's
// page then notes each in its log as the comment "# version N", and the replay carries the state
// from one version to the next through a save, as the page did.
#pragma once

#include "engine/game.h"

// A part of a script that was played on one version.
typedef struct {
    pl_bytes script;
    int64_t version;
    const pl_game *game; // for the caller to set
} pl_stretch;
typedef PL_LIST_OF(pl_stretch) pl_stretches;

// At least one. What comes before the first note goes with it; without any, all is of `version`.
pl_stretches pl_split_run(pl_arena *arena, const char *script, int64_t version);

typedef enum {
    PL_RUN_COUNTS,
    PL_RUN_TOO_LONG,
    PL_RUN_SANDBOXED,
    PL_RUN_TOO_FAST,
    PL_RUN_NOT_CARRIED, // a version could not open the save of the one before
    PL_RUN_NO_RESULT,
} pl_run_fault;

typedef struct {
    pl_run_fault fault;
    const char *reason; // the fault, as a sentence
    pl_score score;
} pl_verdict;

// Replays within `work` (see pl_turn_spend), and stops at a result that cannot improve.
pl_verdict pl_verify_run(pl_arena *arena, pl_stretches stretches, int64_t work);
