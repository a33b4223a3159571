#include "support.h"

pl_game *starter_with(const char *settings) {
    return TEST_OPEN_WITH(
        STARTER, "game.jsonc",
        pl_format(test_arena(), "{'kit': 'hatchery'%s%s}", *settings ? ", " : "", settings));
}

pl_session *start_with(const char *settings) {
    return test_start_sandbox(starter_with(settings), 1);
}

const hatch_state *state_of(const pl_session *session) {
    return session->state;
}

void dote(pl_session *session, int hours) {
    for (int hour = 0; hour < hours && state_of(session)->nests[0].number; hour += 4) {
        test_play(session, "give berry\nfeed 1 berry\nclean 1\nentertain 1\ntickle 1\ntickle "
                           "1\nrock 1\nwait 14400");
    }
}

pl_session *start_with_creature(const char *settings) {
    pl_session *session = start_with(settings);
    dote(session, 72);
    test_play(session, "read\ngive coins 1000");
    return session;
}

#define ANY(list) ((list).items[pl_random_below(random, (list).count)].id)

const char *random_command(const hatch_state *state, pl_random *random, pl_arena *arena) {
    static const char *const alone[] = {"collect",    "tend",       "tend eggs", "grow",
                                        "grow now",   "fertilize",  "thaw",      "adopt",
                                        "read",       "pace quick", "pace real", "sitter off",
                                        "sitter off", "sitter on",  "play lift", "play left",
                                        "play up",    "play 3",     "stop"};
    static const char *const care[] = {"feed",      "feed", "clean", "tickle",
                                       "entertain", "rock", "rest"};
    const hatch_content *content = state->content;
    int nest = 1 + pl_random_below(random, state->tree.branches);
    const char *who = pl_random_chance(random, 0.7)
                          ? pl_format(arena, "%d", nest)
                          : pl_format(arena, "c%d", state->totals.hatched + 1 - nest);
    switch (pl_random_below(random, 10)) {
    case 0: return pl_format(arena, "%s %s", nest % 3 ? "buy" : "sell", ANY(content->goods));
    case 1: return pl_format(arena, "give %s 9", ANY(content->goods));
    case 2: return pl_format(arena, "nest %s", ANY(content->eggs));
    case 3: return pl_format(arena, "feed %s %s", who, ANY(content->items));
    case 4:
        return nest % 2 ? pl_format(arena, "train %s %s", who, ANY(content->activities))
                        : pl_format(arena, "compete %d %s", nest / 2, ANY(content->competitions));
    case 5:
    case 6: return pl_format(arena, "%s %s", care[pl_random_below(random, PL_COUNT(care))], who);
    default: return alone[pl_random_below(random, PL_COUNT(alone))];
    }
}

const char *text_at(const pl_session *session, const char *path) {
    return pl_json_text(test_state(session, path), "");
}

pl_session *watching(pl_session *session) {
    session->events = PL_NEW(test_arena(), pl_events, 1);
    session->events->arena = test_arena();
    return session;
}

const pl_widget *widget_at(pl_session *session, const char *key) {
    return pl_ui_find(pl_ui_build(watching(session), test_arena()), key);
}

bool shows(pl_session *session, const char *text) {
    return pl_ui_shows(pl_ui_build(watching(session), test_arena()), text);
}

void press(pl_session *session, const char *key) {
    const pl_widget *button = widget_at(session, key);
    assert_non_null(button);
    assert_null(pl_session_input(session, button->command));
}
