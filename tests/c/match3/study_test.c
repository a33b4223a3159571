// The bots' odds, playtest's report, replays and tuning.
#include "board_support.h"

#include "host/host.h"
#include "kits/match3/bots/study.h"
#include "playtest/playtest.h"
#include "playtest/tune.h"

extern const pl_kit_tools pl_match3_tools;

#define INSET "00000000/01111110/01111110/01122110/01122110/01111110/01111110/00000000"
#define SMALL "..1111../.111111./.111111./.111111./..1111.."

static pl_report *playtest(const pl_game *game, pl_playtest_options options) {
    assert_non_null(game->content);
    return pl_playtest(test_arena(), &pl_match3_tools, game, &options);
}

static double rate_of(const pl_game *game, pl_playtest_options options) {
    const pl_level *level = playtest(game, options)->levels.items;
    return (double)level->wins / level->runs;
}

static const char *as_json(const pl_game *game, pl_playtest_options options) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_report_write(playtest(game, options), game, &out);
    return pl_buf_string(&out.buf);
}

static const char *chamber_file(const char *id, int moves, const char *plan) {
    return pl_format(
        test_arena(),
        "'content/chambers/%s.json': {'id': '%s', 'at': 'first', 'name': 'n', 'text': 't', "
        "'moves': %d, 'floor_plan': %s, 'reward': {'gold': 1}},",
        id, id, moves, plan_of(plan));
}

static const char *puzzle_file(const char *id, const char *goal, int kinds, const char *plan) {
    return pl_format(
        test_arena(),
        "'content/river-events/%s.json': {'id': '%s', 'kind': 'puzzle', 'title': 't', "
        "'text': 't', 'goal': {%s}, 'amulet_types': %d, 'moves': 14, 'floor_plan': %s, "
        "'amulets': ['ant', 'bat', 'cat', 'dog', 'ewe'], 'reward': {'gold': 1}},",
        id, id, goal, kinds, plan_of(plan));
}

#define BLANK "00000000/00000000/00000000/00000000/00000000/00000000/00000000/00000000"
#define COLLECT "'type': 'collect', 'amulet': 'ant', 'count': 15"

static const pl_game *small_journey(void) {
    static const pl_game *game;
    if (game) return game;
    return game = full_game(pl_format(test_arena(), "%s%s%s%s", stop_file("first", 16, SMALL, ""),
                                      stop_file("second", 40, INSET, ""),
                                      chamber_file("cave", 14, SMALL),
                                      puzzle_file("haul", COLLECT, 5, BLANK)));
}

// Its own engine's figures come from 300 games each, so they are good to about 6 points. For the
// collect puzzle the format gives 76% without the floor's outline; 84% is ours on a full 8×8.
TEST(greedy_meets_the_formats_check_values_with_badges) {
    static const struct {
        const char *effect;
        int weight;
    } badges[] = {{"gild_stones", 10}, {"extra_moves", 10}, {"row_and_column", 10},
                  {"gild_around", 4},  {"give_lapis", 3},   {"lose_moves", 1},
                  {"ungild_stones", 1}};
    pl_buf files = {.arena = test_arena()};
    for (int i = 0; i < PL_COUNT(badges); i++) {
        pl_buf_format(
            &files,
            "'content/badges/%d.json': {'id': 'b%d', 'name': 'n', 'looks': 'l', 'text': 't', "
            "'popup': 'p', 'effect': '%s', 'weight': %d, 'colour': '#112233', 'cursed': %s, "
            "'picture': 'star'},",
            i, i, badges[i].effect, badges[i].weight, i >= 5 ? "true" : "false");
    }
    pl_buf_text(&files,
                stop_file("first", 47,
                          "11111111/22112211/22112211/22112211/22112211/11111111/11111111/11111111",
                          "'amulets': ['ant', 'bat', 'cat', 'dog', 'ewe', 'fox']"));
    pl_buf_text(&files,
                chamber_file("sandy", 26, "11111111/1s1ss1s1/11111111/11111111/1s1ss1s1/11111111"));
    pl_buf_text(&files, puzzle_file("thick", "'type': 'gild'", 4,
                                    "..2222../.222222./.222222./.222222./.222222./..2222.."));
    pl_buf_text(&files, puzzle_file("haul", COLLECT, 5, BLANK));
    pl_game *game = full_game(files.data);
    static const struct {
        const char *id;
        double rate;
    } wanted[] = {{"first", 0.62}, {"sandy", 0.7}, {"thick", 0.57}, {"haul", 0.84}};
    for (int i = 0; i < PL_COUNT(wanted); i++) {
        assert_near(rate_of(game, (pl_playtest_options){.only = wanted[i].id, .runs = 1200}),
                    wanted[i].rate, 0.06);
    }
}

