// UTF-8 text. Strings end in NUL and live in arenas.
#pragma once

#include "base/arena.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#define PL_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    const char *data; // NULL when absent
    size_t size;
} pl_bytes;

// A growing string: `pl_buf out = {.arena = arena};`
typedef struct {
    pl_arena *arena;
    char *data;
    size_t size, capacity;
} pl_buf;

void pl_buf_add(pl_buf *buf, const void *data, size_t size);
void pl_buf_reserve(pl_buf *buf, size_t more); // so that adding that much copies nothing
void pl_buf_text(pl_buf *buf, const char *text);
void pl_buf_char(pl_buf *buf, char c);
void pl_buf_repeat(pl_buf *buf, char c, int count);
void pl_buf_codepoint(pl_buf *buf, uint32_t codepoint);
void pl_buf_format(pl_buf *buf, const char *format, ...) PL_PRINTF(2);
void pl_buf_vformat(pl_buf *buf, const char *format, va_list args);
void pl_buf_number(pl_buf *buf, double number);  // the shortest text that reads back exactly
void pl_buf_html(pl_buf *buf, const char *text); // escaped for an element or a quoted attribute
void pl_buf_cut(pl_buf *buf, size_t size);
const char *pl_buf_string(const pl_buf *buf); // never NULL
pl_bytes pl_buf_bytes(const pl_buf *buf);

pl_bytes pl_bytes_of(const char *text);
char *pl_text_copy(pl_arena *arena, const char *text);
void pl_text_copy_into(char *into, size_t room, const char *text); // cuts between characters
char *pl_text_slice(pl_arena *arena, const char *text, size_t size);
char *pl_text_lower(pl_arena *arena, const char *text); // ASCII letters only
// Unicode has two forms of an accented letter: one character (NFC), or a letter and its accent
// (NFD), as macOS writes file names.
const char *pl_text_compose(pl_arena *arena, const char *text);
const char *pl_text_decompose(pl_arena *arena, const char *text);
// A key that is the same for texts that differ only in letter case or Unicode form.
const char *pl_text_fold(pl_arena *arena, const char *text);
const char *pl_text_trim(pl_arena *arena, const char *text);
const char *pl_text_clip(pl_arena *arena, const char *text, int most); // characters, then "…"
const char *pl_format(pl_arena *arena, const char *format, ...) PL_PRINTF(2);
const char *pl_vformat(pl_arena *arena, const char *format, va_list args);
const char *pl_number_text(pl_arena *arena, double number);

bool pl_text_is(const char *a, const char *b);          // NULL equals only NULL
bool pl_text_is_any_case(const char *a, const char *b); // and in either Unicode form
bool pl_text_is_ascii(const char *text);
bool pl_is_utf8(pl_bytes bytes);
bool pl_text_starts(const char *text, const char *prefix);
bool pl_text_ends(const char *text, const char *suffix); // in any letter case
bool pl_text_empty(const char *text);                    // NULL or ""
int pl_text_width(const char *text);                     // in characters
int pl_compare_texts(const void *a, const void *b);      // for qsort and bsearch, of `const char *`
// The place of `text` in a NULL-terminated list, or -1.
int pl_text_index(const char *const *names, const char *text);
// Whole-string decimal numbers; no hexadecimal, NaN or infinity.
bool pl_parse_number(const char *text, double *number);
bool pl_parse_int(const char *text, int64_t *number);
bool pl_parse_u64(const char *text, uint64_t *number);

// Reads one character and gives its length in bytes, or 0 if the bytes are not UTF-8.
int pl_utf8_decode(const char *text, size_t size, uint32_t *codepoint);

void pl_buf_base64(pl_buf *buf, pl_bytes bytes);
// Takes both alphabets and skips white space. `.data` is NULL if the text is not base64.
pl_bytes pl_base64_decode(pl_arena *arena, const char *text, size_t size);
