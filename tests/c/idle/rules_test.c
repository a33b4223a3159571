// The rules of a tick, prices, and time away.
#include "c/idle/games.h"

#define CALENDAR                                                                                   \
    "'calendar': {'loop': true, 'seasons': [{'id': 'warm', 'seconds': 10}, "                       \
    "{'id': 'cold', 'seconds': 5}]},"

static void assert_state(const pl_session *session, const char *path, double wanted) {
    assert_near(test_number(session, path), wanted, 1e-9);
}

TEST(a_short_input_is_shared_whatever_the_order) {
    pl_session *session = idle_test_play(
        "'resources': [{'id': 'a', 'start': 0.2}, {'id': 'b'}, {'id': 'c'}], 'buildings': ["
        "{'id': 'one', 'consumes': {'a': 1}, 'produces': {'b': 10}},"
        "{'id': 'two', 'consumes': {'a': 3}, 'produces': {'c': 10}}]",
        "buy one\nbuy two\nwait 0.1");
    assert_state(session, "resources.a", 0);
    assert_state(session, "resources.b", 0.5);
    assert_state(session, "resources.c", 0.5);
}

TEST(upkeep_is_paid_at_rest_and_not_when_off) {
    pl_session *session = idle_test_play(
        CALENDAR "'resources': [{'id': 'a', 'start': 100}], 'buildings': [{'id': 'hand', "
                 "'consumes': {'a': 2}, 'upkeep': {'a': 1}, 'seasonal': {'cold': 0}}]",
        "buy hand\nwait 15");
    assert_state(session, "resources.a", 65);
    test_play(session, "switch hand 0\nwait 15");
    assert_state(session, "resources.a", 65);
    assert_state(session, "year", 3);
}

TEST(decay_and_drain_follow_the_season) {
    pl_session *session = idle_test_play(
        CALENDAR "'resources': [{'id': 'a', 'start': 1024, 'decay': 0.5, 'seasonalDecay': "
                 "{'cold': 0}, 'drain': {'cold': 0.1}}]",
        "wait 15");
    assert_state(session, "resources.a", 0.5);
}

TEST(a_starving_worker_leaves_and_the_price_falls) {
    pl_session *session = idle_test_play(
        "'resources': [{'id': 'a'}, {'id': 'b'}], 'buildings': [{'id': 'hand', 'cost': {'a': 1}, "
        "'costRatio': 2, 'consumes': {'b': 1}, 'leavesAfter': 3}]",
        "click tap 3\nbuy hand 2\nwait 2.9");
    assert_state(session, "buildings.hand", 2);
    test_play(session, "wait 0.1\nswitch hand 0\nwait 60\nclick tap 2\nbuy hand");
    assert_state(session, "buildings.hand", 2);
}

TEST(caps_come_from_buildings_held_things_and_upgrades) {
    pl_session *session = idle_test_play(
        "'resources': [{'id': 'a', 'cap': 0}, {'id': 'jar', 'start': 2.5, 'capBonus': {'a': 10}}],"
        "'buildings': [{'id': 'shed', 'capBonus': {'a': 5}}],"
        "'upgrades': [{'id': 'end'}, {'id': 'more', 'effect': {'capMultiplier': {'a': 2}}}]",
        "buy shed\nbuy more\nclick tap 70");
    assert_state(session, "caps.a", 50);
    assert_state(session, "resources.a", 50);
    assert_state(session, "earned.a", 70);
}

TEST(a_click_wears_the_first_tool_in_stock) {
    pl_session *session = idle_test_play(
        "'resources': [{'id': 'a'}, {'id': 'brass', 'start': 0.02}, {'id': 'flint', 'start': 1}],"
        "'actions': [{'id': 'tap', 'gives': {'a': 1}, 'uses': [{'brass': 0.01}, {'flint': 0.05}]}]",
        "click tap 100");
    assert_state(session, "resources.a", 22);
    assert_contains(assert_refused(session, "click tap"), "0.01 Brass or 0.05 Flint");
}

TEST(a_vehicle_makes_one_trip_at_a_time) {
    pl_session *session =
        idle_test_play("'buildings': [{'id': 'cart'}], 'crafts': ["
                       "{'id': 'far', 'gives': {'a': 7}, 'takes': 2.01, 'vehicle': 'cart'},"
                       "{'id': 'near', 'gives': {'a': 1}, 'takes': 1, 'vehicle': 'cart'}]",
                       "buy cart 2\ncraft far 5\nwait 2");
    assert_contains(assert_refused(session, "craft near"), "away");
    assert_state(session, "resources.a", 0);
    test_play(session, "wait 0.1\ncraft near");
    assert_state(session, "resources.a", 14);
}

TEST(an_unlock_is_met_between_commands_and_stays) {
    pl_session *session = idle_test_play(
        CALENDAR "'resources': [{'id': 'a', 'drain': {'cold': 100}}], 'buildings': [{'id': 'mill', "
                 "'produces': {'a': 1}}, {'id': 'late', 'unlock': {'resources': {'a': 9}}}]",
        "buy mill\nwait 8.9");
    assert_refused(session, "buy late");
    test_play(session, "wait 5\nbuy late");
    assert_state(session, "resources.a", 0);
}