TEST(greedy_meets_the_close_check_values) {
    pl_load_options options = pl_host_load_options();
    options.no_media = true;
    const char *failure;
    const pl_game *game =
        pl_host_open(test_arena(), test_shared("cases/match3/plain"), &options, &failure);
    static const struct {
        const char *id;
        double rate, swaps;
    } wanted[] = {{"open", 0.249, 16.5}, {"inset", 0.56, 17.2}, {"round", 0.465, 12.4}};
    for (int i = 0; i < PL_COUNT(wanted); i++) {
        const char *text = as_json(game, (pl_playtest_options){.only = wanted[i].id, .runs = 4000});
        const pl_json *level =
            pl_json_path(pl_json_parse(test_arena(), pl_bytes_of(text)), "levels.0");
        assert_near(pl_json_number(pl_json_get(level, "winRate"), 0), wanted[i].rate, 0.025);
        assert_near(pl_json_number(pl_json_get(level, "swapsPerTurn"), 0), wanted[i].swaps, 0.15);
    }
}

TEST(skill_tells) {
    double rates[M3_BOTS];
    for (int bot = 0; bot < M3_BOTS; bot++) {
        rates[bot] =
            rate_of(small_journey(), (pl_playtest_options){m3_bots[bot].name, "cave", 150});
    }
    assert_true(rates[M3_RANDOM] + 0.1 < rates[M3_GREEDY]);
    assert_true(rates[M3_GREEDY] + 0.1 < rates[M3_PLANNER]);
}

static void run_backwards(const pl_workers *workers, int count, pl_job *job, void *context) {
    for (int i = count - 1; i >= 0; i--) job(context, i, i % workers->threads);
}

TEST(a_report_covers_every_level_and_is_the_same_on_any_threads) {
    const char *text = as_json(small_journey(), (pl_playtest_options){.runs = 40});
    assert_string_equal(
        text,
        as_json(small_journey(), (pl_playtest_options){.runs = 40, .workers = {3, run_backwards}}));
    const pl_json *report = pl_json_parse(test_arena(), pl_bytes_of(text));
    static const char *const levels[][2] = {{"first", "stop"},    {"second", "stop"},
                                            {"haul", "puzzle"},   {"cave", "chamber"},
                                            {"cave/1", "return"}, {"cave/4", "return"}};
    assert_int_equal(pl_json_count(pl_json_get(report, "levels")), PL_COUNT(levels));
    for (int i = 0; i < PL_COUNT(levels); i++) {
        const pl_json *level = pl_json_item(pl_json_get(report, "levels"), i);
        assert_string_equal(pl_json_text(pl_json_get(level, "id"), ""), levels[i][0]);
        assert_string_equal(pl_json_text(pl_json_get(level, "kind"), ""), levels[i][1]);
    }
    assert_string_equal(pl_json_text(pl_json_path(report, "levels.1.verdict"), ""), "too-easy");
    assert_int_equal(pl_json_int(pl_json_path(report, "journeys.1.rows"), 0), 13);
    assert_true(pl_json_number(pl_json_path(report, "journeys.0.meanTries"), 0) >= 1);
}

TEST(options_choose_the_set_up_or_are_refused_by_name) {
    const pl_game *game = small_journey();
    assert_true(rate_of(game, (pl_playtest_options){.only = "first",
                                                    .runs = 200,
                                                    .given = PL_NAMES("difficulty", "hardest")}) +
                    0.2 <
                rate_of(game, (pl_playtest_options){.only = "first",
                                                    .runs = 200,
                                                    .given = PL_NAMES("difficulty", "Relaxed")}));
    assert_contains(as_json(game, (pl_playtest_options){.only = "first",
                                                        .runs = 1,
                                                        .given = PL_NAMES("board", "grand:10x12")}),
                    "\"rows\":12");
    assert_contains(playtest(game, (pl_playtest_options){.only = "cove"})->mistake, "\"cave\"");
    assert_contains(
        playtest(game, (pl_playtest_options){.given = PL_NAMES("difficulty", "x")})->mistake,
        "Relaxed");
    assert_contains(
        playtest(game, (pl_playtest_options){.given = PL_NAMES("board", "classic:9x9")})->mistake,
        "8x15");
}

