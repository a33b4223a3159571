// Chooses an engine for a board and for this processor.
#include "kits/match3/bots/engine.h"

extern const m3_engine m3_portable_8x8, m3_portable_8x16, m3_portable_16x16, m3_portable_32x16,
    m3_portable_16x32, m3_portable_32x32;
static const m3_engine *const portable_engines[] = {&m3_portable_8x8,   &m3_portable_8x16,
                                                    &m3_portable_16x16, &m3_portable_32x16,
                                                    &m3_portable_16x32, &m3_portable_32x32};

#ifdef __x86_64__
extern const m3_engine m3_avx512_8x8;
extern const m3_engine m3_bmi2_8x8, m3_bmi2_8x16, m3_bmi2_16x16, m3_bmi2_32x16, m3_bmi2_16x32,
    m3_bmi2_32x32;
static const m3_engine *const bmi2_engines[] = {&m3_bmi2_8x8,   &m3_bmi2_8x16,  &m3_bmi2_16x16,
                                                &m3_bmi2_32x16, &m3_bmi2_16x32, &m3_bmi2_32x32};

// The first two generations of Zen have PEXT and PDEP, but run them very slowly.
static bool has_quick_bmi2(void) {
    return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2") &&
           !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}

static bool has_lanes(void) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
           __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("gfni");
}
#endif

static const m3_engine *smallest_for(const m3_board *board, const m3_engine *const *engines) {
    while ((*engines)->columns < board->columns || (*engines)->rows < board->rows) engines++;
    return *engines;
}

const m3_engine *m3_choose_engine(const m3_board *board, m3_path path) {
    const m3_content *content = board->content;
    if (path == M3_GENERAL || content->badges.count > M3_BIT_BADGE_TYPES ||
        content->covers.count > M3_BIT_COVER_TYPES) {
        return &m3_general_engine;
    }
#ifdef __x86_64__
    if (!__builtin_cpu_supports("popcnt") || !__builtin_cpu_supports("sse4.2"))
        return &m3_general_engine;
    if (path != M3_PORTABLE && has_quick_bmi2()) {
        const m3_engine *engine = smallest_for(board, bmi2_engines);
        return engine == &m3_bmi2_8x8 && path == M3_FASTEST && has_lanes() ? &m3_avx512_8x8
                                                                           : engine;
    }
#endif
    return smallest_for(board, portable_engines);
}