TEST(grace_counts_from_the_first_tick_and_starts_again) {
    pl_session *session = idle_test_play(
        "'resources': [{'id': 'a', 'drain': 10}], "
        "'lose': [{'when': {'below': {'a': 1}}, 'graceSeconds': 2, 'message': 'Empty.'}]",
        "wait 2\nclick tap 2\nwait 2.1");
    assert_int_equal(pl_session_status(session), PL_PLAYING);
    test_play(session, "wait 50");
    assert_int_equal(pl_session_status(session), PL_LOST);
    assert_state(session, "time", 4.2);
}

TEST(buy_max_is_never_one_short) {
    pl_session *session =
        idle_test_play("'resources': [{'id': 'a', 'start': 21.2}], "
                       "'buildings': [{'id': 'mill', 'cost': {'a': 10}, 'costRatio': 1.12}]",
                       "");
    assert_int_equal(idle_affordable(session->state, test_arena(), 1, 100), 2);
    test_play(session, "buy mill max");
    assert_state(session, "buildings.mill", 2);
    assert_true(test_number(session, "resources.a") >= 0);
}

TEST(a_price_that_looks_affordable_is) {
    idle_test_play("'actions': [{'id': 'tap', 'gives': {'a': 0.1}}], "
                   "'upgrades': [{'id': 'end', 'cost': {'a': 1}}]",
                   "click tap 10\nbuy end");
}

TEST(huge_rates_stay_finite) {
    const pl_game *game = idle_test_game(
        "'resources': [{'id': 'a', 'decay': 0.5}, {'id': 'b', 'cap': 1e308, 'capBonus': {'b': "
        "1e308}}],"
        "'buildings': [{'id': 'sun', 'produces': {'a': 1e308, 'b': 1e308}}, {'id': 'hole', "
        "'cost': {'a': 0}, 'costRatio': 1e308, 'consumes': {'a': 1e308}, 'produces': {'b': "
        "1e308}}],"
        "'upgrades': [{'id': 'end'}, {'id': 'more', 'effect': {'productionMultiplier': "
        "{'sun': 1e308, 'hole': 0}, 'capMultiplier': {'b': 1e308}}}]");
    pl_session *session = test_start(game, 1);
    test_play(session, "buy sun 500\nbuy hole 500\nbuy more\nwait 60\naway 60");
    assert_true(test_number(session, "resources.b") == 1e300);
    assert_true(test_number(session, "earned.a") == 1e300);
    assert_true(pl_session_hash(test_reload(session, game)) == pl_session_hash(session));
}

static const char *const BUSY_GAME =
    CALENDAR "'resources': [{'id': 'a', 'cap': 40, 'decay': 0.02}, {'id': 'b', 'drain': 0.1}, "
             "{'id': 'jar', 'cap': 3, 'capBonus': {'a': 7}}], 'buildings': ["
             "{'id': 'mill', 'produces': {'a': 2, 'jar': 0.01}, 'seasonal': {'cold': 0}},"
             "{'id': 'oven', 'upkeep': {'a': 1.3}, 'produces': {'b': 0.4}, 'leavesAfter': 4},"
             "{'id': 'late', 'unlock': {'earned': {'b': 30}, 'season': 'cold'}}],"
             "'crafts': [{'id': 'trip', 'gives': {'a': 25}, 'takes': 33.3}]";

TEST(time_away_is_time_watched_however_it_is_cut) {
    const char *opening = "buy mill\nbuy oven 3\ncraft trip 2\n";
    pl_session *away = idle_test_play(BUSY_GAME, opening),
               *whole = idle_test_play(BUSY_GAME, opening);
    pl_session *pieces = idle_test_play(BUSY_GAME, opening);
    test_play(away, "away 600");
    test_play(whole, "wait 600");
    for (int i = 0; i < 1000; i++) {
        test_play(pieces, "wait 0.1\naway 0.2\nwait 0.3");
        if (i % 97 == 0) pieces = test_reload(pieces, pieces->game);
    }
    assert_true(pl_session_hash(away) == pl_session_hash(whole));
    assert_true(pl_session_hash(pieces) == pl_session_hash(whole));
}

TEST(an_absence_accounts_for_every_unit) {
    pl_session *session = idle_test_play(BUSY_GAME, "buy mill 4\nbuy oven\ncraft trip\naway 500");
    const idle_state *state = session->state;
    for (int r = 0; r < 3; r++) {
        const idle_tally *tally = &state->absence.tally[r];
        assert_true(tally->made > 0);
        assert_near(tally->made - tally->used - tally->spoiled - tally->drained - tally->spilled,
                    state->stocks[r].amount, 1e-6);
    }
}

