// Starting, and applying one command.
#include "base/hash.h"
#include "content/suggest.h"
#include "engine/session/private.h"
#include "engine/words/phrases.h"

#include <string.h>

#define WORK_OF_A_LINE 50
#define MAX_WORK_OF_A_COMMAND 30000000000LL // some minutes

pl_playthrough *pl_playthrough_new(const pl_game *game, const pl_start *start) {
    pl_playthrough *playthrough = pl_heap_alloc(sizeof *playthrough);
    playthrough->log.text.arena = &playthrough->arena;
    playthrough->kit_view = pl_alloc(&playthrough->arena, game->kit->view_size, 1);
    playthrough->input_times =
        PL_NEW(&playthrough->arena, double, game->kit->max_inputs_per_second);
    playthrough->state = game->kit->start(&playthrough->arena, game->content, start);
    if (playthrough->state) return playthrough;
    pl_playthrough_free(playthrough);
    return NULL;
}

void pl_playthrough_free(pl_playthrough *playthrough) {
    if (!playthrough) return;
    pl_arena_free(&playthrough->arena);
    pl_arena_free(&playthrough->save_arena);
    pl_heap_free(playthrough);
}

void pl_session_adopt(pl_session *session, pl_playthrough *playthrough) {
    pl_playthrough_free(session->own->playthrough);
    session->own->playthrough = playthrough;
    session->own->carried_ticks = 0;
    session->state = playthrough->state;
    session->view.kit = playthrough->kit_view;
    session->view.story = (pl_story_news){0};
    session->too_fast = false;
    session->revision++;
    pl_session_note_version(session, session->own->version);
    for (int i = 0; i < PL_MAX_VIEW_VALUES; i++) {
        if (!session->view.values[i].preference) session->view.values[i] = (pl_view_value){0};
    }
}

pl_session *pl_session_new(const pl_game *game, const pl_start *start) {
    pl_playthrough *playthrough = pl_playthrough_new(game, start);
    if (!playthrough) return NULL;
    pl_session *session = pl_heap_alloc(sizeof *session);
    session->own = pl_heap_alloc(sizeof *session->own);
    session->game = game;
    session->start = *start;
    session->start.at = pl_text_copy(&session->own->arena, start->at);
    session->work_left = INT64_MAX;
    int cues = 0;
    while (game->kit->cues && game->kit->cues[cues].name) cues++;
    session->view.cues_resume = PL_NEW(&session->own->arena, double, cues);
    pl_session_adopt(session, playthrough);
    session->revision = 0;
    return session;
}

void pl_session_restart(pl_session *session, uint64_t seed) {
    session->start.seed = seed;
    pl_session_adopt(session, pl_playthrough_new(session->game, &session->start));
}

void pl_session_free(pl_session *session) {
    if (!session) return;
    pl_playthrough_free(session->own->playthrough);
    pl_arena_free(&session->own->arena);
    pl_arena_free(&session->own->turn_arena);
    pl_arena_free(&session->own->input_arena);
    pl_arena_free(&session->own->steps_arena);
    pl_heap_free(session->own);
    pl_heap_free(session);
}

pl_status pl_session_status(const pl_session *session) {
    return session->game->kit->status(session->state);
}

uint64_t pl_session_hash(const pl_session *session) {
    pl_arena arena = {0};
    pl_writer out = {.buf = {.arena = &arena}};
    pl_begin_object(&out, NULL);
    pl_state_write(session->game, session->state, PL_FOR_HASH, &out);
    pl_end_object(&out);
    uint64_t hash = pl_hash(out.buf.data, out.buf.size, 0);
    pl_arena_free(&arena);
    return hash;
}

static const char *refuse_verb(const pl_session *session, const char *word, pl_turn *turn) {
    pl_nearest nearest = {.word = word};
    pl_texts names = {0};
    for (const pl_verb *verb = session->game->kit->verbs; verb->name; verb++) {
        if (verb->sandbox && !turn->sandbox) continue;
        pl_nearest_offer(&nearest, verb->name);
        *PL_PUSH(turn->arena, names) = verb->name;
    }
    if (pl_text_is_any_case(word, "seed")) return PL_SAY(turn->words, PL_SAY_SEED_FIRST);
    word = pl_text_clip(turn->arena, word, 40);
    if (nearest.best)
        return PL_SAY(turn->words, PL_SAY_NEAR_COMMAND, {"word", word}, {"nearest", nearest.best});
    return PL_SAY(turn->words, PL_SAY_NO_COMMAND, {"word", word},
                  {"choices", pl_quoted_choices(turn->words, names)});
}

static bool fits_usage(const char *usage, int count) {
    int least = 0, most = 0, depth = 0;
    for (const char *c = usage; c && *c; c++) {
        if (pl_text_starts(c, "…")) most = PL_MAX_WORDS;
        depth += (*c == '[') - (*c == ']');
        if (*c == ' ' || (c != usage && c[-1] != ' ') || pl_text_starts(c, "…")) continue;
        most++;
        least += depth == 0;
    }
    return count >= least && count <= most;
}

