#include "playtest/generate.h"

#include "cli/bots.h"
#include "kits/registry.h"

static int generate(pl_call *call) {
    const char *path = call->args.items[0];
    pl_playtest_options bots = {0};
    int count = 0;
    if (!pl_cli_bot_options(call, &bots) ||
        !pl_flag_int(call, "stops", 1, PL_MAX_GENERATED, &count)) {
        return PL_EXIT_MISUSE;
    }
    if (count == 0) return pl_cli_fail(call, "say how many stops to add, as in --stops 20");
    bool json = pl_flag_on(call, "json"), writes = !pl_flag_on(call, "dry-run");
    uint64_t fingerprint = pl_host_fingerprint(path);
    const pl_game *game = pl_cli_open(call, path, false);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, json);
    if (writes && !pl_host_disk_path(call->arena, path, game, "")) {
        return pl_cli_fail(call,
                           "stops are added to a file or a folder, not a zip or standard input");
    }

    pl_cli_begin_progress(&bots);
    const pl_generate_result *result =
        pl_generate(call->arena, pl_tools_named(game->kit->name), game,
                    &(pl_generate_options){count, bots.seed, bots.workers});
    pl_cli_end_progress();
    if (result->mistake) return pl_cli_fail(call, "%s", result->mistake);
    writes &= result->rewrites.count > 0;
    if (writes && fingerprint != pl_host_fingerprint(path)) {
        return pl_cli_fail(call, "%s changed while the stops were made, so nothing is written",
                           path);
    }
    const char *fault = writes ? pl_host_rewrite(call->arena, path, game, result->rewrites) : NULL;
    if (fault) return pl_cli_fail(call, "%s", fault);
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    if (json) {
        pl_begin_object(&out, NULL);
        pl_generate_write(result, game, &out);
        pl_write_bool(&out, "written", writes);
        pl_end_object(&out);
        pl_cli_print_json(&out);
    } else {
        pl_generate_print(result, &out.buf);
        if (!writes && result->rewrites.count)
            pl_buf_text(&out.buf, "Nothing is written yet: leave out --dry-run to add them.\n");
        pl_cli_print(&out.buf);
    }
    return result->generation.failure ? PL_EXIT_ERRORS : PL_EXIT_FINE;
}

const pl_cli_command pl_generate_command = {
    "generate",
    "GAME",
    "add stops to a match3 journey, each confirmed fair by the bot",
    "They follow the stops that the game has, use its amulets, covers and scenery, and bring in "
    "one "
    "new cover or goal at a time. Each is an ordinary file to edit.",
    "playloom generate orchard --stops 20",
    PL_FLAGS(
        {"stops", "N", "how many to add, from 1 to 200"},
        {"seed", "S", "the same seed gives the same stops on any number of threads (default 1)"},
        {"threads", "T", "default: one for each core"},
        {"dry-run", NULL, "list the stops, and write nothing"},
        {"json", NULL, "print the result as JSON"}),
    generate};
