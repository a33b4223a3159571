// A game's own pictures and recordings.
#include "board_support.h"

#define SVG(inside)                                                                                \
    "'<svg xmlns=\\'http://www.w3.org/2000/svg\\' viewBox=\\'0 0 100 200\\'>" inside "</svg>',"
#define PICTURE(path) "'images/" path "': " SVG("")
#define STOP(members)                                                                              \
    "'content/stops/a.json': {'id': 'quay', 'name': 'n', 'moves': 19, 'amulets': ['w', 'x', 'y', " \
    "'z'], "                                                                                       \
    "'floor_plan': "                                                                               \
    "['11111111','11111111','........','........','........','........','........','........'],"   \
    " " members "},"
#define AT "'map_position': {'x': 300, 'y': 9}"
#define AMULETS                                                                                    \
    PICTURE("amulets/w.svg")                                                                       \
    PICTURE("amulets/X.SVG") PICTURE("amulets/y.svg") PICTURE("amulets/z.svg")
#define SCENES PICTURE("backdrops/quay.svg") PICTURE("boards/1.svg")
#define USUAL STOP(AT) AMULETS SCENES

static pl_game *load(const char *files) {
    return test_load(pl_format(test_arena(), "{'kit': 'match3', 'files': {%s}}", files));
}

TEST(pictures_are_found_by_id_number_or_written_name) {
    pl_game *game =
        load(USUAL "'music/Default.ogg': 'x', 'sounds/win.wav': 'x', 'images/notes/a.psd': 'x'");
    assert_clean(game);
    const m3_content *content = game->content;
    assert_string_equal(content->stops.items[0].scenery, "images/backdrops/quay.svg");
    assert_string_equal(content->stops.items[0].board_backing, "images/boards/1.svg");
    assert_string_equal(content->amulets.items[1].picture, "images/amulets/X.SVG");
    assert_int_equal(game->info.recordings.count, 2);
    assert_clean(load(STOP(AT ", 'scenery': 'Old Quay.PNG'")
                          AMULETS PICTURE("backdrops/old quay.svg") PICTURE("boards/quay.svg")));
}

TEST(each_fault_of_a_file_gives_one_problem) {
    static const char *const faults[][2] = {
        {"missing-picture", STOP(AT) AMULETS PICTURE("boards/1.svg")},
        {"missing-picture", STOP(AT) AMULETS PICTURE("backdrops/1.svg")},
        {"missing-picture", STOP(AT ", 'scenery': 'quai'") AMULETS SCENES},
        {"missing-picture",
         USUAL "'content/amulets/a.json': {'id': 'star', 'name': 'n', 'plural': 'p'}"},
        {"missing-picture",
         USUAL "'content/floor-sets/a.json': {'id': 'a', 'name': 'n', 'description': 'd'}," PICTURE(
             "floors/a/gilded-2.svg")},
        {"unknown-id", STOP(AT) SCENES PICTURE("amulets/w.svg") PICTURE("amulets/x.svg")
                           PICTURE("amulets/y.svg")},
        {"off-the-map", USUAL PICTURE("icons/map/background.svg")},
        {"bad-picture", USUAL "'images/specials/ring.svg': '<svg><g></svg>'"},
        {"no-view-box", USUAL "'images/icons/ui/gold.svg': '<svg></svg>'"},
        {"icon-id-clash",
         USUAL "'images/icons/ui/gold.svg': " SVG(
             "<g id=\\'a\\'/>") "'images/icons/ui/seal.svg': " SVG("<path id=\\'a\\'/>")},
        {"unknown-file-type", USUAL "'images/amulets/v.bmp': 'x'"},
        {"unknown-file-type", USUAL "'sounds/win.flac': 'x'"},
        {"same-name", USUAL "'sounds/win.ogg': 'x', 'sounds/win.mp3': 'x'"},
        {"bad-id", USUAL PICTURE("amulets/2nd.svg")},
        {"unused-file", USUAL PICTURE("backdrops/spare.svg")},
        {"unused-file", USUAL PICTURE("relics/key.svg")},
        {"unknown-file-type", USUAL "'images/icons/ui/gold.png': 'x'"},
        {"unknown-recording", USUAL "'sounds/wim.ogg': 'x'"},
        {"unknown-recording", USUAL "'music/key.ogg': 'x'"},
    };
    for (int i = 0; i < PL_COUNT(faults); i++)
        assert_only_problem(load(faults[i][1]), faults[i][0]);
}

TEST(icons_may_repeat_a_drawing_under_its_id) {
    assert_clean(load(USUAL "'images/icons/ui/gold.svg': " SVG(
        "<g id=\\'a\\'/>") "'images/icons/ui/seal.svg': " SVG("<g id=\\'a\\'/>")));
}

TEST(a_bitmap_outranks_a_drawing_of_the_same_name) {
    const m3_content *content = load(USUAL "'images/amulets/w.webp': 'RIFF'")->content;
    assert_string_equal(content->amulets.items[0].picture, "images/amulets/w.webp");
}

RUN_TESTS(T(pictures_are_found_by_id_number_or_written_name),
          T(each_fault_of_a_file_gives_one_problem), T(icons_may_repeat_a_drawing_under_its_id),
          T(a_bitmap_outranks_a_drawing_of_the_same_name))
