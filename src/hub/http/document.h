// An answer that is made once and sent many times: plain, compressed, or "not modified". A large
// one is kept in temporary files, and so takes no memory.
#pragma once

#include "hub/http/request.h"

// Copies what it is given. `policy` is its Content-Security-Policy.
http_document *http_document_new(const char *type, const char *policy, pl_bytes bytes);
// One that is saved under a name instead of shown, and is never compressed.
http_document *http_download_new(const char *type, const char *disposition, pl_bytes bytes);
void http_document_free(http_document *document); // takes NULL; answers on their way are safe

typedef struct {
    size_t memory, disk;
} http_footprint;
http_footprint http_document_footprint(const http_document *document); // takes NULL

void http_send(http_request *request, const http_document *document);
struct MHD_Response *http_document_response(const http_request *request);
