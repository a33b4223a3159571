// Seeded random numbers (SplitMix64): one word of state, the same sequence on every platform.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} pl_random;

static inline uint64_t pl_mix(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

// Each stream of one seed is a sequence of its own: give each run or purpose its own stream.
static inline pl_random pl_random_from(uint64_t seed, uint64_t stream) {
    return (pl_random){pl_mix(pl_mix(seed + 0x9e3779b97f4a7c15U) ^ (stream * 0xd1342543de82ef95U))};
}

static inline uint64_t pl_random_bits(pl_random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return pl_mix(random->state);
}

// From 0 up to, not including, `count`.
static inline int pl_random_below(pl_random *random, int count) {
    return (int)(((pl_random_bits(random) >> 32) * (uint32_t)count) >> 32);
}

// Both ends included.
static inline int pl_random_between(pl_random *random, int low, int high) {
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(((pl_random_bits(random) >> 32) * span) >> 32));
}

// From 0 up to, not including, 1.
static inline double pl_random_unit(pl_random *random) {
    return (double)(pl_random_bits(random) >> 11) * 0x1p-53;
}

static inline bool pl_random_chance(pl_random *random, double share) {
    return pl_random_unit(random) < share;
}
