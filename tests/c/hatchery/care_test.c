// Needs, care, stats and hatching.
#include "support.h"

#define NO_DRIFT "'egg_needs': {'mood': 0, 'hunger': 0, 'dirt': 0, 'boredom': 0}"

static double change_over(pl_session *session, const char *path, const char *script) {
    double before = test_number(session, path);
    test_play(session, script);
    return test_number(session, path) - before;
}

static pl_session *start_tempered(const char *temper) {
    pl_game *game = test_open(STARTER);
    for (uint64_t seed = 1;; seed++) {
        pl_session *session = test_start_sandbox(game, seed);
        if (pl_text_is(text_at(session, "nests.0.temper"), temper)) return session;
    }
}

TEST(the_starter_begins_with_an_egg_of_nine_points) {
    pl_session *session = test_start(test_open(STARTER), 1);
    assert_int_equal(test_number(session, "branches"), 3);
    assert_int_equal(test_number(session, "nests.0.potential"), 9);
    assert_int_equal(test_number(session, "nests.0.hatchesIn"), 3 * HATCH_DAY);
}

TEST(perfect_care_reaches_the_potential_and_nothing_exceeds_it) {
    pl_session *session = start_with("'start': {'eggs': 'starry'}");
    test_play(session, "give book 50");
    for (int i = 0; i < 50; i++) test_play(session, "feed 1 book");
    dote(session, 7 * 24);
    assert_int_equal(test_number(session, "creatures.0.points"), 21);
    assert_true(test_number(session, "creatures.0.stats.INT") >= 18);
    assert_string_equal(text_at(session, "creatures.0.creature"), "dragonet");
    assert_contains(text_at(session, "creatures.0.why"), "80% of its potential");
}

TEST(each_need_earns_its_own_stats) {
    static const struct {
        hatch_need need;
        int stats[HATCH_SHARED_STATS];
    } cases[] = {
        {HATCH_MOOD, {0, 0, 7, 13}}, {HATCH_FOOD, {9, 5, 6, 0}}, {HATCH_REST, {8, 8, 0, 4}}};
    const hatch_state *state = state_of(start_with("'care': {'points_per_day': 20}"));
    for (int i = 0; i < PL_COUNT(cases); i++) {
        hatch_pet egg = state->nests[0];
        egg.care[cases[i].need] = 3 * HATCH_DAY * HATCH_BEST_CARE;
        int stats[HATCH_STATS];
        hatch_stats_of(state, &egg, stats);
        assert_memory_equal(stats, cases[i].stats, sizeof cases[i].stats);
    }
}

TEST(training_steers_what_hatches) {
    pl_session *plain = start_with_creature("");
    assert_string_equal(text_at(plain, "creatures.0.creature"), "chick");
    pl_session *trained = start_with("");
    hatch_keeper keeper = {trained, trained->state, {.skill = 1}};
    for (int game = 0; game < 2; game++) {
        test_play(trained, "train 1 whack");
        hatch_play_minigame(&keeper);
    }
    dote(trained, 72);
    assert_string_equal(text_at(trained, "creatures.0.creature"), "hopper");
    assert_contains(text_at(trained, "creatures.0.why"), "SPD");
}

TEST(a_gift_can_decide_what_hatches) {
    pl_game *game = TEST_OPEN_WITH(STARTER, "content/eggs/01-speckled.jsonc",
                                   "{'id': 'speckled', 'days': 3, 'hatches': [{'creature': "
                                   "'hopper', 'given': 'lolly'}, {'creature': 'chick'}]}");
    pl_session *session = test_start_sandbox(game, 1);
    test_play(session, "buy lolly\nfeed 1 lolly");
    session = test_reload(session, game);
    session->start.sandbox = true;
    dote(session, 72);
    assert_string_equal(text_at(session, "creatures.0.creature"), "hopper");
}

TEST(the_leaning_changes_how_mood_falls_and_items_help) {
    pl_session *happy = start_tempered("happy"), *sad = start_tempered("sad");
    assert_near(change_over(happy, "nests.0.mood", "wait 18000"), -14, 0.01);
    assert_near(change_over(sad, "nests.0.mood", "wait 18000"), -21, 0.01);
    assert_near(change_over(happy, "nests.0.mood", "buy lolly\nfeed 1 lolly"), 30, 0.01);
    assert_near(change_over(sad, "nests.0.mood", "buy lolly\nfeed 1 lolly"), 21.25, 0.01);
}

