// The art, icons and phrases that follow from a theme.
#include "town.h"

#include "engine/variant.h"
#include "host/host.h"
#include "kits/estate/content/drawings.h"

#include <string.h>

#define DOCKS "'districts': [{'name': 'Richford'}, {'name': 'Dock'}]"
#define BARN(more) "{'name': 'Barn', 'img': 'cow', 'location': 'Richford'" more "}"

static const estate_content *content_of(const pl_game *game) {
    assert_non_null(game->content);
    return game->content;
}

static const char *barn_in(const char *settings, const char *barn) {
    return content_of(TOWN(.settings = settings, .more_buildings = barn))
        ->buildings.items[1]
        .picture;
}

static pl_ui *after(const pl_game *game, const char *script, const char *input) {
    pl_session *session = town_start(game, script);
    assert_null(pl_session_input(session, input));
    return pl_ui_build(session, test_arena());
}

TEST(the_art_follows_the_backdrop_unless_it_is_set) {
    static const struct {
        const char *settings;
        estate_art art;
    } cases[] = {{"'goal': 1e5", ESTATE_TOWN_ART},
                 {"'theme': 'station'", ESTATE_FUTURE_ART},
                 {"'theme': 'neon'", ESTATE_FUTURE_ART},
                 {"'theme': 'noir'", ESTATE_MODERN_ART},
                 {"'theme': 'ocean'", ESTATE_ROUND_ART},
                 {"'theme': 'farm'", ESTATE_PLAIN_ART},
                 {"'theme': 'farm', 'art': 'round'", ESTATE_ROUND_ART},
                 {"'districts': [{'name': 'Richford', 'picture': 'dunes'}]", ESTATE_ROUND_ART}};
    for (int i = 0; i < PL_COUNT(cases); i++)
        assert_int_equal(content_of(TOWN(.settings = cases[i].settings))->settings.art,
                         cases[i].art);
    assert_null(TOWN(.settings = "'art': 'gothic'")->content);
}

TEST(an_emoji_becomes_the_sign_of_a_front) {
    const char *barn = barn_in("'theme': 'farm'", BARN(", 'front': 'depot'"));
    assert_string_equal(pl_variant_drawing(test_arena(), barn), "kit:plain/front-depot");
    assert_string_equal(pl_variant_inset(barn), "builtin:cow");
    assert_string_equal(pl_variant_inset(barn_in("'theme': 'noir'", BARN(""))), "builtin:cow");
    assert_string_equal(barn_in("'theme': 'farm'", BARN(", 'front': 'none'")), "builtin:cow");
    assert_string_equal(barn_in("'goal': 1e5", BARN("")), "builtin:cow");
    assert_problem(TOWN(.more_buildings = BARN(", 'front': 'depot'")), "no-fronts");
    assert_null(TOWN(.more_buildings = BARN(", 'front': 'igloo'"))->content);
}

TEST(every_drawing_is_there_in_every_art) {
    const char *const *names = PL_NAMES(
        "front-kiosk", "front-house", "front-store", "front-depot", "front-block", "front-tower",
        "front-dome", "front-truck", "front-van", "room-bedroom", "room-hall", "room-garden",
        "prop-door", "prop-front-door", "prop-gate", "prop-desk", "prop-grand-bed", "prop-stove",
        "prop-shelf", "prop-rug", "prop-stain", "prop-flower-bed");
    for (estate_art art = ESTATE_MODERN_ART; art <= ESTATE_PLAIN_ART; art++) {
        for (const char *const *name = names; *name; name++) {
            const char *picture =
                estate_in_style(test_arena(), art, pl_format(test_arena(), "kit:%s", *name));
            picture =
                estate_painted(test_arena(), &(estate_settings){.art = (int)art}, 0, picture, NULL);
            const char *path =
                pl_format(test_arena(), "src/kits/estate/pictures/%s.svg",
                          pl_variant_drawing(test_arena(), picture) + strlen("kit:"));
            pl_bytes svg;
            assert_null(pl_read_file(test_arena(), path, 1 << 20, &svg));
            assert_int_equal(strstr(pl_text_slice(test_arena(), svg.data, svg.size), "<image ") !=
                                 NULL,
                             pl_text_starts(*name, "front-"));
        }
    }
}

