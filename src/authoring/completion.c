#include "authoring/completion.h"

#include "authoring/cursor.h"
#include "authoring/forms/node.h"

#include <string.h>

typedef struct {
    pl_arena *arena;
    const pl_game *game;
    pl_completions found;
    // While ids are gathered:
    const char *targets;    // "action|craft"
    const pl_field *mapped; // the map that they would be keys of, or NULL for values
    const pl_index *present;
} completer;

static const char *first_value(const pl_field *field) {
    switch (field->type) {
    case PL_BOOL: return pl_text_is(field->default_json, "true") ? "false" : "true";
    case PL_INT:
    case PL_NUMBER:
        return field->default_json ? field->default_json : field->example ? field->example : "1";
    case PL_OBJECT:
    case PL_MAP: return "{}";
    case PL_LIST: return "[]";
    case PL_EITHER:
    case PL_ANY: return "";
    default: return "\"\"";
    }
}

static const char *type_words(const pl_field *field) {
    static const char *const words[] = {[PL_BOOL] = "true or false",
                                        [PL_INT] = "whole number",
                                        [PL_NUMBER] = "number",
                                        [PL_TEXT] = "text",
                                        [PL_COLOUR] = "colour",
                                        [PL_ID] = "new id",
                                        [PL_REF] = "id",
                                        [PL_ENUM] = "choice",
                                        [PL_OBJECT] = "object",
                                        [PL_LIST] = "list",
                                        [PL_MAP] = "object",
                                        [PL_EITHER] = "",
                                        [PL_ANY] = ""};
    return words[field->type];
}

static void offer_name(completer *c, const char *name, const char *detail, const char *help) {
    if (c->mapped && pl_index_get(c->present, name) >= 0) return;
    const char *value = c->mapped ? first_value(c->mapped->item) : NULL;
    *PL_PUSH(c->arena, c->found.list) =
        (pl_completion){pl_json_quote(c->arena, name), detail, help, value};
}

// The form of a field that is written as an object, or as a list.
// NOLINTNEXTLINE(misc-no-recursion): as deep as a table nests its choices
static const pl_field *container(const pl_field *field, bool is_object) {
    if (!field) return NULL;
    if (field->type == PL_EITHER) {
        for (const pl_field *const *choice = field->choices; *choice; choice++) {
            const pl_field *fitting = container(*choice, is_object);
            if (fitting) return fitting;
        }
    }
    if (field->type == PL_LIST && !is_object) return field;
    if (field->type == PL_LIST && field->one_or_many) return container(field->item, true);
    return is_object && (field->type == PL_OBJECT || field->type == PL_MAP) ? field : NULL;
}

static const pl_field *member_of(const pl_field *holder, const char *key) {
    if (!holder) return NULL;
    if (holder->type != PL_OBJECT) return holder->item;
    return key ? pl_table_field(holder->table, key) : NULL;
}

static bool is_wanted(const completer *c, const char *target) {
    return strstr(pl_format(c->arena, "|%s|", c->targets), pl_format(c->arena, "|%s|", target));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the JSON, which the reader bounds
static void gather_ids(completer *c, const pl_field *field, const pl_json *value) {
    bool is_object = pl_json_is(value, PL_JSON_OBJECT);
    if (!is_object && !pl_json_is(value, PL_JSON_ARRAY)) return;
    const pl_field *holder = container(field, is_object);
    for (int i = 0; holder && i < value->count; i++) {
        const pl_json *item = &value->items[i];
        const pl_field *member = member_of(holder, item->key);
        const char *id = pl_json_text(item, NULL);
        if (member && member->type == PL_ID && id && is_wanted(c, member->target)) {
            offer_name(c, id, member->target, pl_json_text(pl_json_get(value, "name"), NULL));
        }
        gather_ids(c, member, item);
    }
}

// What a reference or a choice may be, as values or as the keys of `c->mapped`.
static void offer_names(completer *c, const pl_field *field) {
    for (const char *const *name = field->names; name && *name; name++)
        offer_name(c, *name, "", NULL);
    if (!field->target) return;
    c->targets = field->target;
    for (int i = 0; i < c->game->files.list.count; i++) {
        const pl_file *file = &c->game->files.list.items[i];
        const pl_file_kind *kind = pl_kind_of_file(c->arena, c->game->kit, file->path);
        if (!kind) continue;
        pl_problems ignored = {.arena = c->arena};
        gather_ids(c, kind->root,
                   file->json ? file->json
                              : pl_json_read(c->arena, file->path, file->bytes, &ignored));
    }
}

static void offer_keys(completer *c, const pl_field *holder, const pl_index *present) {
    if (holder->type == PL_MAP) {
        c->mapped = holder;
        c->present = present;
        offer_names(c, holder);
        return;
    }
    for (const pl_field *field = holder->table->fields; field->key; field++) {
        if (pl_index_get(present, field->key) >= 0) continue;
        *PL_PUSH(c->arena, c->found.list) =
            (pl_completion){pl_json_quote(c->arena, field->key), type_words(field), field->help,
                            first_value(field), field->required};
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a table nests its choices
static void offer_values(completer *c, const pl_field *field) {
    if (field->type == PL_REF || field->type == PL_ENUM) offer_names(c, field);
    if (field->type == PL_LIST && field->one_or_many) offer_values(c, field->item);
    for (const pl_field *const *choice = field->choices; choice && *choice; choice++) {
        offer_values(c, *choice);
    }
    if (field->type == PL_BOOL) {
        *PL_PUSH(c->arena, c->found.list) = (pl_completion){"true", ""};
        if (!field->true_only) *PL_PUSH(c->arena, c->found.list) = (pl_completion){"false", ""};
    }
    c->found.takes_picture |= field->editor == PL_EDITOR_PICTURE;
}

pl_completions pl_complete(pl_arena *arena, const pl_game *game, const char *path,
                           const char *before, const char *after) {
    completer c = {arena, game};
    const pl_cursor *cursor = pl_cursor_between(arena, before, after);
    const pl_cursor_level *level = cursor->levels, *end = level + cursor->depth;
    if (!game->kit || level == end) return c.found;
    if (cursor->depth > 2 && pl_text_is(level->key, "files") && level[1].key) {
        path = level[1].key; // a folder in one file
        level += 2;
    }
    const pl_file_kind *kind = pl_kind_of_file(arena, game->kit, path);
    const pl_field *field = kind ? kind->root : NULL;
    for (; field && level < end; level++) {
        const pl_field *holder = container(field, level->is_object);
        if (holder && level + 1 == end && level->is_object && !level->key) {
            offer_keys(&c, holder, &level->keys);
            return c.found;
        }
        field = member_of(holder, level->key);
    }
    if (field) offer_values(&c, field);
    return c.found;
}
