// What a goo decides to do, from its traits.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"

#define LEASH 12.0 // how far a wild goo roams from where it first was
#define VISITOR_SCENT 8.0
enum { SPOTS_TRIED = 8 };

static bool acts_on(zoo_state *zoo, const zoo_goo *goo, zoo_trait_kind trait) {
    double chance = zoo_trait_chance(zoo, goo, trait);
    return chance > 0 && pl_random_chance(&zoo->random, chance);
}

static bool begin(zoo_goo *goo, int doing, zoo_vec goal, double seconds) {
    goo->doing = doing;
    goo->goal = goal;
    goo->doing_left = zoo_ticks(seconds);
    return true;
}

static bool hunt(zoo_state *zoo, zoo_goo *goo) {
    if (!zoo->visitors.count || goo->cooldown) return false;
    // Behind bars it soon loses interest, and gets on with its life.
    if (goo->pen.closed && !pl_random_chance(&zoo->random, 0.04)) return false;
    bool stalks = zoo_trait_chance(zoo, goo, ZOO_STALK) > 0;
    double further = stalks ? zoo_kind(zoo, goo)->traits[ZOO_STALK].range : 0;
    double nearest = VISITOR_SCENT + further, ground = LEASH + further;
    const zoo_visitor *prey = NULL;
    for (zoo_near near = zoo_around(zoo, goo->body.at, nearest); zoo_next_visitor(&near);) {
        // A wild goo hunts only on its own ground, and does not come after visitors in the zoo.
        if (!goo->kept && zoo_flat_distance(near.visitor->at, goo->home) > ground) continue;
        double distance = zoo_distance(near.visitor->at, goo->body.at);
        if (distance <= nearest) prey = near.visitor;
        nearest = PL_MIN(nearest, distance);
    }
    if (!prey) return false;
    goo->prey = prey->id;
    return begin(goo, ZOO_HUNTING, prey->at, 2);
}

static bool heed_player(zoo_state *zoo, zoo_goo *goo) {
    static const zoo_trait_kind reactions[] = {ZOO_CHARGE, ZOO_SWARM, ZOO_FLEE, ZOO_ORBIT};
    zoo_vec player = zoo->player.body.at;
    double distance = zoo_distance(player, goo->body.at);
    if (!goo->kept && zoo_flat_distance(player, goo->home) > 2 * LEASH) return false;
    for (int i = 0; i < PL_COUNT(reactions); i++) {
        zoo_trait_kind trait = reactions[i];
        if (distance > zoo_kind(zoo, goo)->traits[trait].range) continue;
        if (trait == ZOO_CHARGE && (goo->cooldown || zoo->player.down)) continue;
        if (goo->pen.closed && pl_random_chance(&zoo->random, distance > 3 ? 0.94 : 0.6)) continue;
        if (!acts_on(zoo, goo, trait)) continue;
        zoo_vec away = zoo_along(goo->body.at, zoo_towards(player, goo->body.at), 5);
        return begin(goo, trait, trait == ZOO_FLEE ? away : player, 1.2);
    }
    return false;
}

static bool suits(const zoo_state *zoo, const zoo_goo *goo, zoo_trait_kind trait, zoo_cell cell) {
    if (trait != ZOO_SEEK_HABITAT)
        return zoo_is_shaded(&zoo->world, cell) == (trait == ZOO_SEEK_SHADE);
    const pl_ints *habitat = &zoo_kind(zoo, goo)->habitat;
    for (int i = 0; i < habitat->count; i++) {
        for (int y = -1; y <= 0; y++) {
            if (zoo_block_index(&zoo->world, zoo_beside(cell, 0, y, 0)) == habitat->items[i])
                return true;
        }
    }
    return false;
}

static zoo_vec spot_near(zoo_state *zoo, const zoo_goo *goo, double range) {
    bool strayed = !goo->kept && zoo_flat_distance(goo->body.at, goo->home) > LEASH;
    double distance = (0.25 + 0.75 * pl_random_unit(&zoo->random)) * range;
    if (goo->pen.closed) distance = PL_MIN(distance, sqrt(goo->pen.area) * 0.5);
    return zoo_along(strayed ? goo->home : goo->body.at, zoo_random_way(&zoo->random), distance);
}

