// The list of a game's things, each with its picture and the count of its problems.
#include "authoring/forms/describe.h"

#include "content/picture.h"

typedef struct {
    const pl_outline *outline;
    pl_writer *out;
    pl_index errors, warnings; // by the address of a form
    pl_index first_parts;      // by the address of a form: a place among the things
} listing;

// A thing without a picture is shown by its colour, if it has one.
static void write_colour(const pl_outline *outline, const pl_node *thing, pl_writer *out) {
    const pl_field *row = thing->field->table->fields;
    while (row->key && row->type != PL_COLOUR) row++;
    const char *colour =
        row->key ? pl_node_text(pl_node_child(outline->arena, thing, row->key)) : "";
    if (!*colour) return;
    pl_begin_object(out, "picture");
    pl_write_text(out, "name", "");
    pl_write_text(out, "colour", colour);
    pl_end_object(out);
}

void pl_describe_picture_of(const pl_outline *outline, const pl_node *thing, pl_writer *out) {
    if (thing->field->type != PL_OBJECT) return;
    const pl_table *table = thing->field->table;
    const pl_field *row = table->fields, *id_row = pl_table_id_row(table);
    while (row->key && (row->refers_to ||
                        (row->editor != PL_EDITOR_PICTURE && row->editor != PL_EDITOR_BACKDROP)))
        row++;
    const char *name = row->key ? pl_node_text(pl_node_child(outline->arena, thing, row->key)) : "";
    if (!*name && row->folder && id_row)
        name = pl_node_text(pl_node_child(outline->arena, thing, id_row->key));
    if (!*name) {
        write_colour(outline, thing, out);
        return;
    }
    pl_begin_object(out, "picture");
    pl_write_text(out, "name", name);
    pl_write_text(out, "folder", row->folder);
    pl_write_text(out, "gallery", row->gallery);
    pl_end_object(out);
}

void pl_describe_place(const pl_outline *outline, const pl_problem *problem, pl_writer *out) {
    const pl_node *node = pl_outline_locate(outline, problem);
    if (!node || pl_node_is_group(node)) return;
    pl_write_text(out, "form", pl_node_address(outline->arena, pl_outline_form(outline, node)));
    pl_write_text(out, "field", pl_node_address(outline->arena, node));
}

static void count_problems(listing *l) {
    pl_arena *arena = l->outline->arena;
    const pl_problems *problems = &l->outline->game->problems;
    for (int i = 0; i < problems->list.count; i++) {
        const pl_problem *problem = &problems->list.items[i];
        const pl_node *node = pl_outline_locate(l->outline, problem);
        if (!node || problem->severity == PL_NOTE) continue;
        pl_index *counts = problem->severity == PL_ERROR ? &l->errors : &l->warnings;
        pl_index_set(arena, counts, pl_node_address(arena, pl_outline_form(l->outline, node)), 1);
    }
}

static void write_entry(const listing *l, const pl_node *node, bool is_setting, bool is_part) {
    pl_arena *arena = l->outline->arena;
    const char *address = pl_node_address(arena, node);
    pl_begin_object(l->out, NULL);
    pl_write_text(l->out, "address", address);
    pl_write_text(l->out, "title",
                  is_setting ? pl_node_label(arena, node) : pl_node_title(arena, node));
    if (!is_setting) pl_describe_picture_of(l->outline, node, l->out);
    if (pl_index_get(&l->errors, address) > 0)
        pl_write_text(l->out, "problem", "error");
    else if (pl_index_get(&l->warnings, address) > 0)
        pl_write_text(l->out, "problem", "warning");
    if (is_part) pl_write_bool(l->out, "isPart", true);
    if (!node->is_written) pl_write_bool(l->out, "isUnset", true);
    pl_end_object(l->out);
}

// Parts with forms of their own, such as a building's rooms, follow their thing.
static void write_parts(const listing *l, const pl_node *thing) {
    int first = pl_index_get(&l->first_parts, pl_node_address(l->outline->arena, thing));
    for (int i = first; first >= 0 && i < l->outline->things.count; i++) {
        const pl_thing *part = &l->outline->things.items[i];
        if (!part->scope || part->scope->json != thing->json) break;
        if (pl_node_has_form(part->node)) write_entry(l, part->node, false, true);
    }
}

static void write_group(const listing *l, const pl_group *group) {
    pl_begin_object(l->out, NULL);
    pl_write_text(l->out, "name", group->name);
    pl_write_text(l->out, "noun", group->noun);
    pl_write_text(l->out, "label", group->label);
    pl_write_text(l->out, "help", group->help);
    pl_begin_array(l->out, "entries");
    for (int i = 0; i < group->forms.count; i++) {
        write_entry(l, group->forms.items[i], !group->name, false);
        write_parts(l, group->forms.items[i]);
    }
    pl_end_array(l->out);
    pl_end_object(l->out);
}

static void write_media(const pl_game *game, pl_writer *out) {
    pl_begin_array(out, "media");
    for (int i = 0; i < game->files.list.count; i++) {
        const pl_file *file = &game->files.list.items[i];
        const char *type = pl_media_type(file->path);
        if (!type || !pl_text_starts(type, "image/")) continue;
        pl_begin_object(out, NULL);
        pl_write_text(out, "path", file->path);
        pl_write_int(out, "size", (int64_t)file->bytes.size);
        pl_end_object(out);
    }
    pl_end_array(out);
}

void pl_describe_outline(const pl_outline *outline, pl_writer *out) {
    listing l = {outline, out};
    count_problems(&l);
    for (int i = outline->things.count - 1; i >= 0; i--) {
        const pl_node *scope = outline->things.items[i].scope;
        if (scope)
            pl_index_set(outline->arena, &l.first_parts, pl_node_address(outline->arena, scope), i);
    }
    pl_begin_array(out, "groups");
    for (int i = 0; i < outline->groups.count; i++) write_group(&l, &outline->groups.items[i]);
    pl_end_array(out);
    write_media(outline->game, out);
    pl_begin_array(out, "closed");
    for (int i = 0; i < outline->closed.count; i++) {
        const pl_closed_file *file = &outline->closed.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "path", file->path);
        pl_write_text(out, "reason", file->reason->message);
        pl_write_int(out, "line", pl_problem_line(file->reason));
        pl_end_object(out);
    }
    pl_end_array(out);
}
