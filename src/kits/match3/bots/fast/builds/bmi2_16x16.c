// Boards of up to 16 columns and 16 rows, on x86-64 with BMI2 and AVX2.
#define HEIGHT 16
#define WORDS 4
#define HAS_BMI2
#define ENGINE m3_bmi2_16x16
#include "kits/match3/bots/fast/build.h"
