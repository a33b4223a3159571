// The least that libmicrohttpd can do: one file for every request, on loopback. It prints its port,
// and serves until its standard input ends. Usage: hub_bare_http FILE
#include "host/host.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdio.h>
#include <unistd.h>

// An answer on the first call would close the connection.
static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state) {
    (void)path, (void)method, (void)version, (void)upload, (void)upload_size;
    if (*state) return MHD_queue_response(connection, 200, response);
    *state = response;
    return MHD_YES;
}

int main(int count, char **words) {
    pl_arena arena = {0};
    pl_bytes page;
    if (count != 2 || pl_read_file(&arena, words[1], 1 << 26, &page)) return 2;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(page.size, (void *)page.data, MHD_RESPMEM_PERSISTENT);
    struct sockaddr_in loopback = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    unsigned threads = (unsigned)PL_CLAMP(sysconf(_SC_NPROCESSORS_ONLN), 2, 4);
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL, answer, response, MHD_OPTION_SOCK_ADDR,
        &loopback, MHD_OPTION_THREAD_POOL_SIZE, threads, MHD_OPTION_END);
    if (!daemon) return 2;
    printf("%d\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    (void)fflush(stdout);
    while (getchar() != EOF) continue;
    MHD_stop_daemon(daemon);
    return 0;
}
