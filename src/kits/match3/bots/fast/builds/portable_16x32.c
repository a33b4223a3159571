// Boards of up to 16 columns and 32 rows, with registers of 128 bits: for WebAssembly, ARM and
// older x86.
#define HEIGHT 32
#define WORDS 8
#define ENGINE m3_portable_16x32
#include "kits/match3/bots/fast/build.h"
