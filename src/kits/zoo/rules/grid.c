#include "kits/zoo/rules/grid.h"

#include <stdlib.h>
#include <string.h>

// The places of a bucket's first few, from 1, in 16 bits each; `next` leads from each to the rest.
typedef uint64_t bucket;
enum { BUCKET_SLOTS = 4, OVERFLOWS = 1 << 15, PLACE_MASK = OVERFLOWS - 1, ID_SLOTS = 1 << 13 };
_Static_assert(ZOO_MAX_GOOS <= PLACE_MASK && ZOO_MAX_VISITORS <= PLACE_MASK, "a place fits");

typedef struct zoo_grids {
    bucket *goos;
    uint16_t *visitors; // only the first of each bucket
    uint8_t *trodden;   // a bit for each column that a visitor stands in
    int filled_count;
    uint16_t filled[ZOO_MAX_GOOS];     // the buckets of `goos` that are to be cleared
    uint16_t visitor_places[ID_SLOTS]; // by id: where to look first
} zoo_grids;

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
    int place = zoo->grids->visitor_places[id % ID_SLOTS];
    zoo_visitor *visitor = &zoo->visitors.items[place];
    if (place >= zoo->visitors.count || visitor->id != id) {
        visitor = bsearch(&id, zoo->visitors.items, (size_t)zoo->visitors.count, sizeof *visitor,
                          compare_ids);
    }
    return visitor && visitor->errand != ZOO_LEFT ? visitor : NULL;
}

static unsigned cell_along(double at, int cells) {
    return (unsigned)PL_CLAMP((int)at, 0, cells - 1);
}

static int bucket_along(double at, int cells) {
    return (int)(cell_along(at, cells) / ZOO_BUCKET);
}

static int bucket_at(const pl_voxels *land, int x, int z) {
    return z * (int)((unsigned)land->width / ZOO_BUCKET) + x;
}

static int bucket_of(const pl_voxels *land, zoo_vec at) {
    return bucket_at(land, bucket_along(at.x, land->width), bucket_along(at.z, land->depth));
}

void zoo_make_grids(zoo_state *zoo) {
    int columns = zoo->world.voxels.width * zoo->world.voxels.depth;
    zoo->grids = PL_NEW(zoo->arena, zoo_grids, 1);
    zoo->grids->goos = PL_NEW(zoo->arena, bucket, columns / (ZOO_BUCKET * ZOO_BUCKET));
    zoo->grids->visitors = PL_NEW(zoo->arena, uint16_t, columns / (ZOO_BUCKET * ZOO_BUCKET));
    zoo->grids->trodden = PL_NEW(zoo->arena, uint8_t, columns / 8 + 1);
}

static void enter_goos(zoo_state *zoo, zoo_grids *grids) {
    for (int i = 0; i < grids->filled_count; i++) grids->goos[grids->filled[i]] = 0;
    grids->filled_count = 0;
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where != ZOO_LOOSE) continue;
        int number = bucket_of(&zoo->world.voxels, goo->body.at);
        bucket earlier = grids->goos[number];
        goo->next = (int)(earlier & PLACE_MASK);
        grids->goos[number] = earlier << 16 | (earlier >> 48 ? OVERFLOWS : 0) | (unsigned)(i + 1);
        grids->filled[grids->filled_count++] = (uint16_t)number;
    }
}

static void enter_visitors(zoo_state *zoo, zoo_grids *grids) {
    const pl_voxels *land = &zoo->world.voxels;
    size_t columns = (size_t)land->width * (size_t)land->depth;
    memset(grids->visitors, 0, columns / ZOO_BUCKET / ZOO_BUCKET * sizeof *grids->visitors);
    memset(grids->trodden, 0, columns / 8);
    for (int i = 0; i < zoo->visitors.count; i++) {
        zoo_visitor *visitor = &zoo->visitors.items[i];
        uint16_t *first = &grids->visitors[bucket_of(land, visitor->at)];
        unsigned column = cell_along(visitor->at.z, land->depth) * (unsigned)land->width +
                          cell_along(visitor->at.x, land->width);
        visitor->next = *first;
        *first = (uint16_t)(i + 1);
        grids->trodden[column / 8] |= 1U << column % 8;
        grids->visitor_places[(unsigned)visitor->id % ID_SLOTS] = (uint16_t)i;
    }
}

