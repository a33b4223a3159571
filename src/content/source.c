#include "content/source.h"

#include <string.h>

enum { BLOCK = 4096 };

// What Windows-1252 has from 0x80 to 0x9f; the rest is Latin-1.
static const uint16_t windows_1252[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

static uint32_t from_windows_1252(uint8_t byte) {
    return byte >= 0x80 && byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
}

static pl_encoding guess_by_start(pl_bytes bytes, size_t *mark_size) {
    const uint8_t *b = (const uint8_t *)bytes.data;
    *mark_size = 0;
    if (bytes.size >= 3 && memcmp(b, "\xef\xbb\xbf", 3) == 0) return *mark_size = 3, PL_UTF8_BOM;
    if (bytes.size < 2) return PL_UTF8;
    if (b[0] == 0xff && b[1] == 0xfe) return *mark_size = 2, PL_UTF16_LE;
    if (b[0] == 0xfe && b[1] == 0xff) return *mark_size = 2, PL_UTF16_BE;
    size_t zeros[2] = {0}, sample = PL_MIN(bytes.size, 512);
    for (size_t i = 0; i < sample; i++) zeros[i & 1] += b[i] == 0;
    if (zeros[1] > sample / 4 && zeros[0] <= sample / 16) return PL_UTF16_LE;
    if (zeros[0] > sample / 4 && zeros[1] <= sample / 16) return PL_UTF16_BE;
    return PL_UTF8;
}

static void decode_utf16(pl_bytes bytes, bool big, pl_buf *out) {
    const uint8_t *b = (const uint8_t *)bytes.data;
    for (size_t i = 0; i + 1 < bytes.size; i += 2) {
        uint32_t unit = (uint32_t)b[i + !big] << 8 | b[i + big];
        if ((unit & 0xfc00) == 0xd800 && i + 3 < bytes.size && (b[i + 2 + !big] & 0xfc) == 0xdc) {
            i += 2;
            unit = 0x10000 + ((unit & 0x3ff) << 10 | (b[i + !big] & 3U) << 8 | b[i + big]);
        }
        pl_buf_codepoint(out, unit);
    }
}

// A file that is mostly UTF-8 stays so, and only its stray bytes are taken for Windows-1252.
static pl_encoding decode_bytes(pl_bytes bytes, pl_encoding guess, pl_buf *out) {
    size_t valid = 0, stray = 0;
    uint32_t codepoint = 0;
    for (size_t at = 0; at < bytes.size; at++) {
        if ((uint8_t)bytes.data[at] < 0x80) continue;
        int length = pl_utf8_decode(bytes.data + at, bytes.size - at, &codepoint);
        length ? valid++, at += (size_t)length - 1 : stray++;
    }
    if (stray == 0) {
        pl_buf_add(out, bytes.data, bytes.size);
        return guess;
    }
    bool all_windows = guess == PL_UTF8 && stray >= valid;
    for (size_t at = 0; at < bytes.size;) {
        int length = all_windows ? 0 : pl_utf8_decode(bytes.data + at, bytes.size - at, &codepoint);
        pl_buf_codepoint(out, length ? codepoint : from_windows_1252((uint8_t)bytes.data[at]));
        at += length ? (size_t)length : 1;
    }
    return all_windows ? PL_WINDOWS_1252 : guess;
}

static int count_characters(const char *text, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size; i++) count += (text[i] & 0xc0) != 0x80;
    return count;
}

static void index_text(pl_arena *arena, pl_source *source) {
    const char *text = source->text;
    *PL_PUSH(arena, source->line_starts) = 0;
    for (size_t at = 0; at < source->size; at++) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
            *PL_PUSH(arena, source->line_starts) = (int)at + 1;
        }
    }
    int characters = 0;
    for (size_t at = 0; at <= source->size; at += BLOCK) {
        *PL_PUSH(arena, source->characters_before) = characters;
        characters += count_characters(text + at, PL_MIN(BLOCK, source->size - at));
    }
}

pl_source *pl_source_decode(pl_arena *arena, const char *path, pl_bytes bytes) {
    if (!bytes.data) bytes = pl_bytes_of("");
    size_t mark_size;
    pl_encoding encoding = guess_by_start(bytes, &mark_size);
    bytes = (pl_bytes){bytes.data + mark_size, bytes.size - mark_size};
    pl_buf text = {.arena = arena};
    if (encoding == PL_UTF16_LE || encoding == PL_UTF16_BE) {
        decode_utf16(bytes, encoding == PL_UTF16_BE, &text);
    } else {
        encoding = decode_bytes(bytes, encoding, &text);
    }
    pl_source *source = PL_NEW(arena, pl_source, 1);
    *source = (pl_source){path, pl_buf_string(&text), text.size, encoding, mark_size > 0};
    index_text(arena, source);
    return source;
}

static void add_unit(pl_buf *out, uint32_t unit, bool big) {
    pl_buf_char(out, (char)(big ? unit >> 8 : unit));
    pl_buf_char(out, (char)(big ? unit : unit >> 8));
}

static void add_encoded(pl_buf *out, uint32_t codepoint, pl_encoding encoding) {
    bool big = encoding == PL_UTF16_BE;
    if (encoding == PL_WINDOWS_1252) {
        for (uint32_t i = 0; i < 32 && codepoint > 0xff; i++) {
            if (windows_1252[i] == codepoint) codepoint = 0x80 + i;
        }
        pl_buf_char(out, codepoint > 0xff ? '?' : (char)codepoint);
    } else if (encoding == PL_UTF8 || encoding == PL_UTF8_BOM) {
        pl_buf_codepoint(out, codepoint);
    } else if (codepoint > 0xffff) {
        add_unit(out, 0xd800 | (codepoint - 0x10000) >> 10, big);
        add_unit(out, 0xdc00 | (codepoint & 0x3ff), big);
    } else {
        add_unit(out, codepoint, big);
    }
}

pl_bytes pl_source_encode(pl_arena *arena, const pl_source *source, pl_bytes text) {
    pl_buf out = {.arena = arena};
    if (source->has_bom) add_encoded(&out, 0xfeff, source->encoding);
    for (size_t at = 0; at < text.size;) {
        uint32_t codepoint = 0xfffd;
        int length = pl_utf8_decode(text.data + at, text.size - at, &codepoint);
        add_encoded(&out, codepoint, source->encoding);
        at += length ? (size_t)length : 1;
    }
    return pl_buf_bytes(&out);
}

int pl_source_line(const pl_source *source, uint32_t offset) {
    int low = 0, high = source->line_starts.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *((uint32_t)source->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    return low + 1;
}

static int characters_before(const pl_source *source, size_t offset) {
    return source->characters_before.items[offset / BLOCK] +
           count_characters(source->text + offset - offset % BLOCK, offset % BLOCK);
}

int pl_source_column(const pl_source *source, uint32_t offset) {
    int start = source->line_starts.items[pl_source_line(source, offset) - 1];
    size_t end = PL_MIN(offset, source->size), size = end - (size_t)start;
    if (size < BLOCK) return count_characters(source->text + start, size) + 1;
    return characters_before(source, end) - characters_before(source, (size_t)start) + 1;
}

pl_bytes pl_source_line_text(const pl_source *source, int line) {
    const pl_ints *starts = &source->line_starts;
    size_t start = (size_t)starts->items[line - 1];
    size_t end = line < starts->count ? (size_t)starts->items[line] : source->size;
    while (end > start && (source->text[end - 1] == '\n' || source->text[end - 1] == '\r')) end--;
    return (pl_bytes){source->text + start, end - start};
}
