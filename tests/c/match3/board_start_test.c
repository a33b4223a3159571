// Floors, budgets, deals, hardships and saved boards.
#include "board_support.h"

#include "base/maths.h"

#include <string.h>

#define INSET "00000000/01111110/01111110/01111110/01111110/01111110/01111110/00000000"
#define USUAL .difficulty = 1, .badges_arrived = true, .curses_arrived = true

static const m3_content *content_of(const char *files) {
    pl_game *game = full_game(files);
    assert_clean(game);
    return game->content;
}

static const m3_content *inset(void) {
    static const m3_content *content;
    return content ? content : (content = content_of(stop_file("inset", 22, INSET, "")));
}

static m3_board *start(const m3_content *content, m3_setup setup, uint64_t seed) {
    m3_board *board = PL_NEW(test_arena(), m3_board, 1);
    m3_start_stop(board, content, 0, &setup, seed);
    return board;
}

static m3_board *under(m3_hardship_effect effect, int amount) {
    m3_hardship hardship = {effect, amount, ICE};
    return start(inset(), (m3_setup){USUAL, .hardships = &hardship, .hardship_count = 1}, 1);
}

TEST(the_budget_follows_difficulty_staging_failures_and_upgrades) {
    assert_int_equal(start(inset(), (m3_setup){USUAL}, 1)->budget, 18);
    assert_int_equal(start(inset(), (m3_setup){.difficulty = 1}, 1)->budget, 27);
    assert_int_equal(start(inset(), (m3_setup){.badges_arrived = true}, 1)->budget, 25);
    assert_int_equal(start(inset(), (m3_setup){USUAL, .failures = 9, .extra_moves = 1}, 1)->budget,
                     25);
    assert_int_equal(m3_stop_budget(inset(), 0, &(m3_setup){USUAL}), 18);
}

TEST(the_budget_follows_the_board) {
    // 0.82 × 22 × (54 / 36)^0.12 × (8 / 13)^0.3, and 0.82 × 22 × 1.08 × (56 / 36)^0.12
    m3_board *tall = start(inset(), (m3_setup){USUAL, .size = {8, 13}}, 1);
    assert_int_equal(m3_layers_left(tall), 54);
    assert_int_equal(tall->budget, 16);
    assert_int_equal(start(inset(), (m3_setup){USUAL, .kind = M3_GRAND}, 1)->budget, 21);
    m3_board *ruin = start(inset(), (m3_setup){USUAL, .kind = M3_RUINS}, 1);
    assert_near(ruin->budget, 0.82 * 25 * 1.14 * pl_pow(m3_layers_left(ruin) / 52.0, 0.12), 0.5);
    m3_board *omega = start(inset(), (m3_setup){USUAL, .kind = M3_OMEGA}, 1);
    assert_near(omega->budget, 0.82 * 26 * pl_pow(m3_layers_left(omega) / 52.0, 0.5), 0.5);
}

TEST(a_plan_is_scaled_by_repeating_rows_and_columns) {
    const m3_content *content =
        content_of(stop_file("odd", 20, "......../01201201/11111111/2222222s/00000000", ""));
    m3_board *board = start(content, (m3_setup){USUAL, .kind = M3_GRAND}, 1);
    assert_string_equal(stone_of(board, board->stone),
                        "........../0012011201/1111111111/1111111111/2222222221/0000000000/"
                        "0000000000/........../........../..........");
    assert_int_equal(count_covers(board, SAND), 1);
}

TEST(sizes_fit_the_play_area) {
    assert_int_equal(m3_size_for_area(M3_CLASSIC, 320, 530, 360, true).rows, 13);
    assert_int_equal(m3_size_for_area(M3_CLASSIC, 320, 5000, 360, true).rows, 15);
    assert_int_equal(m3_size_for_area(M3_CLASSIC, 320, 530, 360, false).rows, 8);
    assert_int_equal(m3_size_for_area(M3_GRAND, 900, 300, 1200, true).rows, 10);
    assert_int_equal(m3_size_for_area(M3_OMEGA, 880, 660, 1200, true).columns, 20);
    assert_int_equal(m3_size_for_area(M3_OMEGA, 380, 9000, 400, true).columns, 13);
    assert_int_equal(m3_size_for_area(M3_OMEGA, 380, 9000, 400, true).rows, 22);
    assert_false(m3_size_is_allowed(M3_RUINS, (m3_size){12, 20}));
}

