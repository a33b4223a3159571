// The screens as widget trees, and the page's input.
#include "journey_support.h"

#include "engine/stage.h"
#include "kits/match3/screens/page.h"
#include "kits/match3/sound/sound.h"

#include <math.h>
#include <string.h>

static const pl_screen phone = {.width = 360, .height = 760, .touch = true};

static pl_ui *screen_of(pl_session *session) {
    static pl_arena arena;
    pl_arena_reset(&arena);
    return pl_ui_build_for(session, &arena, &phone);
}

static void send(pl_session *session, const char *lines) {
    const char *refusal = pl_session_input(session, lines);
    if (refusal) fail_msg("%s: %s", lines, refusal);
}

// As the page does when the stage has played its steps.
static pl_ui *settle(pl_session *session) {
    const pl_widget *board = pl_ui_find(screen_of(session), "board");
    if (board && board->stage->done) send(session, board->stage->done);
    return screen_of(session);
}

static pl_ui *press(pl_session *session, const char *key) {
    const pl_widget *button = pl_ui_find(settle(session), key);
    if (!button || button->disabled) fail_msg("cannot press %s", key);
    send(session, button->command);
    return settle(session);
}

static pl_session *watched(pl_session *session) {
    session->events = PL_NEW(test_arena(), pl_events, 1);
    session->events->arena = test_arena();
    return session;
}

static bool was_told(const pl_session *session, const char *text) {
    for (int i = 0; i < session->events->list.count; i++) {
        const char *told = session->events->list.items[i].text;
        if (told && strstr(told, text)) return true;
    }
    return false;
}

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
    send(session, "@pref fill off");
    press(session, "dock-restart");
    assert_count(session, "board.rows", 8);
}

TEST(taps_and_drags_swap_and_a_bad_swap_springs_back) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    send(session, "start a");
    m3_swap swap = find_swap(session, M3_SWAP_NO_RUN);
    send(session, pl_format(test_arena(), "%s down", on_square(session, "@swipe", swap.from)));
    assert_int_equal(pl_ui_find(screen_of(session), "board")->stage->steps.count, 2);
    assert_true(was_told(session, "no match"));
    assert_count(session, "movesLeft", 40);

    swap = find_swap(session, M3_SWAP_LEGAL);
    send(session, on_square(session, "@tap", swap.to));
    send(session, on_square(session, "@tap", swap.from));
    assert_count(session, "movesLeft", 39);
    assert_true(pl_ui_find(screen_of(session), "board")->stage->steps.count >= 4);
    assert_true(was_told(session, "39 moves left"));
    assert_int_equal(pl_ui_find(settle(session), "board")->stage->steps.count, 0);
    send(session,
         "@swipe 0 0 up\n@swipe 99 -4 left\n@tap\n@swipe 0 0\n@point move x 1e99\n@open stop 99");
    assert_non_null(pl_ui_find(screen_of(session), "stop-card"));
}

TEST(a_hint_is_a_legal_swap_and_comes_by_itself_where_the_difficulty_allows) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    const m3_view *view = session->view.kit;
    send(session, "start a");
    assert_near(settle(session)->timers.items[0].seconds, 2, 0); // for a newcomer's first move
    assert_true(pl_ui_shows(settle(session), "Swap two neighbours"));
    send(session, best_swap(session));
    pl_ui *ui = settle(session);
    assert_near(ui->timers.items[0].seconds, 9, 0);
    send(session, ui->timers.items[0].command);
    assert_true(view->has_hint);
    assert_int_equal(m3_judge_swap(&journey_of(session)->board, view->hint), M3_SWAP_LEGAL);
    send(session, "difficulty Hardest\nretry");
    assert_int_equal(settle(session)->timers.count, 0);
    press(session, "dock-hint");
    assert_true(was_told(session, "Try row"));
}

