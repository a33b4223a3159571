// Whether a fence holds a goo, found by flooding the ground that the goo could reach.
#include "kits/zoo/rules/world/search.h"

#include <stdlib.h>

enum { FENCE_SIGHT = 20, WIDEST_GAP = 6 };

// Where a goo gets to on one side, climbing what it can. If a pen stops it, `*fence` is the block.
static bool crawl(const zoo_world *world, zoo_cell from, int way, zoo_set goo, zoo_cell *to,
                  const zoo_block **fence) {
    zoo_cell next = zoo_beside(from, zoo_step_x[way], 0, zoo_step_z[way]);
    *fence = NULL;
    if (!zoo_has_column(world, next.x, next.z)) return false;
    bool above_pen = zoo_barrier(world, from, goo);
    for (;; next.y++) {
        const zoo_block *block =
            above_pen ? zoo_block_at(world, next) : zoo_barrier(world, next, goo);
        if (block && block->held & goo) *fence = block;
        if (*fence) return false;
        if (!zoo_solid(world, next)) break;
        if (zoo_solid(world, (zoo_cell){from.x, next.y + 1, from.z})) return false;
    }
    *to = zoo_settle(world, next);
    return true;
}

static bool lists(pl_ints list, int item) {
    for (int i = 0; i < list.count; i++) {
        if (list.items[i] == item) return true;
    }
    return false;
}

static void note_floor(const zoo_world *world, zoo_pen *pen, zoo_cell cell,
                       const zoo_goo_kind *goo) {
    pen->id = PL_MIN(pen->id, zoo_column(world, cell));
    pen->shaded += zoo_is_shaded(world, cell);
    for (int y = -1; y <= 0; y++) {
        zoo_cell near = zoo_beside(cell, 0, y, 0);
        int block = zoo_block_index(world, near);
        if (block < 0) continue;
        pen->habitat |= lists(goo->habitat, block);
        if (lists(goo->eats, world->content->blocks.items[block].gives)) pen->snack = near;
    }
}

static int key_of(const zoo_world *world, zoo_cell cell) {
    return zoo_column(world, cell) * (PL_MAX_VOXEL_HEIGHT + 1) + cell.y;
}

static zoo_search *begin_flood(const zoo_world *world, zoo_cell cell) {
    zoo_cell start = zoo_settle(world, cell);
    zoo_search_begin(world->search);
    zoo_search_add(world->search, key_of(world, start), (zoo_node){start, -1});
    return world->search;
}

// A closed pen has a fence or a cliff on every side, so open country is told at a glance.
static bool sees_fence(const zoo_world *world, zoo_cell cell) {
    for (int way = 0; way < 4; way++) {
        for (int i = 0; i <= 2 * FENCE_SIGHT; i++) {
            zoo_cell near = zoo_beside(cell, zoo_step_x[way] * i, 0, zoo_step_z[way] * i);
            if (!zoo_has_column(world, near.x, near.z)) break;
            if (zoo_has_pen(world, zoo_column(world, near))) return true;
        }
    }
    return false;
}

zoo_pen zoo_survey(const zoo_world *world, zoo_cell cell, int kind) {
    const zoo_pen open = {.id = -1, .snack.y = -1};
    if (!sees_fence(world, cell)) return open;
    zoo_search *search = begin_flood(world, cell);
    zoo_pen pen = {.closed = true, .id = INT32_MAX, .snack.y = -1};
    int fences = 0;
    for (int i = 0; i < search->count; i++) {
        if (search->count > ZOO_LARGEST_PEN) return open;
        for (int way = 0; way < 4; way++) {
            zoo_cell to;
            const zoo_block *fence;
            if (crawl(world, search->nodes[i].cell, way, ZOO_BIT(kind), &to, &fence)) {
                zoo_search_add(search, key_of(world, to), (zoo_node){to, i});
            } else if (fence) {
                fences++;
                pen.comfort += fence->comfort;
                pen.appeal += fence->appeal;
            }
        }
    }
    if (!fences) return open;
    for (int i = 0; i < search->count; i++) {
        note_floor(world, &pen, search->nodes[i].cell, &world->content->goos.items[kind]);
    }
    pen.area = search->count;
    pen.comfort /= fences;
    pen.appeal /= fences;
    return pen;
}

// How many blocks it is to a fence that way, or more than WIDEST_GAP.
static int fence_distance(const zoo_world *world, zoo_cell cell, int way, zoo_set goo) {
    int distance = 1;
    for (; distance <= WIDEST_GAP; distance++) {
        zoo_cell near = zoo_beside(cell, zoo_step_x[way] * distance, 2, zoo_step_z[way] * distance);
        if (zoo_barrier(world, near, goo)) break;
    }
    return distance;
}

// Whether every fence in line with the cell is that of a closed pen, which the cell is outside of.
static bool is_all_closed(const zoo_world *world, zoo_cell cell, int kind) {
    for (int way = 0; way < 4; way++) {
        int distance = fence_distance(world, cell, way, ZOO_BIT(kind));
        if (distance > WIDEST_GAP) continue;
        zoo_cell behind =
            zoo_beside(cell, zoo_step_x[way] * (distance + 1), 0, zoo_step_z[way] * (distance + 1));
        int along = (way + 1) % 4;
        bool closed = false;
        // At a corner, the inside lies a step to one side.
        for (int side = -1; side <= 1 && !closed; side++) {
            zoo_cell inside =
                zoo_beside(behind, zoo_step_x[along] * side, 0, zoo_step_z[along] * side);
            closed = !zoo_barrier(world, inside, ZOO_BIT(kind)) &&
                     zoo_survey(world, inside, kind).closed;
        }
        if (!closed) return false;
    }
    return true;
}

// The gap is where the shortest way out passes most narrowly between two fences.
bool zoo_find_gap(const zoo_world *world, zoo_cell cell, int kind, zoo_cell *gap) {
    if (!sees_fence(world, cell)) return false;
    zoo_search *search = begin_flood(world, cell);
    int out = 0;
    for (; out < search->count; out++) {
        zoo_cell here = search->nodes[out].cell;
        if (PL_MAX(abs(here.x - cell.x), abs(here.z - cell.z)) > FENCE_SIGHT + WIDEST_GAP) break;
        for (int way = 0; way < 4; way++) {
            zoo_cell to;
            const zoo_block *fence;
            if (!crawl(world, here, way, ZOO_BIT(kind), &to, &fence)) continue;
            zoo_search_add(search, key_of(world, to), (zoo_node){to, out});
        }
    }
    if (out == search->count) return false;
    int narrowest = 2 * WIDEST_GAP + 2;
    for (int i = out; i >= 0; i = search->nodes[i].parent) {
        for (int way = 0; way < 2; way++) {
            zoo_cell here = search->nodes[i].cell;
            int width = fence_distance(world, here, way, ZOO_BIT(kind)) +
                        fence_distance(world, here, way + 2, ZOO_BIT(kind));
            if (width > narrowest || width == 2 * WIDEST_GAP + 2) continue;
            narrowest = width;
            *gap = here;
        }
    }
    return narrowest < 2 * WIDEST_GAP + 2 && !is_all_closed(world, *gap, kind);
}
