// Boards of up to 16 columns and 32 rows, in plain C: for WebAssembly, ARM and older x86.
#define HEIGHT 32
#define WORDS 8
#define ENGINE m3_portable_16x32
#include "kits/match3/bots/fast/build.h"
