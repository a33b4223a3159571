#include "clearing.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"

static int count(const pl_session *session, const char *list) {
    return pl_json_count(test_state(session, list));
}

TEST(a_door_frame_opens_a_portal_either_way_round_and_a_broken_one_closes_it) {
    pl_session *session = quiet_zoo();
    for (int y = 20; y < 22; y++)
        play(session, "set 120 %d 120 entrance\nset 122 %d 120 entrance", y, y);
    assert_int_equal(count(session, "portals"), 0);
    play(session, "set 121 22 120 exit");
    assert_int_equal(count(session, "portals"), 0);
    play(session, "set 121 22 120 entrance");
    assert_int_equal(count(session, "portals"), 1);
    for (int y = 21; y < 24; y++) play(session, "set 135 %d 120 exit\nset 135 %d 123 exit", y, y);
    for (int z = 120; z < 124; z++) play(session, "set 135 20 %d exit\nset 135 24 %d exit", z, z);
    assert_string_equal(pl_json_text(test_state(session, "portals.1.kind"), ""), "exit");
    play(session, "set 120 21 120 air");
    assert_int_equal(count(session, "portals"), 1);
    play(session, "wait 30\nset 135 22 121 stone");
    assert_int_equal(count(session, "portals"), 0);
    assert_int_equal(count(session, "visitors"), 0);
}

TEST(a_hole_one_high_is_no_door) {
    pl_session *session = quiet_zoo();
    play(session, "set 120 20 120 entrance\nset 122 20 120 entrance\nset 121 21 120 entrance");
    assert_int_equal(count(session, "portals"), 0);
}

TEST(entrances_can_be_switched_off) {
    pl_session *session = quiet_zoo();
    gates(session);
    play(session, "build entrance 128 20 132 z\nswitch off\nwait 60");
    assert_int_equal(zoo_of(session)->records.arrivals, 0);
    play(session, "switch on 128 22 132\nwait 2.1");
    assert_int_equal(zoo_count_portals(zoo_of(session), ZOO_ENTRANCE), 1);
    assert_near(test_number(session, "visitors.0.z"), 132.5, 1);
}

TEST(a_visitor_pays_once_for_each_goo_and_then_leaves) {
    pl_session *session = quiet_zoo();
    int blue = exhibit(session);
    play(session, "place visit 129 20 122\nspawn visitor 126 20 124\nwait 4");
    assert_int_equal(test_number(session, "ledger.views"), 0);
    play(session, "wait 4");
    double first = test_number(session, "ledger.views");
    assert_near(first, zoo_worth(zoo_of(session), goo(session, blue)), 0.6);
    play(session, "wait 25");
    assert_near(test_number(session, "ledger.views"), first, 0);
    assert_int_equal(count(session, "visitors"), 1);
    play(session, "build exit 132 20 125\nwait 30");
    assert_int_equal(count(session, "visitors"), 0);
    assert_near(test_number(session, "ledger.views"), first, 0);
}

TEST(a_visit_block_needs_a_pen_beside_it_and_a_goo_in_range) {
    pl_session *session = quiet_zoo();
    play(session, "build blue-pen 128 20 118\nplace visit 128 20 123");
    spawn(session, "blue", 128, 118);
    play(session,
         "set 145 20 128 blue-pen\nset 146 20 128 visit\nspawn visitor 126 20 124\nwait 30");
    assert_false(pl_json_bool(test_state(session, "fixtures.0.working"), true));
    assert_false(pl_json_bool(test_state(session, "fixtures.1.working"), true));
    assert_int_equal(test_number(session, "earned"), 0);
}

TEST(a_visit_block_takes_one_visitor_at_a_time) {
    pl_session *session = quiet_zoo();
    const zoo_state *zoo = zoo_of(session);
    exhibit(session);
    for (int i = 0; i < 4; i++) play(session, "spawn visitor %d 20 124", 126 + i);
    int viewing_ticks = 0;
    for (int tick = 0; tick < 50 * ZOO_TICKS; tick++) {
        play(session, "wait 0.033");
        int viewing = 0;
        for (int i = 0; i < 4; i++) viewing += zoo->visitors.items[i].errand == ZOO_USING;
        assert_true(viewing <= 1);
        viewing_ticks += viewing;
    }
    assert_int_equal(test_number(session, "paidVisits"), 4);
    assert_near(viewing_ticks * ZOO_DT, 4 * 4, 0.3);
}

static bool gets_over(int height) {
    pl_session *session = quiet_zoo();
    ring(session, "stone", 128, 118, 2, height);
    play(session, "build exit 132 20 125\nspawn visitor 128 20 118\nwait 45");
    return count(session, "visitors") == 0 ||
           fabs(test_number(session, "visitors.0.z") - 118.5) > 2;
}

TEST(a_wall_two_high_stops_a_visitor) {
    assert_true(gets_over(1));
    assert_false(gets_over(2));
}

