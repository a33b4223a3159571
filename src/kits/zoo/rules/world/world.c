// Reading and changing the land.
#include "kits/zoo/rules/world/world.h"

#include "base/maths.h"

#define DEGREE (PL_PI / 180)

const int zoo_step_x[8] = {1, 0, -1, 0, 1, -1, -1, 1}, zoo_step_z[8] = {0, 1, 0, -1, 1, 1, -1, -1};

zoo_vec zoo_direction(double yaw, double pitch) {
    double level = pl_cos(pitch * DEGREE);
    return (zoo_vec){pl_sin(yaw * DEGREE) * level, pl_sin(pitch * DEGREE),
                     -pl_cos(yaw * DEGREE) * level};
}

double zoo_yaw_to(zoo_vec from, zoo_vec to) {
    return pl_atan2(to.x - from.x, from.z - to.z) / DEGREE;
}

double zoo_pitch_to(zoo_vec from, zoo_vec to) {
    return pl_atan2(to.y - from.y, zoo_flat_distance(from, to)) / DEGREE;
}

zoo_vec zoo_random_way(pl_random *random) {
    double angle = pl_random_unit(random) * 2 * PL_PI;
    return (zoo_vec){pl_sin(angle), 0, pl_cos(angle)};
}

zoo_cell zoo_cell_at_place(const zoo_world *world, int place) {
    int column = place / world->voxels.height;
    return (zoo_cell){column % world->voxels.width, place % world->voxels.height,
                      column / world->voxels.width};
}

void zoo_measure_cap(zoo_world *world, int column) {
    const uint8_t *cells = world->voxels.cells + (size_t)column * world->voxels.height;
    zoo_outline *outline = &world->outlines[column];
    outline->cap = outline->top = world->voxels.tops[column];
    outline->cap_material = outline->top ? cells[outline->top - 1] : 0;
    while (outline->cap > 0 && cells[outline->cap - 1] == outline->cap_material) outline->cap--;
}

// Brings a column's outline up to date after a change to the cell.
static void measure_column(zoo_world *world, zoo_cell cell) {
    int column = zoo_column(world, cell);
    const uint8_t *cells = world->voxels.cells + zoo_place(world, cell) - cell.y;
    uint8_t *top = &world->voxels.tops[column], *floor = &world->outlines[column].floor;
    while (*top > 0 && !cells[*top - 1]) --*top;
    *floor = (uint8_t)PL_MIN(*floor, cell.y);
    while (*floor < *top && world->solid[cells[*floor]]) ++*floor;
    zoo_measure_cap(world, column);
}

void zoo_world_set(zoo_world *world, zoo_cell cell, int block) {
    int column = zoo_column(world, cell);
    world->outlines[column].pens -= zoo_is(world, cell, ZOO_PEN);
    pl_voxels_set(&world->voxels, cell.x, cell.y, cell.z, (uint8_t)(block + 1));
    measure_column(world, cell);
    world->outlines[column].pens += zoo_is(world, cell, ZOO_PEN);
    world->edited[column] = true;
    world->edits++;
}

bool zoo_is_built(const zoo_world *world, zoo_cell cell) {
    int place = zoo_place(world, cell);
    return world->voxels.cells[place] != world->generated[place];
}

bool zoo_is_shaded(const zoo_world *world, zoo_cell cell) {
    if (!zoo_inside(world, cell)) return false;
    for (int top = world->outlines[zoo_column(world, cell)].top; ++cell.y < top;) {
        if (world->voxels.materials[zoo_material_at(world, cell)].form == PL_FORM_CUBE) return true;
    }
    return false;
}

zoo_cell zoo_settle(const zoo_world *world, zoo_cell cell) {
    cell.x = PL_CLAMP(cell.x, 0, world->voxels.width - 1);
    cell.z = PL_CLAMP(cell.z, 0, world->voxels.depth - 1);
    while (zoo_solid(world, cell)) cell.y++;
    while (!zoo_solid(world, zoo_beside(cell, 0, -1, 0))) cell.y--;
    return cell;
}

const zoo_block *zoo_barrier(const zoo_world *world, zoo_cell cell, zoo_set goos) {
    if (!zoo_has_column(world, cell.x, cell.z) || !zoo_has_pen(world, zoo_column(world, cell)))
        return NULL;
    for (cell.y = PL_MIN(cell.y, world->voxels.height - 1); cell.y >= 0; cell.y--) {
        const zoo_block *block = zoo_block_at(world, cell);
        if (block && block->held & goos) return block;
    }
    return NULL;
}

zoo_ray zoo_cast(const zoo_world *world, zoo_vec from, zoo_vec way, double range, zoo_set roles) {
    zoo_cell first = zoo_cell_of(from);
    int cell[3] = {first.x, first.y, first.z};
    const double start[3] = {from.x, from.y, from.z}, slope[3] = {way.x, way.y, way.z};
    double next[3]; // how far along the ray each axis crosses into another cell
    for (int i = 0; i < 3; i++) {
        next[i] = slope[i] == 0 ? HUGE_VAL : (cell[i] + (slope[i] > 0) - start[i]) / slope[i];
    }
    zoo_ray ray = {.cell = first};
    while (!ray.hit) {
        int axis = next[0] < next[1] ? (next[0] < next[2] ? 0 : 2) : (next[1] < next[2] ? 1 : 2);
        ray.distance = PL_MIN(next[axis], range);
        if (next[axis] > range) break;
        cell[axis] += slope[axis] > 0 ? 1 : -1;
        next[axis] += 1 / fabs(slope[axis]);
        ray.before = ray.cell;
        ray.cell = (zoo_cell){cell[0], cell[1], cell[2]};
        const zoo_block *block = zoo_block_at(world, ray.cell);
        ray.hit = block ? ZOO_HAS(roles, block->role) : ray.cell.y < 0;
    }
    ray.at = zoo_along(from, way, ray.distance);
    return ray;
}
