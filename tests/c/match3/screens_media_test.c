// What the screens show and play: pictures, looks, sounds and music.
#include "screens_support.h"

#include "kits/match3/screens/feedback.h"
#include "kits/match3/screens/sound.h"

#include <math.h>
#include <string.h>

typedef struct {
    pl_index assets;
    int widgets;
    const char *const *banned; // words of the kit's own theme
} inspection;

static void inspect_picture(const inspection *seen, const char *picture) {
    if (!picture || pl_text_starts(picture, "svg:") || pl_text_starts(picture, "emoji:")) return;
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
        for (const char *const *word = seen->banned; texts[i] && word && *word; word++) {
            if (strstr(pl_text_lower(test_arena(), texts[i]), *word))
                fail_msg("\"%s\" shows in: %s", *word, texts[i]);
        }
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

static void inspect_tabs(inspection *seen, pl_session *session) {
    const pl_widget *tabs = pl_ui_find(screen_of(session), "tabs");
    pl_texts commands = {0};
    for (const pl_widget *tab = tabs ? tabs->first : NULL; tab; tab = tab->next)
        *PL_PUSH(test_arena(), commands) = pl_text_copy(test_arena(), tab->command);
    for (int i = 0; i < commands.count; i++) {
        send_input(session, commands.items[i]);
        inspect(seen, screen_of(session)->root);
    }
}

static void inspect_cards(inspection *seen, pl_session *session) {
    for (int card = M3_MENU_CARD; card < M3_CARDS; card++) {
        const m3_content *content = journey_of(session)->content;
        if (card == M3_STALL_CARD && content->stall.count == 0) continue;
        if (card == M3_TREASURY_CARD && content->treasury.count == 0) continue;
        int subjects = card <= M3_CHAMBER_CARD ? 4 : 1;
        for (int subject = 0; subject < subjects; subject++) {
            send_input(session,
                       pl_format(test_arena(), "@open %s %d", m3_card_names[card], subject));
            inspect(seen, screen_of(session)->root);
        }
        inspect_tabs(seen, session);
    }
}

static void inspect_level(inspection *seen, const pl_game *game, const char *id) {
    pl_session *session = watched(pl_session_new(game, &(pl_start){.seed = 2, .at = id}));
    m3_journey *journey = journey_of(session);
    inspect(seen, screen_of(session)->root);
    pl_session_input(session, "choose 1");
    while (m3_can_move(journey)) {
        const char *boon =
            journey->hand.count ? journey->content->boons.items[journey->hand.items[0]].id : NULL;
        bool uses_boon = boon && journey->board.moves_made % 2;
        send_input(session,
                   uses_boon ? pl_format(test_arena(), "boon %s 2 3", boon) : best_swap(session));
        inspect(seen, screen_of(session)->root);
        if (journey->board.moves_made == 4) lose_level(session);
    }
    inspect(seen, settle(session)->root);
    pl_session_free(session);
}

TEST(every_screen_of_our_games_is_worded_and_has_its_pictures) {
    static const char *const kits_words[] = {
        "gild",    "gold",      "lapis",   "amulet", "stone",    "relic",  "boon",  "curse",
        "omen",    "seal",      "chamber", "oasis",  "treasury", "museum", "stall", "ruin",
        "journey", "traveller", "floor",   "shines", "cracks",   "omega",  NULL};
    static const char *const paths[] = {EXAMPLE, "games/match3/starter",
                                        "games/match3/halcyon-station.json",
                                        "src/kits/match3/example.json"};
    for (int i = 0; i < PL_COUNT(paths); i++) {
        pl_game *game = test_open(paths[i]);
        const m3_content *content = game->content;
        assert_clean(game);
        inspection seen = inspection_of(game);
        if (pl_text_is(game->info.id, "halcyon-station")) seen.banned = kits_words;
        pl_session *session = test_start(game, 1);
        inspect_cards(&seen, session);
        send_input(session, "pace all");
        for (int n = 0; n < content->stops.count; n++) {
            win_stop(session, content->stops.items[n].id, n);
            inspect(&seen, settle(session)->root);
            inspect_level(&seen, game, content->stops.items[n].id);
        }
        send_input(session, "@screen map");
        inspect_cards(&seen, session);
        for (int n = 0; n < content->chambers.count; n++)
            inspect_level(&seen, game, content->chambers.items[n].id);
        for (int n = 0; n < content->events.count; n++)
            inspect_level(&seen, game, content->events.items[n].id);
        assert_true(seen.widgets > 2000);
    }
}

TEST(every_sound_is_synthesised_unless_it_is_recorded) {
    pl_session *session =
        journey_session("'stops_open_at_start':2",
                        ",'sounds/win.ogg':'OggS','music/b.mp3':'ID3','music/default.mp3':'ID3'");
    m3_screen screen = m3_screen_of(test_arena(), session);
    for (m3_cue cue = 0; cue < M3_CUES; cue++) {
        pl_sound sound = m3_sound(&screen, cue, 0);
        assert_true(cue == M3_CUE_WIN ? pl_text_is(sound.recording, "sounds/win.ogg")
                                      : sound.count > 0);
    }
    assert_string_equal(screen_of(session)->music->sound.recording, "music/default.mp3");
    test_play(session, "start b");
    assert_string_equal(screen_of(session)->music->sound.recording, "music/b.mp3");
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
        assert_in_scale(m3_tuned_sound(test_arena(), M3_CUE_WIN, &content->stops.items[3].music, i),
                        110);
    }
}

