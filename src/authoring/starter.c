// A copy of a kit's starter game that has its own id, and that editors can complete.
#include "authoring/authoring.h"

#include <string.h>

// A folder whose name begins with a point is never part of a game.
static const char *schema_path(pl_arena *arena, const pl_kit *kit, const pl_file_kind *kind) {
    return pl_format(arena, ".playloom/%s-%s.schema.json", kit->name, kind->name);
}

const char *pl_schema_pointer(pl_arena *arena, const pl_kit *kit, const pl_file_kind *kind) {
    pl_buf out = {.arena = arena};
    pl_buf_text(&out, strchr(kind->path, '/') ? "\"$schema\": \"" : "\"$schema\": \"./");
    for (const char *c = kind->path; *c; c++) pl_buf_text(&out, *c == '/' ? "../" : "");
    pl_buf_format(&out, "%s\"", schema_path(arena, kit, kind));
    return out.data;
}

static const pl_file_kind *kind_of(const pl_kit *kit, const char *path) {
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        size_t stem = (size_t)(pl_path_extension(kind->path) - kind->path);
        bool fits = pl_text_ends(kind->path, "/") ? pl_text_starts(path, kind->path)
                                                  : strncmp(path, kind->path, stem) == 0;
        if (fits && pl_path_is_data(path)) return kind;
    }
    return NULL;
}

static pl_bytes personalised(pl_arena *arena, const pl_kit *kit, const pl_file *file,
                             const char *id, bool names_schema) {
    const pl_file_kind *kind = kind_of(kit, file->path);
    pl_problems ignored = {.arena = arena};
    const pl_json *root = kind ? pl_json_read(arena, file->path, file->bytes, &ignored) : NULL;
    if (!pl_json_is(root, PL_JSON_OBJECT)) return file->bytes;
    pl_edits edits = {0};
    if (names_schema)
        pl_edit_insert(arena, &edits, root, pl_schema_pointer(arena, kit, kind), true);
    const pl_json *own_id = strchr(kind->path, '/') ? NULL : pl_json_get(root, "id");
    if (own_id) *PL_PUSH(arena, edits) = (pl_edit){own_id->span, pl_format(arena, "\"%s\"", id)};
    return edits.count ? pl_edits_apply(arena, edits).items->bytes : file->bytes;
}

static pl_rewrite json_file(const char *path, pl_writer *out) {
    pl_buf_char(&out->buf, '\n');
    return (pl_rewrite){path, pl_buf_bytes(&out->buf)};
}

// A file that is a list cannot name its schema, so the folder's editor settings do.
static pl_rewrite editor_settings(pl_arena *arena, const pl_kit *kit) {
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_begin_object(&out, NULL);
    pl_write_raw(&out, "files.associations", "{ \"*.json\": \"jsonc\" }");
    pl_begin_array(&out, "json.schemas");
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        pl_write_raw(&out, NULL,
                     pl_format(arena, "{ \"fileMatch\": [\"/%s%s\"], \"url\": \"./%s\" }",
                               kind->path, pl_text_ends(kind->path, "/") ? "*" : "",
                               schema_path(arena, kit, kind)));
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return json_file(".vscode/settings.json", &out);
}

pl_rewrites pl_starter(pl_arena *arena, const pl_kit *kit, pl_file_range starter, const char *id) {
    pl_rewrites files = {0};
    for (int i = 0; i < starter.count; i++) {
        const pl_file *file = &starter.items[i];
        *PL_PUSH(arena, files) = (pl_rewrite){kit->single_file ? "" : file->path,
                                              personalised(arena, kit, file, id, true)};
    }
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        pl_writer schema = {.buf = {.arena = arena}, .pretty = true};
        pl_json_schema(kit, kind, &schema);
        *PL_PUSH(arena, files) = json_file(schema_path(arena, kit, kind), &schema);
    }
    if (!kit->single_file) *PL_PUSH(arena, files) = editor_settings(arena, kit);
    return files;
}

// A data file is written in place, so that its comments stay.
static void write_packed_file(const char *path, pl_bytes bytes, pl_writer *out) {
    if (!pl_path_is_data(path)) {
        pl_write_bytes(out, path, bytes);
        return;
    }
    pl_write_raw(out, path, "");
    for (const char *c = pl_text_trim(out->buf.arena, bytes.data); *c; c++) {
        pl_buf_char(&out->buf, *c);
        if (*c == '\n' && c[1] != '\n') pl_buf_text(&out->buf, "    ");
    }
}

pl_rewrites pl_starter_in_one_file(pl_arena *arena, const pl_kit *kit, pl_file_range starter,
                                   const char *id) {
    const char *schema_file = pl_format(arena, ".playloom/%s.schema.json", kit->name);
    pl_writer game = {.buf = {.arena = arena}, .pretty = true}, schema = game;
    pl_begin_object(&game, NULL);
    pl_write_text(&game, "$schema", pl_format(arena, "./%s", schema_file));
    pl_write_text(&game, "kit", kit->name);
    pl_begin_object(&game, "files");
    for (int i = 0; i < starter.count; i++) {
        const pl_file *file = &starter.items[i];
        write_packed_file(file->path, personalised(arena, kit, file, id, false), &game);
    }
    pl_end_object(&game);
    pl_end_object(&game);
    pl_json_schema(kit, NULL, &schema);
    pl_rewrites files = {0};
    *PL_PUSH(arena, files) = json_file("", &game);
    *PL_PUSH(arena, files) = json_file(schema_file, &schema);
    return files;
}
