#include "kits/estate/rules/story.h"

#include "base/maths.h"
#include "kits/estate/rules/trade.h"
#include "kits/estate/rules/wording.h"

#define MAX_FACTOR 1000.0

static int count_upgrade(const estate_holding *holding, int offer, int upgrade) {
    pl_ints list = estate_upgrades_of(holding->building, offer);
    estate_set set = offer < 0 ? holding->upgrades : holding->branches[offer].upgrades;
    for (; set; set &= set - 1)
        if (list.items[__builtin_ctzll(set)] == upgrade) return 1;
    return 0;
}

// One owned building's part of a counter that adds up.
static int count_in(const estate_holding *holding, int counter, int subject) {
    if (counter == ESTATE_IF_CLIENTS) return holding->visits.served;
    if (counter == ESTATE_IF_WORKERS) return estate_workers(holding);
    int count = counter == ESTATE_IF_UPGRADES ? count_upgrade(holding, -1, subject) : 0;
    for (int i = 0; i < holding->building->offers.count; i++) {
        if (!holding->branches[i].open) continue;
        count += counter == ESTATE_IF_UPGRADES ? count_upgrade(holding, i, subject)
                                               : holding->building->offers.items[i].base == subject;
    }
    return count;
}

static double measure_holdings(const estate_state *state, int counter, int subject) {
    double result = 0;
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        if (counter == ESTATE_IF_PROFIT) {
            result += (double)estate_profit(&holding->yesterday);
        } else if (holding->owned && counter == ESTATE_IF_FAME) {
            result = PL_MAX(result, holding->fame);
        } else if (holding->owned && counter == ESTATE_IF_REPUTATION) {
            result = PL_MAX(result, holding->rep);
        } else if (holding->owned) {
            result += count_in(holding, counter, subject);
        }
    }
    return result;
}

static double measure(const void *any, int counter, int subject) {
    const estate_state *state = any;
    switch (counter) {
    case ESTATE_IF_DAY: return state->day;
    case ESTATE_IF_GOLD: return (double)state->gold;
    case ESTATE_IF_NET_WORTH: return (double)estate_net_worth(state);
    case ESTATE_IF_BUILDINGS: return estate_owned_count(state);
    case ESTATE_IF_OWN: return state->holdings[subject].owned;
    case ESTATE_IF_HOME: return state->home == subject;
    default: return measure_holdings(state, counter, subject);
    }
}

static const char *say_term(pl_words words, const void *any, const pl_term *term) {
    static const int phrases[] = {[ESTATE_IF_DAY] = SAY_NEEDS_DAY,
                                  [ESTATE_IF_GOLD] = SAY_NEEDS_GOLD,
                                  [ESTATE_IF_NET_WORTH] = SAY_GOAL_WORTH,
                                  [ESTATE_IF_PROFIT] = SAY_NEEDS_PROFIT,
                                  [ESTATE_IF_CLIENTS] = SAY_NEEDS_CLIENTS,
                                  [ESTATE_IF_WORKERS] = SAY_NEEDS_WORKERS,
                                  [ESTATE_IF_BUILDINGS] = SAY_GOAL_COUNT,
                                  [ESTATE_IF_FAME] = SAY_NEEDS_FAME,
                                  [ESTATE_IF_REPUTATION] = SAY_NEEDS_REPUTATION,
                                  [ESTATE_IF_OWN] = SAY_GOAL_OWN,
                                  [ESTATE_IF_HOME] = SAY_NEEDS_HOME,
                                  [ESTATE_IF_BUSINESSES] = SAY_NEEDS_BUILT,
                                  [ESTATE_IF_UPGRADES] = SAY_NEEDS_BUILT};
    const estate_content *content = ((const estate_state *)any)->content;
    const char *name = "";
    if (term->counter == ESTATE_IF_OWN || term->counter == ESTATE_IF_HOME)
        name = content->buildings.items[term->subject].name;
    if (term->counter == ESTATE_IF_BUSINESSES) name = content->businesses.items[term->subject].name;
    if (term->counter == ESTATE_IF_UPGRADES) name = content->upgrades.items[term->subject].name;
    return PL_SAY(words, phrases[term->counter], estate_count(words, term->value),
                  {"amount", estate_money(words, term->value)}, {"name", name});
}

static void count_effect(estate_state *state, const estate_effect *effect, int64_t times) {
    if (!effect || times == 0) return;
    state->client_factor = PL_CLAMP(state->client_factor * pl_pow_int(effect->clients, times),
                                    1 / MAX_FACTOR, MAX_FACTOR);
    state->income_factor = PL_CLAMP(state->income_factor * pl_pow_int(effect->income, times),
                                    1 / MAX_FACTOR, MAX_FACTOR);
}