static bool seek(zoo_state *zoo, zoo_goo *goo, zoo_trait_kind trait) {
    if (!acts_on(zoo, goo, trait)) return false;
    if (suits(zoo, goo, trait, zoo_cell_of(goo->body.at))) {
        return pl_random_chance(&zoo->random, 0.4) && begin(goo, ZOO_RESTING, goo->body.at, 3);
    }
    for (int i = 0; i < SPOTS_TRIED; i++) {
        zoo_vec spot = spot_near(zoo, goo, zoo_kind(zoo, goo)->traits[trait].range);
        zoo_cell cell = zoo_settle(&zoo->world, zoo_cell_of(spot));
        if (!suits(zoo, goo, trait, cell)) continue;
        double seconds = zoo_flat_distance(spot, goo->body.at) / zoo_kind(zoo, goo)->speed;
        return begin(goo, trait, zoo_foot_of(cell), PL_MIN(seconds, 8) + 2);
    }
    return false;
}

static bool forage(zoo_state *zoo, zoo_goo *goo) {
    if (goo->fed > 0.5 || goo->pen.snack.y < 0) return false;
    zoo_vec snack = zoo_foot_of(goo->pen.snack);
    if (zoo_flat_distance(snack, goo->body.at) > 1.2) return begin(goo, ZOO_FORAGING, snack, 2);
    const zoo_block *block = zoo_block_at(&zoo->world, goo->pen.snack);
    if (!block || block->gives < 0) return false;
    zoo_set_block(zoo, goo->pen.snack, -1);
    zoo_eat(zoo, goo, block->gives);
    return begin(goo, ZOO_RESTING, snack, 2);
}

static void pass_time(zoo_state *zoo, zoo_goo *goo) {
    const zoo_trait *traits = zoo_kind(zoo, goo)->traits;
    const zoo_goo *mate = zoo_goo_by_id(zoo, goo->mate);
    zoo_vec here = goo->body.at;
    if (mate && begin(goo, ZOO_COURTING, mate->body.at, 1)) return;
    if (forage(zoo, goo)) return;
    if (pl_random_chance(&zoo->random, 0.3)) {
        if (acts_on(zoo, goo, ZOO_NAP) && begin(goo, ZOO_NAP, here, 6 * traits[ZOO_NAP].power))
            return;
        if (acts_on(zoo, goo, ZOO_DANCE) && begin(goo, ZOO_DANCE, here, 2.5)) return;
        if (acts_on(zoo, goo, ZOO_IGNITE)) zoo_add_hazard(zoo, ZOO_FIRE, zoo_cell_of(here));
    }
    for (int trait = ZOO_SEEK_SHADE; trait <= ZOO_SEEK_HABITAT; trait++) {
        if (seek(zoo, goo, trait)) return;
    }
    double seconds = 1.5 + 2 * pl_random_unit(&zoo->random);
    if (goo->doing != ZOO_WANDER && acts_on(zoo, goo, ZOO_WANDER)) {
        begin(goo, ZOO_WANDER, spot_near(zoo, goo, traits[ZOO_WANDER].range), seconds + 1);
    } else {
        begin(goo, ZOO_RESTING, here, seconds * 0.5);
    }
}

void zoo_decide(zoo_state *zoo, zoo_goo *goo) {
    if (goo->body.grounded && goo->doing != ZOO_NAP && acts_on(zoo, goo, ZOO_HOP)) {
        goo->body.rise = 6 * sqrt(zoo_kind(zoo, goo)->traits[ZOO_HOP].power);
    }
    bool intent = goo->doing == ZOO_FLEE || goo->doing == ZOO_NAP || goo->doing == ZOO_HUNTING;
    if (intent && goo->doing_left) return;
    if (hunt(zoo, goo)) return;
    goo->prey = 0;
    if (!heed_player(zoo, goo) && !goo->doing_left) pass_time(zoo, goo);
}
