// What conditions can read of a zoo, and what its story can do to it.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/state.h"
#include "kits/zoo/words/words.h"

static double measure(const void *state, int counter, int subject) {
    const zoo_state *zoo = state;
    if (counter == ZOO_KEPT) return ZOO_HAS(zoo->census.kinds_penned, subject);
    return (double)zoo_count_of(zoo, counter);
}

// A zero asks nothing, even of a zoo in debt.
static bool holds(const void *state, const pl_term *term) {
    return term->value <= 0 || measure(state, term->counter, term->subject) >= term->value;
}

static const char *say_term(pl_words words, const void *state, const pl_term *term) {
    const zoo_state *zoo = state;
    if (term->counter == ZOO_KEPT)
        return PL_SAY(words, SAY_COUNT_KEPT,
                      {"name", zoo->content->goos.items[term->subject].name});
    const char *amount = term->counter == ZOO_SECONDS ? pl_say_duration(words, term->value)
                                                      : pl_say_whole(words, (int64_t)term->value);
    return PL_SAY(words, SAY_COUNT_TERM,
                  {"count", PL_SAY(words, SAY_COUNT_CAPTURED + term->counter)}, {"amount", amount});
}

static const pl_story_state *story_of(const void *state) {
    return &((const zoo_state *)state)->story;
}

static int64_t now(const void *state) {
    return ((const zoo_state *)state)->tick;
}

static bool can_pay(const void *state, const pl_cost *cost) {
    return (double)((const zoo_state *)state)->money >= ceil(cost->number);
}

static void pay(void *state, const pl_cost *cost) {
    zoo_transact(state, ZOO_REWARDS, -(int64_t)ceil(cost->number));
}

static void apply(void *state, const void *any_effect) {
    zoo_state *zoo = state;
    const zoo_effect *effect = any_effect;
    zoo_transact(zoo, ZOO_REWARDS, effect->money);
    for (int i = 0; i < effect->foods.count; i++) {
        int *held = &zoo->foods[effect->foods.items[i].key.index];
        *held = PL_MIN(*held + effect->foods.items[i].value, ZOO_MAX_FOOD);
    }
    zoo->appeal_bonus = PL_CLAMP(zoo->appeal_bonus + effect->appeal, -ZOO_MAX_BONUS, ZOO_MAX_BONUS);
    zoo->pay_multiplier = PL_MIN(zoo->pay_multiplier * effect->pay_multiplier, ZOO_MAX_BONUS);
    zoo_count_exhibits(zoo);
}

static const char *say_cost(pl_words words, const void *state, const pl_cost *cost) {
    (void)state;
    return PL_SAY(words, SAY_EFFECT_COINS, {"n", .number = ceil(cost->number)});
}

static const char *say_effect(pl_words words, const void *state, const void *any_effect) {
    const zoo_content *content = ((const zoo_state *)state)->content;
    const zoo_effect *effect = any_effect;
    pl_texts parts = {0};
    if (effect->money) {
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_EFFECT_COINS,
                   {"n", pl_say_signed(words, effect->money), fabs((double)effect->money)});
    }
    for (int i = 0; i < effect->foods.count; i++) {
        const pl_tally *food = &effect->foods.items[i];
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_SHOP_HELD, {"name", content->foods.items[food->key.index].name},
                   {"n", .number = food->value});
    }
    if (effect->appeal != 0) {
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_EFFECT_APPEAL, {"n", pl_say_signed(words, effect->appeal)});
    }
    if (effect->pay_multiplier != 1) {
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_EFFECT_PAY, {"n", .number = effect->pay_multiplier});
    }
    return pl_say_list(words, parts.items, parts.count);
}

static const pl_counters counters = {.table = &zoo_condition_table,
                                     .measure = measure,
                                     .holds = holds,
                                     .say = say_term,
                                     .story = story_of};

const pl_story_rules zoo_story_rules = {.counters = &counters,
                                        .now = now,
                                        .steps_per_unit = ZOO_TICKS,
                                        .can_pay = can_pay,
                                        .pay = pay,
                                        .apply = apply,
                                        .say_cost = say_cost,
                                        .say_effect = say_effect};
