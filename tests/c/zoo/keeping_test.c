#include "clearing.h"
#include "kits/zoo/rules/goos.h"

#include <stdlib.h>

static bool is_within(const zoo_goo *one, int reach) {
    zoo_cell cell = zoo_cell_of(one->body.at);
    return abs(cell.x - 128) < reach && abs(cell.z - 118) < reach;
}

// The player stands outside as bait.
static bool stays_in(const char *kind, const char *block, int height) {
    pl_session *session = quiet_zoo();
    ring(session, block, 128, 118, 2, height);
    int id = spawn(session, kind, 128, 118);
    bool closed = goo(session, id)->pen.closed, stayed = true;
    for (int i = 0; i < 120 && stayed; i++) {
        play(session, "wait 0.5");
        stayed = is_within(goo(session, id), 2);
    }
    assert_int_equal(closed, stayed);
    return stayed;
}

TEST(a_pen_stops_only_the_goos_that_it_is_made_for) {
    assert_false(stays_in("red", "blue-pen", 2));
    assert_true(stays_in("red", "red-pen", 2));
    assert_true(stays_in("red", "red-pen", 1));
    assert_true(stays_in("coral", "ember-pen", 1));
    assert_false(stays_in("red", "stone", 5));
}

TEST(no_stair_or_coping_gets_a_goo_over_its_pen) {
    pl_session *session = quiet_zoo();
    ring(session, "stone", 128, 118, 3, 3);
    ring(session, "red-pen", 128, 118, 3, 1);
    ring(session, "stone", 128, 118, 2, 2);
    int red = spawn(session, "red", 128, 118);
    play(session, "wait 60");
    assert_true(goo(session, red)->pen.closed && is_within(goo(session, red), 3));
}

TEST(a_pen_with_a_floor_and_roof_of_its_own_blocks_holds) {
    pl_session *session = quiet_zoo();
    for (int i = 0; i < 25; i++) {
        play(session, "set %d 19 %d red-pen\nset %d 23 %d red-pen", 126 + i % 5, 116 + i / 5,
             126 + i % 5, 116 + i / 5);
    }
    ring(session, "red-pen", 128, 118, 2, 2);
    int red = spawn(session, "red", 128, 118);
    play(session, "wait 30");
    assert_int_equal(goo(session, red)->pen.area, 9);
    assert_true(zoo_flat_distance(goo(session, red)->body.at, goo(session, red)->home) > 0);
}

TEST(any_gap_opens_the_pen_and_is_pointed_out) {
    pl_session *session = quiet_zoo();
    int blue = exhibit(session), escapes = 0;
    for (int i = 0; i < 20; i++) {
        int way = i / 5, along = i % 5 - 2;
        int x = 128 + zoo_step_x[way] * 3 + zoo_step_z[way] * along;
        int z = 118 + zoo_step_z[way] * 3 + zoo_step_x[way] * along;
        assert_int_equal(goo(session, blue)->pen.area, 25);
        play(session, "set %d 21 %d air\nset %d 20 %d %s", x, z, x, z, i % 2 ? "air" : "red-pen");
        assert_int_equal(test_number(session, "goos.0.gap.0"), x);
        assert_int_equal(test_number(session, "goos.0.gap.2"), z);
        assert_int_equal(test_number(session, "escapes"), ++escapes);
        play(session, "set %d 20 %d blue-pen", x, z);
    }
}

TEST(pens_unlock_and_upgrade) {
    pl_session *session = quiet_zoo();
    int blue = exhibit(session);
    double worth = zoo_worth(zoo_of(session), goo(session, blue)),
           money = test_number(session, "money");
    assert_contains(assert_refused(session, "upgrade 128 20 121"), "Odd Couple");
    assert_refused(session, "place lagoon-pen 130 20 126");
    play(session, "build yellow-pen 137 20 126\nplace visit 133 20 126");
    spawn(session, "yellow", 137, 126);
    play(session, "upgrade 128 20 121");
    assert_string_equal(block_at(session, 125, 21, 115), "lagoon-pen");
    assert_int_equal(money - test_number(session, "money"), 48 * 2 + 8 + 48 * (7 - 2));
    assert_near(zoo_worth(zoo_of(session), goo(session, blue)), worth * 1.1, 1e-9);
}

