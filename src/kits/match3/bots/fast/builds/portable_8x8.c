// Boards of up to 8 columns and 8 rows, with registers of 128 bits: for WebAssembly, ARM and older
// x86.
#define HEIGHT 8
#define WORDS 1
#define LANES 2
#define ENGINE m3_portable_8x8
#include "kits/match3/bots/fast/build.h"
