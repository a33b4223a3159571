#include "engine/detect.h"

#include "content/picture.h"
#include "content/suggest.h"

#include <string.h>

static const char *kit_choices(pl_arena *arena, const pl_load_options *options,
                               pl_nearest *nearest) {
    pl_texts names = {0};
    for (const pl_kit *const *kit = options->kits; *kit; kit++) {
        *PL_PUSH(arena, names) = (*kit)->name;
        if (nearest) pl_nearest_offer(nearest, (*kit)->name);
    }
    return pl_choices_text(arena, names.items, names.count);
}

static const pl_kit *named_kit(pl_game *game, const pl_json *name, const pl_load_options *options) {
    pl_nearest nearest = {.word = pl_json_text(name, "")};
    for (const pl_kit *const *kit = options->kits; *kit; kit++) {
        if (pl_text_is_any_case((*kit)->name, nearest.word)) return *kit;
    }
    if (name->type == PL_JSON_BROKEN) return NULL;
    const char *choices = kit_choices(game->problems.arena, options, &nearest);
    pl_error(&game->problems, "unknown-kit", pl_at(name), "there is no kit \"%s\"", nearest.word);
    if (nearest.best) {
        pl_fix(&game->problems, "write \"%s\"", nearest.best);
    } else {
        pl_fix(&game->problems, "write %s", choices);
    }
    return NULL;
}

static const pl_kit *single_file_kit(const pl_load_options *options) {
    const pl_kit *const *kit = options->kits;
    while (*kit && !(*kit)->single_file) kit++;
    return *kit;
}

static const pl_json *member(const pl_json *object, const char *key) {
    const pl_json *value = pl_json_get_any_case(object, key);
    return pl_json_is(value, PL_JSON_NULL) ? NULL : value;
}

// A file inside a JSON file: JSON as it stands, text in a string, or a base64 data: URL.
static bool add_inner_file(pl_game *game, pl_json *content) {
    pl_files *files = &game->files;
    const pl_span *span = &content->span;
    pl_bytes bytes = {span->source->text + span->start, span->end - span->start};
    bool is_text = content->type == PL_JSON_STRING;
    const char *encoded = is_text && pl_text_starts(content->text, "data:")
                              ? strstr(content->text, ";base64,")
                              : NULL;
    if (is_text) bytes = (pl_bytes){content->text, (size_t)content->count};
    if (encoded) bytes = pl_base64_decode(files->arena, encoded + 8, strlen(encoded + 8));
    if (!bytes.data) {
        pl_error(&game->problems, "bad-base64", pl_at(content), "the data of \"%s\" is not base64",
                 content->key);
        pl_fix(&game->problems, "encode the file again, or name a built-in picture in its place");
        return true;
    }
    int before = files->list.count;
    if (!pl_files_add(files, content->key, bytes, &game->problems)) {
        pl_problem *refusal = &game->problems.list.items[game->problems.list.count - 1];
        refusal->place = pl_at_key(content);
        return false;
    }
    if (files->list.count == before) return true;
    files->list.items[before].holder = is_text && !encoded ? content : NULL;
    if (!is_text) files->list.items[before].json = content;
    return true;
}

static bool unpack(pl_game *game, const pl_json *inner) {
    if (inner->type != PL_JSON_OBJECT) {
        if (inner->type == PL_JSON_BROKEN) return false;
        pl_error(&game->problems, "wrong-type", pl_at(inner),
                 "\"files\" must be an object, but is %s", pl_json_type_name(inner));
        pl_fix(&game->problems,
               "write \"files\": { \"game.jsonc\": { … }, … }, with each path as a key");
        return false;
    }
    game->packed_files = inner;
    game->files = (pl_files){.arena = game->files.arena, .name = game->files.name};
    for (int i = 0; i < inner->count; i++) {
        if (inner->items[i].type != PL_JSON_NULL && !add_inner_file(game, &inner->items[i]))
            return false;
    }
    pl_files_finish(&game->files);
    return true;
}

static bool is_own_media(const char *path) {
    bool is_in_place = pl_text_starts(path, "images/") || pl_text_starts(path, "sounds/") ||
                       pl_text_starts(path, "music/");
    return is_in_place && pl_media_type(path);
}

