// Works back from a wanted thing to the first thing that can be done about it: an unlock to meet,
// storage to build, or a source to open.
#include "kits/idle/bots/player.h"

#include "base/random.h"

enum { DEEPEST = 200 };

static idle_sighting reach_item(idle_player *player, int index, bool thrifty, int depth);
static idle_sighting secure(idle_player *player, int r, double amount, int depth);

static idle_aim *new_aim(idle_player *player, int item) {
    player->aim = (idle_aim){item, {player->aim.needs.items, 0}, -1, 0, -1, 0, 0};
    return &player->aim;
}

static void add_need(idle_aim *aim, int resource, double amount) {
    if (amount > 0) aim->needs.items[aim->needs.count++] = (idle_link){resource, amount};
}

// Things are items, then resources' sources, then resources' room. One that is met again while it
// is being looked at is part of a ring, and no way forward.
static bool seen_before(idle_player *player, int thing, int depth, idle_sighting *sighting) {
    player->work += 25;
    *sighting = IDLE_HOPELESS;
    if (depth > DEEPEST) return true;
    if (player->visited[thing] == player->visit) {
        *sighting = (idle_sighting)player->verdicts[thing];
        return true;
    }
    player->visited[thing] = player->visit;
    player->verdicts[thing] = IDLE_HOPELESS;
    return false;
}

// The first tick from now that lies in a season which `fits`, or -1.
typedef bool season_test(const idle_player *player, int season, int subject, bool thrifty);
static int64_t next_season(const idle_player *player, season_test *fits, int subject, bool thrifty,
                           int *season) {
    idle_date date = player->state->date;
    int64_t tick = player->state->ticks;
    for (int step = 0; step <= player->economy->seasons; step++) {
        *season = date.season;
        if (fits(player, date.season, subject, thrifty)) return tick;
        if (date.ends == INT64_MAX) break;
        tick = date.ends;
        date = idle_date_at(player->game, tick);
    }
    return -1;
}

static bool is_season(const idle_player *player, int season, int wanted, bool thrifty) {
    (void)player, (void)thrifty;
    return season == wanted;
}

static bool sells(const idle_player *player, int season, int index, bool thrifty) {
    const idle_item *item = &player->game->items.items[index];
    if (!idle_in_season(item, season)) return false;
    int64_t owned = player->state->holdings[index].count;
    for (int part = 0; item->seasonal_cost.count && part < item->cost.count; part++) {
        double price = idle_price_part(item, part, owned, season);
        if (price <= idle_lowest_price(player->game, item, part, owned)) continue;
        if (thrifty ||
            !idle_meets(player->state->stocks[item->cost.items[part].key.index].cap, price)) {
            return false;
        }
    }
    return true;
}

static bool offers(const idle_player *player, int season, int index, bool thrifty) {
    (void)thrifty;
    return idle_in_season(&player->game->items.items[index], season);
}

static idle_sighting reveal(idle_player *player, int item, int depth);

static idle_sighting enable(idle_player *player, int j, int depth) {
    const idle_job *job = &player->economy->jobs.items[j];
    const idle_recipe *recipe = &idle_average_climate(player->economy)->recipes[j];
    const idle_holding *holdings = player->state->holdings;
    if (recipe->open == 0) return IDLE_HOPELESS;
    idle_sighting sighting =
        job->type < IDLE_WORK ? reveal(player, job->item, depth) : IDLE_IN_HAND;
    IDLE_LINKS(link, recipe->in) {
        if (sighting != IDLE_IN_HAND) return sighting;
        sighting =
            secure(player, link->resource, job->type == IDLE_WORK ? 1e-6 : link->rate, depth);
    }
    int needed = job->type >= IDLE_WORK ? job->item : job->vehicle;
    if (sighting != IDLE_IN_HAND || needed < 0 || holdings[needed].count > 0) return sighting;
    return reach_item(player, needed, false, depth);
}

