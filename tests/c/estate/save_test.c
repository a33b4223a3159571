// Saves from earlier versions, and saves that outlive edits to the game.
#include "town.h"

#include "host/host.h"

#define BAR "'in_slots': 1, 'exp_cap_cost': 10, 'exp_cap_in_slots': 1"

static void assert_opens(const char *path) {
    pl_session *s = test_start(test_open(PLAIN), 1);
    pl_bytes save;
    assert_null(pl_read_file(test_arena(), path, 1 << 20, &save));
    assert_null(pl_session_load(s, test_arena(), save));
    assert_near(test_number(s, "day"), 4, 0);
    assert_near(test_number(s, "buildings.1.businesses.Tavern.capacity"), 3, 0);
    assert_string_equal(list_of(s, "buildings.1.adverts"), "Sign");
    assert_string_equal(test_state(s, "buildings.1.works.0.class")->text, "Cleaners");
    assert_null(pl_session_input(s, "@read gazette"));
    assert_true(pl_ui_shows(pl_ui_build(s, test_arena()), "has grown"));
    test_play(s, "day");
}

TEST(the_stored_save_of_each_version_opens) {
    assert_opens("tests/fixtures/estate/save-1.json");
    assert_opens("tests/fixtures/estate/save-2.json");
}

TEST(what_an_edit_takes_away_comes_back_with_it) {
    const char *flat =
        "{'name': 'Flat', 'img': 'house', 'location': 'Midtown', 'allowed_businesses': ['Crew']}";
    const pl_game *game =
        TOWN(.bar = BAR, .more_buildings = flat, .sign = "'materials': {'Wood': 1}");
    pl_session *s = town_start(game, "buy 1\nbuy 2\nbuild 2 Crew\nbuild 1 Bar\nexpand 1 "
                                     "Bar\nupgrade 1 Bar/Tap\nmarket Wood 5\nday");
    pl_session *edited = test_reload(s, TOWN(.bar = "'in_slots': 11"));
    assert_int_equal(pl_json_count(test_state(edited, "buildings")), 1);
    assert_near(shop_number(edited, "inSlots"), 0, 0);
    pl_session *back = test_reload(edited, game);
    assert_near(shop_number(back, "businesses.Bar.capacity"), 2, 0);
    assert_string_equal(list_of(back, "buildings.0.upgrades"), "Bar/Tap");
    assert_near(test_number(back, "buildings.1.businesses.Crew.capacity"), 1, 0);
    assert_near(test_number(back, "materials.Wood"), 5, 0);
}

TEST(a_business_keeps_the_places_that_still_fit) {
    pl_session *s =
        PLAY_TOWN("buy 1\nbuild 1 Bar\nexpand 1 Bar\nexpand 1 Bar\nhire 1 Bar 3", .bar = BAR);
    s = test_reload(s, TOWN(.bar = "'in_slots': 1, 'exp_cap_cost': 10, 'exp_cap_in_slots': 4"));
    assert_near(shop_number(s, "businesses.Bar.capacity"), 2, 0);
    assert_near(shop_number(s, "businesses.Bar.staff"), 2, 0);
}

RUN_TESTS(T(the_stored_save_of_each_version_opens), T(what_an_edit_takes_away_comes_back_with_it),
          T(a_business_keeps_the_places_that_still_fit))
