// States from far into a game, made from a kit's state table without playing there.
#pragma once

#include "base/random.h"
#include "engine/session.h"

// The session's save, with about that share of its rows given other values within their ranges.
// They need not agree with each other, so the kit's `mend` may refuse the result.
pl_bytes test_late_save(const pl_session *session, pl_arena *arena, pl_random *random,
                        double share);
