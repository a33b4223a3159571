// Boards of up to 8 columns and 8 rows, on x86-64 with AVX-512 as Ice Lake and Zen 4 have it.
#define HEIGHT 8
#define WORDS 1
#define HAS_BMI2
#define LANES 8
#define ENGINE m3_avx512_8x8
#include "kits/match3/bots/fast/build.h"
