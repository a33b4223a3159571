#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *make_room(pl_buf *buf, size_t more) {
    if (buf->capacity - buf->size <= more) {
        size_t capacity = PL_MAX(buf->capacity * 2, buf->size + more + 48);
        char *data = pl_alloc(buf->arena, capacity, 1);
        if (buf->size) memcpy(data, buf->data, buf->size);
        buf->data = data;
        buf->capacity = capacity;
    }
    return buf->data + buf->size;
}

void pl_buf_add(pl_buf *buf, const void *data, size_t size) {
    char *end = make_room(buf, size);
    if (size) memcpy(end, data, size);
    end[size] = 0;
    buf->size += size;
}

void pl_buf_reserve(pl_buf *buf, size_t more) {
    make_room(buf, more);
}

void pl_buf_text(pl_buf *buf, const char *text) {
    if (text) pl_buf_add(buf, text, strlen(text));
}

void pl_buf_char(pl_buf *buf, char c) {
    pl_buf_add(buf, &c, 1);
}

void pl_buf_repeat(pl_buf *buf, char c, int count) {
    for (int i = 0; i < count; i++) pl_buf_char(buf, c);
}

void pl_buf_codepoint(pl_buf *buf, uint32_t codepoint) {
    if (codepoint < 0x80) {
        pl_buf_char(buf, (char)codepoint);
        return;
    }
    if (codepoint > 0x10ffff || (codepoint >= 0xd800 && codepoint <= 0xdfff)) codepoint = 0xfffd;
    int following = codepoint < 0x800 ? 1 : codepoint < 0x10000 ? 2 : 3;
    pl_buf_char(buf, (char)((0xff80 >> following) | (codepoint >> (6 * following))));
    while (following--) pl_buf_char(buf, (char)(0x80 | ((codepoint >> (6 * following)) & 0x3f)));
}

void pl_buf_vformat(pl_buf *buf, const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    char *end = make_room(buf, 16);
    size_t room = buf->capacity - buf->size;
    int size = vsnprintf(end, room, format, args);
    if (size >= 0 && (size_t)size >= room) {
        vsnprintf(make_room(buf, (size_t)size), (size_t)size + 1, format, again);
    }
    va_end(again);
    if (size > 0) buf->size += (size_t)size;
}

void pl_buf_format(pl_buf *buf, const char *format, ...) {
    va_list args;
    va_start(args, format);
    pl_buf_vformat(buf, format, args);
    va_end(args);
}

static void add_whole(pl_buf *buf, int64_t number) {
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t left = (uint64_t)llabs(number);
    do *--first = (char)('0' + left % 10);
    while (left /= 10);
    if (number < 0) *--first = '-';
    pl_buf_add(buf, first, (size_t)(digits + sizeof digits - first));
}

void pl_buf_number(pl_buf *buf, double number) {
    if (fabs(number) <= 0x1p53 && number == floor(number)) {
        add_whole(buf, (int64_t)number);
        return;
    }
    char text[40];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    pl_buf_text(buf, text);
}

void pl_buf_html(pl_buf *buf, const char *text) {
    for (; text && *text; text++) {
        switch (*text) {
        case '&': pl_buf_text(buf, "&amp;"); break;
        case '<': pl_buf_text(buf, "&lt;"); break;
        case '>': pl_buf_text(buf, "&gt;"); break;
        case '"': pl_buf_text(buf, "&quot;"); break;
        case '\'': pl_buf_text(buf, "&#39;"); break;
        default: pl_buf_char(buf, *text);
        }
    }
}

void pl_buf_cut(pl_buf *buf, size_t size) {
    if (size >= buf->size) return;
    buf->size = size;
    buf->data[size] = 0;
}

const char *pl_buf_string(const pl_buf *buf) {
    return buf->data ? buf->data : "";
}

pl_bytes pl_buf_bytes(const pl_buf *buf) {
    return (pl_bytes){pl_buf_string(buf), buf->size};
}
