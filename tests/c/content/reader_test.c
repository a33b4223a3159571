#include "base/random.h"
#include "host/host.h"
#include "reading.h"

#include <dirent.h>
#include <string.h>

static void assert_reads_as(reading r, const char *compact) {
    if (r.problems.errors || r.problems.warnings) fail_msg("%s", r.printed);
    assert_string_equal(r.compact, test_json(compact));
}

TEST(accepts_the_json_test_suite) {
    const char *folder = test_shared("cases/json");
    DIR *entries = opendir(folder);
    int count = 0;
    for (struct dirent *entry; (entry = readdir(entries));) {
        if (!pl_text_starts(entry->d_name, "y_")) continue;
        pl_bytes bytes;
        assert_null(pl_read_file(test_arena(),
                                 pl_format(test_arena(), "%s/%s", folder, entry->d_name), 1 << 20,
                                 &bytes));
        reading r = read_bytes(bytes);
        bool has_duplicate = strstr(entry->d_name, "duplicated_key") != NULL;
        if (!r.root || r.problems.list.count != has_duplicate)
            fail_msg("%s: %s", entry->d_name, r.printed);
        if (has_duplicate) assert_contains(r.printed, "[duplicate-key]");
        count++;
    }
    closedir(entries);
    assert_int_equal(count, 95);
}

TEST(forgives_what_chats_and_editors_do) {
    static const char *const forms[] = {
        "// note\n{'a': /* one */ 1, 'b': ['x é',],}",
        "\xef\xbb\xbf{'a':1,\r'b':\r\n['x é']}",
        "{'a':1,'b':['x \xe9']}",
        "{\xc2\xa0'a':\xe2\x80\x8b 1\xe2\x80\xaf,'b':['x é']\xef\xbb\xbf}",
        "Here is {your} game:\n```json\n{'a':1,'b':['x é']}\n```\nEnjoy [it]! Say: ```{'a':2}```",
        "A snippet:\n```\n{'a':3}\n```\n# The game\n```jsonc\n// top\n{'a':1,'b':['x é']}\n```",
        "```json\n{'a':1,'b':['x é']}",
        "Sure, it is {'a':1,'b':['x é']} and that is all.",
        "{'a':1,'b':['x é']}\n\nLet me know (if {needed}).",
        "{“a”: 1, “b”: [“x é”]}",
        "{”a”:1,„b“:[“x é“]}",
        "{'a”: 1, 'b': [“x é']}",
    };
    for (int i = 0; i < PL_COUNT(forms); i++)
        assert_reads_as(read_text(forms[i]), "{'a':1,'b':['x é']}");
}

TEST(keeps_what_only_looks_like_syntax_inside_text) {
    assert_reads_as(read_text("{'a':'say “hi”, ```json // no /* no'}"),
                    "{'a':'say “hi”, ```json // no /* no'}");
    assert_reads_as(read_text("{“a”: “she said “hi”, and left”, “b”: 1}"),
                    "{'a':'she said “hi”, and left','b':1}");
    assert_reads_as(read_text("{“a”: “it is “so””, “b”: “\\“x\\””}"),
                    "{'a':'it is “so”','b':'\\'x\\''}");
    assert_reads_as(read_text("[1,250,0,100]"), "[1,250,0,100]");
}

TEST(every_encoding_reads_the_same_and_is_written_back) {
    const char *text = test_json("{'a':'€ é “x”',\r\n'b':1}");
    for (pl_encoding encoding = PL_UTF8; encoding <= PL_WINDOWS_1252; encoding++) {
        for (int mark = 0; mark < 2; mark++) {
            bool is_utf16 = encoding == PL_UTF16_LE || encoding == PL_UTF16_BE;
            pl_source form = {.encoding = encoding,
                              .has_bom = encoding == PL_UTF8_BOM || (is_utf16 && mark)};
            pl_bytes bytes = pl_source_encode(test_arena(), &form, pl_bytes_of(text));
            reading r = read_bytes(bytes);
            assert_reads_as(r, "{'a':'€ é “x”','b':1}");
            assert_int_equal(r.root->span.source->encoding, encoding);
            assert_int_equal(r.root->span.source->has_bom, form.has_bom);
        }
    }
}

