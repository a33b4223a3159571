// The JSONC reader. It knows every token's place, forgives what chats and editors do to a file,
// and goes on after an error.
#pragma once

#include "content/problems.h"

enum { PL_MAX_FILE_BYTES = 16 << 20, PL_MAX_NESTING = 64, PL_MAX_VALUES = 2000000 };

typedef enum {
    PL_JSON_NULL,
    PL_JSON_BOOL,
    PL_JSON_NUMBER,
    PL_JSON_STRING,
    PL_JSON_ARRAY,
    PL_JSON_OBJECT,
    PL_JSON_BROKEN, // already reported: say no more about it
} pl_json_type;

struct pl_json {
    pl_json_type type;
    bool boolean;
    bool has_point;  // a number written with a decimal point
    bool damaged;    // a container that may lack members because of a reported error
    bool has_errors; // the schema loader found an error in it
    bool set_aside;  // a member that a kit has reported and reads no further; lookups pass over it
    int count;       // items or members; bytes of a string
    double number;
    const char *text;
    pl_json *items;  // in written order
    const char *key; // of a member. The schema loader respells it as its table does.
    uint32_t key_start, key_end;
    pl_span span;
};

// An author's file. NULL, with a problem, if nothing could be made of it.
pl_json *pl_json_read(pl_arena *arena, const char *path, pl_bytes bytes, pl_problems *problems);
// What a program wrote (a save, a request). NULL on any error.
pl_json *pl_json_parse(pl_arena *arena, pl_bytes bytes);

// All of these take NULL, and give the fallback for a value of another type.
const pl_json *pl_json_get(const pl_json *object, const char *key);
const pl_json *pl_json_get_any_case(const pl_json *object, const char *key);
const pl_json *pl_json_item(const pl_json *container, int index);
const pl_json *pl_json_path(const pl_json *root, const char *path); // "state.nests.0.egg"
int pl_json_count(const pl_json *container);
bool pl_json_is(const pl_json *value, pl_json_type type);
double pl_json_number(const pl_json *value, double fallback);
int64_t pl_json_int(const pl_json *value, int64_t fallback); // saturates at ±2^53
bool pl_json_bool(const pl_json *value, bool fallback);
const char *pl_json_text(const pl_json *value, const char *fallback);
const char *pl_json_type_name(const pl_json *value); // "a number", "a list"
