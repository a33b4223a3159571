// What a goo's body does each tick: moving, and touching the player, visitors and its pack.
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/wrangling.h"

#define TOUCH 1.05
#define PACK_GAP 0.85
#define CHARGE_DAMAGE 15.0
#define SLIME_SECONDS 3.0
#define DORMANT 0.2 // an inherited trait that is weaker than this does not show
#define WAKING_RANGE 56.0
enum { DECIDE_TICKS = 15 };

zoo_goo *zoo_add_goo(zoo_state *zoo, int kind, zoo_vec at) {
    if (zoo->goos.count == ZOO_MAX_GOOS) return NULL;
    zoo_goo *goo = &zoo->goos.items[zoo->goos.count++];
    *goo = (zoo_goo){.id = zoo->next_id++,
                     .kind = kind,
                     .body.at = at,
                     .home = at,
                     .goal = at,
                     .heading = zoo_random_way(&zoo->random),
                     .doing = ZOO_RESTING,
                     .fed = 0.7,
                     .happiness = 0.6,
                     .health = 1,
                     .pen = {.id = -1, .snack.y = -1}};
    for (int i = 0; i < ZOO_FIRST_TRAIT; i++) {
        goo->genes[i] = pl_random_between(&zoo->random, 85, 115) / 100.0;
    }
    for (int i = 0; i < ZOO_TRAITS; i++) {
        goo->genes[ZOO_FIRST_TRAIT + i] = zoo_kind(zoo, goo)->traits[i].chance;
    }
    return goo;
}

zoo_shape zoo_goo_shape(const zoo_goo *goo) {
    return (zoo_shape){.radius = 0.4, .height = 0.7, .goo = ZOO_BIT(goo->kind), .climb = 2.4};
}

double zoo_trait_chance(const zoo_state *zoo, const zoo_goo *goo, zoo_trait_kind trait) {
    double inherited = goo->genes[ZOO_FIRST_TRAIT + trait];
    return PL_MAX(zoo_kind(zoo, goo)->traits[trait].chance, inherited < DORMANT ? 0 : inherited);
}

// A pack's leader is stuck to itself.
bool zoo_in_pack(const zoo_state *zoo, const zoo_goo *goo) {
    return zoo_goo_by_id(zoo, goo->stuck_to) != NULL;
}

void zoo_leave_pack(zoo_state *zoo, zoo_goo *goo) {
    int pack = goo->stuck_to, left = 0;
    zoo_goo *leader = NULL;
    goo->stuck_to = 0;
    goo->cooldown = zoo_ticks(10);
    for (int i = 0; pack && i < zoo->goos.count; i++) {
        zoo_goo *other = &zoo->goos.items[i];
        if (other->stuck_to != pack) continue;
        if (!left++) leader = other;
        other->stuck_to = leader->id;
        zoo_startle(other, goo->body.at);
    }
    if (left == 1) leader->stuck_to = 0;
}

void zoo_startle(zoo_goo *goo, zoo_vec from) {
    goo->doing = ZOO_FLEE;
    goo->doing_left = zoo_ticks(1.5);
    goo->goal = zoo_along(goo->body.at, zoo_towards(from, goo->body.at), 5);
}

static void touch_player(zoo_state *zoo, zoo_goo *goo) {
    const zoo_trait *traits = zoo_kind(zoo, goo)->traits;
    zoo_vec player = zoo->player.body.at;
    if (goo->cooldown || zoo->player.down || zoo_flat_distance(player, goo->body.at) > TOUCH ||
        fabs(player.y + 0.4 - goo->body.at.y) > 1.3) {
        return;
    }
    bool ramming = zoo->gun.goo == goo->id && zoo->gun.phase == ZOO_SURGING &&
                   zoo_kind(zoo, goo)->fight.style == ZOO_RAM;
    if (goo->doing == ZOO_CHARGE || ramming) {
        zoo_vec shove = zoo_along((zoo_vec){0}, zoo_towards(goo->body.at, player), 8);
        goo->cooldown = zoo_ticks(3);
        goo->body.rise = 6;
        zoo_startle(goo, player);
        zoo_hurt(zoo, CHARGE_DAMAGE * traits[ZOO_CHARGE].power, shove);
    } else if (goo->doing == ZOO_SWARM) {
        goo->cooldown = zoo_ticks(2.5);
        goo->body.rise = 6;
        zoo->player.slimed = zoo_ticks(SLIME_SECONDS * traits[ZOO_SWARM].power);
        zoo_cue(zoo, ZOO_CUE_LICKED, goo->body.at, zoo_kind(zoo, goo));
    }
}

