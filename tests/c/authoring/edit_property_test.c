// Random edits by form, in every kit and every way of keeping a game, change only their own bytes.
#include "base/random.h"
#include "editing.h"
#include "host/host.h"
#include "kits/registry.h"

#include <string.h>

enum { EDITS = 40 };

static void gather(pl_arena *arena, const pl_node *node, pl_nodes *all) {
    *PL_PUSH(arena, *all) = node;
    pl_nodes children = node->is_written ? pl_node_children(arena, node) : (pl_nodes){0};
    for (int i = 0; i < children.count; i++) gather(arena, children.items[i], all);
}

typedef bool node_test(const pl_node *node);

static const pl_node *pick(const pl_editing *e, pl_random *random, node_test *fits) {
    pl_nodes all = {0}, fitting = {0};
    for (int i = 0; i < e->outline->roots.count; i++)
        gather(e->arena, e->outline->roots.items[i], &all);
    for (int i = 0; i < all.count; i++) {
        if (fits(all.items[i])) *PL_PUSH(e->arena, fitting) = all.items[i];
    }
    assert_true(fitting.count > 0);
    return fitting.items[pl_random_bits(random) % (uint64_t)fitting.count];
}

static bool is_plain(const pl_node *node) {
    pl_type type = node->field->type;
    bool is_text = type == PL_TEXT && !node->field->declares && !pl_text_is(node->key, "kit");
    return is_text || type == PL_NUMBER || type == PL_INT || type == PL_COLOUR;
}

static bool is_set(const pl_node *node) {
    return is_plain(node) && node->is_written;
}

static bool is_unset(const pl_node *node) {
    return is_plain(node) && !node->is_written && !pl_node_has_form(node);
}

static bool is_movable(const pl_node *node) {
    return node->parent && !node->key && node->index > 0;
}

static bool is_id(const pl_node *node) {
    return node->field->type == PL_ID && node->is_written;
}

static bool is_removable(const pl_node *node) {
    return node->parent && node->is_written && !pl_text_is(node->key, "kit") &&
           (node->field->type != PL_OBJECT || !pl_table_id_row(node->field->table)) &&
           !pl_node_is_group(node);
}

static const char *random_value(pl_random *random) {
    static const char *const values[] = {"7",  "0.25",       "-3",  "1,000", "ten",  "a \"b\" \\ c",
                                         "é🍎", "// no note", "} ]", "x\ny",  "1e999"};
    return values[pl_random_bits(random) % PL_COUNT(values)];
}

// Whatever is typed is kept, and all bytes before and after the value stay.
static void set_a_value(pl_editing *e, pl_random *random) {
    const pl_node *node = pick(e, random, is_set);
    const pl_game *before = e->game;
    const char *address = pl_node_address(e->arena, node), *typed = random_value(random);
    TEST_EDIT(e, "set", address, typed);
    const pl_node *now = pl_node_at(e->arena, e->game, address);
    const char *kept =
        now->json->type == PL_JSON_STRING ? now->json->text : pl_node_source(e->arena, now);
    assert_string_equal(kept, typed);
    pl_span old = node->json->span, new = now->json->span;
    assert_int_equal(old.start, new.start);
    assert_memory_equal(old.source->text, new.source->text, old.start);
    assert_string_equal(old.source->text + old.end, new.source->text + new.end);
    for (int i = 0; i < before->given.list.count; i++) {
        const char *path = before->given.list.items[i].path;
        if (!pl_text_is(path, old.source->path))
            assert_string_equal(test_file_text(e->game, path), test_file_text(before, path));
    }
}

static void add_and_remove_a_member(pl_editing *e, pl_random *random) {
    const pl_game *before = e->game;
    const char *address = pl_node_address(e->arena, pick(e, random, is_unset));
    TEST_EDIT(e, "set", address, random_value(random));
    if (!pl_node_at(e->arena, e->game, address)->is_written) fail_msg("%s is lost", address);
    TEST_EDIT(e, "remove", address, NULL);
    assert_same_files(e->game, before, address);
}

static void move_there_and_back(pl_editing *e, pl_random *random) {
    const pl_game *before = e->game;
    const pl_node *node = pick(e, random, is_movable);
    const char *address = pl_node_address(e->arena, node);
    TEST_EDIT(e, "move", address, "-1");
    assert_string_equal(pl_node_source(e->arena, pl_node_at(e->arena, e->game, e->focus)),
                        pl_node_source(e->arena, node));
    TEST_EDIT(e, "move", e->focus, "1");
    assert_same_files(e->game, before, address);
}

