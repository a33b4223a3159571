// Fills a new state from a save, trusting nothing in it.
#include "kits/zoo/saves/fields.h"

#include <stdlib.h>
#include <string.h>

#define MAX_COINS ((int64_t)1 << 50)

typedef struct {
    zoo_state *zoo;
    pl_restore *restore;
} reader;

static const pl_json *section(const reader *r, const char *key) {
    return pl_restore_array(r->restore, r->restore->state, key);
}

static void read_fields(const reader *r, const pl_json *from, const zoo_field *fields, void *into) {
    zoo_read_fields(r->restore, &r->zoo->world, pl_restore_object(r->restore, from, NULL), fields,
                    into);
}

// The land keeps the size that it was made in, whatever the game's files say now.
static void read_land(const reader *r) {
    pl_restore *restore = r->restore;
    const pl_voxels *land = &r->zoo->world.voxels;
    if (pl_restore_int(restore, restore->state, "generator", 0, 1000, 0) != ZOO_GENERATOR) {
        pl_restore_fail(restore, "its world was made by another version of the generator");
    }
    const pl_json *size = section(r, "size");
    zoo_cell wanted = {
        (int)pl_restore_int(restore, pl_json_item(size, 0), NULL, 128, 512, land->width),
        (int)pl_restore_int(restore, pl_json_item(size, 1), NULL, 48, PL_MAX_VOXEL_HEIGHT,
                            land->height),
        (int)pl_restore_int(restore, pl_json_item(size, 2), NULL, 128, 512, land->depth)};
    uint64_t seed = pl_restore_u64(restore, restore->state, "seed", r->zoo->seed);
    if (wanted.x % PL_CHUNK || wanted.z % PL_CHUNK) {
        pl_restore_fail(restore, "its world has an impossible size");
    } else if (seed != r->zoo->seed ||
               !zoo_same_cell(wanted, (zoo_cell){land->width, land->height, land->depth})) {
        zoo_make_world(r->zoo, seed, wanted);
    }
}

static void read_changes(const reader *r) {
    zoo_world *world = &r->zoo->world;
    const pl_json *changes = pl_restore_object(r->restore, r->restore->state, "changes");
    int cells = world->voxels.width * world->voxels.height * world->voxels.depth, budget = cells;
    for (int i = 0; i < pl_json_count(changes); i++) {
        const pl_json *list = pl_restore_array(r->restore, &changes->items[i], NULL);
        int block = zoo_find(ZOO_THINGS(world->content->blocks), changes->items[i].key), place = 0;
        if (block < 0 && changes->items[i].key[0]) {
            pl_restore_keep_aside(r->restore, "changes", &changes->items[i]);
            continue;
        }
        for (int k = 0; k + 1 < pl_json_count(list); k += 2) {
            place += (int)pl_restore_int(r->restore, &list->items[k], NULL, 0, cells - place, 0);
            int most = PL_MIN(cells - place, budget);
            int length = (int)pl_restore_int(r->restore, &list->items[k + 1], NULL, 0, most, 0);
            for (budget -= length; length > 0; length--) {
                zoo_world_set(world, zoo_cell_at_place(world, place++), block);
            }
        }
    }
    // In order of place, each fixture joins the end of its list.
    for (int column = 0; column < cells / world->voxels.height; column++) {
        for (int y = 0; world->edited[column] && y < world->voxels.height; y++) {
            zoo_note_fixture(r->zoo, zoo_cell_at_place(world, column * world->voxels.height + y));
        }
    }
}

static zoo_set read_set(const reader *r, const char *key, zoo_things things) {
    const pl_json *list = section(r, key);
    zoo_set set = 0;
    for (int i = 0; i < pl_json_count(list); i++) {
        int index = zoo_find(things, pl_restore_text(r->restore, &list->items[i], NULL, ""));
        if (index < 0) pl_restore_keep_aside(r->restore, key, &list->items[i]);
        if (index >= 0) set |= ZOO_BIT(index);
    }
    return set;
}

