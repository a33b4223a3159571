// What each badge power and each boon does.
#include "board_support.h"

#include "kits/match3/rules/board/luck.h"

#include <string.h>

#define QUIET "~ ~ ~ ~ ~ ~ ~/"
#define WITH_BADGE QUIET QUIET "~ ~ a! a b a ~/" QUIET QUIET "~ ~ ~ ~ ~ ~ c"

static played fire(m3_board *board) {
    return play_swap(board, 2, 5, 2, 4);
}

static played fire_badge(m3_badge_power power) {
    return fire(draw_board_with(WITH_BADGE, power));
}

static const m3_phase *first_step(const played *move) {
    return nth_phase(move, M3_PHASE_STEP, 0);
}

static int took_effect(const played *move) {
    const m3_effects *effects = &first_step(move)->effects;
    for (int i = 0; i < effects->count; i++) {
        if (effects->items[i].type == M3_BADGE_USED) return effects->items[i].amount;
    }
    return -1;
}

static int count_of(const char *picture, char sign) {
    int count = 0;
    for (; *picture; picture++) count += *picture == sign;
    return count;
}

static int stones_after(const played *move, char layers) {
    return count_of(stone_of(move->board, first_step(move)->stone), layers);
}

TEST(gild_stones_takes_a_layer_from_some_open_stones) {
    played move = fire_badge(M3_BADGE_GILD_STONES);
    assert_int_equal(stones_after(&move, '0'), 3 + 4);
    assert_int_equal(count_effects(first_step(&move), M3_REMOVED), 3);
    m3_board *board = draw_board_with("~ ~ a! a b a cS", M3_BADGE_GILD_STONES);
    lay_stone(board, "2022201");
    played few = play_swap(board, 0, 5, 0, 4);
    assert_stone(few, "1011100");
    assert_int_equal(took_effect(&few), 2);
}

TEST(gilding_badges_cover_their_shapes) {
    played around = fire_badge(M3_BADGE_GILD_AROUND);
    assert_stone(around, "1111111/1000111/1000011/1000111/1111111/1111111");
    assert_int_equal(took_effect(&around), 7);
    played wide = fire_badge(M3_BADGE_GILD_WIDE);
    assert_stone(wide, "0000011/0000011/0000011/0000011/0000011/1111111");
    played lines = fire_badge(M3_BADGE_GILD_ROW_AND_COLUMN);
    assert_stone(lines, "1101111/1101111/0000000/1101111/1101111/1101111");
    assert_step(lines, QUIET QUIET "~ ~ _ _ _ b ~/" QUIET QUIET "~ ~ ~ ~ ~ ~ c");
}

TEST(two_badges_do_not_claim_the_same_stone) {
    m3_board *board = draw_board_with("a! a! b a/~ ~ ~ ~", M3_BADGE_GILD_AROUND);
    lay_stone(board, "2222/2222");
    played move = play_swap(board, 0, 3, 0, 2);
    assert_stone(move, "1112/1112");
    assert_true(move.tally.two_fired);
}

TEST(clearing_badges_mark_their_shapes) {
    played lines = fire_badge(M3_BADGE_ROW_AND_COLUMN);
    assert_step(lines, "~ ~ _ ~ ~ ~ ~/~ ~ _ ~ ~ ~ ~/_ _ _ _ _ _ _/~ ~ _ ~ ~ ~ ~/~ ~ _ ~ ~ ~ ~/"
                       "~ ~ _ ~ ~ ~ c");
    played around = fire_badge(M3_BADGE_CLEAR_AROUND);
    assert_step(around, QUIET "~ _ _ _ ~ ~ ~/~ _ _ _ _ b ~/~ _ _ _ ~ ~ ~/" QUIET "~ ~ ~ ~ ~ ~ c");
    played kind = play_swap(draw_board_with("a! a b a/c ~ ~ ~/a ~ aI a", M3_BADGE_CLEAR_ITS_KIND),
                            0, 3, 0, 2);
    assert_step(kind, "_ _ _ b/c ~ ~ ~/_ ~ ai _");
}

TEST(break_covers_hits_each_cover_once) {
    played move = play_swap(draw_board_with("a! a b a/cI ~ ~ ~/~ dN dI cS", M3_BADGE_BREAK_COVERS),
                            0, 3, 0, 2);
    assert_step(move, "_ _ _ b/ci ~ ~ ~/~ d di c");
    assert_int_equal(took_effect(&move), 4);
}

