#include "clearing.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/wrangling.h"

TEST(an_unbraced_shot_knocks_you_over) {
    pl_session *session = quiet_zoo();
    play(session, "fire\nwait 0.5");
    assert_true(pl_json_bool(test_state(session, "player.down"), false));
    assert_true(test_number(session, "player.z") > 127.5);
    assert_false(zoo_of(session)->gun.firing);
    assert_contains(assert_refused(session, "fire"), "back");
    play(session, "wait 2\nbrace\nfire\nwait 1");
    assert_true(zoo_of(session)->gun.firing);
    assert_int_equal(test_number(session, "knockdowns"), 1);
}

TEST(letting_go_of_the_brace_is_forgiven_only_for_a_moment) {
    pl_session *session = quiet_zoo();
    play(session, "brace\nfire\nwait 1\nbrace off\nwait 0.2");
    assert_int_equal(test_number(session, "knockdowns"), 0);
    play(session, "wait 0.5");
    assert_int_equal(test_number(session, "knockdowns"), 1);
}

TEST(only_the_right_frequency_holds) {
    pl_session *session = quiet_zoo();
    int blue = spawn(session, "blue", 128, 120);
    aim_at(session, blue);
    play(session, "tune red\nbrace\nfire\nwait 0.1");
    assert_int_equal(zoo_of(session)->gun.glancing, blue);
    assert_int_equal(test_number(session, "gun.holding"), 0);
    play(session, "tune 20\nwait 0.1");
    assert_int_equal(test_number(session, "gun.holding"), blue);
    play(session, "tune 30\nwait 0.1");
    assert_int_equal(test_number(session, "gun.holding"), 0);
}

TEST(higher_frequencies_need_gear) {
    pl_session *session = quiet_zoo();
    assert_contains(assert_refused(session, "tune magenta"), "up to 40");
    play(session, "buy wide-tuner\ntune magenta");
    assert_int_equal(test_number(session, "gun.frequency"), 90);
    assert_refused(session, "buy wide-tuner");
}

static double widest_wander(pl_session *session) {
    double widest = 0;
    for (int i = 0; i < 60; i++) {
        play(session, "wait 0.1");
        widest = PL_MAX(widest, fabs(zoo_yaw_to((zoo_vec){0}, zoo_aim(zoo_of(session)))));
    }
    return widest;
}

TEST(the_aim_wanders_and_gear_steadies_it) {
    pl_session *session = quiet_zoo();
    assert_near(widest_wander(session), 1.8, 0.3);
    play(session, "buy gyro-grip");
    assert_true(widest_wander(session) < 0.85);
}

TEST(the_gun_overheats_and_gear_cools_it) {
    pl_session *session = quiet_zoo();
    play(session, "look 0 60\nbrace\nfire\nwait 20.2");
    assert_false(zoo_of(session)->gun.firing);
    assert_contains(assert_refused(session, "fire"), "hot");
    play(session, "fire off\nwait 7\nbuy cooling-fins\nfire\nwait 30");
    assert_true(zoo_of(session)->gun.firing);
}

TEST(the_tank_empties_and_refills_only_at_base) {
    pl_session *session = quiet_zoo();
    play(session, "teleport 140 20 128\nlook 0 60\nbrace\nfire\nwait 130");
    assert_int_equal(test_number(session, "gun.tank"), 0);
    assert_contains(assert_refused(session, "fire"), "empty");
    play(session, "fire off\nbuy big-tank\nteleport 129 20 129\nwait 4");
    assert_int_equal(test_number(session, "gun.tank"), 120);
}

TEST(a_miss_scorches_and_burns_and_a_held_beam_destroys) {
    pl_session *session = quiet_zoo();
    play(session, "set 128 21 122 dirt\nlook 128.5 21.5 123\nbrace\nfire\nwait 1");
    assert_true(test_number(session, "scorches") >= 1);
    assert_true(test_number(session, "fires") >= 1);
    assert_string_equal(block_at(session, 128, 21, 122), "dirt");
    play(session, "wait 1.5");
    assert_string_equal(block_at(session, 128, 21, 122), "air");
    play(session,
         "fire off\nset 133 20 126 poppy\nlook 133.7 20 126.5\nfire\nwait 0.6\nfire off\nwait 20");
    assert_string_equal(block_at(session, 133, 20, 126), "air");
    assert_int_equal(test_number(session, "fires"), 0);
}

typedef struct {
    int caught, snapped;
    double seconds;
} tally;

enum { FIGHTS = 12 };

static tally fight_many(const char *kind, habit how) {
    pl_session *session = quiet_zoo();
    tally sum = {0};
    for (int i = 0; i < FIGHTS; i++) {
        play(session, "teleport 128 20 126\nwait 7\nteleport 128 20 138");
        int id = spawn(session, kind, 127 + i % 3, 132 - i % 2);
        double seconds = wrangle(session, id, how);
        bool caught = goo(session, id)->kept;
        sum.seconds += caught ? seconds : 0;
        sum.caught += caught;
        goo(session, id)->where = ZOO_GONE;
        zoo_of(session)->pods.count = 0;
    }
    sum.snapped = zoo_of(session)->records.snaps;
    sum.seconds /= PL_MAX(sum.caught, 1);
    return sum;
}

