// Themes: what authors write, the colours that follow from it, and what a page then carries.
#include "content/picture.h"
#include "engine/page.h"
#include "engine/theme/private.h"
#include "engine/theme/style.h"
#include "host/host.h"
#include "support/probe.h"

#include <string.h>

static pl_game *game_with(const char *settings) {
    return test_load(pl_format(
        test_arena(),
        "{'id': 'a', 'title': 'A', %s, 'resources': [{'id': 'x', 'icon': 'owl'}],"
        " 'actions': [{'id': 'y', 'gives': {'x': 1}}], 'upgrades': [{'id': 'z', 'cost': {'x': 1}}],"
        " 'goal': {'upgrade': 'z', 'message': 'Done.'}}",
        settings));
}

static pl_game *themed(const char *theme) {
    return game_with(pl_format(test_arena(), "'theme': %s", theme));
}

static const pl_theme *clean(const char *theme) {
    const pl_game *game = themed(theme);
    assert_clean(game);
    return &game->info.theme;
}

static void assert_readable(const pl_theme *theme) {
    const pl_rgb *colours = theme->colours;
    assert_true(theme->has_colours);
    for (int text = PL_COLOUR_INK; text <= PL_COLOUR_WARN; text++) {
        for (int under = PL_COLOUR_PAGE; under <= PL_COLOUR_RAISED; under++) {
            assert_true(pl_rgb_contrast(colours[text], colours[under]) >= 4.5);
        }
    }
    assert_true(pl_rgb_contrast(colours[PL_COLOUR_ON_ACCENT], colours[PL_COLOUR_ACCENT]) >= 4.5);
}

static const char *asked;

// Each asset is its own path, and is noted.
static pl_bytes noted(const pl_assets *assets, const char *path) {
    (void)assets;
    asked = pl_format(test_arena(), "%s %s", asked, path);
    return pl_bytes_of(pl_text_copy(test_arena(), path));
}

static const char *page_of(const pl_game *game) {
    pl_buf out = {.arena = test_arena()};
    asked = "";
    assert_null(pl_page_build(game, &(pl_assets){noted}, &(pl_page_options){0}, &out));
    return pl_buf_string(&out);
}

TEST(contrast_is_wcags) {
    assert_near(pl_rgb_contrast(PL_BLACK, PL_WHITE), 21, 1e-9);
    assert_near(pl_rgb_contrast(0x767676, PL_WHITE), 4.54, 0.005);
}

TEST(an_authors_picture_and_recordings_go_into_the_page) {
    pl_game *game = probe_load(
        "'game.jsonc': {'theme': {'palette': 'noir', 'backdrop': 'images/My street.svg'}},"
        " 'content/jars/a.json': {'id': 'a', 'size': 1}, 'sounds/drip.wav': 'RIFF',"
        " 'images/My street.svg': '<svg viewBox=\\'0 0 4 3\\'/>', 'images/spare.svg': '<svg/>'");
    assert_clean(game);
    assert_true(game->info.theme.backdrop.is_authors);
    assert_string_equal(game->info.theme.backdrop.name, "city");
    *PL_PUSH(test_arena(), game->info.recordings) =
        (pl_recording){PL_RECORDING_SOUND, "drip", "sounds/drip.wav"};
    const char *page = page_of(game);
    assert_contains(page, "\"path\":\"images/My street.svg\"");
    assert_contains(page, "\"path\":\"sounds/drip.wav\"");
    assert_null(strstr(page, "spare.svg"));
    assert_null(strstr(asked, "backdrops/"));
}

TEST(every_palette_is_readable_and_whole) {
    for (const pl_palette *palette = pl_palettes; palette->is.name; palette++) {
        const pl_theme *theme = clean(pl_format(test_arena(), "'%s'", palette->is.name));
        assert_readable(theme);
        assert_string_equal(theme->palette, palette->is.name);
        assert_string_equal(theme->backdrop.name, palette->backdrop);
        assert_non_null(PL_THEME_FIND(test_arena(), pl_fonts, theme->font));
    }
}

TEST(every_backdrop_has_a_small_picture_and_a_palette) {
    for (const pl_builtin_backdrop *scene = pl_backdrops; scene->is.name; scene++) {
        const pl_theme *theme =
            clean(pl_format(test_arena(), "{'backdrop': '%s'}", scene->is.name));
        assert_string_equal(theme->backdrop.name, scene->is.name);
        assert_string_equal(theme->palette, scene->palette);
        const char *path = pl_format(test_arena(), "backdrops/%s.svg", scene->is.name);
        pl_bytes svg = pl_host_assets()->get(pl_host_assets(), path);
        assert_in_range(svg.size, 1000, 7000);
        assert_null(pl_picture_scan(test_arena(), path, svg).fault);
    }
}

