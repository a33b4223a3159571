// A goo on the beam. It is drawn to the lure, the spot that the gun points at. Between rests it
// surges, and the further the aim then is from it, the tighter the beam: the player drags it while
// it rests, and follows it while it surges.
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/wrangling.h"

#define TENSING_SECONDS 0.5
#define PRISING_SECONDS 1.5
#define RESCUE_SECONDS 1.2
#define POD_AIM 0.9

static const struct {
    double rest, surge; // seconds
    double speed;
} styles[] = {
    [ZOO_STEADY] = {1.5, 1.0, 0.9}, [ZOO_BOLT] = {1.5, 1.0, 1.35},  [ZOO_ZIGZAG] = {1.1, 1.3, 1.15},
    [ZOO_LEAP] = {1.2, 0.9, 1.1},   [ZOO_CIRCLE] = {1.3, 1.6, 1.1}, [ZOO_RAM] = {1.0, 1.3, 1.05},
};

double zoo_vigour(const zoo_state *zoo, const zoo_goo *goo) {
    double strength = zoo_kind(zoo, goo)->fight.strength * goo->genes[ZOO_STRENGTH];
    return strength * (goo->kept ? 0.6 : 1) * (0.3 + 0.7 * zoo->gun.stamina);
}

void zoo_hook(zoo_state *zoo, zoo_goo *goo) {
    zoo_gun *gun = &zoo->gun;
    gun->goo = goo->id;
    gun->stamina = 1;
    gun->lure = goo->body.at;
    gun->phase = ZOO_CALM;
    gun->phase_left = zoo_ticks(0.45);
    goo->doing = ZOO_RESTING;
    zoo_cue(zoo, ZOO_CUE_HOOKED, goo->body.at, zoo_kind(zoo, goo));
}

void zoo_unhook(zoo_state *zoo) {
    zoo_gun *gun = &zoo->gun;
    gun->goo = gun->phase = gun->phase_left = gun->surges = 0;
    gun->tension = gun->prising = 0;
}

// The beam passes through water, so an aim at a floating pod, or at the bed under it, means the
// pod.
static bool aims_at_floating(const zoo_state *zoo, const zoo_pod *pod, zoo_vec eye, zoo_vec way) {
    if (!pod->open || !zoo_is(&zoo->world, pod->cell, ZOO_WATER)) return false;
    for (zoo_cell cell = zoo_beside(pod->cell, 0, 1, 0); !zoo_solid(&zoo->world, cell); cell.y--) {
        zoo_vec at = zoo_foot_of(cell);
        if (zoo_distance(zoo_along(eye, way, zoo_distance(eye, at)), at) < POD_AIM) return true;
    }
    return false;
}

// Moves the lure to where the gun points, and gives how far that line passes from the goo.
static double cast_lure(zoo_state *zoo, const zoo_goo *goo) {
    zoo_vec eye = zoo_eye(zoo), way = zoo_aim(zoo);
    zoo_vec middle = {goo->body.at.x, goo->body.at.y + 0.4, goo->body.at.z};
    zoo->gun.lure = zoo_cast(&zoo->world, eye, way, zoo->stats[ZOO_RANGE], ZOO_GROUND_ROLES).at;
    for (int i = 0; i < zoo->pods.count; i++) {
        const zoo_pod *pod = &zoo->pods.items[i];
        if (aims_at_floating(zoo, pod, eye, way)) zoo->gun.lure = zoo_pod_place(&zoo->world, pod);
    }
    return zoo_distance(zoo_along(eye, way, zoo_distance(eye, middle)), middle);
}

static zoo_vec turned(zoo_vec way, double ahead, double aside) {
    zoo_vec sum = {way.x * ahead - way.z * aside, 0, way.z * ahead + way.x * aside};
    return zoo_towards((zoo_vec){0}, sum);
}

static void begin_surge(zoo_state *zoo, zoo_goo *goo, int style) {
    zoo_gun *gun = &zoo->gun;
    zoo_vec away = zoo_towards(zoo->player.body.at, goo->body.at);
    double side = pl_random_chance(&zoo->random, 0.5) ? 1 : -1;
    double lean = 0.5 + pl_random_unit(&zoo->random) * 1.5;
    if (zoo_flat_distance(zoo->player.body.at, goo->body.at) > zoo->stats[ZOO_RANGE] - 4) lean *= 4;
    gun->dash = turned(away, style == ZOO_CIRCLE ? 0 : 1, side * lean);
    if (style == ZOO_RAM && gun->surges % 2 == 1) gun->dash = turned(away, -1, 0);
    if (style == ZOO_LEAP) goo->body.rise = 10;
    gun->surges++;
}

