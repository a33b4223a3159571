// The bots, their warnings, and tuning.
#include "support.h"

static void in_order(const pl_workers *workers, int count, pl_job *job, void *context) {
    for (int i = 0; i < count; i++) job(context, workers->threads > 1 ? count - 1 - i : i, 0);
}

static pl_report *playtest(const pl_game *game, int threads) {
    pl_report *report = PL_NEW(test_arena(), pl_report, 1);
    *report = (pl_report){.arena = test_arena(), .fields = {.buf = {.arena = test_arena()}}};
    pl_begin_object(&report->fields, NULL);
    hatch_playtest(game,
                   &(pl_playtest_options){"daily", .runs = 1, .seed = 1, .wants_replay = true,
                                          .workers = {threads, in_order}},
                   report);
    pl_end_object(&report->fields);
    return report;
}

static double figure(const pl_report *report, const char *path) {
    return pl_json_number(
        pl_json_path(pl_json_parse(test_arena(), pl_buf_bytes(&report->fields.buf)), path), -1);
}

TEST(the_example_is_fair_and_rewards_devotion) {
    pl_game *game = test_open(EXAMPLE);
    pl_report *report = playtest(game, 1);
    assert_string_equal(report->verdict, "fair");
    assert_true(figure(report, "bots.0.potentialShare") > 0.98);
    assert_near(figure(report, "bots.1.potentialShare"), 0.9, 0.06);
    assert_true(figure(report, "bots.2.potentialShare") < 0.4);
    assert_near(figure(report, "bots.0.deaths") + figure(report, "bots.1.deaths"), 0, 0);
    pl_session *session = test_start(game, 0);
    test_play(session, report->replay);
    assert_int_equal(pl_session_status(session), PL_WON);
}

TEST(the_starter_is_fair_in_any_order_of_runs) {
    pl_game *game = test_open(STARTER);
    pl_report *forward = playtest(game, 1), *backward = playtest(game, 2);
    assert_true(forward->fair);
    assert_string_equal(pl_buf_string(&forward->fields.buf), pl_buf_string(&backward->fields.buf));
}

TEST(a_fatal_night_is_found) {
    assert_null(hatch_find_fatal_night(test_open(STARTER), test_arena()));
    assert_contains(hatch_find_fatal_night(
                        starter_with("'egg_needs': {'hunger': 30, 'starving': 30}"), test_arena()),
                    "an egg dies 6 h 40");
    assert_contains(hatch_find_fatal_night(starter_with("'time_scale': 60"), test_arena()),
                    "fatal");
    assert_null(
        hatch_find_fatal_night(starter_with("'time_scale': 60, 'need_scale': 0.02"), test_arena()));
}

TEST(a_dead_end_is_found) {
    assert_null(hatch_find_dead_end(test_open(STARTER), test_arena()));
    assert_contains(hatch_find_dead_end(starter_with(""), test_arena()), "spare_egg");
}

static const char *loop_with(const char *folder, const char *text) {
    return hatch_find_money_loop(
        TEST_OPEN_WITH(STARTER, pl_format(test_arena(), "content/%s/x.jsonc", folder), text),
        test_arena(), NULL);
}

TEST(money_loops_are_found) {
    assert_null(hatch_find_money_loop(test_open(STARTER), test_arena(), NULL));
    assert_contains(
        loop_with("items", "{'id': 'x', 'type': 'toy', 'price': {'coins': 2}, 'sells_for': 3}"),
        "`buy x`, `sell x`");
    assert_contains(
        loop_with("items", "{'id': 'jam', 'type': 'food', 'price': {'berry': 3}, 'sells_for': 7}"),
        "`sell jam`");
    assert_null(
        loop_with("items", "{'id': 'jam', 'type': 'food', 'price': {'berry': 3}, 'sells_for': 6}"));
    assert_contains(loop_with("competitions", "{'id': 'x', 'sport': 'running', 'rest': 0}"),
                    "over and over");
    assert_contains(
        loop_with(
            "items",
            "{'id': 'tea', 'type': 'potion', 'price': {'coins': 5}, 'restores': {'rest': 50}}"),
        "`feed CREATURE tea`");
}

TEST(a_game_whose_food_cannot_be_afforded_is_not_fair) {
    pl_report *report = playtest(
        TEST_OPEN_WITH(
            STARTER, "content/items/01-berry.jsonc",
            "{'id': 'berry', 'type': 'food', 'price': {'coins': 5000}, 'restores': {'food': 1}}"),
        1);
    assert_false(report->fair);
    assert_contains(pl_buf_string(&report->fields.buf), "starves");
}

static pl_tuning tune(const pl_game *game, const char *visits) {
    pl_tuning tuning = {test_arena()};
    hatch_tune(game, &(pl_tune_options){{.seed = 1, .workers = {1, in_order}}, "visits", visits},
               &tuning);
    return tuning;
}

TEST(tuning_for_fewer_visits_slows_the_needs) {
    pl_tuning tuning = tune(test_open(STARTER), "1");
    assert_null(tuning.failure);
    assert_int_equal(tuning.changes.count, 1);
    assert_near(tuning.changes.items[0].to, 0.6, 0.2);
    pl_game *tuned =
        starter_with(pl_format(test_arena(), "'need_scale': %g", tuning.changes.items[0].to));
    hatch_confirm(tuned, &(pl_tune_options){{.seed = 2, .workers = {1, in_order}}, "visits", "1"},
                  &tuning);
    assert_null(tuning.failure);
    assert_non_null(tune(tuned, "often").mistake);
    assert_non_null(tune(tuned, "0").mistake);
}

static const pl_advice *advice_of(const pl_report *report, const char *code) {
    for (int i = 0; i < report->advice.count; i++) {
        if (pl_text_is(report->advice.items[i].code, code)) return &report->advice.items[i];
    }
    fail_msg("there is no advice %s", code);
    return NULL;
}

TEST(the_report_says_what_to_change_and_where) {
    pl_report *report = playtest(
        TEST_OPEN_WITH(
            STARTER, "game.jsonc", "{'kit': 'hatchery', 'goal': {'hatched': 1}}",
            "content/eggs/90-gold.jsonc",
            "{'id': 'gold', 'price': {'gems': 9999}, 'hatches': {'creature': 'chick'}}",
            "content/items/90-crumb.jsonc",
            "{'id': 'crumb', 'type': 'food', 'price': {'coins': 50}, 'restores': {'food': 1}}"),
        1);
    assert_string_equal(report->advice.items[0].code, "dead-end");
    assert_int_equal(report->rating, PL_TOO_EASY);
    assert_contains(pl_advice_place(test_arena(), advice_of(report, "goal-too-early")),
                    "game.jsonc:1");
    assert_contains(pl_advice_place(test_arena(), advice_of(report, "never-worth-buying")),
                    "90-gold.jsonc:1");
    assert_contains(report->advice.items[report->advice.count - 1].text, "crumb");
    assert_contains(advice_of(report, "money-piles-up")->text, "never spent");
    report = playtest(starter_with("'goal': {'hatched': 9999}"), 1);
    assert_int_equal(report->rating, PL_UNWINNABLE);
    assert_contains(advice_of(report, "dull-stretch")->text, "without a new kind");
}

RUN_TESTS(T(the_report_says_what_to_change_and_where), T(the_example_is_fair_and_rewards_devotion),
          T(the_starter_is_fair_in_any_order_of_runs), T(a_fatal_night_is_found),
          T(a_dead_end_is_found), T(money_loops_are_found),
          T(a_game_whose_food_cannot_be_afforded_is_not_fair),
          T(tuning_for_fewer_visits_slows_the_needs))
