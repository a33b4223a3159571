// Shares out commands and switches: first so as to meet the aim soonest, and then, with what that
// leaves, to make what later steps will want.
#include "kits/idle/bots/program.h"

static const idle_aim NO_AIM = {-1, {0}, -1, 0, -1, 0, 0};

static void look_again_in(idle_player *player, double seconds) {
    double beats = fmax(1, floor(fmin(seconds, 1e7) + 0.5));
    player->next_look = PL_MIN(player->next_look, player->state->ticks + (int64_t)beats * IDLE_BEAT);
}

// How long until trips under way bring what the aim is counting on.
static double seconds_for_trips(const idle_player *player) {
    const idle_state *state = player->state;
    double longest = 0;
    for (int r = 0; state->trip_count && r < player->economy->resources; r++) {
        double lacking = player->allotter->ledgers[r].demand - state->stocks[r].amount;
        if (r == player->aim.earn) lacking = player->aim.earn_more;
        if (lacking <= 0 || player->stores[r].coming == 0) continue;
        double passive = player->stores[r].passive, seconds = 0;
        for (int t = 0; t < state->trip_count && lacking > passive * seconds; t++) {
            const idle_trip *trip = &state->trips[t];
            double gift = idle_lookup(player->game->items.items[trip->craft].gives, r, 0);
            if (gift == 0) continue;
            seconds = fmin(idle_seconds(trip->due - state->ticks), lacking / fmax(passive, 1e-200));
            lacking -= gift * (double)trip->count;
        }
        if (lacking <= passive * seconds) longest = fmax(longest, seconds);
    }
    return longest;
}

// What decays fast is left until the rest of the price is nearly in hand.
static void put_off_perishables(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    IDLE_LINKS(need, player->aim.needs) {
        double decay = allotter->climate->decay[need->resource], rest = allotter->least_seconds;
        if (decay == 0) continue;
        IDLE_LINKS(other, player->aim.needs) {
            const idle_store *store = &player->stores[other->resource];
            if (allotter->climate->decay[other->resource] > 0.25 * decay) continue;
            double lacking = other->rate - player->state->stocks[other->resource].amount - store->coming;
            rest = fmax(rest, lacking / fmax(store->supply, 1e-200));
        }
        double lead = 3 / decay + 2 + fmin(player->economy->longest_trip, 2 / decay);
        if (rest <= lead + 1 || rest > 1e7) continue;
        allotter->ledgers[need->resource].demand = 0;
        player->stores[need->resource].worth *= 0.01;
        look_again_in(player, rest - lead);
    }
}

// How many of a craft can be left for the end, with their inputs kept in store until then.
static double crafts_that_keep(const idle_player *player, int j, int r) {
    const idle_allotter *allotter = player->allotter;
    const idle_recipe *recipe = &allotter->climate->recipes[j];
    const idle_task *task = &player->tasks[j];
    if (player->economy->jobs.items[j].type != IDLE_MAKE || task->most == 0 || task->shunned || recipe->open == 0) return 0;
    double decay = allotter->climate->decay[r], lacking = allotter->ledgers[r].demand - player->state->stocks[r].amount;
    double count = ceil((lacking - player->stores[r].coming) / idle_rate_in(recipe->out, r) - 1e-9);
    if (decay > 0) count = fmin(count, floor(0.5 * player->manner.pace / decay));
    IDLE_LINKS(link, recipe->in) {
        int input = link->resource;
        if (input == r || !player->stores[input].makeable || allotter->climate->decay[input] > 0.5 * decay) return 0;
        count = fmin(count, floor((player->state->stocks[input].cap - allotter->ledgers[input].demand) / link->rate));
    }
    return count;
}

static bool demands_are_met(const idle_player *player) {
    for (int r = 0; r < player->economy->resources; r++) {
        const idle_ledger *ledger = &player->allotter->ledgers[r];
        if (!ledger->is_put_off && !idle_meets(player->state->stocks[r].amount, ledger->demand)) return false;
    }
    return true;
}

