#include "cli/cli.h"

#include <stdio.h>

static int unpack(pl_call *call) {
    const char *output = pl_flag_text(call, "output");
    const pl_game *game = pl_cli_open(call, call->args.items[0], false);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->kit) return pl_cli_refuse_game(call, game, false);
    if (pl_exists(output)) return pl_cli_fail(call, "%s is there already", output);
    pl_rewrites files = {0};
    for (int i = 0; i < game->files.list.count; i++) {
        const pl_file *file = &game->files.list.items[i];
        // A game in one file may have any name, but in a folder only its ending marks it.
        const char *ending = game->files.single && !pl_path_is_data(file->path) ? ".json" : "";
        const char *path = pl_format(call->arena, "%s/%s%s", output, file->path, ending);
        *PL_PUSH(call->arena, files) = (pl_rewrite){.path = path, .bytes = file->bytes};
    }
    const char *fault = pl_replace_files(call->arena, files);
    if (fault) return pl_cli_fail(call, "%s", fault);
    printf("Wrote the files of %s to %s.\n", game->info.title, output);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_unpack_command = {
    "unpack",
    "GAME",
    "write out the files of a built page or a zip, to work on them",
    "A page does not carry pictures and recordings that its game never uses.",
    "playloom unpack orchard.html -o orchard",
    PL_FLAGS({"output", "FOLDER", "a folder that is not there yet", 'o', true}),
    unpack};
