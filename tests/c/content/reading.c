#include "reading.h"

reading read_bytes(pl_bytes bytes) {
    reading r = {.problems = {.arena = test_arena()}};
    r.root = pl_json_read(test_arena(), "game.json", bytes, &r.problems);
    pl_writer tree = {.buf = {.arena = test_arena()}};
    pl_write_json(&tree, NULL, r.root);
    pl_buf printed = {.arena = test_arena()};
    pl_problems_print(&r.problems, &printed, false);
    r.compact = tree.buf.data;
    r.printed = pl_buf_string(&printed);
    return r;
}

reading read_text(const char *text) {
    return read_bytes(pl_bytes_of(test_json(text)));
}
