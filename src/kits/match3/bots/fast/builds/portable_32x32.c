// Boards of up to 32 columns and 32 rows, with registers of 128 bits: for WebAssembly, ARM and
// older x86.
#define HEIGHT 32
#define WORDS 16
#define ENGINE m3_portable_32x32
#include "kits/match3/bots/fast/build.h"
