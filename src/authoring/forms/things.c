// Adds, copies, renames, removes and moves things, with their references and their pictures.
#include "authoring/authoring.h"
#include "authoring/forms/editing.h"

#include <stdlib.h>
#include <string.h>

static const char *within(const pl_editing *e, const char *address, const char *step) {
    return pl_address_within(e->arena, address, step);
}

static const char *item_address(const pl_editing *e, const pl_node *list, int index) {
    return within(e, pl_node_address(e->arena, list), pl_format(e->arena, "%d", index));
}

static bool is_file_of_folder(const pl_node *node) {
    return !node->parent && pl_text_ends(node->kind->path, "/");
}

static const char *numbered_path(const pl_editing *e, const pl_file_kind *kind, const char *id) {
    const char *name = strpbrk(id, "/\\") ? kind->name : id;
    return pl_numbered_path(e->arena, &e->game->files, kind->path, name);
}

void pl_thing_append(pl_editing *e, const pl_group *group, const char *id, const char *json) {
    if (group->list) {
        const pl_node *list = pl_editing_container(e, pl_node_address(e->arena, group->list));
        e->focus = item_address(e, list, list->json->count);
        pl_edit_insert(e->arena, &e->edits, list->json, json, false);
    } else {
        const char *path = numbered_path(e, group->kind, id);
        e->focus = within(e, "", path);
        pl_editing_add_file(e, path, pl_bytes_of(pl_format(e->arena, "%s\n", json)));
    }
    pl_editing_step(e);
}

static const char *kit_value(const pl_editing *e, const char *group, const char *key,
                             const char *id) {
    return e->tools->add_value ? e->tools->add_value(e->game, e->arena, group, key, id) : NULL;
}

static const char *new_thing(const pl_editing *e, const pl_group *group, const pl_table *table,
                             const char *id, const char *name) {
    pl_buf out = {.arena = e->arena};
    for (const pl_field *row = table->fields; row->key; row++) {
        const char *value = row == pl_table_id_row(table) ? pl_json_quote(e->arena, id)
                            : row == pl_table_name_row(table)
                                ? pl_json_quote(e->arena, name)
                                : kit_value(e, group->name, row->key, id);
        if (!value && row->required) value = pl_starting_value(e, row, NULL);
        if (!value) continue;
        pl_buf_format(&out, "%s\n  \"%s\": ", out.size ? "," : "{", row->key);
        for (; *value; value++)
            *value == '\n' ? pl_buf_text(&out, "\n  ") : pl_buf_char(&out, *value);
    }
    pl_buf_text(&out, out.size ? "\n}" : "{}");
    return out.data;
}

// Some things are known by their names.
static const char *id_for(const pl_editing *e, const pl_table *table, const char *name) {
    const pl_field *row = pl_table_id_row(table);
    if (!row || row != pl_table_name_row(table)) return pl_fresh_id(e, name, table->name);
    const char *id = name;
    const char *kind = row->target ? row->target : row->declares;
    for (int n = 2; pl_outline_find(e->outline, kind, id, NULL); n++)
        id = pl_format(e->arena, "%s %d", name, n);
    return id;
}

static pl_default_things default_things_of(const pl_editing *e, const pl_group *group) {
    bool can_have = e->tools->default_things && group && group->list && group->list->parent;
    return can_have ? e->tools->default_things(e->game, e->arena, group->name)
                    : (pl_default_things){0};
}

// Writes out a setting beside the list, as its default is about to change.
static void keep_setting(pl_editing *e, const pl_node *list, const char *key, const char *json) {
    const pl_node *setting = key ? pl_node_child(e->arena, list->parent, key) : NULL;
    if (setting && !setting->is_written)
        pl_editing_write(e, pl_node_address(e->arena, setting), json);
}

