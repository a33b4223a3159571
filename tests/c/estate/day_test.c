// What a day does: clients, adverts, dirt, threat, rest, and the game's end.
#include "town.h"

#define OPEN "buy 1\nbuild 1 Bar\nhire 1 Bar 2\n"
#define FAMOUS "'maxfame': 100, 'fame': 50"
#define TWO "'capacity': 2"
#define TIRELESS "'fatigue': 0, 'coaching': 0"

TEST(clients_come_by_fame_capacity_and_flow) {
    pl_session *s = PLAY_TOWN(OPEN "day", .shop = FAMOUS, .bar = TWO,
                              .sign = "'client_flow_mod': 2", .tap = "'client_flow_mod': 1.5");
    assert_near(shop_number(s, "clients"), 7, 0);
    assert_near(line_of(s, "takings"), 70, 0);
    assert_near(line_of(s, "wages"), -32, 0);
    test_play(s, "upgrade 1 Sign\nupgrade 1 Bar/Tap\nhire 1 Bar 1\nday");
    assert_near(shop_number(s, "clients"), 21, 0);
    assert_near(shop_number(s, "served"), 8, 0);
    assert_contains(assert_refused(s, "hire 1 Bar 3"), "2 workers at most");
    assert_near(shop_number(PLAY_TOWN(OPEN "day", .shop = "'fame': 50", .bar = TWO), "clients"), 0,
                0);
}

TEST(clients_pay_by_tier_reputation_and_effectiveness) {
    pl_session *s =
        PLAY_TOWN(OPEN "upgrade 1 Sign\nupgrade 1 Bar/Tap\nday",
                  .shop = FAMOUS ", 'tier': 1, 'maxrep': 10, 'rep': 10", .bar = TWO ", 'wage': 5",
                  .sign = "'job_effectiveness_mod': 20", .tap = "'job_effectiveness_mod': 30");
    assert_near(line_of(s, "takings"), 7 * 10 * 2 * 1.5 * 1.5, 0);
    assert_near(line_of(s, "wages"), -20, 0);
}

TEST(adverts_set_the_fewest_clients_and_charge_their_price_once) {
    pl_session *s = PLAY_TOWN(OPEN "advert 1 Poster on\nday", .shop = FAMOUS, .bar = TWO,
                              .poster = "'price': 100, 'upkeep': 9, 'client': 11");
    assert_near(shop_number(s, "clients"), 11, 0);
    assert_near(line_of(s, "adverts"), -109, 0);
    assert_refused(s, "advert 1 Poster on");
    test_play(s, "advert 1 Poster off\nadvert 1 poster on\nday");
    assert_near(line_of(s, "adverts"), -9, 0);
    s = PLAY_TOWN(OPEN "advert 1 Poster on\nday", .shop = FAMOUS, .bar = TWO,
                  .poster = "'client': 3");
    assert_near(shop_number(s, "clients"), 7, 0);
}

TEST(advert_ranges_include_both_ends_and_meters_stay_in_bounds) {
    pl_session *s =
        PLAY_TOWN("buy 1\nadvert 1 Poster on", .shop = "'maxfame': 150, 'maxrep': 50, 'rep': 5",
                  .poster = "'fame': [1, 3], 'reputation': [-2, -2]");
    int seen = 0;
    for (int day = 0; day < 40; day++) {
        double fame = shop_number(s, "fame");
        test_play(s, "day");
        seen |= 1 << (int)(shop_number(s, "fame") - fame);
        if (day == 0) assert_near(shop_number(s, "rep"), 3, 0);
    }
    assert_int_equal(seen, 2 + 4 + 8);
    test_play(s, "day 150");
    assert_near(shop_number(s, "fame"), 150, 0);
    assert_near(shop_number(s, "rep"), 0, 0);
}

