// Makes the land from a seed: patches of biome around a flat clearing.
#include "base/hash.h"
#include "kits/zoo/rules/world/search.h"

#include <stdlib.h>
#include <string.h>

enum { PATCH = 52, MAX_SITES = ZOO_MAX_KINDS + 128, GRID = 4, TREE_SPACING = 5, PAD = 2 };

typedef struct {
    double x, z;
    int biome;
} site;

// What the biomes near a point make of it, blended so that their borders have no cliffs.
typedef struct {
    double hills, lakes;
} relief;

typedef struct {
    zoo_world *world;
    uint64_t seed;
    site sites[MAX_SITES];
    int site_count;
    relief *reliefs; // at every GRID-th column
    uint8_t *heights;
} generator;

static double spot(const generator *g, int layer, int x, int z) {
    uint64_t place = (uint64_t)layer << 40 | (uint64_t)x << 20 | (uint64_t)z;
    return (double)(pl_mix(g->seed ^ pl_mix(place)) >> 11) * 0x1p-53;
}

static double mix(double a, double b, double share) {
    return a + (b - a) * share;
}

static double smooth(double share) {
    share = PL_CLAMP(share, 0, 1);
    return share * share * (3 - 2 * share);
}

// From 0 to 1, with features about `size` blocks across.
static double noise(const generator *g, int layer, int x, int z, int size) {
    int i = x / size, k = z / size;
    double u = smooth((double)(x % size) / size), v = smooth((double)(z % size) / size);
    return mix(mix(spot(g, layer, i, k), spot(g, layer, i + 1, k), u),
               mix(spot(g, layer, i, k + 1), spot(g, layer, i + 1, k + 1), u), v);
}

static int pick_biome(const zoo_content *content, double roll) {
    double total = 0;
    for (int i = 0; i < content->biomes.count; i++) total += content->biomes.items[i].share;
    roll *= total;
    for (int i = 0; i < content->biomes.count; i++) {
        roll -= content->biomes.items[i].share;
        if (roll < 0) return i;
    }
    return 0;
}

// The first biome lies ahead of a new player, and the others follow around the clearing.
static void place_sites(generator *g) {
    const zoo_content *content = g->world->content;
    zoo_vec base = zoo_foot_of(g->world->base);
    double ring = content->world.clearing + 18;
    for (int i = 0; i < content->biomes.count; i++) {
        zoo_vec at = zoo_along(base, zoo_direction(360.0 * i / content->biomes.count, 0), ring);
        g->sites[g->site_count++] = (site){at.x, at.z, i};
    }
    for (int k = 0; k * PATCH < g->world->voxels.depth; k++) {
        for (int i = 0; i * PATCH < g->world->voxels.width; i++) {
            zoo_vec at = {(i + spot(g, 1, i, k)) * PATCH, 0, (k + spot(g, 2, i, k)) * PATCH};
            if (zoo_flat_distance(at, base) < ring + 40) continue;
            g->sites[g->site_count++] = (site){at.x, at.z, pick_biome(content, spot(g, 3, i, k))};
        }
    }
}

static double squared_distance(const site *to, double x, double z) {
    return (to->x - x) * (to->x - x) + (to->z - z) * (to->z - z);
}

static relief blend_relief(const generator *g, int x, int z) {
    relief sum = {0};
    double total = 0;
    for (int i = 0; i < g->site_count; i++) {
        const zoo_biome *biome = &g->world->content->biomes.items[g->sites[i].biome];
        double distance = squared_distance(&g->sites[i], x, z) + 60;
        double weight = 1 / (distance * distance * distance);
        sum.hills += biome->hills * weight;
        sum.lakes += biome->water >= 0 ? biome->lakes * weight : 0;
        total += weight;
    }
    return (relief){sum.hills / total, sum.lakes / total};
}

static relief relief_at(const generator *g, int x, int z) {
    int row = g->world->voxels.width / GRID + 1;
    const relief *a = &g->reliefs[z / GRID * row + x / GRID], *b = a + row;
    double u = (double)(x % GRID) / GRID, v = (double)(z % GRID) / GRID;
    return (relief){mix(mix(a[0].hills, a[1].hills, u), mix(b[0].hills, b[1].hills, u), v),
                    mix(mix(a[0].lakes, a[1].lakes, u), mix(b[0].lakes, b[1].lakes, u), v)};
}

