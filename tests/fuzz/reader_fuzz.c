// Any bytes as a JSON file and as a picture.
#include "content/picture.h"
#include "support/fuzzing.h"

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    fuzz_seed(pl_bytes_of("Here:\n```json\n{\n  “a”: [1,000, -2.5e3, NaN, 'x'], // c\n  \"b\": { "
                          "c: \"\\ud83c\\udf4e\" /* d */ }\n}\n```"));
    fuzz_seed(pl_bytes_of("{\n  \"a\": [\n    { \"b\": true },\n    { \"b\": null }\n  ]\n}"));
    fuzz_seed(pl_bytes_of("<?xml?><!DOCTYPE s [a]><svg viewBox='0 0 1 2' width=\"3mm\"><g "
                          "id='a'>&lt;<![CDATA[<]]></g></svg>"));
    fuzz_seed(pl_bytes_of("\xff\xd8\xff\xc0RIFF....WEBPVP8L"));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pl_arena arena = {0};
    pl_bytes bytes = {(const char *)data, size};
    pl_problems problems = {.arena = &arena};
    const pl_json *root = pl_json_read(&arena, "a.json", bytes, &problems);
    fuzz_require(root || problems.errors > 0, "a file that is not read has an error");
    pl_writer tree = {.buf = {.arena = &arena}}, report = tree;
    pl_buf printed = {.arena = &arena};
    pl_problems_print(&problems, &printed, false);
    pl_problems_write(&problems, NULL, &report);
    fuzz_require(pl_json_parse(&arena, pl_buf_bytes(&report.buf)) != NULL, "the problems are JSON");
    pl_write_json(&tree, NULL, root);
    fuzz_require(problems.errors || pl_json_parse(&arena, pl_buf_bytes(&tree.buf)),
                 "the tree reads back");
    pl_json_parse(&arena, bytes);
    pl_picture_scan(&arena, "a.svg", bytes);
    pl_arena_free(&arena);
    return 0;
}
