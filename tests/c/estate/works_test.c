// Buying, building, expanding and selling.
#include "town.h"

#define GOLD(session) test_number(session, "gold")

TEST(a_building_costs_its_price_whatever_its_tier) {
    pl_session *s = PLAY_TOWN("buy 1", .shop = "'price': 700, 'tier': 3");
    assert_near(GOLD(s), 9300, 0);
    assert_near(shop_number(s, "index"), 1, 0);
    assert_contains(assert_refused(s, "buy shop"), "own Shop already");
    s = PLAY_TOWN("", .shop = "'price': 10001");
    assert_contains(assert_refused(s, "buy 1"), "10,001 gold, and you have 10,000");
    assert_contains(assert_refused(s, "build 1 Bar"), "do not own");
    assert_contains(assert_refused(s, "buy 2"), "from 1 to 1");
    assert_contains(assert_refused(s, "buy shpo"), "Did you mean \"shop\"");
}

TEST(gold_and_materials_are_multiplied_by_the_tier) {
    pl_session *s = PLAY_TOWN("buy 1\nmarket \"Cut Stone\" 11", .shop = "'tier': 2",
                              .settings = "'materials': {'Cut Stone': 5}",
                              .bar = "'cost': 100, 'capacity': 2, 'exp_cap_cost': 30, 'materials': "
                                     "{'Cut Stone': 4}, 'exp_cap_materials': {'Cut Stone': 1}",
                              .sign = "'cost': 7, 'materials': {'Cut Stone': 0.5}");
    assert_near(GOLD(s), 9945, 0);
    assert_contains(assert_refused(s, "build 1 Bar"), "1 more Cut Stone");
    test_play(s, "market \"cut stone\" 6\nbuild 1 Bar");
    assert_near(GOLD(s), 9915 - (100 + 2 * 30) * 3, 0);
    assert_near(test_number(s, "materials.Cut Stone"), 5, 0);
    test_play(s, "expand 1 Bar\nupgrade 1 Sign");
    assert_near(GOLD(s), 9435 - 90 - 21, 0);
    assert_near(test_number(s, "materials.Cut Stone"), 0, 0);
    assert_near(shop_number(s, "businesses.Bar.capacity"), 3, 0);
}

TEST(slots_may_be_filled_exactly_and_no_further) {
    pl_session *s = PLAY_TOWN(
        "buy 1\nbuild 1 Bar\nupgrade 1 Sign", .sign = "'in_slots': 1, 'ex_slots': 1",
        .tap = "'ex_slots': 1",
        .bar =
            "'in_slots': 3, 'ex_slots': 1, 'capacity': 2, 'exp_cap_cost': 1, 'exp_cap_in_slots': 2",
        .crew = "'capacity': 2, 'exp_cap_ex_slots': 1");
    assert_near(shop_number(s, "inSlots"), 8, 0);
    test_play(s, "expand 1 Bar\nbuild 1 Crew");
    assert_near(shop_number(s, "inSlots"), 10, 0);
    assert_near(shop_number(s, "exSlots"), 4, 0);
    assert_contains(assert_refused(s, "expand 1 Bar"), "2 indoor slots");
    assert_contains(assert_refused(s, "upgrade 1 Bar/Tap"), "1 outdoor slot");
    assert_contains(assert_refused(s, "expand 1 Crew"), "cannot be expanded");
}

TEST(work_takes_its_slots_at_once_and_ends_after_its_days) {
    pl_session *s = PLAY_TOWN("buy 1\nbuild 1 Bar\nday", .tap = "'duration': [1, 0]",
                              .bar = "'duration': [2, 0], 'in_slots': 1, 'exp_cap_cost': 1, "
                                     "'exp_cap_in_slots': 1, 'exp_cap_duration': [3, 0]");
    assert_near(shop_number(s, "inSlots"), 2, 0);
    assert_false(test_state(s, "buildings.0.businesses.Bar.ready")->boolean);
    assert_contains(assert_refused(s, "expand 1 Bar"), "still being built");
    assert_refused(s, "build 1 Bar");
    test_play(s, "day\nexpand 1 Bar\nupgrade 1 Bar/Tap");
    assert_true(test_state(s, "buildings.0.businesses.Bar.ready")->boolean);
    assert_contains(assert_refused(s, "expand 1 Bar"), "one place at a time");
    assert_string_equal(list_of(s, "buildings.0.upgrades"), "");
    test_play(s, "day 2");
    assert_string_equal(list_of(s, "buildings.0.upgrades"), "Bar/Tap");
    assert_near(shop_number(s, "inSlots"), 3, 0);
    assert_near(shop_number(s, "businesses.Bar.capacity"), 1, 0);
    test_play(s, "day");
    assert_near(shop_number(s, "businesses.Bar.capacity"), 2, 0);
}

TEST(works_hinder_their_own_business_or_all) {
    const pl_game *game =
        TOWN(.shop = "'build_businesses': ['Bar', 'Crew']", .sign = "'duration': [1, 5]",
             .tap = "'duration': [1, 10]", .bar = "'exp_cap_cost': 1, 'exp_cap_duration': [1, 20]",
             .crew = "'duration': [1, 40]");
    pl_session *s = town_start(game, "buy 1\nupgrade 1 Bar/Tap\nexpand 1 Bar");
    assert_near(shop_number(s, "businesses.Bar.effectiveness"), 70, 0);
    assert_near(shop_number(s, "businesses.Crew.effectiveness"), 100, 0);
    test_play(s, "upgrade 1 Sign");
    assert_near(shop_number(s, "businesses.Crew.effectiveness"), 95, 0);
    test_play(s, "day\ndemolish 1 Crew\nbuild 1 Crew");
    assert_near(shop_number(s, "businesses.Bar.effectiveness"), 60, 0);
    test_play(s, "day");
    assert_near(shop_number(s, "businesses.Bar.effectiveness"), 100, 0);
}

