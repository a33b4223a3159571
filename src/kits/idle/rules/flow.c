// Steps 1 to 4 of a tick: demand, sharing, work and loss.
#include "kits/idle/rules/works.h"

#include <string.h>

// Less than this is nothing. Decay would otherwise end in subnormal numbers, which are slow.
#define TRACE 1e-280

idle_works *idle_works_new(pl_arena *arena, const idle_game *game) {
    idle_works *works = PL_NEW(arena, idle_works, 1);
    idle_items buildings = game->of_kind[IDLE_BUILDING];
    int links = 0;
    for (int b = 0; b < buildings.count; b++) {
        const idle_item *item = &buildings.items[b];
        links += item->consumes.count + item->upkeep.count + item->produces.count;
    }
    *works = (idle_works){.stale = true,
                          .season = -2,
                          .lanes = PL_NEW(arena, idle_lane, game->resources.count),
                          .moving = PL_NEW(arena, int, game->resources.count),
                          .workers = PL_NEW(arena, idle_worker, buildings.count),
                          .links = PL_NEW(arena, idle_link, links),
                          .wake_done = PL_NEW(arena, double, game->first[IDLE_BUILDING]),
                          .automated = PL_NEW(arena, int, game->first[IDLE_BUILDING]),
                          .holding = PL_NEW(arena, bool, game->lose.count)};
    for (int r = 0; r < game->resources.count; r++) {
        if (idle_any(game->resources.items[r].cap_bonus)) *PL_PUSH(arena, works->holders) = r;
        works->lanes[r].whole = -1;
    }
    return works;
}

void idle_works_copy(idle_works *to, const idle_works *from, const idle_game *game) {
    memcpy(to->lanes, from->lanes, sizeof(idle_lane) * (size_t)game->resources.count);
    memcpy(to->wake_done, from->wake_done, sizeof(double) * (size_t)game->first[IDLE_BUILDING]);
    memcpy(to->holding, from->holding, sizeof(bool) * (size_t)game->lose.count);
    memcpy(to->automated, from->automated, sizeof(int) * (size_t)from->automated_count);
    to->automated_count = from->automated_count;
    to->wake_tick = from->wake_tick;
    to->danger = from->danger;
    to->season = from->season;
    to->stale = true;
}

static idle_link *add_links(idle_link *next, pl_amounts map, double factor) {
    IDLE_EACH(entry, map) {
        double rate = idle_times(entry->value, factor);
        if (rate > 0) *next++ = (idle_link){entry->key.index, rate};
    }
    return next;
}

static idle_link *add_building(idle_works *works, const idle_state *state, int index,
                               idle_link *consumes) {
    const idle_item *item = &state->game->items.items[index];
    const idle_holding *holding = &state->holdings[index];
    double copies = (double)holding->on / IDLE_TICKS_PER_SECOND;
    double effort = idle_times(copies, idle_season_factor(item, state->date.season));
    idle_link *upkeep = add_links(consumes, item->consumes, effort);
    idle_link *produces = add_links(upkeep, item->upkeep, copies);
    idle_link *end = add_links(produces, item->produces, idle_times(effort, holding->boost));
    for (const idle_link *link = consumes; link < produces; link++) {
        works->lanes[link->resource].wanted += link->rate;
    }
    for (idle_link *link = produces; link < end; link++) {
        link->rate = idle_times(link->rate, state->stocks[link->resource].boost);
        works->lanes[link->resource].full_made += link->rate;
        if (produces == consumes) works->lanes[link->resource].free_made += link->rate;
    }
    if (produces == consumes && holding->starved == 0) return consumes;
    if (produces == consumes) end = consumes;
    int64_t patience = item->leaves_after > 0 ? PL_MAX(1, idle_ticks(item->leaves_after)) : 0;
    works->workers[works->worker_count++] =
        (idle_worker){index, consumes, upkeep, produces, end, patience, 1, false};
    works->any_starved |= holding->starved > 0;
    works->any_patience |= patience > 0;
    return end;
}

void idle_works_refresh(idle_works *works, const idle_state *state) {
    const idle_game *game = state->game;
    int season = state->date.season;
    for (int r = 0; r < game->resources.count; r++) {
        idle_lane *lane = &works->lanes[r];
        lane->wanted = lane->free_made = lane->full_made = 0;
        if (works->season == season) continue;
        lane->kept = idle_kept(&game->resources.items[r], season, 1.0 / IDLE_TICKS_PER_SECOND);
        lane->drain = idle_drain(&game->resources.items[r], season) / IDLE_TICKS_PER_SECOND;
    }
    works->season = season;
    works->worker_count = 0;
    works->any_starved = works->any_patience = works->stale = false;
    idle_link *next = works->links;
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        const idle_holding *holding = &state->holdings[i];
        if (holding->on > 0 || holding->starved > 0) next = add_building(works, state, i, next);
    }
}

