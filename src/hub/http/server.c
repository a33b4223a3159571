#include "hub/http/server.h"

#include "hub/http/document.h"
#include "hub/http/linger.h"
#include "hub/http/spool.h"

#include <arpa/inet.h>
#include <errno.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SMALL_BODY = 64 << 10, SLOWEST_BYTES_A_SECOND = 4 << 10 };

struct http_server {
    http_config config;
    struct MHD_Daemon *daemon;
    http_lane *lanes[HTTP_MAX_LANES];
    http_linger *linger;
    atomic_bool stopping;
    atomic_int connections;
    atomic_size_t buffered;
};

typedef struct {
    http_job job;
    http_request request;
    pl_arena arena;
    http_server *server;
    struct MHD_Connection *connection;
    pl_buf small_body;
} exchange;

static int socket_of(const exchange *x) {
    return MHD_get_connection_info(x->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static const char *peer_of(exchange *x) {
    const struct sockaddr *peer =
        MHD_get_connection_info(x->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    const void *bits = &((const struct sockaddr_in *)peer)->sin_addr;
    if (peer->sa_family == AF_INET6) bits = &((const struct sockaddr_in6 *)peer)->sin6_addr;
    char *text = pl_alloc(&x->arena, 1, INET6_ADDRSTRLEN);
    inet_ntop(peer->sa_family, bits, text, INET6_ADDRSTRLEN);
    return text;
}

static enum MHD_Result note_pair(void *context, enum MHD_ValueKind kind, const char *name,
                                 const char *value) {
    http_request *request = context;
    http_pairs *pairs = kind == MHD_HEADER_KIND ? &request->headers : &request->query;
    *PL_PUSH(request->arena, *pairs) = (http_pair){name, value ? value : ""};
    return MHD_YES;
}

static exchange *new_exchange(http_server *server, struct MHD_Connection *connection,
                              const char *method, const char *path) {
    pl_arena arena = {0};
    exchange *x = PL_NEW(&arena, exchange, 1);
    *x = (exchange){.arena = arena, .server = server, .connection = connection};
    x->request = (http_request){.arena = &x->arena,
                                .method = method,
                                .path = path,
                                .body = {"", 0},
                                .body_file = -1,
                                .arrived = http_nanoseconds()};
    x->small_body.arena = &x->arena;
    x->request.peer = peer_of(x);
    MHD_get_connection_values(connection, MHD_HEADER_KIND | MHD_GET_ARGUMENT_KIND, note_pair,
                              &x->request);
    return x;
}

static enum MHD_Result send_answer(exchange *x) {
    const http_request *request = &x->request;
    unsigned status = (unsigned)request->status;
    if (request->document)
        return MHD_queue_response(x->connection, status, http_document_response(request));
    struct MHD_Response *response = MHD_create_response_from_buffer(
        request->answer.size, (void *)request->answer.data, MHD_RESPMEM_PERSISTENT);
    if (!response) return MHD_NO;
    for (int i = 0; i < request->answer_headers.count; i++) {
        const http_pair *header = &request->answer_headers.items[i];
        MHD_add_response_header(response, header->name, header->value);
    }
    enum MHD_Result result = MHD_queue_response(x->connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static void refuse_size(http_request *request) {
    size_t max = request->max_body;
    const char *limit = max % (1 << 20) == 0 ? pl_format(request->arena, "%zu MiB", max >> 20)
                                             : pl_format(request->arena, "%zu KiB", max >> 10);
    http_refuse(request, 413, "body-too-large",
                pl_format(request->arena, "The body is too large: the limit here is %s.", limit));
    http_add_member(request, "limit", pl_format(request->arena, "%zu", max));
}

static void refuse_as_busy(http_request *request) {
    http_refuse_for_now(request, 429, 2, "busy",
                        "The hub has too much of this kind of work. Try again in a moment.");
}

// Answering before the body ends closes the connection, so only a request with a body gets that.
static enum MHD_Result begin(exchange *x) {
    http_request *request = &x->request;
    x->server->config.admit(x->server->config.application, request);
    const char *length = http_header(request, "Content-Length");
    uint64_t size = length ? strtoull(length, NULL, 10) : 0;
    if (!request->status && size > request->max_body) refuse_size(request);
    if (!request->status || (!size && !http_header(request, "Transfer-Encoding"))) return MHD_YES;
    http_linger_add(x->server->linger, socket_of(x));
    return send_answer(x);
}

// libmicrohttpd cannot answer in the middle of a body, so this writes the refusal itself.
static enum MHD_Result cut_off(exchange *x) {
    const http_request *request = &x->request;
    pl_buf out = {.arena = &x->arena};
    pl_buf_format(&out, "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                  request->status, MHD_get_reason_phrase_for((unsigned)request->status),
                  request->answer.size);
    for (int i = 0; i < request->answer_headers.count; i++) {
        const http_pair *header = &request->answer_headers.items[i];
        pl_buf_format(&out, "%s: %s\r\n", header->name, header->value);
    }
    pl_buf_format(&out, "\r\n%s", request->answer.data);
    send(socket_of(x), out.data, out.size, MSG_NOSIGNAL | MSG_DONTWAIT);
    http_linger_add(x->server->linger, socket_of(x));
    return MHD_NO;
}

// A body that outgrows SMALL_BODY moves to a file, so that waiting uploads take no memory.
static bool store_body(exchange *x, const char *bytes, size_t size) {
    http_request *request = &x->request;
    size_t total = request->body.size + size;
    if (total <= SMALL_BODY) {
        pl_buf_add(&x->small_body, bytes, size);
        request->body = pl_buf_bytes(&x->small_body);
        return true;
    }
    if (request->body_file < 0) {
        request->body_file = http_spool_open();
        if (request->body_file < 0 ||
            !http_spool_add(request->body_file, request->body.data, request->body.size))
            return false;
    }
    if (!http_spool_add(request->body_file, bytes, size)) return false;
    request->body = (pl_bytes){NULL, total};
    return true;
}

static void refuse_unstored(http_request *request, int cause) {
    if (cause == EMFILE || cause == ENFILE) {
        refuse_as_busy(request);
        return;
    }
    const char *message = pl_format(
        request->arena, "The hub cannot keep the body in a temporary file: %s.", strerror(cause));
    http_refuse_for_now(request, 503, 60, "disk-full", message);
}

static void take_body(exchange *x, const char *bytes, size_t size) {
    http_request *request = &x->request;
    http_server *server = x->server;
    size_t total = request->body.size + size;
    int64_t seconds = (http_nanoseconds() - request->arrived) / 1000000000;
    if (total > request->max_body) {
        refuse_size(request);
    } else if (total > SMALL_BODY && server->buffered > server->config.max_buffered) {
        refuse_as_busy(request);
    } else if (seconds > server->config.idle_seconds + (int64_t)(total / SLOWEST_BYTES_A_SECOND)) {
        http_refuse(request, 408, "too-slow", "The body is arriving too slowly.");
    } else if (store_body(x, bytes, size)) {
        server->buffered += size;
    } else {
        refuse_unstored(request, errno);
    }
}

static void pass_on(exchange *x) {
    if (!x->request.status) {
        if (http_lane_add(x->server->lanes[x->request.lane], &x->job)) return;
        refuse_as_busy(&x->request);
    }
    MHD_resume_connection(x->connection);
}

static void work(http_job *jobs) {
    exchange *batch[HTTP_MAX_BATCH] = {(exchange *)jobs};
    http_request *requests[HTTP_MAX_BATCH] = {&batch[0]->request};
    int count = 1;
    for (http_job *job = jobs->next; job; job = job->next, count++) {
        batch[count] = (exchange *)job;
        requests[count] = &batch[count]->request;
    }
    const http_server *server = batch[0]->server;
    if (server->stopping) {
        for (int i = 0; i < count; i++)
            http_refuse_for_now(requests[i], 503, 1, "stopping", "The hub is stopping. Try again.");
    } else if (server->config.lanes[requests[0]->lane].batch) {
        server->config.handle_batch(requests, count);
    } else {
        server->config.handle(requests[0]);
    }
    for (int i = 0; i < count; i++) pass_on(batch[i]);
}

static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state) {
    (void)version;
    exchange *x = *state;
    if (!x) {
        *state = new_exchange(server, connection, method, path);
        return begin(*state);
    }
    if (*upload_size) {
        take_body(x, upload, *upload_size);
        *upload_size = 0;
        return x->request.status ? cut_off(x) : MHD_YES;
    }
    if (!x->request.status && x->request.lane == 0) x->server->config.handle(&x->request);
    if (x->request.status) return send_answer(x);
    MHD_suspend_connection(connection);
    pass_on(x);
    return MHD_YES;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why) {
    (void)connection;
    (void)why;
    http_server *server = context;
    exchange *x = *state;
    if (!x) return;
    *state = NULL;
    server->config.finish(&x->request);
    server->buffered -= x->request.body.size;
    if (x->request.body_file >= 0) close(x->request.body_file);
    pl_arena arena = x->arena;
    pl_arena_free(&arena);
}

static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode event) {
    (void)connection;
    (void)state;
    http_server *server = context;
    server->connections += event == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
}

http_server *http_start(int socket, const http_config *config) {
    http_server *server = pl_heap_alloc(sizeof *server);
    server->config = *config;
    server->linger = http_linger_start();
    bool has_threads = server->linger != NULL;
    for (int i = 1; has_threads && i < config->lane_count; i++) {
        server->lanes[i] = http_lane_start(&config->lanes[i], work);
        has_threads = server->lanes[i] != NULL;
    }
    // clang-format off
    if (has_threads) server->daemon = MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, server,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_THREAD_POOL_SIZE, (unsigned)config->lanes[0].threads,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)config->max_connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)config->idle_seconds,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
        MHD_OPTION_END);
    // clang-format on
    if (server->daemon) return server;
    int cause = errno;
    http_stop(server);
    errno = cause;
    return NULL;
}

void http_stop(http_server *server) {
    server->stopping = true;
    for (int i = 1; i < HTTP_MAX_LANES && server->lanes[i]; i++) http_lane_stop(server->lanes[i]);
    if (server->daemon) MHD_stop_daemon(server->daemon);
    for (int i = 1; i < HTTP_MAX_LANES && server->lanes[i]; i++) http_lane_free(server->lanes[i]);
    if (server->linger) http_linger_stop(server->linger);
    pl_heap_free(server);
}

int http_connections(const http_server *server) {
    return server->connections;
}

int http_waiting(http_server *server, int lane) {
    return http_lane_waiting(server->lanes[lane]);
}
