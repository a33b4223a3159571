// What the folder format's own document allows, and the settings that make a game its author's own.
#include "screens_support.h"

#include <math.h>
#include <string.h>

#define GAME(members) ",'game.jsonc':{'id':'g'," members "}"
#define SVG "'<svg xmlns=\\'http://www.w3.org/2000/svg\\' viewBox=\\'0 0 9 9\\'/>'"
#define BADGE(more)                                                                                \
    THING(                                                                                         \
        "badges/b",                                                                                \
        "'id':'b','name':'B','looks':'.','desc':'.','popup':'.','weight':1,'picture':'star'" more)
#define UNPLACED(id)                                                                               \
    THING("stops/" id,                                                                             \
          "'id':'" id "','name':'S','moves':20,'scenery':'city','amulets':" FIVE_AMULETS           \
          ",'floor_plan':" FULL_PLAN)

static const m3_content *clean(const char *files) {
    pl_game *game = journey_game(ALL_ON, files);
    assert_clean(game);
    return game->content;
}

TEST(a_relic_may_be_there_from_the_start_and_give_a_random_boon) {
    pl_session *session = journey_session(
        "", THING("relics/r",
                  "'id':'r','name':'R','desc':'.','found_when':null,'reward':{'boon':'random'}"));
    assert_state(session, "relics.0", "r");
    assert_state(test_reload(session, session->game), "boons.0", "more");
    assert_state(test_reload(session, session->game), "boons.1", "null");
    assert_only_problem(journey_game("", THING("relics/r", "'id':'r','name':'R','desc':'.'")),
                        "missing-field");
}

TEST(the_format_allows_these) {
    assert_string_equal(
        clean(BADGE(",'effect':'gild_stones','colour':'#fc3'"))->badges.items[0].colour, "#ffcc33");
    const char *ice = SAND THING(
        "covers/t",
        "'id':'ice','name':'I','text':'.','popup':'.','letters':['i','I'],'picture':'ice'")
        BADGE(",'effect':'cover_amulets','cover':'ice','colour':'rgba(1,2,3,.5)'");
    assert_int_equal(clean(ice)->badges.items[0].cover, 1);
    const char *frames = THING("frames/1", "'id':'x','name':'X','desc':'.'")
        THING("frames/2",
              "'id':'y','name':'Y','desc':'.'") ",'edition.jsonc':{'starting_looks':{'frame':'y'}}";
    assert_int_equal(clean(frames)->edition.starting_looks.look[M3_FRAMES], 1);
    assert_string_equal(clean(THING("text", "'title':{'name':['Two','lines']}"))->title,
                        "Two lines");
    pl_session *session = journey_session(
        ALL_ON,
        CHAMBER("x", "a", ",'reward':{'gold':1},'amulets':['lemon','pear','grapes','crab']"));
    win_stop(session, "a", 0);
    test_play(session, "start x");
    assert_int_equal(journey_of(session)->board.kinds.count, 4);
}

TEST(files_come_in_the_formats_order) {
    const m3_content *content = clean(
        THING("amulets/1", "'id':'pear','name':'P','plural':'p'")
            THING("amulets/2", "'id':'lemon','name':'L','plural':'l'")
                RELIC("cup", "'stars':1", ",'icon':'star'") ",'images/icons/relics/cup.svg':" SVG);
    assert_string_equal(content->amulets.items[0].id, "pear");
    assert_string_equal(content->amulets.items[1].id, "lemon");
    assert_string_equal(content->relics.items[0].picture, "images/icons/relics/cup.svg");
}

TEST(what_would_pass_in_silence_is_reported) {
    static const char *const faults[][2] = {
        {"unused-amulet",
         CHAMBER("x", "a",
                 ",'reward':{'gold':1},'amulets':['lemon','pear','grapes','crab','fox','key']")},
        {"plan-covered-island",
         THING("covers/n", "'id':'n','name':'N','text':'.','popup':'.','letters':['n','N'],'"
                           "picture':'rock','matches':true")
             THING("floor-shapes/s", "'id':'s','name':'S','floor_plan':['nnnnn','.....','11111','"
                                     "11111','11111','11111']")},
        {"budget-raised", THING("chambers/x", "'id':'x','at':'a','name':'X','text':'.','moves':5,'"
                                              "reward':{'gold':1},'floor_plan':" FULL_PLAN)},
        {"unknown-style", GAME("'floor':'pannels'")},
        {"unknown-style", GAME("'map':'notacolour'")},
        {"low-contrast", GAME("'floor':{'bare':'#888','done':'#999'}")},
        {"half-renamed", GAME("'words':{'gild':['mow','mows']}")},
        {"unknown-picture", GAME("'pictures':{'gold':'batery'}")},
    };
    for (int i = 0; i < PL_COUNT(faults); i++)
        assert_problem(journey_game("", faults[i][1]), faults[i][0]);
}

