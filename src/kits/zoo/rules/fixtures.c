// The blocks that do something: visit blocks, amenities, and the frames that make portals.
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/grid.h"

#include <string.h>

enum { LARGEST_DOOR = 12 };

// A binary search whose steps need no branch.
int zoo_fixture_rank(const zoo_state *zoo, int place) {
    int low = 0;
    for (int left = zoo->fixtures.count; left > 0; left /= 2) {
        low += (left + 1) / 2 * (zoo->fixtures.items[low + (left - 1) / 2].place < place);
    }
    return low;
}

zoo_fixture *zoo_fixture_at(const zoo_state *zoo, zoo_cell cell) {
    if (!zoo_inside(&zoo->world, cell)) return NULL;
    int place = zoo_place(&zoo->world, cell), index = zoo_fixture_rank(zoo, place);
    bool found = index < zoo->fixtures.count && zoo->fixtures.items[index].place == place;
    return found ? &zoo->fixtures.items[index] : NULL;
}

void zoo_note_fixture(zoo_state *zoo, zoo_cell cell) {
    zoo_fixture *old = zoo_fixture_at(zoo, cell);
    if (old)
        memmove(old, old + 1, sizeof *old * (zoo->fixtures.items + --zoo->fixtures.count - old));
    const zoo_block *block = zoo_block_at(&zoo->world, cell);
    if (!block || block->role < ZOO_ENTRANCE) return;
    int place = zoo_place(&zoo->world, cell), index = zoo_fixture_rank(zoo, place);
    PL_PUSH(zoo->arena, zoo->fixtures);
    zoo_fixture *slot = &zoo->fixtures.items[index];
    memmove(slot + 1, slot, sizeof *slot * (size_t)(zoo->fixtures.count - 1 - index));
    *slot = (zoo_fixture){.place = place,
                          .cell = cell,
                          .block = zoo_block_index(&zoo->world, cell),
                          .role = block->role};
}

bool zoo_beside_pen(const zoo_state *zoo, zoo_cell cell) {
    for (int way = 0; way < 4; way++) {
        for (int y = -1; y <= 1; y++) {
            zoo_cell near = zoo_beside(cell, zoo_step_x[way], y, zoo_step_z[way]);
            if (zoo_is(&zoo->world, near, ZOO_PEN)) return true;
        }
    }
    return false;
}

static zoo_cell in_portal(const zoo_portal *portal, int across, int up) {
    return zoo_beside(portal->corner, portal->along_x ? across : 0, up,
                      portal->along_x ? 0 : across);
}

// A door frame is two jambs and a lintel on any solid floor; its top corners may be left out.
static bool measure_door(const zoo_world *world, zoo_portal *door) {
    while (door->width <= LARGEST_DOOR && !zoo_solid(world, in_portal(door, door->width, 0))) {
        if (!zoo_solid(world, in_portal(door, door->width++, -1))) return false;
    }
    while (door->height <= LARGEST_DOOR && !zoo_solid(world, in_portal(door, 0, door->height))) {
        door->height++;
    }
    if (door->width < 1 || door->height < 2) return false;
    for (int up = 0; up < door->height; up++) {
        if (!zoo_is(world, in_portal(door, -1, up), door->role)) return false;
        if (!zoo_is(world, in_portal(door, door->width, up), door->role)) return false;
        for (int across = 0; across < door->width; across++) {
            if (zoo_solid(world, in_portal(door, across, up))) return false;
            if (!zoo_is(world, in_portal(door, across, door->height), door->role)) return false;
        }
    }
    return true;
}

static bool is_known(const zoo_state *zoo, const zoo_portal *door) {
    for (int i = 0; i < zoo->portals.count; i++) {
        const zoo_portal *portal = &zoo->portals.items[i];
        if (zoo_same_cell(portal->corner, door->corner) && portal->along_x == door->along_x)
            return true;
    }
    return false;
}

