#pragma once

#include "engine/tools.h"

// Finds the kit's target and reads its value into `options`. NULL, or what is wrong with them.
const char *pl_target_read(pl_arena *arena, const pl_kit_tools *tools, pl_tune_options *options);
