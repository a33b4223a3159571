// Winning, losing and earning at stops; seals, omens, staging, and starting over.
#include "journey_support.h"

TEST(a_journey_begins_nowhere_with_one_stop_open) {
    pl_session *session = journey_session("", "");
    assert_state(session, "place", "null");
    assert_contains(assert_refused(session, "swap 0 0 0 1"), "start a stop");
    assert_contains(assert_refused(session, "start b"), "not open");
    assert_contains(assert_refused(session, "start z"), "no stop or chamber");
    test_play(session, "travel");
    assert_state(session, "place", "a");
    assert_contains(assert_refused(session, "travel"), "Win this stop");
    test_play(journey_session("'stops_open_at_start':3", ""), "start c");
}

TEST(the_size_is_part_of_the_start) {
    pl_session *session = journey_session("", "");
    test_play(session, "start a 8 13");
    assert_count(session, "board.rows", 13);
    assert_refused(session, "start a 10 10");
    assert_refused(session, "start a 8");
    test_play(session, "board grand\nretry");
    assert_count(session, "board.columns", 10);
    test_play(session, "board omega\nstart a 24 12");
    assert_count(session, "board.columns", 24);
    assert_contains(assert_refused(session, "board huge"), "\"classic\"");
}

TEST(a_difficulty_applies_from_the_next_board) {
    pl_session *session = journey_session(ALL_ON, "");
    test_play(session, "start a\ndifficulty hardest");
    assert_count(session, "movesLeft", 40);
    win_level(session, 0);
    assert_int_equal(m3_measure(journey_of(session), M3_IF_HARD_WINS), 0);
    test_play(session, "retry");
    assert_count(session, "movesLeft", 29);
    assert_contains(assert_refused(session, "difficulty easy"), "\"Relaxed\"");
}

TEST(a_swap_that_makes_no_match_is_free) {
    pl_session *session = journey_session(ALL_ON, "");
    test_play(session, "start a");
    const m3_board *board = &journey_of(session)->board;
    int16_t row = 0;
    while (m3_judge_swap(board, (m3_swap){row, (int16_t)(row + 1)}) != M3_SWAP_NO_RUN) row++;
    assert_contains(
        assert_refused(session, pl_format(test_arena(), "swap %d 0 %d 0", row, row + 1)),
        "no match");
    assert_contains(assert_refused(session, "swap 0 0 2 2"), "beside each other");
    assert_refused(session, "swap 0 7 0 8");
    test_play(session, best_swap(session));
    assert_count(session, "movesLeft", 39);
}

TEST(stars_follow_the_share_of_moves_left_and_the_best_is_kept) {
    static const int cases[][2] = {{5, 1}, {6, 2}, {11, 2}, {12, 3}, {0, 3}};
    pl_session *session = journey_session(ALL_ON, "");
    for (int i = 0; i < PL_COUNT(cases); i++) {
        win_stop(session, "a", cases[i][0]);
        assert_count(session, "stars", cases[i][1]);
    }
}

TEST(a_win_pays_and_opens_the_next_stop) {
    pl_session *session = journey_session(ALL_ON, "");
    win_stop(session, "a", 7);
    assert_count(session, "gold", 25 + 2 * 7);
    assert_count(session, "lapis", 1);
    assert_count(session, "score", 700);
    assert_contains(assert_refused(session, "swap 0 0 0 1"), "finished");
    win_stop(session, "a", 7);
    assert_count(session, "gold", 78);
    test_play(session, "travel");
    assert_state(session, "place", "b");
}

TEST(omega_halves_a_win_before_upgrades_and_omens_multiply_it) {
    pl_session *session =
        journey_session(ALL_ON, UPGRADE("g", "win_gold", 10) UPGRADE("l", "win_lapis", 4)
                                    OMEN("x", "fewer_moves", 1) OMEN("y", "no_boons", 1));
    win_stop(session, "a", 0);
    test_play(session, "buy g\nbuy l\nboard omega\nomen a x\nomen a y");
    win_stop(session, "a", 4);
    const m3_prize *prize = &journey_of(session)->level.outcome.prize;
    assert_int_equal(prize->gold, 42); // (33 / 2 + 10) × 1.6 = 42.4
    assert_int_equal(prize->lapis, 8); // (1 + 4) × 1.6
}

