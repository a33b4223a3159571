// The bots, their report, and tuning.
#include "town.h"

#include "kits/estate/rules/outlook.h"
#include "kits/registry.h"
#include "playtest/playtest.h"
#include "playtest/tune.h"
#include "support/apart.h"

#define SHOP "'price': 2000, 'maxfame': 100, 'fame': 80"
#define BAR "'capacity': 2, 'cost': 100, 'exp_cap_cost': 200, 'exp_cap_in_slots': 1"

static const pl_report *playtest(const pl_game *game, int runs) {
    assert_non_null(game->content);
    return pl_playtest(test_arena(), pl_tools_named("estate"), game,
                       &(pl_playtest_options){
                           .runs = runs, .seed = 1, .wants_replay = true, .wants_charts = true});
}

static const pl_json *fields_of(const pl_report *report, const pl_game *game) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_report_write(report, game, &out);
    return pl_json_parse(test_arena(), pl_buf_bytes(&out.buf));
}

static const pl_json *assert_fair(const pl_game *game, int runs) {
    const pl_report *report = playtest(game, runs);
    if (!pl_text_is(report->verdict, "fair")) fail_msg("%s", report->headline);
    pl_session *session = test_start(game, 0);
    assert_int_equal(pl_session_run(session, test_arena(), pl_bytes_of(report->replay)).count, 0);
    assert_int_equal(pl_session_status(session), PL_WON);
    return fields_of(report, game);
}

TEST(the_example_has_real_choices) {
    const pl_json *fields = assert_fair(test_open(EXAMPLE), 4);
    assert_false(pl_json_bool(pl_json_get(fields, "idleWins"), true));
    assert_true(pl_json_number(pl_json_get(fields, "casualWinRate"), 1) < 0.75);
    assert_int_equal(pl_json_get(fields, "dominant")->count, 0);
    assert_int_equal(pl_json_get(fields, "neverPays")->count, 0);
}

TEST(the_small_games_and_four_bare_files_are_fair) {
    assert_fair(test_open(STARTER), 4);
    assert_fair(test_open("src/kits/estate/example.json"), 4);
    assert_fair(test_open(PLAIN), 4);
}

TEST(four_files_of_any_scale_can_be_won) {
    for (uint64_t seed = 1; seed <= 5; seed++) assert_fair(random_town(seed), 2);
}

TEST(the_report_names_what_never_pays) {
    const pl_game *game = TOWN(.shop = SHOP, .bar = BAR, .sign = "'cost': 900",
                               .tap = "'cost': 200, 'job_effectiveness_mod': 20",
                               .crew = "'role': 'guard', 'cost': 50", .settings = "'goal': 30000");
    const pl_json *fields = assert_fair(game, 4);
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_write_json(&out, NULL, pl_json_get(fields, "neverPays"));
    assert_string_equal(out.buf.data,
                        test_json("['business:Crew','upgrade:Sign','advert:Poster']"));
    // The only way to begin has no rival by design.
    assert_int_equal(pl_json_get(fields, "dominant")->count, 0);
    assert_in_range(pl_json_int(pl_json_path(fields, "purchases.0.paybackDays"), 0), 5, 20);
}

#define TRADE "'role': 'serve', 'exp_cap_cost': 100, 'exp_cap_in_slots': 1"
#define DEAR_SHOP "'price': 9500, 'maxfame': 100, 'fame': 80" // leaves 500 of the starting gold
#define RICH_CREW TRADE ", 'income': 40, 'cost': 900"

TEST(a_business_that_beats_its_rival_by_far_dominates) {
    const pl_game *game =
        TOWN(.shop = SHOP, .bar = TRADE, .crew = RICH_CREW, .settings = "'goal': 60000");
    assert_string_equal(pl_json_text(pl_json_path(assert_fair(game, 4), "dominant.0"), ""),
                        "business:Crew");
}

TEST(the_planner_starts_with_what_it_can_afford) {
    const pl_game *game =
        TOWN(.shop = DEAR_SHOP, .bar = TRADE, .crew = RICH_CREW, .settings = "'goal': 30000");
    assert_near(pl_json_number(pl_json_get(assert_fair(game, 16), "winRate"), 0), 1, 0);
}