TEST(each_trouble_lowers_mood) {
    static const char *const causes[] = {"hunger", "dirt", "boredom", "tiredness"};
    for (int i = 0; i < PL_COUNT(causes); i++) {
        pl_buf rates = {.arena = test_arena()};
        for (int j = 0; j < PL_COUNT(causes); j++)
            pl_buf_format(&rates, ", '%s': %d", causes[j], i == j ? 100 : 0);
        pl_session *session = start_with(
            pl_format(test_arena(), "'egg_needs': {'mood': 0%s}", pl_buf_string(&rates)));
        assert_near(change_over(session, "nests.0.mood", "wait 1200"), 0, 0);
        test_play(session, "wait 2400");
        assert_near(change_over(session, "nests.0.mood", "wait 3600"), -1, 0.01);
    }
}

TEST(tickling_is_limited_each_hour_and_more_annoys) {
    pl_session *session = start_with(NO_DRIFT);
    assert_near(change_over(session, "nests.0.mood", "tickle 1\ntickle 1\ntickle 1"), 24, 0);
    assert_near(change_over(session, "nests.0.mood", "tickle 1\nwait 3599\ntickle 1"), -20, 0);
    assert_near(change_over(session, "nests.0.mood", "wait 1\ntickle 1"), 8, 0);
}

TEST(cleaning_and_entertaining_twice_gain_nothing) {
    pl_session *session = start_with(NO_DRIFT);
    assert_contains(assert_refused(session, "feed 1 lolly"), "no Lolly");
    assert_near(change_over(session, "nests.0.mood", "clean 1\nentertain 1"), 19.5, 0);
    assert_near(change_over(session, "nests.0.mood", "clean 1\nentertain 1"), 0, 0);
}

TEST(sleep_restores_twice_as_fast_as_rest_and_waking_annoys) {
    pl_session *session = start_with(NO_DRIFT);
    assert_near(change_over(session, "nests.0.rest", "train 1 weights\nstop"), -15, 0);
    test_play(session, "train 1 weights\nstop\ntrain 1 weights\nstop\nclean 1");
    assert_near(change_over(session, "nests.0.rest", "rest 1\nwait 3600"), 12.5, 0);
    assert_near(change_over(session, "nests.0.mood", "clean 1"), 0, 0);
    assert_near(change_over(session, "nests.0.rest", "rock 1\nwait 3600"), 25, 0);
    assert_near(change_over(session, "nests.0.mood", "clean 1"), -10, 0);
    test_play(session, "rock 1\nwait 1800");
    assert_string_equal(text_at(session, "nests.0.posture"), "awake");
}

TEST(long_sadness_lowers_a_stat_for_good) {
    pl_session *session =
        start_with_creature("'creature_needs': {'hunger': 0, 'mood': 100, 'sad_hours': 10}");
    test_play(session, "wait 18000");
    assert_contains(text_at(session, "warnings.0"), "will lose a stat point");
    assert_near(change_over(session, "creatures.0.points", "wait 36000"), -1, 0);
    assert_near(change_over(session, "creatures.0.points", "tend\nwait 60"), 0, 0);
    test_play(session, "away 100000000");
    assert_int_equal(test_number(session, "creatures.0.points"), 0);
}

TEST(nothing_dies_overnight_or_within_two_days_of_full_care) {
    const char *const games[] = {STARTER, EXAMPLE};
    for (int i = 0; i < PL_COUNT(games); i++) {
        pl_game *game = test_open(games[i]);
        const hatch_content *content = game->content;
        for (int egg = 0; egg < content->eggs.count; egg++) {
            pl_session *session = test_start_sandbox(game, (uint64_t)egg);
            const char *id = content->eggs.items[egg].id;
            test_play(session,
                      pl_format(test_arena(), "give %s\nnest %s\ntend eggs\naway 172800", id, id));
            assert_int_equal(test_number(session, "deaths"), 0);
        }
    }
    pl_session *session = start_with_creature("");
    test_play(session, "away 604800");
    assert_int_equal(test_number(session, "deaths"), 0);
}

TEST(neglect_kills_exactly_when_the_warning_said) {
    pl_session *session = start_with("'start': {'eggs': 'starry'}");
    test_play(session, "wait 43200");
    assert_contains(text_at(session, "warnings.0"), "will die in 2 d 7 h without food");
    int64_t left = hatch_time_to_live(state_of(session), state_of(session)->nests);
    test_play(session, pl_format(test_arena(), "wait %lld", (long long)left - 1));
    assert_int_equal(test_number(session, "deaths"), 0);
    test_play(session, "read\nwait 1");
    assert_int_equal(test_number(session, "deaths"), 1);
    assert_contains(text_at(session, "news.0"), "died");
}

