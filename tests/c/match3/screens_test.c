// Playing through the screens: taps, drags, hints, boons and cards.
#include "screens_support.h"

#include <string.h>

static const char *on_square(const pl_session *session, const char *verb, int square) {
    const m3_board *board = &journey_of(session)->board;
    return pl_format(test_arena(), "%s %d %d", verb, m3_row(board, square),
                     m3_column(board, square));
}

static m3_swap find_swap(const pl_session *session, m3_swap_verdict verdict) {
    const m3_board *board = &journey_of(session)->board;
    m3_swap swap = {0, 1};
    while (m3_judge_swap(board, swap) != verdict) swap = (m3_swap){swap.to, (int16_t)(swap.to + 1)};
    return swap;
}

TEST(the_title_leads_to_a_board_that_fills_a_phone) {
    pl_session *session = watched(journey_session("", ""));
    pl_ui *ui = press(session, "play");
    assert_count(session, "board.rows", 11);
    const pl_stage *stage = pl_ui_find(ui, "board")->stage;
    assert_int_equal(stage->hits.count, 88);
    assert_contains(pl_stage_find(stage, "square-0-1")->label, "Row 1, column 2: ");
    send_input(session, "@pref fill off");
    press(session, "dock-restart");
    assert_count(session, "board.rows", 8);
}

TEST(one_button_mutes_music_and_effects) {
    pl_session *session = watched(journey_session("", ""));
    assert_true(pl_ui_shows(press(session, "mute"), "Unmute"));
    assert_true(pl_view_is(&session->view, "music", "off") &&
                pl_view_is(&session->view, "sound", "off"));
    press(session, "mute");
    assert_null(pl_view_get(&session->view, "music", NULL));
}

TEST(taps_and_drags_swap_and_a_bad_swap_springs_back) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    send_input(session, "start a");
    m3_swap swap = find_swap(session, M3_SWAP_NO_RUN);
    send_input(session,
               pl_format(test_arena(), "%s down", on_square(session, "@swipe", swap.from)));
    assert_int_equal(pl_ui_find(screen_of(session), "board")->stage->steps.count, 2);
    assert_true(was_told(session, "no match"));
    assert_count(session, "movesLeft", 40);

    swap = find_swap(session, M3_SWAP_LEGAL);
    send_input(session, on_square(session, "@tap", swap.to));
    send_input(session, on_square(session, "@tap", swap.from));
    assert_count(session, "movesLeft", 39);
    assert_true(pl_ui_find(screen_of(session), "board")->stage->steps.count >= 4);
    assert_true(was_told(session, "39 moves left"));
    assert_int_equal(pl_ui_find(settle(session), "board")->stage->steps.count, 0);
    send_input(
        session,
        "@swipe 0 0 up\n@swipe 99 -4 left\n@tap\n@swipe 0 0\n@point move x 1e99\n@open stop 99");
    assert_non_null(pl_ui_find(screen_of(session), "stop-card"));
}

TEST(a_hint_is_a_legal_swap_and_comes_by_itself_where_the_difficulty_allows) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    const m3_view *view = session->view.kit;
    send_input(session, "start a");
    assert_near(settle(session)->timers.items[0].seconds, 2, 0); // for a newcomer's first move
    assert_true(pl_ui_shows(settle(session), "Swap two neighbours"));
    send_input(session, best_swap(session));
    pl_ui *ui = settle(session);
    assert_near(ui->timers.items[0].seconds, 9, 0);
    send_input(session, ui->timers.items[0].command);
    assert_true(view->has_hint);
    assert_int_equal(m3_judge_swap(&journey_of(session)->board, view->hint), M3_SWAP_LEGAL);
    send_input(session, "difficulty Hardest\nretry");
    assert_int_equal(settle(session)->timers.count, 0);
    press(session, "dock-hint");
    assert_true(was_told(session, "Try row"));
}

