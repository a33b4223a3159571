// What each resource is worth for the steps after the next one: more, the harder its supply will
// have to work to keep up with the plan.
#include "kits/idle/bots/player.h"

#include <string.h>

void idle_add_up_plan(idle_player *player) {
    const idle_plan *plan = player->plan;
    int resources = player->economy->resources;
    if (plan->count >= player->totals_capacity) {
        player->totals_capacity = 2 * plan->count + 16;
        player->totals = PL_NEW(player->arena, double, (size_t)player->totals_capacity *resources);
        player->copy_of = PL_NEW(player->arena, int64_t, player->totals_capacity);
    }
    int64_t *bought = player->at.bought;
    double *totals = player->totals + (size_t)player->cursor * resources;
    memset(totals, 0, sizeof(double) * (size_t)resources);
    for (int s = player->cursor; s < plan->count; s++, totals += resources) {
        memcpy(totals + resources, totals, sizeof(double) * (size_t)resources);
        int index = plan->steps[s].item;
        if (index < 0) continue;
        const idle_item *item = &player->game->items.items[index];
        player->copy_of[s] = ++bought[index];
        if (item->kind == IDLE_UPGRADE && bought[index] > 1) {
            player->copy_of[s] = 1;
            continue;
        }
        for (int part = 0; part < item->cost.count; part++) {
            totals[resources + item->cost.items[part].key.index] +=
                fmin(idle_price_part(item, part, bought[index] - 1, -1), 1e290);
        }
    }
    for (int s = player->cursor; s < plan->count; s++) {
        if (plan->steps[s].item >= 0) bought[plan->steps[s].item]--;
    }
    player->work += (int64_t)(plan->count - player->cursor) * (25 + resources);
}

// The first step by which more than `held` is needed, or the plan's count.
static int first_short_step(const idle_player *player, int r, double held) {
    size_t resources = (size_t)player->economy->resources;
    const double *totals = player->totals + r;
    int low = player->cursor, high = player->plan->count;
    held += totals[(size_t)low * resources];
    while (low < high) {
        int middle = (low + high) / 2;
        if (totals[(size_t)(middle + 1) * resources] > held)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static double seconds_until_step(const idle_player *player, int step) {
    const idle_step *steps = player->plan->steps;
    return 5 + idle_seconds(PL_MAX(0, steps[step].hint - steps[player->cursor].hint));
}

static double direct_urgency(idle_player *player, int r, double held, double *wait) {
    idle_store *store = &player->stores[r];
    size_t resources = (size_t)player->economy->resources;
    const double *totals = player->totals + r;
    int last = player->plan->count - 1;
    double before = totals[(size_t)player->cursor * resources];
    store->wanted = totals[(size_t)(last + 1) * resources] - before + store->floor_ahead;
    int first = first_short_step(player, r, held);
    if (first > last) return 0;
    // What the present step needs is seen to by the allotment; here, what comes after it counts.
    double strain = 0, supply = fmax(store->supply, 1e-200);
    const int samples[] = {first, first + 2, first + 8, last};
    for (int i = 0; i < PL_COUNT(samples); i++) {
        int step = PL_MIN(samples[i], last);
        double lacking = totals[(size_t)(step + 1) * resources] - before - held;
        strain = fmax(strain, lacking / (supply * seconds_until_step(player, step)));
    }
    *wait = seconds_until_step(player, first);
    strain = fmin(strain, 1);
    return (0.01 + strain * strain) * (0.3 + 1.0 / (1 + first - player->cursor));
}

static double unspilled(const idle_player *player, int r) {
    const idle_stock *stock = &player->state->stocks[r];
    if (stock->cap == INFINITY) return 1;
    const idle_store *store = &player->stores[r];
    double soon = stock->amount + store->passive * 0.4 * player->glance;
    if (soon >= stock->cap) return 0;
    double fill = soon / stock->cap;
    return 1 - fill * fill * fill * fill;
}

// An input is worth a part of what it can be made into, until a good store of it is laid in.
static void pass_worth_upstream(idle_player *player) {
    const idle_economy *economy = player->economy;
    const idle_climate *average = idle_average_climate(economy);
    for (int j = economy->jobs.count - 1; j >= 0; j--) {
        const idle_recipe *recipe = &average->recipes[j];
        const idle_job *job = &economy->jobs.items[j];
        double most = player->tasks[j].most, made = 0;
        if (most == 0 || recipe->in.count == 0 || player->tasks[j].shunned) continue;
        IDLE_LINKS(link, recipe->out) {
            const idle_store *store = &player->stores[link->resource];
            made += link->rate * fmax(store->worth, 0.2 * store->promise);
        }
        if (job->type == IDLE_WORK) made *= fmin(player->state->holdings[job->item].boost, 1e100);
        IDLE_LINKS(link, recipe->in) {
            int r = link->resource;
            idle_store *store = &player->stores[r];
            double appetite = most * link->rate, stock = player->state->stocks[r].amount;
            double seconds = recipe->open < 0.999 ? 300 : 60;
            double lack = fmin(1, appetite / fmax(store->passive, 1e-200)) /
                          (1 + stock / (appetite * seconds + link->rate));
            double worth = 0.5 * made / (link->rate * recipe->in.count) * lack * store->favour;
            store->promise = fmax(store->promise, fmin(worth, 1e290));
            worth *= unspilled(player, r) / (1 + average->decay[r] * 10);
            store->worth = fmax(store->worth, fmin(worth, 1e290));
        }
    }
}

void idle_set_worth(idle_player *player) {
    const idle_economy *economy = player->economy;
    const idle_climate *average = idle_average_climate(economy);
    bool is_improvising = player->plan->temper.invests && player->cursor == player->plan->count - 1;
    double aim_wait = idle_seconds(PL_MAX(0, player->aim.not_before - player->state->ticks));
    for (int r = 0; r < economy->resources; r++) {
        idle_store *store = &player->stores[r];
        double stock = player->state->stocks[r].amount, wait = 30;
        double urgency =
            direct_urgency(player, r, stock + store->coming - store->floor_ahead, &wait);
        if (is_improvising && store->future > 0) {
            urgency = 0.5 * urgency + 0.3 / (1 + stock / fmax(120 * store->supply, 1e-200));
            store->wanted = INFINITY;
        }
        if (store->is_guarded || store->floor_ahead > 0) urgency = fmax(urgency, 0.01);
        if (store->favour > 1) urgency = fmax(urgency, 0.01);
        double fading = 1 + average->decay[r] * fmax(wait, aim_wait);
        double supply = fmax(store->supply, fmax(stock / 600, 1e-100));
        store->promise = urgency * store->favour / (supply * fading);
        store->worth = store->promise * unspilled(player, r) / fading;
    }
    pass_worth_upstream(player);
    player->work += 45 * economy->resources + 14 * economy->jobs.count;
}
