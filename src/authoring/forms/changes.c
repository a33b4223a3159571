#include "authoring/forms/changes.h"

#include <string.h>

enum { MAX_WRITTEN = 300, MAX_VALUE_WIDTH = 70 };

typedef struct {
    pl_arena *arena;
    pl_differences found;
    const char *subject;
} comparison;

bool pl_json_equals(const pl_json *a, const pl_json *b) {
    if (!a || !b) return a == b;
    if (a->type != b->type) return false;
    if (a->type == PL_JSON_STRING) return pl_text_is(a->text, b->text);
    if (a->type == PL_JSON_NUMBER) return a->number == b->number;
    if (a->type == PL_JSON_BOOL) return a->boolean == b->boolean;
    if (a->count != b->count) return false;
    for (int i = 0; i < a->count; i++) {
        const char *key = a->items[i].key;
        const pl_json *other =
            !key || pl_text_is(key, b->items[i].key) ? &b->items[i] : pl_json_get(b, key);
        if (!pl_json_equals(&a->items[i], other)) return false;
    }
    return true;
}

const char *pl_identity_of(const pl_table *table, const pl_json *thing) {
    const pl_field *rows[] = {pl_table_id_row(table), pl_table_name_row(table)};
    for (int i = 0; i < PL_COUNT(rows); i++) {
        const char *text =
            rows[i] ? pl_json_text(pl_json_get_any_case(thing, rows[i]->key), "") : "";
        if (*text) return text;
    }
    return "";
}

static void add_plainly(pl_buf *out, const pl_json *value) {
    if (value->type == PL_JSON_STRING) pl_buf_text(out, value->text);
    if (value->type == PL_JSON_NUMBER) pl_buf_number(out, value->number);
    if (value->type == PL_JSON_BOOL) pl_buf_text(out, value->boolean ? "yes" : "no");
    for (int i = 0; i < pl_json_count(value); i++) {
        const char *key = value->items[i].key;
        pl_buf_format(out, "%s%s%s", i ? ", " : "", key ? key : "", key ? " " : "");
        add_plainly(out, &value->items[i]);
    }
}

static const char *in_words(pl_arena *arena, const pl_node *node) {
    if (!node || !node->is_written) return NULL;
    pl_buf out = {.arena = arena};
    add_plainly(&out, node->json);
    return out.size ? pl_text_clip(arena, out.data, MAX_VALUE_WIDTH) : "(empty)";
}

static void compare_nodes(comparison *c, const pl_node *a, const pl_node *b, const char *part);

static void compare_children(comparison *c, const pl_node *a, const pl_node *b, const char *part) {
    for (int side = 0; side < 2; side++) {
        pl_nodes children = pl_node_children(c->arena, side ? b : a);
        for (int i = 0; i < children.count; i++) {
            const pl_node *own = children.items[i], *holder = side ? a : b;
            const pl_node *other = own->key ? pl_node_child(c->arena, holder, own->key)
                                            : pl_node_item(c->arena, holder, i);
            bool is_elsewhere = !own->parent->parent && pl_node_has_form(own);
            if (!own->is_written || is_elsewhere || pl_node_is_group(own) ||
                (side && other && other->is_written))
                continue;
            const char *label = pl_node_title(c->arena, own);
            compare_nodes(c, side ? other : own, side ? own : other,
                          *part ? pl_format(c->arena, "%s › %s", part, label) : label);
        }
    }
}

static bool holds_parts(const pl_node *node) {
    const pl_field *field = node->field;
    if (pl_node_is_misfit(node) || !pl_field_is_container(field)) return false;
    return field->type != PL_LIST || field->item->type == PL_OBJECT;
}

static void compare_nodes(comparison *c, const pl_node *a, const pl_node *b, const char *part) {
    const pl_json *before = a && a->is_written ? a->json : NULL,
                  *after = b && b->is_written ? b->json : NULL;
    if (pl_json_equals(before, after)) return;
    if (a && b && a->field == b->field && holds_parts(a) && holds_parts(b)) {
        compare_children(c, a, b, part);
        return;
    }
    pl_difference difference = {PL_CHANGED, c->subject, part, in_words(c->arena, a),
                                in_words(c->arena, b)};
    if (before && after && a->field->editor == PL_EDITOR_FLOOR)
        difference.before = NULL, difference.after = "repainted";
    *PL_PUSH(c->arena, c->found) = difference;
}