static void assert_earnings(const char *kind, int divisor) {
    pl_session *session = journey_session(ALL_ON ",'earnings':{'stones_per_gold':3}", "");
    const m3_journey *journey = journey_of(session);
    int layers = 0;
    int specials = 0;
    for (int board = 0; board < 2; board++) {
        test_play(session, pl_format(test_arena(), "board %s\nstart a", kind));
        for (int move = 0; move < 3; move++) test_play(session, best_swap(session));
        layers += journey->board.total.layers;
        specials += journey->board.total.specials;
    }
    assert_true(layers > 10);
    assert_count(session, "gold", layers / (3 * divisor));
    assert_count(session, "lapis", specials / (2 * divisor));
    assert_int_equal(m3_measure(journey, M3_IF_GOLD_EARNED), journey->gold);
}

TEST(steps_earn_and_remainders_carry_over) {
    assert_earnings("classic", 1);
    assert_earnings("omega", 2);
}

TEST(failures_bring_moves_and_then_a_boon) {
    static const int budgets[] = {42, 44, 46, 46};
    pl_session *session = journey_session(ALL_ON, "");
    win_stop(session, "a", 0);
    test_play(session, "start b\nretry\nstart a\nstart b");
    assert_count(session, "movesLeft", 40);
    for (int i = 0; i < PL_COUNT(budgets); i++) {
        lose_level(session);
        assert_state(session, "progress", "lost");
        assert_int_equal(journey_of(session)->hand.count, i >= 1);
        test_play(session, "retry");
        assert_count(session, "movesLeft", budgets[i]);
    }
    assert_state(session, "boons.0", "more");
    assert_int_equal(m3_measure(journey_of(session), M3_IF_WIN_STREAK), 0);
    win_level(session, 0);
    test_play(session, "retry");
    assert_count(session, "movesLeft", 40);
}

TEST(a_boon_is_spent_and_costs_no_move) {
    pl_session *session = journey_session(ALL_ON, "");
    m3_journey *journey = journey_of(session);
    test_play(session, "start a");
    assert_contains(assert_refused(session, "boon more"), "do not hold");
    m3_give_boon(journey, 0);
    m3_give_boon(journey, 1);
    assert_contains(assert_refused(session, "boon smash"), "needs a square");
    test_play(session, "boon more\nboon smash 3 3");
    assert_count(session, "movesLeft", 46);
    assert_int_equal(journey->hand.count, 0);
    assert_true(journey->gold >= 25 / 2);
}

TEST(a_boon_can_win_the_board) {
    pl_session *session = journey_session(ALL_ON, "");
    m3_journey *journey = journey_of(session);
    test_play(session, "start a");
    for (int square = 1; square < 64; square++) journey->board.stone[square] = 0;
    m3_give_boon(journey, 1);
    test_play(session, "boon smash 0 0");
    assert_state(session, "progress", "won");
    assert_false(journey->last_win.without_boons);
}

TEST(seals_are_stamped_once_and_only_when_they_have_arrived) {
    static const char *const sealed = THING(
        "stops/0",
        "'id':'s','name':'S','moves':49,'amulets':" FIVE_AMULETS ",'floor_plan':" FULL_PLAN
        ",'map_position':{'x':9,'y':9},'scenery':'shore','seals':[{'text':'Five','when':{'win_"
        "moves_to_spare':5}},"
        "{'text':'Nine','when':{'win_moves_to_spare':9}},{'text':'Any','when':{'stops_won':1}}]");
    pl_session *session = journey_session("'earnings':{'lapis_for_winning':0}", sealed);
    win_stop(session, "s", 20);
    assert_count(session, "seals", 0);
    win_stop(session, "s", 5);
    assert_count(session, "seals", 2);
    assert_count(session, "lapis", 12);
    win_stop(session, "s", 9);
    assert_count(session, "seals", 3);
    assert_count(session, "lapis", 18);
}

TEST(omens_last_through_restarts_until_another_stop_starts) {
    pl_session *session =
        journey_session(ALL_ON, OMEN("x", "fewer_moves", 5) OMEN("y", "no_boons", 1));
    assert_contains(assert_refused(session, "omen a x"), "have won");
    win_stop(session, "a", 0);
    test_play(session, "omen a x\nomen a y\nomen a y off\nstart a\nretry\nstart a");
    assert_count(session, "movesLeft", 35);
    test_play(session, "omen a y\nstart a");
    m3_give_boon(journey_of(session), 0);
    assert_contains(assert_refused(session, "boon more"), "cannot be used");
    win_level(session, 0);
    test_play(session, "start b\nstart a");
    assert_count(session, "movesLeft", 40);
    win_level(session, 0);
    assert_int_equal(m3_measure(journey_of(session), M3_IF_OMENS_BRAVED), 2);
}

