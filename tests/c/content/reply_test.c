// Chats' replies: the game that was meant is read, or the cause is named.
#include "base/random.h"
#include "reading.h"
#include "support/probe.h"

#include <string.h>

#define DRAFT                                                                                      \
    "{'id': 'a', 'title': 'A much longer draft', 'jars': [{'n': 4000}], 'more': [1], 'goal': 1}"
#define FINAL "{'id':'a','title':'A','jars':[{'n':40}],'goal':1}"
#define FENCED(json) "\n```json\n" json "\n```\n"

static void assert_reading(const char *reply, const char *compact, const char *code) {
    reading r = read_text(reply);
    int count = r.problems.errors + r.problems.warnings;
    if (count != (code != NULL) || (code && !pl_problems_find(&r.problems, code)))
        fail_msg("%s\n%s", reply, r.printed);
    if (compact) assert_string_equal(r.compact, test_json(compact));
}

TEST(the_last_whole_game_is_read_and_the_choice_is_named) {
    static const char *const replies[] = {
        "<think>" FENCED(DRAFT) "Too dear.</think>" FENCED(FINAL),
        "<think>Say " DRAFT " first.</think>\n" FINAL,
        "Before:" FENCED(DRAFT) "After:" FENCED(FINAL) "One jar is" FENCED("{'n': 40}"),
        "Before:\n" DRAFT "\nAfter:\n" FINAL "\nEnjoy!",
        DRAFT "\n\nSorry, that was wrong:\n\n" FINAL,
        DRAFT " or rather " FINAL,
        "Old:" FENCED(DRAFT) "New:\n" FINAL,
    };
    for (int i = 0; i < PL_COUNT(replies); i++) assert_reading(replies[i], FINAL, "several-games");
}

TEST(a_draft_never_stands_in_for_a_final_game_that_is_cut_off) {
    reading r = read_text("Draft:" FENCED(DRAFT) "Final:\n```json\n{'id':'a','title':'A','ja");
    assert_null(r.root);
    assert_contains(r.printed, "[cut-off]");
}

TEST(a_change_after_the_game_is_not_passed_over_in_silence) {
    assert_reading(FENCED(FINAL) "Then change:" FENCED("'jars': [{'n': 4}]"), FINAL,
                   "unused-block");
    assert_reading(FENCED(FINAL) "Then add:" FENCED("{'lids': [{'n': 4}]}"), FINAL, "unused-block");
    assert_reading("It has" FENCED("'jars': [{'n': 4}]") FENCED(FINAL), FINAL, NULL);
}

TEST(a_comment_in_place_of_content_is_reported) {
    static const char *const lists[] = {"/* ... existing jars, unchanged ... */",
                                        "\n// same as before\n",
                                        "1,\n// ...\n2",
                                        "1,\n// rest of the jars\n",
                                        "\n// (other jars omitted for brevity)\n1",
                                        "/* … */ 1",
                                        "1, // ... more jars\n2",
                                        "\n// ... los demás\n"};
    for (int i = 0; i < PL_COUNT(lists); i++) {
        assert_reading(pl_format(test_arena(), "{'jars': [%s]}", lists[i]), NULL, "left-out");
    }
    assert_reading("// ...and so it begins\n{'a': 1, // unchanged\n// All other jars cost "
                   "more.\n'b': [/* none yet */]}",
                   NULL, NULL);
}

