// The steps that changes are made of, for a folder and for a folder in one JSON file alike.
#include "authoring/forms/editing.h"

#include "content/picture.h"

#include <string.h>

static void take(pl_editing *e, const pl_game *game) {
    e->game = game;
    e->outline = pl_outline_of(e->arena, game);
    e->edits = (pl_edits){0};
    e->files = (pl_files){e->arena, game->given.name, game->given.single};
    for (int i = 0; i < game->given.list.count; i++) {
        const pl_file *file = &game->given.list.items[i];
        *PL_PUSH(e->arena, e->files.list) = (pl_file){file->path, file->bytes};
    }
}

pl_editing pl_editing_begin(pl_arena *arena, const pl_kit_tools *tools, const pl_game *game,
                            const pl_load_options *options) {
    pl_editing e = {arena, tools, *options};
    take(&e, game);
    return e;
}

static pl_file *given_file(const pl_editing *e, const char *path) {
    for (int i = 0; i < e->files.list.count; i++) {
        if (pl_text_is(e->files.list.items[i].path, path)) return &e->files.list.items[i];
    }
    return NULL;
}

void pl_editing_step(pl_editing *e) {
    pl_rewrites rewrites = pl_edits_apply(e->arena, e->edits);
    for (int i = 0; i < rewrites.count; i++) {
        pl_file *file = given_file(e, rewrites.items[i].path);
        if (file) file->bytes = rewrites.items[i].bytes;
    }
    pl_files_sort(&e->files);
    take(e, pl_game_load(e->arena, &e->files, NULL, &e->options));
}

void pl_editing_replace(pl_editing *e, const pl_json *value, const char *json) {
    pl_edit_replace(e->arena, &e->edits, value, json);
}

void pl_editing_replace_key(pl_editing *e, const pl_json *member, const char *key) {
    pl_span span = {member->span.source, member->key_start, member->key_end};
    *PL_PUSH(e->arena, e->edits) = (pl_edit){span, pl_json_quote(e->arena, key)};
}

const pl_node *pl_editing_container(pl_editing *e, const char *address) {
    const pl_node *node = pl_node_at(e->arena, e->game, address);
    bool is_bare = pl_node_is_bare(node);
    if (node->is_written && !is_bare) return node;
    bool is_list = node->field->type == PL_LIST;
    const char *json = !node->json ? NULL : pl_unindented_source(e->arena, node->json);
    if (is_bare) json = pl_format(e->arena, "[%s]", json);
    if (!json && node->parent && !pl_node_is_group(node)) json = is_list ? "[]" : "{}";
    if (!json) json = is_list ? "[\n]" : "{\n}";
    pl_editing_write(e, address, json);
    return pl_node_at(e->arena, e->game, address);
}

void pl_editing_write(pl_editing *e, const char *address, const char *json) {
    pl_arena *arena = e->arena;
    const pl_node *node = pl_node_at(arena, e->game, address);
    if (!node->is_written && node->parent) {
        pl_editing_container(e, pl_node_address(arena, node->parent));
        node = pl_node_at(arena, e->game, address);
    }
    const pl_json *holder = node->parent ? node->parent->json : NULL;
    // A value of null counts as absent, yet has its place.
    const pl_json *old = node->is_written ? node->json
                         : node->key      ? pl_json_get(holder, node->key)
                                          : pl_json_item(holder, node->index);
    if (old) {
        pl_editing_replace(e, old, json);
    } else if (holder) {
        const char *member = pl_format(arena, "%s: %s", pl_json_quote(arena, node->key), json);
        pl_edit_insert(arena, &e->edits, holder, member, false);
    } else {
        pl_editing_add_file(e, node->path, pl_bytes_of(pl_format(arena, "%s\n", json)));
    }
    pl_editing_step(e);
}

static const char *packed_key(const pl_editing *e, const char *path) {
    const char *wrapper = e->game->files.wrapper;
    return pl_format(e->arena, "%s%s", wrapper ? wrapper : "", path);
}

static const pl_json *packed_member(const pl_editing *e, const char *path) {
    const pl_json *packed = e->game->packed_files;
    const pl_file *file = pl_files_find(&e->game->files, path);
    if (file && file->holder) return file->holder;
    for (int i = 0; file && i < packed->count; i++) {
        if (&packed->items[i] == file->json) return file->json;
    }
    return pl_json_get(packed, packed_key(e, path));
}

static const char *packed_value(pl_arena *arena, const char *path, pl_bytes bytes) {
    const char *text = pl_text_slice(arena, bytes.data, bytes.size), *type = pl_media_type(path);
    if (pl_path_is_data(path)) return pl_text_trim(arena, text);
    if (!type || pl_text_ends(path, ".svg")) return pl_json_quote(arena, text);
    pl_buf url = {.arena = arena};
    pl_buf_format(&url, "\"data:%s;base64,", type);
    pl_buf_base64(&url, bytes);
    pl_buf_char(&url, '"');
    return url.data;
}

void pl_editing_add_file(pl_editing *e, const char *path, pl_bytes bytes) {
    pl_arena *arena = e->arena;
    if (!e->game->packed_files) {
        pl_file *old = given_file(e, path);
        *(old ? old : PL_PUSH(arena, e->files.list)) = (pl_file){path, bytes};
        return;
    }
    const char *value = packed_value(arena, path, bytes);
    const pl_json *old = packed_member(e, path);
    if (old) {
        pl_editing_replace(e, old, value);
        return;
    }
    const char *key = pl_json_quote(arena, packed_key(e, path));
    pl_edit_insert(arena, &e->edits, e->game->packed_files, pl_format(arena, "%s: %s", key, value),
                   false);
}

void pl_editing_move_file(pl_editing *e, const char *from, const char *to) {
    const pl_json *member = e->game->packed_files ? packed_member(e, from) : NULL;
    // The table from before this step, in which two files that swap their paths are still apart.
    const pl_file *file = pl_files_find(&e->game->given, from);
    if (member)
        pl_editing_replace_key(e, member, packed_key(e, to));
    else if (file)
        e->files.list.items[file - e->game->given.list.items].path = to;
}

void pl_editing_remove_file(pl_editing *e, const char *path) {
    const pl_json *member = e->game->packed_files ? packed_member(e, path) : NULL;
    pl_file *file = given_file(e, path);
    if (member)
        pl_edit_remove(e->arena, &e->edits, e->game->packed_files, member);
    else if (file)
        *file = e->files.list.items[--e->files.list.count];
}