TEST(each_part_arrives_at_its_stop) {
    for (int part = 0; part < M3_PARTS; part++) {
        const char *settings = pl_format(test_arena(), "'staging':{'%s':3}", m3_part_names[part]);
        pl_session *session = journey_session(settings, "");
        win_stop(session, "a", 0);
        assert_false(m3_has_arrived(journey_of(session), part));
        test_play(session, "pace all");
        assert_true(m3_has_arrived(journey_of(session), part));
        test_play(session, "pace one");
        assert_false(m3_has_arrived(journey_of(session), part));
        win_stop(session, "b", 0);
        assert_true(m3_has_arrived(journey_of(session), part));
    }
}

TEST(boards_have_more_moves_until_badges_arrive_and_omens_wait_for_the_end) {
    pl_session *session = journey_session("", OMEN("x", "fewer_moves", 5));
    test_play(session, "start a");
    assert_count(session, "movesLeft", 60);
    win_level(session, 0);
    win_stop(session, "b", 0);
    test_play(session, "start a");
    assert_count(session, "movesLeft", 40);
    assert_contains(assert_refused(session, "omen a x"), "later");
    assert_int_equal(pl_session_status(session), PL_PLAYING);
    win_stop(session, "c", 0);
    assert_int_equal(pl_session_status(session), PL_WON);
    assert_contains(assert_refused(session, "travel"), "last stop");
    test_play(session, "omen a x\nstart a");
    assert_count(session, "movesLeft", 35);
}

TEST(a_new_journey_keeps_relics_and_lifetime_counts) {
    pl_session *session =
        journey_session("", RELIC("r", "'stops_won':1", ",'reward':{'boon':'smash'}")
                                UPGRADE("m", "extra_moves", 1));
    const m3_journey *journey = journey_of(session);
    win_stop(session, "a", 9);
    test_play(session, "buy m\ndifficulty Hard\njourney");
    assert_count(session, "journey", 2);
    assert_count(session, "stars", 0);
    assert_count(session, "gold", 0);
    assert_state(session, "boons.0", "null");
    assert_state(session, "relics.0", "r");
    assert_state(session, "difficulty", "Hard");
    assert_refused(session, "start b");
    assert_int_equal(journey->upgrade_levels[0], 0);
    assert_int_equal(m3_measure(journey, M3_IF_STOPS_WON), 1);
    assert_int_equal(m3_measure(journey, M3_IF_GOLD_EARNED), 0);
    assert_true(m3_has_arrived(journey, M3_PART_OMENS));
}

TEST(a_try_out_has_everything_and_no_score) {
    pl_game *game = journey_game("", CHAMBER("crypt", "b", ",'reward':{'gold':5}"));
    assert_null(pl_session_new(game, &(pl_start){.at = "nowhere"}));
    const char *const levels[] = {"c", "crypt"};
    for (int i = 0; i < PL_COUNT(levels); i++) {
        pl_session *session = pl_session_new(game, &(pl_start){.at = levels[i]});
        pl_score score;
        assert_state(session, "place", levels[i]);
        assert_count(session, "gold", 99999);
        assert_count(session, "lapis", 9999);
        assert_state(session, "boons.1", "smash");
        assert_false(game->kit->score(session->state, &score));
        pl_session_free(session);
    }
}

TEST(the_score_is_the_stars_then_the_points) {
    pl_session *session = journey_session(ALL_ON, "");
    pl_score scores[3];
    static const int spare[] = {0, 5, 6};
    for (int i = 0; i < 3; i++) {
        win_stop(session, "a", spare[i]);
        assert_true(session->game->kit->score(session->state, &scores[i]));
    }
    assert_true(scores[0].value == 1 && scores[1].value > 1 && scores[1].value < 1.01);
    assert_int_equal(scores[2].value, 2);
}

RUN_TESTS(T(a_journey_begins_nowhere_with_one_stop_open), T(the_size_is_part_of_the_start),
          T(a_difficulty_applies_from_the_next_board), T(a_swap_that_makes_no_match_is_free),
          T(stars_follow_the_share_of_moves_left_and_the_best_is_kept),
          T(a_win_pays_and_opens_the_next_stop),
          T(omega_halves_a_win_before_upgrades_and_omens_multiply_it),
          T(steps_earn_and_remainders_carry_over), T(failures_bring_moves_and_then_a_boon),
          T(a_boon_is_spent_and_costs_no_move), T(a_boon_can_win_the_board),
          T(seals_are_stamped_once_and_only_when_they_have_arrived),
          T(omens_last_through_restarts_until_another_stop_starts),
          T(each_part_arrives_at_its_stop),
          T(boards_have_more_moves_until_badges_arrive_and_omens_wait_for_the_end),
          T(a_new_journey_keeps_relics_and_lifetime_counts),
          T(a_try_out_has_everything_and_no_score), T(the_score_is_the_stars_then_the_points))
