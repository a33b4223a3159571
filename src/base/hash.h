// A 64-bit hash for states and tables. Whoever knows the seed can forge collisions.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t pl_hash(const void *data, size_t size, uint64_t seed);
uint64_t pl_hash_text(const char *text);