TEST(one_mistake_gives_one_problem_with_its_place) {
    static const struct {
        const char *text, *code;
        int line, column;
        const char *says;
    } cases[] = {
        {"{'a': 1\n 'b': 2}", "missing-comma", 1, 8, "comma"},
        {"{'a': [1 2]}", "missing-comma", 1, 9, "comma"},
        {"{'a': 'x' 'b': 2}", "missing-comma", 1, 10, "comma"},
        {"{'a': 1;\n 'b': 2}", "missing-comma", 1, 8, "semicolon"},
        {"{'a': 1,, 'b': 2}", "extra-comma", 1, 9, "remove"},
        {"{'a' 1}", "missing-colon", 1, 5, "colon"},
        {"{'a': , 'b': 1}", "missing-value", 1, 6, "no value"},
        {"{'a': 1,\r'a': 2}", "duplicate-key", 2, 1, "line 1"},
        {"{'é': 1,000, 'b': 2}", "bad-number", 1, 7, "write 1000"},
        {"{'a': 1,250,000.5}", "bad-number", 1, 7, "write 1250000.5"},
        {"{'a': [1,000]}", "bad-number", 1, 8, "write 1000"},
        {"{'a': 1,5}", "bad-number", 1, 7, "write 1.5"},
        {"{'a': 1 000}", "bad-number", 1, 7, "write 1000"},
        {"{'a': 10%}", "bad-number", 1, 7, "0.1"},
        {"{'a': .5}", "bad-number", 1, 7, "write 0.5"},
        {"{'a': −5}", "bad-number", 1, 7, "write -5"},
        {"{'a': 60 * 60}", "bad-number", 1, 7, "arithmetic"},
        {"{'a': NaN}", "bad-number", 1, 7, "NaN"},
        {"{'a': -Infinity}", "bad-number", 1, 7, "Infinity"},
        {"{'a': 1e999}", "bad-number", 1, 7, "1e999"},
        {"{'a': True, 'b': None, 'c': 1, 'd': False}", "bad-word", 1, 7, "lower case"},
        {"{a: 1, b: 2, c: 3}", "unquoted-key", 1, 2, "\"a\""},
        {"{'a': Apple tree}", "unquoted-text", 1, 7, "\"Apple tree\""},
        {"{‘a’: ‘it’s’, ‘b’: 1}", "single-quotes", 1, 2, "single quotes"},
        {"{'a': 'say 'hi' now', 'b': 1}", "inner-quote", 1, 12, "\\\""},
        {"{'a': 'one\ntwo',\n'b': 1}", "line-break", 1, 11, "\\n"},
        {"{'a': 'one,\n'b': 1}", "missing-quote", 1, 11, "closing quote"},
        {"{'a: 'one', 'b': 1}", "missing-quote", 1, 4, "closing quote"},
        {"{'a': 'c:\\data'}", "bad-escape", 1, 10, "backslash"},
        {"{'a': [1,\n ...\n]}", "left-out", 2, 2, "left out"},
        {"{\n # note\n 'a': 1}", "hash-comment", 2, 2, "//"},
        {"{'a': [1, 2}", "missing-bracket", 1, 12, "]"},
        {"{'a': [1, 2}}", "wrong-bracket", 1, 12, "write ]"},
        {"{\n  'a': {\n    'b': 1,\n  'c': 2\n}", "missing-bracket", 3, 11,
         "\"a\" that opens on line 2"},
        {"{'a': 1}}", "extra-bracket", 1, 9, "remove"},
        {"'a': 1, 'b': 2}", "missing-bracket", 1, 1, "{"},
        {"{'a': 1}\n{'a': 2}", "extra-json", 2, 1, "more JSON"},
        {"{'a': [{'b': 'cut", "cut-off", 1, 18, "cut off"},
        {"{'a': 1 /* open }", "cut-off", 1, 9, "*/"},
        {"{\\rtf1\\ansi \\{'a': 1\\}}", "not-plain-text", 1, 1, "RTF"},
        {"\xd0\xcf\x11\xe0\xa1\xb1", "not-plain-text", 1, 1, "Word"},
        {" \n", "empty-file", 1, 1, "empty"},
        {"I cannot help with that.", "not-json", 1, 1, "no JSON"},
    };
    int failures = 0;
    for (int i = 0; i < PL_COUNT(cases); i++) {
        reading r = read_text(cases[i].text);
        const pl_problem *problem = pl_problems_find(&r.problems, cases[i].code);
        if (r.problems.errors == 1 && problem && problem->fix &&
            pl_problem_line(problem) == cases[i].line &&
            pl_problem_column(problem) == cases[i].column && strstr(r.printed, cases[i].says)) {
            continue;
        }
        print_error("%s gave:\n%s", cases[i].text, r.printed);
        failures++;
    }
    assert_int_equal(failures, 0);
}

