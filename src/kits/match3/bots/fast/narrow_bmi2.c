// The fast engine for boards of up to 8 by 8, on x86-64 with BMI2 and AVX2.
#include "kits/match3/bots/engine.h"
#include "kits/match3/rules/board/luck.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define HEIGHT 8
#define HAS_BMI2
#define ENGINE m3_narrow_bmi2_engine
#define ENGINE_NAME "bmi2"
#pragma clang attribute push(__attribute__((target("bmi,bmi2,popcnt,avx2"))), apply_to = function)
#include "kits/match3/bots/fast/engine_body.h"
#pragma clang attribute pop
#endif