// Narrows a folder to its one data file, if it has just one beside a game.jsonc, and its media.
static bool take_only_file(pl_game *game) {
    const pl_file *header = pl_files_find_data(&game->files, "game.jsonc"), *only = NULL;
    for (int i = 0; i < game->files.list.count; i++) {
        const pl_file *file = &game->files.list.items[i];
        if (file == header || !pl_path_is_data(file->path) ||
            pl_text_ends(file->path, ".schema.json"))
            continue;
        if (only) return false;
        only = file;
    }
    if (!only && !header) return false;
    int kept = 0;
    for (int i = 0; i < game->files.list.count; i++) {
        pl_file *file = &game->files.list.items[i];
        if (file == (only ? only : header) || is_own_media(file->path))
            game->files.list.items[kept++] = *file;
    }
    game->files.list.count = kept;
    game->files.single = kept == 1;
    return true;
}

static void report_no_kit(pl_game *game, const pl_load_options *options) {
    pl_problems *problems = &game->problems;
    if (pl_files_find(&game->files, "word/document.xml") ||
        pl_files_find(&game->files, "mimetype")) {
        pl_error(problems, "not-plain-text", pl_at(NULL),
                 "this is a Word document, not plain text");
        pl_fix(problems, "copy the game's JSON out of it, and save that as a plain text file");
        return;
    }
    pl_error(problems, "unknown-kit", pl_at(NULL), "%s",
             game->files.list.count ? "nothing here says which kit plays this game"
                                    : "there are no files here");
    pl_fix(problems, "add a game.jsonc whose \"kit\" is %s",
           kit_choices(problems->arena, options, NULL));
}

static const pl_kit *kit_of_layout(const pl_game *game, const pl_load_options *options) {
    for (const pl_kit *const *kit = options->kits; *kit; kit++) {
        if ((*kit)->recognises && (*kit)->recognises(&game->files)) return *kit;
    }
    return NULL;
}

static const pl_kit *kit_of_file(pl_game *game, const pl_load_options *options,
                                 const pl_json **header);

// `*header` is the JSON file that held the folder, or NULL; it becomes the game.jsonc, if any.
static const pl_kit *kit_of_folder(pl_game *game, const pl_load_options *options,
                                   const pl_json **header) {
    const pl_json *outer = *header;
    const pl_file *file = pl_files_find_data(&game->files, "game.jsonc");
    const pl_json *own = file ? pl_file_read(game->files.arena, file, &game->problems) : NULL;
    if (own) *header = own;
    const pl_json *name = member(own, "kit") ? member(own, "kit") : member(outer, "kit");
    const pl_kit *kit = name ? named_kit(game, name, options) : kit_of_layout(game, options);
    if (kit ? !kit->single_file : name || (file && !own)) return kit;
    // A page carries the folder without the JSON file around it, which may have named the kit. It
    // has only that one kit.
    if (!kit && options->kits[0] && !options->kits[1] && !options->kits[0]->single_file) {
        return options->kits[0];
    }
    if (take_only_file(game))
        return outer ? single_file_kit(options) : kit_of_file(game, options, header);
    if (!kit) {
        report_no_kit(game, options);
        return NULL;
    }
    pl_error(&game->problems, "wrong-layout", pl_at(name), "a game of the %s kit is one JSON file",
             kit->name);
    pl_fix(&game->problems, "give that file alone");
    return NULL;
}

static const pl_kit *kit_of_file(pl_game *game, const pl_load_options *options,
                                 const pl_json **header) {
    const pl_json *root =
        pl_file_read(game->files.arena, pl_files_main(&game->files), &game->problems);
    if (!root) return NULL;
    if (game->given.single) game->outer_json = root;
    const pl_json *name = member(root, "kit"), *inner = member(root, "files");
    if (inner) {
        *header = root;
        return unpack(game, inner) ? kit_of_folder(game, options, header) : NULL;
    }
    const pl_kit *kit = name ? named_kit(game, name, options) : single_file_kit(options);
    if (kit ? kit->single_file : name != NULL) return kit;
    pl_error(&game->problems, "wrong-layout", pl_at(name),
             "this kit's games have several files, and this is one");
    pl_fix(&game->problems,
           "give the whole folder, or put its files in \"files\": { path: content }");
    return NULL;
}

const pl_kit *pl_detect_kit(pl_game *game, const pl_load_options *options, const pl_json **header) {
    return game->files.single && game->files.list.count == 1 ? kit_of_file(game, options, header)
                                                             : kit_of_folder(game, options, header);
}
