// What a form can ask for, by name.
#include "authoring/forms/words.h"

#include "content/picture.h"

#include <math.h>
#include <string.h>

enum { MAX_ARGS = 4 };

typedef struct {
    pl_editing *e;
    const pl_node *node;
    const char *address;
    pl_bytes args[MAX_ARGS]; // "" past the last
} request;

static const char *text_at(const request *r, int index) {
    return r->args[index].data;
}

static double number_at(const request *r, int index) {
    double number = 0;
    pl_parse_number(text_at(r, index), &number);
    return number;
}

// Takes what was typed.
static const char *set(const request *r) {
    if (pl_field_is_container(r->node->field)) return "This holds more than one value.";
    pl_editing_write(r->e, r->address,
                     pl_value_as_json(r->e->arena, r->node->field, text_at(r, 0)));
    return NULL;
}

// A text and an object whose first row is that text say the same, so it carries over.
static const char *carried_over(pl_arena *arena, const pl_node *node, const pl_field *field) {
    const pl_field *old = node->field;
    if (pl_json_is(node->json, PL_JSON_STRING) && field->type == PL_OBJECT && !old->refers_to) {
        const pl_field *first = field->table->fields;
        if (first->type == old->type)
            return pl_format(arena, "{ \"%s\": %s }", first->key, pl_node_source(arena, node));
    }
    if (old->type != PL_OBJECT || field->refers_to || old->table->fields->type != field->type)
        return NULL;
    const pl_node *first = pl_node_child(arena, node, old->table->fields->key);
    return first && first->is_written ? pl_node_source(arena, first) : NULL;
}

// Writes a starting value. It takes the place of one of the row's alternatives, if it has any.
static const char *reset(const request *r) {
    const pl_field *field = r->node->row;
    for (int i = 0; r->node->row->type == PL_EITHER && r->node->row->choices[i]; i++) {
        if (i == number_at(r, 0)) field = r->node->row->choices[i];
    }
    const char *json = carried_over(r->e->arena, r->node, field);
    pl_editing_write(r->e, r->address,
                     json ? json : pl_starting_value(r->e, field, r->node->parent));
    r->e->focus = r->address;
    return NULL;
}

// A new part of a thing is an object, rather than another name for one.
static const pl_field *fullest(const pl_field *field) {
    for (const pl_field *const *choice = field->choices; choice && *choice; choice++) {
        if ((*choice)->editor == PL_EDITOR_ROOM) return *choice;
    }
    return field;
}

static const char *add_item(const request *r) {
    pl_editing *e = r->e;
    const pl_field *item = r->node->field->item;
    bool is_first = pl_node_count(r->node) == 0 && r->node->field->min.value > 1;
    if (is_first && !*text_at(r, 0)) return reset(r);
    const char *json = *text_at(r, 0) ? pl_value_as_json(e->arena, item, text_at(r, 0))
                                      : pl_starting_value(e, item, r->node);
    pl_thing_append(e, &(pl_group){.list = r->node}, NULL, json);
    return NULL;
}

// A kit may know what must come with a thing's first part, as a way out must with a first room.
static const char *first_part(const request *r, const char *key) {
    const pl_editing *e = r->e;
    const char *kind = r->node->field->declares;
    if (!kind || !e->tools->add_value || pl_node_count(r->node) > 0) return NULL;
    return e->tools->add_value(e->game, e->arena, kind, r->node->key, key);
}

// Takes a key, or for a list perhaps a value.
static const char *add(const request *r) {
    pl_editing *e = r->e;
    if (pl_node_is_misfit(r->node)) return "Mend this value first.";
    if (r->node->field->type == PL_LIST) return add_item(r);
    const char *key = pl_text_trim(e->arena, text_at(r, 0));
    const pl_node *member = *key ? pl_node_child(e->arena, r->node, key) : NULL;
    if (!member) return "Give it a name first.";
    if (member->is_written) return pl_format(e->arena, "\"%s\" is there already.", key);
    e->focus = pl_node_address(e->arena, member);
    const char *whole = first_part(r, key);
    if (whole)
        pl_editing_write(e, r->address, whole);
    else
        pl_editing_write(e, e->focus, pl_starting_value(e, fullest(member->row), r->node));
    return NULL;
}

