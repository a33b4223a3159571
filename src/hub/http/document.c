#include "hub/http/document.h"

#include "base/hash.h"
#include "hub/http/spool.h"

#include <fcntl.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <stdio.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

enum { LARGEST_IN_MEMORY = 2 << 20 };

struct http_document {
    struct MHD_Response *plain, *packed; // `packed` is NULL if it would save nothing
    char etag[24];
    http_footprint footprint;
};

static struct MHD_Response *in_memory(http_document *document, pl_bytes bytes) {
    pl_budget_require(bytes.size);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(bytes.size, (void *)bytes.data, MHD_RESPMEM_MUST_COPY);
    if (!response) pl_out_of_memory();
    document->footprint.memory += bytes.size;
    return response;
}

// Takes the file over. NULL if it is not whole, as on a full disk.
static struct MHD_Response *on_disk(http_document *document, int file, bool is_whole) {
    off_t size = is_whole ? lseek(file, 0, SEEK_END) : -1;
    struct MHD_Response *response =
        size < 0 ? NULL : MHD_create_response_from_fd((size_t)size, file);
    if (response)
        document->footprint.disk += (size_t)size;
    else if (file >= 0)
        close(file);
    return response;
}

static struct MHD_Response *plain_response(http_document *document, pl_bytes bytes) {
    int file = bytes.size > LARGEST_IN_MEMORY ? http_spool_open() : -1;
    struct MHD_Response *response =
        on_disk(document, file, file >= 0 && http_spool_add(file, bytes.data, bytes.size));
    return response ? response : in_memory(document, bytes);
}

// A large page is mostly pictures, from which a longer search would gain little.
static struct MHD_Response *packed_on_disk(http_document *document, pl_bytes bytes) {
    int file = http_spool_open(), copy = fcntl(file, F_DUPFD_CLOEXEC, 0);
    gzFile stream = gzdopen(copy, "wb1");
    if (!stream && copy >= 0) close(copy);
    bool is_whole = stream && gzfwrite(bytes.data, 1, bytes.size, stream) == bytes.size;
    if (stream && gzclose(stream) != Z_OK) is_whole = false;
    return on_disk(document, file, is_whole);
}

static struct MHD_Response *packed_in_memory(http_document *document, pl_bytes bytes) {
    enum { GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8 };
    Bytef *packed = pl_heap_alloc(bytes.size);
    z_stream stream = {.next_in = (const Bytef *)bytes.data,
                       .avail_in = (uInt)bytes.size,
                       .next_out = packed,
                       .avail_out = (uInt)bytes.size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        pl_out_of_memory();
    bool is_smaller = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    struct MHD_Response *response =
        is_smaller ? in_memory(document, (pl_bytes){(char *)packed, stream.total_out}) : NULL;
    pl_heap_free(packed);
    return response;
}

static void add_header(const http_document *document, const char *name, const char *value) {
    MHD_add_response_header(document->plain, name, value);
    if (document->packed) MHD_add_response_header(document->packed, name, value);
}

static void discard(void *document) {
    http_document_free(document);
}

static http_document *new_document(const char *type, const char *policy, pl_bytes bytes,
                                   bool compresses) {
    http_document *document = pl_heap_alloc(sizeof *document);
    pl_cleanup cleanup = {discard, document};
    pl_cleanup_push(&cleanup);
    document->plain = plain_response(document, bytes);
    if (compresses)
        document->packed = bytes.size > LARGEST_IN_MEMORY ? packed_on_disk(document, bytes)
                                                          : packed_in_memory(document, bytes);
    pl_cleanup_pop(&cleanup);
    pl_heap_keep(document);
    (void)snprintf(document->etag, sizeof document->etag, "W/\"%016" PRIx64 "\"",
                   pl_hash(bytes.data, bytes.size, pl_hash_text(policy)));
    add_header(document, "ETag", document->etag);
    add_header(document, "Cache-Control", "no-cache");
    add_header(document, "Vary", "Accept-Encoding");
    add_header(document, "Content-Type", type);
    add_header(document, "Content-Security-Policy", policy);
    add_header(document, "X-Content-Type-Options", "nosniff");
    add_header(document, "Referrer-Policy", "no-referrer");
    if (document->packed) MHD_add_response_header(document->packed, "Content-Encoding", "gzip");
    return document;
}

http_document *http_document_new(const char *type, const char *policy, pl_bytes bytes) {
    return new_document(type, policy, bytes, true);
}

http_document *http_download_new(const char *type, const char *disposition, pl_bytes bytes) {
    http_document *document = new_document(type, HTTP_SANDBOX_POLICY, bytes, false);
    add_header(document, "Content-Disposition", disposition);
    return document;
}

void http_document_free(http_document *document) {
    if (!document) return;
    if (document->plain) MHD_destroy_response(document->plain);
    if (document->packed) MHD_destroy_response(document->packed);
    pl_heap_free(document);
}

http_footprint http_document_footprint(const http_document *document) {
    return document ? document->footprint : (http_footprint){0};
}

void http_send(http_request *request, const http_document *document) {
    request->document = document;
    request->status = http_has_etag(request, document->etag) ? 304 : 200;
}

// For a 304 libmicrohttpd leaves the body out, and states the length that a 200 would have.
struct MHD_Response *http_document_response(const http_request *request) {
    const http_document *document = request->document;
    return document->packed && http_accepts_gzip(request) ? document->packed : document->plain;
}
