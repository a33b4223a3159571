// Counting milestones, and setting players' counts beside the bot's.
#include "engine/milestones.h"
#include "kits/registry.h"
#include "playtest/players.h"
#include "support/testing.h"

static const pl_game *three_steps(void) {
    if (!pl_tools_named("idle")) skip();
    return test_load(
        "{'id': 'p', 'title': 'P', 'stats': true,"
        " 'resources': [{'id': 'r', 'name': 'R', 'startsVisible': true}],"
        " 'actions': [{'id': 'pick', 'name': 'Pick', 'gives': {'r': 1}}],"
        " 'upgrades': [{'id': 'c', 'name': 'Cairn', 'cost': {'r': 3}},"
        " {'id': 'a', 'name': 'Apron', 'cost': {'r': 1}},"
        " {'id': 'b', 'name': 'Basket', 'cost': {'r': 2}}], 'goal': {'upgrade': 'c'}}");
}

static void assert_counted(pl_tracker *tracker, const char *wanted) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_begin_object(&out, NULL);
    pl_tracker_take(tracker, &out);
    pl_end_object(&out);
    assert_string_equal(out.buf.data, test_json(wanted));
}

TEST(a_milestone_is_counted_once_and_not_again_after_a_reload) {
    const pl_game *game = three_steps();
    pl_session *session = test_start(game, 1);
    pl_tracker *tracker = pl_tracker_begin(session);
    test_play(session, "wait 5");
    assert_counted(tracker, "{}");
    session = test_reload(session, game);
    tracker = pl_tracker_begin(session);
    test_play(session, "click pick 4\nbuy a");
    assert_counted(tracker, "{'reached:game:start':1,'reached:upgrade:a':1}");
    session = test_reload(session, game);
    tracker = pl_tracker_begin(session);
    test_play(session, "buy c");
    assert_counted(tracker, "{'reached:upgrade:c':1,'reached:game:won':1}");
    pl_session_restart(session, 2);
    test_play(session, "click pick");
    assert_counted(tracker, "{'reached:game:start':1}");
}

TEST(an_interval_is_wilsons) {
    pl_share share = pl_share_of(8, 10);
    assert_near(share.low, 0.4902, 0.0001);
    assert_near(share.high, 0.9433, 0.0001);
    assert_near(pl_share_of(0, 20).high, 0.1611, 0.0001);
    assert_near(pl_share_of(0, 0).high, 1, 0);
}

static const pl_json *json_of(const char *text) {
    return pl_json_parse(test_arena(), pl_bytes_of(test_json(text)));
}

static pl_comparison compare(int starts, int apron, int basket, int cairn) {
    const char *counts = pl_format(test_arena(),
                                   "{'reached:game:start': %d, 'reached:upgrade:a': %d,"
                                   " 'reached:upgrade:b': %d, 'reached:upgrade:c': %d,"
                                   " 'reached:game:won': %d}",
                                   starts, apron, basket, cairn, cairn);
    return pl_compare_players(test_arena(), three_steps(), json_of(counts),
                              "click pick 6\nbuy a\nwait 9\nbuy b\nbuy c", NULL);
}

TEST(the_purchase_at_which_most_stop_is_named_and_one_that_they_skip_is_not) {
    pl_comparison found = compare(100, 90, 40, 35);
    assert_contains(found.headline,
                    "at \"Basket\": 50% of those who began get as far as \"Apron\"");
    assert_true(found.milestones.items[2].parts_most);
    assert_near(found.milestones.items[2].bot_seconds, 9, 0);
    assert_contains(compare(100, 5, 95, 60).headline, "at \"Cairn\": 35%");
    assert_contains(compare(100, 99, 98, 97).headline, "do not differ");
    assert_contains(compare(2, 2, 0, 0).headline, "too early");
}

static void as_a_level(const void *state, pl_milestones *all) {
    (void)state;
    pl_add_level(all, "stop", "few", "Few tries", PL_PLAYING);
    pl_add_level(all, "stop", "many", "Many tries", PL_PLAYING);
}

TEST(of_two_levels_the_one_that_surely_differs_more_is_named) {
    pl_game game = *three_steps();
    pl_kit kit = *game.kit;
    kit.milestones = as_a_level;
    game.kit = &kit;
    pl_comparison found = pl_compare_players(
        test_arena(), &game,
        json_of(
            "{'won:stop:few': 1, 'lost:stop:few': 4, 'won:stop:many': 60, 'lost:stop:many': 140}"),
        NULL,
        json_of("[{'kind': 'stop', 'id': 'few', 'runs': 200, 'wins': 160},"
                " {'kind': 'stop', 'id': 'many', 'runs': 200, 'wins': 160}]"));
    assert_contains(found.headline,
                    "\"Many tries\": people win 30% of their tries there, and the bot 80%");
}

RUN_TESTS(T(a_milestone_is_counted_once_and_not_again_after_a_reload), T(an_interval_is_wilsons),
          T(the_purchase_at_which_most_stop_is_named_and_one_that_they_skip_is_not),
          T(of_two_levels_the_one_that_surely_differs_more_is_named))
