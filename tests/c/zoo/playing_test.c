// Whole games: the bot's, and random ones, with saves along the way.
#include "clearing.h"

#include "kits/zoo/bots/bot.h"
#include "kits/zoo/screens/screens.h"

#include <stdio.h>

static pl_buf script; // of the latest game

static zoo_outcome bot_game(const pl_game *game, const char *bot, uint64_t seed) {
    zoo_bot_options options = zoo_bot_named(bot, seed);
    zoo_outcome outcome;
    script = (pl_buf){.arena = test_arena()};
    zoo_bot_play(game, &options, &script, &outcome);
    return outcome;
}

TEST(the_bot_wins_the_starter_and_its_replay_wins_without_the_sandbox) {
    const pl_game *game = test_open(STARTER);
    zoo_outcome outcome = bot_game(game, "novice", 3);
    assert_true(outcome.won && outcome.first_profit < 300);
    pl_session *session = test_start(game, 1);
    test_play(session, pl_buf_string(&script));
    pl_score score;
    assert_true(game->kit->score(session->state, &score));
    assert_near(score.value, outcome.seconds, 0.001);
    assert_refused(session, "spawn blue 128 20 120");
}

TEST(the_bot_wins_the_example_with_every_colour_on_show) {
    zoo_outcome outcome = bot_game(test_open(EXAMPLE), "keeper", 1);
    assert_true(outcome.won);
    for (int kind = 0; kind < ZOO_WHEEL; kind++) assert_true(outcome.shown[kind] > 0);
}

TEST(the_bot_meets_other_goals_and_says_what_stopped_it) {
    const char *goal =
        "{'kit': 'zoo', 'goal': {'rescued': 1, 'amenities': 3, 'money': 700, 'bred': 1}}";
    assert_true(bot_game(TEST_OPEN_WITH(STARTER, "game.jsonc", goal), "keeper", 1).won);
    goal = "{'kit': 'zoo', 'goal': {'earned': 5000, 'seconds': 60}}";
    zoo_outcome late = bot_game(TEST_OPEN_WITH(STARTER, "game.jsonc", goal), "keeper", 1);
    assert_contains(late.obstacle, "deadline");
}

static const char *random_line(pl_random *random, const zoo_state *zoo) {
    static const char *const plain[] = {"@use",
                                        "@use",
                                        "@use",
                                        "@unuse",
                                        "@pod",
                                        "@pod",
                                        "@jump",
                                        "@cycle 1",
                                        "@cycle -1",
                                        "@shape",
                                        "@scroll 1",
                                        "@tool 0",
                                        "brace",
                                        "brace off",
                                        "move 1",
                                        "move 0",
                                        "move -1 1",
                                        "feed",
                                        "sell",
                                        "collect",
                                        "@set menu shop",
                                        "@set menu book",
                                        "@set menu map",
                                        "@set menu ledger",
                                        "@set menu goals",
                                        "@set menu pause",
                                        "@set menu",
                                        "@set menu",
                                        "@begin",
                                        "pair blue blue",
                                        "cross 1b 1y",
                                        "@set shelf supplies",
                                        "@set shelf gear"};
    static const char *const things[] = {"blue",    "red",     "yellow", "scarlet",
                                         "visitor", "visitor", "snarg"};
    zoo_cell near = zoo_beside(zoo_cell_of(zoo->player.body.at), pl_random_between(random, -5, 5),
                               0, pl_random_between(random, -5, 5));
    switch (pl_random_below(random, 10)) {
    case 0:
        return pl_format(test_arena(), "look %d %d", pl_random_below(random, 360),
                         -pl_random_below(random, 50));
    case 1:
        return pl_format(test_arena(), "spawn %s %d %d %d",
                         things[pl_random_below(random, PL_COUNT(things))], near.x, near.y, near.z);
    case 2:
        return pl_format(test_arena(), "@hold %d",
                         pl_random_below(random, zoo->content->blocks.count));
    case 3:
    case 4: return pl_format(test_arena(), "wait %.1f", pl_random_unit(random) * 3);
    default: return plain[pl_random_below(random, PL_COUNT(plain))];
    }
}

