#include "authoring/forms/node.h"

#include "content/loader/state.h"

#include <string.h>

static const pl_field unknown_row = {.type = PL_ANY, .help = "The kit has no such setting."};

const pl_file_kind *pl_kind_of_file(pl_arena *arena, const pl_kit *kit, const char *path) {
    if (kit->single_file) return kit->kinds;
    if (!pl_path_is_data(path)) return NULL;
    const char *name = pl_path_name(path), *stem = pl_path_stem(arena, path);
    const char *folder = pl_text_slice(arena, path, (size_t)(name - path));
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        const char *own = pl_path_name(kind->path);
        if (!pl_text_is_any_case(pl_text_slice(arena, kind->path, (size_t)(own - kind->path)),
                                 folder))
            continue;
        if (*own ? pl_text_is_any_case(pl_path_stem(arena, own), stem)
                 : *name != '.' && *name != '_')
            return kind;
    }
    return NULL;
}

static const pl_field *choice_for(const pl_field *row, const pl_json *json) {
    if (row->type != PL_EITHER) return row;
    for (int leniently = 0; json && leniently < 2; leniently++) {
        for (const pl_field *const *choice = row->choices; *choice; choice++) {
            if (pl_field_takes(*choice, json, leniently)) return *choice;
        }
    }
    // A setting that is absent opens as its object, if it can be one.
    for (const pl_field *const *choice = row->choices; !json && row->key && *choice; choice++) {
        if ((*choice)->type == PL_OBJECT) return *choice;
    }
    return row->choices[0];
}

static const pl_node *settled(pl_arena *arena, pl_node node) {
    if (pl_json_is(node.json, PL_JSON_NULL)) node.json = NULL;
    node.is_written = node.json && (!node.parent || node.parent->is_written);
    const char *usual = node.json ? NULL : pl_field_default(node.row);
    if (usual) node.json = pl_json_parse(arena, pl_bytes_of(usual));
    if (pl_json_is(node.json, PL_JSON_NULL)) node.json = NULL;
    node.field = choice_for(node.row, node.json);
    return pl_copy(arena, &node, sizeof node);
}

const pl_node *pl_node_root(pl_arena *arena, const pl_file_kind *kind, const char *path,
                            const pl_json *json) {
    return settled(arena, (pl_node){.kind = kind, .path = path, .row = kind->root, .json = json});
}

static const pl_node *child(pl_arena *arena, const pl_node *parent, const char *key, int index,
                            const pl_field *row, const pl_json *json) {
    return settled(arena, (pl_node){parent, parent->kind, parent->path, key, index, row,
                                    .json = json, .is_unknown = row == &unknown_row});
}

bool pl_field_is_container(const pl_field *field) {
    return field->type == PL_OBJECT || field->type == PL_LIST || field->type == PL_MAP;
}

bool pl_node_is_misfit(const pl_node *node) {
    return node->json && !pl_field_takes(node->field, node->json, true);
}

bool pl_node_is_bare(const pl_node *list) {
    if (list->field->type != PL_LIST || !list->json) return false;
    if (list->json->type != PL_JSON_ARRAY) return true;
    return list->field->one_or_many && list->field->item->type == PL_LIST &&
           list->json->count > 0 && list->json->items[0].type != PL_JSON_ARRAY;
}

int pl_node_count(const pl_node *node) {
    if (pl_node_is_misfit(node)) return 0;
    return pl_node_is_bare(node) ? 1 : pl_json_count(node->json);
}

const pl_node *pl_node_item(pl_arena *arena, const pl_node *list, int index) {
    if (index < 0 || index >= pl_node_count(list)) return NULL;
    const pl_json *json = pl_node_is_bare(list) ? list->json : &list->json->items[index];
    return child(arena, list, NULL, index, list->field->item, json);
}

// Unlike pl_json_get, it finds a member that a kit has set aside, which is in the file all the
// same.
static const pl_json *member_named(const pl_json *object, const char *key, bool any_case) {
    for (int i = 0; key && pl_json_is(object, PL_JSON_OBJECT) && i < object->count; i++) {
        const char *own = object->items[i].key;
        if (any_case ? pl_text_is_any_case(own, key) : pl_text_is(own, key))
            return &object->items[i];
    }
    return NULL;
}

