// An edit by form leaves the look of the city as it was.
#include "town.h"

#include "authoring/forms/editing.h"
#include "host/host.h"
#include "kits/estate/content/content.h"
#include "kits/registry.h"

static pl_editing editing(const char *settings) {
    pl_load_options options = pl_host_load_options();
    const pl_game *game = TEST_OPEN_WITH(STARTER, "game.jsonc", settings);
    return pl_editing_begin(test_arena(), pl_tools_named("estate"), game, &options);
}

static void edit(pl_editing *e, const char *operation, const char *address, const char *text) {
    pl_bytes argument = pl_bytes_of(text);
    assert_null(pl_editing_do(e, operation, address, &argument, 1));
}

static void assert_same_look(const estate_content *now, const estate_content *before) {
    assert_non_null(now);
    assert_int_equal(now->settings.art, before->settings.art);
    for (int i = 0; i < before->settings.districts.count; i++) {
        const estate_district *a = &now->settings.districts.items[i];
        const estate_district *b = &before->settings.districts.items[i];
        assert_string_equal(a->name, b->name);
        assert_true(a->picture == b->picture || pl_text_is(a->picture, b->picture));
        assert_near(a->threat, b->threat, 0);
    }
}

TEST(the_first_own_district_changes_nothing_else) {
    static const char *const settings[] = {
        "{'kit': 'estate'}", "{'kit': 'estate', 'art': 'modern'}",
        "{'kit': 'estate', 'theme': {'accent': '#c33'}}",
        "{'kit': 'estate', 'theme': {'accent': '#c33'}, 'art': 'town'}",
        "{'kit': 'estate', 'language': 'fr', 'threat_growth': {'Midtown': 7}}"};
    for (int i = 0; i < PL_COUNT(settings); i++) {
        pl_editing e = editing(settings[i]);
        const estate_content *before = e.game->content;
        assert_non_null(before);
        edit(&e, "create", "district", "Docks");
        assert_same_look(e.game->content, before);
    }
}

TEST(nor_does_it_while_the_game_has_an_error) {
    pl_editing e = editing("{'kit': 'estate'}");
    const estate_content *before = e.game->content;
    edit(&e, "set", "/game.jsonc/start_gold", "lots");
    edit(&e, "create", "district", "Docks");
    edit(&e, "remove", "/game.jsonc/start_gold", "");
    assert_same_look(e.game->content, before);
}

TEST(the_art_outlasts_the_last_own_district) {
    pl_editing e = editing("{'kit': 'estate', 'districts': [{'name': 'Docks'}]}");
    edit(&e, "remove", "/game.jsonc/districts/0", "");
    const estate_content *content = e.game->content;
    assert_non_null(content);
    assert_int_equal(content->settings.art, ESTATE_MODERN_ART);
}

RUN_TESTS(T(the_first_own_district_changes_nothing_else),
          T(nor_does_it_while_the_game_has_an_error), T(the_art_outlasts_the_last_own_district))
