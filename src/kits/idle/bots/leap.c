// Many ticks in one stride, nearly as the rules would run them. Plans are tried this way first.
#include "kits/idle/bots/player.h"

#include "base/maths.h"

// Each pass lets a shortage travel one link further down a chain.
enum { PASSES = 3 };

static bool share_over(idle_state *state, double ticks) {
    idle_works *works = state->works;
    int count = state->game->resources.count;
    bool is_short = false;
    for (int r = 0; r < count; r++) {
        works->lanes[r].made = works->lanes[r].full_made;
        works->lanes[r].used = works->lanes[r].wanted;
        works->lanes[r].share = 1;
    }
    for (int pass = 0; pass < PASSES; pass++) {
        bool changed = false;
        for (int r = 0; r < count; r++) {
            idle_lane *lane = &works->lanes[r];
            double offered = state->stocks[r].amount / ticks + lane->made;
            double share = offered < lane->wanted ? offered / lane->wanted : 1;
            changed |= share != lane->share;
            lane->share = share;
        }
        if (!changed) break;
        is_short = true;
        idle_works_work(works, count);
    }
    return is_short;
}

int64_t idle_leap(idle_state *state, int64_t ticks) {
    idle_works *works = state->works;
    if (works->stale) idle_works_refresh(works, state);
    bool is_short = share_over(state, (double)ticks);
    // Starving is counted tick by tick.
    if (works->any_starved || (is_short && works->any_patience)) {
        for (int w = 0; w < works->worker_count; w++) {
            if (works->workers[w].patience && (works->any_starved || works->workers[w].starving))
                return 0;
        }
    }
    for (int r = 0; r < state->game->resources.count; r++) {
        const idle_lane *lane = &works->lanes[r];
        idle_stock *stock = &state->stocks[r];
        double net = (lane->made - lane->used) * lane->kept - lane->drain, amount;
        if (lane->kept < 1) {
            double kept = pl_pow_int(lane->kept, ticks);
            amount = stock->amount * kept + net * (1 - kept) / (1 - lane->kept);
        } else {
            amount = stock->amount + net * (double)ticks;
        }
        stock->amount = amount > 1e-200 ? PL_MIN(amount, IDLE_MOST) : 0;
        stock->earned = PL_MIN(stock->earned + idle_times(lane->made, (double)ticks), IDLE_MOST);
    }
    return ticks;
}

int idle_use_in_bulk(idle_state *state, int index, int most) {
    const idle_item *item = &state->game->items.items[index];
    if (most < 2 || item->kind > IDLE_CRAFT || item->takes > 0)
        return (int)idle_use(state, index, most);
    if (idle_obstacle_to(state, index) != IDLE_READY) return 0;
    const pl_amounts *wear = idle_wear(state, index);
    pl_amounts cost = wear ? *wear : item->cost;
    double count = most;
    for (int part = 0; part < cost.count; part++) {
        double price = wear ? cost.items[part].value : idle_price(state, index, part);
        if (price > 0)
            count = fmin(count, state->stocks[cost.items[part].key.index].amount / price + 1e-9);
    }
    count = PL_MAX(1, (int)count);
    for (int part = 0; part < cost.count; part++) {
        double *amount = &state->stocks[cost.items[part].key.index].amount;
        *amount = fmax(
            0, *amount - count * (wear ? cost.items[part].value : idle_price(state, index, part)));
    }
    idle_gain(state, item->gives, idle_times(count, idle_season_factor(item, state->date.season)),
              NULL);
    state->holdings[index].count += (int64_t)count;
    // Stocks are cut to their caps once the stride's consumers have had their share.
    if ((double)state->holdings[index].count >= state->works->wake_done[index])
        idle_settle(state, true, NULL);
    return (int)count;
}
