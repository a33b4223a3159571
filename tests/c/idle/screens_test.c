// The idle kit's screens, read as widgets.
#include "engine/ui.h"
#include "host/host.h"
#include "kits/idle/screens/icons.h"
#include "support/testing.h"

#include <string.h>

static pl_game *pond(const char *more) {
    return test_load(pl_format(
        test_arena(),
        "{'id': 'pond', 'title': 'Pond', 'resources': ["
        " {'id': 'flies', 'name': 'Flies', 'cap': 60, 'startsVisible': true},"
        " {'id': 'spawn', 'name': 'Spawn', 'cap': 2}],"
        " 'actions': [{'id': 'snap', 'name': 'Snap', 'gives': {'flies': 1}}],"
        " 'crafts': [{'id': 'hunt', 'name': 'Hunt', 'cost': {'flies': 1}, 'gives': {'flies': 3},"
        "   'takes': 10, 'vehicle': 'frog'}],"
        " 'buildings': [{'id': 'frog', 'name': 'Big frogs', 'cost': {'flies': 10}, 'costRatio': "
        "1.12,"
        "   'consumes': {'flies': 1}, 'produces': {'spawn': 0.5}, 'leavesAfter': 20}],"
        " 'upgrades': [{'id': 'choir', 'name': 'Choir', 'cost': {'spawn': 2}}],"
        " 'goal': {'upgrade': 'choir', 'message': 'Ribbit.'} %s}",
        more));
}

static pl_ui *screen(pl_session *session) {
    return pl_ui_build(session, test_arena());
}

static const pl_widget *find(pl_session *session, const char *key) {
    const pl_widget *widget = pl_ui_find(screen(session), key);
    if (!widget) fail_msg("no widget \"%s\"", key);
    return widget;
}

static void press(pl_session *session, const char *key) {
    const pl_widget *button = find(session, key);
    assert_null(button->disabled);
    assert_null(pl_session_input(session, button->command));
}

static double shown_number(const pl_widget *label) {
    double number = 0;
    assert_true(pl_parse_number(label->text, &number));
    return number;
}

TEST(a_button_is_live_whenever_the_numbers_beside_it_say_so) {
    pl_session *session = test_start(pond(""), 1);
    test_play(session, "click snap 30\nbuy frog 2");
    int live = 0, dead = 0;
    test_play(session, "click snap 6\nswitch frog 1");
    for (int tick = 0; tick < 60; tick++) {
        double stock = shown_number(find(session, "amount-flies"));
        double price = shown_number(find(session, "price-frog")->first);
        bool disabled = find(session, "buy-frog")->disabled;
        if (stock >= price) assert_false(disabled);
        *(disabled ? &dead : &live) += 1;
        test_play(session, "wait 0.1");
    }
    assert_true(live > 0 && dead > 0);
}

TEST(every_live_button_is_accepted) {
    pl_session *session = test_start(pond(""), 1);
    static const char *const keys[] = {
        "click-snap", "click-snap", "click-snap",  "click-snap",        "buy-frog",
        "craft-hunt", "fewer-frog", "more-frog",   "building-batch-10", "building-batch-max",
        "none-frog",  "all-frog",   "stock-flies", "craft-batch-10",    "building-batch-1"};
    int pressed = 0;
    for (int step = 0; step < 1500; step++) {
        const char *key = keys[(step * 7 + step / 15) % PL_COUNT(keys)];
        const pl_widget *button = pl_ui_find(screen(session), key);
        if (button && !button->disabled) {
            press(session, key);
            pressed++;
        }
        if (step % 9 == 0) test_play(session, "wait 0.7");
    }
    assert_true(pressed > 700);
}

TEST(a_building_says_how_it_is_doing) {
    pl_session *session = test_start(pond(""), 1);
    test_play(session, "click snap 20\nbuy frog");
    assert_string_equal(find(session, "activity-frog")->text, "Working");
    test_play(session, "wait 5");
    assert_contains(find(session, "activity-frog")->text, "Wasting");
    test_play(session, "wait 10");
    assert_contains(find(session, "activity-frog")->text, "No Flies: one leaves in 15");
    test_play(session, "wait 20");
    assert_true(pl_ui_shows(screen(session), "Big frogs ran short and left."));
}

