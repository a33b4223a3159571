// Turns a linear program's rates into work for the hands, and whole copies switched on.
#include "kits/idle/bots/decision.h"

int64_t idle_copies_on(const idle_state *state, const idle_process *process) {
    const idle_holding *holding = &state->holdings[process->item];
    return process->is_automatic ? !holding->paused : holding->on;
}

void idle_set_gains(idle_decision *d) {
    idle_schedule *schedule = d->schedule;
    const idle_rates *rates = d->now->rates;
    double best_click = 0;
    for (int p = 0; p < d->model->processes.count; p++) {
        const idle_process *process = &d->model->processes.items[p];
        double gain = 0;
        for (int t = process->inputs; rates->limit[p] > 0 && t < process->end; t++) {
            double worth = rates->amount[t] * schedule->worth.value[d->model->resource_of[t]];
            gain += t < process->outputs ? -worth : worth;
        }
        if (!process->is_unattended) best_click = fmax(best_click, gain);
        // Throwing a switch costs a command, so a building is rather left as it is.
        if (process->has_switch && rates->limit[p] > 0) {
            double inertia = (1e-6 + best_click / 30) / rates->limit[p];
            gain += idle_copies_on(d->now->state, process) > 0 ? inertia : -inertia;
        }
        schedule->gain[p] = gain;
    }
}

// Whether a building takes what something else has a claim to, or makes what must stay low.
static bool competes(const idle_decision *d, int p) {
    const idle_schedule *schedule = d->schedule;
    const idle_process *process = &d->model->processes.items[p];
    if (d->model->game->items.items[process->item].leaves_after > 0) return true;
    for (int t = process->inputs; t < process->end; t++) {
        int r = d->model->resource_of[t];
        if (schedule->reserves.ceiling[r] < INFINITY) return true;
        if (t >= process->outputs || d->now->rates->amount[t] == 0) continue;
        if (schedule->need[r] + schedule->reserves.floor_later[r] + schedule->worth.kept[r] > 0)
            return true;
        if (schedule->gain[p] < 0) return true;
        for (int u = 0; u < d->model->users[r].count; u++) {
            int other = d->model->process_of[d->model->users[r].items[u]];
            if (other != p && schedule->rate[other] > 0) return true;
        }
    }
    return false;
}

// A building that should work part of the time stays as it is for as long as that does no harm.
static void set_switch(idle_decision *d, int p, double seconds) {
    idle_schedule *schedule = d->schedule;
    const idle_process *process = &d->model->processes.items[p];
    double on = (double)idle_copies_on(d->now->state, process),
           owned = process->is_automatic ? 1 : d->now->rates->limit[p];
    double wanted = schedule->rate[p] * owned / d->now->rates->limit[p];
    bool is_needed = schedule->quota[p] > 0;
    double low = floor(wanted + 0.02), high = fmax(ceil(wanted - 0.02), is_needed);
    schedule->on[p] = (int64_t)on;
    if (on == low && on == high) return;
    if (!competes(d, p)) {
        if (on < high) schedule->on[p] = (int64_t)owned;
        return;
    }
    schedule->on[p] = (int64_t)low;
    if (high <= low) return;
    if (d->settings->starves) {
        schedule->on[p] = (int64_t)high;
        return;
    }
    if (d->mix->pace == 0) {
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
static bool is_negligible(const idle_decision *d, int p) {
    const idle_process *process = &d->model->processes.items[p];
    for (int n = 0; n < d->schedule->needs.count; n++) {
        const idle_need *need = &d->schedule->needs.items[n];
        if (need->type == IDLE_NEEDS_USES || need->type == IDLE_NEEDS_LESS) return false;
    }
    for (int t = process->outputs; t < process->end; t++) {
        double passive = d->now->rates->passive[d->model->resource_of[t]];
        if (d->now->rates->amount[t] * d->now->rates->limit[p] > 1e-3 * passive) return false;
    }
    return process->inputs == process->outputs;
}

void idle_assign(idle_decision *d, double seconds) {
    idle_schedule *schedule = d->schedule;
    const idle_model *model = d->model;
    schedule->switch_interval = INFINITY;
    schedule->active.count = 0;
    for (int p = 0; p < model->processes.count; p++) schedule->rate[p] = d->mix->rate[p];

    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        bool is_active = !process->is_unattended && schedule->rate[p] > 0 && !is_negligible(d, p);
        if (process->has_switch && d->now->rates->limit[p] > 0) {
            set_switch(d, p, seconds);
            is_active = schedule->on[p] != idle_copies_on(d->now->state, process);
        }
        if (is_active) schedule->active.items[schedule->active.count++] = p;
    }
}
