#include "content/picture.h"
#include "host/host.h"
#include "support/probe.h"

#include <string.h>

#define JAR "{\"id\": \"jam\", \"size\": 1}"

static pl_bytes zip_of(const char *const *pairs) {
    pl_files files = {test_arena()};
    for (; *pairs; pairs += 2)
        *PL_PUSH(test_arena(), files.list) = (pl_file){pairs[0], pl_bytes_of(pairs[1])};
    return pl_host_zip(test_arena(), &files);
}

TEST(a_zip_loses_its_clutter_and_its_wrapping_folder) {
    const pl_game *game = probe_load_bytes(
        "My Game.zip",
        zip_of(PL_NAMES("My Game/content/jars/a.json", JAR, "__MACOSX/My Game/._a.json", "\1",
                        ".DS_Store", "\1", "My Game\\game.jsonc", "{}")));
    assert_clean(game);
    assert_int_equal(game->files.list.count, 2);
    assert_string_equal(game->info.id, "My Game");
    assert_clean(probe_load_bytes("a.zip", zip_of(PL_NAMES("content/jars/a.json", JAR))));
}

TEST(paths_that_leave_the_folder_are_refused) {
    static const char *const paths[] = {"../a.json",  "/etc/a.json",  "content/../../a",
                                        "C:\\a.json", "a\\..\\..\\b", "../.hidden"};
    for (int i = 0; i < PL_COUNT(paths); i++) {
        assert_only_problem(
            probe_load_bytes("a.zip", zip_of(PL_NAMES("content/jars/a.json", JAR, paths[i], "{}"))),
            "path-escapes");
    }
    assert_only_problem(probe_load("'../a.json': {}"), "path-escapes");
}

TEST(limits_are_refused_by_name) {
    pl_problems problems = {.arena = test_arena()};
    pl_files full = {.list.count = PL_MAX_FILES}, heavy = {.total_bytes = PL_MAX_GAME_BYTES - 5},
             empty = {0};
    assert_true(pl_files_admit(&heavy, "a.png", 5, &problems) &&
                pl_files_admit(&empty, "a.json", PL_MAX_FILE_BYTES, &problems));
    assert_false(pl_files_admit(&full, "a.png", 1, &problems) ||
                 pl_files_admit(&heavy, "a.png", 6, &problems) ||
                 pl_files_admit(&empty, "a.json", PL_MAX_FILE_BYTES + 1, &problems));
    assert_contains(problems.list.items[0].message, "10,000 files");
    assert_contains(problems.list.items[1].message, "64 MiB");
    assert_contains(problems.list.items[2].message, "16 MiB");
}

TEST(a_zip_cut_anywhere_is_refused) {
    pl_bytes zip = zip_of(PL_NAMES("content/jars/a.json", JAR));
    for (size_t size = 4; size < zip.size; size += 7)
        assert_only_problem(probe_load_bytes("a.zip", (pl_bytes){zip.data, size}), "bad-zip");
}

TEST(a_folder_in_one_file_holds_json_text_and_base64) {
    const pl_game *game =
        probe_load("'content/jars/a.json': '{\\'id\\': \\'jam\\', \\'size\\': 1}', "
                   "'b.png': 'data:image/png;base64,AAEC'");
    assert_clean(game);
    assert_memory_equal(pl_files_find(&game->files, "B.PNG")->bytes.data, "\0\1\2", 3);
}

static pl_picture_info scan(const char *svg) {
    return pl_picture_scan(test_arena(), "a.svg", pl_bytes_of(svg));
}

TEST(an_svg_gives_its_size_and_ids) {
    pl_picture_info info = scan(
        "<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY a 'b'>]><!-- <x> -->\n"
        "<svg width='100%' viewBox='0,0 40 20'><g id='star'><path d='M0 0'/></g>&amp;</svg>\n");
    assert_null(info.fault);
    assert_true(info.width == 40 && info.height == 20 && info.ids.count == 1);
    assert_int_equal(info.ids.items[0].markup.size, strlen("<g id='star'><path d='M0 0'/></g>"));
    assert_near(scan("<svg width='1in' viewBox='0 0 2 1'/>").height, 48, 0);
}

TEST(a_broken_svg_gives_its_fault_and_line) {
    assert_int_equal(scan("<svg>\n<g>\n</svg>").fault_line, 2);
    assert_contains(scan("<svg><g></svg>").fault, "<g> is never closed");
    assert_contains(scan("<html/>").fault, "not <svg>");
    assert_contains(scan("<svg>salt & pepper</svg>").fault, "&amp;");
    assert_contains(scan("<svg width=3/>").fault, "quote");
}

