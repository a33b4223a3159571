// The bots on a small budget, under the sanitizers. tests/cli/idle-bots.test.mjs holds them to
// times.
#include "base/random.h"
#include "c/idle/games.h"
#include "kits/idle/bots/diagnosis.h"
#include "kits/idle/bots/simplex.h"
#include "support/apart.h"

static const pl_workers ONE_THREAD = {1};

static idle_trial try_briefly(const pl_game *game, idle_bot bot, int pace) {
    idle_request request = {.bot = bot,
                            .pace = pace,
                            .seed = 1,
                            .effort = 0.02,
                            .wants_moves = true,
                            .workers = &ONE_THREAD};
    assert_non_null(game->content);
    return idle_try(test_arena(), game->content, &request, false);
}

static void assert_replay_wins(const pl_game *game, const idle_trial *trial) {
    const idle_moves *moves = &trial->result.moves;
    pl_session *session = test_start(game, 1);
    test_play(session, idle_script_of(test_arena(), trial->game, moves));
    assert_int_equal(pl_session_status(session), PL_WON);
    assert_near(test_number(session, "time"), idle_seconds(trial->result.outcome.ticks), 0);
    int commands = 0, second = -1;
    for (const idle_move *move = moves->items; move < moves->items + moves->count; move++) {
        assert_true(move->second >= second);
        commands = (move->second == second ? commands : 0) + idle_commands_in(move);
        assert_true(commands <= trial->pace);
        second = move->second + move->repeats;
        if (move->repeats > 0) commands = idle_commands_in(move);
    }
}

TEST(replays_win_and_keep_the_pace) {
    static const char *const names[] = {"caravans", "jars",     "wages",
                                        "eclipse",  "exchange", "last-axe"};
    for (int i = 0; i < PL_COUNT(names); i++) {
        const pl_game *game =
            test_open(pl_format(test_arena(), "tests/fixtures/idle/traps/%s.json", names[i]));
        idle_trial trial = try_briefly(game, IDLE_STEADY, 2 + i % 3);
        assert_replay_wins(game, &trial);
    }
}

TEST(workers_with_no_memory_in_common_change_no_result) {
    const pl_game *game = test_open("tests/fixtures/idle/traps/caravans.json");
    idle_trial alone = try_briefly(game, IDLE_STEADY, 2);
    idle_request request = alone.solution.request;
    request.workers = &test_workers_apart;
    idle_trial apart = idle_try(test_arena(), game->content, &request, false);
    assert_true(test_jobs_apart > 4);
    assert_string_equal(idle_script_of(test_arena(), game->content, &apart.result.moves),
                        idle_script_of(test_arena(), game->content, &alone.result.moves));
}

TEST(casual_plays_five_minutes_and_then_one_in_five) {
    const pl_game *game = test_open("tests/fixtures/idle/traps/hungry-kilns.json");
    idle_trial trial = try_briefly(game, IDLE_CASUAL, 1);
    assert_replay_wins(game, &trial);
    assert_true(trial.result.outcome.ticks > 6000);
    for (int m = 0; m < trial.result.moves.count; m++) {
        const idle_move *move = &trial.result.moves.items[m];
        for (int second = move->second; second <= move->second + move->repeats; second++)
            assert_true(second < 300 || second % 300 >= 240);
    }
}

TEST(a_ring_of_crafts_is_primed) {
    const pl_game *game =
        idle_test_game("'actions': [{'id': 'tap', 'gives': {'a': 0.1}}], 'crafts': [{'id': "
                       "'breed', 'cost': {'a': 2}, "
                       "'gives': {'a': 12}}], 'upgrades': [{'id': 'end', 'cost': {'a': 300}}]");
    assert_in_range(try_briefly(game, IDLE_STEADY, 1).result.outcome.ticks, 500, 520);
}

TEST(extreme_numbers_do_no_harm) {
    const pl_game *game = idle_test_game(
        "'calendar': {'loop': true, 'seasons': [{'id': 'blink', 'seconds': 1e-20}, {'id': 'age', "
        "'seconds': 1e300}]},"
        "'resources': [{'id': 'a', 'decay': 0.999999}, {'id': 'b', 'cap': 1e-9}, {'id': 'c'}],"
        "'buildings': [{'id': 'sun', 'costRatio': 1e300, 'cost': {'a': 1e-300}, 'produces': {'a': "
        "1e300, 'b': 1e300}},"
        "{'id': 'hole', 'consumes': {'a': 1e300}, 'produces': {'c': 1e299}, 'capBonus': {'b': "
        "1e300}, 'leavesAfter': 1e-30}],"
        "'crafts': [{'id': 'far', 'gives': {'c': 1}, 'takes': 1e300}],"
        "'lose': [{'when': {'below': {'c': 1e300}}, 'graceSeconds': 1e300, 'message': 'Never.'}],"
        "'upgrades': [{'id': 'end', 'cost': {'c': 1e270}}]");
    idle_trial trial = try_briefly(game, IDLE_STEADY, 3);
    assert_replay_wins(game, &trial);
}

