#include "hub/http/linger.h"

#include "hub/http/request.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_SOCKETS = 64, SECONDS = 5, POLL_MILLISECONDS = 100 };

struct http_linger {
    int inbox[2]; // a pipe of socket numbers; closing it ends the thread
    pthread_t thread;
};

static bool is_still_sending(int socket) {
    char bytes[1 << 16];
    ssize_t size = recv(socket, bytes, sizeof bytes, MSG_DONTWAIT);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

static void *run(void *argument) {
    const http_linger *linger = argument;
    struct pollfd watched[1 + MAX_SOCKETS] = {{linger->inbox[0], POLLIN}};
    int64_t deadlines[1 + MAX_SOCKETS] = {0};
    int count = 1;
    for (;;) {
        if (poll(watched, (nfds_t)count, count > 1 ? POLL_MILLISECONDS : -1) < 0) continue;
        int64_t now = http_nanoseconds();
        for (int i = count - 1; i > 0; i--) {
            if (now < deadlines[i] && (!watched[i].revents || is_still_sending(watched[i].fd)))
                continue;
            close(watched[i].fd);
            watched[i] = watched[--count];
            deadlines[i] = deadlines[count];
        }
        if (!watched[0].revents) continue;
        int socket = -1;
        if (read(linger->inbox[0], &socket, sizeof socket) != sizeof socket) break;
        if (count == PL_COUNT(watched)) {
            close(socket);
            continue;
        }
        deadlines[count] = now + SECONDS * INT64_C(1000000000);
        watched[count++] = (struct pollfd){socket, POLLIN};
    }
    while (count > 0) close(watched[--count].fd);
    return NULL;
}

http_linger *http_linger_start(void) {
    http_linger *linger = pl_heap_alloc(sizeof *linger);
    if (pipe2(linger->inbox, O_CLOEXEC) == 0) {
        int cause = pthread_create(&linger->thread, NULL, run, linger);
        if (!cause) return linger;
        close(linger->inbox[0]);
        close(linger->inbox[1]);
        errno = cause;
    }
    pl_heap_free(linger);
    return NULL;
}

void http_linger_add(http_linger *linger, int socket) {
    int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    if (copy >= 0 && write(linger->inbox[1], &copy, sizeof copy) != sizeof copy) close(copy);
}

void http_linger_stop(http_linger *linger) {
    close(linger->inbox[1]);
    pthread_join(linger->thread, NULL);
    pl_heap_free(linger);
}
