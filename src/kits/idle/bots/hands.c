#include "kits/idle/bots/hands.h"

idle_hands idle_hands_new(idle_schedule *schedule, const idle_rates *rates) {
    const idle_model *model = schedule->mix->model;
    return (idle_hands){.schedule = schedule,
                        .rates = rates,
                        .credit = PL_NEW(model->arena, double, model->processes.count),
                        .asked = PL_NEW(model->arena, uint32_t, model->resources),
                        .floor = PL_NEW(model->arena, double, model->resources)};
}

static bool is_harmless(const idle_hands *hands, const idle_process *process) {
    const idle_model *model = hands->schedule->mix->model;
    for (int t = process->outputs; t < process->end; t++) {
        if (hands->schedule->reserves.ceiling[model->resource_of[t]] < INFINITY) return false;
    }
    return process->inputs == process->outputs && !process->is_periodic;
}

void idle_hands_take_schedule(idle_hands *hands, bool is_new_target) {
    const idle_schedule *schedule = hands->schedule;
    const idle_model *model = schedule->mix->model;
    double best = 0;
    hands->spare_click = -1;
    for (int p = 0; p < model->processes.count; p++) {
        const idle_process *process = &model->processes.items[p];
        if (process->is_unattended) continue;
        hands->credit[p] =
            PL_CLAMP(hands->credit[p], is_new_target && schedule->quota[p] > 0 ? 0 : -1, 1);
        if ((schedule->active.count == 0 && schedule->mix->pace > 0) || schedule->is_banned[p] ||
            schedule->gain[p] <= best || !is_harmless(hands, process))
            continue;
        best = schedule->gain[p];
        hands->spare_click = p;
    }
    idle_hands_begin_second(hands, -1);
}

void idle_hands_begin_second(idle_hands *hands, double share) {
    const idle_schedule *schedule = hands->schedule;
    const idle_reserves *reserves = &schedule->reserves;
    for (int r = 0; (share < 0 || reserves->any) && r < schedule->mix->model->resources; r++) {
        double later = reserves->floor_later[r] > 0 ? reserves->floor_later[r] : reserves->floor[r];
        hands->floor[r] = reserves->floor[r] + (later - reserves->floor[r]) * PL_CLAMP(share, 0, 1);
    }
    for (int a = 0; share >= 0 && a < schedule->active.count; a++) {
        int p = schedule->active.items[a];
        hands->credit[p] += schedule->rate[p];
    }
}

typedef enum { USELESS, USEFUL, URGENT } usefulness;

// Whether most of what a use makes would spill, with nothing asking for the use itself.
static bool would_spill(const idle_hands *hands, const idle_state *state,
                        const idle_process *process) {
    const idle_schedule *schedule = hands->schedule;
    if (process->takes > 0 || process->inputs == process->outputs) return false;
    for (int t = process->outputs; t < process->end; t++) {
        int r = schedule->mix->model->resource_of[t];
        const idle_stock *stock = &state->stocks[r];
        if (stock->cap - stock->amount >= 0.5 * PL_MIN(hands->rates->amount[t], stock->cap) ||
            !idle_meets(stock->amount, schedule->need[r]))
            return false;
    }
    for (int n = 0; n < schedule->needs.count; n++) {
        if (schedule->needs.items[n].type != IDLE_NEEDS_STOCK &&
            schedule->needs.items[n].type != IDLE_NEEDS_TIME)
            return false;
    }
    return true;
}

static usefulness usefulness_of(const idle_hands *hands, const idle_state *state, int p) {
    const idle_schedule *schedule = hands->schedule;
    const idle_model *model = schedule->mix->model;
    const idle_process *process = &model->processes.items[p];
    bool is_needed = schedule->quota[p] > 1e-3;
    usefulness found = is_needed ? USEFUL : USELESS;
    for (int t = process->outputs; t < process->end; t++) {
        int r = model->resource_of[t];
        const idle_stock *stock = &state->stocks[r];
        double held = stock->amount + schedule->cargo[r], amount = hands->rates->amount[t];
        if (held + amount > schedule->reserves.ceiling[r]) return USELESS;
        if (held < hands->floor[r] && is_needed) found = URGENT;
        if (found == USELESS && held < schedule->worth.wanted[r] && stock->amount < stock->cap)
            found = USEFUL;
    }
    if (found != USELESS && would_spill(hands, state, process)) found = USELESS;
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = model->resource_of[t];
        if (state->stocks[r].amount > schedule->reserves.ceiling[r]) found = URGENT;
    }
    return found;
}

