// What the player holds: paying, the shop, and collecting produce.
#include "kits/hatchery/rules/goods.h"
#include "base/maths.h"
#include "engine/words.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

enum { MAX_AT_ONCE = 1000000 };

int64_t hatch_times(int count, double times) {
    double exact = round(count * times);
    return exact > (double)HATCH_MAX_HELD ? HATCH_MAX_HELD + 1 : (int64_t)exact;
}

static void add_up_to_limit(int64_t *total, int64_t count) {
    *total = PL_MIN(*total + count, HATCH_MAX_HELD);
}

void hatch_gain(hatch_state *state, int good, int64_t count) {
    add_up_to_limit(&state->held[good], count);
    if (good == HATCH_COINS) add_up_to_limit(&state->totals.earned, count);
    const hatch_item *item = state->content->goods.items[good].item;
    if (item && item->type == HATCH_ITEM_IMPROVEMENT) hatch_update_perks(state);
}

void hatch_pay(hatch_state *state, pl_tallies price, double times) {
    bool pays_in_kind = false;
    for (int i = 0; i < price.count; i++) {
        int good = price.items[i].key.index;
        int64_t count = hatch_times(price.items[i].value, times);
        state->held[good] -= count;
        if (good == HATCH_COINS) add_up_to_limit(&state->totals.spent, count);
        pays_in_kind |= good >= HATCH_CURRENCIES;
    }
    if (pays_in_kind) hatch_update_perks(state);
}

bool hatch_can_pay(const hatch_state *state, pl_tallies price, double times) {
    for (int i = 0; i < price.count; i++) {
        if (state->held[price.items[i].key.index] < hatch_times(price.items[i].value, times)) {
            return false;
        }
    }
    return true;
}

const char *hatch_blocks_payment(const hatch_state *state, pl_words words, pl_tallies price,
                                 double times) {
    for (int i = 0; i < price.count; i++) {
        pl_tallies part = {&price.items[i], 1};
        if (hatch_can_pay(state, part, times)) continue;
        return PL_SAY(words, SAY_REFUSE_TOO_DEAR,
                      {"price", hatch_goods_text(state->content, words, part, times)},
                      {"n", .number = (double)state->held[price.items[i].key.index]});
    }
    return NULL;
}

const char *hatch_blocks_using(const hatch_state *state, pl_words words, int good) {
    const hatch_good *wanted = &state->content->goods.items[good];
    if (state->held[good]) return NULL;
    return PL_SAY(words, wanted->price.count ? SAY_REFUSE_BUY_FIRST : SAY_REFUSE_NONE_HELD,
                  {"name", wanted->name});
}

static const hatch_item *improvement_of(const hatch_state *state, int good) {
    const hatch_item *item = state->content->goods.items[good].item;
    return item && item->type == HATCH_ITEM_IMPROVEMENT ? item : NULL;
}

double hatch_price_factor(const hatch_state *state, int good) {
    const hatch_item *item = improvement_of(state, good);
    return item ? pl_pow_int(item->price_growth, PL_MIN(state->held[good], item->most)) : 1;
}

const char *hatch_blocks_buying(const hatch_state *state, pl_words words, int good, int count) {
    const hatch_good *ware = &state->content->goods.items[good];
    const hatch_item *improvement = improvement_of(state, good);
    if (!ware->price.count) return PL_SAY(words, SAY_REFUSE_NOT_SOLD, {"name", ware->name});
    if (improvement && count > 1) return PL_SAY(words, SAY_REFUSE_ONE_AT_A_TIME);
    if (improvement && state->held[good] >= improvement->most) {
        return PL_SAY(words, SAY_REFUSE_ALL_BUILT);
    }
    if (state->held[good] + count > HATCH_MAX_HELD) return PL_SAY(words, SAY_REFUSE_TOO_MANY);
    return hatch_blocks_payment(state, words, ware->price, count * hatch_price_factor(state, good));
}

static void add_perks(hatch_perks *sum, const hatch_perks *each, int64_t times) {
    int count = (int)PL_MIN(times, 1000);
    if (!count) return;
    sum->space = PL_MIN(sum->space + count * each->space, HATCH_MAX_CREATURES);
    sum->hunger *= pl_pow_int(1 - each->hunger, count);
    sum->dirt *= pl_pow_int(1 - each->dirt, count);
    sum->boredom *= pl_pow_int(1 - each->boredom, count);
    sum->produce = PL_MIN(sum->produce + count * each->produce, 1000);
}

void hatch_update_perks(hatch_state *state) {
    hatch_perks perks = {.hunger = 1, .dirt = 1, .boredom = 1, .produce = 1};
    for (int i = 0; i < state->content->items.count; i++) {
        const hatch_item *item = improvement_of(state, HATCH_CURRENCIES + i);
        if (item)
            add_perks(&perks, &item->yard, PL_MIN(state->held[HATCH_CURRENCIES + i], item->most));
    }
    const pl_story *story = &state->content->story;
    for (int i = 0; i < story->achievements.count; i++) {
        const hatch_effect *effect = story->achievements.items[i].effect;
        if (effect) add_perks(&perks, &effect->yard, state->story.achieved[i] > 0);
    }
    for (int i = 0; i < story->choices.count; i++) {
        const hatch_effect *effect = story->choices.items[i]->effect;
        if (effect) add_perks(&perks, &effect->yard, state->story.taken[i]);
    }
    state->perks = perks;
}