TEST(advice_never_moves_the_goal_the_wrong_way) {
    for (int deadline = 12; deadline <= 48; deadline *= 2) {
        for (int goal = 11000; goal <= 44000; goal *= 2) {
            const char *settings =
                pl_format(test_arena(), "'goal': %d, 'deadline': %d", goal, deadline);
            const pl_report *report =
                playtest(TOWN(.shop = SHOP, .bar = BAR, .settings = settings), 2);
            if (report->suggestion.key)
                assert_int_equal(report->suggestion.value > goal, report->rating == PL_TOO_EASY);
        }
    }
    const pl_report *report = playtest(TOWN(.shop = DEAR_SHOP, .bar = "'cost': 900",
                                            .crew = "'role': 'guard'", .settings = "'goal': 30000"),
                                       2);
    assert_null(report->suggestion.key);
    assert_contains(report->advice.items[0].text, "never gets richer");
}

TEST(reports_are_in_the_games_currency) {
    const pl_game *game =
        TOWN(.shop = SHOP, .bar = BAR,
             .settings = "'goal': 1e7, 'deadline': 20, 'words': {'gold': ['shell', 'shells']}");
    const pl_report *report = playtest(game, 2);
    assert_contains(report->headline, " shells at best");
    assert_contains(report->suggestion.label, " shells");
}

TEST(verdicts_say_what_is_wrong) {
    const pl_report *report =
        playtest(TOWN(.shop = SHOP, .bar = BAR, .settings = "'goal': 1e7, 'deadline': 40"), 4);
    assert_string_equal(report->verdict, "unwinnable");
    assert_string_equal(report->suggestion.key, "goal");
    const char *settings =
        pl_format(test_arena(), "'goal': %.0f, 'deadline': 40", report->suggestion.value);
    assert_fair(TOWN(.shop = SHOP, .bar = BAR, .settings = settings), 4);
    assert_contains(playtest(TOWN(.shop = SHOP, .settings = "'goal': 5"), 4)->headline,
                    "only ends the day");
    assert_contains(playtest(TOWN(.shop = "'price': 1e6, 'maxfame': 9, 'fame': 9"), 4)->headline,
                    "opens nothing");
}

TEST(the_outlook_is_near_what_play_brings) {
    pl_session *s = town_start(
        test_open(EXAMPLE), "buy 3\nmarket Timber 12\nbuild 3 TeaRoom\nday\nexpand 3 TeaRoom\nday\n"
                            "advert 3 Handbills on\nsteward 3 on");
    const estate_state *state = s->state;
    estate_outlook outlook;
    estate_look_ahead(state, &state->holdings[2], ESTATE_OUTLOOK_DAYS, &outlook);
    double takings = 0;
    for (int day = 0; day < ESTATE_OUTLOOK_DAYS; day++) {
        test_play(s, "day");
        takings += (double)state->holdings[2].yesterday.lines[ESTATE_TAKINGS] / ESTATE_OUTLOOK_DAYS;
    }
    assert_near(outlook.takings, takings, 0.15 * takings);
}

static const pl_tune_result *tune(const pl_game *game, const char *target, const char *value) {
    return pl_tune(test_arena(), pl_tools_named("estate"), game,
                   &(pl_tune_options){{.runs = 16, .seed = 1}, target, value});
}

TEST(tuning_sets_the_goal_even_without_a_settings_file) {
    const pl_game *game = test_open(PLAIN);
    const pl_tune_result *result = tune(game, "days", "50");
    assert_null(result->tuning.failure);
    assert_string_equal(result->rewrites.items[0].path, "game.jsonc");
    const pl_game *tuned = pl_game_rewritten(test_arena(), game, result->rewrites,
                                             &(pl_load_options){.no_media = true});
    assert_near(pl_json_number(pl_json_get(assert_fair(tuned, 8), "daysToWin"), 0), 50, 5);
}

