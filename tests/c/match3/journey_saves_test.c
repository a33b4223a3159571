// Saves, and a seeded player who tries everything on the example journey.
#include "journey_support.h"

#include "base/random.h"

#include <stdio.h>

#define PICK(random, list) (list).items[pl_random_below(random, (list).count)].id

static const char *any_command(const pl_session *session, pl_random *random) {
    const m3_journey *journey = journey_of(session);
    const m3_content *content = journey->content;
    pl_arena *arena = test_arena();
    if (m3_can_move(journey) && pl_random_chance(random, journey->level.progress ? 0.8 : 0.1)) {
        return best_swap(session);
    }
    int number = pl_random_below(random, 4);
    switch (pl_random_below(random, m3_can_move(journey) ? 10 : 16)) {
    case 0: return pl_format(arena, "boon %s %d 3", PICK(random, content->boons), number + 2);
    case 1: return pl_format(arena, "buy %s", PICK(random, content->stall));
    case 2: return pl_format(arena, "buy %s", PICK(random, content->treasury));
    case 3:
        return pl_format(arena, "%s %s", number % 2 ? "buy" : "wear",
                         PICK(random, content->looks[number]));
    case 4: return "undo";
    case 5:
        return pl_format(arena, "omen %s %s", PICK(random, content->stops),
                         PICK(random, content->omens));
    case 6: return pl_format(arena, "difficulty %s", content->settings.difficulty[number / 2].name);
    case 7:
    case 8:
    case 9: return pl_format(arena, "choose %d", number);
    case 10: return pl_format(arena, "start %s", PICK(random, content->stops));
    case 11: return pl_format(arena, "start %s", PICK(random, content->chambers));
    case 12: return "retry";
    default: return "travel";
    }
}

TEST(any_play_survives_a_save_and_a_replay_and_refusals_change_nothing) {
    pl_game *game = test_open(EXAMPLE);
    pl_session *session = test_start(game, 5);
    pl_random random = pl_random_from(5, 1);
    bool seen[M3_AT_CHAMBER + 1][M3_LOST + 1] = {0};
    test_play(session, "pace all");
    for (int i = 0; i < 900; i++) {
        const char *line = any_command(session, &random);
        const m3_level *level = &journey_of(session)->level;
        bool is_new = !seen[level->place][level->progress];
        seen[level->place][level->progress] = true;
        uint64_t before = pl_session_hash(session);
        pl_session *copy = is_new || i % 12 == 0 ? test_reload(session, game) : NULL;
        if (copy) assert_int_equal(pl_session_hash(copy), before);
        if (pl_session_apply(session, line)) assert_int_equal(pl_session_hash(session), before);
        if (!copy) continue;
        pl_session_apply(copy, line);
        assert_int_equal(pl_session_hash(copy), pl_session_hash(session));
    }
    assert_true(seen[M3_AT_STOP][M3_CHOOSING] && seen[M3_AT_STOP][M3_WON] &&
                seen[M3_AT_EVENT][M3_CHOOSING] && seen[M3_AT_CHAMBER][M3_PLAYING]);
    pl_session *replayed = test_start(game, 0);
    pl_session_run(replayed, test_arena(), pl_bytes_of(pl_session_script(session, test_arena())));
    assert_int_equal(pl_session_hash(replayed), pl_session_hash(session));
}

TEST(things_that_are_gone_are_kept_aside_and_come_back) {
    const char *files = STOP("d", "") BOON("rare", "make_sun", "") UPGRADE("sail", "extra_moves", 1)
        RELIC("cup", "'stops_won':1", ",'reward':{'boon':'rare'}");
    pl_game *whole = journey_game("'stops_open_at_start':4", files);
    pl_session *session = test_start(whole, 1);
    win_stop(session, "d", 30);
    test_play(session, "buy sail\nretry");

    pl_session *cut = test_reload(session, journey_game("", ""));
    assert_state(cut, "place", "null");
    assert_count(cut, "stars", 0);
    assert_state(cut, "boons.0", "null");
    win_stop(cut, "c", 0);

    pl_session *back = test_reload(cut, whole);
    assert_count(back, "stars", 4);
    assert_state(back, "boons.0", "rare");
    assert_state(back, "relics.0", "cup");
    assert_int_equal(journey_of(back)->upgrade_levels[0], 1);
}

TEST(a_stop_added_after_the_last_one_won_is_open) {
    pl_session *session = journey_session("'stops_open_at_start':3", "");
    win_stop(session, "c", 0);
    pl_session *longer = test_reload(session, journey_game("", STOP("d", "") STOP("e", "")));
    test_play(longer, "travel");
    assert_state(longer, "place", "d");
    assert_refused(longer, "start e");
}

TEST(a_board_whose_amulets_are_gone_is_dealt_afresh) {
    const char *stop =
        THING("stops/0", "'id':'s','name':'S','moves':49,'scenery':'night','floor_plan':" FULL_PLAN
                         ",'map_position':{'x':9,'y':9},'amulets':['lemon','pear','grapes','%s']");
    pl_session *session = journey_session(ALL_ON, pl_format(test_arena(), stop, "crab"));
    test_play(session, "start s");
    test_play(session, best_swap(session));
    pl_session *edited =
        test_reload(session, journey_game(ALL_ON, pl_format(test_arena(), stop, "turtle")));
    assert_state(edited, "board.kinds.3", "turtle");
    assert_count(edited, "movesLeft", 40);
    assert_count(edited, "gold", journey_of(session)->gold);
}

TEST(a_save_of_version_1_opens) {
    static char save[1 << 16];
    FILE *file = fopen("tests/fixtures/match3/save-1.json", "rb");
    assert_non_null(file);
    size_t size = fread(save, 1, sizeof save, file);
    fclose(file);
    pl_session *session = test_start(test_open(EXAMPLE), 0);
    assert_null(pl_session_load(session, test_arena(), (pl_bytes){save, size}));
    assert_state(session, "place", "gull-rock");
    assert_state(session, "relics.0", "brass-key");
    assert_true(test_number(session, "openStops.herring-quay") >= 1);
    assert_int_equal(journey_of(session)->board.moves_made, 2);
    test_play(session, best_swap(session));
}

RUN_TESTS(T(any_play_survives_a_save_and_a_replay_and_refusals_change_nothing),
          T(things_that_are_gone_are_kept_aside_and_come_back),
          T(a_stop_added_after_the_last_one_won_is_open),
          T(a_board_whose_amulets_are_gone_is_dealt_afresh), T(a_save_of_version_1_opens))
