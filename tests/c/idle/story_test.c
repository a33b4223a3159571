// The engine's conditions, achievements, events and endings, as the idle kit has them.
#include "c/idle/games.h"
#include "engine/ui.h"

static const char *event_of(const pl_session *session) {
    return pl_json_text(test_state(session, "event"), "");
}

#define KNOCK                                                                                      \
    "{'id': 'knock', 'title': 'A knock', 'when': {'resources': {'a': 3}}, 'choices': ["            \
    " {'id': 'pay', 'label': 'Pay', 'cost': {'a': 5}, 'effect': {'clickMultiplier': {'tap': "      \
    "10}}},"                                                                                       \
    " {'id': 'hide', 'label': 'Hide'}]}"

TEST(any_and_not_combine_conditions) {
    pl_session *session =
        idle_test_play("'upgrades': [{'id': 'end', 'unlock': {'any': [{'seconds': 9}, "
                       "{'resources': {'a': 2}}], 'not': {'done': {'tap': 1}}}}]",
                       "wait 8.9");
    assert_refused(session, "buy end");
    pl_session *clicked = test_reload(session, session->game);
    test_play(clicked, "click tap 5\nwait 5");
    assert_refused(clicked, "buy end");
    test_play(session, "wait 0.1\nbuy end");
}

TEST(achievements_come_once_in_order_and_pay) {
    pl_session *session =
        idle_test_play("'achievements': [{'id': 'next', 'hidden': true, 'when': {'achievements': "
                       "['two']}, 'effect': {'gives': {'a': 100}}},"
                       " {'id': 'two', 'when': {'earned': {'a': 2}}}]",
                       "click tap\n");
    pl_session_input(session, "@set achievements open");
    const pl_ui *ui = pl_ui_build(session, test_arena());
    assert_true(pl_ui_shows(ui, "Make 2 A") && pl_ui_shows(ui, "A secret") &&
                !pl_ui_shows(ui, "+100"));
    test_play(session, "click tap 2");
    session = test_reload(session, session->game);
    assert_string_equal(test_state(session, "achievements.0")->text, "two");
    assert_string_equal(test_state(session, "achievements.1")->text, "next");
    assert_near(test_number(session, "resources.a"), 103, 0);
}

TEST(one_event_waits_at_a_time_and_the_clock_goes_on) {
    pl_session *session = idle_test_play(
        "'events': [" KNOCK ", {'id': 'later', 'when': {'seconds': 5}}],"
        "'endings': [{'when': {'choices': ['hide']}, 'message': 'Shy.'}, {'message': 'Bold.'}]",
        "");
    assert_refused(session, "choose 1");
    test_play(session, "click tap 3\nwait 10");
    session = test_reload(session, session->game);
    assert_string_equal(event_of(session), "knock");
    assert_contains(assert_refused(session, "choose 1"), "cannot pay");
    assert_refused(session, "choose 3");
    pl_session *shy = test_reload(session, session->game);
    test_play(session, "click tap 2\nchoose 1\nclick tap");
    assert_near(test_number(test_reload(session, session->game), "resources.a"), 10, 0);
    assert_string_equal(event_of(session), "later");
    test_play(session, "choose 1\nwait 100\nbuy end");
    assert_string_equal(event_of(session), "");
    assert_true(pl_ui_shows(pl_ui_build(session, test_arena()), "Bold."));
    test_play(shy, "choose 2\nbuy end");
    assert_true(pl_ui_shows(pl_ui_build(test_reload(shy, shy->game), test_arena()), "Shy."));
}

TEST(a_chance_event_comes_about_that_often_by_the_seed) {
    const pl_game *game = idle_test_game("'events': [{'id': 'rain', 'every': 20}]");
    int counts[2] = {0};
    for (int seed = 0; seed < 2; seed++) {
        pl_session *session = test_start(game, (uint64_t)seed + 1);
        for (int second = 0; second < 20000; second++) {
            pl_session_apply(session, "wait 1");
            counts[seed] += pl_session_apply(session, "choose 1") == NULL;
        }
        assert_in_range(counts[seed], 880, 1080);
    }
    assert_int_not_equal(counts[0], counts[1]);
}

TEST(what_an_edit_removes_from_the_story_is_kept_aside) {
    pl_session *session =
        idle_test_play("'events': [" KNOCK "], 'achievements': [{'id': 'two', 'when': {}}]",
                       "click tap 5\nchoose 1");
    pl_session *edited = test_reload(session, idle_test_game(""));
    test_play(edited, "click tap");
    pl_session *back = test_reload(edited, session->game);
    test_play(back, "click tap");
    assert_near(test_number(back, "resources.a"), 11, 0);
    assert_string_equal(event_of(back), "");
}

TEST(check_finds_what_can_never_come) {
    static const char *const cases[][2] = {
        {"'resources': [{'id': 'a', 'cap': 9}], 'achievements': [{'id': 'x', 'when': {'resources': "
         "{'a': 10}}}]",
         "unreachable-achievement"},
        {"'achievements': [{'id': 'x', 'when': {'achievements': 'x'}}]", "unreachable-achievement"},
        {"'achievements': [{'id': 'x', 'when': {'seconds': 5, 'not': {'seconds': 5}}}]",
         "unreachable-achievement"},
        {"'events': [" KNOCK
         "], 'endings': [{'when': {'choices': ['pay', 'hide']}, 'message': 'Both.'}]",
         "unreachable-ending"},
        {"'endings': [{'message': 'First.'}, {'when': {'seconds': 5}, 'message': 'Second.'}]",
         "unreachable-ending"},
        {"'events': [{'id': 'x', 'when': {'resets': 1}}]", "unreachable-event"},
        {"'resources': [{'id': 'a', 'cap': 9}], 'events': [{'id': 'x', 'choices': [{'id': 'y', "
         "'label': 'Y', 'cost': {'a': 10}}]}]",
         "event-trap"},
        {"'events': [{'id': 'x', 'every': 0}]", "out-of-range"},
        {"'achievements': [{'id': 'x', 'when': {'any': [{'choices': ['no']}]}}]", "unknown-id"},
        {"'events': [{'id': 'x', 'choices': [{'id': 'y', 'label': 'Y'}, {'id': 'y', 'label': "
         "'Z'}]}]",
         "duplicate-id"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++)
        assert_only_problem(idle_test_game(cases[i][0]), cases[i][1]);
    assert_clean(idle_test_game("'events': [{'id': 'p', 'choices': [{'id': 'yes', 'label': 'Y'}]}, "
                                "{'id': 'q', 'choices': [{'id': 'yes', 'label': 'Y'}]}]"));
}

RUN_TESTS(T(any_and_not_combine_conditions), T(achievements_come_once_in_order_and_pay),
          T(one_event_waits_at_a_time_and_the_clock_goes_on),
          T(a_chance_event_comes_about_that_often_by_the_seed),
          T(what_an_edit_removes_from_the_story_is_kept_aside), T(check_finds_what_can_never_come))
