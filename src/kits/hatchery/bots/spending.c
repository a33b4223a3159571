// What a keeper buys and sells.
#include "kits/hatchery/bots/trip.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/tree.h"

#include <math.h>

enum { SPARE_STOCK = 6, MAX_FEEDS = 24 };
static const double reserve_days = 1.5;

const char *hatch_bot_word_for(const hatch_trip *trip, int good) {
    return pl_command_quote(trip->arena, trip->content->goods.items[good].id);
}

static bool can_buy(const hatch_trip *trip, int good) {
    const hatch_good *ware = &trip->content->goods.items[good];
    return ware->price.count &&
           hatch_can_pay(trip->state, ware->price, hatch_price_factor(trip->state, good));
}

bool hatch_bot_obtain(const hatch_trip *trip, int good) {
    return trip->state->held[good] ||
           (can_buy(trip, good) &&
            hatch_order(trip->keeper, "buy %s", hatch_bot_word_for(trip, good)));
}

// Coins come easiest, so anything else counts for much more.
int hatch_bot_best_buy(const hatch_trip *trip, hatch_need need) {
    int best = -1;
    double most = 0;
    for (int good = HATCH_CURRENCIES; good < HATCH_CURRENCIES + trip->content->items.count;
         good++) {
        const hatch_item *item = trip->content->goods.items[good].item;
        if (!hatch_item_is_given(item) || !can_buy(trip, good)) continue;
        double cost = 0.01;
        for (int i = 0; i < item->price.count; i++) {
            cost += item->price.items[i].value *
                    (item->price.items[i].key.index == HATCH_COINS ? 1.0 : 30.0);
        }
        double value = hatch_amount_of(item->restores, need) / cost;
        if (value > most) best = good;
        most = fmax(most, value);
    }
    return best;
}

// Coins to keep for feeding the eggs.
static double food_reserve(const hatch_trip *trip) {
    int food = hatch_bot_best_buy(trip, HATCH_FOOD);
    if (food < 0) return 0;
    const hatch_item *item = trip->content->goods.items[food].item;
    const hatch_settings *settings = &trip->content->settings;
    double hunger = settings->egg_needs.hunger * hatch_egg_count(trip->state);
    return hunger * settings->need_scale * 24 * hatch_tally_of(item->price, HATCH_COINS) /
           hatch_amount_of(item->restores, HATCH_FOOD) * reserve_days;
}

static bool can_spare(const hatch_trip *trip, pl_tallies price, double times) {
    double coins = hatch_tally_of(price, HATCH_COINS) * times;
    return hatch_can_pay(trip->state, price, times) &&
           (coins == 0 || (double)trip->state->held[HATCH_COINS] - coins >= food_reserve(trip));
}

void hatch_bot_make_room(const hatch_trip *trip) {
    const hatch_state *state = trip->state;
    for (int tries = 0; tries < HATCH_MAX_BRANCHES && state->creature_count; tries++) {
        int due = 0;
        for (const hatch_pet *egg = state->nests; egg < state->nests + state->tree.branches;
             egg++) {
            due += egg->number &&
                   (double)(trip->content->eggs.items[egg->kind].seconds - egg->age) <= trip->gap;
        }
        if (state->creature_count + due <= hatch_yard_space(state)) return;
        const hatch_pet *weakest = state->creatures;
        for (const hatch_pet *one = weakest; one < state->creatures + state->creature_count;
             one++) {
            if (hatch_shared_points(one->stats) < hatch_shared_points(weakest->stats))
                weakest = one;
        }
        hatch_order(trip->keeper, "release c%d", weakest->number);
    }
}

// How much the keeper wants this egg: one that lives to hatch, has something new, and is good.
static double appeal_of(const hatch_trip *trip, int kind) {
    const hatch_egg *egg = &trip->content->eggs.items[kind];
    hatch_pet fed = {.is_egg = true,
                     .kind = kind,
                     .needs = {[HATCH_FOOD] = HATCH_FULL, [HATCH_HEALTH] = HATCH_FULL}};
    bool doomed =
        (double)hatch_time_to_live(trip->state, &fed) < fmin(trip->gap, (double)egg->seconds);
    int unknown = 0, nesting = 0;
    for (int i = 0; i < egg->hatches.count; i++)
        unknown += !trip->state->discovered[egg->hatches.items[i].creature];
    for (int i = 0; i < trip->state->tree.branches; i++) {
        nesting += trip->state->nests[i].number && trip->state->nests[i].kind == kind;
    }
    bool wants_count = trip->state->totals.hatched < trip->content->settings.goal.hatched;
    if (doomed) return -egg->days;
    return (unknown > nesting ? 100 : 0) + (wants_count ? 20 - egg->days : egg->days);
}