TEST(badges_give_moves_and_lapis) {
    assert_int_equal(fire_badge(M3_BADGE_EXTRA_MOVES).board->moves_left, 10 - 1 + 3);
    assert_int_equal(fire_badge(M3_BADGE_GIVE_LAPIS).tally.lapis, 3);
}

TEST(lose_moves_never_takes_the_last) {
    static const int before_and_after[][2] = {{10, 7}, {3, 1}, {2, 1}, {1, 0}};
    for (int i = 0; i < PL_COUNT(before_and_after); i++) {
        m3_board *board = draw_board_with(WITH_BADGE, M3_BADGE_LOSE_MOVES);
        board->moves_left = before_and_after[i][0];
        assert_int_equal(fire(board).board->moves_left, before_and_after[i][1]);
    }
}

TEST(ungild_stones_spares_what_is_marked) {
    m3_board *board = draw_board_with("~ ~ a! a b a ~", M3_BADGE_UNGILD_STONES);
    lay_stone(board, "0210001");
    played move = play_swap(board, 0, 5, 0, 4);
    assert_stone(move, "1200011");
    assert_int_equal(took_effect(&move), 2);
}

TEST(thicken_stones_takes_open_bare_ones) {
    played move = fire_badge(M3_BADGE_THICKEN_STONES);
    assert_int_equal(stones_after(&move, '2'), 3);
    assert_int_equal(stones_after(&move, '0'), 3);
}

TEST(cover_amulets_puts_the_first_cover_on_plain_ones) {
    played move =
        play_swap(draw_board_with("c- d a! a b a cN", M3_BADGE_COVER_AMULETS), 0, 5, 0, 4);
    assert_step(move, "c- dS _ _ _ bS cN");
}

static m3_board *refilled(const char *picture, double chance, double curse_factor, uint64_t seed) {
    m3_board *board = draw_board(picture);
    board->badge_chance = chance;
    board->curse_factor = curse_factor;
    board->random = pl_random_from(seed, 0);
    for (int i = 0; i < m3_squares(board); i++) {
        if (board->amulets[i].badge < 0) board->amulets[i] = M3_NO_AMULET;
    }
    m3_fall(&(m3_move){.board = board});
    return board;
}

TEST(new_badges_stop_at_the_limit_and_one_at_most_is_cursed) {
    const m3_board *certain = refilled("~ ~/~ ~/~ ~", 1, 0, 1);
    assert_int_equal(count_of(picture_of(certain, certain->amulets), '!'), 2);
    assert_true(certain->amulets[1].badge >= 0 && certain->amulets[2].badge >= 0); // lowest first
    for (uint64_t seed = 0; seed < 50; seed++) {
        const m3_board *board = refilled("~ ~ ~/~ ~ a!", 1, 1e6, seed);
        int cursed = 0;
        for (int i = 0; i < 6; i++) cursed += board->amulets[i].badge >= M3_BADGE_LOSE_MOVES;
        assert_int_equal(cursed, 1);
        assert_int_equal(count_of(picture_of(board, board->amulets), '!'), 3);
    }
}

TEST(kinds_and_badges_fall_with_the_right_odds) {
    enum { FALLS = 1500 };
    int kinds[M3_MAX_KINDS] = {0}, first_badged = 0, cursed = 0;
    pl_random random = pl_random_from(1, 0);
    for (uint64_t seed = 0; seed < FALLS; seed++) {
        const m3_board *board = refilled("~ ~ ~ ~ ~ ~ ~/~ ~ ~ ~ ~ ~ ~", 0.2, 0, seed);
        for (int i = 0; i < 14; i++) kinds[board->amulets[i].kind]++;
        first_badged += board->amulets[0].badge >= 0;
        cursed += m3_badge_for(board->content, 5, pl_random_bits(&random)) >= M3_BADGE_LOSE_MOVES;
    }
    for (int i = 0; i < M3_MAX_KINDS; i++) assert_near(kinds[i] / (14.0 * FALLS), 1 / 6.0, 0.01);
    assert_near((double)first_badged / FALLS, 0.2, 0.04);
    assert_near((double)cursed / FALLS, 20 / 30.0, 0.04);
}

static played use(m3_board *board, m3_boon_effect effect, int row, int column, int changed) {
    played move = {board, .trace = {test_arena()}};
    m3_boon_result result = m3_use_boon(board, &board->content->boons.items[effect],
                                        m3_square(board, row, column), &move.trace);
    assert_int_equal(result.changed, changed);
    assert_int_equal(board->boons_used, 1);
    move.tally = result.tally;
    return move;
}

