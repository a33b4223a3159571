// Limits that no field's range states. Each is a row: the reference lists it, and `check` warns a
// game that asks for more than it will get.
#pragma once

#include "content/problems.h"

typedef struct {
    const char *what; // in the plural: "wild goos in all biomes"
    double max;
    const char *beyond; // what happens past it, as a sentence
    // How much the content asks for, and where. NULL for a limit that only play can reach.
    double (*measure)(const void *content, pl_place *place);
    const char *fix; // with `measure`
} pl_limit;

// The engine's own. Like a kit's list, it ends with an empty row.
extern const pl_limit pl_engine_limits[];

void pl_limits_check(const pl_limit *limits, const void *content, pl_problems *problems);
