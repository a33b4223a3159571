#include "base/text.h"

void pl_buf_base64(pl_buf *buf, pl_bytes bytes) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *data = (const uint8_t *)bytes.data;
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = PL_MIN(bytes.size - at, 3);
        uint32_t group = 0;
        for (size_t i = 0; i < count; i++) group |= (uint32_t)data[at + i] << (16 - 8 * i);
        char letters[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i <= count; i++) letters[i] = alphabet[(group >> (18 - 6 * i)) & 63];
        pl_buf_add(buf, letters, sizeof letters);
    }
}

static int letter_value(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

pl_bytes pl_base64_decode(pl_arena *arena, const char *text, size_t size) {
    char *data = pl_alloc(arena, size / 4 * 3 + 4, 1);
    size_t count = 0;
    uint32_t group = 0;
    int bits = 0;
    for (size_t at = 0; at < size; at++) {
        char c = text[at];
        if (c == '=' || c == ' ' || c == '\n' || c == '\r' || c == '\t') continue;
        int value = letter_value(c);
        if (value < 0) return (pl_bytes){0};
        group = (group << 6 | (uint32_t)value) & 0xffff;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        data[count++] = (char)(group >> bits);
    }
    return (pl_bytes){data, count};
}
