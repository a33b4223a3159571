#include "content/loader/state.h"

const pl_spot *pl_spot_keep(pl_loader *loader, const pl_spot *spot) {
    return pl_copy(loader->arena, spot, sizeof *spot);
}

static const char *own_name(const pl_spot *spot) {
    if (!spot->table || spot->key) return NULL;
    for (const pl_field *row = spot->table->fields; row->key; row++) {
        const char *id = pl_json_text(pl_json_get(spot->json, row->key), NULL);
        if (row->type == PL_ID && !pl_text_empty(id)) return id;
    }
    if (!spot->parent) return NULL;
    const char *name = pl_json_text(pl_json_get(spot->json, "name"), NULL);
    return pl_text_empty(name) ? NULL : name;
}

const char *pl_spot_text(const pl_loader *loader, const pl_spot *spot) {
    pl_arena *arena = loader->problems->arena;
    const char *name = own_name(spot);
    if (name)
        return pl_format(arena, "%s \"%s\"", spot->table->name, pl_text_clip(arena, name, 60));
    if (spot->what) return spot->what;
    const pl_spot *parent = spot->parent;
    if (!parent) return spot->table ? pl_format(arena, "the %s", spot->table->name) : "this file";
    const char *own;
    if (spot->key) {
        own = pl_format(arena, "\"%s\"", pl_text_clip(arena, spot->key, 60));
    } else if (pl_json_is(parent->json, PL_JSON_ARRAY) && spot->json) {
        own = pl_format(arena, "item %d", (int)(spot->json - parent->json->items) + 1);
    } else {
        return pl_spot_text(loader, parent);
    }
    bool is_named = own_name(parent) || parent->what;
    if (!parent->parent && !is_named) return own;
    return pl_format(arena, "%s %s %s", own, is_named || !spot->key ? "of" : "in",
                     pl_spot_text(loader, parent));
}

void pl_spot_mark_unsound(const pl_spot *spot) {
    for (; spot; spot = spot->parent) {
        if (spot->json) spot->json->unsound = true;
    }
}

bool pl_load_is_sound(const pl_loader *loader, const pl_json *value) {
    if (loader->state->over_limit) return false;
    return !value || (!value->unsound && !value->damaged && value->type != PL_JSON_BROKEN);
}

bool pl_load_is_first_note(pl_loader *loader, const pl_json *value, pl_file_note note) {
    pl_loader_state *state = loader->state;
    if (state->noted_source != value->span.source) state->noted = 0;
    state->noted_source = value->span.source;
    bool is_first = !(state->noted & note);
    state->noted |= note;
    return is_first && !loader->quick;
}
