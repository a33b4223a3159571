// Boards of up to 8 columns and 8 rows, in plain C: for WebAssembly, ARM and older x86.
#define HEIGHT 8
#define WORDS 1
#define ENGINE m3_portable_8x8
#include "kits/match3/bots/fast/build.h"
