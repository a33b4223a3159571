#include "kits/idle/bots/schedule.h"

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

// An automated action or craft counts as one copy.
static int64_t copies_on(const idle_state *state, const idle_process *process) {
    const idle_holding *holding = &state->holdings[process->item];
    return process->is_automatic ? !holding->paused : holding->on;
}

// The linear program of one decision.
typedef struct {
    idle_schedule *schedule;
    const idle_situation *now;
    const idle_step *settings;
    idle_mix *mix;
    const idle_model *model;
    int first_stock_row;
    int put_off;      // a stock that is not worked for, or -1
    double wait;      // seconds that must pass in any case
    double about;     // a guess at the seconds to go
    double review_in; // seconds until something that was put off must be begun
    double least_fit; // a stock for which this season is less fit than this is left to others
    bool is_blocked;  // part of the target cannot be had in this season
} problem;

static double in_hand(const problem *pr, int r) {
    return pr->now->state->stocks[r].amount + pr->schedule->cargo[r] - pr->schedule->late[r];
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

static double late_cargo(const problem *pr, int r, double amount) {
    const idle_state *state = pr->now->state;
    double held = state->stocks[r].amount, prompt = pr->now->rates->prompt[r], late = 0;
    for (int t = 0; t < state->trip_count && pr->schedule->cargo[r] > 0 && prompt > 0; t++) {
        double brings = idle_lookup(state->game->items.items[state->trips[t].craft].gives, r, 0) *
                        (double)state->trips[t].count;
        if (held + 0.7 * prompt * idle_seconds(state->trips[t].due - state->ticks) >= amount)
            late += brings;
        else
            held += brings;
    }
    return fmin(late, pr->schedule->cargo[r]);
}

static void add_target_row(problem *pr, const idle_need *need) {
    const idle_state *state = pr->now->state;
    const idle_rates *rates = pr->now->rates;
    int s = need->subject;
    idle_row row = {.subject = s};
    double rate = 0;
    if (need->type == IDLE_NEEDS_EARNED) {
        row.type = IDLE_ROW_MADE;
        row.limit = rates->passive[s];
        row.pull = need->amount - state->stocks[s].earned - pr->schedule->cargo[s];
        rate = rates->supply[s];
        if (row.pull <= 0)
            pr->wait = fmax(pr->wait, cargo_wait(state, s,
                                                 state->stocks[s].amount + need->amount -
                                                     state->stocks[s].earned));
    } else if (need->type == IDLE_NEEDS_USES) {
        row.type = IDLE_ROW_USES;
        row.pull = need->amount - (double)state->holdings[s].count;
        for (int p = pr->model->first_process[s]; p < pr->model->first_process[s + 1]; p++) {
            rate += rates->limit[p];
            if (pr->mix->limit[p] == 0 && pr->model->processes.items[p].is_automatic)
                row.limit += rates->limit[p];
        }
    } else {
        row.type = IDLE_ROW_GAINED;
        row.limit = rates->period->drain[s] + rates->period->decay[s] * state->stocks[s].amount -
                    rates->passive[s];
        row.pull = state->stocks[s].amount - 0.99 * need->amount;
        row.priority = UPKEEP_PRIORITY;
        rate = idle_mix_uses(pr->mix, s) || row.limit > 0 ? row.pull + 1 : 0;
    }
    if (row.pull > 0 && rate == 0) pr->is_blocked = true;
    if (rate == 0) return;
    pr->about = fmax(pr->about, row.pull / rate);
    idle_mix_add(pr->mix, row);
}

static void read_needs(problem *pr, bool keeps_reserves) {
    idle_schedule *schedule = pr->schedule;
    const idle_state *state = pr->now->state;
    const idle_rates *rates = pr->now->rates;
    for (const idle_need *need = schedule->needs.items;
         need < schedule->needs.items + schedule->needs.count; need++) {
        int r = need->subject;
        if (need->type == IDLE_NEEDS_TIME) {
            pr->wait = fmax(pr->wait, need->amount);
        } else if (need->type == IDLE_NEEDS_STOCK) {
            double cap = state->stocks[r].cap,
                   floor = keeps_reserves ? schedule->reserves.floor[r] + idle_seed_for(schedule, r)
                                          : 0;
            schedule->need[r] = fmin(fmin(need->amount + floor, cap), 1e280);
            schedule->late[r] = late_cargo(pr, r, schedule->need[r]);
            pr->is_blocked |= !idle_meets(cap, need->amount);
            if (rates->period->decay[r] > 0 || pr->model->is_worn_first[r] || rates->supply[r] == 0)
                continue;
            pr->about = fmax(pr->about,
                             idle_seconds_to_gather(rates, r, in_hand(pr, r), schedule->need[r]));
        } else if (need->type < IDLE_NEEDS_TIME) {
            add_target_row(pr, need);
        }
    }
}

// How much better than the average this season is for making a resource.
static double fitness_of(const problem *pr, int r) {
    double average = pr->now->average->supply[r];
    return average > 0 ? pr->now->rates->supply[r] / average : INFINITY;
}

// What is asked of a stock now. One that other seasons make better is let go, and one that decays
// or wears is left until the rest is nearly in hand.
static double demand_for(problem *pr, int r, double rest) {
    const idle_rates *rates = pr->now->rates;
    double need = pr->schedule->need[r], held = in_hand(pr, r), decay = rates->period->decay[r];
    if (need == 0) return 0;
    if ((!idle_meets(held, need) && rates->supply[r] == 0) || fitness_of(pr, r) < pr->least_fit ||
        r == pr->put_off) {
        pr->is_blocked = true;
        return 0;
    }
    if (idle_meets(held, need) && pr->schedule->cargo[r] > 0) {
        pr->wait = fmax(pr->wait, cargo_wait(pr->now->state, r, need));
    }
    if (decay == 0 && !pr->model->is_worn_first[r]) return need;
    double own = idle_seconds_to_gather(rates, r, held, need);
    double lead = pr->settings->lead * (decay > 0 ? 1 / decay : 5);
    if (rest > lead + 2) {
        pr->review_in = fmin(pr->review_in, rest - lead);
        return 0;
    }
    pr->about = fmax(pr->about, fmin(own, 3 / fmax(decay, 1e-9)));
    return need;
}

static void add_stock_rows(problem *pr, int r, double demand) {
    const idle_reserves *reserves = &pr->schedule->reserves;
    const idle_rates *rates = pr->now->rates;
    double stock = pr->now->state->stocks[r].amount, held = in_hand(pr, r),
           horizon = pr->now->horizon;
    double decay = rates->period->decay[r], inflow = rates->passive[r] - rates->period->drain[r];
    if (demand > 0 || idle_mix_uses(pr->mix, r)) {
        // Cargo that is not there yet is not lost either.
        double limit = inflow - decay * (demand > held ? 0.65 * (demand - held) + stock
                                         : demand > 0  ? fmin(stock, demand)
                                                       : 0);
        double kept = fmin(held, fmax(pr->schedule->worth.kept[r] + reserves->seed[r],
                                      reserves->floor_later[r] > 0 ? 0 : reserves->floor[r]));
        idle_mix_add(pr->mix, (idle_row){.type = IDLE_ROW_USED,
                                         .subject = r,
                                         .limit = demand > 0 ? limit : fmax(limit, 0),
                                         .pull = fmax(demand, kept) - held,
                                         .priority = UPKEEP_PRIORITY,
                                         .max_relief = reserves->any ? stock / horizon : 0,
                                         .relief_cost = OVERDRAFT_COST});
    }
    if (reserves->floor_later[r] > 0) {
        double floor = reserves->floor_later[r];
        idle_mix_add(pr->mix, (idle_row){.type = IDLE_ROW_USED,
                                         .subject = r,
                                         .limit = inflow + (held - floor) / horizon -
                                                  decay * (stock + floor) / 2,
                                         .priority = RESERVE_PRIORITY});
    }
    if (reserves->ceiling[r] < INFINITY) {
        idle_mix_add(pr->mix, (idle_row){.type = IDLE_ROW_GAINED,
                                         .subject = r,
                                         .limit = (reserves->ceiling[r] - held) / horizon +
                                                  decay * stock - inflow,
                                         .priority = RESERVE_PRIORITY});
    }
}

// A click wears the first tool in stock, whichever the bot would rather spare.
static bool wears_needed_tool(const problem *pr, const idle_process *process) {
    const pl_amounts *wear = idle_wear(pr->now->state, process->item);
    if (!wear || wear >= &pr->model->game->items.items[process->item].uses.items[process->wear])
        return false;
    IDLE_EACH(tool, *wear) {
        if (pr->schedule->need[tool->key.index] > 0) return true;
    }
    return false;
}

static void set_limits(problem *pr) {
    const idle_plan *plan = pr->now->plan;
    const idle_model *model = pr->model;
    bool *is_banned = pr->schedule->is_banned;
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        is_banned[p] = process->wear > 0 && wears_needed_tool(pr, process);
        if (process->has_switch && pr->settings->hands_off) {
            double on = (double)copies_on(pr->now->state, process);
            pr->mix->limit[p] = process->is_automatic ? on * pr->mix->limit[p] : on;
        }
    }
    for (const idle_policy *policy = plan->policies; policy < plan->policies + plan->policy_count;
         policy++) {
        if (!idle_policy_is(policy, IDLE_BAN, pr->now->state->ticks) ||
            (policy->season >= 0 && policy->season != pr->now->state->date.season))
            continue;
        for (int p = model->first_process[policy->subject];
             p < model->first_process[policy->subject + 1]; p++) {
            is_banned[p] = true;
        }
    }
    for (int p = 0; p < model->processes.count; p++) {
        if (is_banned[p]) pr->mix->limit[p] = 0;
    }
}

