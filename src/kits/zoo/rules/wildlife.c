// Where wild goos and critters come from, and how critters run.
#include "kits/zoo/rules/goos.h"

#include <stdlib.h>

#define CRITTER_FRIGHT 4.0
#define CRITTER_WAKING 40.0
enum { SPOTS_TRIED = 400, PACK = 3, WILD_MARGIN = 10, OUT_OF_SIGHT = 24 };

// Dry ground in the biome, well clear of the base; `close` keeps to the patch next to it.
static bool find_spot(zoo_state *zoo, int biome, bool close, zoo_vec *spot) {
    const zoo_world *world = &zoo->world;
    int least = zoo->content->world.clearing + WILD_MARGIN;
    for (int i = 0; i < SPOTS_TRIED; i++) {
        int reach = close ? least + 8 + i / 8 : world->base.x + world->base.z;
        int x = pl_random_between(&zoo->random, -PL_MIN(reach, world->base.x - 2),
                                  PL_MIN(reach, world->base.x - 2));
        int z = pl_random_between(&zoo->random, -PL_MIN(reach, world->base.z - 2),
                                  PL_MIN(reach, world->base.z - 2));
        zoo_cell cell = zoo_beside(world->base, x, 0, z);
        if (PL_MAX(abs(x), abs(z)) < least || world->biomes[zoo_column(world, cell)] != biome)
            continue;
        cell = zoo_settle(world, cell);
        *spot = zoo_foot_of(cell);
        if (zoo_is(world, cell, ZOO_WATER) || world->edited[zoo_column(world, cell)]) continue;
        if (zoo_flat_distance(*spot, zoo->player.body.at) >= OUT_OF_SIGHT) return true;
    }
    return false;
}

static void restock_goos(zoo_state *zoo, int biome, const pl_tally *wanted, int *living,
                         int max_added) {
    int kind = wanted->key.index, missing = PL_MIN(wanted->value - living[kind], max_added);
    living[kind] = PL_MAX(living[kind] - wanted->value, 0);
    bool in_packs = zoo->content->goos.items[kind].traits[ZOO_CLING].chance > 0;
    zoo_vec spot;
    for (int added = 0; added < missing && zoo->goos.count < ZOO_MAX_GOOS;) {
        if (!find_spot(zoo, biome, added < PL_MAX(wanted->value / 3, 2), &spot)) return;
        for (int i = 0; i < (in_packs ? PACK : 1) && added < missing; i++, added++) {
            zoo_add_goo(zoo, kind, spot);
        }
    }
}

zoo_critter *zoo_add_critter(zoo_state *zoo, int kind, zoo_vec at) {
    if (zoo->critters.count == ZOO_MAX_CRITTERS) return NULL;
    zoo_critter *critter = &zoo->critters.items[zoo->critters.count++];
    *critter = (zoo_critter){
        .id = zoo->next_id++, .kind = kind, .body.at = at, .heading = zoo_random_way(&zoo->random)};
    return critter;
}

static void restock_critters(zoo_state *zoo, int biome, const pl_tally *wanted, int *living,
                             int max_added) {
    int kind = wanted->key.index, missing = PL_MIN(wanted->value - living[kind], max_added);
    living[kind] = PL_MAX(living[kind] - wanted->value, 0);
    zoo_vec spot;
    for (int added = 0; added < missing && zoo->critters.count < ZOO_MAX_CRITTERS; added++) {
        if (!find_spot(zoo, biome, added <= wanted->value / 2, &spot)) return;
        zoo_add_critter(zoo, kind, spot);
    }
}

void zoo_restock(zoo_state *zoo, bool at_start) {
    int goos[ZOO_MAX_KINDS] = {0}, critters[ZOO_MAX_KINDS] = {0},
        max_added = at_start ? ZOO_MAX_WILD : 1;
    for (int i = 0; i < zoo->goos.count; i++)
        goos[zoo->goos.items[i].kind] += !zoo->goos.items[i].kept;
    for (int i = 0; i < zoo->critters.count; i++) critters[zoo->critters.items[i].kind]++;
    for (int i = 0; i < zoo->content->biomes.count; i++) {
        const zoo_biome *biome = &zoo->content->biomes.items[i];
        for (int k = 0; k < biome->goos.count; k++) {
            restock_goos(zoo, i, &biome->goos.items[k], goos, max_added);
        }
        for (int k = 0; k < biome->critters.count; k++) {
            restock_critters(zoo, i, &biome->critters.items[k], critters, max_added);
        }
    }
}

void zoo_critters_tick(zoo_state *zoo) {
    static const zoo_shape shape = {.radius = 0.2, .height = 0.4};
    for (int i = 0; i < zoo->critters.count; i++) {
        zoo_critter *critter = &zoo->critters.items[i];
        double distance = zoo_flat_distance(critter->body.at, zoo->player.body.at), speed = 0;
        if (distance > CRITTER_WAKING) continue;
        if (distance < CRITTER_FRIGHT && distance > 0.1) {
            critter->heading = zoo_towards(zoo->player.body.at, critter->body.at);
            speed = zoo->content->critters.items[critter->kind].speed;
        } else if (critter->moving) {
            critter->moving--;
            speed = 0.7;
        } else if (pl_random_chance(&zoo->random, 0.02)) {
            critter->heading = zoo_random_way(&zoo->random);
            critter->moving = zoo_ticks(2);
        }
        zoo_body_move(&zoo->world, &critter->body, &shape,
                      zoo_along((zoo_vec){0}, critter->heading, speed));
    }
}
