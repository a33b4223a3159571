// Spends one beat's commands as they were shared out.
#include "kits/idle/bots/player.h"

enum { CASUAL_ROUND = 300 * IDLE_TICKS_PER_SECOND, CASUAL_VISIT = 60 * IDLE_TICKS_PER_SECOND };

// The casual player stays for the first round and comes back for the last minute of each later one.
int64_t idle_next_attended(const idle_manner *manner, int64_t tick) {
    if (!manner->is_casual || tick < CASUAL_ROUND) return tick;
    return PL_MAX(tick, tick - tick % CASUAL_ROUND + CASUAL_ROUND - CASUAL_VISIT);
}

int64_t idle_attended_until(const idle_manner *manner, int64_t tick) {
    return manner->is_casual ? tick - tick % CASUAL_ROUND + CASUAL_ROUND : INT64_MAX;
}

static int use(idle_player *player, int item, int most) {
    bool is_rough = player->manner.is_rough;
    int count = is_rough ? idle_use_in_bulk(player->state, item, most)
                         : (int)idle_use(player->state, item, most);
    player->work += 20 + (is_rough ? 1 : count) * (16 + 4 * player->economy->resources);
    player->at.slots -= count;
    if (count == 0 || is_rough) return count;
    idle_moves_add(player->arena, &player->moves,
                   (idle_move){(int32_t)player->state->ticks, item, count, false});
    return count;
}

static void throw_switch(idle_player *player, int item, int64_t on) {
    idle_switch(player->state, item, on);
    player->at.slots--;
    player->work += player->game->size;
    if (player->manner.is_rough) return;
    idle_moves_add(player->arena, &player->moves,
                   (idle_move){(int32_t)player->state->ticks, item, (int32_t)on, true});
}

bool idle_needs_are_met(const idle_player *player) {
    IDLE_LINKS(need, player->aim.needs) {
        if (!idle_meets(player->state->stocks[need->resource].amount, need->rate)) return false;
    }
    return true;
}

bool idle_buy_aim(idle_player *player) {
    const idle_aim *aim = &player->aim;
    if (aim->item < 0 || player->state->ticks < aim->not_before) return false;
    IDLE_LINKS(need, aim->needs) {
        const idle_stock *stock = &player->state->stocks[need->resource];
        double floor =
            aim->item == player->game->goal.upgrade ? 0 : player->stores[need->resource].floor;
        double wanted = fmin(need->rate + floor, fmax(0.98 * stock->cap, need->rate));
        // Storage that a reserve is waiting for cannot wait for the reserve.
        if (floor > 0 && need->rate + floor > stock->cap && !player->shortage.type) return false;
        if (!idle_meets(stock->amount, wanted)) return false;
    }
    player->work += 8 * player->game->size;
    return use(player, aim->item, 1) > 0;
}

static void rescue_starving(idle_player *player) {
    const idle_works *works = player->state->works;
    for (int w = 0; works->any_starved && w < works->worker_count && player->at.slots > 0; w++) {
        const idle_worker *worker = &works->workers[w];
        const idle_holding *holding = &player->state->holdings[worker->item];
        if (holding->starved == 0 || holding->on == 0) continue;
        if (holding->starved + 2 * IDLE_BEAT < worker->patience) continue;
        throw_switch(player, worker->item, 0);
        player->tasks[player->economy->jobs_of[worker->item].items[0]].on = 0;
        player->next_look = PL_MIN(player->next_look, player->state->ticks + 2 * IDLE_BEAT);
    }
}

static bool feeds_a_reserve(const idle_player *player, const idle_recipe *recipe) {
    IDLE_LINKS(link, recipe->out) {
        const idle_store *store = &player->stores[link->resource];
        if (store->is_guarded && player->state->stocks[link->resource].amount < store->floor_ahead)
            return true;
    }
    return false;
}

// How often in a row a job can be done without eating into a reserve or spilling all that it gives.
static int harmless_count(const idle_player *player, const idle_job *job, const idle_recipe *recipe,
                          int most) {
    const idle_stock *stocks = player->state->stocks;
    IDLE_LINKS(link, recipe->in) {
        double floor = player->stores[link->resource].floor;
        if (floor == 0 || feeds_a_reserve(player, recipe)) continue;
        most = (int)PL_CLAMP((stocks[link->resource].amount - floor) / link->rate + 1e-9, 0, most);
    }
    if (job->type == IDLE_TRIP || job->item == player->aim.use) return most;
    bool has_room = false;
    IDLE_LINKS(link, recipe->out) {
        const idle_stock *stock = &stocks[link->resource];
        has_room |= stock->amount < stock->cap || link->resource == player->aim.earn;
        if (stock->amount + link->rate > player->stores[link->resource].ceiling) return 0;
    }
    return has_room ? most : 0;
}

