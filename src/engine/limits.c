#include "engine/limits.h"

#include "engine/events.h"
#include "engine/view_state.h"
#include "engine/words.h"

const pl_limit pl_engine_limits[] = {
    {"sounds and messages between two frames", PL_MAX_EVENTS,
     "Later ones are not played. The game itself is unaffected."},
    {"bytes typed into one field", PL_VIEW_VALUE_SIZE - 1,
     "The player is told that it is too long."},
    {0},
};

void pl_limits_check(const pl_limit *limits, const void *content, pl_problems *problems) {
    for (const pl_limit *limit = limits; limit && limit->what; limit++) {
        pl_place place = pl_at(NULL);
        double asked = limit->measure ? limit->measure(content, &place) : 0;
        if (asked <= limit->max) continue;
        pl_warning(problems, "over-limit", place, "the game asks for %s %s, and the limit is %s",
                   pl_words_amount(problems->arena, asked, PL_ROUND_UP), limit->what,
                   pl_words_amount(problems->arena, limit->max, PL_ROUND_DOWN));
        pl_fix(problems, "%s. %s", limit->fix, limit->beyond);
    }
}
