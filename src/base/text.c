#include "base/text.h"

#include "base/platform.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static char lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c + 32) : c;
}

pl_bytes pl_bytes_of(const char *text) {
    return (pl_bytes){text, text ? strlen(text) : 0};
}

char *pl_text_slice(pl_arena *arena, const char *text, size_t size) {
    char *copy = pl_alloc(arena, size + 1, 1);
    return size ? memcpy(copy, text, size) : copy;
}

char *pl_text_copy(pl_arena *arena, const char *text) {
    return text ? pl_text_slice(arena, text, strlen(text)) : NULL;
}

char *pl_text_lower(pl_arena *arena, const char *text) {
    char *copy = pl_text_copy(arena, text);
    for (char *c = copy; c && *c; c++) *c = lower(*c);
    return copy;
}

const char *pl_text_trim(pl_arena *arena, const char *text) {
    text += strspn(text, " \t\r\n");
    size_t size = strlen(text);
    while (size && strchr(" \t\r\n", text[size - 1])) size--;
    return text[size] ? pl_text_slice(arena, text, size) : text;
}

const char *pl_text_clip(pl_arena *arena, const char *text, int most) {
    for (const char *c = text; *c; c++) {
        if ((*c & 0xc0) != 0x80 && most-- == 0) {
            return pl_format(arena, "%.*s…", (int)(c - text), text);
        }
    }
    return text;
}

const char *pl_vformat(pl_arena *arena, const char *format, va_list args) {
    pl_buf out = {.arena = arena};
    pl_buf_vformat(&out, format, args);
    return pl_buf_string(&out);
}

const char *pl_format(pl_arena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *out = pl_vformat(arena, format, args);
    va_end(args);
    return out;
}

const char *pl_number_text(pl_arena *arena, double number) {
    pl_buf out = {.arena = arena};
    pl_buf_number(&out, number);
    return out.data;
}

bool pl_text_is(const char *a, const char *b) {
    pl_budget_step();
    return a && b ? strcmp(a, b) == 0 : a == b;
}

int pl_compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool pl_text_is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

bool pl_is_utf8(pl_bytes bytes) {
    for (size_t at = 0; at < bytes.size;) {
        uint32_t codepoint;
        int length = pl_utf8_decode(bytes.data + at, bytes.size - at, &codepoint);
        if (length == 0) return false;
        at += (size_t)length;
    }
    return true;
}

// Normalizing takes quadratic time on a long run of accents, and no name is this long.
static bool needs_normalizing(const char *text) {
    enum { LONGEST_NAME = 512 };
    size_t size = strnlen(text, LONGEST_NAME + 1);
    return size <= LONGEST_NAME && !pl_text_is_ascii(text) && pl_is_utf8((pl_bytes){text, size});
}

const char *pl_text_compose(pl_arena *arena, const char *text) {
    return needs_normalizing(text) ? pl_platform_normalize(arena, text, PL_COMPOSED) : text;
}

const char *pl_text_decompose(pl_arena *arena, const char *text) {
    return needs_normalizing(text) ? pl_platform_normalize(arena, text, PL_DECOMPOSED) : text;
}

const char *pl_text_fold(pl_arena *arena, const char *text) {
    return needs_normalizing(text) ? pl_platform_normalize(arena, text, PL_CASE_FOLDED)
                                   : pl_text_lower(arena, text);
}

bool pl_text_is_any_case(const char *a, const char *b) {
    pl_budget_step();
    if (!a || !b) return a == b;
    size_t same = 0;
    while (a[same] && lower(a[same]) == lower(b[same])) same++;
    if (!a[same] || !b[same]) return a[same] == b[same];
    bool differ_in_ascii = !((a[same] | b[same]) & 0x80);
    if (differ_in_ascii || pl_text_is_ascii(a) || pl_text_is_ascii(b)) return false;
    pl_arena scratch = {0};
    bool is_same = pl_text_is(pl_text_fold(&scratch, a), pl_text_fold(&scratch, b));
    pl_arena_free(&scratch);
    return is_same;
}

bool pl_text_starts(const char *text, const char *prefix) {
    return text && strncmp(text, prefix, strlen(prefix)) == 0;
}

bool pl_text_ends(const char *text, const char *suffix) {
    if (!text) return false;
    size_t size = strlen(text), tail = strlen(suffix);
    return size >= tail && pl_text_is_any_case(text + size - tail, suffix);
}

bool pl_text_empty(const char *text) {
    return !text || !*text;
}

int pl_text_width(const char *text) {
    int width = 0;
    for (; *text; text++) width += (*text & 0xc0) != 0x80;
    return width;
}

int pl_text_index(const char *const *names, const char *text) {
    for (int i = 0; names && names[i]; i++) {
        if (pl_text_is(names[i], text)) return i;
    }
    return -1;
}

bool pl_parse_number(const char *text, double *number) {
    if (pl_text_empty(text) || text[strspn(text, "0123456789+-.eE")]) return false;
    char *end;
    double value = strtod(text, &end);
    if (*end || !isfinite(value)) return false;
    *number = value;
    return true;
}

bool pl_parse_u64(const char *text, uint64_t *number) {
    if (pl_text_empty(text)) return false;
    uint64_t value = 0;
    for (; *text; text++) {
        if (*text < '0' || *text > '9') return false;
        uint64_t digit = (uint64_t)(*text - '0');
        if (value > (UINT64_MAX - digit) / 10) return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

bool pl_parse_int(const char *text, int64_t *number) {
    if (!text) return false;
    bool negative = *text == '-';
    uint64_t size;
    if (!pl_parse_u64(text + (negative || *text == '+'), &size) || size > INT64_MAX) return false;
    *number = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

int pl_utf8_decode(const char *text, size_t size, uint32_t *codepoint) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (!size) return 0;
    uint32_t value = (uint8_t)text[0];
    if (value < 0x80) {
        *codepoint = value;
        return 1;
    }
    if (value < 0xc0 || value >= 0xf8) return 0;
    int length = value >= 0xf0 ? 4 : value >= 0xe0 ? 3 : 2;
    if ((size_t)length > size) return 0;
    value &= 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        value = value << 6 | (text[i] & 0x3f);
    }
    if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) return 0;
    *codepoint = value;
    return length;
}

void pl_text_copy_into(char *into, size_t room, const char *text) {
    size_t size = strnlen(text, room - 1);
    while (size > 0 && (text[size] & 0xc0) == 0x80) size--;
    memmove(into, text, size);
    into[size] = 0;
}
