// Covers, which are nothing but planes: one for each trait in which a board's covers differ.
#pragma once

#include "kits/match3/bots/fast/state.h"

// Sets every plane of a cover but COVERED itself.
INLINE void describe_covers(context c, squares where, int type, int layers) {
    const m3_cover_planes *covers = &c.layout->covers;
    squares *planes = &c.now->planes[COVERED];
    for (int i = 1; i < covers->traits; i++)
        planes[i] |= where & all_if(covers->types[i] >> type & 1);
    for (int i = 0; i < covers->layer_bits; i++) {
        planes[covers->traits + i] |= where & all_if((layers - 1) >> i & 1);
    }
}

INLINE squares covered_by(context c, int type) {
    const m3_cover_planes *covers = &c.layout->covers;
    squares set = c.now->planes[COVERED] & all_if(covers->types[0] >> type & 1);
    for (int i = 1; i < covers->traits; i++) {
        set &= c.now->planes[COVERED + i] ^ all_if(!(covers->types[i] >> type & 1));
    }
    return set;
}

INLINE int cover_layers_in(context c, squares covered) {
    const m3_cover_planes *covers = &c.layout->covers;
    int layers = count_of(covered);
    for (int i = 0; i < covers->layer_bits; i++) {
        layers += count_of(covered & c.now->planes[COVERED + covers->traits + i]) << i;
    }
    return layers;
}

// Takes a layer from each of `hit`, and all from each of `shed`.
INLINE void wear_covers(context c, squares hit, squares shed) {
    const m3_cover_planes *covers = &c.layout->covers;
    squares *planes = c.now->planes, borrow = hit;
    for (uint64_t rest = c.types_hit ? covers->spreading : 0; rest; rest &= rest - 1) {
        *c.types_hit |= (uint64_t)any(hit & covered_by(c, first_in(rest))) << first_in(rest);
    }
    c.now->its.cover_hits += count_of(hit);
#pragma nounroll
    for (int i = COVERED + covers->traits; i < c.layout->planes; i++) {
        planes[i] ^= borrow;
        borrow &= planes[i];
    }
#pragma nounroll
    for (int i = COVERED; i < c.layout->planes; i++) planes[i] &= ~(borrow | shed);
}

static void spread_covers(context c) {
    const m3_content *content = c.match->board->content;
    for (uint64_t rest = c.layout->covers.spreading & ~*c.types_hit; rest; rest &= rest - 1) {
        int type = first_in(rest);
        squares near = beside(covered_by(c, type)) & plain_of(c);
        squares square = pick_at_random(near, 1, &c.now->its.random);
        describe_covers(c, square, type, content->covers.items[type].layers);
        c.now->planes[COVERED] |= square;
    }
}