TEST(hunger_habitat_and_crowding_change_what_a_goo_earns) {
    pl_session *session = quiet_zoo();
    const zoo_state *zoo = zoo_of(session);
    int blue = exhibit(session);
    play(session, "feed blue\nwait 60");
    double plain = zoo_worth(zoo, goo(session, blue));
    play(session, "set 127 19 117 water\nset 129 23 119 leaves\nwait 60");
    double at_home = zoo_worth(zoo, goo(session, blue));
    assert_true(at_home > plain * 1.2);
    play(session, "wait 500");
    assert_true(zoo_worth(zoo, goo(session, blue)) < plain * 0.7);
    play(session, "teleport 128 20 123\nfeed\nbuy snarg\nfeed\nwait 60");
    assert_near(zoo_worth(zoo, goo(session, blue)), at_home, 0.1);
    for (int i = 0; i < 14; i++) spawn(session, "blue", 126 + i % 5, 117 + i / 5);
    play(session, "wait 60");
    assert_true(zoo_worth(zoo, goo(session, blue)) < at_home * 0.75);
}

TEST(a_goo_eats_only_its_food_and_grazes_its_pen) {
    pl_session *session = quiet_zoo();
    play(session, "build red-pen 128 20 120");
    int red = spawn(session, "red", 128, 121);
    assert_contains(assert_refused(session, "feed red"), "Lavarock");
    play(session, "set 126 20 118 lavarock\nteleport 145 20 145\nwait 170");
    assert_string_equal(block_at(session, 126, 20, 118), "air");
    assert_true(goo(session, red)->fed > 0.8);
}

// The rule as a designer states it, on counts of each primary.
static const char *expected_child(const int *a, const int *b) {
    int sum[3] = {a[0] + b[0], a[1] + b[1], a[2] + b[2]}, present = 0, over = 0, greatest = 0,
        ties = 0;
    for (int i = 0; i < 3; i++) {
        present += sum[i] > 0;
        over += sum[i] > 2;
        if (sum[i] > sum[greatest]) greatest = i;
    }
    for (int i = 0; i < 3; i++) ties += sum[i] == sum[greatest];
    if (present == 3) return "brown";
    if (present == 1 || (over && ties == 1)) return pl_format(test_arena(), "1%c", "bry"[greatest]);
    pl_buf code = {.arena = test_arena()};
    for (int i = 0; i < 3; i++) {
        if (sum[i]) pl_buf_format(&code, "%d%c", PL_MIN(sum[i], 2), "bry"[i]);
    }
    return pl_buf_string(&code);
}

TEST(all_256_crosses_give_the_right_colour) {
    static const struct {
        const char *code;
        int counts[3];
    } colours[16] = {
        {"1b", {1, 0, 0}},   {"1r", {0, 1, 0}},   {"1y", {0, 0, 1}},   {"brown", {1, 1, 1}},
        {"1b1r", {1, 1, 0}}, {"1b2r", {1, 2, 0}}, {"2b1r", {2, 1, 0}}, {"2b2r", {2, 2, 0}},
        {"1b1y", {1, 0, 1}}, {"1b2y", {1, 0, 2}}, {"2b1y", {2, 0, 1}}, {"2b2y", {2, 0, 2}},
        {"1r1y", {0, 1, 1}}, {"1r2y", {0, 1, 2}}, {"2r1y", {0, 2, 1}}, {"2r2y", {0, 2, 2}}};
    pl_session *session = quiet_zoo();
    for (int i = 0; i < 256; i++) {
        play(session, "cross %s %s", colours[i / 16].code, colours[i % 16].code);
        assert_string_equal(pl_json_text(test_state(session, "lastBred"), ""),
                            expected_child(colours[i / 16].counts, colours[i % 16].counts));
        zoo_of(session)->goos.count = 0;
    }
}

