// Events on the way, and chambers.
#include "journey_support.h"

#define ALWAYS ALL_ON ",'river_event_percent':100"
#define LEAVE "{'label':'Leave'}"

static pl_session *at_event(const char *files) {
    pl_session *session = journey_session(ALWAYS, files);
    win_stop(session, "a", 0);
    test_play(session, "travel");
    assert_state(session, "placeKind", "event");
    return session;
}

static int events_taken(const pl_session *session) {
    return m3_measure(journey_of(session), M3_IF_RIVER_EVENTS);
}

TEST(events_follow_their_chance_and_weights_and_never_repeat) {
    pl_session *session = journey_session(
        ALL_ON ",'river_event_percent':50",
        CHOICE_EVENT("e", LEAVE) CHOICE_EVENT("f", LEAVE)
            PUZZLE_EVENT("g", ",'goal':{'type':'gild'},'reward':{'gold':1},'weight':0")
                PUZZLE_EVENT("h", ",'goal':{'type':'gild'},'reward':{'gold':1},'weight':20"));
    const m3_level *level = &journey_of(session)->level;
    int met[4] = {0};
    for (int i = 0, last = -1; i < 400; i++) {
        win_stop(session, "a", 0);
        test_play(session, "travel");
        if (level->place != M3_AT_EVENT) continue;
        assert_int_not_equal(level->index, last);
        met[last = level->index]++;
    }
    assert_in_range(met[0] + met[1] + met[3], 170, 230);
    assert_int_equal(met[2], 0);
    assert_true(met[3] > 1.4 * PL_MAX(met[0], met[1]));
}

TEST(the_map_and_an_early_stage_meet_no_event) {
    pl_session *session = journey_session(ALWAYS, CHOICE_EVENT("e", LEAVE));
    win_stop(session, "a", 0);
    test_play(session, "start b\npace one");
    win_level(session, 0);
    test_play(session, "travel");
    assert_state(session, "place", "c");
}

TEST(a_puzzle_is_retried_freely_and_pays_once) {
    pl_session *session =
        at_event(PUZZLE_EVENT("p", ",'goal':{'type':'gild'},'reward':{'gold':9,'boon':'random'}"));
    m3_journey *journey = journey_of(session);
    journey->second_winds = 1;
    assert_count(session, "movesLeft", 16);
    assert_int_equal(journey->board.kinds.count, 4);
    test_play(session, "choose 1");
    lose_level(session);
    assert_state(session, "progress", "lost");
    assert_int_equal(journey->stops[1].failures, 0);
    test_play(session, "retry");
    win_level(session, 3);
    assert_count(session, "gold", 25 + 9);
    assert_state(session, "boons.0", "more");
    assert_int_equal(events_taken(session), 1);
    assert_refused(session, "retry");
    test_play(session, "travel");
    assert_state(session, "place", "b");
}

TEST(collect_and_score_puzzles_end_at_their_goal) {
    static const char *const files[] = {
        PUZZLE_EVENT("p",
                     ",'goal':{'type':'collect','amulet':'lemon','count':7},'reward':{'lapis':50},"
                     "'amulets':" FIVE_AMULETS),
        PUZZLE_EVENT("p", ",'goal':{'type':'score','points':900},'reward':{'lapis':50}")};
    for (int i = 0; i < PL_COUNT(files); i++) {
        pl_session *session = at_event(files[i]);
        const m3_journey *journey = journey_of(session);
        while (m3_can_move(journey)) {
            test_play(session, best_swap(session));
            const m3_tally *total = &journey->board.total;
            bool reached = i == 0 ? total->removed_of_kind[1] >= 7 : total->score >= 900;
            assert_int_equal(journey->level.progress == M3_WON, reached);
        }
        assert_true(journey->lapis > 50);
    }
}

TEST(a_choice_charges_takes_the_newest_boon_and_pays) {
    pl_session *session = at_event(CHOICE_EVENT(
        "e", "{'label':'Dear','cost':{'lapis':2}},"
             "{'label':'Trade','cost':{'gold':20},'take_a_boon':true,'give':{'lapis':5}}," LEAVE));
    m3_journey *journey = journey_of(session);
    assert_state(session, "choices.1", "Trade");
    assert_refused(session, "choose 1");
    assert_refused(session, "choose 2");
    assert_refused(session, "choose 4");
    m3_give_boon(journey, 0);
    m3_give_boon(journey, 1);
    test_play(session, "choose 2");
    assert_count(session, "gold", 5);
    assert_count(session, "lapis", 6);
    assert_state(session, "boons.0", "more");
    assert_int_equal(journey->hand.count, 1);
    assert_int_equal(events_taken(session), 1);
    assert_refused(session, "choose 3");
}

