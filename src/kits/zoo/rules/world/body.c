// Boxes that walk, fall, swim and climb.
#include "kits/zoo/rules/world/world.h"

#define GRAVITY 26.0
#define FASTEST 14.0 // under half a block a tick, so nothing passes through a wall
#define SKIN 0.001

typedef enum { FREE, WALL, FENCE } obstacle;

static obstacle obstacle_among(const zoo_world *world, zoo_cell low, zoo_cell high,
                               const zoo_shape *shape, bool fenced) {
    obstacle found = FREE;
    for (int z = low.z; z <= high.z; z++) {
        for (int x = low.x; x <= high.x; x++) {
            bool has_pen = zoo_has_pen(world, zoo_column(world, (zoo_cell){x, 0, z}));
            if (has_pen && fenced && zoo_barrier(world, (zoo_cell){x, high.y, z}, shape->goo))
                return FENCE;
            for (int y = low.y; y <= high.y; y++) {
                if (!zoo_solid(world, (zoo_cell){x, y, z})) continue;
                const zoo_block *block = has_pen ? zoo_block_at(world, (zoo_cell){x, y, z}) : NULL;
                if (block && block->held & shape->goo) return FENCE;
                found = WALL;
            }
        }
    }
    return found;
}

// A body is under a block wide, so it stands in at most four columns. Their heights settle nearly
// every case without a loop, whose branches a processor cannot predict for a large crowd.
static obstacle obstacle_at(const zoo_world *world, zoo_vec at, const zoo_shape *shape,
                            bool fenced) {
    zoo_cell low = zoo_cell_of((zoo_vec){at.x - shape->radius, at.y, at.z - shape->radius});
    zoo_cell high = zoo_cell_of(
        (zoo_vec){at.x + shape->radius, at.y + shape->height - SKIN, at.z + shape->radius});
    if (!zoo_has_column(world, low.x, low.z) || !zoo_has_column(world, high.x, high.z))
        return FENCE;
    int first = zoo_column(world, low), last = zoo_column(world, high), across = high.x - low.x;
    const int columns[] = {first, first + across, last - across, last};
    int pens = 0, top = 0, floor = 0;
    for (int i = 0; i < PL_COUNT(columns); i++) {
        const zoo_outline *outline = &world->outlines[columns[i]];
        pens |= outline->pens;
        top = PL_MAX(top, outline->top);
        floor = PL_MAX(floor, outline->floor);
    }
    if (!pens && low.y >= top) return FREE;
    if (!pens && low.y < floor) return WALL;
    return obstacle_among(world, low, high, shape, fenced);
}

// A goo that is already above its pen's blocks, as on a floor of them, may move about there.
static obstacle slide(const zoo_world *world, zoo_body *body, const zoo_shape *shape, zoo_vec to) {
    obstacle found = obstacle_at(world, to, shape, shape->goo != 0);
    if (found == FENCE && shape->goo && obstacle_at(world, body->at, shape, true) == FENCE) {
        found = obstacle_at(world, to, shape, false);
    }
    if (found == WALL && shape->climb == 0) {
        to.y = zoo_floor(to.y) + 1;
        zoo_vec above = {body->at.x, to.y, body->at.z};
        if (!obstacle_at(world, above, shape, false) && !obstacle_at(world, to, shape, false)) {
            found = FREE;
            body->rise = 0;
        }
    }
    if (found == FREE) body->at = to;
    return found;
}

static void fall(const zoo_world *world, zoo_body *body, const zoo_shape *shape) {
    zoo_vec waist = {body->at.x, body->at.y + shape->height * 0.4, body->at.z};
    if (body->climbing) {
        body->rise = shape->climb;
    } else if (zoo_is(world, zoo_cell_of(waist), ZOO_WATER)) {
        body->rise = PL_MIN(body->rise * 0.7 + 0.5, FASTEST);
    } else {
        body->rise = PL_CLAMP(body->rise - GRAVITY * ZOO_DT, -FASTEST, FASTEST);
    }
    zoo_vec to = {body->at.x, body->at.y + body->rise * ZOO_DT, body->at.z};
    bool blocked = obstacle_at(world, to, shape, false) != FREE;
    body->grounded = blocked && body->rise <= 0;
    if (!blocked) body->at.y = PL_MIN(to.y, world->voxels.height + 8);
    // This also lifts a body out of a block that came to be where it stands.
    if (body->grounded) body->at.y = PL_MIN(zoo_floor(to.y) + 1, world->voxels.height + 8);
    if (body->grounded && obstacle_at(world, body->at, shape, false)) body->at.y += 1;
    if (blocked) body->rise = 0;
}

bool zoo_body_move(const zoo_world *world, zoo_body *body, const zoo_shape *shape,
                   zoo_vec velocity) {
    obstacle east = FREE, south = FREE;
    // Most bodies, most of the time, stand still on firm ground.
    zoo_cell feet = zoo_cell_of(body->at);
    if (velocity.x == 0 && velocity.z == 0 && body->grounded && body->rise == 0 &&
        zoo_block_index(world, feet) < 0 && zoo_solid(world, zoo_beside(feet, 0, -1, 0))) {
        return true;
    }
    if (velocity.x != 0) {
        zoo_vec to = body->at;
        to.x += PL_CLAMP(velocity.x, -FASTEST, FASTEST) * ZOO_DT;
        east = slide(world, body, shape, to);
    }
    if (velocity.z != 0) {
        zoo_vec to = body->at;
        to.z += PL_CLAMP(velocity.z, -FASTEST, FASTEST) * ZOO_DT;
        south = slide(world, body, shape, to);
    }
    body->climbing = shape->climb > 0 && (east == WALL || south == WALL);
    fall(world, body, shape);
    return east == FREE && south == FREE;
}

bool zoo_body_overlaps(const zoo_body *body, const zoo_shape *shape, zoo_cell cell) {
    return fabs(body->at.x - cell.x - 0.5) <= 0.5 + shape->radius &&
           fabs(body->at.z - cell.z - 0.5) <= 0.5 + shape->radius && body->at.y < cell.y + 1 &&
           body->at.y + shape->height > cell.y;
}
