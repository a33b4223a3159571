// States a decision as a linear program, and mends what such a program overlooks.
#include "kits/idle/bots/decision.h"

// What the linear program holds dearer than speed.
enum { OVERDRAFT_COST = 40, UPKEEP_PRIORITY = 20, RESERVE_PRIORITY = 5000 };

idle_schedule idle_schedule_new(idle_model *model) {
    pl_arena *arena = model->arena;
    int processes = model->processes.count;
    idle_mix *mix = idle_mix_new(model);
    return (idle_schedule){.mix = mix,
                           .reserves = idle_reserves_new(mix),
                           .worth = idle_worth_new(model),
                           .need = PL_NEW(arena, double, model->resources),
                           .cargo = PL_NEW(arena, double, model->resources),
                           .late = PL_NEW(arena, double, model->resources),
                           .is_fed = PL_NEW(arena, bool, model->resources),
                           .rate = PL_NEW(arena, double, processes),
                           .quota = PL_NEW(arena, double, processes),
                           .gain = PL_NEW(arena, double, processes),
                           .on = PL_NEW(arena, int64_t, processes),
                           .is_banned = PL_NEW(arena, bool, processes),
                           .active.items = PL_NEW(arena, int, processes)};
}

static double in_hand(const idle_decision *d, int r) {
    return d->now->state->stocks[r].amount + d->schedule->cargo[r] - d->schedule->late[r];
}

// Seconds until trips have brought the stock up to `amount`, or all have arrived.
static double cargo_wait(const idle_state *state, int r, double amount) {
    double held = state->stocks[r].amount, seconds = 0;
    for (int t = 0; t < state->trip_count && !idle_meets(held, amount); t++) {
        double brings = idle_lookup(state->game->items.items[state->trips[t].craft].gives, r, 0);
        held += brings * (double)state->trips[t].count;
        if (brings > 0) seconds = idle_seconds(state->trips[t].due - state->ticks);
    }
    return seconds;
}

static double late_cargo(const idle_decision *d, int r, double amount) {
    const idle_state *state = d->now->state;
    double held = state->stocks[r].amount, prompt = d->now->rates->prompt[r], late = 0;
    for (int t = 0; t < state->trip_count && d->schedule->cargo[r] > 0 && prompt > 0; t++) {
        double brings = idle_lookup(state->game->items.items[state->trips[t].craft].gives, r, 0) *
                        (double)state->trips[t].count;
        if (held + 0.7 * prompt * idle_seconds(state->trips[t].due - state->ticks) >= amount)
            late += brings;
        else
            held += brings;
    }
    return fmin(late, d->schedule->cargo[r]);
}

static void add_target_row(idle_decision *d, const idle_need *need) {
    const idle_state *state = d->now->state;
    const idle_rates *rates = d->now->rates;
    int s = need->subject;
    idle_row row = {.subject = s};
    double rate = 0;
    if (need->type == IDLE_NEEDS_EARNED) {
        row.type = IDLE_ROW_MADE;
        row.limit = rates->passive[s];
        row.pull = need->amount - state->stocks[s].earned - d->schedule->cargo[s];
        rate = rates->supply[s];
        if (row.pull <= 0)
            d->wait = fmax(d->wait, cargo_wait(state, s,
                                               state->stocks[s].amount + need->amount -
                                                   state->stocks[s].earned));
    } else if (need->type == IDLE_NEEDS_USES) {
        row.type = IDLE_ROW_USES;
        row.pull = need->amount - (double)state->holdings[s].count;
        for (int p = d->model->first_process[s]; p < d->model->first_process[s + 1]; p++) {
            rate += rates->limit[p];
            if (d->mix->limit[p] == 0 && d->model->processes.items[p].is_automatic)
                row.limit += rates->limit[p];
        }
    } else {
        row.type = IDLE_ROW_GAINED;
        row.limit = rates->period->drain[s] + rates->period->decay[s] * state->stocks[s].amount -
                    rates->passive[s];
        row.pull = state->stocks[s].amount - 0.99 * need->amount;
        row.priority = UPKEEP_PRIORITY;
        rate = idle_mix_uses(d->mix, s) || row.limit > 0 ? row.pull + 1 : 0;
    }
    if (row.pull > 0 && rate == 0) d->is_blocked = true;
    if (rate == 0) return;
    d->about = fmax(d->about, row.pull / rate);
    idle_mix_add(d->mix, row);
}

