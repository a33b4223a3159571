#include "cli/cli.h"
#include "engine/page.h"

#include <stdio.h>

static int build(pl_call *call) {
    const char *output = pl_flag_text(call, "output");
    if (pl_path_is_data(output) || pl_text_ends(output, ".zip")) {
        return pl_cli_fail(call,
                           "build writes a web page, not a %s file: give a name that ends in .html",
                           pl_path_extension(output));
    }
    const pl_game *game = pl_cli_open(call, call->args.items[0], false);
    if (!game) return PL_EXIT_MISUSE;
    bool to_output = pl_text_is(output, "-"),
         fails_strict = game->problems.warnings && pl_flag_on(call, "strict");
    if (!to_output || !game->content || fails_strict) pl_cli_refuse_game(call, game, false);
    if (!game->content || fails_strict) return game->content ? PL_EXIT_STRICT : PL_EXIT_ERRORS;

    pl_buf page = {.arena = call->arena};
    pl_page_options options = {.sandbox = pl_flag_on(call, "sandbox")};
    const char *fault = pl_page_build(game, pl_host_assets(), &options, &page);
    if (!fault && !to_output) fault = pl_create_file(call->arena, output, pl_buf_bytes(&page));
    if (fault) return pl_cli_fail(call, "%s", fault);
    if (to_output) {
        pl_cli_print(&page);
    } else {
        printf("Built %s (%zu KiB).\n", output, (page.size + 1023) / 1024);
    }
    return PL_EXIT_FINE;
}

const pl_cli_command pl_build_command = {
    "build",
    "GAME",
    "make one HTML file that plays offline",
    "On any error it writes nothing.",
    "playloom build orchard.json -o orchard.html",
    PL_FLAGS({"output", "FILE", "the page to write; - is standard output", 'o', true},
             {"strict", NULL, "write nothing if there is a warning"},
             {"sandbox", NULL, "allow the kit's commands for authors, on a separate save"}),
    build};