TEST(random_play_draws_every_frame_and_goes_on_the_same_from_a_save) {
    const pl_game *game = test_open(EXAMPLE);
    pl_arena frame = {0};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        pl_random random = pl_random_from(seed, 1);
        pl_session *session = test_start_sandbox(game, seed);
        play(session,
             "give 5000\nbuild blue-pen 128 20 118\nplace visit 128 20 122\nspawn blue 128 20 118");
        gates(session);
        for (int step = 1; step <= 300; step++) {
            pl_session_input(session, random_line(&random, zoo_of(session)));
            pl_arena_reset(&frame);
            pl_scene *scene = (pl_scene *)pl_ui_find(pl_ui_build(session, &frame), "scene")->scene;
            assert_true(scene->read(scene, PL_SCENE_SOLIDS, 0).size > 0);
            assert_non_null(pl_json_parse(&frame, scene->read(scene, PL_SCENE_SETTINGS, 0)));
            if (step % 100) continue;
            pl_session *copy = test_reload(session, game);
            assert_int_equal(pl_session_hash(copy), pl_session_hash(session));
            play(session, "wait 8");
            play(copy, "wait 8");
            assert_int_equal(pl_session_hash(copy), pl_session_hash(session));
        }
    }
    pl_arena_free(&frame);
}

TEST(what_a_game_loses_comes_back_with_it) {
    const pl_game *with =
        TEST_OPEN_WITH(STARTER, "content/goos/new.jsonc", "{'id': 'new'}",
                       "content/blocks/new.jsonc", "{'id': 'cage', 'role': 'pen', 'holds': 'new'}");
    pl_session *session = test_start_sandbox(with, 1);
    play(session, "build cage 128 20 118\nspawn new 128 20 118\nwait 1");
    pl_session *without = test_reload(session, test_open(STARTER));
    assert_int_equal(test_number(without, "penned"), 0);
    assert_string_equal(block_at(without, 128, 20, 121), "air");
    play(without, "wait 30");
    assert_int_equal(test_number(test_reload(without, with), "penned"), 1);
}

TEST(a_stored_save_opens) {
    static char text[1 << 17];
    FILE *file = fopen("tests/fixtures/zoo/save-1.json", "rb");
    assert_non_null(file);
    pl_bytes save = {text, fread(text, 1, sizeof text, file)};
    fclose(file);
    pl_session *session = test_start(test_open(STARTER), 9);
    assert_null(pl_session_load(session, test_arena(), save));
    assert_int_equal(test_number(session, "kinds"), 2);
    assert_int_equal(pl_json_count(test_state(session, "portals")), 2);
    double earned = test_number(session, "earned");
    play(session, "wait 60");
    assert_true(test_number(session, "earned") > earned);
}

static const char *lesson(pl_session *session) {
    return pl_ui_find(pl_ui_build(session, test_arena()), "advice-title")->text;
}

static void click(pl_session *session, int tool, const char *look) {
    assert_null(
        pl_session_input(session, pl_format(test_arena(), "@tool %d\nlook %s\n@use", tool, look)));
}

TEST(the_lessons_lead_from_a_first_capture_to_an_open_zoo) {
    pl_session *session = quiet_zoo();
    pl_session_input(session, "@begin");
    int blue = spawn(session, "blue", 128, 112);
    assert_contains(lesson(session), "Find a wild Blue");
    play(session, "teleport 128 20 119");
    assert_contains(lesson(session), "Tune the gun to 20");
    pl_session_input(session, "@cycle 1");
    assert_contains(lesson(session), "Throw a slimepod");
    wrangle(session, blue, ONLY_DRAGS);
    assert_contains(lesson(session), "Pick it up");
    pl_session_input(session, "@pod");
    assert_contains(lesson(session), "Build a pen");
    click(session, ZOO_TOOL_PEN, "128.5 20 113.5");
    assert_contains(lesson(session), "Let it out");
    assert_null(pl_session_input(session, "@tool 1"));
    assert_true(pl_ui_shows(pl_ui_build(session, test_arena()), "Pen closed, 25 blocks"));
    click(session, ZOO_TOOL_PODS, "128.5 20 113.5");
    assert_contains(lesson(session), "visit block");
    click(session, ZOO_TOOL_VISIT, "128.5 21 117");
    assert_contains(lesson(session), "exit");
    click(session, ZOO_TOOL_EXIT, "133.5 20 121.5");
    assert_contains(lesson(session), "Open the zoo");
    click(session, ZOO_TOOL_ENTRANCE, "123.5 20 121.5");
    play(session, "wait 15");
    assert_int_equal(test_number(session, "paidVisits"), 1);
    play(session, "dig 127 20 116\ndig 127 21 116");
    assert_true(pl_ui_shows(pl_ui_build(session, test_arena()), "Blue Goo is loose"));
}

RUN_TESTS(T(the_bot_wins_the_starter_and_its_replay_wins_without_the_sandbox),
          T(the_bot_wins_the_example_with_every_colour_on_show),
          T(the_bot_meets_other_goals_and_says_what_stopped_it),
          T(random_play_draws_every_frame_and_goes_on_the_same_from_a_save),
          T(what_a_game_loses_comes_back_with_it), T(a_stored_save_opens),
          T(the_lessons_lead_from_a_first_capture_to_an_open_zoo))