void zoo_fill_grids(zoo_state *zoo) {
    enter_goos(zoo, zoo->grids);
    enter_visitors(zoo, zoo->grids);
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
static int advance(zoo_near *near, bool of_goos) {
    const zoo_grids *grids = near->zoo->grids;
    while (!near->link || near->allowed-- == 0) {
        if (++near->x > near->east) {
            near->x = near->west;
            if (++near->z > near->south) return -1;
        }
        int number = bucket_at(&near->zoo->world.voxels, near->x, near->z);
        near->link = of_goos ? (int)(grids->goos[number] & PLACE_MASK) : grids->visitors[number];
        near->allowed = ZOO_MAX_IN_A_BUCKET;
    }
    return near->link - 1;
}

bool zoo_next_goo(zoo_near *near) {
    for (int i; (i = advance(near, true)) >= 0;) {
        near->goo = &near->zoo->goos.items[i];
        near->link = near->goo->next;
        if (near->goo->where != ZOO_LOOSE) continue;
        if (zoo_distance(near->goo->body.at, near->at) <= near->range) return true;
    }
    return false;
}

bool zoo_next_visitor(zoo_near *near) {
    for (int i; (i = advance(near, false)) >= 0;) {
        near->visitor = &near->zoo->visitors.items[i];
        near->link = near->visitor->next;
        if (near->visitor->errand >= ZOO_ENGULFED) continue;
        if (zoo_distance(near->visitor->at, near->at) <= near->range) return true;
    }
    return false;
}

int zoo_list_close_goos(zoo_state *zoo, const zoo_goo *goo, double range,
                        int places[ZOO_MAX_CLOSE + 1]) {
    const pl_voxels *land = &zoo->world.voxels;
    zoo_vec at = goo->body.at;
    zoo_near near = zoo_around(zoo, at, range);
    const bucket *north = &zoo->grids->goos[bucket_at(land, 0, near.z)],
                 *south = &zoo->grids->goos[bucket_at(land, 0, near.south)];
    bucket is_wide = -(bucket)(near.east != near.west), is_deep = -(bucket)(south != north);
    const bucket buckets[] = {north[near.west], north[near.east] & is_wide,
                              south[near.west] & is_deep, south[near.east] & is_wide & is_deep};
    int count = 0;
    if ((buckets[0] | buckets[1] | buckets[2] | buckets[3]) & OVERFLOWS) {
        while (zoo_next_goo(&near)) {
            if (near.goo != goo) places[count++] = (int)(near.goo - zoo->goos.items);
        }
        return count;
    }
    // The slots are joined into one list. What is left over at its end stands for the goo itself.
    uint16_t slots[(PL_COUNT(buckets) + 1) * BUCKET_SLOTS];
    unsigned used = 0;
    for (int i = 0; i < PL_COUNT(buckets); i++) {
        memcpy(&slots[used], &buckets[i], sizeof *buckets);
        used += (unsigned)(78 - __builtin_clzll(buckets[i] << 1 | 1)) / 16;
    }
    bucket itself = (bucket)(goo - zoo->goos.items + 1) * 0x0001000100010001U;
    memcpy(&slots[used], &itself, sizeof itself);
    for (unsigned first = 0; first < used; first += BUCKET_SLOTS) {
        for (unsigned i = 0; i < BUCKET_SLOTS; i++) {
            int place = places[count] = slots[first + i] - 1;
            const zoo_goo *other = &zoo->goos.items[place];
            count += (other != goo) & (other->where == ZOO_LOOSE) &
                     (zoo_distance(other->body.at, at) <= range);
        }
    }
    return count;
}

bool zoo_may_have_close_visitor(const zoo_state *zoo, zoo_vec at, double range) {
    const pl_voxels *land = &zoo->world.voxels;
    range += 1e-6; // so that rounding cannot hide one
    unsigned west = cell_along(at.x - range, land->width),
             east = cell_along(at.x + range, land->width);
    unsigned north = cell_along(at.z - range, land->depth),
             south = cell_along(at.z + range, land->depth);
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; i++) {
        uint16_t row;
        memcpy(&row,
               &zoo->grids->trodden[(PL_MIN(north + i, south) * (unsigned)land->width + west) / 8],
               sizeof row);
        bits |= row;
    }
    return bits >> west % 8 & ((2U << (east - west)) - 1);
}
