// The headers of this folder are one program. Each file in builds/ compiles it for one size of
// board (HEIGHT, WORDS) and one set of instructions (HAS_BMI2, LANES), as the engine named ENGINE.
#pragma once

#include "kits/match3/bots/engine.h"
#include "kits/match3/rules/board/luck.h"

#include <string.h>

// No vector is passed to a function of another file, so how it would be passed does not matter.
#pragma clang diagnostic ignored "-Wpsabi"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#ifdef __x86_64__
#include <immintrin.h>

#if defined(LANES) && LANES == 8
#define ENGINE_NAME "avx512"
#pragma clang attribute push(                                                                      \
    __attribute__((target("bmi,bmi2,popcnt,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,"     \
                          "avx512bitalg,avx512vpopcntdq,gfni"))),                                  \
    apply_to = function)
#elif defined(HAS_BMI2)
#define ENGINE_NAME "bmi2"
#pragma clang attribute push(__attribute__((target("bmi,bmi2,popcnt,avx2"))), apply_to = function)
#else
#define ENGINE_NAME "portable"
#pragma clang attribute push(__attribute__((target("popcnt,sse4.2"))), apply_to = function)
#endif
#include "kits/match3/bots/fast/engine_body.h"
#pragma clang attribute pop

#elif !defined(HAS_BMI2)
#define ENGINE_NAME "portable"
#include "kits/match3/bots/fast/engine_body.h"
#endif
