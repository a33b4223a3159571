// Boards of up to 32 columns and 16 rows, with registers of 128 bits: for WebAssembly, ARM and
// older x86.
#define HEIGHT 16
#define WORDS 8
#define ENGINE m3_portable_32x16
#include "kits/match3/bots/fast/build.h"