static double solve(problem *pr) {
    idle_mix_solve(pr->mix, 1 / pr->wait, 1 / pr->about);
    return pr->mix->speed * IDLE_TOO_SLOW > 1 ? 1 / pr->mix->speed : INFINITY;
}

// The uses by which a process falls short of a whole number, where that matters.
static double round_up(const problem *pr, int p, double seconds) {
    double uses = pr->mix->rate[p] * seconds;
    return pr->model->processes.items[p].is_unattended || uses < 1e-4 || uses > 6
               ? 0
               : ceil(uses - 1e-4) - uses;
}

// The program takes uses to be divisible and trips to be instant. This is about the time that it
// overlooks by that.
static double delay_of(const problem *pr, int p, double seconds) {
    const idle_process *process = &pr->model->processes.items[p];
    if (pr->mix->rate[p] == 0 || process->is_unattended) return 0;
    double more = round_up(pr, p, seconds), uses = pr->mix->rate[p] * seconds + more, delay = 0;
    for (int t = process->inputs; more > 0 && t < process->outputs; t++) {
        int r = pr->model->resource_of[t];
        double amount = pr->now->rates->amount[t];
        double missing =
            fmin(more * amount, uses * amount + pr->schedule->need[r] - in_hand(pr, r));
        if (missing > 0) delay = fmax(delay, missing / fmax(pr->now->rates->supply[r], 1e-100));
    }
    return delay + process->takes;
}

