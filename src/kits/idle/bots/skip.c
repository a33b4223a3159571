#include "kits/idle/bots/skip.h"

#include "base/maths.h"

// What is under way stays as far from done as it was.
static void move_clock(idle_state *state, int64_t ticks, bool with_trips) {
    state->ticks += ticks;
    for (int t = 0; with_trips && t < state->trip_count; t++) state->trips[t].due += ticks;
    bool is_new_season = state->ticks >= state->date.ends;
    if (is_new_season) state->date = idle_date_at(state->game, state->ticks);
    state->works->stale |= is_new_season;
    idle_settle(state, true, NULL);
}

static void count_overdue(idle_state *state, int64_t ticks, const idle_rehearsal *before) {
    int64_t late = 0;
    int rule = -1;
    for (int i = 0; i < state->game->lose.count; i++) {
        if (!state->works->holding[i]) {
            state->losing[i] = -1;
            continue;
        }
        state->losing[i] += state->losing[i] < 0 ? ticks / 2 : ticks;
        int64_t over = PL_MIN(ticks, state->losing[i] - state->game->lose.items[i].grace_ticks);
        if (over > 0) rule = i;
        late += PL_MAX(over, 0);
    }
    if (idle_ticks_left(state) == 0)
        late += PL_MIN(ticks, state->ticks - idle_deadline_ticks(state) + 1);
    if (late > 0 && before->overdue == 0) {
        state->rehearsal.first_tick = state->ticks;
        state->rehearsal.first_rule = rule;
    }
    state->rehearsal.overdue += late;
}

static bool goes_on(const idle_process *process, idle_skip_scope scope) {
    return scope >= (process->takes > 0       ? IDLE_SKIP_TRIPS
                     : process->is_unattended ? IDLE_SKIP_BUILDINGS
                                              : IDLE_SKIP_HANDS);
}

static double flow_of(const idle_mix *mix, pl_ints terms, idle_skip_scope scope) {
    double flow = 0;
    for (int i = 0; i < terms.count; i++) {
        int p = mix->model->process_of[terms.items[i]];
        if (mix->rate[p] > 0 && goes_on(&mix->model->processes.items[p], scope))
            flow += mix->rate[p] * mix->rates->amount[terms.items[i]];
    }
    return flow;
}

void idle_skip_by_rates(idle_state *state, const idle_schedule *schedule, const idle_rates *rates,
                        int64_t ticks, idle_skip_scope scope) {
    idle_model *model = schedule->mix->model;
    double seconds = idle_seconds(ticks);
    for (int r = 0; r < model->resources; r++) {
        idle_stock *stock = &state->stocks[r];
        double made = rates->passive[r] + flow_of(schedule->mix, model->makers[r], scope);
        double net =
            made - flow_of(schedule->mix, model->users[r], scope) - rates->period->drain[r];
        double decay = rates->period->decay[r],
               kept = decay > 0 ? pl_exp(-fmin(decay * seconds, 50)) : 1;
        double span = decay * seconds > 1e-9 ? (1 - kept) / decay : seconds;
        stock->amount = PL_CLAMP(stock->amount * kept + net * span, 0, IDLE_MOST);
        stock->earned = fmin(stock->earned + made * seconds, IDLE_MOST);
    }
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        if ((process->is_unattended && !process->is_automatic) || !goes_on(process, scope))
            continue;
        double rate =
            process->is_automatic && !process->has_switch ? rates->limit[p] : schedule->rate[p];
        int64_t *count = &state->holdings[process->item].count;
        *count = (int64_t)fmin((double)*count + rate * seconds + 0.5, (double)IDLE_MAX_COUNT / 2);
    }
    move_clock(state, ticks, scope == IDLE_SKIP_TRIPS);
    count_overdue(state, ticks, &state->rehearsal);
    model->work += 60 + 3 * model->game->size + 4 * model->terms;
}

