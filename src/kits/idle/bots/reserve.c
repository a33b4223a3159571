// What must not be spent: enough to keep each `lose` rule false through the seasons ahead, and what
// the plan's habits set aside.
#include "kits/idle/bots/player.h"

enum { MOST_SEASONS_AHEAD = 12 };
#define STOCK_LASTS 200.0 // seconds over which a stock is counted as a flow

void idle_supply_in(idle_player *player, const idle_climate *climate, double *passive,
                    double *supply) {
    const idle_economy *economy = player->economy;
    const idle_state *state = player->state;
    for (int r = 0; r < economy->resources; r++) passive[r] = 0;
    for (int j = 0; j < economy->jobs.count; j++) {
        const idle_job *job = &economy->jobs.items[j];
        if (job->type != IDLE_FREE || player->tasks[j].most == 0) continue;
        double effort = player->tasks[j].most * climate->recipes[j].open *
                        fmin(state->holdings[job->item].boost, 1e100);
        IDLE_LINKS(link, climate->recipes[j].out) passive[link->resource] += link->rate * effort;
    }
    player->work += 8 * economy->jobs.count;
    if (!supply) return;
    for (int r = 0; r < economy->resources; r++) supply[r] = passive[r];
    for (int j = 0; j < economy->jobs.count; j++) {
        const idle_job *job = &economy->jobs.items[j];
        const idle_recipe *recipe = &climate->recipes[j];
        double rate = player->tasks[j].most * recipe->open;
        if (job->type == IDLE_FREE || rate == 0) continue;
        if (job->type != IDLE_WORK && player->manner.is_casual) rate *= 0.2;
        IDLE_LINKS(link, recipe->in) {
            int r = link->resource;
            double inflow = supply[r] + state->stocks[r].amount / STOCK_LASTS;
            // Its makers may come later in the list; the last survey knows of them.
            if (supply[r] == 0 && climate == idle_average_climate(economy)) {
                inflow = fmax(inflow, player->stores[r].makeable ? 0.1 * rate * link->rate : 0);
            }
            rate = fmin(rate, inflow / link->rate);
        }
        if (job->type == IDLE_WORK) rate *= fmin(state->holdings[job->item].boost, 1e100);
        IDLE_LINKS(link, recipe->out) supply[link->resource] += link->rate * rate;
    }
    player->work += 12 * economy->jobs.count;
}

// Whether the rule could be true at that date, with what is owned and what is about to be bought.
static bool threatens(const idle_player *player, const idle_condition *when, idle_date date) {
    const idle_holding *holdings = player->state->holdings;
    if ((when->season >= 0 && when->season != date.season) || date.year < when->year) return false;
    int next = player->plan->steps[player->cursor].item;
    IDLE_EACH(need, when->buildings) {
        int64_t owned = holdings[need->key.index].count + (need->key.index == next);
        if ((double)owned < need->value) return false;
    }
    for (int i = 0; i < when->upgrades.count; i++) {
        int upgrade = when->upgrades.items[i];
        if (holdings[upgrade].count == 0 && upgrade != next) return false;
    }
    return true;
}

// The stock to start with, to have `end` after some seconds. What decays fast cannot be laid in far
// ahead, so only so many seconds count.
static double stock_before(double end, double net, double decay, double seconds) {
    if (decay * seconds > 1.4) seconds = 1.4 / decay;
    double x = decay * seconds, growth = 1 + x * (0.5 + x * (1.0 / 6 + x / 24));
    return end + (decay * end - net) * seconds * growth;
}

static double margin_of(const idle_player *player, int g, const idle_climate *climate) {
    const idle_guard *guard = &player->economy->guards.items[g];
    double decay = climate->decay[guard->resource];
    double seconds = 1 + player->plan->cautions[g].margin;
    return 0.01 * guard->level + climate->drain[guard->resource] * seconds +
           guard->level * fmin(decay * seconds, 1.5);
}

static void step_back(idle_player *player, int g, idle_date date, double seconds, bool is_now) {
    const idle_guard *guard = &player->economy->guards.items[g];
    const idle_caution *caution = &player->plan->cautions[g];
    const idle_lose_rule *rule = &player->game->lose.items[guard->rule];
    const idle_climate *climate = idle_climate_in(player->economy, date.season);
    struct idle_guard_line *line = &player->guard_lines[g];
    int r = guard->resource;
    double passive = player->supply[player->economy->resources + r];
    double net = fmin(1, 0.3 + caution->trust) * passive +
                 caution->trust * (player->supply[r] - passive) - climate->drain[r];
    line->level = threatens(player, &rule->when, date) ? guard->level + margin_of(player, g, climate) : 0;
    if (line->level > 0 && line->at_end == 0 && net < 0 && rule->when.season >= 0) {
        line->at_end = line->level + net * caution->dare * idle_seconds(rule->grace_ticks);
    } else {
        line->at_end = fmax(line->at_end, line->level);
    }
    line->net = net;
    double start = 0;
    if (line->at_end != 0) start = stock_before(line->at_end, net, climate->decay[r], seconds);
    if (!is_now) line->at_end = fmax(start, line->level);
    if (!caution->builds) return;
    // A peak calls for room once it is near: the nearer seasons come last, and have the last word.
    double peak = is_now ? fmax(line->at_end, line->level) : 0;
    if (peak > player->state->stocks[r].cap) {
        player->short_store = r;
        player->short_store_need = peak;
    }
}