static double worst_delay(const problem *pr, double seconds, int *culprit) {
    double worst = 0;
    for (int c = 0; c < pr->mix->column_count && seconds < INFINITY; c++) {
        int p = pr->mix->process_in[c];
        double delay = delay_of(pr, p, seconds);
        if (delay <= worst) continue;
        worst = delay;
        *culprit = p;
    }
    return worst;
}

static bool has_alternative(const problem *pr, int p) {
    const idle_process *process = &pr->model->processes.items[p];
    for (int t = process->outputs; t < process->end; t++) {
        pl_ints makers = pr->model->makers[pr->model->resource_of[t]];
        for (int m = 0; m < makers.count; m++) {
            int other = pr->model->process_of[makers.items[m]];
            if (other != p && pr->now->rates->limit[other] > 0) return true;
        }
    }
    return false;
}

// A little branch and bound: a process that would delay the target is either left out, or has the
// ingredients for a whole number of uses gathered.
static double solve_in_whole_uses(problem *pr) {
    idle_mix *mix = pr->mix;
    int culprit = -1;
    double seconds = solve(pr), delay = worst_delay(pr, seconds, &culprit);
    bool is_stale = false;
    for (int tries = 0; tries < 3 && delay > 1 + 0.1 * seconds && has_alternative(pr, culprit);
         tries++) {
        int left_out = culprit;
        double limit = mix->limit[left_out];
        for (int p = 0; p < pr->model->processes.count; p++) pr->schedule->rate[p] = mix->rate[p];
        double unmet = 0;
        for (int i = 0; i < mix->row_count; i++) unmet -= mix->rows[i].unmet;
        mix->limit[left_out] = 0;
        double without = solve(pr), then = worst_delay(pr, without, &culprit);
        for (int i = 0; i < mix->row_count; i++) unmet += mix->rows[i].unmet;
        if (without + then >= seconds + delay || unmet > 1e-3) {
            mix->limit[left_out] = limit;
            for (int p = 0; p < pr->model->processes.count; p++)
                mix->rate[p] = pr->schedule->rate[p];
            is_stale = true;
            break;
        }
        seconds = without;
        delay = then;
    }
    for (int p = 0; delay > 0.5 && p < pr->model->processes.count; p++) {
        const idle_process *process = &pr->model->processes.items[p];
        double more = round_up(pr, p, seconds);
        for (int t = process->inputs; more > 0 && t < process->outputs; t++) {
            int r = pr->model->resource_of[t];
            idle_row *row = mix->rows + pr->first_stock_row;
            while (row->subject != r) row++;
            row->pull += more * pr->now->rates->amount[t];
            is_stale = true;
        }
    }
    return is_stale ? solve(pr) : seconds;
}

