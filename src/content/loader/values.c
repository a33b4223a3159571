// Any value by its row: its type, its default, and lists, maps and choices.
#include "content/loader/state.h"

#include <string.h>

typedef PL_LIST_OF(char) any_list;

static pl_json *fallback_of(pl_loader *loader, const pl_field *field) {
    pl_loader_state *state = loader->state;
    int place = pl_index_get(&state->fallback_places, field->default_json);
    if (place >= 0) return state->fallbacks.items[place];
    pl_index_set(loader->arena, &state->fallback_places, field->default_json,
                 state->fallbacks.count);
    return *PL_PUSH(loader->arena, state->fallbacks) =
               pl_json_parse(loader->arena, pl_bytes_of(field->default_json));
}

static void load_blank(pl_loader *loader, const pl_field *field, const pl_location *location,
                       void *stored) {
    pl_location absent = *location;
    absent.json = NULL;
    switch (field->type) {
    case PL_TEXT:
    case PL_COLOUR:
    case PL_ID: *(const char **)stored = ""; break;
    case PL_REF:
    case PL_ENUM: *(int *)stored = -1; break;
    case PL_OBJECT:
        if (field->boxed) *(void **)stored = NULL;
        if (!field->boxed) pl_load_members(loader, field->table, &absent, stored);
        break;
    case PL_EITHER:
        absent.placeholder = false;
        for (const pl_field *const *choice = field->choices; *choice; choice++) {
            load_blank(loader, *choice, &absent, (char *)stored + (*choice)->offset);
        }
        break;
    default: memset(stored, 0, pl_field_size(field));
    }
}

void pl_load_absent(pl_loader *loader, const pl_field *field, const pl_location *location,
                    void *stored) {
    pl_json *fallback = field->default_json ? fallback_of(loader, field) : NULL;
    if (fallback && fallback->type != PL_JSON_NULL) {
        // A default may lie outside what an author can write, to mean "not set".
        pl_field unbounded = *field;
        unbounded.default_json = NULL;
        unbounded.min.set = unbounded.max.set = false;
        unbounded.check = NULL;
        pl_load_at(loader, &unbounded, &(pl_location){.json = fallback, .what = "a default"},
                   stored);
        return;
    }
    load_blank(loader, field, location, stored);
    if (field->type == PL_ID && location->placeholder) pl_load_declare(loader, field->target, NULL);
}

static void report_wrong_type(pl_loader *loader, const pl_field *field,
                              const pl_location *location) {
    pl_problems *problems = loader->problems;
    pl_arena *arena = problems->arena;
    const pl_json *value = location->json;
    bool is_text = value->type == PL_JSON_STRING;
    const char *text = is_text ? pl_text_clip(arena, value->text, 40) : "";
    pl_error(problems, "wrong-type", pl_at(value), "%s must be %s, but is %s",
             pl_location_text(loader, location), pl_field_type_text(arena, field),
             is_text ? pl_format(arena, "the text \"%s\"", text) : pl_json_type_name(value));
    pl_buf plain = {.arena = arena};
    for (const char *c = text; *c; c++) {
        if (!strchr(", _%", *c) && !(*c & 0x80)) pl_buf_char(&plain, *c);
    }
    double number;
    const char *comma = strrchr(text, ',');
    bool is_amount = (field->type == PL_INT || field->type == PL_NUMBER) &&
                     pl_parse_number(plain.data, &number) &&
                     (!comma || strspn(comma + 1, "0123456789") == 3);
    if (is_amount && strchr(text, '%')) {
        bool is_share = field->type == PL_NUMBER && pl_field_admits(field, number / 100);
        pl_fix(problems, "write a plain number, without quotes or %%: %g%s",
               is_share ? number / 100 : number, is_share ? " is that share of 1" : "");
    } else if (is_amount) {
        pl_fix(problems, "write %s, without quotes or separators", pl_number_text(arena, number));
    } else if (field->type == PL_LIST && pl_field_takes(field->item, value, false)) {
        pl_fix(problems, "put [ ] around it, as in %s", pl_field_sample(arena, field, "first"));
    } else if (field->type == PL_TEXT && value->type == PL_JSON_NUMBER) {
        pl_fix(problems, "write \"%s\", in quotes", pl_number_text(arena, value->number));
    } else {
        pl_fix(problems, "write, for example, %s", pl_field_sample(arena, field, "first"));
    }
}

