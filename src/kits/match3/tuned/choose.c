// Chooses an engine for a board and for this processor, and prepares its tables.
#include "kits/match3/board/luck.h"
#include "kits/match3/bots/engine.h"

extern const m3_engine m3_narrow_portable_engine, m3_wide_portable_engine;

#ifdef __x86_64__
extern const m3_engine m3_narrow_bmi2_engine, m3_wide_bmi2_engine;

// The first two generations of Zen have PEXT and PDEP, but run them very slowly.
static bool has_quick_bmi2(void) {
    return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2") &&
           !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}
#endif

const m3_engine *m3_choose_engine(const m3_board *board, m3_path path) {
    const m3_content *content = board->content;
    if (path == M3_GENERAL || board->columns > M3_BIT_COLUMNS || board->rows >= M3_WIDE_ROWS ||
        content->badges.count > M3_BIT_BADGE_TYPES || content->covers.count > M3_BIT_COVER_TYPES) {
        return &m3_general_engine;
    }
    bool narrow = board->rows <= M3_NARROW_ROWS;
#ifdef __x86_64__
    if (path == M3_FASTEST && has_quick_bmi2()) {
        return narrow ? &m3_narrow_bmi2_engine : &m3_wide_bmi2_engine;
    }
#endif
    return narrow ? &m3_narrow_portable_engine : &m3_wide_portable_engine;
}

static void prepare_digits(m3_bit_tables *tables, unsigned kinds) {
    tables->kinds = (int)kinds;
    tables->base = kinds * kinds * kinds * kinds;
    for (unsigned number = 0; number < tables->base; number++) {
        uint64_t fields = 0;
        unsigned rest = number;
        for (int place = M3_KINDS_AT_ONCE - 1; place >= 0; place--, rest /= kinds) {
            for (int bit = 0; bit < 3; bit++) {
                fields |= (uint64_t)(rest % kinds >> bit & 1) << (bit * M3_KIND_FIELD_BITS + place);
            }
        }
        tables->digits[number] = fields;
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
