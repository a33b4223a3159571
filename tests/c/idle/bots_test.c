// The bots on a small budget, under the sanitizers. tests/cli/idle-bots.test.mjs holds them to
// times.
#include "base/random.h"
#include "c/idle/games.h"
#include "kits/idle/bots/trial.h"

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

RUN_TESTS(T(replays_win_and_keep_the_pace), T(casual_plays_five_minutes_and_then_one_in_five),
          T(a_ring_of_crafts_is_primed), T(extreme_numbers_do_no_harm),
          T(the_simplex_finds_the_best_corner))
