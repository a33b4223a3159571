#include "kits/idle/bots/reserves.h"

#include "base/maths.h"

#include <string.h>

enum { MAX_SEASONS_AHEAD = 6 };

idle_reserves idle_reserves_new(idle_mix *mix) {
    idle_model *model = mix->model;
    return (idle_reserves){.floor = PL_NEW(model->arena, double, model->resources),
                           .floor_later = PL_NEW(model->arena, double, model->resources),
                           .ceiling = PL_NEW(model->arena, double, model->resources),
                           .seed = PL_NEW(model->arena, double, model->resources),
                           .sower = PL_NEW(model->arena, int, model->resources),
                           .mix = mix,
                           .rates = idle_rates_new(model),
                           .level = PL_NEW(model->arena, double, model->resources),
                           .at_season_end = PL_NEW(model->arena, double, model->resources)};
}

// What buildings take of a resource a second, with the switches as they are.
static double consumption_of(const idle_model *model, const idle_state *state,
                             const idle_period *period, int r) {
    double loss = 0;
    for (int u = 0; u < model->users[r].count; u++) {
        int term = model->users[r].items[u];
        const idle_process *process = &model->processes.items[model->process_of[term]];
        if (process->is_unattended)
            loss += period->amount[term] * (double)state->holdings[process->item].on;
    }
    return loss;
}

// Where only trips make a resource, it must be sent for that much earlier.
static double delay_of(const idle_model *model, const idle_rates *rates, int r) {
    double delay = INFINITY;
    for (int m = 0; m < model->makers[r].count; m++) {
        int p = model->process_of[model->makers[r].items[m]];
        if (rates->limit[p] > 0) delay = fmin(delay, model->processes.items[p].takes);
    }
    return delay < INFINITY ? delay : 0;
}

// Guards against a condition and each branch of its `any`. `needs` are those of the conditions
// around it. Only one that lacks nothing but stocks is a threat.
static void guard_against(idle_reserves *reserves, const idle_situation *now,
                          const idle_state *then, const pl_condition *condition, idle_needs *needs,
                          double *ceiling) {
    idle_model *model = reserves->mix->model;
    const idle_period *period = idle_season_period(model, then->date.season);
    int outer = needs->count;
    idle_add_needs(then, condition, needs);
    bool threatens = true, has_floor = false;
    for (const idle_need *need = needs->items; need < needs->items + needs->count; need++) {
        threatens &= need->type <= IDLE_NEEDS_EARNED;
        has_floor |= need->type == IDLE_NEEDS_LESS;
    }
    for (int i = 0; threatens && i < condition->any.count; i++) {
        guard_against(reserves, now, then, condition->any.items[i], needs, ceiling);
    }
    for (int n = 0; threatens && condition->any.count == 0 && n < needs->count; n++) {
        int r = needs->items[n].subject;
        double amount = needs->items[n].amount, margin = now->plan->caution.margin;
        if (needs->items[n].type == IDLE_NEEDS_LESS) {
            double seconds = margin + now->absence + delay_of(model, now->average, r);
            double loss = period->drain[r] + period->decay[r] * amount;
            double level =
                amount * 1.001 + seconds * loss + 2 * consumption_of(model, then, period, r);
            reserves->level[r] = fmax(reserves->level[r], level);
        } else if (needs->items[n].type == IDLE_NEEDS_STOCK && !has_floor && ceiling) {
            ceiling[r] = fmin(ceiling[r], amount * (1 - 0.02 * fmin(margin, 45)));
        }
    }
    needs->count = outer;
    model->work += 40;
}

// Sets the level that each stock must stay above at a date. With `ceiling`, also those to stay
// below.
static void set_levels(idle_reserves *reserves, const idle_situation *now, idle_date date,
                       double *ceiling) {
    const idle_model *model = reserves->mix->model;
    idle_state then = *now->state;
    then.date = date;
    // A rule that begins at a set time is prepared for a little earlier.
    then.ticks += idle_ticks(3 * now->horizon + 4 * now->plan->caution.margin);
    idle_needs needs;
    needs.count = 0;
    for (int r = 0; r < model->resources; r++) reserves->level[r] = 0;
    for (int i = 0; i < model->game->lose.count; i++) {
        if (model->game->lose.items[i].grace_ticks > IDLE_LONGEST_GAME) continue;
        guard_against(reserves, now, &then, &model->game->lose.items[i].when.whole, &needs,
                      ceiling);
    }
}