TEST(a_stop_keeps_its_own_plan_two_times_in_five_and_draws_its_amulets) {
    const m3_content *content = content_of(pl_format(
        test_arena(),
        "%s'content/floor-shapes/a.json': {'id': 'a', 'name': 'A', 'move_multiplier': 2, "
        "'floor_plan': %s},",
        stop_file("one", 22, INSET,
                  "'shared_floor_shapes': ['a'], 'amulets': [['ant', 'bat', 'cat', 'dog'], "
                  "['ant', 'bat', 'cat', 'dog', 'ewe', 'fox']]"),
        plan_of(INSET)));
    int own = 0, four_kinds = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        m3_board board;
        m3_start_stop(&board, content, 0, &(m3_setup){USUAL}, seed);
        assert_int_equal(board.budget, board.floor == M3_OWN_PLAN ? 18 : 36);
        assert_true(m3_has_swap(&board) && !m3_has_run(&board));
        own += board.floor == M3_OWN_PLAN;
        four_kinds += board.kinds.count == 4;
        m3_start_stop(&board, content, 0, &(m3_setup){USUAL, .kind = M3_OMEGA, .size = {8, 8}},
                      seed % 9);
        assert_in_range(board.kinds.count, 4, 5);
    }
    assert_in_range(own, 165, 235);
    assert_in_range(four_kinds, 210, 290);
}

TEST(a_stop_has_five_fixed_ruins_and_wide_ones_have_a_channel) {
    pl_index seen = {0};
    int channels = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        m3_board *board = start(inset(), (m3_setup){USUAL, .kind = M3_RUINS}, seed);
        pl_index_set(test_arena(), &seen, stone_of(board, board->stone), 0);
        assert_in_range(144 - m3_count_stones(board, M3_GAP), 90, 118);
        for (int i = 0; i < 144; i++) {
            int row = m3_row(board, i);
            bool thick = (row + m3_column(board, i)) % 7 == 0 && row >= 3 && row <= 8;
            if (board->stone[i] != M3_GAP) assert_int_equal(board->stone[i], 1 + thick);
        }
        board = start(inset(), (m3_setup){USUAL, .kind = M3_OMEGA, .size = {23, 12}}, seed);
        if (board->floor != M3_TWO_RUINS) continue;
        channels++;
        assert_int_equal(board->channel, 10);
        for (int i = 10 * 12; i < 12 * 12; i++) assert_int_equal(board->stone[i], M3_GAP);
    }
    assert_int_equal(seen.count, 5);
    assert_in_range(channels, 25, 39);
}

TEST(small_boards_are_cropped_and_have_odds_of_their_own) {
    const char *plan = plan_of("......../11111111/......../11111111/11111111");
    const m3_content *content = content_of(pl_format(
        test_arena(),
        "'content/chambers/a.json': {'id': 'a', 'at': 'first', 'name': 'n', 'text': 't', 'moves': "
        "25, "
        "'amulet_types': 4, 'floor_plan': %s, 'reward': {'gold': 1}},"
        "'content/river-events/a.json': {'id': 'a', 'kind': 'puzzle', 'title': 't', 'text': 't', "
        "'goal': {'type': 'collect', 'amulet': 'cat', 'count': 5}, 'amulet_types': 4, 'moves': 40, "
        "'amulets': ['ewe', 'dog', 'cat', 'bat', 'ant'], 'floor_plan': %s, 'reward': {'gold': 1}},",
        plan, plan_of("00000000/00000000/00000000")));
    m3_board board;
    static const double factors[] = {0, 3, 5, 7, 9, 11, 12, 12};
    for (int wins = 0; wins < PL_COUNT(factors); wins++) {
        m3_start_chamber(&board, content, 0, wins, &(m3_setup){USUAL}, 1);
        assert_near(board.curse_factor, factors[wins], 0);
        assert_near(board.badge_chance, wins ? 0.05 : 0.02, 0);
    }
    assert_string_equal(stone_of(&board, board.stone), "11111111/......../11111111/11111111");
    assert_int_equal(board.budget, 21);
    assert_int_equal(board.kinds.count, 4);
    m3_start_chamber(&board, content, 0, 3, &(m3_setup){.curses_arrived = true}, 1);
    assert_near(board.curse_factor, 0, 0);
    m3_start_puzzle(&board, content, 0, 0, 1);
    assert_int_equal(board.budget, 8);
    assert_int_equal(board.goals[0].subject, 2);
    assert_false(m3_is_won(&board));
    board.total.removed_of_kind[2] = 5;
    assert_true(m3_is_won(&board));
}

TEST(hardships_cost_moves) {
    assert_int_equal(under(M3_FEWER_MOVES, 3)->budget, 15);
    assert_int_equal(under(M3_FEWER_MOVES, 50)->budget, 8);
    assert_int_equal(under(M3_FEWER_MOVES_PERCENT, 25)->budget, 14);
}

TEST(hardships_thicken_stone_without_adding_moves) {
    m3_board *board = under(M3_THICK_STONES, 5);
    assert_int_equal(m3_count_stones(board, 2), 5);
    assert_int_equal(board->budget, 18);
    assert_int_equal(board->start_layers, 41);
    assert_int_equal(m3_count_stones(under(M3_THICK_STONES_SHARE, 5), 2), 8);
    assert_int_equal(m3_count_stones(under(M3_THICK_EDGES, 5), 2), 0);
    board = draw_board("~ ~ ~ ~ ~/~ ~ ~ . ~/~ ~ ~ ~ ~/~ ~ ~ ~ ~");
    m3_apply_hardship(board, &(m3_hardship){M3_THICK_EDGES, 99});
    assert_string_equal(stone_of(board, board->stone), "22222/212.2/21122/22222");
}