TEST(hp_lengthens_life_and_energy_saves_rest) {
    const hatch_state *state = state_of(start_with(""));
    hatch_pet egg = state->nests[0];
    hatch_train(state, &egg, HATCH_HP, 100);
    hatch_train(state, &egg, HATCH_ENERGY, 100);
    assert_int_equal(egg.trained[HATCH_HP], 4 * HATCH_TRAINING);
    assert_true(hatch_time_to_live(state, &egg) >
                hatch_time_to_live(state, state->nests) + 19 * HATCH_HOUR);
    assert_near(hatch_effort(&egg, 14), 10, 1e-9);
}

TEST(the_sitter_pauses_everything) {
    pl_session *session = start_with("");
    test_play(session, "sitter on");
    uint64_t before = pl_session_hash(session);
    test_play(session, "away 31536000");
    assert_true(pl_session_hash(session) == before);
    assert_contains(assert_refused(session, "tickle 1"), "sitter");
    test_play(session, "sitter off\nwait 60");
    assert_int_equal(test_number(session, "time"), 60);
}

TEST(tending_feeds_the_hungriest_first) {
    pl_session *session =
        start_with("'start': {'eggs': ['starry', 'starry'], 'items': {'berry': 2}}");
    test_play(session, "wait 36000\nfeed 1\nwait 18000\ntend eggs");
    assert_true(test_number(session, "nests.1.food") > 30);
    assert_int_equal(test_number(session, "nests.0.clean"), 100);
}

TEST(bad_commands_are_refused_clearly) {
    pl_session *session = start_with_creature("");
    static const char *const cases[][2] = {{"feed 1", "empty"},
                                           {"feed 4", "1 to 3"},
                                           {"feed -1", "1 to 3"},
                                           {"feed c9", "no creature"},
                                           {"feed c1 bery", "\"berry\""},
                                           {"feed c1 lolly", "no need"},
                                           {"feed c1 hutch", "not something to give"},
                                           {"feed c1 book", "only helps eggs"},
                                           {"nest berry", "no egg"},
                                           {"nest starry", "Buy one"},
                                           {"buy berry 0", "1"},
                                           {"buy berry -3", "1"},
                                           {"buy berry 1.5", "1"},
                                           {"buy berry 1e30", "1"},
                                           {"buy potion", "1 gem,"},
                                           {"buy coins", "does not sell"},
                                           {"sell book", "does not buy"},
                                           {"sell lolly", "have 0"},
                                           {"train c1 weights", "Only eggs"},
                                           {"play lift", "No game"},
                                           {"compete c1 runing", "\"running\""},
                                           {"compete c1 running 5", "4"},
                                           {"wait -1", "0"},
                                           {"away nan", "0"},
                                           {"name c1 \"\"", "letters"},
                                           {"name c1 Bartholomew-the-Great", "letters"},
                                           {"pace quick", "no quick time"},
                                           {"sitter maybe", "on"},
                                           {"grow later", "grow now"}};
    for (int i = 0; i < PL_COUNT(cases); i++)
        assert_contains(assert_refused(session, cases[i][0]), cases[i][1]);
}

RUN_TESTS(T(the_starter_begins_with_an_egg_of_nine_points),
          T(perfect_care_reaches_the_potential_and_nothing_exceeds_it),
          T(each_need_earns_its_own_stats), T(training_steers_what_hatches),
          T(a_gift_can_decide_what_hatches), T(the_leaning_changes_how_mood_falls_and_items_help),
          T(each_trouble_lowers_mood), T(tickling_is_limited_each_hour_and_more_annoys),
          T(cleaning_and_entertaining_twice_gain_nothing),
          T(sleep_restores_twice_as_fast_as_rest_and_waking_annoys),
          T(long_sadness_lowers_a_stat_for_good),
          T(nothing_dies_overnight_or_within_two_days_of_full_care),
          T(neglect_kills_exactly_when_the_warning_said),
          T(hp_lengthens_life_and_energy_saves_rest), T(the_sitter_pauses_everything),
          T(tending_feeds_the_hungriest_first), T(bad_commands_are_refused_clearly))
