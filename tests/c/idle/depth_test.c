// Effects, levels, selling, cooldowns, automation, playing on and prestige.
#include "c/idle/games.h"
#include "engine/ui.h"
#include "support/monkey.h"

#define MILL "'buildings': [{'id': 'mill', 'cost': {'a': 10}, 'costRatio': 2, 'produces': {'a': 1}"
#define RICH "'resources': [{'id': 'a', 'start': 1000}, {'id': 'b'}],"

static void assert_state(const pl_session *session, const char *path, double value) {
    assert_near(test_number(session, path), value, 1e-6);
}

static const char *with_effect(const char *effect, const char *more) {
    return pl_format(test_arena(),
                     RICH MILL
                     "}], 'crafts': [{'id': 'bake', 'cost': {'a': 4}, 'gives': {'b': 1}}],"
                     "'upgrades': [{'id': 'end'}, {'id': 'up', 'effect': %s %s}]",
                     effect, more);
}

TEST(each_multiplier_changes_what_it_names) {
    assert_state(
        idle_test_play(with_effect("{'clickMultiplier': {'tap': 3}}", ""), "buy up\nclick tap 2"),
        "resources.a", 1006);
    assert_state(idle_test_play(with_effect("{'resourceMultiplier': {'a': 5}}", ""),
                                "buy up\nbuy mill\nclick tap\nwait 2"),
                 "resources.a", 1001);
    assert_state(idle_test_play(with_effect("{'costMultiplier': {'mill': 0.5, 'bake': 0.25}}", ""),
                                "buy up\nbuy mill 2\ncraft bake"),
                 "resources.a", 984);
    pl_session *gift = idle_test_play(with_effect("{'gives': {'b': 7}}", ""), "buy up\nwait 5");
    assert_state(gift, "earned.b", 7);
    assert_state(test_reload(gift, gift->game), "resources.b", 7);
}

TEST(an_upgrade_with_levels_gets_dearer_and_applies_each_time) {
    const char *game = with_effect("{'clickMultiplier': {'tap': 2}}",
                                   ", 'levels': 3, 'cost': {'a': 10}, 'costRatio': 2");
    pl_session *session = idle_test_play(game, "buy up max\nclick tap");
    session = test_reload(session, session->game);
    assert_state(session, "resources.a", 1000 - 70 + 8);
    assert_state(session, "levels.up", 3);
    assert_contains(assert_refused(session, "buy up"), "already bought");
}

TEST(an_upgrade_rules_out_those_that_it_excludes) {
    pl_session *session = idle_test_play(
        "'upgrades': [{'id': 'end'}, {'id': 'sun', 'excludes': ['moon']}, {'id': 'moon'}]", "");
    assert_contains(pl_ui_find(pl_ui_build(session, test_arena()), "buy-sun")->confirm.loss,
                    "Moon");
    test_play(session, "buy sun");
    assert_contains(assert_refused(test_reload(session, session->game), "buy moon"),
                    "ruled out by Sun");
}

TEST(buildings_start_stop_and_sell) {
    pl_session *session =
        idle_test_play(RICH MILL ", 'start': 2, 'most': 3, 'sellShare': 0.5}]", "buy mill 5");
    assert_state(session, "resources.a", 960);
    assert_contains(assert_refused(session, "buy mill"), "3 at most");
    test_play(session, "sell mill max");
    assert_state(session, "resources.a", 960 + 20 + 10 + 5);
    assert_state(session, "earned.a", 0);
    assert_state(test_reload(session, session->game), "buildings.mill", 0);
    assert_refused(session, "sell mill");
    assert_contains(assert_refused(idle_test_play(RICH MILL "}]", "buy mill"), "sell mill"),
                    "cannot be sold");
}

TEST(a_cooldown_holds_over_a_reload) {
    pl_session *session = idle_test_play(
        "'actions': [{'id': 'tap', 'gives': {'a': 1}, 'cooldown': 5}]", "click tap 9\nwait 4.9");
    session = test_reload(session, session->game);
    assert_contains(assert_refused(session, "click tap"), "0.1 s");
    test_play(session, "wait 0.1\nclick tap");
    assert_state(session, "resources.a", 2);
}

TEST(automation_works_pays_and_can_be_switched_off) {
    pl_session *session = idle_test_play(with_effect("{'automates': {'tap': 0.5, 'bake': 3}}", ""),
                                         "wait 0.3\nbuy up\nwait 10");
    assert_state(session, "resources.b", 30);
    assert_state(session, "resources.a", 1000 + 5 - 120);
    test_play(session, "switch bake off");
    session = test_reload(session, session->game);
    test_play(session, "away 10");
    assert_state(session, "resources.b", 30);
    test_play(session, "switch bake 1\naway 1000");
    assert_state(session, "resources.b", 377);
}