TEST(the_page_has_a_curve_and_a_heat_map) {
    pl_report *report = playtest(
        small_journey(), (pl_playtest_options){.only = "first", .runs = 60, .wants_charts = true});
    const pl_chart *charts[3] = {0};
    for (int i = 0; i < report->blocks.count; i++) {
        const pl_chart *chart = report->blocks.items[i].chart;
        if (chart) charts[chart->type] = chart;
    }
    assert_int_equal(charts[PL_CHART_BARS]->series_count, M3_BOTS);
    const pl_series *curve = charts[PL_CHART_LINES]->series, *heat = charts[PL_CHART_HEAT]->series;
    assert_true(curve->y[0] < 0.5 && curve->y[curve->count - 1] > 0.9);
    assert_true(heat->y[0] < 0 &&
                heat->y[2] > heat->y[2 * 8 + 3]); // a gap; a corner and the middle
}

TEST(a_replay_wins_the_journey) {
    pl_report *report =
        playtest(small_journey(),
                 (pl_playtest_options){"random", .runs = 1, .seed = 7, .wants_replay = true});
    pl_session *session = test_start(small_journey(), 1);
    test_play(session, report->replay);
    assert_int_equal(pl_session_status(session), PL_WON);
}

TEST(games_played_past_their_budget_give_the_rate_at_every_setting) {
    for (int moves = 12; moves <= 20; moves += 8) {
        m3_study study;
        m3_results as_set, past;
        pl_playtest_options options = {.only = "first"};
        const m3_content *content = full_game(stop_file("first", moves, SMALL, ""))->content;
        assert_null(m3_study_begin(&study, test_arena(), content, &options));
        m3_measure_course(&study, study.courses.items, M3_AS_SET, 300, &as_set);
        m3_measure_course(&study, study.courses.items, M3_EVERY_BUDGET, 300, &past);
        assert_near(m3_win_rate_at(&past, moves), m3_win_rate(&as_set), 0.005);
    }
}

static pl_tune_result *tune(const pl_game *game, const char *only, const char *target,
                            const char *value) {
    return pl_tune(test_arena(), &pl_match3_tools, game,
                   &(pl_tune_options){{.only = only, .runs = 400}, target, value});
}

TEST(tuning_brings_levels_to_the_curve) {
    pl_tune_result *result = tune(small_journey(), NULL, "curve", "85,40%");
    assert_null(result->tuning.failure);
    pl_load_options options = {.no_media = true};
    const pl_game *tuned =
        pl_game_rewritten(test_arena(), small_journey(), result->rewrites, &options);
    assert_near(rate_of(tuned, (pl_playtest_options){.only = "first", .runs = 600, .seed = 9}),
                0.85, 0.07);
    assert_near(rate_of(tuned, (pl_playtest_options){.only = "second", .runs = 600, .seed = 9}),
                0.4, 0.08);
    assert_near(rate_of(tuned, (pl_playtest_options){.only = "haul", .runs = 600, .seed = 9}), 0.7,
                0.08);
}

TEST(tuning_says_why_no_value_works) {
    pl_game *trivial =
        full_game(stop_file("first", 20, "00000000/00000000/00010000/00000000/00000000", ""));
    assert_contains(tune(trivial, NULL, NULL, NULL)->tuning.failure, "more stone");
    pl_game *mixed =
        full_game(pl_format(test_arena(), "%s%s",
                            stop_file("a", 20, "00000000/00000000/00010000/00000000/00000000", ""),
                            stop_file("b", 40, SMALL, "")));
    const pl_tuning *partly = &tune(mixed, NULL, NULL, NULL)->tuning;
    assert_null(partly->failure);
    assert_contains(partly->notes.items[0], "more stone");
    assert_contains(tune(trivial, NULL, "rate", "150")->tuning.mistake, "1 to 99");
    assert_contains(tune(small_journey(), "cave/1", NULL, NULL)->tuning.mistake, "chamber");
}

static const pl_game *tuned_with(const pl_game *game, pl_tune_options options) {
    pl_tune_result *result = pl_tune(test_arena(), &pl_match3_tools, game, &options);
    assert_null(result->tuning.mistake);
    assert_null(result->tuning.failure);
    return pl_game_rewritten(test_arena(), game, result->rewrites,
                             &(pl_load_options){.no_media = true});
}

static const pl_advice *advice_of(const pl_report *report, const char *code) {
    for (int i = 0; i < report->advice.count; i++) {
        if (pl_text_is(report->advice.items[i].code, code)) return &report->advice.items[i];
    }
    return NULL;
}

