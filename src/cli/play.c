// Serves one game on loopback, and builds it again whenever its files change.
#include "cli/loopback.h"
#include "engine/page.h"
#include "engine/session.h"

#include <stdio.h>

enum { USUAL_PORT = 4750 };

// Only the server's one thread touches this once it runs.
typedef struct {
    const char *path;
    pl_page_options options;
    uint64_t fingerprint;
    pl_arena game_arena, page_arena;
    const pl_game *game; // the latest without errors, or NULL
    pl_buf page;
} watcher;

// NULL, or why the game could not be read.
static const char *refresh(watcher *w) {
    pl_arena arena = {0};
    pl_load_options load = pl_host_load_options();
    const char *failure;
    w->fingerprint = pl_host_fingerprint(w->path);
    const pl_game *game = pl_host_open(&arena, w->path, &load, &failure);
    pl_arena_reset(&w->page_arena);
    failure = pl_text_copy(&w->page_arena, failure);
    pl_buf problems = {.arena = &w->page_arena}, shown = problems;
    if (game && (game->problems.errors || game->problems.warnings)) {
        pl_problems_print(&game->problems, &problems, false);
        pl_problems_print(&game->problems, &shown, pl_cli_colour());
        pl_cli_print(&shown);
        fflush(stdout);
    }
    w->options.problems = game ? problems.data : failure;
    w->options.version = pl_format(&w->page_arena, "%016llx", (unsigned long long)w->fingerprint);
    if (game && game->content) {
        // The game points at the arena's old place, but never allocates again.
        pl_arena_free(&w->game_arena);
        w->game_arena = arena;
        w->game = game;
    } else {
        pl_arena_free(&arena);
    }
    w->page = (pl_buf){.arena = &w->page_arena};
    const char *fault = w->game ? pl_page_build(w->game, pl_host_assets(), &w->options, &w->page)
                                : pl_page_build_problems(pl_host_assets(), &w->options, &w->page);
    return failure ? failure : fault;
}

static void respond(void *context, const char *path, pl_reply *reply) {
    watcher *w = context;
    bool is_page = pl_text_is(path, "/") || pl_text_is(path, "/index.html");
    if (!is_page && !pl_text_is(path, w->options.reload_url)) return;
    if (pl_host_fingerprint(w->path) != w->fingerprint) refresh(w);
    *reply = (pl_reply){.status = 200,
                        .type = is_page ? "text/html; charset=utf-8" : "text/plain",
                        .body = is_page ? pl_buf_bytes(&w->page) : pl_bytes_of(w->options.version)};
}

static int play(pl_call *call) {
    static watcher w;
    pl_loopback server = {
        .port = USUAL_PORT, .respond = respond, .context = &w, .not_found = "The game is at /\n"};
    if (!pl_flag_int(call, "port", 0, 65535, &server.port)) return PL_EXIT_MISUSE;
    w.path = call->args.items[0];
    w.options =
        (pl_page_options){pl_flag_text(call, "at"), pl_flag_on(call, "sandbox"), "/version"};
    const char *fault = refresh(&w);
    if (fault) return pl_cli_fail(call, "%s", fault);
    if (w.game && w.options.at) {
        pl_session *trial = pl_session_new(w.game, &(pl_start){1, w.options.at});
        if (!trial) return pl_cli_fail(call, "this game has no level \"%s\"", w.options.at);
        pl_session_free(trial);
    }

    if (!pl_loopback_listen(call, &server)) return PL_EXIT_MISUSE;
    printf("Playing at %s\nThe page reloads when you save. Ctrl-C stops.\n", server.url);
    pl_loopback_serve(call, &server);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_play_command = {
    "play",
    "GAME",
    "play a game in the browser while you edit it",
    "The page reloads whenever a file is saved, and shows any problems over the last version that "
    "worked.",
    "playloom play orchard.json",
    PL_FLAGS(
        {"port", "P", "the port on 127.0.0.1; 0 takes any free one (default 4750 if it is free)"},
        {"no-open", NULL, "only print the address"},
        {"at", "ID", "begin at this level, on a separate save"},
        {"sandbox", NULL, "allow the kit's commands for authors, on a separate save"}),
    play};
