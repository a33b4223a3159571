// The land: its blocks, how it is generated, and how bodies and rays pass through it.
#pragma once

#include "base/random.h"
#include "kits/zoo/content/content.h"

#include <math.h>

// Saves hold only what differs from the generated land, so any change to it needs a new version.
enum { ZOO_GENERATOR = 1, ZOO_GROUND = 20, ZOO_TICKS = 30 };
#define ZOO_DT (1.0 / ZOO_TICKS)

typedef struct {
    double x, y, z;
} zoo_vec;

typedef struct {
    int x, y, z;
} zoo_cell;

// What answers most questions about a column without its cells, which keeps a large zoo within the
// processor's cache.
typedef struct {
    uint8_t top;               // as the voxels have it
    uint8_t floor;             // a height below which all is solid
    uint8_t pens;              // how many pen blocks it has
    uint8_t cap, cap_material; // from this height to the top, all is of this one material
} zoo_outline;

typedef struct {
    const zoo_content *content;
    uint64_t seed;
    pl_voxels voxels;
    uint8_t *generated;    // the cells as they began
    uint8_t *biomes;       // for each column
    uint8_t *edited;       // for each column: whether it may differ from `generated`
    zoo_outline *outlines; // for each column
    bool solid[ZOO_MAX_BLOCKS + 1];
    zoo_cell base; // the cell of air at its middle
    int edits;     // rises with each change
    struct zoo_search *search;
} zoo_world;

void zoo_world_generate(zoo_world *world, pl_arena *arena, const zoo_content *content,
                        uint64_t seed, zoo_cell size);

static inline int zoo_floor(double value) {
    int whole = (int)value;
    return whole - (value < whole);
}

static inline zoo_cell zoo_cell_of(zoo_vec at) {
    return (zoo_cell){zoo_floor(at.x), zoo_floor(at.y), zoo_floor(at.z)};
}

static inline zoo_vec zoo_foot_of(zoo_cell cell) {
    return (zoo_vec){cell.x + 0.5, cell.y, cell.z + 0.5};
}

static inline zoo_cell zoo_beside(zoo_cell cell, int x, int y, int z) {
    return (zoo_cell){cell.x + x, cell.y + y, cell.z + z};
}