static void check_count(pl_loader *loader, const pl_field *field, const pl_location *location,
                        int count) {
    if (pl_field_admits(field, count) || location->json->damaged) return;
    const char *range = pl_field_range_text(loader->problems->arena, field);
    pl_error(loader->problems, "wrong-count", pl_at(location->json),
             "%s has %d %s, but must have %s", pl_location_text(loader, location), count,
             count == 1 ? "entry" : "entries", range);
    pl_fix(loader->problems, "%s entries until there are %s",
           field->min.set && count <= field->min.value ? "add" : "remove", range);
    if (count == 0) pl_load_mark_incomplete(loader, field);
}

static void check_repeats(pl_loader *loader, const pl_location *location) {
    pl_arena scratch = {0};
    pl_index seen = {0};
    for (int i = 0; i < location->json->count; i++) {
        const pl_json *item = &location->json->items[i];
        if (item->type != PL_JSON_STRING) continue;
        if (pl_index_get(&seen, item->text) >= 0 &&
            !pl_problems_count_unlisted(loader->problems, PL_ERROR)) {
            pl_error(loader->problems, "repeated", pl_at(item), "%s has \"%s\" twice",
                     pl_location_text(loader, location), item->text);
            pl_fix(loader->problems, "remove or replace one of the two");
        }
        pl_index_set(&scratch, &seen, item->text, i);
    }
    pl_arena_free(&scratch);
}

static bool is_bare_item(const pl_field *field, const pl_json *value) {
    if (value->type != PL_JSON_ARRAY) return true;
    return field->one_or_many && field->item->type == PL_LIST && value->count > 0 &&
           value->items[0].type != PL_JSON_ARRAY;
}

// A file's own list holds things, also when they have no id to be counted by.
static bool holds_things_without_ids(const pl_field *field, const pl_location *location) {
    if (location->parent || location->what || field->item->type != PL_OBJECT) return false;
    for (const pl_field *row = field->item->table->fields; row->key; row++) {
        if (row->type == PL_ID) return false;
    }
    return true;
}

static void load_list(pl_loader *loader, const pl_field *field, const pl_location *location,
                      any_list *list) {
    bool is_bare = is_bare_item(field, location->json);
    int count = is_bare ? 1 : location->json->count;
    size_t stride = pl_field_size(field->item);
    bool counts = holds_things_without_ids(field, location);
    if (!pl_load_has_room(loader, location->json, (size_t)count, stride)) count = 0;
    *list = (any_list){count ? pl_alloc(loader->arena, stride, (size_t)count) : NULL};
    const pl_location *parent = pl_location_keep(loader, location);
    for (int i = 0; i < count && pl_load_has_room(loader, location->json, 0, 0); i++) {
        pl_location item = is_bare ? *location : (pl_location){parent, &location->json->items[i]};
        item.placeholder = true;
        if (counts) pl_load_count_thing(loader, item.json);
        pl_load_at(loader, field->item, &item, list->items + stride * (size_t)list->count++);
    }
    if (loader->state->over_limit) return;
    if (field->no_repeats && !is_bare) check_repeats(loader, location);
    check_count(loader, field, location, count);
}

static void load_key(pl_loader *loader, const pl_field *field, const pl_location *entry,
                     pl_key *key) {
    *key = (pl_key){entry->json, entry->key, -1};
    if (field->target) {
        pl_load_refer(loader, (pl_reference){&key->index, field->target, key->name, entry, true});
    } else if (field->names) {
        key->index = pl_load_name(loader, field, entry->parent, key->name, pl_at_key(entry->json));
        if (key->index >= 0) key->name = entry->json->key = field->names[key->index];
    }
}

