// Part 3 of a step: marked specials and badges fire, and so does what they mark.
#include "kits/match3/rules/board/rules.h"

#include <stdlib.h>

typedef enum { ROW, COLUMN, CROSS, DIAGONALS, BLOCK, KIND } shape;

typedef struct {
    shape shape;
    int centre;
    int size; // how far a block reaches, or the kind
} area;

static void list_area(const m3_board *board, area where, m3_square_list *list) {
    int centre_row = m3_row(board, where.centre), centre_column = m3_column(board, where.centre);
    list->count = 0;
    for (int column = 0, square = 0; column < board->columns; column++) {
        for (int row = 0; row < board->rows; row++, square++) {
            int down = abs(row - centre_row), across = abs(column - centre_column);
            bool inside = false;
            switch (where.shape) {
            case ROW: inside = down == 0; break;
            case COLUMN: inside = across == 0; break;
            case CROSS: inside = down == 0 || across == 0; break;
            case DIAGONALS: inside = down == across; break;
            case BLOCK: inside = PL_MAX(down, across) <= where.size; break;
            case KIND: inside = board->amulets[square].kind == where.size; break;
            }
            if (inside && board->stone[square] != M3_GAP) {
                list->items[list->count++] = (int16_t)square;
            }
        }
    }
}

static void wait_to_fire(m3_step *step, int square) {
    const m3_amulet *amulet = &step->board->amulets[square];
    if (step->flags[square] & (M3_SPENT | M3_CHOSEN)) return;
    if (amulet->cover >= 0 || (!amulet->special && amulet->badge < 0)) return;
    step->flags[square] |= M3_SPENT;
    step->waiting.items[step->waiting.count++] = (int16_t)square;
}

// Gives how many squares were not marked before.
static int mark(m3_step *step, area where) {
    m3_square_list list;
    list_area(step->board, where, &list);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        count += !(step->flags[list.items[i]] & M3_MARKED);
        step->flags[list.items[i]] |= M3_MARKED;
        wait_to_fire(step, list.items[i]);
    }
    return count;
}

static int commonest_unmarked_kind(const m3_step *step) {
    const m3_board *board = step->board;
    int counts[M3_MAX_KINDS] = {0}, best = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        int8_t kind = board->amulets[square].kind;
        if (kind != M3_NO_KIND && !(step->flags[square] & M3_MARKED)) counts[kind]++;
    }
    for (int kind = 1; kind < board->kinds.count; kind++) {
        if (counts[kind] > counts[best]) best = kind;
    }
    return best;
}

static void fire_special(m3_step *step, int square) {
    static const shape shapes[M3_SPECIALS] = {
        [M3_ROW_BAND] = ROW,   [M3_COLUMN_BAND] = COLUMN, [M3_RING] = BLOCK,
        [M3_STAR] = DIAGONALS, [M3_SUN] = KIND,
    };
    m3_amulet amulet = step->board->amulets[square];
    int size = amulet.special == M3_SUN ? commonest_unmarked_kind(step) : 1;
    m3_note(step->move->trace, M3_FIRED, square, amulet, size);
    mark(step, (area){shapes[amulet.special], square, size});
}

static bool is_unclaimed(const m3_step *step, int square) {
    return !(step->flags[square] & (M3_MARKED | M3_TO_GILD | M3_TO_UNGILD));
}

static int gild(m3_step *step, area where) {
    m3_square_list list;
    list_area(step->board, where, &list);
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        int square = list.items[i];
        if (step->board->stone[square] == 0 || !is_unclaimed(step, square)) continue;
        step->flags[square] |= M3_TO_GILD;
        count++;
    }
    return count;
}

static int claim_at_random(m3_step *step, m3_square_list *list, int most, uint8_t claim) {
    int count = PL_MIN(most, list->count);
    for (int i = 0; i < count; i++) {
        step->flags[m3_take_at_random(list, &step->board->random)] |= claim;
    }
    return count;
}