static void read_belongings(const reader *r) {
    zoo_state *zoo = r->zoo;
    pl_restore *restore = r->restore;
    const zoo_content *content = zoo->content;
    zoo->money = pl_restore_int(restore, restore->state, "money", -MAX_COINS, MAX_COINS, 0);
    const pl_json *accounts = pl_restore_object(restore, restore->state, "accounts");
    for (int i = 0; i < ZOO_ACCOUNTS; i++) {
        zoo->accounts[i] =
            pl_restore_int(restore, accounts, zoo_account_names[i], -MAX_COINS, MAX_COINS, 0);
    }
    const pl_json *takings = section(r, "takings");
    zoo->takings.count = PL_MIN(pl_json_count(takings), ZOO_HISTORY);
    for (int i = 0; i < zoo->takings.count; i++) {
        zoo->takings.items[i] = pl_restore_number(restore, &takings->items[i], NULL, 0, 1e16, 0);
    }
    const pl_json *foods = pl_restore_object(restore, restore->state, "foods");
    for (int i = 0; i < pl_json_count(foods); i++) {
        int food = zoo_find(ZOO_THINGS(content->foods), foods->items[i].key);
        int count = (int)pl_restore_int(restore, &foods->items[i], NULL, 0, ZOO_MAX_FOOD, 0);
        if (food < 0) pl_restore_keep_aside(restore, "foods", &foods->items[i]);
        if (food >= 0) zoo->foods[food] = count;
    }
    zoo->gear = read_set(r, "gear", ZOO_THINGS(content->gear));
    zoo->achieved = read_set(r, "achieved", ZOO_THINGS(content->achievements));
    zoo->known = read_set(r, "known", ZOO_THINGS(content->goos));
    zoo->last_bred = zoo_find(ZOO_THINGS(content->goos),
                              pl_restore_text(restore, restore->state, "lastBred", NULL));
    zoo_fit_gear(zoo);
}

static int read_kind(const reader *r, const pl_json *item, zoo_things things) {
    const pl_json *object = pl_restore_object(r->restore, item, NULL);
    return zoo_find(things, pl_restore_text(r->restore, object, "kind", ""));
}

static int by_id(const void *a, const void *b) {
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

// Goos and visitors begin with their id, and are looked up by it.
static void sort_by_id(const reader *r, void *items, int count, size_t size) {
    qsort(items, (size_t)count, size, by_id);
    for (int i = 0, last = 0; i < count; i++) {
        int id = *(const int *)((const char *)items + size * (size_t)i);
        if (id <= last || id >= r->zoo->next_id) pl_restore_fail(r->restore, "an id is used twice");
        last = id;
    }
}

static void read_goos(const reader *r) {
    zoo_state *zoo = r->zoo;
    const pl_json *list = section(r, "goos");
    zoo->goos.count = 0;
    for (int i = 0; i < pl_json_count(list) && zoo->goos.count < ZOO_MAX_GOOS; i++) {
        const pl_json *item = &list->items[i];
        zoo_goo goo = {.kind = read_kind(r, item, ZOO_THINGS(zoo->content->goos)),
                       .pen = {.id = -1, .snack.y = -1}};
        read_fields(r, item, zoo_goo_fields, &goo);
        if (goo.kind < 0) {
            if (goo.kept) pl_restore_keep_aside(r->restore, "goos", item);
            continue;
        }
        const pl_json *genes = pl_restore_object(r->restore, item, "genes");
        for (int k = 0; k < ZOO_GENES; k++) {
            bool trait = k >= ZOO_FIRST_TRAIT;
            goo.genes[k] = pl_restore_number(r->restore, genes, zoo_gene_name(k), trait ? 0 : 0.5,
                                             trait ? 1 : 2, !trait);
        }
        zoo->goos.items[zoo->goos.count++] = goo;
    }
    sort_by_id(r, zoo->goos.items, zoo->goos.count, sizeof(zoo_goo));
}

static void read_visitors(const reader *r) {
    zoo_state *zoo = r->zoo;
    const pl_json *list = section(r, "visitors");
    zoo->visitors.count = PL_MIN(pl_json_count(list), ZOO_MAX_VISITORS);
    for (int i = 0; i < zoo->visitors.count; i++) {
        const pl_json *item = &list->items[i];
        zoo_visitor *visitor = &zoo->visitors.items[i];
        int kind = read_kind(r, item, ZOO_THINGS(zoo->content->visitors));
        *visitor = (zoo_visitor){.kind = PL_MAX(kind, 0)};
        read_fields(r, item, zoo_visitor_fields, visitor);
        const char *path = pl_restore_text(r->restore, item, "path", "");
        memcpy(visitor->path, path, PL_MIN(strspn(path, "01234567"), ZOO_PATH_SIZE - 1));
        const pl_json *seen = pl_restore_array(r->restore, item, "seen");
        visitor->seen_count = PL_MIN(pl_json_count(seen), ZOO_MAX_SEEN);
        for (int k = 0; k < visitor->seen_count; k++) {
            visitor->seen[k] =
                (int)pl_restore_int(r->restore, &seen->items[k], NULL, 0, INT32_MAX, 0);
        }
        zoo_fixture *fixture = zoo_fixture_at(zoo, visitor->target);
        if (pl_restore_bool(r->restore, item, "claims", false) && fixture)
            fixture->user = visitor->id;
    }
    sort_by_id(r, zoo->visitors.items, zoo->visitors.count, sizeof(zoo_visitor));
}

static void read_things_about(const reader *r) {
    zoo_state *zoo = r->zoo;
    const pl_json *list = section(r, "critters");
    zoo->critters.count = 0;
    for (int i = 0; i < pl_json_count(list) && zoo->critters.count < ZOO_MAX_CRITTERS; i++) {
        zoo_critter critter = {
            .kind = read_kind(r, &list->items[i], ZOO_THINGS(zoo->content->critters))};
        read_fields(r, &list->items[i], zoo_critter_fields, &critter);
        if (critter.kind >= 0) zoo->critters.items[zoo->critters.count++] = critter;
    }
    list = section(r, "pods");
    zoo->pods.count = PL_MIN(pl_json_count(list), ZOO_MAX_PODS);
    for (int i = 0; i < zoo->pods.count; i++) {
        read_fields(r, &list->items[i], zoo_pod_fields, &zoo->pods.items[i]);
    }
    for (int kind = 0; kind < ZOO_HAZARD_KINDS; kind++) {
        list = section(r, zoo_hazard_names[kind]);
        zoo->hazards[kind].count = PL_MIN(pl_json_count(list), ZOO_MAX_HAZARDS);
        for (int i = 0; i < zoo->hazards[kind].count; i++) {
            read_fields(r, &list->items[i], zoo_hazard_fields, &zoo->hazards[kind].items[i]);
        }
    }
}

// The frames say which portals there are; the save gives their order and their switches.
static void read_portals(const reader *r) {
    zoo_state *zoo = r->zoo;
    const pl_json *list = section(r, "portals");
    zoo->portal_room = pl_json_count(list);
    zoo->portals.items = PL_NEW(zoo->arena, zoo_portal, zoo->portal_room);
    for (int i = 0; i < pl_json_count(list); i++) {
        zoo_portal portal = {0};
        read_fields(r, &list->items[i], zoo_portal_fields, &portal);
        zoo_cell jamb = zoo_beside(portal.corner, -portal.along_x, 0, -!portal.along_x);
        const zoo_fixture *frame = zoo_fixture_at(zoo, jamb);
        if (!frame || frame->role > ZOO_EXIT) continue;
        portal.role = frame->role;
        portal.block = frame->block;
        zoo->portals.items[zoo->portals.count++] = portal;
    }
    zoo_find_portals(zoo);
}

// Things that refer to each other may have lost their other half to an edit of the game.
static void mend_links(zoo_state *zoo) {
    for (int i = 0; i < zoo->pods.count; i++) {
        const zoo_goo *goo = zoo_goo_by_id(zoo, zoo->pods.items[i].goo);
        if (!goo || goo->where != ZOO_IN_POD) zoo->pods.items[i].goo = 0;
    }
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        const zoo_visitor *prey = zoo_visitor_by_id(zoo, goo->prey);
        goo->engulfing &= prey && prey->errand == ZOO_ENGULFED;
        bool in_pod = false;
        for (int k = 0; k < zoo->pods.count; k++) in_pod |= zoo->pods.items[k].goo == goo->id;
        if (goo->where == ZOO_IN_POD && !in_pod) goo->where = ZOO_CARRIED;
    }
}

