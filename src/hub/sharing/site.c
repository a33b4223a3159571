// The studio and its assets. Each file is compressed when it is first asked for.
#include "content/picture.h"
#include "host/host.h"
#include "hub/handlers.h"
#include "hub/http/document.h"

#include <stdatomic.h>
#include <string.h>

struct hub_site {
    pl_file_range files;
    pl_arena arena;
    pl_index places;
    http_document *_Atomic documents[];
};

struct hub_site *hub_site_new(void) {
    pl_file_range files = pl_host_site();
    struct hub_site *site = pl_heap_alloc(sizeof *site + (size_t)files.count * sizeof(void *));
    site->files = files;
    for (int i = 0; i < files.count; i++)
        pl_index_set(&site->arena, &site->places, files.items[i].path, i);
    return site;
}

void hub_site_free(struct hub_site *site) {
    for (int i = 0; i < site->files.count; i++) http_document_free(site->documents[i]);
    pl_arena_free(&site->arena);
    pl_heap_free(site);
}

static const char *content_type(const char *path) {
    static const http_pair types[] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".json", "application/json"},
        {".wasm", "application/wasm"},         {".woff2", "font/woff2"},
        {".zip", "application/zip"},
    };
    for (int i = 0; i < PL_COUNT(types); i++)
        if (pl_text_ends(path, types[i].name)) return types[i].value;
    const char *media = pl_media_type(path);
    return media ? media : "text/plain; charset=utf-8";
}

// A page states its policy itself, as it also works as a static file. A worker shares it.
static const char *policy_of(pl_arena *arena, const pl_file *file) {
    static const char mark[] = "\"Content-Security-Policy\" content=\"";
    pl_bytes page = pl_text_ends(file->path, ".html") ? file->bytes : (pl_bytes){0};
    if (pl_text_ends(file->path, ".js")) page = pl_host_site_file("index.html");
    const char *found = page.data ? memmem(page.data, page.size, mark, sizeof mark - 1) : NULL;
    if (found) {
        found += sizeof mark - 1;
        return pl_format(arena, "%.*s; frame-ancestors 'self'", (int)strcspn(found, "\""), found);
    }
    return HTTP_SANDBOX_POLICY;
}

void hub_get_site_file(hub_call *call) {
    struct hub_site *site = call->hub->site;
    const char *path = call->http->path + (call->http->path[0] == '/');
    int place = pl_index_get(&site->places, *path ? path : "index.html");
    if (place < 0) {
        hub_refuse(call, 404, "not-found", "There is nothing at this address.");
        return;
    }
    if (!site->documents[place]) {
        if (call->http->lane == HUB_NETWORK) {
            call->http->lane = HUB_BUILDS;
            return;
        }
        const pl_file *file = &site->files.items[place];
        http_document *none = NULL;
        http_document *made =
            http_document_new(content_type(file->path), policy_of(call->arena, file), file->bytes);
        if (!atomic_compare_exchange_strong(&site->documents[place], &none, made))
            http_document_free(made);
    }
    http_send(call->http, site->documents[place]);
}