TEST(a_clock_set_back_gives_and_takes_nothing) {
    pl_session *session = idle_test_play(BUSY_GAME, "buy mill\nwait 5");
    uint64_t hash = pl_session_hash(session);
    pl_session_elapse(session, -3600, true);
    assert_refused(session, "away -5");
    assert_true(pl_session_hash(session) == hash);
    pl_session_elapse(session, 2, false);
    assert_state(session, "time", 7);
}

TEST(an_absence_is_a_day_at_most_and_never_loses) {
    assert_state(idle_test_play("", "away 1000000\naway 10"), "time", 86410);
    pl_session *session =
        idle_test_play("'resources': [{'id': 'a', 'start': 10, 'drain': 1}], "
                       "'lose': [{'when': {'below': {'a': 5}}, 'message': 'Low.'}]",
                       "away 100\naway 100");
    assert_int_equal(pl_session_status(session), PL_PLAYING);
    assert_state(session, "time", 5.1);
}

TEST(a_deadline_is_frozen_safe_or_running) {
    assert_state(idle_test_play("'deadline': {'seconds': 100}", "away 500"), "time", 0);
    pl_session *safe =
        idle_test_play("'deadline': {'seconds': 100, 'offline': 'safe', 'show': {'total': 10}}, "
                       "'upgrades': [{'id': 'end'}, {'id': 'more', 'effect': {'addTime': 10}}]",
                       "buy more\naway 500");
    assert_state(safe, "timeLeft", 10);
    pl_session *running =
        idle_test_play("'deadline': {'seconds': 200000, 'offline': 'running'}", "away 150000");
    assert_state(running, "time", 86400);
    assert_state(running, "timeLeft", 50000);
    test_play(running, "away 50000");
    assert_int_equal(pl_session_status(running), PL_LOST);
}

TEST(time_stands_still_after_the_win) {
    pl_session *session = idle_test_play("", "wait 3\nbuy end\nwait 5\naway 5");
    assert_state(session, "time", 3);
    assert_refused(session, "click tap");
}

TEST(refusals_say_what_to_do) {
    pl_session *session =
        idle_test_play("'buildings': [{'id': 'mill', 'cost': {'a': 5}}]", "click tap 2");
    assert_contains(assert_refused(session, "buy mil"), "\"mill\"");
    assert_contains(assert_refused(session, "buy tap"), "click tap");
    assert_contains(assert_refused(session, "buy mill"), "another 3 A");
    assert_contains(assert_refused(session, "switch mill 0"), "no switch");
    assert_refused(session, "click tap 0");
    assert_refused(session, "wait soon");
}

TEST(an_edited_game_keeps_its_save_straight) {
    pl_session *session = idle_test_play("'resources': [{'id': 'a'}, {'id': 'b', 'start': 4}], "
                                         "'buildings': [{'id': 'one'}, {'id': 'two'}]",
                                         "click tap 9\nbuy one 2\nbuy two 5");
    const pl_game *before = session->game;
    const pl_game *edited = idle_test_game("'resources': [{'id': 'new', 'start': 3}, {'id': 'a', "
                                           "'cap': 7}], 'buildings': [{'id': 'two'}]");
    session = test_reload(session, edited);
    assert_state(session, "resources.new", 3);
    assert_state(session, "resources.a", 7);
    assert_state(session, "buildings.two", 5);
    session = test_reload(session, before);
    assert_state(session, "resources.b", 4);
    assert_state(session, "buildings.one", 2);
}

TEST(a_save_of_version_1_opens) {
    pl_session *session = test_start(test_open("tests/fixtures/idle/traps/caravans.json"), 1);
    pl_bytes save = test_open("tests/fixtures/idle/save-1.json")->files.list.items[0].bytes;
    assert_null(pl_session_load(session, test_arena(), save));
    assert_state(session, "time", 5);
    assert_state(session, "buildings.camel", 1);
    test_play(session, "wait 20");
    assert_state(session, "resources.coins", 14);
}

RUN_TESTS(T(a_short_input_is_shared_whatever_the_order), T(upkeep_is_paid_at_rest_and_not_when_off),
          T(decay_and_drain_follow_the_season), T(a_starving_worker_leaves_and_the_price_falls),
          T(caps_come_from_buildings_held_things_and_upgrades),
          T(a_click_wears_the_first_tool_in_stock), T(a_vehicle_makes_one_trip_at_a_time),
          T(an_unlock_is_met_between_commands_and_stays),
          T(grace_counts_from_the_first_tick_and_starts_again), T(buy_max_is_never_one_short),
          T(a_price_that_looks_affordable_is), T(huge_rates_stay_finite),
          T(time_away_is_time_watched_however_it_is_cut), T(an_absence_accounts_for_every_unit),
          T(a_clock_set_back_gives_and_takes_nothing),
          T(an_absence_is_a_day_at_most_and_never_loses), T(a_deadline_is_frozen_safe_or_running),
          T(time_stands_still_after_the_win), T(refusals_say_what_to_do),
          T(an_edited_game_keeps_its_save_straight), T(a_save_of_version_1_opens))
