// Starting again for points.
#include "base/maths.h"
#include "kits/idle/rules/works.h"

double idle_prestige_earned(const idle_state *state) {
    return fmin(state->legacy.earned_before + state->stocks[state->game->prestige.from].earned,
                IDLE_MOST);
}

double idle_prestige_offer(const idle_state *state) {
    const idle_prestige *prestige = &state->game->prestige;
    if (!state->legacy.visible || !idle_goes_on(state)) return 0;
    double points =
        pl_pow(fmin(idle_prestige_earned(state) / prestige->per, IDLE_MOST), prestige->power);
    // The nudge makes the square root of 9 reach 3, whatever its last bit.
    return fmax(0, floor(fmin(points, IDLE_MOST) * (1 + 1e-12)) - state->legacy.points);
}

double idle_prestige_factor(const idle_game *game, double points) {
    return 1 + idle_times(game->prestige.bonus, points);
}

// The upgrades that are kept close ranks, in the order in which they were bought.
static void rank_upgrades(idle_state *state) {
    const idle_game *game = state->game;
    pl_arena scratch = {0};
    int *ranks = PL_NEW(&scratch, int, state->upgrades_bought + 1), kept = 0;
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++)
        ranks[state->holdings[i].order] = 1;
    ranks[0] = 0;
    for (int order = 1; order <= state->upgrades_bought; order++) {
        if (ranks[order]) ranks[order] = ++kept;
    }
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++)
        state->holdings[i].order = ranks[state->holdings[i].order];
    state->upgrades_bought = kept;
    pl_arena_free(&scratch);
}

void idle_take_prestige(idle_state *state) {
    const idle_prestige *prestige = &state->game->prestige;
    double points = idle_prestige_offer(state);
    if (points < 1) return;
    idle_legacy *legacy = &state->legacy;
    if (!prestige->kept_resources[prestige->from])
        legacy->earned_before = idle_prestige_earned(state);
    legacy->points += points;
    legacy->resets = PL_MIN(legacy->resets + 1, IDLE_MAX_COUNT);
    legacy->last_reset = state->ticks;
    idle_begin_run(state, true);
    rank_upgrades(state);
    idle_gain(state,
              (pl_amounts){&(pl_amount){.key.index = prestige->resource, .value = points}, 1}, 1,
              NULL);
    idle_count_holdings(state);
    idle_settle(state, true, NULL);
}
