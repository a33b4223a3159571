#include "wasm/player.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    pl_arena arena;
    PL_LIST_OF(pl_bytes) arguments;
} call;

// The next call's arguments are staged while the last call's reply still stands.
static call current, next;

pl_session *pl_player_session;

PL_EXPORT("stage") char *pl_bridge_stage(size_t size) {
    char *room = pl_alloc(&next.arena, 1, size + 1);
    *PL_PUSH(&next.arena, next.arguments) = (pl_bytes){room, size};
    return room;
}

pl_arena *pl_bridge_begin(void) {
    pl_arena spare = current.arena;
    pl_arena_reset(&spare);
    current = next;
    next = (call){.arena = spare};
    return &current.arena;
}

pl_bytes pl_bridge_bytes(int index) {
    return index < current.arguments.count ? current.arguments.items[index] : (pl_bytes){0};
}

const char *pl_bridge_text(int index) {
    return pl_bridge_bytes(index).data;
}

const pl_bytes *pl_bridge_reply(pl_bytes bytes) {
    static pl_bytes reply;
    reply = bytes;
    return &reply;
}

const pl_bytes *pl_bridge_reply_text(const char *text) {
    return text ? pl_bridge_reply(pl_bytes_of(text)) : NULL;
}

// Never empty, which the loader would take to mean that every name is known.
static pl_picture_names split_names(pl_arena *arena, const char *lines) {
    pl_texts names = {0};
    for (const char *at = lines;; at++) {
        size_t size = strcspn(at, "\n");
        *PL_PUSH(arena, names) = pl_text_slice(arena, at, size);
        at += size;
        if (!*at) break;
    }
    qsort((void *)names.items, (size_t)names.count, sizeof(char *), pl_compare_texts);
    return (pl_picture_names){names.items, names.count};
}

typedef struct {
    pl_assets assets;
    PL_LIST_OF(pl_file) files;
} carried_assets;

static pl_bytes get_carried(const pl_assets *assets, const char *path) {
    const carried_assets *carried = (const carried_assets *)assets;
    for (int i = 0; i < carried->files.count; i++) {
        if (pl_text_is(carried->files.items[i].path, path)) return carried->files.items[i].bytes;
    }
    return (pl_bytes){0};
}

pl_game *pl_bridge_load(pl_arena *arena, bool single, pl_load_options options) {
    const char *name = pl_text_copy(arena, pl_bridge_text(0));
    pl_files files = {.arena = arena, .name = name, .single = single};
    pl_problems problems = {.arena = arena, .game_name = name};
    options.pictures = split_names(arena, pl_bridge_text(1));
    carried_assets *carried = PL_NEW(arena, carried_assets, 1);
    carried->assets.get = get_carried;
    if (!options.assets) options.assets = &carried->assets;
    for (int i = 2; i + 1 < current.arguments.count; i += 2) {
        pl_bytes bytes = pl_bridge_bytes(i + 1);
        bytes.data = pl_copy(arena, bytes.data, bytes.size + 1);
        const char *path = pl_bridge_text(i);
        if (pl_text_starts(path, PL_CARRIED_ASSET)) {
            path = pl_text_copy(arena, path + strlen(PL_CARRIED_ASSET));
            *PL_PUSH(arena, carried->files) = (pl_file){.path = path, .bytes = bytes};
        } else if (!pl_files_add(&files, path, bytes, &problems)) {
            break;
        }
    }
    pl_files_finish(&files);
    return pl_game_load(arena, &files, &problems, &options);
}
