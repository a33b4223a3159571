#include "support/fuzzing.h"

#include "host/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_seed(pl_bytes input) {
    static int count;
    const char *folder = getenv("FUZZ_CORPUS");
    if (folder && input.data)
        pl_replace_file(test_arena(), pl_format(test_arena(), "%s/seed-%d", folder, count++),
                        input);
}

void fuzz_require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "broken: %s\n", what);
    abort();
}

size_t fuzz_mutate_json(uint8_t *data, size_t size, size_t most, unsigned seed) {
    pl_random random = pl_random_from(seed, 0);
    if (pl_random_chance(&random, 0.15)) return LLVMFuzzerMutate(data, size, most);
    pl_arena arena = {0};
    pl_bytes damaged = monkey_damage(&arena, (pl_bytes){(const char *)data, size}, &random);
    if (damaged.size <= most) memmove(data, damaged.data, size = damaged.size);
    pl_arena_free(&arena);
    return size;
}

void fuzz_play_on(pl_session *session, uint64_t seed) {
    pl_arena arena = {0};
    pl_random random = pl_random_from(seed, 1);
    session->work_left = FUZZ_WORK;
    for (int i = 0; i < 3; i++) monkey_press(session, &random);
    pl_writer result = {.buf = {.arena = &arena}}, save = result;
    pl_session_write_result(session, (pl_refusals){0}, &result);
    fuzz_require(pl_json_parse(&arena, pl_buf_bytes(&result.buf)) != NULL, "the result is JSON");
    pl_session_save(session, &save);
    const char *fault = pl_session_load(session, &arena, pl_buf_bytes(&save.buf));
    fuzz_require(!fault, fault);
    pl_arena_free(&arena);
}