static void read_needs(idle_decision *d, bool keeps_reserves) {
    idle_schedule *schedule = d->schedule;
    const idle_state *state = d->now->state;
    const idle_rates *rates = d->now->rates;
    for (const idle_need *need = schedule->needs.items;
         need < schedule->needs.items + schedule->needs.count; need++) {
        int r = need->subject;
        if (need->type == IDLE_NEEDS_TIME) {
            d->wait = fmax(d->wait, need->amount);
        } else if (need->type == IDLE_NEEDS_STOCK) {
            double cap = state->stocks[r].cap,
                   floor = keeps_reserves ? schedule->reserves.floor[r] + idle_seed_for(schedule, r)
                                          : 0;
            schedule->need[r] = fmin(fmin(need->amount + floor, cap), 1e280);
            schedule->late[r] = late_cargo(d, r, schedule->need[r]);
            d->is_blocked |= !idle_meets(cap, need->amount);
            if (rates->period->decay[r] > 0 || d->model->is_worn_first[r] || rates->supply[r] == 0)
                continue;
            d->about =
                fmax(d->about, idle_seconds_to_gather(rates, r, in_hand(d, r), schedule->need[r]));
        } else if (need->type < IDLE_NEEDS_TIME) {
            add_target_row(d, need);
        }
    }
}

// What is asked of a stock now. One that decays or wears is left until the rest is nearly in hand.
static double demand_for(idle_decision *d, int r, double rest) {
    const idle_rates *rates = d->now->rates;
    double need = d->schedule->need[r], held = in_hand(d, r), decay = rates->period->decay[r];
    if (d->primer >= 0) return r == d->primer ? need : 0;
    if (need == 0) return 0;
    if ((!idle_meets(held, need) && rates->supply[r] == 0) || r == d->put_off) {
        d->is_blocked |= !idle_meets(held, need);
        return 0;
    }
    if (idle_meets(held, need) && d->schedule->cargo[r] > 0) {
        d->wait = fmax(d->wait, cargo_wait(d->now->state, r, need));
    }
    if (decay == 0 && !d->model->is_worn_first[r]) return need;
    double own = idle_seconds_to_gather(rates, r, held, need);
    double lead = d->settings->lead * (decay > 0 ? 1 / decay : 5);
    if (rest > lead + 2) {
        d->review_in = fmin(d->review_in, rest - lead);
        return 0;
    }
    d->about = fmax(d->about, fmin(own, 3 / fmax(decay, 1e-9)));
    // What is in stock goes on decaying while the rest is on its way.
    bool is_fetched = rates->supply[r] > 2 * rates->prompt[r];
    return need + (is_fetched
                       ? d->now->state->stocks[r].amount * fmin(0.5, decay * d->model->longest_trip)
                       : 0);
}

