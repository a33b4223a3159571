#include "engine/page_data.h"

#include <string.h>

// The JSON writer escapes every control character, so it never writes this one.
#define MARK "\1"

enum { PIECE = 1 << 15 };

// Whether the bytes come back the same from a JSON string.
static bool is_plain_text(pl_bytes bytes) {
    return !memchr(bytes.data, 0, bytes.size) && pl_is_utf8(bytes);
}

void pl_page_data_write_file(pl_page_data *data, const char *path, const char *type,
                             pl_bytes bytes) {
    if (!bytes.data) bytes = pl_bytes_of("");
    pl_writer *out = &data->json;
    pl_begin_object(out, NULL);
    pl_write_text(out, "path", path);
    if (type) pl_write_text(out, "type", type);
    pl_write_raw(out, is_plain_text(bytes) ? "text" : "base64", "\"" MARK "\"");
    pl_end_object(out);
    *PL_PUSH(out->buf.arena, data->files) = bytes;
}

// Without "<", no text can end the element or change how it is read.
static void add_json(pl_buf *page, const char *at, const char *end) {
    for (const char *bracket; (bracket = memchr(at, '<', (size_t)(end - at))); at = bracket + 1) {
        pl_buf_add(page, at, (size_t)(bracket - at));
        pl_buf_text(page, "\\u003c");
    }
    pl_buf_add(page, at, (size_t)(end - at));
}

static void add_text(pl_buf *page, pl_bytes text) {
    pl_arena scratch = {0};
    for (size_t at = 0, end; at < text.size; at = end) {
        end = PL_MIN(at + PIECE, text.size);
        while (end < text.size && (text.data[end] & 0xc0) == 0x80) end++;
        pl_writer quoted = {.buf = {.arena = &scratch}};
        pl_write_bytes(&quoted, NULL, (pl_bytes){text.data + at, end - at});
        add_json(page, quoted.buf.data + 1, quoted.buf.data + quoted.buf.size - 1);
        pl_arena_reset(&scratch);
    }
    pl_arena_free(&scratch);
}

// At least what the file takes in the page.
static size_t encoded_size(pl_bytes bytes) {
    if (!is_plain_text(bytes)) return bytes.size / 3 * 4 + 4;
    size_t size = bytes.size;
    for (size_t at = 0; at < bytes.size; at++) {
        uint8_t c = (uint8_t)bytes.data[at];
        if (c == '"' || c == '\\' || c == '\n' || c == '\t') {
            size += 1;
        } else if (c == '<' || c < ' ') {
            size += 5;
        }
    }
    return size;
}

void pl_page_data_add_element(const pl_page_data *data, size_t room_after, pl_buf *page) {
    size_t size = data->json.buf.size + room_after;
    for (int i = 0; i < data->files.count; i++) size += encoded_size(data->files.items[i]);
    pl_buf_reserve(page, size);
    pl_buf_text(page, "<script type=\"application/json\" id=\"pl-data\">");
    const char *at = pl_buf_string(&data->json.buf);
    for (int i = 0; i < data->files.count; i++) {
        const char *mark = strstr(at, MARK);
        add_json(page, at, mark);
        if (is_plain_text(data->files.items[i])) {
            add_text(page, data->files.items[i]);
        } else {
            pl_buf_base64(page, data->files.items[i]);
        }
        at = mark + 1;
    }
    add_json(page, at, at + strlen(at));
    pl_buf_text(page, "</script>\n");
}
