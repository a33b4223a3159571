#include "hub/http/request.h"

#include "content/writer.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>
#include <time.h>

int64_t http_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

// The last of a repeated header is the one that a proxy added.
const char *http_header(const http_request *request, const char *name) {
    for (int i = request->headers.count - 1; i >= 0; i--)
        if (!strcasecmp(request->headers.items[i].name, name))
            return request->headers.items[i].value;
    return NULL;
}

const char *http_query(const http_request *request, const char *name) {
    for (int i = 0; i < request->query.count; i++)
        if (pl_text_is(request->query.items[i].name, name)) return request->query.items[i].value;
    return NULL;
}

const char *http_bearer(const http_request *request) {
    const char *value = http_header(request, "Authorization");
    if (!value || strncasecmp(value, "Bearer ", 7) != 0) return NULL;
    return value + 7 + strspn(value + 7, " ");
}

bool http_accepts_gzip(const http_request *request) {
    const char *at = http_header(request, "Accept-Encoding");
    for (; at && *at; at += strcspn(at, ",")) {
        at += strspn(at, ", \t");
        if (strcspn(at, ",; \t") != 4 || strncasecmp(at, "gzip", 4) != 0) continue;
        const char *weight = at + 4 + strspn(at + 4, "; \t");
        if (strncasecmp(weight, "q=", 2) != 0) return true;
        char first_digit_above_zero = weight[2 + strspn(weight + 2, "0.")];
        return first_digit_above_zero >= '1' && first_digit_above_zero <= '9';
    }
    return false;
}

bool http_has_etag(const http_request *request, const char *etag) {
    const char *known = http_header(request, "If-None-Match");
    return known && (pl_text_is(known, "*") || strstr(known, strchr(etag, '"')));
}

bool http_is_text(const char *text) {
    for (size_t size = strlen(text); size > 0;) {
        uint32_t codepoint = 0;
        int length = pl_utf8_decode(text, size, &codepoint);
        if (!length || codepoint < ' ' || (codepoint >= 0x7f && codepoint < 0xa0)) return false;
        text += length;
        size -= (size_t)length;
    }
    return true;
}

static const char *network_of(pl_arena *arena, const char *address) {
    struct in6_addr bits;
    char text[INET6_ADDRSTRLEN];
    if (inet_pton(AF_INET, address, &bits) == 1) return address;
    if (inet_pton(AF_INET6, address, &bits) != 1) return NULL;
    if (IN6_IS_ADDR_V4MAPPED(&bits))
        return pl_text_copy(arena, inet_ntop(AF_INET, bits.s6_addr + 12, text, sizeof text));
    memset(bits.s6_addr + 8, 0, 8);
    return pl_text_copy(arena, inet_ntop(AF_INET6, &bits, text, sizeof text));
}

// Some proxies write "192.0.2.1:5000" or "[2001:db8::1]:5000".
static const char *without_port(pl_arena *arena, const char *address) {
    if (*address == '[') return pl_text_slice(arena, address + 1, strcspn(address + 1, "]"));
    const char *colon = strchr(address, ':');
    if (!colon || strchr(colon + 1, ':')) return address;
    return pl_text_slice(arena, address, (size_t)(colon - address));
}

const char *http_client(const http_request *request, bool behind_proxy) {
    const char *chain = behind_proxy ? http_header(request, "X-Forwarded-For") : NULL;
    const char *client = NULL;
    if (chain) {
        const char *comma = strrchr(chain, ',');
        const char *last = pl_text_trim(request->arena, comma ? comma + 1 : chain);
        client = network_of(request->arena, without_port(request->arena, last));
    }
    if (!client) client = network_of(request->arena, request->peer);
    return client ? client : "unknown";
}

bool http_match(pl_arena *arena, const char *pattern, const char *path, const char **params) {
    while (*pattern) {
        if (*pattern == '{') {
            size_t size = strcspn(path, "/");
            if (!size) return false;
            *params++ = pl_text_slice(arena, path, size);
            path += size;
            pattern = strchr(pattern, '}') + 1;
        } else if (*pattern++ != *path++) {
            return false;
        }
    }
    return !*path;
}

void http_add_header(http_request *request, const char *name, const char *value) {
    *PL_PUSH(request->arena, request->answer_headers) = (http_pair){name, value};
}

void http_answer(http_request *request, int status, const char *type, pl_bytes body) {
    request->status = status;
    request->answer = body;
    request->document = NULL;
    request->answer_headers = (http_pairs){0};
    if (type) http_add_header(request, "Content-Type", type);
    http_add_header(request, "Cache-Control", "no-store");
    http_add_header(request, "X-Content-Type-Options", "nosniff");
    http_add_header(request, "Content-Security-Policy", HTTP_SANDBOX_POLICY);
}

void http_refuse(http_request *request, int status, const char *code, const char *message) {
    pl_writer out = {.buf = {.arena = request->arena}};
    pl_begin_object(&out, NULL);
    pl_write_text(&out, "error", message);
    pl_write_text(&out, "code", code);
    pl_end_object(&out);
    http_answer(request, status, "application/json", pl_buf_bytes(&out.buf));
    if (status == 401) http_add_header(request, "WWW-Authenticate", "Bearer");
}

void http_refuse_for_now(http_request *request, int status, int seconds, const char *code,
                         const char *message) {
    http_refuse(request, status, code, message);
    http_add_header(request, "Retry-After", pl_format(request->arena, "%d", PL_MAX(seconds, 1)));
}

void http_add_member(http_request *request, const char *key, const char *json) {
    pl_bytes object = request->answer;
    request->answer = pl_bytes_of(
        pl_format(request->arena, "%.*s,\"%s\":%s}", (int)object.size - 1, object.data, key, json));
}

void http_move_answer(http_request *request, pl_arena *arena) {
    http_pairs headers = request->answer_headers;
    request->arena = arena;
    request->answer_headers = (http_pairs){0};
    for (int i = 0; i < headers.count; i++)
        http_add_header(request, headers.items[i].name,
                        pl_text_copy(arena, headers.items[i].value));
    if (request->answer.data)
        request->answer.data = pl_text_slice(arena, request->answer.data, request->answer.size);
}
