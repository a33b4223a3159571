#include "kits/hatchery/rules/story.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

static double measure(const void *any, int counter, int subject) {
    const hatch_state *state = any;
    switch (counter) {
    case HATCH_IF_HATCHED: return state->totals.hatched;
    case HATCH_IF_KINDS: return state->totals.kinds;
    case HATCH_IF_WINS: return state->totals.wins;
    case HATCH_IF_TRAININGS: return state->totals.trainings;
    case HATCH_IF_DEATHS: return state->totals.deaths;
    case HATCH_IF_CREATURES: return state->creature_count;
    case HATCH_IF_BRANCHES: return state->tree.branches;
    case HATCH_IF_EARNED: return (double)state->totals.earned;
    case HATCH_IF_DAYS: return (double)state->time / HATCH_DAY;
    case HATCH_IF_ITEMS: return (double)state->held[subject];
    default: return state->discovered[subject];
    }
}

static int64_t time_of(const pl_term *days) {
    return (int64_t)round(days->value * HATCH_DAY);
}

static bool holds(const void *any, const pl_term *term) {
    const hatch_state *state = any;
    return term->counter == HATCH_IF_DAYS
               ? state->time >= time_of(term)
               : measure(state, term->counter, term->subject) >= term->value;
}

static const char *say_term(pl_words words, const void *any, const pl_term *term) {
    static const int phrases[] = {
        [HATCH_IF_HATCHED] = SAY_WHEN_HATCHED,   [HATCH_IF_KINDS] = SAY_WHEN_KINDS,
        [HATCH_IF_WINS] = SAY_WHEN_WINS,         [HATCH_IF_TRAININGS] = SAY_WHEN_TRAININGS,
        [HATCH_IF_DEATHS] = SAY_WHEN_DEATHS,     [HATCH_IF_CREATURES] = SAY_WHEN_CREATURES,
        [HATCH_IF_BRANCHES] = SAY_WHEN_BRANCHES, [HATCH_IF_EARNED] = SAY_WHEN_EARNED,
        [HATCH_IF_DAYS] = SAY_WHEN_DAYS,
    };
    const hatch_content *content = ((const hatch_state *)any)->content;
    if (term->counter == HATCH_IF_ITEMS)
        return hatch_amount_text(content, words, term->subject, term->value);
    if (term->counter == HATCH_IF_DISCOVERED)
        return PL_SAY(words, SAY_WHEN_DISCOVERED,
                      {"name", content->species.items[term->subject].name});
    return PL_SAY(words, phrases[term->counter], {"n", .number = term->value});
}

static const pl_story_state *story_of(const void *state) {
    return &((const hatch_state *)state)->story;
}

static int64_t now(const void *state) {
    return ((const hatch_state *)state)->time;
}

// Goods are whole, so a fraction in a cost is rounded up.
static pl_tally whole_part(const pl_amount *part) {
    return (pl_tally){.key = part->key, .value = (int)fmin(ceil(part->value), HATCH_MAX_COUNT)};
}

static bool can_pay(const void *state, const pl_cost *cost) {
    for (int i = 0; i < cost->amounts.count; i++) {
        pl_tally part = whole_part(&cost->amounts.items[i]);
        if (!hatch_can_pay(state, (pl_tallies){&part, 1}, 1)) return false;
    }
    return true;
}

static void pay(void *state, const pl_cost *cost) {
    for (int i = 0; i < cost->amounts.count; i++) {
        pl_tally part = whole_part(&cost->amounts.items[i]);
        hatch_pay(state, (pl_tallies){&part, 1}, 1);
    }
}

static const char *say_cost(pl_words words, const void *state, const pl_cost *cost) {
    pl_tallies price = {0};
    for (int i = 0; i < cost->amounts.count; i++)
        *PL_PUSH(words.arena, price) = whole_part(&cost->amounts.items[i]);
    return hatch_goods_text(((const hatch_state *)state)->content, words, price, 1);
}

static void apply(void *any_state, const void *any_effect) {
    hatch_state *state = any_state;
    const hatch_effect *effect = any_effect;
    for (int i = 0; i < effect->gives.count; i++)
        hatch_gain(state, effect->gives.items[i].key.index, effect->gives.items[i].value);
    HATCH_EACH_PET(pet, state) {
        for (int i = 0; i < effect->restores.count; i++)
            hatch_change_need(pet, effect->restores.items[i].key.index,
                              effect->restores.items[i].value);
        pet->needs[HATCH_HEALTH] = PL_MAX(pet->needs[HATCH_HEALTH], 1); // no story kills outright
    }
    hatch_update_perks(state);
}

static const char *say_effect(pl_words words, const void *state, const void *any_effect) {
    const hatch_content *content = ((const hatch_state *)state)->content;
    const hatch_effect *effect = any_effect;
    pl_texts parts = {0};
    if (effect->gives.count)
        *PL_PUSH(words.arena, parts) = PL_SAY(
            words, SAY_EFFECT_GIVES, {"goods", hatch_goods_text(content, words, effect->gives, 1)});
    for (int i = 0; i < effect->restores.count; i++) {
        const pl_amount *change = &effect->restores.items[i];
        *PL_PUSH(words.arena, parts) = PL_SAY(
            words, SAY_EFFECT_FOR_ALL, {"need", hatch_need_name(content, words, change->key.index)},
            {"n", pl_say_signed(words, change->value)});
    }
    hatch_add_perks_text(content, words, &effect->yard, HATCH_MAX_CREATURES, &parts);
    return parts.count ? pl_say_series(words, parts.items, parts.count) : "";
}

static const pl_counters counters = {.table = &hatch_condition_table,
                                     .measure = measure,
                                     .holds = holds,
                                     .say = say_term,
                                     .story = story_of};

const pl_story_rules hatch_story_rules = {.counters = &counters,
                                          .now = now,
                                          .steps_per_unit = HATCH_DAY,
                                          .can_pay = can_pay,
                                          .pay = pay,
                                          .apply = apply,
                                          .say_cost = say_cost,
                                          .say_effect = say_effect};

static void watch_term(void *context, const pl_term *term, bool is_met) {
    hatch_state *state = context;
    if (term->counter == HATCH_IF_DAYS && !is_met)
        state->story_wakes = PL_MIN(state->story_wakes, time_of(term));
}

// When an event comes is a hub's secret, so a mirror leaves the story to the hub.
void hatch_review_story(hatch_state *state) {
    state->story_wakes = HATCH_NEVER;
    if (state->is_mirror || !state->content->story.size) return;
    pl_story_review(&state->story, state, watch_term, state);
    state->story_wakes = PL_MIN(state->story_wakes, pl_story_next_due(&state->story));
}

int64_t hatch_story_lasts(const hatch_state *state) {
    bool has_ended = state->story_wakes == HATCH_NEVER || state->time >= HATCH_END_OF_TIME;
    return has_ended ? HATCH_NEVER : PL_MAX(state->story_wakes - state->time, 1);
}

const char *hatch_do_choose(hatch_state *state, const pl_command *command, pl_turn *turn) {
    return pl_story_command(&state->story, state, command, turn);
}