TEST(an_aimed_boon_shows_its_reach_before_it_is_spent) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    send_input(session, "start a");
    m3_give_boon(journey_of(session), 1);
    press(session, "boon-smash");
    press(session, "aim-cancel");
    int sprites = pl_ui_find(press(session, "boon-smash"), "board")->stage->resting.sprites.count;
    send_input(session, "@tap 0 0");
    const pl_step *aimed = &pl_ui_find(screen_of(session), "board")->stage->resting;
    assert_near(aimed->sprites.items[sprites].width, 3 * 100, 5); // what is on the board of 5×5
    send_input(session, "@tap 4 4");
    assert_state(session, "boons.0", "smash");
    send_input(session, "@tap 4 4");
    assert_state(session, "boons.0", "null");
}

TEST(the_win_card_waits_for_the_animation_and_lists_what_was_found) {
    pl_session *session =
        watched(journey_session("'staging':{'stall':2}", RELIC("cup", "'stops_won':1", "")
                                                             STALL("m", "gold", 1, "'moves':1")));
    send_input(session, "start a");
    memset(journey_of(session)->board.stone, 0, 64);
    send_input(session, best_swap(session));
    assert_null(pl_ui_find(screen_of(session), "win-card"));
    pl_ui *ui = settle(session);
    assert_true(pl_ui_shows(ui, "Stop a is gilded!"));
    assert_true(pl_ui_shows(ui, "Relic found: Relic cup"));
    assert_true(pl_ui_shows(ui, "New: The stall"));
    press(session, "travel");
    press(session, "dock-stall");
    assert_non_null(pl_ui_find(press(session, "buy-stall:m"), "undo-stall:m"));
    send_input(session, "@close");
    assert_null(pl_ui_find(press(session, "dock-stall"), "undo-stall:m"));
}

TEST(the_screen_follows_a_script_that_it_did_not_watch) {
    pl_session *session = journey_session(ALL_ON, "");
    send_input(watched(session), "board omega\nstart a 30 22");
    send_input(session, best_swap(session));
    send_input(session, "@tap 11 20\n@hint\n@open menu");
    session->events = NULL;
    test_play(session, "board classic\nstart a");
    pl_ui *ui = screen_of(session);
    assert_null(pl_ui_find(ui, "menu-card"));
    assert_int_equal(pl_ui_find(ui, "board")->stage->steps.count, 0);
    assert_false(((const m3_view *)session->view.kit)->has_hint);
}

TEST(a_game_has_its_own_words_with_plurals_and_articles) {
    pl_session *session = watched(journey_session(
        ALL_ON, CHAMBER("crypt", "a", ",'reward':{'gold':1}") RELIC("cup", "'stars':9", "")
                    RELIC("lid", "'relic':'cup','stars':5", "") THING(
                        "text", "'win':{'title':'**{stop}** {x}','score_bonus':' {n|one|many}!'},"
                                "'names':{'article':'The ','article_mid_sentence':'the '}")));
    win_stop(session, "a", 1);
    pl_ui *ui = settle(session);
    assert_true(pl_ui_shows(ui, "**Stop a** {x}"));
    assert_true(pl_ui_shows(ui, "Score: **100** one!"));
    assert_true(pl_ui_shows(ui, "Explore the crypt"));
    send_input(session, "@open museum");
    assert_true(pl_ui_shows(screen_of(session), "Find the Relic cup, and earn 5 stars (1 so far)"));
}

RUN_TESTS(T(the_title_leads_to_a_board_that_fills_a_phone), T(one_button_mutes_music_and_effects),
          T(taps_and_drags_swap_and_a_bad_swap_springs_back),
          T(a_hint_is_a_legal_swap_and_comes_by_itself_where_the_difficulty_allows),
          T(an_aimed_boon_shows_its_reach_before_it_is_spent),
          T(the_win_card_waits_for_the_animation_and_lists_what_was_found),
          T(the_screen_follows_a_script_that_it_did_not_watch),
          T(a_game_has_its_own_words_with_plurals_and_articles))
