#include "kits/zoo/rules/grid.h"

#include <stdlib.h>
#include <string.h>

static int compare_ids(const void *id, const void *thing) {
    return (*(const int *)id > *(const int *)thing) - (*(const int *)id < *(const int *)thing);
}

zoo_goo *zoo_goo_by_id(const zoo_state *zoo, int id) {
    if (id <= 0) return NULL;
    zoo_goo *goo = bsearch(&id, zoo->goos.items, (size_t)zoo->goos.count, sizeof *goo, compare_ids);
    return goo && goo->where != ZOO_GONE ? goo : NULL;
}

zoo_visitor *zoo_visitor_by_id(const zoo_state *zoo, int id) {
    if (id <= 0) return NULL;
    zoo_visitor *visitor = bsearch(&id, zoo->visitors.items, (size_t)zoo->visitors.count,
                                   sizeof *visitor, compare_ids);
    return visitor && visitor->errand != ZOO_LEFT ? visitor : NULL;
}

static int bucket_along(double at, int cells) {
    return PL_CLAMP((int)at, 0, cells - 1) / ZOO_BUCKET;
}

static void enter(const zoo_state *zoo, int *grid, zoo_vec at, int index, int *next) {
    const pl_voxels *land = &zoo->world.voxels;
    int *first = &grid[bucket_along(at.z, land->depth) * (land->width / ZOO_BUCKET) +
                       bucket_along(at.x, land->width)];
    *next = *first;
    *first = index + 1;
}

void zoo_fill_grids(zoo_state *zoo) {
    const pl_voxels *land = &zoo->world.voxels;
    size_t size = sizeof(int) * (size_t)(land->width / ZOO_BUCKET * (land->depth / ZOO_BUCKET));
    memset(zoo->goo_grid, 0, size);
    memset(zoo->visitor_grid, 0, size);
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where == ZOO_LOOSE) enter(zoo, zoo->goo_grid, goo->body.at, i, &goo->next);
    }
    for (int i = 0; i < zoo->visitors.count; i++) {
        zoo_visitor *visitor = &zoo->visitors.items[i];
        enter(zoo, zoo->visitor_grid, visitor->at, i, &visitor->next);
    }
}

zoo_near zoo_around(zoo_state *zoo, zoo_vec at, double range) {
    const pl_voxels *land = &zoo->world.voxels;
    int west = bucket_along(at.x - range, land->width);
    return (zoo_near){.zoo = zoo,
                      .at = at,
                      .range = range,
                      .west = west,
                      .east = bucket_along(at.x + range, land->width),
                      .south = bucket_along(at.z + range, land->depth),
                      .x = west - 1,
                      .z = bucket_along(at.z - range, land->depth)};
}

// The place of the next one in the buckets, or -1.
static int advance(zoo_near *near, const int *grid) {
    while (!near->link || near->allowed-- == 0) {
        if (++near->x > near->east) {
            near->x = near->west;
            if (++near->z > near->south) return -1;
        }
        near->link = grid[near->z * (near->zoo->world.voxels.width / ZOO_BUCKET) + near->x];
        near->allowed = ZOO_MAX_IN_A_BUCKET;
    }
    return near->link - 1;
}

bool zoo_next_goo(zoo_near *near) {
    for (int i; (i = advance(near, near->zoo->goo_grid)) >= 0;) {
        near->goo = &near->zoo->goos.items[i];
        near->link = near->goo->next;
        if (near->goo->where != ZOO_LOOSE) continue;
        if (zoo_distance(near->goo->body.at, near->at) <= near->range) return true;
    }
    return false;
}

bool zoo_next_visitor(zoo_near *near) {
    for (int i; (i = advance(near, near->zoo->visitor_grid)) >= 0;) {
        near->visitor = &near->zoo->visitors.items[i];
        near->link = near->visitor->next;
        if (near->visitor->errand >= ZOO_ENGULFED) continue;
        if (zoo_distance(near->visitor->at, near->at) <= near->range) return true;
    }
    return false;
}