// Keeps goos from standing in each other, and has the wild ones that cling form packs.
static zoo_vec jostle(zoo_state *zoo, zoo_goo *goo) {
    zoo_vec push = {0};
    bool clings = !goo->kept && !goo->stuck_to && goo->cooldown < zoo_ticks(3) &&
                  zoo_trait_chance(zoo, goo, ZOO_CLING) > 0;
    int places[ZOO_MAX_CLOSE + 1];
    int count = zoo_list_close_goos(zoo, goo, clings ? 1.3 : PACK_GAP, places);
    for (int i = 0; i < count; i++) {
        zoo_goo *other = &zoo->goos.items[places[i]];
        double overlap = PACK_GAP - zoo_flat_distance(other->body.at, goo->body.at);
        zoo_vec apart =
            overlap > PACK_GAP - 0.01 ? goo->heading : zoo_towards(other->body.at, goo->body.at);
        if (overlap > 0) push = zoo_along(push, apart, overlap * 7);
        if (!clings || other->kind != goo->kind || other->kept || other->id == zoo->gun.goo ||
            other->cooldown >= zoo_ticks(3)) {
            continue;
        }
        if (!other->stuck_to) other->stuck_to = other->id;
        goo->stuck_to = other->stuck_to;
        clings = false;
    }
    return push;
}

static double hurry(const zoo_state *zoo, const zoo_goo *goo) {
    const zoo_trait *traits = zoo_kind(zoo, goo)->traits;
    switch (goo->doing) {
    case ZOO_CHARGE: return 2.4;
    case ZOO_SWARM: return 1.9;
    case ZOO_FLEE: return 2 * traits[ZOO_FLEE].power;
    case ZOO_ORBIT: return 1.8 * traits[ZOO_ORBIT].power;
    case ZOO_WANDER: return traits[ZOO_WANDER].power;
    case ZOO_HUNTING: return 1.6 * traits[ZOO_STALK].power;
    case ZOO_RESTING:
    case ZOO_NAP:
    case ZOO_DANCE: return 0;
    default: return 1;
    }
}

static void follow_goal(zoo_state *zoo, zoo_goo *goo) {
    zoo_vec player = zoo->player.body.at;
    if (goo->doing == ZOO_CHARGE || goo->doing == ZOO_SWARM) goo->goal = player;
    if (goo->doing == ZOO_ORBIT) {
        zoo_vec out = zoo_towards(player, goo->body.at);
        goo->goal = (zoo_vec){player.x + out.x * 3.5 - out.z * 1.5, player.y,
                              player.z + out.z * 3.5 + out.x * 1.5};
    }
    if (goo->doing == ZOO_DANCE) goo->heading = zoo_direction(zoo->tick * 14.0 + goo->id * 50, 0);
    zoo_visitor *prey = goo->doing == ZOO_HUNTING ? zoo_visitor_by_id(zoo, goo->prey) : NULL;
    if (prey) goo->goal = prey->at;
}

static void move(zoo_state *zoo, zoo_goo *goo) {
    follow_goal(zoo, goo);
    zoo_vec goal = goo->goal, velocity = jostle(zoo, goo);
    double pace = hurry(zoo, goo), enough = goo->doing == ZOO_SWARM ? 0.9 : 0.3;
    const zoo_goo *leader = zoo_goo_by_id(zoo, goo->stuck_to);
    if (!leader) goo->stuck_to = 0;
    const zoo_goo *held = leader ? zoo_goo_by_id(zoo, zoo->gun.goo) : NULL;
    if (held && held->stuck_to == goo->stuck_to) {
        pace = 0; // it digs in while one of its pack is pulled away
    } else if (leader && leader != goo && zoo_flat_distance(leader->body.at, goo->body.at) > 1.1) {
        goal = leader->body.at;
        pace = 2.2;
    }
    if (pace > 0 && zoo_flat_distance(goal, goo->body.at) > enough) {
        goo->heading = zoo_towards(goo->body.at, goal);
        double speed = zoo_kind(zoo, goo)->speed * goo->genes[ZOO_SPEED] * pace;
        velocity = zoo_along(velocity, goo->heading, speed);
    }
    zoo_shape shape = zoo_goo_shape(goo);
    zoo_body_move(&zoo->world, &goo->body, &shape, velocity);
}

static void touch_visitors(zoo_state *zoo, zoo_goo *goo) {
    if (goo->cooldown || !zoo_may_have_close_visitor(zoo, goo->body.at, TOUCH)) return;
    for (zoo_near near = zoo_around(zoo, goo->body.at, TOUCH); zoo_next_visitor(&near);) {
        zoo_engulf(zoo, goo, near.visitor);
        return;
    }
}

// Far from the player and from any visitor, a wild goo that has landed only waits to be found.
static bool is_dozing(const zoo_state *zoo, const zoo_goo *goo) {
    return !goo->kept && goo->doing != ZOO_HUNTING && goo->body.grounded &&
           zoo_flat_distance(goo->body.at, zoo->player.body.at) > WAKING_RANGE;
}

void zoo_goos_tick(zoo_state *zoo) {
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where != ZOO_LOOSE) continue;
        bool held = zoo->gun.goo == goo->id;
        if (goo->cooldown && !(held && goo->cooldown > zoo_ticks(3))) goo->cooldown--;
        goo->doing_left -= goo->doing_left != 0;
        if (goo->engulfing) continue;
        if (!held && (zoo->tick + goo->id) % DECIDE_TICKS == 0) zoo_decide(zoo, goo);
        if (is_dozing(zoo, goo)) continue;
        if (!held) move(zoo, goo);
        touch_player(zoo, goo);
        if (!held && zoo->visitors.count) touch_visitors(zoo, goo);
    }
}