static idle_sighting open_source(idle_player *player, int r, int depth) {
    if (player->stores[r].makeable) return IDLE_IN_HAND;
    const idle_economy *economy = player->economy;
    idle_sighting sighting;
    if (seen_before(player, economy->items + r, depth, &sighting)) return sighting;
    pl_ints makers = economy->makers[r];
    uint32_t taste = player->plan->temper.taste;
    int first = taste ? (int)(pl_mix(taste + (uint64_t)r) % (uint64_t)PL_MAX(1, makers.count)) : 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < makers.count; i++) {
            int j = makers.items[pass ? i : (first + i) % makers.count];
            if (player->state->holdings[economy->jobs.items[j].item].visible == (pass == 1))
                continue;
            sighting = enable(player, j, depth + 1);
            player->verdicts[economy->items + r] = (uint8_t)sighting;
            if (sighting != IDLE_HOPELESS) return sighting;
        }
    }
    return IDLE_HOPELESS;
}

static double room_added(const idle_player *player, int item, int r) {
    const idle_item *store = &player->game->items.items[item];
    const idle_stock *stock = &player->state->stocks[r];
    if (store->kind == IDLE_BUILDING) return idle_lookup(store->cap_bonus, r, 0) * stock->cap_boost;
    if (player->state->holdings[item].count > 0) return 0;
    return stock->cap * (idle_lookup(store->effect.caps, r, 1) - 1);
}

static idle_sighting fill_holder(idle_player *player, int holder, int r, double lacking,
                                 int depth) {
    const idle_stock *stock = &player->state->stocks[holder];
    double each = idle_lookup(player->game->resources.items[holder].cap_bonus, r, 0) *
                  player->state->stocks[r].cap_boost;
    double held = idle_whole_units(stock->amount), wanted = held + ceil(lacking / each - 1e-9);
    if (held + 1 <= stock->cap)
        wanted = fmin(wanted, idle_whole_units(stock->cap));
    else
        wanted = held + 1;
    idle_sighting sighting = secure(player, holder, wanted, depth);
    if (sighting != IDLE_IN_HAND) return sighting;
    add_need(new_aim(player, -1), holder, wanted);
    return IDLE_AIMED;
}

// Tries the ways to more room, the one that gives it soonest first.
static idle_sighting make_room(idle_player *player, int r, double amount, int depth) {
    const idle_economy *economy = player->economy;
    idle_sighting sighting;
    if (seen_before(player, economy->items + economy->resources + r, depth, &sighting))
        return sighting;
    double lacking = amount - player->state->stocks[r].cap, tried = -1;
    pl_ints stores = economy->stores[r], holders = economy->holders[r];
    for (;;) {
        int best = -1;
        double least = INFINITY;
        for (int i = 0; i < stores.count + holders.count; i++) {
            double seconds;
            if (i < stores.count) {
                int item = stores.items[i];
                double added = room_added(player, item, r);
                if (added <= 0) continue;
                seconds = idle_rough_seconds(player, item) * fmax(1, lacking / added) *
                          (player->state->holdings[item].visible ? 1 : 8) /
                          idle_liking(player, item);
            } else {
                int holder = holders.items[i - stores.count];
                double each = idle_lookup(player->game->resources.items[holder].cap_bonus, r, 0);
                seconds = fmax(1, lacking / each) / fmax(player->stores[holder].supply, 1e-3);
            }
            seconds = fmin(seconds, 1e290) * (1 + 1e-9 * i);
            if (seconds <= tried || seconds >= least) continue;
            least = seconds;
            best = i;
        }
        player->work += 40 * (stores.count + holders.count);
        if (best < 0) return IDLE_HOPELESS;
        tried = least;
        sighting = best < stores.count ? reach_item(player, stores.items[best], false, depth + 1)
                                       : fill_holder(player, holders.items[best - stores.count], r,
                                                     lacking, depth + 1);
        if (sighting == IDLE_AIMED) return sighting;
    }
}

// IDLE_IN_HAND if only time stands between the player and that amount.
static idle_sighting secure(idle_player *player, int r, double amount, int depth) {
    if (!idle_meets(player->state->stocks[r].cap, amount))
        return make_room(player, r, amount, depth);
    if (idle_meets(idle_in_hand(player, r), amount)) return IDLE_IN_HAND;
    return open_source(player, r, depth);
}

