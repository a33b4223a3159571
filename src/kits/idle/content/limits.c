// The idle kit's limits.
#include "kits/idle/content/checks.h"
#include "kits/idle/content/reach.h"

const pl_limit idle_limit_rows[] = {
    {"hours of one absence that are played out", IDLE_DAY_TICKS / (3600.0 * IDLE_TICKS_PER_SECOND),
     "Work stops, and the player is told. A \"running\" deadline goes on."},
    {"trips under way", IDLE_MAX_TRIPS, "No more set out, and the player is told."},
    {"seasons named on one card", IDLE_MAX_SEASONS_NAMED,
     "The card names only the present season."},
    {"rises of a cap that `check` follows", IDLE_MAX_RISES,
     "It takes the cap to have no bound, and leaves the verdict to `playtest`."},
    {"crafts among which `check` looks for a loop", IDLE_MAX_TRADES,
     "Later ones are left out of that search."},
    {0},
};
