// The studio and its assets. Each file is compressed when it is first asked for.
#include "host/host.h"
#include "hub/handlers.h"
#include "hub/http/document.h"

#include <stdatomic.h>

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
        const char *policy = pl_host_site_policy(call->arena, file->path);
        http_document *made = http_document_new(pl_host_site_type(file->path),
                                                policy ? policy : HTTP_SANDBOX_POLICY, file->bytes);
        if (!atomic_compare_exchange_strong(&site->documents[place], &none, made))
            http_document_free(made);
    }
    http_send(call->http, site->documents[place]);
}