int hatch_yard_space(const hatch_state *state) {
    return PL_MIN(state->content->settings.yard.space + state->perks.space, HATCH_MAX_CREATURES);
}

pl_amounts hatch_produce_of(const hatch_state *state, const hatch_pet *pet) {
    return pet->is_egg ? state->content->eggs.items[pet->kind].produces
                       : state->content->species.items[pet->kind].produces;
}

static void add_produce(const hatch_state *state, const hatch_pet *pet, double *basket) {
    pl_amounts produce = hatch_produce_of(state, pet);
    double days = (double)pet->work / (100.0 * HATCH_BEST_CARE * HATCH_DAY);
    for (int i = 0; i < produce.count; i++) {
        int good = produce.items[i].key.index;
        double bonus = good == pet->leaning ? state->content->settings.yard.leaning_bonus : 1;
        basket[good] = fmin(basket[good] + days * produce.items[i].value * bonus, HATCH_MAX_COUNT);
    }
}

void hatch_empty_into_basket(hatch_state *state, hatch_pet *pet) {
    add_produce(state, pet, state->basket);
    pet->work = 0;
}

pl_tallies hatch_collectable(const hatch_state *state, pl_arena *arena) {
    int count = state->content->goods.count;
    double *basket = pl_copy(arena, state->basket, sizeof(double) * (size_t)count);
    HATCH_EACH_PET(pet, state) add_produce(state, pet, basket);
    pl_tallies whole = {0};
    for (int good = 0; good < count; good++) {
        if (basket[good] < 1) continue;
        *PL_PUSH(arena, whole) = (pl_tally){.key.index = good, .value = (int)basket[good]};
    }
    return whole;
}

const char *hatch_do_collect(hatch_state *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    pl_tallies whole = hatch_collectable(state, turn->arena);
    if (!whole.count) return PL_SAY(turn->words, SAY_REFUSE_NOTHING_TO_COLLECT);
    HATCH_EACH_PET(pet, state) hatch_empty_into_basket(state, pet);
    for (int i = 0; i < whole.count; i++) {
        state->basket[whole.items[i].key.index] -= whole.items[i].value;
        hatch_gain(state, whole.items[i].key.index, whole.items[i].value);
    }
    hatch_cue(turn, HATCH_CUE_COLLECTED);
    if (turn->events)
        pl_event_toast(turn->events, "good", "builtin:basket",
                       hatch_goods_text(state->content, turn->words, whole, 1));
    return NULL;
}

const char *hatch_find_good(const hatch_state *state, const pl_command *command, int index,
                            pl_turn *turn, int *good) {
    return pl_arg_thing(command, index, state->content->things, HATCH_GOOD_KINDS, good, turn);
}

// Reads "ITEM [COUNT]".
static const char *read_order(const hatch_state *state, const pl_command *command, pl_turn *turn,
                              int64_t most, int *good, int64_t *count) {
    *count = 1;
    const char *refusal = hatch_find_good(state, command, 0, turn, good);
    return refusal ? refusal : pl_arg_int(command, 1, 1, most, count, turn);
}

const char *hatch_do_buy(hatch_state *state, const pl_command *command, pl_turn *turn) {
    int good;
    int64_t count;
    const char *refusal = read_order(state, command, turn, MAX_AT_ONCE, &good, &count);
    if (!refusal) refusal = hatch_blocks_buying(state, turn->words, good, (int)count);
    if (refusal) return refusal;
    const hatch_good *ware = &state->content->goods.items[good];
    hatch_pay(state, ware->price, (double)count * hatch_price_factor(state, good));
    hatch_gain(state, good, count);
    hatch_cue(turn, HATCH_CUE_TRADED);
    return NULL;
}

const char *hatch_do_sell(hatch_state *state, const pl_command *command, pl_turn *turn) {
    int good;
    int64_t count;
    const char *refusal = read_order(state, command, turn, MAX_AT_ONCE, &good, &count);
    if (refusal) return refusal;
    const hatch_good *ware = &state->content->goods.items[good];
    if (!ware->sells_for) return PL_SAY(turn->words, SAY_REFUSE_NOT_BOUGHT, {"name", ware->name});
    if (state->held[good] < count) {
        return PL_SAY(turn->words, SAY_REFUSE_TOO_FEW, {"n", .number = (double)state->held[good]});
    }
    state->held[good] -= count;
    hatch_gain(state, HATCH_COINS, count * ware->sells_for);
    hatch_cue(turn, HATCH_CUE_TRADED);
    return NULL;
}

const char *hatch_do_give(hatch_state *state, const pl_command *command, pl_turn *turn) {
    int good;
    int64_t count;
    const char *refusal = read_order(state, command, turn, HATCH_MAX_HELD, &good, &count);
    if (!refusal) hatch_gain(state, good, count);
    return refusal;
}
