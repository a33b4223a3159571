// The toy kit's own rules, screen and bot. The tests named "every kit" do the rest.
#include "engine/ui.h"
#include "kits/registry.h"
#include "playtest/playtest.h"
#include "playtest/tune.h"
#include "support/testing.h"

TEST(the_bots_replay_wins_and_the_screen_says_so) {
    const pl_game *game = test_open("games/toy/starter");
    assert_clean(game);
    const pl_report *report =
        pl_playtest(test_arena(), pl_tools_named("toy"), game, &(pl_playtest_options){.seed = 1});
    assert_int_equal(report->rating, PL_FAIR);
    pl_session *session = test_start(game, 0);
    test_play(session, report->replay);
    assert_true(pl_ui_shows(pl_ui_build(session, test_arena()), "You won!"));
}

TEST(tuning_mends_a_game_that_is_too_hard) {
    const pl_game *game =
        TEST_OPEN_WITH("games/toy/starter", "game.jsonc", "{'kit': 'toy', 'turns': 3}");
    const pl_kit_tools *tools = pl_tools_named("toy");
    const pl_report *report = pl_playtest(test_arena(), tools, game, &(pl_playtest_options){0});
    assert_int_equal(report->rating, PL_TOO_HARD);
    assert_string_equal(pl_advice_place(test_arena(), &report->advice.items[0]), "game.jsonc:1");
    static const char *const spellings[] = {"deadline=50%", "deadline=0.5", "deadline=50",
                                            "deadline=2x"};
    for (int i = 0; i < PL_COUNT(spellings); i++) {
        const pl_tune_result *result =
            pl_tune(test_arena(), tools, game, &(pl_tune_options){.target = spellings[i]});
        assert_near(result->tuning.changes.items[0].to, 24, 0);
    }
    assert_non_null(
        pl_tune(test_arena(), tools, game, &(pl_tune_options){.target = "deadline=soon"})
            ->tuning.mistake);
}

RUN_TESTS(T(the_bots_replay_wins_and_the_screen_says_so), T(tuning_mends_a_game_that_is_too_hard))