static void set_gains(problem *pr) {
    idle_schedule *schedule = pr->schedule;
    const idle_rates *rates = pr->now->rates;
    double best_click = 0;
    for (int p = 0; p < pr->model->processes.count; p++) {
        const idle_process *process = &pr->model->processes.items[p];
        double gain = 0;
        for (int t = process->inputs; rates->limit[p] > 0 && t < process->end; t++) {
            double worth = rates->amount[t] * schedule->worth.value[pr->model->resource_of[t]];
            gain += t < process->outputs ? -worth : worth;
        }
        if (!process->is_unattended) best_click = fmax(best_click, gain);
        // Throwing a switch costs a command, so a building is rather left as it is.
        if (process->has_switch && rates->limit[p] > 0) {
            double inertia = (1e-6 + best_click / 30) / rates->limit[p];
            gain += copies_on(pr->now->state, process) > 0 ? inertia : -inertia;
        }
        schedule->gain[p] = gain;
    }
}

// Whether a building takes what something else has a claim to, or makes what must stay low.
static bool competes(const problem *pr, int p) {
    const idle_schedule *schedule = pr->schedule;
    const idle_process *process = &pr->model->processes.items[p];
    if (pr->model->game->items.items[process->item].leaves_after > 0 || schedule->is_banned[p])
        return true;
    for (int t = process->inputs; t < process->end; t++) {
        int r = pr->model->resource_of[t];
        if (schedule->reserves.ceiling[r] < INFINITY) return true;
        if (t >= process->outputs || pr->now->rates->amount[t] == 0) continue;
        if (schedule->need[r] + schedule->reserves.floor_later[r] + schedule->worth.kept[r] > 0)
            return true;
        if (schedule->gain[p] < 0) return true;
        for (int u = 0; u < pr->model->users[r].count; u++) {
            int other = pr->model->process_of[pr->model->users[r].items[u]];
            if (other != p && schedule->rate[other] > 0) return true;
        }
    }
    return false;
}

