// A new state, and what the player's commands do to it.
#include "kits/idle/rules/works.h"

#include <string.h>

idle_state *idle_start(pl_arena *arena, const idle_game *game) {
    idle_state *state = PL_NEW(arena, idle_state, 1);
    *state = (idle_state){.game = game,
                          .arena = arena,
                          .lost_by = -1,
                          .date = idle_date_at(game, 0),
                          .stocks = PL_NEW(arena, idle_stock, game->resources.count),
                          .holdings = PL_NEW(arena, idle_holding, game->items.count),
                          .losing = PL_NEW(arena, int64_t, game->lose.count),
                          .absence.tally = PL_NEW(arena, idle_tally, game->resources.count),
                          .works = idle_works_new(arena, game)};
    for (int r = 0; r < game->resources.count; r++) {
        state->stocks[r].amount = game->resources.items[r].start;
    }
    for (int i = 0; i < game->lose.count; i++) state->losing[i] = -1;
    idle_count_holdings(state);
    idle_settle(state, true, NULL);
    return state;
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
    to->ticks = from->ticks;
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

void idle_gain(idle_state *state, pl_amounts gives, double factor, idle_tally *tally) {
    IDLE_EACH(gift, gives) {
        idle_stock *stock = &state->stocks[gift->key.index];
        double amount = idle_times(gift->value, factor);
        stock->amount += amount;
        stock->earned = PL_MIN(stock->earned + amount, IDLE_MOST);
        if (tally) tally[gift->key.index].made += amount;
    }
}

double idle_price(const idle_state *state, int item, int part) {
    return idle_price_part(&state->game->items.items[item], part, state->holdings[item].count,
                           state->date.season);
}

static bool in_stock(const idle_state *state, pl_amounts amounts) {
    IDLE_EACH(need, amounts) {
        if (!idle_meets(state->stocks[need->key.index].amount, need->value)) return false;
    }
    return true;
}

const pl_amounts *idle_wear(const idle_state *state, int item) {
    const idle_item *action = &state->game->items.items[item];
    for (int i = 0; i < action->uses.count; i++) {
        if (in_stock(state, action->uses.items[i])) return &action->uses.items[i];
    }
    return NULL;
}

idle_obstacle idle_obstacle_to(const idle_state *state, int index) {
    const idle_item *item = &state->game->items.items[index];
    const idle_holding *holding = &state->holdings[index];
    if (state->status != PL_PLAYING) return IDLE_ENDED;
    if (!holding->visible) return IDLE_LOCKED;
    if (item->kind == IDLE_UPGRADE && holding->count > 0) return IDLE_BOUGHT;
    if (!idle_in_season(item, state->date.season)) return IDLE_OUT_OF_SEASON;
    if (holding->count >= IDLE_MAX_COUNT) return IDLE_TOO_MANY;
    if (item->kind == IDLE_ACTION) {
        if (idle_season_factor(item, state->date.season) == 0) return IDLE_RESTING;
        return item->uses.count && !idle_wear(state, index) ? IDLE_NO_TOOL : IDLE_READY;
    }
    if (item->vehicle >= 0) {
        const idle_holding *fleet = &state->holdings[item->vehicle];
        if (fleet->away >= fleet->count) return IDLE_NO_VEHICLE;
    }
    for (int part = 0; part < item->cost.count; part++) {
        double stock = state->stocks[item->cost.items[part].key.index].amount;
        if (!idle_meets(stock, idle_price(state, index, part))) return IDLE_TOO_DEAR;
    }
    return item->takes > 0 && state->trip_count >= IDLE_MAX_TRIPS ? IDLE_TOO_MANY : IDLE_READY;
}

static void pay(idle_state *state, int resource, double price) {
    double *amount = &state->stocks[resource].amount;
    *amount = *amount > price ? *amount - price : 0;
}

static void use_once(idle_state *state, int index) {
    const idle_item *item = &state->game->items.items[index];
    idle_holding *holding = &state->holdings[index];
    const pl_amounts *wear = idle_wear(state, index);
    for (int i = 0; wear && i < wear->count; i++) {
        pay(state, wear->items[i].key.index, wear->items[i].value);
    }
    for (int part = 0; part < item->cost.count; part++) {
        pay(state, item->cost.items[part].key.index, idle_price(state, index, part));
    }
    holding->count++;
    if (item->kind == IDLE_ACTION || item->kind == IDLE_CRAFT) {
        if (item->takes > 0) {
            int64_t due = state->ticks + PL_MAX(1, idle_ticks(item->takes));
            idle_add_trip(state, (idle_trip){due, 1, index});
        } else {
            idle_gain(state, item->gives, idle_season_factor(item, state->date.season), NULL);
        }
        idle_settle(state, (double)holding->count >= state->works->wake_done[index], NULL);
        return;
    }
    if (item->kind == IDLE_BUILDING) holding->on++;
    if (item->kind == IDLE_UPGRADE) holding->order = ++state->upgrades_bought;
    if (index == state->game->goal.upgrade) state->status = PL_WON;
    idle_count_holdings(state);
    idle_settle(state, true, NULL);
}

int64_t idle_use(idle_state *state, int item, int64_t most) {
    int64_t done = 0;
    for (; done < most && idle_obstacle_to(state, item) == IDLE_READY; done++)
        use_once(state, item);
    return done;
}

void idle_switch(idle_state *state, int item, int64_t on) {
    state->holdings[item].on = PL_CLAMP(on, 0, state->holdings[item].count);
    state->works->stale = true;
    idle_settle(state, false, NULL);
}