TEST(the_manual_and_the_studio_offer_every_name) {
    const pl_table *table = pl_theme_forms[1]->table;
    const pl_field *row = pl_table_field(table, "palette");
    for (int i = 0; pl_palettes[i].is.name; i++) {
        assert_string_equal(row->suggestions[i], pl_palettes[i].is.name);
        assert_contains(row->help, pl_palettes[i].is.name);
    }
    row = pl_table_field(table, "backdrop");
    for (int i = 0; pl_backdrops[i].is.name; i++) {
        assert_string_equal(row->suggestions[i], pl_backdrops[i].is.name);
        assert_contains(row->help, pl_backdrops[i].is.name);
    }
    row = pl_table_field(table, "font");
    for (int i = 0; pl_fonts[i].is.name; i++) {
        assert_string_equal(row->suggestions[i], pl_fonts[i].is.name);
        assert_contains(row->help, pl_fonts[i].is.name);
    }
}

TEST(any_one_colour_gives_a_readable_theme) {
    static const char *const forms[] = {
        "{'colours': {'page': '%s'}}", "{'palette': 'space', 'colors': {'surface': '%s'}}",
        "{'palette': 'noir', 'accent': '%s'}", "{'palette': 'seaside', 'accent': '%s'}"};
    for (uint32_t i = 0; i < 600; i++) {
        const char *colour = pl_rgb_text(test_arena(), i * 2654435761U >> 8);
        assert_readable(clean(pl_format(test_arena(), forms[i % PL_COUNT(forms)], colour)));
    }
}

TEST(a_chats_own_words_are_understood) {
    assert_string_equal(clean("'Sci-Fi'")->palette, "space");
    assert_string_equal(clean("'farm'")->backdrop.name, "farm");
    const pl_theme *theme =
        clean("{'colors': {'background': '#102', 'Text': 'white',"
              " 'primary': 'hot pink'}, 'font': 'Monospace', 'backdrop': 'lab'}");
    assert_int_equal(theme->colours[PL_COLOUR_PAGE], 0x110022);
    assert_int_equal(theme->colours[PL_COLOUR_ACCENT], 0xff69b4);
    assert_true(theme->is_dark);
    assert_string_equal(theme->font, "mono");
    assert_false(theme->backdrop.outdoors);
    assert_null(clean("{'palette': 'space', 'backdrop': 'none'}")->backdrop.picture);
    assert_false(clean("{'font': 'serif'}")->has_colours);
}

TEST(a_mistake_gets_one_warning_with_its_fix) {
    static const char *const cases[][3] = {
        {"'spase'", "unknown-palette", "\"space\""},
        {"{'palette': 'zzzzzz'}", "unknown-palette", "parchment"},
        {"{'font': 'serrif'}", "unknown-font", "\"serif\""},
        {"{'backdrop': 'dessert'}", "unknown-backdrop", "\"desert\""},
        {"{'backdrop': 'sky.png'}", "missing-picture", "add the file"},
        {"{'colours': {'acent': 'red'}}", "unknown-key", "\"accent\""},
        {"{'colours': {'page': 'purpel'}}", "bad-colour", "\"purple\""},
        {"{'colours': {'page': 'white', 'ink': '#ccc'}}", "low-contrast", "write \"#"},
        {"{'colours': {'page': 'white', 'accent': 'yellow'}}", "low-contrast", "write \"#"},
        {"{'colours': {'page': 'black', 'surface': 'white'}}", "low-contrast", "make it light"},
        {"{'colours': {'accent': 'navy', 'onAccent': 'black'}}", "low-contrast", "#ffffff"},
    };
    for (int i = 0; i < PL_COUNT(cases); i++) {
        const pl_game *game = themed(cases[i][0]);
        const pl_problem *problem = assert_only_problem(game, cases[i][1]);
        assert_contains(problem->fix, cases[i][2]);
        assert_non_null(problem->place.span.source);
        assert_non_null(game->content);
    }
}

TEST(an_authors_values_never_reach_the_style_sheet) {
    const char *page = page_of(
        themed("{'palette': 'x}ESCAPE', 'font': 'a;ESCAPE', 'backdrop': 'a.png);ESCAPE', 'accent': "
               "'ESCAPE',"
               " 'colours': {'page': 'navy', 'ink': 'red;}</style>ESCAPE', 'ESCAPE': 'red'}}"));
    assert_contains(page, "--page:#000080;");
    assert_true(strstr(page, "ESCAPE") > strstr(page, "id=\"pl-data\""));
}

TEST(idles_tints_keep_its_own_hills) {
    assert_false(clean("{'palette': 'frost', 'accent': 'yellow'}")->has_colours);
    assert_true(clean("'frost'")->has_colours);
    assert_true(clean("{'palette': 'frost', 'backdrop': 'snow'}")->has_colours);
}