// Raises `stocks` by the plan's reserves for the end of a season, or with -1 for all the time.
static void add_policies(const idle_plan *plan, int season, int64_t tick, double *stocks) {
    for (const idle_policy *policy = plan->policies; policy < plan->policies + plan->policy_count;
         policy++) {
        if (tick < policy->from || tick >= policy->to || policy->season != season) continue;
        stocks[policy->resource] = fmax(stocks[policy->resource], policy->amount);
    }
}

// Turns the stocks wanted after some seconds into the least with which to begin them.
static void work_back(idle_reserves *reserves, const idle_situation *now, const idle_rates *rates,
                      double seconds, double *stocks) {
    idle_mix *mix = reserves->mix;
    const idle_model *model = mix->model;
    const double *level = reserves->level;
    double trust = now->plan->caution.trust;
    bool any = false;
    for (int r = 0; r < model->resources; r++) {
        stocks[r] = fmin(fmax(stocks[r], level[r]), now->state->stocks[r].cap);
        any |= stocks[r] > 0;
    }
    if (!any || seconds <= 0) return;
    idle_mix_begin(mix, now->state, rates, now->pace * trust);
    for (int p = 0; p < model->processes.count; p++) {
        if (model->processes.items[p].is_unattended) mix->limit[p] *= fmin(1, 0.5 + 0.6 * trust);
    }
    int first = mix->row_count;
    for (int r = 0; r < model->resources; r++) {
        if (stocks[r] == 0 && !idle_mix_uses(mix, r)) continue;
        double fade = fmin(rates->period->decay[r] * seconds, 30),
               kept = fade > 0 ? pl_exp(-fade) : 1;
        // A steady inflow of 1 adds `span` to the stock at the end.
        double span = fade > 1e-6 ? (1 - kept) / rates->period->decay[r] : seconds;
        double limit =
            rates->passive[r] - rates->period->drain[r] - (stocks[r] - level[r] * kept) / span;
        double room = fmin(now->state->stocks[r].cap - level[r], 1e100);
        idle_mix_add(mix, (idle_row){.type = IDLE_ROW_USED,
                                     .subject = r,
                                     .limit = stocks[r] > 0 ? limit : fmax(limit, 0),
                                     .priority = 1000,
                                     .max_relief = fade < 3 ? room * kept / span : 0,
                                     // Made things are dearer than their ingredients.
                                     .relief_cost = (stocks[r] > 0 ? 3 : 1) / kept});
    }
    idle_mix_solve(mix, 0, 1 / seconds);
    for (const idle_row *row = mix->rows + first; row < mix->rows + mix->row_count; row++) {
        int r = row->subject;
        double room = fmin(now->state->stocks[r].cap - level[r], 1e100);
        stocks[r] = level[r] + (row->max_relief > 0 ? room * (row->relief / row->max_relief) : 0);
    }
}

static void look_through_year(idle_reserves *reserves, const idle_situation *now) {
    idle_model *model = reserves->mix->model;
    const idle_state *state = now->state;
    idle_date dates[MAX_SEASONS_AHEAD + 1] = {state->date};
    int64_t until = state->ticks < now->plan->caution.until ? now->plan->caution.until : INT64_MAX;
    int count = 1;
    for (; count <= PL_MIN(model->seasons - 1, MAX_SEASONS_AHEAD) && dates[count - 1].ends < until;
         count++) {
        dates[count] = idle_date_at(model->game, dates[count - 1].ends);
    }
    double *stocks = reserves->at_season_end;
    for (int r = 0; r < model->resources; r++) stocks[r] = 0;
    for (int k = count - 1; k > 0; k--) {
        int64_t begins = dates[k - 1].ends, ends = PL_MIN(dates[k].ends, until);
        // A season without end is provided for as long again as the game has lasted.
        if (ends == INT64_MAX) ends = 2 * begins;
        add_policies(now->plan, dates[k].season, begins, stocks);
        set_levels(reserves, now, dates[k], NULL);
        idle_measure(model, state, idle_season_period(model, dates[k].season), now->pace,
                     &reserves->rates);
        work_back(reserves, now, &reserves->rates, idle_seconds(ends - begins), stocks);
    }
    if (state->date.season >= 0) add_policies(now->plan, state->date.season, state->ticks, stocks);
}

