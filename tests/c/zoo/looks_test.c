// Bodies, pictures, themes and nouns.
#include "clearing.h"

#include "kits/zoo/screens/screens.h"

#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/words/words.h"

#include <string.h>

#define DINOSAURS "games/zoo/thunder-valley"
#define BEAST "content/goos/beast.jsonc"

static pl_scene *scene_of(pl_session *session) {
    return (pl_scene *)pl_ui_find(pl_ui_build(session, test_arena()), "scene")->scene;
}

// The solids of the goo with that id.
static pl_scene figure_of(pl_session *session, int id) {
    const pl_scene *scene = scene_of(session);
    pl_scene figure = {.arena = test_arena()};
    for (int i = 0; i < scene->solids.count; i++) {
        if (scene->solids.items[i].key / PL_PARTS_A_FIGURE == (uint32_t)id)
            pl_scene_add(&figure, &scene->solids.items[i]);
    }
    return figure;
}

static const char *pose_of(pl_session *session, int id) {
    pl_scene figure = figure_of(session, id);
    return pl_scene_outline(&figure);
}

TEST(every_body_wears_every_part_and_walks_climbs_struggles_and_sulks) {
    const char *parts =
        "['teeth', 'trunk', 'tusks', 'horns', 'nose-horn', 'frill', 'ears', 'mane', 'hat', "
        "'long-neck', 'plates', 'spikes', 'sail', 'shell', 'wings', 'tail', 'snout', 'wool']";
    for (const char *const *body = PL_NAMES("four-legged", "two-legged", "winged", "swimming",
                                            "robot", "vehicle", "ghost");
         *body; body++) {
        const char *beast =
            pl_format(test_arena(), "{'id': 'beast', 'body': '%s', 'parts': %s, 'crest': 'halo'}",
                      *body, parts);
        pl_session *session = quiet_zoo_of(TEST_OPEN_WITH(STARTER, BEAST, beast), 1);
        int id = spawn(session, "beast", 128, 122);
        zoo_goo *it = goo(session, id);
        zoo_of(session)->tick = 3;
        assert_in_range(figure_of(session, id).solids.count, 40, PL_PARTS_A_FIGURE);
        const char *poses[5];
        it->kept = true;
        it->happiness = 1;
        poses[0] = pose_of(session, id);
        it->happiness = 0;
        poses[1] = pose_of(session, id);
        zoo_hook(zoo_of(session), it);
        poses[2] = pose_of(session, id);
        zoo_unhook(zoo_of(session));
        it->doing = ZOO_WANDER;
        it->goal.z -= 5;
        poses[3] = pose_of(session, id);
        it->body.climbing = true;
        poses[4] = pose_of(session, id);
        for (int i = 1; i < PL_COUNT(poses); i++) assert_string_not_equal(poses[i], poses[i - 1]);
        assert_null(strstr(poses[4], "nan"));
    }
}

TEST(a_picture_stands_up_in_the_world_and_the_page_carries_it) {
    const pl_game *game = TEST_OPEN_WITH(STARTER, BEAST, "{'id': 'beast', 'picture': 't-rex'}");
    pl_session *session = quiet_zoo_of(game, 1);
    pl_scene figure = figure_of(session, spawn(session, "beast", 128, 122));
    assert_string_equal(figure.solids.items[1].picture, "builtin:t-rex");
    pl_texts assets = {0};
    game->kit->assets(game->content, test_arena(), &assets);
    PL_PUSH(test_arena(), assets);
    assert_true(pl_text_index(assets.items, "builtin:t-rex") >= 0);
}

TEST(a_wrong_body_or_part_is_named_with_its_fix) {
    const pl_game *game = TEST_OPEN_WITH(STARTER, BEAST, "{'id': 'beast', 'body': 'fourlegged'}");
    assert_contains(game->problems.list.items[0].fix, "four-legged");
    assert_problem(TEST_OPEN_WITH(STARTER, BEAST, "{'id': 'beast', 'parts': 'teeth'}"),
                   "parts-without-body");
}

