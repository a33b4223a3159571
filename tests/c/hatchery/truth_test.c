// What the screens forecast and promise is what then happens.
#include "support.h"

#include <string.h>

// Eggs are left alone from random states, and each warning is held against their fate.
TEST(a_death_or_a_lost_point_is_forecast_exactly_when_it_comes) {
    const pl_game *game = test_open(STARTER);
    pl_random random = pl_random_from(7, 0);
    int deaths = 0, reprieves = 0, scars = 0;
    for (int trial = 0; trial < 300; trial++) {
        pl_session *session = test_start(game, (uint64_t)trial);
        hatch_state *state = session->state;
        hatch_pet *egg = state->nests;
        egg->age = pl_random_below(&random, 3 * HATCH_DAY);
        for (int need = 0; need < HATCH_EARNING_NEEDS; need++)
            egg->care[need] = egg->age * HATCH_BEST_CARE;
        egg->needs[trial % 2 ? HATCH_FOOD : HATCH_MOOD] =
            pl_random_below(&random, 29) * HATCH_POINT;
        const char *warning = text_at(session, "warnings.0");
        bool will_die = strstr(warning, "will die"), will_lose = strstr(warning, "will lose");
        test_play(session, trial % 2 ? "away 259200" : "away 86400");
        if (trial % 2) assert_int_equal(state->totals.deaths, will_die);
        if (will_lose) assert_contains(text_at(session, "news.0"), "lost strength");
        deaths += will_die;
        reprieves += trial % 2 && !will_die;
        scars += will_lose;
    }
    assert_true(deaths > 10 && reprieves > 10 && scars > 10);
}

TEST(no_branch_is_said_to_wither_when_a_new_one_will_feed_it) {
    pl_session *session = start_with("'egg_needs': {'hunger': 0, 'mood': 0, 'trouble': 0}");
    test_play(session, "give coins 999\ngive gems 99\ngrow now\nwait 172800");
    assert_contains(text_at(session, "warnings.0"), "will lose one branch");
    test_play(session, "grow");
    assert_null(test_state(session, "warnings.0"));
    test_play(session, "wait 172800");
    assert_int_equal(test_number(session, "branches"), 5);
}

TEST(training_at_its_limit_promises_nothing) {
    pl_session *session = start_with("");
    hatch_state *state = session->state;
    state->nests[0].trained[HATCH_HP] = 3500;
    assert_null(pl_session_input(session, "@set activity 4\n@set sheet briefing"));
    assert_true(shows(session, "Up to 0.5 HP"));
    for (int round = 0; round < 2; round++) {
        test_play(session, "train 1 forage");
        hatch_play_minigame(&(hatch_keeper){session, state, {.skill = 1}});
        assert_string_equal(widget_at(session, "gain")->text,
                            round ? "HP is at its limit, so more training adds nothing"
                                  : "HP training +0.5");
    }
}

TEST(a_gift_does_what_its_button_says) {
    pl_session *session = start_with("'start': {'items': {'berry': 1}}");
    ((hatch_state *)session->state)->nests[0].needs[HATCH_FOOD] = 90 * HATCH_POINT;
    press(session, "feed");
    assert_contains(widget_at(session, "give-berry")->detail, "Food +10");
}

TEST(a_full_yard_does_not_hide_a_starving_creature) {
    pl_session *session =
        start_with_creature("'yard': {'space': 1}, 'egg_needs': {'starving': 0.1}");
    test_play(session, "buy speckled\nnest speckled\nwait 259200\nread");
    assert_contains(text_at(session, "warnings.0"), "yard is full");
    assert_contains(widget_at(session, "banner")->text, "starving");
}

TEST(whoever_follows_the_first_tip_sees_a_hatching_in_the_time_promised) {
    pl_session *session = test_start(test_open(EXAMPLE), 1);
    assert_contains(widget_at(session, "banner")->text, "8 min, if you keep its Food bar up");
    press(session, "banner");
    for (int second = 0; second < 8 * 60 && !state_of(session)->totals.hatched; second += 10) {
        pl_session_elapse(session, 10, false);
        const pl_widget *banner = widget_at(session, "banner");
        if (state_of(session)->news_count) test_play(session, "read");
        if (!banner || !strstr(banner->command, "give")) continue;
        press(session, "banner");
        press(session, "give-berries");
    }
    assert_int_equal(state_of(session)->totals.hatched, 1);
}

TEST(giving_a_creature_away_asks_first) {
    pl_session *session = start_with_creature("");
    assert_null(pl_session_input(session, "@set tab yard\n@set sheet about"));
    assert_contains(widget_at(session, "release")->confirm.loss, "will not come back");
}

TEST(a_long_japanese_name_stays_whole) {
    const char *name = "じゅげむじゅげむごこうのすりきれかいじゃりすいぎ";
    pl_session *session = start_with_creature(pl_format(test_arena(), "'names': ['%s']", name));
    assert_string_equal(text_at(test_reload(session, session->game), "creatures.0.name"), name);
    assert_int_equal(starter_with(pl_format(test_arena(), "'id': 'a', 'names': ['%sょ']", name))
                         ->problems.warnings,
                     1);
}

static pl_game *with_egg(const char *members) {
    return TEST_OPEN_WITH(
        STARTER, "content/eggs/90-odd.jsonc",
        pl_format(test_arena(), "{'id': 'odd', 'hatches': {'creature': 'chick'}, %s}", members));
}

static double days_of(const pl_game *game) {
    return ((const hatch_content *)game->content)->eggs.items[2].days;
}

TEST(days_follow_from_the_price_and_may_not_run_against_it) {
    assert_near(days_of(with_egg("'price': {'coins': 20}")), 3, 0);
    assert_near(days_of(with_egg("'price': {'coins': 1000}")), 8, 1);
    assert_near(days_of(with_egg("'price': {'gems': 9000}")), 14, 0);
    assert_only_problem(with_egg("'price': {'coins': 9000}, 'days': 3"), "days-against-price");
}

RUN_TESTS(T(a_death_or_a_lost_point_is_forecast_exactly_when_it_comes),
          T(no_branch_is_said_to_wither_when_a_new_one_will_feed_it),
          T(training_at_its_limit_promises_nothing), T(a_gift_does_what_its_button_says),
          T(a_full_yard_does_not_hide_a_starving_creature),
          T(whoever_follows_the_first_tip_sees_a_hatching_in_the_time_promised),
          T(giving_a_creature_away_asks_first), T(a_long_japanese_name_stays_whole),
          T(days_follow_from_the_price_and_may_not_run_against_it))
