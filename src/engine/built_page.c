#define _GNU_SOURCE 1 // NOLINT: memmem, which the WebAssembly build does not ask for
#include "engine/built_page.h"

#include "engine/assets.h"

#include <string.h>

static const pl_file *page_among(const pl_files *files) {
    if (files->single) return files->list.count == 1 ? files->list.items : NULL;
    // A page that was built into its game's folder is not the game.
    for (int i = 0; i < files->list.count; i++) {
        if (pl_path_is_data(files->list.items[i].path)) return NULL;
    }
    return pl_files_find(files, "index.html");
}

static const char *find(pl_bytes within, const char *text) {
    return memmem(within.data, within.size, text, strlen(text));
}

// The data has no "<" in it. A browser's "Save page" may respell the tag around it.
static pl_bytes data_of(pl_bytes page) {
    const char *end = page.data + page.size;
    pl_bytes head = {page.data, PL_MIN(page.size, (size_t)4096)};
    if (page.size == 0 || !find(head, "content=\"Playloom\"") || !find(head, "<html"))
        return (pl_bytes){0};
    const char *tag = find(page, "id=\"pl-data\"");
    const char *open = tag ? memchr(tag, '>', (size_t)(end - tag)) : NULL;
    const char *close = open ? memchr(open, '<', (size_t)(end - open)) : NULL;
    return close ? (pl_bytes){open + 1, (size_t)(close - open - 1)} : (pl_bytes){"", 0};
}

static pl_bytes bytes_of(pl_arena *arena, const pl_json *file) {
    const pl_json *text = pl_json_get(file, "text"), *encoded = pl_json_get(file, "base64");
    if (pl_json_is(text, PL_JSON_STRING)) return (pl_bytes){text->text, (size_t)text->count};
    if (!pl_json_is(encoded, PL_JSON_STRING)) return (pl_bytes){0};
    return pl_base64_decode(arena, encoded->text, (size_t)encoded->count);
}

static bool add_files(pl_files *inner, const pl_json *list, pl_problems *problems) {
    for (int i = 0; i < pl_json_count(list); i++) {
        const char *path = pl_json_text(pl_json_get(pl_json_item(list, i), "path"), NULL);
        if (path && pl_text_starts(path, PL_CARRIED_ASSET)) continue;
        pl_bytes bytes = bytes_of(inner->arena, pl_json_item(list, i));
        if (!path || !bytes.data) return false;
        if (!pl_files_add(inner, path, bytes, problems)) return true;
    }
    return inner->single ? inner->list.count == 1 : inner->list.count > 0;
}

bool pl_built_page_open(pl_files *files, pl_problems *problems) {
    pl_arena *arena = files->arena;
    const pl_file *page = page_among(files);
    pl_bytes text = page ? data_of(page->bytes) : (pl_bytes){0};
    if (!text.data) {
        // Only its name let it past the limit for a data file.
        if (page && files->single)
            pl_files_admit(&(pl_files){.single = true}, "game.json", page->bytes.size, problems);
        return false;
    }
    const pl_json *data = pl_json_parse(arena, text);
    const char *name = pl_json_text(pl_json_get(data, "name"), "game");
    pl_files inner = {.arena = arena, .single = pl_json_bool(pl_json_get(data, "single"), false)};
    // A folder that came in one JSON file is named as that file, less its ending.
    inner.name = !inner.single && pl_path_is_data(name) ? pl_path_stem(arena, name) : name;
    if (add_files(&inner, pl_json_get(data, "files"), problems)) {
        pl_files_sort(&inner);
        *files = inner;
    } else {
        pl_error(problems, "damaged-page", pl_at(NULL),
                 "this page was built by Playloom, but the game in it is cut off or damaged");
        pl_fix(problems, "download or copy the whole file again");
    }
    return true;
}