// The first resource of which the process would need more, or -1.
static int lacking_input(const idle_hands *hands, const idle_state *state, int p, bool is_urgent) {
    const idle_schedule *schedule = hands->schedule;
    const idle_model *model = schedule->mix->model;
    const idle_process *process = &model->processes.items[p];
    for (int t = process->inputs; t < process->outputs; t++) {
        int r = model->resource_of[t];
        double kept = is_urgent ? 0 : PL_MAX(hands->floor[r], schedule->worth.kept[r]),
               amount = hands->rates->amount[t];
        if (schedule->reserves.sower[r] != p) kept += idle_seed_for(schedule, r);
        if (!idle_meets(state->stocks[r].amount, PL_MIN(amount + kept, state->stocks[r].cap)))
            return r;
    }
    return -1;
}

// The best process that can be used at once towards a resource, or -1. It is one that the schedule
// has, or one that costs nothing.
static int supplier_of(idle_hands *hands, const idle_state *state, int r) {
    const idle_schedule *schedule = hands->schedule;
    const idle_model *model = schedule->mix->model;
    int best = -1;
    double most = 0;
    if (hands->asked[r] == hands->question) return -1;
    hands->asked[r] = hands->question;
    for (int m = 0; m < model->makers[r].count; m++) {
        int term = model->makers[r].items[m], p = model->process_of[term];
        const idle_process *process = &model->processes.items[p];
        if (process->is_unattended || hands->rates->limit[p] == 0 || schedule->is_banned[p])
            continue;
        double gain = hands->rates->amount[term];
        for (int t = process->inputs; t < process->outputs; t++) {
            if (model->resource_of[t] == r) gain -= hands->rates->amount[t];
        }
        gain /= 1 + process->takes;
        if (gain <= most || !(is_harmless(hands, process) || schedule->quota[p] > 1e-3)) continue;
        if (state->stocks[r].amount + schedule->cargo[r] + gain > schedule->reserves.ceiling[r])
            continue;
        int lacks = lacking_input(hands, state, p, false);
        int next = lacks >= 0 ? supplier_of(hands, state, lacks)
                   : idle_obstacle_to(state, process->item) == IDLE_READY ? p
                                                                          : -1;
        if (next < 0) continue;
        most = gain;
        best = next;
    }
    return best;
}

// Higher goes first, and 0 not at all. Credit keeps each process near its rate.
static double priority_of(const idle_hands *hands, const idle_process *process, int p,
                          usefulness use) {
    double credit = hands->credit[p], rank = PL_CLAMP(credit, -1, 4);
    if (use == URGENT) return 40 + rank;
    if (hands->schedule->quota[p] <= 1e-3) {
        if (credit >= 1 || (process->is_periodic && credit > 0))
            return 19 + rank + (process->is_periodic ? 10 : 0);
        return process->inputs == process->outputs ? 2 + rank : 0;
    }
    if (process->is_periodic) return 30 + rank;
    // A craft is made as soon as its ingredients are there.
    if (credit > 0) return 20 + rank + (process->inputs < process->outputs ? 0.5 : 0);
    return 10 + rank;
}

bool idle_next_move(idle_hands *hands, const idle_state *state, idle_move *move) {
    idle_schedule *schedule = hands->schedule;
    idle_model *model = schedule->mix->model;
    int best = -1, wanted = -1;
    double highest = 0, most_wanted = 0;
    model->work += 10 + 14 * schedule->active.count;
    for (int a = 0; a < schedule->active.count; a++) {
        int p = schedule->active.items[a];
        const idle_process *process = &model->processes.items[p];
        if (process->is_unattended) {
            if (highest >= 40) continue;
            schedule->active.items[a] = schedule->active.items[--schedule->active.count];
            *move = (idle_move){.type = IDLE_MOVE_SWITCH,
                                .subject = process->item,
                                .count = (int)PL_MIN(schedule->on[p], INT32_MAX)};
            return true;
        }
        usefulness use = usefulness_of(hands, state, p);
        double priority = use == USELESS ? 0 : priority_of(hands, process, p, use);
        if (priority <= highest) continue;
        int lacks = lacking_input(hands, state, p, use == URGENT);
        if (lacks >= 0 && schedule->quota[p] > 1e-3 && priority > most_wanted) {
            wanted = lacks;
            most_wanted = priority;
        }
        if (lacks >= 0 || idle_obstacle_to(state, process->item) != IDLE_READY) continue;
        highest = priority;
        best = p;
    }
    if (wanted >= 0 && (highest < 10 || (most_wanted >= 39 && highest < 39))) {
        hands->question++;
        int supplier = supplier_of(hands, state, wanted);
        if (supplier >= 0) best = supplier;
    }
    if (best < 0 && hands->spare_click >= 0 && usefulness_of(hands, state, hands->spare_click))
        best = hands->spare_click;
    if (best < 0) return false;
    const idle_process *process = &model->processes.items[best];
    hands->credit[best] = fmax(hands->credit[best] - 1, -1);
    schedule->quota[best] -= 1;
    for (int t = process->outputs; process->takes > 0 && t < process->end; t++) {
        schedule->cargo[model->resource_of[t]] += hands->rates->amount[t];
    }
    *move = (idle_move){.type = IDLE_MOVE_USE, .subject = process->item, .count = 1};
    return true;
}
