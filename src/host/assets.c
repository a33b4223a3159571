// The packs that come with the program (tools/pack.mjs writes them).
#include "content/picture.h"
#include "content/writer.h"
#include "host/host.h"
#include "kits/registry.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// Each table is made once, and never changes after.
static pl_arena asset_arena, site_arena;
static pl_files assets = {&asset_arena}, site = {&site_arena};
static pl_texts picture_names;
static pthread_once_t assets_once = PTHREAD_ONCE_INIT, site_once = PTHREAD_ONCE_INIT;

static void add_pack(pl_bytes pack) {
    for (const char *at = pack.data; at < pack.data + pack.size;) {
        const char *size = at + strlen(at) + 1;
        pl_bytes bytes = {size + strlen(size) + 1, strtoul(size, NULL, 10)};
        *PL_PUSH(&asset_arena, assets.list) = (pl_file){at, bytes};
        at = bytes.data + bytes.size + 1;
    }
}

static void index_assets(void) {
    add_pack(pl_system_pack(PL_CONTENT_PACK));
    add_pack(pl_system_pack(PL_WEB_PACK));
    pl_files_sort(&assets);
    pl_file_range pictures = pl_files_under(&assets, "pictures/");
    for (int i = 0; i < pictures.count; i++) {
        const char *path = pictures.items[i].path;
        if (pl_text_ends(path, ".svg"))
            *PL_PUSH(&asset_arena, picture_names) = pl_path_stem(&asset_arena, path);
    }
    if (picture_names.count == 0) return;
    qsort((void *)picture_names.items, (size_t)picture_names.count, sizeof(char *),
          pl_compare_texts);
}

static const pl_files *all_assets(void) {
    pthread_once(&assets_once, index_assets);
    return &assets;
}

static pl_bytes bytes_in(const pl_files *files, const char *path) {
    const pl_file *file = pl_files_find(files, path);
    return file ? file->bytes : (pl_bytes){0};
}

static pl_bytes get_asset(const pl_assets *self, const char *path) {
    (void)self;
    return bytes_in(all_assets(), path);
}

const pl_assets *pl_host_assets(void) {
    static const pl_assets linked = {get_asset};
    return &linked;
}

pl_file_range pl_host_assets_under(const char *prefix) {
    return pl_files_under(all_assets(), prefix);
}

pl_load_options pl_host_load_options(void) {
    all_assets();
    return (pl_load_options){.kits = pl_kits,
                             .pictures = {picture_names.items, picture_names.count},
                             .assets = pl_host_assets()};
}

static void index_site(void) {
    const pl_files *all = all_assets();
    pl_writer index = {.buf = {.arena = &site_arena}};
    pl_begin_array(&index, NULL);
    for (int i = 0; i < all->list.count; i++) {
        pl_file file = all->list.items[i];
        if (pl_text_starts(file.path, "studio/")) {
            file.path += strlen("studio/");
        } else {
            pl_write_text(&index, NULL, file.path);
            file.path = pl_format(&site_arena, "assets/%s", file.path);
        }
        *PL_PUSH(&site_arena, site.list) = file;
    }
    pl_end_array(&index);
    *PL_PUSH(&site_arena, site.list) = (pl_file){"assets/index.json", pl_buf_bytes(&index.buf)};
    pl_files_sort(&site);
}

pl_file_range pl_host_site(void) {
    pthread_once(&site_once, index_site);
    return pl_files_under(&site, "");
}

pl_bytes pl_host_site_file(const char *path) {
    pthread_once(&site_once, index_site);
    return bytes_in(&site, path);
}

const char *pl_host_site_type(const char *path) {
    static const struct {
        const char *ending, *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".json", "application/json"},
        {".wasm", "application/wasm"},         {".woff2", "font/woff2"},
        {".zip", "application/zip"},
    };
    for (int i = 0; i < PL_COUNT(types); i++)
        if (pl_text_ends(path, types[i].ending)) return types[i].type;
    const char *media = pl_media_type(path);
    return media ? media : "text/plain; charset=utf-8";
}

// A page states its policy itself, as it also works as a static file. A worker shares it.
const char *pl_host_site_policy(pl_arena *arena, const char *path) {
    static const char mark[] = "\"Content-Security-Policy\" content=\"";
    if (pl_text_ends(path, ".js")) path = "index.html";
    pl_bytes page = pl_text_ends(path, ".html") ? pl_host_site_file(path) : (pl_bytes){0};
    const char *found = page.data ? memmem(page.data, page.size, mark, sizeof mark - 1) : NULL;
    if (!found) return NULL;
    found += sizeof mark - 1;
    return pl_format(arena, "%.*s; frame-ancestors 'self'", (int)strcspn(found, "\""), found);
}
