#include "cli/studio.h"

#include "cli/loopback.h"

#include <stdio.h>

enum { USUAL_PORT = 4751 };

static void respond(void *arena, const char *path, pl_reply *reply) {
    path += *path == '/';
    if (!*path) path = "index.html";
    pl_bytes file = pl_host_site_file(path);
    if (!file.data) return;
    pl_arena_reset(arena);
    *reply = (pl_reply){.status = 200,
                        .type = pl_host_site_type(path),
                        .policy = pl_host_site_policy(arena, path),
                        .body = file};
}

int pl_cli_open_studio(const pl_call *call) {
    static pl_arena arena;
    pl_loopback server = {.port = USUAL_PORT,
                          .respond = respond,
                          .context = &arena,
                          .not_found = "The studio is at /\n"};
    if (!pl_flag_int(call, "port", 0, 65535, &server.port) || !pl_loopback_listen(call, &server))
        return PL_EXIT_MISUSE;
    if (server.port != USUAL_PORT && !pl_flag_on(call, "port")) {
        pl_cli_fail(call,
                    "port %d is taken, perhaps by another studio. Your browser keeps drafts by "
                    "address, so those made there do not show here.",
                    USUAL_PORT);
    }
    printf("The studio is at %s\nCtrl-C stops.\n", server.url);
    pl_loopback_serve(call, &server);
    return PL_EXIT_FINE;
}

static int write_site(const pl_call *call, const char *folder) {
    pl_file_range site = pl_host_site();
    pl_rewrites files = {0};
    for (int i = 0; i < site.count; i++) {
        *PL_PUSH(call->arena, files) = (pl_rewrite){site.items[i].path, site.items[i].bytes};
    }
    const char *fault = pl_write_folder(call->arena, folder, files);
    if (fault) return pl_cli_fail(call, "%s", fault);
    printf("Wrote the studio to %s (%d files). Any static web server can serve it.\n", folder,
           site.count);
    return PL_EXIT_FINE;
}

static int studio(pl_call *call) {
    const char *folder = pl_flag_text(call, "output");
    return folder ? write_site(call, folder) : pl_cli_open_studio(call);
}

const pl_cli_command pl_studio_command = {
    .name = "studio",
    .usage = "",
    .summary = "open the studio in a browser, or write it as a static site",
    .details = "It needs no hub: a share link then carries the whole game in its fragment.",
    .example = "playloom studio",
    .flags = PL_FLAGS(
        {"output", "DIR", "write it to this folder, for a web host", 'o'},
        {"port", "P", "the port on 127.0.0.1; 0 takes any free one (default 4751 if it is free)"},
        {"open", NULL, "open it in a browser (the default)"},
        {"no-open", NULL, "only print the address"}),
    .run = studio,
};
