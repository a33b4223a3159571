// Boards of up to 32 columns and 32 rows, on x86-64 with BMI2 and AVX2.
#define HEIGHT 32
#define WORDS 16
#define HAS_BMI2
#define ENGINE m3_bmi2_32x32
#include "kits/match3/bots/fast/build.h"
