// A stop's goals, exact budgets and floors of other sizes: their checks, and their effect on play.
#include "board_support.h"

#define FIVE_BY_SIX "['11111','11111','11s11','11111','11111','11111']"
#define EIGHT "'11111111'"
#define SQUARE "[" EIGHT "," EIGHT "," EIGHT "," EIGHT "," EIGHT "," EIGHT "," EIGHT "," EIGHT "]"
#define TWELVE "'111111111111'"
#define WIDE "[" TWELVE "," TWELVE "," TWELVE "," TWELVE "," TWELVE "]"
#define DROP(count) "{'type': 'drop', 'picture': 'star', 'count': " #count "}"

static pl_game *game_with(const char *plan, const char *members) {
    return full_game(pl_format(test_arena(),
                               "'content/stops/a.json': {'id': 'a', 'name': 'A', 'scenery': "
                               "'meadow', 'map_position': {'x': 9, 'y': 9}, 'amulets': ['ant', "
                               "'bat', 'cat', 'dog', 'ewe', 'fox'], 'floor_plan': %s, %s},",
                               plan, members));
}

static m3_board *start(const char *plan, const char *members, m3_setup setup) {
    pl_game *game = game_with(plan, members);
    assert_clean(game);
    m3_board *board = PL_NEW(test_arena(), m3_board, 1);
    m3_start_stop(board, game->content, 0, &setup, 1);
    return board;
}

static int count_pieces(const m3_board *board) {
    int count = 0;
    for (int i = 0; i < m3_squares(board); i++) count += board->amulets[i].is_piece;
    return count;
}

static m3_board *with_pieces(const char *picture, int count) {
    m3_board *board = draw_board(picture);
    board->goals[0] = (m3_board_goal){M3_GOAL_DROP, .amount = count};
    return board;
}

TEST(each_mistake_in_a_goal_is_one_problem) {
    static const char *const mistakes[][2] = {
        {"missing-field", "{'type': 'collect', 'amulet': 'ant'}"},
        {"missing-field", "{'type': 'score'}"},
        {"missing-field", "{'type': 'break'}"},
        {"missing-field", "{'type': 'drop', 'count': 2}"},
        {"not-in-play", "{'type': 'break', 'cover': 'ice'}"},
        {"unknown-id", "{'type': 'break', 'cover': 'mud'}"},
        {"missing-picture", "{'type': 'drop', 'picture': 'no-such-thing', 'count': 2}"},
        {"out-of-range", DROP(31)},
        {"out-of-range", DROP(0)},
        {"repeated", DROP(1) "," DROP(2)},
        {"repeated", "{'type': 'gild'}, {'type': 'gild'}"},
        {"no-effect", "{'type': 'gild', 'count': 3}"},
    };
    for (int i = 0; i < PL_COUNT(mistakes); i++) {
        const char *members = pl_format(test_arena(), "'budget': 9, 'goals': [%s]", mistakes[i][1]);
        assert_only_problem(game_with(FIVE_BY_SIX, members), mistakes[i][0]);
    }
    assert_only_problem(
        full_game(stop_file("a", 20, "11111111/11111111",
                            "'goals': [{'type': 'collect', 'amulet': 'fox', 'count': 3}]")),
        "not-in-play");
    assert_only_problem(
        full_game(stop_file("a", 20, "11111111/11111111", "'goals': [" DROP(1) "]")),
        "plan-too-low");
    assert_only_problem(game_with(SQUARE, ""), "missing-field");
    assert_only_problem(game_with(SQUARE, "'budget': 0"), "out-of-range");
    assert_only_problem(game_with(SQUARE, "'budget': 9, 'moves': 9"), "no-effect");
}

TEST(a_plan_is_any_rectangle_from_five_to_twelve) {
    m3_setup tall = {.difficulty = 1, .size = {8, 13}, .badges_arrived = true};
    const m3_board *board = start(WIDE, "'moves': 50", tall);
    assert_int_equal(board->columns, 12);
    assert_int_equal(board->rows, 5);
    assert_int_equal(board->budget, 41);
    board = start(WIDE, "'moves': 50", (m3_setup){.kind = M3_GRAND});
    assert_int_equal(board->columns, 15);
    assert_int_equal(board->rows, 6);
    assert_only_problem(game_with("['1111','1111','1111','1111','1111']", "'moves': 9"),
                        "plan-size");
    const pl_problem *ragged = assert_only_problem(
        game_with("['11111','111111','111111','111111','111111']", "'moves': 9"), "plan-size");
    assert_string_equal(ragged->message, "row 1 of the floor plan has 5 squares, and needs 6");
}

TEST(a_budget_is_exact_on_any_screen) {
    const m3_board *board = start(SQUARE, "'budget': 5", (m3_setup){1, .size = {8, 13}});
    assert_int_equal(board->moves_left, 5);
    assert_int_equal(board->rows, 8);
    board = start(SQUARE, "'budget': 20", (m3_setup){.difficulty = 0, .extra_moves = 2});
    int percent = (int)board->content->settings.difficulty[0].moves_percent;
    assert_int_equal(board->moves_left, 20 * percent / 100 + 2);
}

