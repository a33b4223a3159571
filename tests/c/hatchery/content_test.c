// Each mistake that an author can make gives one problem.
#include "support.h"

#include "content/picture.h"
#include "kits/hatchery/content/art/art.h"

static pl_game *with_file(const char *folder, const char *text) {
    return TEST_OPEN_WITH(STARTER, pl_format(test_arena(), "content/%s/90-extra.jsonc", folder),
                          text);
}

static pl_game *with_outcomes(const char *outcomes) {
    return with_file("eggs",
                     pl_format(test_arena(),
                               "{'id': 'odd', 'days': 3, 'price': {'coins': 1}, 'hatches': [%s]}",
                               outcomes));
}

TEST(the_games_are_clean_and_the_example_is_full) {
    assert_clean(test_open(STARTER));
    pl_game *example = test_open(EXAMPLE);
    assert_clean(example);
    const hatch_content *content = example->content;
    assert_true(content->eggs.count >= 6 && content->species.count >= 12 &&
                content->items.count >= 20);
    assert_int_equal(content->skins.count, 2);
    // Dearer eggs take longer.
    for (int i = 1; i < content->eggs.count; i++) {
        const hatch_egg *egg = &content->eggs.items[i];
        assert_true(egg->days > egg[-1].days);
        assert_true(hatch_tally_of(egg->price, HATCH_COINS) >
                    hatch_tally_of(egg[-1].price, HATCH_COINS));
    }
}

TEST(standard_things_can_be_replaced_added_to_or_left_out) {
    const hatch_content *content = test_open(STARTER)->content;
    assert_int_equal(content->activities.count, 6);
    assert_int_equal(content->competitions.count, 7);
    content = with_file("activities", "{'id': 'weights', 'game': 'weights', 'points': 4}")->content;
    assert_int_equal(content->activities.count, 6);
    assert_near(content->activities.items[0].points, 4, 0);
    content =
        with_file("competitions",
                  "{'id': 'marathon', 'sport': 'running', 'weights': {'energy': 3, 'SPD': 1}}")
            ->content;
    assert_int_equal(content->competitions.count, 8);
    assert_near(content->competitions.items[0].weight_of[HATCH_ENERGY], 0.75, 1e-12);
    content = starter_with("'leave_out': ['tightrope', 'tree']")->content;
    assert_int_equal(content->competitions.count, 6);
    assert_string_equal(content->skins.items[0].id, "laboratory");
}

TEST(settings_that_contradict_each_other) {
    assert_only_problem(starter_with("'care': {'low': 70}"), "bad-levels");
    assert_only_problem(starter_with("'tree': {'most_branches': 2}"), "bad-tree");
    assert_only_problem(
        starter_with("'tree': {'branches': 1}, 'start': {'eggs': ['starry', 'starry']}"),
        "too-many-eggs");
    assert_only_problem(starter_with("'quick_time_scale': 1e-300"), "slow-quick-time");
    assert_only_problem(starter_with("'market': {'shortest_hours': 100}"), "bad-market");
    assert_only_problem(starter_with("'leave_out': ['tree', 'laboratory']"), "no-skin");
    assert_only_problem(starter_with("'goal': {'kinds': 4}"), "goal-unreachable");
    assert_int_equal(starter_with("'tree': {'branches': 9}")->problems.errors, 1);
    assert_int_equal(starter_with("'care': {'good': 'high'}")->problems.errors, 1);
}

TEST(references_are_checked_with_a_suggestion) {
    assert_contains(assert_only_problem(with_outcomes("{'creature': 'chik'}"), "unknown-id")->fix,
                    "chick");
    assert_contains(
        assert_only_problem(starter_with("'start': {'items': {'coin': 5}}"), "unknown-id")->fix,
        "coins");
    assert_only_problem(starter_with("'skin': 'lab'"), "unknown-id");
    assert_only_problem(
        with_outcomes("{'creature': 'hopper', 'given': 'fertilizer'}, {'creature': 'chick'}"),
        "cannot-be-given");
}

TEST(goods_share_one_set_of_ids) {
    assert_int_equal(with_file("items", "{'id': 'coins', 'type': 'food'}")->problems.errors, 1);
    assert_int_equal(with_file("items", "{'id': 'starry', 'type': 'food'}")->problems.errors, 1);
    assert_int_equal(
        with_file("eggs", "{'id': 'gems', 'days': 3, 'hatches': {'creature': 'chick'}}")
            ->problems.errors,
        1);
}

TEST(outcomes_that_cannot_happen) {
    assert_only_problem(with_outcomes("{'creature': 'chick'}, {'creature': 'hopper', 'care': 0.9}"),
                        "outcome-never-taken");
    assert_only_problem(
        with_outcomes(
            "{'creature': 'hopper', 'at_least': {'STR': 6, 'INT': 4}}, {'creature': 'chick'}"),
        "outcome-never-taken");
    assert_only_problem(with_outcomes("{'creature': 'hopper', 'care': 0.5}"), "no-plain-outcome");
    assert_clean(with_outcomes("{'creature': 'hopper', 'chance': 0.1}, {'creature': 'chick'}"));
}

