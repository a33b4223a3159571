// Completion from the schema tables. In each text, "|" is the cursor.
#include "authoring/completion.h"
#include "kits/registry.h"
#include "support/testing.h"

#include <string.h>

static const char *const POND =
    "{'id': 'pond', 'title': 'Pond', 'resources': [{'id': 'flies'}, {'id': 'spawn'}],"
    " 'actions': [{'id': 'snap', 'gives': {'flies': 1}}], 'crafts': [{'id': 'hunt'}],"
    " 'upgrades': [{'id': 'choir', 'cost': {'flys': 2}}], 'goal': {'upgrade': 'choir'}}";

static pl_completions complete_in(const pl_game *game, const char *path, const char *marked) {
    const char *text = test_json(marked), *cursor = strchr(text, '|');
    const char *before = pl_text_slice(test_arena(), text, (size_t)(cursor - text));
    return pl_complete(test_arena(), game, path, before, cursor + 1);
}

static const char *listed(pl_completions found) {
    pl_buf out = {.arena = test_arena()};
    for (int i = 0; i < found.list.count; i++) pl_buf_text(&out, found.list.items[i].json);
    return pl_buf_string(&out);
}

static const char *offers(const char *marked) {
    return listed(complete_in(test_load(POND), "game.json", marked));
}

TEST(keys_are_those_not_yet_written) {
    const char *keys = offers("{'buildings': [{'id': 'a', | 'cost': {'name': 1}}]}");
    assert_contains(keys, "\"costRatio\"");
    assert_contains(keys, "\"name\"");
    assert_null(strstr(keys, "\"id\""));
    assert_null(strstr(keys, "\"cost\""));
}

TEST(references_offer_the_ids_of_a_broken_game) {
    assert_string_equal(offers("{'goal': {'upgrade': |"), "\"choir\"");
    assert_string_equal(offers("{'actions': [{'gives': {'flies': 1, |}}]}"), "\"spawn\"");
    assert_string_equal(offers("{'actions': [{'unlock': {'done': {|"), "\"snap\"\"hunt\"");
    assert_string_equal(offers("{'actions': [{'uses': [{|"), "\"flies\"\"spawn\"");
    assert_string_equal(offers("{'actions': [{'uses': {|"), "\"flies\"\"spawn\"");
}

TEST(choices_and_pictures_are_offered) {
    assert_contains(offers("{'deadline': {'offline': |"), "\"frozen\"");
    assert_string_equal(offers("{'calendar': {'loop': |"), "truefalse");
    assert_true(complete_in(test_load(POND), "", "{'resources': [{'icon': |").takes_picture);
    assert_false(complete_in(test_load(POND), "", "{'title': |").takes_picture);
}

TEST(comments_strings_and_chat_do_not_mislead) {
    assert_string_equal(
        offers("A 5' [tall] frog: {/* } */ 'id': '{\\'', // ]\n 'goal': {'upgrade': |"),
        "\"choir\"");
    assert_string_equal(offers("{'title': 'Two |"), "");
    assert_string_equal(offers("{ // |"), "");
    assert_string_equal(offers("{} |"), "");
    assert_string_equal(offers("{'nonsense': {|"), "");
}

TEST(any_cut_of_a_file_is_safe) {
    const pl_game *game = test_load(POND);
    const char *text = test_json(POND);
    int answered = 0;
    for (size_t cut = 0; text[cut]; cut++) {
        const char *before = pl_text_slice(test_arena(), text, cut);
        answered += pl_complete(test_arena(), game, "", before, text + cut).list.count > 0;
    }
    assert_true(answered > 20);
    pl_buf deep = {.arena = test_arena()};
    pl_buf_repeat(&deep, '[', 500);
    assert_int_equal(pl_complete(test_arena(), game, "", deep.data, "").list.count, 0);
}

TEST(a_folder_completes_by_path_also_within_one_file) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        if ((*kit)->single_file) continue;
        const pl_game *game = test_open(pl_format(test_arena(), "games/%s/starter", (*kit)->name));
        assert_contains(listed(complete_in(game, "game.jsonc", "{|}")), "\"title\"");
        assert_contains(listed(complete_in(game, "all.json", "{'files': {'game.json': {|")),
                        "\"title\"");
        assert_string_equal(listed(complete_in(game, "notes/todo.json", "{|}")), "");
    }
}

RUN_TESTS(T(keys_are_those_not_yet_written), T(references_offer_the_ids_of_a_broken_game),
          T(choices_and_pictures_are_offered), T(comments_strings_and_chat_do_not_mislead),
          T(any_cut_of_a_file_is_safe), T(a_folder_completes_by_path_also_within_one_file))
