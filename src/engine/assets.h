// What the program carries inside, by path (docs/architecture.md lists them). The command line has
// it all linked in; the studio fetches what is asked for.
#pragma once

#include "base/text.h"

// A page lists the assets that its module needs among the game's files, behind this prefix.
#define PL_CARRIED_ASSET "//asset/"

typedef struct pl_assets {
    // `.data` is NULL if there is no such asset. The bytes outlive the call.
    pl_bytes (*get)(const struct pl_assets *assets, const char *path);
} pl_assets;
