// Nothing goes by one tap, and what a screen promises is what then happens.
#include "screens_support.h"

#define CRYPT                                                                                      \
    CHAMBER("crypt", "a", ",'reward':{'gold':1},'return_reward':{'gold':10,'boon':'smash'}")
#define SHOP STALL("moves", "gold", 1, "'moves':3") STALL("wind", "gold", 1, "'second_wind':1")
#define TRIAL(goal)                                                                                \
    THING("trials/t", "'id':'t','goal':'" goal "','target':99,'text':'Go','boon':'more'")

static const char *loss_behind(pl_session *session, const char *input, const char *key) {
    send_input(session, input);
    const char *loss = pl_ui_find(settle(session), key)->confirm.loss;
    return loss ? loss : "";
}

TEST(every_way_off_a_board_asks_first_once_something_is_at_stake) {
    static const char *const ways[][2] = {{"@screen board", "dock-restart"},
                                          {"@open stop 0", "set-out"},
                                          {"@open stop 1", "set-out"},
                                          {"@open chamber 0", "enter"},
                                          {"difficulty Hard\n@open difficulty", "restart"}};
    for (int i = 0; i < PL_COUNT(ways); i++) {
        pl_session *session = watched(journey_session(ALL_ON, CRYPT SHOP));
        win_stop(session, "a", 0);
        send_input(session, "start b");
        assert_string_equal(loss_behind(session, ways[i][0], ways[i][1]), "");
        send_input(session, "buy moves");
        assert_contains(loss_behind(session, ways[i][0], ways[i][1]), "bought");
        send_input(session, best_swap(session));
        assert_contains(loss_behind(session, ways[i][0], ways[i][1]), "1 move");
    }
}

TEST(a_curse_stays_until_a_board_is_played_to_its_end) {
    pl_session *session = journey_session(ALL_ON, CURSE("slow", "fewer_moves", 5) CRYPT);
    win_stop(session, "a", 0);
    journey_of(session)->curse = 0;
    test_play(session, "start b\nretry\nstart crypt\nstart a");
    assert_count(session, "movesLeft", 35);
    lose_level(session);
    test_play(session, "start b");
    assert_count(session, "movesLeft", 40);
}

TEST(a_boon_is_spent_once_by_a_double_tap_and_asks_before_it_fails_a_trial) {
    pl_session *session =
        watched(journey_session(ALL_ON ",'trial_offer_percent':100", TRIAL("no_boons")));
    m3_give_boon(journey_of(session), 0);
    assert_string_equal(loss_behind(session, "start a\nchoose 1", "boon-more"), "Go");
    assert_true(pl_ui_find(settle(session), "boon-more")->once);
}

TEST(the_screens_say_what_does_not_count) {
    pl_session *session = watched(journey_session(ALL_ON ",'trial_offer_percent':100",
                                                  TRIAL("clear_in_one_move") CRYPT SHOP));
    send_input(session, "start a");
    assert_true(pl_ui_shows(settle(session), "Only swaps count"));
    m3_give_boon(journey_of(session), 1);
    send_input(session, "choose 1\nboon smash 3 3");
    settle(session);
    assert_true(was_told(session, "Only swaps count"));
    win_level(session, 0);
    send_input(session, "start crypt");
    assert_true(pl_ui_shows(press(session, "dock-stall"), "works only at a stop"));
    send_input(session, "buy wind\n@close");
    assert_true(pl_ui_shows(settle(session), "works only at a stop"));
}

TEST(a_chambers_win_leads_on_to_a_stop_that_is_not_won) {
    pl_session *session = watched(journey_session(ALL_ON, CRYPT));
    win_stop(session, "a", 0);
    win_stop(session, "b", 0);
    win_stop(session, "crypt", 0);
    press(session, "travel");
    assert_state(session, "place", "c");
    win_level(session, 0);
    win_stop(session, "crypt", 0);
    assert_null(pl_ui_find(settle(session), "travel"));
}

TEST(a_tomb_pays_what_its_card_says_and_grows_only_where_it_stirs) {
    static const char *const difficulties[] = {"difficulty Relaxed", "difficulty Normal"};
    for (int stirs = 0; stirs < 2; stirs++) {
        pl_session *session = watched(journey_session(ALL_ON, CRYPT));
        test_play(session, difficulties[stirs]);
        win_stop(session, "a", 0);
        win_stop(session, "crypt", 0);
        win_stop(session, "crypt", 0);
        int gold = journey_of(session)->gold;
        send_input(session, "@open chamber 0");
        assert_true(pl_ui_shows(settle(session),
                                stirs ? "15 gold and Boon smash" : "10 gold and Boon smash"));
        win_stop(session, "crypt", 0);
        assert_count(session, "gold", gold + (stirs ? 15 : 10));
        assert_state(session, "boons.1", "smash");
    }
}