TEST(two_contented_goos_in_one_closed_pen_have_a_child) {
    pl_session *session = quiet_zoo();
    int blue = exhibit(session), yellow = spawn(session, "yellow", 127, 118);
    assert_contains(assert_refused(session, "pair blue yellow"), "one closed pen");
    play(session, "give odd-couple\nupgrade 128 20 121");
    goo(session, yellow)->fed = 0.2;
    assert_contains(assert_refused(session, "pair blue yellow"), "hungry");
    goo(session, yellow)->fed = 1;
    goo(session, blue)->happiness = 0.2;
    assert_contains(assert_refused(session, "pair blue yellow"), "happy");
    play(session, "wait 20\npair %d %d\nwait 28", blue, yellow);
    assert_int_equal(test_number(session, "bred"), 0);
    play(session, "wait 3");
    assert_string_equal(pl_json_text(test_state(session, "goos.2.kind"), ""), "green");
    assert_string_equal(pl_json_text(test_state(session, "goos.2.state"), ""), "penned");
}

TEST(a_pair_whose_pen_opens_is_parted) {
    pl_session *session = quiet_zoo();
    exhibit(session);
    spawn(session, "blue", 127, 118);
    play(session, "pair blue blue\nwait 10\ndig 127 21 121\ndig 127 20 121\nwait 30");
    assert_int_equal(test_number(session, "bred"), 0);
}

TEST(traits_blend_and_converge_on_a_kind_that_is_crossed_in_again) {
    pl_session *session = quiet_zoo();
    int child = spawn(session, "red", 140, 140);
    double charge = 1;
    for (int generation = 0; generation < 8; generation++) {
        play(session, "cross %d yellow", child);
        child = zoo_of(session)->next_id - 1;
        double now = goo(session, child)->genes[ZOO_FIRST_TRAIT + ZOO_CHARGE];
        assert_true(now >= charge * 0.25 - 0.001 && now <= charge * 0.75 + 0.001);
        charge = now;
    }
    assert_true(goo(session, child)->genes[ZOO_FIRST_TRAIT + ZOO_SWARM] > 0.89);
    assert_true(zoo_trait_chance(zoo_of(session), goo(session, child), ZOO_CHARGE) == 0);
}

TEST(each_trait_shows_in_what_a_goo_does) {
    for (int trait = 0; trait < ZOO_TRAITS; trait++) {
        if (trait == ZOO_CLING) continue;
        const char *file =
            pl_format(test_arena(), "{'id': 'odd', 'habitat': 'sand', 'traits': [{'trait': '%s'}]}",
                      zoo_trait_names[trait]);
        pl_session *session =
            quiet_zoo_of(TEST_OPEN_WITH(STARTER, "content/goos/odd.jsonc", file), 1);
        int id = spawn(session, "odd", 128, 120);
        for (int i = 0; i < 25; i++)
            play(session, "set %d 24 %d leaves\nset %d 19 %d sand", 122 + i % 5, 118 + i / 5,
                 122 + i % 5, 118 + i / 5);
        if (trait == ZOO_SEEK_SUN) play(session, "set 128 24 120 leaves");
        if (trait == ZOO_STALK) play(session, "spawn visitor 141 20 120");
        bool shown = false;
        for (int i = 0; i < 300 && !shown; i++) {
            play(session, "wait 0.2");
            const zoo_goo *one = goo(session, id);
            shown = trait == ZOO_HOP      ? one->body.at.y > 20.3
                    : trait == ZOO_IGNITE ? zoo_of(session)->hazards[ZOO_FIRE].count > 0
                    : trait == ZOO_STALK  ? one->doing == ZOO_HUNTING && i < 4
                                          : one->doing == trait;
        }
        if (!shown) fail_msg("%s", zoo_trait_names[trait]);
    }
}

RUN_TESTS(T(a_pen_stops_only_the_goos_that_it_is_made_for),
          T(no_stair_or_coping_gets_a_goo_over_its_pen),
          T(a_pen_with_a_floor_and_roof_of_its_own_blocks_holds),
          T(any_gap_opens_the_pen_and_is_pointed_out), T(pens_unlock_and_upgrade),
          T(hunger_habitat_and_crowding_change_what_a_goo_earns),
          T(a_goo_eats_only_its_food_and_grazes_its_pen), T(all_256_crosses_give_the_right_colour),
          T(two_contented_goos_in_one_closed_pen_have_a_child), T(a_pair_whose_pen_opens_is_parted),
          T(traits_blend_and_converge_on_a_kind_that_is_crossed_in_again),
          T(each_trait_shows_in_what_a_goo_does))
