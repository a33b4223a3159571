#include "editing.h"

#include "authoring/forms/describe.h"
#include "host/host.h"
#include "kits/registry.h"

#include <string.h>

pl_editing test_editing(const pl_game *game) {
    if (!game->kit) skip();
    pl_load_options options = pl_host_load_options();
    return pl_editing_begin(test_arena(), pl_tools_named(game->kit->name), game, &options);
}

pl_editing test_editing_starter(const char *kit) {
    if (!pl_tools_named(kit)) skip();
    bool is_file = pl_tools_named(kit)->kit->single_file;
    return test_editing(
        test_open(pl_format(test_arena(), "games/%s/starter%s", kit, is_file ? ".json" : "")));
}

void test_edit(pl_editing *e, const char *operation, const char *address, const char *const *args) {
    pl_bytes given[4];
    int count = 0;
    for (; args[count]; count++) given[count] = pl_bytes_of(args[count]);
    const char *failure = pl_editing_do(e, operation, address, given, count);
    if (failure) fail_msg("%s %s: %s", operation, address, failure);
}

const char *test_file_text(const pl_game *game, const char *path) {
    const pl_file *file = path ? pl_files_find(&game->given, path) : game->given.list.items;
    return file ? pl_text_slice(test_arena(), file->bytes.data, file->bytes.size) : "";
}

const pl_json *test_form(const pl_editing *e, const char *address) {
    pl_writer out = {.buf = {.arena = e->arena}};
    pl_begin_object(&out, NULL);
    pl_describe_outline(e->outline, &out);
    pl_describe_form(e->outline, e->tools, address, "form", &out);
    pl_end_object(&out);
    const pl_json *reply = pl_json_parse(e->arena, pl_buf_bytes(&out.buf));
    if (!reply) fail_msg("%s is described as %s", address, out.buf.data);
    return reply;
}

void assert_no_errors(const pl_game *game, const char *after) {
    if (game->content) return;
    pl_buf out = {.arena = test_arena()};
    pl_problems_print(&game->problems, &out, false);
    fail_msg("after %s:\n%s", after, out.data);
}

void assert_same_files(const pl_game *game, const pl_game *wanted, const char *after) {
    assert_int_equal(game->given.list.count, wanted->given.list.count);
    for (int i = 0; i < wanted->given.list.count; i++) {
        const char *path = wanted->given.list.items[i].path, *text = test_file_text(game, path);
        if (strcmp(text, test_file_text(wanted, path)) != 0)
            fail_msg("after %s, %s is:\n%s", after, path, text);
    }
}