// A part of the price that would spoil or be worn away is crafted last: its inputs are gathered.
static void put_off_crafts(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    double longest = 0;
    if (player->plan->steps[player->cursor].eager) return;
    IDLE_LINKS(need, player->aim.needs) {
        int r = need->resource;
        idle_ledger *ledger = &allotter->ledgers[r];
        if (!economy->is_tool[r] && allotter->climate->decay[r] < 0.002) continue;
        for (int i = 0; i < economy->makers[r].count && ledger->demand > 0; i++) {
            int j = economy->makers[r].items[i];
            const idle_recipe *recipe = &allotter->climate->recipes[j];
            double count = crafts_that_keep(player, j, r);
            if (count < 1) continue;
            IDLE_LINKS(link, recipe->in) allotter->ledgers[link->resource].demand += count * link->rate;
            ledger->demand = fmax(0, ledger->demand - count * idle_rate_in(recipe->out, r));
            ledger->is_put_off = ledger->demand <= player->state->stocks[r].amount + player->stores[r].coming;
            allotter->left_out[j] = ledger->is_put_off && player->stores[r].floor_ahead == 0;
            longest = fmax(longest, count / player->manner.pace);
            break;
        }
    }
    if (longest == 0) return;
    if (allotter->least_seconds <= longest + 2 && demands_are_met(player)) {
        idle_state_demand(player);
        return;
    }
    allotter->least_seconds = fmax(1, allotter->least_seconds - longest - 1);
}

static bool has_spare_inputs(const idle_player *player, const idle_recipe *recipe) {
    IDLE_LINKS(link, recipe->in) {
        double demand = player->allotter->ledgers[link->resource].demand;
        if (player->state->stocks[link->resource].amount - demand < link->rate) return false;
    }
    return true;
}

// A craft of which the program wants a part, or whose input would never pile up to its price.
static int splintered_craft(const idle_player *player, double seconds) {
    const idle_allotter *allotter = player->allotter;
    for (int c = allotter->job_count - 1; c >= 0; c--) {
        int j = allotter->jobs[c];
        const idle_recipe *recipe = &allotter->climate->recipes[j];
        double count = allotter->program.value[c] * allotter->most[c] * seconds;
        if (player->economy->jobs.items[j].type == IDLE_WORK || count < 1e-6) continue;
        if (allotter->committed[j] > 0 || has_spare_inputs(player, recipe)) continue;
        if (count < 0.999) return j;
        IDLE_LINKS(link, recipe->in) {
            if (allotter->ledgers[link->resource].clipped) return j;
        }
    }
    return -1;
}

static void commit(idle_allotter *allotter, int j, double count) {
    const idle_recipe *recipe = &allotter->climate->recipes[j];
    allotter->committed[j] += count;
    IDLE_LINKS(link, recipe->in) allotter->ledgers[link->resource].demand += count * link->rate;
    IDLE_LINKS(link, recipe->out) {
        bool is_input = false;
        IDLE_LINKS(input, recipe->in) is_input |= input->resource == link->resource;
        if (!is_input) allotter->ledgers[link->resource].bonus += count * link->rate;
    }
}

static double solve_in_whole_crafts(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    double seconds = idle_solve_for_haste(player);
    for (int round = 0; round < 4 && seconds < INFINITY; round++) {
        int j = splintered_craft(player, seconds);
        if (j < 0) break;
        commit(allotter, j, 1);
        double with = idle_solve_for_haste(player);
        if (with > 1.15 * seconds + 1) {
            commit(allotter, j, -1);
            allotter->left_out[j] = true;
            double without = idle_solve_for_haste(player);
            bool feeds_a_guard = false;
            IDLE_LINKS(link, allotter->climate->recipes[j].out) {
                feeds_a_guard |= player->stores[link->resource].floor_ahead > 0;
            }
            if (without < with && !feeds_a_guard) {
                seconds = without;
                continue;
            }
            allotter->left_out[j] = false;
            commit(allotter, j, 1);
            idle_solve_for_haste(player);
        }
        seconds = with;
    }
    return seconds;
}