TEST(a_unique_advert_ends_with_the_day_and_its_fame_may_fade) {
    pl_session *s =
        PLAY_TOWN("buy 1\nadvert 1 Poster on\nday", .shop = FAMOUS ", 'maxrep': 99",
                  .settings = "'fame_fade': 0.5, 'reputation_fade': 0.25",
                  .poster = "'unique': true, 'price': 40, 'fame': [40, 40], 'reputation': [8, 8]");
    assert_string_equal(list_of(s, "buildings.0.adverts"), "");
    assert_near(shop_number(s, "fame"), 90, 0);
    test_play(s, "day\nadvert 1 Poster on");
    assert_near(shop_number(s, "fame"), 70, 0);
    assert_near(shop_number(s, "rep"), 6, 0);
    assert_near(test_number(s, "gold"), 9920, 0);
}

TEST(unpaid_upkeep_stops_the_advert_and_costs_reputation) {
    pl_session *s = PLAY_TOWN("buy 1\nadvert 1 Poster on\nday 2",
                              .shop = "'maxrep': 100, 'rep': 50", .poster = "'upkeep': 6000");
    assert_string_equal(list_of(s, "buildings.0.adverts"), "");
    assert_near(test_number(s, "gold"), 4000, 0);
    assert_near(shop_number(s, "rep"), 45, 0);
}

TEST(dirt_gathers_drives_clients_away_and_can_be_paid_off) {
    pl_session *s = PLAY_TOWN(OPEN "advert 1 Poster on\nday", .shop = "'maxdirt': 40", .bar = TWO,
                              .poster = "'client': 16");
    assert_near(shop_number(s, "dirt"), 32, 0);
    test_play(s, "day");
    assert_near(shop_number(s, "served"), 8, 0);
    assert_near(shop_number(s, "dirt"), 40, 0);
    test_play(s, "clean 1 10");
    assert_near(shop_number(s, "dirt"), 30, 0);
    test_play(s, "clean 1");
    assert_contains(assert_refused(s, "clean 1"), "spotless");
    test_play(s, "day");
    assert_near(line_of(s, "cleaning"), -24, 0);
    assert_near(shop_number(s, "served"), 16, 0);
}

