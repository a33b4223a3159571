// What a page sends: its lines, and the passing of time.
#include "base/random.h"
#include "engine/session/private.h"
#include "engine/words/phrases.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LONGEST_ELAPSE (10 * 365 * 86400.0)

static const char *joined_args(pl_arena *arena, const pl_command *command, int first) {
    pl_buf out = {.arena = arena};
    for (int i = first; i < command->count; i++) {
        pl_buf_format(&out, "%s%s", i > first ? " " : "", command->args[i]);
    }
    return pl_buf_string(&out);
}

static const char *view_input(pl_session *session, const char *line) {
    pl_arena *arena = &session->own->input_arena;
    pl_command command;
    pl_words words = pl_words_of(session->game, arena);
    const char *fault = pl_command_read(words, line, strlen(line), &command);
    if (fault || !command.verb) return fault;
    if (pl_text_is(command.verb, "set") && command.count > 0) {
        const char *value = joined_args(arena, &command, 1);
        if (strlen(value) >= PL_VIEW_VALUE_SIZE) return PL_SAY(words, PL_SAY_TOO_LONG);
        pl_view_set(&session->view, command.args[0], value);
    } else if (pl_text_is(command.verb, "pref") && command.count > 0) {
        pl_view_prefer(&session->view, command.args[0], joined_args(arena, &command, 1));
    } else if (pl_text_is(command.verb, "restart")) {
        if (session->forward) return PL_SAY(words, PL_SAY_NO_RESTART_ONLINE);
        uint64_t seed = pl_mix(session->start.seed + 1) >> 32;
        pl_parse_u64(command.args[0], &seed);
        pl_session_restart(session, seed);
    } else if (session->game->kit->input) {
        session->game->kit->input(session, &command);
    }
    return NULL;
}

const char *pl_session_input(pl_session *session, const char *lines) {
    pl_arena *arena = &session->own->input_arena;
    pl_arena_reset(arena);
    while (lines && *lines) {
        size_t size = strcspn(lines, "\n");
        const char *line = pl_text_slice(arena, lines, size);
        lines += size + (lines[size] != 0);
        const char *refusal =
            *line == '@' ? view_input(session, line + 1) : pl_session_apply(session, line);
        if (refusal) return refusal;
    }
    return NULL;
}

void pl_session_elapse(pl_session *session, double seconds, bool away) {
    const pl_clock *clock = &session->game->kit->clock;
    struct pl_session_private *own = session->own;
    if (!clock->ticks_per_second || !(seconds > 0) || (away && !clock->runs_while_away)) return;
    own->carried_ticks += PL_MIN(seconds, away ? LONGEST_ELAPSE : 86400) * clock->ticks_per_second;
    int64_t ticks = (int64_t)floor(own->carried_ticks + 1e-6);
    own->carried_ticks -= (double)ticks;
    bool refused = false;
    while (ticks > 0 && !refused) {
        int64_t step =
            away ? ticks : PL_MIN(ticks, (int64_t)PL_LONGEST_WAIT * clock->ticks_per_second);
        char line[48];
        snprintf(line, sizeof line, "%s %.15g", away ? "away" : "wait",
                 (double)step / clock->ticks_per_second);
        own->ticks_of_wait = away ? 0 : step;
        refused = pl_session_apply(session, line) != NULL;
        own->ticks_of_wait = 0;
        ticks -= step;
    }
}
