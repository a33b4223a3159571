// The bot and the lower bound on random games with a planted win. bench/idle-census.mjs takes more.
#include "c/idle/planted.h"
#include "kits/idle/bots/trial.h"
#include "support/testing.h"

#include <string.h>

static const pl_workers ONE_THREAD = {.threads = 1};

TEST(steady_matches_the_planted_win_on_a_small_budget) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        pl_arena arena = {0};
        planted_game planted = plant_game(&arena, seed, 20, false);
        idle_request request = {
            .pace = 1, .seed = 1, .effort = 0.025, .retries = 2, .workers = &ONE_THREAD};
        idle_trial trial = idle_try(&arena, planted.game->content, &request, false);
        double seconds = idle_seconds(trial.play.state->ticks);
        if (trial.play.state->status != PL_WON || seconds > 1.1 * planted.seconds ||
            trial.bound.seconds > seconds) {
            fail_msg("%s after %g s; planted %g s, bound %g s\n%s",
                     idle_verdict_names[trial.verdict], seconds, planted.seconds,
                     trial.bound.seconds, planted.text);
        }
        pl_arena_free(&arena);
    }
}

TEST(the_bound_is_under_every_planted_win_and_the_games_use_every_field) {
    static const char *const fields[] = {"cap",
                                         "start",
                                         "decay",
                                         "seasonalDecay",
                                         "drain",
                                         "capBonus",
                                         "uses",
                                         "seasonal",
                                         "cooldown",
                                         "inSeason",
                                         "seasonalCost",
                                         "takes",
                                         "vehicle",
                                         "costRatio",
                                         "produces",
                                         "consumes",
                                         "upkeep",
                                         "leavesAfter",
                                         "most",
                                         "sellShare",
                                         "levels",
                                         "excludes",
                                         "productionMultiplier",
                                         "resourceMultiplier",
                                         "clickMultiplier",
                                         "costMultiplier",
                                         "capMultiplier",
                                         "automates",
                                         "addTime",
                                         "earned",
                                         "below",
                                         "done",
                                         "season",
                                         "year",
                                         "seconds",
                                         "resets",
                                         "any",
                                         "not",
                                         "choices",
                                         "every",
                                         "prestige",
                                         "keeps",
                                         "deadline",
                                         "graceSeconds",
                                         "loop"};
    bool is_used[PL_COUNT(fields)] = {0};
    for (uint64_t seed = 100; seed < 160; seed++) {
        pl_arena arena = {0};
        planted_game planted = plant_game(&arena, seed, 10, false);
        idle_bound bound = idle_bound_of(planted.game->content, 1);
        if (bound.seconds > planted.seconds || bound.is_late)
            fail_msg("bound %g s, planted %g s\n%s", bound.seconds, planted.seconds, planted.text);
        for (int f = 0; f < PL_COUNT(fields); f++)
            is_used[f] |= strstr(planted.text, pl_format(&arena, "\"%s\":", fields[f])) != NULL;
        pl_arena_free(&arena);
    }
    for (int f = 0; f < PL_COUNT(fields); f++) {
        if (!is_used[f]) fail_msg("no game has \"%s\"", fields[f]);
    }
}

RUN_TESTS(T(steady_matches_the_planted_win_on_a_small_budget),
          T(the_bound_is_under_every_planted_win_and_the_games_use_every_field))
