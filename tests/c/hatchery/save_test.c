// Saves: a stored one opens, one outlives edits to the game, and a forged one does no harm.
#include "support.h"

#include "engine/ui.h"
#include "host/host.h"
#include "support/monkey.h"

#include <string.h>

static pl_bytes save_of(const pl_session *session) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_session_save(session, &out);
    return pl_buf_bytes(&out.buf);
}

static pl_bytes stored_save(int version) {
    pl_bytes bytes;
    assert_null(pl_read_file(
        test_arena(), pl_format(test_arena(), "tests/fixtures/hatchery/save-%d.json", version),
        PL_MAX_FILE_BYTES, &bytes));
    return bytes;
}

TEST(the_stored_save_of_each_version_opens) {
    uint64_t hashes[2];
    for (int version = 1; version <= 2; version++) {
        pl_session *session = test_start(test_open(STARTER), 1);
        assert_null(pl_session_load(session, test_arena(), stored_save(version)));
        assert_string_equal(text_at(session, "creatures.0.name"), "Peck");
        assert_string_equal(text_at(session, "minigame.activity"), "forage");
        assert_string_equal(text_at(session, "storage.0.egg"), "starry");
        assert_int_equal(test_number(session, "creatures.0.points"), 9);
        hashes[version - 1] = pl_session_hash(session);
    }
    assert_true(hashes[0] == hashes[1]);
}

TEST(what_the_game_loses_is_kept_aside_and_comes_back) {
    pl_game *whole = test_open(STARTER);
    const char *egg =
        "{'id': 'speckled', 'days': 3, 'hatches': [{'creature': 'hopper', 'care': 1}, {'creature': "
        "'dragonet'}]}";
    pl_game *cut = TEST_OPEN_WITH(
        STARTER, "content/items/03-book.jsonc", NULL, "content/eggs/02-starry.jsonc", NULL,
        "content/creatures/01-chick.jsonc", NULL, "content/eggs/01-speckled.jsonc", egg);
    pl_session *session = start_with_creature("");
    test_play(session, "buy book 2\nbuy starry\nnest starry");
    session = test_reload(session, cut);
    assert_int_equal(state_of(session)->creature_count + hatch_egg_count(state_of(session)), 0);
    assert_null(test_state(session, "items.book"));
    ((hatch_state *)session->state)->nests[0] = hatch_new_egg(session->state, 0);
    session = test_reload(session, whole);
    assert_int_equal(test_number(session, "items.book"), 2);
    assert_string_equal(text_at(session, "creatures.0.creature"), "chick");
    assert_string_equal(text_at(session, "storage.0.egg"), "starry"); // as its nest was taken
}

TEST(a_smaller_tree_puts_eggs_in_storage) {
    pl_session *session = start_with("'start': {'eggs': ['speckled', 'starry', 'starry']}");
    session = test_reload(session, starter_with("'tree': {'branches': 1, 'most_branches': 1}"));
    assert_int_equal(pl_json_count(test_state(session, "storage")), 2);
}

static void try_forgery(const pl_game *game, const pl_json *save, pl_arena *arena) {
    pl_writer out = {.buf = {.arena = arena}};
    pl_write_json(&out, NULL, save);
    pl_session *session = pl_session_new(game, &(pl_start){0});
    if (!pl_session_load(session, arena, pl_buf_bytes(&out.buf))) {
        pl_ui_build(session, arena);
        pl_session_run(
            session, arena,
            pl_bytes_of("play 1\nwait 50\ntend\ncompete c1 running\naway 999999\ncollect\nthaw"));
        pl_ui_build(session, arena);
    }
    pl_session_free(session);
    pl_arena_reset(arena);
}

static int forge_each(const pl_game *game, const pl_json *save, pl_json *value, pl_arena *arena) {
    static const pl_json forgeries[] = {{PL_JSON_NUMBER, .number = -1e18},
                                        {PL_JSON_NUMBER, .number = 1e18},
                                        {PL_JSON_NUMBER},
                                        {PL_JSON_STRING, .text = "?", .count = 1},
                                        {PL_JSON_NULL}};
    int tried = 0;
    pl_json kept = *value;
    for (int i = 0; i < PL_COUNT(forgeries); i++, tried++) {
        *value = forgeries[i];
        value->key = kept.key;
        try_forgery(game, save, arena);
    }
    *value = kept;
    for (int i = 0; i < pl_json_count(value); i++)
        tried += forge_each(game, save, &value->items[i], arena);
    return tried;
}

TEST(any_forged_value_is_refused_or_harmless) {
    pl_arena arena = {0};
    const pl_json *save = pl_json_parse(test_arena(), stored_save(1));
    const pl_game *game = test_open(STARTER);
    assert_true(forge_each(game, save, (pl_json *)pl_json_get(save, "state"), &arena) > 1000);
    save = pl_json_parse(test_arena(), stored_save(2));
    assert_true(forge_each(game, save, (pl_json *)pl_json_get(save, "state"), &arena) > 700);
    pl_arena_free(&arena);
}

TEST(a_save_in_the_middle_of_each_minigame_goes_on_alike) {
    pl_game *game = test_open(STARTER);
    for (int i = 0; i < HATCH_MINIGAMES; i++) {
        pl_session *session = test_start(game, 5);
        test_play(session,
                  pl_format(test_arena(), "train 1 %s\nwait 4.321", hatch_minigame_names[i]));
        pl_session *again = test_start(game, 6);
        assert_null(pl_session_load(again, test_arena(), save_of(session)));
        hatch_play_minigame(&(hatch_keeper){session, session->state, {.skill = 1}});
        hatch_play_minigame(&(hatch_keeper){again, again->state, {.skill = 1}});
        assert_true(pl_session_hash(session) == pl_session_hash(again));
    }
}

TEST(version_1_comes_back_by_name_and_without_its_english) {
    const pl_game *game = test_pinned_game(test_open(STARTER)->kit);
    pl_session *session = test_start(game, 1);
    assert_null(pl_session_load(session, test_arena(), test_pinned_file(game->kit, "save.json")));
    pl_bytes saved = save_of(session);
    assert_null(strstr(saved.data, "potential and"));
    assert_null(strstr(saved.data, "\"why\""));
    assert_contains(saved.data, "\"bestStat\":\"STR\"");
    assert_non_null(
        pl_json_path(pl_json_parse(test_arena(), saved), "state.creatures.0.needs.food"));

    session = test_start(test_open(STARTER), 1);
    assert_null(pl_session_load(session, test_arena(), stored_save(1)));
    assert_int_equal(state_of(session)->nests[1].needs[HATCH_MOOD], 182152400);
    assert_int_equal(state_of(session)->news[2].egg, 1);
    assert_null(strstr(save_of(session).data, "Starry Egg"));
}

RUN_TESTS(T(version_1_comes_back_by_name_and_without_its_english),
          T(the_stored_save_of_each_version_opens),
          T(what_the_game_loses_is_kept_aside_and_comes_back),
          T(a_smaller_tree_puts_eggs_in_storage), T(any_forged_value_is_refused_or_harmless),
          T(a_save_in_the_middle_of_each_minigame_goes_on_alike))
