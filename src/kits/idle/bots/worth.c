#include "kits/idle/bots/worth.h"

#include <string.h>

idle_worth idle_worth_new(idle_model *model) {
    return (idle_worth){.model = model,
                        .value = PL_NEW(model->arena, double, model->resources),
                        .wanted = PL_NEW(model->arena, double, model->resources),
                        .kept = PL_NEW(model->arena, double, model->resources),
                        .rate = PL_NEW(model->arena, double, model->resources),
                        .copies = PL_NEW(model->arena, int64_t, model->items)};
}

static double *totals_before(const idle_worth *worth, int step) {
    return worth->totals + (size_t)step * (size_t)worth->model->resources;
}

void idle_add_up_plan(idle_worth *worth, const idle_state *state, const idle_plan *plan,
                      int first) {
    idle_model *model = worth->model;
    size_t row = sizeof(double) * (size_t)model->resources;
    if (plan->count + 1 > worth->capacity) {
        worth->capacity = 2 * plan->count + 16;
        worth->totals = pl_alloc(model->arena, row, (size_t)worth->capacity);
    }
    for (int i = 0; i < model->items; i++) worth->copies[i] = state->holdings[i].count;
    memset(totals_before(worth, first), 0, row);
    for (int s = first; s < plan->count; s++) {
        worth->last = s;
        double *totals = memcpy(totals_before(worth, s + 1), totals_before(worth, s), row);
        idle_target target = plan->steps[s].target;
        if (target.type == IDLE_RESET) break;
        if (target.type != IDLE_BUY) continue;
        const idle_item *item = &model->game->items.items[target.subject];
        for (int part = 0; part < item->cost.count; part++) {
            double *total = &totals[item->cost.items[part].key.index];
            double price = idle_price_part(item, part, worth->copies[target.subject], -1);
            *total = fmin(*total + price * state->holdings[target.subject].price_factor, 1e280);
        }
        worth->copies[target.subject]++;
    }
    model->work += (int64_t)(worth->last - first) * (25 + model->resources);
}

// A resource is worth most where it is wanted about as fast as it can be made. What is wanted much
// faster lies far ahead, and will be made by a larger economy than the present one.
static double value_at(double rate, double supply) {
    double most = PL_MAX(rate, supply), share = rate / most;
    return share * share / most;
}

static void want(idle_worth *worth, const idle_situation *now, int r, double missing,
                 double seconds) {
    if (missing <= 0) return;
    double rate = missing / seconds, supply = now->average->supply[r];
    double value = value_at(rate, supply) * (now->average->passive[r] > rate ? 0.3 : 1);
    if (value <= worth->value[r]) return;
    worth->value[r] = value;
    worth->rate[r] = fmin(rate, supply);
}

static void pass_to_ingredients(idle_worth *worth, const idle_situation *now, int r,
                                double missing) {
    const idle_model *model = worth->model;
    const idle_rates *rates = now->average;
    for (int m = 0; m < model->makers[r].count; m++) {
        int term = model->makers[r].items[m], p = model->process_of[term];
        const idle_process *process = &model->processes.items[p];
        if (rates->limit[p] == 0 || rates->amount[term] == 0) continue;
        double runs = fmin(worth->rate[r] / rates->amount[term], rates->limit[p]);
        for (int t = process->inputs; t < process->outputs; t++) {
            int in = model->resource_of[t];
            if (in == r || rates->amount[t] == 0) continue;
            double ratio = rates->amount[t] / rates->amount[term], rate = runs * rates->amount[t];
            worth->wanted[in] =
                fmin(worth->wanted[in] + fmax(missing * ratio, rates->amount[t]), 1e280);
            if (now->state->stocks[in].amount >= worth->wanted[in] || rate < 1e-200) continue;
            double share = 0.7 * worth->value[r] / (ratio * (process->outputs - process->inputs));
            worth->value[in] = fmax(
                worth->value[in],
                fmin(share, value_at(fmin(rate, rates->supply[in]) + 1e-200, rates->supply[in])));
            worth->rate[in] = fmax(worth->rate[in], rate);
        }
    }
}

void idle_set_worth(idle_worth *worth, const idle_situation *now, int step, bool is_ahead,
                    const double *need, const double *cargo, double seconds) {
    idle_model *model = worth->model;
    const idle_step *steps = now->plan->steps;
    const idle_stock *stocks = now->state->stocks;
    // While it invests, nobody knows what comes before the step.
    bool invests = steps[step].invests;
    const double *base = totals_before(worth, is_ahead ? step : step + 1),
                 *all = totals_before(worth, worth->last + 1);
    for (int r = 0; r < model->resources; r++) {
        double supply = now->average->supply[r];
        bool is_open = invests && supply > 0;
        worth->value[r] = is_open ? 0.03 / supply : 0;
        worth->rate[r] = is_open ? 0.2 * supply : 0;
        worth->wanted[r] = need[r] + all[r] - base[r] +
                           (is_open ? supply * (30 + 0.1 * idle_seconds(now->state->ticks)) : 0);
        worth->kept[r] = idle_is_made_in(model, now->average->period, r) ? 0 : all[r] - base[r];
        want(worth, now, r, need[r] - stocks[r].amount - cargo[r], seconds);
    }
    for (int ahead = is_ahead ? 0 : 1, s = -1; s < worth->last; ahead = ahead * 2 + (ahead == 0)) {
        s = PL_MIN(step + ahead, worth->last);
        double between = invests ? 60 + 0.5 * idle_seconds(now->state->ticks) : 0;
        double until = seconds + between + fmax(1, idle_seconds(steps[s].tick - steps[step].tick));
        const double *totals = totals_before(worth, s + 1);
        for (int r = 0; r < model->resources; r++) {
            if (totals[r] <= base[r]) continue;
            want(worth, now, r, need[r] + totals[r] - base[r] - stocks[r].amount - cargo[r], until);
        }
        model->work += 6 * model->resources;
    }
    for (int i = model->resources - 1; i >= 0; i--) {
        int r = model->order.items[i];
        double missing = worth->wanted[r] - stocks[r].amount - cargo[r];
        // Much of what decays is lost on the way.
        if (now->rates->period->decay[r] > 0 && need[r] > 0) missing *= 5;
        if (worth->value[r] > 0 && missing > 0) pass_to_ingredients(worth, now, r, missing);
    }
    for (int r = 0; r < model->resources; r++) {
        // What would spill or spoil before it is spent is worth less.
        double held = stocks[r].amount + cargo[r],
               spoils = now->rates->period->decay[r] * (seconds + 20);
        if (held >= worth->wanted[r] || held >= 0.98 * stocks[r].cap) worth->value[r] *= 0.01;
        worth->value[r] /= 1 + spoils;
        if (model->is_worn_first[r] && all[r] + need[r] > base[r]) worth->value[r] = 0;
    }
    model->work += 15 * model->resources + 4 * model->terms;
}