static int biome_at(const generator *g, int x, int z) {
    double bent_x = x + noise(g, 4, x, z, 14) * 12 - 6, bent_z = z + noise(g, 5, x, z, 14) * 12 - 6;
    double nearest = HUGE_VAL;
    int biome = 0;
    for (int i = 0; i < g->site_count; i++) {
        double distance = squared_distance(&g->sites[i], bent_x, bent_z);
        if (distance < nearest) biome = g->sites[i].biome;
        nearest = PL_MIN(nearest, distance);
    }
    return biome;
}

// How many blocks a column lies outside the clearing.
static int past_clearing(const zoo_world *world, int x, int z) {
    return PL_MAX(abs(x - world->base.x), abs(z - world->base.z)) - world->content->world.clearing;
}

static void raise_column(const generator *g, int x, int z) {
    zoo_world *world = g->world;
    const struct zoo_land *land = &world->content->world;
    int column = z * world->voxels.width + x, past = past_clearing(world, x, z);
    world->biomes[column] = x % 2   ? world->biomes[column - 1]
                            : z % 2 ? world->biomes[column - world->voxels.width]
                                    : (uint8_t)biome_at(g, x, z);
    const zoo_biome *biome = &world->content->biomes.items[world->biomes[column]];
    relief shape = relief_at(g, x, z);
    double hill = (noise(g, 6, x, z, 36) * 0.8 + noise(g, 7, x, z, 16) * 0.2) * shape.hills;
    double wet = smooth((shape.lakes * 0.85 + 0.05 - noise(g, 8, x, z, 19)) * 3.2);
    // The patch next to the base always has a pond, if its biome has water at all.
    const site *first = &g->sites[world->biomes[column]];
    if (biome->water >= 0 && biome->lakes > 0) {
        double shore = 6 + 5 * noise(g, 14, x, z, 6);
        wet = PL_MAX(wet, smooth((shore - sqrt(squared_distance(first, x, z))) / 7));
    }
    double lift = mix(hill * smooth(past / 24.0), -2.2, wet * smooth(past / 6.0));
    int height = ZOO_GROUND + zoo_floor(lift + 0.5);
    bool lake = height < ZOO_GROUND && biome->water >= 0;

    uint8_t *cells = world->voxels.cells + (size_t)column * world->voxels.height;
    memset(cells, biome->soil + 1, (size_t)height);
    if (land->rock >= 0) memset(cells, land->rock + 1, (size_t)height - 4);
    if (!lake) cells[height - 1] = (uint8_t)((past <= 0 ? land->ground : biome->ground) + 1);
    if (past + land->clearing <= PAD && land->pad >= 0)
        cells[height - 1] = (uint8_t)(land->pad + 1);
    if (lake) memset(cells + height, biome->water + 1, (size_t)(ZOO_GROUND - height));
    world->voxels.tops[column] = (uint8_t)(lake ? ZOO_GROUND : height);
    world->outlines[column].floor = (uint8_t)height;
    zoo_measure_cap(world, column);
    g->heights[column] = lake || past <= 1 ? 0 : (uint8_t)height;
}

static void grow(const generator *g, zoo_cell cell, int block) {
    zoo_world *world = g->world;
    if (!zoo_inside(world, cell) || zoo_block_index(world, cell) >= 0) return;
    world->voxels.cells[zoo_place(world, cell)] = (uint8_t)(block + 1);
    uint8_t *top = &world->voxels.tops[zoo_column(world, cell)];
    *top = (uint8_t)PL_MAX(*top, cell.y + 1);
    zoo_measure_cap(world, zoo_column(world, cell));
}

