#include "kits/zoo/rules/save_land.h"

#include "engine/restore.h"
#include "kits/zoo/rules/building.h"

void zoo_write_vector(const void *member, const char *key, const pl_saving *saving) {
    const zoo_vec *vector = member;
    pl_begin_array(saving->out, key);
    // Adding zero turns a negative zero, which would not read back, into a plain one.
    pl_write_number(saving->out, NULL, vector->x + 0.0);
    pl_write_number(saving->out, NULL, vector->y + 0.0);
    pl_write_number(saving->out, NULL, vector->z + 0.0);
    pl_end_array(saving->out);
}

void zoo_write_cell(const void *member, const char *key, const pl_saving *saving) {
    const zoo_cell *cell = member;
    zoo_write_vector(&(zoo_vec){cell->x, cell->y, cell->z}, key, saving);
}

static zoo_vec read_within(pl_restore *restore, const pl_json *value, double low, zoo_vec high) {
    const pl_json *list = pl_restore_array(restore, value, NULL);
    double x = pl_restore_number(restore, pl_json_item(list, 0), NULL, low, high.x, 0);
    double y = pl_restore_number(restore, pl_json_item(list, 1), NULL, low, high.y, 0);
    return (zoo_vec){x, y, pl_restore_number(restore, pl_json_item(list, 2), NULL, low, high.z, 0)};
}

static zoo_vec far_corner(const pl_restore *restore, int headroom) {
    const pl_voxels *land = &((const zoo_state *)restore->into)->world.voxels;
    return (zoo_vec){land->width - 0.01, land->height + headroom, land->depth - 0.01};
}

void zoo_read_vector(void *member, const pl_json *value, pl_restore *restore) {
    *(zoo_vec *)member = read_within(restore, value, -2000, (zoo_vec){2000, 2000, 2000});
}

void zoo_read_point(void *member, const pl_json *value, pl_restore *restore) {
    *(zoo_vec *)member = read_within(restore, value, 0, far_corner(restore, 16));
}

void zoo_read_cell(void *member, const pl_json *value, pl_restore *restore) {
    *(zoo_cell *)member = zoo_cell_of(read_within(restore, value, 0, far_corner(restore, 0)));
}

static zoo_cell size_of(const zoo_world *world) {
    return (zoo_cell){world->voxels.width, world->voxels.height, world->voxels.depth};
}

void zoo_write_land(const void *state, const char *key, const pl_saving *saving) {
    const zoo_world *world = &((const zoo_state *)state)->world;
    zoo_cell size = size_of(world);
    pl_begin_object(saving->out, key);
    pl_write_int(saving->out, "generator", ZOO_GENERATOR);
    pl_write_u64(saving->out, "seed", world->seed);
    zoo_write_cell(&size, "size", saving);
    pl_end_object(saving->out);
}

// The land keeps the size that it was made in, whatever the game's files say now.
void zoo_read_land(void *state, const pl_json *value, pl_restore *restore) {
    zoo_state *zoo = state;
    const pl_json *land = pl_restore_object(restore, value, NULL),
                  *size = pl_restore_array(restore, land, "size");
    zoo_cell now = size_of(&zoo->world);
    zoo_cell wanted = {
        (int)pl_restore_int(restore, pl_json_item(size, 0), NULL, 128, 512, now.x),
        (int)pl_restore_int(restore, pl_json_item(size, 1), NULL, 48, PL_MAX_VOXEL_HEIGHT, now.y),
        (int)pl_restore_int(restore, pl_json_item(size, 2), NULL, 128, 512, now.z)};
    uint64_t seed = pl_restore_u64(restore, land, "seed", zoo->world.seed);
    if (pl_restore_int(restore, land, "generator", 0, 1000, 0) != ZOO_GENERATOR) {
        pl_restore_fail(restore, "its world was made by another version of the generator");
    } else if (wanted.x % PL_CHUNK || wanted.z % PL_CHUNK) {
        pl_restore_fail(restore, "its world has an impossible size");
    } else if (seed != zoo->world.seed || !zoo_same_cell(wanted, now)) {
        zoo_make_world(zoo, seed, wanted);
    }
}

typedef struct {
    pl_ints numbers; // pairs: cells skipped since the last run, and cells in this one
    int end;
} runs;

void zoo_write_changes(const void *state, const char *key, const pl_saving *saving) {
    const zoo_state *zoo = state;
    pl_writer *out = saving->out;
    const zoo_world *world = &zoo->world;
    const pl_voxels *land = &world->voxels;
    pl_arena *arena = out->buf.arena;
    runs *by_block = PL_NEW(arena, runs, land->material_count);
    for (int column = 0; column < land->width * land->depth; column++) {
        if (!world->edited[column]) continue;
        for (int place = column * land->height; place < (column + 1) * land->height; place++) {
            if (land->cells[place] == world->generated[place]) continue;
            runs *list = &by_block[land->cells[place]];
            if (!list->numbers.count || list->end != place) {
                *PL_PUSH(arena, list->numbers) = place - list->end;
                *PL_PUSH(arena, list->numbers) = 0;
            }
            list->numbers.items[list->numbers.count - 1]++;
            list->end = place + 1;
        }
    }
    pl_begin_object(out, key);
    for (int i = 0; i < land->material_count; i++) {
        if (!by_block[i].numbers.count) continue;
        pl_begin_array(out, i ? zoo->content->blocks.items[i - 1].id : "");
        for (int k = 0; k < by_block[i].numbers.count; k++) {
            pl_write_int(out, NULL, by_block[i].numbers.items[k]);
        }
        pl_end_array(out);
    }
    pl_end_object(out);
}

void zoo_read_changes(void *state, const pl_json *value, pl_restore *restore) {
    zoo_state *zoo = state;
    zoo_world *world = &zoo->world;
    const pl_json *changes = pl_restore_object(restore, value, NULL);
    int cells = world->voxels.width * world->voxels.height * world->voxels.depth, budget = cells;
    for (int i = 0; i < pl_json_count(changes); i++) {
        const pl_json *list = pl_restore_array(restore, &changes->items[i], NULL);
        int block = pl_thing_find(restore->things, "block", changes->items[i].key), place = 0;
        if (block < 0 && changes->items[i].key[0]) {
            pl_restore_keep_aside(restore, "changes", &changes->items[i]);
            continue;
        }
        for (int k = 0; k + 1 < pl_json_count(list); k += 2) {
            place += (int)pl_restore_int(restore, &list->items[k], NULL, 0, cells - place, 0);
            int longest = PL_MIN(cells - place, budget);
            int length = (int)pl_restore_int(restore, &list->items[k + 1], NULL, 0, longest, 0);
            for (budget -= length; length > 0; length--) {
                zoo_world_set(world, zoo_cell_at_place(world, place++), block);
            }
        }
    }
    // In order of place, each fixture joins the end of its list.
    for (int column = 0; column < cells / world->voxels.height; column++) {
        for (int y = 0; world->edited[column] && y < world->voxels.height; y++) {
            zoo_note_fixture(zoo, zoo_cell_at_place(world, column * world->voxels.height + y));
        }
    }
}
