// What the screens say and offer, and a game's own words and look.
#include "town.h"

#include "engine/stage.h"

#define LISBON "games/estate/camions-de-lisbonne"
#define RUINOUS "buy 1\nbuild 1 Bar\nhire 1 Bar 1"

static pl_ui *after(pl_session *session, const char *input) {
    assert_null(pl_session_input(session, input));
    return pl_ui_build(session, test_arena());
}

static bool carries(const pl_game *game, const char *prefix) {
    pl_texts names = {0};
    game->kit->assets(game->content, test_arena(), &names);
    for (int i = 0; i < names.count; i++)
        if (pl_text_starts(names.items[i], prefix)) return true;
    return false;
}

TEST(the_week_button_stops_at_debt_and_a_script_does_not) {
    pl_session *s = PLAY_TOWN(RUINOUS, .settings = "'debt_days': 2", .bar = "'wage': 4000");
    pl_ui *ui = after(s, pl_ui_find(pl_ui_build(s, test_arena()), "end-week")->command);
    assert_near(test_number(s, "day"), 4, 0);
    assert_non_null(pl_ui_find(ui, "end-day")->confirm.question);
    assert_non_null(pl_ui_find(ui, "end-week")->confirm.question);
    s = town_start(s->game, RUINOUS "\nday 7");
    assert_int_equal(pl_session_status(s), PL_LOST);
}

TEST(a_skip_stops_for_places_to_staff_and_for_the_last_day) {
    pl_session *s = PLAY_TOWN("buy 1\nbuild 1 Bar\nskip", .settings = "'deadline': 6",
                              .bar = "'duration': [2, 0]", .shop = "'maxfame': 10, 'fame': 10");
    assert_near(test_number(s, "day"), 3, 0);
    test_play(s, "skip");
    assert_near(test_number(s, "day"), 6, 0);
}

static void assert_keeps_the_game(const pl_widget *widget) {
    for (; widget; widget = widget->next) {
        assert_false(pl_text_is(widget->command, "!again"));
        assert_keeps_the_game(widget->first);
    }
}

TEST(no_single_tap_discards_a_win) {
    pl_session *s = PLAY_TOWN("buy 1\nday", .settings = "'goal': {'buildings': 1}");
    assert_keeps_the_game(pl_ui_build(s, test_arena())->root);
    assert_null(pl_ui_find(after(s, "@ending seen"), "ending"));
    assert_non_null(pl_ui_find(after(s, "@ending open"), "ending"));
}

TEST(a_sale_names_what_it_pays_and_what_goes) {
    pl_session *s =
        PLAY_TOWN("build 1 Bar\nhire 1 Bar 1\nbuy 2\nhome 2", .settings = "'home': 'shop'",
                  .shop = "'price': 500",
                  .more_buildings =
                      "{'name': 'Flat', 'picture': 'house', 'location': 'Midtown', 'rooms': 1}");
    pl_ui *ui = after(s, "@preview sell 1");
    assert_string_equal(pl_ui_find(ui, "confirm")->text, "Give it up for 0 gold");
    assert_true(pl_ui_shows(ui, "You were given Shop"));
    assert_true(pl_ui_shows(ui, "you lose Milk Bar and 1 worker"));
}

TEST(a_paid_day_of_advertising_is_not_stopped_unasked) {
    pl_session *s = PLAY_TOWN("buy 1\nadvert 1 Poster on", .poster = "'unique': true, 'price': 70");
    assert_contains(pl_ui_find(after(s, "@visit 1 adverts"), "advert Poster")->confirm.loss,
                    "70 gold");
}

TEST(doors_and_papers_are_a_finger_wide_and_apart) {
    pl_ui *ui = pl_ui_build_for(test_start(test_open(EXAMPLE), 1), test_arena(),
                                &(pl_screen){.width = 360, .height = 640});
    const pl_stage *stage = pl_ui_find(ui, "stage")->stage;
    const pl_hit *report = pl_stage_find(stage, "walk report");
    const pl_hit *gazette = pl_stage_find(stage, "walk gazette");
    assert_true(PL_MIN(report->width, report->height) * 336 / stage->width >= 44);
    assert_true(gazette->x - report->x >= report->width - 0.1);
}

TEST(old_news_is_told_in_the_new_language) {
    pl_session *s = PLAY_TOWN("buy 1\nbuild 1 Bar");
    s = test_reload(
        s, TOWN(.settings = "'language': 'de'", .allowed = "{'class': 'Bar', 'name': 'Milchbar'}"));
    assert_true(pl_ui_shows(after(s, "@read gazette"), "Milchbar eröffnet in Shop."));
}

