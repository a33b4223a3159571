// Random changes to a plan's habits and cautions.
#include "kits/idle/bots/change.h"

static int upstream_of(const change *c, int r) {
    const idle_economy *economy = c->economy;
    while (chance(c, 0.45) && economy->makers[r].count > 0) {
        int j = economy->makers[r].items[below(c, economy->makers[r].count)];
        idle_links inputs = idle_average_climate(economy)->recipes[j].in;
        if (inputs.count > 0) r = inputs.items[below(c, inputs.count)].resource;
    }
    return r;
}

int idle_draw_resource(const change *c, int step) {
    if (c->culprit >= 0 && chance(c, 0.7)) return upstream_of(c, c->culprit);
    int item = c->plan->steps[PL_MIN(step, c->last)].item;
    if (item < 0 || chance(c, 0.15)) return below(c, c->economy->resources);
    pl_amounts cost = c->economy->game->items.items[item].cost;
    if (cost.count == 0) return below(c, c->economy->resources);
    return upstream_of(c, cost.items[below(c, cost.count)].key.index);
}

static const idle_state *state_at(const change *c, int64_t tick) {
    const idle_search *search = c->search;
    int mark = search->mark_count - 1;
    while (mark >= 0 && search->marks[mark].state->ticks > tick) mark--;
    return mark < 0 ? search->player->start.state : search->marks[mark].state;
}

double idle_draw_amount(const change *c, int r, int64_t tick) {
    const idle_state *state = state_at(c, tick);
    const idle_stock *stock = &state->stocks[r];
    if (stock->cap < INFINITY && stock->cap > 0 && chance(c, 0.6)) {
        return stock->cap * (chance(c, 0.3) ? 0.95 : spread(c->random, 0.1, 2));
    }
    double size = fmax(stock->earned, c->economy->game->resources.items[r].start);
    return fmax(size, 10) * spread(c->random, 0.02, 1);
}

static bool drop_habit(change *c, int index) {
    idle_habit *habit = &c->plan->habits[index];
    if (habit->from < habit->to) c->first_tick = PL_MIN(c->first_tick, habit->from);
    *habit = c->plan->habits[--c->plan->habit_count];
    return c->first_tick < INT64_MAX;
}

bool idle_add_habit(change *c) {
    const idle_economy *economy = c->economy;
    if (c->plan->habit_count == IDLE_MAX_HABITS) return drop_habit(c, below(c, IDLE_MAX_HABITS));
    int place = any_step(c), end = place + 2 * distance(c);
    idle_habit habit = {.from = place > 0 && chance(c, 0.85) ? c->plan->steps[place - 1].tick : 0,
                        .to =
                            end > c->last || chance(c, 0.3) ? INT32_MAX : c->plan->steps[end].tick};
    if (place == c->last && chance(c, 0.6)) {
        int64_t length = PL_MAX(0, c->plan->steps[place].tick - habit.from);
        habit.to = habit.from + (int64_t)(pl_random_unit(c->random) * (double)length);
    }
    habit.subject = idle_draw_resource(c, chance(c, 0.5) ? c->last : end);
    int kind = below(c, c->culprit < 0 ? 10 : 20);
    if (kind < 5) {
        habit.amount = chance(c, 0.7) ? spread(c->random, 2, 100) : spread(c->random, 0.01, 0.5);
    } else if (kind < 8) {
        pl_ints jobs =
            chance(c, 0.5) ? economy->users[habit.subject] : economy->makers[habit.subject];
        if (jobs.count == 0) return false;
        const idle_job *job = &economy->jobs.items[jobs.items[below(c, jobs.count)]];
        if (job->type == IDLE_FREE) return false;
        habit.type = IDLE_SHUN;
        habit.subject = job->item;
    } else {
        habit.type = economy->seasons > 1 && chance(c, 0.75) ? IDLE_HOARD : IDLE_KEEP;
        habit.amount = idle_draw_amount(c, habit.subject, c->culprit < 0 ? habit.from : c->span);
        if (habit.type == IDLE_KEEP) habit.amount *= spread(c->random, 0.1, 1);
        habit.season = below(c, economy->seasons);
        habit.lead = 1 + (int64_t)(spread(c->random, 0.1, 0.9) * (double)economy->year_ticks);
        if (habit.type == IDLE_HOARD && c->culprit >= 0) {
            if (chance(c, 0.8)) habit.season = idle_date_at(economy->game, c->span).season;
            habit.from = PL_MAX(0, c->span - economy->year_ticks);
            habit.to = INT32_MAX;
        }
    }
    c->plan->habits[c->plan->habit_count++] = habit;
    c->first_tick = PL_MIN(c->first_tick, habit.from);
    return true;
}

