#include "content/suggest.h"
#include "support/probe.h"

static pl_game *load_jar(const char *members) {
    return probe_load(pl_format(
        test_arena(),
        "'content/jars/1.json': {'id': 'honey', 'size': 2},\n'content/jars/2.jsonc': {%s}",
        members));
}

static const probe_jar *second_jar(const char *members) {
    const pl_game *game = load_jar(members);
    assert_clean(game);
    return &((const probe_content *)game->content)->jars.items[1];
}

TEST(absent_and_null_fields_get_their_defaults) {
    const probe_jar *jar = second_jar("'id': 'jam', 'size': 3, 'fillRate': null, 'next': null");
    assert_near(jar->rate, 0.5, 0);
    assert_string_equal(jar->colour, "teal");
    assert_string_equal(jar->name, "");
    assert_true(jar->next == -1 && jar->shape == -1 && jar->spills.count == 0);
}

TEST(every_type_is_read) {
    const probe_jar *jar = second_jar(
        "'$schema': 'x', 'id': 'jam', 'size': 3.0, 'name': [' Plum ', 'jam'], 'shape': 'square', "
        "'next': 'honey',"
        "'spills': {'jam': 2.5}, 'tags': 'sweet', 'label': 'J', 'colour': 'rgba(1, 2, 3, .5)'");
    assert_string_equal(jar->name, "Plum jam");
    assert_true(jar->size == 3 && jar->shape == 1 && jar->next == 0 &&
                jar->spills.items[0].key.index == 1);
    assert_near(jar->spills.items[0].value, 2.5, 0);
    assert_string_equal(jar->tags.items[0], "sweet");
    assert_string_equal(jar->label.word, "J");
    assert_near(second_jar("'id': 'jam', 'size': 3, 'label': 1e305")->label.number, 1e300, 0);
}

TEST(quoted_values_and_other_letter_cases_give_only_notes) {
    const probe_jar *jar = second_jar(
        "'ID': 'jam', 'Size': '3', 'fillrate': '0.25', 'sealed': 'true', 'shape': 'Round'");
    assert_true(jar->size == 3 && jar->sealed && jar->shape == 0);
    assert_near(jar->rate, 0.25, 0);
}