// Wins it, and gives the seconds. `trial` may be NULL.
static double seconds_to_win(const char *members, idle_trial *trial) {
    const pl_game *game = idle_test_game(members);
    idle_trial own = try_briefly(game, IDLE_STEADY, 1);
    assert_replay_wins(game, &own);
    assert_true(own.bound.seconds <= idle_seconds(own.play.state->ticks));
    if (trial) *trial = own;
    return idle_seconds(own.play.state->ticks);
}

TEST(what_only_unlocks_something_better_is_bought) {
    // 5 clicks, a permit, 5 clicks, a shed, and 20 good clicks.
    assert_near(
        seconds_to_win(
            "'actions': [{'id': 'tap', 'gives': {'a': 1}}, {'id': 'haul', 'gives': {'a': 50}, "
            "'unlock': {'buildings': {'shed': 1}}}],"
            "'buildings': [{'id': 'barn', 'cost': {'a': 9}}, {'id': 'shed', 'cost': {'a': 5}, "
            "'unlock': {'upgrades': ['permit']}}],"
            "'upgrades': [{'id': 'permit', 'cost': {'a': 5}}, {'id': 'end', 'cost': {'a': 1000}}]",
            NULL),
        32, 0);
}

TEST(a_stock_that_melts_is_laid_in_while_it_can_be) {
    double seconds = seconds_to_win(
        "'calendar': {'seasons': [{'id': 'frost', 'seconds': 100}, {'id': 'thaw', 'seconds': 1}]},"
        "'resources': [{'id': 'a'}, {'id': 'ice', 'decay': 0.002}],"
        "'actions': [{'id': 'tap', 'gives': {'a': 1}}, {'id': 'cut', 'gives': {'ice': 1}, "
        "'inSeason': ['frost']}],"
        "'upgrades': [{'id': 'end', 'cost': {'a': 300, 'ice': 40}}]",
        NULL);
    assert_in_range(seconds, 370, 400);
}

TEST(a_hard_season_is_prepared_for_although_it_drains_more_than_a_year_makes) {
    seconds_to_win("'calendar': {'loop': true, 'seasons': [{'id': 'mild', 'seconds': 150}, {'id': "
                   "'cold', 'seconds': 80}]},"
                   "'resources': [{'id': 'a', 'drain': {'cold': 5}}, {'id': 'b'}],"
                   "'actions': [{'id': 'tap', 'gives': {'a': 1}}, {'id': 'haul', 'gives': {'a': "
                   "8}, 'unlock': {'buildings': {'cart': 1}}}],"
                   "'buildings': [{'id': 'cart', 'cost': {'a': 60}}, {'id': 'pit', 'cost': {'a': "
                   "20}, 'most': 3, 'produces': {'b': 0.2}}],"
                   "'lose': [{'when': {'season': 'cold', 'below': {'a': 1}}, 'message': 'Cold.'}],"
                   "'upgrades': [{'id': 'end', 'cost': {'b': 200}}]",
                   NULL);
}

TEST(a_tool_that_loses_the_game_is_not_made) {
    assert_near(
        seconds_to_win("'resources': [{'id': 'a'}, {'id': 'curse'}], 'crafts': [{'id': 'hex', "
                       "'cost': {'a': 3}, 'gives': {'curse': 1}}],"
                       "'actions': [{'id': 'tap', 'gives': {'a': 1}}, {'id': 'conjure', 'gives': "
                       "{'a': 6}, 'uses': {'curse': 0.1}}],"
                       "'lose': [{'when': {'resources': {'curse': 1}}, 'message': 'Cursed.'}],"
                       "'upgrades': [{'id': 'end', 'cost': {'a': 200}}]",
                       NULL),
        200, 0);
}

