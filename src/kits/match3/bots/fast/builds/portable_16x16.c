// Boards of up to 16 columns and 16 rows, with registers of 128 bits: for WebAssembly, ARM and
// older x86.
#define HEIGHT 16
#define WORDS 4
#define ENGINE m3_portable_16x16
#include "kits/match3/bots/fast/build.h"
