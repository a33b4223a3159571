// Looking into a tree that has been read.
#include "content/json.h"

#include <string.h>

bool pl_json_is(const pl_json *value, pl_json_type type) {
    return value && value->type == type;
}

int pl_json_count(const pl_json *container) {
    bool holds = pl_json_is(container, PL_JSON_ARRAY) || pl_json_is(container, PL_JSON_OBJECT);
    return holds ? container->count : 0;
}

const pl_json *pl_json_item(const pl_json *container, int index) {
    return index >= 0 && index < pl_json_count(container) ? &container->items[index] : NULL;
}

static const pl_json *find(const pl_json *object, const char *key, size_t size) {
    if (!pl_json_is(object, PL_JSON_OBJECT)) return NULL;
    for (int i = 0; i < object->count; i++) {
        pl_budget_step();
        const char *name = object->items[i].key;
        if (object->items[i].set_aside) continue;
        if (strncmp(name, key, size) == 0 && !name[size]) return &object->items[i];
    }
    return NULL;
}

const pl_json *pl_json_get(const pl_json *object, const char *key) {
    return key ? find(object, key, strlen(key)) : NULL;
}

const pl_json *pl_json_get_any_case(const pl_json *object, const char *key) {
    const pl_json *exact = pl_json_get(object, key);
    if (exact || !pl_json_is(object, PL_JSON_OBJECT)) return exact;
    for (int i = 0; i < object->count; i++) {
        if (pl_text_is_any_case(object->items[i].key, key) && !object->items[i].set_aside)
            return &object->items[i];
    }
    return NULL;
}

const pl_json *pl_json_path(const pl_json *root, const char *path) {
    while (root && *path) {
        size_t size = strcspn(path, ".");
        if (root->type == PL_JSON_ARRAY) {
            if (size == 0 || size > 8 || strspn(path, "0123456789") != size) return NULL;
            int index = 0;
            for (size_t i = 0; i < size; i++) index = index * 10 + (path[i] - '0');
            root = pl_json_item(root, index);
        } else {
            root = find(root, path, size);
        }
        path += size + (path[size] == '.');
    }
    return root;
}

double pl_json_number(const pl_json *value, double fallback) {
    return pl_json_is(value, PL_JSON_NUMBER) ? value->number : fallback;
}

int64_t pl_json_int(const pl_json *value, int64_t fallback) {
    if (!pl_json_is(value, PL_JSON_NUMBER)) return fallback;
    return (int64_t)PL_CLAMP(value->number, -0x1p53, 0x1p53);
}

bool pl_json_bool(const pl_json *value, bool fallback) {
    return pl_json_is(value, PL_JSON_BOOL) ? value->boolean : fallback;
}

const char *pl_json_text(const pl_json *value, const char *fallback) {
    return pl_json_is(value, PL_JSON_STRING) ? value->text : fallback;
}

const char *pl_json_type_name(const pl_json *value) {
    static const char *const names[] = {"null",   "true or false", "a number",  "text",
                                        "a list", "an object",     "unreadable"};
    if (pl_json_is(value, PL_JSON_BOOL)) return value->boolean ? "true" : "false";
    return value ? names[value->type] : "missing";
}