// A game's own list replaces the kit's, so the first thing added would leave references broken.
static void write_out_default_things(pl_editing *e, const pl_group *group) {
    pl_default_things usual = default_things_of(e, group);
    if (!usual.list || pl_node_count(group->list) > 0) return;
    keep_setting(e, group->list, usual.setting, usual.with_none);
    pl_editing_write(e, pl_node_address(e->arena, group->list), usual.list);
}

static void keep_setting_past_last(pl_editing *e, const pl_node *node) {
    const pl_node *list = node->parent;
    if (!list || !pl_node_is_group(list) || pl_node_count(list) != 1) return;
    const pl_group *group = pl_outline_group(e->outline, list->row->item->table->name);
    pl_default_things usual = default_things_of(e, group);
    keep_setting(e, list, usual.setting, usual.with_some);
}

const char *pl_thing_add(pl_editing *e, const char *group_name, const char *name) {
    const pl_group *group = pl_outline_group(e->outline, group_name);
    if (!group) return "The file that holds these has an error in its text. Mend that first.";
    if (group->list && pl_node_is_misfit(group->list))
        return "These are not written as a list. Mend that in the text first.";
    const pl_table *table = group->list ? group->list->row->item->table : group->kind->root->table;
    name = pl_text_trim(e->arena, name);
    if (!*name) name = pl_format(e->arena, "New %s", group->noun);
    write_out_default_things(e, group);
    const char *id = id_for(e, table, name);
    pl_new_files more = {0};
    if (e->tools->add_files) e->tools->add_files(e->game, e->arena, group->name, id, &more);
    pl_thing_append(e, group, id, new_thing(e, group, table, id, name));
    for (int i = 0; i < more.count; i++) {
        if (pl_files_find(&e->game->files, more.items[i].path)) continue;
        pl_editing_add_file(e, more.items[i].path, pl_bytes_of(more.items[i].text));
    }
    if (more.count > 0) pl_editing_step(e);
    return NULL;
}

// "ID.svg", "ID-2.svg" and "ID/bare.svg" go by an id, unless another thing is called "ID-2".
static bool is_named_after(const pl_editing *e, const pl_thing *thing, const char *name) {
    if (!*thing->id || !pl_text_starts(name, thing->id)) return false;
    const char *rest = name + strlen(thing->id);
    if (*rest == '/' || rest == pl_path_extension(name)) return true;
    bool is_numbered = *rest == '-' && rest[1] != '.' &&
                       rest + 1 + strspn(rest + 1, "0123456789") == pl_path_extension(name);
    return is_numbered &&
           !pl_outline_find(e->outline, thing->kind, pl_path_stem(e->arena, name), NULL);
}

static bool is_named_outright(const pl_editing *e, const pl_node *node, const char *folder,
                              const char *name) {
    if (pl_text_is(node->field->folder, folder) && node->field->type == PL_TEXT &&
        !node->field->refers_to)
        return pl_text_is(pl_node_text(node), name);
    pl_nodes children = pl_node_children(e->arena, node);
    for (int i = 0; i < children.count; i++) {
        if (children.items[i]->is_written && is_named_outright(e, children.items[i], folder, name))
            return true;
    }
    return false;
}

// Gives the files that go by a thing's id the new id too. One that a row names is never moved away.
static void follow_pictures(pl_editing *e, const pl_thing *thing, const char *id, bool copy) {
    const pl_table *table = thing->scope ? NULL : thing->node->field->table;
    for (const pl_field *row = table ? table->fields : NULL; row && row->key; row++) {
        if (!row->folder || row->refers_to) continue;
        bool keeps = copy;
        for (int i = 0; i < e->outline->roots.count && !keeps; i++)
            keeps = is_named_outright(e, e->outline->roots.items[i], row->folder, thing->id);
        pl_file_range files = pl_files_under(&e->game->files, row->folder);
        for (int i = 0; i < files.count; i++) {
            const char *name = files.items[i].path + strlen(row->folder);
            if (!is_named_after(e, thing, name)) continue;
            const char *path =
                pl_format(e->arena, "%s%s%s", row->folder, id, name + strlen(thing->id));
            if (pl_files_find(&e->game->files, path)) continue;
            keeps ? pl_editing_add_file(e, path, files.items[i].bytes)
                  : pl_editing_move_file(e, files.items[i].path, path);
        }
    }
}

