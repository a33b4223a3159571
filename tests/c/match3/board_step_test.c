// Each rule of a step, as an exact board before and after.
#include "board_support.h"

static m3_swap_verdict judge(const char *picture, int row, int column, int other_row,
                             int other_column) {
    const m3_board *board = draw_board(picture);
    return m3_judge_swap(board, (m3_swap){(int16_t)m3_square(board, row, column),
                                          (int16_t)m3_square(board, other_row, other_column)});
}

static const m3_phase *first_step(const played *move) {
    return nth_phase(move, M3_PHASE_STEP, 0);
}

TEST(a_swap_is_legal_for_a_run_a_sun_or_two_specials) {
    assert_int_equal(judge("a a b a/~ ~ ~ ~", 0, 2, 0, 3), M3_SWAP_LEGAL);
    assert_int_equal(judge("a a b c/~ ~ ~ ~", 0, 2, 0, 3), M3_SWAP_NO_RUN);
    assert_int_equal(judge("a b a c/~ ~ ~ ~", 0, 0, 0, 1), M3_SWAP_NO_RUN);
    assert_int_equal(judge("a a ~/a b a", 1, 1, 1, 2), M3_SWAP_NO_RUN); // a block of four
    assert_int_equal(judge("* b ~/~ ~ ~", 0, 0, 0, 1), M3_SWAP_LEGAL);
    assert_int_equal(judge("a- bo ~/~ ~ ~", 0, 0, 0, 1), M3_SWAP_LEGAL);
    assert_int_equal(judge("a- b! ~/~ ~ ~", 0, 0, 0, 1), M3_SWAP_NO_RUN);
    assert_int_equal(judge("* bN ~/~ ~ ~", 0, 0, 0, 1), M3_SWAP_COVERED);
    assert_int_equal(judge("* . ~/~ ~ ~", 0, 0, 0, 1), M3_SWAP_APART);
    assert_int_equal(judge("* ~ ~/~ ~ ~", 0, 0, 1, 1), M3_SWAP_APART);
    assert_int_equal(judge("~ ~ ~/* ~ ~", 1, 0, 0, 1), M3_SWAP_APART); // next in number only
}

TEST(gaps_suns_and_most_covers_interrupt_a_run) {
    assert_int_equal(judge("a . a b a/~ ~ ~ ~ ~", 0, 3, 0, 4), M3_SWAP_NO_RUN);
    assert_int_equal(judge("a * a b a/~ ~ ~ ~ ~", 0, 3, 0, 4), M3_SWAP_NO_RUN);
    assert_int_equal(judge("aS a b a/~ ~ ~ ~", 0, 2, 0, 3), M3_SWAP_NO_RUN);
    assert_int_equal(judge("aN a b a/~ ~ ~ ~", 0, 2, 0, 3), M3_SWAP_LEGAL);
    assert_int_equal(judge("a- a! b a/~ ~ ~ ~", 0, 2, 0, 3), M3_SWAP_LEGAL);
}

TEST(a_run_of_three_is_removed_and_takes_one_layer_each) {
    m3_board *board = draw_board("a a b ~/~ ~ a ~");
    lay_stone(board, "0121/1111");
    played move = play_swap(board, 1, 2, 0, 2);
    assert_step(move, "_ _ _ ~/~ ~ b ~");
    assert_stone(move, "0011/1111");
    assert_int_equal(first_step(&move)->score, 10 * 3 + 5 * 2);
    assert_int_equal(first_step(&move)->moves_left, 9);
    assert_true(move.tally.thick_cracked >= 1);
}

TEST(four_make_a_band_along_the_run_on_the_swapped_square) {
    played across = play_swap(draw_board("a a b a/~ ~ a ~"), 1, 2, 0, 2);
    assert_step(across, "_ _ a- _/~ ~ b ~");
    assert_stone(across, "0000/1111");
    assert_int_equal(first_step(&across)->score, 10 * 4 + 40 + 5 * 4);
    played down = play_swap(draw_board("a ~/a ~/b a/a ~"), 2, 0, 2, 1);
    assert_step(down, "_ ~/_ ~/a| b/_ ~");
}

