// The fast engine for boards of up to 8 by 8, on x86-64 with AVX-512 as Ice Lake and Zen 4 have it.
#include "kits/match3/bots/engine.h"
#include "kits/match3/rules/board/luck.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define HEIGHT 8
#define HAS_BMI2
#define HAS_LANES
#define ENGINE m3_narrow_avx512_engine
#define ENGINE_NAME "avx512"
#pragma clang attribute push(                                                                      \
    __attribute__((target("bmi,bmi2,popcnt,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,"     \
                          "avx512bitalg,avx512vpopcntdq,gfni"))),                                  \
    apply_to = function)
#include "kits/match3/bots/fast/engine_body.h"
#pragma clang attribute pop
#endif
