#include "kits/idle/bots/economy.h"

#include "base/maths.h"
#include "kits/idle/content/reach.h"

static void add_link(pl_arena *arena, idle_links *links, int resource, double rate) {
    if (rate <= 0) return;
    rate = fmin(rate, 1e280); // so that products of two stay finite
    for (int i = 0; i < links->count; i++) {
        if (links->items[i].resource != resource) continue;
        links->items[i].rate += rate;
        return;
    }
    *PL_PUSH(arena, *links) = (idle_link){resource, rate};
}

static void add_map(pl_arena *arena, idle_links *links, pl_amounts map, double factor) {
    IDLE_EACH(entry, map)
        add_link(arena, links, entry->key.index, idle_times(entry->value, factor));
}

static idle_recipe recipe_in(pl_arena *arena, const idle_game *game, const idle_job *job,
                             int season) {
    const idle_item *item = &game->items.items[job->item];
    double factor = idle_season_factor(item, season);
    idle_recipe recipe = {.open = factor > 0};
    if (item->kind == IDLE_BUILDING) {
        add_map(arena, &recipe.in, item->consumes, factor);
        add_map(arena, &recipe.in, item->upkeep, 1);
        add_map(arena, &recipe.out, item->produces, factor);
        return recipe;
    }
    if (!idle_in_season(item, season)) recipe.open = 0;
    if (item->uses.count) add_map(arena, &recipe.in, item->uses.items[job->wear], 1);
    for (int part = 0; part < item->cost.count; part++) {
        add_link(arena, &recipe.in, item->cost.items[part].key.index,
                 idle_price_part(item, part, 0, season));
    }
    add_map(arena, &recipe.out, item->gives, factor);
    return recipe;
}

static idle_climate new_climate(pl_arena *arena, const idle_economy *economy) {
    return (idle_climate){PL_NEW(arena, idle_recipe, economy->jobs.count),
                          PL_NEW(arena, double, economy->resources),
                          PL_NEW(arena, double, economy->resources)};
}

static void add_to_average(pl_arena *arena, const idle_economy *economy,
                           const idle_climate *climate, double share) {
    idle_climate *average = &economy->climates[economy->seasons];
    for (int j = 0; j < economy->jobs.count; j++) {
        const idle_recipe *recipe = &climate->recipes[j];
        idle_recipe *sum = &average->recipes[j];
        if (recipe->open == 0) continue;
        sum->open += share;
        IDLE_LINKS(link, recipe->in) add_link(arena, &sum->in, link->resource, link->rate * share);
        IDLE_LINKS(link, recipe->out)
            add_link(arena, &sum->out, link->resource, link->rate * share);
    }
    for (int r = 0; r < economy->resources; r++) {
        average->decay[r] += climate->decay[r] * share;
        average->drain[r] += climate->drain[r] * share;
    }
}

static void add_climates(pl_arena *arena, idle_economy *economy) {
    const idle_game *game = economy->game;
    economy->climates = PL_NEW(arena, idle_climate, economy->seasons + 1);
    idle_climate *average = &economy->climates[economy->seasons];
    *average = new_climate(arena, economy);
    for (int s = 0; s < economy->seasons; s++) {
        int season = economy->year_ticks ? s : -1;
        idle_climate *climate = &economy->climates[s];
        *climate = new_climate(arena, economy);
        for (int j = 0; j < economy->jobs.count; j++) {
            climate->recipes[j] = recipe_in(arena, game, &economy->jobs.items[j], season);
        }
        for (int r = 0; r < economy->resources; r++) {
            const idle_resource *resource = &game->resources.items[r];
            climate->decay[r] = -pl_log(fmax(1e-30, idle_kept(resource, season, 1)));
            climate->drain[r] = fmin(idle_drain(resource, season), 1e280);
        }
        const idle_season *seasons = game->calendar.seasons.items;
        int64_t ticks = season < 0 ? 1 : seasons[s].ends - (s ? seasons[s - 1].ends : 0);
        add_to_average(arena, economy, climate,
                       (double)ticks / (double)PL_MAX(1, economy->year_ticks));
    }
    for (int j = 0; j < economy->jobs.count; j++) {
        idle_recipe *recipe = &average->recipes[j];
        for (int i = 0; i < recipe->in.count; i++) recipe->in.items[i].rate /= recipe->open;
        for (int i = 0; i < recipe->out.count; i++) recipe->out.items[i].rate /= recipe->open;
        IDLE_LINKS(link, recipe->in) *PL_PUSH(arena, economy->users[link->resource]) = j;
        IDLE_LINKS(link, recipe->out) {
            *PL_PUSH(arena, economy->makers[link->resource]) = j;
            economy->has_rings |= recipe->in.count > 0 && economy->users[link->resource].count > 0;
        }
    }
}

