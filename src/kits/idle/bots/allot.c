// Shares out commands and switches: first so as to meet the aim soonest, and then, with what that
// leaves, to make what later steps will want.
#include "kits/idle/bots/program.h"

static double worth_of(const idle_player *player, int j) {
    const idle_job *job = &player->economy->jobs.items[j];
    const idle_recipe *recipe = &player->allotter->climate->recipes[j];
    double worth = 0;
    IDLE_LINKS(link, recipe->out) worth += link->rate * player->stores[link->resource].worth;
    if (job->type == IDLE_WORK) worth *= fmin(player->state->holdings[job->item].boost, 1e100);
    IDLE_LINKS(link, recipe->in) worth -= link->rate * player->stores[link->resource].worth;
    return worth;
}

// The share of its highest rate beyond which a job would only make what nothing wants.
static double useful_share(const idle_player *player, int column, double seconds) {
    const idle_allotter *allotter = player->allotter;
    int j = allotter->jobs[column];
    const idle_job *job = &player->economy->jobs.items[j];
    double boost = job->type == IDLE_WORK ? player->state->holdings[job->item].boost : 1,
           useful = 0;
    IDLE_LINKS(link, allotter->climate->recipes[j].out) {
        int r = link->resource;
        const idle_stock *stock = &player->state->stocks[r];
        const idle_store *store = &player->stores[r];
        if (player->economy->users[r].count > 0 || store->favour > 1) return 1;
        double room = fmin(stock->cap + allotter->ledgers[r].demand, store->wanted) -
                      stock->amount - store->coming;
        useful = fmax(useful,
                      room / fmax(link->rate * boost * allotter->most[column] * seconds, 1e-200));
    }
    return fmin(useful, 1);
}

static void solve_for_later(idle_player *player, double focus, double seconds) {
    idle_allotter *allotter = player->allotter;
    idle_program *program = &allotter->program;
    double *objective = allotter->objective, largest = 1e-250, best_click = 0;
    player->filler = -1;
    for (int c = 0; c < allotter->job_count; c++) {
        int j = allotter->jobs[c];
        const idle_job *job = &player->economy->jobs.items[j];
        double worth = worth_of(player, j);
        objective[c] = worth * allotter->most[c];
        largest = fmax(largest, fabs(objective[c]));
        program->high[c] =
            fmax(program->value[c], useful_share(player, c, fmin(seconds, player->glance)));
        if (job->type != IDLE_CLICK || worth <= best_click ||
            allotter->climate->recipes[j].in.count)
            continue;
        bool is_safe = true;
        IDLE_LINKS(link, allotter->climate->recipes[j].out) {
            is_safe &= player->stores[link->resource].ceiling == INFINITY;
        }
        if (!is_safe) continue;
        best_click = worth;
        player->filler = job->item;
    }
    for (int c = 0; c < allotter->job_count; c++) {
        const idle_job *job = &player->economy->jobs.items[allotter->jobs[c]];
        objective[c] = objective[c] / largest - 1e-8;
        if (job->type != IDLE_WORK) continue;
        // Throwing a switch costs a command.
        double inertia = 1e-7 + best_click / (30 * largest);
        objective[c] += player->state->holdings[job->item].on > 0 ? inertia : -inertia;
    }
    for (int v = allotter->job_count; v <= allotter->haste; v++) {
        objective[v] = 0;
        program->low[v] = program->high[v] = program->value[v];
    }
    if (focus < 1) {
        program->low[allotter->haste] *= focus;
        objective[allotter->haste] = 1e-3 / fmax(program->value[allotter->haste], 1e-6);
    }
    idle_program_solve(program, objective);
    player->work += program->work + 25 * allotter->job_count;
    program->work = 0;
}