TEST(no_move_is_made_blind_during_a_cascade) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    send_input(session, "start a");
    send_input(session, best_swap(session));
    for (int square = 0; square < 64; square++)
        send_input(session, pl_format(test_arena(), "@swipe %d %d right\n@tap %d %d", square / 8,
                                      square % 8, square / 8, square % 8));
    assert_int_equal(journey_of(session)->board.moves_made, 1);
}

TEST(omega_is_the_largest_board_on_any_screen) {
    static const int areas[][2] = {{338, 362}, {353, 275}, {338, 600}, {340, 316}, {900, 700}};
    for (int i = 0; i < PL_COUNT(areas); i++) {
        m3_size omega = m3_size_for_area(M3_OMEGA, areas[i][0], areas[i][1], areas[i][0], true);
        assert_true(m3_size_is_allowed(M3_OMEGA, omega));
        for (m3_board_kind kind = M3_CLASSIC; kind < M3_OMEGA; kind++) {
            m3_size size = m3_size_for_area(kind, areas[i][0], areas[i][1], areas[i][0], true);
            assert_true(omega.columns > size.columns && omega.rows >= size.rows);
        }
    }
}

#define GOAL_STOP(goals)                                                                           \
    THING("stops/0", "'id':'g','name':'G','budget':30,'scenery':'night','amulets':['fish','peach'" \
                     ",'strawberry','octopus','fox'],'floor_plan':['00000','00000','00000','"      \
                     "00000','00000','00000'],'goals':[" goals "]")

TEST(every_goal_is_shown_spoken_and_judged_for_a_near_miss) {
    pl_session *session =
        watched(journey_session(ALL_ON ",'trial_offer_percent':100",
                                TRIAL("gild_in_one_move") SHOP GOAL_STOP(
                                    "{'type':'collect','amulet':'fish','count':200},{'type':"
                                    "'drop','picture':'key','name':'keys','count':2}")));
    send_input(session, "start g");
    assert_state(session, "progress", "playing"); // a trial about stone is not offered
    assert_state(session, "board.goals.1.type", "drop");
    pl_ui *ui = settle(session);
    assert_string_equal(pl_ui_find(ui, "goal")->text, "Collect 200 fish");
    assert_string_equal(pl_ui_find(ui, "goal-2")->text, "Bring 2 keys to the bottom");
    int pieces = 0;
    const pl_stage *stage = pl_ui_find(ui, "board")->stage;
    for (int i = 0; i < stage->resting.sprites.count; i++)
        pieces += pl_text_is(stage->resting.sprites.items[i].picture, "builtin:key");
    assert_in_range(pieces, 1, 2);
    send_input(session, best_swap(session));
    settle(session);
    assert_true(was_told(session, "Bring 2 keys to the bottom: 2 to go"));
    journey_of(session)->gold = 9;
    lose_level(session);
    assert_null(pl_ui_find(settle(session), "rescue"));
    m3_tally *total = &journey_of(session)->board.total;
    total->removed_of_kind[0] = 190;
    total->dropped = 1;
    assert_non_null(pl_ui_find(settle(session), "rescue"));
    assert_int_equal(pl_session_hash(test_reload(session, session->game)),
                     pl_session_hash(session));
}

TEST(an_amulet_without_a_file_has_a_right_plural) {
    static const char *const plurals[][2] = {
        {"fish", "fish"},         {"peach", "peaches"}, {"strawberry", "strawberries"},
        {"octopus", "octopuses"}, {"fox", "foxes"},     {"grapes", "grapes"}};
    const m3_content *content = journey_game("", GOAL_STOP("{'type':'score','points':9}"))->content;
    for (int i = 0; i < PL_COUNT(plurals); i++)
        assert_string_equal(content->amulets.items[m3_find_amulet(content, plurals[i][0])].plural,
                            plurals[i][1]);
}

RUN_TESTS(T(every_way_off_a_board_asks_first_once_something_is_at_stake),
          T(a_curse_stays_until_a_board_is_played_to_its_end),
          T(a_boon_is_spent_once_by_a_double_tap_and_asks_before_it_fails_a_trial),
          T(the_screens_say_what_does_not_count),
          T(a_chambers_win_leads_on_to_a_stop_that_is_not_won),
          T(a_tomb_pays_what_its_card_says_and_grows_only_where_it_stirs),
          T(no_move_is_made_blind_during_a_cascade), T(omega_is_the_largest_board_on_any_screen),
          T(every_goal_is_shown_spoken_and_judged_for_a_near_miss),
          T(an_amulet_without_a_file_has_a_right_plural))