idle_lap idle_lap_new(const idle_model *model) {
    return (idle_lap){.tick = -1,
                      .stocks = PL_NEW(model->arena, idle_stock, model->resources),
                      .counts = PL_NEW(model->arena, int64_t, model->items)};
}

// The laps that the slowest need would take at the last lap's gain; 0 if one is not coming nearer.
static double laps_needed(const idle_state *state, const idle_lap *lap, const idle_needs *needs,
                          const double *peaks, int64_t period) {
    double laps = 0;
    for (const idle_need *need = needs->items; need < needs->items + needs->count; need++) {
        int s = need->subject;
        double missing = 0, gain = 1;
        if (need->type == IDLE_NEEDS_STOCK) {
            missing = need->amount - peaks[s];
            gain = state->stocks[s].amount - lap->stocks[s].amount;
        } else if (need->type == IDLE_NEEDS_EARNED) {
            missing = need->amount - state->stocks[s].earned;
            gain = state->stocks[s].earned - lap->stocks[s].earned;
        } else if (need->type == IDLE_NEEDS_USES) {
            missing = need->amount - (double)state->holdings[s].count;
            gain = (double)(state->holdings[s].count - lap->counts[s]);
        } else if (need->type == IDLE_NEEDS_TIME) {
            missing = need->amount;
            gain = idle_seconds(period);
        }
        if (missing > 0 && gain > 1e-6 * missing) laps = fmax(laps, missing / gain);
    }
    return laps;
}

void idle_skip_laps(idle_state *state, idle_lap *lap, const idle_needs *needs,
                    const idle_period *average, const double *peaks, int64_t period, int64_t most) {
    const idle_game *game = state->game;
    double laps = 0;
    if (lap->tick >= 0)
        laps = fmin(0.9 * laps_needed(state, lap, needs, peaks, period) - 1,
                    (double)most / (double)period);
    for (int r = 0; r < game->resources.count && laps >= 1; r++) {
        double amount = state->stocks[r].amount, gain = amount - lap->stocks[r].amount;
        double fade = average->decay[r] * idle_seconds(period);
        // A small stock that goes up and down says nothing about the years to come.
        bool is_noise =
            fabs(gain) < 0.05 * (state->stocks[r].earned - lap->stocks[r].earned) || fade > 0.7;
        if (is_noise) lap->stocks[r].amount = amount;
        if (!is_noise && gain < 0) laps = fmin(laps, amount / -gain);
        if (!is_noise && fade > 0 && fabs(gain) > 1e-3 * amount) laps = fmin(laps, 0.3 / fade);
    }
    laps = floor(laps);
    for (int r = 0; r < game->resources.count; r++) {
        idle_stock *stock = &state->stocks[r];
        if (laps >= 1) {
            stock->amount = PL_CLAMP(stock->amount + laps * (stock->amount - lap->stocks[r].amount),
                                     0, fmin(stock->cap, IDLE_MOST));
            stock->earned =
                fmin(stock->earned + laps * (stock->earned - lap->stocks[r].earned), IDLE_MOST);
        }
        lap->stocks[r] = *stock;
    }
    for (int i = 0; i < game->first[IDLE_BUILDING]; i++) {
        int64_t *count = &state->holdings[i].count;
        if (laps >= 1)
            *count = (int64_t)fmin((double)*count + laps * (double)(*count - lap->counts[i]),
                                   (double)IDLE_MAX_COUNT / 2);
        lap->counts[i] = *count;
    }
    if (laps >= 1) {
        state->rehearsal.overdue += (int64_t)laps * (state->rehearsal.overdue - lap->overdue);
        int64_t ticks = (int64_t)laps * period + IDLE_TICKS_PER_SECOND - 1;
        move_clock(state, ticks - ticks % IDLE_TICKS_PER_SECOND, true);
    }
    lap->overdue = state->rehearsal.overdue;
    lap->tick = state->ticks;
}
