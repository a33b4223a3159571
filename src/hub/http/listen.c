#include "hub/http/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <string.h>
#include <unistd.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} socket_address;

static socket_address address_of(int socket) {
    socket_address address = {0};
    socklen_t size = sizeof address;
    getsockname(socket, &address.any, &size);
    return address;
}

static int bind_to(const struct addrinfo *place) {
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0) return -1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, 4096) == 0)
        return listener;
    int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

int http_listen(pl_arena *arena, const char *address, const char **url, const char **failure) {
    const char *colon = strrchr(address, ':');
    const char *port = colon ? colon + 1 : address;
    int64_t number = 0;
    if (!pl_parse_int(port, &number) || number < 0 || number > UINT16_MAX) {
        *failure = "write HOST:PORT, such as 127.0.0.1:8080";
        return -1;
    }
    const char *host = "127.0.0.1";
    if (colon && colon > address) host = pl_text_slice(arena, address, (size_t)(colon - address));
    const char *name = host;
    if (*host == '[' && pl_text_ends(host, "]"))
        name = pl_text_slice(arena, host + 1, strlen(host) - 2);

    struct addrinfo *places = NULL;
    int code = getaddrinfo(name, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (code != 0) {
        *failure = gai_strerror(code);
        return -1;
    }
    int listener = -1;
    for (const struct addrinfo *place = places; place && listener < 0; place = place->ai_next)
        listener = bind_to(place);
    if (listener < 0) *failure = strerror(errno);
    freeaddrinfo(places);
    if (listener >= 0)
        *url = pl_format(arena, "http://%s:%d", host, ntohs(address_of(listener).v4.sin_port));
    return listener;
}

bool http_is_loopback(int socket) {
    socket_address address = address_of(socket);
    if (address.any.sa_family == AF_INET6) return IN6_IS_ADDR_LOOPBACK(&address.v6.sin6_addr);
    return ntohl(address.v4.sin_addr.s_addr) >> 24 == 127;
}
