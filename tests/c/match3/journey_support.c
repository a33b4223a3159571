#include "journey_support.h"

pl_game *journey_game(const char *settings, const char *files) {
    static const char *const base = STOP("a", "") STOP("b", "") STOP("c", "")
        BOON("more", "extra_moves", ",'random_reward':true") BOON("smash", "shatter_square", "");
    return test_load(pl_format(test_arena(),
                               "{'kit':'match3','files':{'content/settings.jsonc':{%s}%s%s}}",
                               settings, base, files));
}

pl_session *journey_session(const char *settings, const char *files) {
    return test_start(journey_game(settings, files), 1);
}

m3_journey *journey_of(const pl_session *session) {
    return session->state;
}

void win_level(pl_session *session, int moves_left) {
    m3_journey *journey = journey_of(session);
    m3_board *board = &journey->board;
    if (journey->level.progress == M3_CHOOSING) {
        test_play(session, journey->level.place == M3_AT_EVENT ? "choose 1 level" : "choose 0");
    }
    for (int square = 0; square < m3_squares(board); square++) {
        if (board->stone[square] > 0) board->stone[square] = 0;
    }
    for (int i = 0; i < board->goal_count; i++) {
        const m3_board_goal *goal = &board->goals[i];
        if (goal->type == M3_GOAL_SCORE) board->total.score = goal->amount;
        if (goal->type == M3_GOAL_COLLECT)
            board->total.removed_of_kind[goal->subject] = goal->amount;
        if (goal->type == M3_GOAL_DROP) board->total.dropped = goal->amount;
        for (int square = 0; goal->type == M3_GOAL_BREAK && square < m3_squares(board); square++) {
            board->amulets[square].cover = -1;
            board->amulets[square].layers = 0;
        }
    }
    board->moves_left = moves_left;
    m3_settle(journey);
    assert_int_equal(journey->level.progress, M3_WON);
}

void win_stop(pl_session *session, const char *id, int moves_left) {
    test_play(session, pl_format(test_arena(), "start %s", id));
    win_level(session, moves_left);
}

void lose_level(pl_session *session) {
    journey_of(session)->board.moves_left = 0;
    m3_settle(journey_of(session));
}

const char *best_swap(const pl_session *session) {
    const m3_board *board = &journey_of(session)->board;
    m3_swap swaps[M3_MAX_SWAPS];
    int count = m3_list_swaps(board, swaps);
    int best = 0;
    int most = -1;
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        m3_board copy = *board;
        int layers = m3_play_swap(&copy, swaps[i], NULL).layers;
        if (layers > most) best = i;
        most = PL_MAX(most, layers);
    }
    m3_swap swap = swaps[best];
    return pl_format(test_arena(), "swap %d %d %d %d", m3_row(board, swap.from),
                     m3_column(board, swap.from), m3_row(board, swap.to),
                     m3_column(board, swap.to));
}

void assert_state(const pl_session *session, const char *path, const char *text) {
    assert_string_equal(pl_json_text(test_state(session, path), "null"), text);
}