static inline void work(idle_worker *worker, idle_lane *lanes) {
    double pace = 1;
    for (const idle_link *link = worker->consumes; link < worker->upkeep; link++) {
        double share = lanes[link->resource].share;
        pace = PL_MIN(pace, share);
    }
    bool starving = pace < 1e-9;
    for (const idle_link *link = worker->upkeep; link < worker->produces; link++) {
        idle_lane *lane = &lanes[link->resource];
        pace = PL_MIN(pace, lane->share);
        starving |= lane->share < 1 - 1e-9;
        lane->used += link->rate * lane->share;
    }
    for (const idle_link *link = worker->consumes; link < worker->upkeep; link++) {
        lanes[link->resource].used += link->rate * pace;
    }
    for (const idle_link *link = worker->produces; link < worker->end; link++) {
        lanes[link->resource].made += link->rate * pace;
    }
    worker->pace = pace;
    worker->starving = starving;
}

void idle_works_work(idle_works *works, int resources) {
    for (int r = 0; r < resources; r++) {
        works->lanes[r].made = works->lanes[r].free_made;
        works->lanes[r].used = 0;
    }
    for (int w = 0; w < works->worker_count; w++) work(&works->workers[w], works->lanes);
}

static inline void share_out(idle_works *works, const idle_stock *stocks, int count) {
    for (int r = 0; r < count; r++) {
        idle_lane *lane = &works->lanes[r];
        lane->share = stocks[r].amount < lane->wanted ? stocks[r].amount / lane->wanted : 1;
    }
    idle_works_work(works, count);
}

void idle_works_share(idle_works *works, const idle_state *state) {
    share_out(works, state->stocks, state->game->resources.count);
}

// Says whether a copy is due to leave.
static bool count_starving(idle_works *works, idle_holding *holdings, bool is_short) {
    bool leaving = false;
    works->any_starved = false;
    for (int w = 0; w < works->worker_count; w++) {
        const idle_worker *worker = &works->workers[w];
        int64_t *starved = &holdings[worker->item].starved;
        *starved = is_short && worker->starving && worker->patience ? *starved + 1 : 0;
        works->any_starved |= *starved > 0;
        leaving |= *starved > 0 && *starved >= worker->patience;
    }
    return leaving;
}

static bool holders_changed(const idle_works *works) {
    for (int i = 0; i < works->holders.count; i++) {
        const idle_lane *lane = &works->lanes[works->holders.items[i]];
        if (idle_whole_units(lane->uncut) != lane->whole) return true;
    }
    return false;
}

// Keeps in `moving` the resources that further ticks can change, and says how many.
static int find_moving(idle_works *works, const idle_stock *stocks, int count) {
    int moving = 0;
    for (int r = 0; r < count; r++) {
        const idle_lane *lane = &works->lanes[r];
        bool is_lost = stocks[r].amount > 0 && (lane->kept != 1 || lane->drain > 0);
        if (is_lost || lane->wanted + lane->full_made > 0 || lane->uncut != stocks[r].amount)
            works->moving[moving++] = r;
    }
    return moving;
}

int64_t idle_flow(idle_state *state, int64_t ticks, idle_tally *tally) {
    idle_works *works = state->works;
    if (works->stale) idle_works_refresh(works, state);
    idle_lane *lanes = works->lanes;
    idle_stock *stocks = state->stocks;
    int count = state->game->resources.count, moving = count;
    bool is_short = false, was_short = true, woken = false;
    int64_t done = 0;
    for (int r = 0; r < count; r++) {
        lanes[r].limit = PL_MIN(stocks[r].cap, IDLE_MOST);
        lanes[r].uncut = stocks[r].amount;
        works->moving[r] = r;
        is_short |= stocks[r].amount < lanes[r].wanted;
    }
    while (done < ticks && !woken) {
        if (is_short) {
            share_out(works, stocks, count);
        } else if (was_short) {
            for (int r = 0; r < count; r++) {
                lanes[r].made = lanes[r].full_made;
                lanes[r].used = lanes[r].wanted;
            }
        }
        if (works->any_starved || (is_short && works->any_patience)) {
            woken = count_starving(works, state->holdings, is_short);
        }
        was_short = is_short;
        is_short = false;
        if (done == 1) moving = find_moving(works, stocks, count);
        for (int m = 0; m < moving; m++) {
            int r = works->moving[m];
            idle_lane *lane = &lanes[r];
            idle_stock *stock = &stocks[r];
            double before_loss = stock->amount - lane->used + lane->made;
            double decayed = before_loss * lane->kept, uncut = decayed - lane->drain;
            uncut = uncut > TRACE ? uncut : 0;
            double amount = PL_MIN(uncut, lane->limit);
            double earned = PL_MIN(stock->earned + lane->made, IDLE_MOST);
            if (tally) {
                tally[r].made += lane->made;
                tally[r].used += lane->used;
                tally[r].spoiled += before_loss - decayed;
                tally[r].drained += decayed - uncut;
                tally[r].spilled += lane->uncut - stock->amount;
            }
            lane->uncut = uncut;
            stock->amount = amount;
            stock->earned = earned;
            is_short |= amount < lane->wanted;
            woken |= (amount < lane->wake_low) | (amount >= lane->wake_high) |
                     (earned >= lane->wake_earned);
        }
        woken |= holders_changed(works);
        done++;
    }
    for (int r = 0; r < count; r++) stocks[r].amount = lanes[r].uncut;
    return done;
}
