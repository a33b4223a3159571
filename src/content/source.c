#include "content/source.h"

#include "base/platform.h"

#include <iconv.h>
#include <string.h>

enum { BLOCK = 4096 };

static const struct {
    const char *name, *byte_order_mark;
} encodings[] = {
    [PL_UTF8] = {"UTF-8", ""},
    [PL_UTF8_BOM] = {"UTF-8", "\xef\xbb\xbf"},
    [PL_UTF16_LE] = {"UTF-16LE", "\xff\xfe"},
    [PL_UTF16_BE] = {"UTF-16BE", "\xfe\xff"},
    [PL_WINDOWS_1252] = {"WINDOWS-1252", ""},
};

static bool has_mark(pl_bytes bytes, pl_encoding encoding) {
    pl_bytes mark = pl_bytes_of(encodings[encoding].byte_order_mark);
    return mark.size && bytes.size >= mark.size && memcmp(bytes.data, mark.data, mark.size) == 0;
}

// UTF-16 without a mark shows in the zero byte beside each ASCII character.
static pl_encoding encoding_by_start(pl_bytes bytes) {
    for (pl_encoding encoding = PL_UTF8_BOM; encoding <= PL_UTF16_BE; encoding++) {
        if (has_mark(bytes, encoding)) return encoding;
    }
    size_t zeros[2] = {0}, sample = PL_MIN(bytes.size, 512);
    for (size_t i = 0; i < sample; i++) zeros[i & 1] += bytes.data[i] == 0;
    if (sample >= 2 && zeros[1] > sample / 4 && zeros[0] <= sample / 16) return PL_UTF16_LE;
    if (sample >= 2 && zeros[0] > sample / 4 && zeros[1] <= sample / 16) return PL_UTF16_BE;
    return PL_UTF8;
}

static size_t utf8_length(pl_bytes bytes, size_t at) {
    uint32_t codepoint;
    if (!(bytes.data[at] & 0x80)) return 1;
    return (size_t)pl_utf8_decode(bytes.data + at, bytes.size - at, &codepoint);
}

// A file that is mostly UTF-8 stays so, and only its stray bytes are taken for Windows-1252.
static pl_bytes decode_eight_bit(pl_arena *arena, pl_bytes bytes, pl_encoding *encoding) {
    pl_buf strays = {.arena = arena};
    size_t valid = 0;
    for (size_t at = 0, length; at < bytes.size; at += PL_MAX(length, 1)) {
        length = utf8_length(bytes, at);
        if (length == 0) pl_buf_char(&strays, bytes.data[at]);
        valid += length > 1;
    }
    if (strays.size == 0)
        return (pl_bytes){pl_text_slice(arena, bytes.data, bytes.size), bytes.size};
    const char *windows = encodings[PL_WINDOWS_1252].name;
    if (*encoding == PL_UTF8 && strays.size >= valid) {
        *encoding = PL_WINDOWS_1252;
        return pl_platform_decode(arena, windows, bytes);
    }
    pl_bytes meant = pl_platform_decode(arena, windows, pl_buf_bytes(&strays));
    char *text = pl_alloc(arena, bytes.size + meant.size, 1);
    size_t size = 0;
    for (size_t at = 0, taken = 0, length; at < bytes.size; at += PL_MAX(length, 1)) {
        length = utf8_length(bytes, at);
        size_t replacement = length ? 0 : utf8_length(meant, taken);
        memcpy(text + size, length ? bytes.data + at : meant.data + taken, length + replacement);
        size += length + replacement;
        taken += replacement;
    }
    return (pl_bytes){text, size};
}

static int count_characters(const char *text, size_t size) {
    int count = 0;
    for (size_t i = 0; i < size; i++) count += (text[i] & 0xc0) != 0x80;
    return count;
}

static bool ends_line(const char *text) {
    return text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
}

static void index_text(pl_arena *arena, pl_source *source) {
    const char *text = source->text;
    int lines = 1;
    for (size_t at = 0; at < source->size; at++) lines += ends_line(text + at);
    pl_ints *starts = &source->line_starts;
    *starts = (pl_ints){PL_NEW(arena, int, lines), 1};
    for (size_t at = 0; at < source->size; at++) {
        if (ends_line(text + at)) starts->items[starts->count++] = (int)at + 1;
    }
    int characters = 0;
    for (size_t at = 0; at <= source->size; at += BLOCK) {
        *PL_PUSH(arena, source->characters_before) = characters;
        characters += count_characters(text + at, PL_MIN(BLOCK, source->size - at));
    }
}

pl_source *pl_source_decode(pl_arena *arena, const char *path, pl_bytes bytes) {
    if (!bytes.data) bytes = pl_bytes_of("");
    pl_source *source = PL_NEW(arena, pl_source, 1);
    *source = (pl_source){.path = path, .encoding = encoding_by_start(bytes)};
    source->has_bom = has_mark(bytes, source->encoding);
    size_t mark_size = source->has_bom ? strlen(encodings[source->encoding].byte_order_mark) : 0;
    bytes = (pl_bytes){bytes.data + mark_size, bytes.size - mark_size};
    bool is_utf16 = source->encoding == PL_UTF16_LE || source->encoding == PL_UTF16_BE;
    pl_bytes text = is_utf16 ? pl_platform_decode(arena, encodings[source->encoding].name, bytes)
                             : decode_eight_bit(arena, bytes, &source->encoding);
    source->text = text.data;
    source->size = text.size;
    index_text(arena, source);
    return source;
}

// A page never calls this, so its module carries none of iconv's tables.
pl_bytes pl_source_encode(pl_arena *arena, const pl_source *source, pl_bytes text) {
    size_t left = text.size, room = text.size * 2;
    char *from = (char *)text.data, *bytes = pl_alloc(arena, room + 4, 1);
    char *to = stpcpy(bytes, source->has_bom ? encodings[source->encoding].byte_order_mark : "");
    iconv_t converter = iconv_open(encodings[source->encoding].name, "UTF-8");
    if ((intptr_t)converter == -1) pl_out_of_memory();
    bool is_whole = iconv(converter, &from, &left, &to, &room) == 0;
    iconv_close(converter);
    return is_whole ? (pl_bytes){bytes, (size_t)(to - bytes)} : text;
}

int pl_source_line(const pl_source *source, uint32_t offset) {
    int low = 0, high = source->line_starts.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if ((uint32_t)source->line_starts.items[middle] <= offset) {
            low = middle;
        } else {
            high = middle;
        }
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
