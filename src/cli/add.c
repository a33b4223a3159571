#include "authoring/authoring.h"
#include "cli/cli.h"
#include "kits/registry.h"

#include <stdio.h>

static int add(pl_call *call) {
    pl_arena *arena = call->arena;
    const char *id = call->args.items[1], *path = call->args.count > 2 ? call->args.items[2] : ".";
    const pl_game *game = pl_cli_open(call, path, false);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->kit) return pl_cli_refuse_game(call, game, false);
    if (!*id) return pl_cli_fail(call, "the id is empty");
    pl_rewrites rewrites;
    const char *fault = pl_add_thing(arena, pl_tools_named(game->kit->name), game,
                                     call->args.items[0], id, &rewrites);
    if (fault) return pl_cli_fail(call, "%s", fault);
    pl_load_options options = pl_host_load_options();
    const pl_game *after = pl_game_rewritten(arena, game, rewrites, &options);
    const pl_problem *problem = pl_fault_of_new_id(game, after);
    if (problem)
        return pl_cli_fail(call, "%s, so nothing is written: %s", problem->message, problem->fix);
    fault = pl_host_rewrite(arena, path, game, rewrites);
    if (fault) return pl_cli_fail(call, "%s", fault);
    for (int i = 0; i < rewrites.count; i++) {
        printf("%s %s\n", rewrites.items[i].diff ? "Added to" : "Wrote",
               pl_host_disk_path(arena, path, game, rewrites.items[i].path));
    }
    pl_cli_refuse_game(call, after, false);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_add_command = {
    "add",
    "KIND ID [GAME]",
    "add one more thing to a game, with every field explained",
    "It becomes a numbered file, or the last item of its list. GAME is the current folder unless "
    "given. A wrong KIND lists the right ones.",
    "playloom add building press orchard.json",
    NULL,
    add};
