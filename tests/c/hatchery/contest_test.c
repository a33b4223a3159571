// Competitions alone, and the hooks by which a hub runs the kit.
#include "support.h"

#include "engine/ui.h"

#include <string.h>

static const pl_json *view_of(const pl_session *session) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_begin_object(&out, NULL);
    pl_state_write(session->game, session->state, PL_FOR_VIEW, &out);
    pl_end_object(&out);
    return pl_json_parse(test_arena(), pl_buf_bytes(&out.buf));
}

static hatch_state *mirror_of(const pl_session *session) {
    hatch_state *mirror = hatch_start(test_arena(), session->game->content, &(pl_start){0});
    pl_restore restore = {test_arena(), view_of(session), hatch_state_table.version};
    pl_state_restore(session->game, mirror, &restore);
    assert_null(restore.damage);
    hatch_online.become_mirror(mirror);
    return mirror;
}

static pl_heat heat_of(const hatch_content *content, uint64_t seed, const char *first,
                       const char *second) {
    pl_entry *entries = PL_NEW(test_arena(), pl_entry, 2);
    entries[0] = (pl_entry){"ana", pl_json_parse(test_arena(), pl_bytes_of(test_json(first)))};
    entries[1] = (pl_entry){"ben", pl_json_parse(test_arena(), pl_bytes_of(test_json(second)))};
    pl_heat heat = {test_arena(),
                    HATCH_RUNNING,
                    seed,
                    {entries, 2},
                    .replay = {.buf = {.arena = test_arena()}}};
    pl_begin_object(&heat.replay, NULL);
    hatch_online.run_heat(content, &heat);
    pl_end_object(&heat.replay);
    return heat;
}

static int place_of(const pl_heat *heat, int entry) {
    int place = 0;
    while (heat->placings.items[place].entry != entry) place++;
    return place + 1;
}

TEST(the_seven_sports_weigh_their_stats) {
    static const double weights[HATCH_SPORTS][HATCH_SHARED_STATS] = {
        {0.1, 0.3, 0.6, 0}, {0.1, 0.6, 0.3, 0}, {0.6, 0.1, 0.3, 0}, {0.7, 0.3, 0, 0},
        {0, 0.7, 0.3, 0},   {0, 0.1, 0.3, 0.6}, {0, 0, 0.3, 0.7}};
    const char *const games[] = {STARTER, EXAMPLE};
    for (int i = 0; i < PL_COUNT(games); i++) {
        const hatch_content *content = test_open(games[i])->content;
        for (int sport = 0; sport < HATCH_SPORTS; sport++) {
            assert_memory_equal(content->competitions.items[sport].weight_of, weights[sport],
                                sizeof weights[0]);
        }
    }
}

TEST(stats_usually_decide_but_luck_has_a_say) {
    const hatch_content *content = test_open(STARTER)->content;
    int by_one = 0, by_three = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        pl_heat close = heat_of(content, seed, "{'SPD': 8}", "{'SPD': 9}");
        pl_heat clear = heat_of(content, seed, "{'SPD': 8, 'INT': 30}", "{'SPD': 11}");
        by_one += place_of(&close, 1) < place_of(&close, 0);
        by_three += place_of(&clear, 1) < place_of(&clear, 0);
    }
    assert_in_range(by_one, 160, 199);
    assert_int_equal(by_three, 200);
}

TEST(competing_costs_rest_and_a_fee_and_pays_by_league) {
    pl_session *session = start_with_creature("");
    ((hatch_state *)session->state)->creatures[0].stats[HATCH_SPD] = 40;
    double coins = test_number(session, "coins");
    test_play(session, "compete c1 running\ncompete chick running Royal");
    assert_int_equal(test_number(session, "coins") - coins, 9 + 27 - 6);
    assert_int_equal(test_number(session, "creatures.0.wins"), 2);
    assert_int_equal(pl_json_count(test_state(session, "lastContest.runners")), 4);
    assert_contains(assert_refused(session, "compete 1 running"), "too tired");
}

