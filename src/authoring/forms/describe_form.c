// One form: a field for each row, with its control, help, range, value and problems.
#include "authoring/forms/describe.h"
#include "authoring/forms/words.h"

#include <string.h>

enum {
    // A nested object with more optional rows shows only those that are set, and offers the rest.
    MAX_IDLE_ROWS = 6,
    MAX_ITEMS_SHOWN = 200,
    MAX_UNSET_DEPTH = 3,
    MAX_USERS_NAMED = 8,
    LEAST_GUARD = 1000000,
};

typedef struct {
    const char *address;
    const pl_problem *problem;
} placed_problem;

typedef struct {
    pl_arena *arena;
    const pl_outline *outline;
    const pl_kit_tools *tools;
    const pl_node *root;
    pl_writer *out;
    PL_LIST_OF(placed_problem) problems;
    // Lists of choices are written once, however many fields offer them.
    pl_index list_places;
    PL_LIST_OF(pl_form_choices) lists;
} form;

static const char *control_of(const form *f, const pl_node *node) {
    const pl_field *field = node->field;
    bool is_container = pl_field_is_container(field);
    if (pl_node_is_misfit(node) && is_container) return "misfit";
    if (node != f->root && pl_node_has_form(node)) return "link";
    switch (field->editor) {
    case PL_EDITOR_PICTURE:
    case PL_EDITOR_BACKDROP: return "picture";
    case PL_EDITOR_COLOUR: return "colour";
    case PL_EDITOR_FLOOR: return "floor";
    case PL_EDITOR_LANGUAGE: return "language";
    case PL_EDITOR_WORDS: return "words";
    default: break;
    }
    switch (field->type) {
    case PL_BOOL: return "switch";
    case PL_INT:
    case PL_NUMBER: return "number";
    case PL_COLOUR: return "colour";
    case PL_ID: return "id";
    case PL_REF:
    case PL_ENUM: return "choice";
    case PL_OBJECT: return "object";
    case PL_LIST: return "list";
    case PL_MAP: return "map";
    case PL_ANY: return "json";
    default: break;
    }
    if (field->declares) return "id";
    return field->refers_to && !strchr(field->refers_to, '/') ? "choice" : "text";
}

static const char *shown_value(pl_arena *arena, const pl_node *node) {
    const pl_json *json = node->json;
    if (node->field->type == PL_ANY) return pl_node_source(arena, node);
    if (pl_json_is(json, PL_JSON_STRING)) return json->text;
    if (pl_json_is(json, PL_JSON_BOOL)) return json->boolean ? "true" : "false";
    bool is_floor = node->field->editor == PL_EDITOR_FLOOR;
    if (pl_json_is(json, PL_JSON_ARRAY) && (is_floor || node->field->joins_lines)) {
        pl_buf out = {.arena = arena};
        for (int i = 0; i < json->count; i++) {
            if (i > 0) pl_buf_char(&out, is_floor ? '\n' : ' ');
            pl_buf_text(&out, pl_json_text(&json->items[i], ""));
        }
        return pl_buf_string(&out);
    }
    const char *source = pl_node_source(arena, node);
    bool is_quoted_number = pl_json_is(json, PL_JSON_NUMBER) && !strchr("-+.0123456789", *source);
    return is_quoted_number ? pl_number_text(arena, json->number) : source;
}

static void write_choices(form *f, const char *key, const pl_field *field, const pl_node *node) {
    if (!field->names && !field->target && !field->refers_to && !field->suggestions) return;
    const char *name = pl_format(f->arena, "%p", (const void *)field);
    int place = pl_index_get(&f->list_places, name);
    if (place < 0) {
        place = f->lists.count;
        pl_index_set(f->arena, &f->list_places, name, place);
        *PL_PUSH(f->arena, f->lists) = pl_outline_choices(f->outline, field, node);
    }
    pl_write_int(f->out, key, place);
}

// With `within`, also those of the nodes inside it, which have no fields of their own.
static void write_problems(const form *f, const char *address, bool within) {
    static const char *const severities[] = {"error", "warning", "note"};
    const char *inner = pl_format(f->arena, "%s/", address);
    pl_begin_array(f->out, "problems");
    for (int i = 0; i < f->problems.count; i++) {
        const placed_problem *placed = &f->problems.items[i];
        if (!pl_text_is(placed->address, address) &&
            !(within && pl_text_starts(placed->address, inner)))
            continue;
        pl_begin_object(f->out, NULL);
        pl_write_text(f->out, "severity", severities[placed->problem->severity]);
        pl_write_text(f->out, "message", placed->problem->message);
        pl_write_text(f->out, "fix", placed->problem->fix);
        pl_end_object(f->out);
    }
    pl_end_array(f->out);
}

