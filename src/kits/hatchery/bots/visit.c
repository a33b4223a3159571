// One visit of a keeper: collect, care, train, compete, and spend what is left.
#include "kits/hatchery/bots/bots.h"

#include <math.h>
#include <stdio.h>

enum { SPARE_STOCK = 6, MOST_HELPINGS = 12, RESERVE_DAYS = 3 };

typedef struct {
    hatch_keeper *keeper;
    const hatch_state *state;
    const hatch_content *content;
    pl_arena *arena;
    hatch_voice voice;
    double gap; // game seconds until the next visit
} visit;

bool hatch_order(hatch_keeper *keeper, const char *format, ...) {
    char line[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    return !pl_session_apply(keeper->session, line);
}

static const char *word_for(const visit *v, int good) {
    return pl_command_quote(v->arena, v->content->goods.items[good].id);
}

static bool can_buy(const visit *v, int good) {
    const hatch_good *ware = &v->content->goods.items[good];
    return ware->price.count &&
           hatch_can_pay(v->state, ware->price, hatch_price_factor(v->state, good));
}

// Has one, buying it if need be.
static bool obtain(const visit *v, int good) {
    return v->state->held[good] ||
           (can_buy(v, good) && hatch_order(v->keeper, "buy %s", word_for(v, good)));
}

// The item on sale that gives a need the most for its price, or -1. Coins come easiest.
static int best_buy(const visit *v, hatch_need need) {
    int best = -1;
    double most = 0;
    for (int good = HATCH_CURRENCIES; good < HATCH_CURRENCIES + v->content->items.count; good++) {
        const hatch_item *item = v->content->goods.items[good].item;
        if (!hatch_item_is_given(item) || !can_buy(v, good)) continue;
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

// Coins to keep for feeding everyone, and one more egg, over the next few days.
static double food_reserve(const visit *v) {
    int food = best_buy(v, HATCH_FOOD);
    if (food < 0) return 0;
    const hatch_item *item = v->content->goods.items[food].item;
    const hatch_settings *settings = &v->content->settings;
    double hunger = settings->egg_needs.hunger * hatch_egg_count(v->state);
    return hunger * settings->need_scale * 24 * hatch_tally_of(item->price, HATCH_COINS) /
           hatch_amount_of(item->restores, HATCH_FOOD) * RESERVE_DAYS / 2;
}

static bool can_spare(const visit *v, pl_tallies price, double times) {
    double coins = hatch_tally_of(price, HATCH_COINS) * times;
    return hatch_can_pay(v->state, price, times) &&
           (coins == 0 || (double)v->state->held[HATCH_COINS] - coins >= food_reserve(v));
}

static void feed(const visit *v, const hatch_pet *pet, const char *who, double up_to) {
    for (int i = 0; i < MOST_HELPINGS && hatch_need_level(pet, HATCH_FOOD) < up_to; i++) {
        int good = hatch_best_food(v->state, pet);
        if (good < 0) good = best_buy(v, HATCH_FOOD);
        if (good < 0 || !obtain(v, good) ||
            !hatch_order(v->keeper, "feed %s %s", who, word_for(v, good)))
            return;
    }
}

static void cheer(const visit *v, const hatch_pet *egg, const char *who) {
    hatch_order(v->keeper, "clean %s", who);
    hatch_order(v->keeper, "entertain %s", who);
    for (int left = hatch_tickles_left(v->state, egg);
         left && hatch_need_level(egg, HATCH_MOOD) < 97; left--) {
        hatch_order(v->keeper, "tickle %s", who);
    }
    for (int good = HATCH_CURRENCIES; good < HATCH_CURRENCIES + v->content->items.count; good++) {
        const hatch_item *item = v->content->goods.items[good].item;
        bool cheers = hatch_item_is_given(item) && hatch_amount_of(item->restores, HATCH_MOOD) > 0;
        if (cheers && v->state->held[good] && hatch_need_level(egg, HATCH_MOOD) < 85) {
            hatch_order(v->keeper, "feed %s %s", who, word_for(v, good));
        }
    }
}

// A creature not yet in the album, or else each outcome in turn.
static const hatch_outcome *aim_for(const visit *v, const hatch_pet *egg) {
    const hatch_egg *kind = &v->content->eggs.items[egg->kind];
    for (int i = 0; i < kind->hatches.count; i++) {
        const hatch_outcome *outcome =
            &kind->hatches.items[(egg->number + i) % kind->hatches.count];
        bool possible = outcome->temper < 0 || outcome->temper == (int)egg->temper;
        if (possible && !v->state->discovered[outcome->creature]) return outcome;
    }
    return &kind->hatches.items[egg->number % kind->hatches.count];
}

// The stat to train toward that outcome, or -1 to leave well alone.
static int stat_to_train(const visit *v, const hatch_pet *egg, const hatch_outcome *aim) {
    int stats[HATCH_STATS];
    hatch_stats_of(v->state, egg, stats);
    for (int stat = HATCH_STATS - 1; stat >= 0; stat--) {
        if (stats[stat] < hatch_tally_of(aim->at_least, stat)) return stat;
    }
    if (aim->best_stat >= 0) return aim->best_stat;
    // Otherwise any that leads to none of the outcomes which come before it.
    unsigned avoided = 0;
    for (const hatch_outcome *other = v->content->eggs.items[egg->kind].hatches.items; other < aim;
         other++) {
        if (other->best_stat >= 0) avoided |= 1U << other->best_stat;
        for (int i = 0; i < other->at_least.count; i++)
            avoided |= 1U << other->at_least.items[i].key.index;
    }
    for (int i = 0; i < HATCH_SHARED_STATS; i++) {
        int stat = (egg->number + i) % HATCH_SHARED_STATS;
        if (!(avoided & (1U << stat))) return stat;
    }
    return -1;
}

static void train(const visit *v, const hatch_pet *egg, const char *who) {
    const hatch_outcome *aim = aim_for(v, egg);
    if (aim->given >= 0 && !egg->given_count && obtain(v, aim->given)) {
        hatch_order(v->keeper, "feed %s %s", who, word_for(v, aim->given));
    }
    int stat = stat_to_train(v, egg, aim), number = egg->number;
    if (stat < 0 ||
        egg->trained[stat] >= v->content->eggs.items[egg->kind].potential * HATCH_TRAINING)
        return;
    const hatch_activity *activity = v->content->activities.items,
                         *end = activity + v->content->activities.count;
    while (activity < end && activity->stat != stat) activity++;
    for (int game = 0; activity < end && game < v->keeper->habit.games && egg->number == number;
         game++) {
        double left = hatch_need_level(egg, HATCH_REST) - hatch_effort(egg, activity->rest);
        if (left < v->content->settings.care.good - 10 ||
            !hatch_order(v->keeper, "train %s %s", who, pl_command_quote(v->arena, activity->id))) {
            return;
        }
        hatch_play_minigame(v->keeper);
    }
}

static void care_for_eggs(const visit *v) {
    for (int nest = 0; nest < v->state->tree.branches; nest++) {
        const hatch_pet *egg = &v->state->nests[nest];
        if (!egg->number || hatch_is_ready(v->state, egg)) continue;
        const char *who = hatch_pet_word(v->state, v->arena, egg);
        feed(v, egg, who, 88);
        if (egg->posture == HATCH_ASLEEP) continue;
        cheer(v, egg, who);
        train(v, egg, who);
        if (egg->number) hatch_order(v->keeper, "rock %s", who);
    }
}

static void compete(const visit *v, const hatch_pet *creature) {
    const hatch_competition *best = NULL;
    for (int i = 0; i < v->content->competitions.count; i++) {
        const hatch_competition *event = &v->content->competitions.items[i];
        if (!best || hatch_rating(event, creature->stats) > hatch_rating(best, creature->stats))
            best = event;
    }
    if (!best ||
        hatch_need_level(creature, HATCH_REST) < v->content->settings.care.low + best->rest * 0.7)
        return;
    double rating = hatch_rating(best, creature->stats);
    int league = hatch_league_for(v->content, rating);
    if (rating < 0.8 * v->content->settings.leagues.items[league].rivals) return;
    hatch_order(v->keeper, "compete c%d %s %d", creature->number,
                pl_command_quote(v->arena, best->id), league + 1);
}

static void care_for_creatures(const visit *v) {
    double fall = v->content->settings.creature_needs.hunger * v->content->settings.need_scale *
                  v->gap / HATCH_HOUR;
    for (int i = 0; i < v->state->creature_count; i++) {
        const hatch_pet *creature = &v->state->creatures[i];
        feed(v, creature, hatch_pet_word(v->state, v->arena, creature), fmin(45 + fall, 90));
    }
    if (v->state->creature_count) hatch_order(v->keeper, "tend");
    for (int i = 0; i < v->state->creature_count; i++) compete(v, &v->state->creatures[i]);
}

// Makes room for every egg that will be ready by the next visit, by parting with the weakest.
static void make_room(const visit *v) {
    const hatch_state *state = v->state;
    for (int tries = 0; tries < HATCH_MOST_BRANCHES && state->creature_count; tries++) {
        int due = 0;
        for (const hatch_pet *egg = state->nests; egg < state->nests + state->tree.branches;
             egg++) {
            due += egg->number &&
                   (double)(v->content->eggs.items[egg->kind].seconds - egg->age) <= v->gap;
        }
        if (state->creature_count + due <= hatch_yard_space(state)) return;
        const hatch_pet *weakest = state->creatures;
        for (const hatch_pet *one = weakest; one < state->creatures + state->creature_count;
             one++) {
            if (hatch_shared_points(one->stats) < hatch_shared_points(weakest->stats))
                weakest = one;
        }
        hatch_order(v->keeper, "release c%d", weakest->number);
    }
}

// How much the keeper wants this egg: one that lives to hatch, has something new, and is good.
static double appeal_of(const visit *v, int kind) {
    const hatch_egg *egg = &v->content->eggs.items[kind];
    hatch_pet fed = {.is_egg = true,
                     .kind = kind,
                     .needs = {[HATCH_FOOD] = HATCH_FULL, [HATCH_HEALTH] = HATCH_FULL}};
    bool doomed = (double)hatch_time_to_live(v->state, &fed) < fmin(v->gap, (double)egg->seconds);
    int unknown = 0, nesting = 0;
    for (int i = 0; i < egg->hatches.count; i++)
        unknown += !v->state->discovered[egg->hatches.items[i].creature];
    for (int i = 0; i < v->state->tree.branches; i++) {
        nesting += v->state->nests[i].number && v->state->nests[i].kind == kind;
    }
    bool wants_count = v->state->totals.hatched < v->content->settings.goal.hatched;
    if (doomed) return -egg->days;
    return (unknown > nesting ? 100 : 0) + (wants_count ? 20 - egg->days : egg->days);
}

static bool nest_an_egg(const visit *v) {
    int best = -1;
    double most = -INFINITY;
    bool has_nothing = !hatch_egg_count(v->state);
    for (int kind = 0; kind < v->content->eggs.count; kind++) {
        int good = hatch_good_of_egg(v->content, kind);
        bool owned = v->state->held[good];
        if (!owned && !(can_buy(v, good) &&
                        (has_nothing || can_spare(v, v->content->eggs.items[kind].price, 1)))) {
            continue;
        }
        double appeal = appeal_of(v, kind) + (owned ? 10 : 0);
        if (appeal > most) best = good;
        most = fmax(most, appeal);
    }
    return best >= 0 && obtain(v, best) && hatch_order(v->keeper, "nest %s", word_for(v, best));
}

static void fill_nests(const visit *v) {
    while (hatch_free_nest(v->state) >= 0) {
        if (!(v->state->stored_count ? hatch_order(v->keeper, "thaw") : nest_an_egg(v))) break;
    }
    if (!hatch_blocks_adopting(v->state, v->voice)) hatch_order(v->keeper, "adopt");
}

static void keep_tree(const visit *v) {
    const hatch_state *state = v->state;
    const hatch_tree_rules *rules = &v->content->settings.tree;
    for (int i = 0; i < MOST_HELPINGS * 2; i++) {
        if ((double)state->tree.fertilizer >= hatch_extra_branches(state) * v->gap * 1.2) break;
        int good = hatch_best_fertilizer(state);
        for (int item = 0; item < v->content->items.count && good < 0; item++) {
            const hatch_item *offer = &v->content->items.items[item];
            bool suits =
                offer->fertilizer_hours > 0 && offer->price.count && can_spare(v, offer->price, 1);
            if (suits) good = HATCH_CURRENCIES + item;
        }
        if (good < 0 || !obtain(v, good) ||
            !hatch_order(v->keeper, "fertilize %s", word_for(v, good)))
            break;
    }
    // It adds a branch only while it can fill the ones that it has.
    if (hatch_free_nest(state) >= 0 || state->creature_count <= state->tree.branches) return;
    double factor = hatch_branch_factor(state);
    if (!hatch_blocks_growing(state, v->voice, false) && can_spare(v, rules->grow_cost, factor)) {
        hatch_order(v->keeper, "grow");
    } else if (!hatch_blocks_growing(state, v->voice, true) &&
               can_spare(v, rules->instant_price, 3 * factor)) {
        hatch_order(v->keeper, "grow now");
    }
}

static void trade(const visit *v) {
    int64_t stock = SPARE_STOCK + 2 * v->state->creature_count;
    for (int good = HATCH_CURRENCIES; good < HATCH_CURRENCIES + v->content->items.count; good++) {
        const hatch_item *item = v->content->goods.items[good].item;
        int64_t keep = item->type == HATCH_ITEM_FOOD ? 2 * stock : stock;
        if (item->sells_for && v->state->held[good] > keep) {
            int64_t surplus = PL_MIN(v->state->held[good] - keep, 1000000);
            hatch_order(v->keeper, "sell %s %d", word_for(v, good), (int)surplus);
        }
        if (item->type == HATCH_ITEM_IMPROVEMENT && item->price.count &&
            v->state->held[good] < item->most &&
            can_spare(v, item->price, 2 * hatch_price_factor(v->state, good))) {
            hatch_order(v->keeper, "buy %s", word_for(v, good));
        }
    }
}

void hatch_visit(hatch_keeper *keeper) {
    pl_arena arena = {0};
    const hatch_state *state = keeper->state;
    visit v = {keeper,
               state,
               state->content,
               &arena,
               hatch_voice_of(state, &(pl_turn){.arena = &arena}),
               HATCH_DAY / keeper->habit.visits_a_day * hatch_pace(state)};
    if (state->news_count) hatch_order(keeper, "read");
    if (hatch_collectable(state, &arena).count) hatch_order(keeper, "collect");
    care_for_creatures(&v);
    make_room(&v);
    fill_nests(&v);
    care_for_eggs(&v);
    keep_tree(&v);
    trade(&v);
    pl_arena_free(&arena);
}
