// Several searches compete, round by round, and the weaker ones give way. They play roughly, which
// is quicker; what they find counts only once it has been played under the exact rules.
#pragma once

#include "engine/tools.h"
#include "kits/idle/bots/search.h"

typedef struct {
    idle_manner manner;
    uint64_t seed;
    double work;
    int entrants;
    double spare_wanted;   // of the deadline
    const idle_plan *hint; // a plan to start from, or NULL
    bool trusts_hint;      // no other start is tried
    const pl_workers *workers;
} idle_contest;

idle_result idle_hold_contest(pl_arena *arena, const idle_economy *economy,
                              const idle_contest *contest);