TEST(blue_comes_quietly_and_red_must_be_played_like_a_fish) {
    tally blue = fight_many("blue", ONLY_DRAGS), dragged = fight_many("red", ONLY_DRAGS);
    tally played = fight_many("red", FOLLOWS), slowly = fight_many("red", FOLLOWS_SLOWLY);
    tally yellow = fight_many("yellow", FOLLOWS_SLOWLY);
    assert_int_equal(blue.caught, FIGHTS);
    assert_true(dragged.snapped >= FIGHTS * 3 / 4);
    assert_true(played.caught >= FIGHTS * 3 / 4);
    assert_true(slowly.caught >= FIGHTS / 4);
    assert_true(blue.seconds < yellow.seconds && yellow.seconds < played.seconds);
}

TEST(a_pack_must_be_pulled_apart) {
    pl_session *session = quiet_zoo();
    play(session, "teleport 128 20 140");
    int first = spawn(session, "yellow", 128, 118), second = spawn(session, "yellow", 129, 118);
    play(session, "wait 0.2");
    assert_true(zoo_in_pack(zoo_of(session), goo(session, first)));
    play(session, "teleport 128 20 124\npod 128 20 118\nactivate\nwait 0.2");
    assert_int_equal(test_number(session, "captured"), 0);
    play(session, "collect");
    aim_at(session, first);
    play(session, "tune yellow\nbrace\nfire\nwait 0.1\nlook 300 -25\nwait 1");
    assert_true(zoo_in_pack(zoo_of(session), goo(session, first)));
    play(session, "wait 0.8");
    assert_false(zoo_in_pack(zoo_of(session), goo(session, first)));
    assert_false(zoo_in_pack(zoo_of(session), goo(session, second)));
}

TEST(a_pod_takes_one_goo_that_walks_over_it_once_activated) {
    pl_session *session = quiet_zoo();
    play(session, "pod 128 20 120");
    int first = spawn(session, "blue", 128, 120);
    spawn(session, "blue", 128, 120);
    play(session, "wait 0.1");
    assert_false(goo(session, first)->kept);
    play(session, "activate\nwait 0.2");
    assert_int_equal(test_number(session, "captured"), 1);
    assert_string_equal(pl_json_text(test_state(session, "pods.0.state"), ""), "full");
    play(session, "collect");
    assert_int_equal(test_number(session, "player.carried"), 1);
    assert_int_equal(test_number(session, "player.emptyPods"), 4);
    play(session, "release");
    assert_int_equal(test_number(session, "player.emptyPods"), 5);
}

TEST(you_carry_five_pods_until_you_buy_more) {
    pl_session *session = quiet_zoo();
    for (int i = 0; i < 5; i++) play(session, "pod %d 20 123", 125 + i);
    assert_contains(assert_refused(session, "pod 131 20 123"), "no empty");
    play(session, "buy pod-belt\npod 131 20 123");
}

TEST(red_charges_until_you_wake_up_at_base) {
    pl_session *session = quiet_zoo();
    play(session, "teleport 142 20 128\nbrace");
    spawn(session, "red", 142, 120);
    play(session, "wait 4");
    assert_true(test_number(session, "player.health") < 90);
    play(session, "wait 50");
    assert_true(test_number(session, "knockouts") >= 1);
    assert_true(zoo_at_base(zoo_of(session)));
    assert_true(test_number(session, "ledger.fees") < 0);
}

TEST(yellow_slimes_without_hurting_and_blue_leaves_you_be) {
    pl_session *session = quiet_zoo();
    play(session, "teleport 142 20 128");
    spawn(session, "blue", 142, 126);
    play(session, "wait 10");
    assert_false(zoo_of(session)->player.slimed);
    spawn(session, "yellow", 142, 121);
    play(session, "wait 5\nlook 180 0\nmove 1\nwait 0.4");
    assert_near(test_number(session, "player.z"), 128.5 + 5.5 * 0.4 / 2, 0.05);
    assert_int_equal(test_number(session, "player.health"), 100);
}

TEST(a_critter_is_caught_by_hand_and_food_is_dug_up) {
    pl_session *session = quiet_zoo();
    play(session, "spawn snarg 128 20 121");
    assert_refused(session, "catch");
    play(session, "teleport 128 20 123\ncatch\nset 130 20 123 lavarock\ndig 130 20 123");
    assert_int_equal(test_number(session, "foods.snarg"), 3);
    assert_int_equal(test_number(session, "foods.lavarock"), 1);
}

RUN_TESTS(T(an_unbraced_shot_knocks_you_over),
          T(letting_go_of_the_brace_is_forgiven_only_for_a_moment),
          T(only_the_right_frequency_holds), T(higher_frequencies_need_gear),
          T(the_aim_wanders_and_gear_steadies_it), T(the_gun_overheats_and_gear_cools_it),
          T(the_tank_empties_and_refills_only_at_base),
          T(a_miss_scorches_and_burns_and_a_held_beam_destroys),
          T(blue_comes_quietly_and_red_must_be_played_like_a_fish), T(a_pack_must_be_pulled_apart),
          T(a_pod_takes_one_goo_that_walks_over_it_once_activated),
          T(you_carry_five_pods_until_you_buy_more), T(red_charges_until_you_wake_up_at_base),
          T(yellow_slimes_without_hurting_and_blue_leaves_you_be),
          T(a_critter_is_caught_by_hand_and_food_is_dug_up))