// Among the unclaimed stones that have from `least` to `most` layers.
static int claim_stones(m3_step *step, int count, int least, int most, uint8_t claim) {
    const m3_board *board = step->board;
    m3_square_list list;
    list.count = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] < least || board->stone[square] > most) continue;
        if (is_unclaimed(step, square)) list.items[list.count++] = (int16_t)square;
    }
    return claim_at_random(step, &list, count, claim);
}

static int claim_amulets(m3_step *step, int count, int cover) {
    const m3_board *board = step->board;
    m3_square_list list;
    list.count = 0;
    for (int square = 0; board->content->covers.count && square < m3_squares(board); square++) {
        if (step->flags[square] & (M3_MARKED | M3_TO_COVER)) continue;
        if (!m3_is_plain(&board->amulets[square])) continue;
        list.items[list.count++] = (int16_t)square;
        step->becomes[square] = (int16_t)cover;
    }
    return claim_at_random(step, &list, count, M3_TO_COVER);
}

static int hit_every_cover(m3_step *step) {
    int count = 0;
    for (int square = 0; square < m3_squares(step->board); square++) {
        if (step->board->amulets[square].cover < 0) continue;
        step->flags[square] |= M3_TO_HIT;
        count++;
    }
    return count;
}

// Gives how much took effect.
static int use_badge(m3_step *step, int square, const m3_badge *badge) {
    m3_board *board = step->board;
    int amount = badge->amount;
    switch (badge->effect) {
    case M3_BADGE_GILD_STONES: return claim_stones(step, amount, 1, 2, M3_TO_GILD);
    case M3_BADGE_GILD_AROUND: return gild(step, (area){BLOCK, square, 1});
    case M3_BADGE_GILD_WIDE: return gild(step, (area){BLOCK, square, amount});
    case M3_BADGE_GILD_ROW_AND_COLUMN: return gild(step, (area){CROSS, square});
    case M3_BADGE_ROW_AND_COLUMN: return mark(step, (area){CROSS, square});
    case M3_BADGE_CLEAR_AROUND: return mark(step, (area){BLOCK, square, amount});
    case M3_BADGE_CLEAR_ITS_KIND:
        return mark(step, (area){KIND, square, board->amulets[square].kind});
    case M3_BADGE_BREAK_COVERS: return hit_every_cover(step);
    case M3_BADGE_EXTRA_MOVES: m3_add_moves(board, amount); return amount;
    case M3_BADGE_GIVE_LAPIS: step->move->tally.lapis += amount; return amount;
    case M3_BADGE_LOSE_MOVES:
        amount = PL_CLAMP(board->moves_left - 1, 0, amount);
        board->moves_left -= amount;
        return amount;
    case M3_BADGE_UNGILD_STONES: return claim_stones(step, amount, 0, 0, M3_TO_UNGILD);
    case M3_BADGE_THICKEN_STONES: return claim_stones(step, amount, 1, 1, M3_TO_UNGILD);
    case M3_BADGE_COVER_AMULETS: return claim_amulets(step, amount, badge->cover);
    default: return 0;
    }
}

void m3_fire(m3_step *step) {
    const m3_board *board = step->board;
    for (int square = 0, squares = m3_squares(board); square < squares; square++) {
        if (step->flags[square] & M3_MARKED) wait_to_fire(step, square);
    }
    for (int i = 0; i < step->waiting.count; i++) {
        int square = step->waiting.items[i];
        m3_amulet amulet = board->amulets[square];
        if (amulet.special) {
            fire_special(step, square);
        } else {
            int amount = use_badge(step, square, &board->content->badges.items[amulet.badge]);
            m3_note(step->move->trace, M3_BADGE_USED, square, amulet, amount);
        }
    }
    step->fired += step->waiting.count;
    step->move->tally.two_fired |= step->fired >= 2;
}