static const pl_sprite *find_sprite(const pl_step *step, const char *picture, const char *colour) {
    for (int i = 0; i < step->sprites.count; i++) {
        const pl_sprite *sprite = &step->sprites.items[i];
        if (picture ? pl_text_is(sprite->picture, picture)
                    : pl_text_is(sprite->fill, colour) || pl_text_is(sprite->stroke, colour))
            return sprite;
    }
    return NULL;
}

static const pl_stage *stage_of(pl_session *session) {
    return pl_ui_find(screen_of(session), "board")->stage;
}

#define LOOK(kind, id, more) THING(kind "/" id, "'id':'" id "','name':'N','description':'D'" more)

TEST(each_kind_of_look_changes_the_board) {
    // clang-format off
    pl_session *session = watched(journey_session(ALL_ON,
        LOOK("amulet-sets", "odd", ",'colour_changes':{'sepia':1,'hue_shift':90},'glow':'lime',"
                                   "'tint':'navy','tint_strength':0.5,'pixel_art':true")
        ",'images/amulet-sets/odd/lemon.svg':'<svg/>'"
        LOOK("floor-sets", "own", ",'uses_each_stops_own_stone':true") LOOK("floor-sets", "tiles", "")
        ",'images/floors/own/bare.svg':'<svg/>','images/floors/own/thick.svg':'<svg/>'"
        ",'images/floors/own/gilded.svg':'<svg/>','images/floors/tiles/gilded.svg':'<svg/>'"
        ",'images/floors/tiles/bare.svg':'<svg/>','images/floors/tiles/thick.svg':'<svg/>'"
        LOOK("frames", "local", "")
        LOOK("frames", "red", ",'colours':{'face':'red','shade':'maroon','edge':'pink'}")
        LOOK("sparkles", "ice", ",'colours':['cyan','white']")));
    // clang-format on
    send_input(session, "start a");
    settle(session);
    const pl_stage *stage = stage_of(session);
    const pl_sprite *lemon = find_sprite(&stage->resting, "images/amulet-sets/odd/lemon.svg", NULL);
    assert_string_equal(lemon->filter, "sepia(1) hue-rotate(90deg)");
    assert_true(lemon->pixelated && pl_text_is(lemon->tint, "navy") && lemon->tint_strength == .5F);
    assert_non_null(find_sprite(&stage->resting, NULL, "lime"));
    assert_non_null(find_sprite(&stage->resting, NULL, "#6a4524"));
    assert_non_null(find_sprite(&stage->backdrop, NULL, "#a8977a"));

    send_input(session, "wear tiles\nwear red");
    stage = stage_of(session);
    assert_non_null(find_sprite(&stage->backdrop, "images/floors/tiles/thick.svg", NULL));
    assert_null(find_sprite(&stage->backdrop, NULL, "#a8977a"));
    assert_non_null(find_sprite(&stage->resting, NULL, "pink"));

    send_input(session, best_swap(session));
    stage = stage_of(session);
    int sparks = 0;
    for (int i = 0; i < stage->steps.count; i++) {
        const pl_step *step = &stage->steps.items[i];
        for (int n = 0; n < step->bursts.count; n++)
            sparks += pl_text_is(step->bursts.items[n].colour, "cyan");
    }
    assert_true(sparks >= 3);
}

