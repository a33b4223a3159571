#include "host/system.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <signal.h>

static struct {
    struct MHD_Daemon *daemon;
    pl_responder *respond;
    sigset_t stops;
} server;

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **request) {
    (void)method, (void)version, (void)body;
    if (!*request || *body_size) {
        *request = &server;
        *body_size = 0;
        return MHD_YES;
    }
    pl_reply reply = {0};
    server.respond(context, MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host"), url,
                   &reply);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        reply.body.size, (void *)reply.body.data, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", reply.type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    if (reply.policy) MHD_add_response_header(response, "Content-Security-Policy", reply.policy);
    enum MHD_Result result = MHD_queue_response(connection, (unsigned)reply.status, response);
    MHD_destroy_response(response);
    return result;
}

int pl_system_listen(int port, pl_responder *respond, void *context) {
    // The server's thread inherits the mask, so only pl_system_serve gets these signals.
    sigemptyset(&server.stops);
    sigaddset(&server.stops, SIGINT);
    sigaddset(&server.stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &server.stops, NULL);
    server.respond = respond;
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    server.daemon =
        MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, (uint16_t)port, NULL, NULL, answer, context,
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_TIMEOUT, 30U,
                         MHD_OPTION_THREAD_STACK_SIZE, (size_t)8 << 20, MHD_OPTION_END);
    return server.daemon ? MHD_get_daemon_info(server.daemon, MHD_DAEMON_INFO_BIND_PORT)->port : 0;
}

void pl_system_serve(void) {
    sigwait(&server.stops, &(int){0});
    MHD_stop_daemon(server.daemon);
}