TEST(goes_on_after_a_mistake) {
    reading r = read_text("{\n'a': NaN,\n'b': 1\n'c': [1,000],\n'd': 4}");
    assert_int_equal(r.problems.errors, 3);
    assert_near(pl_json_number(pl_json_get(r.root, "d"), 0), 4, 0);
}

TEST(columns_count_characters_also_in_a_long_line) {
    pl_buf text = {.arena = test_arena()};
    pl_buf_text(&text, "// é\n[");
    for (int i = 0; i < 3000; i++) pl_buf_text(&text, "'é',");
    pl_buf_text(&text, "NaN]");
    assert_contains(read_text(text.data).printed, "game.json:2:12002:");
}

TEST(quotes_the_line_as_a_compiler_does) {
    assert_string_equal(
        read_text("{\n\t'é': NaN\n}").printed,
        "game.json:2:7: error: NaN is not a number that JSON can hold [bad-number]\n"
        "    2 |  \"é\": NaN\n      |       ^~~\n  fix: write a finite number, or leave the field "
        "out\n");
}

TEST(refuses_past_its_limits_by_name) {
    pl_buf text = {.arena = test_arena()};
    pl_buf_repeat(&text, '[', PL_MAX_NESTING);
    pl_buf_repeat(&text, ']', PL_MAX_NESTING);
    assert_non_null(read_text(text.data).root);
    assert_contains(read_text(pl_format(test_arena(), "[%s]", text.data)).printed,
                    "nesting limit of 64");
    size_t size = PL_MAX_FILE_BYTES + 1;
    assert_contains(read_bytes((pl_bytes){pl_alloc(test_arena(), size, 1), size}).printed,
                    "16 MiB");
}

static const char sample[] = "{\n"
                             "  'id': 'orchard',\n"
                             "  'resources': [\n"
                             "    { 'id': 'apples', 'name': 'Red apples', 'cap': 100 },\n"
                             "    { 'id': 'cider', 'tags': ['drink', 'sweet'], 'shown': true }\n"
                             "  ],\n"
                             "  'buildings': [\n"
                             "    {\n"
                             "      'id': 'tree',\n"
                             "      'cost': { 'apples': 10 },\n"
                             "      'unlock': {\n"
                             "        'resources': { 'apples': 5.5 }\n"
                             "      }\n"
                             "    },\n"
                             "    {\n"
                             "      'id': 'press',\n"
                             "      'seasons': [\n"
                             "        'summer',\n"
                             "        'autumn'\n"
                             "      ],\n"
                             "      'ratio': 2\n"
                             "    }\n"
                             "  ],\n"
                             "  'goal': { 'upgrade': 'fair' }\n"
                             "}\n";