void estate_count_lasting_effects(estate_state *state) {
    const pl_story *story = &state->content->story;
    state->client_factor = state->income_factor = 1;
    for (int i = 0; i < story->achievements.count; i++)
        count_effect(state, story->achievements.items[i].effect, state->story.achieved[i] > 0);
    for (int i = 0; i < story->choices.count; i++)
        count_effect(state, story->choices.items[i]->effect, state->story.taken[i]);
}

static int moved(int meter, int change, int max) {
    return (int)PL_CLAMP((int64_t)meter + change, 0, max);
}

void estate_move_meters(estate_holding *holding, const estate_effect *effect) {
    const estate_building *building = holding->building;
    holding->fame = moved(holding->fame, effect->fame, building->max_fame);
    holding->rep = moved(holding->rep, effect->reputation, building->max_rep);
    holding->dirt = moved(holding->dirt, effect->dirt, building->max_dirt);
    holding->threat = moved(holding->threat, effect->threat, building->max_threat);
}

static void apply(void *any, const void *any_effect) {
    estate_state *state = any;
    const estate_effect *effect = any_effect;
    estate_book(state, &state->today, ESTATE_STORY, estate_gold(effect->gold));
    for (int i = 0; i < effect->materials.count; i++) {
        int64_t *stock = &state->stock[effect->materials.items[i].key.index];
        *stock = PL_MIN(*stock + effect->materials.items[i].value, ESTATE_MAX_UNITS);
    }
    for (int i = 0; i < state->content->buildings.count; i++)
        if (state->holdings[i].owned) estate_move_meters(&state->holdings[i], effect);
    estate_count_lasting_effects(state);
}

static const char *say_meters(pl_words words, const estate_effect *effect) {
    static const int phrases[] = {SAY_EFFECT_FAME, SAY_EFFECT_REPUTATION, SAY_EFFECT_DIRT,
                                  SAY_EFFECT_THREAT};
    const int changes[] = {effect->fame, effect->reputation, effect->dirt, effect->threat};
    pl_texts parts = {0};
    for (int i = 0; i < PL_COUNT(changes); i++)
        if (changes[i])
            *PL_PUSH(words.arena, parts) =
                PL_SAY(words, phrases[i], {"n", estate_signed(words, changes[i])});
    if (parts.count == 0) return NULL;
    return PL_SAY(words, SAY_EFFECT_EVERYWHERE,
                  {"effects", pl_say_list(words, parts.items, parts.count)});
}

static const char *say_effect(pl_words words, const void *any, const void *any_effect) {
    const estate_content *content = ((const estate_state *)any)->content;
    const estate_effect *effect = any_effect;
    pl_texts parts = {0};
    if (estate_gold(effect->gold))
        *PL_PUSH(words.arena, parts) = estate_signed_money(words, effect->gold);
    for (int i = 0; i < effect->materials.count; i++) {
        const pl_tally *gift = &effect->materials.items[i];
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_AMOUNT_NAMED, {"n", estate_signed(words, gift->value)},
                   {"name", content->materials.items[gift->key.index].name});
    }
    const char *meters = say_meters(words, effect);
    if (meters) *PL_PUSH(words.arena, parts) = meters;
    if (effect->clients != 1)
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_EFFECT_MORE_CLIENTS,
                   {"share", estate_signed_share(words, effect->clients - 1)});
    if (effect->income != 1)
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_EFFECT_MORE_INCOME,
                   {"share", estate_signed_share(words, effect->income - 1)});
    return parts.count ? estate_join(words.arena, parts) : "";
}

static const char *say_cost(pl_words words, const void *state, const pl_cost *cost) {
    (void)state;
    return estate_money(words, cost->number);
}

static const pl_story_state *story_of(const void *state) {
    return &((const estate_state *)state)->story;
}

static int64_t now(const void *state) {
    return ((const estate_state *)state)->day;
}

static bool can_pay(const void *state, const pl_cost *cost) {
    return ((const estate_state *)state)->gold >= estate_gold(cost->number);
}

static void pay(void *any, const pl_cost *cost) {
    estate_state *state = any;
    estate_book(state, &state->today, ESTATE_STORY, -estate_gold(cost->number));
}

static const pl_counters counters = {
    .table = &estate_condition_table, .measure = measure, .say = say_term, .story = story_of};

const pl_story_rules estate_story_rules = {.counters = &counters,
                                           .now = now,
                                           .steps_per_unit = 1,
                                           .can_pay = can_pay,
                                           .pay = pay,
                                           .apply = apply,
                                           .say_cost = say_cost,
                                           .say_effect = say_effect};
