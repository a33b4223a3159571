// A state from JSON, by its table.
#include "engine/restore.h"
#include "engine/saved/members.h"

#include <string.h>

// Where a value stands in the state. Inside a list's item it is NULL, as nothing can be put back
// there: the whole item is kept aside instead.
typedef struct route {
    const struct route *parent;
    const char *key;
} route;

static const route top = {0};

static void add_route(pl_buf *out, const route *to) {
    if (to->parent != &top) {
        add_route(out, to->parent);
        pl_buf_char(out, PL_SECTION_SEPARATOR);
    }
    pl_buf_text(out, to->key);
}

static void keep_aside(pl_restore *restore, const route *to, const pl_json *member) {
    if (!to || to == &top) return;
    pl_buf section = {.arena = restore->arena};
    add_route(&section, to);
    pl_restore_keep_aside(restore, pl_buf_string(&section), member);
}

static bool is_absent(const pl_json *value) {
    return !value || value->type == PL_JSON_NULL;
}

static void *owner_of(pl_member member) {
    return member.at - member.row->offset;
}

static void clear(pl_member member, const pl_things *things);

static void clear_entries(pl_member member, const pl_things *things) {
    pl_keys keys = pl_keys_of(member.row, things);
    for (int i = keys.first; pl_member_elements(member) && i < keys.first + keys.count; i++)
        clear(pl_member_item(member, i), things);
}

static void clear_list(pl_member member, const pl_things *things) {
    const pl_saved *row = member.row;
    if (row->grows) {
        *(pl_ints *)member.at = (pl_ints){0};
    } else if (row->counted) {
        *(int *)((char *)owner_of(member) + row->count_offset) = 0;
    } else {
        for (int i = 0; i < pl_member_capacity(member); i++)
            clear(pl_member_item(member, i), things);
    }
}

// Makes a member what a sparse row leaves out.
static void clear(pl_member member, const pl_things *things) {
    switch (member.row->type) {
    case PL_SAVED_IS_KEY: pl_member_set_int(member, member.row->optional ? -1 : 0); break;
    case PL_SAVED_IS_OBJECT:
        for (const pl_saved *row = member.row->rows; row->key; row++)
            clear(pl_member_of(row, member.at), things);
        break;
    case PL_SAVED_IS_LIST: clear_list(member, things); break;
    case PL_SAVED_IS_MAP:
    case PL_SAVED_IS_SET:
    case PL_SAVED_IS_ORDER: clear_entries(member, things); break;
    case PL_SAVED_IS_CUSTOM: break;
    default: memset(member.at, 0, member.size);
    }
}

static void read_text(pl_member member, const pl_json *value, pl_restore *restore) {
    const char *text = pl_restore_text(restore, value, NULL, "");
    if (member.row->by_pointer) {
        *(const char **)member.at = pl_text_copy(restore->arena, text);
    } else {
        pl_text_copy_into(member.at, member.size, text);
    }
}

static const char *old_name(const pl_saved *row, int64_t place) {
    for (int i = 0; row->old_order[i]; i++) {
        if (i == place) return row->old_order[i];
    }
    return NULL;
}

static bool read_key(pl_member member, const pl_json *value, pl_restore *restore) {
    const pl_saved *row = member.row;
    if (is_absent(value)) {
        if (row->optional && value) pl_member_set_int(member, -1);
        return row->optional || row->names;
    }
    bool is_old = row->old_order && value->type == PL_JSON_NUMBER;
    const char *name = is_old ? old_name(row, pl_json_int(value, -1))
                              : pl_restore_text(restore, value, NULL, NULL);
    int index = pl_key_find(pl_keys_of(row, restore->things), name);
    if (index < 0 && row->names && !(is_old && row->optional)) {
        pl_restore_fail(restore, "\"%s\" has an unknown value", row->key ? row->key : "an item");
        return true;
    }
    if (index >= 0 || row->optional) pl_member_set_int(member, index);
    return index >= 0 || row->optional;
}

static bool read_member(pl_member member, const pl_json *value, pl_restore *restore,
                        const route *at);

static bool read_rows(const pl_saved *rows, void *owner, const pl_json *object, pl_restore *restore,
                      const route *at) {
    bool is_whole = true;
    for (const pl_saved *row = rows; row->key; row++) {
        if (row->when && !row->when(owner)) continue;
        const pl_json *value = pl_json_get(object, row->key);
        if (!value && row->old_key) value = pl_json_get(object, row->old_key);
        pl_member member = pl_member_of(row, owner);
        if (row->required && is_absent(value))
            pl_restore_fail(restore, "it has no \"%s\"", row->key);
        if (row->sparse) clear(member, restore->things);
        if (!value && (row->sparse || row->secret) && row->type != PL_SAVED_IS_CUSTOM) continue;
        is_whole &= read_member(member, value, restore, at ? &(route){at, row->key} : NULL);
    }
    return is_whole;
}

static void begin_item(pl_member list, int index, const pl_things *things) {
    memset(pl_member_elements(list) + list.row->stride * (size_t)index, 0, list.row->stride);
    clear(pl_member_item(list, index), things);
}

