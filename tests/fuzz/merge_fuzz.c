// Any text as a chat's answer to a draft: merging it never leaves a file that cannot be read.
#include "authoring/forms/changes.h"
#include "authoring/forms/merge.h"
#include "host/host.h"
#include "kits/registry.h"
#include "support/fuzzing.h"

static pl_arena kept;
static PL_LIST_OF(const pl_game *) drafts;

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    pl_load_options options = pl_host_load_options();
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const char *path = pl_format(&kept, "games/%s/starter%s", (*kit)->name,
                                     (*kit)->single_file ? ".json" : "");
        const char *failure;
        *PL_PUSH(&kept, drafts) = pl_host_open(&kept, path, &options, &failure);
    }
    fuzz_seed(
        pl_bytes_of("\"upgrades\": [{\"id\": \"rain\", \"cost\": {}},\n...\n{\"id\": \"new\"}]"));
    fuzz_seed(pl_bytes_of(
        "**game.jsonc**\n```json\n{\"title\": \"a\", \"theme\": {\"font\": \"mono\"}}\n```"));
    fuzz_seed(
        pl_bytes_of("{\"files\": {\"content/stops/9-a.jsonc\": {\"id\": \"a\", \"moves\": 9}}}"));
    fuzz_seed(pl_bytes_of("```\n// adverts.json\n[{\"name\": \"Sign\" /* ... */}]\n```"));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pl_arena arena = {0};
    pl_load_options options = pl_host_load_options();
    options.no_media = true;
    const pl_game *draft = drafts.items[size % (size_t)drafts.count];
    pl_editing e = pl_editing_begin(&arena, pl_tools_named(draft->kit->name), draft, &options);
    const pl_outline *before = e.outline;
    const pl_source *answer = pl_source_decode(&arena, "", (pl_bytes){(const char *)data, size});
    pl_merge merge = pl_merge_answer(&e, NULL, answer->text, (pl_omissions)(size / 7 % 3));
    pl_differences differences = pl_differences_between(before, e.outline);
    fuzz_require(!merge.failure || differences.count == 0, "a refused answer changes nothing");
    fuzz_require(e.outline->closed.count == 0, "every file can still be read");
    pl_arena_free(&arena);
    return 0;
}