TEST(a_players_view_holds_no_secret) {
    pl_session *session = start_with("");
    hatch_state *state = session->state;
    pl_writer before = {.buf = {.arena = test_arena()}}, after = before;
    pl_write_json(&before, NULL, view_of(session));
    hatch_online.reseed(state, 77);
    state->nests[0].luck++;
    pl_write_json(&after, NULL, view_of(session));
    assert_string_equal(pl_buf_string(&before.buf), pl_buf_string(&after.buf));
}

TEST(a_mirror_waits_for_the_hub_to_hatch) {
    pl_session *session = start_with("");
    dote(session, 68);
    hatch_state *mirror = mirror_of(session);
    assert_false(hatch_online.awaits_hub(mirror));
    hatch_pass_time(mirror, 1000 * 5 * HATCH_HOUR, &(pl_turn){0});
    assert_int_equal(mirror->creature_count, 0);
    assert_true(hatch_online.awaits_hub(mirror));
}

TEST(a_command_that_a_page_predicts_draws_no_random_number) {
    pl_session *session = test_start_sandbox(test_open(EXAMPLE), 4);
    pl_random random = pl_random_from(4, 0);
    for (int i = 0; i < 3000; i++) {
        const char *line = random_command(session->state, &random, test_arena());
        pl_command command;
        assert_null(pl_command_parse(test_arena(), line, strlen(line), &command));
        uint64_t before = state_of(session)->random.state;
        pl_session_apply(session, line);
        if (hatch_online.route(&command) != PL_ASK)
            assert_true(state_of(session)->random.state == before);
        if (i % 10 == 0) test_play(session, "wait 9000");
    }
    assert_int_equal(hatch_online.route(&(pl_command){"pace", {"quick"}, 1}), PL_HUB_ONLY);
}

TEST(goods_move_only_within_what_is_held) {
    pl_session *session = start_with("");
    pl_turn turn = {.arena = test_arena()};
    uint64_t before = pl_session_hash(session);
    static const int64_t wrong[] = {-51, INT64_MIN, INT64_MAX, HATCH_MAX_HELD};
    for (int i = 0; i < PL_COUNT(wrong); i++)
        assert_non_null(hatch_online.move(session->state, HATCH_COINS, wrong[i], &turn));
    assert_true(pl_session_hash(session) == before);
    assert_null(hatch_online.move(session->state, HATCH_COINS, -50, &turn));
    assert_int_equal(hatch_online.held(session->state, HATCH_COINS), 0);
}

TEST(an_entrant_is_checked_and_its_heat_can_be_watched) {
    pl_session *session = start_with_creature("");
    pl_turn turn = {.arena = test_arena()};
    pl_writer entrant = {.buf = {.arena = test_arena()}};
    pl_begin_object(&entrant, NULL);
    assert_non_null(hatch_online.enter(session->state, HATCH_RUNNING, "c2", &turn, &entrant));
    assert_null(hatch_online.enter(session->state, HATCH_RUNNING, "c1", &turn, &entrant));
    pl_end_object(&entrant);
    assert_int_equal(test_number(session, "creatures.0.rest"), 60);
    pl_heat heat = heat_of(session->game->content, 1, pl_buf_string(&entrant.buf),
                           "{'kind': 'gone', 'SPD': 1e99}");
    assert_int_equal(heat.placings.count, 4);
    assert_int_equal(place_of(&heat, 1), 1);
    assert_int_equal(heat.placings.items[0].prize.items[0].count, 27);
    hatch_online.placed(session->state, HATCH_RUNNING, "c1", 1);
    assert_int_equal(test_number(session, "creatures.0.wins"), 1);
    hatch_online.watch(session, pl_json_parse(test_arena(), pl_buf_bytes(&heat.replay.buf)));
    assert_non_null(pl_ui_find(pl_ui_build(session, test_arena()), "track"));
}

RUN_TESTS(T(the_seven_sports_weigh_their_stats), T(stats_usually_decide_but_luck_has_a_say),
          T(competing_costs_rest_and_a_fee_and_pays_by_league), T(a_players_view_holds_no_secret),
          T(a_mirror_waits_for_the_hub_to_hatch),
          T(a_command_that_a_page_predicts_draws_no_random_number),
          T(goods_move_only_within_what_is_held),
          T(an_entrant_is_checked_and_its_heat_can_be_watched))