// An input that the job lacks, and that nothing which can start is making; NULL if there is none.
static const idle_link *dry_input(const idle_player *player, int j) {
    bool is_work = player->economy->jobs.items[j].type == IDLE_WORK;
    IDLE_LINKS(link, player->allotter->climate->recipes[j].in) {
        int r = link->resource;
        double held = player->state->stocks[r].amount + player->stores[r].coming;
        if (!player->allotter->ledgers[r].flows && !idle_meets(held, is_work ? 0.1 * link->rate : link->rate)) return link;
    }
    return NULL;
}

static bool is_running(const idle_allotter *allotter, int column) {
    return allotter->program.value[column] > 1e-7 || allotter->committed[allotter->jobs[column]] > 0;
}

// The program may count on jobs that feed each other, though none of them has enough to start. Then
// those are left out, and the aim becomes what one of them lacks.
static bool prime_a_ring(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    for (int r = 0; r < player->economy->resources; r++) {
        allotter->ledgers[r].flows = allotter->ledgers[r].passive > allotter->climate->drain[r];
    }
    const idle_link *seed = NULL;
    for (bool grew = true; grew;) {
        grew = false;
        seed = NULL;
        for (int c = 0; c < allotter->job_count; c++) {
            if (!is_running(allotter, c)) continue;
            const idle_link *dry = dry_input(player, allotter->jobs[c]);
            if (!seed) seed = dry;
            IDLE_LINKS(link, allotter->climate->recipes[allotter->jobs[c]].out) {
                grew |= !dry && !allotter->ledgers[link->resource].flows;
                allotter->ledgers[link->resource].flows |= !dry;
            }
        }
        player->work += 6 * allotter->job_count;
        if (!seed) return false;
    }
    for (int r = 0; r < player->economy->resources; r++) allotter->ledgers[r].demand = allotter->ledgers[r].bonus = 0;
    for (int c = 0; c < allotter->job_count; c++) {
        int j = allotter->jobs[c];
        const idle_link *dry = dry_input(player, j);
        allotter->left_out[j] |= dry && dry->resource == seed->resource;
        allotter->committed[j] = 0;
    }
    allotter->ledgers[seed->resource].demand = seed->rate;
    allotter->aim = &NO_AIM;
    allotter->least_seconds = 1;
    return true;
}

// While the aim is out of reach, what has been gathered for it is kept.
static double solve_to_hold(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    idle_aim holding = player->aim;
    const idle_state *state = player->state;
    double season_left = player->economy->seasons == 1 ? INFINITY : idle_seconds(state->date.ends - state->ticks);
    player->shortfall = allotter->shortfall;
    holding.earn = holding.use = -1;
    allotter->aim = &holding;
    idle_state_demand(player);
    IDLE_LINKS(need, holding.needs) {
        int r = need->resource;
        idle_ledger *ledger = &allotter->ledgers[r];
        ledger->demand = fmin(ledger->demand, player->state->stocks[r].amount);
        bool is_lossy = allotter->climate->decay[r] > 0.004 || allotter->climate->drain[r] > ledger->passive;
        if (is_lossy) ledger->demand = 0;
        if (allotter->climate->decay[r] > 0.02) player->stores[r].worth *= 0.01;
        // What cannot be kept up may yet be made in one burst, if its inputs are left to pile up.
        if (!ledger->slips_away || allotter->climate->decay[r] * season_left < 1 || player->stores[r].floor_ahead > 0) continue;
        for (int i = 0; i < player->economy->makers[r].count; i++) {
            int j = player->economy->makers[r].items[i];
            allotter->left_out[j] |= allotter->climate->recipes[j].in.count > 0 && allotter->climate->recipes[j].out.count == 1;
        }
    }
    allotter->least_seconds = fmax(player->glance, 20);
    idle_solve_for_haste(player);
    allotter->aim = &player->aim;
    return allotter->least_seconds;
}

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
    double boost = job->type == IDLE_WORK ? player->state->holdings[job->item].boost : 1, useful = 0;
    IDLE_LINKS(link, allotter->climate->recipes[j].out) {
        int r = link->resource;
        const idle_stock *stock = &player->state->stocks[r];
        const idle_store *store = &player->stores[r];
        if (player->economy->users[r].count > 0 || store->favour > 1) return 1;
        double room = fmin(stock->cap + allotter->ledgers[r].demand, store->wanted) - stock->amount - store->coming;
        useful = fmax(useful, room / fmax(link->rate * boost * allotter->most[column] * seconds, 1e-200));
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
        program->high[c] = fmax(program->value[c], useful_share(player, c, fmin(seconds, player->glance)));
        if (job->type != IDLE_CLICK || worth <= best_click || allotter->climate->recipes[j].in.count) continue;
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
        bool is_safe = player->game->items.items[player->economy->jobs.items[j].item].leaves_after == 0;
        task->on = (int64_t)(is_safe && (is_needed || wanted - low > 0.5) ? high : low);
        return;
    }
    double owned = (double)holding->count, on = (double)holding->on;
    double while_high = seconds * wanted / high, while_low = 0.7 * seconds * (owned - wanted) / (owned - low);
    bool go_high = on == high || on == low ? on == high : wanted - low > 0.4;
    if (go_high ? while_high < 2 && while_low > while_high : while_low < 2 && while_high > while_low) {
        go_high = !go_high;
    }
    if (is_needed && seconds < 4 && low == 0) go_high = true;
    task->on = (int64_t)(go_high ? high : low);
    look_again_in(player, go_high ? while_high : while_low);
}