TEST(the_way_out_does_not_count_as_an_event) {
    pl_session *session = at_event(CHOICE_EVENT("e", LEAVE));
    test_play(session, "choose 1\ntravel");
    assert_state(session, "place", "b");
    assert_int_equal(events_taken(session), 0);
}

static int boons_from_gambles(const char *files) {
    pl_session *session = at_event(files);
    m3_journey *journey = journey_of(session);
    for (int i = 0; i < 200; i++) {
        int held = journey->hand.count;
        journey->curse = -1;
        m3_go_to_event(journey, 0, 1);
        test_play(session, "choose 1");
        assert_int_not_equal(journey->hand.count > held, journey->curse >= 0);
    }
    return journey->hand.count;
}

TEST(a_gamble_is_even_unless_no_curse_can_be_drawn) {
#define GAMBLE CHOICE_EVENT("e", "{'label':'Dare','gamble':true}," LEAVE)
    assert_in_range(boons_from_gambles(GAMBLE CURSE("slow", "fewer_moves", 4)), 78, 122);
    assert_int_equal(boons_from_gambles(GAMBLE), 200);
}

static m3_prize win_chamber(pl_session *session) {
    test_play(session, "start crypt");
    win_level(session, 0);
    return journey_of(session)->level.outcome.prize;
}

#define REWARDS ",'reward':{'gold':80},'return_reward':{'gold':25,'lapis':1,'boon':'smash'}"

TEST(a_chamber_opens_with_its_stop_and_its_stage) {
    pl_session *session =
        journey_session("'staging':{'chambers':2}", CHAMBER("crypt", "b", REWARDS));
    assert_contains(assert_refused(session, "start crypt"), "later");
    win_stop(session, "a", 0);
    assert_contains(assert_refused(session, "start crypt"), "once its stop is won");
    win_stop(session, "b", 0);
    test_play(session, "difficulty Hardest\nboard grand\nstart chamber:crypt");
    assert_count(session, "movesLeft", 16);
    assert_count(session, "board.columns", 8);
    lose_level(session);
    assert_int_equal(m3_measure(journey_of(session), M3_IF_WIN_STREAK), 2);
    test_play(session, "travel");
    assert_state(session, "place", "c");
}

TEST(a_tomb_pays_more_with_each_return_up_to_its_limit) {
    static const int gold[] = {80, 25, 38, 50, 63, 75, 88, 88};
    pl_session *session = journey_session(ALL_ON, CHAMBER("crypt", "a", REWARDS));
    win_stop(session, "a", 0);
    for (int i = 0; i < PL_COUNT(gold); i++) {
        m3_prize prize = win_chamber(session);
        assert_int_equal(prize.gold, gold[i]);
        assert_int_equal(prize.boon >= 0, i > 0);
        assert_near(journey_of(session)->board.curse_factor, i ? PL_MIN(12, 1 + 2 * i) : 0, 0);
    }
}

TEST(an_oasis_pays_its_whole_return_reward_and_stays_calm) {
    pl_session *session =
        journey_session(ALL_ON, CHAMBER("crypt", "a", REWARDS ",'setting':'oasis'"));
    win_stop(session, "a", 0);
    for (int i = 0; i < 4; i++) {
        m3_prize prize = win_chamber(session);
        assert_int_equal(prize.gold, i ? 25 : 80);
        assert_int_equal(prize.boon, i ? 1 : -1);
        assert_near(journey_of(session)->board.curse_factor, 0, 0);
    }
}

TEST(a_chamber_on_the_way_does_not_cost_the_event) {
    pl_session *session =
        journey_session(ALWAYS, CHAMBER("crypt", "a", REWARDS) CHOICE_EVENT("e", LEAVE));
    win_stop(session, "a", 0);
    win_chamber(session);
    test_play(session, "travel");
    assert_state(session, "place", "e");
}

RUN_TESTS(T(events_follow_their_chance_and_weights_and_never_repeat),
          T(the_map_and_an_early_stage_meet_no_event), T(a_puzzle_is_retried_freely_and_pays_once),
          T(collect_and_score_puzzles_end_at_their_goal),
          T(a_choice_charges_takes_the_newest_boon_and_pays),
          T(the_way_out_does_not_count_as_an_event),
          T(a_gamble_is_even_unless_no_curse_can_be_drawn),
          T(a_chamber_opens_with_its_stop_and_its_stage),
          T(a_tomb_pays_more_with_each_return_up_to_its_limit),
          T(an_oasis_pays_its_whole_return_reward_and_stays_calm),
          T(a_chamber_on_the_way_does_not_cost_the_event))
