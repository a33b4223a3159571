// What the parts of a session share.
#pragma once

#include "engine/session.h"
#include "engine/session/steps.h"

// The commands so far. Passing time is held back, so that a run of waits becomes one line.
typedef struct {
    pl_buf text;
    pl_steps *steps; // the open line, once the log is long enough to be packed
    int64_t waited_ticks;
    size_t result_size; // of the text that earned a result which cannot improve; 0 until then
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
    pl_arena turn_arena, input_arena, steps_arena;
    pl_playthrough *playthrough;
    double carried_ticks;
    int64_t version;          // see pl_session_note_version
    const char *sandbox_verb; // the latest that was refused for being one
    int64_t ticks_of_wait;    // while the clock's own `wait` is applied
};

pl_playthrough *pl_playthrough_new(const pl_game *game,
                                   const pl_start *start); // NULL: no such level
void pl_playthrough_free(pl_playthrough *playthrough);
void pl_session_adopt(pl_session *session, pl_playthrough *playthrough);
const char *pl_session_command(pl_session *session, const pl_command *written);
const char *pl_session_wait(pl_session *session, int64_t ticks); // in the turn's arena
// With `for_score` it keeps no refusals, and stops at a sandbox command or a final score.
pl_refusals pl_run_script(pl_session *session, pl_arena *arena, pl_bytes script, bool for_score);
bool pl_has_final_score(const pl_session *session); // one that further play cannot improve

void pl_log_command(pl_log *log, pl_arena *scratch, const pl_command *command,
                    int ticks_per_second);
void pl_log_wait(pl_log *log, int64_t ticks, int ticks_per_second);
void pl_log_flush(pl_log *log, int ticks_per_second); // afterwards a line may be added to `text`
void pl_log_note_result(pl_log *log, const pl_kit *kit, const void *state);
void pl_log_print(const pl_log *log, int ticks_per_second, pl_buf *out);
// The log's members of a save.
void pl_log_save(const pl_log *log, int ticks_per_second, pl_writer *out);
void pl_log_restore(pl_log *log, pl_restore *from, const pl_json *save);

enum { PL_LONGEST_WAIT = 3600 }; // seconds in one line, which every kit's `wait` takes
