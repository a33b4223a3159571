#include "support/testing.h"

#include "host/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pl_arena arena;
static PL_LIST_OF(pl_session *) sessions; // kept within reach, so that they are not leaks

pl_arena *test_arena(void) {
    return &arena;
}

const char *test_shared(const char *path) {
    const char *full = pl_format(&arena, "../shared/%s", path);
    if (access(full, R_OK) == 0) return full;
    print_message("skipped: %s is absent\n", full);
    skip();
    return full;
}

const char *test_json(const char *text) {
    char *json = pl_text_copy(&arena, text);
    for (char *c = json; (c = strchr(c, '\''));) *c = '"';
    return json;
}

pl_game *test_load(const char *json) {
    pl_load_options options = pl_host_load_options();
    return pl_host_open_bytes(&arena, "game.json", pl_bytes_of(test_json(json)), &options);
}

pl_game *test_open(const char *path) {
    pl_load_options options = pl_host_load_options();
    const char *failure;
    pl_game *game = pl_host_open(&arena, path, &options, &failure);
    if (!game) fail_msg("%s", failure);
    return game;
}

pl_game *test_open_with(const char *path, const char *const *pairs) {
    // Loading with no kits reads the files and little more.
    const pl_kit *const no_kits[] = {NULL};
    const char *failure;
    const pl_game *unread = pl_host_open(&arena, path, &(pl_load_options){no_kits}, &failure);
    if (!unread) {
        fail_msg("%s", failure);
        return NULL;
    }
    const pl_files *given = &unread->given;
    pl_files files = {&arena, given->name, given->single};
    for (int i = 0; i < given->list.count; i++) {
        const char *const *pair = pairs;
        while (*pair && !pl_text_is(*pair, given->list.items[i].path)) pair += 2;
        if (!*pair) *PL_PUSH(&arena, files.list) = given->list.items[i];
    }
    for (; *pairs; pairs += 2) {
        if (pairs[1])
            *PL_PUSH(&arena, files.list) = (pl_file){pairs[0], pl_bytes_of(test_json(pairs[1]))};
    }
    pl_files_sort(&files);
    pl_load_options options = pl_host_load_options();
    return pl_game_load(&arena, &files, NULL, &options);
}

static const char *problems_text(const pl_game *game) {
    pl_buf out = {.arena = &arena};
    pl_problems_print(&game->problems, &out, false);
    return out.size ? out.data : "(no problems)";
}

void assert_clean(const pl_game *game) {
    if (game->problems.errors || game->problems.warnings) fail_msg("\n%s", problems_text(game));
}

const pl_problem *assert_problem(const pl_game *game, const char *code) {
    const pl_problem *problem = pl_problems_find(&game->problems, code);
    if (!problem || pl_text_empty(problem->fix))
        fail_msg("wanted %s with a fix, got:\n%s", code, problems_text(game));
    return problem;
}

const pl_problem *assert_only_problem(const pl_game *game, const char *code) {
    const pl_problem *problem = assert_problem(game, code);
    if (game->problems.errors + game->problems.warnings != (problem->severity != PL_NOTE)) {
        fail_msg("wanted only %s, got:\n%s", code, problems_text(game));
    }
    return problem;
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" is not in: %.2000s", part, text ? text : "NULL");
}

void assert_near(double value, double wanted, double tolerance) {
    if (!(fabs(value - wanted) <= tolerance))
        fail_msg("%.17g is not within %g of %.17g", value, tolerance, wanted);
}

static pl_session *start(const pl_game *game, uint64_t seed, bool sandbox) {
    if (!game->content) fail_msg("\n%s", problems_text(game));
    return *PL_PUSH(&arena, sessions) = pl_session_new(game, &(pl_start){seed, NULL, sandbox});
}

pl_session *test_start(const pl_game *game, uint64_t seed) {
    return start(game, seed, false);
}

pl_session *test_start_sandbox(const pl_game *game, uint64_t seed) {
    return start(game, seed, true);
}

void test_play(pl_session *session, const char *script) {
    pl_refusals refused = pl_session_run(session, &arena, pl_bytes_of(script));
    if (refused.count)
        fail_msg("line %d was refused: %s\n%.300s", refused.items->line, refused.items->reason,
                 script);
}

const char *assert_refused(pl_session *session, const char *line) {
    uint64_t before = pl_session_hash(session);
    const char *reason = pl_text_copy(&arena, pl_session_apply(session, line));
    if (pl_text_empty(reason)) fail_msg("\"%s\" was not refused", line);
    if (pl_session_hash(session) != before)
        fail_msg("\"%s\" was refused, but changed the state", line);
    return reason;
}

const pl_json *test_state(const pl_session *session, const char *path) {
    pl_writer out = {.buf = {.arena = &arena}};
    pl_begin_object(&out, NULL);
    session->game->kit->describe(session->state, &out);
    pl_end_object(&out);
    const pl_json *state = pl_json_parse(&arena, pl_buf_bytes(&out.buf));
    if (!state) fail_msg("the state is not JSON: %.2000s", out.buf.data);
    return pl_json_path(state, path);
}

double test_number(const pl_session *session, const char *path) {
    const pl_json *value = test_state(session, path);
    if (!pl_json_is(value, PL_JSON_NUMBER)) fail_msg("%s is %s", path, pl_json_type_name(value));
    return pl_json_number(value, 0);
}

pl_session *test_reload(const pl_session *session, const pl_game *game) {
    pl_writer out = {.buf = {.arena = &arena}};
    pl_session_save(session, &out);
    pl_session *again = start(game, 0, session->start.sandbox);
    const char *fault = pl_session_load(again, &arena, pl_buf_bytes(&out.buf));
    if (fault) fail_msg("%s", fault);
    return again;
}
