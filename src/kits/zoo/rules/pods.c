// Slimepods: placed, opened, filled, picked up and emptied.
#include "kits/zoo/rules/rules.h"

#define MOUTH 1.0
#define PICK_UP_REACH 1.6

int zoo_carried(const zoo_state *zoo) {
    int count = 0;
    for (int i = 0; i < zoo->goos.count; i++) count += zoo->goos.items[i].where == ZOO_CARRIED;
    return count;
}

int zoo_empty_pods(const zoo_state *zoo) {
    return PL_MAX((int)zoo->stats[ZOO_PODS] - zoo->pods.count - zoo_carried(zoo), 0);
}

const zoo_goo *zoo_first_carried(const zoo_state *zoo, int kind) {
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where == ZOO_CARRIED && (kind < 0 || goo->kind == kind)) return goo;
    }
    return NULL;
}

const char *zoo_place_pod(zoo_state *zoo, zoo_cell cell) {
    if (!zoo_empty_pods(zoo)) return "You have no empty slimepod. Pick one up, or release a goo.";
    cell = zoo_settle(&zoo->world, cell);
    for (int i = 0; i < zoo->pods.count; i++) {
        if (zoo_same_cell(zoo->pods.items[i].cell, cell)) return "A slimepod is there already.";
    }
    zoo->pods.items[zoo->pods.count++] = (zoo_pod){cell};
    zoo_cue(zoo, ZOO_CUE_POD_PLACED, zoo_foot_of(cell), NULL);
    return NULL;
}

void zoo_collect_pod(zoo_state *zoo, int index) {
    zoo_goo *goo = zoo_goo_by_id(zoo, zoo->pods.items[index].goo);
    if (goo) goo->where = ZOO_CARRIED;
    zoo_cue(zoo, ZOO_CUE_PICKED_UP, zoo_foot_of(zoo->pods.items[index].cell), NULL);
    zoo->pods.count--;
    for (int i = index; i < zoo->pods.count; i++) zoo->pods.items[i] = zoo->pods.items[i + 1];
}

void zoo_release(zoo_state *zoo, zoo_goo *goo, zoo_cell cell) {
    goo->where = ZOO_LOOSE;
    goo->body = (zoo_body){zoo_foot_of(zoo_settle(&zoo->world, cell)), .rise = 4};
    goo->home = goo->goal = goo->body.at;
    goo->cooldown = zoo_ticks(2);
    goo->doing = ZOO_RESTING;
    goo->doing_left = zoo_ticks(1);
    zoo_cue(zoo, ZOO_CUE_RELEASED, goo->body.at, zoo_kind(zoo, goo));
}

static void capture(zoo_state *zoo, zoo_pod *pod, zoo_goo *goo) {
    if (zoo->gun.goo == goo->id) {
        zoo_unhook(zoo);
        zoo->keeper.trigger = false; // or the beam would go on to burn the ground under the pod
    }
    zoo->records.captured += !goo->kept;
    zoo->known |= ZOO_BIT(goo->kind);
    *pod = (zoo_pod){pod->cell, .goo = goo->id};
    goo->kept = true;
    goo->where = ZOO_IN_POD;
    goo->body = (zoo_body){zoo_foot_of(pod->cell)};
    goo->pen = (zoo_pen){.id = -1, .snack.y = -1};
    goo->surveyed_after = -1;
    goo->on_show = false;
    goo->prey = 0;
    zoo_cue(zoo, ZOO_CUE_CAPTURED, goo->body.at, zoo_kind(zoo, goo));
}

static double drawing_ticks(const zoo_state *zoo, const zoo_goo *goo) {
    return 6 + 56 * zoo_vigour(zoo, goo);
}

double zoo_drawn_share(const zoo_state *zoo) {
    const zoo_goo *goo = zoo_goo_by_id(zoo, zoo->gun.goo);
    int drawn = 0;
    for (int i = 0; i < zoo->pods.count; i++) drawn = PL_MAX(drawn, zoo->pods.items[i].drawn);
    return goo ? PL_MIN(drawn / drawing_ticks(zoo, goo), 1) : 0;
}

// A goo that strays over a pod is taken by surprise, but one at a run clears it. One on the beam
// must be held there, longer the more fight it has left, and tears itself away with a surge.
static void draw_in(zoo_state *zoo, zoo_pod *pod) {
    const zoo_gun *gun = &zoo->gun;
    int drawn = pod->drawn;
    pod->drawn = 0;
    for (zoo_near near = zoo_around(zoo, zoo_foot_of(pod->cell), MOUTH); zoo_next_goo(&near);) {
        zoo_goo *goo = near.goo;
        if (goo->engulfing || zoo_in_pack(zoo, goo)) continue;
        if (gun->goo == goo->id) {
            if (gun->phase == ZOO_SURGING && gun->stamina > 0.1) continue;
            pod->drawn = drawn + 1;
            if (pod->drawn < drawing_ticks(zoo, goo)) continue;
        } else if (goo->doing == ZOO_CHARGE || goo->doing == ZOO_SWARM || goo->doing == ZOO_FLEE) {
            continue;
        }
        capture(zoo, pod, goo);
        return;
    }
}

void zoo_pods_tick(zoo_state *zoo) {
    for (int i = zoo->pods.count - 1; i >= 0; i--) {
        zoo_pod *pod = &zoo->pods.items[i];
        pod->cell = zoo_settle(&zoo->world, pod->cell);
        if (pod->open) {
            draw_in(zoo, pod);
        } else if (pod->goo &&
                   zoo_distance(zoo_foot_of(pod->cell), zoo->keeper.body.at) < PICK_UP_REACH) {
            zoo_collect_pod(zoo, i);
        }
    }
}
