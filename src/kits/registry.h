// The kits in this build. The table itself is src/kits/registry.cmake.
#pragma once

#include "engine/tools.h"

extern const pl_kit *const pl_kits[];            // NULL-terminated
extern const pl_kit_tools *const pl_all_tools[]; // in the same order

const pl_kit_tools *pl_tools_named(const char *kit); // NULL if there is none