static bool is_sparse(const form *f, const pl_node *node) {
    int optional = 0;
    for (const pl_field *row = node->field->table->fields; row->key; row++)
        optional += !row->required && !row->default_json;
    return node != f->root && optional > MAX_IDLE_ROWS;
}

// An absent object that needs nothing can be filled in as it stands.
static bool must_be_added(const pl_node *node) {
    if (node->json || node->field->type != PL_OBJECT) return false;
    int depth = 0;
    for (const pl_node *at = node; at && !at->json; at = at->parent) depth++;
    for (const pl_field *row = node->field->table->fields; row->key; row++) {
        if (row->required) return true;
    }
    return depth > MAX_UNSET_DEPTH;
}

static bool is_left_out(const pl_node *child) {
    bool is_kit = !child->parent->parent && pl_text_is(child->key, "kit");
    bool is_in_words = child->parent->field->type == PL_OBJECT && pl_node_is_wording(child);
    return is_kit || is_in_words || pl_node_is_group(child) ||
           (child->parent->field->type == PL_OBJECT && pl_node_has_form(child));
}

// A link between the parts of one thing, such as a door's, is always in view.
static bool is_offered(const form *f, const pl_node *child) {
    const char *kind = child->row->refers_to;
    for (const pl_node *at = child; kind && at; at = at->parent) {
        if (pl_text_is(at->field->declares, kind)) return false;
    }
    return is_sparse(f, child->parent) && !child->is_written && !child->row->required;
}

static void write_field(form *f, const pl_node *node, const char *key);

static void write_children(form *f, const pl_node *node) {
    bool is_object = node->field->type == PL_OBJECT;
    pl_nodes children = pl_node_children(f->arena, node), offered = {0};
    pl_begin_array(f->out, "children");
    for (int i = 0; i < PL_MIN(children.count, MAX_ITEMS_SHOWN); i++) {
        const pl_node *child = children.items[i];
        if (is_left_out(child)) continue;
        if (is_object && is_offered(f, child))
            *PL_PUSH(f->arena, offered) = child;
        else
            write_field(f, child, NULL);
    }
    pl_end_array(f->out);
    if (children.count > MAX_ITEMS_SHOWN)
        pl_write_int(f->out, "more", children.count - MAX_ITEMS_SHOWN);
    if (offered.count == 0) return;
    pl_begin_array(f->out, "offered");
    for (int i = 0; i < offered.count; i++) {
        pl_begin_object(f->out, NULL);
        pl_write_text(f->out, "value", offered.items[i]->key);
        pl_write_text(f->out, "label", pl_node_label(f->arena, offered.items[i]));
        pl_end_object(f->out);
    }
    pl_end_array(f->out);
}

static const char *noun_of(pl_arena *arena, const pl_field *field) {
    if (field->type == PL_OBJECT) return field->table->name;
    const char *kinds = field->refers_to ? field->refers_to : field->target;
    if (kinds && field->type != PL_MAP) return pl_target_text(arena, kinds);
    switch (field->type) {
    case PL_INT:
    case PL_NUMBER: return "number";
    case PL_COLOUR: return "colour";
    case PL_TEXT: return "text";
    case PL_ENUM: return "choice";
    case PL_LIST: return "list";
    case PL_BOOL: return "switch";
    case PL_EITHER: return noun_of(arena, field->choices[0]);
    default: return "entry";
    }
}

static void write_picture(const form *f, const pl_field *field) {
    pl_begin_object(f->out, "source");
    pl_write_text(f->out, "folder", field->folder);
    pl_write_text(f->out, "gallery", field->gallery);
    pl_write_bool(f->out, "isBackdrop", field->editor == PL_EDITOR_BACKDROP);
    pl_end_object(f->out);
}

