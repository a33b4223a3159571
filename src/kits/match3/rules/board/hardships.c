// What omens and curses do to a board after its deal. Those that cost moves are in the budget.
#include "kits/match3/rules/board/rules.h"

static bool is_edge(const m3_board *board, int square) {
    int beside[4];
    return m3_squares_beside(board, square, beside) < 4;
}

static void thicken(m3_board *board, int count, bool edges_only) {
    m3_square_list bare = {0};
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] != 1 || (edges_only && !is_edge(board, square))) continue;
        bare.items[bare.count++] = (int16_t)square;
    }
    for (; count > 0 && bare.count > 0; count--) {
        board->stone[m3_take_at_random(&bare, &board->random)] = 2;
    }
}

static void bury(m3_board *board, const m3_hardship *hardship, bool edges_only) {
    if (hardship->cover < 0) return;
    m3_square_list plain = {0};
    for (int square = 0; square < m3_squares(board); square++) {
        if (!m3_is_plain(&board->amulets[square])) continue;
        if (!edges_only || is_edge(board, square)) plain.items[plain.count++] = (int16_t)square;
    }
    for (int left = hardship->amount; left > 0 && plain.count > 0;) {
        int square = m3_take_at_random(&plain, &board->random);
        m3_put_cover(board, square, hardship->cover);
        if (m3_has_swap(board)) {
            left--;
        } else {
            m3_put_cover(board, square, -1);
        }
    }
}

// A ruin or a shared shape may have none of a cover that is to be broken. It gets as many as the
// stop's own plan has.
void m3_lay_goal_covers(m3_board *board, const m3_plan *plan) {
    for (int i = 0; i < board->goal_count; i++) {
        if (board->goals[i].type != M3_GOAL_BREAK || m3_goal_progress(board, i).left) continue;
        int cover = board->goals[i].subject;
        bury(board, &(m3_hardship){M3_BURIED_AMULETS, m3_count_plan_covers(plan, cover), cover},
             false);
    }
}

void m3_apply_hardship(m3_board *board, const m3_hardship *hardship) {
    int amount = hardship->amount;
    switch (hardship->effect) {
    case M3_FEWER_MOVES:
    case M3_FEWER_MOVES_PERCENT: break;
    case M3_THICK_STONES: thicken(board, amount, false); break;
    case M3_THICK_EDGES: thicken(board, amount, true); break;
    case M3_THICK_STONES_SHARE:
        if (amount > 0) thicken(board, (m3_count_stones(board, 1) + amount - 1) / amount, false);
        break;
    case M3_BURIED_AMULETS: bury(board, hardship, false); break;
    case M3_COVERED_EDGES: bury(board, hardship, true); break;
    case M3_FEWER_BADGES: board->badge_chance *= 1 - amount / 100.0; break;
    case M3_MORE_CURSED_BADGES:
        board->curse_factor = PL_MIN(PL_MAX(board->curse_factor, 1) * amount, M3_MAX_COUNT);
        break;
    case M3_NO_BOONS: board->boons_locked = true; break;
    }
}
