// Boards of up to 8 columns and 16 rows, on x86-64 with BMI2 and AVX2.
#define HEIGHT 16
#define WORDS 2
#define HAS_BMI2
#define ENGINE m3_bmi2_8x16
#include "kits/match3/bots/fast/build.h"
