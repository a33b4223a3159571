// Serves one game on loopback, and builds it again whenever its files change.
#include "cli/cli.h"
#include "engine/page.h"
#include "engine/session.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

// A browser keeps saves by port, so the same one is tried each time.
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

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned status, const char *type,
                             pl_bytes body) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

// Another site's page must not read the game by pointing its own name at loopback.
static bool is_addressed_here(struct MHD_Connection *connection) {
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    size_t size = host ? strcspn(host, ":") : 0;
    return !host ||
           (size == 9 && (pl_text_starts(host, "127.0.0.1") || pl_text_starts(host, "localhost")));
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **request) {
    (void)method, (void)version, (void)body;
    watcher *w = context;
    if (!*request || *body_size) {
        *request = w;
        *body_size = 0;
        return MHD_YES;
    }
    bool is_page = pl_text_is(url, "/") || pl_text_is(url, "/index.html");
    if (!is_addressed_here(connection) || (!is_page && !pl_text_is(url, w->options.reload_url))) {
        return reply(connection, MHD_HTTP_NOT_FOUND, "text/plain",
                     pl_bytes_of("The game is at /\n"));
    }
    if (pl_host_fingerprint(w->path) != w->fingerprint) refresh(w);
    if (is_page)
        return reply(connection, MHD_HTTP_OK, "text/html; charset=utf-8", pl_buf_bytes(&w->page));
    return reply(connection, MHD_HTTP_OK, "text/plain", pl_bytes_of(w->options.version));
}

static struct MHD_Daemon *listen_on(int port, watcher *w) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    return MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, (uint16_t)port, NULL, NULL, answer, w,
                            MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_TIMEOUT, 30U,
                            MHD_OPTION_THREAD_STACK_SIZE, (size_t)8 << 20, MHD_OPTION_END);
}

static int play(pl_call *call) {
    static watcher w;
    int port = USUAL_PORT;
    if (!pl_flag_int(call, "port", 0, 65535, &port)) return PL_EXIT_MISUSE;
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

    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    struct MHD_Daemon *daemon = listen_on(port, &w);
    if (!daemon && !pl_flag_on(call, "port")) daemon = listen_on(0, &w);
    if (!daemon)
        return pl_cli_fail(
            call, "cannot listen on port %d: it is in use or not allowed. Try --port 0.", port);
    const char *url = pl_format(call->arena, "http://127.0.0.1:%d/",
                                MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    printf("Playing at %s\nThe page reloads when you save. Ctrl-C stops.\n", url);
    fflush(stdout);
    if (!pl_flag_on(call, "no-open")) pl_cli_open_browser(url);
    int received;
    sigwait(&stops, &received);
    MHD_stop_daemon(daemon);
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