static void add_jobs(pl_arena *arena, idle_economy *economy, int index) {
    const idle_item *item = &economy->game->items.items[index];
    idle_job job = {IDLE_CLICK, index, 0, item->vehicle, idle_seconds(idle_ticks(item->takes))};
    if (item->kind == IDLE_UPGRADE) return;
    if (item->kind == IDLE_CRAFT) job.type = job.takes > 0 ? IDLE_TRIP : IDLE_MAKE;
    if (item->kind == IDLE_BUILDING) {
        job.type = idle_any(item->consumes) || idle_any(item->upkeep) ? IDLE_WORK : IDLE_FREE;
        if (job.type == IDLE_FREE && !idle_any(item->produces)) return;
    }
    for (int i = 0; i < item->uses.count - 1; i++) {
        IDLE_EACH(tool, item->uses.items[i]) economy->is_tool[tool->key.index] = true;
    }
    economy->longest_trip = fmax(economy->longest_trip, job.takes);
    for (; job.wear < PL_MAX(1, item->uses.count); job.wear++) {
        *PL_PUSH(arena, economy->jobs_of[index]) = economy->jobs.count;
        if (job.vehicle >= 0) *PL_PUSH(arena, economy->jobs_of[job.vehicle]) = economy->jobs.count;
        *PL_PUSH(arena, economy->jobs) = job;
    }
}

static void add_purchase(pl_arena *arena, idle_economy *economy, int index) {
    const idle_item *item = &economy->game->items.items[index];
    if (index == economy->game->goal.upgrade) return;
    bool useful = economy->jobs_of[index].count > 0 || item->is_vehicle ||
                  item->effect.add_time > 0 || item->effect.production.count > 0;
    economy->sells_time |= item->effect.add_time > 0;
    IDLE_EACH(bonus, item->kind == IDLE_UPGRADE ? item->effect.caps : item->cap_bonus) {
        if (bonus->value <= (item->kind == IDLE_UPGRADE ? 1 : 0)) continue;
        *PL_PUSH(arena, economy->stores[bonus->key.index]) = index;
        useful = true;
    }
    if (useful) *PL_PUSH(arena, economy->purchases) = index;
}

static void add_guards(pl_arena *arena, idle_economy *economy, int rule) {
    const idle_condition *when = &economy->game->lose.items[rule].when;
    int parts = when->resources.count + when->below.count + when->earned.count + when->done.count +
                when->buildings.count + when->upgrades.count;
    bool is_sudden = economy->game->lose.items[rule].grace_seconds < 10;
    if (parts == 1 && when->season < 0 && when->year <= 1 && is_sudden) {
        IDLE_EACH(copies, when->buildings)
            economy->most_copies[copies->key.index] = (int64_t)ceil(fmin(copies->value, 1e15)) - 1;
        if (when->upgrades.count && when->upgrades.items[0] != economy->game->goal.upgrade)
            economy->most_copies[when->upgrades.items[0]] = 0;
    }
    IDLE_EACH(level, when->below) {
        *PL_PUSH(arena, economy->guards) =
            (idle_guard){rule, level->key.index, level->value, false};
    }
    IDLE_EACH(level, when->resources) {
        *PL_PUSH(arena, economy->guards) = (idle_guard){rule, level->key.index, level->value, true};
    }
}

const idle_economy *idle_economy_of(pl_arena *arena, const idle_game *game) {
    idle_economy *economy = PL_NEW(arena, idle_economy, 1);
    int resources = game->resources.count, items = game->items.count;
    int seasons = game->calendar.seasons.count;
    *economy = (idle_economy){.game = game,
                              .resources = resources,
                              .items = items,
                              .seasons = PL_MAX(1, seasons),
                              .makers = PL_NEW(arena, pl_ints, resources),
                              .users = PL_NEW(arena, pl_ints, resources),
                              .stores = PL_NEW(arena, pl_ints, resources),
                              .holders = PL_NEW(arena, pl_ints, resources),
                              .jobs_of = PL_NEW(arena, pl_ints, items),
                              .is_tool = PL_NEW(arena, bool, resources),
                              .most_copies = PL_NEW(arena, int64_t, items)};
    for (int i = 0; i < items; i++)
        economy->most_copies[i] = i < game->first[IDLE_UPGRADE] ? IDLE_MAX_COUNT : 1;
    if (seasons) economy->year_ticks = game->calendar.seasons.items[seasons - 1].ends;
    idle_reach reach = idle_reach_of(arena, game);
    int *in_order = PL_NEW(arena, int, items + 1), reached = 0;
    for (int i = 0; i < items; i++) {
        in_order[reach.order[i]] = i;
        reached += reach.order[i] > 0;
    }
    for (int n = 1; n <= reached; n++) add_jobs(arena, economy, in_order[n]);
    for (int i = 0; i < items; i++) {
        if (reach.order[i] == 0 && reach.copies[i] > 0) add_jobs(arena, economy, i);
    }
    for (int i = game->first[IDLE_BUILDING]; i < items; i++) {
        if (reach.copies[i] > 0) add_purchase(arena, economy, i);
    }
    for (int r = 0; r < resources; r++) {
        IDLE_EACH(bonus, game->resources.items[r].cap_bonus) {
            if (bonus->value > 0) *PL_PUSH(arena, economy->holders[bonus->key.index]) = r;
        }
    }
    for (int rule = 0; rule < game->lose.count; rule++) add_guards(arena, economy, rule);
    add_climates(arena, economy);
    return economy;
}
