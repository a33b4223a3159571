// Any text as a chat's reply, alone and after a game.
#include "content/writer.h"
#include "support/fuzzing.h"

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    fuzz_seed(pl_bytes_of(
        "<think>\n```json\n{\"id\": \"a\", \"title\": \"b\", \"c\": [{}]}\n```\n</think>\nNow "
        "{\"id\": \"a\", \"title\": \"c\", \"c\": [ /* ... rest ... */ ]} ok"));
    fuzz_seed(pl_bytes_of(
        "**content/a.json**\n```\n{\"files\": {\"a\": [1,\n```\nand\n~~~\n\"b\": 2]}}\n~~~"));
    fuzz_seed(pl_bytes_of("x = {'a': (1, 2), 'b': True, # c\n 'd': None}\n// …\n[{ }]"));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pl_arena arena = {0};
    pl_problems alone = {.arena = &arena}, joined = alone;
    const pl_json *root =
        pl_json_read(&arena, "a.json", (pl_bytes){(const char *)data, size}, &alone);
    fuzz_require(root || alone.errors > 0, "a reply that is not read has an error");

    pl_buf reply = {.arena = &arena}, printed = reply;
    pl_buf_text(&reply,
                "Here it is:\n```json\n{\"id\": \"a\", \"title\": \"b\", \"jars\": [{}]}\n```\n");
    pl_buf_add(&reply, data, size);
    root = pl_json_read(&arena, "a.json", pl_buf_bytes(&reply), &joined);
    fuzz_require(root || joined.errors > 0, "a reply that is not read has an error");
    fuzz_require(!root || root->span.source->is_reply, "a reply is known as one");
    pl_problems_print(&alone, &printed, false);
    pl_problems_print(&joined, &printed, false);
    pl_arena_free(&arena);
    return 0;
}
