#include "authoring/forms/pieces.h"

#include "authoring/forms/editing.h"
#include "content/picture.h"

#include <string.h>

typedef struct {
    pl_arena *arena;
    const pl_game *game;
    pl_pieces found;
} splitter;

// The game's own path for one that a chat wrote, perhaps with more folders or with fewer.
static const char *game_path(const splitter *s, const char *written) {
    const pl_game *game = s->game;
    if (game->kit && game->kit->single_file) return NULL;
    for (const char *tail = written; tail;
         tail = strchr(tail, '/') ? strchr(tail, '/') + 1 : NULL) {
        const pl_file *file = pl_files_find_data(&game->files, tail);
        if (file) return file->path;
        if (game->kit && pl_kind_of_file(s->arena, game->kit, tail)) return tail;
    }
    const char *ending = pl_format(s->arena, "/%s", written);
    for (int i = 0; i < game->files.list.count; i++) {
        if (pl_text_ends(game->files.list.items[i].path, ending))
            return game->files.list.items[i].path;
    }
    bool is_inside = *written != '/' && !strstr(written, "..");
    return is_inside && strchr(written, '/') && pl_media_type(written) ? written : NULL;
}

// The last word of a line that is the path of one of the game's files.
static const char *path_in(const splitter *s, const char *line) {
    static const char marks[] = " \t\r\n*`'\"():,;#<>[]=";
    const char *found = NULL;
    for (const char *at = line; *(at += strspn(at, marks));) {
        size_t size = strcspn(at, marks);
        const char *word = pl_text_slice(s->arena, at, size - (at[size - 1] == '.'));
        const char *path = pl_path_is_data(word) || pl_media_type(word) ? game_path(s, word) : NULL;
        if (path) found = path;
        at += size;
    }
    return found;
}

static const char *line_at(pl_arena *arena, const char *at) {
    return pl_text_slice(arena, at, strcspn(at, "\r\n"));
}

// A line of nothing but dots is no JSON, and means what a comment would.
static const char *without_dots(pl_arena *arena, const char *text, bool *had_dots) {
    pl_buf out = {.arena = arena};
    for (const char *at = text; *at;) {
        size_t size = strcspn(at, "\n");
        const char *bare = pl_text_trim(arena, pl_text_slice(arena, at, size));
        bool is_dots = pl_text_index(PL_NAMES("...", "...,", "…", "…,"), bare) >= 0;
        size += at[size] == '\n';
        if (!is_dots) pl_buf_add(&out, at, size);
        *had_dots |= is_dots;
        at += size;
    }
    return pl_buf_string(&out);
}

// Members without their braces, or things without their brackets, get them.
static const char *enclosed(pl_arena *arena, const char *text, int attempt) {
    return attempt == 0 ? text : pl_format(arena, attempt == 1 ? "{\n%s\n}" : "[\n%s\n]", text);
}

static void read_json(pl_arena *arena, pl_piece *piece) {
    const char *text = without_dots(arena, piece->text, &piece->is_abridged);
    for (int attempt = 0; attempt < 3; attempt++) {
        pl_problems problems = {.arena = arena};
        const pl_json *json = pl_json_read(arena, "the answer",
                                           pl_bytes_of(enclosed(arena, text, attempt)), &problems);
        for (int i = 0; i < problems.list.count && !piece->fault; i++) {
            const pl_problem *problem = &problems.list.items[i];
            if (problem->severity == PL_ERROR)
                piece->fault =
                    pl_format(arena, "%s (line %d)", problem->message, pl_problem_line(problem));
        }
        bool is_container = pl_json_is(json, PL_JSON_OBJECT) || pl_json_is(json, PL_JSON_ARRAY);
        if (!is_container || problems.errors > 0) continue;
        piece->json = json;
        piece->fault = NULL;
        piece->is_abridged |= pl_problems_find(&problems, "left-out") != NULL;
        if (attempt > 0 || pl_problems_find(&problems, "chat-text"))
            piece->text = pl_unindented_source(arena, json);
        else
            piece->text = text;
        return;
    }
}

static void add_block(splitter *s, const char *path, const char *text);

static void add_packed(splitter *s, const pl_json *files) {
    for (int i = 0; i < files->count; i++) {
        const pl_json *file = &files->items[i];
        const char *path = game_path(s, file->key);
        if (!path || file->type == PL_JSON_NULL || pl_text_starts(pl_json_text(file, ""), "data:"))
            continue;
        add_block(s, path,
                  file->type == PL_JSON_STRING ? file->text : pl_unindented_source(s->arena, file));
    }
}

static void add_block(splitter *s, const char *path, const char *text) {
    pl_piece piece = {path, pl_text_trim(s->arena, text)};
    if (!path && pl_text_starts(piece.text, "//"))
        piece.path = path_in(s, line_at(s->arena, piece.text));
    bool is_media = piece.path && !pl_path_is_data(piece.path);
    if (is_media && !pl_text_ends(piece.path, ".svg")) piece.path = NULL, is_media = false;
    if (is_media && *piece.text != '<') piece.path = NULL, is_media = false;
    if (!is_media && !strchr(piece.text, ':')) return;
    if (!is_media) read_json(s->arena, &piece);
    const pl_json *files = path ? NULL : pl_json_get(piece.json, "files");
    if (pl_json_is(files, PL_JSON_OBJECT))
        add_packed(s, files);
    else if (is_media || piece.json || strchr(piece.text, '"'))
        *PL_PUSH(s->arena, s->found) = piece;
}

static bool is_fence(const char *line) {
    line += strspn(line, " \t");
    return pl_text_starts(line, "```") || pl_text_starts(line, "~~~");
}

pl_pieces pl_pieces_of(pl_arena *arena, const pl_game *game, const char *name, const char *answer) {
    splitter s = {arena, game};
    const char *block = NULL, *path = NULL;
    bool has_fence = false;
    for (const char *at = answer, *next; *at; at = next) {
        const char *line = line_at(arena, at);
        next = at + strlen(line);
        next += strspn(next, "\r\n");
        const char *named = block ? NULL : path_in(&s, line);
        if (named) path = named;
        if (!is_fence(line)) continue;
        has_fence = true;
        if (block) add_block(&s, path, pl_text_slice(arena, block, (size_t)(at - block)));
        if (block) path = NULL;
        block = block ? NULL : next;
    }
    if (block) add_block(&s, path, block);
    if (has_fence) return s.found;
    // A chat's Copy button gives the block alone, perhaps under its heading.
    const char *whole = pl_text_trim(arena, answer);
    path = name                     ? game_path(&s, name)
           : strchr("{[\"", *whole) ? NULL
                                    : path_in(&s, line_at(arena, whole));
    add_block(&s, path, whole);
    return s.found;
}