TEST(tuning_has_other_targets_and_says_why_it_fails) {
    const pl_game *game =
        TOWN(.shop = SHOP, .bar = BAR, .settings = "'goal': {'net_worth': 20000}, 'deadline': 10");
    const pl_tune_result *result = tune(game, "deadline", NULL);
    assert_null(result->tuning.failure);
    assert_true(result->tuning.changes.items[0].to > 20);
    assert_near(tune(game, "deadline", "50%")->tuning.changes.items[0].to,
                1.5 * result->tuning.changes.items[0].to, 2);
    const pl_tuning *risky =
        &tune(TOWN(.shop = SHOP, .bar = BAR,
                   .settings =
                       "'deadline': 30, 'gazette': [{'text': 'Rain', 'clients': 0.2}, 'Sun']"),
              "win-rate", "0.5")
             ->tuning;
    assert_contains(risky->notes.items[risky->notes.count - 1], "too hard");
    assert_contains(tune(game, "length", "11d")->tuning.failure, "day 10");
    assert_string_equal(tune(game, NULL, NULL)->tuning.changes.items[0].key, "net_worth");
    assert_contains(tune(game, "days", "11")->tuning.failure, "day 10");
    assert_non_null(tune(game, "win-rate", "7")->tuning.mistake);
    assert_contains(tune(TOWN(.shop = "'price': 1"), NULL, NULL)->tuning.failure, "no richer");
}

static int advice_line(const pl_report *report, const char *code) {
    for (int i = 0; i < report->advice.count; i++) {
        const pl_advice *advice = &report->advice.items[i];
        if (pl_text_is(advice->code, code))
            return pl_source_line(advice->place.span.source, advice->place.span.start);
    }
    return 0;
}

TEST(the_report_says_what_to_change_and_where) {
    const pl_report *report = playtest(TOWN(.shop = SHOP, .bar = BAR, .sign = "'cost': 900",
                                            .settings = "'goal': 40000, 'deadline': 400"),
                                       2);
    assert_int_equal(report->rating, PL_TOO_EASY);
    assert_string_equal(report->advice.items[0].code, "goal-too-early");
    assert_int_equal(advice_line(report, "goal-too-early"), 1);
    assert_int_equal(advice_line(report, "never-worth-buying"), 3);
    assert_int_equal(advice_line(report, "money-piles-up"), 8);
}

TEST(places_that_come_with_an_opening_are_known_to_pay) {
    assert_int_equal(advice_line(playtest(test_open("games/estate/camions-de-lisbonne"), 4),
                                 "never-worth-buying"),
                     0);
}

TEST(workers_with_no_memory_in_common_change_no_result) {
    const pl_game *game = test_open(STARTER);
    pl_playtest_options options = {.runs = 6, .seed = 1, .wants_replay = true};
    const char *texts[2];
    for (int i = 0; i < 2; i++) {
        if (i == 1) options.workers = test_workers_apart;
        const pl_report *report =
            pl_playtest(test_arena(), pl_tools_named("estate"), game, &options);
        pl_writer out = {.buf = {.arena = test_arena()}};
        pl_report_write(report, game, &out);
        texts[i] = pl_format(test_arena(), "%s%s", pl_buf_string(&out.buf), report->replay);
    }
    assert_string_equal(texts[0], texts[1]);
    assert_true(test_jobs_apart > 2 * options.runs);
}

RUN_TESTS(T(a_business_that_beats_its_rival_by_far_dominates),
          T(the_planner_starts_with_what_it_can_afford),
          T(advice_never_moves_the_goal_the_wrong_way), T(reports_are_in_the_games_currency),
          T(workers_with_no_memory_in_common_change_no_result),
          T(the_report_says_what_to_change_and_where),
          T(places_that_come_with_an_opening_are_known_to_pay), T(the_example_has_real_choices),
          T(the_small_games_and_four_bare_files_are_fair), T(four_files_of_any_scale_can_be_won),
          T(the_report_names_what_never_pays), T(verdicts_say_what_is_wrong),
          T(the_outlook_is_near_what_play_brings),
          T(tuning_sets_the_goal_even_without_a_settings_file),
          T(tuning_has_other_targets_and_says_why_it_fails))