// What is on show is judged once a second, so it is the save that says how that last came out.
static void read_judgement(const reader *r) {
    zoo_state *zoo = r->zoo;
    zoo_survey_pens(zoo);
    const pl_json *list = section(r, "working");
    const pl_voxels *land = &zoo->world.voxels;
    for (int i = 0; i < pl_json_count(list); i++) {
        int last = land->width * land->height * land->depth - 1;
        int place = (int)pl_restore_int(r->restore, &list->items[i], NULL, 0, last, 0);
        zoo_fixture *fixture = zoo_fixture_at(zoo, zoo_cell_at_place(&zoo->world, place));
        if (fixture) fixture->working = true;
    }
    zoo_count_exhibits(zoo);
}

void zoo_restore(void *state, pl_restore *restore) {
    zoo_state *zoo = state;
    const reader r = {zoo, restore};
    read_land(&r);
    if (restore->damage) return;
    read_changes(&r);
    zoo->random.state = pl_restore_u64(restore, restore->state, "random", zoo->random.state);
    read_fields(&r, restore->state, zoo_state_fields, zoo);
    read_fields(&r, pl_json_get(restore->state, "keeper"), zoo_keeper_fields, &zoo->keeper);
    read_fields(&r, pl_json_get(restore->state, "gun"), zoo_gun_fields, &zoo->gun);
    read_fields(&r, pl_json_get(restore->state, "records"), zoo_record_fields, &zoo->records);
    read_belongings(&r);
    read_goos(&r);
    read_visitors(&r);
    read_things_about(&r);
    read_portals(&r);
    if (restore->damage) return;
    mend_links(zoo);
    read_judgement(&r);
}
