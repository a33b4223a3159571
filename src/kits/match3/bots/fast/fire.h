// Part 3 of a step: specials and badges fire, in the order of the general rules.
#pragma once

#include "kits/match3/bots/fast/state.h"

INLINE squares commonest_unmarked_kind(context c, squares marked) {
    squares best = 0;
    int most = -1;
    for (int kind = 0; kind < M3_MAX_KINDS; kind++) {
        squares all = of_kind(c.now, c.layout->floor, kind);
        int count = count_of(all & ~marked);
        best = count > most ? all : best;
        most = PL_MAX(most, count);
    }
    return best;
}

INLINE squares blast_of_special(context c, const step *s, int square) {
    m3_special special = take_special(c.now, ONE << square);
    if (RARELY(suns_of(c.now) >> square & 1)) return commonest_unmarked_kind(c, s->marked);
    if (RARELY(special == M3_STAR)) return diagonals_of(square);
    return (row_of(square) & all_if(special == M3_ROW_BAND)) |
           (column_of(square) & all_if(special == M3_COLUMN_BAND)) |
           (block_around(square, 1) & all_if(special == M3_RING));
}

// Gives the squares that it marks.
static squares use_badge(context c, step *s, int square) {
    const m3_content *content = c.match->board->content;
    state *now = c.now;
    const m3_badge *badge =
        &content->badges.items[c.lists->badges[rank_in(now->planes[BADGED], ONE << square)]];
    squares floor = c.layout->floor, unclaimed = floor & ~(s->marked | s->to_gild | s->to_ungild);
    squares open = unclaimed & now->stone, lines = row_of(square) | column_of(square);
    int amount = badge->amount;
    switch (badge->effect) {
    case M3_BADGE_GILD_STONES: s->to_gild |= pick_at_random(open, amount, &now->random); break;
    case M3_BADGE_GILD_AROUND: s->to_gild |= open & block_around(square, 1); break;
    case M3_BADGE_GILD_WIDE: s->to_gild |= open & block_around(square, amount); break;
    case M3_BADGE_GILD_ROW_AND_COLUMN: s->to_gild |= open & lines; break;
    case M3_BADGE_ROW_AND_COLUMN: return lines;
    case M3_BADGE_CLEAR_AROUND: return block_around(square, amount);
    case M3_BADGE_CLEAR_ITS_KIND: return of_kind(now, floor, bits_at(now, KIND_0, 3, square));
    case M3_BADGE_BREAK_COVERS: s->to_hit = now->planes[COVERED]; break;
    case M3_BADGE_EXTRA_MOVES:
        now->moves_left = PL_MIN(now->moves_left + amount, M3_MAX_MOVES);
        break;
    case M3_BADGE_LOSE_MOVES: now->moves_left -= PL_CLAMP(now->moves_left - 1, 0, amount); break;
    case M3_BADGE_UNGILD_STONES:
        s->to_ungild |= pick_at_random(unclaimed & ~now->stone, amount, &now->random);
        break;
    case M3_BADGE_THICKEN_STONES:
        s->to_ungild |= pick_at_random(open & ~now->thick, amount, &now->random);
        break;
    case M3_BADGE_COVER_AMULETS: {
        squares taken = s->marked | s->to_cover | powers_of(c) | covered_of(c);
        if (content->covers.count)
            s->to_cover |= pick_at_random(floor & ~taken, amount, &now->random);
        break;
    }
    default: break; // lapis is nothing to a bot
    }
    return 0;
}

INLINE bool will_fire(context c, const step *s) {
    return powers_of(c) & ~covered_of(c) & s->marked;
}

INLINE void fire(context c, step *s) {
    squares live = powers_of(c) & ~covered_of(c) & ~s->chosen;
    squares waiting[SQUARE_COUNT + 1]; // each is what one blast reached
    int count = 1;
    waiting[0] = live & s->marked;
    live &= ~s->marked;
    for (int next = 0; next < count; next++) {
        for (squares rest = waiting[next]; rest; rest &= rest - 1) {
            int square = first_of(rest);
            bool is_badge = c.is_rich && c.now->planes[BADGED] >> square & 1;
            squares blast = is_badge ? use_badge(c, s, square) : blast_of_special(c, s, square);
            s->marked |= blast & c.layout->floor;
            waiting[count] = live & blast;
            count += (live & blast) != 0;
            live &= ~blast;
        }
    }
}
