#include "base/index.h"

#include "base/hash.h"
#include "base/text.h"

#include <string.h>
#include <unistd.h>

struct pl_index_slot {
    const char *key;
    uint32_t hash;
    int value;
};

// Each process hashes in its own way, so that nobody can write keys that all land in one slot.
// Nothing walks an index, so no result depends on it. A page reads only its own user's input.
static uint64_t seed;

#ifndef __wasm__
__attribute__((constructor)) static void choose_seed(void) {
    if (getentropy(&seed, sizeof seed) != 0) seed = (uintptr_t)&seed;
}
#endif

static uint32_t hash_of(const char *key) {
    pl_budget_step();
    return (uint32_t)pl_hash(key, strlen(key), seed);
}

static pl_index_slot *slot_for(const pl_index *index, const char *key, uint32_t hash) {
    for (uint32_t at = hash;; at++) {
        pl_index_slot *slot = &index->slots[at & (uint32_t)(index->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0)) return slot;
    }
}

int pl_index_get(const pl_index *index, const char *key) {
    if (!index->count || !key) return -1;
    const pl_index_slot *slot = slot_for(index, key, hash_of(key));
    return slot->key ? slot->value : -1;
}

int pl_index_get_any_form(const pl_index *index, const char *key) {
    int value = pl_index_get(index, key);
    if (value >= 0 || !key || pl_text_is_ascii(key)) return value;
    pl_arena scratch = {0};
    value = pl_index_get(index, pl_text_compose(&scratch, key));
    if (value < 0) value = pl_index_get(index, pl_text_decompose(&scratch, key));
    pl_arena_free(&scratch);
    return value;
}

static void enlarge(pl_arena *arena, pl_index *index) {
    pl_index old = *index;
    index->capacity = old.capacity ? old.capacity * 2 : 16;
    index->slots = PL_NEW(arena, pl_index_slot, index->capacity);
    for (int i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) *slot_for(index, old.slots[i].key, old.slots[i].hash) = old.slots[i];
    }
}

void pl_index_set(pl_arena *arena, pl_index *index, const char *key, int value) {
    if (index->count * 2 >= index->capacity) enlarge(arena, index);
    uint32_t hash = hash_of(key);
    pl_index_slot *slot = slot_for(index, key, hash);
    index->count += !slot->key;
    *slot = (pl_index_slot){key, hash, value};
}
