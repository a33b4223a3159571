// A whole state: writing it, and restoring it from any version.
#include "engine/game.h"
#include "engine/restore.h"

void pl_state_write(const pl_game *game, const void *state, pl_save_purpose purpose,
                    pl_writer *out) {
    pl_saved_write(game->kit->saved->rows, state, &(pl_saving){out, game->things, state, purpose});
}

void pl_state_restore(const pl_game *game, void *state, pl_restore *restore) {
    const pl_state_table *table = game->kit->saved;
    restore->things = game->things;
    restore->into = state;
    if (restore->version < table->version && table->migrate)
        table->migrate((pl_json *)restore->state, restore);
    pl_saved_read(table->rows, state, restore->state, restore);
    if (table->mend && !restore->damage) table->mend(state, restore);
}

pl_json *pl_json_put(pl_arena *arena, pl_json *object, const char *key, const pl_json *value) {
    if (!value || !pl_json_is(object, PL_JSON_OBJECT)) return NULL;
    pl_json member = *value;
    member.key = key;
    pl_json *place = (pl_json *)pl_json_get(object, key);
    if (!place) {
        pl_json *items = PL_NEW(arena, pl_json, object->count + 1);
        for (int i = 0; i < object->count; i++) items[i] = object->items[i];
        object->items = items;
        place = &items[object->count++];
    }
    *place = member;
    return place;
}

const pl_json *pl_json_take(pl_arena *arena, pl_json *object, const char *key) {
    const pl_json *member = pl_json_get(object, key);
    if (!member) return NULL;
    const pl_json *taken = pl_copy(arena, member, sizeof *member);
    for (int i = (int)(member - object->items) + 1; i < object->count; i++)
        object->items[i - 1] = object->items[i];
    object->count--;
    return taken;
}
