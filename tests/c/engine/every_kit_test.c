// What the engine promises of every kit, tried by random play of its starter.
#include "kits/registry.h"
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
    if (depth == 0) return;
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

RUN_TESTS(T(saving_and_loading_changes_nothing_that_follows), T(a_refused_command_changes_nothing),
          T(every_field_and_verb_is_explained))