TEST(play_goes_on_after_a_win_without_deadline_or_a_later_score) {
    pl_session *session =
        idle_test_play("'goal': {'upgrade': 'end', 'playOn': true}, 'deadline': {'seconds': 20}",
                       "wait 5\nbuy end\nwait 60\nclick tap");
    pl_score score;
    session = test_reload(session, session->game);
    assert_true(session->game->kit->score(session->state, &score));
    assert_near(score.value, 5, 0);
    assert_state(session, "time", 65);
    assert_refused(idle_test_play("", "buy end"), "click tap");
}

#define PRESTIGE                                                                                   \
    "'resources': [{'id': 'a'}, {'id': 'fame'}]," MILL "}],"                                       \
    "'upgrades': [{'id': 'end', 'cost': {'a': 1e9}}, {'id': 'lost'}, {'id': 'kept'}],"             \
    "'achievements': [{'id': 'first', 'when': {'buildings': {'mill': 1}}}],"                       \
    "'prestige': {'resource': 'fame', 'from': 'a', 'per': 100, 'bonus': 0.5, 'keeps': ['kept']}"

TEST(prestige_pays_for_all_that_was_ever_earned) {
    pl_session *session = idle_test_play(PRESTIGE, "click tap 99");
    assert_contains(assert_refused(session, "prestige"), "another 1 A");
    test_play(session, "click tap 801\nbuy mill\nbuy lost\nbuy kept\nprestige");
    session = test_reload(session, session->game);
    assert_state(session, "resources.fame", 3);
    assert_state(session, "resources.a", 0);
    assert_state(session, "buildings.mill", 0);
    assert_int_equal(test_state(session, "upgrades")->count, 1);
    assert_string_equal(test_state(session, "achievements.0")->text, "first");
    assert_refused(session, "prestige");
    test_play(session, "click tap 10\nbuy mill\nwait 276");
    assert_state(session, "resources.a", 690);
    test_play(session, "prestige");
    assert_state(session, "resources.fame", 4);
    assert_state(session, "time", 276);
}

TEST(a_group_is_a_tab) {
    pl_session *session = idle_test_play(
        RICH MILL ", 'group': 'Farm'}], 'upgrades': [{'id': 'end', 'group': 'Town'}]", "");
    const pl_ui *ui = pl_ui_build(session, test_arena());
    assert_non_null(pl_ui_find(ui, "buy-mill"));
    assert_null(pl_ui_find(ui, "buy-end"));
    assert_string_equal(pl_ui_find(ui, "tab-group1")->text, "Town");
    pl_session_input(session, pl_ui_find(ui, "tab-group1")->command);
    assert_non_null(pl_ui_find(pl_ui_build(session, test_arena()), "buy-end"));
}

#define RESTLESS                                                                                   \
    "'resources': [{'id': 'a', 'start': 50, 'cap': 900, 'decay': 0.001}, {'id': 'b', 'cap': 40}, " \
    "{'id': 'c'}],"                                                                                \
    "'actions': [{'id': 'tap', 'gives': {'a': 1.1}, 'uses': [{'b': 0.3}, {}]}],"                   \
    "'crafts': [{'id': 'trip', 'cost': {'a': 7}, 'gives': {'b': 2}, 'takes': 3.3, 'vehicle': "     \
    "'mill'},"                                                                                     \
    " {'id': 'bake', 'cost': {'b': 1.5}, 'gives': {'c': 1}, 'cooldown': 2.5}]," MILL               \
    ", 'start': 2, 'sellShare': 1}],"                                                              \
    "'upgrades': [{'id': 'end', 'cost': {'c': 1e9}}, {'id': 'up', 'levels': 2, 'effect': "         \
    "{'automates': {'tap': 2.7, 'trip': 0.4, 'bake': 1}}}],"                                       \
    "'achievements': [{'id': 'rich', 'when': {'any': [{'resources': {'a': 300}}, {'done': "        \
    "{'bake': 20}}]}, 'effect': {'resourceMultiplier': {'a': 2}}},"                                \
    " {'id': 'old', 'when': {'seconds': 77.7, 'not': {'resources': {'b': 2}}}, 'effect': "         \
    "{'gives': {'b': 30}}}],"                                                                      \
    "'events': [{'id': 'storm', 'every': 40, 'when': {'below': {'b': 3}}, 'choices': [{'id': "     \
    "'hide', 'label': 'Hide', 'effect': {'gives': {'a': 5}}}]}],"                                  \
    "'prestige': {'resource': 'c', 'from': 'a', 'per': 100}"

TEST(time_away_equals_time_watched_bit_for_bit) {
    const pl_game *game = idle_test_game(RESTLESS);
    for (uint64_t seed = 1; seed <= 12; seed++) {
        pl_session *watched = test_start(game, seed), *away = test_start(game, seed);
        pl_random random = pl_random_from(seed, 0);
        for (int round = 0; round < 12; round++) {
            static const char *const moves[] = {"buy up",         "buy mill", "sell mill",
                                                "choose 1",       "choose 1", "prestige",
                                                "switch bake off"};
            const char *move = moves[pl_random_below(&random, PL_COUNT(moves))];
            int ticks = pl_random_between(&random, 1, 900);
            pl_session_apply(watched, move);
            pl_session_apply(away, move);
            for (int tick = 0; tick < ticks; tick++) pl_session_apply(watched, "wait 0.1");
            test_play(away, pl_format(test_arena(), "away %.1f", ticks / 10.0));
            if (round % 4 == 0) away = test_reload(away, game);
            assert_true(pl_session_hash(watched) == pl_session_hash(away));
        }
    }
}

