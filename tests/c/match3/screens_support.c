#include "screens_support.h"

#include <string.h>

static const pl_screen phone = {.width = 360, .height = 760, .touch = true};

pl_ui *screen_of(pl_session *session) {
    static pl_arena arena;
    pl_arena_reset(&arena);
    return pl_ui_build_for(session, &arena, &phone);
}

void send_input(pl_session *session, const char *lines) {
    const char *refusal = pl_session_input(session, lines);
    if (refusal) fail_msg("%s: %s", lines, refusal);
}

pl_ui *settle(pl_session *session) {
    const pl_widget *board = pl_ui_find(screen_of(session), "board");
    if (board && board->stage->done) send_input(session, board->stage->done);
    return screen_of(session);
}

pl_ui *press(pl_session *session, const char *key) {
    const pl_widget *button = pl_ui_find(settle(session), key);
    if (!button || button->disabled) fail_msg("cannot press %s", key);
    send_input(session, button->command);
    return settle(session);
}

pl_session *watched(pl_session *session) {
    session->events = PL_NEW(test_arena(), pl_events, 1);
    session->events->arena = test_arena();
    return session;
}

bool was_told(const pl_session *session, const char *text) {
    for (int i = 0; i < session->events->list.count; i++) {
        const char *told = session->events->list.items[i].text;
        if (told && strstr(told, text)) return true;
    }
    return false;
}
