// Boards of up to 8 columns and 8 rows, on x86-64 with BMI2 and AVX2.
#define HEIGHT 8
#define WORDS 1
#define HAS_BMI2
#define LANES 4
#define ENGINE m3_bmi2_8x8
#include "kits/match3/bots/fast/build.h"
