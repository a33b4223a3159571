// Achievements, events and endings.
#include "town.h"

#include "kits/estate/bots/series.h"

#define SHOP "'maxfame': 100, 'fame': 100, 'maxrep': 100, 'rep': 20, 'rooms': 1"
#define TRADING "buy 1\nbuild 1 Bar\nhire 1 Bar 1\n"

static pl_game *with_file(const char *folder, const char *members) {
    return TOWN(.settings = "'goal': 1e6, 'clients_per_place': 4, 'reputation_bonus': 0",
                .shop = SHOP, .sign = "'materials': {'Wood': 1}",
                .more_files = pl_format(test_arena(), "'content/%s/a.json': {'id': 'a', %s}",
                                        folder, members));
}

static pl_session *rewarded(const char *effect) {
    return town_start(
        with_file("achievements",
                  pl_format(test_arena(), "'when': {'workers': 1}, 'effect': {%s}", effect)),
        TRADING);
}

TEST(each_counter_earns_an_achievement_and_not_before) {
    static const char *const cases[][3] = {
        {"'day': 3", "day", "day"},
        {"'gold': 10001", TRADING, "day"},
        {"'net_worth': 10001", TRADING, "day"},
        {"'profit': 1", TRADING, "day"},
        {"'clients': 4", TRADING, "day"},
        {"'workers': 1", "buy 1\nbuild 1 Bar", "hire 1 Bar 1"},
        {"'buildings': 1", "day", "buy 1"},
        {"'fame': 100", "day", "buy 1"},
        {"'reputation': 20", "day", "buy 1"},
        {"'own': 'shop'", "day", "buy 1"},
        {"'home': 'shop'", "buy 1", "home 1"},
        {"'businesses': {'Bar': 1}", "buy 1\nbuild 1 Crew", "build 1 Bar"},
        {"'upgrades': {'Tap': 1}", TRADING, "upgrade 1 Bar/Tap"},
        {"'any': [{'day': 9}, {'not': {'gold': 10000}}]", "day", "market Wood 1"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_game *game =
            with_file("achievements", pl_format(test_arena(), "'when': {%s}", cases[i][0]));
        assert_clean(game);
        pl_session *s = town_start(game, cases[i][1]);
        assert_string_equal(list_of(s, "achievements"), "");
        test_play(s, cases[i][2]);
        assert_string_equal(list_of(s, "achievements"), "a");
    }
}

TEST(effects_do_what_they_say) {
    pl_session *s = rewarded("'gold': 50, 'materials': {'Wood': 3}, 'fame': -30, 'reputation': "
                             "500, 'dirt': 7, 'threat': 9");
    assert_near(test_number(s, "gold"), 10050, 0);
    assert_near(test_number(s, "materials.Wood"), 3, 0);
    assert_near(shop_number(s, "fame"), 70, 0);
    assert_near(shop_number(s, "rep"), 100, 0);
    assert_near(shop_number(s, "dirt"), 7, 0);
    assert_near(shop_number(s, "threat"), 9, 0);
    test_play(s, "day");
    assert_near(line_of(s, "story"), 50, 0);
}

TEST(lasting_factors_outlive_a_reload) {
    pl_session *s = rewarded("'clients': 2, 'income': 1.5");
    s = test_reload(s, s->game);
    test_play(s, "day");
    assert_near(shop_number(s, "served"), 8, 0);
    assert_near(line_of(s, "takings"), 120, 0);
}

#define EVENT                                                                                      \
    "'when': {'day': 3}, 'choices': [{'id': 'dear', 'label': 'A', 'cost': 20000}, {'id': 'poor', " \
    "'label': 'B', 'cost': 50}, {'id': 'rich', 'label': 'C', 'cost': 100, 'effect': {'gold': "     \
    "300}}]"

TEST(an_event_stops_a_skip_and_waits_for_its_answer) {
    pl_session *s = town_start(with_file("events", EVENT), "skip");
    assert_near(test_number(s, "day"), 3, 0);
    test_play(s, "skip");
    assert_near(test_number(s, "day"), 10, 0);
    assert_string_equal(test_state(s, "event")->text, "a");
    assert_refused(s, "choose 1");
    test_play(s, "choose 3");
    assert_near(test_number(s, "gold"), 10200, 0);
    assert_refused(s, "choose 2");
}

TEST(the_planner_takes_the_choice_that_pays) {
    pl_game *game = with_file("events", EVENT);
    estate_playbook book = estate_make_playbook(test_arena(), game->content, 0);
    pl_buf script = {.arena = test_arena()};
    estate_play_campaign(
        test_arena(), game->content,
        &(estate_campaign){.book = &book, .seed = 1, .max_days = 5, .script = &script});
    assert_contains(pl_buf_string(&script), "choose 3\n");
}

TEST(the_ending_that_holds_is_shown) {
    pl_session *s =
        PLAY_TOWN("buy 1\nday", .settings = "'goal': {'buildings': 1}",
                  .more_files = "'content/endings/a.json': {'when': {'day': 2}, 'message': "
                                "'Late.'}, 'content/endings/b.json': {'message': 'Prompt.'}");
    assert_true(pl_ui_shows(pl_ui_build(s, test_arena()), "Prompt."));
}

TEST(check_finds_what_can_never_come) {
    static const char *const conditions[] = {"'buildings': 2", "'fame': 101",
                                             "'businesses': {'Bar': 2}", "'upgrades': {'Tap': 2}"};
    for (int i = 0; i < PL_COUNT(conditions); i++)
        assert_int_equal(
            with_file("achievements", pl_format(test_arena(), "'when': {%s}", conditions[i]))
                ->problems.warnings,
            1);
    assert_only_problem(with_file("achievements", "'when': {'own': 'shoop'}"), "unknown-id");
    assert_only_problem(
        with_file("achievements", "'when': {}, 'effect': {'materials': {'Wod': 1}}"), "unknown-id");
    assert_only_problem(
        TOWN(.settings = "'deadline': 5",
             .more_files = "'content/endings/a.json': {'when': {'day': 6}, 'message': 'Late.'}"),
        "after-deadline");
}

RUN_TESTS(T(each_counter_earns_an_achievement_and_not_before), T(effects_do_what_they_say),
          T(lasting_factors_outlive_a_reload), T(an_event_stops_a_skip_and_waits_for_its_answer),
          T(the_planner_takes_the_choice_that_pays), T(the_ending_that_holds_is_shown),
          T(check_finds_what_can_never_come))
