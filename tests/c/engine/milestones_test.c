// Counting milestones, and setting players' counts beside the bot's.
#include "engine/milestones.h"
#include "kits/match3/rules/journey/journey.h"
#include "kits/registry.h"
#include "playtest/players.h"
#include "playtest/playtest.h"
#include "support/monkey.h"

#include <string.h>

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

// The events that hold, with a space after each.
static const char *events_of(const pl_session *session) {
    pl_milestones all = pl_milestones_of(session, test_arena());
    pl_buf out = {.arena = test_arena()};
    for (int i = 0; i < all.list.count; i++) {
        const pl_milestone *one = &all.list.items[i];
        if (one->status != PL_PLAYING)
            pl_buf_format(&out, "%s ", pl_milestone_event(test_arena(), one, one->status));
    }
    return pl_buf_string(&out);
}

TEST(a_game_begins_with_a_command_and_a_reload_changes_nothing) {
    const pl_game *game = three_steps();
    pl_session *session = test_start(game, 1);
    pl_session_note_version(session, 3);
    test_play(session, "wait 5\naway 60");
    assert_string_equal(events_of(session), "");
    test_play(session, "click pick 4\nbuy a");
    session = test_reload(session, game);
    assert_string_equal(events_of(session), "reached:game:start reached:upgrade:a ");
    test_play(session, "buy c");
    assert_contains(events_of(session), "reached:upgrade:c reached:upgrade:a reached:game:won ");
}

TEST(a_counter_has_round_steps_and_its_top) {
    pl_milestones all = {test_arena()};
    pl_add_counter(&all, "eggs", "Eggs", 10, 30);
    pl_add_counter(&all, "none", "None", 10, 0);
    const char *const wanted[] = {"eggs-1", "eggs-2", "eggs-5", "eggs-10", "eggs-20", "eggs-30"};
    assert_int_equal(all.list.count, PL_COUNT(wanted));
    for (int i = 0; i < all.list.count; i++) {
        assert_string_equal(all.list.items[i].id, wanted[i]);
        assert_int_equal(all.list.items[i].status, i <= 3 ? PL_WON : PL_PLAYING);
    }
    for (int i = 0; i < 2 * PL_MAX_MILESTONES; i++) pl_add_milestone(&all, "k", "id", "", true);
    assert_true(all.list.count < PL_MAX_MILESTONES);
}

TEST(every_kit_lists_the_same_milestones_early_and_late_and_reaches_some) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        if (!(*kit)->milestones) continue;
        pl_session *session = test_start(test_pinned_game(*kit), 1);
        pl_milestones early = pl_milestones_of(session, test_arena());
        assert_null(pl_session_load(session, test_arena(), test_pinned_file(*kit, "save.json")));
        pl_milestones late = pl_milestones_of(session, test_arena());
        assert_int_equal(early.list.count, late.list.count);
        pl_index seen = {0};
        int gained = 0;
        for (int i = 0; i < late.list.count; i++) {
            const char *event = pl_milestone_event(test_arena(), &late.list.items[i], PL_WON);
            assert_string_equal(event,
                                pl_milestone_event(test_arena(), &early.list.items[i], PL_WON));
            assert_int_equal(pl_index_get(&seen, event), -1);
            assert_false(pl_text_empty(late.list.items[i].name));
            pl_index_set(test_arena(), &seen, event, i);
            gained += late.list.items[i].status > early.list.items[i].status;
        }
        if (gained < 3) fail_msg("a late game of %s has gained %d", (*kit)->name, gained);
    }
}

TEST(a_match3_stop_counts_only_when_it_is_set_up_as_the_bots_is) {
    const pl_kit_tools *tools = pl_tools_named("match3");
    if (!tools) skip();
    const pl_game *game = test_starter(tools->kit);
    const pl_report *report =
        pl_playtest(test_arena(), tools, game,
                    &(pl_playtest_options){.runs = 2, .seed = 1, .wants_replay = true});
    pl_session *session = test_start(game, 1);
    test_play(session, report->replay);
    assert_contains(events_of(session), " won:stop:");

    pl_writer levels = {.buf = {.arena = test_arena()}};
    pl_write_bots_levels(report, NULL, &levels);
    pl_comparison found =
        pl_compare_players(test_arena(), game, NULL, report->replay,
                           pl_json_parse(test_arena(), pl_buf_bytes(&levels.buf)));
    assert_true(found.levels.count > 1);
    for (int i = 0; i < found.levels.count; i++)
        assert_int_equal(found.levels.items[i].bot.total, 2);

    m3_journey *journey = session->state;
    journey->level.difficulty = 0;
    assert_null(strstr(events_of(session), " won:stop:"));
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
                    "at \"Basket\". The bot gets there, and 40 of 100 players do, "
                    "against 90 for \"Apron\" before it. So 50% (likely 40–60%) of");
    assert_true(found.milestones.items[2].parts_most);
    assert_near(found.milestones.items[2].bot_seconds, 9, 0);
    assert_contains(compare(100, 5, 95, 60).headline, "at \"Cairn\"");
    assert_contains(compare(100, 0, 95, 0).headline, "at \"Cairn\"");
    assert_contains(compare(100, 40, 42, 41).headline, "at \"Apron\"");
    assert_contains(compare(100, 0, 0, 0).headline, "at \"Apron\"");
    assert_contains(compare(100, 99, 98, 97).headline, "differ nowhere");
}

TEST(few_players_prove_nothing_and_their_intervals_are_wilsons) {
    assert_contains(compare(9, 9, 0, 0).headline, "too early");
    assert_contains(compare(0, 0, 0, 0).headline, "Nobody");
    pl_share apron = compare(10, 8, 0, 0).milestones.items[1].people;
    assert_near(apron.low, 0.4902, 0.0001);
    assert_near(apron.high, 0.9433, 0.0001);
}

// Anyone can send counts, so they need not add up.
TEST(any_counts_give_shares_within_their_intervals) {
    pl_random random = pl_random_from(1, 0);
    const int odd[] = {-1, 0, 1, 9, 10, 11, 50, INT32_MAX};
    for (int i = 0; i < 200; i++) {
        int n[4];
        for (int j = 0; j < 4; j++) n[j] = odd[pl_random_below(&random, PL_COUNT(odd))];
        pl_comparison found = compare(n[0], n[1], n[2], n[3]);
        assert_null(strstr(found.headline, "nan"));
        for (int j = 0; j < found.milestones.count; j++) {
            pl_share share = found.milestones.items[j].people;
            assert_true(share.low * share.total <= share.count + 1e-6);
            assert_true(share.high * share.total >= share.count - 1e-6);
        }
    }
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
    assert_contains(found.headline, "\"Many tries\". People won 30% (likely 24–37%) of their 200 "
                                    "tries there, and the bot 80%");
}

RUN_TESTS(T(a_game_begins_with_a_command_and_a_reload_changes_nothing),
          T(a_counter_has_round_steps_and_its_top),
          T(every_kit_lists_the_same_milestones_early_and_late_and_reaches_some),
          T(a_match3_stop_counts_only_when_it_is_set_up_as_the_bots_is),
          T(the_purchase_at_which_most_stop_is_named_and_one_that_they_skip_is_not),
          T(few_players_prove_nothing_and_their_intervals_are_wilsons),
          T(any_counts_give_shares_within_their_intervals),
          T(of_two_levels_the_one_that_surely_differs_more_is_named))
