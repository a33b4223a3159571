// The HTTP server. Its network threads never wait: a request for another lane is suspended until
// one of that lane's threads has answered it.
#pragma once

#include "hub/http/lane.h"
#include "hub/http/request.h"

enum { HTTP_MAX_LANES = 8 };

typedef struct {
    void *application;
    // Before the body is read: sets `most_body` and `lane`, or refuses.
    void (*admit)(void *application, http_request *request);
    // Answers, or moves the request to another lane.
    void (*handle)(http_request *request);
    void (*finish)(http_request *request); // sent, or the client has gone

    const http_lane_plan *lanes; // the first is the network's
    int lane_count;
    int most_connections, idle_seconds;
    size_t most_buffered; // of all large bodies together
} http_plan;

typedef struct http_server http_server;

// A socket that listens on "HOST:PORT"; or -1, with `*failure` set. `*url` is how to reach it.
int http_listen(pl_arena *arena, const char *address, const char **url, const char **failure);
bool http_is_loopback(int socket);

http_server *http_start(int socket, const http_plan *plan); // NULL if it cannot
void http_stop(http_server *server);                        // after the work in hand
int http_connections(const http_server *server);
int http_waiting(http_server *server, int lane);
