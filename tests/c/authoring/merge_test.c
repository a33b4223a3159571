// A chat's partial answer, worked into a game.
#include "authoring/forms/changes.h"
#include "authoring/forms/merge.h"
#include "editing.h"

#include <string.h>

#define ADVERTS "content/db/buildings/adverts.json"

typedef struct {
    pl_editing e;
    pl_merge merge;
    const char *changes; // a line each
} outcome;

static outcome merged_with(const char *kit, const char *answer, pl_omissions omissions) {
    outcome o = {test_editing_starter(kit)};
    const pl_outline *before = o.e.outline;
    assert_false(pl_is_whole_game(o.e.game, test_load(answer)));
    o.merge = pl_merge_answer(&o.e, NULL, test_json(answer), omissions);
    pl_differences all = pl_differences_between(before, o.e.outline);
    pl_buf out = {.arena = test_arena()};
    for (const pl_difference *d = all.items; d && d < all.items + all.count; d++) {
        pl_buf_format(&out, "%c%s: %s", "+-~"[d->type], d -> subject, d -> part);
        pl_buf_format(&out, "%s%s\n", d->after ? " = " : "", d->after ? d->after : "");
    }
    o.changes = pl_buf_string(&out);
    return o;
}

static outcome merged(const char *kit, const char *answer) {
    return merged_with(kit, answer, PL_OMITTED_AS_MEANT);
}

TEST(one_thing_changes_only_what_differs) {
    outcome o = merged("idle", "Try this:\n```json\n{'id': 'hive', 'costRatio': 1.5},\n```");
    assert_string_equal(o.changes, "~Hive: Cost ratio = 1.5\n");
    assert_string_equal(o.merge.recognised.items[0], "the building “Hive”");
    assert_contains(test_file_text(o.e.game, NULL), "// Bought once each.");
}

TEST(a_new_thing_finds_its_list) {
    outcome o = merged(
        "idle", "{'id': 'mead', 'name': 'Mead', 'cost': {'honey': 3}, 'gives': {'nectar': 9}}");
    assert_string_equal(o.changes, "+Mead: craft\n");
    assert_no_errors(o.e.game, "the merge");
}

TEST(one_list_keeps_what_it_leaves_out_unless_asked) {
    const char *answer =
        "Replace the list:\n```json\n'upgrades': [\n{'id': 'fair', 'name': 'Fair'},\n"
        "...\n{'id': 'show', 'cost': {'honey': 5}}]\n```";
    outcome o = merged("idle", answer);
    assert_contains(o.changes, "+Fair: upgrade\n");
    assert_contains(o.changes, "Cost › honey = 5\n");
    assert_null(strstr(o.changes, "-Rain barrel"));
    assert_false(o.merge.removes_omitted);
    assert_contains(merged_with("idle", answer, PL_OMITTED_REMOVED).changes,
                    "-Rain barrel: upgrade\n");
}

TEST(a_game_with_parts_left_out_loses_none_of_them) {
    outcome o =
        merged("idle", "{'id': 'honey-hill', 'title': 'Bees', 'buildings': [\n/* ... existing "
                       "buildings, unchanged ... */\n], 'goal': {'upgrade': 'show'}}");
    assert_string_equal(o.changes, "~Game: Title = Bees\n");
}

TEST(one_file_under_its_path_replaces_that_file_alone) {
    const char *text = "// Mine.\n[{'name': 'Sign', 'price': 80}, {'name': 'Flyers'}]";
    outcome o = merged(
        "estate", pl_format(test_arena(), "Fixed:\n\n**" ADVERTS "**\n```json\n%s\n```", text));
    assert_string_equal(pl_text_trim(test_arena(), test_file_text(o.e.game, ADVERTS)),
                        test_json(text));
    assert_int_equal(o.e.game->given.list.count,
                     test_editing_starter("estate").game->given.list.count);
    assert_no_errors(o.e.game, "the merge");
}

TEST(a_file_without_a_path_is_known_by_its_things) {
    outcome o = merged("estate", "[{'name': 'Sign', 'price': 81}]");
    assert_string_equal(o.changes, "~Sign: Price = 81\n");
}