// A building that should work part of the time stays as it is for as long as that does no harm.
static void set_switch(problem *pr, int p, double seconds) {
    idle_schedule *schedule = pr->schedule;
    const idle_process *process = &pr->model->processes.items[p];
    double on = (double)copies_on(pr->now->state, process),
           owned = process->is_automatic ? 1 : pr->now->rates->limit[p];
    double wanted = schedule->rate[p] * owned / pr->now->rates->limit[p];
    bool is_needed = schedule->quota[p] > 0;
    double low = floor(wanted + 0.02), high = fmax(ceil(wanted - 0.02), is_needed);
    schedule->on[p] = (int64_t)on;
    if (pr->settings->hands_off || (on == low && on == high)) return;
    if (!competes(pr, p)) {
        if (on < high) schedule->on[p] = (int64_t)owned;
        return;
    }
    schedule->on[p] = (int64_t)low;
    if (high <= low) return;
    if (pr->mix->pace == 0) {
        if (is_needed && low == 0) schedule->on[p] = 1;
        return;
    }
    double while_high = seconds * wanted / high,
           while_low = 0.7 * seconds * (owned - wanted) / (owned - low);
    bool go_high = on == high || on == low ? on == high : wanted - low > 0.4;
    if (go_high ? while_high < 2 && while_low > while_high
                : while_low < 2 && while_high > while_low)
        go_high = !go_high;
    if (is_needed && seconds < 4 && low == 0) go_high = true;
    schedule->on[p] = (int64_t)(go_high ? high : low);
    schedule->switch_interval = fmin(schedule->switch_interval, go_high ? while_high : while_low);
}

// Clicks that add next to nothing to what comes by itself are not worth a player's while.
static bool is_negligible(const problem *pr, int p) {
    const idle_process *process = &pr->model->processes.items[p];
    for (int n = 0; n < pr->schedule->needs.count; n++) {
        const idle_need *need = &pr->schedule->needs.items[n];
        if (need->type == IDLE_NEEDS_USES || need->type == IDLE_NEEDS_LESS) return false;
    }
    for (int t = process->outputs; t < process->end; t++) {
        double passive = pr->now->rates->passive[pr->model->resource_of[t]];
        if (pr->now->rates->amount[t] * pr->now->rates->limit[p] > 1e-3 * passive) return false;
    }
    return process->inputs == process->outputs;
}

// A trip that would come too late for the target may still be worth a short delay to it.
static void send_spare_trip(problem *pr, int p) {
    idle_schedule *schedule = pr->schedule;
    const idle_process *process = &pr->model->processes.items[p];
    const idle_rates *rates = pr->now->rates;
    if (pr->mix->limit[p] > 0 || rates->limit[p] == 0 || schedule->is_banned[p] ||
        pr->mix->pace == 0)
        return;
    double delay = 1 / pr->mix->pace;
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = pr->model->resource_of[t];
        if (schedule->need[r] > 0) delay += rates->amount[t] / fmax(rates->supply[r], 1e-100);
    }
    if (schedule->gain[p] > delay * (pr->settings->focus < 1 ? 0.3 : 1.5))
        schedule->rate[p] = rates->limit[p];
}

static bool has_inputs(const problem *pr, int p, int *lacking) {
    const idle_process *process = &pr->model->processes.items[p];
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = pr->model->resource_of[t];
        double lump = pr->now->rates->amount[t] *
                      (process->is_unattended && !process->is_automatic ? 0.1 : 1);
        if (pr->schedule->is_fed[r] ||
            idle_meets(pr->now->state->stocks[r].amount + pr->schedule->cargo[r], lump))
            continue;
        *lacking = t;
        return false;
    }
    return true;
}

