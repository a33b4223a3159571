// Finding a way on foot (A*).
#include "kits/zoo/rules/world/search.h"

#include <stdlib.h>

enum { DEEPEST_DROP = 3, STRAIGHT = 10, DIAGONAL = 14, UNEVEN = 8, WET = 25 };

static bool has_room(const zoo_world *world, zoo_cell cell) {
    return !zoo_solid(world, cell) && !zoo_solid(world, zoo_beside(cell, 0, 1, 0));
}

// Deep water bears a swimmer up.
static bool has_footing(const zoo_world *world, zoo_cell cell) {
    return zoo_solid(world, zoo_beside(cell, 0, -1, 0)) || zoo_is(world, cell, ZOO_WATER);
}

bool zoo_walk_step(const zoo_world *world, zoo_cell from, int way, int climb, zoo_cell *to) {
    zoo_cell next = zoo_beside(from, zoo_step_x[way], 0, zoo_step_z[way]);
    if (way >= 4) {
        zoo_cell one = {next.x, from.y, from.z}, other = {from.x, from.y, next.z};
        *to = next;
        return has_room(world, next) && has_footing(world, next) && has_room(world, one) &&
               has_room(world, other) && has_footing(world, one) && has_footing(world, other);
    }
    while (!has_room(world, next)) {
        next.y++;
        if (next.y - from.y > climb) return false;
        if (zoo_solid(world, (zoo_cell){from.x, next.y + 1, from.z})) return false;
    }
    while (!has_footing(world, next)) {
        if (from.y - --next.y > DEEPEST_DROP) return false;
    }
    *to = next;
    return next.y < world->voxels.height;
}

static void push(uint64_t *heap, int *count, uint64_t entry) {
    int at = (*count)++;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static uint64_t pop(uint64_t *heap, int *count) {
    uint64_t least = heap[0], last = heap[--*count];
    int at = 0;
    for (int child = 1; child < *count; child = 2 * at + 1) {
        if (child + 1 < *count && heap[child + 1] < heap[child]) child++;
        if (heap[child] >= last) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static int estimate(zoo_cell from, zoo_cell to) {
    int dx = abs(from.x - to.x), dz = abs(from.z - to.z);
    return STRAIGHT * PL_MAX(dx, dz) + (DIAGONAL - STRAIGHT) * PL_MIN(dx, dz);
}

static bool has_arrived(const zoo_route *route, zoo_cell cell) {
    if (route->near == 0) return zoo_same_cell(cell, route->to);
    return estimate(cell, route->to) <= route->near * STRAIGHT &&
           abs(cell.y - route->to.y) <= route->near;
}

static void write_steps(const zoo_search *search, int last, char *steps, int size) {
    int length = 0;
    for (int i = last; i > 0; i = search->nodes[i].parent) length++;
    steps[PL_MIN(length, size - 1)] = '\0';
    for (int i = last; i > 0; i = search->nodes[i].parent) {
        if (--length < size - 1) steps[length] = (char)('0' + search->nodes[i].way);
    }
}

bool zoo_find_path(const zoo_world *world, const zoo_route *route, char *steps, int size) {
    zoo_search *search = world->search;
    zoo_search_begin(search);
    zoo_search_add(search, zoo_place(world, route->from), (zoo_node){route->from});
    int open = 0, best = 0;
    push(search->heap, &open, 0);
    for (int looked = 0; open > 0 && looked < route->effort; looked++) {
        int index = (int)(uint32_t)pop(search->heap, &open);
        zoo_node node = search->nodes[index];
        if (has_arrived(route, node.cell)) {
            write_steps(search, index, steps, size);
            return true;
        }
        if (estimate(node.cell, route->to) < estimate(search->nodes[best].cell, route->to)) {
            best = index;
        }
        for (int way = 0; way < 8; way++) {
            zoo_cell to;
            if (!zoo_walk_step(world, node.cell, way, route->climb, &to)) continue;
            int cost = node.cost + (way < 4 ? STRAIGHT : DIAGONAL) +
                       abs(to.y - node.cell.y) * UNEVEN + (zoo_is(world, to, ZOO_WATER) ? WET : 0) +
                       (zoo_is(world, zoo_beside(to, 0, -1, 0), ZOO_PEN) ? 4 * WET : 0);
            if (!zoo_search_add(search, zoo_place(world, to), (zoo_node){to, index, way, cost})) {
                continue;
            }
            // Leaning on the estimate looks at far fewer cells, for paths that are hardly longer.
            uint64_t rank = (uint64_t)cost + (uint64_t)estimate(to, route->to) * 5 / 4;
            push(search->heap, &open, rank << 32 | (uint64_t)(search->count - 1));
        }
    }
    write_steps(search, best, steps, size);
    return false;
}
