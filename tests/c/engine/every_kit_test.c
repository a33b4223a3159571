// What the engine promises of every kit, tried by random play of its starter.
#include "kits/registry.h"
#include "support/late_state.h"
#include "support/monkey.h"

enum { SEEDS = 2, STEPS = 60 };

TEST(saving_and_loading_changes_nothing_that_follows) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const pl_game *game = test_starter(*kit);
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            pl_random random = pl_random_from(seed, 0);
            pl_session *session = test_start(game, seed);
            for (int step = 1; step <= STEPS; step++) {
                monkey_press(session, &random);
                if (step % 25 == 0) session = test_reload(session, game);
            }
            const char *script = pl_session_script(session, test_arena());
            pl_session *replay = test_start(game, 0);
            test_play(replay, script);
            if (pl_session_hash(replay) != pl_session_hash(session))
                fail_msg("%s differs after:\n%s", (*kit)->name, script);
        }
    }
}

static pl_session *late_session(const pl_game *game) {
    pl_session *session = test_start(game, 1);
    assert_null(pl_session_load(session, test_arena(), test_pinned_file(game->kit, "save.json")));
    return session;
}

static void assert_same_description(const pl_session *a, const pl_session *b) {
    pl_writer one = {.buf = {.arena = test_arena()}}, other = one;
    pl_session_write_result(a, (pl_refusals){0}, &one);
    pl_session_write_result(b, (pl_refusals){0}, &other);
    assert_string_equal(one.buf.data, other.buf.data);
}

// The hash is blind to what a save omits, so one of the two plays on without ever being saved.
TEST(a_late_game_plays_the_same_after_each_reload) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const pl_game *game = test_pinned_game(*kit);
        pl_session *steady = late_session(game), *reloaded = late_session(game);
        const pl_source *script =
            pl_source_decode(test_arena(), NULL, test_pinned_file(*kit, "late.txt"));
        int lines = script->line_starts.count;
        for (int line = 1; line <= lines; line++) {
            pl_bytes text = pl_source_line_text(script, line);
            const char *command = pl_text_slice(test_arena(), text.data, text.size);
            pl_session_apply(steady, command);
            pl_session_apply(reloaded, command);
            if (line % (lines / 8 + 1) == 0) reloaded = test_reload(reloaded, game);
        }
        assert_same_description(steady, reloaded);
    }
}

TEST(any_state_that_the_table_allows_is_refused_or_plays_on) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const pl_game *game = test_pinned_game(*kit);
        pl_session *late = late_session(game), *session = test_start(game, 1);
        int opened = 0;
        for (uint64_t seed = 1; seed <= 24; seed++) {
            pl_arena arena = {0};
            pl_random random = pl_random_from(seed, 0);
            if (!pl_session_load(session, &arena,
                                 test_late_save(late, &arena, &random, 0.04 * (double)seed))) {
                opened++;
                session->work_left = 2000000;
                for (int step = 0; step < 4; step++) monkey_press(session, &random);
                test_reload(session, game);
            }
            pl_arena_free(&arena);
        }
        assert_true(opened >= 6);
    }
}

TEST(a_refused_command_changes_nothing) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        pl_session *session = test_start_sandbox(test_starter(*kit), 1);
        pl_random random = pl_random_from(7, 0);
        int refusals = 0;
        for (int step = 0; step < 300; step++) {
            const char *line = monkey_command(session, test_arena(), &random);
            uint64_t before = pl_session_hash(session);
            session->work_left = 200000;
            if (!pl_session_apply(session, line)) continue;
            refusals++;
            if (pl_session_hash(session) != before)
                fail_msg("%s: \"%s\" was refused, but acted", (*kit)->name, line);
        }
        assert_true(refusals > 0);
    }
}

static void assert_described(const pl_field *field, int depth) {
    if (field->example && !pl_json_parse(test_arena(), pl_bytes_of(field->example)))
        fail_msg("not JSON: %s", field->example);
    if (field->default_json && !pl_json_parse(test_arena(), pl_bytes_of(field->default_json)))
        fail_msg("not JSON: %s", field->default_json);
    if (depth == 0 || (field->boxed && depth < 4)) return;
    for (const pl_field *row = field->table ? field->table->fields : NULL; row && row->key; row++) {
        if (pl_text_empty(row->help))
            fail_msg("\"%s\" of %s has no help", row->key, field->table->name);
        assert_described(row, depth - 1);
    }
    if (field->item) assert_described(field->item, depth - 1);
    for (const pl_field *const *choice = field->choices; choice && *choice; choice++)
        assert_described(*choice, depth - 1);
}

TEST(every_field_and_verb_is_explained) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        for (const pl_file_kind *kind = (*kit)->kinds; kind->name; kind++)
            assert_described(kind->root, 8);
        for (const pl_verb *verb = (*kit)->verbs; verb->name; verb++)
            assert_false(pl_text_empty(verb->help));
    }
}

RUN_TESTS(T(a_late_game_plays_the_same_after_each_reload),
          T(any_state_that_the_table_allows_is_refused_or_plays_on),
          T(saving_and_loading_changes_nothing_that_follows), T(a_refused_command_changes_nothing),
          T(every_field_and_verb_is_explained))
