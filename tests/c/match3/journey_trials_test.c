// Every trial goal, and the curses that failure brings.
#include "journey_support.h"

#define ALWAYS ALL_ON ",'trial_offer_percent':100"
#define TRIAL(id, goal, more)                                                                      \
    THING("trials/" id, "'id':'" id "','goal':'" goal "','text':'Do {target} {amulets}',"          \
                        "'boon':'smash','target':6" more)

static pl_session *on_trial(const char *goal) {
    const char *files = pl_format(
        test_arena(), TRIAL("t", "%s", ",'within_moves':2") CURSE("slow", "fewer_moves", 4), goal);
    pl_session *session = journey_session(ALWAYS, files);
    test_play(session, "start a\nchoose 1");
    assert_state(session, "trial.state", "open");
    return session;
}

static void assert_met(const pl_session *session) {
    assert_state(session, "trial.state", "met");
    assert_state(session, "boons.0", "smash");
    assert_state(session, "curse", "null");
    assert_int_equal(m3_measure(journey_of(session), M3_IF_TRIALS_FINISHED), 1);
}

static void assert_failed(const pl_session *session) {
    assert_state(session, "trial.state", "failed");
    assert_state(session, "curse", "slow");
}

// A move that does much of everything, but for what `tally` is then given.
static const m3_tally busy = {.score = 99, .cover_hits = 9, .lapis = 9, .two_fired = true};

TEST(counting_goals_add_up_over_moves) {
    static const struct {
        const char *goal;
        m3_tally three;
    } cases[] = {
        {"make_specials", {.specials = 3}},
        {"make_suns", {.made[M3_SUN] = 3, .made[M3_RING] = 9, .specials = 12}},
        {"make_bands", {.made[M3_ROW_BAND] = 1, .made[M3_COLUMN_BAND] = 2, .made[M3_SUN] = 9}},
        {"crack_thick", {.thick_cracked = 3, .layers = 20}},
        {"clear_amulets", {.removed_of_kind = {3, 3, 3, 3, 3}, .removed = 15}},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *session = on_trial(cases[i].goal);
        m3_advance_trial(journey_of(session), &busy);
        m3_advance_trial(journey_of(session), &cases[i].three);
        assert_count(session, "trial.progress", 3);
        m3_advance_trial(journey_of(session), &cases[i].three);
        assert_met(session);
        assert_count(session, "lapis", 3);
    }
}

TEST(one_move_goals_take_the_best_move) {
    static const struct {
        const char *goal;
        m3_tally five, six;
    } cases[] = {
        {"cascade", {.depth = 5, .layers = 9, .removed = 9}, {.depth = 6}},
        {"gild_in_one_move", {.layers = 5, .depth = 9, .removed = 9}, {.layers = 6}},
        {"clear_in_one_move", {.removed = 5, .depth = 9, .layers = 9}, {.removed = 6}},
        {"combine_specials", {.two_fired = true, .specials = 9}, {.combined = true}},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *session = on_trial(cases[i].goal);
        m3_advance_trial(journey_of(session), &cases[i].five);
        m3_advance_trial(journey_of(session), &cases[i].five);
        assert_state(session, "trial.state", "open");
        m3_advance_trial(journey_of(session), &cases[i].six);
        assert_met(session);
    }
}

TEST(clear_amulets_counts_its_own_kind_in_swaps_and_not_in_boons) {
    pl_session *session = on_trial("clear_amulets");
    m3_journey *journey = journey_of(session);
    const int *removed = &journey->board.total.removed_of_kind[journey->level.trial.kind];
    m3_give_boon(journey, 1);
    test_play(session, "boon smash 3 3");
    int by_boon = *removed;
    assert_true(by_boon > 0);
    assert_count(session, "trial.progress", 0);
    while (*removed == by_boon) test_play(session, best_swap(session));
    assert_count(session, "trial.progress", *removed - by_boon);
}

TEST(moves_to_spare_is_judged_at_the_win) {
    pl_session *session = on_trial("moves_to_spare");
    test_play(session, best_swap(session));
    win_level(session, 6);
    assert_met(session);
    session = on_trial("moves_to_spare");
    win_level(session, 5);
    assert_failed(session);
}

TEST(no_boons_fails_with_the_first_boon) {
    pl_session *session = on_trial("no_boons");
    win_level(session, 0);
    assert_met(session);
    session = on_trial("no_boons");
    m3_give_boon(journey_of(session), 0);
    test_play(session, "boon more");
    assert_failed(session);
}

