// Wording, the looks of the player's things, their pictures, and props.
#include "clearing.h"

#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

#include <string.h>

#define BEAST "content/goos/00-beast.jsonc"

static const pl_game *game_with(const char *settings, const char *beast) {
    return TEST_OPEN_WITH(
        STARTER, "game.jsonc",
        pl_format(test_arena(), "{'kit': 'zoo', 'id': 'a', 'goal': {'kinds': 1}, %s}", settings),
        BEAST, pl_format(test_arena(), "{'id': 'beast', %s}", beast));
}

static const char *said(const pl_game *game, int phrase) {
    return PL_SAY(pl_words_of(game, test_arena()), phrase, {"name", "Rex"}, {"n", "2"},
                  {"food", "X"}, {"caught", "2"}, {"sued", "2"});
}

static const pl_scene *scene_of(pl_session *session) {
    pl_session_input(session, "@begin");
    return pl_ui_find(pl_ui_build(session, test_arena()), "scene")->scene;
}

static int count_standing(const pl_scene *scene, const char *picture) {
    int count = 0;
    for (int i = 0; i < scene->solids.count; i++)
        count += pl_text_is(scene->solids.items[i].picture, picture);
    return count;
}

static bool carries(const pl_game *game, const char *picture) {
    pl_texts assets = {0};
    game->kit->assets(game->content, test_arena(), &assets);
    PL_PUSH(test_arena(), assets);
    return pl_text_index(assets.items, picture) >= 0;
}

