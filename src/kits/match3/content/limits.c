// The match3 kit's limits.
#include "kits/match3/content/content.h"

const pl_limit m3_limits[] = {
    {"kinds of amulet on the omega board", M3_MAX_KINDS - 1,
     "The sixth is left out, or one before it if the sixth is to be collected."},
    {"moves left on a board", M3_MAX_MOVES, "Further ones are not added."},
    {"gold, lapis and each count of a journey", M3_MAX_COUNT, "It stays there."},
    {"purchases that can be undone at once", M3_MAX_RECEIPTS, "The oldest becomes final."},
    {"finds named after one move", M3_MAX_NEWS, "All are given, and the rest are counted."},
    {"points that break a tie of stars on a leaderboard", M3_POINTS_PER_STAR - 1,
     "Further ones do not count."},
    {0},
};
