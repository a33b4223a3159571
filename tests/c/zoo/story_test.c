// Conditions, achievements, events and endings in a zoo.
#include "clearing.h"

#include "engine/ui.h"
#include "kits/zoo/bots/bot.h"

#define EVENT "content/events/offer.jsonc"

static pl_session *with_effect(const char *effect) {
    const char *event =
        pl_format(test_arena(),
                  "{'id': 'offer', 'when': {'penned': 1}, 'choices': [{'id': 'yes', 'label': "
                  "'Yes', 'cost': 10, 'effect': %s}, {'id': 'no', 'label': 'No'}]}",
                  effect);
    pl_session *session = quiet_zoo_of(TEST_OPEN_WITH(STARTER, EVENT, event), 1);
    assert_refused(session, "choose 1");
    exhibit(session);
    assert_string_equal(test_state(session, "event")->text, "offer");
    return session;
}

TEST(each_effect_does_what_it_says_and_outlasts_a_save) {
    pl_session *session =
        with_effect("{'money': 100, 'foods': {'flower': 3}, 'appeal': 4, 'payMultiplier': 2}");
    double money = test_number(session, "money"), worth = test_number(session, "goos.0.worth"),
           ticket = test_number(session, "ticket");
    pl_session_input(session, "@begin\n@set menu event");
    assert_true(pl_ui_shows(pl_ui_build(session, test_arena()),
                            "+100 coins, Flower × 3, +4 appeal and viewings pay ×2"));
    play(session, "choose 1");
    session = test_reload(session, session->game);
    assert_int_equal(test_state(session, "event")->type, PL_JSON_NULL);
    assert_int_equal(test_number(session, "money"), money + 90);
    assert_int_equal(test_number(session, "foods.flower"), 5);
    assert_int_equal(test_number(session, "ticket"), ticket + 2);
    assert_near(test_number(session, "goos.0.worth"), 2 * worth, 0.01);
}

TEST(a_choice_must_be_paid_for) {
    pl_session *session = with_effect("{}");
    play(session, "give %.0f", 9 - test_number(session, "money"));
    assert_refused(session, "choose 1");
    play(session, "choose 2");
}

TEST(a_chance_event_comes_the_same_however_the_time_is_cut) {
    const pl_game *game =
        TEST_OPEN_WITH(STARTER, EVENT, "{'id': 'offer', 'every': 5, 'when': {'seconds': 3}}");
    pl_session *whole = quiet_zoo_of(game, 1), *cut = quiet_zoo_of(game, 1);
    play(whole, "wait 60");
    for (int i = 0; i < 200; i++) play(cut, "wait 0.3");
    assert_string_equal(test_state(whole, "event")->text, "offer");
    assert_int_equal(pl_session_hash(whole), pl_session_hash(cut));
}

static const pl_game *game_with_endings(void) {
    return TEST_OPEN_WITH(STARTER, "game.jsonc",
                          "{'kit': 'zoo', 'id': 'a', 'goal': {'achievements': 'patron', 'any': "
                          "[{'penned': 1}, {'seconds': 9000}]}}",
                          EVENT,
                          "{'id': 'offer', 'choices': [{'id': 'no', 'label': 'No', 'effect': "
                          "{'money': 50}}, {'id': 'yes', 'label': 'Yes', 'cost': 10}]}",
                          "content/achievements/patron.jsonc",
                          "{'id': 'patron', 'hidden': true, 'when': {'choices': 'yes', 'not': "
                          "{'lawsuits': 1}}, 'reward': 5, 'effect': {'money': 2}}",
                          "content/endings/1.jsonc",
                          "{'when': {'escapes': 1}, 'message': 'Chaos.'}",
                          "content/endings/2.jsonc", "{'message': 'Calm.'}");
}

TEST(a_goal_and_an_ending_can_read_the_story) {
    const pl_game *game = game_with_endings();
    assert_clean(game);
    pl_session *session = test_start_sandbox(game, 1);
    play(session, "choose 2");
    assert_int_equal(test_number(session, "money"), 297);
    assert_int_equal(pl_session_status(session), PL_PLAYING);
    exhibit(session);
    assert_true(pl_ui_shows(pl_ui_build(session, test_arena()), "Calm."));
}

TEST(the_bot_takes_the_choice_that_the_goal_needs) {
    zoo_bot_options options = zoo_bot_named("keeper", 1);
    zoo_outcome outcome;
    zoo_bot_play(game_with_endings(), &options, NULL, &outcome);
    assert_true(outcome.won);
}

TEST(check_finds_what_can_never_come) {
    assert_only_problem(TEST_OPEN_WITH(STARTER, EVENT, "{'id': 'offer', 'when': {'kinds': 40}}"),
                        "unreachable-event");
    assert_only_problem(TEST_OPEN_WITH(STARTER, "content/endings/1.jsonc",
                                       "{'when': {'kinds': 40}, 'message': 'No.'}"),
                        "unreachable-ending");
    assert_only_problem(TEST_OPEN_WITH(STARTER, "content/achievements/x.jsonc",
                                       "{'id': 'x', 'when': {'achievements': 'x'}}"),
                        "unreachable-achievement");
    assert_true(TEST_OPEN_WITH(STARTER, EVENT,
                               "{'id': 'offer', 'choices': [{'id': 'a', 'label': 'A', 'effect': "
                               "{'payMultiplier': 0}}]}")
                    ->problems.errors);
}

TEST(too_much_wildlife_is_reported_and_shared_among_the_biomes) {
    const pl_game *game =
        TEST_OPEN_WITH(STARTER, "content/biomes/00-a.jsonc",
                       "{'id': 'a', 'ground': 'grass', 'goos': {'blue': 500, 'teal': 500, 'lime': "
                       "500, 'cyan': 500, 'green': 500, 'amber': 500, 'coral': 500}}");
    assert_problem(game, "over-limit");
    const zoo_state *zoo = zoo_of(test_start(game, 1));
    zoo_set kinds = 0;
    for (int i = 0; i < zoo->goos.count; i++) kinds |= ZOO_BIT(zoo->goos.items[i].kind);
    assert_true(zoo->goos.count > 2000 && zoo->goos.count <= ZOO_MAX_WILD);
    assert_true(ZOO_HAS(kinds, pl_thing_find(game->things, "goo", "red")));
}

TEST(gear_gives_all_that_the_shop_says) {
    pl_session *session = quiet_zoo_of(TEST_OPEN_WITH(STARTER, "content/gear/x.jsonc",
                                                      "{'id': 'x', 'improves': 'pods', 'to': 99}"),
                                       1);
    play(session, "buy x");
    assert_int_equal(test_number(session, "player.emptyPods"), 99);
}

RUN_TESTS(T(each_effect_does_what_it_says_and_outlasts_a_save), T(a_choice_must_be_paid_for),
          T(a_chance_event_comes_the_same_however_the_time_is_cut),
          T(a_goal_and_an_ending_can_read_the_story),
          T(the_bot_takes_the_choice_that_the_goal_needs), T(check_finds_what_can_never_come),
          T(too_much_wildlife_is_reported_and_shared_among_the_biomes),
          T(gear_gives_all_that_the_shop_says))
