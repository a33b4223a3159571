// A game in its author's own words and pictures.
#include "support.h"

#include "kits/hatchery/content/art/art.h"
#include "support/monkey.h"

#include <string.h>

static const char *state_text(const pl_session *session) {
    pl_writer out = {.buf = {.arena = test_arena()}};
    pl_session_write_result(session, (pl_refusals){0}, &out);
    return pl_buf_string(&out.buf);
}

TEST(the_state_and_its_hash_are_the_same_in_every_language) {
    const char *texts[2];
    for (int i = 0; i < 2; i++) {
        pl_session *session = start_with(i ? "'language': 'de'" : "");
        dote(session, 72);
        test_play(session, "give starry\nnest starry\ncompete c1 running Garden\naway 400000");
        texts[i] = state_text(session);
    }
    assert_string_equal(texts[0], texts[1]);
}

TEST(a_skins_words_outrank_the_games_and_those_the_holders) {
    const char *game =
        "{'kit': 'hatchery', 'words': {'nest': ['cot', 'cots'], 'yard': ['park', 'parks']}}";
    const char *skin = "{'id': 'x', 'like': 'laboratory', 'words': {'yard': 'moon', 'eggs': "
                       "'samples', 'grow': 'weld'}}";
    pl_session *session =
        test_start(TEST_OPEN_WITH(STARTER, "game.jsonc", game, "content/skins/x.jsonc", skin), 1);
    assert_string_equal(assert_refused(session, "clean 2"), "Cot 2 is empty.");
    assert_string_equal(assert_refused(session, "adopt"), "This game gives no samples away.");
    assert_string_equal(widget_at(session, "tab-yard")->text, "Moon");
    assert_string_equal(widget_at(session, "tab-tree")->text, "Lab");
    assert_string_equal(widget_at(session, "tree-care")->text, "Weld");
}

TEST(a_currencys_name_is_never_cut) {
    pl_session *session =
        start_with("'coins': {'name': 'glass'}, 'words': {'gem': ['ruby', 'rubies']}");
    const hatch_content *content = session->game->content;
    assert_string_equal(
        pl_parcel_words(test_arena(), &content->online, (pl_parcel){HATCH_COINS, 1}), "1 glass");
    assert_string_equal(
        hatch_amount_text(content, pl_online_words(test_arena(), &content->online), HATCH_GEMS, 1),
        "1 ruby");
}

TEST(a_built_in_name_is_translated_and_a_typed_one_is_not) {
    pl_session *session = start_with_creature("'language': 'de'");
    hatch_state *state = session->state;
    pl_text_copy_into(state->creatures[0].name, HATCH_NAME_SIZE, "Waffle");
    assert_null(pl_session_input(session, "@set tab yard"));
    assert_string_equal(widget_at(session, "pet-name")->text, "Waffel");
    test_play(session, "name c1 Waffle");
    assert_string_equal(widget_at(session, "pet-name")->text, "Waffle");
}

TEST(houseplants_neither_hatch_nor_are_tickled) {
    const pl_game *game = test_open("games/hatchery/fensterbank");
    assert_clean(game);
    pl_session *session = test_start_sandbox(game, 1);
    pl_random random = pl_random_from(1, 0);
    const char *first = widget_at(session, "care")->first->first->picture;
    test_play(session, "wait 100000");
    assert_string_not_equal(widget_at(session, "care")->first->first->picture, first);
    static const char *const foreign[] = {"chlüpf", "Nest",  "Eier",   "itzel", "Futter",
                                          "ütter",  "unger", "ungrig", "Baum",  "Turnier",
                                          "Juwel",  "Münze", "Wesen",  "{"};
    for (int step = 0; step < 600; step++) {
        pl_arena arena = {0};
        pl_events events = {.arena = &arena};
        session->events = &events;
        pl_session_apply(session, step % 40 ? "tend eggs" : "give leitungswasser 9");
        pl_session_elapse(session, step % 5 ? 1 : 20000, step % 50 == 0);
        const pl_ui *ui = pl_ui_build(session, &arena);
        for (int i = 0; i < PL_COUNT(foreign); i++) {
            if (pl_ui_shows(ui, foreign[i])) fail_msg("step %d shows %s", step, foreign[i]);
        }
        pl_texts commands = test_draw(session, &arena);
        const char *command = commands.items[pl_random_below(&random, commands.count)];
        if (!strchr(command, '!') && !strstr(command, "sitter")) pl_session_input(session, command);
        session->events = NULL;
        pl_arena_free(&arena);
    }
    assert_true(state_of(session)->totals.hatched > 0);
}

static bool carries(const pl_game *game, const char *part) {
    pl_texts names = {0};
    game->kit->assets(game->content, test_arena(), &names);
    for (int i = 0; i < names.count; i++) {
        if (strstr(names.items[i], part)) return true;
    }
    return false;
}