static void add_stock_rows(idle_decision *d, int r, double demand) {
    const idle_reserves *reserves = &d->schedule->reserves;
    const idle_rates *rates = d->now->rates;
    double stock = d->now->state->stocks[r].amount, held = in_hand(d, r), horizon = d->now->horizon;
    double decay = rates->period->decay[r], inflow = rates->passive[r] - rates->period->drain[r];
    if (demand > 0 || idle_mix_uses(d->mix, r)) {
        // Cargo that is not there yet is not lost either.
        double limit = inflow - decay * (demand > held ? 0.65 * (demand - held) + stock
                                         : demand > 0  ? fmin(stock, demand)
                                                       : 0);
        double kept = fmin(held, fmax(d->schedule->worth.kept[r] + reserves->seed[r],
                                      reserves->floor_later[r] > 0 ? 0 : reserves->floor[r]));
        idle_mix_add(d->mix, (idle_row){.type = IDLE_ROW_USED,
                                        .subject = r,
                                        .limit = demand > 0 ? limit : fmax(limit, 0),
                                        .pull = fmax(demand, kept) - held,
                                        .priority = UPKEEP_PRIORITY,
                                        .max_relief = reserves->any ? stock / horizon : 0,
                                        .relief_cost = OVERDRAFT_COST});
    }
    if (reserves->floor_later[r] > 0) {
        double floor = reserves->floor_later[r];
        idle_mix_add(d->mix, (idle_row){.type = IDLE_ROW_USED,
                                        .subject = r,
                                        .limit = inflow + (held - floor) / horizon -
                                                 decay * (stock + floor) / 2,
                                        .priority = RESERVE_PRIORITY});
    }
    if (reserves->ceiling[r] < INFINITY) {
        idle_mix_add(d->mix, (idle_row){.type = IDLE_ROW_GAINED,
                                        .subject = r,
                                        .limit = (reserves->ceiling[r] - held) / horizon +
                                                 decay * stock - inflow,
                                        .priority = RESERVE_PRIORITY});
    }
}

// A click wears the first tool in stock, whichever the bot would rather spare.
static bool wears_needed_tool(const idle_decision *d, const idle_process *process) {
    const pl_amounts *wear = idle_wear(d->now->state, process->item);
    if (!wear || wear >= &d->model->game->items.items[process->item].uses.items[process->wear])
        return false;
    IDLE_EACH(tool, *wear) {
        if (d->schedule->need[tool->key.index] > 0) return true;
    }
    return false;
}

static bool breaks_ceiling(const idle_decision *d, const idle_process *process) {
    for (int t = process->outputs; t < process->end && !process->is_unattended; t++) {
        if (d->now->rates->amount[t] > d->schedule->reserves.ceiling[d->model->resource_of[t]])
            return true;
    }
    return false;
}

static void set_limits(idle_decision *d) {
    for (int p = 0; p < d->model->processes.count; p++) {
        const idle_process *process = &d->model->processes.items[p];
        d->schedule->is_banned[p] = (process->wear > 0 && wears_needed_tool(d, process)) ||
                                    (d->schedule->reserves.any && breaks_ceiling(d, process));
        if (d->schedule->is_banned[p]) d->mix->limit[p] = 0;
    }
}

static double solve(idle_decision *d) {
    idle_mix_solve(d->mix, 1 / d->wait, 1 / d->about);
    return d->mix->speed * IDLE_TOO_SLOW > 1 ? 1 / d->mix->speed : INFINITY;
}

// The uses by which a process falls short of a whole number, where that matters.
static double round_up(const idle_decision *d, int p, double seconds) {
    double uses = d->mix->rate[p] * seconds;
    return d->model->processes.items[p].is_unattended || uses < 1e-4 || uses > 6
               ? 0
               : ceil(uses - 1e-4) - uses;
}

// The program takes uses to be divisible and trips to be instant. This is about the time that it
// overlooks by that.
static double delay_of(const idle_decision *d, int p, double seconds) {
    const idle_process *process = &d->model->processes.items[p];
    if (d->mix->rate[p] == 0 || process->is_unattended) return 0;
    double more = round_up(d, p, seconds), uses = d->mix->rate[p] * seconds + more, delay = 0;
    for (int t = process->inputs; more > 0 && t < process->outputs; t++) {
        int r = d->model->resource_of[t];
        double amount = d->now->rates->amount[t];
        double missing = fmin(more * amount, uses * amount + d->schedule->need[r] - in_hand(d, r));
        if (missing > 0) delay = fmax(delay, missing / fmax(d->now->rates->supply[r], 1e-100));
    }
    return delay + process->takes;
}