static const char *name_in_group(pl_arena *arena, const pl_group *group, const pl_node *node) {
    return group->name ? pl_identity_of(node->field->table, node->json)
                       : pl_node_address(arena, node);
}

static void compare_groups(comparison *c, const pl_group *before, const pl_group *after) {
    pl_arena *arena = c->arena;
    pl_index places = {0};
    bool *is_kept = PL_NEW(arena, bool, before->forms.count), is_reordered = false;
    for (int i = before->forms.count - 1; i >= 0; i--)
        pl_index_set(arena, &places, name_in_group(arena, before, before->forms.items[i]), i);
    for (int i = 0, last = -1; i < after->forms.count; i++) {
        const pl_node *node = after->forms.items[i];
        int place = pl_index_get(&places, name_in_group(arena, after, node));
        c->subject = after->name ? pl_node_title(arena, node) : pl_node_label(arena, node);
        if (place < 0 || is_kept[place]) {
            if (after->name)
                *PL_PUSH(arena, c->found) = (pl_difference){PL_ADDED, c->subject, after->noun};
            continue;
        }
        is_kept[place] = true;
        is_reordered |= place < last;
        last = place;
        compare_nodes(c, before->forms.items[place], node, "");
    }
    for (int i = 0; before->name && i < before->forms.count; i++) {
        if (is_kept[i]) continue;
        *PL_PUSH(arena, c->found) =
            (pl_difference){PL_REMOVED, pl_node_title(arena, before->forms.items[i]), before->noun};
    }
    if (is_reordered)
        *PL_PUSH(arena, c->found) =
            (pl_difference){PL_CHANGED, after->label, "Order", NULL, "changed"};
}

// Pictures and sounds, and the files that no form can read.
static void compare_files(comparison *c, const pl_outline *own, const pl_outline *other,
                          bool is_later) {
    const pl_files *files = &own->game->files;
    for (int i = 0; i < files->list.count; i++) {
        const pl_file *file = &files->list.items[i],
                      *twin = pl_files_find(&other->game->files, file->path);
        bool is_closed =
            pl_outline_closure(own, file->path) || pl_outline_closure(other, file->path);
        if (!is_closed && (files->single || pl_path_is_data(file->path))) continue;
        bool differs = twin && (twin->bytes.size != file->bytes.size ||
                                memcmp(twin->bytes.data, file->bytes.data, file->bytes.size) != 0);
        if (!twin)
            *PL_PUSH(c->arena, c->found) =
                (pl_difference){is_later ? PL_ADDED : PL_REMOVED, file->path, "file"};
        if (differs && is_later)
            *PL_PUSH(c->arena, c->found) =
                (pl_difference){PL_CHANGED, file->path, "", NULL, "replaced"};
    }
}

pl_differences pl_differences_between(const pl_outline *before, const pl_outline *after) {
    comparison c = {after->arena};
    const pl_kit *old = before->game->kit, *new = after->game->kit;
    if (old && new &&old != new) {
        *PL_PUSH(c.arena, c.found) =
            (pl_difference){PL_CHANGED, "Game", "Kit", old->name, new->name};
        return c.found;
    }
    for (int i = 0; before->groups.count && i < after->groups.count; i++) {
        const pl_group *group = &after->groups.items[i];
        const pl_group *twin = group->name ? pl_outline_group(before, group->name)
                                           : &before->groups.items[before->groups.count - 1];
        if (twin) compare_groups(&c, twin, group);
    }
    c.subject = "Words";
    for (int i = 0; i < PL_MIN(before->phrases.count, after->phrases.count); i++) {
        if (!after->phrases.items[i]->parent)
            compare_nodes(&c, before->phrases.items[i], after->phrases.items[i], "");
    }
    compare_files(&c, after, before, true);
    compare_files(&c, before, after, false);
    return c.found;
}

void pl_differences_write(pl_differences differences, const char *key, pl_writer *out) {
    static const char *const types[] = {"added", "removed", "changed"};
    pl_begin_object(out, key);
    pl_write_int(out, "count", differences.count);
    pl_begin_array(out, "list");
    for (int i = 0; i < PL_MIN(differences.count, MAX_WRITTEN); i++) {
        const pl_difference *difference = &differences.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "type", types[difference->type]);
        pl_write_text(out, "subject", difference->subject);
        pl_write_text(out, "part", difference->part);
        pl_write_text(out, "before", difference->before);
        pl_write_text(out, "after", difference->after);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_end_object(out);
}
