// How far each goal is, as m3_survey tells it.
#pragma once

#include "kits/match3/bots/fast/covers.h"

INLINE int distance_of_pieces(context c) {
    int distance = 0;
    for (squares rest = pieces_of(c.now); any(rest); rest ^= lowest_bit(rest)) {
        int square = first_of(rest), at = square >> 6;
        uint64_t column = LEFT_COLUMN << (square & 63 & -HEIGHT);
        uint64_t here_and_below = column & -(ONE << (square & 63));
        distance += M3_EXIT_DISTANCE - 1 + count_in(WORD_OF(c.layout->floor, at) & here_and_below);
    }
    return distance;
}

INLINE int distance_to(context c, int goal) {
    const m3_board_goal *its = &c.match->board->goals[goal];
    switch (its->type) {
    case M3_GOAL_GILD: return layers_of(c.now);
    case M3_GOAL_BREAK: return cover_layers_in(c, covered_by(c, its->subject));
    case M3_GOAL_DROP: return distance_of_pieces(c);
    default: return its->amount - c.now->its.done[goal];
    }
}

// Adds to each trial's value how much nearer it is to the goals. Their states are `size` apart.
static void value_goals(context from, state *first, size_t size, int count, int *values) {
    const m3_board *board = from.match->board;
    for (int goal = 0; goal < board->goal_count; goal++) {
        int before = distance_to(from, goal), worth = m3_worth_of(board->goals[goal].type, before);
        context c = {from.match, from.layout, first};
        for (int i = 0; i < count; i++, c.now = (state *)((char *)c.now + size)) {
            values[i] += worth * (before - distance_to(c, goal));
        }
    }
}

INLINE bool is_won(context c) {
    const m3_board *board = c.match->board;
    for (int i = 0; i < board->goal_count; i++) {
        if (board->goals[i].type == M3_GOAL_DROP ? c.now->its.done[i] < board->goals[i].amount
                                                 : distance_to(c, i) > 0) {
            return false;
        }
    }
    return true;
}

// As m3_is_piece_due.
INLINE bool is_piece_due(context c) {
    if (!c.layout->has_pieces) return false;
    const m3_board_goal *goal = m3_find_goal(c.match->board, M3_GOAL_DROP);
    int left = goal->amount - c.now->its.done[goal - c.match->board->goals];
    return count_of(pieces_of(c.now)) < PL_MIN(M3_PIECES_AT_ONCE, left);
}
