// A web server for this machine alone, as `play` and `studio` run it.
#pragma once

#include "cli/cli.h"

typedef struct {
    // A browser keeps what it stores by port, so the same one is tried each time. If it is taken
    // and --port was not given, this becomes any that is free.
    int port;
    // Leaves `reply` as it is if nothing is at `path`.
    void (*respond)(void *context, const char *path, pl_reply *reply);
    void *context;
    const char *not_found; // what a 404 says
    const char *url;       // once it listens
} pl_loopback;

bool pl_loopback_listen(const pl_call *call, pl_loopback *server); // false after reporting
// Opens a browser unless --no-open was given, and serves until Ctrl-C.
void pl_loopback_serve(const pl_call *call, const pl_loopback *server);