TEST(lamplight_follows_the_latest_clear) {
    pl_game *game = journey_game(
        "", PUZZLE_EVENT("p", ",'goal':{'type':'gild'},'reward':{'gold':1},'by_lamplight':true"));
    pl_session *session = watched(pl_session_new(game, &(pl_start){.seed = 1, .at = "p"}));
    const pl_sprite middle = *find_sprite(&stage_of(session)->resting, NULL, "#07050f");
    assert_near(middle.x, stage_of(session)->width / 2, 0);
    send_input(session, best_swap(session));
    const pl_sprite moved = *find_sprite(&stage_of(session)->resting, NULL, "#07050f");
    assert_true(moved.x != middle.x || moved.y != middle.y);
    settle(session);
    assert_near(find_sprite(&stage_of(session)->resting, NULL, "#07050f")->x, moved.x, 0);
    pl_session_free(session);
}

TEST(omegas_two_ruins_have_a_channel_in_the_games_colours) {
    pl_session *session =
        journey_session("'river_channel':{'water_edge':'teal','reeds':'olive'}", "");
    do {
        test_play(session, "board omega\nstart a 24 10");
    } while (journey_of(session)->board.floor != M3_TWO_RUINS);
    assert_non_null(find_sprite(&stage_of(session)->backdrop, NULL, "teal"));
    assert_non_null(find_sprite(&stage_of(session)->backdrop, NULL, "olive"));
}

TEST(a_tomb_is_dim_and_muffled_and_an_oasis_is_not) {
    pl_session *session =
        journey_session(ALL_ON, CHAMBER("tomb", "a", ",'reward':{'gold':1}")
                                    CHAMBER("well", "b", ",'reward':{'gold':1},'setting':'oasis'"));
    win_stop(session, "a", 0);
    win_stop(session, "b", 0);
    send_input(session, "start tomb");
    assert_true(screen_of(session)->music->muffled);
    assert_contains(screen_of(session)->root->style, "in-the-dark");
    send_input(session, "start well");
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
        "<svg viewBox = \"0 0 9 9\"><linearGradient id=\"base\"><stop/></linearGradient>"
        "<radialGradient id=\"shine\" href=\"#base\"/></svg>",
        "images/icons/map/stop.svg",
        "<?xml version=\"1.0\"?><!-- <svg> --><svg width=\"30\" viewBox=\"0 0 30 30\">"
        "<circle r=\"9\" fill=\"url(#shine)\" stroke=\"#abc\"/></svg>");
    assert_clean(game);
    const char *marker = prepared(game, "images/icons/map/stop.svg");
    assert_contains(marker, "--><svg viewBox=\"-30 -30 60 60\" xmlns=");
    assert_contains(
        marker, "<defs><radialGradient id=\"shine\" href=\"#base\"/><linearGradient id=\"base\">");
    const char *lender = prepared(game, "images/icons/ui/gold.svg");
    assert_contains(lender, "<svg viewBox=\"0 0 9 9\" xmlns=");
    assert_null(strstr(lender, "<defs>"));
}

RUN_TESTS(T(every_screen_of_our_games_is_worded_and_has_its_pictures),
          T(every_sound_is_synthesised_unless_it_is_recorded),
          T(music_and_effects_keep_to_the_stops_key_scale_and_instrument),
          T(each_kind_of_look_changes_the_board), T(lamplight_follows_the_latest_clear),
          T(omegas_two_ruins_have_a_channel_in_the_games_colours),
          T(a_tomb_is_dim_and_muffled_and_an_oasis_is_not),
          T(an_icon_borrows_what_it_points_to_and_a_marker_is_centred_on_its_origin))
