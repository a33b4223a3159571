#include "host/system.h"

#include <curl/curl.h>

enum { MAX_ANSWER = 64 << 20 };

static size_t collect(char *data, size_t size, size_t count, void *context) {
    pl_buf *body = context;
    if (body->size > MAX_ANSWER) return 0;
    pl_buf_add(body, data, size * count);
    return size * count;
}

const char *pl_system_send(pl_arena *arena, const char *method, const char *url, const char *header,
                           pl_bytes body, pl_response *response) {
    CURL *curl = curl_easy_init();
    if (!curl) return "libcurl cannot start";
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/octet-stream");
    headers = curl_slist_append(headers, header);
    pl_buf answer = {.arena = arena};
    char *cause = pl_alloc(arena, 1, CURL_ERROR_SIZE);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.data);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)body.size);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &answer);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 120L);
    CURLcode code = curl_easy_perform(curl);
    long status = 0;
    const char *redirect = NULL;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect);
    *response = (pl_response){.status = (int)status,
                              .body = {pl_buf_string(&answer), answer.size},
                              .redirect = pl_text_copy(arena, redirect)};
    curl_slist_free_all(headers);
    curl_easy_cleanup(curl);
    return code == CURLE_OK ? NULL : *cause ? cause : curl_easy_strerror(code);
}
