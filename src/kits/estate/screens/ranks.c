// Titles on the way to the goal. Each takes the same multiple of the net worth of the one before.
#include "base/maths.h"
#include "kits/estate/screens/parts.h"

static double worth_for(const estate_settings *settings, int rank) {
    int top = settings->ranks.count - 1;
    double goal = settings->goal.net_worth;
    double start = PL_MAX(settings->start_gold, goal / 1000);
    if (rank == top) return goal;
    return estate_round_figure(start * pl_pow(goal / start, (double)rank / top));
}

estate_rank estate_rank_at(const estate_settings *settings, double worth) {
    int top = settings->ranks.count - 1;
    if (top < 0 || settings->goal.net_worth < 2 * PL_MAX(settings->start_gold, 50))
        return (estate_rank){0};
    estate_rank rank = {0};
    while (rank.number < top && worth >= worth_for(settings, rank.number + 1)) rank.number++;
    rank.title = settings->ranks.items[rank.number];
    if (rank.number == top) return rank;
    rank.next = settings->ranks.items[rank.number + 1];
    rank.next_worth = worth_for(settings, rank.number + 1);
    return rank;
}