// A worker that leaves when it goes short has a little of its upkeep kept for it.
static void keep_workers(idle_reserves *reserves, const idle_situation *now) {
    const idle_model *model = reserves->mix->model;
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        double on = (double)now->state->holdings[process->item].on;
        if (on == 0 || model->game->items.items[process->item].leaves_after == 0) continue;
        for (int t = process->inputs; t < process->outputs; t++) {
            reserves->floor[model->resource_of[t]] += on * now->rates->amount[t];
        }
    }
}

// Whether a process makes a resource, or an ingredient of it within so many further steps.
static bool leads_to(const idle_model *model, const idle_rates *rates, int p, int r, int steps) {
    const idle_process *process = &model->processes.items[p];
    for (int t = process->outputs; t < process->end; t++) {
        if (model->resource_of[t] == r) return true;
        pl_ints users = model->users[model->resource_of[t]];
        for (int u = 0; steps > 0 && u < PL_MIN(users.count, 8); u++) {
            int next = model->process_of[users.items[u]];
            if (rates->limit[next] > 0 && leads_to(model, rates, next, r, steps - 1)) return true;
        }
    }
    return false;
}

static void keep_seeds(idle_reserves *reserves, const idle_situation *now) {
    idle_model *model = reserves->mix->model;
    const idle_rates *rates = now->average;
    idle_measure(model, now->state, rates->period, now->pace, &reserves->rates);
    idle_measure_without_stocks(model, now->state, &reserves->rates);
    for (int r = 0; r < model->resources; r++) {
        bool needs_seed = reserves->rates.supply[r] == 0 && rates->supply[r] > 0;
        reserves->seed[r] = 0;
        for (int u = 0; needs_seed && u < model->users[r].count; u++) {
            int term = model->users[r].items[u], p = model->process_of[term];
            if (rates->limit[p] == 0 || !leads_to(model, rates, p, r, 3)) continue;
            // A vehicle that has nothing to set out with loses a whole trip.
            int vehicle = model->processes.items[p].vehicle;
            double seed = rates->amount[term] *
                          (vehicle < 0 ? 1 : (double)now->state->holdings[vehicle].count);
            if (reserves->seed[r] > 0 && reserves->seed[r] <= seed) continue;
            reserves->seed[r] = seed;
            reserves->sower[r] = p;
        }
    }
}

void idle_set_reserves(idle_reserves *reserves, const idle_situation *now) {
    const idle_model *model = reserves->mix->model;
    const idle_state *state = now->state;
    const idle_plan *plan = now->plan;
    for (int r = 0; r < model->resources; r++) {
        reserves->floor[r] = reserves->floor_later[r] = 0;
        reserves->ceiling[r] = INFINITY;
    }
    bool is_stale = state->ticks >= reserves->valid_until;
    if (is_stale && model->has_cycle) keep_seeds(reserves, now);
    bool has_reserves = model->game->lose.count + plan->policy_count > 0;
    if (is_stale && has_reserves) look_through_year(reserves, now);
    reserves->valid_until = state->date.ends;
    if (has_reserves && !now->is_reckless) {
        int64_t ends = PL_MIN(state->date.ends,
                              state->ticks < plan->caution.until ? plan->caution.until : INT64_MAX);
        double seconds =
            ends == INT64_MAX ? 60 + 3 * now->horizon : idle_seconds(ends - state->ticks);
        size_t size = sizeof(double) * (size_t)model->resources;
        set_levels(reserves, now, state->date, reserves->ceiling);
        add_policies(plan, -1, state->ticks, reserves->level);
        work_back(reserves, now, now->rates, seconds,
                  memcpy(reserves->floor, reserves->at_season_end, size));
        if (ends == INT64_MAX) {
            memcpy(reserves->floor_later, reserves->floor, size);
        } else {
            work_back(reserves, now, now->rates, seconds - now->horizon,
                      memcpy(reserves->floor_later, reserves->at_season_end, size));
        }
    }
    reserves->any = false;
    for (int r = 0; has_reserves && r < model->resources; r++) {
        reserves->floor[r] *= plan->caution.scale;
        reserves->floor_later[r] =
            fmin(reserves->floor_later[r] * plan->caution.scale, state->stocks[r].cap);
        reserves->any |= reserves->floor_later[r] > 0 || reserves->ceiling[r] < INFINITY;
    }
    keep_workers(reserves, now);
}
