// Placing and digging: single blocks, whole pens and gates, and upgrades.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/words/words.h"

#include <stdlib.h>

enum { FENCE_HEIGHT = 2, GATE_HEIGHT = 3, LARGEST_EMPTY_PEN = 9 * 9, FENCE_SIGHT = 32 };

void zoo_set_block(zoo_state *zoo, zoo_cell cell, int block) {
    zoo_world_set(&zoo->world, cell, block);
    zoo_note_fixture(zoo, cell);
    zoo->rebuilt = true;
    zoo_cell above = zoo_beside(cell, 0, 1, 0);
    if (block < 0 && zoo_is(&zoo->world, above, ZOO_PLANT)) zoo_world_set(&zoo->world, above, -1);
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
    plan->corner = zoo_beside(middle, first + 1, 0, first + 1);
    plan->inside = inside;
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

// The phrase for whoever stands in the cell, or 0.
static int who_is_in(const zoo_state *zoo, zoo_cell cell) {
    if (zoo_body_overlaps(&zoo->player.body, &zoo_player_shape, cell)) return SAY_BUILD_ON_PLAYER;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        zoo_shape shape = zoo_goo_shape(goo);
        if (goo->where == ZOO_LOOSE && zoo_body_overlaps(&goo->body, &shape, cell))
            return SAY_BUILD_ON_GOO;
    }
    return 0;
}

// The goos that the nearest fence on every side of the cell would stop.
static zoo_set fenced_kinds(const zoo_world *world, zoo_cell cell) {
    zoo_set kinds = ~(zoo_set)0;
    for (int way = 0; way < 4 && kinds; way++) {
        const zoo_block *fence = NULL;
        for (int i = 1; i <= FENCE_SIGHT && !fence; i++) {
            fence = zoo_barrier(
                world, zoo_beside(cell, zoo_step_x[way] * i, FENCE_SIGHT, zoo_step_z[way] * i),
                ~(zoo_set)0);
        }
        kinds &= fence ? fence->held : 0;
    }
    return kinds;
}

// A larger enclosure without goos of its own is taken for a wall around the whole zoo.
bool zoo_is_in_pen(const zoo_state *zoo, zoo_cell cell) {
    zoo_set kinds = fenced_kinds(&zoo->world, cell);
    if (!kinds || zoo_barrier(&zoo->world, cell, kinds)) return false;
    zoo_pen pen = zoo_survey(&zoo->world, cell, __builtin_ctzll(kinds));
    for (int i = 0; pen.closed && i < zoo->goos.count; i++) {
        if (zoo->goos.items[i].pen.id == pen.id) return true;
    }
    return pen.closed && pen.area <= LARGEST_EMPTY_PEN;
}

static bool is_for_visitors(int role) {
    return role >= ZOO_ENTRANCE && role != ZOO_ORNAMENT;
}

static bool encloses(const zoo_plan *plan, zoo_cell cell) {
    return cell.x >= plan->corner.x && cell.x < plan->corner.x + plan->inside &&
           cell.z >= plan->corner.z && cell.z < plan->corner.z + plan->inside;
}

// Visitors and what they use must stay on the outside of a fence.
static const char *why_shut_in(const zoo_state *zoo, const zoo_plan *plan, pl_words words) {
    const zoo_block *blocks = zoo->content->blocks.items;
    if (is_for_visitors(blocks[plan->block].role) && zoo_is_in_pen(zoo, plan->cells[0]))
        return PL_SAY(words, SAY_BUILD_IN_PEN);
    if (!plan->inside || plan->inside * plan->inside > LARGEST_EMPTY_PEN) return NULL;
    for (int i = 0; i < zoo->fixtures.count; i++) {
        const zoo_fixture *fixture = &zoo->fixtures.items[i];
        if (is_for_visitors(fixture->role) && encloses(plan, fixture->cell))
            return PL_SAY(words, SAY_BUILD_FENCES_IN, {"name", blocks[fixture->block].name});
    }
    for (int i = 0; i < zoo->visitors.count; i++) {
        if (encloses(plan, zoo->visitors.items[i].cell)) return PL_SAY(words, SAY_BUILD_ON_VISITOR);
    }
    return NULL;
}

const char *zoo_why_not_build(const zoo_state *zoo, const zoo_plan *plan, pl_words words) {
    const zoo_block *block = &zoo->content->blocks.items[plan->block];
    if (!zoo_is_unlocked(zoo, block->unlocked_by)) {
        const pl_achievement *needed = &zoo->content->story.achievements.items[block->unlocked_by];
        if (needed->hidden) return PL_SAY(words, SAY_REFUSE_SECRET);
        return PL_SAY(words, SAY_BUILD_LOCKED, {"name", block->name},
                      {"achievement", needed->name});
    }
    if (!plan->count) return PL_SAY(words, SAY_BUILD_THERE);
    for (int i = 0; i < plan->count; i++) {
        zoo_cell cell = plan->cells[i];
        const zoo_block *there = zoo_block_at(&zoo->world, cell);
        if (there && there->upgrades_to == plan->block && plan->count > 1) continue;
        if (!zoo_inside(&zoo->world, cell)) return PL_SAY(words, SAY_BUILD_EDGE);
        if (there && !is_free(&zoo->world, cell) && there->upgrades_to != plan->block) {
            return PL_SAY(words, SAY_BUILD_ON_BLOCK, {"name", there->name});
        }
        int someone = zoo->world.solid[plan->block + 1] ? who_is_in(zoo, cell) : 0;
        if (someone) return PL_SAY(words, someone);
        if ((block->role == ZOO_PLANT || block->role >= ZOO_VISIT) &&
            !zoo_solid(&zoo->world, zoo_beside(cell, 0, -1, 0))) {
            return PL_SAY(words, SAY_BUILD_IN_AIR, {"name", block->name});
        }
    }
    const char *refusal = why_shut_in(zoo, plan, words);
    return refusal ? refusal : zoo_why_not_afford(zoo, plan->price, words);
}

void zoo_build_plan(zoo_state *zoo, const zoo_plan *plan) {
    zoo_transact(zoo, ZOO_BUILDING, -plan->price);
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
        zoo_transact(zoo, ZOO_BUILDING, (int64_t)(block->price * zoo->content->prices.refund));
    }
    zoo_set_block(zoo, cell, -1);
    zoo_cue(zoo, ZOO_CUE_BROKEN, zoo_foot_of(cell), block);
}