TEST(the_better_of_two_rival_upgrades_is_chosen) {
    idle_trial trial;
    double seconds =
        seconds_to_win("'upgrades': [{'id': 'cheap', 'cost': {'a': 2}, 'excludes': ['good'], "
                       "'effect': {'clickMultiplier': {'tap': 2}}},"
                       "{'id': 'good', 'cost': {'a': 50}, 'excludes': ['cheap'], 'effect': "
                       "{'clickMultiplier': {'tap': 10}}}, {'id': 'end', 'cost': {'a': 2000}}]",
                       &trial);
    assert_near(seconds, 251, 0);
}

TEST(an_event_is_answered_with_what_the_goal_needs_or_what_pays) {
    static const char event[] =
        "'events': [{'id': 'visit', 'title': 'A visit', 'text': 'Well?', 'when': {'earned': {'a': "
        "5}}, 'choices': ["
        "{'id': 'gift', 'label': 'A gift', 'effect': {'gives': {'a': 30}}},"
        "{'id': 'lesson', 'label': 'A lesson', 'cost': {'a': 10}, 'effect': {'clickMultiplier': "
        "{'tap': 4}}},"
        "{'id': 'oath', 'label': 'An oath'}]}], 'upgrades': [{'id': 'end', %s}]";
    assert_near(seconds_to_win(pl_format(test_arena(), event, "'cost': {'a': 36}"), NULL), 7, 0);
    assert_near(seconds_to_win(pl_format(test_arena(), event, "'cost': {'a': 400}"), NULL), 111, 0);
    assert_near(seconds_to_win(pl_format(test_arena(), event,
                                         "'cost': {'a': 20}, 'unlock': {'choices': ['oath']}"),
                               NULL),
                21, 0);
}

TEST(buildings_are_sold_for_the_last_of_a_price_and_workers_change_jobs) {
    idle_trial trial;
    assert_near(seconds_to_win("'buildings': [{'id': 'statue', 'cost': {'a': 90}, 'costRatio': 1, "
                               "'start': 1, 'sellShare': 1}],"
                               "'upgrades': [{'id': 'end', 'cost': {'a': 100}}]",
                               &trial),
                12, 1);
    double seconds = seconds_to_win(
        "'resources': [{'id': 'a'}, {'id': 'b'}, {'id': 'hands', 'start': 2}], 'actions': [],"
        "'buildings': [{'id': 'miner', 'cost': {'hands': 1}, 'costRatio': 1, 'sellShare': 1, "
        "'produces': {'a': 1}},"
        "{'id': 'smith', 'cost': {'hands': 2}, 'costRatio': 1, 'sellShare': 1, 'produces': {'b': "
        "1}}],"
        "'upgrades': [{'id': 'end', 'cost': {'a': 200, 'b': 100}}]",
        &trial);
    assert_in_range(seconds, 200, 220);
}

TEST(automation_is_bought_and_paused_while_it_eats_the_price) {
    double seconds =
        seconds_to_win("'resources': [{'id': 'a'}, {'id': 'b'}], 'crafts': [{'id': 'burn', 'cost': "
                       "{'a': 5}, 'gives': {'b': 1}}],"
                       "'upgrades': [{'id': 'robot', 'cost': {'a': 10}, 'effect': {'automates': "
                       "{'tap': 4, 'burn': 2}}}, {'id': 'end', 'cost': {'a': 500}}]",
                       NULL);
    assert_in_range(seconds, 110, 114);
}

TEST(it_resets_only_when_that_pays) {
    static const char game[] =
        "'resources': [{'id': 'a'}, {'id': 'points'}], 'buildings': [{'id': 'well', 'start': 1, "
        "'most': 1, 'produces': {'a': 1}}],"
        "'prestige': {'name': 'Again', 'resource': 'points', 'from': 'a', 'per': 10, 'bonus': %g}, "
        "'upgrades': [{'id': 'end', 'cost': {'a': 20000}}]";
    idle_trial trial;
    assert_true(seconds_to_win(pl_format(test_arena(), game, 2.0), &trial) < 1000);
    assert_true(trial.play.resets.count >= 2);
    assert_near(seconds_to_win(pl_format(test_arena(), game, 0.0), &trial), 10000, 1);
    assert_int_equal(trial.play.resets.count, 0);
}

static const char *failure_of(const char *members) {
    idle_trial trial = try_briefly(idle_test_game(members), IDLE_STEADY, 1);
    assert_int_not_equal(trial.play.state->status, PL_WON);
    return idle_failure_text(test_arena(), &trial);
}