static bool nest_an_egg(const hatch_trip *trip) {
    int best = -1;
    double most = -INFINITY;
    bool has_nothing = !hatch_egg_count(trip->state);
    for (int kind = 0; kind < trip->content->eggs.count; kind++) {
        int good = hatch_good_of_egg(trip->content, kind);
        bool owned = trip->state->held[good];
        if (!owned &&
            !(can_buy(trip, good) &&
              (has_nothing || can_spare(trip, trip->content->eggs.items[kind].price, 1)))) {
            continue;
        }
        double appeal = appeal_of(trip, kind) + (owned ? 10 : 0);
        if (appeal > most) best = good;
        most = fmax(most, appeal);
    }
    return best >= 0 && hatch_bot_obtain(trip, best) &&
           hatch_order(trip->keeper, "nest %s", hatch_bot_word_for(trip, best));
}

void hatch_bot_fill_nests(const hatch_trip *trip) {
    while (hatch_free_nest(trip->state) >= 0) {
        if (!(trip->state->stored_count ? hatch_order(trip->keeper, "thaw") : nest_an_egg(trip)))
            break;
    }
    if (!hatch_blocks_adopting(trip->state, trip->words)) hatch_order(trip->keeper, "adopt");
}

void hatch_bot_keep_tree(const hatch_trip *trip) {
    const hatch_state *state = trip->state;
    const hatch_tree_rules *rules = &trip->content->settings.tree;
    for (int i = 0; i < MAX_FEEDS; i++) {
        if ((double)state->tree.fertilizer >= hatch_extra_branches(state) * trip->gap * 1.2) break;
        int good = hatch_best_fertilizer(state);
        for (int item = 0; item < trip->content->items.count && good < 0; item++) {
            const hatch_item *offer = &trip->content->items.items[item];
            bool suits = offer->fertilizer_hours > 0 && offer->price.count &&
                         can_spare(trip, offer->price, 1);
            if (suits) good = HATCH_CURRENCIES + item;
        }
        if (good < 0 || !hatch_bot_obtain(trip, good) ||
            !hatch_order(trip->keeper, "fertilize %s", hatch_bot_word_for(trip, good)))
            break;
    }
    // It adds a branch only while it can fill the ones that it has.
    if (hatch_free_nest(state) >= 0 || state->creature_count <= state->tree.branches) return;
    double factor = hatch_branch_factor(state);
    if (!hatch_blocks_growing(state, trip->words, false) &&
        can_spare(trip, rules->grow_cost, factor)) {
        hatch_order(trip->keeper, "grow");
    } else if (!hatch_blocks_growing(state, trip->words, true) &&
               can_spare(trip, rules->instant_price, 3 * factor)) {
        hatch_order(trip->keeper, "grow now");
    }
}

void hatch_bot_trade(const hatch_trip *trip) {
    int64_t stock = SPARE_STOCK + 2 * trip->state->creature_count;
    for (int good = HATCH_CURRENCIES; good < HATCH_CURRENCIES + trip->content->items.count;
         good++) {
        const hatch_item *item = trip->content->goods.items[good].item;
        int64_t keep = item->type == HATCH_ITEM_FOOD ? 2 * stock : stock;
        if (item->sells_for && trip->state->held[good] > keep) {
            int64_t surplus = PL_MIN(trip->state->held[good] - keep, 1000000);
            hatch_order(trip->keeper, "sell %s %d", hatch_bot_word_for(trip, good), (int)surplus);
        }
        if (item->type == HATCH_ITEM_IMPROVEMENT && item->price.count &&
            trip->state->held[good] < item->most &&
            can_spare(trip, item->price, 2 * hatch_price_factor(trip->state, good))) {
            hatch_order(trip->keeper, "buy %s", hatch_bot_word_for(trip, good));
        }
    }
}