TEST(ruins_and_omega_are_tuned_apart_from_the_classic_board) {
    static const char *const boards[] = {"ruins", "omega:10x9"};
    for (int i = 0; i < PL_COUNT(boards); i++) {
        pl_playtest_options options = {
            .only = "first", .runs = 120, .given = PL_NAMES("board", boards[i])};
        const pl_game *tuned =
            tuned_with(small_journey(), (pl_tune_options){options, "rate", "40"});
        const m3_stop *stop = ((const m3_content *)tuned->content)->stops.items;
        assert_int_equal(stop->moves, 16);
        assert_true(stop->board_moves[M3_RUINS + i] > 0);
        options.seed = 9;
        assert_near(rate_of(tuned, options), 0.4, 0.15);
    }
}

TEST(a_return_that_is_no_harder_is_reported_and_mended) {
    pl_playtest_options options = {.only = "cave/1", .runs = 500};
    const pl_game *game =
        full_game(pl_format(test_arena(), "%s%s", chamber_file("cave", 16, SMALL),
                            "'content/settings.jsonc': {'returning': {'badge_chance_percent': 20, "
                            "'curse_multiplier': 1}},"));
    assert_non_null(advice_of(playtest(game, options), "return-not-harder"));
    game = tuned_with(game, (pl_tune_options){{.only = "cave", .runs = 500}});
    assert_null(advice_of(playtest(game, options), "return-not-harder"));
}

TEST(a_deadline_leaves_a_share_of_the_moves_to_spare) {
    pl_playtest_options options = {.only = "second", .runs = 200};
    const m3_content *none =
        tuned_with(small_journey(), (pl_tune_options){options, "deadline=0"})->content;
    const m3_content *half =
        tuned_with(small_journey(), (pl_tune_options){options, "deadline=50%"})->content;
    assert_int_equal(half->stops.items[1].moves, 2 * none->stops.items[1].moves);
}

TEST(advice_names_the_place_and_the_goal_in_the_way) {
    const char *goals = "'goals': [{'type': 'score', 'points': 100}, {'type': 'collect', 'amulet': "
                        "'ant', 'count': 60}]";
    const pl_game *game =
        full_game(pl_format(test_arena(), "%s%s", stop_file("easy", 110, SMALL, goals),
                            stop_file("hard", 20, SMALL, goals)));
    const pl_report *report = playtest(game, (pl_playtest_options){.runs = 110});
    const pl_advice *first = report->advice.items;
    assert_contains(first->text, "hard is too hard");
    assert_contains(first->text, "collect goal is unmet in 100%");
    assert_contains(first->text, "Set \"moves\" to");
    assert_int_equal(
        first->place.span.start,
        pl_json_get(((const m3_content *)game->content)->stops.items[1].json, "moves")->span.start);
    assert_contains(advice_of(report, "goal-met-early")->text, "easy meets its score goal");
    assert_true(report->rating >= PL_TOO_HARD);
}

TEST(bots_play_for_each_goal) {
    static const char *const goals[] = {
        "'type': 'collect', 'amulet': 'ant', 'count': 22", "'type': 'score', 'points': 2200",
        "'type': 'break', 'cover': 'ice'", "'type': 'drop', 'picture': 'star', 'count': 2"};
    for (int i = 0; i < PL_COUNT(goals); i++) {
        const pl_game *game = full_game(stop_file(
            "a", i == 2 ? 10 : 18, "0000000./0i000i0./0000000./000i000./0000000./0000000.",
            pl_format(test_arena(), "'goals': [{%s}]", goals[i])));
        assert_true(rate_of(game, (pl_playtest_options){"greedy", "a", 100}) >
                    rate_of(game, (pl_playtest_options){"random", "a", 100}) + 0.15);
    }
}

RUN_TESTS(T(ruins_and_omega_are_tuned_apart_from_the_classic_board),
          T(a_return_that_is_no_harder_is_reported_and_mended),
          T(a_deadline_leaves_a_share_of_the_moves_to_spare),
          T(advice_names_the_place_and_the_goal_in_the_way), T(bots_play_for_each_goal),
          T(greedy_meets_the_formats_check_values_with_badges),
          T(greedy_meets_the_close_check_values), T(skill_tells),
          T(a_report_covers_every_level_and_is_the_same_on_any_threads),
          T(options_choose_the_set_up_or_are_refused_by_name),
          T(the_page_has_a_curve_and_a_heat_map), T(a_replay_wins_the_journey),
          T(games_played_past_their_budget_give_the_rate_at_every_setting),
          T(tuning_brings_levels_to_the_curve), T(tuning_says_why_no_value_works))