TEST(items_that_make_no_sense) {
    assert_only_problem(with_file("items", "{'id': 'x', 'type': 'toy'}"), "unobtainable");
    assert_only_problem(
        with_file("items", "{'id': 'x', 'type': 'toy', 'price': {'coins': 2}, 'sells_for': 3}"),
        "money-loop");
    assert_only_problem(with_file("items", "{'id': 'x', 'type': 'improvement', 'tradable': true}"),
                        "fixed-improvement");
    assert_only_problem(with_file("items", "{'id': 'x', 'type': 'toy', 'yard': {'space': 1}}"),
                        "not-an-improvement");
    assert_only_problem(
        TEST_OPEN_WITH(STARTER, "content/items/01-berry.jsonc", "{'id': 'berry', 'type': 'food'}"),
        "no-food");
    assert_only_problem(TEST_OPEN_WITH(STARTER, "content/items/05-fertilizer.jsonc",
                                       "{'id': 'fertilizer', 'type': 'material'}"),
                        "no-fertilizer");
}

TEST(specials_have_real_dates_and_cannot_be_farmed) {
    static const char *const wrong[] = {"2027-02-29", "13-01", "32",      "0",
                                        "20 March",   "03-",   "1-2-3-4", "99999"};
    for (int i = 0; i < PL_COUNT(wrong); i++) {
        assert_only_problem(
            with_file("specials", pl_format(test_arena(),
                                            "{'id': 's', 'date': '%s', 'share': 0.01}", wrong[i])),
            "bad-date");
    }
    const hatch_content *content =
        with_file("specials", "{'id': 's', 'date': '02-29', 'weekdays': ['Monday', 'sunday'], "
                              "'to': 'both', 'item_type': 'egg', 'share': 0.01}")
            ->content;
    const pl_special *special = &content->online.specials.items[1];
    assert_true(!special->year && special->month == 2 && special->day == 29 &&
                special->weekdays == 0x41);
    assert_true(special->to_buyer && special->to_seller);
    assert_string_equal(special->item_type, "egg");
    assert_only_problem(with_file("specials", "{'id': 's', 'share': 0.2}"), "money-loop");
    assert_only_problem(with_file("specials", "{'id': 's'}"), "empty-special");
}

TEST(a_broken_file_gives_no_cascade) {
    static const char *const paths[] = {"game.jsonc", "content/eggs/01-speckled.jsonc",
                                        "content/items/01-berry.jsonc",
                                        "content/creatures/01-chick.jsonc"};
    static const char *const texts[] = {"{'id': ", "7", ""};
    for (int path = 0; path < PL_COUNT(paths); path++) {
        for (int text = 0; text < PL_COUNT(texts); text++) {
            pl_game *game = TEST_OPEN_WITH(STARTER, paths[path], texts[text]);
            assert_int_equal(game->problems.errors + game->problems.warnings, 1);
        }
    }
}

TEST(a_colour_cannot_carry_markup_into_a_drawing) {
    pl_game *game = with_file(
        "creatures", "{'id': 'x', 'look': {'colour': 'rgb(0,0,0)}</style><script>a()</script>)'}}");
    assert_null(game->content);
}

TEST(creatures_with_only_an_id_differ_and_are_well_formed) {
    enum { COUNT = 40 };
    const char *pictures[COUNT];
    for (int i = 0; i < COUNT; i++) {
        hatch_species species = {.id = pl_format(test_arena(), "kind-%d", i),
                                 .look = {NULL, "", "", -1, -1, -1, -1, -1, -1}};
        hatch_complete_look(&species);
        pictures[i] = hatch_creature_picture(test_arena(), &species, &(hatch_pose){0});
        for (int j = 0; j < i; j++) assert_string_not_equal(pictures[i], pictures[j]);
        const char *posed =
            hatch_creature_picture(test_arena(), &species, &(hatch_pose){i % 8, i % 3, 0, i});
        assert_null(pl_picture_scan(test_arena(), "a.svg", pl_bytes_of(posed + 4)).fault);
    }
}

RUN_TESTS(T(the_games_are_clean_and_the_example_is_full),
          T(standard_things_can_be_replaced_added_to_or_left_out),
          T(settings_that_contradict_each_other), T(references_are_checked_with_a_suggestion),
          T(goods_share_one_set_of_ids), T(outcomes_that_cannot_happen),
          T(items_that_make_no_sense), T(specials_have_real_dates_and_cannot_be_farmed),
          T(a_broken_file_gives_no_cascade), T(a_colour_cannot_carry_markup_into_a_drawing),
          T(creatures_with_only_an_id_differ_and_are_well_formed))
