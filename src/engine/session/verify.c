#include "engine/verify.h"

#include "engine/session/private.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char note[] = "# version ";

// The next line from `at` on that notes a version, or NULL.
static const char *next_note(const char *script, const char *at) {
    for (at = strstr(at, note); at; at = strstr(at + 1, note))
        if (at == script || at[-1] == '\n') return at;
    return NULL;
}

static int64_t noted_version(const char *line) {
    return strtoll(line + strlen(note), NULL, 10);
}

void pl_session_note_version(pl_session *session, int64_t version) {
    pl_log *log = &session->own->playthrough->log;
    session->own->version = version;
    if (!version || log->overflowed) return;
    const char *text = pl_buf_string(&log->text);
    int64_t last = 0;
    for (const char *at = next_note(text, text); at; at = next_note(text, at + 1))
        last = noted_version(at);
    if (last == version) return;
    pl_log_flush(log, session->game->kit->clock.ticks_per_second);
    pl_buf_format(&log->text, "%s%" PRId64 "\n", note, version);
}

pl_stretches pl_split_run(pl_arena *arena, const char *script, int64_t version) {
    pl_stretches stretches = {0};
    const char *start = script, *line = next_note(script, script);
    do {
        const char *next = line ? next_note(script, line + 1) : NULL;
        *PL_PUSH(arena, stretches) =
            (pl_stretch){.script = {start, next ? (size_t)(next - start) : strlen(start)},
                         .version = line ? noted_version(line) : version};
        start = line = next;
    } while (line);
    return stretches;
}

// NULL, or why the state cannot be carried over; `*session` is the new one either way.
static const char *carry_over(pl_arena *arena, pl_session **session, const pl_game *game) {
    pl_arena scratch = {0};
    pl_writer save = {.buf = {.arena = &scratch}};
    pl_session_save(*session, &save);
    // The link says which game this is, so its author may change the id inside.
    pl_game *same_game = pl_copy(arena, game, sizeof *game);
    same_game->has_own_id = false;
    pl_session *next = pl_session_new(same_game, &(*session)->start);
    next->work_left = (*session)->work_left;
    next->unlogged = true;
    const char *fault = pl_session_load(next, arena, pl_buf_bytes(&save.buf));
    pl_arena_free(&scratch);
    pl_session_free(*session);
    *session = next;
    return fault;
}

static pl_verdict play(pl_arena *arena, pl_session *session, pl_bytes script) {
    pl_run_script(session, arena, script, true);
    if (session->own->sandbox_verb)
        return (pl_verdict){PL_RUN_SANDBOXED,
                            pl_format(arena, "The script uses the sandbox command \"%s\".",
                                      session->own->sandbox_verb)};
    if (session->over_budget)
        return (pl_verdict){PL_RUN_TOO_LONG,
                            "The script is over the limit on the work that one replay may cost."};
    if (session->too_fast)
        return (pl_verdict){
            PL_RUN_TOO_FAST,
            pl_format(arena, "The script clicks faster than a person can: over %d a second.",
                      session->game->kit->max_inputs_per_second)};
    return (pl_verdict){PL_RUN_COUNTS};
}

bool pl_has_final_score(const pl_session *session) {
    const pl_kit *kit = session->game->kit;
    pl_score score = {0};
    return kit->score && kit->score(session->state, &score) && score.lower_is_better;
}

pl_verdict pl_verify_run(pl_arena *arena, pl_stretches stretches, int64_t work) {
    pl_session *session = pl_session_new(stretches.items[0].game, &(pl_start){.seed = 1});
    session->work_left = work;
    session->unlogged = true;
    pl_verdict verdict = play(arena, session, stretches.items[0].script);
    for (int i = 1; i < stretches.count && !verdict.fault && !pl_has_final_score(session); i++) {
        const pl_stretch *stretch = &stretches.items[i];
        const char *fault =
            stretch->game == stretch[-1].game ? NULL : carry_over(arena, &session, stretch->game);
        session->keeps_seed = true;
        verdict =
            fault ? (pl_verdict){PL_RUN_NOT_CARRIED, fault} : play(arena, session, stretch->script);
    }
    const pl_kit *kit = session->game->kit;
    if (!verdict.fault && !(kit->score && kit->score(session->state, &verdict.score)))
        verdict = (pl_verdict){PL_RUN_NO_RESULT, "The script does not reach a result that counts."};
    verdict.score.unit = pl_text_copy(arena, verdict.score.unit);
    pl_session_free(session);
    return verdict;
}

const char *pl_verify_score(const pl_game *game, pl_arena *arena, pl_bytes script, int64_t work,
                            pl_score *score, bool *over_budget) {
    pl_stretch whole = {.script = script, .game = game};
    pl_verdict verdict = pl_verify_run(arena, (pl_stretches){&whole, 1}, work);
    *score = verdict.score;
    *over_budget = verdict.fault == PL_RUN_TOO_LONG;
    return verdict.reason;
}