// Takes another key for a member of a map.
static const char *rekey(const request *r) {
    pl_editing *e = r->e;
    const pl_node *map = r->node->parent;
    if (!map || map->field->type != PL_MAP || !r->node->json) return "This has no key.";
    if (pl_json_get(map->json, text_at(r, 0)))
        return pl_format(e->arena, "\"%s\" is there already.", text_at(r, 0));
    pl_editing_container(e, pl_node_address(e->arena, map));
    pl_editing_replace_key(e, pl_node_at(e->arena, e->game, r->address)->json, text_at(r, 0));
    pl_editing_step(e);
    e->focus = pl_address_within(e->arena, pl_node_address(e->arena, map), text_at(r, 0));
    return NULL;
}

// Takes a floor's rows, one a line.
static const char *paint(const request *r) {
    pl_arena *arena = r->e->arena;
    if (r->node->field->editor != PL_EDITOR_FLOOR) return "This is no floor.";
    pl_texts rows = {0};
    pl_buf whole = {.arena = arena};
    for (const char *at = text_at(r, 0); *at; at += *at == '\n') {
        size_t size = strcspn(at, "\n");
        const char *row = *PL_PUSH(arena, rows) = pl_text_slice(arena, at, size);
        pl_buf_format(&whole, "%s\n  %s", whole.size ? "," : "", pl_json_quote(arena, row));
        at += size;
    }
    const pl_json *old = r->node->is_written ? r->node->json : NULL;
    if (!pl_json_is(old, PL_JSON_ARRAY) || old->count == 0 || rows.count == 0) {
        pl_editing_write(r->e, r->address, pl_format(arena, "[%s\n]", pl_buf_string(&whole)));
        return NULL;
    }
    while (old->count != rows.count) {
        if (old->count < rows.count)
            pl_edit_insert(arena, &r->e->edits, old, "\"\"", false);
        else
            pl_edit_remove(arena, &r->e->edits, old, &old->items[old->count - 1]);
        pl_editing_step(r->e);
        old = pl_node_at(arena, r->e->game, r->address)->json;
    }
    for (int i = 0; i < rows.count; i++) {
        if (pl_text_is(pl_json_text(&old->items[i], NULL), rows.items[i])) continue;
        pl_editing_replace(r->e, &old->items[i], pl_json_quote(arena, rows.items[i]));
    }
    pl_editing_step(r->e);
    return NULL;
}

static void begin_position(const request *r) {
    pl_editing *e = r->e;
    if (r->node->is_written || r->node->field->editor != PL_EDITOR_MAP || !e->tools->canvas) return;
    pl_canvas canvas = {.arena = e->arena};
    e->tools->canvas(e->game, PL_EDITOR_MAP, r->node->parent->json, &canvas);
    if (canvas.new_position) pl_editing_write(e, r->address, canvas.new_position);
}

// Takes x and y; then the canvas's width and height, if a number with a point is a share of those.
static const char *place(const request *r) {
    pl_arena *arena = r->e->arena;
    bool is_list = r->node->field->type == PL_LIST;
    begin_position(r);
    for (int axis = 0; axis < 2; axis++) {
        const pl_node *position = pl_node_at(arena, r->e->game, r->address);
        const pl_node *node =
            pl_node_child(arena, position, is_list ? (axis ? "1" : "0") : (axis ? "y" : "x"));
        if (!node) return "This position needs an x and a y.";
        double value = number_at(r, axis), whole = number_at(r, 2 + axis);
        bool is_share = whole > 0 && node->json && node->json->has_point;
        pl_editing_write(r->e, pl_node_address(arena, node),
                         is_share ? pl_format(arena, "%.3f", value / whole)
                                  : pl_number_text(arena, round(value) + 0.0));
    }
    return NULL;
}

// Takes a file's name and its bytes. The file joins the game, and the row names it.
static const char *attach(const request *r) {
    pl_editing *e = r->e;
    pl_arena *arena = e->arena;
    const pl_field *field = r->node->field;
    const char *name = pl_path_name(text_at(r, 0));
    pl_picture_info picture = pl_picture_scan(arena, name, r->args[1]);
    if (picture.fault || !picture.mime || !pl_media_type(name)) {
        return pl_format(arena, "%s cannot be shown: %s.", name,
                         picture.fault ? picture.fault
                                       : "it is not an SVG, PNG, JPEG or WebP picture");
    }
    const char *folder = field->folder ? field->folder : "images/", *stem = NULL, *path = NULL;
    for (int n = 1;
         !path || pl_files_under(&e->game->files, pl_format(arena, "%s%s.", folder, stem)).count;
         n++) {
        stem = pl_fresh_id(e, pl_path_stem(arena, name), "picture");
        if (n > 1) stem = pl_format(arena, "%s-%d", stem, n);
        path =
            pl_format(arena, "%s%s%s", folder, stem, pl_text_lower(arena, pl_path_extension(name)));
        const pl_file *old = pl_files_find(&e->game->files, path);
        if (old && old->bytes.size == r->args[1].size &&
            !memcmp(old->bytes.data, r->args[1].data, old->bytes.size))
            break;
    }
    if (e->files.single && !e->game->packed_files) {
        // A game of one file becomes a folder, in which only its ending tells it from the pictures.
        e->files.single = false;
        e->files.list.items->path = "game.json";
    }
    pl_editing_add_file(e, path, r->args[1]);
    pl_editing_step(e);
    pl_editing_write(e, r->address, pl_json_quote(arena, field->folder ? stem : path));
    return NULL;
}

