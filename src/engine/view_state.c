#include "engine/view_state.h"

#include <string.h>

static int find(const pl_view_state *view, const char *key) {
    for (int i = 0; i < PL_MAX_VIEW_VALUES; i++) {
        if (strncmp(view->values[i].key, key, PL_VIEW_KEY_SIZE - 1) == 0) return i;
    }
    return -1;
}

const char *pl_view_get(const pl_view_state *view, const char *key, const char *fallback) {
    int place = *key ? find(view, key) : -1;
    return place < 0 ? fallback : view->values[place].value;
}

int pl_view_get_int(const pl_view_state *view, const char *key, int fallback) {
    int64_t number;
    if (!pl_parse_int(pl_view_get(view, key, NULL), &number)) return fallback;
    return (int)PL_CLAMP(number, INT32_MIN, INT32_MAX);
}

bool pl_view_is(const pl_view_state *view, const char *key, const char *value) {
    return pl_text_is(pl_view_get(view, key, NULL), value);
}

static void store(pl_view_state *view, const char *key, const char *value, bool preference) {
    int place = find(view, key);
    if (pl_text_empty(value)) {
        if (place >= 0) view->values[place] = (pl_view_value){0};
        return;
    }
    if (place < 0) place = find(view, "");
    if (place < 0) return;
    pl_view_value *slot = &view->values[place];
    pl_text_copy_into(slot->key, sizeof slot->key, key);
    pl_text_copy_into(slot->value, sizeof slot->value, value);
    slot->preference |= preference;
}

void pl_view_set(pl_view_state *view, const char *key, const char *value) {
    store(view, key, value, false);
}

void pl_view_prefer(pl_view_state *view, const char *key, const char *value) {
    store(view, key, value, true);
}
