// Sections, aliases, objects and their pictures.
#include "town.h"

#include "kits/estate/content/content.h"

#define OBJECT(name, more) "{'name': '" name "', 'img': 'door', 'pos': [0, 0]" more "}"
#define ROOM(objects) "{'img': 'room-hall', 'objects': [" objects "]}"
#define SECTION(session) pl_json_text(test_state(session, "section"), "(out)")

static const char
    *const house =
        "'rooms': 1, 'sections': {'mc_bedroom': 'attic', 'entry': " ROOM(OBJECT("exit", "") "," OBJECT("", ", 'location': 'mc_bedroom'")) ", 'attic': " ROOM(
            OBJECT("top", ", 'layer': 2") "," OBJECT("stairs", ", 'location': 'entry'") "," OBJECT("report", "") "," OBJECT(
                "rug",
                ", 'layer': -1") "," OBJECT("web",
                                            ", 'dirt': 20") "," OBJECT("sign",
                                                                       ", 'upgrade': "
                                                                       "'Sign'") "," OBJECT("bar",
                                                                                            ", "
                                                                                            "'busin"
                                                                                            "ess': "
                                                                                            "'Bar'") "," OBJECT("tap",
                                                                                                                ", 'business_upgrade': 'Bar/Tap'")) "}";

TEST(the_hero_starts_in_the_cheapest_building_with_sections) {
    const char *others =
        "{'name': 'Shed', 'img': 'house', 'location': 'Midtown'}, {'name': 'Flat', 'img': 'house', "
        "'location': 'Midtown', 'price': 5, "
        "'sections': {'entry': 'mc_bedroom', 'mc_bedroom': " ROOM(OBJECT("exit", "")) "}}";
    const char *shop = pl_format(test_arena(), "'price': 6, %s", house);
    pl_session *s = PLAY_TOWN("", .shop = shop, .more_buildings = others);
    assert_near(shop_number(s, "index"), 3, 0);
    assert_contains(assert_refused(s, "sell 3"), "You live in Flat");
    test_play(s, "buy 2\nbuy 1");
    assert_contains(assert_refused(s, "home 2"), "no rooms");
    test_play(s, "home 1\nsell 3");
    assert_string_equal(SECTION(s), "entry");
    assert_near(test_number(s, "gold"), 9994, 0);
    assert_near(shop_number(PLAY_TOWN("", .shop = shop, .more_buildings = others,
                                      .settings = "'home': 'shop'"),
                            "index"),
                1, 0);
    assert_string_equal(SECTION(PLAY_TOWN("day", .shop = "'rooms': 1")), "(out)");
}

TEST(walking_follows_links_and_aliases) {
    pl_session *s = PLAY_TOWN("walk report", .shop = house);
    assert_string_equal(SECTION(s), "attic");
    assert_contains(assert_refused(s, "walk rug"), "leads nowhere");
    assert_contains(assert_refused(s, "walk exit"), "no \"exit\"");
    test_play(s, "walk stairs\nwalk mc_bedroom\nwalk 2\nwalk exit");
    assert_string_equal(SECTION(s), "(out)");
    assert_string_equal(list_of(s, "objects"), "");
    assert_refused(s, "walk exit");
    test_play(s, "home");
    assert_string_equal(SECTION(s), "entry");
    test_play(s, "out\nday");
    assert_string_equal(SECTION(s), "attic");
}

TEST(objects_show_by_layer_once_their_conditions_hold) {
    pl_session *s = PLAY_TOWN("day", .shop = house, .bar = "'duration': [1, 0]");
    assert_string_equal(list_of(s, "objects"), "rug stairs report top");
    assert_refused(s, "walk web");
    test_play(s, "day\nupgrade 1 Sign\nbuild 1 Bar");
    assert_string_equal(list_of(s, "objects"), "rug stairs report web sign top");
    test_play(s, "day\nclean 1");
    assert_string_equal(list_of(s, "objects"), "rug stairs report sign bar top");
    test_play(s, "upgrade 1 Bar/Tap\ndemolish 1 Sign");
    assert_string_equal(list_of(s, "objects"), "rug stairs report bar tap top");
}

static const estate_room *entry_of(const pl_game *game) {
    const estate_building *home = ((const estate_content *)game->content)->buildings.items;
    return &home->sections.items[home->entry].value.room;
}

TEST(positions_are_pixels_or_shares_of_the_background) {
    const char *svg = "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"800\" height=\"400\"/>";
    const pl_game *game =
        TEST_OPEN_WITH(PLAIN, "content/gfx/bg/hall (day).svg", svg, "content/gfx/door.svg",
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 50 90\"/>");
    const estate_room *room = entry_of(game);
    assert_string_equal(room->picture, "content/gfx/bg/hall (day).svg");
    const estate_object *objects = room->objects.items;
    assert_near(objects[0].x, 600, 0);
    assert_near(objects[0].y, 1, 0);
    assert_near(objects[0].height, 90, 0);
    assert_near(objects[1].x, 200, 0);
    assert_near(objects[1].y, 400, 0);
}

TEST(missing_pictures_get_stand_ins_that_lie_inside_the_room) {
    const pl_game *game = test_open(PLAIN);
    assert_int_equal(game->problems.errors, 0);
    assert_problem(game, "missing-picture");
    const estate_room *room = entry_of(game);
    assert_string_equal(room->picture, "kit:room-hall");
    for (int i = 0; i < room->objects.count; i++) {
        const estate_object *object = &room->objects.items[i];
        assert_non_null(object->picture);
        assert_true(object->x + object->width <= room->width &&
                    object->y + object->height <= room->height);
    }
    // The file puts the report, the gazette and the door all at one position.
    const estate_building *home = ((const estate_content *)game->content)->buildings.items;
    const estate_object *links = home->sections.items[home->bedroom].value.room.objects.items;
    assert_true(links[0].x + links[0].width <= links[1].x &&
                links[1].x + links[1].width <= links[2].x);
}

RUN_TESTS(T(the_hero_starts_in_the_cheapest_building_with_sections),
          T(walking_follows_links_and_aliases), T(objects_show_by_layer_once_their_conditions_hold),
          T(positions_are_pixels_or_shares_of_the_background),
          T(missing_pictures_get_stand_ins_that_lie_inside_the_room))
