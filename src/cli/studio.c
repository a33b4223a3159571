#include "cli/cli.h"

#include <stdio.h>

static int studio(pl_call *call) {
    const char *folder = pl_flag_text(call, "output");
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

const pl_cli_command pl_studio_command = {
    "studio",
    "",
    "write the studio as a static site",
    "It needs no hub: a share link then carries the whole game in its fragment.",
    "playloom studio -o site",
    PL_FLAGS({"output", "DIR", "the folder to write", 'o', true}),
    studio};