static void load_map(pl_loader *loader, const pl_field *field, const pl_location *location,
                     any_list *map) {
    size_t stride = (sizeof(pl_key) + pl_field_size(field->item) + 7) & ~(size_t)7;
    int count = location->json->count;
    if (!pl_load_has_room(loader, location->json, (size_t)count, stride)) count = 0;
    *map = (any_list){count ? pl_alloc(loader->arena, stride, (size_t)count) : NULL};
    const pl_location *parent = pl_location_keep(loader, location);
    for (int i = 0; i < count && pl_load_has_room(loader, location->json, 0, 0); i++) {
        pl_json *member = &location->json->items[i];
        if (member->type == PL_JSON_NULL || pl_text_is(member->key, "$schema")) continue;
        pl_location entry = {parent, member, member->key, .placeholder = true};
        char *stored = map->items + stride * (size_t)map->count++;
        load_key(loader, field, &entry, (pl_key *)stored);
        pl_load_at(loader, field->item, &entry, stored + sizeof(pl_key));
    }
    if (!loader->state->over_limit) check_count(loader, field, location, map->count);
}

static void load_either(pl_loader *loader, const pl_field *field, const pl_location *location,
                        void *stored) {
    load_blank(loader, field, location, stored);
    const pl_field *chosen = NULL;
    double number;
    bool is_quoted_number = pl_parse_number(pl_json_text(location->json, NULL), &number);
    for (int leniently = 0; leniently < 2; leniently++) {
        for (const pl_field *const *choice = field->choices; *choice; choice++) {
            bool is_number = (*choice)->type == PL_INT || (*choice)->type == PL_NUMBER;
            if (is_quoted_number && is_number) chosen = *choice;
            if (!chosen && pl_field_takes(*choice, location->json, leniently)) chosen = *choice;
        }
    }
    if (chosen) pl_load_at(loader, chosen, location, (char *)stored + chosen->offset);
}

static bool load_written(pl_loader *loader, const pl_field *field, const pl_location *location,
                         void *stored) {
    if (location->json->type == PL_JSON_BROKEN) return false;
    if (!pl_field_takes(field, location->json, true)) {
        report_wrong_type(loader, field, location);
        return false;
    }
    switch (field->type) {
    case PL_OBJECT:
        if (field->boxed)
            stored = *(void **)stored = pl_alloc(loader->arena, field->table->size, 1);
        pl_load_members(loader, field->table, location, stored);
        return true;
    case PL_LIST: load_list(loader, field, location, stored); return true;
    case PL_MAP: load_map(loader, field, location, stored); return true;
    case PL_EITHER: load_either(loader, field, location, stored); return true;
    case PL_ANY: *(const pl_json **)stored = location->json; return true;
    case PL_ID:
        *(const char **)stored = location->json->text;
        return pl_load_id(loader, field, location);
    default: return pl_load_scalar(loader, field, location, stored);
    }
}

void pl_load_at(pl_loader *loader, const pl_field *field, const pl_location *location,
                void *stored) {
    pl_json *value = location->json;
    int errors = loader->problems->errors;
    bool loaded = load_written(loader, field, location, stored);
    if (!loaded) pl_load_absent(loader, field, location, stored);
    if (!loaded || value->damaged) pl_load_mark_incomplete(loader, field);
    bool is_sound = loaded && errors == loader->problems->errors && pl_load_is_valid(loader, value);
    if (is_sound && field->check) field->check(loader, value, stored);
    if (!is_sound || errors != loader->problems->errors) pl_location_mark_invalid(location);
}

void pl_load_value(pl_loader *loader, const pl_field *field, const pl_json *value, void *base,
                   const char *what) {
    pl_location location = {.json = (pl_json *)value, .what = what ? what : "this value"};
    void *stored = (char *)base + field->offset;
    if (value && (value->type != PL_JSON_NULL || field->required)) {
        pl_load_at(loader, field, &location, stored);
    } else {
        pl_load_absent(loader, field, &location, stored);
    }
}
