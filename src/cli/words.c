#include "authoring/words.h"

#include "cli/cli.h"
#include "kits/registry.h"

static int words(pl_call *call) {
    bool json = pl_flag_on(call, "json");
    const pl_game *game = pl_cli_open(call, call->args.items[0], true);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, json);
    const pl_kit_tools *tools = pl_tools_named(game->kit->name);
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    if (json) {
        pl_words_write(tools, game, &out);
        pl_cli_print_json(&out);
    } else {
        pl_words_print(tools, game, &out.buf);
        pl_cli_print(&out.buf);
    }
    return PL_EXIT_FINE;
}

const pl_cli_command pl_words_command = {
    .name = "words",
    .usage = "GAME",
    .summary = "print a game's nouns and phrases, to translate or to give to a chat",
    .details = "Each comes with what it is for, and reads as it does in the game now.",
    .example = "playloom words orchard.json > words.jsonc",
    .flags = PL_FLAGS({"json", NULL, "print them as plain JSON, without the comments"}),
    .run = words};
