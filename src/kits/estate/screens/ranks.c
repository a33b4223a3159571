// Titles on the way to the goal. Each takes the same multiple of the net worth of the one before.
#include "base/maths.h"
#include "kits/estate/screens/view.h"

static const char *const titles[] = {"Newcomer",   "Stallholder", "Shopkeeper", "Merchant",
                                     "Proprietor", "Patron",      "Magnate"};
enum { TOP = PL_COUNT(titles) - 1 };

static double worth_for(const estate_settings *settings, int rank) {
    double goal = settings->goal.net_worth;
    double start = PL_MAX(settings->start_gold, goal / 1000);
    if (rank == TOP) return goal;
    return estate_round_figure(start * pl_pow(goal / start, (double)rank / TOP));
}

estate_rank estate_rank_at(const estate_settings *settings, double worth) {
    if (settings->goal.net_worth < 2 * PL_MAX(settings->start_gold, 50)) return (estate_rank){0};
    int rank = 0;
    while (rank < TOP && worth >= worth_for(settings, rank + 1)) rank++;
    if (rank == TOP) return (estate_rank){rank, titles[rank]};
    return (estate_rank){rank, titles[rank], titles[rank + 1], worth_for(settings, rank + 1)};
}
