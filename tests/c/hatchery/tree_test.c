// The tree, the yard and the shop.
#include "support.h"

#define IMMORTAL "'egg_needs': {'starving': 0}"

static double held(const pl_session *session, const char *id) {
    return pl_json_number(pl_json_get(test_state(session, "items"), id), 0);
}

TEST(a_branch_grows_over_time_or_is_bought_at_once_up_to_eight) {
    pl_session *session = start_with("'tree': {'grow_cost': {'lolly': 2}}");
    assert_contains(assert_refused(session, "grow"), "2 × Lolly");
    test_play(session, "give lolly 2\ngrow\nwait 86399");
    assert_int_equal(test_number(session, "branches"), 3);
    assert_contains(assert_refused(session, "grow"), "on its way");
    test_play(session, "wait 1\ngive gems 100\ngrow now\ngrow now\ngrow now\ngrow now");
    assert_int_equal(test_number(session, "branches"), 8);
    assert_int_equal(held(session, "gems"), 100 - 8 - 11 - 17 - 25);
    assert_contains(assert_refused(session, "grow now"), "all the branches");
}

TEST(without_fertilizer_the_tree_falls_back_and_eggs_freeze) {
    pl_session *session = start_with(IMMORTAL ", 'start': {'eggs': []}");
    test_play(session, "give gems 50\ngive starry 5\ngrow now\ngrow now");
    for (int i = 0; i < 5; i++) test_play(session, "nest starry");
    test_play(session, "wait 172800");
    assert_contains(text_at(session, "warnings.5"), "will lose one branch in 2 d");
    test_play(session, "wait 345600");
    assert_int_equal(test_number(session, "branches"), 3);
    assert_int_equal(pl_json_count(test_state(session, "storage")), 2);
    hatch_pet frozen = state_of(session)->storage[0];
    assert_contains(assert_refused(session, "clean 5"), "1 to 3");
    assert_contains(assert_refused(session, "thaw"), "taken");
    test_play(session, "away 2592000");
    assert_memory_equal(&frozen, &state_of(session)->storage[0], sizeof frozen);
    assert_int_equal(test_number(session, "branches"), 3);
    test_play(session, "thaw 1 2");
    assert_int_equal(test_number(session, "nests.1.age"), 4 * HATCH_DAY);
}

TEST(fertilizer_keeps_a_branch) {
    pl_session *session = start_with("");
    test_play(session, "give fertilizer 9");
    assert_contains(assert_refused(session, "fertilize"), "needs no fertilizer");
    test_play(session, "give gems 5\ngrow now\nfertilize\nfertilize\nwait 863999");
    assert_contains(assert_refused(session, "fertilize berry"), "is no fertilizer");
    assert_int_equal(test_number(session, "branches"), 4);
    test_play(session, "wait 1");
    assert_int_equal(test_number(session, "branches"), 3);
}

TEST(an_egg_waits_unharmed_for_room_in_the_yard) {
    pl_session *session =
        start_with_creature("'yard': {'space': 1}, 'creature_needs': {'starving': 0}");
    test_play(session, "buy speckled\nnest speckled");
    dote(session, 72);
    test_play(session, "away 2592000");
    assert_int_equal(test_number(session, "nests.0.points"), 9);
    assert_contains(text_at(session, "warnings.0"), "yard is full");
    test_play(session, "buy hutch");
    assert_int_equal(pl_json_count(test_state(session, "creatures")), 2);
    assert_int_equal(test_number(session, "yardSpace"), 3);
}

TEST(improvements_grow_dearer_and_are_limited) {
    pl_session *session = start_with("'start': {'items': {'coins': 2000}}");
    test_play(session, "buy hutch\nbuy hutch");
    assert_int_equal(held(session, "coins"), 2000 - 80 - 120);
    assert_refused(session, "buy hutch 2");
    test_play(session, "buy hutch\nbuy hutch\nbuy hutch");
    assert_contains(assert_refused(session, "buy hutch"), "all of these");
}

TEST(creatures_produce_by_their_leanings_and_keep_three_days) {
    pl_session *session =
        start_with_creature("'creature_needs': {'mood': 0, 'hunger': 0, 'trouble': 0}");
    hatch_state *state = session->state;
    test_play(session, "collect");
    assert_refused(session, "collect");
    state->creatures[0].leaning = pl_thing_find(state->content->things, "item", "berry");
    test_play(session, "wait 86400");
    assert_int_equal(test_number(session, "toCollect.berry"), 3);
    assert_int_equal(test_number(session, "toCollect.coins"), 10);
    test_play(session, "away 2592000\ncollect");
    assert_int_equal(held(session, "berry"), 9);
}

TEST(eggs_lean_toward_coins_or_gems) {
    pl_game *game = test_open(STARTER);
    int gems = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        int leaning = state_of(test_start(game, seed))->nests[0].leaning;
        assert_in_range(leaning, HATCH_COINS, HATCH_GEMS);
        gems += leaning == HATCH_GEMS;
    }
    assert_in_range(gems, 15, 45);
}

TEST(the_spare_egg_is_only_for_a_player_with_nothing) {
    pl_session *session =
        start_with("'spare_egg': 'speckled', 'start': {'eggs': 'starry', 'items': {}}");
    assert_refused(session, "adopt");
    test_play(session, "away 604800\ngive coins 25");
    assert_refused(session, "adopt");
    test_play(session, "buy berry\nadopt");
    assert_string_equal(text_at(session, "nests.0.egg"), "speckled");
}

TEST(the_goal_is_won_and_play_goes_on) {
    pl_session *session = start_with_creature("'goal': {'hatched': 1}");
    pl_score score;
    assert_int_equal(pl_session_status(session), PL_WON);
    test_play(session, "name c1 \"Sir Peck\"\nwait 60\nrelease \"sir peck\"");
    assert_true(session->game->kit->score(session->state, &score));
    assert_near(score.value, 3, 0);
}

RUN_TESTS(T(a_branch_grows_over_time_or_is_bought_at_once_up_to_eight),
          T(without_fertilizer_the_tree_falls_back_and_eggs_freeze), T(fertilizer_keeps_a_branch),
          T(an_egg_waits_unharmed_for_room_in_the_yard),
          T(improvements_grow_dearer_and_are_limited),
          T(creatures_produce_by_their_leanings_and_keep_three_days),
          T(eggs_lean_toward_coins_or_gems), T(the_spare_egg_is_only_for_a_player_with_nothing),
          T(the_goal_is_won_and_play_goes_on))