static const pl_json *member_for(const pl_json *object, const pl_field *row) {
    const pl_json *member = member_named(object, row->alias, true);
    if (!member) member = member_named(object, row->key, false);
    return member ? member : member_named(object, row->key, true);
}

// Keys that editors and people add for themselves.
static bool is_remark(const char *key) {
    return *key == '$' || pl_text_starts(key, "//") || pl_text_starts(key, "_comment") ||
           pl_text_is(key, "kit");
}

static pl_nodes members_of(pl_arena *arena, const pl_node *node) {
    pl_nodes all = {0};
    int count = pl_json_count(node->json);
    bool *known = PL_NEW(arena, bool, count);
    for (const pl_field *row = node->field->table->fields; row->key; row++) {
        const pl_json *member = member_for(node->json, row);
        if (member) known[member - node->json->items] = true;
        *PL_PUSH(arena, all) = child(arena, node, row->key, 0, row, member);
    }
    for (int i = 0; i < count; i++) {
        const pl_json *member = &node->json->items[i];
        if (known[i] || is_remark(member->key) || member->type == PL_JSON_NULL) continue;
        *PL_PUSH(arena, all) = child(arena, node, member->key, 0, &unknown_row, member);
    }
    return all;
}

pl_nodes pl_node_children(pl_arena *arena, const pl_node *node) {
    pl_nodes all = {0};
    if (!pl_field_is_container(node->field) || pl_node_is_misfit(node)) return all;
    if (node->field->type == PL_OBJECT) return members_of(arena, node);
    for (int i = 0, count = pl_node_count(node); i < count; i++) {
        if (node->field->type == PL_LIST) {
            *PL_PUSH(arena, all) = pl_node_item(arena, node, i);
            continue;
        }
        const pl_json *member = &node->json->items[i];
        if (member->type == PL_JSON_NULL || pl_text_is(member->key, "$schema")) continue;
        *PL_PUSH(arena, all) = child(arena, node, member->key, i, node->field->item, member);
    }
    return all;
}

const pl_node *pl_node_child(pl_arena *arena, const pl_node *node, const char *step) {
    if (!node || pl_node_is_misfit(node)) return NULL;
    int64_t index;
    const pl_json *member = member_named(node->json, step, false);
    switch (node->field->type) {
    case PL_LIST:
        if (!pl_parse_int(step, &index)) return NULL;
        return pl_node_item(arena, node, (int)PL_CLAMP(index, -1, INT32_MAX));
    case PL_MAP: return child(arena, node, step, 0, node->field->item, member);
    case PL_OBJECT: {
        const pl_field *row = pl_table_field(node->field->table, step);
        if (row) return child(arena, node, row->key, 0, row, member_for(node->json, row));
        return member ? child(arena, node, step, 0, &unknown_row, member) : NULL;
    }
    case PL_ANY:
        if (node->json && node->json->type != PL_JSON_OBJECT) return NULL;
        return child(arena, node, step, 0, node->field, member);
    default: return NULL;
    }
}

bool pl_node_holds(const pl_node *outer, const pl_node *inner) {
    while (inner && inner->json != outer->json) inner = inner->parent;
    return inner && outer->json;
}

const char *pl_node_text(const pl_node *node) {
    return node ? pl_json_text(node->json, "") : "";
}

const char *pl_node_source(pl_arena *arena, const pl_node *node) {
    if (!node->json) return "";
    const pl_span *span = &node->json->span;
    return pl_text_slice(arena, span->source->text + span->start, span->end - span->start);
}

const char *pl_address_within(pl_arena *arena, const char *address, const char *step) {
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "%s/", address);
    for (; *step; step++) {
        if (*step == '/' || *step == '~') {
            pl_buf_text(&out, *step == '/' ? "~1" : "~0");
        } else {
            pl_buf_char(&out, *step);
        }
    }
    return out.data;
}