TEST(an_svg_that_no_browser_draws_has_a_fault) {
    static const char *const bodies[] = {
        "<text>a&nbsp;b</text>", "<g x='1' x='2'/>",  "<g x='1'y='2'/>",         "<!-- a -- b -->",
        "<text>\1</text>",       "<text>&#0;</text>", "<g inkscape:label='a'/>", "<1g/>",
        "<g xmlns:a='b'/><a:g/>"};
    for (int i = 0; i < PL_COUNT(bodies); i++) {
        assert_int_equal(scan(pl_format(test_arena(), "<svg>%s</svg>", bodies[i])).damage,
                         PL_PICTURE_UNDRAWABLE);
    }
    assert_non_null(scan("\n<?xml version='1.0'?><svg/>").fault);
    assert_contains(scan("<svg xmlns='https://www.w3.org/2000/svg'/>").fault, "xmlns");
    assert_contains(scan("<svg><text>\xe9</text></svg>").fault, "UTF-8");
    assert_int_equal(scan("<svg><image href='a.jpg'/></svg>").damage, PL_PICTURE_INCOMPLETE);
    assert_contains(scan("<svg><use xlink:href='b.svg#a'/></svg>").fault, "b.svg");
    assert_null(scan("<svg><image href='data:,'/><use xlink:href='#a'/><a href='b'/></svg>").fault);
    assert_null(
        scan("<?xml version='1.0' encoding='ISO-8859-1'?><svg><text>\xe9</text></svg>").fault);
    assert_null(scan("<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]>"
                     "<svg xmlns='&ns;' xmlns:i='a'><i:g/></svg>")
                    .fault);
    assert_int_equal(scan("<svg><g id='a'/> </svg>").ids.items[0].markup.size,
                     strlen("<g id='a'/>"));
}

TEST(paths_and_names_match_in_any_unicode_form_and_case) {
    const pl_game *game = probe_load_bytes(
        "a.zip",
        zip_of(PL_NAMES("content/jars/a.json", JAR, "Cafe\xcc\x81.png", "x", "ÖL.png", "y")));
    assert_int_equal(*pl_files_find(&game->files, "CAFÉ.png")->bytes.data, 'x');
    assert_int_equal(*pl_files_find(&game->files, "o\xcc\x88l.png")->bytes.data, 'y');
    assert_null(pl_files_find(&game->files, "cafe.png"));
    assert_true(pl_text_is_any_case("Zoë", "ZOE\xcc\x88") && pl_text_is_any_case("ΟΔΟΣ", "οδος"));
    assert_false(pl_text_is_any_case("Zoë", "Zoe") || pl_text_is_any_case("é", "è"));
    pl_index ids = {0};
    pl_index_set(test_arena(), &ids, "thé", 3);
    assert_int_equal(pl_index_get_any_form(&ids, "the\xcc\x81"), 3);
}

#define BYTES(text) ((pl_bytes){text, sizeof(text) - 1})

TEST(a_format_that_cannot_be_shown_is_named) {
    assert_contains(pl_picture_scan(test_arena(), "a.jpg",
                                    BYTES("\0\0\0\x18"
                                          "ftypheic"))
                        .fault,
                    "HEIC");
    assert_contains(pl_picture_scan(test_arena(), "a.heic", BYTES("")).fault, ".heic");
    assert_string_equal(pl_media_type("a.JFIF"), "image/jpeg");
}

TEST(other_pictures_give_their_size) {
    const pl_bytes pictures[] = {
        BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\x2c\0\0\0\x14"),
        BYTES("GIF89a\x2c\1\x14\0"),
        BYTES("\xff\xd8\xff\xe0\0\4..\xff\xc0\0\x11\x08\0\x14\1\x2c"),
        BYTES("\xff\xd8\xff\xe0\0\4..\0\0\xff\xff\xc0\0\x11\x08\0\x14\1\x2c"),
        BYTES("\xff\xd8\xff\xe1\0\x1e"
              "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0"
              "\xff\xc0\0\x11\x08\1\x2c\0\x14"),
        BYTES("RIFF....WEBPVP8X........\x2b\1\0\x13\0\0"),
    };
    for (int i = 0; i < PL_COUNT(pictures); i++) {
        pl_picture_info info = pl_picture_scan(test_arena(), "a.png", pictures[i]);
        assert_true(info.width == 300 && info.height == 20 && !info.fault);
        assert_non_null(pl_picture_scan(test_arena(), "a.png",
                                        (pl_bytes){pictures[i].data, pictures[i].size - 3})
                            .fault);
    }
}

RUN_TESTS(T(a_zip_loses_its_clutter_and_its_wrapping_folder),
          T(paths_that_leave_the_folder_are_refused), T(limits_are_refused_by_name),
          T(a_zip_cut_anywhere_is_refused), T(a_folder_in_one_file_holds_json_text_and_base64),
          T(an_svg_gives_its_size_and_ids), T(a_broken_svg_gives_its_fault_and_line),
          T(an_svg_that_no_browser_draws_has_a_fault),
          T(paths_and_names_match_in_any_unicode_form_and_case),
          T(a_format_that_cannot_be_shown_is_named), T(other_pictures_give_their_size))
