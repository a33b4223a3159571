#include "cli/loopback.h"

#include <stdio.h>
#include <string.h>

// Another site's page must not read the game by pointing its own name at loopback.
static bool is_addressed_here(const char *host) {
    size_t size = host ? strcspn(host, ":") : 0;
    return !host ||
           (size == 9 && (pl_text_starts(host, "127.0.0.1") || pl_text_starts(host, "localhost")));
}

static void respond(void *context, const char *host, const char *path, pl_reply *reply) {
    const pl_loopback *server = context;
    *reply =
        (pl_reply){.status = 404, .type = "text/plain", .body = pl_bytes_of(server->not_found)};
    if (is_addressed_here(host)) server->respond(server->context, path, reply);
}

bool pl_loopback_listen(const pl_call *call, pl_loopback *server) {
    int port = pl_system_listen(server->port, respond, server);
    if (!port && !pl_flag_on(call, "port")) port = pl_system_listen(0, respond, server);
    if (!port) {
        pl_cli_fail(call, "cannot listen on port %d: it is in use or not allowed. Try --port 0.",
                    server->port);
        return false;
    }
    server->port = port;
    server->url = pl_format(call->arena, "http://127.0.0.1:%d/", port);
    return true;
}

void pl_loopback_serve(const pl_call *call, const pl_loopback *server) {
    fflush(stdout);
    if (!pl_flag_on(call, "no-open")) pl_system_open_browser(server->url);
    pl_system_serve();
}
