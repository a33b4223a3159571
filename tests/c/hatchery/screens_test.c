// The screens, pressed at random as a player would, and the words of each skin.
#include "support.h"

#include "engine/stage.h"
#include "engine/ui.h"

#include <string.h>

typedef struct {
    pl_arena *arena;
    pl_index carried, seen; // pictures that the page has; keys of widgets met
    pl_texts commands;
} tour;

static void check_picture(const tour *t, const char *picture) {
    if (!picture || pl_text_starts(picture, "svg:") || pl_index_get(&t->carried, picture) >= 0)
        return;
    fail_msg("the page would lack %s", picture);
}

static void check_step(const tour *t, const pl_step *step) {
    for (int i = 0; i < step->sprites.count; i++) check_picture(t, step->sprites.items[i].picture);
}

static void look_over(tour *t, const pl_widget *widget) {
    check_picture(t, widget->picture);
    if (widget->key && pl_index_get(&t->seen, widget->key) < 0) {
        pl_index_set(test_arena(), &t->seen, pl_text_copy(test_arena(), widget->key), 1);
    }
    if (widget->type == PL_DIALOG) {
        t->commands = (pl_texts){0}; // it covers the rest
        *PL_PUSH(t->arena, t->commands) = widget->command;
    }
    if (widget->type == PL_BUTTON && !widget->disabled && !strchr(widget->command, '!')) {
        *PL_PUSH(t->arena, t->commands) = widget->command;
    }
    const pl_stage *stage = widget->stage;
    if (stage) {
        check_step(t, &stage->backdrop);
        check_step(t, &stage->resting);
        for (int i = 0; i < stage->steps.count; i++) check_step(t, &stage->steps.items[i]);
        for (int i = 0; i < stage->hits.count; i++)
            *PL_PUSH(t->arena, t->commands) = stage->hits.items[i].command;
    }
    for (const pl_widget *child = widget->first; child; child = child->next) look_over(t, child);
}

TEST(every_button_that_is_enabled_works_and_every_picture_is_carried) {
    pl_arena arena = {0};
    pl_game *game = test_open(EXAMPLE);
    tour t = {&arena};
    pl_texts names = {0};
    game->kit->assets(game->content, test_arena(), &names);
    for (int i = 0; i < names.count; i++) pl_index_set(test_arena(), &t.carried, names.items[i], i);
    pl_session *session = test_start_sandbox(game, 2);
    pl_random random = pl_random_from(2, 0);
    for (int press = 0; press < 6000; press++) {
        pl_events events = {.arena = &arena};
        session->events = &events;
        if (press % 200 == 0)
            test_play(session,
                      "sitter off\ngive coins 900\ngive gems 9\ngive twig 3\ngive apple 20");
        if (press % 10 == 0) pl_session_apply(session, "tend eggs");
        if (press % 10 == 0) pl_session_apply(session, "tend");
        pl_session_elapse(session, press % 20 ? 0.7 : 30000, press % 100 == 0);
        t.commands = (pl_texts){0};
        look_over(&t, pl_ui_build(session, &arena)->root);
        const char *command = t.commands.items[pl_random_below(&random, t.commands.count)];
        const char *refusal = pl_session_input(session, command);
        if (refusal) fail_msg("%s: %s", command, refusal);
        pl_arena_reset(&arena);
    }
    static const char *const places[] = {
        "hatching",         "summary",     "board",      "result",         "track",   "watch-again",
        "give-sheet",       "about-sheet", "tree-sheet", "settings-sheet", "release", "event-sheet",
        "achievement-list", "album-tab",   "shop-tab"};
    for (int i = 0; i < PL_COUNT(places); i++) {
        if (pl_index_get(&t.seen, places[i]) < 0) fail_msg("never saw %s", places[i]);
    }
    session->events = NULL;
    pl_arena_free(&arena);
}

TEST(a_skin_changes_words_but_not_the_state) {
    pl_session *session = watching(start_with(""));
    uint64_t before = pl_session_hash(session);
    assert_null(pl_session_input(session, "@pref skin laboratory\n@set nest 2"));
    assert_true(shows(session, "What goes in this tube?"));
    assert_false(shows(session, "nest"));
    assert_string_equal(assert_refused(session, "clean 2"), "Tube 2 is empty.");
    assert_true(pl_session_hash(session) == before);
}

TEST(a_return_is_summed_up_and_then_each_hatching_is_shown_once) {
    pl_session *session = watching(start_with(
        "'start': {'eggs': ['speckled', 'speckled', 'starry']}, 'egg_needs': {'starving': 1.5}"));
    pl_session_elapse(session, 4 * HATCH_DAY, true);
    assert_true(shows(session, "You were away for 4 d") && shows(session, "Starry Egg went cold"));
    press(session, "summary-done");
    for (int i = 0; i < 2; i++) {
        assert_true(shows(session,
                          pl_format(test_arena(), "%s the", state_of(session)->creatures[i].name)));
        press(session, "welcome");
    }
    assert_int_equal(state_of(session)->news_count, 0);
}

TEST(every_sport_ends_with_the_winner_at_any_field_size) {
    for (int i = 0; i < 2 * HATCH_SPORTS; i++) {
        const char *file = pl_format(test_arena(), "{'id': 'x', 'sport': '%s', 'field': %d}",
                                     hatch_sport_names[i / 2], i % 2 ? 8 : 2);
        pl_session *session = test_start_sandbox(
            TEST_OPEN_WITH(STARTER, "content/competitions/x.jsonc", file), (uint64_t)i);
        dote(session, 72);
        test_play(watching(session), "compete c1 x");
        const pl_stage *stage = pl_ui_find(pl_ui_build(session, test_arena()), "track")->stage;
        const hatch_runner *winner = state_of(session)->contest.runners;
        while (winner->place != 1) winner++;
        assert_true(stage->steps.count > 50);
        assert_string_equal(stage->resting.sprites.items[stage->resting.sprites.count - 1].text,
                            pl_format(test_arena(), "%s wins!", winner->name));
    }
}

RUN_TESTS(T(every_button_that_is_enabled_works_and_every_picture_is_carried),
          T(a_skin_changes_words_but_not_the_state),
          T(a_return_is_summed_up_and_then_each_hatching_is_shown_once),
          T(every_sport_ends_with_the_winner_at_any_field_size))