static void hand_out(idle_player *player, double seconds) {
    const idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    double haste = allotter->program.value[allotter->haste] / allotter->seconds_scale;
    double span = fmin(seconds, (economy->guards.count ? 1 : 2) * player->glance);
    for (int c = 0; c < allotter->job_count; c++) {
        int j = allotter->jobs[c];
        idle_task *task = &player->tasks[j];
        task->rate = allotter->program.value[c] * allotter->most[c] + allotter->committed[j] * haste;
        if (economy->jobs.items[j].type == IDLE_WORK) set_switch(player, j, span, task->quota > 1e-6);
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
    for (int r = 0; r < economy->resources; r++) allotter->ledgers[r].passive = player->stores[r].passive;
    idle_state_demand(player);
    double wait = fmax(idle_seconds(player->aim.not_before - now), seconds_for_trips(player));
    allotter->least_seconds = fmax(is_leaving ? player->glance : 1, wait);
    put_off_crafts(player);
    put_off_perishables(player);
    player->shortfall = 0;
    double seconds = solve_in_whole_crafts(player);
    for (int round = 0; round < 3 && economy->has_rings && seconds < INFINITY && prime_a_ring(player); round++) {
        seconds = solve_in_whole_crafts(player);
    }
    player->seconds = seconds;
    if (seconds == INFINITY) seconds = solve_to_hold(player);
    for (int j = 0; j < economy->jobs.count; j++) {
        player->tasks[j].rate = player->tasks[j].quota = 0;
        player->tasks[j].on = 0;
    }
    for (int c = 0; c < allotter->job_count; c++) {
        int j = allotter->jobs[c];
        player->tasks[j].quota = allotter->program.value[c] * allotter->most[c] * seconds + allotter->committed[j];
    }
    solve_for_later(player, seconds < 3 ? 1 : focus, seconds);
    double haste = allotter->program.value[allotter->haste];
    if (haste > 0 && player->seconds < INFINITY) seconds = allotter->seconds_scale / haste;
    player->due = now + idle_ticks(seconds);
    bool is_calm = economy->guards.count == 0 && player->seconds < INFINITY;
    double glance = is_calm ? fmax(player->glance, 0.3 * seconds) : player->glance;
    look_again_in(player, fmin(seconds < 1.5 * glance ? ceil(seconds) + 1 : glance, is_calm ? INFINITY : glance));
    hand_out(player, seconds);
}
