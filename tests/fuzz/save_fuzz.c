// Any save, in the starter of each kit: it is either refused, or plays on.
#include "kits/registry.h"
#include "support/fuzzing.h"
#include "support/late_state.h"

static PL_LIST_OF(pl_session *) sessions;

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        pl_session *session = *PL_PUSH(test_arena(), sessions) = test_start(test_starter(*kit), 1);
        pl_random random = pl_random_from(1, 0);
        for (int i = 1; i <= 60; i++) {
            monkey_press(session, &random);
            if (i % 20) continue;
            pl_writer save = {.buf = {.arena = test_arena()}};
            pl_session_save(session, &save);
            fuzz_seed(pl_buf_bytes(&save.buf));
            for (int k = 1; k <= 3; k++)
                fuzz_seed(test_late_save(session, test_arena(), &random, 0.25 * k));
        }
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    return fuzz_mutate_json(data, size, most, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pl_arena arena = {0};
    for (int i = 0; i < sessions.count; i++) {
        if (!pl_session_load(sessions.items[i], &arena, (pl_bytes){(const char *)data, size}))
            fuzz_play_on(sessions.items[i], size);
    }
    pl_arena_free(&arena);
    return 0;
}
