// The fast engine for boards of up to 8 by 8, in plain C: for WebAssembly, ARM and older x86.
#include "kits/match3/bots/engine.h"
#include "kits/match3/rules/board/luck.h"

#include <string.h>

#define HEIGHT 8
#define ENGINE m3_narrow_portable_engine
#define ENGINE_NAME "portable"
#ifdef __x86_64__
#pragma clang attribute push(__attribute__((target("popcnt"))), apply_to = function)
#endif
#include "kits/match3/bots/fast/engine_body.h"
#ifdef __x86_64__
#pragma clang attribute pop
#endif
