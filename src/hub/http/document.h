// An answer that is made once and sent many times: plain, compressed, or "not modified".
#pragma once

#include "hub/http/request.h"

// Copies what it is given. `policy` is its Content-Security-Policy.
http_document *http_document_new(const char *type, const char *policy, pl_bytes bytes);
void http_document_free(http_document *document); // takes NULL; answers on their way are safe
size_t http_document_size(const http_document *document);

void http_send(http_request *request, const http_document *document);
struct MHD_Response *http_document_response(const http_request *request);
