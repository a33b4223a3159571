#include "c/idle/games.h"

#include <string.h>

pl_game *idle_test_game(const char *members) {
    static const struct {
        const char *sign, *member;
    } defaults[] = {
        {"'resources': [", "'resources': [{'id': 'a'}]"},
        {"'actions': [", "'actions': [{'id': 'tap', 'gives': {'a': 1}}]"},
        {"'upgrades': [{", "'upgrades': [{'id': 'end'}]"},
        {"'goal':", "'goal': {'upgrade': 'end'}"},
    };
    pl_buf text = {.arena = test_arena()};
    pl_buf_text(&text, "{'id': 'test', 'title': 'Test',\n");
    for (int i = 0; i < PL_COUNT(defaults); i++) {
        if (!strstr(members, defaults[i].sign)) pl_buf_format(&text, "%s,\n", defaults[i].member);
    }
    pl_buf_format(&text, "%s}", members);
    return test_load(pl_buf_string(&text));
}

pl_session *idle_test_play(const char *members, const char *script) {
    pl_session *session = test_start(idle_test_game(members), 1);
    test_play(session, script);
    return session;
}
