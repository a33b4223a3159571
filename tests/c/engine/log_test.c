// Long logs: they are packed, replay exactly, and the script of a score ends at the win.
#include "base/random.h"
#include "engine/session/steps.h"
#include "support/probe.h"

#include <stdio.h>
#include <string.h>

#define JARS                                                                                       \
    "'content/jars/1.json': {'id': 'jam', 'size': 1}, 'content/jars/2.json': {'id': '2.50', "      \
    "'size': 1}, 'content/jars/3.json': {'id': 'two words', 'size': 1}"

static void play_long(pl_session *session, pl_random *random, int steps) {
    for (int i = 0; i < steps; i++) {
        char line[32];
        int count = 1 + pl_random_below(random, 99);
        (void)snprintf(line, sizeof line, "drip %s %d", i % 997 ? "2.50" : "\"two words\"", count);
        assert_null(pl_session_apply(session, line));
        if (i % 3 == 0) pl_session_elapse(session, i % 5000 ? 0.1 : 4000, i % 3000 == 3);
        if (i % 7 == 0) assert_null(pl_session_apply(session, i % 2 ? "wait 0.2" : "wait 0.25"));
    }
}

TEST(a_packed_log_replays_to_the_same_hash_through_saves) {
    pl_random random = pl_random_from(1, 0);
    pl_session *session = test_start(probe_load(JARS), 3);
    for (int part = 0; part < 2; part++) {
        play_long(session, &random, 30000);
        session = test_reload(session, session->game);
    }
    const char *script = pl_session_script(session, test_arena());
    assert_contains(script, "\nsteps ");
    assert_in_range(strlen(script), 60000, 400000);
    pl_session *replay = test_start(session->game, 1);
    test_play(replay, script);
    assert_int_equal(pl_session_hash(replay), pl_session_hash(session));
}

TEST(steps_keep_their_written_form) {
    pl_steps *steps = PL_NEW(test_arena(), pl_steps, 1);
    static const char *const lines[] = {"look 1.5 -0.2", "fire on", "look 359.9 -0.2"};
    for (int i = 0; i < PL_COUNT(lines); i++) {
        pl_command command;
        pl_command_parse(test_arena(), lines[i], strlen(lines[i]), &command);
        assert_true(pl_steps_add(steps, test_arena(), i, &command));
    }
    pl_buf out = {.arena = test_arena()};
    pl_steps_print(steps, &out);
    assert_string_equal(out.data, "steps AeFRgBggHA \"look % %\" \"fire on\"\n");
}

TEST(damaged_steps_are_refused) {
    pl_session *session = test_start(probe_load(JARS), 1);
    static const char *const lines[] = {
        "steps",
        "steps A",
        "steps B \"drip jam\"",
        "steps g \"drip jam\"",
        "steps A \"drip jam %\"",
        "steps A \"steps A wait\"",
        "steps ! \"drip jam\"",
        "steps A \"\"",
        "steps wwwwwwwB \"drip jam\"",
    };
    for (int i = 0; i < PL_COUNT(lines); i++) {
        assert_contains(assert_refused(session, lines[i]), "damaged");
    }
    assert_contains(assert_refused(session, "steps A \"pour jam\""), "--sandbox");
}

TEST(the_script_of_a_score_ends_at_the_win) {
    const pl_game *game =
        test_load("{'id': 'g', 'title': 'G', 'resources': [{'id': 'r'}], 'actions': [{'id': 'a', "
                  "'gives': {'r': 1}}],"
                  " 'upgrades': [{'id': 'u', 'cost': {'r': 1}}], 'goal': {'upgrade': 'u'}}");
    if (!game->kit) skip();
    pl_session *session = test_start(game, 1);
    pl_session_elapse(session, 2, false);
    test_play(session, "click a\nbuy u");
    pl_session_elapse(session, 5000, false);
    session = test_reload(session, game);
    pl_session_elapse(session, 60, true);
    assert_string_equal(pl_session_score_script(session, test_arena()),
                        "seed 1\nwait 2\nclick a\nbuy u\n");
}

RUN_TESTS(T(a_packed_log_replays_to_the_same_hash_through_saves), T(steps_keep_their_written_form),
          T(damaged_steps_are_refused), T(the_script_of_a_score_ends_at_the_win))
