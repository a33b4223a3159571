// Reading a text as an author's file.
#pragma once

#include "support/testing.h"

typedef struct {
    const pl_json *root;
    pl_problems problems;
    const char *compact; // the tree, written out again
    const char *printed; // the problems
} reading;

reading read_bytes(pl_bytes bytes);
reading read_text(const char *text); // ' stands for "