TEST(wording_and_looks_follow_the_creatures_unless_the_author_has_chosen) {
    static const struct {
        const char *settings, *beast, *born, *thrown, *gun;
    } cases[] = {
        {"", "", "Born: Rex!", "Throw a slimepod", "kit:gun"},
        {"", "'picture': 'cow'", "Born: Rex!", "Throw a slimepod", "kit:gun"},
        {"", "'body': 'winged'", "Born: Rex!", "Throw a trap", "kit:lasso"},
        {"", "'body': 'vehicle'", "New: Rex!", "Throw a trap", "builtin:magnet"},
        {"'words': {'slimepod': ['urn', 'urns']}", "'body': 'ghost'", "New: Rex!", "Throw an urn",
         "kit:vacuum"},
        {"'words': {'goo': ['toy', 'toys'], 'pod': ['box', 'boxes']}", "", "New: Rex!",
         "Throw a box", "kit:lasso"},
        {"'wording': 'slime'", "'body': 'robot'", "Born: Rex!", "Throw a slimepod", "kit:gun"},
        {"'wording': 'animal', 'looks': {'gun': 'wand'}", "'body': 'robot'", "Born: Rex!",
         "Throw a trap", "builtin:magic-wand"},
        {"'text': {'cue.born': 'Beep'}", "'body': 'robot'", "Beep", "Throw a trap",
         "builtin:magnet"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const pl_game *game = game_with(cases[i].settings, cases[i].beast);
        assert_string_equal(said(game, SAY_CUE_BORN), cases[i].born);
        assert_string_equal(said(game, SAY_GUIDE_THROW), cases[i].thrown);
        assert_string_equal(zoo_gun_icon(game->content), cases[i].gun);
        assert_true(carries(game, cases[i].gun));
    }
}

TEST(no_phrase_of_a_robot_park_speaks_of_slimes_or_animals_in_any_language) {
    const char *const *const banned[] = {
        PL_NAMES("en", "slime", "acid", "digest", "engulf", "licks", "eats", "hungry", "breed",
                 "bred", "born", "child", "mate", "wild", "feed", "court"),
        PL_NAMES("de", "säure", "verdaut", "verschl", "leckt", "frisst", "futter", "fütter", "hung",
                 "zücht", "zucht", "junge", "geboren", "balz", "paaren", "wild", "rudel"),
        PL_NAMES("es", "ácido", "tragado", "comid", "come ", "hambre", "cría", "criad", "nacido",
                 "nace", "naturaleza", "especie", "cortej"),
        PL_NAMES("fr", "acide", "englouti", "repas", "mange", "faim", "naître", "naissance",
                 "petit", "accoupl", "élevage", "nature", "espèce")};
    for (int l = 0; l < PL_COUNT(banned); l++) {
        const pl_game *game =
            game_with(pl_format(test_arena(), "'language': '%s'", banned[l][0]), "'body': 'robot'");
        const pl_phrase *phrases = zoo_vocabulary.phrases;
        for (int i = 0; phrases[i].key; i++) {
            const char *text = pl_text_lower(test_arena(), said(game, ZOO_BEFORE_PHRASES + 1 + i));
            for (const char *const *word = banned[l] + 1; *word; word++) {
                // "Click" holds "lick", so a word must begin where a word begins.
                const char *start = pl_format(test_arena(), " %s", *word);
                if (strstr(pl_format(test_arena(), " %s ", text), start))
                    fail_msg("%s: %s", phrases[i].key, text);
            }
        }
    }
}

TEST(a_pronoun_follows_the_gender_of_the_creatures) {
    static const char *const cases[][3] = {{"de", "'Roboter', 'Roboter', 'der'", "Folge ihm!"},
                                           {"de", "'Kuh', 'Kühe', 'die'", "Folge ihr!"},
                                           {"es", "'vaca', 'vacas', 'la'", "¡Síguela!"},
                                           {"fr", "'vache', 'vaches', 'la'", "Suis-la"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const char *settings = pl_format(test_arena(), "'language': '%s', 'words': {'goo': [%s]}",
                                         cases[i][0], cases[i][1]);
        assert_contains(said(game_with(settings, ""), SAY_FIGHT_FOLLOW), cases[i][2]);
    }
}

TEST(each_look_is_drawn_differently_and_leaves_the_hash_alone) {
    const char *const *const looks[] = {
        PL_NAMES("gun", "ray-gun", "lasso", "magnet", "vacuum", "wand"),
        PL_NAMES("pod", "saucer", "crate", "cage", "net", "jar"),
        PL_NAMES("base", "reactor", "hut", "tent", "garage")};
    uint64_t hash = 0;
    for (int thing = 0; thing < PL_COUNT(looks); thing++) {
        const char *last = "";
        for (const char *const *look = looks[thing] + 1; *look; look++) {
            const char *settings =
                pl_format(test_arena(), "'looks': {'%s': '%s'}", looks[thing][0], *look);
            pl_session *session = quiet_zoo_of(game_with(settings, ""), 1);
            play(session, "pod 128 20 123\nactivate\nbrace on\nfire on\nwait 0.2");
            const char *outline = pl_scene_outline(scene_of(session));
            assert_string_not_equal(outline, last);
            last = outline;
            if (!hash) hash = pl_session_hash(session);
            assert_int_equal(pl_session_hash(session), hash);
        }
    }
}

TEST(pictures_replace_the_coin_and_the_models_and_the_page_carries_them) {
    const pl_game *game = game_with(
        "'pictures': {'coin': 'gear', 'gun': 'hook', 'pod': 'basket', 'base': 'castle'}", "");
    pl_session *session = quiet_zoo_of(game, 1);
    play(session, "pod 128 20 123");
    for (const char *const *name = PL_NAMES("builtin:hook", "builtin:basket", "builtin:castle");
         *name; name++) {
        assert_int_equal(count_standing(scene_of(session), *name), 1);
        assert_true(carries(game, *name));
    }
    assert_string_equal(pl_ui_find(pl_ui_build(session, test_arena()), "money")->picture,
                        "builtin:gear");
    assert_true(carries(game, "builtin:gear"));
    assert_false(carries(game, "builtin:coin") || carries(game, "kit:gun"));
}

TEST(a_prop_stands_as_its_picture_until_it_is_dug_up) {
    const char *path = "content/blocks/tyre.jsonc";
    pl_session *session = quiet_zoo_of(
        TEST_OPEN_WITH(STARTER, path, "{'id': 'tyre', 'role': 'prop', 'picture': 'wheel'}"), 1);
    play(session, "place tyre 128 20 123");
    assert_int_equal(count_standing(scene_of(session), "builtin:wheel"), 1);
    play(session, "dig 128 20 123");
    assert_int_equal(count_standing(scene_of(session), "builtin:wheel"), 0);
    assert_problem(TEST_OPEN_WITH(STARTER, path, "{'id': 'tyre', 'role': 'prop'}"),
                   "prop-without-picture");
}

TEST(a_robot_has_two_legs_or_four_or_wheels) {
    const char *last = "";
    for (const char *const *parts =
             PL_NAMES("", "'four-legs'", "'wheels'", "'four-legs', 'wheels'");
         *parts; parts++) {
        const zoo_content *content =
            game_with("", pl_format(test_arena(), "'body': 'robot', 'parts': [%s]", *parts))
                ->content;
        assert_string_not_equal(content->goos.items[0].icon, last);
        last = content->goos.items[0].icon;
    }
    assert_problem(game_with("", "'body': 'winged', 'parts': 'wheels'"), "parts-without-body");
}

TEST(a_wrong_look_wording_or_picture_is_named_with_its_fix) {
    static const char *const cases[][2] = {{"'looks': {'pod': 'crat'}", "crate"},
                                           {"'wording': 'animals'", "animal"},
                                           {"'pictures': {'coins': 'gear'}", "coin"},
                                           {"'pictures': {'coin': 'nut-and-bot'}", "nut-and-bolt"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const pl_game *game = game_with(cases[i][0], "");
        const char *fixes = "";
        for (int k = 0; k < game->problems.list.count; k++)
            fixes = pl_format(test_arena(), "%s %s", fixes, game->problems.list.items[k].fix);
        assert_contains(fixes, pl_format(test_arena(), "\"%s\"", cases[i][1]));
    }
}

RUN_TESTS(T(wording_and_looks_follow_the_creatures_unless_the_author_has_chosen),
          T(no_phrase_of_a_robot_park_speaks_of_slimes_or_animals_in_any_language),
          T(a_pronoun_follows_the_gender_of_the_creatures),
          T(each_look_is_drawn_differently_and_leaves_the_hash_alone),
          T(pictures_replace_the_coin_and_the_models_and_the_page_carries_them),
          T(a_prop_stands_as_its_picture_until_it_is_dug_up),
          T(a_robot_has_two_legs_or_four_or_wheels),
          T(a_wrong_look_wording_or_picture_is_named_with_its_fix))
