#include "hub/call.h"

#include <inttypes.h>
#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

int hub_limit_of(const hub_call *call, hub_limit limit) {
    return call->hub->options.limits.of[limit];
}

int64_t hub_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

// Five bits a character, and none that is easily misread.
const char *hub_random_text(pl_arena *arena, int length) {
    char *text = pl_alloc(arena, 1, (size_t)length + 1);
    randombytes_buf(text, (size_t)length);
    for (int i = 0; i < length; i++) text[i] = "abcdefghijkmnpqrstuvwxyz23456789"[text[i] & 31];
    return text;
}

const char *hub_digest(pl_arena *arena, pl_bytes bytes) {
    unsigned char hash[20];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)bytes.data, bytes.size, NULL, 0);
    size_t size = 2 * sizeof hash + 1;
    return sodium_bin2hex(pl_alloc(arena, 1, size), size, hash, sizeof hash);
}

void hub_log(const char *format, ...) {
    pl_arena arena = {0};
    va_list args;
    va_start(args, format);
    const char *line = pl_vformat(&arena, format, args);
    va_end(args);
    (void)fprintf(stderr, "playloom: %s\n", line);
    pl_arena_free(&arena);
}

pl_writer *hub_begin_reply(hub_call *call) {
    call->out = (pl_writer){.buf = {.arena = call->arena}};
    pl_begin_object(&call->out, NULL);
    return &call->out;
}

pl_writer *hub_extend_reply(hub_call *call, pl_bytes object) {
    pl_writer *out = hub_begin_reply(call);
    size_t members = (size_t)(strrchr(object.data, '}') - object.data) - 1;
    pl_buf_add(&out->buf, object.data + 1, members);
    out->needs_comma = members > 0;
    return out;
}

void hub_reply_with(hub_call *call, int status) {
    pl_end_object(&call->out);
    http_answer(call->http, status, "application/json", pl_buf_bytes(&call->out.buf));
}

void hub_reply(hub_call *call) {
    hub_reply_with(call, call->route->status);
}

void hub_reply_nothing(hub_call *call) {
    http_answer(call->http, 204, NULL, pl_bytes_of(""));
}

bool hub_refuse(hub_call *call, int status, const char *code, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *message = pl_vformat(call->arena, format, args);
    va_end(args);
    http_refuse(call->http, status, code, message);
    return false;
}

bool hub_detail_int(hub_call *call, const char *key, int64_t value) {
    http_add_member(call->http, key, pl_format(call->arena, "%" PRId64, value));
    return false;
}

bool hub_detail_text(hub_call *call, const char *key, const char *text) {
    http_add_member(call->http, key, pl_json_quote(call->arena, text));
    return false;
}

bool hub_refuse_quota(hub_call *call, int status, const char *code, hub_limit limit,
                      const char *advice) {
    const hub_limit_row *row = &hub_limit_rows[limit];
    hub_refuse(call, status, code, "The limit is %d %s (%s). %s", hub_limit_of(call, limit),
               row->help, row->name, advice);
    hub_detail_text(call, "limitName", row->name);
    return hub_detail_int(call, "limit", hub_limit_of(call, limit));
}

bool hub_read_key(hub_call *call, const char **key) {
    enum { LONGEST_KEY = 200 };
    *key = http_header(call->http, "Idempotency-Key");
    return !*key || (**key && strlen(*key) <= LONGEST_KEY && http_is_text(*key)) ||
           hub_refuse(call, 400, "bad-key", "An Idempotency-Key is 1 to %d characters of text.",
                      LONGEST_KEY);
}

const pl_json *hub_body_object(hub_call *call) {
    const pl_json *body = pl_json_parse(call->arena, call->http->body);
    if (pl_json_is(body, PL_JSON_OBJECT)) return body;
    hub_refuse(call, 400, "bad-json", "The body must be a JSON object with the members %s.",
               call->route->members);
    return NULL;
}

const char *hub_member_text(hub_call *call, const pl_json *body, const char *key) {
    const char *text = pl_json_text(pl_json_get(body, key), NULL);
    if (text) return text;
    hub_refuse(call, 422, "bad-field", "\"%s\" must be text.", key);
    hub_detail_text(call, "field", key);
    return NULL;
}

bool hub_member_int(hub_call *call, const pl_json *body, const char *key, int64_t low, int64_t high,
                    int64_t *value) {
    double number = pl_json_number(pl_json_get(body, key), NAN);
    if (number == floor(number) && number >= (double)low && number <= (double)high) {
        *value = (int64_t)number;
        return true;
    }
    hub_refuse(call, 422, "bad-field",
               "\"%s\" must be a whole number from %" PRId64 " to %" PRId64 ".", key, low, high);
    hub_detail_text(call, "field", key);
    hub_detail_int(call, "min", low);
    return hub_detail_int(call, "max", high);
}

static bool is_invisible(uint32_t c) {
    return c == 0xa0 || c == 0xad || c == 0x3164 || c == 0xfeff || (c >= 0x2000 && c <= 0x200c) ||
           c == 0x200e || c == 0x200f || (c >= 0x2028 && c <= 0x202f) ||
           (c >= 0x205f && c <= 0x206f);
}

static bool is_all_visible(const char *text) {
    if (!http_is_text(text) || strstr(text, "  ")) return false;
    for (uint32_t codepoint = 0; *text;) {
        text += pl_utf8_decode(text, strlen(text), &codepoint);
        if (is_invisible(codepoint)) return false;
    }
    return true;
}

const char *hub_member_name(hub_call *call, const pl_json *body, int shortest, int longest) {
    const char *name = hub_member_text(call, body, "name");
    if (!name) return NULL;
    name = pl_text_trim(call->arena, name);
    int width = pl_text_width(name);
    if (width >= shortest && width <= longest && is_all_visible(name)) return name;
    hub_refuse(call, 422, "bad-name", "A name has %d to %d visible characters, on one line.",
               shortest, longest);
    hub_detail_int(call, "min", shortest);
    hub_detail_int(call, "max", longest);
    return NULL;
}

bool hub_query_int(hub_call *call, const char *name, int64_t max, int64_t *value) {
    const char *text = http_query(call->http, name);
    if (!text || (pl_parse_int(text, value) && *value >= 1 && *value <= max)) return true;
    return hub_refuse(call, 400, "bad-query",
                      "\"%s\" must be a whole number from 1 to %" PRId64 ".", name, max);
}

bool hub_read_paging(hub_call *call, hub_paging *page) {
    *page = (hub_paging){.number = 1, .size = 24};
    if (!hub_query_int(call, "page", 10000, &page->number) ||
        !hub_query_int(call, "limit", 100, &page->size))
        return false;
    page->offset = (page->number - 1) * page->size;
    return true;
}

void hub_end_paging(hub_call *call, const hub_paging *page, db_rows *rows) {
    if (rows->count > page->size) {
        rows->count--;
        pl_write_int(&call->out, "next", page->number + 1);
    } else {
        pl_write_null(&call->out, "next");
    }
}