TEST(five_make_a_sun_and_both_swapped_amulets_may_make_one) {
    played move = play_swap(draw_board("a a b a a/b b a b ~"), 1, 2, 0, 2);
    assert_step(move, "_ _ * _ _/_ _ b- _ ~");
}

TEST(a_special_passes_over_squares_that_have_a_power) {
    played middle = play_swap(draw_board("a a b a/~ ~ a! ~"), 1, 2, 0, 2);
    assert_step(middle, "_ a- _ _/~ ~ b ~");
    played leftmost = play_swap(draw_board("a a! b a/~ ~ a! ~"), 1, 2, 0, 2);
    assert_step(leftmost, "a- _ _ _/~ ~ b ~");
    played none = play_swap(draw_board("a! a! b a!/~ ~ a! ~"), 1, 2, 0, 2);
    assert_step(none, "_ _ _ _/~ ~ b ~");
}

TEST(a_crossing_makes_a_ring_a_star_or_a_sun) {
    played ring = play_swap(draw_board("a a b a/~ ~ a ~/~ ~ a ~"), 0, 3, 0, 2);
    assert_step(ring, "_ _ ao b/~ ~ _ ~/~ ~ _ ~");
    played star = play_swap(draw_board("~ ~ a ~/a a b a/~ ~ a ~/~ ~ a ~"), 0, 2, 1, 2);
    assert_step(star, "~ ~ b ~/_ _ ax _/~ ~ _ ~/~ ~ _ ~");
    played sun = play_swap(draw_board("~ ~ a ~ ~/a a b a a/~ ~ a ~ ~/~ ~ a ~ ~"), 0, 2, 1, 2);
    assert_step(sun, "~ ~ b ~ ~/_ _ * _ _/~ ~ _ ~ ~/~ ~ _ ~ ~");
}

TEST(a_crossing_falls_back_along_the_row_and_then_the_column) {
    played row = play_swap(draw_board("a! a b a!/~ ~ a ~/~ ~ a ~"), 0, 3, 0, 2);
    assert_step(row, "_ ao _ b/~ ~ _ ~/~ ~ _ ~");
    played column = play_swap(draw_board("a! a! b a!/~ ~ a ~/~ ~ a ~"), 0, 3, 0, 2);
    assert_step(column, "_ _ _ b/~ ~ ao ~/~ ~ _ ~");
}

// The first crossing in reading order spends the row, so the second column counts as single.
TEST(a_run_feeds_one_special_at_most) {
    played move = play_swap(draw_board("a a a ~ b/a ~ a ~ b/a ~ a b c/~ ~ a ~ ~"), 2, 3, 2, 4);
    assert_step(move, "ao _ _ ~ _/_ ~ a| ~ _/_ ~ _ c _/~ ~ _ ~ ~");
}

TEST(bands_rings_and_stars_fire_across_gaps) {
    played row = play_swap(draw_board("a- ~ . ~/a ~ ~ ~/b a ~ ~"), 2, 1, 2, 0);
    assert_step(row, "_ _ . _/_ ~ ~ ~/_ b ~ ~");
    played column = play_swap(draw_board("a| a b a/. ~ ~ ~/~ ~ ~ ~"), 0, 3, 0, 2);
    assert_step(column, "_ _ _ b/. ~ ~ ~/_ ~ ~ ~");
    played ring = play_swap(draw_board("~ ~ ~ ~ ~/~ ao a b a/~ ~ ~ ~ ~/~ ~ ~ ~ ~"), 1, 4, 1, 3);
    assert_step(ring, "_ _ _ ~ ~/_ _ _ _ b/_ _ _ ~ ~/~ ~ ~ ~ ~");
    played star = play_swap(draw_board("~ ~ ~ ~ ~/~ ax a b a/~ ~ . ~ ~/~ ~ ~ ~ ~"), 1, 4, 1, 3);
    assert_step(star, "_ ~ _ ~ ~/~ _ _ _ b/_ ~ . ~ ~/~ ~ ~ _ ~");
    assert_stone(star, "01011/10001/01.11/11101");
}

