#include "base/hash.h"

#include "base/random.h"

#include <string.h>

uint64_t pl_hash(const void *data, size_t size, uint64_t seed) {
    const uint8_t *bytes = data;
    uint64_t hash = pl_mix(seed + size + 0x9e3779b97f4a7c15U);
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        if (size - at >= 8)
            memcpy(&word, bytes + at, 8); // every target is little-endian
        else
            memcpy(&word, bytes + at, size - at);
        hash = pl_mix(hash ^ word) + 0x9e3779b97f4a7c15U;
    }
    return hash;
}

uint64_t pl_hash_text(const char *text) {
    return pl_hash(text, strlen(text), 0);
}
