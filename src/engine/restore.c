#include "engine/restore.h"

#include <string.h>

void pl_restore_fail(pl_restore *restore, const char *format, ...) {
    if (restore->damage) return;
    va_list args;
    va_start(args, format);
    const char *text = pl_vformat(restore->arena, format, args);
    va_end(args);
    restore->damage = text;
}

static const pl_json *typed(pl_restore *restore, const pl_json *from, const char *key,
                            pl_json_type type) {
    const pl_json *value = key ? pl_json_get(from, key) : from;
    if (!value || value->type == type) return value;
    if (value->type == PL_JSON_NULL) return NULL;
    pl_restore_fail(restore, "\"%s\" is %s", value->key ? value->key : "an item",
                    pl_json_type_name(value));
    return NULL;
}

double pl_restore_number(pl_restore *restore, const pl_json *from, const char *key, double low,
                         double high, double fallback) {
    const pl_json *value = typed(restore, from, key, PL_JSON_NUMBER);
    return value ? PL_CLAMP(value->number, low, high) : fallback;
}

int64_t pl_restore_int(pl_restore *restore, const pl_json *from, const char *key, int64_t low,
                       int64_t high, int64_t fallback) {
    const pl_json *value = typed(restore, from, key, PL_JSON_NUMBER);
    int64_t number = pl_json_int(value, 0);
    return value ? PL_CLAMP(number, low, high) : fallback;
}

uint64_t pl_restore_u64(pl_restore *restore, const pl_json *from, const char *key,
                        uint64_t fallback) {
    static const char hex[] = "0123456789abcdef";
    const pl_json *value = typed(restore, from, key, PL_JSON_STRING);
    if (!value) return fallback;
    if (value->count != 16 || strspn(value->text, hex) != 16) {
        pl_restore_fail(restore, "\"%s\" is not 16 hexadecimal digits", key ? key : "an item");
        return fallback;
    }
    uint64_t number = 0;
    for (const char *c = value->text; *c; c++)
        number = number << 4 | (uint64_t)(strchr(hex, *c) - hex);
    return number;
}

bool pl_restore_bool(pl_restore *restore, const pl_json *from, const char *key, bool fallback) {
    return pl_json_bool(typed(restore, from, key, PL_JSON_BOOL), fallback);
}

const char *pl_restore_text(pl_restore *restore, const pl_json *from, const char *key,
                            const char *fallback) {
    return pl_json_text(typed(restore, from, key, PL_JSON_STRING), fallback);
}

const pl_json *pl_restore_object(pl_restore *restore, const pl_json *from, const char *key) {
    return typed(restore, from, key, PL_JSON_OBJECT);
}

const pl_json *pl_restore_array(pl_restore *restore, const pl_json *from, const char *key) {
    return typed(restore, from, key, PL_JSON_ARRAY);
}

void pl_restore_keep_aside(pl_restore *restore, const char *section, const pl_json *member) {
    if (!member) return;
    *PL_PUSH(restore->arena, restore->aside) =
        (struct pl_aside){pl_text_copy(restore->arena, section), member};
}
