// A winning journey as a script, played through a real session so that `run` must agree with it.
#include "kits/match3/bots/study.h"

#include "engine/session.h"
#include "kits/match3/rules/journey/journey.h"

#include <stdio.h>

// After some tries the planner takes over, so that a weak bot still gives a proof.
enum { TRIES_BY_THE_CHOSEN_BOT = 20, MAX_TRIES = 60 };

typedef struct {
    pl_session *session;
    pl_buf script;
    m3_player player;
    m3_match match;
    m3_position position;
    m3_board board;
} recording;

static bool apply(recording *r, const char *line) {
    pl_buf_format(&r->script, "%s\n", line);
    return !pl_session_apply(r->session, line);
}

// It takes the first answer that it can pay for, and leaves an event that has none.
static void answer_events(recording *r) {
    const m3_journey *journey = r->session->state;
    for (int answer = 0; answer < pl_story_answers(&journey->story); answer++) {
        if (!pl_story_can_choose(&journey->story, journey, answer)) continue;
        if (!apply(r, pl_format(r->script.arena, "choose %d", answer + 1))) return;
        answer = -1;
    }
}

static bool play_board(recording *r) {
    const m3_journey *journey = r->session->state;
    for (int turn = 0; journey->level.progress < M3_WON && turn < M3_MAX_MOVES; turn++) {
        m3_board_copy(&r->board, &journey->board);
        if (r->board.stuck) return false;
        r->match.values_covers = m3_values_covers(&r->board, true);
        m3_match_begin(&r->match, &r->board, M3_FASTEST, &r->position);
        m3_swap swap = m3_choose_swap(&r->player, &r->match, &r->position);
        char line[64];
        snprintf(line, sizeof line, "swap %d %d %d %d", m3_row(&r->board, swap.from),
                 m3_column(&r->board, swap.from), m3_row(&r->board, swap.to),
                 m3_column(&r->board, swap.to));
        if (!apply(r, line)) return false;
    }
    return journey->level.progress == M3_WON;
}

static bool win_stop(recording *r, const m3_study *study, const m3_stop *stop) {
    const char *start = pl_format(study->arena, "start %s %d %d", stop->id,
                                  study->setup.size.columns, study->setup.size.rows);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        r->player.bot = tries < TRIES_BY_THE_CHOSEN_BOT ? study->bot : M3_PLANNER;
        answer_events(r);
        if (!apply(r, start)) return false;
        if (play_board(r)) return true;
    }
    return false;
}

const char *m3_find_replay(const m3_study *study, const pl_game *game) {
    const m3_content *content = study->content;
    recording *r = PL_NEW(study->arena, recording, 1);
    r->session = pl_session_new(game, &(pl_start){.seed = study->seed});
    r->script.arena = study->arena;
    r->player.mind = pl_random_from(study->seed, 1);
    pl_buf_format(&r->script, "seed %llu\n", (unsigned long long)study->seed);
    const char *difficulty = content->settings.difficulty[study->setup.difficulty].name;
    bool won =
        apply(r, pl_format(study->arena, "difficulty %s", difficulty)) &&
        apply(r, pl_format(study->arena, "board %s", m3_board_kind_names[study->setup.kind]));
    for (int i = 0; won && i < content->stops.count; i++) {
        won = win_stop(r, study, &content->stops.items[i]);
    }
    pl_session_free(r->session);
    return won ? pl_buf_string(&r->script) : NULL;
}
