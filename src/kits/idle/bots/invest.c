// Chooses purchases when there is no plan for them: whatever pays for itself soonest, where new
// things and the next thing on the way to the goal are given the benefit of the doubt.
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
    if (aim->earn >= 0)
        longest = fmax(longest, aim->earn_more / fmax(player->stores[aim->earn].supply, 1e-9));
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
        double more = (double)holdings[building].count * fmin(holdings[building].boost, 1e100) *
                      (fmin(factor->value, 1e6) - 1);
        gain += job_gain(player, j, prices, more, 0);
    }
    return gain;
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
        IDLE_LINKS(link,
                   idle_average_climate(economy)->recipes[economy->jobs_of[index].items[i]].out) {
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

static void mark_lacking(idle_player *player, double *relevance) {
    const idle_economy *economy = player->economy;
    const idle_aim *aim = &player->aim;
    memset(relevance, 0, sizeof(double) * (size_t)economy->resources);
    IDLE_LINKS(need, aim->needs) {
        double held =
            player->state->stocks[need->resource].amount - player->stores[need->resource].floor;
        if (held < need->rate) mark_upstream(player, need->resource, relevance, 1);
    }
    if (aim->earn >= 0) mark_upstream(player, aim->earn, relevance, 1);
    for (int i = 0; aim->use >= 0 && i < economy->jobs_of[aim->use].count; i++) {
        IDLE_LINKS(link,
                   idle_average_climate(economy)->recipes[economy->jobs_of[aim->use].items[i]].in) {
            mark_upstream(player, link->resource, relevance, 1);
        }
    }
    // Whatever keeps a rule false may be taking all the effort.
    for (int r = 0; r < economy->resources; r++) {
        if (player->stores[r].is_guarded) mark_upstream(player, r, relevance, 0.5);
    }
}

int idle_choose_remedy(idle_player *player, int tries) {
    const idle_economy *economy = player->economy;
    const idle_aim *aim = &player->aim;
    double *relevance = player->prices;
    mark_lacking(player, relevance);
    int stalled = aim->item, best = -1;
    idle_aim kept = *aim;
    memcpy(player->bundle, aim->needs.items, sizeof(idle_link) * (size_t)aim->needs.count);
    double least = INFINITY;
    for (int i = 0; i < economy->purchases.count; i++) {
        int index = economy->purchases.items[i];
        double weight = relevance_of(player, index, relevance);
        if (weight == 0 || index == stalled || !is_for_sale(player, index)) continue;
        double seconds =
            idle_rough_seconds(player, index) * (player->state->holdings[index].visible ? 1 : 4);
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

// What the choice of a purchase goes by.
typedef struct {
    double *prices, *part, *relevance;
    double weight;       // of what has been blended into `prices`
    double seconds_left; // until the goal, at least
    bool is_blocked;     // the next needed thing cannot be had with what is owned
} market;

static double blend(idle_player *player, market *m, const idle_aim *aim, double weight) {
    const idle_economy *economy = player->economy;
    double seconds = idle_estimate(player, aim, m->part), largest = 1.5;
    for (int r = 0; r < economy->resources; r++)
        largest = fmax(largest, m->part[r] * player->stores[r].supply);
    for (int i = 0; i < economy->resources + economy->items; i++)
        m->prices[i] += weight * m->part[i] * 1.5 / largest;
    m->weight += weight;
    return seconds;
}

static void add_up_future(idle_player *player) {
    const idle_game *game = player->game;
    for (int r = 0; r < player->economy->resources; r++) player->stores[r].future = 0;
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        if (player->at.bought[i] > 0) continue;
        IDLE_EACH(cost, game->items.items[i].cost) {
            player->stores[cost->key.index].future +=
                fmin(cost->value, 1e290) * (i == game->goal.upgrade ? 1 : 0.5);
        }
    }
    player->work += 2 * game->size;
}

static void blend_goal(idle_player *player, market *m, double horizon) {
    idle_aim aim = {-1, {player->bundle, 0}, -1, 0, -1, 0, 0};
    bool is_whole = player->state->holdings[player->game->goal.upgrade].visible;
    IDLE_EACH(cost, player->game->items.items[player->game->goal.upgrade].cost) {
        int r = cost->key.index;
        is_whole &=
            player->stores[r].makeable || idle_meets(player->state->stocks[r].amount, cost->value);
        if (player->stores[r].makeable && cost->value > 0) {
            player->bundle[aim.needs.count++] = (idle_link){r, fmin(cost->value, 1e290)};
        }
    }
    m->seconds_left = blend(player, m, &aim, 1);
    if (!is_whole) m->seconds_left += horizon;
}

static void blend_future(idle_player *player, market *m, double horizon) {
    const idle_economy *economy = player->economy;
    double total = 0, *weights = m->relevance;
    for (int r = 0; r < economy->resources; r++) {
        const idle_store *store = &player->stores[r];
        double lacking = store->future - player->state->stocks[r].amount;
        double share = store->makeable && lacking > 0
                           ? fmin(1, lacking / (horizon * fmax(store->supply, 1e-200)))
                           : 0;
        total += weights[r] = share * share * idle_liking(player, economy->items + r);
    }
    for (int r = 0; r < economy->resources; r++) {
        if (weights[r] <= 0.02 * total) continue;
        idle_aim aim = {-1, {0}, r, horizon * player->stores[r].supply + player->stores[r].coming,
                        -1, 0,   0};
        blend(player, m, &aim, 2 * player->plan->temper.breadth * weights[r] / fmax(1, total));
    }
}

static bool only_helps(const idle_player *player, const idle_item *item) {
    bool helps = item->kind == IDLE_BUILDING;
    IDLE_EACH(factor, item->effect.production) {
        if (factor->value < 1) return false;
        helps |= factor->value > 1 && player->state->holdings[factor->key.index].count > 0;
    }
    IDLE_EACH(factor, item->effect.caps) {
        if (factor->value < 1) return false;
    }
    return helps;
}

// What the aim would take from other purchases, in seconds.
static double expense_of_aim(const idle_player *player, const market *m) {
    double worth = 0, longest = 0;
    IDLE_LINKS(need, player->aim.needs) {
        worth += m->prices[need->resource] * need->rate;
        longest = fmax(longest,
                       need->rate / fmax(player->stores[need->resource].supply, 1e-9 * need->rate));
    }
    return worth + 0.15 * longest + 1.0 / player->manner.pace;
}

// Seconds until it would have paid for itself; INFINITY if that is not less than `best`.
static double payback_of(idle_player *player, const market *m, int index, double best) {
    const idle_item *item = &player->game->items.items[index];
    double gain = gain_of(player, index, m->prices);
    bool is_new = player->at.bought[index] == 0 && only_helps(player, item) &&
                  (player->economy->jobs_of[index].count > 0 || item->effect.production.count > 0);
    if (is_new) gain = fmax(gain, player->plan->temper.curiosity);
    if (m->is_blocked) gain = fmax(gain, 0.1 * relevance_of(player, index, m->relevance));
    gain *= idle_liking(player, index);
    player->work += 60;
    if (gain < 0.003 || (item->kind == IDLE_UPGRADE && !only_helps(player, item) &&
                         player->plan->temper.taste % 4 != 1)) {
        return INFINITY;
    }
    double rough = seconds_for_novelty(player, index);
    if (0.15 * rough / gain >= best || idle_aim_at_item(player, index, false) != IDLE_AIMED)
        return INFINITY;
    double wait = wait_for_aim(player), expense = expense_of_aim(player, m);
    if (player->aim.item != index) return wait + rough + (0.5 * expense + 0.6 * rough) / gain;
    return wait + expense / gain;
}

int idle_choose_purchase(idle_player *player) {
    const idle_economy *economy = player->economy;
    const idle_temper *temper = &player->plan->temper;
    int goal = player->game->goal.upgrade, things = economy->resources + economy->items, next = -1;
    market m = {player->prices, player->prices + things, player->prices + 2 * things};
    memset(m.prices, 0, sizeof(double) * (size_t)things);
    double horizon = temper->horizon * (120 + idle_seconds(player->state->ticks));
    add_up_future(player);
    blend_goal(player, &m, horizon);
    blend_future(player, &m, fmin(horizon, fmax(10, m.seconds_left)));
    double best = 1e7, wait = 0;
    if (idle_aim_at_item(player, goal, false) == IDLE_AIMED) {
        wait = fmax(blend(player, &m, &player->aim, 1), wait_for_aim(player));
        m.is_blocked = wait == INFINITY;
        if (m.is_blocked) mark_lacking(player, m.relevance);
        // Buying on for ever would leave no time for stocks to pile up, which may be all it takes.
        if (m.is_blocked) best = fmin(2 * horizon, 1000 * temper->horizon);
        best = fmin(best, temper->patience * fmax(m.seconds_left, wait));
    }
    for (int i = 0; i < things; i++) m.prices[i] /= m.weight;
    if (wait > 0 && player->aim.item != goal) {
        best = fmin(best, wait + fmax(expense_of_aim(player, &m), 0.5 * wait) / temper->drive);
    }
    for (int i = 0; i < economy->purchases.count; i++) {
        int index = economy->purchases.items[i];
        double payback =
            is_for_sale(player, index) ? payback_of(player, &m, index, best) : INFINITY;
        if (payback >= best) continue;
        best = payback;
        next = index;
    }
    return next;
}
