// Placing and digging: single blocks, whole pens and gates, and upgrades.
#include "engine/words.h"
#include "kits/zoo/rules/rules.h"

#include <stdlib.h>

enum { FENCE_HEIGHT = 2, GATE_HEIGHT = 3 };

void zoo_set_block(zoo_state *zoo, zoo_cell cell, int block) {
    zoo_world_set(&zoo->world, cell, block);
    zoo_note_fixture(zoo, cell);
    zoo->rebuilt = true;
    zoo_cell above = zoo_beside(cell, 0, 1, 0);
    if (block < 0 && zoo_is(&zoo->world, above, ZOO_PLANT)) zoo_world_set(&zoo->world, above, -1);
}

bool zoo_is_unlocked(const zoo_state *zoo, int achievement) {
    return achievement < 0 || ZOO_HAS(zoo->achieved, achievement);
}

static bool is_free(const zoo_world *world, zoo_cell cell) {
    const zoo_block *block = zoo_block_at(world, cell);
    return zoo_inside(world, cell) &&
           (!block || block->role == ZOO_PLANT || block->role == ZOO_WATER);
}

static void plan_cell(const zoo_state *zoo, zoo_plan *plan, zoo_cell cell) {
    if (zoo_block_index(&zoo->world, cell) == plan->block) return;
    plan->cells[plan->count++] = cell;
    plan->price += zoo->content->blocks.items[plan->block].price;
}

void zoo_plan_block(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell cell) {
    *plan = (zoo_plan){.block = block};
    plan_cell(zoo, plan, cell);
}

// The fence follows the ground, and shares any stretch of pen that is there and does as well.
void zoo_plan_pen(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell middle, int inside) {
    *plan = (zoo_plan){.block = block};
    zoo_set wanted = zoo->content->blocks.items[block].held;
    int first = -(inside / 2) - 1, last = first + inside + 1;
    for (int z = first; z <= last; z++) {
        for (int x = first; x <= last; x += z == first || z == last ? 1 : inside + 1) {
            zoo_cell cell = zoo_beside(middle, x, 0, z);
            if (zoo_inside(&zoo->world, cell)) cell = zoo_settle(&zoo->world, cell);
            const zoo_block *there = zoo_barrier(&zoo->world, cell, wanted);
            if (there && (there->held & wanted) == wanted) continue;
            for (int y = 0; y < FENCE_HEIGHT; y++) plan_cell(zoo, plan, zoo_beside(cell, 0, y, 0));
        }
    }
}

void zoo_plan_gate(const zoo_state *zoo, zoo_plan *plan, int block, zoo_cell door, bool along_x) {
    *plan = (zoo_plan){.block = block};
    door = zoo_settle(&zoo->world, door);
    for (int y = 0; y < GATE_HEIGHT; y++) {
        for (int side = -1; side <= 1; side += y == GATE_HEIGHT - 1 ? 1 : 2) {
            plan_cell(zoo, plan, zoo_beside(door, along_x ? side : 0, y, along_x ? 0 : side));
        }
    }
}

static bool is_planned(const zoo_plan *plan, zoo_cell cell) {
    for (int i = 0; i < plan->count; i++) {
        if (zoo_same_cell(plan->cells[i], cell)) return true;
    }
    return false;
}

// All blocks of one kind that touch, corners included.
void zoo_plan_upgrade(const zoo_state *zoo, zoo_plan *plan, zoo_cell fence) {
    const zoo_block *blocks = zoo->content->blocks.items;
    int old = zoo_block_index(&zoo->world, fence);
    *plan = (zoo_plan){.cells = {fence}, .count = 1, .block = blocks[old].upgrades_to};
    for (int i = 0; i < plan->count; i++) {
        for (int k = 0; k < 27 && plan->count < ZOO_MAX_PLANNED; k++) {
            zoo_cell near = zoo_beside(plan->cells[i], k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1);
            if (zoo_block_index(&zoo->world, near) != old || is_planned(plan, near)) continue;
            plan->cells[plan->count++] = near;
        }
    }
    plan->price = (int64_t)plan->count * PL_MAX(blocks[plan->block].price - blocks[old].price, 0);
}

const char *zoo_why_not_afford(const zoo_state *zoo, int64_t price, pl_arena *arena) {
    if (price <= 0 || price <= zoo->money) return NULL;
    return pl_format(arena, "That costs %s, and you have %s.", pl_words_whole(arena, price),
                     pl_words_whole(arena, zoo->money));
}

static const char *who_is_in(const zoo_state *zoo, zoo_cell cell) {
    if (zoo_body_overlaps(&zoo->keeper.body, &zoo_keeper_shape, cell)) return "You are in the way.";
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        zoo_shape shape = zoo_goo_shape(goo);
        if (goo->where == ZOO_LOOSE && zoo_body_overlaps(&goo->body, &shape, cell)) {
            return "A goo is in the way.";
        }
    }
    return NULL;
}

const char *zoo_why_not_build(const zoo_state *zoo, const zoo_plan *plan, pl_arena *arena) {
    const zoo_block *block = &zoo->content->blocks.items[plan->block];
    if (!zoo_is_unlocked(zoo, block->unlocked_by)) {
        return pl_format(arena, "%s is locked until you earn “%s”.", block->name,
                         zoo->content->achievements.items[block->unlocked_by].name);
    }
    if (!plan->count) return "That is there already.";
    for (int i = 0; i < plan->count; i++) {
        zoo_cell cell = plan->cells[i];
        const zoo_block *there = zoo_block_at(&zoo->world, cell);
        if (there && there->upgrades_to == plan->block && plan->count > 1) continue;
        if (!zoo_inside(&zoo->world, cell)) return "That is beyond the edge of the world.";
        if (!is_free(&zoo->world, cell) && there->upgrades_to != plan->block) {
            return pl_format(arena, "%s is in the way.", there->name);
        }
        const char *someone = zoo->world.solid[plan->block + 1] ? who_is_in(zoo, cell) : NULL;
        if (someone) return someone;
        if ((block->role == ZOO_PLANT || block->role >= ZOO_VISIT) &&
            !zoo_solid(&zoo->world, zoo_beside(cell, 0, -1, 0))) {
            return pl_format(arena, "%s must stand on something.", block->name);
        }
    }
    return zoo_why_not_afford(zoo, plan->price, arena);
}

void zoo_build_plan(zoo_state *zoo, const zoo_plan *plan) {
    zoo_book(zoo, ZOO_BUILDING, -plan->price);
    for (int i = 0; i < plan->count; i++) zoo_set_block(zoo, plan->cells[i], plan->block);
    zoo_cue(zoo, ZOO_CUE_PLACED, zoo_foot_of(plan->cells[0]),
            &zoo->content->blocks.items[plan->block]);
}

// What was bought comes back as coins; what grew there gives its food.
void zoo_dig(zoo_state *zoo, zoo_cell cell) {
    const zoo_block *block = zoo_block_at(&zoo->world, cell);
    if (block->gives >= 0) {
        zoo->foods[block->gives] = PL_MIN(zoo->foods[block->gives] + 1, ZOO_MAX_FOOD);
    } else if (zoo_is_built(&zoo->world, cell)) {
        zoo_book(zoo, ZOO_BUILDING, (int64_t)(block->price * zoo->content->prices.refund));
    }
    zoo_set_block(zoo, cell, -1);
    zoo_cue(zoo, ZOO_CUE_BROKEN, zoo_foot_of(cell), block);
}
