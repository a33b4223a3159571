// From the script of a run to its score, and to the leaderboard that it belongs on.
#pragma once

#include "hub/sharing/cache.h"

// Replays `script` of the call's open game. `version` is the one that it was played on, unless the
// script says so itself (engine/verify.h). False after refusing.
bool hub_replay(hub_call *call, const char *script, int64_t version, pl_score *score,
                int64_t *board);
