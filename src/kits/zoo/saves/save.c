// Writes the whole state. Of the land it holds only the seed and what was changed.
#include "kits/zoo/saves/fields.h"

typedef struct {
    pl_ints numbers; // pairs: cells skipped since the last run, and cells in this one
    int end;
} runs;

static void write_changes(const zoo_state *zoo, pl_writer *out) {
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
    pl_begin_object(out, "changes");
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

static void write_object(pl_writer *out, const char *key, const zoo_field *fields,
                         const void *from) {
    pl_begin_object(out, key);
    zoo_write_fields(out, fields, from);
    pl_end_object(out);
}

static void write_goos(const zoo_state *zoo, pl_writer *out) {
    pl_begin_array(out, "goos");
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", zoo_kind(zoo, goo)->id);
        zoo_write_fields(out, zoo_goo_fields, goo);
        pl_begin_object(out, "genes");
        for (int k = 0; k < ZOO_GENES; k++) {
            if (goo->genes[k] != 0) pl_write_number(out, zoo_gene_name(k), goo->genes[k]);
        }
        pl_end_object(out);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_visitors(const zoo_state *zoo, pl_writer *out) {
    pl_begin_array(out, "visitors");
    for (int i = 0; i < zoo->visitors.count; i++) {
        const zoo_visitor *visitor = &zoo->visitors.items[i];
        const zoo_fixture *fixture = zoo_fixture_at(zoo, visitor->target);
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", zoo->content->visitors.items[visitor->kind].id);
        zoo_write_fields(out, zoo_visitor_fields, visitor);
        pl_write_text(out, "path", visitor->path);
        if (fixture && fixture->user == visitor->id) pl_write_bool(out, "claims", true);
        pl_begin_array(out, "seen");
        for (int k = 0; k < visitor->seen_count; k++) pl_write_int(out, NULL, visitor->seen[k]);
        pl_end_array(out);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_things_about(const zoo_state *zoo, pl_writer *out) {
    pl_begin_array(out, "critters");
    for (int i = 0; i < zoo->critters.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "kind", zoo->content->critters.items[zoo->critters.items[i].kind].id);
        zoo_write_fields(out, zoo_critter_fields, &zoo->critters.items[i]);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_array(out, "pods");
    for (int i = 0; i < zoo->pods.count; i++)
        write_object(out, NULL, zoo_pod_fields, &zoo->pods.items[i]);
    pl_end_array(out);
    pl_begin_array(out, "portals");
    for (int i = 0; i < zoo->portals.count; i++) {
        write_object(out, NULL, zoo_portal_fields, &zoo->portals.items[i]);
    }
    pl_end_array(out);
    for (int kind = 0; kind < ZOO_HAZARD_KINDS; kind++) {
        pl_begin_array(out, zoo_hazard_names[kind]);
        for (int i = 0; i < zoo->hazards[kind].count; i++) {
            write_object(out, NULL, zoo_hazard_fields, &zoo->hazards[kind].items[i]);
        }
        pl_end_array(out);
    }
    pl_begin_array(out, "working");
    for (int i = 0; i < zoo->fixtures.count; i++) {
        if (zoo->fixtures.items[i].working) pl_write_int(out, NULL, zoo->fixtures.items[i].place);
    }
    pl_end_array(out);
}

static void write_belongings(const zoo_state *zoo, pl_writer *out) {
    const zoo_content *content = zoo->content;
    pl_write_int(out, "money", zoo->money);
    pl_begin_object(out, "accounts");
    for (int i = 0; i < ZOO_ACCOUNTS; i++)
        pl_write_int(out, zoo_account_names[i], zoo->accounts[i]);
    pl_end_object(out);
    pl_begin_array(out, "takings");
    for (int i = 0; i < zoo->takings.count; i++) pl_write_number(out, NULL, zoo->takings.items[i]);
    pl_end_array(out);
    pl_begin_object(out, "foods");
    for (int i = 0; i < content->foods.count; i++) {
        pl_write_int(out, content->foods.items[i].id, zoo->foods[i]);
    }
    pl_end_object(out);
    zoo_write_set(out, "gear", ZOO_THINGS(content->gear), zoo->gear);
    zoo_write_set(out, "achieved", ZOO_THINGS(content->achievements), zoo->achieved);
    zoo_write_set(out, "known", ZOO_THINGS(content->goos), zoo->known);
    if (zoo->last_bred >= 0) pl_write_text(out, "lastBred", content->goos.items[zoo->last_bred].id);
}

void zoo_save(const void *state, pl_writer *out) {
    const zoo_state *zoo = state;
    const pl_voxels *land = &zoo->world.voxels;
    pl_write_int(out, "generator", ZOO_GENERATOR);
    pl_write_u64(out, "seed", zoo->seed);
    zoo_write_cell(out, "size", (zoo_cell){land->width, land->height, land->depth});
    write_changes(zoo, out);
    pl_write_u64(out, "random", zoo->random.state);
    zoo_write_fields(out, zoo_state_fields, zoo);
    write_object(out, "keeper", zoo_keeper_fields, &zoo->keeper);
    write_object(out, "gun", zoo_gun_fields, &zoo->gun);
    write_object(out, "records", zoo_record_fields, &zoo->records);
    write_belongings(zoo, out);
    write_goos(zoo, out);
    write_visitors(zoo, out);
    write_things_about(zoo, out);
}