TEST(a_minigame_names_only_the_props_that_it_shows) {
    static const struct {
        const char *settings, *pest, *help;
    } cases[] = {{"", "kit:games/mole", "moles"},
                 {"'theme': 'space'", "kit:games/pest", "with a heart"},
                 {"'pictures': {'pest': 'microbe'}", "builtin:microbe", "with a heart"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_session *session = start_with(cases[i].settings);
        test_play(session, "train 1 whack\nwait 3");
        const pl_ui *ui = pl_ui_build(session, test_arena());
        assert_true(pl_ui_shows(ui, cases[i].help) && carries(session->game, cases[i].pest));
        assert_int_equal(pl_ui_shows(ui, "mole"), i == 0);
        assert_int_equal(carries(session->game, "mole"), i == 0);
    }
}

TEST(a_theme_leaves_no_garden_behind) {
    pl_session *session = start_with("'theme': 'station', 'holder': 'laboratory'");
    static const char *const garden[] = {"bush",       "lantern", "beetle",
                                         "house-with", "chick",   "tree"};
    for (int i = 0; i < PL_COUNT(garden); i++) assert_false(carries(session->game, garden[i]));
    const hatch_content *content = session->game->content;
    assert_string_equal(content->settings.leagues.items[0].shown, "Bronze");
}

TEST(boxes_neither_hatch_nor_stand_in_flowerpots) {
    const pl_game *game = test_open("games/hatchery/tick-tock-toyworks");
    const hatch_content *content = game->content;
    pl_words words = {test_arena(), content->skins.items[0].catalogue};
    for (int i = 0; hatch_vocabulary.phrases[i].key; i++) {
        const char *key = hatch_vocabulary.phrases[i].key;
        const char *text =
            pl_pattern_of(words.catalogue, PL_BEFORE_PHRASES(PL_KIT_PHRASES) + 1 + i);
        if (strstr(pl_text_lower(test_arena(), text), "hatch")) fail_msg("%s: %s", key, text);
    }
    assert_true(carries(game, "shelf/stand") && !carries(game, "shelf/pot"));
}

TEST(an_egg_is_drawn_in_its_shape) {
    hatch_egg egg = ((const hatch_content *)test_open(STARTER)->content)->eggs.items[0];
    const char *before = "";
    for (egg.shape = 0; hatch_shape_names[egg.shape]; egg.shape++) {
        const char *picture = hatch_egg_picture(test_arena(), &egg, &(hatch_pose){HATCH_FACE_JOY});
        assert_contains(picture, egg.colour);
        assert_string_not_equal(picture, before);
        before = picture;
    }
}

TEST(a_page_carries_only_the_art_that_it_uses) {
    const pl_game *game = test_open("games/hatchery/fensterbank");
    pl_texts names = {0};
    game->kit->assets(game->content, test_arena(), &names);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (strstr(name, "kit:tree") || strstr(name, "kit:lab") || strstr(name, "sports") ||
            strstr(name, "mole") || strstr(name, "chick"))
            fail_msg("it carries %s", name);
    }
}

static void assert_filled(const pl_widget *widget) {
    for (; widget; widget = widget->next) {
        const char *texts[] = {widget->text, widget->detail, widget->label, widget->disabled};
        for (int i = 0; i < PL_COUNT(texts); i++) {
            if (texts[i] && strchr(texts[i], '{')) fail_msg("%s", texts[i]);
        }
        assert_filled(widget->first);
    }
}

// These are the screens that random play seldom reaches.
TEST(every_minigame_sport_and_sheet_has_its_slots_filled_in_each_language) {
    for (const char *const *language = PL_NAMES("en", "es", "de", "fr"); *language; language++) {
        pl_session *session =
            watching(start_with_creature(pl_format(test_arena(), "'language': '%s'", *language)));
        test_play(session, "buy speckled\nnest speckled\ngive gems 9\ngrow now");
        hatch_state *state = session->state;
        pl_texts inputs = {0};
        for (int i = 0; i < HATCH_MINIGAMES; i++) {
            *PL_PUSH(test_arena(), inputs) =
                pl_format(test_arena(), "@leave\n@set activity %d\n@set sheet briefing", i);
            *PL_PUSH(test_arena(), inputs) =
                pl_format(test_arena(), "train 1 %s\nwait 3", hatch_minigame_names[i]);
            *PL_PUSH(test_arena(), inputs) = "stop";
        }
        for (int i = 0; i < HATCH_SPORTS; i++)
            *PL_PUSH(test_arena(), inputs) =
                pl_format(test_arena(), "compete c1 %s\n@finish", hatch_sport_names[i]);
        for (const char *const *sheet = PL_NAMES("tree", "about", "give", "train", "settings");
             *sheet; sheet++)
            *PL_PUSH(test_arena(), inputs) =
                pl_format(test_arena(), "@leave\nread\n@set sheet %s", *sheet);
        for (int i = 0; i < inputs.count; i++) {
            state->nests[0].needs[HATCH_REST] = state->creatures[0].needs[HATCH_REST] = HATCH_FULL;
            assert_null(pl_session_input(session, inputs.items[i]));
            assert_filled(pl_ui_build(session, test_arena())->root);
        }
    }
}

RUN_TESTS(T(boxes_neither_hatch_nor_stand_in_flowerpots),
          T(a_minigame_names_only_the_props_that_it_shows), T(a_theme_leaves_no_garden_behind),
          T(an_egg_is_drawn_in_its_shape), T(the_state_and_its_hash_are_the_same_in_every_language),
          T(a_skins_words_outrank_the_games_and_those_the_holders),
          T(a_currencys_name_is_never_cut), T(a_built_in_name_is_translated_and_a_typed_one_is_not),
          T(houseplants_neither_hatch_nor_are_tickled), T(a_page_carries_only_the_art_that_it_uses),
          T(every_minigame_sport_and_sheet_has_its_slots_filled_in_each_language))