TEST(several_files_go_each_to_its_own_place) {
    const char *stop = "{'id': 'cherry-wood', 'moves': 33}",
               *omen = "{'id': 'fog', 'name': 'Fog', 'text': 'x', "
                       "'effect': 'fewer_moves', 'amount': 2}";
    const char *shapes[] = {
        "### cherry-wood.jsonc\n```\n%s\n```\nand\n```\n// content/omens/02-fog.jsonc\n%s\n```",
        "{'files': {'content/stops/9-x.jsonc': %s, 'content/omens/02-fog.jsonc': %s}}",
        "```\n%s\n```\n```\n%s\n```"};
    for (int i = 0; i < PL_COUNT(shapes); i++) {
        outcome o = merged("match3", pl_format(test_arena(), shapes[i], stop, omen));
        assert_string_equal(o.changes, "~Cherry Wood: Moves = 33\n+Fog: omen\n");
        assert_no_errors(o.e.game, shapes[i]);
    }
}

TEST(what_fits_nothing_changes_nothing_and_says_why) {
    assert_contains(merged("idle", "Sure! What would you like?").merge.failure, "no game");
    assert_contains(merged("idle", "{'wings': 2}").merge.failure, "like nothing");
    outcome o = merged("estate", ADVERTS "\n```\n[{'name': 'Sign', 'pri");
    assert_contains(o.merge.failure, "cannot be read");
    assert_string_equal(o.changes, "");
}

static const char *const MENDED = "[{'name': 'Sign'}, {'name': 'Flyers'}]";

TEST(a_mended_file_finds_its_broken_one_even_without_a_path) {
    test_editing_starter("estate");
    pl_editing e =
        test_editing(TEST_OPEN_WITH("games/estate/starter", ADVERTS, "[{'name': 'Sign' 'price'"));
    assert_null(pl_merge_answer(&e, NULL, test_json(MENDED), PL_OMITTED_AS_MEANT).failure);
    assert_no_errors(e.game, "the merge");
}

TEST(a_folder_whose_kit_is_unknown_still_takes_one_file) {
    pl_editing start = test_editing_starter("zoo");
    const pl_game *broken = TEST_OPEN_WITH("games/zoo/starter", "game.jsonc", "{'kit': 'zo'}");
    const char *answer = pl_format(test_arena(), "game.jsonc:\n```\n%s```",
                                   test_file_text(start.game, "game.jsonc"));
    pl_editing e = pl_editing_begin(test_arena(), NULL, broken, &start.options);
    assert_null(pl_merge_answer(&e, NULL, answer, PL_OMITTED_AS_MEANT).failure);
    assert_same_files(e.game, start.game, "the merge");
}

TEST(a_whole_game_from_a_chat_keeps_the_drafts_pictures) {
    pl_editing e = test_editing_starter("idle");
    TEST_EDIT(&e, "attach", "/game/resources/0/picture", "jar.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>");
    assert_clean(e.game);
    assert_true(pl_merge_keeping_media(&e, test_open("games/idle/night-market.json")));
    assert_non_null(pl_files_find(&e.game->files, "images/jar.svg"));
    assert_string_equal(e.game->info.id, "night-market");
}

TEST(a_whole_game_is_known_as_one) {
    const pl_game *game = test_editing_starter("idle").game;
    assert_true(pl_is_whole_game(game, test_open("games/idle/night-market.json")));
}

RUN_TESTS(T(one_thing_changes_only_what_differs), T(a_new_thing_finds_its_list),
          T(one_list_keeps_what_it_leaves_out_unless_asked),
          T(a_game_with_parts_left_out_loses_none_of_them),
          T(one_file_under_its_path_replaces_that_file_alone),
          T(a_file_without_a_path_is_known_by_its_things),
          T(several_files_go_each_to_its_own_place),
          T(what_fits_nothing_changes_nothing_and_says_why), T(a_whole_game_is_known_as_one),
          T(a_mended_file_finds_its_broken_one_even_without_a_path),
          T(a_folder_whose_kit_is_unknown_still_takes_one_file),
          T(a_whole_game_from_a_chat_keeps_the_drafts_pictures))