TEST(any_one_mark_left_out_or_doubled_gives_one_error_close_by) {
    const char *text = test_json(sample);
    const pl_source *source = pl_source_decode(test_arena(), "", pl_bytes_of(text));
    int failures = 0;
    for (int at = 0; text[at]; at++) {
        for (int doubled = 0; doubled < 2 && strchr("{}[],:\"", text[at]); doubled++) {
            reading r = read_text(
                pl_format(test_arena(), "%.*s%s", at + doubled, text, text + at + !doubled));
            int line = pl_source_line(source, (uint32_t)at), found = 0;
            for (int i = 0; i < r.problems.list.count; i++) {
                if (r.problems.list.items[i].severity == PL_ERROR)
                    found = pl_problem_line(&r.problems.list.items[i]);
            }
            if (r.problems.errors == 1 && found >= line - 1 && found <= line + 1) continue;
            print_error("%c %s on line %d gave:\n%s", text[at], doubled ? "doubled" : "left out",
                        line, r.printed);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

TEST(a_file_cut_anywhere_is_called_cut_off) {
    const char *text = test_json(sample);
    for (size_t size = 1; size < strlen(text) - 1; size++) {
        reading r = read_bytes((pl_bytes){text, size});
        if (r.root || r.problems.errors != 1 || !strstr(r.printed, "cut off"))
            fail_msg("at %zu:\n%s", size, r.printed);
    }
}

static void write_random(pl_random *random, const char *key, int depth, pl_writer *out) {
    static const char *const pieces[] = {"a",   "\"", "\\", "\n", "é",  "🍎", "“", "”", "//",
                                         "```", ",",  "}",  " ",  "\1", "#", ":", "'"};
    pl_buf text = {.arena = out->buf.arena};
    int choice = depth == 0 ? 4 : pl_random_below(random, depth < 4 ? 6 : 4),
        count = pl_random_below(random, 5);
    for (int i = 0; i < count; i++)
        pl_buf_text(&text, pieces[pl_random_below(random, PL_COUNT(pieces))]);
    if (choice == 0) pl_write_bool(out, key, count > 2);
    if (choice == 1)
        pl_write_number(out, key, pl_random_between(random, -2000, 2000) / (count ? 1.0 : 7.0));
    if (choice == 2 || choice == 3) pl_write_text(out, key, pl_buf_string(&text));
    if (choice < 4) return;
    (choice == 4 ? pl_begin_object : pl_begin_array)(out, key);
    for (int i = 0; i < count; i++) {
        write_random(random, choice == 4 ? pl_format(text.arena, "%s%d", text.data, i) : NULL,
                     depth + 1, out);
    }
    (choice == 4 ? pl_end_object : pl_end_array)(out);
}

TEST(valid_json_is_never_second_guessed) {
    for (uint64_t seed = 0; seed < 3000; seed++) {
        pl_writer compact = {.buf = {.arena = test_arena()}}, pretty = {compact.buf, true};
        pl_random first = pl_random_from(seed, 0), second = first;
        write_random(&first, NULL, 0, &compact);
        write_random(&second, NULL, 0, &pretty);
        reading r = read_bytes(pl_buf_bytes(seed % 2 ? &pretty.buf : &compact.buf));
        assert_string_equal(r.printed, "");
        assert_string_equal(r.compact, compact.buf.data);
    }
}

RUN_TESTS(T(accepts_the_json_test_suite), T(forgives_what_chats_and_editors_do),
          T(keeps_what_only_looks_like_syntax_inside_text),
          T(every_encoding_reads_the_same_and_is_written_back),
          T(one_mistake_gives_one_problem_with_its_place), T(goes_on_after_a_mistake),
          T(quotes_the_line_as_a_compiler_does), T(columns_count_characters_also_in_a_long_line),
          T(refuses_past_its_limits_by_name),
          T(any_one_mark_left_out_or_doubled_gives_one_error_close_by),
          T(a_file_cut_anywhere_is_called_cut_off), T(valid_json_is_never_second_guessed))