// Portals stay in the order in which they were opened.
void zoo_find_portals(zoo_state *zoo) {
    int standing = 0;
    for (int i = 0; i < zoo->portals.count; i++) {
        zoo_portal portal = zoo->portals.items[i];
        portal.width = portal.height = 0;
        if (measure_door(&zoo->world, &portal)) {
            zoo->portals.items[standing++] = portal;
        } else {
            zoo_cue(zoo, ZOO_CUE_PORTAL_CLOSED, zoo_foot_of(portal.corner),
                    &zoo->content->blocks.items[portal.block]);
        }
    }
    zoo->portals.count = standing;
    for (int i = 0; i < 2 * zoo->fixtures.count; i++) {
        const zoo_fixture *jamb = &zoo->fixtures.items[i / 2];
        if (jamb->role > ZOO_EXIT) continue;
        zoo_portal door = {.role = jamb->role,
                           .corner = zoo_beside(jamb->cell, i % 2, 0, 1 - i % 2),
                           .along_x = i % 2,
                           .on = true,
                           .block = jamb->block};
        if (!measure_door(&zoo->world, &door) || is_known(zoo, &door)) continue;
        *PL_PUSH(zoo->arena, zoo->portals) = door;
        zoo_cue(zoo, ZOO_CUE_PORTAL_OPENED, zoo_foot_of(door.corner),
                &zoo->content->blocks.items[door.block]);
    }
}

zoo_portal *zoo_portal_at(const zoo_state *zoo, zoo_cell cell) {
    for (int i = 0; i < zoo->portals.count; i++) {
        zoo_portal *portal = &zoo->portals.items[i];
        int x = cell.x - portal->corner.x, up = cell.y - portal->corner.y,
            z = cell.z - portal->corner.z;
        int across = portal->along_x ? x : z, out = portal->along_x ? z : x;
        if (!out && across >= -1 && across <= portal->width && up >= 0 && up <= portal->height) {
            return portal;
        }
    }
    return NULL;
}

int zoo_count_portals(const zoo_state *zoo, zoo_role role) {
    int count = 0;
    for (int i = 0; i < zoo->portals.count; i++) {
        count += zoo->portals.items[i].role == (int)role && zoo->portals.items[i].on;
    }
    return count;
}

void zoo_count_exhibits(zoo_state *zoo) {
    zoo_census *census = &zoo->census;
    int standing[ZOO_MAX_BLOCKS] = {0};
    census->amenities = census->colours = 0;
    census->appeal = 0;
    census->kinds_shown = census->roles = 0;
    for (int i = 0; i < zoo->fixtures.count; i++) {
        const zoo_fixture *fixture = &zoo->fixtures.items[i];
        census->roles |= ZOO_BIT(fixture->role);
        if (fixture->role <= ZOO_VISIT) continue;
        census->amenities++;
        int nth = ++standing[fixture->block];
        census->appeal += zoo->content->blocks.items[fixture->block].appeal / (nth * sqrt(nth));
    }
    census->appeal = PL_MAX(census->appeal + zoo->appeal_bonus, 0);
    bool shown[ZOO_COLOUR_CODES] = {0};
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->on_show) continue;
        census->kinds_shown |= ZOO_BIT(goo->kind);
        shown[zoo_kind(zoo, goo)->colour] = true;
    }
    for (int i = 0; i < ZOO_WHEEL; i++) census->colours += shown[zoo_wheel[i]];
}

void zoo_review_fixtures(zoo_state *zoo) {
    for (int i = 0; i < zoo->goos.count; i++) zoo->goos.items[i].on_show = false;
    for (int i = 0; i < zoo->fixtures.count; i++) {
        zoo_fixture *fixture = &zoo->fixtures.items[i];
        fixture->working = false;
        if (fixture->role != ZOO_VISIT || !zoo_beside_pen(zoo, fixture->cell)) continue;
        zoo_near near = zoo_around(zoo, zoo_foot_of(fixture->cell), zoo->content->crowd.view_range);
        while (zoo_next_goo(&near)) {
            fixture->working = true;
            near.goo->on_show = near.goo->pen.closed;
        }
    }
    zoo_count_exhibits(zoo);
}
