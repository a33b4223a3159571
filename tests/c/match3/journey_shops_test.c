// The stall and the treasury.
#include "journey_support.h"

// clang-format off
static const char *const wares =
    STALL("moves", "gold", 45, "'moves':3")
    STALL("stir", "gold", 10, "'reshuffle':true")
    STALL("wind", "lapis", 4, "'second_wind':2")
    STALL("one", "gold", 1, "'boon':'smash'")
    STALL("pick", "gold", 1, "'boon':['smash','more']")
    STALL("dip", "gold", 1, "'boon':['smash','random']")
    UPGRADE("sail", "extra_moves", 1.5)
    UPGRADE("luck", "badge_chance", 0.5)
    THING("badges/b", "'id':'b','name':'B','looks':'L','text':'T','effect':'extra_moves',"
                      "'popup':'P','weight':1,'colour':'#ffffff','picture':'star'");
// clang-format on

static pl_session *shopping(const char *more) {
    pl_session *session = journey_session(ALL_ON ",'trial_offer_percent':100",
                                          pl_format(test_arena(), "%s%s", wares, more));
    journey_of(session)->gold = journey_of(session)->lapis = 1000;
    return session;
}

TEST(moves_act_at_once_and_cost_more_each_time_on_one_board) {
    pl_session *session = shopping("");
    assert_contains(assert_refused(session, "buy moves"), "moves left");
    test_play(session, "start a\nbuy moves\nbuy moves\nbuy stall:moves");
    assert_count(session, "movesLeft", 49);
    assert_count(session, "gold", 1000 - 45 - 59 - 76);
    test_play(session, "retry\nbuy moves");
    assert_count(session, "gold", 775);
    journey_of(session)->gold = 58;
    assert_contains(assert_refused(session, "buy moves"), "enough gold");
    assert_refused(session, "buy treasury:moves");
    test_play(session, "pace one");
    assert_contains(assert_refused(session, "buy one"), "later");
}

TEST(a_reshuffle_moves_the_amulets_and_is_final) {
    pl_session *session = shopping("");
    test_play(session, "start a");
    m3_board before = journey_of(session)->board;
    test_play(session, "buy stir");
    assert_memory_not_equal(before.amulets, journey_of(session)->board.amulets,
                            64 * sizeof(m3_amulet));
    assert_count(session, "movesLeft", 40);
    assert_refused(session, "undo");
}

TEST(a_second_wind_is_spent_by_itself) {
    pl_session *session = shopping("");
    test_play(session, "buy wind\nstart a");
    assert_count(session, "lapis", 996);
    for (int left = 1; left >= 0; left--) {
        lose_level(session);
        assert_count(session, "movesLeft", 3);
        assert_count(session, "secondWinds", left);
    }
    lose_level(session);
    assert_state(session, "progress", "lost");
}

TEST(a_boon_list_gives_a_member_and_random_means_the_pool) {
    static const struct {
        const char *script;
        int least, most;
    } cases[] = {
        {"start a\nbuy one", 60, 60}, {"start a\nbuy pick", 18, 42}, {"start a\nbuy dip", 0, 0}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *session = shopping("");
        for (int n = 0; n < 60; n++) test_play(session, cases[i].script);
        assert_int_equal(journey_of(session)->hand.count, 60);
        assert_in_range(m3_boons_held(journey_of(session), 1), cases[i].least, cases[i].most);
    }
}

TEST(undoing_restores_everything_and_does_not_draw_again) {
    pl_session *session = shopping("");
    test_play(session, "start a");
    uint64_t before = pl_session_hash(session);
    const char *purchases =
        "buy moves\nbuy moves\nbuy wind\nbuy pick\nbuy pick\nbuy pick\nbuy sail";
    test_play(session, purchases);
    uint64_t after = pl_session_hash(session);
    test_play(session, "undo moves\nundo\nundo\nundo\nundo\nundo wind\nundo");
    assert_int_equal(pl_session_hash(session), before);
    test_play(session, purchases);
    assert_int_equal(pl_session_hash(session), after);
    test_play(session, "close");
    assert_refused(session, "undo");
    test_play(session, "buy moves");
    test_play(session, best_swap(session));
    assert_refused(session, "undo moves");
}

TEST(upgrades_are_bought_level_by_level) {
    pl_session *session = shopping("");
    test_play(session, "buy sail\nbuy sail\nbuy luck\nstart a");
    assert_count(session, "gold", 960);
    assert_count(session, "movesLeft", 43);
    assert_near(journey_of(session)->board.badge_chance, 0.027, 1e-9);
    assert_contains(assert_refused(session, "buy sail"), "yours already");
}

static void lose_with_layers_left(pl_session *session, int layers) {
    m3_board *board = &journey_of(session)->board;
    for (int square = 0; square < 64; square++) board->stone[square] = (int8_t)(square < layers);
    lose_level(session);
}

TEST(a_near_miss_can_be_bought_back) {
    pl_session *session =
        shopping(THING("trials/t", "'id':'t','goal':'cascade','target':9,'text':'T','boon':'smash'")
                     CURSE("slow", "fewer_moves", 4));
    m3_journey *journey = journey_of(session);
    win_stop(session, "a", 0);
    test_play(session, "start b\nchoose 1");
    lose_with_layers_left(session, 10); // 15% of 68
    assert_state(session, "curse", "slow");
    assert_refused(session, "buy stir");
    test_play(session, "buy moves");
    assert_state(session, "progress", "playing");
    assert_count(session, "movesLeft", 3);
    assert_state(session, "trial.state", "open");
    assert_state(session, "curse", "null");
    assert_int_equal(journey->stops[1].failures, 0);
    assert_int_equal(m3_measure(journey, M3_IF_WIN_STREAK), 1);
    assert_refused(session, "undo");
    lose_with_layers_left(session, 11);
    assert_refused(session, "buy moves");
}

TEST(a_cancelled_failure_does_not_earn_its_boon_twice) {
    pl_session *session = shopping("");
    test_play(session, "start a");
    lose_level(session);
    test_play(session, "retry");
    lose_with_layers_left(session, 1);
    test_play(session, "buy moves");
    lose_with_layers_left(session, 1);
    assert_int_equal(journey_of(session)->hand.count, 1);
}

RUN_TESTS(T(moves_act_at_once_and_cost_more_each_time_on_one_board),
          T(a_reshuffle_moves_the_amulets_and_is_final), T(a_second_wind_is_spent_by_itself),
          T(a_boon_list_gives_a_member_and_random_means_the_pool),
          T(undoing_restores_everything_and_does_not_draw_again),
          T(upgrades_are_bought_level_by_level), T(a_near_miss_can_be_bought_back),
          T(a_cancelled_failure_does_not_earn_its_boon_twice))
