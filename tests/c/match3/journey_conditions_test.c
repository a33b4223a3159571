// Every condition, through the relic that it finds; and the looks.
#include "journey_support.h"

#include <string.h>

#define SCENE                                                                                      \
    OMEN("x", "fewer_moves", 1)                                                                    \
    OMEN("y", "fewer_moves", 1)                                                                    \
    CHAMBER("one", "a", ",'reward':{'gold':1}")                                                    \
    CHAMBER("two", "b", ",'reward':{'gold':1}")                                                    \
    PUZZLE_EVENT("p", ",'goal':{'type':'gild'},'reward':{'gold':500}")                             \
    RELIC("first", "'stops_won':1", "") RELIC("second", "'stops_won':2", "")

// A script's own lines: "win N" and "lose" end the level, "event" begins the puzzle, and the rest
// set what the attempt has done.
static void act(pl_session *session, const char *line) {
    m3_journey *journey = journey_of(session);
    m3_tally *total = &journey->board.total;
    int64_t number = 0;
    if (strchr(line, ' ')) pl_parse_int(strchr(line, ' ') + 1, &number);
    if (pl_text_starts(line, "win")) {
        win_level(session, (int)number);
    } else if (pl_text_is(line, "lose")) {
        lose_level(session);
    } else if (pl_text_is(line, "event")) {
        m3_go_to_event(journey, 0, 0);
    } else if (pl_text_starts(line, "did")) {
        total->made[M3_SUN] = (int)number % 10;
        total->depth = (int)number / 10 % 10;
        total->specials = (int)number / 100 % 10;
        total->two_fired = number / 1000;
    } else {
        if (pl_text_starts(line, "boon")) m3_give_boon(journey, 0);
        test_play(session, line);
    }
}

static void act_all(pl_session *session, const char *script) {
    for (const char *at = script; *at;) {
        size_t length = strcspn(at, ";");
        act(session, pl_text_slice(test_arena(), at, length));
        at += length + (at[length] == ';');
    }
}

static pl_session *seeking(const char *condition) {
    return journey_session(ALL_ON, pl_format(test_arena(), SCENE RELIC("z", "%s", ""), condition));
}

static bool is_found(const pl_session *session) {
    return m3_has_relic(journey_of(session), 2);
}

