// Slimepods: placed, opened, filled, picked up and emptied.
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/words/words.h"

#define MOUTH 1.0
#define PICK_UP_REACH 1.6
#define AFLOAT 0.7 // how high in the top block of water a pod rides, as a goo does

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

zoo_cell zoo_pod_cell(const zoo_world *world, zoo_cell cell) {
    cell = zoo_settle(world, cell);
    while (zoo_is(world, cell, ZOO_WATER) && zoo_is(world, zoo_beside(cell, 0, 1, 0), ZOO_WATER))
        cell.y++;
    return cell;
}

zoo_vec zoo_pod_place(const zoo_world *world, const zoo_pod *pod) {
    zoo_vec at = zoo_foot_of(pod->cell);
    if (zoo_is(world, pod->cell, ZOO_WATER)) at.y += AFLOAT;
    return at;
}

const char *zoo_place_pod(zoo_state *zoo, zoo_cell cell, pl_words words) {
    if (!zoo_empty_pods(zoo)) return PL_SAY(words, SAY_POD_NONE_EMPTY);
    cell = zoo_pod_cell(&zoo->world, cell);
    for (int i = 0; i < zoo->pods.count; i++) {
        if (zoo_same_cell(zoo->pods.items[i].cell, cell)) return PL_SAY(words, SAY_POD_THERE);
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
        zoo->player.trigger = false; // or the beam would go on to burn the ground under the pod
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
    for (zoo_near near = zoo_around(zoo, zoo_pod_place(&zoo->world, pod), MOUTH);
         zoo_next_goo(&near);) {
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
        pod->cell = zoo_pod_cell(&zoo->world, pod->cell);
        if (pod->open) {
            draw_in(zoo, pod);
        } else if (pod->goo &&
                   zoo_distance(zoo_foot_of(pod->cell), zoo->player.body.at) < PICK_UP_REACH) {
            zoo_collect_pod(zoo, i);
        }
    }
}