TEST(districts_on_one_backdrop_differ_in_view_and_colour) {
    const estate_settings *settings =
        &content_of(TOWN(.settings = "'theme': 'space', " DOCKS))->settings;
    assert_int_equal(settings->districts.items[1].repeat, 1);
    assert_string_not_equal(estate_painted(test_arena(), settings, 0, "kit:front-dome", NULL),
                            estate_painted(test_arena(), settings, 1, "kit:front-dome", NULL));
}

TEST(icons_are_the_authors_or_neutral_or_the_towns) {
    pl_ui *ui =
        after(TOWN(.settings = "'theme': 'ocean', 'pictures': {'gold': 'oyster', 'city': 'coral'}"),
              "day", "@go city");
    assert_string_equal(pl_ui_find(ui, "gold")->picture, "builtin:oyster");
    assert_string_equal(pl_ui_find(ui, "nav-city")->picture, "builtin:coral");
    assert_string_equal(pl_ui_find(ui, "nav-gazette")->picture, "builtin:speech-balloon");
    assert_contains(pl_ui_find(ui, "nav-estate")->picture, "kit:round/front-");
    assert_string_equal(pl_ui_find(after(TOWN(0), "day", "@go city"), "nav-estate")->picture,
                        "builtin:key");
    assert_contains(TOWN(.settings = "'pictures': {'citty': 'coral'}")->problems.list.items[0].fix,
                    "city");
    assert_true(TOWN(.settings = "'pictures': {'city': 'no-such-emoji'}")->problems.list.count > 0);
}

TEST(a_themed_game_says_nothing_of_the_town_unless_its_author_does) {
    assert_true(pl_ui_shows(after(TOWN(0), "day", "@read gazette"), "Morning edition"));
    assert_false(pl_ui_shows(after(TOWN(.settings = "'theme': 'ocean'"), "day", "@read gazette"),
                             "Morning edition"));
    assert_true(pl_ui_shows(
        after(TOWN(.settings = "'theme': 'ocean', 'text': {'gazette.date': 'Tide {n}'}"), "day",
              "@read gazette"),
        "Tide 2"));
}

TEST(nouns_that_cannot_be_counted_get_no_article) {
    pl_ui *ui = after(TOWN(.settings = "'words': {'reputation': 'trust', 'fame': 'likes'}"), "day",
                      "@read help");
    assert_true(pl_ui_shows(ui, "The better your trust, the more they pay."));
    assert_true(pl_ui_shows(ui, "More likes, more clients"));
}

TEST(furniture_on_the_painted_bed_is_reported) {
    const char *home =
        BARN(", 'sections': {'entry': 'mc_bedroom', 'mc_bedroom': {'img': 'room-studio', "
             "'objects': [{'name': 'exit', 'img': 'prop-door', 'pos': [%d, 186]}]}}");
    assert_problem(TOWN(.more_buildings = pl_format(test_arena(), home, 60)), "on-the-bed");
    assert_null(pl_problems_find(
        &TOWN(.more_buildings = pl_format(test_arena(), home, 1020))->problems, "on-the-bed"));
}

RUN_TESTS(T(the_art_follows_the_backdrop_unless_it_is_set), T(an_emoji_becomes_the_sign_of_a_front),
          T(every_drawing_is_there_in_every_art),
          T(districts_on_one_backdrop_differ_in_view_and_colour),
          T(icons_are_the_authors_or_neutral_or_the_towns),
          T(a_themed_game_says_nothing_of_the_town_unless_its_author_does),
          T(nouns_that_cannot_be_counted_get_no_article),
          T(furniture_on_the_painted_bed_is_reported))
