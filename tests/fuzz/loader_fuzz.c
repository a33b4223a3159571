// Any game of any kit: it either has an error with a fix, or plays.
#include "host/host.h"
#include "kits/registry.h"
#include "support/fuzzing.h"

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        fuzz_seed(pl_host_assets()->get(
            pl_host_assets(), pl_format(test_arena(), "kits/%s/example.json", (*kit)->name)));
        const pl_files *files = &test_starter(*kit)->files;
        pl_writer packed = {.buf = {.arena = test_arena()}};
        pl_begin_object(&packed, NULL);
        pl_write_text(&packed, "kit", (*kit)->name);
        pl_begin_object(&packed, "files");
        for (const pl_file *file = files->list.items; file < files->list.items + files->list.count;
             file++) {
            file->json ? pl_write_json(&packed, file->path, file->json)
                       : pl_write_bytes(&packed, file->path, file->bytes);
        }
        pl_end_object(&packed);
        pl_end_object(&packed);
        fuzz_seed(pl_buf_bytes(&packed.buf));
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    return fuzz_mutate_json(data, size, most, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pl_arena arena = {0};
    pl_load_options options = pl_host_load_options();
    const pl_game *game =
        pl_host_open_bytes(&arena, "game.json", (pl_bytes){(const char *)data, size}, &options);
    fuzz_require(!game->content == (game->problems.errors > 0), "a game has content or an error");
    for (int i = 0; i < game->problems.list.count; i++) {
        const pl_problem *problem = &game->problems.list.items[i];
        fuzz_require(problem->severity == PL_NOTE || !pl_text_empty(problem->fix),
                     problem->message);
    }
    if (game->content) {
        pl_texts assets = {0};
        if (game->kit->assets) game->kit->assets(game->content, &arena, &assets);
        pl_session *session = pl_session_new(game, &(pl_start){size});
        fuzz_play_on(session, size);
        pl_session_free(session);
    }
    pl_arena_free(&arena);
    return 0;
}