TEST(only_a_proof_says_that_a_game_cannot_be_won) {
    assert_contains(
        failure_of("'actions': [{'id': 'tap'}], 'upgrades': [{'id': 'end', 'cost': {'a': 9}}]"),
        "It cannot be won: ");
    assert_contains(
        failure_of("'deadline': {'seconds': 50}, 'upgrades': [{'id': 'end', 'cost': {'a': 100}}]"),
        "It cannot be won in time at pace 1: the bot needs");
    const char *text = failure_of("'resources': [{'id': 'a', 'decay': 0.2}], 'upgrades': [{'id': "
                                  "'end', 'cost': {'a': 100}}]");
    assert_contains(text, "It cannot be won within a year at pace 1");
    assert_contains(text, "lost as fast as it can be made");
    // The relaxation spends nothing, so it cannot see that the two compete for the same seconds.
    text = failure_of("'calendar': {'seasons': [{'id': 'day', 'seconds': 60}, {'id': 'night', "
                      "'seconds': 1}]}, 'resources': [{'id': 'a'}, {'id': 'b'}],"
                      "'actions': [{'id': 'tap', 'gives': {'a': 1}, 'inSeason': ['day']}, {'id': "
                      "'dig', 'gives': {'b': 1}, 'inSeason': ['day']}],"
                      "'upgrades': [{'id': 'end', 'cost': {'a': 40, 'b': 40}}]");
    assert_contains(text, "No winning plan was found");
    assert_contains(text, "nothing makes it after \"day\"");
    text = failure_of(
        "'calendar': {'seasons': [{'id': 'fair', 'seconds': 30}, {'id': 'after', 'seconds': 1}]},"
        "'upgrades': [{'id': 'end', 'cost': {'a': 40}, 'inSeason': ['fair']}]");
    assert_contains(text, "\"end\" is not on offer after \"fair\", which ends after 30 s");
}

// The best of two variables is at a corner, and every corner can be tried.
static double best_corner(double lines[][3], int count, const double *objective) {
    double best = 0;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            double across = lines[a][0] * lines[b][1] - lines[a][1] * lines[b][0];
            if (across == 0) continue;
            double x = (lines[a][2] * lines[b][1] - lines[a][1] * lines[b][2]) / across;
            double y = (lines[a][0] * lines[b][2] - lines[a][2] * lines[b][0]) / across;
            bool inside = true;
            for (int l = 0; l < count; l++)
                inside &= lines[l][0] * x + lines[l][1] * y <= lines[l][2] + 1e-9;
            if (inside) best = fmax(best, objective[0] * x + objective[1] * y);
        }
    }
    return best;
}

TEST(the_simplex_finds_the_best_corner) {
    pl_random random = pl_random_from(1, 0);
    idle_program program = {.arena = test_arena()};
    for (int round = 0; round < 2000; round++) {
        double lines[8][3] = {[4] = {1, 0, 1}, {0, 1, 1}, {-1, 0, 0}, {0, -1, 0}}, objective[2];
        idle_program_begin(&program, 4, 2);
        for (int row = 0; row < 4; row++) {
            for (int c = 0; c < 2; c++)
                program.table[2 * row + c] = lines[row][c] = pl_random_between(&random, -3, 4);
            program.value[2 + row] = lines[row][2] = pl_random_between(&random, 0, 3);
        }
        for (int c = 0; c < 2; c++) objective[c] = pl_random_between(&random, -2, 5);
        idle_program_solve(&program, objective);
        assert_near(objective[0] * program.value[0] + objective[1] * program.value[1],
                    best_corner(lines, 8, objective), 1e-9);
    }
}

RUN_TESTS(T(workers_with_no_memory_in_common_change_no_result), T(replays_win_and_keep_the_pace),
          T(casual_plays_five_minutes_and_then_one_in_five), T(a_ring_of_crafts_is_primed),
          T(extreme_numbers_do_no_harm), T(what_only_unlocks_something_better_is_bought),
          T(a_stock_that_melts_is_laid_in_while_it_can_be),
          T(a_hard_season_is_prepared_for_although_it_drains_more_than_a_year_makes),
          T(a_tool_that_loses_the_game_is_not_made), T(the_better_of_two_rival_upgrades_is_chosen),
          T(an_event_is_answered_with_what_the_goal_needs_or_what_pays),
          T(buildings_are_sold_for_the_last_of_a_price_and_workers_change_jobs),
          T(automation_is_bought_and_paused_while_it_eats_the_price),
          T(it_resets_only_when_that_pays), T(only_a_proof_says_that_a_game_cannot_be_won),
          T(the_simplex_finds_the_best_corner))
