// One request and its answer, as plain data that knows nothing of sockets.
#pragma once

#include "base/text.h"

#define HTTP_SANDBOX_POLICY "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

typedef struct http_document http_document;

typedef struct {
    const char *name, *value;
} http_pair;
typedef PL_LIST_OF(http_pair) http_pairs;

typedef struct {
    pl_arena *arena; // lives until the answer has been sent
    const char *method, *path;
    const char *peer; // the address of the other end
    http_pairs query, headers;
    pl_bytes body; // `.data` is NULL if it is large, and in `body_file` (hub/http/spool.h)
    int body_file;
    int64_t arrived; // http_nanoseconds

    size_t max_body;
    int lane;      // where it is handled: 0 is the network's own threads
    void *context; // the application's

    int status; // 0 until there is an answer
    http_pairs answer_headers;
    pl_bytes answer;
    const http_document *document; // instead of the two above
} http_request;

int64_t http_nanoseconds(void); // monotonic

const char *http_header(const http_request *request, const char *name); // NULL if absent
const char *http_query(const http_request *request, const char *name);
const char *http_bearer(const http_request *request); // the token of "Authorization: Bearer"
bool http_accepts_gzip(const http_request *request);
bool http_has_etag(const http_request *request, const char *etag);
bool http_is_text(const char *text); // UTF-8 without control characters

// Whom to count a request against: an IPv4 address or an IPv6 /64. Behind a proxy it is the last
// of X-Forwarded-For, as the client can write the others.
const char *http_client(const http_request *request, bool behind_proxy);

// Whether `path` fits a pattern such as "/games/{id}". `params` gets what stands for each "{…}".
bool http_match(pl_arena *arena, const char *pattern, const char *path, const char **params);

void http_add_header(http_request *request, const char *name, const char *value);
void http_answer(http_request *request, int status, const char *type, pl_bytes body);
// {"error": message, "code": code}
void http_refuse(http_request *request, int status, const char *code, const char *message);
void http_refuse_for_now(http_request *request, int status, int seconds, const char *code,
                         const char *message);
// Adds a member, given as JSON, to a refusal.
void http_add_member(http_request *request, const char *key, const char *json);
// Copies the answer into another arena, which becomes the request's.
void http_move_answer(http_request *request, pl_arena *arena);
