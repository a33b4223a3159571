#include "content/loader/state.h"

const pl_location *pl_location_keep(pl_loader *loader, const pl_location *location) {
    return pl_copy(loader->arena, location, sizeof *location);
}

static const char *own_name(const pl_location *location) {
    if (!location->table || location->key) return NULL;
    for (const pl_field *row = location->table->fields; row->key; row++) {
        const char *id = pl_json_text(pl_json_get(location->json, row->key), NULL);
        if (row->type == PL_ID && !pl_text_empty(id)) return id;
    }
    if (!location->parent) return NULL;
    const char *name = pl_json_text(pl_json_get(location->json, "name"), NULL);
    return pl_text_empty(name) ? NULL : name;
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
