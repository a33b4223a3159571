#include "kits/idle/bots/program.h"

// The table has a cell for each row and job. Past this size a bot gives up on further jobs.
enum { MAX_CELLS = 1 << 20 };
#define LONGEST_SECONDS (30 * 86400.0)

idle_allotter *idle_allotter_new(pl_arena *arena, const idle_economy *economy) {
    int jobs = economy->jobs.count, rows = 6 * economy->resources + jobs + 4;
    idle_allotter *allotter = PL_NEW(arena, idle_allotter, 1);
    *allotter = (idle_allotter){.program.arena = arena,
                                .ledgers = PL_NEW(arena, idle_ledger, economy->resources),
                                .committed = PL_NEW(arena, double, jobs),
                                .left_out = PL_NEW(arena, bool, jobs),
                                .jobs = PL_NEW(arena, int, jobs),
                                .most = PL_NEW(arena, double, jobs),
                                .upkeeps = PL_NEW(arena, idle_upkeep, rows),
                                .fleet_row = PL_NEW(arena, int, economy->items),
                                .limit = PL_NEW(arena, double, rows),
                                .pull = PL_NEW(arena, double, rows),
                                .scale = PL_NEW(arena, double, rows),
                                .objective = PL_NEW(arena, double, jobs + rows + 1),
                                .row_prices = PL_NEW(arena, double, rows)};
    return allotter;
}

void idle_state_demand(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    for (int r = 0; r < player->economy->resources; r++) {
        allotter->ledgers[r].demand = allotter->ledgers[r].bonus = 0;
        allotter->ledgers[r].is_put_off = false;
    }
    bool is_last = allotter->aim->item == player->game->goal.upgrade;
    IDLE_LINKS(need, allotter->aim->needs) {
        int r = need->resource;
        double floor = allotter->aim->item < 0 || is_last ? 0 : player->stores[r].floor;
        double room = fmax(player->state->stocks[r].cap, need->rate);
        if (allotter->is_estimate) floor = 0;
        allotter->ledgers[r].demand = fmin(fmin(need->rate + floor, room), 1e290);
    }
    for (int j = 0; j < player->economy->jobs.count; j++) {
        allotter->committed[j] = 0;
        allotter->left_out[j] = false;
    }
}

// A click wears the first tool in stock, whichever the bot would rather spare.
static bool wears_a_needed_tool(const idle_player *player, const idle_job *job) {
    const idle_item *action = &player->game->items.items[job->item];
    const pl_amounts *wear = idle_wear(player->state, job->item);
    if (!wear || wear >= &action->uses.items[job->wear]) return false;
    IDLE_EACH(tool, *wear) {
        if (player->allotter->ledgers[tool->key.index].demand > 0) return true;
    }
    return false;
}

static bool is_open(const idle_player *player, int j) {
    const idle_allotter *allotter = player->allotter;
    const idle_job *job = &player->economy->jobs.items[j];
    const idle_recipe *recipe = &allotter->climate->recipes[j];
    if (job->type == IDLE_FREE || player->tasks[j].most == 0 || recipe->open == 0) return false;
    if (allotter->left_out[j] || (player->tasks[j].shunned && !allotter->is_estimate)) return false;
    if (job->type != IDLE_WORK && allotter->pace == 0) return false;
    IDLE_LINKS(link, recipe->in) {
        double lump = job->type == IDLE_WORK ? 1e-6 : link->rate;
        if (!idle_meets(player->state->stocks[link->resource].cap, lump)) return false;
    }
    return job->wear == 0 || allotter->is_estimate || !wears_a_needed_tool(player, job);
}

static int add_row(idle_allotter *allotter, double limit, double pull) {
    int row = allotter->row_count++;
    allotter->limit[row] = limit;
    allotter->pull[row] = pull;
    return row;
}

static void make_good(idle_allotter *allotter, int row, double weight, int blocks) {
    if (allotter->limit[row] >= 0) return;
    allotter->upkeeps[allotter->upkeep_count++] =
        (idle_upkeep){row, -allotter->limit[row], weight, blocks};
    allotter->limit[row] = 0;
}

static void allow_overdraft(idle_allotter *allotter, int row, double most, double penalty) {
    if (row >= 0 && most > 0)
        allotter->upkeeps[allotter->upkeep_count++] = (idle_upkeep){row, -most, -penalty, -1};
}