static const char *remove_node(const request *r) {
    return pl_thing_remove(r->e, r->node);
}

static const char *copy(const request *r) {
    return r->node->json ? pl_thing_copy(r->e, r->node) : "There is nothing to copy.";
}

// Takes the new id.
static const char *rename_thing(const request *r) {
    return pl_thing_rename(r->e, r->node, text_at(r, 0));
}

// Takes 1 or -1.
static const char *move(const request *r) {
    return pl_thing_move(r->e, r->node, number_at(r, 0) < 0 ? -1 : 1);
}

// Takes the kit's noun, then the author's singular, plural and article.
static const char *noun(const request *r) {
    return pl_words_set_noun(r->e, text_at(r, 0), text_at(r, 1), text_at(r, 2), text_at(r, 3));
}

// Takes a phrase's key and its text.
static const char *phrase(const request *r) {
    return pl_words_set_phrase(r->e, text_at(r, 0), text_at(r, 1));
}

static const pl_node *setting_named(pl_editing *e, const char *key) {
    if (e->outline->groups.count == 0) return NULL;
    pl_nodes settings = e->outline->groups.items[e->outline->groups.count - 1].forms;
    for (int i = 0; i < settings.count; i++) {
        const pl_node *root = settings.items[i];
        if (pl_text_is(root->kind->name, "game")) return pl_node_child(e->arena, root, key);
    }
    return NULL;
}

// Takes an ending that no other game has, and gives the game an id of its own with it.
static const char *identify(pl_editing *e, const char *ending) {
    const pl_node *id = setting_named(e, "id");
    if (!id) return NULL;
    const char *stem = pl_fresh_id(e, e->game->info.title, "game");
    pl_editing_write(e, pl_node_address(e->arena, id),
                     pl_json_quote(e->arena, pl_format(e->arena, "%s-%s", stem, ending)));
    return NULL;
}

// Sets `stats`, wherever the game has its settings.
static const char *count_players(pl_editing *e, bool is_on) {
    const pl_node *stats = setting_named(e, "stats");
    if (!stats) return "Mend the errors in the text first.";
    pl_editing_write(e, pl_node_address(e->arena, stats), is_on ? "true" : "false");
    return NULL;
}

static const struct {
    const char *name;
    const char *(*run)(const request *r);
} operations[] = {
    {"set", set},       {"reset", reset},         {"add", add},       {"rekey", rekey},
    {"paint", paint},   {"place", place},         {"attach", attach}, {"remove", remove_node},
    {"copy", copy},     {"rename", rename_thing}, {"move", move},     {"noun", noun},
    {"phrase", phrase},
};

const char *pl_editing_do(pl_editing *e, const char *operation, const char *address,
                          const pl_bytes *args, int count) {
    request r = {e, pl_node_at(e->arena, e->game, address), address};
    for (int i = 0; i < MAX_ARGS; i++) r.args[i] = i < count ? args[i] : pl_bytes_of("");
    // This one takes a group's name in place of an address, and the new thing's name.
    if (pl_text_is(operation, "create")) return pl_thing_add(e, address, text_at(&r, 0));
    if (pl_text_is(operation, "identify")) return identify(e, text_at(&r, 0));
    if (pl_text_is(operation, "count")) return count_players(e, pl_text_is(text_at(&r, 0), "true"));
    if (!r.node) return "That part of the game is no longer there.";
    if (pl_outline_closure(e->outline, r.node->path))
        return "This file has an error in its text. Mend that first.";
    for (int i = 0; i < PL_COUNT(operations); i++) {
        if (pl_text_is(operations[i].name, operation)) return operations[i].run(&r);
    }
    return "The studio asked for a change that does not exist.";
}
