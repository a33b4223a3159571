// What a player can make with what it owns, and how fast.
#include "kits/idle/bots/player.h"

#include "base/random.h"

#define STOCK_LASTS 200.0 // seconds over which a stock is counted as a flow

double idle_in_hand(const idle_player *player, int r) {
    return player->state->stocks[r].amount + player->stores[r].coming;
}

static double most_of(const idle_player *player, const idle_job *job) {
    const idle_holding *holding = &player->state->holdings[job->item];
    if (job->type >= IDLE_WORK) return (double)holding->count;
    if (!holding->visible) return 0;
    if (job->vehicle < 0) return player->manner.pace;
    double fleet = (double)player->state->holdings[job->vehicle].count;
    return fleet == 0 ? 0 : fmin(player->manner.pace, fleet / fmax(job->takes, 1e-3));
}

bool idle_has_inputs(const idle_player *player, const idle_job *job, const idle_recipe *recipe) {
    IDLE_LINKS(link, recipe->in) {
        int r = link->resource;
        double lump = job->type == IDLE_WORK ? 1e-6 : link->rate;
        if (!idle_meets(player->state->stocks[r].cap, lump)) return false;
        if (!player->stores[r].makeable && !idle_meets(idle_in_hand(player, r), lump)) return false;
    }
    return true;
}

void idle_supply_in(idle_player *player, const idle_climate *climate, double *passive,
                    double *supply) {
    const idle_economy *economy = player->economy;
    const idle_state *state = player->state;
    for (int r = 0; r < economy->resources; r++) passive[r] = 0;
    for (int j = 0; j < economy->jobs.count; j++) {
        const idle_job *job = &economy->jobs.items[j];
        if (job->type != IDLE_FREE || player->tasks[j].most == 0) continue;
        double effort = player->tasks[j].most * climate->recipes[j].open *
                        fmin(state->holdings[job->item].boost, 1e100);
        IDLE_LINKS(link, climate->recipes[j].out) passive[link->resource] += link->rate * effort;
    }
    player->work += 8 * economy->jobs.count;
    if (!supply) return;
    for (int r = 0; r < economy->resources; r++) supply[r] = passive[r];
    for (int j = 0; j < economy->jobs.count; j++) {
        const idle_job *job = &economy->jobs.items[j];
        const idle_recipe *recipe = &climate->recipes[j];
        double rate = player->tasks[j].most * recipe->open;
        if (job->type == IDLE_FREE || rate == 0) continue;
        if (job->type != IDLE_WORK && player->manner.is_casual) rate *= 0.2;
        IDLE_LINKS(link, recipe->in) {
            int r = link->resource;
            double inflow = supply[r] + state->stocks[r].amount / STOCK_LASTS;
            // Its makers may come later in the list; the last survey knows of them.
            if (supply[r] == 0 && climate == idle_average_climate(economy)) {
                inflow = fmax(inflow, player->stores[r].makeable ? 0.1 * rate * link->rate : 0);
            }
            rate = fmin(rate, inflow / link->rate);
        }
        if (job->type == IDLE_WORK) rate *= fmin(state->holdings[job->item].boost, 1e100);
        IDLE_LINKS(link, recipe->out) supply[link->resource] += link->rate * rate;
    }
    player->work += 12 * economy->jobs.count;
}

void idle_survey(idle_player *player) {
    const idle_economy *economy = player->economy;
    const idle_climate *average = idle_average_climate(economy);
    for (int r = 0; r < economy->resources; r++) player->stores[r].makeable = false;
    for (int j = 0; j < economy->jobs.count; j++) {
        player->tasks[j].most = most_of(player, &economy->jobs.items[j]);
    }
    for (bool again = true; again;) {
        bool grew = false, waiting = false;
        for (int j = 0; j < economy->jobs.count; j++) {
            if (player->tasks[j].most == 0) continue;
            if (!idle_has_inputs(player, &economy->jobs.items[j], &average->recipes[j])) {
                waiting = true;
                continue;
            }
            IDLE_LINKS(link, average->recipes[j].out) {
                grew |= !player->stores[link->resource].makeable;
                player->stores[link->resource].makeable = true;
            }
        }
        again = grew && waiting;
        player->work += 12 * economy->jobs.count;
    }
    double *passive = player->supply + economy->resources;
    idle_supply_in(player, average, passive, player->supply);
    for (int r = 0; r < economy->resources; r++) player->stores[r].supply = player->supply[r];
    idle_draw_lines(player);
    idle_supply_in(player, idle_climate_in(economy, player->state->date.season), passive, NULL);
    for (int r = 0; r < economy->resources; r++) player->stores[r].passive = passive[r];
    player->changed = false;
}

double idle_liking(const idle_player *player, int item) {
    uint32_t taste = player->plan->temper.taste;
    if (taste == 0) return 1;
    pl_random random = pl_random_from(taste, (uint64_t)item);
    double root = 0.55 + pl_random_unit(&random);
    return root * root;
}

double idle_rough_seconds(const idle_player *player, int item) {
    pl_amounts cost = player->game->items.items[item].cost;
    double longest = 0, sum = 0;
    for (int part = 0; part < cost.count; part++) {
        int r = cost.items[part].key.index;
        double price = idle_price(player->state, item, part);
        double seconds = price / fmax(player->stores[r].supply, 1e-9 * price + 1e-200);
        longest = fmax(longest, seconds);
        sum += seconds;
    }
    return 0.7 * longest + 0.3 * sum + 1.0 / player->manner.pace;
}
