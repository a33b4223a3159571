// What forms show, and what their changes do.
#include "authoring/forms/diagram.h"
#include "editing.h"
#include "kits/registry.h"

#include <string.h>

#define BUILDINGS "/content~1db~1buildings~1buildings.json"
#define FIRST_STOP "/content~1stops~101-apple-meadow.jsonc"

static const char *const MILL =
    "{'id': 'mill', 'title': 'Mill',\n"
    " 'resources': [{'id': 'grain'}, {'id': 'flour'}, {'id': 'bread'}, {'id': 'husks'}],\n"
    " 'actions': [{'id': 'reap', 'gives': {'grain': 1, 'husks': 1}}],\n"
    " 'buildings': [\n"
    "  // Grinds.\n"
    "  {'id': 'mill', 'name': 'Mill', 'COST': {'grain': 5}, 'produces': {'flour': 1}}, // first\n"
    "  {'id': 'oven', 'cost': {'flour': 5}, 'produces': {'bread': 1}}\n"
    " ],\n"
    " 'upgrades': [{'id': 'feast', 'cost': {'bread': 9}, 'unlock': {'buildings': {'mill': 1}}}],\n"
    " 'goal': {'upgrade': 'feast'}}";

static pl_editing mill(void) {
    test_editing_starter("idle");
    return test_editing(test_load(MILL));
}

static void assert_written(const pl_editing *e, const char *path, const char *part) {
    assert_contains(test_file_text(e->game, path), test_json(part));
}

static const pl_json *with(const pl_json *list, const char *key, const char *text) {
    for (int i = 0; i < pl_json_count(list); i++) {
        if (pl_text_is(pl_json_text(pl_json_get(&list->items[i], key), NULL), text))
            return &list->items[i];
    }
    fail_msg("nothing has the %s %s", key, text);
    return NULL;
}

static const char *text_at(const pl_json *json, const char *path) {
    return pl_json_text(pl_json_path(json, path), "");
}

TEST(every_thing_of_every_kit_has_a_form_and_can_be_added_copied_and_removed) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const pl_editing start = test_editing_starter((*kit)->name);
        for (int i = 0; i < start.outline->groups.count; i++) {
            const pl_group *group = &start.outline->groups.items[i];
            pl_arena arena = {0};
            pl_editing e = pl_editing_begin(&arena, start.tools, start.game, &start.options);
            for (int j = 0; j < group->forms.count; j++) {
                const char *address = pl_node_address(&arena, group->forms.items[j]);
                assert_string_equal(text_at(test_form(&e, address), "form.root.address"), address);
            }
            if (group->name) {
                TEST_EDIT(&e, "create", group->name, "Old Mill");
                assert_no_errors(e.game, group->name);
                const char *added = e.focus;
                int count = pl_outline_group(e.outline, group->name)->forms.count;
                assert_true(count > group->forms.count);
                TEST_EDIT(&e, "copy", added, NULL);
                assert_null(pl_problems_find(&e.game->problems, "duplicate-id"));
                TEST_EDIT(&e, "remove", e.focus, NULL);
                TEST_EDIT(&e, "remove", added, NULL);
                assert_int_equal(pl_outline_group(e.outline, group->name)->forms.count, count - 1);
            }
            pl_arena_free(&arena);
        }
    }
}

TEST(a_field_has_its_help_range_choices_and_problem) {
    pl_editing e = mill();
    TEST_EDIT(&e, "set", "/game/buildings/0/costRatio", "a lot");
    const pl_json *form = pl_json_get(test_form(&e, "/game/buildings/0"), "form");
    const pl_json *fields = pl_json_path(form, "root.children");
    const pl_json *ratio = with(fields, "label", "Cost ratio");
    assert_string_equal(text_at(ratio, "value"), "a lot");
    assert_string_equal(text_at(ratio, "range"), "at least 1");
    assert_contains(text_at(ratio, "help"), "multiplies");
    assert_contains(text_at(ratio, "problems.0.message"), "must be a number");
    int list = (int)pl_json_int(pl_json_get(with(fields, "label", "Cost"), "keys"), -1);
    assert_int_equal(pl_json_count(pl_json_item(pl_json_get(form, "lists"), list)), 4);
    assert_string_equal(text_at(form, "usedBy.0.title"), "feast");
}

TEST(a_decimal_comma_is_taken_unless_it_may_group_thousands) {
    static const char *const cases[][2] = {{"1,5", "1.5"},       {"0,125", "0.125"},
                                           {"12,75", "12.75"},   {"1,000", "'1,000'"},
                                           {"1,2,3", "'1,2,3'"}, {"a,b", "'a,b'"}};
    pl_editing e = mill();
    for (int i = 0; i < PL_COUNT(cases); i++) {
        TEST_EDIT(&e, "set", "/game/buildings/1/cost/flour", cases[i][0]);
        assert_written(&e, NULL, pl_format(e.arena, "{'flour': %s}, 'prod", cases[i][1]));
    }
}

