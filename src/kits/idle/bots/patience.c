// Notices when a run is getting nowhere, and what is in its way.
#include "kits/idle/bots/run.h"

enum { MAX_REMEDIES = 60 };

// From 0 to the number of its parts: how much of the aim is in hand.
static double nearness(const idle_player *player, bool at_best) {
    const idle_aim *aim = &player->aim;
    double sum = 0;
    IDLE_LINKS(need, aim->needs) {
        double held =
            player->state->stocks[need->resource].amount + player->stores[need->resource].coming;
        if (at_best) held = fmax(held, player->stores[need->resource].peak);
        sum += fmin(1, held / need->rate);
    }
    if (aim->earn >= 0) {
        double earned = player->state->stocks[aim->earn].earned;
        sum += earned / (earned + aim->earn_more);
    }
    if (aim->use >= 0) {
        double used = (double)player->state->holdings[aim->use].count;
        sum += used / (used + aim->use_more);
    }
    return sum;
}

void idle_give_up(idle_player *player, idle_run *r) {
    const idle_state *state = player->state;
    const idle_aim *aim = &player->aim;
    idle_block block = {aim->item >= 0 ? aim->item : player->plan->steps[player->cursor].item, -1};
    double least = INFINITY;
    IDLE_LINKS(need, aim->needs) {
        const idle_stock *stock = &state->stocks[need->resource];
        double held = fmax(stock->amount, player->stores[need->resource].peak);
        if (held / need->rate >= least) continue;
        least = held / need->rate;
        block = (idle_block){block.item, need->resource, need->rate, held, stock->cap};
    }
    if (aim->earn >= 0) {
        const idle_stock *stock = &state->stocks[aim->earn];
        block = (idle_block){block.item, aim->earn, stock->earned + aim->earn_more, stock->earned,
                             INFINITY};
    }
    if (block.resource >= 0 && player->stores[block.resource].supply > 0) {
        block.is_made = player->stores[block.resource].makeable;
        block.seconds =
            block.is_made ? (block.amount - block.held) / player->stores[block.resource].supply : 0;
    }
    r->outcome.block = block;
    r->outcome.end = IDLE_RUN_STUCK;
    r->outcome.progress =
        state->unlocks + state->upgrades_bought + nearness(player, true) / (1 + aim->needs.count);
    for (int i = 0; i < player->economy->resources; i++)
        r->outcome.progress += state->stocks[i].earned > 0;
    r->over = true;
}

void idle_skip_step(idle_player *player, idle_run *r) {
    if (player->cursor == player->plan->count - 1) {
        idle_give_up(player, r);
        return;
    }
    const idle_step *step = &player->plan->steps[player->cursor++];
    for (int s = player->cursor; step->item >= 0 && s < player->plan->count; s++) {
        if (player->plan->steps[s].item == step->item && player->copy_of[s] > 1)
            player->copy_of[s]--;
    }
    r->remedies = 0;
}

void idle_watch_progress(idle_player *player, idle_run *r) {
    const idle_aim *aim = &player->aim;
    const idle_economy *economy = player->economy;
    int64_t now = player->state->ticks;
    int watched =
        aim->item >= 0 ? aim->item : -3 - aim->earn - 64 * aim->use - 4096 * player->state->unlocks;
    double near = nearness(player, false) - 2 * player->shortfall;
    if (watched != r->watched || near > r->nearest + 2e-3 ||
        now < aim->not_before - economy->year_ticks) {
        double seconds = 20 + 1.5 * economy->longest_trip + (player->manner.is_casual ? 600 : 0);
        if (player->seconds < INFINITY) seconds += 30 + 1.5 * player->seconds;
        bool has_seasons_ahead = player->state->date.ends != INT64_MAX;
        if (r->remedies > 0 && watched != r->watched && player->seconds == INFINITY &&
            idle_estimate(player, aim, NULL) == INFINITY) {
            has_seasons_ahead = false;
            seconds *= 0.25;
        }
        r->patient_until =
            now + idle_ticks(seconds) + (has_seasons_ahead ? economy->year_ticks : 0);
        r->watched = watched;
        r->nearest = near;
        return;
    }
    if (now < r->patient_until) return;
    bool is_goal = player->cursor == player->plan->count - 1;
    int remedy =
        r->remedies < (is_goal ? MAX_REMEDIES : 8) ? idle_choose_remedy(player, r->remedies) : -1;
    r->remedies++;
    r->errand = remedy;
    if (remedy < 0) idle_skip_step(player, r);
    r->watched = -2;
    player->changed = true;
    player->next_look = 0;
}