// The program sees that a ring of processes gains, and not that it must be started.
static void find_primer(problem *pr) {
    idle_schedule *schedule = pr->schedule;
    const idle_model *model = pr->model;
    const idle_rates *rates = pr->now->rates;
    int lacking = -1;
    for (int r = 0; r < model->resources; r++)
        schedule->is_fed[r] = rates->passive[r] > rates->period->drain[r];
    for (bool is_new = true; is_new;) {
        is_new = false;
        for (int p = 0; p < model->processes.count; p++) {
            const idle_process *process = &model->processes.items[p];
            if (schedule->rate[p] == 0 || !has_inputs(pr, p, &lacking)) continue;
            for (int t = process->outputs; t < process->end; t++) {
                is_new |= !schedule->is_fed[model->resource_of[t]];
                schedule->is_fed[model->resource_of[t]] = true;
            }
        }
    }
    for (int p = 0; p < model->processes.count && lacking >= 0; p++) {
        int term;
        if (schedule->quota[p] == 0 || has_inputs(pr, p, &term)) continue;
        int r = model->resource_of[term], makers = 0;
        for (int m = 0; m < model->makers[r].count; m++)
            makers += rates->limit[model->process_of[model->makers[r].items[m]]] > 0;
        if (schedule->primer >= 0 && makers < 2) continue;
        schedule->primer = r;
        schedule->primer_amount = rates->amount[term];
    }
}

static void hand_out(problem *pr, double seconds) {
    idle_schedule *schedule = pr->schedule;
    const idle_model *model = pr->model;
    schedule->switch_interval = INFINITY;
    schedule->active.count = 0;
    for (int p = 0; p < model->processes.count; p++) schedule->rate[p] = pr->mix->rate[p];
    schedule->primer = -1;
    if (model->has_cycle) find_primer(pr);
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        if (process->takes > 0 && !process->is_automatic) send_spare_trip(pr, p);
        bool is_active = !process->is_unattended && schedule->rate[p] > 0 && !is_negligible(pr, p);
        if (process->has_switch && pr->now->rates->limit[p] > 0) {
            set_switch(pr, p, seconds);
            is_active = schedule->on[p] != copies_on(pr->now->state, process);
        }
        if (is_active) schedule->active.items[schedule->active.count++] = p;
    }
}

// The program spends cargo as if it were there. This is how long it will be until it is.
static double wait_for_ingredients(const problem *pr, double seconds) {
    double wait = 0;
    for (int r = 0; r < pr->model->resources && seconds < INFINITY; r++) {
        if (pr->schedule->cargo[r] == 0) continue;
        double used = idle_mix_flow(pr->mix, pr->model->users[r], true) -
                      idle_mix_flow(pr->mix, pr->model->makers[r], false) -
                      pr->now->rates->passive[r];
        if (used > 0) wait = fmax(wait, cargo_wait(pr->now->state, r, 0.999 * used * seconds));
    }
    return wait;
}

static double solve_for_target(problem *pr, double rest) {
    idle_mix *mix = pr->mix;
    const idle_state *state = pr->now->state;
    mix->row_count = pr->first_stock_row;
    for (int r = 0; r < pr->model->resources; r++) add_stock_rows(pr, r, demand_for(pr, r, rest));
    double season_left = idle_seconds(state->date.ends - state->ticks);
    if (pr->is_blocked) pr->wait = fmax(pr->wait, fmin(season_left, 100 * pr->now->horizon));
    if (mix->pace == 0) pr->wait = fmax(pr->wait, pr->now->horizon);
    pr->about = fmin(fmax(pr->about, pr->wait), IDLE_TOO_SLOW);
    double seconds = solve_in_whole_uses(pr),
           wait = pr->now->state->trip_count ? wait_for_ingredients(pr, seconds) : 0;
    if (wait > 1.3 * seconds + 1) {
        pr->wait = pr->about = wait;
        seconds = solve(pr);
    }
    for (int i = 0; i < mix->row_count; i++) {
        pr->is_blocked |= mix->rows[i].unmet > 1e-3 && mix->rows[i].priority == UPKEEP_PRIORITY;
    }
    return seconds;
}