// Has the ingredients gathered for a whole number of uses.
static double solve_in_whole_uses(idle_decision *d) {
    idle_mix *mix = d->mix;
    double seconds = solve(d), delay = 0;
    for (int c = 0; c < mix->column_count && seconds < INFINITY; c++)
        delay = fmax(delay, delay_of(d, mix->process_in[c], seconds));
    bool is_stale = false;
    for (int p = 0; delay > 0.5 && p < d->model->processes.count; p++) {
        const idle_process *process = &d->model->processes.items[p];
        double more = round_up(d, p, seconds);
        for (int t = process->inputs; more > 0 && t < process->outputs; t++) {
            int r = d->model->resource_of[t];
            idle_row *row = mix->rows + d->first_stock_row;
            while (row->subject != r) row++;
            row->pull += more * d->now->rates->amount[t];
            is_stale = true;
        }
    }
    return is_stale ? solve(d) : seconds;
}

// The program spends cargo as if it were there. This is how long it will be until it is.
static double wait_for_ingredients(const idle_decision *d, double seconds) {
    double wait = 0;
    for (int r = 0; r < d->model->resources && seconds < INFINITY; r++) {
        if (d->schedule->cargo[r] == 0) continue;
        double used = idle_mix_flow(d->mix, d->model->users[r], true) -
                      idle_mix_flow(d->mix, d->model->makers[r], false) - d->now->rates->passive[r];
        if (used > 0) wait = fmax(wait, cargo_wait(d->now->state, r, 0.999 * used * seconds));
    }
    return wait;
}

static double solve_for_target(idle_decision *d, double rest) {
    idle_mix *mix = d->mix;
    const idle_state *state = d->now->state;
    mix->row_count = d->first_stock_row;
    for (int r = 0; r < d->model->resources; r++) add_stock_rows(d, r, demand_for(d, r, rest));
    double season_left = idle_seconds(state->date.ends - state->ticks);
    if (d->is_blocked && d->primer < 0)
        d->wait = fmax(d->wait, fmin(season_left, 100 * d->now->horizon));
    if (mix->pace == 0) d->wait = fmax(d->wait, d->now->horizon);
    d->about = fmin(fmax(d->about, d->wait), IDLE_TOO_SLOW);
    double seconds = solve_in_whole_uses(d),
           wait = d->now->state->trip_count ? wait_for_ingredients(d, seconds) : 0;
    if (wait > 1.3 * seconds + 1) {
        d->wait = d->about = wait;
        seconds = solve(d);
    }
    for (int i = 0; i < mix->row_count; i++) {
        d->is_blocked |= mix->rows[i].unmet > 1e-3 && mix->rows[i].priority == UPKEEP_PRIORITY;
    }
    return seconds;
}

// A stock that decays faster than it can be made now may yet be reached in a burst, once enough
// ingredients or vehicles are ready.
static bool save_up_ingredients(idle_decision *d) {
    const idle_mix *mix = d->mix;
    for (const idle_row *row = mix->rows + d->first_stock_row; row < mix->rows + mix->row_count;
         row++) {
        int r = row->subject;
        if (row->priority != UPKEEP_PRIORITY || row->unmet <= 1e-3 ||
            d->now->rates->period->decay[r] == 0)
            continue;
        if (d->schedule->cargo[r] > 0 ||
            d->now->state->stocks[r].amount > 0.6 * d->schedule->need[r])
            continue;
        d->put_off = r;
        d->schedule->worth.value[r] = 0;
        return true;
    }
    return false;
}

// The first input that a process neither has nor is fed, or -1.
static int unfed_input(const idle_decision *d, int p) {
    const idle_process *process = &d->model->processes.items[p];
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = d->model->resource_of[t];
        double lump =
            d->now->rates->amount[t] * (process->is_unattended && !process->is_automatic ? 0.1 : 1);
        if (!d->schedule->is_fed[r] && !idle_meets(in_hand(d, r), lump)) return t;
    }
    return -1;
}

