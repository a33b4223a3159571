// For benchmark programs, native and WebAssembly alike.
#pragma once

#include "engine/game.h"

double bench_cpu_seconds(void);
pl_bytes bench_read(pl_arena *arena, const char *path); // ends the program if it cannot
// A game from a file or folder, without its media. Ends the program if it has errors.
pl_game *bench_open(pl_arena *arena, const char *path);