TEST(every_live_button_of_a_deep_game_is_accepted) {
    pl_session *session = test_start(idle_test_game(RESTLESS), 3);
    pl_random random = pl_random_from(3, 0);
    for (int step = 0; step < 300; step++) {
        pl_arena arena = {0};
        pl_texts commands = test_draw(session, &arena);
        const char *command = commands.items[pl_random_below(&random, commands.count)];
        if (*command != '!') assert_null(pl_session_input(session, command));
        pl_session_elapse(session, 2, false);
        pl_arena_free(&arena);
    }
}

TEST(check_finds_what_cannot_work) {
    assert_only_problem(idle_test_game(RICH MILL
                                       ", 'sellShare': 0.8, 'seasonalCost': {'dry': {'a': 2}}}],"
                                       "'calendar': {'loop': true, 'seasons': [{'id': 'wet', "
                                       "'seconds': 9}, {'id': 'dry', 'seconds': 9}]},"
                                       "'crafts': [{'id': 'bake', 'gives': {'b': 1}}]"),
                        "money-loop");
    assert_contains(
        assert_problem(
            idle_test_game(RICH "'crafts': [{'id': 'there', 'cost': {'a': 2}, 'gives': {'b': 1}},"
                                "{'id': 'back', 'cost': {'b': 1}, 'gives': {'a': 3}}]"),
            "money-loop")
            ->message,
        "\"back\"");
    assert_only_problem(
        idle_test_game("'upgrades': [{'id': 'end', 'unlock': {'upgrades': ['x', 'y']}},"
                       "{'id': 'x', 'excludes': 'y'}, {'id': 'y', 'excludes': 'x'}]"),
        "excluded");
    assert_contains(
        assert_only_problem(
            idle_test_game(
                MILL
                ", 'most': 2}], 'upgrades': [{'id': 'end', 'unlock': {'buildings': {'mill': 3}}}]"),
            "above-cap")
            ->message,
        "\"most\"");
    assert_only_problem(idle_test_game(MILL ", 'sellShare': 1.5}]"), "out-of-range");
    assert_only_problem(idle_test_game("'upgrades': [{'id': 'end', 'levels': 0}]"), "out-of-range");
    assert_only_problem(
        idle_test_game("'upgrades': [{'id': 'end', 'effect': {'automates': {'tpa': 1}}}]"),
        "unknown-id");
    assert_only_problem(idle_test_game("'prestige': {'resource': 'a', 'from': 'a', 'per': 9}"),
                        "prestige-loop");
    assert_only_problem(idle_test_game("'upgrades': [{'id': 'end'}, {'id': 'Big Apple'}]"),
                        "odd-id");
    assert_only_problem(idle_test_game("'calendar': {'seasons': [{'id': 'a', 'seconds': 9}]}"),
                        "shared-id");
    assert_clean(idle_test_game(PRESTIGE));
}

TEST(the_report_of_an_absence_names_who_left_and_survives_a_reload) {
    pl_session *session =
        idle_test_play("'resources': [{'id': 'a', 'start': 10, 'drain': 0.01}], 'buildings': "
                       "[{'id': 'frog', 'consumes': {'a': 1}, 'leavesAfter': 2}]",
                       "buy frog 4\naway 60");
    session = test_reload(session, session->game);
    const pl_ui *ui = pl_ui_build(session, test_arena());
    assert_true(pl_ui_shows(ui, "Frog ×4 ran short and left."));
    assert_true(pl_ui_shows(ui, "Steady loss"));
    assert_false(pl_ui_shows(ui, "Spoiled"));
    assert_true(pl_ui_shows(ui, "Goal: End"));
    uint64_t hash = pl_session_hash(session);
    pl_session_input(session, "@read");
    assert_true(hash == pl_session_hash(session));
    assert_null(
        pl_ui_find(pl_ui_build(test_reload(session, session->game), test_arena()), "absence"));
}

RUN_TESTS(T(each_multiplier_changes_what_it_names),
          T(an_upgrade_with_levels_gets_dearer_and_applies_each_time),
          T(an_upgrade_rules_out_those_that_it_excludes), T(buildings_start_stop_and_sell),
          T(a_cooldown_holds_over_a_reload), T(automation_works_pays_and_can_be_switched_off),
          T(play_goes_on_after_a_win_without_deadline_or_a_later_score),
          T(prestige_pays_for_all_that_was_ever_earned), T(a_group_is_a_tab),
          T(time_away_equals_time_watched_bit_for_bit),
          T(every_live_button_of_a_deep_game_is_accepted), T(check_finds_what_cannot_work),
          T(the_report_of_an_absence_names_who_left_and_survives_a_reload))