TEST(a_blast_fires_what_it_reaches_but_not_a_special_being_made) {
    played chain = play_swap(draw_board("a| a b a/~ ~ ~ ~/c- ~ ~ ~"), 0, 3, 0, 2);
    assert_step(chain, "_ _ _ b/_ ~ ~ ~/_ _ _ _");
    assert_true(chain.tally.two_fired);
    played made = play_swap(draw_board("a- a b a ~/~ ~ a ~ ~"), 1, 2, 0, 2);
    assert_step(made, "_ _ a- _ _/~ ~ b ~ ~");
}

TEST(a_sun_in_a_blast_takes_the_commonest_unmarked_kind) {
    played covered = play_swap(draw_board("a- a b a */c d c d b/d c dN . ."), 0, 3, 0, 2);
    assert_step(covered, "_ _ _ _ _/c _ c _ b/_ c d . .");
    played tie = play_swap(draw_board("a- a b a */d c d c ."), 0, 3, 0, 2);
    assert_step(tie, "_ _ _ _ _/d _ d _ .");
}

TEST(a_swapped_sun_takes_the_others_kind_and_converts_nothing) {
    played plain = play_swap(draw_board("* a ~ a/~ ~ b ~/a ~ ~ b"), 0, 0, 0, 1);
    assert_step(plain, "_ _ ~ _/~ ~ b ~/_ ~ ~ b");
    assert_int_equal(count_effects(first_step(&plain), M3_FIRED), 1);
    played band = play_swap(draw_board("* a| ~ a/~ ~ b ~/c ~ ~ b"), 0, 0, 0, 1);
    assert_step(band, "_ _ ~ _/_ ~ b ~/_ ~ ~ b");
    assert_true(band.tally.combined);
}

TEST(two_suns_take_the_whole_board) {
    played move = play_swap(draw_board("* * a/bI c ~"), 0, 0, 0, 1);
    assert_step(move, "_ _ _/bi _ _");
    assert_stone(move, "000/100");
    assert_int_equal(count_effects(first_step(&move), M3_FIRED), 1);
}

TEST(two_specials_each_fire_where_they_land_and_make_nothing) {
    played move = play_swap(draw_board("~ ~ b| ~/b b a- b/~ ~ ~ ~"), 0, 2, 1, 2);
    assert_step(move, "_ _ _ _/b b _ b/~ ~ _ ~");
}

TEST(a_cover_beside_a_match_takes_one_hit_a_step) {
    played move = play_swap(draw_board("a a b a/cS cI a cN/~ dS a ~"), 0, 3, 0, 2);
    assert_step(move, "_ _ ao b/c ci _ cN/~ d _ ~");
    assert_stone(move, "0001/1101/1101");
    assert_int_equal(count_effects(first_step(&move), M3_COVER_HIT), 3);
}

TEST(a_marked_amulet_under_a_cover_stays_and_does_not_fire_or_hit) {
    played move = play_swap(draw_board("a|N a b a/cS ~ ~ ~"), 0, 3, 0, 2);
    assert_step(move, "a| _ _ b/cS ~ ~ ~");
    assert_stone(move, "1001/1111");
}

TEST(a_new_special_sheds_its_cover) {
    played move = play_swap(draw_board("a aN b a/~ ~ a! ~"), 1, 2, 0, 2);
    assert_step(move, "_ a- _ _/~ ~ b ~");
    assert_stone(move, "0100/1111");
}

TEST(amulets_fall_through_gaps_with_their_covers) {
    m3_board *board = draw_board("cN d- b!/. c ./d . c/a a b/~ ~ a");
    played move = play_swap(board, 4, 2, 3, 2);
    const m3_phase *fall = nth_phase(&move, M3_PHASE_FALL, 0);
    m3_amulet *after = pl_copy(test_arena(), fall->amulets, 15 * sizeof *after);
    assert_int_equal(fall->effects.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(fall->effects.items[i].square, m3_square(board, 0, i));
        after[fall->effects.items[i].square] = M3_NO_AMULET;
    }
    assert_string_equal(picture_of(board, after), "_ _ _/. d- ./cN . b!/d c c/~ ~ b");
}