TEST(hardships_cover_amulets_but_leave_a_swap) {
    assert_int_equal(count_covers(under(M3_BURIED_AMULETS, 6), ICE), 6);
    m3_board *buried = under(M3_BURIED_AMULETS, 100), *edges = under(M3_COVERED_EDGES, 20);
    assert_true(m3_has_swap(buried) && count_covers(buried, ICE) >= 58);
    assert_int_equal(count_covers(edges, ICE), 20);
    for (int i = 0; i < 64; i++) assert_true(edges->amulets[i].cover < 0 || edges->stone[i] == 0);
}

TEST(hardships_change_badges_and_lock_boons) {
    assert_near(under(M3_FEWER_BADGES, 50)->badge_chance, 0.011, 1e-12);
    assert_near(under(M3_MORE_CURSED_BADGES, 4)->curse_factor, 4, 0);
    assert_true(under(M3_NO_BOONS, 0)->boons_locked);
    m3_hardship curse = {M3_MORE_CURSED_BADGES, 3};
    m3_board *early = start(inset(), (m3_setup){.hardships = &curse, .hardship_count = 1}, 1);
    assert_near(early->curse_factor, 3, 0);
    assert_near(early->badge_chance, 0, 0);
    assert_near(start(inset(), (m3_setup){.curses_arrived = true}, 1)->curse_factor, 0, 0);
}

static const char *saved(const m3_board *board) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    m3_board_save(board, NULL, &out);
    return pl_buf_string(&out.buf);
}

static bool restore(m3_board *board, const char *text) {
    pl_restore reading = {.arena = test_arena()};
    const pl_json *json = pl_json_parse(test_arena(), pl_bytes_of(text));
    return json && m3_board_restore(board, inset(), json, &reading) && !reading.damage;
}

static void play_first_swap(m3_board *board) {
    m3_swap swaps[M3_MAX_SWAPS];
    if (m3_list_swaps(board, swaps) && board->moves_left > 0) m3_play_swap(board, swaps[0], NULL);
}

TEST(a_restored_board_plays_on_as_the_first_would) {
    m3_board *board = under(M3_BURIED_AMULETS, 12), copy;
    board->badge_chance = 0.2;
    for (int turn = 0; turn < 15; turn++) {
        assert_true(restore(&copy, saved(board)));
        play_first_swap(board);
        play_first_swap(&copy);
        assert_string_equal(saved(&copy), saved(board));
    }
}

TEST(a_damaged_board_is_refused_or_playable) {
    const char *text = saved(under(M3_BURIED_AMULETS, 4));
    pl_random random = pl_random_from(1, 0);
    int refused = 0;
    for (int i = 0; i < 600; i++) {
        char *damaged = pl_text_copy(test_arena(), text);
        damaged[pl_random_below(&random, (int)strlen(text))] = "0129.*x-"[i % 8];
        m3_board board;
        if (restore(&board, damaged)) {
            play_first_swap(&board);
        } else {
            refused++;
        }
    }
    assert_in_range(refused, 100, 599);
}

TEST(even_an_endless_cascade_ends) {
    m3_board *board = start(inset(), (m3_setup){USUAL, .kind = M3_OMEGA, .size = {30, 22}}, 1);
    board->kinds.count = 3;
    board->goals[0].type = M3_GOAL_SCORE;
    board->goals[0].amount = INT32_MAX;
    m3_deal(board);
    m3_boon earthquake = {.effect = M3_BOON_SHATTER_SQUARE, .amount = 99};
    assert_int_equal(m3_use_boon(board, &earthquake, m3_square(board, 11, 7), NULL).tally.depth,
                     M3_MAX_DEPTH);
    assert_true(m3_has_swap(board) && !m3_has_run(board));
}

RUN_TESTS(T(the_budget_follows_difficulty_staging_failures_and_upgrades),
          T(the_budget_follows_the_board), T(a_plan_is_scaled_by_repeating_rows_and_columns),
          T(sizes_fit_the_play_area),
          T(a_stop_keeps_its_own_plan_two_times_in_five_and_draws_its_amulets),
          T(a_stop_has_five_fixed_ruins_and_wide_ones_have_a_channel),
          T(small_boards_are_cropped_and_have_odds_of_their_own), T(hardships_cost_moves),
          T(hardships_thicken_stone_without_adding_moves),
          T(hardships_cover_amulets_but_leave_a_swap), T(hardships_change_badges_and_lock_boons),
          T(a_restored_board_plays_on_as_the_first_would),
          T(a_damaged_board_is_refused_or_playable), T(even_an_endless_cascade_ends))
