// Reaching the members that the rows of a state table describe.
#pragma once

#include "engine/saved.h"

// A row, and the size of its member: an item without one fills its element.
typedef struct {
    const pl_saved *row;
    char *at;
    size_t size;
} pl_member;

pl_member pl_member_of(const pl_saved *row, const void *owner);
char *pl_member_elements(pl_member member);
pl_member pl_member_item(pl_member member, int index);
int pl_member_capacity(pl_member member); // of a list

int64_t pl_member_int(pl_member member);
void pl_member_set_int(pl_member member, int64_t value);
double pl_member_number(pl_member member);
const char *pl_member_text(pl_member member);
bool pl_member_has(pl_member member, int index); // of a set, mask or order

// The names or things that a row's keys come from, numbered from `first` as the state does.
typedef struct {
    const pl_saved *row;
    const pl_things *things;
    int first, count;
} pl_keys;
pl_keys pl_keys_of(const pl_saved *row, const pl_things *things);
const char *pl_key_name(pl_keys keys, int index); // NULL if there is none
int pl_key_find(pl_keys keys, const char *name);  // -1 if there is none
