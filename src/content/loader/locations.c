#include "content/loader/state.h"

const pl_location *pl_location_keep(pl_loader *loader, const pl_location *location) {
    return pl_copy(loader->arena, location, sizeof *location);
}

// Only the first members are searched, or each message about a huge object would cost its size.
static const char *early_text(const pl_json *object, const char *key) {
    enum { MAX_SEARCHED = 200 };
    if (!pl_json_is(object, PL_JSON_OBJECT)) return NULL;
    pl_json head = *object;
    head.count = PL_MIN(head.count, MAX_SEARCHED);
    const char *text = pl_json_text(pl_json_get(&head, key), NULL);
    return pl_text_empty(text) ? NULL : text;
}

static const char *own_name(const pl_location *location) {
    if (!location->table || location->key) return NULL;
    for (const pl_field *row = location->table->fields; row->key; row++) {
        const char *id = row->type == PL_ID ? early_text(location->json, row->key) : NULL;
        if (id) return id;
    }
    return location->parent ? early_text(location->json, "name") : NULL;
}

const char *pl_location_text(const pl_loader *loader, const pl_location *location) {
    pl_arena *arena = loader->problems->arena;
    const char *name = own_name(location);
    if (name)
        return pl_format(arena, "%s \"%s\"", location->table->name, pl_text_clip(arena, name, 60));
    if (location->what) return location->what;
    const pl_location *parent = location->parent;
    if (!parent)
        return location->table ? pl_format(arena, "the %s", location->table->name) : "this file";
    const char *own;
    if (location->key) {
        own = pl_format(arena, "\"%s\"", pl_text_clip(arena, location->key, 60));
    } else if (pl_json_is(parent->json, PL_JSON_ARRAY) && location->json) {
        own = pl_format(arena, "item %d", (int)(location->json - parent->json->items) + 1);
    } else {
        return pl_location_text(loader, parent);
    }
    bool is_named = own_name(parent) || parent->what;
    if (!parent->parent && !is_named) return own;
    return pl_format(arena, "%s %s %s", own, is_named || !location->key ? "of" : "in",
                     pl_location_text(loader, parent));
}

void pl_location_mark_invalid(const pl_location *location) {
    for (; location; location = location->parent) {
        if (location->json) location->json->has_errors = true;
    }
}

bool pl_load_is_valid(const pl_loader *loader, const pl_json *value) {
    if (loader->state->over_limit) return false;
    return !value || (!value->has_errors && !value->damaged && value->type != PL_JSON_BROKEN);
}

bool pl_load_is_first_note(pl_loader *loader, const pl_json *value, pl_file_note note) {
    pl_loader_state *state = loader->state;
    if (state->noted_source != value->span.source) state->noted = 0;
    state->noted_source = value->span.source;
    bool is_first = !(state->noted & note);
    state->noted |= note;
    return is_first && !loader->quick;
}
