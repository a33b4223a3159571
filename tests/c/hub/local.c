#include "local.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

hub_state *hub;
const char *hub_folder;

int open_local_hub(void **state) {
    (void)state;
    const char *failure = NULL;
    hub_folder = mkdtemp(pl_text_copy(test_arena(), "/tmp/playloom-hub-XXXXXX"));
    if (!hub_folder) return 1;
    hub_options options = {.database = pl_format(test_arena(), "%s/hub.db", hub_folder),
                           .limits = hub_default_limits()};
    hub_set_limits(test_arena(), &options.limits, "uploads=999999,scores=999999,plays=999999");
    hub = hub_open(test_arena(), &options, &failure);
    return hub == NULL;
}

int close_local_hub(void **state) {
    (void)state;
    hub_close(hub);
    static const char *const endings[] = {"", "-wal", "-shm", "-reserve"};
    for (int i = 0; i < PL_COUNT(endings); i++)
        unlink(pl_format(test_arena(), "%s/hub.db%s", hub_folder, endings[i]));
    return rmdir(hub_folder);
}

http_request new_request(pl_arena *arena, const char *method, const char *url, const char *body,
                         const char *token) {
    size_t path_size = strcspn(url, "?");
    http_request request = {arena,
                            method,
                            pl_text_slice(arena, url, path_size),
                            "127.0.0.1",
                            .body = pl_bytes_of(body),
                            .arrived = http_nanoseconds()};
    for (const char *at = url + path_size; *at; at += 1 + strcspn(at + 1, "&")) {
        char *name = pl_text_slice(arena, at + 1, strcspn(at + 1, "&")), *value = strchr(name, '=');
        *value++ = 0;
        *PL_PUSH(arena, request.query) = (http_pair){name, value};
    }
    if (token)
        *PL_PUSH(arena, request.headers) =
            (http_pair){"Authorization", pl_format(arena, "Bearer %s", token)};
    return request;
}

void finish_request(http_request *request) {
    if (!request->status && request->lane == HUB_BATCHES) hub_handle_batch(&request, 1);
    while (!request->status) hub_handle(request);
    hub_finish(request);
}

http_request ask(pl_arena *arena, const char *method, const char *url, const char *body,
                 const char *token) {
    http_request request = new_request(arena, method, url, body, token);
    hub_admit(hub, &request);
    finish_request(&request);
    assert_in_range(request.status, 200, 499);
    return request;
}

const char *text_of(const pl_json *json, const char *key) {
    return pl_json_text(pl_json_get(json, key), "");
}

const char *answer_text(http_request request, const char *key) {
    return text_of(pl_json_parse(test_arena(), request.answer), key);
}

int64_t hub_number(const char *sql) {
    db_row row = db_one(hub_link(hub, test_arena()), sql, NULL, 0);
    assert_non_null(row);
    return row ? row[0].integer : 0;
}