TEST(gild_half_quickly_has_a_deadline) {
    for (int gilded = 33; gilded <= 34; gilded++) {
        pl_session *session = on_trial("gild_half_quickly");
        m3_board *board = &journey_of(session)->board;
        board->moves_made = 1;
        m3_advance_trial(journey_of(session), &busy);
        assert_state(session, "trial.state", "open");
        for (int square = 0; m3_layers_left(board) > 68 - gilded; square++) board->stone[square]--;
        board->moves_made = 2;
        m3_advance_trial(journey_of(session), &busy);
        (gilded == 34 ? assert_met : assert_failed)(session);
    }
}

TEST(an_open_trial_fails_at_any_ending_and_its_curse_is_used_once) {
    pl_session *session = on_trial("cascade");
    lose_level(session);
    assert_failed(session);
    test_play(session, "retry\nchoose 1");
    assert_count(session, "movesLeft", 40 + 2 - 4);
    assert_state(session, "curse", "null");
    test_play(session, "retry\nchoose 0");
    assert_count(session, "movesLeft", 40 + 2 - 4);
    lose_level(session);
    test_play(session, "retry\nchoose 1");
    assert_count(session, "movesLeft", 44);
    win_level(session, 0);
    assert_failed(session);
    test_play(session, "travel");
    assert_count(session, "movesLeft", 36);
}

TEST(two_different_eligible_trials_are_offered) {
    pl_session *session =
        journey_session(ALWAYS, TRIAL("p", "cascade", "") TRIAL("q", "moves_to_spare", "")
                                    TRIAL("r", "crack_thick", ",'only_if_thick_stones':5"));
    const m3_level *level = &journey_of(session)->level;
    for (int i = 0; i < 12; i++) {
        test_play(session, "start a");
        assert_int_equal(level->offer_count, 2);
        assert_int_equal(level->offers[0].trial + level->offers[1].trial, 1);
    }
    assert_refused(session, "choose 3");
    test_play(session, "difficulty Hardest\nretry");
    assert_int_equal(level->offer_count, 1);
    assert_state(session, "choices.0", "p");
    test_play(session, best_swap(session));
    assert_state(session, "progress", "playing");
    assert_refused(session, "choose 1");
}

static int offers_in(pl_session *session, int starts) {
    int offers = 0;
    for (int i = 0; i < starts; i++) {
        test_play(session, "start a");
        offers += journey_of(session)->level.offer_count;
    }
    return offers;
}

TEST(offers_follow_the_setting_the_treasury_and_the_staging) {
    const char *files = TRIAL("t", "cascade", "") UPGRADE("luck", "trial_chance", 20);
    pl_session *session = journey_session(ALL_ON, files);
    assert_in_range(offers_in(session, 400), 115, 165);
    journey_of(session)->gold = 30;
    test_play(session, "buy luck\nbuy luck");
    assert_in_range(offers_in(session, 400), 275, 325);
    test_play(session, "pace one");
    assert_int_equal(offers_in(session, 30), 0);
}

TEST(only_fitting_curses_are_drawn) {
    pl_session *session = journey_session("", SAND CURSE("bury", "buried_amulets", 3)
                                                  CURSE("edge", "covered_edges", 3));
    m3_journey *journey = journey_of(session);
    test_play(session, "start a");
    assert_int_equal(m3_draw_curse(journey), -1);
    test_play(session, "pace all");
    int drawn[2] = {0};
    for (int i = 0; i < 200; i++) drawn[m3_draw_curse(journey)]++;
    assert_in_range(drawn[0], 75, 125);
    test_play(session, "difficulty Relaxed\nretry");
    assert_int_equal(m3_draw_curse(journey), -1);
}

RUN_TESTS(T(counting_goals_add_up_over_moves), T(one_move_goals_take_the_best_move),
          T(clear_amulets_counts_its_own_kind_in_swaps_and_not_in_boons),
          T(moves_to_spare_is_judged_at_the_win), T(no_boons_fails_with_the_first_boon),
          T(gild_half_quickly_has_a_deadline),
          T(an_open_trial_fails_at_any_ending_and_its_curse_is_used_once),
          T(two_different_eligible_trials_are_offered),
          T(offers_follow_the_setting_the_treasury_and_the_staging),
          T(only_fitting_curses_are_drawn))
