// A state as JSON, by its table.
#include "engine/saved/members.h"

#include <stdlib.h>

static bool applies(const pl_saved *row, const void *owner, const pl_saving *saving) {
    if (saving->purpose == PL_FOR_HASH && row->unhashed) return false;
    if (saving->purpose == PL_FOR_VIEW && row->secret) return false;
    return !row->when || row->when(owner);
}

static const void *owner_of(pl_member member) {
    return member.at - member.row->offset;
}

static int list_count(pl_member member) {
    if (member.row->grows) return ((const pl_ints *)member.at)->count;
    if (!member.row->counted) return pl_member_capacity(member);
    return *(const int *)((const char *)owner_of(member) + member.row->count_offset);
}

static bool is_blank(pl_member member, const pl_saving *saving);

static bool has_blank_rows(pl_member member, const pl_saving *saving) {
    for (const pl_saved *row = member.row->rows; row->key; row++) {
        if (applies(row, member.at, saving) && !is_blank(pl_member_of(row, member.at), saving))
            return false;
    }
    return true;
}

static bool has_blank_entries(pl_member member, const pl_saving *saving) {
    pl_keys keys = pl_keys_of(member.row, saving->things);
    if (member.row->by_pointer && !pl_member_elements(member)) return true;
    for (int i = keys.first; i < keys.first + keys.count; i++) {
        bool is_map = member.row->type == PL_SAVED_IS_MAP;
        if (is_map ? !is_blank(pl_member_item(member, i), saving) : pl_member_has(member, i))
            return false;
    }
    return true;
}

static bool has_blank_items(pl_member member, const pl_saving *saving) {
    if (member.row->grows || member.row->counted) return list_count(member) == 0;
    for (int i = 0; i < list_count(member); i++) {
        if (!is_blank(pl_member_item(member, i), saving)) return false;
    }
    return true;
}

static bool is_blank(pl_member member, const pl_saving *saving) {
    switch (member.row->type) {
    case PL_SAVED_IS_BOOL:
    case PL_SAVED_IS_INT:
    case PL_SAVED_IS_BITS: return pl_member_int(member) == 0;
    case PL_SAVED_IS_NUMBER: return pl_member_number(member) == 0;
    case PL_SAVED_IS_TEXT: return pl_text_empty(pl_member_text(member));
    case PL_SAVED_IS_KEY: return pl_member_int(member) < 0;
    case PL_SAVED_IS_OBJECT: return has_blank_rows(member, saving);
    case PL_SAVED_IS_LIST: return has_blank_items(member, saving);
    case PL_SAVED_IS_CUSTOM: return false;
    default: return has_blank_entries(member, saving);
    }
}

static void write_member(pl_member member, const char *key, const pl_saving *saving);

static void write_list(pl_member member, const char *key, const pl_saving *saving) {
    pl_begin_array(saving->out, key);
    for (int i = 0, count = list_count(member); i < count; i++) {
        pl_member item = pl_member_item(member, i);
        if (applies(item.row, owner_of(item), saving)) {
            write_member(item, NULL, saving);
        } else {
            pl_write_null(saving->out, NULL);
        }
    }
    pl_end_array(saving->out);
}

// A later thing with the id of an earlier one can never be named, so it is not saved.
static const char *own_name(pl_keys keys, int index) {
    const char *name = pl_key_name(keys, index);
    return keys.row->names || pl_key_find(keys, name) == index ? name : NULL;
}

static void write_map(pl_member member, const char *key, const pl_saving *saving) {
    pl_keys keys = pl_keys_of(member.row, saving->things);
    pl_begin_object(saving->out, key);
    for (int i = keys.first; pl_member_elements(member) && i < keys.first + keys.count; i++) {
        pl_member item = pl_member_item(member, i);
        if (!applies(item.row, owner_of(item), saving)) continue;
        if (member.row->sparse && is_blank(item, saving)) continue;
        const char *name = own_name(keys, i);
        if (name) write_member(item, name, saving);
    }
    pl_end_object(saving->out);
}

typedef struct {
    int64_t rank;
    int index;
} ranked;

static int compare_ranks(const void *a, const void *b) {
    const ranked *left = a, *right = b;
    return left->rank != right->rank ? (left->rank > right->rank ? 1 : -1)
                                     : left->index - right->index;
}

static void write_set(pl_member member, const char *key, const pl_saving *saving) {
    pl_keys keys = pl_keys_of(member.row, saving->things);
    bool is_ordered = member.row->type == PL_SAVED_IS_ORDER;
    PL_LIST_OF(ranked) held = {0};
    for (int i = keys.first; pl_member_elements(member) && i < keys.first + keys.count; i++) {
        if (!pl_member_has(member, i)) continue;
        *PL_PUSH(saving->out->buf.arena, held) =
            (ranked){is_ordered ? pl_member_int(pl_member_item(member, i)) : 0, i};
    }
    if (is_ordered && held.count > 1)
        qsort(held.items, (size_t)held.count, sizeof(ranked), compare_ranks);
    pl_begin_array(saving->out, key);
    for (int i = 0; i < held.count; i++)
        pl_write_text(saving->out, NULL, pl_key_name(keys, held.items[i].index));
    pl_end_array(saving->out);
}

static void write_member(pl_member member, const char *key, const pl_saving *saving) {
    pl_writer *out = saving->out;
    const pl_saved *row = member.row;
    switch (row->type) {
    case PL_SAVED_IS_BOOL: pl_write_bool(out, key, pl_member_int(member)); break;
    case PL_SAVED_IS_INT: pl_write_int(out, key, pl_member_int(member)); break;
    case PL_SAVED_IS_NUMBER: pl_write_number(out, key, pl_member_number(member)); break;
    case PL_SAVED_IS_BITS: pl_write_u64(out, key, *(const uint64_t *)member.at); break;
    case PL_SAVED_IS_TEXT: pl_write_text(out, key, pl_member_text(member)); break;
    case PL_SAVED_IS_KEY:
        pl_write_text(out, key,
                      pl_key_name(pl_keys_of(row, saving->things), (int)pl_member_int(member)));
        break;
    case PL_SAVED_IS_OBJECT:
        pl_begin_object(out, key);
        pl_saved_write(row->rows, member.at, saving);
        pl_end_object(out);
        break;
    case PL_SAVED_IS_LIST: write_list(member, key, saving); break;
    case PL_SAVED_IS_MAP: write_map(member, key, saving); break;
    case PL_SAVED_IS_CUSTOM: row->write(member.at, key, saving); break;
    default: write_set(member, key, saving);
    }
}

void pl_saved_write(const pl_saved *rows, const void *owner, const pl_saving *saving) {
    for (const pl_saved *row = rows; row->key; row++) {
        pl_member member = pl_member_of(row, owner);
        if (applies(row, owner, saving) && !(row->sparse && is_blank(member, saving)))
            write_member(member, row->key, saving);
    }
}
