// Scratch room for searches over cells, which costs nothing to clear.
#pragma once

#include "kits/zoo/rules/world/world.h"

enum { ZOO_MAX_NODES = 1 << 14, ZOO_NODE_SLOTS = 2 * ZOO_MAX_NODES };

typedef struct {
    zoo_cell cell;
    int parent, way, cost;
} zoo_node;

typedef struct zoo_search {
    zoo_node nodes[ZOO_MAX_NODES];
    int count, first_key;
    struct {
        uint32_t round;
        int key;
    } slots[ZOO_NODE_SLOTS];
    uint32_t round;
    uint64_t heap[ZOO_MAX_NODES];
} zoo_search;

static inline void zoo_search_begin(zoo_search *search) {
    search->round++;
    search->count = 0;
}

// Adds the node unless one with that key was added before, or there is no room.
static inline bool zoo_search_add(zoo_search *search, int key, zoo_node node) {
    // Keys count from the first, so that small searches all use the same few slots, which stay
    // cached.
    if (search->count == 0) search->first_key = key;
    uint32_t slot = (uint32_t)(key - search->first_key) * 2654435761U >> 17;
    for (; search->slots[slot].round == search->round; slot = (slot + 1) % ZOO_NODE_SLOTS) {
        if (search->slots[slot].key == key) return false;
    }
    if (search->count == ZOO_MAX_NODES) return false;
    search->slots[slot].round = search->round;
    search->slots[slot].key = key;
    search->nodes[search->count++] = node;
    return true;
}
