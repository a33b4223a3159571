// Chooses purchases when there is no plan for them: the next new thing on the way to the goal,
// unless something else would pay for itself before that.
#include "kits/idle/bots/player.h"

#include <string.h>

static bool is_for_sale(const idle_player *player, int item) {
    const idle_holding *holding = &player->state->holdings[item];
    return player->game->items.items[item].kind == IDLE_BUILDING || holding->count == 0;
}

static double wait_for_aim(const idle_player *player) {
    const idle_aim *aim = &player->aim;
    double longest = idle_seconds(PL_MAX(0, aim->not_before - player->state->ticks));
    IDLE_LINKS(need, aim->needs) {
        const idle_store *store = &player->stores[need->resource];
        double lacking = need->rate - player->state->stocks[need->resource].amount - store->coming;
        longest = fmax(longest, lacking / fmax(store->supply, 1e-9 * need->rate));
    }
    if (aim->earn >= 0) longest = fmax(longest, aim->earn_more / fmax(player->stores[aim->earn].supply, 1e-9));
    return longest + aim->use_more / player->manner.pace;
}

// How long an item would take from nothing, with what its unlock asks for.
static double seconds_for_novelty(idle_player *player, int index) {
    const idle_item *item = &player->game->items.items[index];
    const idle_holding *holdings = player->state->holdings;
    double seconds = idle_rough_seconds(player, index);
    if (holdings[index].visible) return seconds;
    for (int i = 0; i < item->unlock.upgrades.count; i++) {
        if (holdings[item->unlock.upgrades.items[i]].count == 0) return INFINITY;
    }
    IDLE_EACH(need, item->unlock.buildings) {
        int building = need->key.index;
        double more = need->value - (double)holdings[building].count;
        if (more <= 0) continue;
        if (!holdings[building].visible) return INFINITY;
        double ratio = player->game->items.items[building].cost_ratio;
        seconds += idle_rough_seconds(player, building) * more * (1 + (ratio - 1) * more);
    }
    return seconds;
}

static double job_gain(const idle_player *player, int j, const double *prices, double more_output,
                       double more_input) {
    const idle_recipe *recipe = &idle_average_climate(player->economy)->recipes[j];
    double gain = 0;
    IDLE_LINKS(link, recipe->out) gain += prices[link->resource] * link->rate * more_output;
    IDLE_LINKS(link, recipe->in) {
        if (more_input > 0 && !player->stores[link->resource].makeable) return 0;
        gain -= prices[link->resource] * link->rate * more_input;
    }
    return gain * recipe->open;
}

// The share by which owning it would speed things up.
static double gain_of(const idle_player *player, int index, const double *prices) {
    const idle_economy *economy = player->economy;
    const idle_holding *holdings = player->state->holdings;
    double gain = prices[economy->resources + index];
    for (int i = 0; i < economy->jobs_of[index].count; i++) {
        int j = economy->jobs_of[index].items[i];
        if (economy->jobs.items[j].item != index) continue;
        gain += fmax(0, job_gain(player, j, prices, fmin(holdings[index].boost, 1e100), 1));
    }
    IDLE_EACH(factor, player->game->items.items[index].effect.production) {
        int building = factor->key.index;
        if (economy->jobs_of[building].count == 0) continue;
        int j = economy->jobs_of[building].items[0];
        if (economy->jobs.items[j].item != building) continue;
        double more = (double)holdings[building].count * fmin(holdings[building].boost, 1e100) * (fmin(factor->value, 1e6) - 1);
        gain += job_gain(player, j, prices, more, 0);
    }
    return gain;
}

static double price_bundle(idle_player *player, idle_aim aim, double *prices) {
    memcpy(player->bundle, aim.needs.items, sizeof(idle_link) * (size_t)aim.needs.count);
    aim.needs.items = player->bundle;
    return idle_estimate(player, &aim, prices);
}