TEST(a_later_step_scores_more_and_puts_its_special_in_the_middle) {
    // The two in the top row fall beside the one that stays.
    played move = play_swap(draw_board(". c c d . ./c a a b . ./. ~ ~ a . ."), 2, 3, 1, 3);
    const m3_phase *second = nth_phase(&move, M3_PHASE_STEP, 1);
    assert_int_equal(second->depth, 2);
    assert_int_equal(second->score, 10 * 2 * 3 + 5);
    played four = play_swap(draw_board(". . c c d/c c a a b/. . ~ ~ a"), 2, 4, 1, 4);
    const m3_amulet *after = nth_phase(&four, M3_PHASE_STEP, 1)->amulets;
    assert_int_equal(after[m3_square(four.board, 1, 1)].special, M3_ROW_BAND);
}

TEST(a_cover_that_took_no_hit_spreads_to_one_plain_neighbour) {
    played far = play_swap(draw_board("a a b a . c cV d-/~ ~ ~ ~ . ~ b! ~"), 0, 3, 0, 2);
    const m3_phase *spread = nth_phase(&far, M3_PHASE_SPREAD, 0);
    assert_int_equal(spread->effects.count, 1);
    assert_int_equal(spread->effects.items[0].square, m3_square(far.board, 0, 5));
    played near = play_swap(draw_board("a a b a . c cV/cV ~ ~ ~ . ~ ~"), 0, 3, 0, 2);
    assert_null(nth_phase(&near, M3_PHASE_SPREAD, 0));
}

TEST(a_shuffle_keeps_powers_and_leaves_covers_where_they_are) {
    m3_board *board = draw_board("a b- c d/b a d c/a! b cS d/b a d c");
    uint32_t covered = board->amulets[m3_square(board, 2, 2)].serial;
    m3_shuffle(board, NULL);
    assert_true(m3_has_swap(board) && !m3_has_run(board) && !board->stuck);
    assert_int_equal(board->amulets[m3_square(board, 2, 2)].serial, covered);
    int kinds[4] = {0}, powers = 0;
    for (int i = 0; i < 16; i++) {
        kinds[board->amulets[i].kind]++;
        powers += board->amulets[i].special == M3_ROW_BAND || board->amulets[i].badge >= 0;
    }
    assert_memory_equal(kinds, ((int[]){4, 4, 4, 4}), sizeof kinds);
    assert_int_equal(powers, 2);
}

TEST(a_board_that_no_order_can_save_is_dealt_anew_or_lost) {
    m3_board *unlike = draw_board("a b c/d ~ ~");
    m3_shuffle(unlike, NULL);
    assert_true(m3_has_swap(unlike));
    m3_board *hopeless = draw_board("a b c/. . ./a b c");
    m3_shuffle(hopeless, NULL);
    assert_true(m3_is_lost(hopeless));
}

RUN_TESTS(T(a_swap_is_legal_for_a_run_a_sun_or_two_specials),
          T(gaps_suns_and_most_covers_interrupt_a_run),
          T(a_run_of_three_is_removed_and_takes_one_layer_each),
          T(four_make_a_band_along_the_run_on_the_swapped_square),
          T(five_make_a_sun_and_both_swapped_amulets_may_make_one),
          T(a_special_passes_over_squares_that_have_a_power),
          T(a_crossing_makes_a_ring_a_star_or_a_sun),
          T(a_crossing_falls_back_along_the_row_and_then_the_column),
          T(a_run_feeds_one_special_at_most), T(bands_rings_and_stars_fire_across_gaps),
          T(a_blast_fires_what_it_reaches_but_not_a_special_being_made),
          T(a_sun_in_a_blast_takes_the_commonest_unmarked_kind),
          T(a_swapped_sun_takes_the_others_kind_and_converts_nothing),
          T(two_suns_take_the_whole_board),
          T(two_specials_each_fire_where_they_land_and_make_nothing),
          T(a_cover_beside_a_match_takes_one_hit_a_step),
          T(a_marked_amulet_under_a_cover_stays_and_does_not_fire_or_hit),
          T(a_new_special_sheds_its_cover), T(amulets_fall_through_gaps_with_their_covers),
          T(a_later_step_scores_more_and_puts_its_special_in_the_middle),
          T(a_cover_that_took_no_hit_spreads_to_one_plain_neighbour),
          T(a_shuffle_keeps_powers_and_leaves_covers_where_they_are),
          T(a_board_that_no_order_can_save_is_dealt_anew_or_lost))
