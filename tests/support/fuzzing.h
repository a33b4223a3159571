// What fuzz targets share.
#pragma once

#include "support/monkey.h"

enum { FUZZ_WORK = 200000 }; // see pl_turn_spend: keeps each input quick

int LLVMFuzzerInitialize(int *count, char ***words);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

// Adds a first input to the folder that FUZZ_CORPUS names.
void fuzz_seed(pl_bytes input);
// Ends the run, so that the input is kept, unless the condition holds.
void fuzz_require(bool condition, const char *what);
// A mutator for JSON: mostly it keeps the syntax, so that the input gets past the reader.
size_t fuzz_mutate_json(uint8_t *data, size_t size, size_t most, unsigned seed);
// Plays on a little, as a page would, and requires that what it saves then loads.
void fuzz_play_on(pl_session *session, uint64_t seed);
