// Any script, in the starter of the kit that its first byte picks.
#include "kits/registry.h"
#include "support/fuzzing.h"

#include <string.h>

static PL_LIST_OF(pl_session *) sessions;

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        pl_session *session = test_start_sandbox(test_starter(*kit), 1);
        pl_random random = pl_random_from(1, 0);
        for (int i = 0; i < 25; i++) monkey_press(session, &random);
        fuzz_seed(pl_bytes_of(pl_format(test_arena(), "%c%s", '0' + sessions.count,
                                        pl_session_script(session, test_arena()))));
        *PL_PUSH(test_arena(), sessions) = session;
    }
    fuzz_seed(pl_bytes_of("0steps AeFRgBggHA \"look % %\" \"wait 1\"\n"));
    return 0;
}

static pl_session *session_for(uint8_t first) {
    return sessions.items[(uint8_t)(first - '0') % sessions.count];
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    pl_random random = pl_random_from(seed, 0);
    if (size == 0 || pl_random_chance(&random, 0.25)) return LLVMFuzzerMutate(data, size, most);
    pl_arena arena = {0};
    for (int i = 0; i < 4; i++) {
        pl_bytes line = pl_bytes_of(
            pl_format(&arena, "\n%s", monkey_command(session_for(*data), &arena, &random)));
        if (size + line.size > most) break;
        memcpy(data + size, line.data, line.size);
        size += line.size;
    }
    pl_arena_free(&arena);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    pl_arena arena = {0};
    pl_session *session = pl_session_new(session_for(*data)->game, &(pl_start){1, NULL, true});
    session->work_left = FUZZ_WORK;
    pl_session_run(session, &arena, (pl_bytes){(const char *)data + 1, size - 1});
    fuzz_play_on(session, size);
    pl_session_free(session);
    pl_arena_free(&arena);
    return 0;
}