static idle_sighting reach_counts(idle_player *player, const idle_condition *unlock, int depth) {
    const idle_holding *holdings = player->state->holdings;
    for (int i = 0; i < unlock->upgrades.count; i++) {
        int upgrade = unlock->upgrades.items[i];
        if (holdings[upgrade].count == 0) return reach_item(player, upgrade, false, depth);
    }
    IDLE_EACH(need, unlock->buildings) {
        if ((double)holdings[need->key.index].count >= need->value) continue;
        return reach_item(player, need->key.index, false, depth);
    }
    IDLE_EACH(need, unlock->done) {
        double more = ceil(need->value) - (double)holdings[need->key.index].count;
        if (more <= 0) continue;
        pl_ints jobs = player->economy->jobs_of[need->key.index];
        idle_sighting sighting = IDLE_HOPELESS;
        for (int i = 0; i < jobs.count && sighting == IDLE_HOPELESS; i++) {
            const idle_job *job = &player->economy->jobs.items[jobs.items[i]];
            bool is_ready =
                player->tasks[jobs.items[i]].most > 0 &&
                idle_has_inputs(player, job,
                                &idle_average_climate(player->economy)->recipes[jobs.items[i]]);
            if (is_ready) sighting = IDLE_IN_HAND;
        }
        for (int i = jobs.count - 1; i >= 0 && sighting == IDLE_HOPELESS; i--) {
            sighting = enable(player, jobs.items[i], depth);
        }
        if (sighting != IDLE_IN_HAND) return sighting;
        new_aim(player, -1)->use = need->key.index;
        player->aim.use_more = more;
        return IDLE_AIMED;
    }
    return IDLE_IN_HAND;
}

static idle_sighting meet_unlock(idle_player *player, const idle_condition *unlock, int depth) {
    idle_sighting sighting = reach_counts(player, unlock, depth);
    if (sighting != IDLE_IN_HAND) return sighting;
    IDLE_EACH(need, unlock->earned) {
        int r = need->key.index;
        double earned = player->state->stocks[r].earned;
        if (idle_meets(earned, need->value)) continue;
        sighting = open_source(player, r, depth);
        if (sighting != IDLE_IN_HAND) return sighting;
        new_aim(player, -1)->earn = r;
        player->aim.earn_more = need->value - earned;
        return IDLE_AIMED;
    }
    IDLE_EACH(need, unlock->resources) {
        sighting = secure(player, need->key.index, need->value, depth);
        if (sighting != IDLE_IN_HAND) return sighting;
    }
    int season;
    int64_t tick =
        unlock->season < 0 ? 0 : next_season(player, is_season, unlock->season, false, &season);
    if (tick < 0) return IDLE_HOPELESS;
    idle_aim *aim = new_aim(player, -1);
    double year_starts = (double)(unlock->year - 1) * (double)player->economy->year_ticks;
    aim->not_before = PL_MAX(tick, (int64_t)fmin(year_starts, 2.0 * IDLE_LONGEST_GAME));
    IDLE_EACH(need, unlock->resources) add_need(aim, need->key.index, need->value);
    IDLE_EACH(need, unlock->below) {
        idle_store *store = &player->stores[need->key.index];
        store->ceiling = fmin(store->ceiling, 0.5 * need->value);
    }
    return IDLE_AIMED;
}

static idle_sighting reveal(idle_player *player, int item, int depth) {
    if (player->state->holdings[item].visible) return IDLE_IN_HAND;
    idle_sighting sighting;
    bool is_purchase = player->game->items.items[item].kind >= IDLE_BUILDING;
    if (!is_purchase && seen_before(player, item, depth, &sighting)) return sighting;
    return meet_unlock(player, &player->game->items.items[item].unlock, depth + 1);
}

