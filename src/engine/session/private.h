// What the parts of a session share.
#pragma once

#include "engine/session.h"

// The commands so far. Passing time is held back, so that a run of waits becomes one line.
typedef struct {
    pl_buf text;
    int64_t waited_ticks;
    bool overflowed;
} pl_log;

// One game from its start. A load builds another, and swaps it in only if all went well.
typedef struct {
    pl_arena arena;      // the state's
    pl_arena save_arena; // the save that it came from, which the state may point into
    void *state, *kit_view;
    pl_log log;
    PL_LIST_OF(struct pl_aside) aside;
    double *input_times; // a ring of the latest
    int64_t inputs;
} pl_playthrough;

struct pl_session_private {
    pl_arena arena;
    pl_arena turn_arena, input_arena;
    pl_playthrough *playthrough;
    double carried_ticks;
    int64_t ticks_of_wait; // while the clock's own `wait` is applied
};

pl_playthrough *pl_playthrough_new(const pl_game *game,
                                   const pl_start *start); // NULL: no such level
void pl_playthrough_free(pl_playthrough *playthrough);
void pl_session_adopt(pl_session *session, pl_playthrough *playthrough);
const char *pl_session_command(pl_session *session, const pl_command *written);

void pl_log_command(pl_log *log, pl_arena *scratch, const pl_command *command,
                    int ticks_per_second);
void pl_log_wait(pl_log *log, int64_t ticks, int ticks_per_second);
void pl_log_print(const pl_log *log, int ticks_per_second, pl_buf *out);

enum { PL_LONGEST_WAIT = 3600 }; // seconds in one line, which every kit's `wait` takes