static inline bool zoo_same_cell(zoo_cell a, zoo_cell b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline zoo_vec zoo_along(zoo_vec from, zoo_vec way, double length) {
    return (zoo_vec){from.x + way.x * length, from.y + way.y * length, from.z + way.z * length};
}

static inline double zoo_flat_distance(zoo_vec a, zoo_vec b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

static inline double zoo_distance(zoo_vec a, zoo_vec b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}

// Level, and one long; nothing if the two are above each other.
static inline zoo_vec zoo_towards(zoo_vec from, zoo_vec to) {
    double length = zoo_flat_distance(from, to);
    if (length < 1e-6) return (zoo_vec){0};
    return (zoo_vec){(to.x - from.x) / length, 0, (to.z - from.z) / length};
}

zoo_vec zoo_direction(double yaw, double pitch); // from degrees
double zoo_yaw_to(zoo_vec from, zoo_vec to);
double zoo_pitch_to(zoo_vec from, zoo_vec to);
zoo_vec zoo_random_way(pl_random *random);

// The four sides, then the four corners.
extern const int zoo_step_x[8], zoo_step_z[8];

static inline bool zoo_has_column(const zoo_world *world, int x, int z) {
    return (unsigned)x < (unsigned)world->voxels.width &&
           (unsigned)z < (unsigned)world->voxels.depth;
}

static inline bool zoo_inside(const zoo_world *world, zoo_cell cell) {
    return zoo_has_column(world, cell.x, cell.z) &&
           (unsigned)cell.y < (unsigned)world->voxels.height;
}

static inline int zoo_column(const zoo_world *world, zoo_cell cell) {
    return cell.z * world->voxels.width + cell.x;
}

static inline int zoo_place(const zoo_world *world, zoo_cell cell) {
    return zoo_column(world, cell) * world->voxels.height + cell.y;
}

// The cell is in the world, and below the top of its column.
static inline int zoo_material_at(const zoo_world *world, zoo_cell cell) {
    const zoo_outline *outline = &world->outlines[zoo_column(world, cell)];
    return cell.y >= outline->cap ? outline->cap_material
                                  : world->voxels.cells[zoo_place(world, cell)];
}

// A block's place in the content, or -1 for air and beyond the world.
static inline int zoo_block_index(const zoo_world *world, zoo_cell cell) {
    if (!zoo_inside(world, cell) || cell.y >= world->outlines[zoo_column(world, cell)].top)
        return -1;
    return zoo_material_at(world, cell) - 1;
}

static inline const zoo_block *zoo_block_at(const zoo_world *world, zoo_cell cell) {
    int block = zoo_block_index(world, cell);
    return block < 0 ? NULL : &world->content->blocks.items[block];
}

static inline bool zoo_is(const zoo_world *world, zoo_cell cell, zoo_role role) {
    const zoo_block *block = zoo_block_at(world, cell);
    return block && block->role == (int)role;
}

// The world has a floor and walls, and no ceiling.
static inline bool zoo_solid(const zoo_world *world, zoo_cell cell) {
    if (cell.y < 0 || !zoo_has_column(world, cell.x, cell.z)) return true;
    const zoo_outline *outline = &world->outlines[zoo_column(world, cell)];
    return cell.y < outline->floor ||
           (cell.y < outline->top && world->solid[zoo_material_at(world, cell)]);
}

static inline bool zoo_has_pen(const zoo_world *world, int column) {
    return world->outlines[column].pens;
}

void zoo_measure_cap(zoo_world *world, int column); // after a change to its cells or its top
zoo_cell zoo_cell_at_place(const zoo_world *world, int place);
void zoo_world_set(zoo_world *world, zoo_cell cell, int block);
bool zoo_is_built(const zoo_world *world, zoo_cell cell); // differs from the generated land
bool zoo_is_shaded(const zoo_world *world, zoo_cell cell);
zoo_cell zoo_settle(const zoo_world *world, zoo_cell cell); // up out of the ground, or down onto it
// The pen block at or under the cell that stops one of `goos`, or NULL. None may pass above it.
const zoo_block *zoo_barrier(const zoo_world *world, zoo_cell cell, zoo_set goos);

typedef struct {
    bool hit;
    zoo_cell cell, before;
    zoo_vec at;
    double distance;
} zoo_ray;

// Stops at the first block whose role is in `roles`.
#define ZOO_GROUND_ROLES (ZOO_BIT(ZOO_SOLID) | ZOO_BIT(ZOO_ENTRANCE) | ZOO_BIT(ZOO_EXIT))
zoo_ray zoo_cast(const zoo_world *world, zoo_vec from, zoo_vec way, double range, zoo_set roles);

typedef struct {
    zoo_vec at;  // its feet
    double rise; // blocks a second
    bool grounded, climbing;
} zoo_body;

typedef struct {
    double radius, height;
    zoo_set goo;  // the kind that it is, if pens can stop it
    double climb; // its speed up a wall; 0: it only steps up one block
} zoo_shape;

// One tick of walking at `velocity`, with gravity. False if something stood in the way.
bool zoo_body_move(const zoo_world *world, zoo_body *body, const zoo_shape *shape,
                   zoo_vec velocity);
bool zoo_body_overlaps(const zoo_body *body, const zoo_shape *shape, zoo_cell cell);

// Where someone two blocks tall gets to with one step, climbing at most `climb`.
bool zoo_walk_step(const zoo_world *world, zoo_cell from, int way, int climb, zoo_cell *to);

typedef struct {
    zoo_cell from, to;
    int near;   // it is enough to come within this many blocks, on the level
    int climb;  // 1 for a visitor; 2 for a player, who can jump
    int effort; // the most cells to look at
} zoo_route;

// Writes the steps as the digits of their ways, as many as fit. Failing the goal, they lead as near
// to it as was found, and the result is false.
bool zoo_find_path(const zoo_world *world, const zoo_route *route, char *steps, int size);

typedef struct {
    bool closed;
    int id;                 // the same for all places in one closed pen
    int area;               // blocks of floor
    int shaded;             // how many of them are under cover
    bool habitat;           // has a block that the goo likes
    double comfort, appeal; // the means of its fence
    zoo_cell snack;         // a block in it that the goo eats; y is -1 if there is none
} zoo_pen;

// What holds a goo of that kind that stands in the cell.
zoo_pen zoo_survey(const zoo_world *world, zoo_cell cell, int kind);
// Where such a goo would leave the fence around it. False if there is no fence, or no gap.
bool zoo_find_gap(const zoo_world *world, zoo_cell cell, int kind, zoo_cell *gap);
