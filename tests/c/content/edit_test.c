#include "playtest/tune.h"
#include "reading.h"
#include "support/probe.h"

static void assert_inserted(const char *before, const char *text, bool first, const char *after) {
    pl_edits edits = {0};
    pl_edit_insert(test_arena(), &edits, read_text(before).root, test_json(text), first);
    assert_string_equal(pl_edits_apply(test_arena(), edits).items->bytes.data, test_json(after));
}

TEST(an_insertion_follows_the_layout) {
    assert_inserted("{ 'a': 1 }", "'b': 2", false, "{ 'a': 1, 'b': 2 }");
    assert_inserted("{}", "'b': 2", false, "{ 'b': 2 }");
    assert_inserted("{\r\n\t'a': 1,\r\n}", "'b': 2", false, "{\r\n\t'a': 1,\r\n\t'b': 2,\r\n}");
    assert_inserted("{\n  'a': 1 // one\n}", "'b': 2", false, "{\n  'a': 1, // one\n  'b': 2\n}");
    assert_inserted("{\n  // one\n  'a': 1\n}", "'b': 2", true,
                    "{\n  'b': 2,\n  // one\n  'a': 1\n}");
    assert_inserted("[]", "{\n  'b': 2\n}", false, "[\n  {\n    'b': 2\n  }\n]");
}

static pl_rewrites resize(const pl_game *game) {
    const pl_change change = {((const probe_content *)game->content)->jars.items[0].json, "size",
                              .from = 1, .to = 42, .what = "jam"};
    return pl_apply_changes(test_arena(), game, &change, 1);
}

TEST(a_change_touches_only_its_number) {
    const char *form = "Here \xe9:\n```json\n{'kit': 'probe', 'files': {\r\n'content/jars/a.json': "
                       "{'id': 'jam', 'SIZE': /* x */ %s,}}}\n```";
    const pl_game *game =
        probe_load_bytes("a.json", pl_bytes_of(test_json(pl_format(test_arena(), form, "'1'"))));
    pl_rewrites rewrites = resize(game);
    assert_string_equal(rewrites.items->bytes.data, test_json(pl_format(test_arena(), form, "42")));
    assert_contains(rewrites.items->diff, "--- a.json\n+++ a.json\n@@ -4,1 +4,1 @@ jam\n-");
}

TEST(a_change_reaches_a_file_that_came_as_a_string) {
    const pl_game *game =
        probe_load("'content/jars/a.json': '{\\'id\\': \\'jam\\', // keep\\n\\'size\\': 1}'");
    pl_rewrites rewrites = resize(game);
    assert_contains(rewrites.items->bytes.data, "// keep\\n\\\"size\\\": 42}");
    const pl_game *after = pl_game_rewritten(test_arena(), game, rewrites, &(pl_load_options){0});
    assert_int_equal(((const probe_content *)after->content)->jars.items[0].size, 42);
}

RUN_TESTS(T(an_insertion_follows_the_layout), T(a_change_touches_only_its_number),
          T(a_change_reaches_a_file_that_came_as_a_string))