TEST(cancelling_and_demolishing_free_the_slots) {
    pl_session *s =
        PLAY_TOWN("buy 1\nbuild 1 Bar", .bar = "'cost': 1000, 'in_slots': 4, 'duration': [1, 0]",
                  .tap = "'cost': 200, 'in_slots': 1");
    assert_contains(assert_refused(s, "demolish 1 Bar"), "cancel");
    test_play(s, "cancel 1 Bar");
    assert_near(GOLD(s), 9900, 0);
    assert_near(shop_number(s, "inSlots"), 0, 0);
    assert_refused(s, "cancel 1 Bar");
    test_play(s, "build 1 Bar\nday\nupgrade 1 Bar/Tap\ndemolish 1 Bar");
    assert_near(GOLD(s), 9900 - 600, 0);
    assert_near(shop_number(s, "inSlots"), 0, 0);
    assert_string_equal(list_of(s, "buildings.0.upgrades"), "");
    assert_contains(assert_refused(s, "upgrade 1 Tap"), "Bar/Tap");
}

TEST(an_override_changes_one_building_and_gives_total_slots) {
    const pl_game *game =
        TOWN(.bar = "'cost': 100, 'in_slots': 1, 'exp_cap_cost': 10, 'exp_cap_in_slots': 2",
             .allowed = "{'class': 'Bar', 'cost': 40, 'capacity': 3, 'in_slots': 5, "
                        "'allowed_upgrades': []}",
             .more_buildings = "{'name': 'Shop', 'img': 'house', 'location': 'Midtown', "
                               "'in_slots_max': 9, 'allowed_businesses': ['Bar']}");
    pl_session *s = town_start(game, "buy 1\nbuild 1 Bar");
    assert_near(GOLD(s), 10000 - 70, 0);
    assert_near(shop_number(s, "inSlots"), 5, 0);
    assert_refused(s, "upgrade 1 Bar/Tap");
    test_play(s, "expand 1 Bar\nbuy shop-2\nbuild 2 Bar\nupgrade 2 Bar/Tap");
    assert_near(shop_number(s, "inSlots"), 7, 0);
    assert_near(test_number(s, "buildings.1.inSlots"), 3, 0);
    assert_near(GOLD(s), 9920 - 110, 0);
}

TEST(a_prebuilt_business_is_ready_and_adds_nothing_to_the_price_of_a_sale) {
    pl_session *s =
        PLAY_TOWN("buy 1", .shop = "'price': 1000, 'build_businesses': ['Bar']",
                  .sign = "'cost': 500", .bar = "'cost': 5000, 'in_slots': 2, 'duration': [9, 9]");
    assert_true(test_state(s, "buildings.0.businesses.Bar.ready")->boolean);
    assert_near(shop_number(s, "inSlots"), 2, 0);
    test_play(s, "upgrade 1 Sign\nsell 1");
    assert_near(GOLD(s), 10000 - 150, 0);
    test_play(s, "buy 1\ndemolish 1 Bar");
    assert_near(GOLD(s), 9850 - 1000, 0);
    assert_string_equal(list_of(s, "buildings.0.upgrades"), "");
}

TEST(an_inventory_is_cheaper_to_fill_and_is_used_first) {
    pl_session *s =
        PLAY_TOWN("buy 1\nmarket Wood 10\nmarket Wood 4 1", .shop = "'inventory': true",
                  .settings = "'materials': {'Wood': 10}", .sign = "'materials': {'Wood': 3}",
                  .bar = "'materials': {'Wood': 3}");
    assert_near(GOLD(s), 10000 - 100 - 36, 0);
    test_play(s, "upgrade 1 Sign");
    assert_near(shop_number(s, "inventory.Wood"), 1, 0);
    assert_near(test_number(s, "materials.Wood"), 10, 0);
    test_play(s, "build 1 Bar\nmarket Wood -8");
    assert_near(GOLD(s), 9864 + 56, 0);
    assert_contains(assert_refused(s, "market Wood -1"), "no Wood");
    s = PLAY_TOWN("buy 1", .sign = "'materials': {'Wood': 3}");
    assert_contains(assert_refused(s, "market Wood 1 1"), "no inventory");
}

TEST(an_upgrade_may_share_its_class_with_a_business) {
    pl_session *s =
        PLAY_TOWN("buy 1\nbuild 1 Sign\nupgrade 1 Sign\ndemolish 1 /Sign", .crew_class = "Sign");
    assert_string_equal(list_of(s, "buildings.0.upgrades"), "");
    assert_near(shop_number(s, "businesses.Sign.capacity"), 1, 0);
}

RUN_TESTS(T(a_building_costs_its_price_whatever_its_tier),
          T(gold_and_materials_are_multiplied_by_the_tier),
          T(slots_may_be_filled_exactly_and_no_further),
          T(work_takes_its_slots_at_once_and_ends_after_its_days),
          T(works_hinder_their_own_business_or_all), T(cancelling_and_demolishing_free_the_slots),
          T(an_override_changes_one_building_and_gives_total_slots),
          T(a_prebuilt_business_is_ready_and_adds_nothing_to_the_price_of_a_sale),
          T(an_inventory_is_cheaper_to_fill_and_is_used_first),
          T(an_upgrade_may_share_its_class_with_a_business))
