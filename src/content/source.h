// An author's file, decoded to UTF-8, and the way from a byte in it to a line and column.
#pragma once

#include "base/text.h"

typedef enum { PL_UTF8, PL_UTF8_BOM, PL_UTF16_LE, PL_UTF16_BE, PL_WINDOWS_1252 } pl_encoding;

typedef struct {
    const char *path;
    const char *text; // line ends are as written
    size_t size;
    pl_encoding encoding;
    bool has_bom;
    // What the JSON reader saw of a chat's reply around the JSON that it took:
    bool is_reply;
    bool is_named_file; // the reply heads it with the path of a file in a game's folder
    bool is_split;      // other code blocks seem to hold further pieces of the game
    pl_ints line_starts;
    pl_ints characters_before;    // each block of text, so that columns in long lines are quick
    const struct pl_json *holder; // the string in another file that this file came in, or NULL
} pl_source;

typedef struct {
    const pl_source *source;
    uint32_t start, end;
} pl_span;

pl_source *pl_source_decode(pl_arena *arena, const char *path, pl_bytes bytes);
// `text` in the encoding that the source came in; as it is, if that lacks one of its characters.
pl_bytes pl_source_encode(pl_arena *arena, const pl_source *source, pl_bytes text);
int pl_source_line(const pl_source *source, uint32_t offset);   // from 1
int pl_source_column(const pl_source *source, uint32_t offset); // from 1, in characters
pl_bytes pl_source_line_text(const pl_source *source, int line);