// A copy differs from its original in its id, its name and its place on a map.
static const char *copy_text(const pl_editing *e, const pl_node *node, const char *id,
                             const char *name) {
    pl_arena *arena = e->arena;
    const char *text = pl_unindented_source(arena, node->json);
    pl_problems ignored = {.arena = arena};
    const pl_json *copy = pl_json_read(arena, "copy", pl_bytes_of(text), &ignored);
    const pl_table *table = node->field->table;
    pl_edits edits = {0};
    for (int i = 0; i < pl_json_count(copy); i++) {
        const pl_field *row = pl_table_field(table, node->json->items[i].key);
        const char *value = !row                              ? NULL
                            : row == pl_table_id_row(table)   ? pl_json_quote(arena, id)
                            : row == pl_table_name_row(table) ? pl_json_quote(arena, name)
                            : row->editor == PL_EDITOR_MAP
                                ? kit_value(e, node->kind->name, row->key, id)
                                : NULL;
        if (value)
            pl_edit_replace(arena, &edits, &copy->items[i], value);
        else if (row && row->editor == PL_EDITOR_MAP)
            pl_edit_remove(arena, &edits, copy, &copy->items[i]);
    }
    return edits.count ? pl_edits_apply(arena, edits).items->bytes.data : text;
}

static bool is_title_taken(const pl_editing *e, const char *title) {
    for (int i = 0; i < e->outline->things.count; i++) {
        if (pl_text_is(pl_node_title(e->arena, e->outline->things.items[i].node), title))
            return true;
    }
    return false;
}

// "Mill (copy)", and then "Mill (copy 2)", whichever of them is copied.
static const char *name_of_copy(const pl_editing *e, const pl_node *node) {
    const char *title = pl_node_title(e->arena, node), *mark = strstr(title, " (copy");
    if (mark) title = pl_text_slice(e->arena, title, (size_t)(mark - title));
    const char *name = pl_format(e->arena, "%s (copy)", title);
    for (int n = 2; is_title_taken(e, name); n++)
        name = pl_format(e->arena, "%s (copy %d)", title, n);
    return name;
}

const char *pl_thing_copy(pl_editing *e, const pl_node *node) {
    pl_arena *arena = e->arena;
    if (!is_file_of_folder(node) && (!node->parent || node->parent->field->type != PL_LIST))
        return "This cannot be copied.";
    const pl_thing *thing = pl_outline_thing_at(e->outline, node);
    const char *text = pl_unindented_source(arena, node->json), *id = "copy";
    if (thing && !pl_node_is_misfit(node)) {
        const char *name = name_of_copy(e, node);
        id = id_for(e, node->field->table, name);
        text = copy_text(e, node, id, name);
        follow_pictures(e, thing, id, true);
        pl_editing_step(e);
    }
    pl_thing_append(e, &(pl_group){.kind = node->kind, .list = node->parent}, id, text);
    return NULL;
}

static void follow_mention(pl_editing *e, const pl_mention *mention, const char *id) {
    const pl_json *json = mention->node->json;
    if (mention->is_key) {
        pl_editing_replace_key(e, json, id);
        return;
    }
    const char *slash = strchr(json->text, '/');
    if (mention->part == 1) id = pl_format(e->arena, "%s%s", id, slash);
    if (mention->part == 2)
        id = pl_format(e->arena, "%.*s/%s", (int)(slash - json->text), json->text, id);
    pl_editing_replace(e, json, pl_json_quote(e->arena, id));
}