// A building that should work part of the time stays as it is for as long as that does no harm.
static void set_switch(idle_player *player, int j, double seconds, bool is_needed) {
    idle_task *task = &player->tasks[j];
    const idle_holding *holding = &player->state->holdings[player->economy->jobs.items[j].item];
    double wanted = task->rate, low = floor(wanted + 0.02), high = ceil(wanted - 0.02);
    if (is_needed && high == 0 && wanted > 1e-6) high = 1;
    task->on = (int64_t)low;
    if (high <= low) return;
    if (player->allotter->pace == 0) {
        bool is_safe =
            player->game->items.items[player->economy->jobs.items[j].item].leaves_after == 0;
        task->on = (int64_t)(is_safe && (is_needed || wanted - low > 0.5) ? high : low);
        return;
    }
    double owned = (double)holding->count, on = (double)holding->on;
    double while_high = seconds * wanted / high,
           while_low = 0.7 * seconds * (owned - wanted) / (owned - low);
    bool go_high = on == high || on == low ? on == high : wanted - low > 0.4;
    if (go_high ? while_high < 2 && while_low > while_high
                : while_low < 2 && while_high > while_low) {
        go_high = !go_high;
    }
    if (is_needed && seconds < 4 && low == 0) go_high = true;
    task->on = (int64_t)(go_high ? high : low);
    idle_look_again_in(player, go_high ? while_high : while_low);
}

static void hand_out(idle_player *player, double seconds) {
    const idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    double haste = allotter->program.value[allotter->haste] / allotter->seconds_scale;
    double span = fmin(seconds, (economy->guards.count ? 1 : 2) * player->glance);
    for (int c = 0; c < allotter->job_count; c++) {
        int j = allotter->jobs[c];
        idle_task *task = &player->tasks[j];
        task->rate =
            allotter->program.value[c] * allotter->most[c] + allotter->committed[j] * haste;
        if (economy->jobs.items[j].type == IDLE_WORK)
            set_switch(player, j, span, task->quota > 1e-6);
    }
    player->busy.count = 0;
    for (int j = 0; j < economy->jobs.count; j++) {
        const idle_job *job = &economy->jobs.items[j];
        idle_task *task = &player->tasks[j];
        if (job->type == IDLE_FREE) continue;
        if (job->type == IDLE_WORK) {
            int64_t on = player->state->holdings[job->item].on;
            if (allotter->climate->recipes[j].in.count == 0) task->on = on;
            if (task->on != on) player->busy.items[player->busy.count++] = j;
        } else if (task->rate > 1e-9) {
            player->busy.items[player->busy.count++] = j;
        }
    }
}

void idle_allot(idle_player *player, double focus) {
    idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    int64_t now = player->state->ticks;
    bool is_leaving = idle_attended_until(&player->manner, now) - now <= 3 * IDLE_BEAT;
    allotter->climate = idle_climate_in(economy, player->state->date.season);
    allotter->aim = &player->aim;
    allotter->is_estimate = false;
    allotter->pace = is_leaving ? 0 : player->manner.pace;
    for (int r = 0; r < economy->resources; r++)
        allotter->ledgers[r].passive = player->stores[r].passive;
    double seconds = idle_solve_for_aim(player);
    int filler = player->filler;
    for (int j = 0; j < economy->jobs.count; j++) {
        // Switches are set for the absence; the hands go on as they were until it begins.
        if (is_leaving && economy->jobs.items[j].type != IDLE_WORK) continue;
        player->tasks[j].rate = player->tasks[j].quota = 0;
        player->tasks[j].on = 0;
    }
    for (int c = 0; c < allotter->job_count; c++) {
        int j = allotter->jobs[c];
        player->tasks[j].quota =
            allotter->program.value[c] * allotter->most[c] * seconds + allotter->committed[j];
    }
    solve_for_later(player, seconds < 3 ? 1 : focus, seconds);
    double haste = allotter->program.value[allotter->haste];
    if (haste > 0 && player->seconds < INFINITY) seconds = allotter->seconds_scale / haste;
    player->due = now + idle_ticks(seconds);
    bool is_calm = economy->guards.count == 0 && player->seconds < INFINITY;
    double glance = is_calm ? fmax(player->glance, 0.3 * seconds) : player->glance;
    idle_look_again_in(player, fmin(seconds < 1.5 * glance ? ceil(seconds) + 1 : glance,
                                    is_calm ? INFINITY : glance));
    hand_out(player, seconds);
    if (is_leaving) player->filler = filler;
}
