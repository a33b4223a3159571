#include "engine/words.h"
#include "host/host.h"
#include "playtest/playtest.h"
#include "support/probe.h"

#include <math.h>
#include <string.h>

TEST(amounts_round_the_way_that_is_asked) {
    static const struct {
        double number;
        const char *down, *up;
    } cases[] = {{0, "0", "0"},
                 {0.3, "0.3", "0.3"},
                 {0.1 + 0.2, "0.3", "0.3"},
                 {11.25, "11.2", "11.3"},
                 {99.99, "99.9", "100"},
                 {12345.5, "12,345", "12,346"},
                 {999999.5, "999,999", "1 M"},
                 {1234567, "1.23 M", "1.24 M"},
                 {9.999e11, "999 B", "1 T"},
                 {4.5e42, "4.5e42", "4.5e42"},
                 {1e300, "1e300", "1e300"},
                 {-2.555, "-2.56", "-2.55"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        assert_string_equal(pl_words_amount(test_arena(), cases[i].number, PL_ROUND_DOWN),
                            cases[i].down);
        assert_string_equal(pl_words_amount(test_arena(), cases[i].number, PL_ROUND_UP),
                            cases[i].up);
    }
}

TEST(times_and_templates_read_well) {
    pl_arena *arena = test_arena();
    assert_string_equal(pl_words_duration(arena, 59.6), "1 min");
    assert_string_equal(pl_words_duration(arena, 200), "3 min 20 s");
    assert_string_equal(pl_words_duration(arena, 2 * 86400 + 4 * 3600 + 9), "2 d 4 h");
    assert_string_equal(pl_words_clock(arena, 3800), "1:03:20");
    assert_string_equal(pl_words_whole(arena, -123456), "-123,456");
    assert_string_equal(pl_fill((pl_words){arena}, "{n} {n|egg|eggs}, {m|an egg|eggs} {x} {",
                                PL_SLOTS({"n", "2"}, {"m", "1"})),
                        "2 eggs, an egg {x} {");
}

TEST(the_wilson_interval_has_its_known_values) {
    double low, high;
    pl_wilson(50, 100, &low, &high);
    assert_near(low, 0.40383, 1e-5);
    assert_near(high, 0.59617, 1e-5);
    pl_wilson(1, 1, &low, &high);
    assert_near(low, 0.20655, 1e-5);
    assert_near(high, 1, 0);
}

static double falling(void *context, int64_t value) {
    (void)context;
    return 1000.0 / (double)value;
}

TEST(a_search_finds_the_nearest_whole_number) {
    assert_int_equal(pl_search(1, 1000, 24, falling, NULL), 42);
    assert_int_equal(pl_search(1, 10, 24, falling, NULL), 10);
}

static void count_job(void *context, int index, int worker) {
    ((int *)context)[index] += worker < 4;
}

TEST(workers_run_every_job_once) {
    static int counts[5000];
    pl_workers workers = pl_host_workers(4);
    pl_parallel(&workers, PL_COUNT(counts), count_job, counts);
    for (int i = 0; i < PL_COUNT(counts); i++) assert_int_equal(counts[i], 1);
}

static void report_hostile_names(const pl_game *game, const pl_playtest_options *options,
                                 pl_report *report) {
    (void)options;
    static const double values[] = {NAN, 1e308, -INFINITY, 0};
    const char *name = game->info.title;
    pl_series *series = pl_copy(report->arena, (pl_series[]){{name, values, values, 4}, {name}},
                                2 * sizeof(pl_series));
    report->verdict = "fair";
    report->headline = name;
    for (int i = 0; i < 2; i++)
        pl_report_level(report, &(pl_level){name, "stop", NULL, 4, 1, "hard", "{\"moves\": 9}"});
    pl_report_fact(report, name, "%s", name);
    for (pl_chart_type type = PL_CHART_LINES; type <= PL_CHART_HEAT; type++) {
        pl_report_chart(report, &(pl_chart){type, name, name, name, series, 2, 2});
    }
    pl_write_bool(&report->fields, "won", true);
}

TEST(a_report_keeps_an_authors_text_as_text) {
    const pl_game *game = probe_load("'game.jsonc': {'title': '<script>\\u001b[2J'}, "
                                     "'content/jars/1.json': {'id': 'a', 'size': 1}");
    const pl_kit_tools tools = {&probe_kit, (const pl_bot[]){{"lazy"}, {0}},
                                .playtest = report_hostile_names};
    assert_contains(
        pl_playtest(test_arena(), &tools, game, &(pl_playtest_options){.bot = "keen"})->mistake,
        "\"lazy\"");
    const pl_report *report = pl_playtest(test_arena(), &tools, game, &(pl_playtest_options){0});
    pl_buf page = {.arena = test_arena()}, text = page;
    pl_writer json = {page};
    pl_report_html(report, game, &page);
    pl_report_print(report, game, &text, false);
    pl_report_write(report, game, &json);
    assert_true(strstr(page.data, "&lt;script&gt;") && !strstr(page.data, "<script") &&
                !strstr(page.data, "nan"));
    assert_null(strchr(text.data, '\33'));
    const pl_json *root = pl_json_parse(test_arena(), pl_buf_bytes(&json.buf));
    assert_near(pl_json_number(pl_json_path(root, "levels.1.winRate"), 0), 0.25, 0);
    assert_true(pl_json_bool(pl_json_get(root, "won"), false) &&
                pl_json_path(root, "levels.0.moves"));
}

RUN_TESTS(T(amounts_round_the_way_that_is_asked), T(times_and_templates_read_well),
          T(the_wilson_interval_has_its_known_values), T(a_search_finds_the_nearest_whole_number),
          T(workers_run_every_job_once), T(a_report_keeps_an_authors_text_as_text))