TEST(trips_show_until_they_arrive) {
    pl_session *session = test_start(pond(""), 1);
    test_play(session, "click snap 40\nbuy frog\nswitch frog 0\ncraft hunt\nwait 4");
    assert_string_equal(find(session, "trips")->first->value_text, "6 s");
    assert_true(pl_ui_shows(screen(session), "one arrives in 6 s"));
    test_play(session, "wait 6");
    assert_null(pl_ui_find(screen(session), "trips"));
    assert_true(pl_ui_shows(screen(session), "Finished: Hunt."));
}

TEST(absences_add_up_until_they_are_read) {
    pl_session *session = test_start(pond(""), 1);
    pl_session_elapse(session, 5, true);
    assert_null(pl_ui_find(screen(session), "absence"));
    pl_session_elapse(session, 40, true);
    assert_true(pl_ui_shows(screen(session), "gone for 40 s"));
    pl_session_elapse(session, 5, true);
    assert_true(pl_ui_shows(screen(session), "gone for 45 s"));
    assert_false(session->game->kit->paused(session));
    press(session, "carry-on");
    assert_null(pl_ui_find(screen(session), "absence"));
}

TEST(a_game_that_stopped_early_waits_to_be_read) {
    pl_session *session = test_start(pond(", 'deadline': {'seconds': 100, 'offline': 'safe'}"), 1);
    pl_session_elapse(session, 1000, true);
    assert_true(session->game->kit->paused(session));
    assert_contains(find(session, "why-stopped")->text, "deadline is near");
    assert_true(session->game->kit->paused(session));
    press(session, "carry-on");
    assert_false(session->game->kit->paused(session));
}

static void assert_built_in(const char *picture) {
    const pl_assets *assets = pl_host_assets();
    const char *path = pl_format(test_arena(), "pictures/%s.svg", picture);
    if (!assets->get(assets, path).data) fail_msg("%s is missing", path);
}

TEST(names_suggest_pictures_that_exist) {
    assert_string_equal(find(test_start(pond(""), 1), "buy-frog")->picture, "builtin:frog");
    for (const idle_icon_words *row = idle_icon_table; row->picture; row++)
        assert_built_in(row->picture);
    char *names = pl_text_copy(test_arena(), idle_icon_names);
    for (char *name = strtok(names, " "); name; name = strtok(NULL, " ")) assert_built_in(name);
}

TEST(a_narrow_screen_puts_long_lists_under_tabs) {
    pl_buf game = {.arena = test_arena()};
    pl_buf_text(&game,
                "{'id': 'a', 'title': 'A', 'resources': [{'id': 'x', 'start': 3}], 'buildings': [");
    for (int i = 1; i < 50; i++) pl_buf_format(&game, "{'id': 'b%d', 'cost': {'x': %d}},", i, i);
    pl_buf_text(&game, "], 'upgrades': [{'id': 'z', 'cost': {'x': 9}}], 'goal': {'upgrade': 'z'}}");
    pl_session *session = test_start(test_load(game.data), 1);
    assert_null(pl_ui_find(screen(session), "buy-b49"));
    press(session, "next-building");
    assert_non_null(find(session, "buy-b49"));

    const pl_screen phone = {.width = 360};
    const pl_ui *ui = pl_ui_build_for(session, test_arena(), &phone);
    assert_null(pl_ui_find(ui, "buy-z"));
    assert_string_equal(pl_ui_find(ui, "tab-building")->detail, "3");
    assert_null(pl_session_input(session, pl_ui_find(ui, "tab-upgrade")->command));
    assert_non_null(pl_ui_find(pl_ui_build_for(session, test_arena(), &phone), "buy-z"));
}

RUN_TESTS(T(a_button_is_live_whenever_the_numbers_beside_it_say_so),
          T(every_live_button_is_accepted), T(a_building_says_how_it_is_doing),
          T(trips_show_until_they_arrive), T(absences_add_up_until_they_are_read),
          T(a_game_that_stopped_early_waits_to_be_read), T(names_suggest_pictures_that_exist),
          T(a_narrow_screen_puts_long_lists_under_tabs))