static void count_done(idle_player *player, int j, int count) {
    idle_task *task = &player->tasks[j];
    bool was_needed = task->quota > 1e-6;
    task->quota -= count;
    player->at.credit[j] = fmax(player->at.credit[j] - count, -1);
    if (was_needed && task->quota <= 1e-6 && player->economy->jobs.items[j].type != IDLE_CLICK) {
        player->next_look = PL_MIN(player->next_look, player->state->ticks + IDLE_BEAT);
    }
}

static bool spares_the_aim(const idle_player *player, const idle_recipe *recipe) {
    IDLE_LINKS(link, recipe->in) {
        IDLE_LINKS(need, player->aim.needs) {
            if (need->resource != link->resource) continue;
            if (player->state->stocks[link->resource].amount - link->rate < need->rate)
                return false;
        }
    }
    return true;
}

// Vehicles leave as soon as they can, up to the share of the fleet that the trip was given.
static void send_vehicles(idle_player *player, int j, const idle_recipe *recipe) {
    const idle_job *job = &player->economy->jobs.items[j];
    const idle_state *state = player->state;
    const idle_holding *fleet = &state->holdings[job->vehicle];
    const idle_task *task = &player->tasks[j];
    if (fleet->away >= fleet->count) return;
    double away = 0;
    for (int t = 0; t < state->trip_count; t++) {
        if (state->trips[t].craft == job->item) away += (double)state->trips[t].count;
    }
    while (player->at.slots > 0) {
        bool is_needed = task->quota > 1e-6;
        if (away >= task->rate * job->takes - (is_needed ? 0 : 0.2) &&
            !(is_needed && player->at.credit[j] >= 1))
            return;
        if (!is_needed && player->at.credit[j] < 0.5 && !spares_the_aim(player, recipe)) return;
        if (harmless_count(player, job, recipe, 1) == 0 || use(player, job->item, 1) == 0) return;
        count_done(player, j, 1);
        away++;
    }
}

// How far a job is past the point at which it is due. What the aim needs is done a little early.
static double lateness(const idle_player *player, int j) {
    double credit = player->at.credit[j];
    if (player->economy->jobs.items[j].type == IDLE_CLICK &&
        player->economy->climates->recipes[j].in.count == 0) {
        return credit + 0.5;
    }
    return player->tasks[j].quota > 1e-6 ? credit + 0.99 : credit - 0.5;
}

static void work_by_credit(idle_player *player, const idle_climate *climate) {
    const idle_job *jobs = player->economy->jobs.items;
    uint32_t visit = ++player->visit, *passed = player->visited;
    while (player->at.slots > 0) {
        int best = -1;
        double latest = 0, runner_up = 0;
        for (int b = 0; b < player->busy.count; b++) {
            int j = player->busy.items[b];
            if (jobs[j].type == IDLE_WORK || (jobs[j].vehicle >= 0 && jobs[j].takes > 0) ||
                passed[jobs[j].item] == visit)
                continue;
            double late = lateness(player, j);
            runner_up = fmax(runner_up, fmin(late, latest));
            if (late <= latest) continue;
            latest = late;
            best = j;
        }
        player->work += 4 * player->busy.count;
        if (best < 0) return;
        int most = (int)PL_CLAMP(ceil(latest - (player->stride > 1 ? 0.5 : 1) * runner_up), 1,
                                 player->at.slots);
        most = harmless_count(player, &jobs[best], &climate->recipes[best], most);
        int count = most > 0 ? use(player, jobs[best].item, most) : 0;
        if (count == 0)
            passed[jobs[best].item] = visit;
        else
            count_done(player, best, count);
        if (count > 0 && jobs[best].type == IDLE_MAKE) visit = ++player->visit;
        if (count > 0 && player->stride == 1 && player->aim.item >= 0 && player->at.slots > 0 &&
            idle_needs_are_met(player) && !player->tried_to_buy) {
            return;
        }
    }
}

void idle_work_hands(idle_player *player) {
    const idle_job *jobs = player->economy->jobs.items;
    const idle_climate *climate = idle_climate_in(player->economy, player->state->date.season);
    rescue_starving(player);
    for (int b = 0; b < player->busy.count && player->at.slots > 0; b++) {
        int j = player->busy.items[b];
        const idle_holding *holding = &player->state->holdings[jobs[j].item];
        int64_t on = PL_MIN(player->tasks[j].on, holding->count);
        if (jobs[j].type == IDLE_WORK && holding->on != on) throw_switch(player, jobs[j].item, on);
    }
    for (int b = 0; b < player->busy.count && player->at.slots > 0; b++) {
        int j = player->busy.items[b];
        if (jobs[j].type == IDLE_TRIP && jobs[j].vehicle >= 0)
            send_vehicles(player, j, &climate->recipes[j]);
    }
    work_by_credit(player, climate);
    if (player->at.slots == 0 || player->filler < 0) return;
    if (player->stride == 1 && player->aim.item >= 0 && !player->tried_to_buy &&
        idle_needs_are_met(player))
        return;
    use(player, player->filler, player->at.slots);
}
