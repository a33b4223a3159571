// What `greedy` does on a turn: tries each legal swap once.
#pragma once

#include "kits/match3/bots/fast/cascade.h"

typedef struct {
    int count, upright; // the upright ones come first
    uint8_t firsts[2 * SQUARE_COUNT + 8];
} swap_list;

INLINE void list_squares(squares set, uint8_t *list) {
#ifdef HAS_LANES
    const __m512i eighths = _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
    __m512i numbers = eighths * 0x0808080808080808 + 0x0706050403020100;
    _mm512_storeu_si512(list, _mm512_maskz_compress_epi8(set, numbers));
#else
    for (; set; set &= set - 1) *list++ = (uint8_t)first_of(set);
#endif
}

INLINE void list_legal(const bit_position *bits, swap_list *swaps) {
    swaps->upright = count_of(bits->down_swaps);
    swaps->count = swaps->upright + count_of(bits->across_swaps);
    list_squares(bits->down_swaps, swaps->firsts);
    list_squares(bits->across_swaps, swaps->firsts + swaps->upright);
}

INLINE int stride_of_swap(const swap_list *swaps, int place) {
    return 1 + (HEIGHT - 1) * (place >= swaps->upright);
}

INLINE int value_of(const m3_match *match, const state *now, bool is_rich) {
    if (is_rich && match->board->goals[0].type != M3_GOAL_GILD) return now->progress;
    int hits = is_rich && match->values_covers ? now->cover_hits : 0;
    return M3_COVER_HIT_WORTH * hits - M3_LAYER_WORTH * layers_of(now);
}

INLINE int try_swap(const m3_match *match, const bit_position *from, const swap_list *swaps,
                    int place, uint64_t turn, bool is_rich) {
    state now = from->now;
    lists marks;
    if (is_rich) copy_lists(&marks, from);
    now.random = m3_refills_for(turn, place);
    cascade((context){match, &from->layout, &now, &marks, is_rich}, swaps->firsts[place],
            stride_of_swap(swaps, place));
    return value_of(match, &now, is_rich);
}