static void note_inputs(pl_session *session, int inputs) {
    const pl_kit *kit = session->game->kit;
    pl_playthrough *playthrough = session->own->playthrough;
    int most = kit->max_inputs_per_second;
    if (most == 0 || !kit->seconds) return;
    double now = kit->seconds(session->state);
    for (int i = 0; i < PL_MIN(inputs, most + 1); i++) {
        double *oldest = &playthrough->input_times[playthrough->inputs % most];
        if (playthrough->inputs++ >= most && now - *oldest < 1 - 1e-6) session->too_fast = true;
        *oldest = now;
    }
}

static const char *apply_verb(pl_session *session, const pl_verb *verb, const pl_command *command,
                              pl_turn *turn) {
    if (verb->sandbox && !turn->sandbox) {
        session->own->sandbox_verb = verb->name;
        return PL_SAY(turn->words, PL_SAY_SANDBOX_ONLY, {"verb", verb->name});
    }
    if (!fits_usage(verb->usage, command->count)) {
        const char *usage = pl_text_empty(verb->usage)
                                ? verb->name
                                : pl_format(turn->arena, "%s %s", verb->name, verb->usage);
        return PL_SAY(turn->words, PL_SAY_USAGE, {"usage", usage});
    }
    pl_status status = pl_session_status(session);
    if (status != PL_PLAYING && !verb->after_end)
        return PL_SAY(turn->words, status == PL_WON ? PL_SAY_ALREADY_WON : PL_SAY_ALREADY_LOST);
    return verb->apply(session->state, command, turn);
}

// The row that ends the table, if there is none. Verbs are ASCII, and most differ in their first
// letter.
static const pl_verb *find_verb(const pl_kit *kit, const char *word) {
    const pl_verb *verb = kit->verbs;
    while (verb->name &&
           (verb->name[0] != (word[0] | 32) || !pl_text_is_any_case(verb->name, word)))
        verb++;
    return verb;
}

const char *pl_session_command(pl_session *session, const pl_command *written) {
    if (pl_text_is(written->verb, PL_STEPS_VERB)) return pl_steps_play(session, written);
    struct pl_session_private *own = session->own;
    const pl_kit *kit = session->game->kit;
    int64_t allowed = PL_MIN(session->work_left, MAX_WORK_OF_A_COMMAND);
    pl_turn turn = {.arena = &own->turn_arena,
                    .events = session->events,
                    .watcher = session->events ? session : NULL,
                    .view = session->events ? session->view.kit : NULL,
                    .sandbox = session->start.sandbox,
                    .work_left = allowed,
                    .words = pl_words_of(session->game, &own->turn_arena)};
    const pl_verb *verb = find_verb(kit, written->verb);
    pl_command command = *written;
    command.verb = verb->name;
    const char *refusal = pl_turn_spend(&turn, WORK_OF_A_LINE);
    if (!refusal) {
        refusal = verb->name ? apply_verb(session, verb, &command, &turn)
                             : refuse_verb(session, written->verb, &turn);
    }
    session->over_budget |= turn.over_budget && allowed == session->work_left;
    session->work_left -= allowed - turn.work_left;
    if (refusal) return refusal;
    note_inputs(session, turn.inputs);
    own->playthrough->log.overflowed |= session->unlogged;
    if (own->ticks_of_wait) {
        pl_log_wait(&own->playthrough->log, own->ticks_of_wait, kit->clock.ticks_per_second);
    } else {
        pl_log_command(&own->playthrough->log, turn.arena, &command, kit->clock.ticks_per_second);
    }
    pl_log_note_result(&own->playthrough->log, kit, session->state);
    bool passes_time = pl_text_is(verb->name, "wait") || pl_text_is(verb->name, "away");
    session->revision += !passes_time || kit->clock.ticks_per_second == 0;
    return NULL;
}

const char *pl_session_wait(pl_session *session, int64_t ticks) {
    double seconds = (double)ticks / session->game->kit->clock.ticks_per_second;
    pl_command wait = {
        .verb = "wait", .args = {pl_number_text(&session->own->turn_arena, seconds)}, .count = 1};
    session->own->ticks_of_wait = ticks;
    const char *refusal = pl_session_command(session, &wait);
    session->own->ticks_of_wait = 0;
    return refusal;
}

const char *pl_session_apply(pl_session *session, const char *line) {
    if (session->forward) return session->forward(session, line);
    pl_arena_reset(&session->own->turn_arena);
    pl_command command;
    const char *fault = pl_command_read(pl_words_of(session->game, &session->own->turn_arena), line,
                                        strlen(line), &command);
    return fault || !command.verb ? fault : pl_session_command(session, &command);
}
