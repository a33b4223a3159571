// The plasma gun: kick, wandering aim, heat and tank, and what its beam strikes.
#include "base/maths.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/wrangling.h"

#include <stdlib.h>

#define OVERHEAT_SECONDS 20.0
#define COOL_SECONDS 6.0
#define WANDER_DEGREES 2.0
enum { BRACE_GRACE = 12 }; // letting go of both buttons at nearly the same time is forgiven

zoo_vec zoo_aim(const zoo_state *zoo) {
    double time = zoo->tick * ZOO_DT;
    double wander = WANDER_DEGREES * (1 + zoo->gun.heat) / zoo->stats[ZOO_ACCURACY];
    double across = pl_sin(time * 2.3) * 0.7 + pl_sin(time * 5.9 + 1) * 0.3;
    double upward = pl_sin(time * 3.1 + 2) * 0.35 + pl_sin(time * 7.3) * 0.15;
    return zoo_direction(zoo->player.yaw + across * wander, zoo->player.pitch + upward * wander);
}

// In a crowd, the ray takes the goo that it points at most squarely.
zoo_goo *zoo_goo_on_ray(const zoo_state *zoo, zoo_vec way, double range) {
    zoo_vec eye = zoo_eye(zoo);
    zoo_goo *best = NULL;
    double least = HUGE_VAL;
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where != ZOO_LOOSE) continue;
        // A large body is a large target, where a goo of any size is the same.
        const zoo_goo_kind *kind = zoo_kind(zoo, goo);
        double radius = kind->look.body > ZOO_BODY_GOO ? 0.85 * PL_MAX(kind->size, 1) : 0.75;
        if (goo->engulfing) radius = PL_MAX(radius, 1.4);
        zoo_vec middle = {goo->body.at.x, goo->body.at.y + radius * 0.55, goo->body.at.z};
        double along =
            (middle.x - eye.x) * way.x + (middle.y - eye.y) * way.y + (middle.z - eye.z) * way.z;
        if (along < 0 || along > range + radius) continue;
        double miss = zoo_distance(zoo_along(eye, way, along), middle) / radius;
        double rank = miss + along * 0.05 - goo->engulfing;
        if (miss > 1 || rank >= least) continue;
        least = rank;
        best = goo;
    }
    return best;
}

static void knock_over(zoo_state *zoo) {
    zoo_player *player = &zoo->player;
    player->down = zoo_ticks(1.8);
    player->trigger = false;
    player->shove = zoo_along((zoo_vec){0}, zoo_direction(player->yaw, 0), -9);
    player->body.rise = 4;
    zoo->records.knockdowns++;
    zoo_cue(zoo, ZOO_CUE_KNOCKED_OVER, player->body.at, NULL);
}

static bool keeps_firing(zoo_state *zoo) {
    zoo_player *player = &zoo->player;
    zoo_gun *gun = &zoo->gun;
    if (!player->trigger || player->down || gun->overheated || gun->tank <= 0) return false;
    player->unbraced = player->braced ? 0 : player->unbraced + 1;
    if (player->unbraced > (gun->firing ? BRACE_GRACE : 0)) {
        player->unbraced = 0;
        knock_over(zoo);
        return false;
    }
    gun->tank = PL_MAX(gun->tank - ZOO_DT, 0);
    gun->heat = PL_MIN(gun->heat + ZOO_DT / (OVERHEAT_SECONDS * zoo->stats[ZOO_COOLING]), 1);
    gun->overheated = gun->heat >= 1;
    if (gun->overheated) zoo_cue(zoo, ZOO_CUE_OVERHEATED, player->body.at, NULL);
    if (gun->tank <= 0) zoo_cue(zoo, ZOO_CUE_TANK_EMPTY, player->body.at, NULL);
    return true;
}

// The beam passes between a pen's bars, so that a kept goo can be caught again.
static void sweep(zoo_state *zoo) {
    zoo_gun *gun = &zoo->gun;
    zoo_vec way = zoo_aim(zoo), eye = zoo_eye(zoo);
    zoo_ray ray = zoo_cast(&zoo->world, eye, way, zoo->stats[ZOO_RANGE], ZOO_GROUND_ROLES);
    zoo_goo *goo = zoo_goo_on_ray(zoo, way, ray.distance);
    int glanced = gun->glancing;
    gun->glancing = 0;
    gun->end = goo ? zoo_along(eye, way, zoo_distance(eye, goo->body.at)) : ray.at;
    if (!goo) {
        if (ray.hit) zoo_scorch(zoo, &ray);
    } else if (abs(zoo_kind(zoo, goo)->frequency - gun->frequency) > ZOO_TUNING_SLACK) {
        gun->glancing = goo->id;
        zoo_startle(goo, eye);
        if (glanced != goo->id) zoo_cue(zoo, ZOO_CUE_GLANCED, gun->end, zoo_kind(zoo, goo));
    } else if (!gun->recoil) {
        zoo_hook(zoo, goo);
    }
}

void zoo_gun_tick(zoo_state *zoo) {
    zoo_gun *gun = &zoo->gun;
    if (gun->recoil) gun->recoil--;
    gun->firing = keeps_firing(zoo);
    if (!gun->firing) {
        zoo_unhook(zoo);
        gun->glancing = 0;
        gun->heat = PL_MAX(gun->heat - zoo->stats[ZOO_COOLING] / COOL_SECONDS * ZOO_DT, 0);
        gun->overheated &= gun->heat > 0.4;
        return;
    }
    zoo_goo *goo = zoo_goo_by_id(zoo, gun->goo);
    if (goo && goo->where == ZOO_LOOSE &&
        abs(zoo_kind(zoo, goo)->frequency - gun->frequency) <= ZOO_TUNING_SLACK) {
        zoo_fight_tick(zoo, goo);
    } else {
        zoo_unhook(zoo);
        sweep(zoo);
    }
    zoo_cue(zoo, ZOO_CUE_BEAM, zoo->player.body.at, NULL);
}
