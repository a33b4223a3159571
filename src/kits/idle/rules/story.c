// What conditions can read of an idle game, and what its story can do to it.
#include "kits/idle/rules/wording.h"
#include "kits/idle/rules/works.h"

static double measure(const void *any_state, int counter, int subject) {
    const idle_state *state = any_state;
    switch (counter) {
    case IDLE_IF_RESOURCES: return state->stocks[subject].amount;
    case IDLE_IF_EARNED: return state->stocks[subject].earned;
    case IDLE_IF_SEASON: return state->date.season == subject;
    case IDLE_IF_YEAR: return (double)state->date.year;
    case IDLE_IF_BELOW: return 0;
    case IDLE_IF_SECONDS: return idle_seconds(state->ticks);
    case IDLE_IF_RESETS: return (double)state->legacy.resets;
    default: return (double)state->holdings[subject].count;
    }
}

bool idle_term_holds(const void *any_state, const pl_term *term) {
    const idle_state *state = any_state;
    switch (term->counter) {
    case IDLE_IF_RESOURCES: return idle_meets(state->stocks[term->subject].amount, term->value);
    case IDLE_IF_EARNED: return idle_meets(state->stocks[term->subject].earned, term->value);
    case IDLE_IF_BELOW: return !idle_meets(state->stocks[term->subject].amount, term->value);
    case IDLE_IF_SECONDS: return state->ticks >= idle_ticks(term->value);
    default: return measure(state, term->counter, term->subject) >= term->value;
    }
}

static const pl_story_state *story_of(const void *state) {
    return &((const idle_state *)state)->story;
}

static int64_t now(const void *state) {
    return ((const idle_state *)state)->ticks;
}

static bool can_pay(const void *any_state, const pl_cost *cost) {
    const idle_state *state = any_state;
    IDLE_EACH(part, cost->amounts) {
        if (!idle_meets(state->stocks[part->key.index].amount, part->value)) return false;
    }
    return true;
}

static void pay(void *state, const pl_cost *cost) {
    IDLE_EACH(part, cost->amounts) idle_pay(state, part->key.index, part->value);
}

static void apply(void *state, const void *effect) {
    idle_gain(state, ((const idle_effect *)effect)->gives, 1, NULL);
    idle_count_holdings(state);
}

static const pl_counters counters = {.table = &idle_condition_table,
                                     .measure = measure,
                                     .holds = idle_term_holds,
                                     .say = idle_say_term,
                                     .story = story_of};

const pl_story_rules idle_story_rules = {.counters = &counters,
                                         .now = now,
                                         .steps_per_unit = IDLE_TICKS_PER_SECOND,
                                         .can_pay = can_pay,
                                         .pay = pay,
                                         .apply = apply,
                                         .say_cost = idle_say_cost,
                                         .say_effect = idle_say_effect};

void idle_choose(idle_state *state, int answer) {
    pl_story_choose(&state->story, state, answer);
    idle_settle(state, true, NULL);
}