void idle_draw_guard_lines(idle_player *player) {
    const idle_economy *economy = player->economy;
    player->short_store = -1;
    if (economy->guards.count == 0) return;
    idle_date dates[MOST_SEASONS_AHEAD] = {player->state->date};
    int count = 1;
    while (count < PL_MIN(economy->seasons + 1, MOST_SEASONS_AHEAD) &&
           dates[count - 1].ends != INT64_MAX) {
        dates[count] = idle_date_at(player->game, dates[count - 1].ends);
        count++;
    }
    for (int g = 0; g < economy->guards.count; g++) player->guard_lines[g] = (struct idle_guard_line){0};
    for (int i = count - 1; i >= 0; i--) {
        int64_t begins = i ? dates[i - 1].ends : player->state->ticks;
        double seconds = dates[i].ends == INT64_MAX ? 0 : idle_seconds(dates[i].ends - begins);
        idle_supply_in(player, idle_climate_in(economy, dates[i].season),
                       player->supply + economy->resources, player->supply);
        for (int g = 0; g < economy->guards.count; g++) {
            if (player->plan->cautions[g].ignored || economy->guards.items[g].is_ceiling) continue;
            step_back(player, g, dates[i], seconds, i == 0);
        }
    }
}

static void raise_floor(idle_player *player, int r, double now, double ahead) {
    idle_store *store = &player->stores[r];
    double cap = player->state->stocks[r].cap;
    store->floor = fmax(store->floor, fmin(now, cap));
    store->floor_ahead = fmax(store->floor_ahead, fmin(ahead, cap));
}

static void keep_guard(idle_player *player, int g, double ahead) {
    const idle_guard *guard = &player->economy->guards.items[g];
    const idle_caution *caution = &player->plan->cautions[g];
    const idle_state *state = player->state;
    const struct idle_guard_line *line = &player->guard_lines[g];
    idle_store *store = &player->stores[guard->resource];
    if (caution->ignored) return;
    if (guard->is_ceiling) {
        const idle_condition *when = &player->game->lose.items[guard->rule].when;
        bool is_near = state->date.ends != INT64_MAX &&
                       idle_seconds(state->date.ends - state->ticks) < ahead + 5 * caution->margin;
        if (threatens(player, when, state->date) ||
            (is_near && threatens(player, when, idle_date_at(player->game, state->date.ends)))) {
            store->ceiling = fmin(store->ceiling, guard->level / (1.01 + 0.03 * caution->margin));
        }
        return;
    }
    if (line->at_end == 0 && line->level == 0) return;
    double decay = idle_climate_in(player->economy, state->date.season)->decay[guard->resource];
    double left = state->date.ends == INT64_MAX ? 0 : idle_seconds(state->date.ends - state->ticks);
    double now = stock_before(line->at_end, line->net, decay, left);
    double then = stock_before(line->at_end, line->net, decay, fmax(0, left - ahead));
    // Before a danger, what decays fast is not worth keeping up until the last moments.
    if (line->level == 0 && decay * left > 1.4) now = 0;
    if (line->level == 0 && decay * (left - ahead) > 1.4) then = 0;
    double least = line->at_end < line->level ? 0 : line->level;
    raise_floor(player, guard->resource, fmax(now, least), fmax(then, least));
    store->is_guarded = true;
}

static double hoard_at(const idle_player *player, const idle_habit *habit, int64_t tick) {
    const idle_season *seasons = player->game->calendar.seasons.items;
    int64_t year = player->economy->year_ticks, ends = seasons[habit->season].ends;
    int64_t begins = habit->season ? seasons[habit->season - 1].ends : 0;
    if (player->game->calendar.loop) tick %= year;
    if (tick >= begins && tick < ends) {
        return habit->amount * (double)(ends - tick) / (double)(ends - begins) * 0.9;
    }
    if (tick >= ends && !player->game->calendar.loop) return 0;
    int64_t until = tick < begins ? begins - tick : begins + year - tick;
    return habit->amount * fmax(0, 1 - (double)until / (double)habit->lead);
}

static void follow_habit(idle_player *player, const idle_habit *habit, double ahead) {
    int64_t now = player->state->ticks;
    if (now < habit->from) player->next_look = PL_MIN(player->next_look, habit->from);
    if (now < habit->from || now >= habit->to) return;
    player->next_look = PL_MIN(player->next_look, habit->to);
    int subject = habit->subject;
    switch (habit->type) {
    case IDLE_FAVOUR: player->stores[subject].favour *= habit->amount; break;
    case IDLE_SHUN:
        for (int i = 0; i < player->economy->jobs_of[subject].count; i++) {
            int j = player->economy->jobs_of[subject].items[i];
            player->tasks[j].shunned |= player->economy->jobs.items[j].item == subject;
        }
        break;
    case IDLE_KEEP: raise_floor(player, subject, habit->amount, habit->amount); break;
    case IDLE_HOARD: {
        double held = hoard_at(player, habit, now);
        int64_t then = PL_MIN(now + idle_ticks(ahead), player->state->date.ends - 1);
        raise_floor(player, subject, held, hoard_at(player, habit, then));
        if (held > 0 && habit->season != player->state->date.season &&
            habit->amount > player->state->stocks[subject].cap && player->short_store < 0) {
            player->short_store = subject;
            player->short_store_need = habit->amount;
        }
    }
    }
}

void idle_set_reserves(idle_player *player) {
    const idle_economy *economy = player->economy;
    for (int r = 0; r < economy->resources; r++) {
        idle_store *store = &player->stores[r];
        store->floor = store->floor_ahead = 0;
        store->ceiling = INFINITY;
        store->is_guarded = false;
        store->favour = 1;
    }
    for (int j = 0; j < economy->jobs.count; j++) player->tasks[j].shunned = false;
    for (int g = 0; g < economy->guards.count; g++) keep_guard(player, g, player->glance);
    for (int h = 0; h < player->plan->habit_count; h++) {
        follow_habit(player, &player->plan->habits[h], player->glance);
    }
    player->work += 4 * (economy->resources + player->plan->habit_count) + 30 * economy->guards.count;
}
