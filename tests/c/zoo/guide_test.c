// What the screen says is true, no stray click costs anything, and the guide always leads on.
#include "clearing.h"

#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/screens/screens.h"

static pl_session *begun(pl_session *session) {
    assert_null(pl_session_input(session, "@begin"));
    return session;
}

static const pl_ui *screen_of(pl_session *session) {
    return pl_ui_build(session, test_arena());
}

static void assert_shows(pl_session *session, const char *text) {
    if (!pl_ui_shows(screen_of(session), text)) fail_msg("the screen does not say \"%s\"", text);
}

static zoo_step next_step(const pl_session *session) {
    return zoo_advise(zoo_of(session), session->view.kit).step;
}

static void carry(pl_session *session, const char *kind) {
    spawn(session, kind, 128, 123);
    play(session, "pod 128 20 123\nactivate\nwait 0.1\ncollect");
    assert_int_equal(zoo_carried(zoo_of(session)), 1);
}

TEST(a_pod_floats_and_catches_whether_the_aim_is_at_it_or_at_the_bed) {
    for (int aim = 17; aim <= 20; aim += 3) {
        pl_session *session = quiet_zoo();
        for (int i = 0; i < 9 * 9 * 3; i++)
            play(session, "set %d %d %d water", 124 + i % 9, 17 + i / 81, 115 + i / 9 % 9);
        play(session,
             "teleport 128 20 124\npod 128 17 120\nactivate\nspawn blue 128 19 118\nwait 0.1");
        assert_int_equal(zoo_of(session)->pods.items[0].cell.y, 19);
        aim_at(session, zoo_of(session)->next_id - 1);
        play(session, "tune blue\nbrace\nfire\nwait 0.1\nlook 128.5 %d 120.5\nwait 15", aim);
        assert_int_equal(test_number(session, "captured"), 1);
    }
}

TEST(visitors_who_must_wait_stay_by_the_zoo) {
    pl_session *session = quiet_zoo();
    exhibit(session);
    play(session, "build entrance 124 20 125\nplace toilet 130 20 126");
    for (int minute = 0; minute < 5; minute++) {
        play(session, "wait 60");
        const zoo_state *zoo = zoo_of(session);
        for (int i = 0; i < zoo->visitors.count; i++)
            assert_true(zoo_flat_distance(zoo->visitors.items[i].at, zoo_foot_of(zoo->world.base)) <
                        19);
    }
    assert_true(zoo_of(session)->visitors.count > 10);
}

TEST(a_click_releases_only_into_a_closed_pen_within_reach) {
    pl_session *session = begun(quiet_zoo());
    carry(session, "blue");
    play(session, "build blue-pen 128 20 118\nteleport 128 20 128");
    pl_session_input(session, "@tool 1\nlook 128.5 20 118.5\n@use");
    assert_shows(session, "Too far");
    assert_shows(session, "Pen closed");
    pl_session_input(session, "look 128.5 20 122.5\n@use");
    assert_shows(session, "No pen holds Blue Goo here");
    assert_non_null(pl_ui_find(screen_of(session), "costly")->confirm.question);
    assert_int_equal(zoo_carried(zoo_of(session)), 1);
    pl_session_input(session, "teleport 128 20 124\nlook 128.5 20 118.5\n@use");
    assert_int_equal(test_number(session, "penned"), 1);
}

TEST(the_hand_never_buys_an_upgrade_by_a_click) {
    pl_session *session = begun(quiet_zoo());
    int blue = exhibit(session);
    play(session, "give odd-couple\nteleport 127 20 123");
    double money = test_number(session, "money");
    pl_session_input(session, "@tool 2\nlook 129.6 20.3 118.5\n@use");
    assert_int_equal(((zoo_view *)session->view.kit)->suitor, blue);
    pl_session_input(session, "look 125.5 21.8 121.9\n@use\n@use");
    assert_int_equal(test_number(session, "money"), money);
    const pl_widget *upgrade = pl_ui_find(screen_of(session), "costly");
    assert_null(pl_session_input(session, upgrade->command));
    assert_contains(upgrade->confirm.loss,
                    pl_format(test_arena(), "%.0f coins", money - test_number(session, "money")));
}

TEST(selling_asks_first_and_pays_what_it_says) {
    pl_session *session = begun(quiet_zoo());
    carry(session, "red");
    pl_session_input(session, "@set menu shop\n@set shelf supplies");
    const pl_widget *sell = pl_ui_find(
        screen_of(session), pl_format(test_arena(), "sell-%d", zoo_of(session)->next_id - 1));
    assert_contains(sell->confirm.loss, "24 coins");
    play(session, "%s", sell->command);
    assert_int_equal(test_number(session, "ledger.sales"), 24);
}

TEST(what_visitors_need_cannot_be_shut_in_a_pen) {
    pl_session *session = begun(quiet_zoo());
    exhibit(session);
    assert_contains(assert_refused(session, "place visit 126 20 120"), "inside a pen");
    assert_contains(assert_refused(session, "build entrance 129 20 120"), "inside a pen");
    assert_contains(assert_refused(session, "place toilet 127 20 120"), "inside a pen");
    gates(session);
    assert_contains(assert_refused(session, "build red-pen 133 20 126"), "fence in Exit");
    assert_int_equal(next_step(session), ZOO_STEP_OPENED);
    ring(session, "red-pen", 123, 126, 3, 2);
    assert_shows(session, "Entrance is fenced in");
}

