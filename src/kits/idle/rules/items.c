// Clicking, crafting, buying, selling and switching.
#include "kits/idle/rules/works.h"

void idle_gain(idle_state *state, pl_amounts gives, double factor, idle_tally *tally) {
    IDLE_EACH(gift, gives) {
        idle_stock *stock = &state->stocks[gift->key.index];
        double amount = idle_times(gift->value, factor);
        stock->amount += amount;
        stock->earned = PL_MIN(stock->earned + amount, IDLE_MOST);
        if (tally) tally[gift->key.index].made += amount;
    }
}

static double price_at(const idle_state *state, int item, int part, int64_t owned) {
    double price =
        idle_price_part(&state->game->items.items[item], part, owned, state->date.season);
    return idle_times(price, state->holdings[item].price_factor);
}

double idle_price(const idle_state *state, int item, int part) {
    return price_at(state, item, part, state->holdings[item].count);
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
    if (!idle_goes_on(state)) return IDLE_ENDED;
    if (!holding->visible) return IDLE_LOCKED;
    if (item->limit && holding->count >= item->limit)
        return item->kind == IDLE_UPGRADE ? IDLE_BOUGHT : IDLE_AT_MOST;
    if (holding->excluded) return IDLE_EXCLUDED;
    if (!idle_in_season(item, state->date.season)) return IDLE_OUT_OF_SEASON;
    if (holding->count >= IDLE_MAX_COUNT) return IDLE_TOO_MANY;
    if (holding->ready_at > state->ticks) return IDLE_COOLING;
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

void idle_pay(idle_state *state, int resource, double price) {
    double *amount = &state->stocks[resource].amount;
    *amount = *amount > price ? *amount - price : 0;
}

// All of an action's or craft's uses but paying for them.
static void yield(idle_state *state, int index, int64_t times, idle_tally *tally) {
    const idle_item *item = &state->game->items.items[index];
    idle_holding *holding = &state->holdings[index];
    holding->count += times;
    if (item->cooldown_ticks) holding->ready_at = state->ticks + item->cooldown_ticks;
    if (item->takes > 0) {
        int64_t due = state->ticks + PL_MAX(1, idle_ticks(item->takes));
        idle_add_trip(state, (idle_trip){due, times, index});
        return;
    }
    double factor = idle_times(idle_season_factor(item, state->date.season), holding->boost);
    idle_gain(state, item->gives, idle_times(factor, (double)times), tally);
}

static void win(idle_state *state) {
    state->status = PL_WON;
    state->won_at = state->ticks;
    idle_settle(state, true, NULL);
    pl_story_end(&state->story, state);
}

static void use_once(idle_state *state, int index) {
    const idle_item *item = &state->game->items.items[index];
    idle_holding *holding = &state->holdings[index];
    const pl_amounts *wear = idle_wear(state, index);
    for (int i = 0; wear && i < wear->count; i++) {
        idle_pay(state, wear->items[i].key.index, wear->items[i].value);
    }
    for (int part = 0; part < item->cost.count; part++) {
        idle_pay(state, item->cost.items[part].key.index, idle_price(state, index, part));
    }
    if (item->kind == IDLE_ACTION || item->kind == IDLE_CRAFT) {
        yield(state, index, 1, NULL);
        idle_settle(state, (double)holding->count >= state->works->wake_done[index], NULL);
        return;
    }
    holding->count++;
    if (item->kind == IDLE_BUILDING) holding->on++;
    if (item->kind == IDLE_UPGRADE && !holding->order) holding->order = ++state->upgrades_bought;
    idle_gain(state, item->effect.gives, 1, NULL);
    idle_count_holdings(state);
    if (index == state->game->goal.upgrade && state->status == PL_PLAYING) {
        win(state);
    } else {
        idle_settle(state, true, NULL);
    }
}

int64_t idle_use(idle_state *state, int item, int64_t most) {
    int64_t done = 0;
    for (; done < most && idle_obstacle_to(state, item) == IDLE_READY; done++)
        use_once(state, item);
    return done;
}

void idle_switch(idle_state *state, int item, int64_t on) {
    if (item < state->game->first[IDLE_BUILDING]) {
        state->holdings[item].paused = on == 0;
        return;
    }
    state->holdings[item].on = PL_CLAMP(on, 0, state->holdings[item].count);
    state->works->stale = true;
    idle_settle(state, false, NULL);
}

int64_t idle_sellable(const idle_state *state, int item) {
    const idle_holding *holding = &state->holdings[item];
    if (!idle_goes_on(state) || state->game->items.items[item].sell_share < 0) return 0;
    return PL_MAX(0, holding->count - holding->away);
}

double idle_refund(const idle_state *state, int item, int part) {
    return price_at(state, item, part, state->holdings[item].count - 1) *
           state->game->items.items[item].sell_share;
}

// A refund is not earned, or selling would raise the points that prestige offers.
int64_t idle_sell(idle_state *state, int item, int64_t most) {
    pl_amounts cost = state->game->items.items[item].cost;
    idle_holding *holding = &state->holdings[item];
    int64_t sold = 0;
    for (; sold < most && idle_sellable(state, item) > 0; sold++) {
        for (int part = 0; part < cost.count; part++)
            state->stocks[cost.items[part].key.index].amount += idle_refund(state, item, part);
        holding->count--;
        holding->on = PL_MIN(holding->on, holding->count);
        if (holding->on == 0) holding->starved = 0;
        idle_count_holdings(state);
        idle_settle(state, true, NULL);
    }
    return sold;
}

// Pays for as many as it can of `times` uses that each take these amounts, or a craft's price.
static int64_t pay_for_many(idle_state *state, int index, pl_amounts amounts, int64_t times,
                            idle_tally *tally) {
    bool is_price = state->game->items.items[index].kind == IDLE_CRAFT;
    for (int i = 0; i < amounts.count; i++) {
        double each = is_price ? idle_price(state, index, i) : amounts.items[i].value;
        double stock = state->stocks[amounts.items[i].key.index].amount;
        if (!idle_meets(stock, each * (double)times))
            times = PL_MIN(times, (int64_t)idle_whole_units(stock / each));
    }
    for (int i = 0; i < amounts.count; i++) {
        double all =
            (is_price ? idle_price(state, index, i) : amounts.items[i].value) * (double)times;
        idle_pay(state, amounts.items[i].key.index, all);
        if (tally) tally[amounts.items[i].key.index].used += all;
    }
    return times;
}

// The uses that are due depend on the clock alone, so they are the same watched or away.
static int64_t uses_due(const idle_state *state, int index) {
    const idle_item *item = &state->game->items.items[index];
    double rate = state->holdings[index].automation, second = idle_seconds(state->ticks);
    double due = rate == floor(rate)
                     ? rate
                     : floor(rate * second + 1e-9) - floor(rate * (second - 1) + 1e-9);
    if (item->cooldown_ticks)
        due =
            fmin(due, fmax(1, floor((double)IDLE_TICKS_PER_SECOND / (double)item->cooldown_ticks)));
    if (item->vehicle >= 0) {
        const idle_holding *fleet = &state->holdings[item->vehicle];
        due = fmin(due, (double)(fleet->count - fleet->away));
    }
    return (int64_t)fmin(due, (double)(IDLE_MAX_COUNT - state->holdings[index].count));
}

bool idle_automate(idle_state *state, idle_tally *tally) {
    bool woken = false;
    for (int a = 0; a < state->works->automated_count; a++) {
        int index = state->works->automated[a];
        const idle_item *item = &state->game->items.items[index];
        if (state->holdings[index].paused || idle_obstacle_to(state, index) != IDLE_READY) continue;
        int64_t due = uses_due(state, index);
        int64_t times = item->uses.count ? 0 : pay_for_many(state, index, item->cost, due, tally);
        for (int i = 0; i < item->uses.count; i++)
            times += pay_for_many(state, index, item->uses.items[i], due - times, tally);
        if (times <= 0) continue;
        yield(state, index, times, tally);
        woken |= (double)state->holdings[index].count >= state->works->wake_done[index];
    }
    return woken;
}
