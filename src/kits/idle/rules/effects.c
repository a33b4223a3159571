// What upgrades, achievements, choices and prestige do, worked out afresh from those that are had.
#include "base/maths.h"
#include "kits/idle/rules/works.h"

static void scale(double *factor, double by, int64_t times) {
    *factor = idle_times(*factor, times == 1 ? by : fmin(pl_pow_int(by, times), IDLE_MOST));
}

static void add_effect(idle_state *state, const idle_effect *effect, int64_t times) {
    if (!effect || !effect->json || times == 0) return;
    idle_holding *holdings = state->holdings;
    IDLE_EACH(factor, effect->production)
        scale(&holdings[factor->key.index].boost, factor->value, times);
    IDLE_EACH(factor, effect->clicks)
        scale(&holdings[factor->key.index].boost, factor->value, times);
    IDLE_EACH(factor, effect->costs)
        scale(&holdings[factor->key.index].price_factor, factor->value, times);
    IDLE_EACH(factor, effect->caps)
        scale(&state->stocks[factor->key.index].cap_boost, factor->value, times);
    IDLE_EACH(factor, effect->resources)
        scale(&state->stocks[factor->key.index].boost, factor->value, times);
    IDLE_EACH(rate, effect->automates) {
        double *automation = &holdings[rate->key.index].automation;
        *automation = fmin(*automation + rate->value * (double)times, 1e12);
    }
    double added = (double)idle_effect_ticks(state->game, effect) * (double)times;
    state->bought_ticks =
        (int64_t)fmin((double)state->bought_ticks + added, (double)IDLE_MAX_TICKS);
}

static void forget_effects(idle_state *state) {
    const idle_game *game = state->game;
    double bonus = idle_prestige_factor(game, state->legacy.points);
    for (int r = 0; r < game->resources.count; r++) {
        idle_stock *stock = &state->stocks[r];
        stock->room = game->resources.items[r].cap;
        stock->cap_boost = stock->boost = 1;
    }
    for (int i = 0; i < game->items.count; i++) {
        idle_holding *holding = &state->holdings[i];
        holding->boost = i >= game->first[IDLE_BUILDING] ? bonus : 1;
        holding->price_factor = 1;
        holding->automation = 0;
        holding->excluded = false;
    }
    state->bought_ticks = 0;
}

void idle_count_holdings(idle_state *state) {
    const idle_game *game = state->game;
    forget_effects(state);
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        IDLE_EACH(bonus, game->items.items[i].cap_bonus) {
            state->stocks[bonus->key.index].room +=
                idle_times(bonus->value, (double)state->holdings[i].count);
        }
    }
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++) {
        const idle_item *upgrade = &game->items.items[i];
        if (state->holdings[i].count == 0) continue;
        add_effect(state, &upgrade->effect, state->holdings[i].count);
        for (int k = 0; k < upgrade->excludes.count; k++)
            state->holdings[upgrade->excludes.items[k]].excluded |= upgrade->excludes.items[k] != i;
    }
    for (int i = 0; i < game->story.achievements.count; i++)
        add_effect(state, game->story.achievements.items[i].effect, state->story.achieved[i] > 0);
    for (int i = 0; i < game->story.choices.count; i++)
        add_effect(state, game->story.choices.items[i]->effect, state->story.taken[i]);
    idle_works *works = state->works;
    works->automated_count = 0;
    for (int i = 0; i < game->first[IDLE_BUILDING]; i++) {
        if (state->holdings[i].automation > 0) works->automated[works->automated_count++] = i;
    }
    works->stale = true;
}