static const char *after_boon(const played *move) {
    return picture_of(move->board, nth_phase(move, M3_PHASE_BOON, 0)->amulets);
}

TEST(boons_give_moves_and_shuffle) {
    assert_int_equal(use(draw_board(WITH_BADGE), M3_BOON_EXTRA_MOVES, 0, 0, 6).board->moves_left,
                     16);
    played move = use(draw_board(WITH_BADGE), M3_BOON_SHUFFLE, 0, 0, 2);
    assert_int_equal(move.board->moves_left, 12);
    assert_string_not_equal(picture_of(move.board, move.board->amulets), WITH_BADGE);
}

TEST(boons_take_stone_without_scoring_and_can_win) {
    played some = use(draw_board(WITH_BADGE), M3_BOON_GILD_STONES, 0, 0, 8);
    assert_int_equal(m3_layers_left(some.board), 42 - 8);
    assert_int_equal(some.board->total.score, 0);
    m3_board *thick = draw_board("a a b a/~ ~ ~ ~"), *row = draw_board("a a b a/~ ~ . ~");
    lay_stone(thick, "0122/2100");
    assert_string_equal(
        stone_of(thick, use(thick, M3_BOON_THIN_THICK_STONES, 0, 0, 3).board->stone), "0111/1100");
    lay_stone(row, "0000/10.1");
    assert_true(m3_is_won(use(row, M3_BOON_CORD_ROW, 1, 0, 2).board));
    use(draw_board(WITH_BADGE), M3_BOON_THIN_THICK_STONES, 0, 0, 0);
}

TEST(shatters_start_a_step_that_costs_no_move_and_spreads_nothing) {
    played one = use(draw_board("a- b c . cV d/d cS ~ . ~ ~"), M3_BOON_SHATTER_ONE, 0, 0, 1);
    assert_step(one, "_ _ _ . c _/d c ~ . ~ ~");
    assert_true(one.tally.score > 0);
    played block = use(draw_board(QUIET QUIET QUIET "~ ~ ~ ~ ~ . cV/~ ~ ~ ~ ~ . d"),
                       M3_BOON_SHATTER_SQUARE, 0, 1, 12);
    assert_stone(block, "0000111/0000111/0000111/11111.1/11111.1");
    assert_int_equal(block.board->moves_left, 10);
    assert_null(nth_phase(&block, M3_PHASE_SPREAD, 0));
}

TEST(boons_make_specials_in_place_of_what_was_there) {
    played sun = use(draw_board("aoI b/c d"), M3_BOON_MAKE_SUN, 0, 0, 1);
    assert_string_equal(after_boon(&sun), "* b/c d");
    played rings = use(draw_board("a b! cS/d| * b"), M3_BOON_MAKE_RINGED, 0, 0, 2);
    assert_string_equal(after_boon(&rings), "ao b! cS/d| * bo");
    int across = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        m3_board *board = draw_board("a!S b/c d");
        board->random = pl_random_from(seed, 0);
        played band = use(board, M3_BOON_MAKE_BANDED, 0, 0, 1);
        across += after_boon(&band)[1] == '-';
        assert_string_equal(after_boon(&band) + 2, " b/c d");
        board = draw_board("a a * b b/~ ~ ~ ~ ~");
        board->random = pl_random_from(seed, 0);
        played was_sun = use(board, M3_BOON_MAKE_BANDED, 0, 2, 1);
        assert_null(strchr("ab*", after_boon(&was_sun)[4]));
    }
    assert_in_range(across, 35, 65);
}

RUN_TESTS(T(gild_stones_takes_a_layer_from_some_open_stones), T(gilding_badges_cover_their_shapes),
          T(two_badges_do_not_claim_the_same_stone), T(clearing_badges_mark_their_shapes),
          T(break_covers_hits_each_cover_once), T(badges_give_moves_and_lapis),
          T(lose_moves_never_takes_the_last), T(ungild_stones_spares_what_is_marked),
          T(thicken_stones_takes_open_bare_ones),
          T(cover_amulets_puts_the_first_cover_on_plain_ones),
          T(new_badges_stop_at_the_limit_and_one_at_most_is_cursed),
          T(kinds_and_badges_fall_with_the_right_odds), T(boons_give_moves_and_shuffle),
          T(boons_take_stone_without_scoring_and_can_win),
          T(shatters_start_a_step_that_costs_no_move_and_spreads_nothing),
          T(boons_make_specials_in_place_of_what_was_there))