static void read_list(pl_member member, const pl_json *list, pl_restore *restore, const route *at) {
    const pl_saved *row = member.row;
    int capacity = pl_member_capacity(member), count = 0;
    bool is_packed = row->grows || row->counted;
    if (row->grows) {
        size_t room = (size_t)PL_MIN(list->count, capacity);
        *(pl_ints *)member.at = (pl_ints){pl_alloc(restore->arena, row->stride, room)};
    }
    for (int i = 0; i < list->count; i++) {
        const pl_json *saved = &list->items[i];
        bool fits = count < capacity;
        if (fits) begin_item(member, count, restore->things);
        bool is_kept = fits && (is_absent(saved) ||
                                read_member(pl_member_item(member, count), saved, restore, NULL));
        if (!is_kept && is_packed) keep_aside(restore, at, saved);
        if (!is_kept && fits) begin_item(member, count, restore->things);
        count += !is_packed || (is_kept && !is_absent(saved));
    }
    if (row->grows) ((pl_ints *)member.at)->count = count;
    if (row->counted) *(int *)((char *)owner_of(member) + row->count_offset) = count;
}

static void read_map(pl_member member, const pl_json *value, pl_restore *restore, const route *at) {
    const pl_saved *row = member.row;
    bool is_old = row->old_order && value->type == PL_JSON_ARRAY;
    const pl_json *map = is_old ? value : pl_restore_object(restore, value, NULL);
    pl_keys keys = pl_keys_of(row, restore->things);
    for (int i = 0; pl_member_elements(member) && i < pl_json_count(map); i++) {
        const pl_json *entry = &map->items[i];
        int index = pl_key_find(keys, is_old ? old_name(row, i) : entry->key);
        bool is_read = index >= 0 && read_member(pl_member_item(member, index), entry, restore,
                                                 at && !is_old ? &(route){at, entry->key} : NULL);
        if (!is_read && index >= 0) clear(pl_member_item(member, index), restore->things);
        if (!is_read && !is_old) keep_aside(restore, at, entry);
    }
}

static void read_set(pl_member member, const pl_json *list, pl_restore *restore, const route *at) {
    pl_keys keys = pl_keys_of(member.row, restore->things);
    clear(member, restore->things);
    for (int i = 0, rank = 0; pl_member_elements(member) && i < list->count; i++) {
        int index = pl_key_find(keys, pl_restore_text(restore, &list->items[i], NULL, NULL));
        bool is_mask = member.row->type == PL_SAVED_IS_MASK;
        if (index < 0 || (is_mask && (size_t)index >= member.size * 8)) {
            keep_aside(restore, at, &list->items[i]);
        } else if (is_mask) {
            member.at[index / 8] = (char)(member.at[index / 8] | 1 << index % 8);
        } else if (!pl_member_has(member, index)) {
            pl_member_set_int(pl_member_item(member, index),
                              member.row->type == PL_SAVED_IS_ORDER ? ++rank : 1);
        }
    }
}

static void read_scalar(pl_member member, const pl_json *value, pl_restore *restore) {
    const pl_saved *row = member.row;
    if (row->type == PL_SAVED_IS_BOOL) {
        pl_member_set_int(member, pl_restore_bool(restore, value, NULL, false));
    } else if (row->type == PL_SAVED_IS_BITS) {
        *(uint64_t *)member.at = pl_restore_u64(restore, value, NULL, 0);
    } else if (row->type == PL_SAVED_IS_INT) {
        int64_t low = (int64_t)PL_MAX(row->min, -0x1p53), high = (int64_t)PL_MIN(row->max, 0x1p53);
        pl_member_set_int(member, pl_restore_int(restore, value, NULL, low, high, low));
    } else if (member.size == sizeof(float)) {
        *(float *)member.at = (float)pl_restore_number(restore, value, NULL, row->min, row->max, 0);
    } else {
        *(double *)member.at = pl_restore_number(restore, value, NULL, row->min, row->max, 0);
    }
}

// False if the value, or an object's member, names a thing that is gone.
static bool read_member(pl_member member, const pl_json *value, pl_restore *restore,
                        const route *at) {
    const pl_saved *row = member.row;
    if (row->type == PL_SAVED_IS_KEY) return read_key(member, value, restore);
    if (row->type == PL_SAVED_IS_CUSTOM) row->read(member.at, value, restore);
    if (row->type == PL_SAVED_IS_CUSTOM || is_absent(value)) return true;
    switch (row->type) {
    case PL_SAVED_IS_TEXT: read_text(member, value, restore); break;
    case PL_SAVED_IS_OBJECT:
        return !pl_restore_object(restore, value, NULL) ||
               read_rows(row->rows, member.at, value, restore, at);
    case PL_SAVED_IS_MAP: read_map(member, value, restore, at); break;
    case PL_SAVED_IS_LIST:
        if (pl_restore_array(restore, value, NULL)) read_list(member, value, restore, at);
        break;
    case PL_SAVED_IS_SET:
    case PL_SAVED_IS_MASK:
    case PL_SAVED_IS_ORDER:
        if (pl_restore_array(restore, value, NULL)) read_set(member, value, restore, at);
        break;
    default: read_scalar(member, value, restore);
    }
    return true;
}

bool pl_saved_read(const pl_saved *rows, void *owner, const pl_json *object, pl_restore *restore) {
    return read_rows(rows, owner, object, restore, object == restore->state ? &top : NULL);
}
