#include "playtest/tune.h"

#include "cli/bots.h"
#include "engine/words.h"
#include "kits/registry.h"

#include <stdio.h>
#include <string.h>

static int tune(pl_call *call) {
    const char *path = call->args.items[0];
    pl_tune_options options = {.target = pl_flag_text(call, "target")};
    if (!pl_cli_bot_options(call, &options.playtest)) return PL_EXIT_MISUSE;
    bool json = pl_flag_on(call, "json"), writes = pl_flag_on(call, "write");
    uint64_t fingerprint = pl_host_fingerprint(path);
    const pl_game *game = pl_cli_open(call, path, true);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, json);
    if (writes && !pl_host_disk_path(call->arena, path, game, "")) {
        return pl_cli_fail(call, "--write needs a file or a folder, not a zip, a built page or "
                                 "standard input: `playloom unpack` writes out its files");
    }

    pl_cli_begin_progress(&options.playtest);
    const pl_tune_result *result =
        pl_tune(call->arena, pl_tools_named(game->kit->name), game, &options);
    pl_cli_end_progress();
    if (result->tuning.mistake) return pl_cli_fail(call, "%s", result->tuning.mistake);
    int files = result->rewrites.count;
    if (writes && files && fingerprint != pl_host_fingerprint(path)) {
        return pl_cli_fail(call, "%s changed while it was being tuned, so nothing is written",
                           path);
    }
    const char *fault = writes ? pl_host_rewrite(call->arena, path, game, result->rewrites) : NULL;
    if (fault) return pl_cli_fail(call, "%s", fault);
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    if (json) {
        pl_tune_write(result, game, &out);
        pl_cli_print_json(&out);
    } else {
        pl_tune_print(result, &out.buf, pl_cli_colour());
        pl_cli_print(&out.buf);
    }
    if (!json && files && writes)
        printf("Wrote %s.\n", pl_words_count(call->arena, files, "file", "files"));
    if (!json && files && !writes) puts("Nothing is written yet: add --write to make this change.");
    return result->tuning.failure ? PL_EXIT_ERRORS : PL_EXIT_FINE;
}

const pl_cli_command pl_tune_command = {
    "tune",
    "GAME",
    "find the numbers that make a game fair, and show them as a diff",
    "The result is confirmed on seeds that the search did not see. If no value works, it says why "
    "and exits with 1. "
    "\"playloom guide KIT\" lists a kit's targets.",
    "playloom tune orchard.json --write",
    PL_FLAGS({"write", NULL, "change those numbers in the files, and nothing else"},
             {"json", NULL, "print the result as JSON"},
             {"target", "NAME[=VALUE]", "what to aim at, in place of the kit's first target"},
             PL_BOT_FLAGS),
    tune,
    .takes_kit_options = true};
