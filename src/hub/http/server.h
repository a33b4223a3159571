// The HTTP server. Its network threads never wait: a request for another lane is suspended until
// one of that lane's threads has answered it.
#pragma once

#include "hub/http/lane.h"
#include "hub/http/request.h"

enum { HTTP_MAX_LANES = 9, HTTP_MAX_BATCH = 32 };

typedef struct {
    void *application;
    // Before the body is read: sets `max_body` and `lane`, or refuses.
    void (*admit)(void *application, http_request *request);
    // Answers, or moves the request to another lane.
    void (*handle)(http_request *request);
    // The same for requests that have waited together in a lane that takes batches.
    void (*handle_batch)(http_request *const *requests, int count);
    void (*finish)(http_request *request); // sent, or the client has gone

    const http_lane_config *lanes; // the first is the network's
    int lane_count;
    int max_connections, idle_seconds;
    size_t max_buffered; // of all bodies together, most of it on disk
} http_config;

typedef struct http_server http_server;

// A socket that listens on "HOST:PORT"; or -1, with `*failure` set. `*url` is how to reach it.
int http_listen(pl_arena *arena, const char *address, const char **url, const char **failure);
bool http_is_loopback(int socket);

http_server *http_start(int socket,
                        const http_config *config); // NULL, with errno set, if it cannot
void http_stop(http_server *server);                // after the work in hand
int http_connections(const http_server *server);
int http_waiting(http_server *server, int lane);
