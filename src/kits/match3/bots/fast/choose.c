// Chooses an engine for a board and for this processor, and prepares its tables.
#include "kits/match3/bots/engine.h"
#include "kits/match3/rules/board/luck.h"

extern const m3_engine m3_narrow_portable_engine, m3_wide_portable_engine;

#ifdef __x86_64__
extern const m3_engine m3_narrow_bmi2_engine, m3_wide_bmi2_engine, m3_narrow_avx512_engine;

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

const m3_engine *m3_choose_engine(const m3_board *board, m3_path path) {
    const m3_content *content = board->content;
    if (path == M3_GENERAL || board->goal_count > 1 || board->goals[0].type > M3_GOAL_SCORE ||
        board->columns > M3_BIT_COLUMNS || board->rows >= M3_WIDE_ROWS ||
        content->badges.count > M3_BIT_BADGE_TYPES || content->covers.count > M3_BIT_COVER_TYPES) {
        return &m3_general_engine;
    }
    bool narrow = board->rows <= M3_NARROW_ROWS;
#ifdef __x86_64__
    if (!__builtin_cpu_supports("popcnt")) return &m3_general_engine;
    if (path != M3_PORTABLE && has_quick_bmi2()) {
        if (path == M3_FASTEST && narrow && has_lanes()) return &m3_narrow_avx512_engine;
        return narrow ? &m3_narrow_bmi2_engine : &m3_wide_bmi2_engine;
    }
#endif
    return narrow ? &m3_narrow_portable_engine : &m3_wide_portable_engine;
}

// Each round puts one more digit in front of all the numbers so far.
static void prepare_digits(m3_bit_tables *tables, unsigned kinds) {
    tables->kinds = (int)kinds;
    tables->base = 1;
    tables->digits[0] = 0;
    for (int place = M3_KINDS_PER_HALF - 1; place >= 0; place--, tables->base *= kinds) {
        for (unsigned digit = 1; digit < kinds; digit++) {
            uint32_t fields = 0;
            for (int bit = 0; bit < 3; bit++) {
                fields |= (digit >> bit & 1) << (bit * M3_KINDS_PER_WORD + place);
            }
            for (unsigned rest = 0; rest < tables->base; rest++) {
                tables->digits[digit * tables->base + rest] = tables->digits[rest] | fields;
            }
        }
    }
}

void m3_prepare_tables(m3_bit_tables *tables, int kinds, double badge_chance) {
    if (tables->kinds != kinds) prepare_digits(tables, (unsigned)kinds);
    if (tables->all_without[0] && tables->badge_chance == badge_chance) return;
    tables->badge_chance = badge_chance;
    tables->all_without[0] = M3_CERTAIN;
    uint64_t one_without = m3_chance_of_no_badge(badge_chance);
    for (int count = 1; count <= M3_BIT_SQUARES; count++) {
        tables->all_without[count] = m3_both(tables->all_without[count - 1], one_without);
    }
}
