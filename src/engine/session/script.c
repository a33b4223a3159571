// Scripts: writing one, running one, and checking the score that one earns.
#include "engine/session/private.h"
#include "engine/words/phrases.h"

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

static pl_refusals run(pl_session *session, pl_arena *arena, pl_bytes script, int most_refusals) {
    const pl_source *source = pl_source_decode(arena, NULL, script);
    pl_arena *turn_arena = &session->own->turn_arena;
    pl_refusals refused = {0};
    bool is_first = true;
    session->over_budget = false;
    for (int line = 1; line <= source->line_starts.count && !session->over_budget; line++) {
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
        if (reason && refused.count < most_refusals) {
            *PL_PUSH(arena, refused) = (pl_refusal){line, pl_text_copy(arena, reason)};
        }
    }
    return refused;
}

pl_refusals pl_session_run(pl_session *session, pl_arena *arena, pl_bytes script) {
    return run(session, arena, script, MAX_REFUSALS);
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

static const char *find_sandbox_verb(const pl_kit *kit, pl_arena *arena, pl_bytes script) {
    const pl_source *source = pl_source_decode(arena, NULL, script);
    pl_arena scratch = {0};
    const char *found = NULL;
    for (int line = 1; line <= source->line_starts.count && !found; line++) {
        pl_bytes text = pl_source_line_text(source, line);
        pl_command command;
        pl_arena_reset(&scratch);
        pl_command_parse(&scratch, text.data, text.size, &command);
        for (const pl_verb *verb = kit->verbs; verb->name; verb++) {
            if (verb->sandbox && pl_text_is_any_case(verb->name, command.verb)) found = verb->name;
        }
    }
    pl_arena_free(&scratch);
    return found;
}

const char *pl_verify_score(const pl_game *game, pl_arena *arena, pl_bytes script, int64_t work,
                            pl_score *score, bool *over_budget) {
    const pl_kit *kit = game->kit;
    *over_budget = false;
    const char *verb = find_sandbox_verb(kit, arena, script);
    if (verb) return pl_format(arena, "The script uses the sandbox command \"%s\".", verb);
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    session->work_left = work;
    run(session, arena, script, 0);
    const char *reason = NULL;
    *over_budget = session->over_budget;
    if (session->over_budget) {
        reason = "The script is over the limit on the work that one replay may cost.";
    } else if (session->too_fast) {
        reason = pl_format(arena, "The script clicks faster than a person can: over %d a second.",
                           kit->max_inputs_per_second);
    } else if (!kit->score || !kit->score(session->state, score)) {
        reason = "The script does not reach a result that counts.";
    } else {
        score->unit = pl_text_copy(arena, score->unit);
    }
    pl_session_free(session);
    return reason;
}
