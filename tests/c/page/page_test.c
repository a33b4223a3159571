// Built pages, and frames on their way to one.
#include "engine/frame.h"
#include "engine/page.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

static const char *const GAME =
    "{'id': 'a', 'title': '</title></script><!--', 'resources': [{'id': 'x', 'icon': 'owl'}],"
    " 'actions': [{'id': 'y', 'gives': {'x': 1}}], 'upgrades': [{'id': 'z', 'cost': {'x': 1}}],"
    " 'goal': {'upgrade': 'z', 'message': 'Done.'}}";

// Each asset is its own path.
static pl_bytes named(const pl_assets *assets, const char *path) {
    (void)assets;
    return pl_bytes_of(pl_text_copy(test_arena(), path));
}

static pl_bytes absent(const pl_assets *assets, const char *path) {
    (void)assets, (void)path;
    return (pl_bytes){0};
}

static const char *page_of(const pl_page_options *options) {
    pl_buf out = {.arena = test_arena()};
    assert_null(pl_page_build(test_load(GAME), &(pl_assets){named}, options, &out));
    return pl_buf_string(&out);
}

static const pl_json *data_of(const char *page) {
    const char *start = strchr(strstr(page, "id=\"pl-data\""), '>') + 1;
    return pl_json_parse(test_arena(), (pl_bytes){start, strcspn(start, "<")});
}

static const char *text_at(const pl_json *root, const char *path) {
    return pl_json_text(pl_json_path(root, path), "");
}

TEST(an_authors_text_cannot_end_an_element) {
    const char *page = page_of(&(pl_page_options){0});
    assert_null(strstr(page, "</title></script>"));
    assert_null(strstr(page, "<!--"));
    assert_string_equal(text_at(data_of(page), "title"), "</title></script><!--");
}

TEST(a_page_carries_the_pictures_that_it_shows_and_their_notice) {
    const pl_json *data = data_of(page_of(&(pl_page_options){0}));
    assert_int_equal(pl_json_count(pl_json_get(data, "pictures")), 2);
    assert_string_equal(text_at(data, "pictures.0.text"), "pictures/owl.svg");
    assert_string_equal(text_at(data, "notices.2"), "pictures/NOTICE.txt");
}

TEST(only_a_served_page_may_connect) {
    assert_null(strstr(page_of(&(pl_page_options){0}), "connect-src"));
    assert_contains(page_of(&(pl_page_options){.api = "/api/games/1"}), "connect-src 'self'");
}

TEST(saves_are_kept_apart) {
    assert_string_equal(text_at(data_of(page_of(&(pl_page_options){0})), "saveKey"),
                        "playloom:idle:a");
    const pl_page_options options = {.save_prefix = "p", .sandbox = true};
    assert_string_equal(text_at(data_of(page_of(&options)), "saveKey"),
                        "playloom:p:idle:a:sandbox");
}

TEST(a_missing_asset_gives_no_half_page) {
    pl_buf out = {.arena = test_arena()};
    assert_contains(
        pl_page_build(test_load(GAME), &(pl_assets){absent}, &(pl_page_options){0}, &out),
        "lacks player/");
    assert_int_equal(out.size, 0);
}

TEST(a_stage_is_sent_as_steps_of_packed_sprites) {
    pl_arena *arena = test_arena();
    pl_ui *ui = pl_ui_build(test_start(test_load(GAME), 1), arena);
    *ui->root = (pl_widget){0};
    pl_stage *stage = pl_stage_new(arena, 4, 3);
    PL_DRAW(stage, PL_RECT, .fill = "red");
    pl_stage_backdrop(stage);
    PL_DRAW(stage, PL_IMAGE, .key = 7, .x = 1, .picture = "kit:gem");
    pl_stage_step(stage, 0.5F);
    PL_DRAW(stage, PL_IMAGE, .key = 7, .x = 2, .picture = "kit:gem");
    pl_stage_hit(stage, &(pl_hit){.key = "gem", .x = NAN});
    PL_ADD(ui, PL_STAGE, .stage = stage, .value = INFINITY);

    pl_writer out = {.buf = {.arena = arena}};
    pl_buf sprites = {.arena = arena};
    pl_frame_write(ui, NULL, &out, &sprites);
    const pl_json *sent =
        pl_json_path(pl_json_parse(arena, pl_buf_bytes(&out.buf)), "root.children.0.stage");
    assert_int_equal(pl_json_int(pl_json_path(sent, "resting.first"), -1), 2);
    assert_string_equal(text_at(sent, "hits.0.key"), "gem");
    assert_int_equal(sprites.size, 3 * sizeof(pl_packed_sprite));
    pl_packed_sprite last;
    memcpy(&last, sprites.data + 2 * sizeof last, sizeof last);
    assert_near(last.x, 2, 0);
    assert_string_equal(pl_json_item(pl_json_get(sent, "texts"), (int)last.picture - 1)->text,
                        "kit:gem");
}

RUN_TESTS(T(an_authors_text_cannot_end_an_element),
          T(a_page_carries_the_pictures_that_it_shows_and_their_notice),
          T(only_a_served_page_may_connect), T(saves_are_kept_apart),
          T(a_missing_asset_gives_no_half_page), T(a_stage_is_sent_as_steps_of_packed_sprites))
