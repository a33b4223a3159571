// Visitors: how they arrive, walk, get engulfed and leave.
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"

#include <string.h>

enum { FOOTING_TICKS = 6 }; // how often one that stands still feels for the ground

int zoo_fair_ticket(const zoo_state *zoo) {
    const struct zoo_prices *prices = &zoo->content->prices;
    int64_t kinds = zoo_count_of(zoo, ZOO_KINDS);
    if (!kinds) return 0;
    double fair = prices->ticket + prices->ticket_per_kind * (double)kinds +
                  prices->ticket_per_appeal * zoo->census.appeal;
    return (int)PL_MIN(fair + 0.5, 1e9);
}

int zoo_ticket(const zoo_state *zoo) {
    return zoo->ticket < 0 ? zoo_fair_ticket(zoo) : zoo->ticket;
}

// A free ticket brings a third more than a fair one; at twice the fair price nobody comes.
double zoo_visitors_a_minute(const zoo_state *zoo) {
    const struct zoo_crowd *crowd = &zoo->content->crowd;
    double dearness = (zoo_ticket(zoo) + 1.0) / (zoo_fair_ticket(zoo) + 1.0);
    double demand = dearness <= 1 ? 1 + (1 - dearness) / 3 : PL_MAX(2 - dearness, 0);
    return demand * (crowd->per_minute + crowd->per_kind * (double)zoo_count_of(zoo, ZOO_KINDS) +
                     crowd->per_appeal * zoo->census.appeal);
}

static int pick_kind(zoo_state *zoo) {
    const zoo_content *content = zoo->content;
    double total = 0;
    int kind = 0;
    for (int i = 0; i < content->visitors.count; i++) {
        total += content->visitors.items[i].share;
        if (pl_random_chance(&zoo->random, content->visitors.items[i].share / total)) kind = i;
    }
    return kind;
}

static int about(zoo_state *zoo, double seconds) {
    return zoo_ticks(seconds * (0.6 + 0.8 * pl_random_unit(&zoo->random)));
}

zoo_visitor *zoo_add_visitor(zoo_state *zoo, zoo_cell cell) {
    if (zoo->visitors.count == ZOO_MAX_VISITORS) return NULL;
    zoo_visitor *visitor = &zoo->visitors.items[zoo->visitors.count++];
    *visitor = (zoo_visitor){.id = zoo->next_id++,
                             .cell = cell,
                             .from = cell,
                             .target = cell,
                             .stride = 1,
                             .at = zoo_foot_of(cell)};
    visitor->kind = pick_kind(zoo);
    visitor->bladder = about(zoo, zoo->content->crowd.toilet_seconds);
    visitor->appetite = about(zoo, 12);
    visitor->energy = about(zoo, 25);
    return visitor;
}

// The first one comes at once, so that opening the gates is rewarded.
static void admit(zoo_state *zoo) {
    int entrances = zoo_count_portals(zoo, ZOO_ENTRANCE);
    if (!entrances) return;
    double rate = zoo_visitors_a_minute(zoo) / 60;
    zoo->arriving += (zoo->records.arrivals || rate <= 0 ? rate : PL_MAX(rate, 0.5)) * ZOO_DT;
    while (zoo->arriving >= 1) {
        zoo->arriving--;
        if (zoo->visitors.count >= zoo->content->crowd.max_visitors) continue;
        const zoo_portal *portal = zoo->portals.items;
        for (int skip = pl_random_below(&zoo->random, entrances);; portal++) {
            if (portal->role == ZOO_ENTRANCE && portal->on && skip-- == 0) break;
        }
        zoo_add_visitor(zoo, portal->corner);
        zoo->records.arrivals++;
        zoo_transact(zoo, ZOO_TICKETS, zoo_ticket(zoo));
        zoo_cue(zoo, ZOO_CUE_TELEPORTED, zoo_foot_of(portal->corner),
                &zoo->content->blocks.items[portal->block]);
    }
}

void zoo_set_errand(zoo_state *zoo, zoo_visitor *visitor, zoo_errand errand, int wait) {
    zoo_fixture *fixture = zoo_fixture_at(zoo, visitor->target);
    if (fixture && fixture->user == visitor->id) fixture->user = 0;
    visitor->errand = errand;
    visitor->wait = wait;
    visitor->path[0] = '\0';
}

void zoo_engulf(zoo_state *zoo, zoo_goo *goo, zoo_visitor *visitor) {
    zoo_set_errand(zoo, visitor, ZOO_ENGULFED, zoo_ticks(zoo->content->crowd.rescue_seconds));
    zoo_leave_pack(zoo, goo);
    goo->engulfing = true;
    goo->prey = visitor->id;
    goo->body.at.y = zoo_settle(&zoo->world, zoo_cell_of(goo->body.at)).y;
    visitor->cell = visitor->from = zoo_cell_of(goo->body.at);
    visitor->stride = 1;
    visitor->at = goo->body.at;
    zoo_cue(zoo, ZOO_CUE_ENGULFED, goo->body.at, zoo_kind(zoo, goo));
}

