#include "content/writer.h"

#include <math.h>

static void add_string(pl_buf *buf, pl_bytes text) {
    pl_buf_char(buf, '"');
    size_t plain = 0;
    for (size_t at = 0; at < text.size;) {
        uint32_t c = (uint8_t)text.data[at];
        int length = c < 0x80 ? 1 : pl_utf8_decode(text.data + at, text.size - at, &c);
        if (length && c >= ' ' && c != '"' && c != '\\') {
            at += (size_t)length;
            continue;
        }
        pl_buf_add(buf, text.data + plain, at - plain);
        if (!length) {
            pl_buf_codepoint(buf, 0xfffd);
        } else if (c == '\n' || c == '\t' || c >= ' ') {
            pl_buf_char(buf, '\\');
            pl_buf_char(buf, c == '\n' ? 'n' : c == '\t' ? 't' : (char)c);
        } else {
            pl_buf_format(buf, "\\u%04x", c);
        }
        plain = ++at;
    }
    if (text.size) pl_buf_add(buf, text.data + plain, text.size - plain);
    pl_buf_char(buf, '"');
}

static void new_line(pl_writer *out) {
    if (!out->pretty) return;
    pl_buf_char(&out->buf, '\n');
    pl_buf_repeat(&out->buf, ' ', out->depth * 2);
}

static void begin_value(pl_writer *out, const char *key) {
    if (out->needs_comma) pl_buf_char(&out->buf, ',');
    if (out->depth > 0) new_line(out);
    out->needs_comma = true;
    if (!key) return;
    add_string(&out->buf, pl_bytes_of(key));
    pl_buf_text(&out->buf, out->pretty ? ": " : ":");
}

static void begin_container(pl_writer *out, const char *key, char bracket) {
    begin_value(out, key);
    pl_buf_char(&out->buf, bracket);
    out->depth++;
    out->needs_comma = false;
}

static void end_container(pl_writer *out, char bracket) {
    out->depth--;
    if (out->needs_comma) new_line(out);
    pl_buf_char(&out->buf, bracket);
    out->needs_comma = true;
}

void pl_begin_object(pl_writer *out, const char *key) {
    begin_container(out, key, '{');
}

void pl_end_object(pl_writer *out) {
    end_container(out, '}');
}

void pl_begin_array(pl_writer *out, const char *key) {
    begin_container(out, key, '[');
}

void pl_end_array(pl_writer *out) {
    end_container(out, ']');
}

void pl_write_raw(pl_writer *out, const char *key, const char *json) {
    begin_value(out, key);
    pl_buf_text(&out->buf, json);
}

void pl_write_null(pl_writer *out, const char *key) {
    pl_write_raw(out, key, "null");
}

void pl_write_bool(pl_writer *out, const char *key, bool value) {
    pl_write_raw(out, key, value ? "true" : "false");
}

void pl_write_int(pl_writer *out, const char *key, int64_t value) {
    begin_value(out, key);
    if (value >= -(1LL << 53) && value <= 1LL << 53) {
        pl_buf_number(&out->buf, (double)value);
    } else {
        pl_buf_format(&out->buf, "%lld", (long long)value);
    }
}

void pl_write_number(pl_writer *out, const char *key, double value) {
    pl_write_raw(out, key, isfinite(value) ? "" : "null");
    if (isfinite(value)) pl_buf_number(&out->buf, value);
}

void pl_write_bytes(pl_writer *out, const char *key, pl_bytes text) {
    pl_write_raw(out, key, text.data ? "" : "null");
    if (text.data) add_string(&out->buf, text);
}

void pl_write_text(pl_writer *out, const char *key, const char *text) {
    pl_write_bytes(out, key, pl_bytes_of(text));
}

void pl_write_u64(pl_writer *out, const char *key, uint64_t value) {
    begin_value(out, key);
    pl_buf_format(&out->buf, "\"%016llx\"", (unsigned long long)value);
}

void pl_write_json(pl_writer *out, const char *key, const pl_json *value) {
    pl_json_type type = value ? value->type : PL_JSON_NULL;
    switch (type) {
    case PL_JSON_BOOL: pl_write_bool(out, key, value->boolean); break;
    case PL_JSON_NUMBER: pl_write_number(out, key, value->number); break;
    case PL_JSON_STRING: pl_write_text(out, key, value->text); break;
    case PL_JSON_ARRAY:
    case PL_JSON_OBJECT:
        begin_container(out, key, type == PL_JSON_OBJECT ? '{' : '[');
        for (int i = 0; i < value->count; i++) {
            const pl_json *item = &value->items[i];
            pl_write_json(out, type == PL_JSON_OBJECT ? item->key : NULL, item);
        }
        end_container(out, type == PL_JSON_OBJECT ? '}' : ']');
        break;
    default: pl_write_null(out, key);
    }
}

void pl_write_rounded(pl_writer *out, const char *key, double value) {
    pl_write_number(out, key, fabs(value) < 1e12 ? round(value * 1000) / 1000 : value);
}

const char *pl_json_quote(pl_arena *arena, const char *text) {
    pl_buf out = {.arena = arena};
    add_string(&out, pl_bytes_of(text));
    return out.data;
}
