#include "cli/cli.h"
#include "engine/session.h"

#include <stdio.h>

enum { MAX_INPUT_BYTES = 64 << 20 };

// Gives an exit status.
static int read_input(const pl_call *call, const char *flag, pl_bytes *bytes) {
    const char *path = pl_flag_text(call, flag);
    const char *fault = path ? pl_read_file(call->arena, path, MAX_INPUT_BYTES, bytes) : NULL;
    if (fault) return pl_cli_fail(call, "%s", fault);
    if (bytes->size <= MAX_INPUT_BYTES) return PL_EXIT_FINE;
    pl_cli_fail(call, "%s is over the limit of 64 MiB", path);
    return PL_EXIT_ERRORS;
}

static int play(const pl_call *call, pl_session *session, pl_bytes script, pl_bytes save) {
    const char *fault = save.data ? pl_session_load(session, call->arena, save) : NULL;
    if (fault) {
        pl_cli_fail(call, "%s: %s", pl_flag_text(call, "load"), fault);
        return PL_EXIT_ERRORS;
    }
    session->keeps_seed = save.data != NULL;
    pl_refusals refused = pl_session_run(session, call->arena, script);
    if (pl_flag_on(call, "save")) {
        pl_writer saved = {.buf = {.arena = call->arena}};
        pl_session_save(session, &saved);
        pl_buf_char(&saved.buf, '\n');
        fault = pl_replace_file(call->arena, pl_flag_text(call, "save"), pl_buf_bytes(&saved.buf));
        if (fault) return pl_cli_fail(call, "%s", fault);
    }
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    pl_session_write_result(session, refused, &out);
    pl_cli_print_json(&out);
    return PL_EXIT_FINE;
}

static int run(pl_call *call) {
    pl_start start = {1, pl_flag_text(call, "at"), pl_flag_on(call, "sandbox")};
    if (!pl_flag_u64(call, "seed", &start.seed)) return PL_EXIT_MISUSE;
    int piped = pl_text_is(call->args.items[0], "-") +
                pl_text_is(pl_flag_text(call, "script"), "-") +
                pl_text_is(pl_flag_text(call, "load"), "-");
    if (piped > 1)
        return pl_cli_fail(call,
                           "only one of the game, the script and the save can be standard input");
    const pl_game *game = pl_cli_open(call, call->args.items[0], true);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, true);
    pl_bytes script = {0}, save = {0};
    int status = read_input(call, "script", &script);
    if (status == PL_EXIT_FINE) status = read_input(call, "load", &save);
    if (status != PL_EXIT_FINE) return status;
    pl_session *session = pl_session_new(game, &start);
    if (!session) return pl_cli_fail(call, "this game has no level \"%s\"", start.at);
    status = play(call, session, script, save);
    pl_session_free(session);
    return status;
}

const pl_cli_command pl_run_command = {
    "run",
    "GAME",
    "play a script without a screen, and print the state as JSON",
    "A script has one command a line; \"playloom guide KIT\" lists them. A refused command changes "
    "nothing, and is listed with its reason.",
    "echo 'wait 60' | playloom run orchard.json --script -",
    PL_FLAGS({"script", "FILE", "the commands to play; - is standard input"},
             {"seed", "S", "the seed, unless the script begins with \"seed N\" (default 1)"},
             {"load", "FILE", "go on from this save"}, {"save", "FILE", "write a save at the end"},
             {"at", "ID", "begin at this level"},
             {"sandbox", NULL, "allow the kit's commands for authors"}),
    run};
