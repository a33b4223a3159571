#include "clearing.h"
#include "kits/zoo/rules/wrangling.h"

#define GOO "content/goos/99-new.jsonc"
#define BLOCK "content/blocks/99-new.jsonc"
#define GEAR "content/gear/99-new.jsonc"
#define BIOME "content/biomes/99-new.jsonc"
#define NEW_PEN BLOCK, "{'id': 'cage', 'role': 'pen', 'holds': 'new'}"
#define NEW_HOME BIOME, "{'id': 'bog', 'ground': 'dirt', 'goos': {'new': 3}}"

static const char *only(const char *code, const pl_game *game) {
    return assert_only_problem(game, code)->message;
}
#define ONLY(code, ...) only(code, TEST_OPEN_WITH(STARTER, __VA_ARGS__))

TEST(the_games_are_clean) {
    assert_clean(test_open(STARTER));
    assert_clean(test_open(EXAMPLE));
    assert_clean(test_open("src/kits/zoo/example.json"));
    assert_clean(TEST_OPEN_WITH(STARTER, GOO, "{'id': 'new'}", NEW_PEN, NEW_HOME));
}

TEST(each_of_the_sixteen_colours_is_a_goo_of_its_own) {
    const zoo_content *content = test_open(STARTER)->content;
    assert_int_equal(content->goos.count, 16);
    for (int a = 0; a < 16; a++) {
        const zoo_goo_kind *one = &content->goos.items[a];
        assert_int_equal(content->goo_of_colour[one->colour], a);
        for (const zoo_goo_kind *other = content->goos.items; other < one; other++) {
            bool same_ways = true;
            for (int i = 0; i < ZOO_TRAITS; i++)
                same_ways &= one->traits[i].chance == other->traits[i].chance;
            assert_false(same_ways);
            assert_string_not_equal(one->tint, other->tint);
            assert_int_not_equal(one->pay, other->pay);
            assert_true(fabs((double)one->frequency - other->frequency) > 2 * ZOO_TUNING_SLACK);
        }
    }
}

TEST(a_goo_that_cannot_be_had_or_held_is_warned_of) {
    ONLY("no-pen", GOO, "{'id': 'new'}", NEW_HOME);
    ONLY("cannot-be-bred", GOO, "{'id': 'new'}", NEW_PEN);
    ONLY("cannot-be-bred", GOO, "{'id': 'new', 'colour': '1b1y'}", NEW_PEN);
    assert_contains(
        ONLY("frequency-out-of-reach", GOO, "{'id': 'new', 'frequency': 120}", NEW_PEN, NEW_HOME),
        "99");
}

TEST(a_colour_that_cannot_be_bred_is_named_without_its_descendants) {
    const char *message = ONLY("cannot-be-bred", "content/achievements/03-half-a-rainbow.jsonc",
                               "{'id': 'half-a-rainbow', 'when': {'kept': 'purple'}}",
                               "content/achievements/04-crowd-pleaser.jsonc",
                               "{'id': 'crowd-pleaser', 'when': {'kept': 'purple'}}",
                               "content/goos/16-brown.jsonc", "{'id': 'brown', 'colour': 'brown'}",
                               BIOME, "{'id': 'bog', 'ground': 'dirt', 'goos': {'brown': 3}}");
    assert_contains(message, "\"purple\" cannot be bred");
}

TEST(each_mistake_gives_one_problem) {
    ONLY("bad-colour-code", GOO, "{'id': 'new', 'colour': 'green'}");
    ONLY("bad-colour-code", GOO, "{'id': 'new', 'colour': '3b'}");
    ONLY("repeated-trait", GOO, "{'id': 'new', 'traits': [{'trait': 'hop'}, {'trait': 'hop'}]}",
         NEW_PEN, NEW_HOME);
    ONLY("unknown-id", GOO, "{'id': 'new', 'eats': 'flowers'}");
    ONLY("not-a-pen", BLOCK, "{'id': 'cage', 'holds': 'blue'}");
    ONLY("empty-pen", BLOCK, "{'id': 'cage', 'role': 'pen'}");
    ONLY("bad-upgrade", BLOCK,
         "{'id': 'cage', 'role': 'pen', 'holds': 'red', 'upgradesTo': 'stone'}");
    ONLY("upgrade-frees-goo", BLOCK,
         "{'id': 'cage', 'role': 'pen', 'holds': 'red', 'upgradesTo': 'blue-pen'}");
    ONLY("wrong-role", BIOME, "{'id': 'bog', 'ground': 'water'}");
    ONLY("wrong-role", BIOME, "{'id': 'bog', 'ground': 'dirt', 'scatter': {'toilet': 0.1}}");
    ONLY("useless-gear", GEAR, "{'id': 'new', 'improves': 'pods', 'to': 3}");
    ONLY("gear-loop", GEAR, "{'id': 'new', 'improves': 'pods', 'to': 9, 'needs': 'new'}");
    ONLY("no-source", "content/foods/99.jsonc", "{'id': 'truffle', 'price': 0}");
    ONLY("missing-role", "content/blocks/20-exit.jsonc", NULL);
    ONLY("empty-goal", "game.jsonc", "{'kit': 'zoo', 'goal': {'money': 100}}");
    ONLY("out-of-reach", "game.jsonc", "{'kit': 'zoo', 'goal': {'kinds': 17}}");
}

TEST(more_kinds_than_the_rules_hold_are_refused) {
    const char *pairs[2 * 60 + 1] = {0};
    for (int i = 0; i < 60; i++) {
        pairs[2 * i] = pl_format(test_arena(), "content/goos/extra-%d.jsonc", i);
        pairs[2 * i + 1] = pl_format(test_arena(), "{'id': 'extra-%d'}", i);
    }
    assert_contains(only("too-many", test_open_with(STARTER, pairs)), "64");
}

RUN_TESTS(T(the_games_are_clean), T(each_of_the_sixteen_colours_is_a_goo_of_its_own),
          T(a_goo_that_cannot_be_had_or_held_is_warned_of),
          T(a_colour_that_cannot_be_bred_is_named_without_its_descendants),
          T(each_mistake_gives_one_problem), T(more_kinds_than_the_rules_hold_are_refused))
