// What a missed beam and a desperate visitor leave behind.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/visitors.h"
#include "kits/zoo/rules/wrangling.h"

#define ACID_SLOWNESS 4.0 // acid takes this many times as long as the beam to destroy a block
enum { PULSE_TICKS = 15, MAX_SPREADING = 10 };

static const double lifetimes[ZOO_HAZARD_KINDS] = {
    [ZOO_SCORCH] = 40, [ZOO_FIRE] = 4, [ZOO_ACID] = 14};

// Gives the one that is there already, renewed; when there are too many, the oldest makes way.
zoo_hazard *zoo_add_hazard(zoo_state *zoo, zoo_hazard_kind kind, zoo_cell cell) {
    zoo_hazard *items = zoo->hazards[kind].items, *slot = NULL;
    int *count = &zoo->hazards[kind].count;
    for (int i = 0; i < *count; i++) {
        if (zoo_same_cell(items[i].cell, cell)) {
            if (kind != ZOO_FIRE) items[i].left = zoo_ticks(lifetimes[kind]);
            return &items[i];
        }
        if (!slot || items[i].left < slot->left) slot = &items[i];
    }
    if (!slot || *count < ZOO_MAX_HAZARDS) slot = &items[(*count)++];
    *slot = (zoo_hazard){cell, zoo_ticks(lifetimes[kind])};
    return slot;
}

static void destroy(zoo_state *zoo, zoo_cell cell) {
    zoo_cue(zoo, ZOO_CUE_BROKEN, zoo_foot_of(cell), zoo_block_at(&zoo->world, cell));
    zoo_set_block(zoo, cell, -1);
}

static bool can_burn_in(const zoo_world *world, zoo_cell cell) {
    return zoo_inside(world, cell) && !zoo_solid(world, cell) && !zoo_is(world, cell, ZOO_WATER);
}

void zoo_scorch(zoo_state *zoo, const zoo_ray *ray) {
    const zoo_block *block = zoo_block_at(&zoo->world, ray->cell);
    if (!block) return;
    zoo_hazard *scorch = zoo_add_hazard(zoo, ZOO_SCORCH, ray->cell);
    int before = zoo_floor(scorch->harm * 4);
    scorch->harm += ZOO_DT;
    if (zoo_floor(scorch->harm * 4) > before && can_burn_in(&zoo->world, ray->before)) {
        zoo_add_hazard(zoo, ZOO_FIRE, ray->before);
    }
    if (scorch->harm < block->hardness) return;
    scorch->left = 1;
    scorch->harm = 0;
    destroy(zoo, ray->cell);
}

// As it dies, a fire takes what burns in and under it, and may pass to a neighbour that burns.
static void burn(zoo_state *zoo, zoo_hazard fire) {
    if (zoo_distance(zoo_foot_of(fire.cell), zoo->player.body.at) < 0.8 &&
        fire.left % PULSE_TICKS == 0) {
        zoo_hurt(zoo, 3, (zoo_vec){0});
    }
    if (fire.left > 0) return;
    for (int y = 0; y >= -1; y--) {
        const zoo_block *block = zoo_block_at(&zoo->world, zoo_beside(fire.cell, 0, y, 0));
        if (block && block->burns) destroy(zoo, zoo_beside(fire.cell, 0, y, 0));
    }
    for (int way = 0; way < 4 && zoo->hazards[ZOO_FIRE].count < MAX_SPREADING; way++) {
        zoo_cell near = zoo_beside(fire.cell, zoo_step_x[way], 0, zoo_step_z[way]);
        const zoo_block *block = zoo_block_at(&zoo->world, near);
        if (block && block->burns && pl_random_chance(&zoo->random, 0.3)) {
            zoo_add_hazard(zoo, ZOO_FIRE, near);
        }
    }
}

static void dissolve(zoo_state *zoo, zoo_goo *goo) {
    zoo_cue(zoo, ZOO_CUE_DISSOLVED, goo->body.at, zoo_kind(zoo, goo));
    if (goo->engulfing) zoo_disgorge(zoo, goo);
    zoo_leave_pack(zoo, goo);
    goo->where = ZOO_GONE;
}

// A puddle eats one block and is spent: what is built in or beside it, or else the floor.
static bool find_meal(const zoo_world *world, zoo_cell puddle, zoo_cell *meal) {
    for (int way = -1; way <= 4; way++) {
        *meal = way < 0    ? puddle
                : way == 4 ? zoo_beside(puddle, 0, -1, 0)
                           : zoo_beside(puddle, zoo_step_x[way], 0, zoo_step_z[way]);
        const zoo_block *block = zoo_block_at(world, *meal);
        if (!block || block->acid_proof || block->role == ZOO_WATER) continue;
        if (way == 4 || zoo_is_built(world, *meal)) return true;
    }
    return false;
}

static void corrode(zoo_state *zoo, zoo_hazard *acid) {
    if (acid->left % PULSE_TICKS) return;
    for (zoo_near near = zoo_around(zoo, zoo_foot_of(acid->cell), 2.2); zoo_next_goo(&near);) {
        near.goo->health = PL_MAX(near.goo->health - 0.04, 0);
        if (near.goo->health <= 0) dissolve(zoo, near.goo);
    }
    acid->harm += PULSE_TICKS * ZOO_DT / ACID_SLOWNESS;
    zoo_cell meal;
    if (!find_meal(&zoo->world, acid->cell, &meal)) return;
    if (acid->harm < PL_MIN(zoo_block_at(&zoo->world, meal)->hardness, 3)) return;
    destroy(zoo, meal);
    acid->left = 0;
}

void zoo_hazards_tick(zoo_state *zoo) {
    for (int kind = 0; kind < ZOO_HAZARD_KINDS; kind++) {
        zoo_hazard *items = zoo->hazards[kind].items;
        for (int i = zoo->hazards[kind].count - 1; i >= 0; i--) {
            items[i].left--;
            if (kind == ZOO_SCORCH) items[i].harm = PL_MAX(items[i].harm - ZOO_DT * 0.1, 0);
            if (kind == ZOO_FIRE) burn(zoo, items[i]);
            if (kind == ZOO_ACID) corrode(zoo, &items[i]);
            if (items[i].left <= 0) items[i] = items[--zoo->hazards[kind].count];
        }
    }
}