TEST(one_mistake_gives_one_problem_and_its_fix) {
    static const char *const cases[][4] = {
        {"'size': 3, 'next': 'hony'", "unknown-id", "\"next\" of jar \"jam\" names \"hony\"",
         "write \"honey\""},
        {"'size': 3, 'spills': {'Honey': 1}", "unknown-id", "\"spills\" of jar \"jam\"",
         "write \"honey\""},
        {"'size': 3, 'fill_rate': 1", "unknown-key", "ignored", "write \"fillRate\""},
        {"'szie': 3", "unknown-key", "\"szie\"", "write \"size\""},
        {"'size': 3, 'SIZE': 4", "duplicate-key", "second time", "keep one"},
        {"'name': 'Jam'", "missing-field", "jar \"jam\" has no \"size\"", "add \"size\": 1"},
        {"'size': null", "missing-field", "required", "add"},
        {"'size': 100", "out-of-range", "from 1 to 99", "whole number"},
        {"'size': 2.5", "wrong-type", "whole number", "2 or 3"},
        {"'size': NaN", "bad-number", "NaN", "finite"},
        {"'size': '1,000'", "wrong-type", "\"1,000\"", "write 1000"},
        {"'size': 3, 'fillRate': '10%'", "wrong-type", "\"10%\"", "0.1"},
        {"'size': 3, 'fillRate': 25", "out-of-range", "from 0 to 1", "write 0.25"},
        {"'size': 3, 'shape': 'rond'", "unknown-name", "\"rond\"", "write \"round\""},
        {"'size': 3, 'shape': 'tall'", "unknown-name", "\"tall\"", "\"round\" or \"square\""},
        {"'size': 3, 'colour': 'red;x:url(y)'", "bad-colour", "not a colour", "#"},
        {"'size': 3, 'tags': ['a', 'a']", "repeated", "twice", "remove"},
        {"'size': 3, 'tags': ['a', 'b', 'c', 'd']", "wrong-count", "at most 3", "remove"},
        {"'size': 3, 'tags': ['a', 7]", "wrong-type", "item 2 of \"tags\" of jar \"jam\"", "\"7\""},
        {"'size': 3, 'label': []", "wrong-type", "a number, or text", "for example"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const pl_problem *problem = assert_only_problem(
            load_jar(pl_format(test_arena(), "'id': 'jam', %s", cases[i][0])), cases[i][1]);
        assert_contains(problem->message, cases[i][2]);
        assert_contains(problem->fix, cases[i][3]);
        assert_int_equal(pl_problem_line(problem), 2);
    }
}

TEST(a_reference_to_a_broken_thing_is_not_reported_too) {
    static const char *const broken[] = {"'{ oops'", "{'size': 1}", "{'id': 7, 'size': 1}", "[]",
                                         "{'id': 'jam', 'size': 1}"};
    for (int i = 0; i < PL_COUNT(broken); i++) {
        const pl_game *game =
            probe_load(pl_format(test_arena(),
                                 "'content/jars/1.json': %s, 'content/jars/2.json': "
                                 "{'id': 'jam', 'size': 1, 'next': 'honey'}",
                                 broken[i]));
        assert_int_equal(game->problems.errors, 1);
        assert_null(pl_problems_find(&game->problems, "unknown-id"));
    }
}

TEST(a_folder_is_read_in_the_order_of_its_names) {
    const pl_game *game = probe_load(
        "'content/jars/b.JSON': {'id': 'b', 'size': 1}, 'content/jars/A.json': {'id': 'a', 'size': "
        "1},"
        "'content/jars/_off.json': 1, 'content/jars/old/c.json': 1, 'content/jars/notes.md': 'x',"
        "'content/jars/c.yaml': 'x'");
    assert_string_equal(assert_only_problem(game, "stray-file")->place.file, "content/jars/c.yaml");
    const probe_content *content = game->content;
    assert_int_equal(content->jars.count, 2);
    assert_string_equal(content->jars.items[0].id, "a");
    assert_contains(
        assert_only_problem(probe_load("'content/jar/a.json': {}"), "missing-file")->fix,
        "rename content/jar/");
}

TEST(a_flood_of_warnings_hides_no_error) {
    pl_buf members = {.arena = test_arena()};
    for (int i = 0; i < 3000; i++) pl_buf_format(&members, "'extra%d': 1, ", i);
    pl_buf_text(&members, "'id': 'jam', 'size': 0");
    const pl_game *game = load_jar(members.data);
    assert_problem(game, "out-of-range");
    assert_int_equal(game->problems.warnings, 3000);
    assert_in_range(game->problems.list.count, 1000, 1001);
}

TEST(suggestions_are_near_or_absent) {
    const char *const *names = PL_NAMES("cost", "costRatio", "produces", "desc");
    assert_string_equal(pl_nearest_of("cots", names), "cost");
    assert_string_equal(pl_nearest_of("COST_RATIO", names), "costRatio");
    assert_string_equal(pl_nearest_of("description", names), "desc");
    assert_null(pl_nearest_of("weather", names));
    names = PL_NAMES("capMultiplier", "min_price", "clickBonus");
    assert_null(pl_nearest_of("costMultiplier", names));
    assert_null(pl_nearest_of("max_price", names));
    assert_string_equal(pl_nearest_of("capsMultipler", names), "capMultiplier");
}

TEST(any_single_slip_is_found_among_many_names) {
    pl_texts names = {0};
    for (int i = 0; i < 2000; i++)
        *PL_PUSH(test_arena(), names) = i ? pl_format(test_arena(), "stock%d", i) : NULL;
    *PL_PUSH(test_arena(), names) = "apples";
    pl_slip_index index = {0};
    for (const char *const *word = PL_NAMES("aples", "appless", "appels", "apqles", "Apples");
         *word; word++) {
        pl_nearest nearest = {.word = *word};
        pl_nearest_offer_slips(&nearest, test_arena(), &index, names);
        assert_string_equal(nearest.best, "apples");
    }
}

RUN_TESTS(T(any_single_slip_is_found_among_many_names),
          T(absent_and_null_fields_get_their_defaults), T(every_type_is_read),
          T(quoted_values_and_other_letter_cases_give_only_notes),
          T(one_mistake_gives_one_problem_and_its_fix),
          T(a_reference_to_a_broken_thing_is_not_reported_too),
          T(a_folder_is_read_in_the_order_of_its_names), T(a_flood_of_warnings_hides_no_error),
          T(suggestions_are_near_or_absent))
