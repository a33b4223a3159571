// What a kit reads its saved state with. No value in a save is trusted: each getter marks the save
// as damaged if a value has the wrong type, keeps it in range, and gives the fallback if absent.
#pragma once

#include "engine/kit.h"

struct pl_restore {
    pl_arena *arena;      // the state's
    const pl_json *state; // the saved state, with what was kept aside put back
    int version;          // that of the kit's state table at the time
    const char *damage;   // the first fault found
    PL_LIST_OF(struct pl_aside) aside;
    const pl_things *things;
    void *into; // the state that is being filled
};

// A section is the keys that lead to a part of the state, with this between them.
#define PL_SECTION_SEPARATOR '\x1f'

struct pl_aside {
    const char *section;
    const pl_json *member;
};

// A NULL key reads `from` itself.
double pl_restore_number(pl_restore *restore, const pl_json *from, const char *key, double low,
                         double high, double fallback);
int64_t pl_restore_int(pl_restore *restore, const pl_json *from, const char *key, int64_t low,
                       int64_t high, int64_t fallback);
uint64_t pl_restore_u64(pl_restore *restore, const pl_json *from, const char *key,
                        uint64_t fallback);
bool pl_restore_bool(pl_restore *restore, const pl_json *from, const char *key, bool fallback);
const char *pl_restore_text(pl_restore *restore, const pl_json *from, const char *key,
                            const char *fallback);
const pl_json *pl_restore_object(pl_restore *restore, const pl_json *from, const char *key);
const pl_json *pl_restore_array(pl_restore *restore, const pl_json *from, const char *key);
void pl_restore_fail(pl_restore *restore, const char *format, ...) PL_PRINTF(2);

// Keeps a member of the object (or an item of the list) `state.<section>` whose thing is gone from
// the game. The engine carries it in later saves, and offers it again at each restore.
void pl_restore_keep_aside(pl_restore *restore, const char *section, const pl_json *member);