bool idle_alter_habit(change *c) {
    if (c->plan->habit_count == 0) return false;
    int index = below(c, c->plan->habit_count), way = below(c, 7);
    idle_habit *habit = &c->plan->habits[index];
    int64_t end = PL_MIN(habit->to, c->plan->steps[c->last].tick), changed_at = habit->from;
    if (way >= 4 || habit->from >= end) return drop_habit(c, index);
    int64_t shift = (int64_t)(spread(c->random, 0.02, 0.8) * (double)(end - habit->from));
    if (chance(c, 0.5)) shift = -shift;
    if (way == 0) {
        habit->from = PL_MAX(0, habit->from + shift);
        changed_at = PL_MIN(changed_at, habit->from);
    } else if (way == 1 || habit->type == IDLE_SHUN) {
        habit->to = end + shift;
        changed_at = PL_MIN(end, habit->to);
    } else if (way == 2 && habit->type == IDLE_HOARD) {
        habit->lead = 1 + (int64_t)((double)habit->lead * spread(c->random, 0.6, 1.6));
    } else {
        habit->amount *=
            habit->type == IDLE_FAVOUR ? spread(c->random, 0.25, 4) : spread(c->random, 0.7, 1.4);
    }
    c->first_tick = PL_MIN(c->first_tick, changed_at);
    return true;
}

static void shake(const idle_economy *economy, pl_random *random, idle_caution *cautions, int g) {
    idle_caution *caution = &cautions[g];
    switch (pl_random_below(random, 11)) {
    case 0:
    case 6: caution->notice = (float)fmax(0, 1.3 * pl_random_unit(random) - 0.3); break;
    case 1:
        caution->ignored = !caution->ignored;
        for (int other = 0; caution->ignored && other < economy->guards.count; other++) {
            if (other != g && economy->guards.items[other].rule == economy->guards.items[g].rule)
                cautions[other].ignored = false;
        }
        break;
    case 7: caution->stow = (float)fmin(1, 1.3 * pl_random_unit(random)); break;
    case 2:
    case 3: caution->dare = (float)fmin(0.98, 1.1 * pl_random_unit(random)); break;
    case 4:
    case 5: caution->margin = (float)spread(random, 0.3, 60); break;
    default: caution->trust = (float)(1.3 * pl_random_unit(random));
    }
}

void idle_shake_cautions(idle_search *search) {
    for (int g = 0; g < search->economy->guards.count; g++) {
        shake(search->economy, &search->random, search->trial.cautions, g);
        shake(search->economy, &search->random, search->trial.cautions, g);
    }
}

bool idle_alter_caution(change *c) {
    if (c->economy->guards.count == 0) return false;
    if (c->economy->seasons > 1 && chance(c, 0.5)) {
        int from = any_step(c), end = from + distance(c);
        bool reckless = !c->plan->steps[from].reckless;
        for (int s = from; s < end && s <= c->last; s++) c->plan->steps[s].reckless = reckless;
        touch(c, from);
        return true;
    }
    shake(c->economy, c->random, c->plan->cautions, below(c, c->economy->guards.count));
    touch(c, 0);
    return true;
}
