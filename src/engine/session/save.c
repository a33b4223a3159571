// The save file (docs/cli.md): the engine's envelope around a kit's state.
#include "engine/session/private.h"
#include "engine/words/phrases.h"

#include <string.h>

// A section is an object or a list, as its part of the state is.
static void write_aside(const pl_playthrough *playthrough, pl_writer *out) {
    pl_index written = {0};
    pl_begin_object(out, "aside");
    for (int i = 0; i < playthrough->aside.count; i++) {
        const struct pl_aside *first = &playthrough->aside.items[i];
        if (pl_index_get(&written, first->section) >= 0) continue;
        pl_index_set(out->buf.arena, &written, first->section, i);
        bool keyed = first->member->key != NULL;
        (keyed ? pl_begin_object : pl_begin_array)(out, first->section);
        for (int j = i; j < playthrough->aside.count; j++) {
            const struct pl_aside *kept = &playthrough->aside.items[j];
            if (pl_text_is(kept->section, first->section) && keyed == (kept->member->key != NULL)) {
                pl_write_json(out, kept->member->key, kept->member);
            }
        }
        (keyed ? pl_end_object : pl_end_array)(out);
    }
    pl_end_object(out);
}

void pl_session_save(const pl_session *session, pl_writer *out) {
    const pl_game *game = session->game;
    const pl_playthrough *playthrough = session->own->playthrough;
    pl_begin_object(out, NULL);
    pl_write_int(out, "playloomSave", PL_SAVE_FORMAT);
    pl_write_text(out, "kit", game->kit->name);
    pl_write_text(out, "game", game->has_own_id ? game->info.id : NULL);
    pl_write_int(out, "version", game->kit->saved->version);
    if (!session->unlogged) pl_write_u64(out, "seed", session->start.seed);
    pl_begin_object(out, "state");
    pl_state_write(game, session->state, PL_FOR_SAVE, out);
    pl_end_object(out);
    if (playthrough->aside.count) write_aside(playthrough, out);
    pl_log_save(session->unlogged ? &(pl_log){.overflowed = true} : &playthrough->log,
                game->kit->clock.ticks_per_second, out);
    pl_end_object(out);
}

static void append(pl_arena *arena, pl_json *container, const pl_json *more, int count) {
    pl_json *items = PL_NEW(arena, pl_json, container->count + count);
    pl_index keys = {0};
    for (int i = 0; i < container->count; i++) {
        items[i] = container->items[i];
        if (items[i].key) pl_index_set(arena, &keys, items[i].key, i);
    }
    container->items = items;
    for (int i = 0; i < count; i++) {
        if (!more[i].key || pl_index_get(&keys, more[i].key) < 0)
            items[container->count++] = more[i];
    }
}

// Finds the section's place, and makes what a sparse save has left out on the way there.
static pl_json *home_of(pl_arena *arena, pl_json *state, const pl_json *section) {
    pl_json *home = state;
    for (const char *at = section->key; home;) {
        const char *end = strchr(at, PL_SECTION_SEPARATOR);
        const char *key = end ? pl_text_slice(arena, at, (size_t)(end - at)) : at;
        pl_json *inner = (pl_json *)pl_json_get(home, key);
        pl_json empty = {.type = end ? PL_JSON_OBJECT : section->type};
        home = inner ? inner : pl_json_put(arena, home, key, &empty);
        if (!end) break;
        at = end + 1;
    }
    return home;
}

static void put_back(pl_arena *arena, pl_json *state, const pl_json *aside) {
    for (int i = 0; i < PL_MIN(pl_json_count(aside), 1000); i++) {
        const pl_json *section = &aside->items[i];
        pl_json *home = pl_json_count(section) > 0 ? home_of(arena, state, section) : NULL;
        if (home && home->type == section->type)
            append(arena, home, section->items, section->count);
    }
}

static const char *damaged(const pl_game *game, pl_arena *arena, const char *fault) {
    return PL_SAY(pl_words_of(game, arena), PL_SAY_SAVE_DAMAGED,
                  {"fault", pl_text_clip(arena, fault, 200)});
}

static const char *check_envelope(const pl_game *game, pl_arena *arena, const pl_json *root) {
    int64_t format = pl_json_int(pl_json_get(root, "playloomSave"), 0);
    int64_t version = pl_json_int(pl_json_get(root, "version"), 0);
    const char *kit = pl_json_text(pl_json_get(root, "kit"), NULL);
    const char *id = pl_json_text(pl_json_get(root, "game"), NULL);
    pl_words words = pl_words_of(game, arena);
    if (!root) return PL_SAY(words, PL_SAY_SAVE_CUT_OFF);
    if (format < 1 || !kit) return PL_SAY(words, PL_SAY_SAVE_FOREIGN);
    if (!pl_text_is(kit, game->kit->name)) {
        return PL_SAY(words, PL_SAY_SAVE_OTHER_KIT, {"its", pl_text_clip(arena, kit, 40)},
                      {"ours", game->kit->name});
    }
    if (id && game->has_own_id && !pl_text_is(id, game->info.id)) {
        return PL_SAY(words, PL_SAY_SAVE_OTHER_GAME, {"its", pl_text_clip(arena, id, 60)},
                      {"ours", game->info.id});
    }
    if (format > PL_SAVE_FORMAT || version > game->kit->saved->version) {
        return PL_SAY(words, PL_SAY_SAVE_NEWER);
    }
    if (version < 1 || !pl_json_is(pl_json_get(root, "state"), PL_JSON_OBJECT)) {
        return damaged(game, arena, "its version or state is missing");
    }
    return NULL;
}

static void restore(const pl_game *game, const pl_json *root, pl_playthrough *playthrough,
                    pl_restore *from) {
    pl_json *state = (pl_json *)pl_json_get(root, "state");
    put_back(from->arena, state, pl_restore_object(from, root, "aside"));
    from->state = state;
    from->version = (int)pl_json_int(pl_json_get(root, "version"), 1);
    pl_state_restore(game, playthrough->state, from);
    playthrough->aside.items = from->aside.items;
    playthrough->aside.count = from->aside.count;
    pl_log_restore(&playthrough->log, from, root);
    if (!from->damage) pl_log_note_result(&playthrough->log, game->kit, playthrough->state);
}

const char *pl_session_load(pl_session *session, pl_arena *arena, pl_bytes save) {
    pl_arena save_arena = {0};
    const pl_json *root = pl_json_parse(&save_arena, save);
    const char *fault = check_envelope(session->game, arena, root);
    pl_restore from = {.arena = &save_arena};
    pl_start start = session->start;
    start.seed = pl_restore_u64(&from, root, "seed", start.seed);
    if (!fault && from.damage) fault = damaged(session->game, arena, "its seed cannot be read");
    if (fault) {
        pl_arena_free(&save_arena);
        return fault;
    }

    pl_playthrough *playthrough = pl_playthrough_new(session->game, &start);
    playthrough->save_arena = save_arena;
    from.arena = &playthrough->arena;
    restore(session->game, root, playthrough, &from);
    if (from.damage) {
        fault = damaged(session->game, arena, from.damage);
        pl_playthrough_free(playthrough);
        return fault;
    }
    session->start = start;
    pl_session_adopt(session, playthrough);
    return NULL;
}