// The part of the goal's price that can be made already.
static double price_goal(idle_player *player, double *prices) {
    int goal = player->game->goal.upgrade;
    idle_aim aim = {-1, {player->bundle, 0}, -1, 0, -1, 0, 0};
    IDLE_EACH(cost, player->game->items.items[goal].cost) {
        int r = cost->key.index;
        if (!player->stores[r].makeable || cost->value == 0) continue;
        player->bundle[aim.needs.count++] = (idle_link){r, fmin(cost->value, 1e200)};
    }
    return idle_estimate(player, &aim, prices);
}

static int choose_novelty(idle_player *player, double most_seconds) {
    const idle_economy *economy = player->economy;
    int best = -1;
    for (int i = 0; i < economy->purchases.count; i++) {
        int index = economy->purchases.items[i];
        const idle_item *item = &player->game->items.items[index];
        if (player->at.bought[index] > 0) continue;
        if (economy->jobs_of[index].count == 0 && item->effect.production.count == 0) continue;
        bool helps = item->kind == IDLE_BUILDING;
        IDLE_EACH(factor, item->effect.production) {
            helps |= factor->value > 1 && player->state->holdings[factor->key.index].count > 0;
        }
        double seconds = helps ? seconds_for_novelty(player, index) / idle_liking(player, index) : INFINITY;
        player->work += 40;
        if (seconds >= most_seconds || idle_aim_at_item(player, index, false) != IDLE_AIMED) continue;
        seconds += player->aim.item == index ? idle_seconds(PL_MAX(0, player->aim.not_before - player->state->ticks))
                                             : wait_for_aim(player);
        if (seconds >= most_seconds) continue;
        most_seconds = seconds;
        best = index;
    }
    return best;
}

int idle_choose_purchase(idle_player *player) {
    const idle_economy *economy = player->economy;
    const idle_temper *temper = &player->plan->temper;
    int goal = player->game->goal.upgrade;
    double *near_prices = player->prices, *goal_prices = player->prices + economy->resources + economy->items;
    double goal_seconds = price_goal(player, goal_prices), played = 60 + idle_seconds(player->state->ticks);
    bool has_way = idle_aim_at_item(player, goal, false) == IDLE_AIMED;
    double needed_seconds = has_way ? wait_for_aim(player) : INFINITY;
    if (has_way && player->aim.item == goal) needed_seconds *= 0.3;
    int next = choose_novelty(player, fmin(temper->curiosity * needed_seconds, 1e8));
    if (next < 0 && !has_way) return -1;
    idle_aim_at_item(player, next < 0 ? goal : next, false);
    double season_wait = idle_seconds(PL_MAX(0, player->aim.not_before - player->state->ticks));
    bool is_last = player->aim.item == goal;
    double near_seconds = fmin(price_bundle(player, player->aim, near_prices), 1e7);
    double near_limit = is_last ? fmin(1, temper->patience) * near_seconds
                                : fmax(temper->patience * near_seconds, season_wait);
    double goal_limit = fmin(0.7 * goal_seconds, temper->foresight * played);
    double best = 1;
    for (int i = 0; i < economy->purchases.count; i++) {
        int index = economy->purchases.items[i];
        if (!player->state->holdings[index].visible || !is_for_sale(player, index)) continue;
        double near_gain = gain_of(player, index, near_prices), goal_gain = gain_of(player, index, goal_prices);
        player->work += 60;
        if (near_gain <= 1e-9 && goal_gain <= 1e-9) continue;
        double seconds = idle_rough_seconds(player, index) / idle_liking(player, index);
        double strain = fmin((1 + 1 / fmax(near_gain, 1e-12)) / fmax(near_limit, 1e-3),
                             (1 + 1 / fmax(goal_gain, 1e-12)) / fmax(goal_limit, 1e-3));
        if (seconds * strain >= best || idle_aim_at_item(player, index, false) != IDLE_AIMED) continue;
        if (player->aim.not_before > player->state->ticks) continue;
        if (player->aim.item != index) {
            seconds += 0.5 * (player->aim.item < 0 ? wait_for_aim(player) : idle_rough_seconds(player, player->aim.item));
        }
        if (seconds * strain >= best) continue;
        best = seconds * strain;
        next = index;
    }
    return next;
}

