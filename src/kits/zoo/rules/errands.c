// What a visitor sets out to do, and what comes of it.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/visitors.h"

#include <stdlib.h>

#define SIGHT 80.0
#define DETOUR 20.0
// How far a visitor strolls from the last place that it went to: near the base, and out where wild
// goos come, which begins this far inside the edge of the clearing.
#define LONG_STROLL 10.0
#define SHORT_STROLL 4.0
#define WILD_FRINGE 4.0
enum { EFFORT = 900, PATIENCE = 4, STROLL = 5 };

static bool has_seen(const zoo_visitor *visitor, int goo) {
    for (int i = 0; i < visitor->seen_count; i++) {
        if (visitor->seen[i] == goo) return true;
    }
    return false;
}

static bool shows_something_new(zoo_state *zoo, const zoo_visitor *visitor,
                                const zoo_fixture *block) {
    zoo_near near = zoo_around(zoo, zoo_foot_of(block->cell), zoo->content->crowd.view_range);
    while (zoo_next_goo(&near)) {
        if (!has_seen(visitor, near.goo->id)) return true;
    }
    return false;
}

// Gives the nearest free fixture in that role, or after a failed errand one that is about as near.
// `*busy` is set if one would have done, had it been free. Fixtures are sorted by row, so the
// search goes outwards from the visitor's own.
static zoo_fixture *choose_fixture(zoo_state *zoo, const zoo_visitor *visitor, zoo_role role,
                                   bool *busy) {
    if (!ZOO_HAS(zoo->census.roles, role)) return NULL;
    int middle = zoo_fixture_rank(zoo, zoo_place(&zoo->world, visitor->cell)), judged = 0;
    zoo_fixture *best = NULL;
    double nearest = SIGHT;
    for (int side = 1; side >= -1; side -= 2) {
        for (int i = 0, index = middle - (side < 0); i < ZOO_MAX_FIXTURES_SEARCHED;
             i++, index += side) {
            if (index < 0 || index >= zoo->fixtures.count) break;
            zoo_fixture *fixture = &zoo->fixtures.items[index];
            if (side * (fixture->cell.z - visitor->cell.z) >= nearest) break;
            if (fixture->role != (int)role || (role == ZOO_VISIT && !fixture->working)) continue;
            if (abs(fixture->cell.x - visitor->cell.x) >= nearest) continue;
            double distance = zoo_distance(zoo_foot_of(fixture->cell), visitor->at);
            if (visitor->misses) distance += DETOUR * pl_random_unit(&zoo->random);
            if (distance >= nearest || (fixture->user && *busy)) continue;
            if (role == ZOO_VISIT && ++judged > ZOO_MAX_VISIT_BLOCKS_JUDGED) return best;
            if (role == ZOO_VISIT && !shows_something_new(zoo, visitor, fixture)) continue;
            *busy |= fixture->user != 0;
            if (fixture->user) continue;
            best = fixture;
            nearest = distance;
        }
    }
    return best;
}

static bool set_out(zoo_state *zoo, zoo_visitor *visitor, zoo_errand errand, zoo_cell target) {
    zoo_route route = {visitor->cell, target, .climb = 1, .effort = EFFORT};
    zoo_set_errand(zoo, visitor, errand, 0);
    if (zoo_find_path(&zoo->world, &route, visitor->path, ZOO_PATH_SIZE)) {
        visitor->target = target;
        return true;
    }
    zoo_set_errand(zoo, visitor, ZOO_ROAMING, 0);
    visitor->misses = PL_MIN(visitor->misses + 1, 100);
    return false;
}

static bool go_to(zoo_state *zoo, zoo_visitor *visitor, zoo_role role, bool *busy) {
    zoo_fixture *fixture = choose_fixture(zoo, visitor, role, busy);
    if (!fixture || !set_out(zoo, visitor, ZOO_GOING, fixture->cell)) return false;
    // A stall serves any number at once.
    if (role != ZOO_STALL) fixture->user = visitor->id;
    return true;
}

static bool leave(zoo_state *zoo, zoo_visitor *visitor) {
    const zoo_portal *best = NULL;
    double nearest = HUGE_VAL;
    for (int i = 0; i < zoo->portals.count; i++) {
        const zoo_portal *portal = &zoo->portals.items[i];
        if (portal->role != ZOO_EXIT) continue;
        double distance = zoo_distance(zoo_foot_of(portal->corner), visitor->at);
        if (visitor->misses) distance *= pl_random_unit(&zoo->random);
        if (distance < nearest) best = portal;
        nearest = PL_MIN(nearest, distance);
    }
    return best && set_out(zoo, visitor, ZOO_LEAVING, best->corner);
}

static bool strays(const zoo_state *zoo, const zoo_visitor *visitor, zoo_cell from, zoo_cell to) {
    zoo_vec anchor = zoo_foot_of(visitor->target), next = zoo_foot_of(to);
    bool is_safe = zoo_flat_distance(next, zoo_foot_of(zoo->world.base)) <=
                   zoo->content->world.clearing - WILD_FRINGE;
    double distance = zoo_flat_distance(next, anchor);
    return distance > (is_safe ? LONG_STROLL : SHORT_STROLL) &&
           distance >= zoo_flat_distance(zoo_foot_of(from), anchor);
}