TEST(districts_set_the_threat_and_the_art) {
    pl_game *game =
        TOWN(.settings = "'districts': [{'name': 'Dock', 'threat': 25, 'picture': 'space'}]",
             .location = "Dock", .shop = "'maxfame': 10, 'fame': 10");
    assert_clean(game);
    assert_near(shop_number(town_start(game, "buy 1\nday 2"), "threat"), 50, 0);
    assert_true(carries(game, "backdrop:space") && carries(game, "kit:future/front-"));
    assert_false(carries(game, "kit:street-") || carries(game, "kit:front-shop") ||
                 carries(game, "kit:room-bedroom"));
    assert_true(carries(TOWN(.settings = "'theme': 'space', 'art': 'town'"), "kit:front-shop"));
    assert_false(carries(TOWN(0), "kit:street-flee-bottom"));
}

TEST(mistakes_in_districts_are_named) {
    assert_contains(
        assert_only_problem(TOWN(.settings = "'districts': [{'name': 'Dock'}]"), "unknown-name")
            ->fix,
        "\"Dock\"");
    assert_only_problem(
        TOWN(.settings = "'districts': [{'name': 'Richford'}, {'name': 'Richford'}]"),
        "duplicate-id");
    assert_only_problem(
        TOWN(.settings = "'districts': [{'name': 'Richford', 'picture': 'nowhere'}]"),
        "unknown-backdrop");
}

TEST(a_guessed_role_and_a_second_list_are_explained) {
    assert_problem(TOWN(.crew_class = "DryCleaner"), "guessed-role");
    assert_null(pl_problems_find(
        &TOWN(.crew_class = "DryCleaner", .crew = "'role': 'serve'")->problems, "guessed-role"));
    assert_contains(
        assert_only_problem(TOWN(.shop = "'allowed_businesses': ['Bar']"), "duplicate-key")->fix,
        "build_businesses");
}

TEST(nouns_ranks_and_materials_can_be_renamed) {
    pl_session *s = PLAY_TOWN(
        "buy 1", .sign = "'materials': {'Wood': 1}",
        .settings = "'words': {'city': ['station', 'stations'], 'gold': ['credit', 'credits']}, "
                    "'goal': 1e6, 'ranks': ['Cadet', 'Admiral'], 'currency_picture': 'gem-stone', "
                    "'materials': {'Wood': {'price': 5, 'name': 'Alloy'}}");
    pl_ui *ui = after(s, "@read gazette");
    assert_string_equal(pl_ui_find(ui, "rank")->value_text, "Admiral at 1,000,000");
    assert_string_equal(pl_ui_find(ui, "gold")->picture, "builtin:gem-stone");
    assert_true(pl_ui_shows(ui, "Alloy: 5 credits") && pl_ui_shows(ui, "Around the station"));
}

TEST(the_french_example_shows_nothing_of_the_town) {
    pl_session *s =
        town_start(test_open(LISBON), "buy 2\nbuild 2 Sardines\nhire 2 Sardines 1\nday 13");
    const char *const *inputs =
        PL_NAMES("@go home", "@go city", "@go estate", "@go market", "@visit 2", "@visit 2 adverts",
                 "@preview sell 2", "@preview buy 3", "@preview build 2 Bifanas", "@read report",
                 "@read gazette", "@read help", "@set achievements open");
    for (; *inputs; inputs++) {
        pl_ui *ui = after(s, *inputs);
        for (const char *const *word =
                 PL_NAMES("gold", "pièces", "Flee", "Quartier", "bâtiment", " the ", "{");
             *word; word++)
            if (pl_ui_shows(ui, *word)) fail_msg("%s shows %s", *inputs, *word);
    }
}

RUN_TESTS(T(the_week_button_stops_at_debt_and_a_script_does_not),
          T(a_skip_stops_for_places_to_staff_and_for_the_last_day), T(no_single_tap_discards_a_win),
          T(a_sale_names_what_it_pays_and_what_goes),
          T(a_paid_day_of_advertising_is_not_stopped_unasked),
          T(doors_and_papers_are_a_finger_wide_and_apart), T(old_news_is_told_in_the_new_language),
          T(districts_set_the_threat_and_the_art), T(mistakes_in_districts_are_named),
          T(a_guessed_role_and_a_second_list_are_explained),
          T(nouns_ranks_and_materials_can_be_renamed),
          T(the_french_example_shows_nothing_of_the_town))
