#include "kits/match3/bots/fast/tables.h"

#include "kits/match3/rules/board/luck.h"

// Each round puts one more digit in front of all the numbers so far.
static void prepare_digits(m3_bit_tables *tables, unsigned kinds) {
    tables->kinds = (int)kinds;
    tables->base = 1;
    tables->by_bit[0] = 0;
    for (int place = M3_KINDS_PER_HALF - 1; place >= 0; place--, tables->base *= kinds) {
        for (unsigned digit = 1; digit < kinds; digit++) {
            uint32_t fields = 0;
            for (int bit = 0; bit < 3; bit++) {
                fields |= (digit >> bit & 1) << (bit * M3_KINDS_PER_WORD + place);
            }
            for (unsigned rest = 0, number = digit * tables->base; rest < tables->base; rest++) {
                tables->by_bit[number + rest] = tables->by_bit[rest] | fields;
            }
        }
    }
}

static void prepare_rotations(m3_bit_tables *tables) {
    for (int i = 0; i < 8 * PL_COUNT(tables->rotations); i++) {
        tables->rotations[i / 8] |= (uint64_t)__builtin_rotateleft8(i / 8, i % 8) << 8 * (i % 8);
    }
}

// Bisection finds the very word at which the general rules' rounding turns to the next badge.
static void prepare_odds(m3_badge_odds *odds, const m3_content *content, double curse_factor) {
    int last = m3_badge_for(content, curse_factor, UINT64_MAX);
    uint64_t low = 0;
    odds->badges[0] = (int16_t)m3_badge_for(content, curse_factor, low);
    for (odds->count = 0; odds->badges[odds->count] != last; odds->count++) {
        uint64_t high = UINT64_MAX;
        while (high - low > 1) {
            uint64_t middle = low + (high - low) / 2;
            *(m3_badge_for(content, curse_factor, middle) == odds->badges[odds->count] ? &low
                                                                                       : &high) =
                middle;
        }
        odds->bounds[odds->count] = low = high;
        odds->badges[odds->count + 1] = (int16_t)m3_badge_for(content, curse_factor, high);
    }
}

static void prepare_chances(m3_bit_tables *tables, double badge_chance) {
    tables->badge_chance = badge_chance;
    tables->all_without[0] = M3_CERTAIN;
    uint64_t one_without = m3_chance_of_no_badge(badge_chance);
    for (int count = 1; count <= M3_MAX_SQUARES; count++) {
        tables->all_without[count] = m3_both(tables->all_without[count - 1], one_without);
    }
}

void m3_prepare_tables(m3_bit_tables *tables, const m3_board *board) {
    if (!tables->kinds) prepare_rotations(tables);
    if (tables->kinds != board->kinds.count) prepare_digits(tables, (unsigned)board->kinds.count);
    if (!tables->all_without[0] || tables->badge_chance != board->badge_chance) {
        prepare_chances(tables, board->badge_chance);
    }
    if (tables->content == board->content && tables->curse_factor == board->curse_factor) return;
    tables->content = board->content;
    tables->curse_factor = board->curse_factor;
    prepare_odds(&tables->odds[0], board->content, board->curse_factor);
    prepare_odds(&tables->odds[1], board->content, 0);
}

static int add_trait(m3_cover_planes *planes, uint64_t types) {
    if (!types) return -1;
    for (int i = 0; i < planes->traits; i++) {
        if (planes->types[i] == types) return i;
    }
    planes->types[planes->traits] = types;
    return planes->traits++;
}

// Numbers each type among those before it that have the same traits, and adds the numbers' bits.
static void tell_types_apart(m3_cover_planes *planes) {
    uint64_t bits[6] = {0};
    for (uint64_t rest = planes->types[0]; rest; rest &= rest - 1) {
        uint64_t type = rest & -rest, alike = planes->types[0] & (type - 1);
        for (int i = 1; i < planes->traits; i++) {
            alike &= planes->types[i] & type ? planes->types[i] : ~planes->types[i];
        }
        for (int bit = 0, number = __builtin_popcountll(alike); number >> bit; bit++) {
            if (number >> bit & 1) bits[bit] |= type;
        }
    }
    for (int bit = 0; bit < PL_COUNT(bits); bit++) add_trait(planes, bits[bit]);
}

void m3_plan_cover_planes(m3_cover_planes *planes, const m3_content *content, uint64_t on_board,
                          bool has_badges) {
    uint64_t types = on_board, blocked = 0, brittle = 0;
    for (int i = 0; has_badges && content->covers.count && i < content->badges.count; i++) {
        const m3_badge *badge = &content->badges.items[i];
        if (badge->effect == M3_BADGE_COVER_AMULETS) types |= (uint64_t)1 << badge->cover;
    }
    *planes = (m3_cover_planes){.types = {types}, .traits = 1};
    for (uint64_t rest = types; rest; rest &= rest - 1) {
        const m3_cover *cover = &content->covers.items[__builtin_ctzll(rest)];
        uint64_t type = rest & -rest;
        if (!cover->matches) blocked |= type;
        if (cover->broken_by == M3_BROKEN_BESIDE) brittle |= type;
        if (cover->spreads) planes->spreading |= type;
        while ((cover->layers - 1) >> planes->layer_bits) planes->layer_bits++;
    }
    planes->blocked = add_trait(planes, blocked);
    planes->brittle = add_trait(planes, brittle);
    tell_types_apart(planes);
}
