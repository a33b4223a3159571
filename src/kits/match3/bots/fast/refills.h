// The new amulets that fill the holes of a fall, a word at a time.
#pragma once

#include "kits/match3/bots/fast/state.h"

// The kinds of the next few new amulets.
typedef struct {
    uint32_t kinds;
    int count;
} refills;

// One word of each plane. Those of covers fall only if they are among the first `count`.
typedef struct {
    word *first;
    ptrdiff_t stride;
    int count;
} plane_words;
#define PLANE_WORD(plane) planes.first[(plane)*planes.stride]

// Three bytes, each with one bit of eight kinds, from two numbers of four digits.
INLINE refills refills_of(const m3_bit_tables *tables, uint64_t low, uint64_t high) {
    return (refills){tables->by_bit[low] | tables->by_bit[high] << M3_KINDS_PER_HALF,
                     M3_KINDS_PER_WORD};
}

INLINE refills draw_refills(const m3_bit_tables *tables, pl_random *random) {
    uint64_t bits = pl_random_bits(random);
    uint32_t low = (uint32_t)bits, high = (uint32_t)(bits >> 32);
    return refills_of(tables, m3_take_digit(&low, tables->base),
                      m3_take_digit(&high, tables->base));
}

#ifdef HAS_BMI2
// There are refills enough for the holes.
INLINE void deposit(refills *next, uint64_t holes, plane_words planes) {
    UNROLLED
    for (int i = 0; i < 3; i++)
        PLANE_WORD(i) |= _pdep_u64(next->kinds >> i * M3_KINDS_PER_WORD, holes);
    next->kinds >>= count_in(holes);
    next->count -= count_in(holes);
}
#else
// Fills the highest run of holes, or as much of it as `reach` has bits. Gives the holes that are
// left.
INLINE uint64_t deposit_run(refills *next, uint64_t holes, uint64_t reach, uint64_t kinds[3]) {
    uint64_t first = holes & -holes, run = holes & ~(holes + first) & first * reach;
    UNROLLED
    for (int i = 0; i < 3; i++) kinds[i] |= (next->kinds >> i * M3_KINDS_PER_WORD) * first & run;
    next->kinds >>= count_in(run);
    next->count -= count_in(run);
    return holes ^ run;
}

INLINE void deposit(refills *next, uint64_t holes, plane_words planes) {
    uint64_t kinds[] = {PLANE_WORD(0), PLANE_WORD(1), PLANE_WORD(2)};
    do {
        UNROLLED
        for (int i = 0; i < PL_MIN(COLUMNS_PER_WORD, 3); i++)
            holes = deposit_run(next, holes, UINT64_MAX, kinds);
    } while (RARELY(holes));
    UNROLLED
    for (int i = 0; i < 3; i++) PLANE_WORD(i) = kinds[i];
}
#endif

// Fills more holes than there are refills left for. It is kept out of line, which leaves the usual
// fall registers enough.
static __attribute__((noinline)) refills fill_many(const m3_bit_tables *tables, word *first,
                                                   ptrdiff_t stride, uint64_t holes, refills next,
                                                   pl_random *random) {
    plane_words planes = {first, stride};
#ifdef HAS_BMI2
    while (count_in(holes) > next.count) {
        uint64_t some = holes & (nth_in(holes, next.count) - 1);
        deposit(&next, some, planes);
        holes ^= some;
        next = draw_refills(tables, random);
    }
    deposit(&next, holes, planes);
#else
    uint64_t kinds[] = {PLANE_WORD(0), PLANE_WORD(1), PLANE_WORD(2)};
    while (holes) {
        if (next.count == 0) next = draw_refills(tables, random);
        holes = deposit_run(&next, holes, (ONE << next.count) - 1, kinds);
    }
    UNROLLED
    for (int i = 0; i < 3; i++) PLANE_WORD(i) = kinds[i];
#endif
    return next;
}

INLINE void fill(const m3_bit_tables *tables, plane_words planes, uint64_t holes, refills *next,
                 pl_random *random) {
    if (RARELY(count_in(holes) > next->count)) {
        *next = fill_many(tables, planes.first, planes.stride, holes, *next, random);
    } else {
        deposit(next, holes, planes);
    }
}