static void advance_phase(zoo_state *zoo, zoo_goo *goo) {
    zoo_gun *gun = &zoo->gun;
    int style = zoo_kind(zoo, goo)->fight.style;
    if (gun->phase == ZOO_SURGING && style == ZOO_ZIGZAG && gun->phase_left % 13 == 0) {
        zoo_vec away = zoo_towards(zoo->player.body.at, goo->body.at);
        gun->dash = turned(away, 0.3, gun->phase_left / 13 % 2 ? 1 : -1);
    }
    if (gun->phase == ZOO_SURGING && style == ZOO_CIRCLE) {
        zoo_vec away = zoo_towards(zoo->player.body.at, goo->body.at);
        gun->dash = turned(away, 0.1, away.x * gun->dash.z - away.z * gun->dash.x > 0 ? 1 : -1);
    }
    if (--gun->phase_left > 0) return;
    gun->phase = (gun->phase + 1) % 3;
    double seconds = TENSING_SECONDS, luck = 0.8 + 0.4 * pl_random_unit(&zoo->random);
    if (gun->phase == ZOO_CALM) seconds = styles[style].rest * luck * (2 - gun->stamina);
    if (gun->phase == ZOO_TENSING) zoo_cue(zoo, ZOO_CUE_TENSING, goo->body.at, zoo_kind(zoo, goo));
    if (gun->phase == ZOO_SURGING) {
        seconds = styles[style].surge * luck * (0.5 + 0.5 * gun->stamina);
        begin_surge(zoo, goo, style);
    }
    gun->phase_left = zoo_ticks(seconds);
}

static void snap(zoo_state *zoo, zoo_goo *goo) {
    zoo_unhook(zoo);
    zoo->gun.recoil = zoo_ticks(1.2);
    zoo->player.trigger = false;
    zoo->records.snaps++;
    zoo_startle(goo, zoo->player.body.at);
    zoo_cue(zoo, ZOO_CUE_SNAPPED, goo->body.at, zoo_kind(zoo, goo));
}

// A visitor comes out, or a pack comes apart, before the fight proper. True while that goes on.
static bool prise(zoo_state *zoo, zoo_goo *goo, double miss) {
    zoo_gun *gun = &zoo->gun;
    if (goo->engulfing) {
        gun->prising += ZOO_DT / RESCUE_SECONDS;
        if (gun->prising >= 1) zoo_disgorge(zoo, goo);
    } else if (zoo_in_pack(zoo, goo)) {
        double grip = PRISING_SECONDS * zoo_kind(zoo, goo)->traits[ZOO_CLING].power;
        gun->prising = PL_MAX(gun->prising + (miss > 0.9 ? 1 : -0.5) * ZOO_DT / grip, 0);
        if (gun->prising >= 1) {
            zoo_leave_pack(zoo, goo);
            zoo_cue(zoo, ZOO_CUE_UNSTUCK, goo->body.at, zoo_kind(zoo, goo));
        }
    } else {
        gun->prising = 0;
        return false;
    }
    return true;
}

static zoo_vec struggle(zoo_state *zoo, zoo_goo *goo, double miss, double *tension) {
    zoo_gun *gun = &zoo->gun;
    const struct zoo_fight *fight = &zoo_kind(zoo, goo)->fight;
    double vigour = zoo_vigour(zoo, goo), stretch = zoo_flat_distance(goo->body.at, gun->lure);
    zoo_vec pulled = zoo_towards(goo->body.at, gun->lure);
    double pull = PL_MIN(stretch * 4, 5.2 / (1 + vigour));
    // Aiming at the goo itself pays the line out, however far behind it the ground is.
    if (stretch > 1.5) pull *= PL_CLAMP(miss * 2.5 - 0.4, 0, 1);
    advance_phase(zoo, goo);
    gun->stamina = PL_MAX(gun->stamina - (0.5 + gun->tension) * ZOO_DT / fight->stamina, 0);
    if (gun->phase != ZOO_SURGING) {
        *tension = 0.08 + PL_MIN(stretch, 4) * 0.07 * (0.6 + vigour * 0.5);
        if (stretch > 0.3) goo->heading = turned(pulled, -1, 0);
        return zoo_along((zoo_vec){0}, pulled, gun->phase == ZOO_TENSING ? pull * 0.4 : pull);
    }
    *tension = 0.2 + vigour * (0.1 + 0.3 * PL_MIN(miss, 3.6));
    goo->heading = gun->dash;
    double speed = (2.6 + 1.6 * vigour) * styles[fight->style].speed;
    return zoo_along(zoo_along((zoo_vec){0}, gun->dash, speed), pulled, pull * 0.25);
}

void zoo_fight_tick(zoo_state *zoo, zoo_goo *goo) {
    zoo_gun *gun = &zoo->gun;
    double miss = cast_lure(zoo, goo), tension;
    zoo_vec velocity = {0};
    if (prise(zoo, goo, miss)) {
        tension = 0.25 + 0.5 * gun->prising;
        if (!goo->engulfing) {
            velocity = zoo_along(velocity, zoo_towards(goo->body.at, gun->lure), PL_MIN(miss, 0.7));
        }
    } else {
        velocity = struggle(zoo, goo, miss, &tension);
    }
    zoo_shape shape = zoo_goo_shape(goo);
    zoo_body_move(&zoo->world, &goo->body, &shape, velocity);
    gun->end = (zoo_vec){goo->body.at.x, goo->body.at.y + 0.4, goo->body.at.z};
    double beyond = zoo_distance(zoo_eye(zoo), gun->end) - zoo->stats[ZOO_RANGE] - 2;
    if (beyond > 0) tension += beyond * 0.4;
    gun->tension += PL_CLAMP(tension - gun->tension, -1.6 * ZOO_DT, 0.85 * ZOO_DT);
    if (gun->tension >= 1) snap(zoo, goo);
}