// The program sees that a ring of processes gains, and not that it must be started. An empty one is
// left out, and what it needs to start becomes the target for now.
static bool prime_ring(idle_decision *d) {
    const idle_model *model = d->model;
    const idle_rates *rates = d->now->rates;
    bool *is_fed = d->schedule->is_fed;
    for (int r = 0; r < model->resources; r++)
        is_fed[r] = rates->passive[r] > rates->period->drain[r];
    for (bool is_new = true; is_new;) {
        is_new = false;
        for (int p = 0; p < model->processes.count; p++) {
            const idle_process *process = &model->processes.items[p];
            if (d->mix->rate[p] == 0 || unfed_input(d, p) >= 0) continue;
            for (int t = process->outputs; t < process->end; t++) {
                is_new |= !is_fed[model->resource_of[t]];
                is_fed[model->resource_of[t]] = true;
            }
        }
    }
    int primer = -1;
    for (int p = 0; p < model->processes.count; p++) {
        int term = d->mix->rate[p] > 0 ? unfed_input(d, p) : -1;
        pl_ints makers = term < 0 ? (pl_ints){0} : model->makers[model->resource_of[term]];
        for (int m = 0; m < makers.count && primer < 0; m++) {
            int other = model->process_of[makers.items[m]];
            if (d->mix->rate[other] == 0 && d->mix->limit[other] > 0) primer = term;
        }
    }
    if (primer < 0) return false;
    d->mix->limit[model->process_of[primer]] = 0;
    d->primer = model->resource_of[primer];
    d->schedule->need[d->primer] =
        fmin(1.001 * rates->amount[primer], d->now->state->stocks[d->primer].cap);
    d->wait = d->about = 1;
    return true;
}

void idle_make_schedule(idle_schedule *schedule, const idle_situation *now, double pace, int step,
                        const idle_step *settings) {
    idle_mix *mix = schedule->mix;
    const idle_model *model = mix->model;
    idle_decision d = {.schedule = schedule,
                       .now = now,
                       .settings = settings,
                       .mix = mix,
                       .model = model,
                       .primer = -1,
                       .put_off = -1,
                       .wait = 1,
                       .about = 1,
                       .review_in = INFINITY};
    for (int r = 0; r < model->resources; r++) schedule->need[r] = schedule->late[r] = 0;

    idle_mix_begin(mix, now->state, now->rates, pace);
    bool is_goal =
        settings->target.type == IDLE_BUY && settings->target.subject == model->game->goal.upgrade;
    read_needs(&d, settings->target.type == IDLE_BUY && !is_goal);
    set_limits(&d);
    double rest = fmax(d.about, d.wait), guess = rest;
    for (int r = 0; r < model->resources; r++) {
        if (schedule->need[r] == 0 || now->average->supply[r] == 0) continue;
        guess = fmax(guess, (schedule->need[r] - in_hand(&d, r)) / now->average->supply[r]);
    }
    d.first_stock_row = mix->row_count;
    idle_set_worth(&schedule->worth, now, step,
                   !idle_same_target(settings->target, now->plan->steps[step].target),
                   schedule->need, schedule->cargo, guess);
    double seconds = solve_for_target(&d, rest);
    if (d.is_blocked && pace > 0 && save_up_ingredients(&d)) seconds = solve_for_target(&d, rest);
    for (int rings = 0; model->has_cycle && pace > 0 && rings < 4 && prime_ring(&d); rings++) {
        for (int i = 0; i < d.first_stock_row; i++) mix->rows[i].pull = fmin(mix->rows[i].pull, 0);
        seconds = solve_for_target(&d, 0);
    }
    bool is_calm = !schedule->reserves.any && seconds < INFINITY && !d.is_blocked;
    double interval = is_calm ? fmax(now->horizon, 0.4 * seconds) : now->horizon;
    for (int p = 0; p < model->processes.count; p++) {
        schedule->quota[p] =
            mix->rate[p] * fmin(seconds, 2 * interval + model->processes.items[p].takes);
    }
    idle_set_gains(&d);
    idle_mix_improve(mix, schedule->gain, seconds < 3 ? 1 : settings->focus);
    if (seconds < INFINITY) seconds = 1 / mix->speed;
    schedule->seconds = d.is_blocked ? INFINITY : seconds;
    schedule->interval = fmin(seconds < 1.4 * interval ? seconds : interval, d.review_in);
    idle_assign(&d, fmin(seconds, (is_calm ? 2 : 1) * interval));
}