static void plant_tree(const generator *g, int i, int k) {
    zoo_cell root = {i * TREE_SPACING + (int)(spot(g, 9, i, k) * 3), 0,
                     k * TREE_SPACING + (int)(spot(g, 10, i, k) * 3)};
    if (!zoo_inside(g->world, root) || past_clearing(g->world, root.x, root.z) < 4) return;
    int column = zoo_column(g->world, root);
    const struct zoo_trees *trees =
        &g->world->content->biomes.items[g->world->biomes[column]].trees;
    root.y = g->heights[column];
    if (!root.y || trees->trunk < 0 || spot(g, 11, i, k) >= trees->share * 0.7) return;
    int tall = (trees->leaves < 0 ? 2 : 5) + (int)(spot(g, 12, i, k) * 2);
    for (int y = 0; y < tall; y++) grow(g, zoo_beside(root, 0, y, 0), trees->trunk);
    for (int y = -1; y <= 1 && trees->leaves >= 0; y++) {
        int reach = y < 1 ? 2 : 1;
        for (int z = -reach; z <= reach; z++) {
            for (int x = -reach; x <= reach; x++) {
                grow(g, zoo_beside(root, x, tall + y, z), trees->leaves);
            }
        }
    }
}

static void scatter(const generator *g, int x, int z) {
    int column = z * g->world->voxels.width + x;
    const zoo_biome *biome = &g->world->content->biomes.items[g->world->biomes[column]];
    double roll = spot(g, 13, x, z);
    for (int i = 0; g->heights[column] && i < biome->scatter.count; i++) {
        roll -= biome->scatter.items[i].value;
        if (roll >= 0) continue;
        grow(g, (zoo_cell){x, g->heights[column], z}, biome->scatter.items[i].key.index);
        return;
    }
}

static void allocate(zoo_world *world, pl_arena *arena, const zoo_content *content, zoo_cell size) {
    int columns = size.x * size.z;
    *world = (zoo_world){
        .content = content,
        .voxels = {size.x, size.y, size.z, PL_NEW(arena, uint8_t, columns * size.y),
                   PL_NEW(arena, uint8_t, columns),
                   PL_NEW(arena, uint32_t, columns / (PL_CHUNK * PL_CHUNK)), content->materials,
                   content->blocks.count + 1},
        .biomes = PL_NEW(arena, uint8_t, columns),
        .edited = PL_NEW(arena, uint8_t, columns),
        .outlines = PL_NEW(arena, zoo_outline, columns),
        .base = {size.x / 2, ZOO_GROUND, size.z / 2},
        .search = PL_NEW(arena, struct zoo_search, 1),
    };
    for (int i = 0; i < content->blocks.count; i++) {
        pl_form form = content->materials[i + 1].form;
        world->solid[i + 1] = form == PL_FORM_CUBE || form == PL_FORM_LATTICE;
    }
}

void zoo_world_generate(zoo_world *world, pl_arena *arena, const zoo_content *content,
                        uint64_t seed, zoo_cell size) {
    allocate(world, arena, content, size);
    world->seed = seed;
    pl_arena scratch = {0};
    int row = size.x / GRID + 1, points = row * (size.z / GRID + 1), columns = size.x * size.z;
    generator g = {world, pl_mix(seed + 1), .reliefs = PL_NEW(&scratch, relief, points),
                   .heights = PL_NEW(&scratch, uint8_t, columns)};
    place_sites(&g);
    for (int i = 0; i < points; i++)
        g.reliefs[i] = blend_relief(&g, i % row * GRID, i / row * GRID);
    for (int i = 0; i < columns; i++) raise_column(&g, i % size.x, i / size.x);
    for (int k = 0; k * TREE_SPACING < size.z; k++) {
        for (int i = 0; i * TREE_SPACING < size.x; i++) plant_tree(&g, i, k);
    }
    for (int i = 0; i < columns; i++) scatter(&g, i % size.x, i / size.x);
    world->generated = pl_copy(arena, world->voxels.cells, (size_t)columns * size.y);
    uint32_t version = (uint32_t)pl_hash(world->voxels.tops, (size_t)columns, seed);
    for (int i = 0; i < columns / (PL_CHUNK * PL_CHUNK); i++) world->voxels.versions[i] = version;
    pl_arena_free(&scratch);
}
