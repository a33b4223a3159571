// playloom serve: the hub and the studio.
#include "cli/hub/commands.h"
#include "cli/hub/database.h"
#include "hub/http/server.h"
#include "hub/hub.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_ADMIN_TOKEN = 16 };

static int print_limits(const pl_call *call) {
    pl_buf out = {.arena = call->arena};
    for (int i = 0; i < HUB_LIMIT_COUNT; i++) {
        const hub_limit_row *row = &hub_limit_rows[i];
        pl_buf_format(&out, "%-16s %6d  %s\n", row->name, row->default_value, row->help);
    }
    pl_cli_print(&out);
    return PL_EXIT_FINE;
}

// NULL, or what is wrong with the call.
static const char *read_options(const pl_call *call, hub_options *options) {
    *options = (hub_options){
        .database = pl_cli_database(call),
        .admin_token = getenv("PLAYLOOM_ADMIN_TOKEN"),
        .behind_proxy = pl_flag_on(call, "behind-proxy"),
        .limits = hub_default_limits(),
    };
    if (pl_text_empty(options->admin_token)) options->admin_token = NULL;
    if (options->admin_token && strlen(options->admin_token) < SHORTEST_ADMIN_TOKEN)
        return "PLAYLOOM_ADMIN_TOKEN needs 16 characters or more";
    const char *url = pl_flag_text(call, "public-url");
    if (url) {
        if (!pl_text_starts(url, "http://") && !pl_text_starts(url, "https://"))
            return "--public-url must begin with https:// or http://";
        options->public_url = pl_text_slice(call->arena, url, strlen(url) - pl_text_ends(url, "/"));
    }
    const char *listing = pl_flag_text(call, "listing");
    if (listing && !pl_text_is(listing, "yes") && !pl_text_is(listing, "no"))
        return "--listing takes yes or no";
    const char *limits = pl_flag_text(call, "limit");
    return limits ? hub_set_limits(call->arena, &options->limits, limits) : NULL;
}

// Without --listen, a port that is taken is no failure: the next one will do.
static int open_socket(const pl_call *call, const char **url) {
    enum { FIRST_PORT = 8080, PORTS = 20 };
    const char *address = pl_flag_text(call, "listen"), *failure = NULL;
    int socket = address ? http_listen(call->arena, address, url, &failure) : -1;
    for (int i = 0; !address && socket < 0 && i < PORTS; i++)
        socket =
            http_listen(call->arena, pl_format(call->arena, "%d", FIRST_PORT + i), url, &failure);
    if (socket < 0)
        pl_cli_fail(call, "cannot listen on %s: %s", address ? address : "loopback", failure);
    return socket;
}

int pl_cli_serve(pl_call *call) {
    if (pl_flag_on(call, "limits")) return print_limits(call);
    hub_options options;
    const char *failure = read_options(call, &options), *url = NULL;
    if (failure) return pl_cli_fail(call, "%s", failure);
    int socket = open_socket(call, &url);
    if (socket < 0) return PL_EXIT_MISUSE;
    const char *listing = pl_flag_text(call, "listing");
    bool is_private = http_is_loopback(socket) && !options.behind_proxy && !options.public_url;
    options.listing = listing ? pl_text_is(listing, "yes") : is_private;

    hub_state *hub = hub_open(call->arena, &options, &failure);
    if (!hub) return pl_cli_refuse_database(call, failure);
    if (pl_flag_on(call, "open")) pl_system_open_browser(url);
    sigset_t ending;
    sigemptyset(&ending);
    sigaddset(&ending, SIGINT);
    sigaddset(&ending, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &ending, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN); // a limit on the size of files is then only a full disk
    bool is_serving = hub_serve(hub, socket);
    int cause = errno;
    if (is_serving) {
        printf("The studio is at %s\n", url);
        (void)fflush(stdout);
        sigwait(&ending, &(int){0});
        pthread_sigmask(SIG_UNBLOCK, &ending, NULL); // a second signal ends it at once
    }
    hub_close(hub);
    return is_serving ? PL_EXIT_FINE
                      : pl_cli_fail(call, "the HTTP server cannot start: %s", strerror(cause));
}