TEST(kinds_and_amenities_bring_more_visitors_and_bear_a_dearer_ticket) {
    pl_session *session = quiet_zoo();
    double rate = 0, ticket = 0;
    exhibit(session);
    const char *const steps[] = {
        "wait 1", "build red-pen 137 20 126\nplace visit 133 20 126\nspawn red 137 20 126",
        "place stall 125 20 128\nplace bench 124 20 128\nplace toilet 130 20 129"};
    for (int i = 0; i < PL_COUNT(steps); i++) {
        test_play(session, steps[i]);
        assert_true(test_number(session, "visitorsPerMinute") > rate &&
                    test_number(session, "ticket") > ticket);
        rate = test_number(session, "visitorsPerMinute");
        ticket = test_number(session, "ticket");
    }
    play(session, "ticket %d", (int)ticket + 2);
    assert_true(test_number(session, "visitorsPerMinute") < rate);
    gates(session);
    play(session, "ticket fair\nwait 120");
    int arrivals = zoo_of(session)->records.arrivals;
    assert_near(arrivals, 1 + 2 * rate, 1.5);
    assert_near(test_number(session, "ledger.tickets"), arrivals * ticket, 0);
}

static int engulf(pl_session *session) {
    int blue = spawn(session, "blue", 128, 118);
    ring(session, "stone", 128, 118, 5, 2);
    play(session, "teleport 128 20 122\nspawn visitor 130 20 118");
    for (int i = 0; i < 100 && !goo(session, blue)->engulfing; i++) play(session, "wait 0.3");
    assert_string_equal(pl_json_text(test_state(session, "visitors.0.state"), ""), "engulfed");
    return blue;
}

TEST(a_digested_visitor_brings_a_lawsuit) {
    pl_session *session = quiet_zoo();
    engulf(session);
    play(session, "wait 24");
    assert_int_equal(test_number(session, "lawsuits"), 0);
    play(session, "wait 2");
    assert_int_equal(test_number(session, "lawsuits"), 1);
    assert_int_equal(test_number(session, "money"), 10000 - 150);
    assert_int_equal(count(session, "visitors"), 0);
}

TEST(a_rescue_in_time_averts_the_lawsuit) {
    pl_session *session = quiet_zoo();
    int blue = engulf(session);
    play(session, "wait 20");
    aim_at(session, blue);
    play(session, "tune blue\nbrace\nfire\nwait 1.5\nfire off\nwait 10");
    assert_int_equal(test_number(session, "rescued"), 1);
    assert_int_equal(test_number(session, "lawsuits"), 0);
    assert_int_equal(count(session, "visitors"), 1);
}

TEST(a_fence_keeps_goos_off_visitors) {
    pl_session *session = quiet_zoo();
    exhibit(session);
    gates(session);
    play(session,
         "place toilet 126 20 128\nplace bench 125 20 128\nplace stall 124 20 128\nwait 400");
    assert_int_equal(test_number(session, "lawsuits"), 0);
    assert_true(test_number(session, "paidVisits") > 25);
    assert_true(test_number(session, "ledger.snacks") > 0);
}

static bool leaves_acid(bool toilet) {
    pl_session *session = quiet_zoo();
    if (toilet) play(session, "place toilet 126 20 128");
    play(session, "spawn visitor 128 20 124");
    for (int i = 0; i < 130 && !zoo_of(session)->hazards[ZOO_ACID].count; i++)
        play(session, "wait 1");
    return zoo_of(session)->hazards[ZOO_ACID].count > 0;
}

TEST(without_a_toilet_acid_ruins_blocks_and_hurts_goos) {
    assert_true(leaves_acid(false));
    assert_false(leaves_acid(true));
    pl_session *session = quiet_zoo();
    play(session, "build blue-pen 128 20 120 1");
    int blue = spawn(session, "blue", 128, 120);
    zoo_add_hazard(zoo_of(session), ZOO_ACID, (zoo_cell){128, 20, 122});
    play(session, "wait 6");
    assert_true(goo(session, blue)->health < 0.8);
    play(session, "wait 3");
    assert_string_equal(block_at(session, 128, 20, 121), "air");
    assert_int_equal(test_number(session, "escapes"), 1);
}

TEST(a_deadline_or_too_many_lawsuits_lose_the_game) {
    pl_session *session = quiet_zoo_of(
        TEST_OPEN_WITH(STARTER, "game.jsonc", "{'kit': 'zoo', 'goal': {'kinds': 1, 'seconds': 5}}"),
        1);
    play(session, "wait 60");
    assert_int_equal(pl_session_status(session), PL_LOST);
    assert_int_equal(test_number(session, "seconds"), 5);
    assert_refused(session, "move 1");
    session = quiet_zoo_of(TEST_OPEN_WITH(STARTER, "game.jsonc",
                                          "{'kit': 'zoo', 'goal': {'kinds': 1, 'lawsuits': 1}}"),
                           1);
    engulf(session);
    play(session, "wait 30");
    assert_int_equal(pl_session_status(session), PL_LOST);
}

RUN_TESTS(T(a_door_frame_opens_a_portal_either_way_round_and_a_broken_one_closes_it),
          T(a_hole_one_high_is_no_door), T(entrances_can_be_switched_off),
          T(a_visitor_pays_once_for_each_goo_and_then_leaves),
          T(a_visit_block_needs_a_pen_beside_it_and_a_goo_in_range),
          T(a_visit_block_takes_one_visitor_at_a_time), T(a_wall_two_high_stops_a_visitor),
          T(kinds_and_amenities_bring_more_visitors_and_bear_a_dearer_ticket),
          T(a_digested_visitor_brings_a_lawsuit), T(a_rescue_in_time_averts_the_lawsuit),
          T(a_fence_keeps_goos_off_visitors), T(without_a_toilet_acid_ruins_blocks_and_hurts_goos),
          T(a_deadline_or_too_many_lawsuits_lose_the_game))