static void write_container(form *f, const pl_node *node) {
    const pl_field *field = node->field;
    pl_writer *out = f->out;
    if (must_be_added(node)) {
        pl_write_bool(out, "mustBeAdded", true);
        return;
    }
    if (field->type != PL_OBJECT) {
        int count = pl_node_count(node);
        const char *keys = field->target ? field->target : field->declares;
        pl_write_bool(out, "canAdd", !field->max.set || count < field->max.value);
        pl_write_text(out, "noun",
                      keys ? pl_target_text(f->arena, keys) : noun_of(f->arena, field->item));
    }
    if (field->type == PL_MAP) write_choices(f, "keys", field, node);
    if (field->type == PL_LIST && field->item->type != PL_MAP)
        write_choices(f, "choices", field->item, node);
    const pl_field *item = field->type == PL_LIST ? field->item : NULL;
    if (item && item->type == PL_EITHER) item = item->choices[0];
    if (item && item->editor == PL_EDITOR_PICTURE) write_picture(f, item);
    write_children(f, node);
}

static void write_alternatives(const form *f, const pl_node *node) {
    pl_begin_array(f->out, "alternatives");
    for (const pl_field *const *choice = node->row->choices; *choice; choice++) {
        const pl_field *it = *choice;
        const char *label =
            it->type == PL_MAP && it->target
                ? pl_format(f->arena, "one for each %s", pl_target_text(f->arena, it->target))
            : it->type == PL_OBJECT ? "part by part"
            : it->suggestions       ? "by name"
            : it->refers_to && it->editor == PL_EDITOR_PLAIN
                ? pl_format(f->arena, "the same as another %s", it->refers_to)
                : pl_words_article(f->arena, noun_of(f->arena, it));
        pl_begin_object(f->out, NULL);
        pl_write_text(f->out, "label", pl_label_of(f->arena, label));
        pl_write_bool(f->out, "isChosen", it == node->field);
        pl_end_object(f->out);
    }
    pl_end_array(f->out);
}

// What may be done with a node as a whole.
static void write_actions(const form *f, const pl_node *node) {
    const pl_node *parent = node->parent;
    bool is_in_folder = !parent && pl_text_ends(node->kind->path, "/");
    bool is_item = is_in_folder || (parent && parent->field->type == PL_LIST);
    bool is_entry = parent && parent->field->type == PL_MAP;
    bool is_spare = is_item && (!parent || pl_node_count(parent) > parent->field->min.value);
    bool is_optional = parent && !is_item && node->is_written && !node->row->required;
    if (is_spare || is_entry || is_optional) pl_write_bool(f->out, "canRemove", true);
    if (is_item) pl_write_bool(f->out, "canMove", true);
    if (is_entry) pl_write_text(f->out, "key", node->key);
    if (is_entry && parent->field->declares) pl_write_bool(f->out, "canRename", true);
}

static const char *help_of(const pl_node *node) {
    if (node->row->help) return node->row->help;
    if (node->field->type == PL_OBJECT) return node->field->table->help;
    return node->parent ? NULL : node->kind->help;
}

// A bound that only guards the arithmetic is no help to an author, until it is passed.
static const char *range_of(pl_arena *arena, const pl_field *field) {
    pl_field shown = *field;
    shown.min.set &= shown.min.value > -LEAST_GUARD;
    shown.max.set &= shown.max.value < LEAST_GUARD;
    return pl_field_range_text(arena, &shown);
}

static const char *title_in_list(const form *f, const pl_node *node) {
    const pl_field *holder = node->parent ? node->parent->field : NULL;
    if (holder && holder->type == PL_MAP) {
        const pl_thing *thing =
            holder->target ? pl_outline_find(f->outline, holder->target, node->key, node) : NULL;
        if (thing) return pl_node_title(f->arena, thing->node);
        return holder->target || holder->names ? pl_label_of(f->arena, node->key) : node->key;
    }
    bool is_setting = !node->parent && !pl_text_ends(node->kind->path, "/");
    return is_setting ? pl_node_label(f->arena, node) : pl_node_title(f->arena, node);
}

static void write_field(form *f, const pl_node *node, const char *key) {
    pl_writer *out = f->out;
    const pl_field *field = node->field;
    const char *address = pl_node_address(f->arena, node), *control = control_of(f, node);
    bool has_children = pl_text_index(PL_NAMES("object", "list", "map"), control) >= 0;
    pl_begin_object(out, key);
    pl_write_text(out, "address", address);
    pl_write_text(out, "control", control);
    pl_write_text(out, "label", title_in_list(f, node));
    pl_write_text(out, "help", help_of(node));
    pl_write_text(out, "range", range_of(f->arena, field));
    if (pl_node_item_label(node)) pl_write_bool(out, "hasOwnLabel", true);
    pl_write_bool(out, "isWritten", node->is_written);
    if (node->row->required) pl_write_bool(out, "required", true);
    if (field->true_only) pl_write_bool(out, "isTrueOnly", true);
    write_actions(f, node);
    write_problems(f, address, !has_children);
    if (node->row->type == PL_EITHER) write_alternatives(f, node);
    if (has_children) {
        write_container(f, node);
        if (node->parent && !node->key) pl_describe_picture_of(f->outline, node, out);
    } else if (!pl_text_is(control, "link")) {
        pl_write_text(out, "value", shown_value(f->arena, node));
        if (field->type != PL_ID) write_choices(f, "choices", field, node);
    }
    if (pl_text_is(control, "picture")) write_picture(f, field);
    if (!pl_text_is(control, "link")) pl_describe_canvas(f->outline, f->tools, node, out);
    pl_end_object(out);
}

