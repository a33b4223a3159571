#include "hub/http/document.h"

#include "base/hash.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

struct http_document {
    struct MHD_Response *plain, *packed, *unchanged; // `packed` is NULL if it would save nothing
    char etag[24];
    size_t size;
};

static pl_bytes gzip(pl_arena *arena, pl_bytes bytes) {
    enum { GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = (const Bytef *)bytes.data, .avail_in = (uInt)bytes.size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        pl_out_of_memory();
    stream.avail_out = (uInt)deflateBound(&stream, bytes.size);
    char *packed = pl_alloc(arena, 1, stream.avail_out);
    stream.next_out = (Bytef *)packed;
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return (pl_bytes){packed, stream.total_out};
}

static struct MHD_Response *new_response(http_document *document, const char *type,
                                         const char *policy, pl_bytes bytes) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(bytes.size, (void *)bytes.data, MHD_RESPMEM_MUST_COPY);
    if (!response) pl_out_of_memory();
    document->size += bytes.size;
    MHD_add_response_header(response, "ETag", document->etag);
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (!type) return response;
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Content-Security-Policy", policy);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    return response;
}

http_document *http_document_new(const char *type, const char *policy, pl_bytes bytes) {
    http_document *document = calloc(1, sizeof *document);
    if (!document) pl_out_of_memory();
    (void)snprintf(document->etag, sizeof document->etag, "W/\"%016" PRIx64 "\"",
                   pl_hash(bytes.data, bytes.size, pl_hash_text(policy)));
    document->plain = new_response(document, type, policy, bytes);
    document->unchanged = new_response(document, NULL, NULL, pl_bytes_of(""));
    pl_arena scratch = {0};
    pl_bytes packed = gzip(&scratch, bytes);
    if (packed.size < bytes.size) {
        document->packed = new_response(document, type, policy, packed);
        MHD_add_response_header(document->packed, "Content-Encoding", "gzip");
    }
    pl_arena_free(&scratch);
    return document;
}

void http_document_free(http_document *document) {
    if (!document) return;
    MHD_destroy_response(document->plain);
    MHD_destroy_response(document->unchanged);
    if (document->packed) MHD_destroy_response(document->packed);
    free(document);
}

size_t http_document_size(const http_document *document) {
    return document ? document->size : 0;
}

void http_send(http_request *request, const http_document *document) {
    request->document = document;
    request->status = http_has_etag(request, document->etag) ? 304 : 200;
}

struct MHD_Response *http_document_response(const http_request *request) {
    const http_document *document = request->document;
    if (request->status == 304) return document->unchanged;
    return document->packed && http_accepts_gzip(request) ? document->packed : document->plain;
}