static void let_go(zoo_goo *goo) {
    goo->engulfing = false;
    goo->prey = 0;
    goo->cooldown = zoo_ticks(15);
    goo->doing = ZOO_RESTING;
}

// A visitor who has been inside a goo has seen enough, and makes for an exit.
void zoo_disgorge(zoo_state *zoo, zoo_goo *goo) {
    zoo_visitor *visitor = zoo_visitor_by_id(zoo, goo->prey);
    let_go(goo);
    if (!visitor) return;
    zoo_set_errand(zoo, visitor, ZOO_ROAMING, 0);
    visitor->age = zoo_ticks(zoo->content->crowd.stay_seconds);
    zoo->records.rescued++;
    zoo_cue(zoo, ZOO_CUE_RESCUED, visitor->at, zoo_kind(zoo, goo));
}

static void digest(zoo_state *zoo, zoo_visitor *visitor) {
    visitor->errand = ZOO_LEFT;
    zoo->records.lawsuits++;
    zoo_transact(zoo, ZOO_DAMAGES, -zoo->content->prices.lawsuit);
    zoo_cue(zoo, ZOO_CUE_SUED, visitor->at, NULL);
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->engulfing || goo->prey != visitor->id) continue;
        let_go(goo);
        goo->fed = 1;
    }
}

static void walk(const zoo_state *zoo, zoo_visitor *visitor) {
    zoo_vec from = zoo_foot_of(visitor->from), to = zoo_foot_of(visitor->cell);
    double speed = zoo->content->visitors.items[visitor->kind].speed;
    visitor->stride =
        PL_MIN(visitor->stride + speed * ZOO_DT / PL_MAX(zoo_flat_distance(from, to), 1), 1);
    double lift =
        to.y > from.y ? PL_MIN(visitor->stride * 2, 1) : PL_MAX(visitor->stride * 2 - 1, 0);
    visitor->at =
        (zoo_vec){from.x + (to.x - from.x) * visitor->stride, from.y + (to.y - from.y) * lift,
                  from.z + (to.z - from.z) * visitor->stride};
}

// Each step is judged as it is taken, since the land may have changed under the path.
static void take_step(zoo_state *zoo, zoo_visitor *visitor) {
    zoo_cell to;
    if (!zoo_walk_step(&zoo->world, visitor->cell, visitor->path[0] - '0', 1, &to)) {
        zoo_set_errand(zoo, visitor, ZOO_ROAMING, 0);
        return;
    }
    memmove(visitor->path, visitor->path + 1, ZOO_PATH_SIZE - 1);
    visitor->from = visitor->cell;
    visitor->cell = to;
    visitor->stride = 0;
    walk(zoo, visitor);
}

static void keep_footing(const zoo_state *zoo, zoo_visitor *visitor) {
    if (zoo_is(&zoo->world, visitor->cell, ZOO_WATER)) return;
    zoo_cell cell = zoo_settle(&zoo->world, visitor->cell);
    if (cell.y == visitor->cell.y || !zoo_inside(&zoo->world, cell)) return;
    visitor->cell = visitor->from = cell;
    visitor->at = zoo_foot_of(cell);
}

// Counts a tick, and gives whether the visitor has more to do than walk on.
static bool grow_older(zoo_visitor *visitor) {
    visitor->wait -= visitor->wait != 0;
    if (visitor->errand == ZOO_ENGULFED) return !visitor->wait;
    visitor->age = PL_MIN(visitor->age + 1, INT32_MAX / 2);
    visitor->appetite -= visitor->appetite != 0;
    visitor->energy -= visitor->energy != 0;
    visitor->bladder -= visitor->bladder != 0;
    return (visitor->stride >= 1) &
           ((visitor->path[0] != 0) | (visitor->wait % FOOTING_TICKS == 0));
}

static void act(zoo_state *zoo, zoo_visitor *visitor) {
    if (visitor->errand == ZOO_ENGULFED) {
        digest(zoo, visitor);
        return;
    }
    keep_footing(zoo, visitor);
    if (visitor->path[0]) {
        take_step(zoo, visitor);
    } else if (visitor->errand != ZOO_ROAMING) {
        zoo_finish_errand(zoo, visitor);
    } else if (!visitor->wait) {
        zoo_choose_errand(zoo, visitor);
    }
}

// Who acts and who walks is listed without a branch, which a processor could not predict for a
// large crowd. No visitor looks at another, so the order of these passes changes nothing.
void zoo_visitors_tick(zoo_state *zoo) {
    zoo_visitor *visitors = zoo->visitors.items;
    uint16_t acting[ZOO_MAX_VISITORS], walking[ZOO_MAX_VISITORS];
    int actors = 0, walkers = 0;
    for (int i = 0; i < zoo->visitors.count; i++) {
        acting[actors] = walking[walkers] = (uint16_t)i;
        actors += grow_older(&visitors[i]);
        walkers += (visitors[i].stride < 1) & (visitors[i].errand != ZOO_ENGULFED);
    }
    for (int i = 0; i < walkers; i++) walk(zoo, &visitors[walking[i]]);
    for (int i = 0; i < actors; i++) act(zoo, &visitors[acting[i]]);
    admit(zoo);
}