// Where the target will take more than this season, the season is given to what it is best for.
static bool leave_to_other_seasons(problem *pr) {
    double best = 0, worst = INFINITY;
    for (int r = 0; r < pr->model->resources; r++) {
        if (pr->schedule->need[r] == 0 || fitness_of(pr, r) == INFINITY) continue;
        bool is_lacking = !idle_meets(in_hand(pr, r), pr->schedule->need[r]);
        if (is_lacking) best = fmax(best, fitness_of(pr, r));
        if (!is_lacking || fitness_of(pr, r) > 0) worst = fmin(worst, fitness_of(pr, r));
    }
    pr->least_fit = 0.5 * best;
    return worst < pr->least_fit;
}

// A stock that decays faster than it can be made now may yet be reached in a burst, once enough
// ingredients or vehicles are ready.
static bool save_up_ingredients(problem *pr) {
    const idle_mix *mix = pr->mix;
    for (const idle_row *row = mix->rows + pr->first_stock_row; row < mix->rows + mix->row_count;
         row++) {
        int r = row->subject;
        if (row->priority != UPKEEP_PRIORITY || row->unmet <= 1e-3 ||
            pr->now->rates->period->decay[r] == 0)
            continue;
        if (pr->schedule->cargo[r] > 0 ||
            pr->now->state->stocks[r].amount > 0.6 * pr->schedule->need[r])
            continue;
        pr->put_off = r;
        pr->schedule->worth.value[r] = 0;
        return true;
    }
    return false;
}

void idle_make_schedule(idle_schedule *schedule, const idle_situation *now, double pace, int step,
                        const idle_step *settings) {
    idle_mix *mix = schedule->mix;
    const idle_model *model = mix->model;
    problem pr = {.schedule = schedule,
                  .now = now,
                  .settings = settings,
                  .mix = mix,
                  .model = model,
                  .put_off = -1,
                  .wait = 1,
                  .about = 1,
                  .review_in = INFINITY};
    for (int r = 0; r < model->resources; r++) schedule->need[r] = schedule->late[r] = 0;

    idle_mix_begin(mix, now->state, now->rates, pace);
    bool is_goal =
        settings->target.type == IDLE_BUY && settings->target.subject == model->game->goal.upgrade;
    read_needs(&pr, settings->target.type == IDLE_BUY && !is_goal);
    set_limits(&pr);
    double rest = fmax(pr.about, pr.wait), guess = rest;
    for (int r = 0; r < model->resources; r++) {
        if (schedule->need[r] == 0 || now->average->supply[r] == 0) continue;
        guess = fmax(guess, (schedule->need[r] - in_hand(&pr, r)) / now->average->supply[r]);
    }
    pr.first_stock_row = mix->row_count;
    idle_set_worth(&schedule->worth, now, step, schedule->need, schedule->cargo, guess);
    double seconds = solve_for_target(&pr, rest),
           season_left = idle_seconds(now->state->date.ends - now->state->ticks);
    if (model->seasons > 1 && (seconds > season_left || pr.is_blocked) &&
        leave_to_other_seasons(&pr)) {
        seconds = solve_for_target(&pr, rest);
    }
    if (pr.is_blocked && pace > 0 && save_up_ingredients(&pr))
        seconds = solve_for_target(&pr, rest);
    bool is_calm = !schedule->reserves.any && seconds < INFINITY && !pr.is_blocked;
    double interval = is_calm ? fmax(now->horizon, 0.4 * seconds) : now->horizon;
    for (int p = 0; p < model->processes.count; p++) {
        schedule->quota[p] =
            mix->rate[p] * fmin(seconds, 2 * interval + model->processes.items[p].takes);
    }
    set_gains(&pr);
    idle_mix_improve(mix, schedule->gain, seconds < 3 ? 1 : settings->focus);
    if (seconds < INFINITY) seconds = 1 / mix->speed;
    schedule->seconds = pr.is_blocked ? INFINITY : seconds;
    schedule->interval = fmin(seconds < 1.4 * interval ? seconds : interval, pr.review_in);
    hand_out(&pr, fmin(seconds, (is_calm ? 2 : 1) * interval));
}