static const char *meter_in(const char *files) {
    pl_session *session = journey_session("", files);
    test_play(session, "start a");
    return pl_ui_find(screen_of(session), "goal")->text;
}

TEST(only_a_gold_floor_is_gilded) {
    assert_string_equal(meter_in(""), "Floor gilded");
    assert_string_equal(meter_in(GAME("'floor':'teal'")), "Floor restored");
    assert_string_equal(meter_in(GAME("'theme':'space','language':'de'")), "Boden erneuert");
    assert_string_equal(meter_in(GAME("'language':'es','words':{'floor':['pista','pistas','la'],'"
                                      "gild':['limpiar','limpia'],'gilded':['limpio','limpia']}")),
                        "Pista limpia");
}

TEST(a_theme_brings_its_own_floor_map_and_scenery_and_the_page_carries_no_other) {
    pl_game *game = journey_game("", GAME("'theme':'space','pictures':{'gold':'battery'}"));
    pl_texts names = {0};
    pl_buf all = {.arena = test_arena()};
    game->kit->assets(game->content, test_arena(), &names);
    for (int i = 0; i < names.count; i++) pl_buf_format(&all, "%s ", names.items[i]);
    for (const char *const *name =
             PL_NAMES("floors/panels-gilded", "maps/space", "backdrop:space", "battery");
         *name; name++)
        assert_contains(all.data, *name);
    for (const char *const *name = PL_NAMES("kit:backdrops", "floors/gilded", "map/background",
                                            "ui/gold", "amphora", "cart");
         *name; name++)
        assert_null(strstr(all.data, *name));
}

TEST(a_text_of_the_old_settings_card_words_the_standard_menu) {
    pl_game *game = journey_game("", THING("text", "'audio':{'music':'Musica','vibrate':'Vibra'}"));
    assert_int_equal(game->problems.list.count, 0);
    assert_string_equal(pl_say_key(pl_words_of(game, test_arena()), "page.music", NULL), "Musica");
}

TEST(the_map_grows_to_hold_stops_without_a_place_and_opens_at_the_player) {
    pl_buf files = {.arena = test_arena()};
    for (int i = 10; i < 60; i++) pl_buf_format(&files, UNPLACED("s%d"), i, i);
    for (int mixed = 0; mixed < 2; mixed++) {
        pl_game *game = mixed ? journey_game("", files.data)
                              : test_load(pl_format(test_arena(), "{'kit':'match3','files':{%s}}",
                                                    files.data + 1));
        const m3_content *content = game->content;
        const m3_box *box = &content->map_extent;
        for (int i = 3 * mixed + 1; i < content->stops.count; i++) {
            const m3_map_position *at = &content->stops.items[i].map_position;
            assert_true(content->stops.items[i - 1].map_position.y - at->y >= 60);
            assert_true(at->y >= box->top + 40 && fabs(at->x - 180) < 140);
        }
        pl_session *session = test_start(game, 1);
        send_input(session, "@screen map");
        assert_contains(pl_ui_find(screen_of(session), "traveller")->style, "in-view");
    }
}

RUN_TESTS(T(a_relic_may_be_there_from_the_start_and_give_a_random_boon), T(the_format_allows_these),
          T(files_come_in_the_formats_order), T(what_would_pass_in_silence_is_reported),
          T(only_a_gold_floor_is_gilded),
          T(a_theme_brings_its_own_floor_map_and_scenery_and_the_page_carries_no_other),
          T(a_text_of_the_old_settings_card_words_the_standard_menu),
          T(the_map_grows_to_hold_stops_without_a_place_and_opens_at_the_player))
