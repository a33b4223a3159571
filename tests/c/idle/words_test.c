// The engine's catalogue of words, with the idle kit's nouns.
#include "c/idle/games.h"
#include "engine/ui.h"

static pl_words words_of(const char *settings) {
    const pl_game *game = idle_test_game(settings);
    assert_clean(game);
    return pl_words_of(game, test_arena());
}

static void assert_reads(const char *settings, const char *pattern, const char *text) {
    assert_string_equal(
        pl_fill(words_of(settings), pattern,
                PL_SLOTS({"n", .number = 3}, {"one", .number = 1}, {"name", "{n} <b>"})),
        text);
}

TEST(a_noun_takes_its_articles_in_each_language) {
    assert_reads("'words': {'building': ['egg', 'eggs'], 'craft': ['hour', 'hours', 'an']}",
                 "{A building}, {a craft}, {a year}, {the buildings}, {n building}, {one building}",
                 "An egg, an hour, a year, the eggs, 3 eggs, 1 egg");
    assert_reads("'language': 'es', 'words': {'building': ['águila', 'águilas', 'f', 'el'], "
                 "'craft': ['nave', 'naves', 'la']}",
                 "{El building} nuev{building:o|a}, {del craft}, {al year}, {Buildings}",
                 "El águila nueva, de la nave, al año, Águilas");
    assert_reads("'language': 'de', 'words': {'building': {'one': 'Drache', 'many': 'Drachen', "
                 "'article': 'der', 'oblique': 'Drachen'}}",
                 "{einen building}, {dem years}, {zum upgrade}, {kein craft}",
                 "einen Drachen, den Jahren, zur Verbesserung, kein Rezept");
    assert_reads("'language': 'fr-CA', 'words': {'building': ['hibou', 'hiboux', 'le'], 'craft': "
                 "['étoile', 'étoiles', 'une']}",
                 "{le building}, {du craft}, {ton craft}, {de crafts}, {ce year}",
                 "le hibou, de l’étoile, ton étoile, d’étoiles, cette année");
}

TEST(one_of_a_resource_has_its_singular) {
    const pl_game *game =
        test_load("{'id': 'g', 'title': 'G', "
                  "'resources': [{'id': 'e', 'name': 'Echoes', 'singular': 'Echo', 'cap': 9}], "
                  "'actions': [{'id': 'a', 'gives': {'e': 1}}, {'id': 'b', 'gives': {'e': 2}}], "
                  "'upgrades': [{'id': 'u', 'cost': {'e': 1}, 'unlock': {'earned': {'e': 1}}}], "
                  "'goal': {'upgrade': 'u', 'message': 'Won'}}");
    const pl_ui *ui = pl_ui_build(test_start(game, 1), test_arena());
    assert_true(pl_ui_shows(ui, "+1 Echo") && pl_ui_shows(ui, "make 1 Echo"));
    assert_true(pl_ui_shows(ui, "+2 Echoes"));
    assert_false(pl_ui_shows(ui, "1 Echoes"));
}

TEST(what_is_filled_in_stays_text_and_the_rest_stays_as_typed) {
    assert_reads("'words': {'building': ['{n}', '{name}']}", "{name} {building} {nope} {n|a {{",
                 "{n} <b> {n} {nope} {n|a {{");
    assert_reads("", "{n|one|{n} {buildings}}{one|!|?}", "3 buildings!");
}

TEST(numbers_plurals_and_lists_follow_the_language) {
    pl_words spanish = words_of("'language': 'es'"), german = words_of("'language': 'de'");
    assert_string_equal(pl_say_whole(spanish, 1500), "1500");
    assert_string_equal(pl_say_whole(spanish, -15000), "-15.000");
    assert_string_equal(pl_say_amount(german, 1.5, PL_ROUND_NEAREST), "1,5");
    assert_string_equal(pl_say_list(german, PL_NAMES("a", "b", "c"), 3), "a, b und c");
    assert_string_equal(pl_say_whole(words_of("'language': 'hi'"), 12345678), "1,23,45,678");
    assert_string_equal(pl_say_whole(words_of("'language': 'ar-EG'"), 12), "١٢");
    assert_true(words_of("'language': 'he'").catalogue->locale.right_to_left);
    pl_words polish = words_of("'language': 'pl'");
    static const double numbers[] = {1, 22, 12, 1002, 1.5};
    static const char *const forms[] = {"a", "b", "c", "b", "d"};
    for (int i = 0; i < PL_COUNT(numbers); i++)
        assert_string_equal(pl_fill(polish, "{n|a|b|c|d}", PL_SLOTS({"n", .number = numbers[i]})),
                            forms[i]);
    assert_string_equal(
        pl_fill(words_of("'language': 'fr'"), "{n|un|des}", PL_SLOTS({"n", .number = 0})), "un");
}

TEST(an_authors_text_outranks_the_translation) {
    pl_session *session = idle_test_play("'language': 'es', 'words': {'upgrades': 'Trucos'}, "
                                         "'text': {'goal.name': ['Meta:', ' {name}']}",
                                         "");
    const pl_ui *ui = pl_ui_build(session, test_arena());
    assert_true(pl_ui_shows(ui, "Meta: End") && pl_ui_shows(ui, "Trucos") &&
                pl_ui_shows(ui, "Gana la partida"));
    assert_contains(assert_refused(session, "clik tap"), "¿Querías decir «click»?");
}

TEST(a_slip_gets_its_place_and_the_nearest_fix) {
    static const char *const cases[][3] = {
        {"'language': 'Spanish'", "unknown-language", "\"es\""},
        {"'language': 'zz'", "unknown-language", "pt-BR"},
        {"'words': {'bulding': ['a', 'b']}", "unknown-noun", "\"building\""},
        {"'words': {'building': [1]}", "bad-noun", "dinosaurs"},
        {"'language': 'de', 'words': {'building': ['a', 'b', 'dir']}", "unknown-gender", "\"f\""},
        {"'text': {'goal.nme': 'x'}", "unknown-phrase", "goal.name"},
        {"'text': {'goal.name': '{nmae}'}", "unknown-slot", "{name}"},
        {"'text': {'goal.name': 5}", "wrong-type", "quotes"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const pl_game *game = idle_test_game(cases[i][0]);
        const pl_problem *problem = assert_only_problem(game, cases[i][1]);
        assert_contains(problem->fix, cases[i][2]);
        assert_true(game->content && pl_problem_line(problem) > 1);
    }
    assert_contains(assert_problem(idle_test_game("'language': 'it'"), "untranslated")->message,
                    "still in English");
}

TEST(picture_and_icon_are_one_field) {
    assert_clean(idle_test_game("'resources': [{'id': 'a', 'picture': 'fox'}], 'icon': 'fox'"));
    const pl_game *both = idle_test_game("'icon': 'fox', 'picture': 'owl'");
    assert_only_problem(both, "same-key");
    assert_string_equal(both->info.picture, "builtin:fox");
}

RUN_TESTS(T(a_noun_takes_its_articles_in_each_language),
          T(what_is_filled_in_stays_text_and_the_rest_stays_as_typed),
          T(numbers_plurals_and_lists_follow_the_language),
          T(an_authors_text_outranks_the_translation), T(a_slip_gets_its_place_and_the_nearest_fix),
          T(picture_and_icon_are_one_field), T(one_of_a_resource_has_its_singular))