TEST(the_class_or_the_role_decides_what_a_business_does) {
    static const char *const cases[][4] = {{"DryCLEANing", NULL, NULL, "clean"},
                                           {"Caretakers", NULL, NULL, "clean"},
                                           {"WarriorQuarters", NULL, NULL, "guard"},
                                           {"Wardens", NULL, NULL, "guard"},
                                           {"MaidQuarters", NULL, NULL, "lodge"},
                                           {"Spa", NULL, NULL, "serve"},
                                           {"Guards", "'role': 'serve'", NULL, "serve"},
                                           {"Spa", NULL, "'roles': {'Spa': 'lodge'}", "lodge"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *s =
            PLAY_TOWN(pl_format(test_arena(), "buy 1\nbuild 1 %s", cases[i][0]),
                      .crew_class = cases[i][0], .crew = cases[i][1], .settings = cases[i][2]);
        assert_string_equal(
            test_state(s, pl_format(test_arena(), "buildings.0.businesses.%s.role", cases[i][0]))
                ->text,
            cases[i][3]);
    }
}

TEST(cleaners_remove_dirt_by_their_effectiveness) {
    pl_session *s = PLAY_TOWN(
        OPEN "build 1 Cleaners\nday", .shop = FAMOUS, .bar = TWO, .crew_class = "Cleaners",
        .settings = TIRELESS ", 'dirt_per_client': 30", .sign = "'job_effectiveness_mod': 50");
    assert_near(shop_number(s, "dirt"), 210, 0);
    test_play(s, "hire 1 Cleaners 1\nday");
    assert_near(shop_number(s, "dirt"), 320, 0);
    test_play(s, "upgrade 1 Sign\nhire 1 Cleaners 2\nday");
    assert_near(shop_number(s, "dirt"), 230, 0);
}

static double threat_after_a_day(const char *location, const char *shop) {
    return shop_number(PLAY_TOWN("buy 1\nday", .location = location, .shop = shop), "threat");
}

TEST(threat_grows_by_district_while_fame_is_above_reputation) {
    assert_near(threat_after_a_day("Flee Bottom", FAMOUS), 40, 0);
    assert_near(threat_after_a_day("Midtown", FAMOUS), 20, 0);
    assert_near(threat_after_a_day("Richford", FAMOUS), 0, 0);
    assert_near(threat_after_a_day("Flee Bottom", FAMOUS ", 'maxrep': 100, 'rep': 50"), 0, 0);
    assert_near(threat_after_a_day("Flee Bottom", FAMOUS ", 'maxthreat': 0"), 0, 0);
}

TEST(threat_drives_clients_away_then_brings_a_fine_unless_guards_stop_it) {
    const pl_game *game =
        TOWN(.location = "Flee Bottom",
             .shop = "'maxfame': 10, 'fame': 10, 'maxrep': 100, 'rep': 50, 'maxthreat': 100",
             .bar = TWO, .crew_class = "Guards", .settings = TIRELESS);
    pl_session *s = town_start(game, OPEN "day 2");
    assert_near(shop_number(s, "threat"), 80, 0);
    assert_near(shop_number(s, "served"), 14, 0);
    test_play(s, "day");
    assert_near(shop_number(s, "served"), 7, 0);
    assert_near(line_of(s, "fines"), -80, 0);
    assert_near(shop_number(s, "threat"), 0, 0);
    assert_near(shop_number(s, "rep"), 40, 0);
    s = town_start(game, OPEN "day\nbuild 1 Guards\nhire 1 Guards 2\nday");
    assert_near(shop_number(s, "threat"), 0, 0);
}

static double energy_after_a_day(const char *shop, const char *script) {
    pl_session *s =
        PLAY_TOWN(pl_format(test_arena(), OPEN "advert 1 Poster on\n%sday", script), .shop = shop,
                  .bar = TWO, .poster = "'client': 16", .crew_class = "Lodge", .crew = TWO,
                  .sign = "'daily_modifier_mod': 1.5");
    return shop_number(s, "businesses.Bar.energy");
}

TEST(workers_recover_by_beds_the_daily_modifier_and_dirt) {
    assert_near(energy_after_a_day(NULL, ""), 0.85, 1e-9);
    assert_near(energy_after_a_day("'rooms': 2", ""), 0.9, 1e-9);
    assert_near(energy_after_a_day("'rooms': 1", ""), 0.875, 1e-9);
    assert_near(energy_after_a_day("'rooms': 2", "home 1\n"), 0.875, 1e-9);
    assert_near(energy_after_a_day(NULL, "build 1 Lodge\n"), 0.9, 1e-9);
    assert_near(energy_after_a_day("'rooms': 2, 'daily_modifier': 0.12", "upgrade 1 Sign\n"), 0.98,
                1e-9);
    assert_near(energy_after_a_day("'rooms': 2, 'maxdirt': 52", ""), 0.8 + 0.1 * 0.4, 1e-9);
}

TEST(tired_workers_do_less_and_a_rested_hero_coaches_them) {
    double takings[2];
    for (int rested = 0; rested < 2; rested++) {
        pl_session *s = PLAY_TOWN(
            "buy 2\nhome 2\n" OPEN "day 25", .shop = FAMOUS, .bar = TWO, .settings = "'goal': 1e9",
            .more_buildings = pl_format(test_arena(),
                                        "{'name': 'Flat', 'img': 'house', 'location': 'Midtown', "
                                        "'rooms': 1, 'daily_modifier': %s}",
                                        rested ? "0.2" : "0"));
        assert_near(test_number(s, "energy"), rested, 0.01);
        assert_near(test_number(s, "buildings.1.dirt"), 250, 0);
        takings[rested] = line_of(s, "takings");
    }
    assert_true(takings[0] < 70 && takings[1] > 1.1 * takings[0]);
}

TEST(a_steward_hires_and_cleans_for_a_wage) {
    pl_session *s = PLAY_TOWN("buy 1\nbuild 1 Bar\nsteward 1 on\nday 4",
                              .shop = FAMOUS ", 'maxdirt': 50", .bar = TWO);
    assert_near(shop_number(s, "businesses.Bar.staff"), 1, 0);
    assert_near(line_of(s, "wages"), -26, 0);
    assert_true(line_of(s, "cleaning") < 0);
}

TEST(a_story_changes_the_clients_of_its_district) {
    const char *story = "'gazette': [{'text': 'Fair', 'clients': 2, 'location': 'Midtown'}]";
    assert_near(shop_number(PLAY_TOWN(OPEN "day", .shop = FAMOUS, .bar = TWO, .settings = story,
                                      .location = "Midtown"),
                            "clients"),
                14, 0);
    assert_near(shop_number(PLAY_TOWN(OPEN "day", .shop = FAMOUS, .bar = TWO, .settings = story),
                            "clients"),
                7, 0);
}

TEST(the_goal_wins_and_the_game_may_go_on) {
    pl_session *s = PLAY_TOWN(OPEN "day 50", .shop = FAMOUS, .bar = TWO,
                              .settings = TIRELESS ", 'goal': 10100");
    assert_int_equal(pl_session_status(s), PL_WON);
    assert_near(test_number(s, "day"), 4, 0);
    assert_refused(s, "day");
    test_play(s, "continue\nday 5");
    pl_score score;
    assert_true(s->game->kit->score(s->state, &score));
    assert_near(score.value, 3, 0);
    s = PLAY_TOWN("day 3", .settings = "'goal': {'own': 'shop', 'buildings': 1}");
    assert_refused(s, "continue");
    test_play(s, "buy 1\nday");
    assert_int_equal(pl_session_status(s), PL_WON);
}

TEST(staying_in_debt_or_missing_the_deadline_loses) {
    pl_session *s = PLAY_TOWN(OPEN "day 6", .shop = "'price': 10000", .bar = TWO);
    assert_int_equal(pl_session_status(s), PL_PLAYING);
    test_play(s, "day");
    assert_int_equal(pl_session_status(s), PL_LOST);
    s = PLAY_TOWN(OPEN "day 6\nsell 1\nday 9", .shop = "'price': 10000", .bar = TWO);
    assert_int_equal(pl_session_status(s), PL_PLAYING);
    s = PLAY_TOWN("day 100", .settings = "'deadline': 5");
    assert_int_equal(pl_session_status(s), PL_LOST);
    assert_near(test_number(s, "day"), 6, 0);
}

RUN_TESTS(T(clients_come_by_fame_capacity_and_flow),
          T(clients_pay_by_tier_reputation_and_effectiveness),
          T(adverts_set_the_fewest_clients_and_charge_their_price_once),
          T(advert_ranges_include_both_ends_and_meters_stay_in_bounds),
          T(a_unique_advert_ends_with_the_day_and_its_fame_may_fade),
          T(unpaid_upkeep_stops_the_advert_and_costs_reputation),
          T(dirt_gathers_drives_clients_away_and_can_be_paid_off),
          T(the_class_or_the_role_decides_what_a_business_does),
          T(cleaners_remove_dirt_by_their_effectiveness),
          T(threat_grows_by_district_while_fame_is_above_reputation),
          T(threat_drives_clients_away_then_brings_a_fine_unless_guards_stop_it),
          T(workers_recover_by_beds_the_daily_modifier_and_dirt),
          T(tired_workers_do_less_and_a_rested_hero_coaches_them),
          T(a_steward_hires_and_cleans_for_a_wage), T(a_story_changes_the_clients_of_its_district),
          T(the_goal_wins_and_the_game_may_go_on), T(staying_in_debt_or_missing_the_deadline_loses))