static bool serves_a_reserve(const idle_player *player, const idle_recipe *recipe) {
    IDLE_LINKS(link, recipe->out) {
        if (player->stores[link->resource].floor_ahead > 0) return true;
    }
    IDLE_LINKS(link, recipe->in) {
        if (player->stores[link->resource].ceiling < INFINITY) return true;
    }
    return false;
}

// The most that can arrive at once: a stock need only be held up to that far below its demand.
static double burst_of(const idle_player *player, int r) {
    const idle_economy *economy = player->economy;
    double burst = 0;
    for (int i = 0; i < economy->makers[r].count; i++) {
        int j = economy->makers[r].items[i];
        const idle_job *job = &economy->jobs.items[j];
        if (job->type >= IDLE_WORK || player->tasks[j].most == 0) continue;
        double together =
            job->vehicle < 0 ? 1 : (double)player->state->holdings[job->vehicle].count;
        IDLE_LINKS(link, player->allotter->climate->recipes[j].out) {
            if (link->resource == r) burst = fmax(burst, 0.7 * link->rate * together);
        }
    }
    return burst;
}

// The steady inflow that takes a stock to `target` in some seconds.
static double inflow_for(double stock, double target, double decay, double seconds) {
    double x = decay * seconds, kept = 1 / (1 + x * (1 + x * (0.5 + x / 6)));
    return x < 1e-6 ? (target - stock) / seconds : decay * (target - stock * kept) / (1 - kept);
}

static void add_resource_rows(idle_player *player, int r, bool is_input) {
    idle_allotter *allotter = player->allotter;
    idle_ledger *ledger = &allotter->ledgers[r];
    const idle_store *store = &player->stores[r];
    double stock = fmin(player->state->stocks[r].amount, 1e290), held = stock + store->coming;
    double decay = allotter->climate->decay[r],
           steady = ledger->passive - allotter->climate->drain[r];
    ledger->row = ledger->fade_row = ledger->floor_row = ledger->ceiling_row = -1;
    ledger->clipped = ledger->slips_away = false;
    if (is_input || ledger->demand > 0) {
        double level = ledger->demand > 0 ? ledger->demand : 0.5 * stock;
        if (decay > 0 && ledger->demand > 0) level = fmax(0.1 * level, level - burst_of(player, r));
        double lacking = ledger->demand - held - ledger->bonus;
        int blocks = ledger->demand > held ? r : -1;
        // The inflow that a decaying stock needs is a curve in haste; two lines lie close under it.
        if (decay > 0 && lacking > 0 && level > 0.5 * ledger->demand) {
            ledger->fade_row = add_row(allotter, steady - decay * level, 0.25 * lacking);
            make_good(allotter, ledger->fade_row, 1e3, blocks);
            level -= 0.45 * lacking;
        }
        ledger->row = add_row(allotter, steady - decay * level, lacking);
        if (ledger->demand > 0) make_good(allotter, ledger->row, 1e3, blocks);
        ledger->clipped = allotter->limit[ledger->row] < 0;
        if (ledger->clipped) allotter->limit[ledger->row] = 0;
    }
    if (allotter->is_estimate) return;
    if (store->floor_ahead > 0) {
        double inflow = inflow_for(stock, store->floor_ahead, decay, player->glance);
        if (stock < store->floor && store->is_guarded && allotter->pace > 0) {
            inflow = fmax(inflow, inflow_for(stock, store->floor, decay, 2));
        }
        ledger->floor_row = add_row(allotter, steady - inflow, 0);
        make_good(allotter, ledger->floor_row, store->is_guarded ? 1e5 : 1e4, -1);
    }
    if (ledger->backs_a_reserve) {
        allow_overdraft(allotter, ledger->row, stock / fmin(player->glance, 5), 1e3);
        allow_overdraft(allotter, ledger->fade_row, stock / fmin(player->glance, 5), 1e3);
        if (!store->is_guarded)
            allow_overdraft(allotter, ledger->floor_row, stock / fmin(player->glance, 5), 2e4);
    }
    if (store->ceiling < INFINITY) {
        double seconds = stock > store->ceiling ? fmin(3, player->glance) : player->glance;
        ledger->ceiling_row =
            add_row(allotter, inflow_for(stock, store->ceiling, decay, seconds) - steady, 0);
        make_good(allotter, ledger->ceiling_row, 1e5, -1);
    }
}

enum { HAND_ROW };

