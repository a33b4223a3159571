// Each minigame rewards skill: attention scores, and idling or mashing does not.
#include "support.h"

enum { SEEDS = 20, LAG_TICKS = 5 }; // a quarter of a second

static const hatch_content *content(void) {
    static const hatch_content *loaded;
    if (!loaded) loaded = test_open(STARTER)->content;
    return loaded;
}

// Gives an input, or -1. `seen` is the game as it was a moment ago.
typedef int player(const hatch_play *seen, const hatch_play *play, pl_random *random);

static int mean_score(int game, player *choose) {
    int sum = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        hatch_play play, past[LAG_TICKS];
        pl_random random = pl_random_from((uint64_t)seed, 2);
        hatch_play_begin(&play, &content()->activities.items[game], (uint64_t)seed);
        for (int i = 0; i < LAG_TICKS; i++) past[i] = play;
        for (int step = 0; !play.finished; step++) {
            int input = choose(&past[step % LAG_TICKS], &play, &random);
            if (input >= 0) hatch_play_input(&play, input);
            past[step % LAG_TICKS] = play;
            hatch_play_tick(&play);
        }
        sum += hatch_play_score(&play);
    }
    return sum / SEEDS;
}

static int idler(const hatch_play *seen, const hatch_play *play, pl_random *random) {
    (void)seen, (void)play, (void)random;
    return -1;
}

static int masher(const hatch_play *seen, const hatch_play *play, pl_random *random) {
    (void)seen;
    const hatch_minigame_rules *rules = hatch_rules_of(play);
    int count = rules->cells;
    while (rules->inputs && rules->inputs[count]) count++;
    return pl_random_below(random, count);
}

// Sees everything late, as a person does.
static int slow_eye(const hatch_play *seen, const hatch_play *play, pl_random *random) {
    (void)random;
    switch (play->activity->game) {
    case HATCH_BALANCE: {
        int heading = seen->position + 8 * seen->speed;
        return heading > 900    ? HATCH_LEAN_LEFT
               : heading < -900 ? HATCH_LEAN_RIGHT
                                : HATCH_LEAN_STILL;
    }
    case HATCH_WHACK:
        for (int hole = 0; hole < HATCH_HOLES; hole++) {
            hatch_visitor visitor = hatch_whack_holes(seen).at[hole];
            if (visitor.is_up && !visitor.is_friend && visitor.age == 8) return hole;
        }
        return -1;
    default:
        return play->tick % 3 == 0 && seen->position < hatch_shake_zone(seen).centre
                   ? play->held % 4
                   : -1;
    }
}

TEST(doing_nothing_scores_nothing) {
    for (int game = 0; game < HATCH_MINIGAMES; game++) assert_int_equal(mean_score(game, idler), 0);
}

TEST(mashing_scores_little) {
    for (int game = 0; game < HATCH_MINIGAMES; game++)
        assert_in_range(mean_score(game, masher), 0, 250);
}

TEST(a_quarter_second_of_lag_still_scores_well) {
    assert_in_range(mean_score(HATCH_BALANCE, slow_eye), 750, 1000);
    assert_in_range(mean_score(HATCH_WHACK, slow_eye), 750, 1000);
    assert_in_range(mean_score(HATCH_SHAKE, slow_eye), 750, 1000);
}

TEST(skill_trains_the_games_own_stat_at_any_difficulty) {
    static const double difficulties[] = {0.5, 1, 2};
    for (int i = 0; i < HATCH_MINIGAMES * PL_COUNT(difficulties); i++) {
        int game = i % HATCH_MINIGAMES;
        double difficulty = difficulties[i / HATCH_MINIGAMES];
        pl_session *session = test_start(
            TEST_OPEN_WITH(STARTER, "content/activities/a.jsonc",
                           pl_format(test_arena(), "{'id': 'a', 'game': '%s', 'difficulty': %g}",
                                     hatch_minigame_names[game], difficulty)),
            (uint64_t)i);
        test_play(session, "train 1 a");
        hatch_play_minigame(&(hatch_keeper){session, session->state, {.skill = 1}});
        const hatch_state *state = session->state;
        assert_null(state->play.activity);
        assert_in_range(state->last_score, difficulty > 1 ? 500 : 900, HATCH_PERFECT);
        assert_near(state->nests[0].trained[game], state->last_score * 1.5, 1);
    }
}

TEST(inputs_without_time_earn_nothing) {
    pl_session *session = start_with("");
    test_play(session, "train 1 weights");
    assert_contains(assert_refused(session, "play left"), "lift");
    assert_contains(assert_refused(session, "train 1 whack"), "going on");
    for (int i = 0; i < 50; i++) test_play(session, "play lift");
    test_play(session, "stop\ntrain 1 whack");
    assert_int_equal(test_number(session, "lastTraining.score"), 0);
    assert_contains(assert_refused(session, "play 9"), "1 to 8");
}

TEST(a_tired_egg_cannot_train_and_a_game_delays_hatching) {
    pl_session *session = start_with("");
    for (int i = 0; i < 6; i++) test_play(session, "train 1 shake\nstop");
    assert_contains(assert_refused(session, "train 1 shake"), "too tired");
    dote(session, 68);
    test_play(session, "wait 14398\ntrain 1 forage\nwait 10");
    assert_int_equal(test_number(session, "hatched"), 0);
    test_play(session, "away 60");
    assert_int_equal(test_number(session, "hatched"), 1);
}

TEST(no_two_visitors_share_a_hole) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        hatch_play play;
        hatch_play_begin(&play, &content()->activities.items[HATCH_WHACK], seed);
        int arrivals = 0, last = -1;
        for (; !play.finished; hatch_play_tick(&play)) {
            for (int hole = 0; hole < HATCH_HOLES; hole++) {
                hatch_visitor visitor = hatch_whack_holes(&play).at[hole];
                arrivals += visitor.is_up && visitor.age == visitor.life - 1;
                last = PL_MAX(last, visitor.number);
            }
        }
        assert_int_equal(arrivals, last + 1);
    }
}

RUN_TESTS(T(doing_nothing_scores_nothing), T(mashing_scores_little),
          T(a_quarter_second_of_lag_still_scores_well),
          T(skill_trains_the_games_own_stat_at_any_difficulty), T(inputs_without_time_earn_nothing),
          T(a_tired_egg_cannot_train_and_a_game_delays_hatching), T(no_two_visitors_share_a_hole))