TEST(each_board_can_have_moves_of_its_own) {
    static const char *const keys[] = {NULL, "grand_moves", "ruins_moves", "omega_moves"};
    for (m3_board_kind kind = M3_GRAND; kind < M3_BOARD_KINDS; kind++) {
        m3_setup setup = {1, kind, .badges_arrived = true};
        const char *members = pl_format(test_arena(), "'moves': 20, '%s': 120", keys[kind]);
        assert_true(start(SQUARE, members, setup)->budget >
                    2 * start(SQUARE, "'moves': 20", setup)->budget);
        setup.kind = M3_CLASSIC;
        assert_int_equal(start(SQUARE, members, setup)->budget, 16);
    }
}

TEST(every_goal_must_be_met) {
    m3_board *board = start(FIVE_BY_SIX,
                            "'budget': 9, 'goals': [{'type': 'collect', 'amulet': 'cat', 'count': "
                            "4}, {'type': 'score', 'points': 90}, {'type': 'break', 'cover': "
                            "'sand'}]",
                            (m3_setup){0});
    assert_int_equal(m3_goal_progress(board, 2).total, 1);
    board->total.removed_of_kind[2] = 5;
    board->total.score = 90;
    assert_int_equal(m3_goal_progress(board, 0).left, 0);
    assert_false(m3_is_won(board));
    m3_put_cover(board, m3_square(board, 2, 2), -1);
    assert_true(m3_is_won(board)); // with all its stone still there
}

TEST(goals_can_be_met_on_ruins_and_omega) {
    const char *members = "'budget': 9, 'goals': [{'type': 'collect', 'amulet': 'fox', 'count': "
                          "4}, {'type': 'break', 'cover': 'sand'}, " DROP(3) "]";
    const m3_board *board = start(FIVE_BY_SIX, members, (m3_setup){.kind = M3_OMEGA});
    assert_int_equal(board->kinds.count, 5);
    assert_int_equal(board->kinds.amulets[board->goals[0].subject],
                     m3_find_amulet(board->content, "fox"));
    assert_int_equal(count_covers(board, SAND), 1);
    assert_int_equal(count_pieces(board), M3_PIECES_AT_ONCE);
}

TEST(a_piece_leaves_at_the_bottom_of_its_column) {
    m3_board *board = with_pieces("@ ~ ~ ~/a a b a/. ~ ~ ~", 1);
    played move = play_swap(board, 1, 2, 1, 3);
    assert_int_equal(count_effects(nth_phase(&move, M3_PHASE_STEP, 1), M3_DROPPED), 1);
    assert_int_equal(move.tally.dropped, 1);
    assert_int_equal(count_pieces(board), 0);
    assert_true(m3_is_won(board));
}

TEST(a_piece_matches_nothing_and_outlasts_blasts) {
    m3_board *board = with_pieces("@ @ ~ @ ~/* ~ @ ~ ~/~ ~ ~ ~ ~", 9);
    assert_int_equal(m3_judge_swap(board, (m3_swap){0, 1}), M3_SWAP_NO_RUN);
    assert_int_equal(m3_judge_swap(board, (m3_swap){6, 9}), M3_SWAP_NO_RUN);
    board = with_pieces("a a- @ a @/~ ~ ~ ~ ~/~ ~ ~ ~ ~", 9);
    played move = play_swap(board, 0, 2, 0, 3);
    assert_step(move, "_ _ _ @ @/~ ~ ~ ~ ~/~ ~ ~ ~ ~");
    assert_stone(move, "00011/11111/11111");
    m3_amulet before[15];
    for (int i = 0; i < 15; i++) before[i] = board->amulets[i];
    m3_shuffle(board, NULL);
    for (int i = 0; i < 15; i++) assert_int_equal(board->amulets[i].is_piece, before[i].is_piece);
}

TEST(exactly_the_pieces_asked_for_come) {
    m3_board *board = start(FIVE_BY_SIX, "'budget': 200, 'goals': [" DROP(5) "]", (m3_setup){0});
    pl_random random = pl_random_from(1, 1);
    for (int turn = 0; turn < 5000 && !m3_is_won(board); turn++) {
        m3_swap swaps[M3_MAX_SWAPS];
        m3_play_swap(board, swaps[pl_random_below(&random, m3_list_swaps(board, swaps))], NULL);
        assert_in_range(count_pieces(board), 0, M3_PIECES_AT_ONCE);
    }
    assert_int_equal(board->total.dropped, 5);
    assert_int_equal(count_pieces(board), 0);
}

RUN_TESTS(T(each_mistake_in_a_goal_is_one_problem), T(a_plan_is_any_rectangle_from_five_to_twelve),
          T(a_budget_is_exact_on_any_screen), T(each_board_can_have_moves_of_its_own),
          T(every_goal_must_be_met), T(goals_can_be_met_on_ruins_and_omega),
          T(a_piece_leaves_at_the_bottom_of_its_column),
          T(a_piece_matches_nothing_and_outlasts_blasts), T(exactly_the_pieces_asked_for_come))