// Gives the row for what must be earned or used, or -1.
static int choose_rows(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    const idle_aim *aim = allotter->aim;
    allotter->row_count = allotter->job_count = allotter->upkeep_count = 0;
    add_row(allotter, allotter->pace, aim->item >= 0 && allotter->pace > 0 ? 0.5 : 0);
    for (int r = 0; r < economy->resources; r++) {
        allotter->ledgers[r].row = -1;
        allotter->ledgers[r].backs_a_reserve = false;
    }
    int most_jobs = MAX_CELLS / (economy->resources + 8);
    for (int j = 0; j < economy->jobs.count && allotter->job_count < most_jobs; j++) {
        if (!is_open(player, j)) continue;
        const idle_job *job = &economy->jobs.items[j];
        const idle_recipe *recipe = &allotter->climate->recipes[j];
        double most = player->tasks[j].most;
        // A little over the fleet's limit, so that its own row binds and gets the price.
        if (job->type != IDLE_WORK) most = fmin(most * 1.01, allotter->pace);
        allotter->most[allotter->job_count] = most * recipe->open;
        allotter->jobs[allotter->job_count++] = j;
        bool serves = !allotter->is_estimate && serves_a_reserve(player, recipe);
        IDLE_LINKS(link, recipe->in) {
            allotter->ledgers[link->resource].row = 0;
            allotter->ledgers[link->resource].backs_a_reserve |= serves;
        }
        if (job->vehicle >= 0) allotter->fleet_row[job->vehicle] = -1;
        if (job->type != IDLE_WORK) allotter->pull[HAND_ROW] += allotter->committed[j];
    }
    for (int c = 0; c < allotter->job_count; c++) {
        int vehicle = economy->jobs.items[allotter->jobs[c]].vehicle;
        if (vehicle < 0 || allotter->fleet_row[vehicle] >= 0) continue;
        allotter->fleet_row[vehicle] =
            add_row(allotter, (double)player->state->holdings[vehicle].count, 0);
    }
    for (int r = 0; r < economy->resources; r++)
        add_resource_rows(player, r, allotter->ledgers[r].row == 0);
    if (aim->use >= 0) return add_row(allotter, 0, aim->use_more);
    if (aim->earn < 0) return -1;
    return add_row(allotter, allotter->ledgers[aim->earn].passive,
                   aim->earn_more - player->stores[aim->earn].coming);
}

static void enter(idle_allotter *allotter, int row, int column, double amount) {
    if (row < 0) return;
    allotter->program.table[(size_t)row * allotter->program.columns + column] += amount;
    allotter->scale[row] = fmax(allotter->scale[row], fabs(amount));
}

static void enter_flow(idle_allotter *allotter, int r, int column, double used) {
    const idle_ledger *ledger = &allotter->ledgers[r];
    enter(allotter, ledger->row, column, used);
    enter(allotter, ledger->fade_row, column, used);
    enter(allotter, ledger->floor_row, column, used);
    enter(allotter, ledger->ceiling_row, column, -used);
}

static void enter_job(idle_player *player, int column, int task_row) {
    idle_allotter *allotter = player->allotter;
    int j = allotter->jobs[column];
    const idle_job *job = &player->economy->jobs.items[j];
    const idle_recipe *recipe = &allotter->climate->recipes[j];
    double most = allotter->most[column], made = most, committed = allotter->committed[j];
    if (job->type == IDLE_WORK)
        made *= fmin(player->state->holdings[job->item].boost, 1e100);
    else
        enter(allotter, HAND_ROW, column, most);
    if (job->vehicle >= 0) {
        enter(allotter, allotter->fleet_row[job->vehicle], column, most * job->takes);
        allotter->pull[allotter->fleet_row[job->vehicle]] += committed * job->takes;
    }
    IDLE_LINKS(link, recipe->in) enter_flow(allotter, link->resource, column, link->rate * most);
    IDLE_LINKS(link, recipe->out) {
        enter_flow(allotter, link->resource, column, -link->rate * made);
        if (link->resource != allotter->aim->earn) continue;
        enter(allotter, task_row, column, -link->rate * made);
        allotter->pull[task_row] -= committed * link->rate;
    }
    if (job->item != allotter->aim->use) return;
    enter(allotter, task_row, column, -most);
    allotter->pull[task_row] -= committed;
}