static void rename_there_and_back(pl_editing *e, pl_random *random) {
    const pl_node *node = pick(e, random, is_id);
    const pl_game *before = e->game;
    const char *address = pl_node_address(e->arena, node);
    TEST_EDIT(e, "rename", address, "renamed");
    assert_no_errors(e->game, address);
    TEST_EDIT(e, "rename", address, node->json->text);
    assert_same_files(e->game, before, address);
}

static int count_of(const char *text, size_t size, const char *part) {
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)) && at < text + size; at++) count++;
    return count;
}

// Only the comments inside it go.
static void remove_a_value(pl_editing *e, pl_random *random) {
    const pl_node *node = pick(e, random, is_removable);
    pl_span span = node->json->span;
    TEST_EDIT(e, "remove", pl_node_address(e->arena, node), NULL);
    const char *text = test_file_text(e->game, span.source->path);
    assert_int_equal(count_of(text, strlen(text), "//"),
                     count_of(span.source->text, span.source->size, "//") -
                         count_of(span.source->text + span.start, span.end - span.start, "//"));
    assert_true(strlen(text) < span.source->size + 3);
}

static pl_game *loaded(pl_files files) {
    pl_load_options options = pl_host_load_options();
    return pl_game_load(test_arena(), &files, NULL, &options);
}

static pl_game *with_windows_lines(const pl_game *game) {
    pl_files files = {test_arena(), game->given.name, game->given.single};
    for (int i = 0; i < game->given.list.count; i++) {
        const pl_file *file = &game->given.list.items[i];
        pl_buf out = {.arena = test_arena()};
        for (size_t at = 0; at < file->bytes.size; at++)
            file->bytes.data[at] == '\n' ? pl_buf_text(&out, "\r\n")
                                         : pl_buf_char(&out, file->bytes.data[at]);
        *PL_PUSH(test_arena(), files.list) = (pl_file){file->path, pl_buf_bytes(&out)};
    }
    return loaded(files);
}

// A folder in one JSON file, inside a chat's words.
static pl_game *as_a_chat_gives_it(const pl_game *game) {
    pl_buf out = {.arena = test_arena()};
    pl_buf_text(&out, game->given.single ? "Here it is:\n```json\n"
                                         : "Here it is:\n```json\n{\"files\": {\n");
    for (int i = 0; i < game->given.list.count; i++) {
        const char *path = game->given.list.items[i].path, *text = test_file_text(game, path);
        if (game->given.single)
            pl_buf_text(&out, text);
        else
            pl_buf_format(&out, "\"%s\": %s,\n", path,
                          pl_path_is_data(path) ? text : pl_json_quote(test_arena(), text));
    }
    pl_buf_text(&out, game->given.single ? "```\nEnjoy!\n" : "}}\n```\nEnjoy!\n");
    pl_files files = {test_arena(), "game.json", true};
    *PL_PUSH(test_arena(), files.list) = (pl_file){"game.json", pl_buf_bytes(&out)};
    return loaded(files);
}

static void edit_at_random(const pl_game *game, uint64_t seed) {
    static void (*const edits[])(pl_editing *, pl_random *) = {rename_there_and_back, set_a_value,
                                                               add_and_remove_a_member,
                                                               move_there_and_back, remove_a_value};
    assert_no_errors(game, "loading");
    pl_load_options options = pl_host_load_options();
    pl_random random = pl_random_from(seed, 0);
    for (int round = 0; round < EDITS / PL_COUNT(edits); round++) {
        pl_arena arena = {0};
        pl_editing e = pl_editing_begin(&arena, pl_tools_named(game->kit->name), game, &options);
        for (int i = 0; i < PL_COUNT(edits); i++) {
            edits[i](&e, &random);
            assert_int_equal(e.outline->closed.count, 0);
        }
        pl_arena_free(&arena);
    }
}

TEST(random_edits_change_only_their_own_bytes) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const pl_game *game = test_editing_starter((*kit)->name).game;
        edit_at_random(game, 1);
        edit_at_random(with_windows_lines(game), 2);
        edit_at_random(as_a_chat_gives_it(game), 3);
    }
}

RUN_TESTS(T(random_edits_change_only_their_own_bytes))
