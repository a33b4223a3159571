// A module cannot wait for a download. So a call notes the assets that it lacked, and JavaScript
// supplies them and calls again.
#include "wasm/studio.h"

static pl_arena kept, noted;
static pl_index places;
static PL_LIST_OF(pl_bytes) supplied;
static pl_buf lacking = {.arena = &noted};

static pl_bytes get(const pl_assets *assets, const char *path) {
    (void)assets;
    int place = pl_index_get(&places, path);
    if (place >= 0) return supplied.items[place];
    pl_buf_format(&lacking, "%s\n", path);
    return (pl_bytes){0};
}

const pl_assets pl_studio_assets = {get};

// Takes a path and its bytes.
PL_EXPORT("supply") void pl_studio_supply(void) {
    pl_bridge_begin();
    pl_bytes bytes = pl_bridge_bytes(1);
    pl_index_set(&kept, &places, pl_text_copy(&kept, pl_bridge_text(0)), supplied.count);
    *PL_PUSH(&kept, supplied) = (pl_bytes){pl_copy(&kept, bytes.data, bytes.size + 1), bytes.size};
}

// Replies with the paths lacked since the last call, one a line.
PL_EXPORT("lacking") const pl_bytes *pl_studio_lacking(void) {
    const char *paths = pl_text_copy(pl_bridge_begin(), pl_buf_string(&lacking));
    pl_arena_reset(&noted);
    lacking = (pl_buf){.arena = &noted};
    return pl_bridge_reply_text(paths);
}