// Rows differ in size by many powers of ten, so each is brought to about 1, and so is haste.
static void balance(idle_allotter *allotter) {
    idle_program *program = &allotter->program;
    int columns = program->columns;
    double longest = allotter->least_seconds;
    for (int row = 0; row < program->rows; row++) {
        double scale = fmax(allotter->scale[row], allotter->limit[row]);
        if (!(scale > 1e-250)) scale = fmax(fabs(allotter->pull[row]), 1e-250);
        allotter->scale[row] = 1 / scale;
        longest = fmax(longest, fmin(allotter->pull[row] / scale, 10 * LONGEST_SECONDS));
    }
    allotter->seconds_scale = longest;
    for (int row = 0; row < program->rows; row++) {
        double *cells = program->table + (size_t)row * columns, scale = allotter->scale[row];
        for (int c = 0; c < columns; c++) cells[c] *= scale;
        cells[allotter->haste] = PL_CLAMP(allotter->pull[row] * scale / longest, -1e5, 1e5);
        program->value[columns + row] = allotter->limit[row] * scale;
    }
    program->high[allotter->haste] = longest / allotter->least_seconds;
}

double idle_solve_for_haste(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    idle_program *program = &allotter->program;
    int task_row = choose_rows(player);
    allotter->haste = allotter->job_count + allotter->upkeep_count;
    idle_program_begin(program, allotter->row_count, allotter->haste + 1);
    for (int row = 0; row < allotter->row_count; row++) allotter->scale[row] = 0;
    for (int c = 0; c < allotter->job_count; c++) {
        enter_job(player, c, task_row);
        allotter->objective[c] = -1e-8; // no job is done for nothing
    }
    for (int u = 0; u < allotter->upkeep_count; u++) {
        const idle_upkeep *upkeep = &allotter->upkeeps[u];
        enter(allotter, upkeep->row, allotter->job_count + u,
              fmax(upkeep->shortfall, -allotter->scale[upkeep->row]));
        allotter->objective[allotter->job_count + u] = upkeep->weight;
    }
    allotter->objective[allotter->haste] = 1;
    balance(allotter);
    idle_program_solve(program, allotter->objective);
    player->work += program->work + 25 * (allotter->job_count + player->economy->resources);
    program->work = 0;
    allotter->shortfall = 0;
    for (int u = 0; u < allotter->upkeep_count; u++) {
        double missing = 1 - program->value[allotter->job_count + u];
        if (allotter->upkeeps[u].blocks < 0 || missing < 1e-3) continue;
        allotter->ledgers[allotter->upkeeps[u].blocks].slips_away = true;
        allotter->shortfall += missing;
    }
    if (allotter->shortfall > 0) return INFINITY;
    double haste = program->value[allotter->haste];
    return haste * LONGEST_SECONDS > allotter->seconds_scale ? allotter->seconds_scale / haste
                                                             : INFINITY;
}

double idle_estimate(idle_player *player, const idle_aim *aim, double *prices) {
    idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    allotter->climate = idle_average_climate(economy);
    allotter->aim = aim;
    allotter->is_estimate = true;
    allotter->pace = player->manner.pace * (player->manner.is_casual ? 0.25 : 1);
    allotter->least_seconds = 0.5;
    idle_supply_in(player, allotter->climate, player->supply, NULL);
    for (int r = 0; r < economy->resources; r++) allotter->ledgers[r].passive = player->supply[r];
    idle_state_demand(player);
    double seconds = idle_solve_for_haste(player);
    if (!prices) return seconds;
    idle_program_prices(&allotter->program, allotter->row_prices);
    double per_haste = 1 / fmax(allotter->program.value[allotter->haste], 1e-3);
    for (int row = 0; row < allotter->row_count; row++) {
        allotter->row_prices[row] *= allotter->scale[row] * per_haste;
    }
    for (int r = 0; r < economy->resources; r++) {
        int row = allotter->ledgers[r].row;
        prices[r] = row < 0 ? 0 : allotter->row_prices[row];
    }
    if (aim->earn >= 0) prices[aim->earn] += allotter->row_prices[allotter->row_count - 1];
    for (int i = 0; i < economy->items; i++) prices[economy->resources + i] = 0;
    for (int c = 0; c < allotter->job_count; c++) {
        const idle_job *job = &economy->jobs.items[allotter->jobs[c]];
        if (job->vehicle < 0) continue;
        prices[economy->resources + job->vehicle] =
            allotter->row_prices[allotter->fleet_row[job->vehicle]];
    }
    return seconds;
}
