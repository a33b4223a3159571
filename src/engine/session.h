// One playing of a game: its state, the commands so far, and its view state. Play, scripts, saves
// and score checks all go through here.
#pragma once

#include "engine/game.h"
#include "engine/restore.h"
#include "engine/view_state.h"

enum { PL_SAVE_FORMAT = 1, PL_MAX_LOG_BYTES = 2 << 20 };

struct pl_session {
    const pl_game *game;
    pl_start start;
    void *state;
    pl_view_state view;
    pl_events *events; // set by a front end that shows them
    int64_t work_left;
    bool over_budget;
    bool unlogged;   // keeps no script, and no seed in its saves: a player on a hub
    bool keeps_seed; // a script's `seed` is refused, as it would start the game again
    bool too_fast;   // inputs came faster than the kit's limit for a score
    // Counts the accepted commands other than passing time: a page saves when it changes.
    uint32_t revision;
    // Set by a front end whose state lives elsewhere (online play): takes each command instead.
    const char *(*forward)(pl_session *session, const char *line);
    struct pl_online_client *online;
    struct pl_session_private *own;
};

// NULL if `start->at` names nothing in the game.
pl_session *pl_session_new(const pl_game *game, const pl_start *start);
void pl_session_restart(pl_session *session, uint64_t seed);
void pl_session_free(pl_session *session);
// Has the log say from now on which version of a hub's game is played (engine/verify.h).
void pl_session_note_version(pl_session *session, int64_t version);

// One command: NULL, or why it was refused (valid until the next command).
const char *pl_session_apply(pl_session *session, const char *line);
// What a page sends: lines of commands and of view input. The engine takes `@set KEY [VALUE]`,
// `@pref KEY [VALUE]` and `@restart [SEED]`; the kit's `input` gets other "@" lines. It stops at
// the first refusal, and gives it.
const char *pl_session_input(pl_session *session, const char *lines);
// Real time has passed, watched or away. What is short of a tick carries over; less than 0 is 0.
void pl_session_elapse(pl_session *session, double seconds, bool away);

// Whether the player has given a command on this device, other than letting time pass.
bool pl_session_has_begun(const pl_session *session);
pl_status pl_session_status(const pl_session *session);
uint64_t pl_session_hash(const pl_session *session);
// The commands so far as a script, with its seed; NULL if they were too many to keep.
const char *pl_session_script(const pl_session *session, pl_arena *arena);
// The same for a leaderboard. A time to win cannot improve, so that script ends at the win.
const char *pl_session_score_script(const pl_session *session, pl_arena *arena);

typedef struct {
    int line;
    const char *reason;
} pl_refusal;
typedef PL_LIST_OF(pl_refusal) pl_refusals;

// Runs a script, in any encoding. A first command `seed N` restarts with that seed. It stops early
// only when over budget.
pl_refusals pl_session_run(pl_session *session, pl_arena *arena, pl_bytes script);
// What `run` prints.
void pl_session_write_result(const pl_session *session, pl_refusals refused, pl_writer *out);

void pl_session_save(const pl_session *session, pl_writer *out);
// NULL, or why the save cannot be opened; then the session is as it was.
const char *pl_session_load(pl_session *session, pl_arena *arena, pl_bytes save);

// pl_verify_run (engine/verify.h) for a script of one version: NULL and the score that it earns, or
// why it does not count, with `*over_budget` set if that is why.
const char *pl_verify_score(const pl_game *game, pl_arena *arena, pl_bytes script, int64_t work,
                            pl_score *score, bool *over_budget);