TEST(an_aimed_boon_shows_its_reach_before_it_is_spent) {
    pl_session *session = watched(journey_session(ALL_ON, ""));
    send(session, "start a");
    m3_give_boon(journey_of(session), 1);
    press(session, "boon-smash");
    press(session, "aim-cancel");
    int sprites = pl_ui_find(press(session, "boon-smash"), "board")->stage->resting.sprites.count;
    send(session, "@tap 0 0");
    const pl_step *aimed = &pl_ui_find(screen_of(session), "board")->stage->resting;
    assert_near(aimed->sprites.items[sprites].width, 3 * 100, 5); // what is on the board of 5×5
    send(session, "@tap 4 4");
    assert_state(session, "boons.0", "smash");
    send(session, "@tap 4 4");
    assert_state(session, "boons.0", "null");
}

TEST(the_win_card_waits_for_the_animation_and_lists_what_was_found) {
    pl_session *session =
        watched(journey_session("'staging':{'stall':2}", RELIC("cup", "'stops_won':1", "")
                                                             STALL("m", "gold", 1, "'moves':1")));
    send(session, "start a");
    memset(journey_of(session)->board.stone, 0, 64);
    send(session, best_swap(session));
    assert_null(pl_ui_find(screen_of(session), "win-card"));
    pl_ui *ui = settle(session);
    assert_true(pl_ui_shows(ui, "Stop a is gilded!"));
    assert_true(pl_ui_shows(ui, "Relic found: Relic cup"));
    assert_true(pl_ui_shows(ui, "New: The stall"));
    press(session, "travel");
    press(session, "dock-stall");
    assert_non_null(pl_ui_find(press(session, "buy-stall:m"), "undo-stall:m"));
    send(session, "@close");
    assert_null(pl_ui_find(press(session, "dock-stall"), "undo-stall:m"));
}

TEST(the_screen_follows_a_script_that_it_did_not_watch) {
    pl_session *session = journey_session(ALL_ON, "");
    send(watched(session), "board omega\nstart a 30 22");
    send(session, best_swap(session));
    send(session, "@tap 11 20\n@hint\n@open menu");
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
    send(session, "@open museum");
    assert_true(pl_ui_shows(screen_of(session), "Find the Relic cup, and earn 5 stars (1 so far)"));
}

typedef struct {
    pl_index assets;
    int widgets;
} inspection;

static void inspect_picture(const inspection *seen, const char *picture) {
    if (!picture || pl_text_starts(picture, "svg:")) return;
    if (pl_index_get(&seen->assets, picture) < 0) fail_msg("the page lacks %s", picture);
}

