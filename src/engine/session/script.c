// Scripts: writing one and running one.
#include "engine/session/private.h"
#include "engine/words/phrases.h"

#include <string.h>

enum { MAX_REFUSALS = 100000 };

const char *pl_session_script(const pl_session *session, pl_arena *arena) {
    const pl_log *log = &session->own->playthrough->log;
    if (log->overflowed) return NULL;
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "seed %llu\n", (unsigned long long)session->start.seed);
    pl_log_print(log, session->game->kit->clock.ticks_per_second, &out);
    return out.data;
}

const char *pl_session_score_script(const pl_session *session, pl_arena *arena) {
    const pl_log *log = &session->own->playthrough->log;
    if (!log->result_size) return pl_session_script(session, arena);
    return pl_format(arena, "seed %llu\n%.*s", (unsigned long long)session->start.seed,
                     (int)log->result_size, log->text.data);
}

bool pl_session_has_begun(const pl_session *session) {
    const pl_log *log = &session->own->playthrough->log;
    if (session->unlogged) return false;
    for (const char *line = pl_buf_string(&log->text); *line; line += *line == '\n') {
        // In a turn-based game, waiting is a move.
        bool passes_time = session->game->kit->clock.ticks_per_second &&
                           (pl_text_starts(line, "wait ") || pl_text_starts(line, "away "));
        if (*line != '#' && !passes_time) return true;
        line += strcspn(line, "\n");
    }
    return log->overflowed;
}

static const char *take_seed(pl_session *session, const pl_command *command) {
    pl_words words = pl_words_of(session->game, &session->own->turn_arena);
    uint64_t seed;
    if (command->count != 1 || !pl_parse_u64(command->args[0], &seed)) {
        return PL_SAY(words, PL_SAY_SEED_USAGE);
    }
    if (session->keeps_seed || session->forward) return PL_SAY(words, PL_SAY_SEED_KEPT);
    pl_session_restart(session, seed);
    return NULL;
}

pl_refusals pl_run_script(pl_session *session, pl_arena *arena, pl_bytes script, bool for_score) {
    const pl_source *source = pl_source_decode(arena, NULL, script);
    pl_arena *turn_arena = &session->own->turn_arena;
    pl_refusals refused = {0};
    bool is_first = true;
    session->over_budget = false;
    for (int line = 1; line <= source->line_starts.count && !session->over_budget; line++) {
        if (for_score && (session->own->sandbox_verb || pl_has_final_score(session))) break;
        pl_bytes text = pl_source_line_text(source, line);
        pl_arena_reset(turn_arena);
        pl_command command;
        const char *reason =
            pl_command_read(pl_words_of(session->game, turn_arena), text.data, text.size, &command);
        if (!reason && (!command.verb || pl_text_starts(command.verb, "```"))) continue;
        if (!reason && is_first && pl_text_is_any_case(command.verb, "seed")) {
            reason = take_seed(session, &command);
        } else if (!reason && session->forward) {
            reason = session->forward(session, pl_text_slice(arena, text.data, text.size));
        } else if (!reason) {
            reason = pl_session_command(session, &command);
        }
        is_first = false;
        if (reason && !for_score && refused.count < MAX_REFUSALS) {
            *PL_PUSH(arena, refused) = (pl_refusal){line, pl_text_copy(arena, reason)};
        }
    }
    return refused;
}

pl_refusals pl_session_run(pl_session *session, pl_arena *arena, pl_bytes script) {
    return pl_run_script(session, arena, script, false);
}

void pl_session_write_result(const pl_session *session, pl_refusals refused, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "kit", session->game->kit->name);
    pl_write_text(out, "status", pl_status_name(pl_session_status(session)));
    pl_write_u64(out, "hash", pl_session_hash(session));
    pl_begin_array(out, "refused");
    for (int i = 0; i < refused.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_int(out, "line", refused.items[i].line);
        pl_write_text(out, "reason", refused.items[i].reason);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_begin_object(out, "state");
    session->game->kit->describe(session->state, out);
    pl_end_object(out);
    pl_end_object(out);
}