TEST(a_page_carries_only_its_own_art_and_alphabets) {
    assert_contains(page_of(game_with("'tagline': 'Größe, cœur'")),
                    "<style id=\"pl-theme\"></style>");
    assert_contains(asked, "fonts/rounded-latin-bold.woff2");
    assert_null(strstr(asked, "latin-ext"));
    assert_null(strstr(asked, "backdrops/"));

    page_of(game_with("'theme': 'space', 'tagline': 'Космос'"));
    assert_contains(asked, "backdrops/space.svg");
    assert_contains(asked, "fonts/techno-cyrillic-regular.woff2");
    assert_contains(asked, "fonts/techno.notice.txt");
    assert_null(strstr(asked, "rounded"));
}

TEST(night_darkens_the_backdrop_and_its_sky) {
    const pl_theme *day = clean("'castle'"),
                   *night = clean("{'backdrop': 'castle', 'night': true}");
    assert_false(pl_rgb_is_dark(day->backdrop.fog));
    assert_true(pl_rgb_is_dark(night->backdrop.fog));
    pl_bytes svg = pl_bytes_of("<svg><g/></svg>\n");
    assert_string_equal(pl_backdrop_svg(test_arena(), day, svg).data, svg.data);
    assert_contains(pl_backdrop_svg(test_arena(), night, svg).data, "<svg><g/><path ");
}

TEST(an_emojis_own_name_finds_its_picture) {
    const pl_game *game = game_with("'picture': 'Mage'");
    assert_clean(game);
    assert_string_equal(game->info.picture, "builtin:person-mage");
}

TEST(a_kits_heading_font_gives_way_to_a_themes) {
    pl_game *game = themed("{}");
    pl_kit kit = *game->kit;
    kit.heading_font = "playful";
    game->kit = &kit;
    assert_contains(page_of(game), "font-family:Fredoka;font-weight:100 900;");
    game->info.theme.font = "serif";
    assert_null(strstr(page_of(game), "Fredoka"));
}

TEST(authors_and_credits_are_text_in_link_previews) {
    const char *page = page_of(game_with("'author': ['<Ann>', 'Bo'], 'credits': 'Tunes: Cy'"));
    assert_contains(page, "<meta name=\"author\" content=\"&lt;Ann&gt;, Bo\">");
    assert_contains(page, "\"og:description\" content=\"&lt;Ann&gt;, Bo · Tunes: Cy\"");
}

TEST(recordings_are_matched_to_the_kits_names) {
    pl_arena *arena = test_arena();
    pl_files files = {.arena = arena};
    pl_problems problems = {.arena = arena};
    const char *const paths[] = {"music/main.ogg",  "sounds/Level Up.MP3", "sounds/level-up.wav",
                                 "sounds/clik.wav", "sounds/win.flac",     "sounds/notes.txt"};
    for (int i = 0; i < PL_COUNT(paths); i++)
        pl_files_add(&files, paths[i], pl_bytes_of("x"), &problems);
    pl_files_sort(&files);
    pl_recordings found =
        pl_load_recordings(&(pl_loader){.arena = arena, .files = &files, .problems = &problems},
                           PL_NAMES("click", "level-up", "win"), PL_NAMES("main"));
    assert_int_equal(found.count, 2);
    assert_string_equal(pl_recording_find(&found, PL_RECORDING_SOUND, "level-up"), paths[1]);
    assert_string_equal(pl_recording_find(&found, PL_RECORDING_MUSIC, "main"), paths[0]);
    assert_null(pl_recording_find(&found, PL_RECORDING_SOUND, "main"));
    assert_int_equal(problems.warnings, 3);
    assert_contains(pl_problems_find(&problems, "unknown-recording")->fix, "click.wav");
    assert_non_null(pl_problems_find(&problems, "same-name"));
    assert_non_null(pl_problems_find(&problems, "unknown-file-type"));
}

RUN_TESTS(T(night_darkens_the_backdrop_and_its_sky), T(an_emojis_own_name_finds_its_picture),
          T(contrast_is_wcags), T(an_authors_picture_and_recordings_go_into_the_page),
          T(every_palette_is_readable_and_whole),
          T(every_backdrop_has_a_small_picture_and_a_palette),
          T(the_manual_and_the_studio_offer_every_name), T(any_one_colour_gives_a_readable_theme),
          T(a_chats_own_words_are_understood), T(a_mistake_gets_one_warning_with_its_fix),
          T(an_authors_values_never_reach_the_style_sheet), T(idles_tints_keep_its_own_hills),
          T(a_page_carries_only_its_own_art_and_alphabets),
          T(authors_and_credits_are_text_in_link_previews),
          T(a_kits_heading_font_gives_way_to_a_themes), T(recordings_are_matched_to_the_kits_names))