static void stroll(zoo_state *zoo, zoo_visitor *visitor) {
    int way = pl_random_below(&zoo->random, 8), steps = pl_random_between(&zoo->random, 1, STROLL);
    zoo_set_errand(zoo, visitor, ZOO_ROAMING, pl_random_between(&zoo->random, 45, 100));
    zoo_cell cell = visitor->cell, next;
    int taken = 0;
    while (taken < steps && zoo_walk_step(&zoo->world, cell, way, 1, &next) &&
           !strays(zoo, visitor, cell, next)) {
        visitor->path[taken++] = (char)('0' + way);
        cell = next;
    }
    visitor->path[taken] = '\0';
}

static bool relieve(zoo_state *zoo, zoo_visitor *visitor) {
    bool busy = false;
    if (go_to(zoo, visitor, ZOO_TOILET, &busy)) return true;
    if (busy && pl_random_chance(&zoo->random, 0.9)) {
        visitor->bladder = zoo_ticks(4); // it can wait its turn, most times
        return false;
    }
    visitor->bladder = zoo_ticks(zoo->content->crowd.toilet_seconds * 2);
    zoo_add_hazard(zoo, ZOO_ACID, visitor->cell);
    zoo_cue(zoo, ZOO_CUE_ACID, visitor->at, NULL);
    return false;
}

void zoo_choose_errand(zoo_state *zoo, zoo_visitor *visitor) {
    bool busy = false, ignored = false;
    if (!visitor->bladder && relieve(zoo, visitor)) return;
    bool done = visitor->age >= zoo_ticks(zoo->content->crowd.stay_seconds) ||
                visitor->seen_count == ZOO_MAX_SEEN;
    if (!done) {
        if (!visitor->appetite && go_to(zoo, visitor, ZOO_STALL, &ignored)) return;
        if (!visitor->energy && go_to(zoo, visitor, ZOO_BENCH, &ignored)) return;
        if (go_to(zoo, visitor, ZOO_VISIT, &busy)) return;
        // With nothing new to see it looks around a little, in case there is more.
        if (!busy) visitor->misses = PL_MIN(visitor->misses + 1, 100);
        done = visitor->misses >= (visitor->seen_count ? PATIENCE / 2 : 2 * PATIENCE);
    }
    if (!done || !leave(zoo, visitor)) stroll(zoo, visitor);
}

static void pay_for_views(zoo_state *zoo, zoo_visitor *visitor) {
    const zoo_visitor_kind *kind = &zoo->content->visitors.items[visitor->kind];
    int seen_before = visitor->seen_count;
    zoo_near near = zoo_around(zoo, visitor->at, zoo->content->crowd.view_range);
    while (visitor->seen_count < ZOO_MAX_SEEN && zoo_next_goo(&near)) {
        if (has_seen(visitor, near.goo->id)) continue;
        visitor->seen[visitor->seen_count++] = near.goo->id;
        double sum = zoo_worth(zoo, near.goo) * kind->generosity;
        for (int i = 0; i < kind->loves.count; i++) {
            if (kind->loves.items[i] == near.goo->kind) sum *= 1.5;
        }
        zoo_transact(zoo, ZOO_VIEWS, (int64_t)(sum + 0.5));
    }
    if (visitor->seen_count == seen_before) return;
    visitor->misses = 0;
    zoo->records.visitors += seen_before == 0;
    zoo_cue(zoo, ZOO_CUE_PAID, visitor->at, NULL);
}

static void use(zoo_state *zoo, zoo_visitor *visitor, const zoo_fixture *fixture) {
    const struct zoo_crowd *crowd = &zoo->content->crowd;
    if (fixture->role == ZOO_VISIT && fixture->working) pay_for_views(zoo, visitor);
    if (fixture->role == ZOO_TOILET) visitor->bladder = zoo_ticks(crowd->toilet_seconds * 2);
    if (fixture->role == ZOO_BENCH) {
        visitor->energy = zoo_ticks(90);
        visitor->age = PL_MAX(visitor->age - zoo_ticks(30), 0); // rested, it stays longer
    }
    if (fixture->role == ZOO_STALL) {
        visitor->appetite = zoo_ticks(60);
        zoo_transact(zoo, ZOO_SNACKS, zoo->content->prices.snack);
        zoo_cue(zoo, ZOO_CUE_PAID, visitor->at, NULL);
    }
}

void zoo_finish_errand(zoo_state *zoo, zoo_visitor *visitor) {
    bool there = zoo_same_cell(visitor->cell, visitor->target);
    const zoo_fixture *fixture = there ? zoo_fixture_at(zoo, visitor->cell) : NULL;
    const zoo_portal *portal =
        there && visitor->errand == ZOO_LEAVING ? zoo_portal_at(zoo, visitor->cell) : NULL;
    if (portal && portal->role == ZOO_EXIT) {
        zoo_set_errand(zoo, visitor, ZOO_LEFT, 0);
        zoo_cue(zoo, ZOO_CUE_TELEPORTED, visitor->at, &zoo->content->blocks.items[portal->block]);
    } else if (fixture && visitor->errand == ZOO_GOING) {
        visitor->errand = ZOO_USING;
        visitor->wait =
            zoo_ticks(fixture->role == ZOO_VISIT ? zoo->content->crowd.view_seconds : 2.5);
    } else if (!fixture || !visitor->wait) {
        if (fixture && visitor->errand == ZOO_USING) use(zoo, visitor, fixture);
        zoo_set_errand(zoo, visitor, ZOO_ROAMING, 0);
    }
}