TEST(a_click_builds_no_pen_across_another) {
    pl_session *session = begun(quiet_zoo());
    play(session, "build red-pen 128 20 118");
    pl_session_input(session, "@tool 4\nlook 133.5 20 120.5\n@use");
    assert_shows(session, "runs into a fence");
    assert_near(test_number(session, "ledger.building"), -144, 0);
    play(session, "set 128 20 121 air");
    pl_session_input(session, "look 128.5 20 118.5\n@cycle 1\n@use");
    assert_string_equal(block_at(session, 128, 20, 121), "red-pen");
}

TEST(a_wild_goo_does_not_come_after_visitors_beyond_its_own_ground) {
    pl_session *session = quiet_zoo();
    int blue = spawn(session, "blue", 128, 115);
    goo(session, blue)->home.z -= 12;
    play(session, "spawn visitor 128 20 122\nwait 0.6");
    assert_int_not_equal(goo(session, blue)->doing, ZOO_HUNTING);
    goo(session, blue)->home.z += 14;
    play(session, "wait 0.6");
    assert_int_equal(goo(session, blue)->doing, ZOO_HUNTING);
}

TEST(the_screen_never_asks_for_a_frequency_that_the_gun_lacks) {
    pl_session *session = begun(quiet_zoo());
    exhibit(session);
    play(session, "look 180 0\ncross blue red\nwait 1");
    assert_shows(session, "Your gun cannot reach");
    assert_int_not_equal(next_step(session), ZOO_STEP_RECAPTURE);
}

TEST(the_guide_leads_back_to_pods_that_were_left_behind) {
    pl_session *session = begun(quiet_zoo());
    exhibit(session);
    spawn(session, "blue", 131, 126);
    play(session, "pod 131 20 126\nactivate\nwait 0.1\nteleport 110 20 140");
    assert_int_equal(next_step(session), ZOO_STEP_PICK_UP);

    session = begun(quiet_zoo());
    for (int i = 0; i < 5; i++) play(session, "pod %d 20 123", 126 + i);
    play(session, "teleport 110 20 145");
    spawn(session, "blue", 110, 140);
    assert_shows(session, "Fetch a slimepod");
}

TEST(without_the_money_for_an_exit_the_guide_says_how_to_raise_it) {
    pl_session *session = begun(quiet_zoo());
    exhibit(session);
    spawn(session, "yellow", 108, 145);
    play(session, "give %.0f", 20 - test_number(session, "money"));
    assert_shows(session, "You need 8 more");
    carry(session, "blue");
    assert_int_equal(next_step(session), ZOO_STEP_SELL);
    play(session, "sell");
    assert_int_equal(next_step(session), ZOO_STEP_EXIT);
}

TEST(a_win_is_shown_once_and_keeps_its_figures) {
    const pl_game *game =
        TEST_OPEN_WITH(STARTER, "game.jsonc", "{'kit': 'zoo', 'id': 'a', 'goal': {'captured': 1}}");
    pl_session *session = begun(test_start_sandbox(game, 1));
    carry(session, "blue");
    play(session, "wait 1");
    assert_shows(session, "with 1 goo caught");
    play(session, "sell");
    carry(begun(session), "blue");
    session = test_reload(session, game);
    assert_null(pl_ui_find(screen_of(session), "ending"));
    pl_session_input(session, pl_ui_find(screen_of(session), "result")->command);
    assert_shows(session, "with 1 goo caught");
}

static zoo_outcome newcomer_game(const pl_game *game, uint64_t seed) {
    zoo_bot_options options = zoo_bot_named("newcomer", seed);
    zoo_outcome outcome;
    zoo_bot_play(game, &options, NULL, &outcome);
    if (!outcome.won) fail_msg("in world %d, %s", (int)seed, outcome.obstacle);
    return outcome;
}

TEST(a_newcomer_who_follows_the_guide_wins_without_a_lawsuit) {
    const pl_game *game = test_open(STARTER);
    for (uint64_t seed = 5; seed <= 8; seed++)
        assert_int_equal(newcomer_game(game, seed).records.lawsuits, 0);
}

TEST(so_does_one_who_starts_with_too_little_money) {
    newcomer_game(TEST_OPEN_WITH(
                      STARTER, "game.jsonc",
                      "{'kit': 'zoo', 'id': 'a', 'start': {'money': 90}, 'goal': {'visitors': 1}}"),
                  1);
}

RUN_TESTS(T(a_click_builds_no_pen_across_another),
          T(a_wild_goo_does_not_come_after_visitors_beyond_its_own_ground),
          T(a_pod_floats_and_catches_whether_the_aim_is_at_it_or_at_the_bed),
          T(visitors_who_must_wait_stay_by_the_zoo),
          T(a_click_releases_only_into_a_closed_pen_within_reach),
          T(the_hand_never_buys_an_upgrade_by_a_click), T(selling_asks_first_and_pays_what_it_says),
          T(what_visitors_need_cannot_be_shut_in_a_pen),
          T(the_screen_never_asks_for_a_frequency_that_the_gun_lacks),
          T(the_guide_leads_back_to_pods_that_were_left_behind),
          T(without_the_money_for_an_exit_the_guide_says_how_to_raise_it),
          T(a_win_is_shown_once_and_keeps_its_figures),
          T(a_newcomer_who_follows_the_guide_wins_without_a_lawsuit),
          T(so_does_one_who_starts_with_too_little_money))
