// Time: any way of cutting it up gives the same state, and so does a save in between.
#include "support.h"

static void pass(pl_session *session, const char *verb, int64_t milliseconds, pl_arena *arena) {
    assert_null(pl_session_apply(session, pl_format(arena, "%s %lld.%03d", verb,
                                                    (long long)(milliseconds / 1000),
                                                    (int)(milliseconds % 1000))));
}

static void check_bounds(const hatch_state *state) {
    assert_true(state->creature_count <= hatch_yard_space(state));
    for (int good = 0; good < state->content->goods.count; good++)
        assert_true(state->held[good] >= 0);
    HATCH_EACH_PET(pet, state) {
        int stats[HATCH_STATS];
        hatch_stats_of(state, pet, stats);
        int potential =
            pet->is_egg ? state->content->eggs.items[pet->kind].potential : pet->potential;
        assert_in_range(hatch_shared_points(stats), 0, potential);
    }
}

// Gives how many hatched.
static int compare_random_play(const pl_game *game, uint64_t seed) {
    pl_arena arena = {0};
    pl_random random = pl_random_from(seed, 9);
    pl_session *away = test_start_sandbox(game, seed), *watched = test_start_sandbox(game, seed);
    for (int round = 0; round < 60; round++) {
        for (int i = 0; i < 20; i++) {
            const char *line = random_command(away->state, &random, &arena);
            uint64_t before = i ? 0 : pl_session_hash(away);
            const char *refusal = pl_session_apply(away, line);
            assert_int_equal(!refusal, !pl_session_apply(watched, line));
            if (refusal && !i) assert_true(pl_session_hash(away) == before);
        }
        int64_t whole = pl_random_below(&random, round % 3 ? 60000000 : 9000);
        pass(away, "away", whole, &arena);
        for (int pieces = 0; pieces < 12; pieces++) {
            int64_t piece = pl_random_below(&random, (int)whole / 2 + 1);
            pass(watched, "wait", piece, &arena);
            whole -= piece;
        }
        pass(watched, "wait", whole, &arena);
        if (round % 10 == 0) {
            watched = test_reload(watched, game);
            watched->start.sandbox = true;
        }
        assert_true(pl_session_hash(away) == pl_session_hash(watched));
        check_bounds(away->state);
        pl_arena_reset(&arena);
    }
    pl_arena_free(&arena);
    return state_of(away)->totals.hatched;
}

TEST(time_away_gives_the_same_state_as_time_watched) {
    const pl_game *games[] = {
        test_open(EXAMPLE), test_open(STARTER),
        starter_with("'time_scale': 2.345, 'quick_time_scale': 100000, 'need_scale': 0.7, "
                     "'yard': {'space': 2}, 'egg_needs': {'sad_hours': 1}")};
    int hatched = 0;
    for (uint64_t seed = 0; seed < 9; seed++) hatched += compare_random_play(games[seed % 3], seed);
    assert_true(hatched > 15);
}

TEST(one_step_of_days_equals_every_second_of_them) {
    pl_session *whole = start_with_creature(""), *stepped = start_with_creature("");
    const char *opening = "give gems 5\ngrow now\nbuy starry\nnest starry 4\nrock 4\ngrow";
    test_play(whole, opening);
    test_play(stepped, opening);
    test_play(whole, "away 300000");
    for (int second = 0; second < 300000; second++)
        hatch_pass_time(stepped->state, 1000, &(pl_turn){0});
    assert_true(pl_session_hash(whole) == pl_session_hash(stepped));
    assert_int_equal(test_number(whole, "deaths"), 1);
}

TEST(an_egg_hatches_at_its_second_and_not_before) {
    pl_session *session = start_with("'time_scale': 60, 'egg_needs': {'starving': 0}");
    test_play(session, "wait 4319.999");
    assert_int_equal(test_number(session, "hatched"), 0);
    pl_session_elapse(session, -86400, true);
    test_play(session, "wait 0.001");
    assert_int_equal(test_number(session, "hatched"), 1);
}

TEST(quick_time_shows_a_hatching_within_ten_minutes) {
    pl_session *session = test_start(test_open(EXAMPLE), 1);
    test_play(session, "pace quick");
    for (int minute = 0; minute < 9 && !test_number(session, "hatched"); minute++) {
        test_play(session, "tend eggs\nrock 1\nwait 60");
    }
    assert_true(test_number(session, "creatures.0.points") >= 7);
    assert_string_equal(text_at(session, "pace"), "quick");
}

TEST(quick_time_left_on_overnight_kills_nothing) {
    pl_session *session = test_start(test_open(EXAMPLE), 1);
    test_play(session, "pace quick\nwait 90");
    assert_string_equal(text_at(session, "warnings.0"), "Meadow Egg is hungry.");
    test_play(session, "away 43200");
    assert_int_equal(test_number(session, "deaths"), 0);
    assert_string_equal(text_at(session, "pace"), "real");
    assert_contains(assert_refused(session, "pace quick"), "starving");
}

TEST(the_longest_absences_at_the_fastest_pace_overflow_nothing) {
    pl_session *session = start_with(
        "'time_scale': 100000, 'need_scale': 100, 'egg_needs': {'starving': 0, 'mood': 1000}, "
        "'creature_needs': {'starving': 0, 'trouble': 1000}");
    for (int i = 0; i < 12; i++) test_play(session, "away 1000000000");
    test_play(session, "tend");
    assert_true(pl_session_hash(test_reload(session, session->game)) == pl_session_hash(session));
}

RUN_TESTS(T(time_away_gives_the_same_state_as_time_watched),
          T(one_step_of_days_equals_every_second_of_them),
          T(an_egg_hatches_at_its_second_and_not_before),
          T(quick_time_shows_a_hatching_within_ten_minutes),
          T(quick_time_left_on_overnight_kills_nothing),
          T(the_longest_absences_at_the_fastest_pace_overflow_nothing))
