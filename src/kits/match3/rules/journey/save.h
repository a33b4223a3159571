// What writing and reading a save share.
#pragma once

#include "kits/match3/rules/journey/inner.h"

// Any of the content's lists.
typedef struct {
    const void *items;
    int count;
    size_t size;
} m3_things;
#define M3_THINGS(list) ((m3_things){(list).items, (list).count, sizeof *(list).items})

m3_things m3_things_at(const m3_content *content, m3_place place);
m3_things m3_receipt_details(const m3_content *content, m3_shop shop); // what its `detail` names