static void mark_upstream(idle_player *player, int r, double *relevance, double amount) {
    const idle_economy *economy = player->economy;
    if (relevance[r] >= amount || amount < 0.05) return;
    relevance[r] = amount;
    for (int i = 0; i < economy->makers[r].count; i++) {
        IDLE_LINKS(link, idle_average_climate(economy)->recipes[economy->makers[r].items[i]].in) {
            mark_upstream(player, link->resource, relevance, 0.5 * amount);
        }
    }
}

static double relevance_of(const idle_player *player, int index, const double *relevance) {
    const idle_economy *economy = player->economy;
    const idle_item *item = &player->game->items.items[index];
    double most = 0;
    for (int i = 0; i < economy->jobs_of[index].count; i++) {
        IDLE_LINKS(link, idle_average_climate(economy)->recipes[economy->jobs_of[index].items[i]].out) {
            most = fmax(most, relevance[link->resource]);
        }
    }
    IDLE_EACH(factor, item->effect.production) {
        IDLE_EACH(made, player->game->items.items[factor->key.index].produces) {
            if (factor->value > 1) most = fmax(most, 3 * relevance[made->key.index]);
        }
    }
    IDLE_EACH(bonus, item->kind == IDLE_UPGRADE ? item->effect.caps : item->cap_bonus) {
        const idle_stock *stock = &player->state->stocks[bonus->key.index];
        if (stock->amount > 0.8 * stock->cap) most = fmax(most, relevance[bonus->key.index]);
    }
    return most;
}

int idle_choose_remedy(idle_player *player, int tries) {
    const idle_economy *economy = player->economy;
    const idle_aim *aim = &player->aim;
    double *relevance = player->prices;
    memset(relevance, 0, sizeof(double) * (size_t)economy->resources);
    IDLE_LINKS(need, aim->needs) {
        double held = player->state->stocks[need->resource].amount - player->stores[need->resource].floor;
        if (held < need->rate) mark_upstream(player, need->resource, relevance, 1);
    }
    if (aim->earn >= 0) mark_upstream(player, aim->earn, relevance, 1);
    for (int i = 0; aim->use >= 0 && i < economy->jobs_of[aim->use].count; i++) {
        IDLE_LINKS(link, idle_average_climate(economy)->recipes[economy->jobs_of[aim->use].items[i]].in) {
            mark_upstream(player, link->resource, relevance, 1);
        }
    }
    // Whatever keeps a rule false may be taking all the effort.
    for (int r = 0; r < economy->resources; r++) {
        if (player->stores[r].is_guarded) mark_upstream(player, r, relevance, 0.5);
    }
    int stalled = aim->item, best = -1;
    idle_aim kept = *aim;
    memcpy(player->bundle, aim->needs.items, sizeof(idle_link) * (size_t)aim->needs.count);
    double least = INFINITY;
    for (int i = 0; i < economy->purchases.count; i++) {
        int index = economy->purchases.items[i];
        double weight = relevance_of(player, index, relevance);
        if (weight == 0 || index == stalled || !is_for_sale(player, index)) continue;
        double seconds = idle_rough_seconds(player, index) * (player->state->holdings[index].visible ? 1 : 4);
        seconds /= weight * idle_liking(player, index + tries * economy->items);
        if (seconds >= least || idle_aim_at_item(player, index, false) != IDLE_AIMED) continue;
        if (player->aim.item == stalled && stalled >= 0) continue;
        if (idle_estimate(player, &player->aim, NULL) == INFINITY) continue;
        least = seconds;
        best = index;
    }
    player->aim = kept;
    memcpy(kept.needs.items, player->bundle, sizeof(idle_link) * (size_t)kept.needs.count);
    return best;
}