TEST(each_condition_holds_exactly_when_it_should) {
    static const char *const cases[][3] = {
        // The condition, what falls just short of it, and what then meets it
        {"'stars':4", "start a;win 12;retry;win 12", "start b;win 0"},
        {"'three_star_stops':2", "start a;win 12;start b;win 11", "retry;win 12"},
        {"'stops_gilded':2", "start a;win 0;retry;win 0", "start b;win 0"},
        {"'stops_won':2", "start a;win 0;start one;win 0", "start a;win 0"},
        {"'hard_wins':2", "start a;win 0;difficulty Hard;retry;win 0",
         "difficulty Hardest;retry;win 0"},
        {"'river_events':1", "event;choose 1;lose", "retry;win 0"},
        {"'relics_found':2", "start a;win 0", "retry;win 0"},
        {"'relic':'second'", "start a;win 0", "retry;win 0"},
        {"'gold_earned':50", "start a;win 0;event;win 0", "start a;win 0"},
        {"'gold_held':526", "start a;win 0;event;win 0", "start one;win 0"},
        {"'lapis_held':2", "start a;win 0", "retry;win 0"},
        {"'win_streak':2", "start a;win 0;retry;lose;retry;win 0", "retry;retry;win 0"},
        {"'journeys':2", "start a;win 0", "journey"},
        {"'omens_braved':3",
         "start a;win 0;start b;win 0;omen a x;omen a y;start a;win 0;retry;win 0",
         "omen b x;start b;win 0"},
        {"'chambers_explored':2", "start a;win 0;start b;win 0;start one;win 0;retry;win 0",
         "start two;win 0"},
        {"'win_moves_to_spare':5", "start a;win 4;start one;win 9", "start a;win 5"},
        {"'win_after_failures':2", "start a;lose;retry;win 0;retry;lose;retry;lose", "retry;win 0"},
        {"'win_with_omens':2", "start a;win 0;omen a x;start a;win 0", "omen a y;start a;win 0"},
        {"'win_suns_forged':2", "start a;did 991;win 0", "retry;did 2;win 0"},
        {"'win_best_cascade':4", "start a;did 939;win 0", "retry;did 40;win 0"},
        {"'win_specials_made':4", "start a;did 399;win 0", "retry;did 400;win 0"},
        {"'win_two_specials_at_once':true", "start a;did 999;win 0", "retry;did 1000;win 0"},
        {"'win_without_boons':true", "start a;boon more;win 0", "retry;win 0"},
        {"'win_on_difficulty':'hard'", "start a;difficulty Hardest;win 0", "retry;win 0"},
        {"'win_on_board':'ruins'", "board grand;start a;board ruins;win 0", "retry;win 0"},
        {"'win_at_stop':'b'", "start a;win 0;start b;lose", "retry;win 0"},
        {"'win_at_stop':'b','win_moves_to_spare':5", "start a;win 9;start b;win 4", "retry;win 5"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *session = seeking(cases[i][0]);
        act_all(session, cases[i][1]);
        if (is_found(session)) fail_msg("%s holds too soon", cases[i][0]);
        act_all(session, cases[i][2]);
        if (!is_found(session)) fail_msg("%s does not hold", cases[i][0]);
    }
}

TEST(counts_of_play_are_tested_after_every_move_on_any_board) {
    static const char *const conditions[] = {"'suns_forged':2", "'best_cascade':4",
                                             "'thick_stones_cracked':6"};
    for (int i = 0; i < PL_COUNT(conditions); i++) {
        pl_session *session = seeking(conditions[i]);
        const m3_tally *total = &journey_of(session)->board.total;
        int suns = 0;
        int cracked = 0;
        act_all(session, "start a;win 0;start one");
        while (!is_found(session)) {
            if (!m3_can_move(journey_of(session))) {
                suns += total->made[M3_SUN];
                cracked += total->thick_cracked;
                test_play(session, "retry");
            }
            test_play(session, best_swap(session));
            const bool reached[] = {suns + total->made[M3_SUN] >= 2, total->depth >= 4,
                                    cracked + total->thick_cracked >= 6};
            assert_int_equal(is_found(session), reached[i]);
        }
    }
}

TEST(seals_and_trials_are_counted) {
    pl_session *session = seeking("'seals_stamped':2,'trials_finished':1");
    m3_journey *journey = journey_of(session);
    journey->stops[0].seals |= 4;
    journey->stops[1].seals |= 1;
    m3_discover(journey);
    assert_false(is_found(session));
    journey->counters[M3_IF_TRIALS_FINISHED] = 1;
    m3_discover(journey);
    assert_true(is_found(session));
}

TEST(one_find_enables_another_and_each_pays_once) {
    pl_session *session =
        journey_session("", RELIC("a", "'gold_held':100", ",'reward':{'lapis':7,'boon':'smash'}")
                                RELIC("b", "'stops_won':1", ",'reward':{'gold':75}"));
    win_stop(session, "a", 0);
    assert_count(session, "lapis", 8);
    win_stop(session, "a", 0);
    assert_count(session, "gold", 125);
    assert_int_equal(journey_of(session)->hand.count, 1);
}

TEST(each_kind_of_look_is_free_earned_or_bought) {
    static const char *const kinds[][2] = {{"amulet-sets", ""},
                                           {"frames", ""},
                                           {"sparkles", ",'colours':['red','blue']"},
                                           {"floor-sets", ""}};
    static const char *const looks[][2] = {{"a", ""},
                                           {"free", ""},
                                           {"earned", ",'unlocked_by':{'stars':3}"},
                                           {"sold", ",'currency':'lapis','price':1"}};
    for (int kind = 0; kind < PL_COUNT(kinds); kind++) {
        pl_buf files = {.arena = test_arena()};
        for (int i = 0; i < PL_COUNT(looks); i++) {
            pl_buf_format(&files, THING("%s/%s", "'id':'%s','name':'N','description':'D'%s%s"),
                          kinds[kind][0], looks[i][0], looks[i][0], looks[i][1], kinds[kind][1]);
            static const char *const stones[] = {"bare", "thick", "gilded"};
            for (int n = 0; n < PL_COUNT(stones); n++) {
                pl_buf_format(&files, ",'images/floors/%s/%s.svg':'<svg/>'", looks[i][0],
                              stones[n]);
            }
        }
        pl_session *session = journey_session(ALL_ON, pl_buf_string(&files));
        test_play(session, "wear free");
        assert_contains(assert_refused(session, "wear earned"), "not yours");
        assert_contains(assert_refused(session, "buy earned"), "not for sale");
        assert_contains(assert_refused(session, "buy sold"), "enough lapis");
        win_stop(session, "a", 12);
        assert_refused(session, "wear sold");
        test_play(session, "wear earned\nbuy sold\nundo");
        assert_refused(session, "wear sold");
        test_play(session, "buy sold\njourney\nwear earned\nwear sold");
    }
}

RUN_TESTS(T(each_condition_holds_exactly_when_it_should),
          T(counts_of_play_are_tested_after_every_move_on_any_board),
          T(seals_and_trials_are_counted), T(one_find_enables_another_and_each_pays_once),
          T(each_kind_of_look_is_free_earned_or_bought))
