// Part 3 of a step: specials and badges fire, in the order of the general rules.
#pragma once

#include "kits/match3/bots/fast/covers.h"

INLINE squares commonest_unmarked_kind(context c, squares marked) {
    int best = 0, most = -1;
    for (int kind = 0; kind < c.match->tables.kinds; kind++) {
        int count = count_of(of_kind(c, kind) & ~marked);
        best = count > most ? kind : best;
        most = PL_MAX(most, count);
    }
    return of_kind(c, best);
}

INLINE squares blast_of_special(context c, const step *s, int square, m3_special special) {
    static const uint8_t down[M3_STAR] = {[M3_COLUMN_BAND] = HEIGHT, [M3_RING] = 1};
    static const uint8_t across[M3_STAR] = {[M3_ROW_BAND] = COLUMNS, [M3_RING] = 1};
    if (!RARELY(special >= M3_STAR))
        return rectangle_around(square, down[special], across[special]);
    return special == M3_SUN ? commonest_unmarked_kind(c, s->marked) : diagonals_of(square);
}

INLINE squares cross_of(int square) {
    return rectangle_around(square, 0, COLUMNS) | column_of(square);
}

// Their traits are set at once, and mean nothing until the step's end sets COVERED.
INLINE void claim_amulets(context c, step *s, const m3_badge *badge) {
    const m3_content *content = c.match->board->content;
    if (content->covers.count == 0) return;
    squares free = plain_of(c) & ~(s->marked | s->to_cover);
    squares claimed = pick_at_random(free, badge->amount, &c.now->its.random);
    describe_covers(c, claimed, badge->cover, content->covers.items[badge->cover].layers);
    s->to_cover |= claimed;
}

// Gives the squares that it marks.
INLINE squares use_badge(context c, step *s, int square) {
    state *now = c.now;
    counters *its = &now->its;
    const m3_badge *badge =
        &c.match->board->content->badges.items[its->badges[rank_in(badged_of(now), square)]];
    squares unclaimed = c.layout->floor & ~(s->marked | s->to_gild | s->to_ungild);
    squares open = unclaimed & now->stone;
    int amount = badge->amount;
    switch (badge->effect) {
    case M3_BADGE_GILD_STONES: s->to_gild |= pick_at_random(open, amount, &its->random); break;
    case M3_BADGE_GILD_AROUND: s->to_gild |= open & rectangle_around(square, 1, 1); break;
    case M3_BADGE_GILD_WIDE: s->to_gild |= open & rectangle_around(square, amount, amount); break;
    case M3_BADGE_GILD_ROW_AND_COLUMN: s->to_gild |= open & cross_of(square); break;
    case M3_BADGE_ROW_AND_COLUMN: return cross_of(square);
    case M3_BADGE_CLEAR_AROUND: return rectangle_around(square, amount, amount);
    case M3_BADGE_CLEAR_ITS_KIND: return of_kind(c, number_at(&now->planes[KIND_0], square));
    case M3_BADGE_BREAK_COVERS: s->to_hit = now->planes[COVERED]; break;
    case M3_BADGE_EXTRA_MOVES:
        its->moves_left = PL_MIN(its->moves_left + amount, M3_MAX_MOVES);
        break;
    case M3_BADGE_LOSE_MOVES: its->moves_left -= PL_CLAMP(its->moves_left - 1, 0, amount); break;
    case M3_BADGE_UNGILD_STONES:
    case M3_BADGE_THICKEN_STONES: {
        squares stones =
            badge->effect == M3_BADGE_UNGILD_STONES ? ~now->stone : now->stone & ~now->thick;
        s->to_ungild |= pick_at_random(unclaimed & stones, amount, &its->random);
        break;
    }
    case M3_BADGE_COVER_AMULETS: claim_amulets(c, s, badge); break;
    default: break; // lapis is nothing to a bot
    }
    return NOWHERE;
}

// Each blast's victims wait their turn together, in the order of their squares.
INLINE void fire(context c, step *s) {
    squares live = powers_of(c.now) & ~(c.now->planes[COVERED] | s->chosen | s->spent);
    squares due = live & s->marked;
    if (!any(due)) return;
    uint16_t waiting[SQUARE_COUNT];
    live &= ~due;
    // One word is quicker to take apart than to list.
    int count = WORDS == 1 ? 0 : list_squares(due, waiting);
    if (WORDS > 1) due = NOWHERE;
    for (int next = 0; any(due) || next < count;) {
        int square = any(due) ? first_of(due) : waiting[next++];
        due ^= lowest_bit(due);
        int power = number_at(&c.now->planes[POWER_0], square);
        squares blast = power >= GOOD_BADGE ? use_badge(c, s, square)
                                            : blast_of_special(c, s, square, (m3_special)power);
        s->marked |= blast & c.layout->floor;
        if (RARELY(any(live & blast))) count += list_squares(live & blast, &waiting[count]);
        live &= ~blast;
    }
}
