#include "base/random.h"
#include "support/probe.h"

#define JAM "'content/jars/1.json': {'id': 'jam', 'size': 1}"
#define PLUM "'content/jars/2.json': {'id': 'plum \\'x\\' #1', 'size': 1}"
#define QUOTED_PLUM "\"plum \\\"x\\\" #1\""

static pl_session *two_jars(void) {
    return test_start(probe_load(JAM "," PLUM), 0);
}

static const char *save_of(const pl_session *session) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_session_save(session, &out);
    return out.buf.data;
}

TEST(a_script_goes_on_after_refusals) {
    pl_session *session = two_jars();
    const char *script = "\xef\xbb\xbf# start\r\nseed 2\r\n\r\ndrip jam 3 # three\rdrp jam\nDRIP "
                         "jam\ndrip\ndrip jam 0\npour jam\nseed 1\ndrip \"jam";
    pl_refusals refused = pl_session_run(session, test_arena(), pl_bytes_of(script));
    assert_int_equal(test_number(session, "drops.jam"), 6);
    static const char *const reasons[] = {"Did you mean \"drip\"", "drip JAR [N]",
                                          "from 1 to 99",          "--sandbox",
                                          "first command",         "never closed"};
    assert_int_equal(refused.count, PL_COUNT(reasons));
    for (int i = 0; i < refused.count; i++) assert_contains(refused.items[i].reason, reasons[i]);
    assert_true(refused.items[0].line == 5 && refused.items[5].line == 11);
}

TEST(an_ended_game_takes_no_command) {
    pl_session *session = two_jars();
    test_play(session, "drip jam 50");
    assert_contains(assert_refused(session, "wait 1"), "already won");
}

TEST(real_time_adds_up_and_never_runs_backwards) {
    pl_session *session = two_jars();
    for (int i = 0; i < 600; i++) pl_session_elapse(session, 1 / 60.0, false);
    pl_session_elapse(session, -500, true);
    assert_int_equal(test_number(session, "ticks"), 100);
    assert_string_equal(pl_session_script(session, test_arena()), "seed 0\nwait 10\n");
    assert_int_equal(session->revision, 0);
}

TEST(the_log_replays_to_the_same_hash_through_saves) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        pl_random random = pl_random_from(seed, 0);
        pl_session *session = test_start(probe_load(JAM "," PLUM), seed);
        for (int step = 0; step < 60; step++) {
            int choice = pl_random_below(&random, 8);
            if (choice < 4)
                pl_session_elapse(session, pl_random_unit(&random) * (choice ? 0.3 : 5000),
                                  choice == 1);
            if (choice == 4)
                pl_session_input(session, "@set tab x\ndrip " QUOTED_PLUM " 2\ndrip jam");
            if (choice == 5) pl_session_apply(session, "drip nothing");
            if (choice == 6) session = test_reload(session, session->game);
        }
        pl_session *replay = test_start(session->game, 99);
        test_play(replay, pl_session_script(session, test_arena()));
        assert_int_equal(pl_session_hash(replay), pl_session_hash(session));
    }
}

TEST(a_save_keeps_what_is_gone_until_it_returns) {
    pl_session *session = two_jars();
    test_play(session, "drip jam 2\ndrip " QUOTED_PLUM " 7");
    const pl_game *edited = probe_load(JAM ", 'content/jars/3.json': {'id': 'new', 'size': 1}");
    pl_session *without = test_reload(test_reload(session, edited), edited);
    assert_true(test_number(without, "drops.jam") == 2 && test_number(without, "drops.new") == 0);
    assert_int_equal(pl_session_hash(test_reload(without, session->game)),
                     pl_session_hash(session));
}

TEST(a_save_says_when_its_commands_were_too_many) {
    pl_session *session = two_jars();
    for (int i = 0; i < PL_MAX_LOG_BYTES / 20; i++)
        pl_session_apply(session, "drip " QUOTED_PLUM " 1");
    assert_contains(save_of(session), "\"tooManyCommands\":true");
    pl_session *again = test_reload(session, session->game);
    assert_null(pl_session_script(again, test_arena()));
    assert_int_equal(pl_session_hash(again), pl_session_hash(session));
}

TEST(a_bad_save_is_reported_and_changes_nothing) {
    static const char *const saves[][2] = {
        {"{'playloomSave':1,'kit':'probe','version':1,'state':{'ticks':5", "cut off"},
        {"{'title':'x'}", "not a Playloom save"},
        {"{'playloomSave':1,'kit':'other','version':1,'state':{}}", "other kit"},
        {"{'playloomSave':1,'kit':'probe','game':'theirs','version':1,'state':{}}", "\"theirs\""},
        {"{'playloomSave':2,'kit':'probe','version':1,'state':{}}", "newer"},
        {"{'playloomSave':1,'kit':'probe','version':2,'state':{}}", "newer"},
        {"{'playloomSave':1,'kit':'probe','version':1}", "damaged"},
        {"{'playloomSave':1,'kit':'probe','version':1,'state':{'ticks':1,'drops':{'jam':'x'}}}",
         "\"jam\" is text"},
    };
    pl_session *session = test_start(probe_load("'game.jsonc': {'id': 'ours'}," JAM), 1);
    test_play(session, "drip jam 4");
    const char *before = save_of(session);
    for (int i = 0; i < PL_COUNT(saves); i++) {
        assert_contains(pl_session_load(session, test_arena(), pl_bytes_of(test_json(saves[i][0]))),
                        saves[i][1]);
        assert_string_equal(save_of(session), before);
    }
}

TEST(a_restart_keeps_preferences_only) {
    pl_session *session = two_jars();
    assert_null(pl_session_input(session, "@set tab shop\n@pref sound off\ndrip jam\n@restart 5"));
    assert_true(pl_view_is(&session->view, "sound", "off") &&
                pl_view_is(&session->view, "tab", NULL));
    assert_int_equal(test_number(session, "drops.jam"), 2);
}

TEST(a_score_must_be_earned) {
    const pl_game *game = probe_load("'game.jsonc': {'goal': 30}," JAM);
    static const char *const scripts[][2] = {
        {"seed 0\ndrip jam 15\nwait 0.9\ndrip jam 15", "faster than a person"},
        {"drip jam 30", "faster than a person"},
        {"drip jam 15", "does not reach"},
        {"pour jam\ndrip jam 15\nwait 1\ndrip jam 15", "sandbox"},
        {"wait 1e9\ndrip jam 15\nwait 1\ndrip jam 15", "over the limit"},
    };
    pl_score score;
    bool over_budget;
    for (int i = 0; i < PL_COUNT(scripts); i++) {
        assert_contains(pl_verify_score(game, test_arena(), pl_bytes_of(scripts[i][0]), 10000,
                                        &score, &over_budget),
                        scripts[i][1]);
        assert_int_equal(over_budget, i == 4);
    }
    assert_null(pl_verify_score(game, test_arena(),
                                pl_bytes_of("seed 0\ndrip jam 15\nwait 1\ndrip jam 15"), 10000,
                                &score, &over_budget));
    assert_near(score.value, 1, 0);
}

RUN_TESTS(T(a_script_goes_on_after_refusals), T(an_ended_game_takes_no_command),
          T(real_time_adds_up_and_never_runs_backwards),
          T(the_log_replays_to_the_same_hash_through_saves),
          T(a_save_keeps_what_is_gone_until_it_returns),
          T(a_save_says_when_its_commands_were_too_many),
          T(a_bad_save_is_reported_and_changes_nothing), T(a_restart_keeps_preferences_only),
          T(a_score_must_be_earned))