// A default that names the thing must be written out, to be able to follow it.
static void write_out_defaults(pl_editing *e, const pl_thing *thing) {
    const pl_outline *outline = e->outline;
    for (int i = 0; i < outline->mentions.count; i++) {
        const pl_mention *mention = &outline->mentions.items[i];
        if (mention->node->is_written || !pl_text_is(mention->id, thing->id)) continue;
        if (pl_outline_find(outline, mention->kinds, mention->id, mention->node) != thing) continue;
        pl_editing_write(e, pl_node_address(e->arena, mention->node),
                         pl_node_source(e->arena, mention->node));
    }
}

const char *pl_thing_rename(pl_editing *e, const pl_node *node, const char *id) {
    pl_arena *arena = e->arena;
    if (!pl_outline_thing_at(e->outline, node) && node->parent) node = node->parent;
    const pl_thing *thing = pl_outline_thing_at(e->outline, node);
    const char *address = pl_node_address(arena, node);
    id = pl_text_trim(arena, id);
    if (!thing) return "This has no id.";
    if (!*id) return "Give it an id: a short name such as \"old-mill\".";
    if (pl_text_is(id, thing->id)) return NULL;
    if (!thing->declarer->shares_id && pl_outline_find(e->outline, thing->kind, id, node))
        return pl_format(arena, "Another %s has the id \"%s\".", thing->kind, id);
    if (e->outline->closed.count > 0) {
        return pl_format(arena, "%s may name it, and has an error in its text. Mend that first.",
                         e->outline->closed.items[0].path);
    }
    const pl_game *before = e->game;
    write_out_defaults(e, thing);
    node = pl_node_at(arena, e->game, address);
    thing = pl_outline_thing_at(e->outline, node);
    pl_mentions mentions = pl_outline_mentions_of(e->outline, thing);
    for (int i = 0; i < mentions.count; i++) follow_mention(e, &mentions.items[i], id);
    follow_pictures(e, thing, id, false);
    if (thing->scope) {
        pl_editing_replace_key(e, node->json, id);
        e->focus = within(e, pl_node_address(arena, node->parent), id);
    }
    pl_editing_step(e);
    if (!thing->scope)
        pl_editing_write(e, within(e, address, thing->declarer->key), pl_json_quote(arena, id));
    const pl_problem *fault = pl_fault_of_new_id(before, e->game);
    return fault ? pl_format(arena, "That id does not work: %s.", fault->message) : NULL;
}

// What goes when a reference does: its entry, its item or its optional field, or else the item
// that it is a required part of. NULL if it has to stay, as an error for the author to settle.
static const pl_node *removable_part(const pl_mention *mention) {
    const pl_node *node = mention->node;
    if (!mention->is_key && node->row->required) node = node->parent;
    if (pl_node_has_form(node) || node->row->required) return mention->is_key ? node : NULL;
    if (!pl_node_is_bare(node->parent)) return node;
    return node->parent->row->required ? NULL : node->parent;
}

// One for each container in a step, as neighbours share a comma.
static void remove_mentions(pl_editing *e, const char *address) {
    for (bool found = true; found;) {
        const pl_node *node = pl_node_at(e->arena, e->game, address);
        const pl_thing *thing = node ? pl_outline_thing_at(e->outline, node) : NULL;
        if (!thing) return;
        pl_mentions mentions = pl_outline_mentions_of(e->outline, thing);
        pl_index touched = {0};
        for (int i = 0; i < mentions.count; i++) {
            const pl_node *part = removable_part(&mentions.items[i]);
            // A thing that is named by its picture lives on without its file.
            if (!part || pl_node_holds(node, part) || part->field->editor == PL_EDITOR_PICTURE)
                continue;
            const char *form = pl_node_address(e->arena, pl_node_form(part->parent));
            if (pl_index_get(&touched, form) >= 0) continue;
            pl_index_set(e->arena, &touched, form, 0);
            pl_edit_remove(e->arena, &e->edits, part->parent->json, part->json);
        }
        found = touched.count > 0;
        if (found) pl_editing_step(e);
    }
}

// The files of its folder, in order, with the node's place among them.
static pl_nodes neighbours_of(const pl_editing *e, const pl_node *node, int *place) {
    pl_nodes all = pl_outline_group(e->outline, node->kind->name)->forms;
    for (int i = 0; i < all.count; i++) {
        if (all.items[i]->json == node->json) *place = i;
    }
    return all;
}