TEST(a_part_or_a_split_is_named) {
    assert_reading("Replace this:" FENCED("'jars': [{'n': 4}]"), NULL, "partial-reply");
    assert_reading("'jars': [{'n': 4}]", NULL, "partial-reply");
    assert_reading(FENCED("{'id': 'a', 'title': 'A',") "and" FENCED("'jars': [], 'goal': 1}"), NULL,
                   "split-reply");
    assert_reading(FENCED("{'jars': [{'n': 1},") "and" FENCED("{'n': 2}, {'n': 3}], 'goal': 1}"),
                   NULL, "split-reply");
    assert_reading(FENCED("{'jars': [1, 2,") "and" FENCED("3]}"), NULL, "split-reply");
    assert_only_problem(test_load("[{'id': 'jam'}]"), "partial-reply");
    assert_only_problem(test_load("**content/jars/a.json**" FENCED("{'id': 'jam'}")),
                        "partial-reply");
    assert_only_problem(
        test_load("content/a.json" FENCED("{'id': 'jam'}") "content/b.json" FENCED("{'size': 1}")),
        "split-reply");
    assert_only_problem(
        probe_load_bytes("a.txt", pl_bytes_of(test_json("Fixed:" FENCED(
                                      "{'kit': 'probe', 'files': {'notes.json': {}}}")))),
        "partial-reply");
}

TEST(a_python_dict_gets_only_its_true_problems) {
    const char *dict = "game = {'id': 'a', 'title': \"Mia's\", 'on': True, 'jars': [{'n': None, "
                       "'name': 'x', 'at': (1, 2), 'of': ('a', 'b')}], 'b': False}\nprint(game)";
    reading r = read_bytes(pl_bytes_of(dict));
    if (r.problems.errors != 3) fail_msg("%s", r.printed);
    assert_contains(r.printed, "[single-quotes]");
    assert_contains(r.printed, "[bad-word]");
    assert_contains(r.printed, "[round-brackets]");
}

TEST(whatever_surrounds_the_final_game_it_is_the_one_read) {
    static const char *const around[] = {"Sure! It isn’t hard {really}.\n",
                                         "# Step [1]\n",
                                         FENCED("{'n': 4}"),
                                         "Use {'n': 5} for more.\n",
                                         "\n```svg\n<svg><style>g {fill: red}</style></svg>\n```\n",
                                         "- a “list”: of things\n",
                                         FENCED("'jars': [{'n': 1}]"),
                                         FENCED(DRAFT),
                                         "Or\n" DRAFT "\nperhaps.\n"};
    for (uint64_t seed = 0; seed < 2000; seed++) {
        pl_random random = pl_random_from(seed, 0);
        pl_buf reply = {.arena = test_arena()};
        for (int n = pl_random_below(&random, 5); n > 0; n--)
            pl_buf_text(&reply, around[pl_random_below(&random, PL_COUNT(around))]);
        pl_buf_text(&reply, seed % 2 ? FENCED(FINAL) : "Here:\n" FINAL "\nDone.\n");
        for (int n = pl_random_below(&random, 4); n > 0; n--)
            pl_buf_text(&reply, around[pl_random_below(&random, PL_COUNT(around) - 2)]);
        reading r = read_text(reply.data);
        if (r.problems.errors || !pl_text_is(r.compact, test_json(FINAL)))
            fail_msg("%s\n%s", reply.data, r.printed);
        if (strstr(reply.data, "draft")) assert_contains(r.printed, "[several-games]");
    }
}

TEST(too_many_values_are_refused_by_name) {
    pl_problems problems = {.arena = test_arena(), .values_read = PL_MAX_VALUES - 3};
    assert_non_null(pl_json_read(test_arena(), "a.json", pl_bytes_of("[0, 0, 0]"), &problems));
    assert_null(pl_json_read(test_arena(), "b.json", pl_bytes_of("[0]"), &problems));
    assert_null(pl_json_read(test_arena(), "c.json", pl_bytes_of("[0]"), &problems));
    assert_int_equal(problems.errors, 1);
    assert_non_null(pl_problems_find(&problems, "too-many-values"));
}

RUN_TESTS(T(the_last_whole_game_is_read_and_the_choice_is_named),
          T(a_draft_never_stands_in_for_a_final_game_that_is_cut_off),
          T(a_change_after_the_game_is_not_passed_over_in_silence),
          T(a_comment_in_place_of_content_is_reported), T(a_part_or_a_split_is_named),
          T(a_python_dict_gets_only_its_true_problems),
          T(whatever_surrounds_the_final_game_it_is_the_one_read),
          T(too_many_values_are_refused_by_name))
