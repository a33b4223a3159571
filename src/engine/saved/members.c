#include "engine/saved/members.h"

#include <string.h>

pl_member pl_member_of(const pl_saved *row, const void *owner) {
    return (pl_member){row, (char *)owner + row->offset, row->size};
}

char *pl_member_elements(pl_member member) {
    return member.row->by_pointer || member.row->grows ? *(char **)member.at : member.at;
}

pl_member pl_member_item(pl_member member, int index) {
    const pl_saved *row = member.row;
    pl_member item =
        pl_member_of(row->item, pl_member_elements(member) + row->stride * (size_t)index);
    if (item.size == 0) item.size = row->stride;
    return item;
}

int pl_member_capacity(pl_member member) {
    const pl_saved *row = member.row;
    return row->capacity || row->by_pointer ? row->capacity : (int)(member.size / row->stride);
}

int64_t pl_member_int(pl_member member) {
    bool is_signed = member.row->min < 0 || member.row->optional;
    switch (member.size) {
    case 1: return is_signed ? *(int8_t *)member.at : *(uint8_t *)member.at;
    case 2: return is_signed ? *(int16_t *)member.at : *(uint16_t *)member.at;
    case 4:
        return member.row->max > INT32_MAX && !is_signed ? (int64_t) * (uint32_t *)member.at
                                                         : *(int32_t *)member.at;
    default: return *(int64_t *)member.at;
    }
}

void pl_member_set_int(pl_member member, int64_t value) {
    switch (member.size) {
    case 1: *(uint8_t *)member.at = (uint8_t)value; break;
    case 2: *(uint16_t *)member.at = (uint16_t)value; break;
    case 4: *(uint32_t *)member.at = (uint32_t)value; break;
    default: *(int64_t *)member.at = value;
    }
}

double pl_member_number(pl_member member) {
    return member.size == sizeof(float) ? *(float *)member.at : *(double *)member.at;
}

const char *pl_member_text(pl_member member) {
    return pl_member_elements(member);
}

// Every platform that Playloom runs on is little-endian, so a mask of any width is a run of bytes.
bool pl_member_has(pl_member member, int index) {
    if (member.row->type != PL_SAVED_IS_MASK) return pl_member_int(pl_member_item(member, index));
    return (size_t)index < member.size * 8 && ((uint8_t)member.at[index / 8] >> index % 8 & 1);
}

pl_keys pl_keys_of(const pl_saved *row, const pl_things *things) {
    pl_keys keys = {.row = row, .things = things};
    if (row->target) keys.count = pl_thing_count(things, row->target);
    if (row->within) keys.first = pl_things_before(things, row->within, row->target);
    while (row->names && row->names[keys.count]) keys.count++;
    return keys;
}

const char *pl_key_name(pl_keys keys, int index) {
    index -= keys.first;
    if (index < 0 || index >= keys.count) return NULL;
    return keys.row->names ? keys.row->names[index]
                           : pl_thing_id(keys.things, keys.row->target, index);
}

int pl_key_find(pl_keys keys, const char *name) {
    if (!name) return -1;
    int place = keys.row->names ? pl_text_index(keys.row->names, name)
                                : pl_thing_find(keys.things, keys.row->target, name);
    return place < 0 ? -1 : keys.first + place;
}