const char *pl_thing_remove(pl_editing *e, const pl_node *node) {
    pl_arena *arena = e->arena;
    const char *address = pl_node_address(arena, node);
    if (!node->parent && !is_file_of_folder(node)) return "This cannot be removed.";
    keep_setting_past_last(e, node);
    remove_mentions(e, address);
    if (is_file_of_folder(node)) {
        int place = 0;
        pl_nodes all = neighbours_of(e, pl_node_at(arena, e->game, address), &place);
        if (all.count > 1) e->focus = pl_node_address(arena, all.items[place ? place - 1 : 1]);
        pl_editing_remove_file(e, node->path);
    } else {
        const pl_node *holder = node->parent;
        if (!node->is_written && holder->field->type == PL_OBJECT) return NULL;
        holder = pl_editing_container(e, pl_node_address(arena, holder));
        node = pl_node_at(arena, e->game, address);
        const pl_json *json = node->key ? node->json : pl_json_item(holder->json, node->index);
        if (node->key && !node->is_written) return NULL;
        if (pl_node_is_group(holder))
            e->focus = item_address(e, holder, PL_MAX(0, node->index - 1));
        else if (pl_node_has_form(node) && holder->field->type == PL_MAP)
            e->focus = pl_node_address(arena, holder);
        pl_edit_remove(arena, &e->edits, holder->json, json);
    }
    pl_editing_step(e);
    return NULL;
}

static size_t digits_of(const pl_node *file) {
    return strspn(pl_path_name(file->path), "0123456789");
}

static bool is_numbered_in_order(pl_nodes files) {
    size_t digits = digits_of(files.items[0]);
    for (int i = 1; i < files.count; i++) {
        const char *before = pl_path_name(files.items[i - 1]->path);
        if (digits_of(files.items[i]) != digits ||
            strncmp(before, pl_path_name(files.items[i]->path), digits) >= 0)
            return false;
    }
    return true;
}

// Files are in the order of their names, so two swap their numbers. Without those, all get one.
static void swap_files(pl_editing *e, pl_nodes files, int from, int to) {
    pl_arena *arena = e->arena;
    bool is_numbered = is_numbered_in_order(files);
    int width = PL_MAX(2, (int)strlen(pl_format(arena, "%d", files.count)));
    for (int i = 0; i < files.count; i++) {
        const pl_node *file = files.items[i];
        int place = i == from ? to : i == to ? from : i;
        const char *rest = pl_path_name(file->path) + digits_of(file);
        const char *number =
            is_numbered
                ? pl_text_slice(arena, pl_path_name(files.items[place]->path), digits_of(file))
                : pl_format(arena, "%0*d%s", width, place + 1, strchr("-_.", *rest) ? "" : "-");
        const char *path = pl_format(arena, "%s%s%s", file->kind->path, number, rest);
        if (!pl_text_is(path, file->path)) pl_editing_move_file(e, file->path, path);
        if (i == from) e->focus = within(e, "", path);
    }
}

const char *pl_thing_move(pl_editing *e, const pl_node *node, int by) {
    if (is_file_of_folder(node)) {
        int place = 0;
        pl_nodes files = neighbours_of(e, node, &place);
        if (place + by < 0 || place + by >= files.count) return NULL;
        swap_files(e, files, place, place + by);
    } else {
        if (!node->parent || node->parent->field->type != PL_LIST) return "This cannot be moved.";
        int to = node->index + by;
        if (to < 0 || to >= pl_node_count(node->parent)) return NULL;
        const pl_node *list = pl_editing_container(e, pl_node_address(e->arena, node->parent));
        pl_edit_swap(e->arena, &e->edits, list->json, PL_MIN(node->index, to));
        e->focus = item_address(e, list, to);
    }
    pl_editing_step(e);
    return NULL;
}