TEST(a_backdrop_sets_the_sky_and_bare_ground_unless_the_author_has) {
    const char *settings =
        "{'kit': 'zoo', 'id': 'a', 'theme': 'space', 'world': {'horizon': 'red', "
        "'ground': 'dust'}, 'goal': {'kinds': 1}}";
    const pl_game *game = TEST_OPEN_WITH(STARTER, "game.jsonc", settings,
                                         "content/blocks/dust.jsonc", "{'id': 'dust'}");
    const zoo_content *content = game->content;
    const pl_scene *scene = scene_of(test_start(game, 1));
    const pl_backdrop *backdrop = &game->info.theme.backdrop;
    assert_string_equal(scene->sky, pl_rgb_text(test_arena(), backdrop->sky));
    assert_string_equal(scene->horizon, "red");
    assert_string_equal(content->blocks.items[content->world.ground].tint,
                        pl_rgb_text(test_arena(), backdrop->ground));
    assert_true(scene->panorama && scene->is_sunless);
}

// Random play reaches few of the guide's steps, so every phrase is said here.
TEST(no_phrase_of_the_dinosaur_park_names_a_goo) {
    const pl_game *game = test_open(DINOSAURS);
    assert_clean(game);
    const pl_phrase *phrases = pl_phrases_of(game->info.catalogue, PL_KIT_PHRASES);
    for (int i = 0; phrases[i].key; i++) {
        const pl_slot *slots = PL_SLOTS({"n", "2"}, {"caught", "2"}, {"sued", "2"});
        const char *text = pl_text_lower(test_arena(), pl_say(pl_words_of(game, test_arena()),
                                                              ZOO_BEFORE_PHRASES + 1 + i, slots));
        for (const char *const *word =
                 PL_NAMES("goo ", "goos", "goo.", "slime", "zoo", "coin", "visitor", "acid");
             *word; word++) {
            if (strstr(pl_format(test_arena(), "%s ", text), *word))
                fail_msg("%s: %s", phrases[i].key, text);
        }
    }
}

TEST(every_step_of_the_guide_has_all_its_slots_filled_in_every_language) {
    for (const char *const *language = PL_NAMES("en", "es", "de", "fr"); *language; language++) {
        const char *settings = pl_format(
            test_arena(), "{'kit': 'zoo', 'id': 'a', 'language': '%s', 'goal': {'kinds': 1}}",
            *language);
        pl_session *session = quiet_zoo_of(TEST_OPEN_WITH(STARTER, "game.jsonc", settings), 1);
        for (int i = 2; i < 2 * ZOO_STEPS; i++) {
            pl_ui *ui = pl_ui_build_for(session, test_arena(), &(pl_screen){.touch = i % 2});
            const zoo_screen screen = {.zoo = zoo_of(session),
                                       .content = zoo_of(session)->content,
                                       .ui = ui,
                                       .arena = ui->arena,
                                       .words = ui->words,
                                       .advice = {.step = i / 2, .name = "Rex"}};
            zoo_advice_card(&screen);
            const pl_widget *card = pl_ui_find(ui, "advice");
            assert_null(strpbrk(card->first->text, "{?"));
            assert_null(strpbrk(card->last->text, "{?"));
        }
    }
}

RUN_TESTS(T(every_body_wears_every_part_and_walks_climbs_struggles_and_sulks),
          T(a_picture_stands_up_in_the_world_and_the_page_carries_it),
          T(a_wrong_body_or_part_is_named_with_its_fix),
          T(a_backdrop_sets_the_sky_and_bare_ground_unless_the_author_has),
          T(no_phrase_of_the_dinosaur_park_names_a_goo),
          T(every_step_of_the_guide_has_all_its_slots_filled_in_every_language))
