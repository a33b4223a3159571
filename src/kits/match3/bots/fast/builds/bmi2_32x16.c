// Boards of up to 32 columns and 16 rows, on x86-64 with BMI2 and AVX2.
#define HEIGHT 16
#define WORDS 8
#define HAS_BMI2
#define ENGINE m3_bmi2_32x16
#include "kits/match3/bots/fast/build.h"