TEST(a_pair_names_its_parts_and_a_range_leaves_out_its_guard) {
    pl_editing e = test_editing_starter("estate");
    TEST_EDIT(&e, "create", "upgrade", "Roof");
    const pl_json *fields = pl_json_path(test_form(&e, e.focus), "form.root.children");
    assert_string_equal(text_at(with(fields, "label", "Duration"), "children.0.label"), "Days");
    assert_string_equal(text_at(with(fields, "label", "Cost"), "range"), "at least 0");
}

TEST(a_thing_that_nothing_offers_is_a_dead_end) {
    pl_editing e = test_editing_starter("estate");
    TEST_EDIT(&e, "create", "business", "Forge");
    pl_writer out = {.buf = {.arena = e.arena}};
    pl_begin_object(&out, NULL);
    pl_describe_diagram(e.outline, NULL, &out);
    pl_end_object(&out);
    const pl_json *nodes = pl_json_get(pl_json_parse(e.arena, pl_buf_bytes(&out.buf)), "nodes");
    for (int i = 0; i < nodes->count; i++) {
        assert_int_equal(*text_at(&nodes->items[i], "deadEnd") != 0,
                         &nodes->items[i] == with(nodes, "title", "Forge"));
    }
}

TEST(the_preview_opens_at_a_screen_that_shows_the_thing) {
    static const char *const cases[][2] = {
        {"hatchery", "item"}, {"hatchery", "egg"}, {"estate", "business"}, {"estate", "advert"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_editing e = test_editing_starter(cases[i][0]);
        const pl_node *thing = pl_outline_group(e.outline, cases[i][1])->forms.items[1];
        const char *input = e.tools->opening(e.game, e.arena, thing->json).input;
        assert_non_null(input);
        assert_null(pl_session_input(test_start(e.game, 1), input));
    }
}

TEST(an_edit_keeps_the_spelling_of_its_key_and_writes_what_must_hold_it) {
    pl_editing e = mill();
    TEST_EDIT(&e, "set", "/game/buildings/0/cost/grain", " 7 ");
    assert_written(&e, NULL, "'COST': {'grain': 7}");
    TEST_EDIT(&e, "set", "/game/buildings/1/unlock/earned/flour", ".5");
    assert_written(&e, NULL, "'unlock': { 'earned': { 'flour': 0.5 } }");
    assert_no_errors(e.game, "the edits");
}

TEST(a_moved_thing_takes_its_comments_along) {
    pl_editing e = mill();
    TEST_EDIT(&e, "move", "/game/buildings/0", "1");
    assert_written(&e, NULL, "{'bread': 1}},\n  // Grinds.\n  {'id': 'mill'");
    assert_written(&e, NULL, "{'flour': 1}} // first\n");
}

TEST(a_rename_follows_references_and_refuses_a_used_id) {
    pl_editing e = mill();
    TEST_EDIT(&e, "rename", "/game/buildings/0/id", "windmill");
    assert_written(&e, NULL, "{'buildings': {'windmill': 1}}");
    assert_written(&e, NULL, "{'id': 'mill', 'title'");
    pl_bytes used = pl_bytes_of("grain");
    assert_contains(pl_editing_do(&e, "rename", "/game/buildings/0", &used, 1), "already used");
}

TEST(a_new_thing_never_takes_a_used_id) {
    pl_editing e = mill();
    TEST_EDIT(&e, "create", "building", "Grain");
    assert_written(&e, NULL, "'id': 'grain-2'");
}

TEST(a_removed_thing_leaves_no_reference_behind) {
    pl_editing e = mill();
    TEST_EDIT(&e, "remove", "/game/resources/3", NULL);
    assert_null(strstr(test_file_text(e.game, NULL), "husks"));
    assert_no_errors(e.game, "the removal");
}

TEST(a_broken_file_is_closed_and_the_others_stay_open) {
    test_editing_starter("match3");
    pl_editing e = test_editing(
        TEST_OPEN_WITH("games/match3/starter", "content/boons/09-x.jsonc", "{'id' 1}"));
    const pl_json *reply = test_form(&e, "/content~1boons~109-x.jsonc");
    assert_null(pl_json_get(reply, "form"));
    assert_string_equal(text_at(reply, "closed.0.path"), "content/boons/09-x.jsonc");
    assert_non_null(pl_editing_do(&e, "remove", "/content~1boons~109-x.jsonc", NULL, 0));
    TEST_EDIT(&e, "set", FIRST_STOP "/moves", "20");
}

TEST(a_floor_is_painted_a_stop_is_dragged_and_stops_swap_their_numbers) {
    pl_editing e = test_editing_starter("match3");
    const char *path = "content/stops/01-apple-meadow.jsonc";
    const pl_json *fields = pl_json_path(test_form(&e, FIRST_STOP), "form.root.children");
    char *rows = pl_text_copy(e.arena, text_at(with(fields, "control", "floor"), "value"));
    rows[0] = '2';
    TEST_EDIT(&e, "paint", FIRST_STOP "/floor_plan", rows);
    assert_written(&e, path, "[\n    '20000000',\n");
    TEST_EDIT(&e, "place",
              text_at(with(fields, "label", "Map position"), "canvas.markers.0.position"), "120.4",
              "80");
    assert_written(&e, path, "{ 'x': 120, 'y': 80 }");
    TEST_EDIT(&e, "move", FIRST_STOP, "1");
    assert_written(&e, "content/stops/02-apple-meadow.jsonc", "apple-meadow");
    assert_written(&e, "content/stops/01-cherry-wood.jsonc", "cherry-wood");
    assert_no_errors(e.game, "the edits");
}

static const pl_json *map_of(const pl_editing *e) {
    const pl_json *fields = pl_json_path(test_form(e, FIRST_STOP), "form.root.children");
    return pl_json_get(with(fields, "label", "Map position"), "canvas");
}

static double number_at(const pl_json *json, const char *path) {
    return pl_json_number(pl_json_path(json, path), 1e9);
}

TEST(dragging_a_stop_that_was_laid_out_moves_no_other) {
    pl_editing e = test_editing_starter("match3");
    for (int i = 0; i < 3; i++) {
        const char *position = pl_format(e.arena, "markers.%d.position", i);
        TEST_EDIT(&e, "remove", text_at(map_of(&e), position), NULL);
    }
    for (int stops = 3; stops < 12; stops++) {
        const pl_json *before = map_of(&e), *markers = pl_json_get(before, "markers");
        assert_int_equal(markers->count, stops);
        // The last stop of a long journey lies above the sheet.
        int moved = stops % 2 ? stops - 1 : 1;
        double y = number_at(before, "top") + 20;
        TEST_EDIT(&e, "place", text_at(&markers->items[moved], "position"), "300",
                  pl_number_text(e.arena, y));
        assert_no_errors(e.game, "the drag");
        const pl_json *after = map_of(&e);
        assert_near(number_at(after, "height"), number_at(before, "height"), 0);
        for (int i = 0; i < stops; i++) {
            const pl_json *old = &markers->items[i],
                          *now = &pl_json_get(after, "markers")->items[i];
            assert_near(number_at(now, "x"), i == moved ? 300 : number_at(old, "x"), 0);
            assert_near(number_at(now, "y"), i == moved ? y : number_at(old, "y"), 0);
        }
        TEST_EDIT(&e, "copy", text_at(&markers->items[moved], "owner"), NULL);
        assert_null(strstr(text_at(test_form(&e, e.focus), "form.root.label"), ") ("));
        const char *position = pl_format(e.arena, "%s/map_position", e.focus);
        assert_false(pl_node_at(e.arena, e.game, position)->is_written);
    }
}

TEST(a_dropped_picture_joins_the_game_and_follows_a_rename) {
    pl_editing e = test_editing_starter("match3");
    const char *badge = "/content~1badges~101-bee.jsonc",
               *svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>";
    TEST_EDIT(&e, "attach", pl_format(e.arena, "%s/picture", badge), "My Wasp.SVG", svg);
    assert_string_equal(test_file_text(e.game, "images/badges/my-wasp.svg"), svg);
    TEST_EDIT(&e, "rename", badge, "my-wasp");
    TEST_EDIT(&e, "remove", pl_format(e.arena, "%s/picture", badge), NULL);
    TEST_EDIT(&e, "rename", badge, "hornet");
    assert_string_equal(test_file_text(e.game, "images/badges/hornet.svg"), svg);
    assert_no_errors(e.game, "the rename");
}

TEST(a_room_keeps_its_units_and_its_doors_follow_its_name) {
    test_editing_starter("estate");
    const char *path = "content/db/buildings/buildings.json";
    pl_editing e = test_editing(
        TEST_OPEN_WITH("games/estate/starter", "game.jsonc", "{'kit': 'estate'}", path,
                       "[{'name': 'Hut', 'img': 'hut', 'location': 'Midtown', 'sections': "
                       "{'entry': 'hall', 'hall': "
                       "{'img': 'room-hall', 'objects': [{'img': 'door', 'pos': [0.5, 100], "
                       "'location': 'hall'}]}}},"
                       " {'name': 'Inn', 'img': 'hut', 'location': 'Midtown', 'sections': "
                       "{'entry':'hall', 'hall': {'img': 'room-hall'}}}]"));
    TEST_EDIT(&e, "place", BUILDINGS "/0/sections/hall/objects/0/pos", "320", "50", "1280", "720");
    assert_written(&e, path, "[0.250, 50]");
    TEST_EDIT(&e, "rename", BUILDINGS "/0/sections/hall", "porch");
    assert_written(&e, path, "{'entry': 'porch', 'porch': ");
    assert_written(&e, path, "'location': 'porch'");
    assert_written(&e, path, "{'entry':'hall', 'hall': ");
}

TEST(words_and_phrases_are_set_and_unset) {
    pl_editing e = mill();
    const char *key = text_at(test_form(&e, "/game/words"), "form.words.phrases.0.key");
    TEST_EDIT(&e, "phrase", "/game/words", key, "12");
    assert_string_equal(text_at(test_form(&e, "/game/words"), "form.words.phrases.0.value"), "12");
    TEST_EDIT(&e, "phrase", "/game/words", key, "");
    assert_null(strstr(test_file_text(e.game, NULL), key));
    TEST_EDIT(&e, "noun", "/game/words", "building", "casa", "casas", "la");
    assert_written(&e, NULL, "'building': ['casa', 'casas', 'la']");
}

TEST(the_diagram_has_relations_timings_and_dead_ends) {
    pl_editing e = mill();
    pl_report *report = PL_NEW(e.arena, pl_report, 1);
    report->arena = e.arena;
    pl_report_timing(report, "building", "mill", 65);
    pl_report_timing(report, "building", "oven", -1);
    pl_writer play = {.buf = {.arena = e.arena}}, out = {.buf = {.arena = e.arena}};
    pl_begin_object(&play, NULL);
    pl_describe_findings(report, &play);
    pl_end_object(&play);
    pl_begin_object(&out, NULL);
    pl_describe_diagram(e.outline, pl_json_parse(e.arena, pl_buf_bytes(&play.buf)), &out);
    pl_end_object(&out);
    const pl_json *nodes = pl_json_get(pl_json_parse(e.arena, pl_buf_bytes(&out.buf)), "nodes");
    assert_string_equal(text_at(with(nodes, "title", "Mill"), "note"), "first at 1:05");
    assert_contains(text_at(with(nodes, "title", "oven"), "deadEnd"), "never");
    assert_string_not_equal(text_at(with(nodes, "title", "husks"), "deadEnd"), "");
    assert_string_equal(text_at(with(nodes, "title", "flour"), "deadEnd"), "");
    const char *edges[][3] = {{"grain", "Mill", "costs"},
                              {"Mill", "flour", "makes"},
                              {"Mill", "feast", "unlocks"},
                              {"feast", "Goal", "unlocks"}};
    for (int i = 0; i < PL_COUNT(edges); i++) {
        assert_contains(out.buf.data,
                        pl_format(e.arena, "{\"from\":%g,\"to\":%g,\"relation\":\"%s\"}",
                                  pl_json_get(with(nodes, "title", edges[i][0]), "id")->number,
                                  pl_json_get(with(nodes, "title", edges[i][1]), "id")->number,
                                  edges[i][2]));
    }
}

RUN_TESTS(T(a_decimal_comma_is_taken_unless_it_may_group_thousands),
          T(a_pair_names_its_parts_and_a_range_leaves_out_its_guard),
          T(a_thing_that_nothing_offers_is_a_dead_end),
          T(the_preview_opens_at_a_screen_that_shows_the_thing),
          T(dragging_a_stop_that_was_laid_out_moves_no_other),
          T(every_thing_of_every_kit_has_a_form_and_can_be_added_copied_and_removed),
          T(a_field_has_its_help_range_choices_and_problem),
          T(an_edit_keeps_the_spelling_of_its_key_and_writes_what_must_hold_it),
          T(a_moved_thing_takes_its_comments_along),
          T(a_rename_follows_references_and_refuses_a_used_id),
          T(a_new_thing_never_takes_a_used_id), T(a_removed_thing_leaves_no_reference_behind),
          T(a_broken_file_is_closed_and_the_others_stay_open),
          T(a_floor_is_painted_a_stop_is_dragged_and_stops_swap_their_numbers),
          T(a_dropped_picture_joins_the_game_and_follows_a_rename),
          T(a_room_keeps_its_units_and_its_doors_follow_its_name),
          T(words_and_phrases_are_set_and_unset),
          T(the_diagram_has_relations_timings_and_dead_ends))