const char *pl_node_address(pl_arena *arena, const pl_node *node) {
    if (!node->parent) return pl_address_within(arena, "", *node->kind->path ? node->path : "game");
    return pl_address_within(arena, pl_node_address(arena, node->parent),
                             node->key ? node->key : pl_format(arena, "%d", node->index));
}

static const char *next_step(pl_arena *arena, const char **address) {
    pl_buf step = {.arena = arena};
    const char *at = *address + 1;
    for (; *at && *at != '/'; at++) {
        bool is_escape = *at == '~' && (at[1] == '0' || at[1] == '1');
        if (is_escape) at++;
        pl_buf_char(&step, !is_escape ? *at : *at == '1' ? '/' : '~');
    }
    *address = at;
    return pl_buf_string(&step);
}

const pl_node *pl_node_at(pl_arena *arena, const pl_game *game, const char *address) {
    if (!game->kit || !address || *address != '/') return NULL;
    const char *path = next_step(arena, &address);
    const pl_file_kind *kind = pl_kind_of_file(arena, game->kit, path);
    if (!kind) return NULL;
    const pl_file *file =
        *kind->path ? pl_files_find_data(&game->files, path) : pl_files_main(&game->files);
    if (!file && pl_text_ends(kind->path, "/")) return NULL;
    pl_problems ignored = {.arena = game->files.arena};
    const pl_json *json = file ? pl_file_read(game->files.arena, file, &ignored) : NULL;
    const pl_node *node = pl_node_root(arena, kind, file ? file->path : kind->path, json);
    while (node && *address) node = pl_node_child(arena, node, next_step(arena, &address));
    return node;
}

const pl_field *pl_table_id_row(const pl_table *table) {
    for (const pl_field *row = table->fields; row->key; row++) {
        if (row->type == PL_ID || (row->type == PL_TEXT && row->declares)) return row;
    }
    return NULL;
}

const pl_field *pl_table_name_row(const pl_table *table) {
    const pl_field *row = pl_table_field(table, "name");
    return row ? row : pl_table_field(table, "title");
}

const char *pl_label_of(pl_arena *arena, const char *key) {
    if (pl_text_is(key, "desc")) return "Description";
    pl_buf out = {.arena = arena};
    for (const char *c = key; *c; c++) {
        bool is_upper = *c >= 'A' && *c <= 'Z', is_lower = *c >= 'a' && *c <= 'z';
        bool begins_word = is_upper && c > key && c[-1] >= 'a' && c[-1] <= 'z';
        if (begins_word)
            pl_buf_format(&out, " %c", *c + 32);
        else if (*c == '_' || *c == '-')
            pl_buf_char(&out, ' ');
        else
            pl_buf_char(&out, c == key && is_lower ? (char)(*c - 32) : *c);
    }
    return pl_buf_string(&out);
}

const char *pl_node_item_label(const pl_node *node) {
    const char *const *labels = node->parent ? node->parent->field->item_labels : NULL;
    for (int i = 0; labels && labels[i]; i++) {
        if (i == node->index) return labels[i];
    }
    return NULL;
}

const char *pl_node_label(pl_arena *arena, const pl_node *node) {
    if (!node->parent) return pl_label_of(arena, node->kind->name);
    if (node->is_unknown || node->parent->field->type == PL_MAP) return node->key;
    if (node->key) return node->row->label ? node->row->label : pl_label_of(arena, node->key);
    if (pl_node_item_label(node)) return pl_node_item_label(node);
    const char *noun = node->field->type == PL_OBJECT ? pl_label_of(arena, node->field->table->name)
                                                      : pl_node_label(arena, node->parent);
    return pl_format(arena, "%s %d", noun, node->index + 1);
}

const char *pl_node_title(pl_arena *arena, const pl_node *node) {
    if (node->field->type == PL_OBJECT && !node->key) {
        const pl_table *table = node->field->table;
        const pl_field *rows[] = {pl_table_name_row(table), pl_table_id_row(table)};
        for (int i = 0; i < PL_COUNT(rows); i++) {
            const char *text = rows[i] ? pl_json_text(member_for(node->json, rows[i]), "") : "";
            if (*text) return pl_text_clip(arena, text, 60);
        }
    }
    return pl_node_label(arena, node);
}