static idle_sighting reach_item(idle_player *player, int index, bool thrifty, int depth) {
    const idle_item *item = &player->game->items.items[index];
    int64_t owned = player->state->holdings[index].count;
    idle_sighting sighting;
    if (seen_before(player, index, depth, &sighting)) return sighting;
    if (owned >= player->economy->most_copies[index]) return IDLE_HOPELESS;
    sighting = reveal(player, index, depth);
    if (sighting != IDLE_IN_HAND) return sighting;
    int season;
    int64_t tick = next_season(player, sells, index, thrifty, &season);
    if (tick < 0) tick = next_season(player, offers, index, false, &season);
    if (tick < 0) return IDLE_HOPELESS;
    for (int part = 0; part < item->cost.count; part++) {
        int r = item->cost.items[part].key.index;
        double price = idle_price_part(item, part, owned, season);
        if (item->seasonal_cost.count && !idle_meets(player->state->stocks[r].cap, price)) {
            double lowest = idle_lowest_price(player->game, item, part, owned);
            if (!idle_meets(player->state->stocks[r].cap, lowest)) price = lowest;
        }
        sighting = secure(player, r, price, depth + 1);
        if (sighting == IDLE_HOPELESS) player->lack = (struct idle_lack){index, r, price};
        if (sighting != IDLE_IN_HAND) return sighting;
    }
    idle_aim *aim = new_aim(player, index);
    aim->not_before = tick;
    for (int part = 0; part < item->cost.count; part++) {
        add_need(aim, item->cost.items[part].key.index, idle_price_part(item, part, owned, season));
    }
    return IDLE_AIMED;
}

idle_sighting idle_aim_at_item(idle_player *player, int item, bool thrifty) {
    player->visit++;
    player->lack = (struct idle_lack){item, -1};
    return reach_item(player, item, thrifty, 0);
}

idle_sighting idle_aim_at_stock(idle_player *player, int resource, double amount) {
    player->visit++;
    idle_sighting sighting = secure(player, resource, amount, 0);
    if (sighting != IDLE_IN_HAND) return sighting;
    add_need(new_aim(player, -1), resource, amount);
    return idle_meets(player->state->stocks[resource].amount, amount) ? IDLE_IN_HAND : IDLE_AIMED;
}

// Another copy of what does one of these jobs in that season, the cheapest for its effect first.
static idle_sighting add_capacity(idle_player *player, pl_ints jobs, int season) {
    const idle_economy *economy = player->economy;
    const idle_climate *climate =
        season < 0 ? idle_average_climate(economy) : idle_climate_in(economy, season);
    int best = -1, r = player->shortage.resource;
    double least = INFINITY;
    for (int i = 0; i < jobs.count; i++) {
        const idle_job *job = &economy->jobs.items[jobs.items[i]];
        const idle_recipe *recipe = &climate->recipes[jobs.items[i]];
        int item = job->type >= IDLE_WORK ? job->item : job->vehicle;
        double effect = 0;
        IDLE_LINKS(link, player->shortage.type == IDLE_SHORT_OF_USERS ? recipe->in : recipe->out) {
            if (link->resource == r) effect = link->rate * recipe->open / fmax(1, job->takes);
        }
        if (effect == 0) continue;
        player->visit++;
        idle_sighting sighting = enable(player, jobs.items[i], 0);
        if (sighting == IDLE_HOPELESS || (sighting == IDLE_IN_HAND && item < 0)) continue;
        double seconds =
            item < 0 ? 0 : idle_rough_seconds(player, item) / (effect * idle_liking(player, item));
        if (item >= 0 && !player->state->holdings[item].visible) seconds *= 8;
        if (seconds >= least) continue;
        least = seconds;
        best = jobs.items[i];
    }
    if (best < 0) return IDLE_HOPELESS;
    const idle_job *job = &economy->jobs.items[best];
    player->visit++;
    if (enable(player, best, 0) == IDLE_AIMED) return IDLE_AIMED;
    return reach_item(player, job->type >= IDLE_WORK ? job->item : job->vehicle, false, 0);
}

idle_sighting idle_aim_at_shortage(idle_player *player) {
    const idle_shortage *shortage = &player->shortage;
    int r = shortage->resource;
    player->visit++;
    switch (shortage->type) {
    case IDLE_NO_SHORTAGE: break;
    case IDLE_SHORT_OF_ROOM:
        if (shortage->amount <= player->state->stocks[r].cap) break;
        return make_room(player, r, shortage->amount, 0);
    case IDLE_SHORT_OF_MAKERS:
        return add_capacity(player, player->economy->makers[r], shortage->season);
    case IDLE_SHORT_OF_USERS:
        return add_capacity(player, player->economy->users[r], shortage->season);
    }
    return IDLE_IN_HAND;
}

void idle_aim_at_lack(idle_player *player) {
    idle_aim *aim = new_aim(player, player->lack.item);
    if (player->lack.resource >= 0) add_need(aim, player->lack.resource, player->lack.amount);
}