static void write_users(const form *f, const pl_thing *thing) {
    pl_mentions mentions = pl_outline_mentions_of(f->outline, thing);
    pl_index seen = {0};
    pl_begin_array(f->out, "usedBy");
    for (int i = 0; i < mentions.count; i++) {
        const pl_node *user = pl_node_form(mentions.items[i].node);
        const char *address = pl_node_address(f->arena, user);
        if (user->json == thing->node->json || pl_index_get(&seen, address) >= 0) continue;
        pl_index_set(f->arena, &seen, address, 0);
        if (seen.count > MAX_USERS_NAMED) continue;
        pl_begin_object(f->out, NULL);
        pl_write_text(f->out, "address", address);
        pl_write_text(f->out, "title", title_in_list(f, user));
        pl_end_object(f->out);
    }
    pl_end_array(f->out);
    pl_write_int(f->out, "userCount", seen.count);
}

static void write_wording(form *f) {
    pl_nodes settings = pl_node_children(f->arena, f->root->parent);
    for (int i = 0; i < settings.count; i++) {
        if (settings.items[i]->row->editor == PL_EDITOR_LANGUAGE)
            write_field(f, settings.items[i], "language");
    }
    pl_describe_words(f->outline, f->tools, f->out);
}

static void write_lists(const form *f) {
    pl_begin_array(f->out, "lists");
    for (int i = 0; i < f->lists.count; i++) {
        pl_begin_array(f->out, NULL);
        for (int j = 0; j < f->lists.items[i].count; j++) {
            pl_begin_object(f->out, NULL);
            pl_write_text(f->out, "value", f->lists.items[i].items[j].value);
            pl_write_text(f->out, "label", f->lists.items[i].items[j].label);
            pl_end_object(f->out);
        }
        pl_end_array(f->out);
    }
    pl_end_array(f->out);
}

void pl_describe_form(const pl_outline *outline, const pl_kit_tools *tools, const char *address,
                      const char *key, pl_writer *out) {
    if (outline->groups.count == 0) return;
    pl_arena *arena = outline->arena;
    const pl_node *node = pl_node_at(arena, outline->game, address);
    pl_nodes settings = outline->groups.items[outline->groups.count - 1].forms;
    if (node) node = pl_outline_form(outline, node);
    if (!node || pl_node_is_group(node)) node = settings.count ? settings.items[0] : NULL;
    if (!node || pl_outline_closure(outline, node->path)) return;

    form f = {arena, outline, tools, node, out};
    const pl_problems *problems = &outline->game->problems;
    for (int i = 0; i < problems->list.count; i++) {
        const pl_node *place = pl_outline_locate(outline, &problems->list.items[i]);
        if (!place) continue;
        if (pl_node_is_wording(place) && place->row->editor != PL_EDITOR_LANGUAGE)
            place = pl_outline_form(outline, place);
        *PL_PUSH(arena, f.problems) =
            (placed_problem){pl_node_address(arena, place), &problems->list.items[i]};
    }
    pl_begin_object(out, key);
    pl_write_text(out, "path", node->path);
    const pl_span *span = node->is_written ? &node->json->span : NULL;
    while (span && span->source->holder) span = &span->source->holder->span;
    pl_write_int(out, "line", span ? pl_source_line(span->source, span->start) : 1);
    const pl_thing *thing = pl_outline_thing_at(outline, node);
    pl_write_text(out, "noun", thing && thing->scope ? thing->kind : noun_of(arena, node->field));
    write_field(&f, node, "root");
    if (node->row->editor == PL_EDITOR_WORDS) write_wording(&f);
    if (thing) write_users(&f, thing);
    write_lists(&f);
    pl_end_object(out);
}