static void inspect_step(const inspection *seen, const pl_step *step) {
    for (int i = 0; i < step->sprites.count; i++) {
        const pl_sprite *sprite = &step->sprites.items[i];
        if (sprite->shape == PL_IMAGE) assert_non_null(sprite->picture);
        inspect_picture(seen, sprite->picture);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the screens nest
static void inspect(inspection *seen, const pl_widget *widget) {
    const char *const texts[] = {widget->text, widget->detail, widget->label, widget->tooltip};
    seen->widgets++;
    for (int i = 0; i < PL_COUNT(texts); i++) {
        if (texts[i] && strchr(texts[i], '{')) fail_msg("not filled in: %s", texts[i]);
    }
    if (widget->type == PL_BUTTON) {
        assert_non_null(widget->command);
        assert_true(!pl_text_empty(widget->text) || !pl_text_empty(widget->label) || widget->first);
    }
    inspect_picture(seen, widget->picture);
    if (widget->stage) {
        inspect_step(seen, &widget->stage->backdrop);
        inspect_step(seen, &widget->stage->resting);
        for (int i = 0; i < widget->stage->steps.count; i++)
            inspect_step(seen, &widget->stage->steps.items[i]);
    }
    for (const pl_widget *child = widget->first; child; child = child->next) inspect(seen, child);
}

static inspection inspection_of(const pl_game *game) {
    inspection seen = {0};
    pl_texts names = {0};
    game->kit->assets(game->content, test_arena(), &names);
    for (int i = 0; i < names.count; i++) {
        if (names.items[i]) pl_index_set(test_arena(), &seen.assets, names.items[i], i);
    }
    return seen;
}

static void inspect_cards(inspection *seen, pl_session *session) {
    for (int card = M3_MENU_CARD; card < M3_CARDS; card++) {
        int subjects = card == M3_HELP_CARD                               ? 12
                       : card == M3_LOOKS_CARD || card <= M3_CHAMBER_CARD ? 4
                                                                          : 1;
        for (int subject = 0; subject < subjects; subject++) {
            send(session, pl_format(test_arena(), "@open %s %d", m3_card_names[card], subject));
            inspect(seen, screen_of(session)->root);
        }
    }
}

static void inspect_level(inspection *seen, const pl_game *game, const char *id) {
    pl_session *session = watched(pl_session_new(game, &(pl_start){.seed = 2, .at = id}));
    m3_journey *journey = journey_of(session);
    inspect(seen, screen_of(session)->root);
    pl_session_input(session, "choose 1");
    while (m3_can_move(journey)) {
        const char *boon =
            journey->hand.count ? journey->content->boons.items[journey->hand.boons[0]].id : NULL;
        bool uses_boon = boon && journey->board.moves_made % 2;
        send(session,
             uses_boon ? pl_format(test_arena(), "boon %s 2 3", boon) : best_swap(session));
        inspect(seen, screen_of(session)->root);
        if (journey->board.moves_made == 4) lose_level(session);
    }
    inspect(seen, settle(session)->root);
    pl_session_free(session);
}

TEST(every_screen_of_our_games_is_worded_and_has_its_pictures) {
    static const char *const paths[] = {EXAMPLE, "games/match3/starter",
                                        "src/kits/match3/example.json"};
    for (int i = 0; i < PL_COUNT(paths); i++) {
        pl_game *game = test_open(paths[i]);
        const m3_content *content = game->content;
        assert_clean(game);
        inspection seen = inspection_of(game);
        pl_session *session = test_start(game, 1);
        inspect_cards(&seen, session);
        send(session, "pace all");
        for (int n = 0; n < content->stops.count; n++) {
            win_stop(session, content->stops.items[n].id, n);
            inspect(&seen, settle(session)->root);
            inspect_level(&seen, game, content->stops.items[n].id);
        }
        send(session, "@screen map");
        inspect_cards(&seen, session);
        for (int n = 0; n < content->chambers.count; n++)
            inspect_level(&seen, game, content->chambers.items[n].id);
        for (int n = 0; n < content->events.count; n++)
            inspect_level(&seen, game, content->events.items[n].id);
        assert_true(seen.widgets > 3000);
    }
}

TEST(every_sound_is_synthesised_unless_it_is_recorded) {
    const m3_content *content =
        journey_game("", ",'sounds/win.ogg':'OggS','music/b.mp3':'ID3','music/default.mp3':'ID3'")
            ->content;
    for (const char *const *name = m3_sound_names; *name; name++) {
        pl_sound sound = m3_effect_sound(test_arena(), content, *name, NULL, 0);
        assert_true(pl_text_is(*name, "win") ? pl_text_is(sound.recording, "sounds/win.ogg")
                                             : sound.count > 0);
    }
    assert_string_equal(
        m3_stop_music(test_arena(), &content->stops.items[0], false).sound.recording,
        "music/default.mp3");
    assert_string_equal(
        m3_stop_music(test_arena(), &content->stops.items[1], false).sound.recording,
        "music/b.mp3");
}

static void assert_in_scale(pl_sound sound, double key) {
    for (int i = 0; i < sound.count; i++) {
        if (sound.tones[i].wave == PL_NOISE) continue;
        long step = (lround(12 * log2(sound.tones[i].hertz / key)) + 120) % 12;
        assert_true(step == 0 || step == 1 || step == 6);
    }
}

TEST(music_and_effects_keep_to_the_stops_key_scale_and_instrument) {
    static const pl_wave waves[] = {PL_PLUCK, PL_PLUCK, PL_PLUCK, PL_FLUTE, PL_BELL};
    for (int i = 0; m3_instrument_names[i]; i++) {
        const char *stop = pl_format(
            test_arena(), STOP("d", ",'music':{'key':'A2','scale':[0,1,6],'instrument':'%s'}"),
            m3_instrument_names[i]);
        const m3_content *content = journey_game("", stop)->content;
        pl_music music = m3_stop_music(test_arena(), &content->stops.items[3], false);
        assert_true(music.sound.count > 100 && music.seconds > 30);
        assert_int_equal(music.sound.tones[0].wave, waves[i]);
        assert_in_scale(music.sound, 110);
        assert_in_scale(
            m3_effect_sound(test_arena(), content, "win", &content->stops.items[3].music, i), 110);
    }
}

TEST(a_tomb_is_dim_and_muffled_and_an_oasis_is_not) {
    pl_session *session =
        journey_session(ALL_ON, CHAMBER("tomb", "a", ",'reward':{'gold':1}")
                                    CHAMBER("well", "b", ",'reward':{'gold':1},'setting':'oasis'"));
    win_stop(session, "a", 0);
    win_stop(session, "b", 0);
    send(session, "start tomb");
    assert_true(screen_of(session)->music->muffled);
    assert_contains(screen_of(session)->root->style, "in-the-dark");
    send(session, "start well");
    assert_false(screen_of(session)->music->muffled);
}

static const char *prepared(const pl_game *game, const char *path) {
    pl_bytes bytes = game->kit->prepare(game->content, test_arena(), path,
                                        pl_files_find(&game->files, path)->bytes);
    return pl_text_slice(test_arena(), bytes.data, bytes.size);
}

TEST(an_icon_borrows_what_it_points_to_and_a_marker_is_centred_on_its_origin) {
    pl_game *game = TEST_OPEN_WITH(
        "games/match3/starter", "images/icons/ui/gold.svg",
        "<svg viewBox=\"0 0 9 9\"><linearGradient id=\"base\"><stop/></linearGradient>"
        "<radialGradient id=\"shine\" href=\"#base\"/></svg>",
        "images/icons/map/stop.svg",
        "<?xml version=\"1.0\"?><!-- <svg> --><svg width=\"30\" viewBox=\"0 0 30 30\">"
        "<circle r=\"9\" fill=\"url(#shine)\" stroke=\"#abc\"/></svg>");
    assert_clean(game);
    const char *marker = prepared(game, "images/icons/map/stop.svg");
    assert_contains(marker, "--><svg viewBox=\"-30 -30 60 60\" xmlns=");
    assert_contains(
        marker, "<defs><radialGradient id=\"shine\" href=\"#base\"/><linearGradient id=\"base\">");
    assert_null(strstr(prepared(game, "images/icons/ui/gold.svg"), "<defs>"));
}

RUN_TESTS(T(the_title_leads_to_a_board_that_fills_a_phone),
          T(taps_and_drags_swap_and_a_bad_swap_springs_back),
          T(a_hint_is_a_legal_swap_and_comes_by_itself_where_the_difficulty_allows),
          T(an_aimed_boon_shows_its_reach_before_it_is_spent),
          T(the_win_card_waits_for_the_animation_and_lists_what_was_found),
          T(the_screen_follows_a_script_that_it_did_not_watch),
          T(a_game_has_its_own_words_with_plurals_and_articles),
          T(every_screen_of_our_games_is_worded_and_has_its_pictures),
          T(every_sound_is_synthesised_unless_it_is_recorded),
          T(music_and_effects_keep_to_the_stops_key_scale_and_instrument),
          T(a_tomb_is_dim_and_muffled_and_an_oasis_is_not),
          T(an_icon_borrows_what_it_points_to_and_a_marker_is_centred_on_its_origin))
