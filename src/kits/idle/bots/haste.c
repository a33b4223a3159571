// The quickest way to the aim. A linear program thinks in smooth flows; here it is made to mind
// whole crafts, trips under way, spoiling, and jobs that cannot start.
#include "kits/idle/bots/program.h"

static const idle_aim NO_AIM = {-1, {0}, -1, 0, -1, 0, 0};

void idle_look_again_in(idle_player *player, double seconds) {
    double beats = fmax(1, floor(fmin(seconds, 1e7) + 0.5));
    player->next_look =
        PL_MIN(player->next_look, player->state->ticks + (int64_t)beats * IDLE_BEAT);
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
            double lacking =
                other->rate - player->state->stocks[other->resource].amount - store->coming;
            rest = fmax(rest, lacking / fmax(store->supply, 1e-200));
        }
        double lead = 3 / decay + 2 + fmin(player->economy->longest_trip, 2 / decay);
        if (rest <= lead + 1 || rest > 1e7) continue;
        allotter->ledgers[need->resource].demand = 0;
        player->stores[need->resource].worth *= 0.01;
        idle_look_again_in(player, rest - lead);
    }
}

// How many of a craft can be left for the end, with their inputs kept in store until then.
static double crafts_that_keep(const idle_player *player, int j, int r) {
    const idle_allotter *allotter = player->allotter;
    const idle_recipe *recipe = &allotter->climate->recipes[j];
    const idle_task *task = &player->tasks[j];
    if (player->economy->jobs.items[j].type != IDLE_MAKE || task->most == 0 || task->shunned ||
        recipe->open == 0)
        return 0;
    double decay = allotter->climate->decay[r],
           lacking = allotter->ledgers[r].demand - player->state->stocks[r].amount;
    double count = ceil((lacking - player->stores[r].coming) / idle_rate_in(recipe->out, r) - 1e-9);
    if (decay > 0) count = fmin(count, floor(0.5 * player->manner.pace / decay));
    IDLE_LINKS(link, recipe->in) {
        int input = link->resource;
        if (input == r || !player->stores[input].makeable ||
            allotter->climate->decay[input] > 0.5 * decay)
            return 0;
        count =
            fmin(count, floor((player->state->stocks[input].cap - allotter->ledgers[input].demand) /
                              link->rate));
    }
    return count;
}

static bool demands_are_met(const idle_player *player) {
    for (int r = 0; r < player->economy->resources; r++) {
        const idle_ledger *ledger = &player->allotter->ledgers[r];
        if (!ledger->is_put_off && !idle_meets(player->state->stocks[r].amount, ledger->demand))
            return false;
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
            IDLE_LINKS(link, recipe->in)
                allotter->ledgers[link->resource].demand += count * link->rate;
            ledger->demand = fmax(0, ledger->demand - count * idle_rate_in(recipe->out, r));
            ledger->is_put_off =
                ledger->demand <= player->state->stocks[r].amount + player->stores[r].coming;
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
        if (!player->allotter->ledgers[r].flows &&
            !idle_meets(held, is_work ? 0.1 * link->rate : link->rate))
            return link;
    }
    return NULL;
}

static bool is_running(const idle_allotter *allotter, int column) {
    return allotter->program.value[column] > 1e-7 ||
           allotter->committed[allotter->jobs[column]] > 0;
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
    for (int r = 0; r < player->economy->resources; r++)
        allotter->ledgers[r].demand = allotter->ledgers[r].bonus = 0;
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
    double season_left =
        player->economy->seasons == 1 ? INFINITY : idle_seconds(state->date.ends - state->ticks);
    player->shortfall = allotter->shortfall;
    holding.earn = holding.use = -1;
    allotter->aim = &holding;
    idle_state_demand(player);
    IDLE_LINKS(need, holding.needs) {
        int r = need->resource;
        idle_ledger *ledger = &allotter->ledgers[r];
        ledger->demand = fmin(ledger->demand, player->state->stocks[r].amount);
        bool is_lossy =
            allotter->climate->decay[r] > 0.004 || allotter->climate->drain[r] > ledger->passive;
        if (is_lossy) ledger->demand = 0;
        if (allotter->climate->decay[r] > 0.02) player->stores[r].worth *= 0.01;
        // What cannot be kept up may yet be made in one burst, if its inputs are left to pile up.
        if (!ledger->slips_away || allotter->climate->decay[r] * season_left < 1 ||
            player->stores[r].floor_ahead > 0)
            continue;
        for (int i = 0; i < player->economy->makers[r].count; i++) {
            int j = player->economy->makers[r].items[i];
            allotter->left_out[j] |= allotter->climate->recipes[j].in.count > 0 &&
                                     allotter->climate->recipes[j].out.count == 1;
        }
    }
    allotter->least_seconds = fmax(player->glance, 20);
    idle_solve_for_haste(player);
    allotter->aim = &player->aim;
    return allotter->least_seconds;
}

double idle_solve_for_aim(idle_player *player) {
    idle_allotter *allotter = player->allotter;
    const idle_economy *economy = player->economy;
    int64_t now = player->state->ticks;
    idle_state_demand(player);
    double wait = fmax(idle_seconds(player->aim.not_before - now), seconds_for_trips(player));
    allotter->least_seconds = fmax(allotter->pace == 0 ? player->glance : 1, wait);
    put_off_crafts(player);
    put_off_perishables(player);
    player->shortfall = 0;
    double seconds = solve_in_whole_crafts(player);
    for (int round = 0;
         round < 3 && economy->has_rings && seconds < INFINITY && prime_a_ring(player); round++) {
        seconds = solve_in_whole_crafts(player);
    }
    player->seconds = seconds;
    return seconds < INFINITY ? seconds : solve_to_hold(player);
}
