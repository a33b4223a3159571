// A new state, and copies of one.
#include "kits/idle/rules/works.h"

#include <string.h>

void idle_begin_run(idle_state *state, bool keeps) {
    const idle_game *game = state->game;
    for (int r = 0; r < game->resources.count; r++) {
        if (keeps && game->prestige.kept_resources[r]) continue;
        state->stocks[r] = (idle_stock){.amount = game->resources.items[r].start};
    }
    for (int i = 0; i < game->items.count; i++) {
        idle_holding *holding = &state->holdings[i];
        int start = game->items.items[i].start;
        holding->away = holding->starved = 0;
        if (keeps && game->prestige.kept_items[i]) continue;
        *holding = (idle_holding){.count = start,
                                  .on = start,
                                  .left = holding->left,
                                  .visible = start > 0,
                                  .paused = holding->paused};
    }
    for (int i = 0; i < game->lose.count; i++) state->losing[i] = -1;
    state->trip_count = 0;
}

idle_state *idle_start_seeded(pl_arena *arena, const idle_game *game, uint64_t seed) {
    idle_state *state = PL_NEW(arena, idle_state, 1);
    *state = (idle_state){.game = game,
                          .arena = arena,
                          .seed = seed,
                          .lost_by = -1,
                          .date = idle_date_at(game, 0),
                          .stocks = PL_NEW(arena, idle_stock, game->resources.count),
                          .holdings = PL_NEW(arena, idle_holding, game->items.count),
                          .losing = PL_NEW(arena, int64_t, game->lose.count),
                          .absence.tally = PL_NEW(arena, idle_tally, game->resources.count),
                          .news.tally = PL_NEW(arena, idle_tally, game->resources.count),
                          .news.left = PL_NEW(arena, int64_t, game->items.count),
                          .works = idle_works_new(arena, game)};
    pl_story_start(arena, &game->story, seed, &state->story);
    idle_begin_run(state, false);
    idle_count_holdings(state);
    idle_settle(state, true, NULL);
    return state;
}

idle_state *idle_start(pl_arena *arena, const idle_game *game) {
    return idle_start_seeded(arena, game, 1);
}

static void reserve_trips(idle_state *state, int count) {
    if (count <= state->trip_capacity) return;
    state->trip_capacity = PL_MAX(16, 2 * count);
    idle_trip *trips = PL_NEW(state->arena, idle_trip, state->trip_capacity);
    for (int i = 0; i < state->trip_count; i++) trips[i] = state->trips[i];
    state->trips = trips;
}

void idle_copy(idle_state *to, const idle_state *from) {
    const idle_game *game = from->game;
    reserve_trips(to, from->trip_count);
    for (int i = 0; i < from->trip_count; i++) to->trips[i] = from->trips[i];
    memcpy(to->stocks, from->stocks, sizeof(idle_stock) * (size_t)game->resources.count);
    memcpy(to->holdings, from->holdings, sizeof(idle_holding) * (size_t)game->items.count);
    memcpy(to->losing, from->losing, sizeof(int64_t) * (size_t)game->lose.count);
    to->status = from->status;
    to->lost_by = from->lost_by;
    to->seed = from->seed;
    to->ticks = from->ticks;
    to->won_at = from->won_at;
    to->legacy = from->legacy;
    pl_story_copy(&to->story, &from->story);
    to->date = from->date;
    to->bought_ticks = from->bought_ticks;
    to->forfeit_ticks = from->forfeit_ticks;
    to->upgrades_bought = from->upgrades_bought;
    to->unlocks = from->unlocks;
    to->rehearsal = from->rehearsal;
    to->trip_count = from->trip_count;
    idle_works_copy(to->works, from->works, game);
}

void idle_add_trip(idle_state *state, idle_trip trip) {
    int vehicle = state->game->items.items[trip.craft].vehicle;
    if (vehicle >= 0) state->holdings[vehicle].away += trip.count;
    int place = state->trip_count;
    while (place > 0 && state->trips[place - 1].due > trip.due) place--;
    idle_trip *before = place > 0 ? &state->trips[place - 1] : NULL;
    if (before && before->due == trip.due && before->craft == trip.craft) {
        before->count += trip.count;
        return;
    }
    reserve_trips(state, state->trip_count + 1);
    memmove(state->trips + place + 1, state->trips + place,
            sizeof(idle_trip) * (size_t)(state->trip_count++ - place));
    state->trips[place] = trip;
}
