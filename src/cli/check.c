#include "cli/cli.h"

#include <stdio.h>

static int check(pl_call *call) {
    pl_game *game = pl_cli_open(call, call->args.items[0], pl_flag_on(call, "no-media"));
    if (!game) return PL_EXIT_MISUSE;
    pl_game_advise_id(game);
    bool json = pl_flag_on(call, "json");
    pl_cli_refuse_game(call, game, json);
    if (!game->content) return PL_EXIT_ERRORS;
    if (!json && game->problems.warnings == 0)
        printf("%s is OK (%s kit).\n", game->files.name, game->kit->name);
    return game->problems.warnings && pl_flag_on(call, "strict") ? PL_EXIT_STRICT : PL_EXIT_FINE;
}

const pl_cli_command pl_check_command = {
    "check",
    "GAME",
    "list every problem of a game, with its place, cause and fix",
    "The list is written so that an AI chat can act on it as it stands.",
    "playloom check orchard.json",
    PL_FLAGS({"json", NULL, "print the problems as JSON"},
             {"strict", NULL, "fail on a warning too"},
             {"no-media", NULL, "skip pictures and sounds"}),
    check};
