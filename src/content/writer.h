// Writes JSON. `key` is the member's name inside an object, and NULL elsewhere.
#pragma once

#include "content/json.h"

// `pl_writer out = {.buf = {.arena = arena}};`
struct pl_writer {
    pl_buf buf;
    bool pretty;
    int depth;
    bool needs_comma;
};

void pl_begin_object(pl_writer *out, const char *key);
void pl_end_object(pl_writer *out);
void pl_begin_array(pl_writer *out, const char *key);
void pl_end_array(pl_writer *out);
void pl_write_null(pl_writer *out, const char *key);
void pl_write_bool(pl_writer *out, const char *key, bool value);
void pl_write_int(pl_writer *out, const char *key, int64_t value);
void pl_write_number(pl_writer *out, const char *key, double value);   // exact; null if not finite
void pl_write_text(pl_writer *out, const char *key, const char *text); // NULL writes null
void pl_write_bytes(pl_writer *out, const char *key, pl_bytes text);   // bad UTF-8 is replaced
void pl_write_u64(pl_writer *out, const char *key, uint64_t value);    // as 16 hex digits of text
void pl_write_json(pl_writer *out, const char *key, const pl_json *value);
void pl_write_raw(pl_writer *out, const char *key, const char *json);
// To three decimals, for people and scripts to read. Never for a save.
void pl_write_rounded(pl_writer *out, const char *key, double value);

const char *pl_json_quote(pl_arena *arena, const char *text); // as a JSON string
