// Achievements, events and endings.
#include "support.h"

#include <string.h>

static pl_session *start_with_file(const char *folder, const char *text) {
    return test_start_sandbox(
        TEST_OPEN_WITH(STARTER, pl_format(test_arena(), "content/%s/x.jsonc", folder), text), 1);
}

TEST(each_counter_earns_an_achievement) {
    static const char *const cases[][2] = {
        {"'hatched': 1", ""},
        {"'kinds': 1", ""},
        {"'creatures': 1", ""},
        {"'days': 2.5", ""},
        {"'any': [{'discovered': 'chick'}, {'discovered': 'hopper'}]", ""},
        {"'earned': 5", "collect"},
        {"'items': {'book': 2}", "give book 2"},
        {"'branches': 4", "give gems 9\ngrow now"},
        {"'trainings': 1", "give speckled\nnest speckled\ntrain 1 weights\nstop"},
        {"'deaths': 1", "away 2000000"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *session = start_with_file(
            "achievements", pl_format(test_arena(), "{'id': 'feat', 'when': {%s}}", cases[i][0]));
        assert_int_equal(pl_json_count(test_state(session, "achievements")), 0);
        dote(session, 72);
        assert_int_equal(pl_json_count(test_state(session, "achievements")), !*cases[i][1]);
        test_play(session, cases[i][1]);
        assert_string_equal(text_at(session, "achievements.0"), "feat");
    }
}

TEST(a_choice_costs_and_has_each_effect) {
    pl_session *session = start_with_file(
        "events", "{'id': 'visit', 'when': {'days': 0.5}, 'choices': [{'id': 'no', 'label': 'No'}, "
                  "{'id': 'yes', 'label': 'Yes', 'cost': {'gems': 2}, 'effect': {'gives': {'book': "
                  "3}, 'restores': {'food': 100}, 'yard': {'space': 2}}}]}");
    assert_refused(session, "choose 1");
    test_play(session, "wait 43199");
    assert_string_equal(text_at(session, "event"), "");
    test_play(session, "wait 1");
    assert_refused(session, "choose 2");
    test_play(session, "give gems 2");
    press(session, "event");
    assert_true(shows(session, "Costs 2 gems") && shows(session, "Gives 3 × "));
    press(session, "choose-2");
    session = test_reload(session, session->game);
    assert_int_equal(test_number(session, "gems"), 0);
    assert_int_equal(test_number(session, "items.book"), 3);
    assert_int_equal(test_number(session, "nests.0.food"), 100);
    assert_int_equal(test_number(session, "yardSpace"), 8);
}

TEST(time_away_equals_time_watched_with_a_story) {
    const pl_game *game = TEST_OPEN_WITH(
        STARTER, "content/events/x.jsonc", "{'id': 'rain', 'every': 1, 'when': {'days': 0.3}}",
        "content/achievements/x.jsonc",
        "{'id': 'meal', 'when': {'days': 1.01}, 'effect': {'restores': {'food': 80}}}");
    for (uint64_t seed = 1; seed <= 5; seed++) {
        pl_session *away = test_start(game, seed), *watched = test_start(game, seed);
        test_play(away, "away 400000");
        for (int i = 0; i < 400; i++) test_play(watched, "wait 1000");
        assert_true(pl_session_hash(away) == pl_session_hash(watched));
        assert_int_equal(test_number(away, "hatched"), 1);
    }
}

TEST(the_ending_that_holds_is_shown) {
    pl_session *session = test_start_sandbox(
        TEST_OPEN_WITH(STARTER, "game.jsonc", "{'kit': 'hatchery', 'goal': {'hatched': 1}}",
                       "content/endings/1.jsonc", "{'when': {'wins': 1}, 'message': 'Fast.'}",
                       "content/endings/2.jsonc", "{'message': 'Gentle.'}"),
        1);
    dote(session, 72);
    press(session, "welcome");
    assert_true(shows(session, "Gentle."));
    press(session, "play-on");
    assert_null(widget_at(session, "ending"));
}

TEST(what_can_never_come_is_reported) {
    static const char *const conditions[] = {"'kinds': 4", "'branches': 9", "'creatures': 60"};
    for (int i = 0; i < PL_COUNT(conditions); i++) {
        const pl_game *game =
            start_with_file("achievements",
                            pl_format(test_arena(), "{'id': 'feat', 'when': {%s}}", conditions[i]))
                ->game;
        assert_int_equal(game->problems.warnings, 1);
        assert_contains(game->problems.list.items[0].message, "feat");
    }
}

RUN_TESTS(T(each_counter_earns_an_achievement), T(a_choice_costs_and_has_each_effect),
          T(time_away_equals_time_watched_with_a_story), T(the_ending_that_holds_is_shown),
          T(what_can_never_come_is_reported))
